//! The phrases and faults that speak of one award.

use crate::engine::plan::AwardPlan;
use crate::engine::record::{ChoiceProblem, Record, Sample, TierAt};
use crate::expr::Term;
use crate::ids::{ColumnRef, Id, NewColumn, Row};
use crate::message::{Code, ErrorKind, Fault};
use crate::wording::{brief, listed, or_blank, quoted};

pub fn some_of(rows: &Sample, most: usize, name: impl Fn(Row) -> String) -> String {
    listed((0..rows.count).map(|at| name(rows.first[at])), most.min(rows.first.len()), "and")
}

pub struct AwardWords<'a> {
    record: &'a Record,
    pub plan: &'a AwardPlan,
}

impl AwardWords<'_> {
    pub fn new(record: &Record, award: NewColumn) -> AwardWords<'_> {
        AwardWords { record, plan: record.award_plan(award).expect("an award is planned before it has events") }
    }

    /// ``award `Gold` in group Year 9``.
    pub fn tier(&self, at: TierAt) -> String {
        let (name, ranking) = (&self.plan.rule.tiers[at.tier].name, &self.plan.ranking);
        let name = if name.is_empty() { format!("tier {}", at.tier.index() + 1) } else { quoted(name) };
        let group = (!ranking.within.is_empty())
            .then(|| format!(" in group {}", or_blank(self.record.group_of(ranking, at.row))));
        format!("{} {name}{}", brief(self.record.name(ColumnRef::New(at.award))), group.unwrap_or_default())
    }

    pub fn names(&self, rows: &Sample, with_lines: bool) -> String {
        some_of(rows, if with_lines { 20 } else { 5 }, |row| {
            match (brief(&self.record.entrant(&self.plan.ranking, row)), self.record.table.line_name(row)) {
                (name, line) if with_lines && name != line => format!("{name} ({line})"),
                (name, _) => name,
            }
        })
    }

    /// ``award `Gold`: Al and Bo tie on score 8``.
    pub fn tie(&self, at: TierAt, tied: &Sample, with_lines: bool) -> String {
        let record = self.record;
        let key = |term: &Term| {
            format!("{} {}", brief(&term.label), or_blank(record.key_text(term, at.row, record.most_values())))
        };
        let keys = listed(self.plan.ranking.by.iter().map(|by| key(&by.expr.term)), 4, "and");
        format!("{}: {} tie on {keys}", self.tier(at), self.names(tied, with_lines))
    }

    pub fn cap(&self, cap: usize, row: Row) -> String {
        let by = &self.plan.caps[cap].by.term;
        format!("the cap for {} {}", brief(&by.label), quoted(&self.record.text(by, row)))
    }

    pub fn quota_not_shared(&self, term: &Term, row: Row, first: Option<Row>) -> Fault {
        let (record, table, ranking) = (self.record, &self.record.table, &self.plan.ranking);
        let group = if ranking.within.is_empty() {
            "the whole table".to_owned()
        } else {
            format!("the group {}", or_blank(record.group_of(ranking, row)))
        };
        let other =
            first.map(|first| format!(" and {} on {}", or_blank(record.text(term, first)), table.line_name(first)));
        let message = format!(
            "{} sets the places for {group}, but is {} here{}",
            quoted(&term.label),
            or_blank(record.text(term, row)),
            other.unwrap_or_default()
        );
        let place = term
            .column
            .and_then(ColumnRef::as_input)
            .map_or_else(|| table.row_place(row), |column| table.cell_place(row, column));
        Fault::table(Code::BadQuota, message).at(place).at_all(first.map(|first| table.row_place(first))).with_help(
            "give every row of the group the same value, or bring it in from a table of the groups with [[join]]",
        )
    }

    /// The entrant of `one_per` that a row belongs to, and the group that it chooses.
    pub fn chooser(&self, row: Row) -> (String, String) {
        let who = self.record.joined(self.plan.one_per.iter().map(|by| &by.term), row);
        let group = if self.plan.ranking.within.is_empty() {
            "a place".to_owned()
        } else {
            quoted(&or_blank(self.record.group_of(&self.plan.ranking, row)))
        };
        (quoted(&who), group)
    }

    pub fn choice(&self, problem: ChoiceProblem) -> Fault {
        let table = &self.record.table;
        match problem {
            ChoiceProblem::NoEntrant(row) => {
                let message = format!(
                    "this row has no {}, so it cannot be told whose choice it is",
                    quoted(&self.plan.one_per[0].term.label)
                );
                table
                    .row_fault(Code::MissingId, row, message)
                    .with_help("fill it in, or drop such rows with `skip` under [input]")
            }
            ChoiceProblem::TwoOverrides([first, row]) => {
                let ((who, one), (_, other)) = (self.chooser(first), self.chooser(row));
                table.row_fault(Code::RepeatedOverride, row, format!("overrides give {who} both {one} and {other}, and it may hold only one"))
.at(table.row_place(first)).with_help("keep one; in a table that is unfolded, test the choice, as in fixed = \"if(programme = decided, 'Admitted')\"")
            }
            ChoiceProblem::TakenBack(row) => {
                let (who, group) = self.chooser(row);
                let message = format!(
                    "{who} ({}) was turned down for {group} and went on to another choice, but in the end there is a place for it there, so this result would not be fair",
                    table.line_name(row)
                );
                Fault::new(ErrorKind::Tie, Code::Unstable, message).at(table.row_place(row))
.with_help("this comes of how ties, caps and reserved places meet here: add a key to `by` that separates the tied, or record a decision for this entrant in a column that `fixed` names")
            }
        }
    }

    pub fn unknown_override(&self, row: Row) -> Fault {
        let (table, fixed) = (&self.record.table, self.plan.fixed.as_ref().map(|fixed| &fixed.term));
        let (message, help) = self.plan.rule.unknown_override(&self.record.joined(fixed, row));
        let column = fixed.and_then(|fixed| fixed.column?.as_input());
        let place = column.map_or_else(|| table.row_place(row), |column| table.cell_place(row, column));
        Fault::table(Code::UnknownOverride, message).at(place).with_help(help)
    }
}
