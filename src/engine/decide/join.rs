//! Finds each row's match in a joined table.

use std::collections::{HashMap, HashSet};

use super::key_index::KeyIndex;
use super::stop::Stopped;
use crate::engine::plan::JoinPlan;
use crate::engine::record::{Events, JoinProblem, Problem, Record, Remark, Sample};
use crate::ids::{ColumnRef, Id, InputColumn, Row};
use crate::message::Code;
use crate::rules::spec::{Repeats, Spare};
use crate::table::keys::{JoinKey, KeyCells, Matching};
use crate::table::{Joined, Table};
use crate::value::BLOCK;
use crate::value::text::fold;
use crate::{machine, parallel};

/// The keys of some rows, one column after another. `cells` visits the cells of the n-th. Says whether any may be spelled
/// in other ways.
fn read_keys(
    plan: &JoinPlan,
    record: &Record,
    keys: &mut [JoinKey],
    cells: impl Fn(usize, &mut dyn FnMut(&str)),
) -> bool {
    let mut has_respelled = false;
    for (at, (_, matching)) in plan.keys.iter().enumerate() {
        let mut keys = keys.iter_mut();
        cells(at, &mut |text| {
            let (own, is_respelled) = JoinKey::of(text, *matching, &record.frame.blank_words);
            has_respelled |= is_respelled;
            keys.next().into_iter().for_each(|key| *key = if at == 0 { own } else { key.followed_by(own) });
        });
    }
    has_respelled
}

/// Also gives each row that repeats a key, after the first that has it.
fn index(plan: &JoinPlan, record: &Record, joined: &Joined) -> (KeyIndex, Vec<[Row; 2]>) {
    let cells =
        |(column, (_, matching)): (&InputColumn, &(_, Matching))| KeyCells::new(&joined.table, *column, *matching);
    let cells = Vec::from_iter(joined.keys.iter().zip(&plan.keys).map(cells));
    let mut keys = machine::zeroed(joined.size());
    parallel::map(parallel::ranges(joined.size(), BLOCK).zip(keys.chunks_mut(BLOCK)), |(rows, keys)| {
        read_keys(plan, record, keys, |at, visit| cells[at].each(rows.clone(), visit))
    });
    KeyIndex::new(keys)
}

/// Their row for each of ours; the empty one after their last where there is none.
pub fn matches(plan: &JoinPlan, record: &Record, events: &mut Events) -> Result<Vec<u32>, Stopped> {
    let (table, joined, join) = (&record.table, record.table.join(plan.step), plan.step);
    let ((index, repeats), size) = (index(plan, record, joined), joined.size());
    let cells = |(ours, matching): &(ColumnRef, Matching)| Some(KeyCells::new(table, ours.as_input()?, *matching));
    let cells = Vec::from_iter(plan.keys.iter().map(cells));
    let mut matches = machine::zeroed(table.row_count());
    let respelled =
        parallel::map(parallel::ranges(table.row_count(), BLOCK).zip(matches.chunks_mut(BLOCK)), |(rows, matches)| {
            let mut keys = vec![JoinKey::BLANK; rows.len()];
            let has_respelled = read_keys(plan, record, &mut keys, |at, visit| match plan.keys[at].0 {
                ColumnRef::Input(_) => cells[at].iter().for_each(|cells| cells.each(rows.clone(), &mut *visit)),
                ColumnRef::New(column) => rows.clone().for_each(|row| visit(&record.value_text(column, Row::new(row)))),
            });
            index.find(&keys, matches);
            has_respelled
        });
    drop(index);
    // A key of several columns may lack a part, as a name may. But a blank rank or award has nothing to look up.
    let new_keys = Vec::from_iter(plan.keys.iter().filter_map(|(ours, _)| ours.as_new()));
    for (row, found) in
        table.rows().zip(&mut matches).filter(|(_, found)| **found as usize == size || !new_keys.is_empty())
    {
        if new_keys.iter().any(|column| record.value(*column, row).is_none()) {
            *found = size as u32;
        } else if *found as usize == size && !plan.rule.allows_missing && !table.is_added(row) {
            events.problem(|| Problem::Join(join, JoinProblem::NoMatch(row)));
        }
    }
    if respelled.contains(&true) {
        check_spellings(plan, table, &matches, size, events);
    }
    if plan.rule.spare != Spare::Ignore {
        note_spare(plan, &matches, size, &repeats, events);
    }
    note_repeats(plan, &repeats, &mut matches, events);
    events.stop_if_any().map(|()| matches)
}

fn note_repeats(plan: &JoinPlan, repeats: &[[Row; 2]], matches: &mut [u32], events: &mut Events) {
    let (join, mut lasts) = (plan.step, HashMap::new());
    for same in repeats.chunk_by(|a, b| a[0] == b[0]) {
        let rows = || Sample::new(same.len() + 1, [same[0][0]].into_iter().chain(same.iter().map(|[_, later]| *later)));
        match plan.rule.repeats {
            Repeats::Error => events.problem(|| Problem::Join(join, JoinProblem::RepeatedKey(rows()))),
            Repeats::First | Repeats::Last => {
                events.remark(Code::RepeatedKeys, || Remark::RepeatedKey { join, rows: rows() })
            }
        }
        lasts.insert(same[0][0].index() as u32, same[same.len() - 1][1].index() as u32);
    }
    if plan.rule.repeats == Repeats::Last {
        matches.iter_mut().for_each(|found| *found = lasts.get(found).copied().unwrap_or(*found));
    }
}

fn note_spare(plan: &JoinPlan, matches: &[u32], size: usize, repeats: &[[Row; 2]], events: &mut Events) {
    // A bit a row stays in the cache.
    let mut bits = vec![0u64; size / 64 + 1];
    matches.iter().for_each(|row| bits[*row as usize / 64] |= 1 << (row % 64));
    let is_unmatched = |row: &Row| bits[row.index() / 64] >> (row.index() % 64) & 1 == 0;
    let firsts = HashMap::<Row, Row>::from_iter(repeats.iter().map(|[first, later]| (*later, *first)));
    let (join, spare) =
        (plan.step, Row::all(size).filter(|row| is_unmatched(row) && firsts.get(row).is_none_or(is_unmatched)));
    match (plan.rule.spare, spare.clone().count()) {
        (Spare::Error, _) => spare.for_each(|row| events.problem(|| Problem::Join(join, JoinProblem::SpareRow(row)))),
        (_, 0) => {}
        (_, count) => events.remark(Code::SpareRows, || Remark::SpareRows { join, rows: Sample::new(count, spare) }),
    }
}

/// `007` and `7` in one column may be two entrants, who must not both get one's details.
fn check_spellings(plan: &JoinPlan, table: &Table, matches: &[u32], size: usize, events: &mut Events) {
    let columns = Vec::from_iter(
        plan.keys.iter().filter(|(_, matching)| *matching == Matching::Numbers).filter_map(|(ours, _)| ours.as_input()),
    );
    let (mut firsts, mut noted) = (vec![None; size], HashSet::new());
    for (row, found) in table.rows().zip(matches).filter(|(_, found)| (**found as usize) < size) {
        let first = *firsts[*found as usize].get_or_insert(row);
        let differs = |column: &&InputColumn| {
            fold(&table.counted_cell(first, **column)) != fold(&table.counted_cell(row, **column))
        };
        if let Some(column) = columns.iter().filter(|_| first != row).find(differs).filter(|_| noted.insert(first)) {
            events.problem(|| Problem::Join(plan.step, JoinProblem::Respelled { column: *column, rows: [first, row] }));
        }
    }
}
