//! Words what a join has to tell.

use super::doubts;
use crate::engine::plan::{JoinPlan, Step};
use crate::engine::record::{JoinProblem, Record, Sample};
use crate::entrant::guess;
use crate::entrant::guess_header::Header;
use crate::ids::{InputColumn, NewColumn, Row};
use crate::message::{Code, Fault, Fix, Notice, Phrase, Source, Span};
use crate::rules::spec::Repeats;
use crate::table::{Joined, Role, SourceRows};
use crate::wording::toml_string;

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
    fn table(&self) -> Phrase {
        match &self.joined.table.sources[..] {
            [SourceRows { source: Source { sheet: Some(sheet), file }, .. }] => {
                say!("joining-sheet", sheet = Phrase::sheet(sheet), file = Phrase::file(file))
            }
            [only] if self.plan.rule.takes_table() => Phrase::file(&only.source.file),
            _ => say!("joining-table", name = Phrase::code(&self.plan.rule.table.text)),
        }
    }

    fn their_key(&self, row: Row) -> String {
        Vec::from_iter(self.joined.keys.iter().map(|column| self.joined.table.cell(row, *column))).join(", ")
    }

    fn columns(&self) -> Phrase {
        Phrase::and(self.joined.keys.iter().map(|column| Phrase::name(&self.joined.table.headings[*column].name)), 10)
    }

    /// The key that some of its rows share, and their lines.
    fn repeated(&self, rows: &Sample) -> (Phrase, Phrase) {
        (Phrase::whole_cell(self.their_key(rows.first[0])), self.joined.table.rows_named(&rows.first, rows.count, 8))
    }

    /// Adding suits a table of nothing but amounts that the rules calculate with, and never an entry list.
    fn may_add(&self) -> bool {
        let (table, typings) = (&self.record.table, &self.record.resolved.typings);
        let brought_in =
            table.headings.keys().filter(|column| table.headings[*column].role == Role::Joined(self.plan.step));
        let used = Vec::from_iter(brought_in.filter(|column| typings[*column].as_value || typings[*column].as_group));
        let is_amount = |column: &InputColumn| {
            typings[*column].is_calculated && Header::of(&table.headings[*column]) == Header::Other
        };
        self.plan.rule.repeats == Repeats::Error && !used.is_empty() && used.iter().all(is_amount)
    }

    fn cure(&self, label: Phrase, key: &'static str, value: &str) -> (Phrase, Fix) {
        (label, Fix::SetJoin { table: self.plan.rule.table.text.clone(), key, value: toml_string(value) })
    }

    /// Adds what to do. A join that was asked for from outside the rules has no section yet in which to write a cure.
    fn advised(
        &self,
        fault: Fault,
        by_hand: Phrase,
        with_near: impl FnOnce(Fault) -> Fault,
        cures: impl IntoIterator<Item = (Phrase, Fix)>,
    ) -> Fault {
        let (name, on) = (&self.plan.rule.table, &self.plan.rule.on);
        if name.span != Span::NONE {
            return with_near(fault.with_help(by_hand)).with_cures(cures);
        }
        let on = Vec::from_iter(on.iter().map(|[key, _]| toml_string(&key.text))).join(", ");
        let lines = ["[[join]]".to_owned(), format!("table = {}", toml_string(&name.text)), format!("on = [{on}]")];
        let section = say!("joining-not-in-rules", lines = Phrase::and(lines.map(Phrase::code), 3));
        with_near(fault.with_help(Phrase::sentences([by_hand, section])))
            .with_cures(cures)
            .with_cure(say!("joining-cure-by-name"), Fix::GiveTable { name: name.text.clone() })
    }

    fn no_match(&self, row: Row) -> Fault {
        let (ours, keys, table, columns) = (&self.record.table, &self.plan.keys, self.table(), self.columns());
        let key = Vec::from_iter(keys.iter().map(|(column, _)| self.record.column_text(*column, row)));
        let (message, help) = match key.iter().all(String::is_empty) {
            true => (say!("joining-no-key", columns = columns, table = table), say!("joining-no-key-help")),
            false => (
                say!("joining-no-match", table = table, columns = columns, key = Phrase::whole_cell(key.join(", "))),
                say!("joining-no-match-help"),
            ),
        };
        let place = keys
            .first()
            .and_then(|(column, _)| column.as_input())
            .map_or_else(|| ours.row_place(row), |column| ours.cell_place(row, column));
        let cure = self.cure(say!("joining-cure-missing"), "missing", "blank");
        let fault = Fault::table(Code::NoMatch, message).at(place);
        self.advised(fault, help, |fault| doubts::with_near_key(fault, self.record, self.plan, row), [cure])
    }
}

