//! Rows near either end whose label and cells agree that they sum up the others.

use std::collections::BTreeSet;

use super::labels::{Clarity, Label, Summary};
use super::totals::{Against, Sheet};
use crate::ids::{Id, InputColumn, Row};
use crate::table::Table;

/// How many of a row's first cells of words may be its label.
const LABEL_CELLS: usize = 4;
/// The odds against chance at which `Total Football` is a total after all.
const BEYOND_CHANCE: usize = 10_000;

pub struct Labelled {
    pub row: usize,
    pub column: InputColumn,
    pub label: Label,
}

/// The rows near the ends that have a label. This reads no values, so a plain table costs nothing more.
pub fn find(table: &Table) -> Vec<Labelled> {
    let sheet = Sheet::new(table, 0..table.row_count(), &[]);
    sheet.ends().filter_map(|row| labelled(&sheet, row)).collect()
}

/// A label stands where a name would: in the first cell of words that is not the same for most rows, as a class is.
/// So the remark `Top mark` beside a pupil's name is none.
fn labelled(sheet: &Sheet, row: usize) -> Option<Labelled> {
    let (table, left_out) = (sheet.table, [row]);
    let cells = table.cells(Row::new(row));
    let has_words = |cell: &str| cell.contains(|c: char| c.is_alphabetic() || c == '⌀');
    let worded = || cells.iter_enumerated().filter(|(_, cell)| has_words(cell)).take(LABEL_CELLS);
    let (column, label) = worded().find_map(|(column, cell)| Some((column, Label::of(cell)?)))?;
    let others = |column| sheet.sample(&left_out).map(move |other| table.cell(other, column));
    let alike = |column| others(column).filter(|cell| *cell == cells[column]).count();
    let leads = worded()
        .take_while(|(before, _)| *before < column)
        .all(|(before, _)| 2 * alike(before) >= others(before).count());
    // As in `Max`, `Weber`; or `Top set`, `Ada`.
    let name_follows = cells.get(column.plus(1)).is_some_and(|next| {
        next.chars().filter(|c| c.is_alphabetic()).count() > 1
            && Label::of(next).is_none()
            && alike(column.plus(1)) == 0
    });
    // Where entrants go by number, a column that few of them fill holds remarks.
    let is_remark = cells[..column].iter().filter(|cell| !cell.is_empty()).count() > 1
        && 2 * others(column).filter(|cell| cell.is_empty()).count() > others(column).count();
    (leads && !name_follows && !is_remark && alike(column) == 0).then_some(Labelled { row, column, label })
}

/// Those of `all` that are no entrants. `gone` are the rows near the ends that are known to be none.
pub fn borne_out(sheet: &Sheet, all: &[Labelled], gone: &BTreeSet<usize>) -> BTreeSet<usize> {
    let check = Check { sheet, all, gone };
    // A table of labels, such as one of grades, has no entrants to sum up.
    if sheet.rows.len() < all.len() + 2 {
        return BTreeSet::new();
    }
    let mut found = BTreeSet::from_iter(all.iter().filter(|own| check.is_summary(own)).map(|own| own.row));
    // Once the entrants have ended, a label needs no cells to bear it out.
    let is_known = |row: &usize| found.contains(row) || gone.contains(row);
    let is_label = |row: &usize| is_known(row) || all.iter().any(|own| own.row == *row && own.label.is_whole);
    let first_known = sheet.rows.clone().rev().take_while(is_label).filter(is_known).last();
    let is_after = |own: &&Labelled| {
        first_known.is_some_and(|first| first < own.row)
            && (own.label.is_beyond_doubt() || own.label.says(Summary::Other))
    };
    found.extend(all.iter().filter(is_after).map(|own| own.row));
    found
}

struct Check<'a> {
    sheet: &'a Sheet<'a>,
    all: &'a [Labelled],
    gone: &'a BTreeSet<usize>,
}

