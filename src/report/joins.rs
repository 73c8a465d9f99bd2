//! Words what a join has to tell.

use crate::engine::plan::{JoinPlan, Step};
use crate::engine::record::{JoinProblem, Record, Sample};
use crate::ids::{NewColumn, Row};
use crate::message::{Code, Fault, Notice, Source, Span};
use crate::rules::spec::Repeats;
use crate::table::{Joined, SourceRows};
use crate::wording::listed;
use crate::wording::{brief, counted, quoted};

struct JoinWords<'a> {
    record: &'a Record,
    plan: &'a JoinPlan,
    joined: &'a Joined,
}

impl JoinWords<'_> {
    fn new(record: &Record, join: NewColumn) -> JoinWords<'_> {
        let Some(Step::Join(plan)) = &record.plan.steps[join] else {
            unreachable!("a join is planned before it has events")
        };
        JoinWords { record, plan, joined: record.table.join(join) }
    }

    /// The joined table, as its user knows it.
    fn table(&self) -> String {
        match &self.joined.table.sources[..] {
            [SourceRows { source: Source { sheet: Some(sheet), file }, .. }] => {
                format!("sheet {} of {file}", quoted(sheet))
            }
            [only] if self.plan.rule.takes_table() => only.source.file.clone(),
            _ => format!("the table {}", quoted(&self.plan.rule.table.text)),
        }
    }

    fn their_key(&self, row: Row) -> String {
        Vec::from_iter(self.joined.keys.iter().map(|column| self.joined.table.cell(row, *column))).join(", ")
    }

    fn key_names(&self) -> String {
        brief(
            &Vec::from_iter(self.joined.keys.iter().map(|column| &*self.joined.table.headings[*column].name))
                .join(" and "),
        )
    }

    /// ``bib `7` is on lines 2 and 4``.
    fn repeated(&self, rows: &Sample) -> String {
        format!(
            "{} {} is on {}",
            self.key_names(),
            quoted(&self.their_key(rows.first[0])),
            self.joined.table.line_names(&rows.first, rows.count, 8)
        )
    }

    /// How to give the join a key, also where the rules file does not have that join.
    fn setting(&self, line: &str) -> String {
        if self.plan.rule.table.span == Span::NONE {
            format!("put the join in the rules as a [[join]] with {line}")
        } else {
            format!("write {line} under its [[join]]")
        }
    }

    fn no_match(&self, row: Row) -> Fault {
        let (table, keys) = (&self.record.table, &self.plan.keys);
        let key = Vec::from_iter(keys.iter().map(|(column, _)| self.record.column_text(*column, row)));
        let (message, mend) = match key.iter().all(String::is_empty) {
            true => (format!("this row has no {} to find it by in {}", self.key_names(), self.table()), "fill it in"),
            false => (
                format!("{} has no {} {}", self.table(), self.key_names(), quoted(&key.join(", "))),
                "correct it or add it there",
            ),
        };
        let place = keys
            .first()
            .and_then(|(column, _)| column.as_input())
            .map_or_else(|| table.row_place(row), |column| table.cell_place(row, column));
        Fault::table(Code::NoMatch, message)
            .at(place)
            .with_help(format!("{mend}; or, to go on with blanks, {}", self.setting("missing = \"blank\"")))
    }
}

pub fn fault(record: &Record, join: NewColumn, problem: JoinProblem) -> Fault {
    let words = JoinWords::new(record, join);
    let (ours, theirs) = (&record.table, &words.joined.table);
    match problem {
        JoinProblem::NoMatch(row) => words.no_match(row),
        JoinProblem::RepeatedKey(rows) => theirs
            .row_fault(Code::RepeatedKey, rows.first[1], words.repeated(&rows))
            .at(theirs.row_place(rows.first[0]))
            .with_help(format!(
                "remove or correct all but one; or {}",
                words.setting("repeats = \"first\" or \"last\"")
            )),
        JoinProblem::SpareRow(row) => theirs
            .row_fault(
                Code::SpareRow,
                row,
                format!("no row matches this {}, {}", words.key_names(), quoted(&words.their_key(row))),
            )
            .with_help(format!(
                "add its row to the input, or remove it here; or {}",
                words.setting("spare = \"notice\"")
            )),
        JoinProblem::Respelled { column, rows: [first, row] } => {
            let [own, other] = [row, first].map(|row| quoted(&ours.counted_cell(row, column)));
            let message = format!(
                "{own} here and {other} on {} would both match one row of {}",
                ours.line_name(first),
                words.table()
            );
            ours.cell_fault(Code::RepeatedKey, row, column, message)
                .at(ours.cell_place(first, column))
                .with_help(format!(
                    "if they are one entrant, spell them alike; if not, write {} under [input]",
                    ours.declaration(column, "text")
                ))
                .with_fixes([ours.declare(column, "text")])
        }
    }
}

pub fn repeated_key(record: &Record, join: NewColumn, rows: &Sample) -> Notice {
    let words = JoinWords::new(record, join);
    let taken = if words.plan.rule.repeats == Repeats::Last { "last" } else { "first" };
    Notice::new(format!("in {}, {}; the {taken} is used", words.table(), words.repeated(rows)))
        .at_all(rows.first.iter().map(|row| words.joined.table.row_place(*row)))
}

pub fn spare_rows(record: &Record, join: NewColumn, rows: &Sample) -> Notice {
    let words = JoinWords::new(record, join);
    let table = &words.joined.table;
    let name_column = table
        .headings
        .keys()
        .find(|column| table.headings[*column].holds_names() && !words.joined.keys.contains(column));
    let entry = |row: Row| match (
        words.their_key(row),
        name_column.map(|column| table.cell(row, column)).filter(|name| !name.is_empty()),
    ) {
        (key, _) if key.is_empty() => format!("none on {}", table.line_name(row)),
        (key, Some(name)) => format!("{} ({})", brief(&key), brief(&name)),
        (key, None) => brief(&key),
    };
    let keys = listed((0..rows.count).map(|at| entry(rows.first[at])), 10, "and");
    Notice::new(format!(
        "nobody matched {} of {}, with the {} {keys}",
        counted(rows.count, "row"),
        words.table(),
        words.key_names()
    ))
    .at_all(rows.first.iter().map(|row| table.row_place(*row)))
}