pub fn fault(record: &Record, join: NewColumn, problem: JoinProblem) -> Fault {
    let words = JoinWords::new(record, join);
    let (ours, theirs, columns) = (&record.table, &words.joined.table, words.columns());
    match problem {
        JoinProblem::NoMatch(row) => words.no_match(row),
        JoinProblem::RepeatedKey(rows) => {
            let (key, lines) = words.repeated(&rows);
            let mut cures = vec![(say!("joining-cure-first"), "first"), (say!("joining-cure-last"), "last")];
            cures.extend(words.may_add().then(|| (say!("repeats-cure-add"), "add")));
            let fault = theirs
                .row_fault(
                    Code::RepeatedKey,
                    rows.first[1],
                    say!("joining-repeated", columns = columns, key = key, rows = lines),
                )
                .at(theirs.row_place(rows.first[0]));
            let cures = cures.into_iter().map(|(label, value)| words.cure(label, "repeats", value));
            words.advised(fault, say!("joining-repeated-help"), |fault| fault, cures)
        }
        JoinProblem::SpareRow(row) => {
            let message = say!("joining-spare", columns = columns, key = Phrase::whole_cell(words.their_key(row)));
            let fault = theirs.row_fault(Code::SpareRow, row, message);
            let cure = words.cure(say!("joining-cure-spare"), "spare", "notice");
            words.advised(
                fault,
                say!("joining-spare-help"),
                |fault| doubts::with_near_spare(fault, record, words.plan, row),
                [cure],
            )
        }
        JoinProblem::Respelled { column, rows: [first, row] } => {
            let [cell, other] = [row, first].map(|row| Phrase::cell(ours.counted_cell(row, column)));
            let message = say!(
                "joining-respelled",
                cell = cell,
                other = other,
                row = ours.row_named(first),
                table = words.table()
            );
            ours.cell_fault(Code::RepeatedKey, row, column, message)
                .at(ours.cell_place(first, column))
                .with_help(say!("joining-respelled-help"))
                .with_cure(say!("joining-cure-apart"), ours.declare(column, "text").1)
        }
    }
}

pub fn repeated_key(record: &Record, join: NewColumn, rows: &Sample) -> Notice {
    let words = JoinWords::new(record, join);
    let (last, (key, lines)) = (Phrase::flag(words.plan.rule.repeats == Repeats::Last), words.repeated(rows));
    Notice::new(say!(
        "joining-repeat-used",
        last = last,
        table = words.table(),
        columns = words.columns(),
        key = key,
        rows = lines
    ))
    .at_all(rows.first.iter().map(|row| words.joined.table.row_place(*row)))
}

pub fn spare_rows(record: &Record, join: NewColumn, rows: &Sample) -> Notice {
    let words = JoinWords::new(record, join);
    let table = &words.joined.table;
    let name = guess::of_headings(&table.headings.raw)
        .filter(|name| !name.columns.iter().all(|column| words.joined.keys.contains(column)));
    let entry = |row: Row| match (
        words.their_key(row),
        name.as_ref().map(|name| name.text(|column| table.cell(row, column))).filter(|name| !name.is_empty()),
    ) {
        (key, _) if key.is_empty() => say!("who-on-row", name = Phrase::value(key), row = table.row_named(row)),
        (key, Some(name)) => say!("joining-key-and-name", key = Phrase::value(key), name = Phrase::entrant(name)),
        (key, None) => Phrase::value(key),
    };
    let keys = Phrase::some_of(rows.count, rows.first.iter().take(10).map(|row| entry(*row)));
    Notice::new(say!(
        "joining-spares",
        count = rows.count,
        table = words.table(),
        columns = words.columns(),
        keys = keys
    ))
    .at_all(rows.first.iter().map(|row| table.row_place(*row)))
}
