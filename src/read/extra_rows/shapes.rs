//! Notices rows at either end that have the shape of full marks or of a summary, whatever they are called.
//!
//! In a small table one score is often the sum, the mean or the highest of the others by chance, so the fewer numbers
//! agree, the more else must speak against the row.

use std::collections::BTreeMap;

use typed_index_collections::TiVec;

use super::by_label::LABELS;
use super::labels::{Label, Summary};
use super::totals::{Against, Amounts, NEAR, Sheet};
use crate::ids::{Id, IdRange, InputColumn, Row};
use crate::message::{Code, Fix, Notice, Notices, Phrase};
use crate::read::listing::row_known_by;
use crate::table::{Table, Taken};
use crate::value::Ratio;

/// How many rows are looked at, at the top and at the foot.
const DEPTH: usize = 5;
/// The odds against chance at which cells speak by themselves.
const UNLIKELY: usize = 250;
/// Those that will do for the highest or lowest values in the very first or last row; and for just one such value.
const UNLIKELY_AT_THE_END: usize = 60;
const UNLIKELY_FOR_ONE: usize = 30;

/// `naming` are the columns that tell people which row is meant. Each file or sheet has its own two ends.
/// `is_called` says whether the rules have a name for a row that leaves those empty, as a relay team may.
pub fn note(
    table: &Table,
    naming: &[InputColumn],
    is_called: &dyn Fn(Row) -> bool,
    amounts: &Amounts,
    notices: &mut Notices,
) {
    for source in (0..table.sources.len()).filter(|source| table.sources[*source].taken != Taken::Added) {
        let look =
            Look { sheet: Sheet::new(table, table.rows_of_source(source).indexes(), amounts), naming, is_called };
        for (row, doubt) in look.doubts().into_iter().map(|(row, doubt)| (Row::new(row), doubt)) {
            // Reading has told of a `Total` that it kept.
            let place = table.row_place(row);
            if !notices.tells_of(Code::DoubtfulRow, &place) {
                let named = || row_known_by(table.row_named(row), &look.label(row));
                notices.add(Code::DoubtfulRow, || doubtful(named(), doubt).at(place));
            }
        }
    }
}

/// Why a row may not be an entrant.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubt {
    /// With [`Summary::Other`], only its label says so.
    Holds(Summary),
    Nameless,
}

pub(super) fn doubtful(row: Phrase, doubt: Doubt) -> Notice {
    let case = match doubt {
        Doubt::Holds(Summary::Sum) => "sum",
        Doubt::Holds(Summary::Mean) => "mean",
        Doubt::Holds(Summary::Highest) => "highest",
        Doubt::Holds(Summary::Lowest) => "lowest",
        Doubt::Holds(Summary::FullMarks) => "full",
        Doubt::Holds(Summary::Other) => "label",
        Doubt::Nameless => "nameless",
    };
    Notice::new(say!("rows-doubtful", row = row, doubt = Phrase::case(case)))
        .with_help(say!("rows-doubtful-help"))
        .with_cure(say!("rows-cure-skip"), Fix::edit("input", "skip"))
}

type Doubts = BTreeMap<usize, Doubt>;

struct Look<'a> {
    sheet: Sheet<'a>,
    naming: &'a [InputColumn],
    is_called: &'a dyn Fn(Row) -> bool,
}

/// A row that holds a summary of all but the rows `left_out`, in every column that it fills.
struct Holder<'a> {
    row: Row,
    summary: Summary,
    values: Vec<Against<'a>>,
    left_out: &'a [usize],
    odds: usize,
}

