//! What deciding has to tell, as data. `report/messages.rs` words it.

use crate::engine::plan::QuotaProblem;
use crate::expr::{Failure, Term};
use crate::ids::{InputColumn, NewColumn, Row, TierId};
use crate::message::{Code, KEPT_FAULTS, KEPT_NOTICES};

/// The first of some rows, as many as a message would name, and how many there are.
pub struct Sample {
    pub first: Vec<Row>,
    pub count: usize,
}

impl Sample {
    const SIZE: usize = 20;

    pub fn new(count: usize, rows: impl Iterator<Item = Row>) -> Sample {
        Sample { first: rows.take(Sample::SIZE).collect(), count }
    }
}

#[derive(Clone, Copy)]
pub struct TierAt {
    pub award: NewColumn,
    pub tier: TierId,
    /// Any row of the group.
    pub row: Row,
}

/// Which `each` made one of several rows.
#[derive(Clone, Copy)]
pub enum Merged {
    ByRanking,
    ByOutput,
}

/// Something that stops the run.
pub enum Problem {
    Failed(Failure),
    Quota(QuotaProblem),
    /// A column that a quota uses is blank in `row`, or differs there from the `first` of its group.
    QuotaNotShared {
        award: NewColumn,
        term: Term,
        row: Row,
        first: Option<Row>,
    },
    Join(NewColumn, JoinProblem),
    Choice(NewColumn, ChoiceProblem),
    PlaysItself {
        ranking: NewColumn,
        row: Row,
    },
    /// Head to head would go through more than `most` matches again. `row` is one of those who are still level.
    TooOftenAgain {
        ranking: NewColumn,
        row: Row,
        most: usize,
    },
    /// With the position of the view.
    View(usize, ViewProblem),
    Unmet {
        requirement: usize,
        row: Row,
    },
    NoId {
        row: Row,
    },
    RepeatedId {
        rows: Sample,
    },
    /// Their ids differ, but only in ways that `each` or `one_per` ignores.
    MergedIds {
        rows: [Row; 2],
    },
    /// `who` are the columns of the `each`.
    RowsDisagree {
        merged: Merged,
        who: Vec<Term>,
        term: Term,
        row: Row,
        first: Row,
    },
    CapNotWhole {
        award: NewColumn,
        cap: usize,
        row: Row,
    },
    UnknownOverride {
        award: NewColumn,
        row: Row,
    },
    TooManyHolders {
        at: TierAt,
        holders: Sample,
    },
    TieAtCutoff {
        at: TierAt,
        tied: Sample,
        places_left: usize,
    },
    TieAtCap {
        at: TierAt,
        cap: usize,
        tied: Sample,
    },
}

pub enum JoinProblem {
    /// Rows of ours.
    NoMatch(Row),
    Respelled {
        column: InputColumn,
        rows: [Row; 2],
    },
    /// Rows of the joined table.
    RepeatedKey(Sample),
    SpareRow(Row),
}

pub enum ChoiceProblem {
    NoEntrant(Row),
    TwoOverrides([Row; 2]),
    /// This row was turned down, and in the end would hold a place.
    TakenBack(Row),
}

pub enum ViewProblem {
    TooManySections(usize),
    TooManyCells {
        rows: usize,
        columns: usize,
    },
    /// Two rows for one cell of `across`.
    RepeatedCell([Row; 2]),
}

/// Something that the run went on from.
pub enum Remark {
    RepeatedKey { join: NewColumn, rows: Sample },
    RepeatedChoice { award: NewColumn, row: Row },
    SpareRows { join: NewColumn, rows: Sample },
    CapsDiffer { award: NewColumn, cap: usize, rows: [Row; 2] },
    TieAtCutoff { at: TierAt, tied: Sample, places_left: usize, taken: usize },
    SplitAtCap { at: TierAt, cap: usize, tied: Sample },
    OverridesPastPlaces { at: TierAt, overrides: u32, places: u64 },
    LapsedDecision { ranking: NewColumn, decision: usize },
    OverridePastCap { award: NewColumn, cap: usize, row: Row },
}

/// Keeps as many as will be worded and counts the rest, since every one of a million groups may have a tie.
#[derive(Default)]
pub struct Events {
    pub problems: Vec<Problem>,
    pub more_problems: usize,
    pub remarks: Vec<(Code, Remark)>,
    /// How many remarks there were of each code.
    pub counts: Vec<(Code, usize)>,
}

impl Events {
    pub fn problem(&mut self, problem: impl FnOnce() -> Problem) {
        if self.problems.len() < KEPT_FAULTS {
            self.problems.push(problem());
        } else {
            self.more_problems += 1;
        }
    }

    pub fn remark(&mut self, code: Code, remark: impl FnOnce() -> Remark) {
        let at = self.counts.iter().position(|(known, _)| *known == code).unwrap_or(self.counts.len());
        self.counts.extend((at == self.counts.len()).then_some((code, 0)));
        self.counts[at].1 += 1;
        if self.counts[at].1 <= KEPT_NOTICES {
            self.remarks.push((code, remark()));
        }
    }

    pub fn has_problems(&self) -> bool {
        !self.problems.is_empty()
    }
}