impl Check<'_> {
    fn is_at_top(&self, row: usize) -> bool {
        2 * row + 1 < self.sheet.rows.len()
    }

    /// The sets of rows that may be no entrants if `row` is none: with those whose labels could be names or without,
    /// and with all between it and its end of the table or without.
    fn ways_to_leave_out(&self, row: usize) -> impl Iterator<Item = Vec<usize>> {
        [(false, false), (true, false), (false, true), (true, true)].into_iter().map(move |(names, outer)| {
            let is_out = |other: &usize| {
                let is_labelled = |own: &Labelled| own.row == *other && (names || own.label.clarity == Clarity::Clear);
                let is_outer = if self.is_at_top(row) { *other < row } else { *other > row };
                *other == row || self.gone.contains(other) || self.all.iter().any(is_labelled) || (outer && is_outer)
            };
            self.sheet.ends().filter(is_out).collect()
        })
    }

    /// A number before the label is a serial number that ran on, unless the label comes last.
    fn values(&self, own: &Labelled, left_out: &[usize]) -> Vec<Against<'_>> {
        let (after, before): (Vec<_>, Vec<_>) =
            self.sheet.against(Row::new(own.row), left_out).partition(|value| value.column > own.column);
        if after.is_empty() { before } else { after }
    }

    /// A column of totals or of ranks may be worked out across the row, so half of the columns are enough.
    fn agrees(&self, own: &Labelled, summary: Summary, left_out: &[usize]) -> bool {
        let values = self.values(own, left_out);
        let holding = values.iter().filter(|value| value.roughly_holds(summary)).count();
        let is_enough = match summary {
            // Whoever wins has as much as anyone, even a team called `Mission Possible`.
            Summary::FullMarks => own.label.is_whole && holding == values.len(),
            _ => 2 * holding >= values.len(),
        };
        own.label.says(summary) && holding > 0 && is_enough
    }

    fn is_summary(&self, own: &Labelled) -> bool {
        self.ways_to_leave_out(own.row).any(|left_out| {
            let mut agreeing = own.label.summaries.iter().filter(|summary| self.agrees(own, **summary, &left_out));
            match own.label.clarity {
                Clarity::Clear => agreeing.next().is_some() || self.is_full_marks(own, &left_out),
                Clarity::LikeAName => agreeing.any(|summary| self.is_no_person(own, *summary, &left_out)),
                Clarity::InPassing => agreeing.any(|summary| self.is_beyond_chance(own, *summary, &left_out)),
            }
        })
    }

    /// As `Total marks` is, under the header.
    fn is_full_marks(&self, own: &Labelled, left_out: &[usize]) -> bool {
        let (values, label) = (self.values(own, left_out), &own.label);
        (label.may_be_full_marks && label.is_whole && (0..own.row).all(|above| left_out.contains(&above)))
            && !values.is_empty()
            && values.iter().all(|value| value.holds(Summary::FullMarks) && value.is_multiple_of(5))
    }

    fn is_beyond_chance(&self, own: &Labelled, summary: Summary, left_out: &[usize]) -> bool {
        let values = self.values(own, left_out);
        let is_unlikely = match summary {
            Summary::Sum => values.iter().filter(|value| value.tells_something() && value.others > 2).count() > 1,
            Summary::Mean => {
                self.sheet.odds(&values, summary, left_out) >= BEYOND_CHANCE
                    || self.sheet.has_more_places(Row::new(own.row), left_out)
            }
            _ => false,
        };
        is_unlikely && values.iter().all(|value| value.holds(summary))
    }

    /// A boy called Max may well be level with the best in everything. So another row must show that he is not one:
    /// a `Min` beside him, or a mean or a sum that leaves him out.
    fn is_no_person(&self, own: &Labelled, summary: Summary, left_out: &[usize]) -> bool {
        let opposite = match summary {
            Summary::Highest => Summary::Lowest,
            Summary::Lowest => Summary::Highest,
            _ if own.label.is_whole => return self.values(own, left_out).iter().any(|value| value.others > 2),
            _ => return self.is_beyond_chance(own, summary, left_out),
        };
        let with_own = Vec::from_iter(left_out.iter().copied().filter(|row| *row != own.row));
        let is_only_one = self.all.iter().filter(|other| other.label.says(summary)).count() == 1;
        let shows_it = |other: &Labelled| {
            let leaves_it_out =
                |summary| self.agrees(other, summary, left_out) && !self.agrees(other, summary, &with_own);
            let is_beside = (own.row.min(other.row)..own.row.max(other.row)).all(|row| left_out.contains(&row));
            let is_opposite = is_only_one && self.agrees(other, opposite, left_out);
            (is_beside && is_opposite) || leaves_it_out(Summary::Mean) || leaves_it_out(Summary::Sum)
        };
        self.values(own, left_out).iter().all(|value| value.holds(summary))
            && self.all.iter().filter(|other| other.row != own.row && left_out.contains(&other.row)).any(shows_it)
    }
}