impl Look<'_> {
    fn label(&self, row: Row) -> String {
        let cells = self.naming.iter().map(|column| self.sheet.table.cell(row, *column));
        Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(" ")
    }

    fn doubts(&self) -> Doubts {
        let (rows, mut doubts) = (&self.sheet.rows, Doubts::new());
        if rows.len() < 3 {
            return doubts;
        }
        let depth = DEPTH.min(rows.len() - 2);
        let (top, foot) = (Vec::from_iter(rows.clone().take(depth)), Vec::from_iter(rows.clone().rev().take(depth)));
        // Rows that are found at one end are left out of the others when the other end is looked at.
        self.look_at_end(&foot, &mut doubts);
        let at_foot = doubts.len();
        self.look_at_end(&top, &mut doubts);
        if doubts.len() > at_foot {
            self.look_at_end(&foot, &mut doubts);
        }
        for row in [top[0], foot[0]].into_iter().filter(|row| self.is_nameless(*row)) {
            let summary = doubts.get(&row).filter(|doubt| **doubt != Doubt::Holds(Summary::FullMarks));
            doubts.insert(row, summary.copied().unwrap_or(Doubt::Nameless));
        }
        for row in top.into_iter().chain(foot).filter(|row| self.has_only_a_label(*row)) {
            doubts.entry(row).or_insert(Doubt::Holds(Summary::Other));
        }
        doubts
    }

    /// `end` goes from the outside in. Each run of rows from there is set against the rest.
    fn look_at_end(&self, end: &[usize], doubts: &mut Doubts) {
        let known = Vec::from_iter(doubts.keys().copied());
        for run in (1..=end.len()).rev().map(|depth| &end[..depth]) {
            let left_out = Vec::from_iter(known.iter().filter(|row| !run.contains(row)).chain(run).copied());
            let mut holders = run.iter().rev().map(|row| self.holder(Row::new(*row), &left_out));
            let Some(innermost) = holders.next().flatten() else { continue };
            let holders = Vec::from_iter([innermost].into_iter().chain(holders.flatten()));
            let differs = |at: usize| holders[..at].iter().all(|other| other.summary != holders[at].summary);
            let is_block = (holders.len() == run.len() && run.len() > 1 && (1..run.len()).all(differs))
                && holders.iter().all(|holder| holder.values.iter().all(|value| value.others > 2))
                && holders.iter().fold(1, |odds, holder| holder.odds.saturating_mul(odds)) >= UNLIKELY;
            for holder in holders.iter().filter(|holder| is_block || self.is_doubtful(holder)) {
                doubts.entry(holder.row.index()).or_insert(Doubt::Holds(holder.summary));
            }
        }
    }

    fn holder<'a>(&'a self, row: Row, left_out: &'a [usize]) -> Option<Holder<'a>> {
        let mut summaries = vec![Summary::Sum, Summary::Mean, Summary::Highest, Summary::Lowest];
        summaries.extend((row.index() == self.sheet.rows.start).then_some(Summary::FullMarks));
        let mut values = Vec::new();
        // Most rows fail in their first column, and then no other is added up.
        for value in self.sheet.against(row, left_out) {
            summaries
                .retain(|summary| value.holds(*summary) && (*summary != Summary::FullMarks || value.is_multiple_of(5)));
            summaries.first()?;
            values.extend(value.tells_something().then_some(value));
        }
        let summary = *summaries.first().filter(|_| !values.is_empty())?;
        let odds = if summary == Summary::FullMarks { 1 } else { self.sheet.odds(&values, summary, left_out) };
        Some(Holder { row, summary, values, left_out, odds })
    }

    fn is_doubtful(&self, holder: &Holder) -> bool {
        let label = self.label(holder.row);
        let is_so_named =
            |own: Label| own.says(holder.summary) || (holder.summary == Summary::FullMarks && own.may_be_full_marks);
        let has_number = |row| self.label(row).contains(|c: char| c.is_ascii_digit());
        // A start number or an id, like those of the others, speaks for an entrant.
        let has_own_number = || has_number(holder.row) && self.sheet.sample(holder.left_out).all(has_number);
        Label::of(&label).is_some_and(is_so_named)
            || (holder.summary == Summary::Sum && label.to_lowercase().split(' ').any(|word| word == "all"))
            || self.lacks_a_cell(holder)
            || (!has_own_number() && self.is_unlikely_by_chance(holder))
    }

    fn is_unlikely_by_chance(&self, holder: &Holder) -> bool {
        let Holder { row, values, left_out, odds, .. } = holder;
        let (rows, columns) = (&self.sheet.rows, values.len());
        let others = values.iter().map(|value| value.others).min().unwrap_or(0);
        let (is_first, is_last) = (row.index() == rows.start, row.index() + 1 == rows.end);
        match holder.summary {
            _ if others < 3 => false,
            Summary::Sum => columns > 1 || others >= 5 || is_last,
            Summary::Mean => {
                let is_exact = values.iter().all(Against::is_exact_mean);
                *odds >= UNLIKELY
                    || (is_exact && (columns > 1 || others >= 8) && (is_last || (is_first && columns > 1)))
                    || self.sheet.has_more_places(*row, left_out)
            }
            // Full marks are rounder than marks, and most are out of everyone's reach.
            Summary::FullMarks => {
                let is_round = |other: Row| {
                    values
                        .iter()
                        .all(|value| value.values.get(other).and_then(|it| it.as_whole()).is_some_and(|it| it % 5 == 0))
                };
                let are_tens = values.iter().all(|value| value.is_multiple_of(10));
                (columns > 2 || (columns == 2 && are_tens && !self.is_in_order(holder)))
                    && 2 * values.iter().filter(|value| !value.holds(Summary::Highest)).count() > columns
                    && 2 * self.sheet.sample(left_out).filter(|other| is_round(*other)).count() < others.min(10)
            }
            _ => {
                let is_twin =
                    |other: &Row| values.iter().all(|value| value.values.get(*other).as_ref() == Some(&value.own));
                let beside = [row.before(), Some(row.plus(1))].into_iter().flatten();
                // In a sorted table, those who tie stand together.
                let is_tie = beside.filter(|other| rows.contains(&other.index())).any(|other| is_twin(&other));
                // The best pupil is often level with the next best, the more so the closer the marks lie together.
                let level =
                    values.iter().fold(1, |odds, value| (value.steps() / value.others + 1).saturating_mul(odds));
                let best_here = if self.is_in_order(holder) { 1 } else { others };
                match columns {
                    1 | 2 if is_tie => false,
                    1 => is_last && others > 3 && *odds >= UNLIKELY_FOR_ONE,
                    _ if level.saturating_mul(best_here) < UNLIKELY_AT_THE_END => false,
                    _ if is_first || is_last => *odds >= UNLIKELY_AT_THE_END,
                    _ => *odds >= UNLIKELY,
                }
            }
        }
    }

    /// Whether the table is sorted by its rows' totals, with this row in its place.
    fn is_in_order(&self, holder: &Holder) -> bool {
        let (rows, row) = (&self.sheet.rows, holder.row.index());
        let total = |row: usize| {
            let values = holder.values.iter().filter_map(|value| value.values.get(Row::new(row)));
            values.fold(Ratio::ZERO, |sum, value| sum + value.ratio())
        };
        let totals = Vec::from_iter((rows.start.max(row.saturating_sub(NEAR))..rows.end.min(row + NEAR)).map(total));
        totals.is_sorted() || totals.iter().rev().is_sorted()
    }

    fn is_nameless(&self, row: usize) -> bool {
        let has_name = |row: Row| !self.label(row).is_empty();
        let has_result = self.sheet.amounts.iter().any(|(_, values)| values.get(Row::new(row)).is_some());
        let is_own = self.naming.iter().all(|column| !self.sheet.table.headings[*column].is_joined());
        let lacks_name = !has_name(Row::new(row)) && !(self.is_called)(Row::new(row));
        is_own && has_result && lacks_name && self.sheet.sample(&[row]).all(has_name)
    }

    /// Whether it is called something like `Year average`, and no other row is. Reading tells of the commonest labels.
    fn has_only_a_label(&self, row: usize) -> bool {
        let label = self.label(Row::new(row));
        Label::of(&label).is_some_and(|own| own.is_beyond_doubt())
            && !LABELS.iter().any(|known| known.eq_ignore_ascii_case(label.trim_end_matches([':', '：'])))
            && self.sheet.sample(&[row]).all(|other| self.label(other) != label)
    }

    /// Whether it leaves a column of words empty that the others all fill.
    fn lacks_a_cell(&self, holder: &Holder) -> bool {
        let table = self.sheet.table;
        let mut lacking =
            TiVec::<InputColumn, _>::from_iter(table.cells(holder.row).iter().map(|cell| cell.is_empty()));
        self.sheet.amounts.iter().for_each(|(column, _)| lacking[*column] = false);
        for row in self.sheet.sample(holder.left_out) {
            lacking.iter_mut().zip(table.cells(row)).for_each(|(lacking, cell)| *lacking &= !cell.is_empty());
        }
        lacking.contains(&true)
    }
}
