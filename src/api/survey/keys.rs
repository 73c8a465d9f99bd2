//! What two tables share: the columns by which their rows could be matched, their entrants, and their rows.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::profile::{MOST_KEYS, Profile, Survey, cell_hash};
use crate::ids::{Id, InputColumn};
use crate::table::Purpose;

/// How many cells of a column are tried, before the best few pairs of columns are counted in full.
const TRIED: usize = 200;
const OFFERED: usize = 6;

/// A column of each of two tables, by which their rows could be matched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct KeyMatch {
    /// The header in the first table.
    pub ours: String,
    /// The header in the second.
    pub theirs: String,
    /// How many rows of the first find a row of the second.
    pub matched: usize,
    /// How many rows the first has.
    pub rows: usize,
}

/// How one table stands to another, in per cent.
#[derive(Clone, Copy, Default)]
pub struct Likeness {
    /// Of all the headers that the narrower has.
    pub headers: usize,
    /// Of the entrants of the shorter.
    pub entrants: usize,
    /// Of the rows of the shorter, in the columns that both have.
    pub rows: usize,
    /// Whether each has results, and none under a header of the other's.
    pub has_other_results: bool,
}

fn per_cent(part: usize, whole: usize) -> usize {
    100 * part / whole.max(1)
}

/// `None` for columns that no person would match by.
fn merit(ours: &Profile, theirs: &Profile, [own, other]: [usize; 2]) -> Option<usize> {
    let is_key = |profile: &Profile, column: usize| {
        let is_figure =
            matches!(profile.purposes[column], Purpose::Total | Purpose::Mean | Purpose::Age | Purpose::Empty);
        !is_figure
            && !profile.key(column).is_empty()
            && !matches!(profile.columns[column].kind, "time" | "date" | "flag")
    };
    (is_key(ours, own) && is_key(theirs, other)).then_some(())?;
    let (cells, known) = (&ours.values(own).cells, theirs.values(other));
    let tried = Vec::from_iter(cells.iter().step_by(cells.len() / TRIED + 1));
    let found = per_cent(tried.iter().filter(|cell| known.distinct.contains(cell)).count(), tried.len());
    let has_one_header = ours.key(own) == theirs.key(other);
    // Any two columns of small numbers have most of those in common.
    let is_chance = |profile: &Profile, column: usize| match profile.purposes[column] {
        Purpose::Results | Purpose::Rank => 2,
        Purpose::Serial => 1,
        _ => 0,
    };
    let chance = is_chance(ours, own) + is_chance(theirs, other);
    let bonus = 40 * usize::from(has_one_header) + 100 * usize::from(known.are_nearly_unique()) + 100 - 25 * chance;
    (found > 0 && (has_one_header || chance < 2 || found > 80)).then_some(2 * found + bonus)
}

/// The best first.
pub fn pairs(ours: &Profile, theirs: &Profile) -> Vec<[usize; 2]> {
    let columns = |profile: &Profile| 0..profile.columns.len().min(MOST_KEYS);
    let all = columns(ours).flat_map(|own| columns(theirs).map(move |other| [own, other]));
    let mut all = Vec::from_iter(all.filter_map(|pair| Some((merit(ours, theirs, pair)?, pair))));
    all.sort_by_key(|(merit, _)| Reverse(*merit));
    all.into_iter().take(OFFERED).map(|(_, pair)| pair).collect()
}

pub fn counted(ours: &Profile, theirs: &Profile, [own, other]: [usize; 2]) -> KeyMatch {
    KeyMatch {
        ours: ours.columns[own].header.clone(),
        theirs: theirs.columns[other].header.clone(),
        matched: ours.values(own).cells.iter().filter(|cell| theirs.values(other).distinct.contains(cell)).count(),
        rows: ours.table.row_count(),
    }
}

/// The key by which `theirs` says more about most of our entrants, if it does.
pub fn joining(ours: &Profile, theirs: &Profile) -> Option<[usize; 2]> {
    let serves = |pair: &[usize; 2]| {
        let (own, other) = (&ours.values(pair[0]).distinct, theirs.values(pair[1]));
        let shared = own.intersection(&other.distinct).count();
        other.are_nearly_unique() && 2 * shared >= own.len().min(other.distinct.len())
    };
    pairs(ours, theirs).first().copied().filter(serves)
}

pub fn likeness(one: &Profile, other: &Profile) -> Likeness {
    let shared = Vec::from_iter((0..one.columns.len()).filter_map(|own| Some([own, other.column(one.key(own))?])));
    // Of the columns that could name entrants, the one with most values does. A class or a house has few.
    let names =
        shared.iter().filter(|[own, _]| matches!(one.purposes[*own], Purpose::Words | Purpose::Id)).take(MOST_KEYS);
    let names = names.copied().max_by_key(|[own, _]| (one.columns[*own].is_name, one.values(*own).distinct.len()));
    let entrants = names.or_else(|| pairs(one, other).first().copied()).map_or(0, |[own, theirs]| {
        let (own, theirs) = (&one.values(own).distinct, &other.values(theirs).distinct);
        per_cent(own.intersection(theirs).count(), own.len().min(theirs.len()))
    });
    let rows = |profile: &Profile, side: usize| {
        // One correction renumbers all the rows below it.
        let columns = shared.iter().filter(|[own, _]| !matches!(one.purposes[*own], Purpose::Serial | Purpose::Rank));
        let (table, columns) = (&profile.table, Vec::from_iter(columns.map(|pair| InputColumn::new(pair[side]))));
        let hash = |row| columns.iter().fold(0u64, |all, it| all.rotate_left(7) ^ cell_hash(&table.cell(row, *it)));
        HashSet::<u64>::from_iter(table.rows().map(hash))
    };
    let has_results = |profile: &Profile| profile.results().next().is_some();
    let shares_results =
        one.results().any(|own| other.column(one.key(own)).is_some_and(|it| other.columns[it].is_result));
    let [own, theirs] = [rows(one, 0), rows(other, 1)];
    Likeness {
        headers: per_cent(shared.len(), one.columns.len().min(other.columns.len())),
        entrants,
        rows: if shared.is_empty() {
            0
        } else {
            per_cent(own.intersection(&theirs).count(), own.len().min(theirs.len()))
        },
        has_other_results: has_results(one) && has_results(other) && !shares_results,
    }
}

impl Survey {
    /// The ways in which the rows of one table could find those of another, best first.
    pub fn keys(&self, ours: usize, theirs: usize) -> Vec<KeyMatch> {
        let Some((ours, theirs)) = self.tables.get(ours).zip(self.tables.get(theirs)) else { return Vec::new() };
        pairs(ours, theirs).into_iter().map(|pair| counted(ours, theirs, pair)).collect()
    }
}
