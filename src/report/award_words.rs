//! The faults and notices that speak of one award.

use super::who;
use crate::engine::plan::{AwardPlan, CapPlan};
use crate::engine::record::{ChoiceProblem, Record, Sample, TierAt};
use crate::expr::Term;
use crate::ids::{ColumnRef, Id, NewColumn, Row};
use crate::message::{Code, ErrorKind, Fault, Fix, Notice, Phrase, Place, Tie};

pub struct AwardWords<'a> {
    record: &'a Record,
    plan: &'a AwardPlan,
}

impl AwardWords<'_> {
    pub fn new(record: &Record, award: NewColumn) -> AwardWords<'_> {
        AwardWords { record, plan: record.award_plan(award).expect("an award is planned before it has events") }
    }

    /// `` `Gold` in the group Year 9 ``.
    pub fn prize(&self, at: TierAt) -> Phrase {
        let (record, name) = (self.record, &self.plan.rule.tiers[at.tier].name);
        let mut prize = match name.is_empty() {
            true => say!("prize-unnamed", number = Phrase::value(at.tier.index() + 1)),
            false => Phrase::cell(name),
        };
        // A tier such as `1` or `C` says little by itself, and two awards may each have a `Gold`.
        let is_terse = name.is_ascii() && name.len() < 3;
        if is_terse || record.steps().any(|(other, _)| other != at.award && record.award_plan(other).is_some()) {
            prize = say!("prize-of-award", tier = prize, award = who::heading(record, at.award));
        }
        match self.group(at.row) {
            Some(group) => say!("prize-in-group", prize = prize, group = Phrase::name(group)),
            None => prize,
        }
    }

    fn group(&self, row: Row) -> Option<String> {
        self.record.has_groups(&self.plan.ranking).then(|| self.record.group_of(&self.plan.ranking, row))
    }

    fn cap(&self, cap: usize, row: Row) -> Phrase {
        let by = &self.plan.caps[cap].by.term;
        say!("prize-cap", column = Phrase::name(&by.label), value = Phrase::cell(self.record.text(by, row)))
    }

    /// A few, for a notice.
    fn names(&self, rows: &Sample) -> Phrase {
        let name = |row: &Row| who::entrant(self.record, Some(&self.plan.ranking), *row);
        Phrase::some_of(rows.count, rows.first.iter().take(5).map(name))
    }

    /// As many as are known, each with its line, for someone who must decide among them.
    fn names_and_rows(&self, rows: &Sample) -> Phrase {
        Phrase::some_of(
            rows.count,
            rows.first.iter().map(|row| who::on_row(self.record, Some(&self.plan.ranking), *row)),
        )
    }

    fn places(&self, rows: &Sample) -> Vec<Place> {
        rows.first.iter().map(|row| self.record.table.row_place(*row)).collect()
    }

    /// The cell that a term is, if it is one; else the row.
    fn place_of(&self, term: Option<&Term>, row: Row) -> Place {
        let (table, column) = (&self.record.table, term.and_then(|term| term.column?.as_input()));
        column.map_or_else(|| table.row_place(row), |column| table.cell_place(row, column))
    }

    /// What the tied are level on. A key that has no name would be a formula, and is left unsaid.
    fn level_on(&self, row: Row) -> Phrase {
        let Some(key) = self.plan.ranking.by.first().map(|key| &key.expr.term) else { return Phrase::default() };
        let column = match key.column {
            Some(ColumnRef::New(column)) => who::heading(self.record, column),
            Some(ColumnRef::Input(_)) => Phrase::column(&key.label),
            None => return Phrase::default(),
        };
        say!("prize-level-on", column = column, value = Phrase::value(self.record.text(key, row)))
    }

    fn tie(&self, at: TierAt, who: Phrase, places: usize) -> Phrase {
        Phrase::sentences([
            say!("prize-tie", who = who, prize = self.prize(at), places = places),
            self.level_on(at.row),
        ])
    }

    fn tie_at_cap(&self, at: TierAt, who: Phrase, cap: usize) -> Phrase {
        let tie = say!("prize-tie-at-cap", who = who, prize = self.prize(at), cap = self.cap(cap, at.row));
        Phrase::sentences([tie, self.level_on(at.row)])
    }

    fn to_decide(&self, at: TierAt, may_share: bool) -> Option<Tie> {
        super::ties::of_row(self.record, self.record.award_plan(at.award)?.rule.ranking?, at.row, may_share)
    }

    pub fn settled_tie(&self, at: TierAt, tied: &Sample, places_left: usize, taken: usize) -> Notice {
        let outcome = match taken {
            0 => say!("prize-none-gets-it"),
            all if all == tied.count => say!("prize-all-get-it"),
            count => say!("prize-first-get-it", count = count),
        };
        Notice::new(Phrase::sentences([self.tie(at, self.names(tied), places_left), outcome]))
            .with_cure(say!("prize-cure-ties"), Fix::edit("award", "ties"))
            .with_tie(self.to_decide(at, true))
            .at_all(self.places(tied))
    }

    pub fn split_at_cap(&self, at: TierAt, cap: usize, tied: &Sample) -> Notice {
        Notice::new(Phrase::sentences([self.tie_at_cap(at, self.names(tied), cap), say!("prize-by-table-order")]))
            .with_cure(say!("prize-cure-tie-break"), Fix::edit("rank", "by"))
            .with_tie(self.to_decide(at, false))
            .at_all(self.places(tied))
    }

    pub fn tie_to_settle(&self, at: TierAt, tied: &Sample, places_left: usize) -> Fault {
        to_settle(Code::Tie, self.tie(at, self.names_and_rows(tied), places_left), say!("prize-settle-help"))
            .with_cure(say!("prize-cure-ties"), Fix::edit("award", "ties"))
            .with_tie(self.to_decide(at, true))
            .at_all(self.places(tied))
    }

    pub fn tie_at_cap_to_settle(&self, at: TierAt, cap: usize, tied: &Sample) -> Fault {
        to_settle(Code::Tie, self.tie_at_cap(at, self.names_and_rows(tied), cap), say!("prize-settle-help"))
            .with_cure(say!("prize-cure-split"), Fix::edit("award", "ties"))
            .with_tie(self.to_decide(at, false))
            .at_all(self.places(tied))
    }

    pub fn too_many_holders(&self, at: TierAt, holders: &Sample) -> Fault {
        let (most, who) =
            (Phrase::value(self.plan.rule.tiers[at.tier].never_over.unwrap_or(0)), self.names_and_rows(holders));
        let message = say!("prize-too-many", most = most, prize = self.prize(at), count = holders.count, who = who);
        Fault::table(Code::TooManyHolders, message)
            .in_file(self.record.table.name())
            .at_all(self.places(holders))
            .with_help(say!("prize-too-many-help"))
            .with_cure(say!("prize-cure-most"), Fix::edit("award", "tiers"))
    }

    pub fn cap_not_whole(&self, cap: usize, row: Row) -> Fault {
        let CapPlan { by, size } = &self.plan.caps[cap];
        let (column, value) = (Phrase::column(&by.term.label), Phrase::value(self.record.text(&size.term, row)));
        let message = say!("prize-cap-not-whole", column = column, value = value);
        self.record.table.row_fault(Code::NotWhole, row, message).with_help(say!("prize-cap-not-whole-help"))
    }

    pub fn caps_differ(&self, cap: usize, rows: [Row; 2]) -> Notice {
        let table = &self.record.table;
        let [value, other] = rows.map(|row| Phrase::value(self.record.text(&self.plan.caps[cap].size.term, row)));
        let (cap, [row, other_row]) = (self.cap(cap, rows[0]), rows.map(|row| table.row_named(row)));
        Notice::new(say!(
            "prize-caps-differ",
            cap = cap,
            value = value,
            row = row,
            other = other,
            other_row = other_row
        ))
        .at_all(rows.map(|row| table.row_place(row)))
    }

    pub fn quota_not_shared(&self, term: &Term, row: Row, first: Option<Row>) -> Fault {
        let (table, column) = (&self.record.table, Phrase::column(&term.label));
        let value = |row| Phrase::value(self.record.text(term, row));
        let message = match first {
            Some(first) => say!(
                "prize-places-differ",
                column = column,
                value = value(row),
                other = value(first),
                row = table.row_named(first)
            ),
            None => say!("prize-places-empty", column = column),
        };
        let fault = Fault::table(Code::BadQuota, message)
            .at(self.place_of(Some(term), row))
            .at_all(first.map(|first| table.row_place(first)));
        match self.group(row) {
            Some(group) => fault
                .with_help(say!("prize-places-group-help", group = Phrase::name(group)))
                .with_cure(say!("prize-cure-places-table"), Fix::edit("join", "table")),
            None => fault.with_help(say!("prize-places-help")),
        }
    }

    pub fn unknown_override(&self, row: Row) -> Fault {
        let fixed = self.plan.fixed.as_ref().map(|fixed| &fixed.term);
        let (message, help) = self.plan.rule.unknown_override(&self.record.joined(fixed, row));
        Fault::table(Code::UnknownOverride, message).at(self.place_of(fixed, row)).with_help(help)
    }

    pub fn override_past_cap(&self, cap: usize, row: Row) -> Notice {
        let who = who::entrant(self.record, Some(&self.plan.ranking), row);
        Notice::new(say!("prize-decision-past-cap", who = who, cap = self.cap(cap, row)))
            .at(self.record.table.row_place(row))
    }

    /// The entrant of `one_per` that a row belongs to, and the group that it chooses.
    fn chooser(&self, row: Row) -> (Phrase, Phrase) {
        let who = self.record.joined(self.plan.one_per.iter().map(|by| &by.term), row);
        (Phrase::cell(who), self.group(row).map_or(say!("prize-a-place"), Phrase::cell))
    }

    pub fn repeated_choice(&self, row: Row) -> Notice {
        let (table, (who, choice)) = (&self.record.table, self.chooser(row));
        Notice::new(say!("prize-chosen-again", who = who, choice = choice, row = table.row_named(row)))
            .at(table.row_place(row))
    }

    pub fn choice(&self, problem: ChoiceProblem) -> Fault {
        let table = &self.record.table;
        match problem {
            ChoiceProblem::NoEntrant(row) => {
                let message = say!("prize-no-chooser", column = Phrase::column(&self.plan.one_per[0].term.label));
                table
                    .row_fault(Code::MissingId, row, message)
                    .with_help(say!("run-fill-in"))
                    .with_cure(say!("run-cure-skip"), Fix::edit("input", "skip"))
            }
            ChoiceProblem::TwoOverrides([first, row]) => {
                let ((who, choice), (_, other)) = (self.chooser(first), self.chooser(row));
                let message = say!("prize-two-decisions", who = who, choice = choice, other = other);
                table
                    .row_fault(Code::RepeatedOverride, row, message)
                    .at(table.row_place(first))
                    .with_help(say!("prize-two-decisions-help"))
                    .with_cures(table.part(row).map(|_| (say!("prize-cure-one-choice"), Fix::edit("award", "fixed"))))
            }
            ChoiceProblem::TakenBack(row) => {
                let (who, choice) = self.chooser(row);
                let message = say!("prize-taken-back", who = who, row = table.row_named(row), choice = choice);
                to_settle(Code::Unstable, message, say!("prize-taken-back-help")).at(table.row_place(row))
            }
        }
    }
}

/// What the rules leave to a person, with the two ways in which one can always decide it.
fn to_settle(code: Code, message: Phrase, help: Phrase) -> Fault {
    Fault::new(ErrorKind::Tie, code, message)
        .with_help(help)
        .with_cure(say!("prize-cure-tie-break"), Fix::edit("rank", "by"))
        .with_cure(say!("prize-cure-decide"), Fix::edit("award", "fixed"))
}
