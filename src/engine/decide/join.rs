//! Finds each row's match in a joined table.

use std::collections::{HashMap, HashSet};

use super::key_index::KeyIndex;
use super::namesakes::tell_apart;
use super::stop::Stopped;
use crate::engine::plan::JoinPlan;
use crate::engine::record::{Events, JoinProblem, Problem, Record, Remark, Sample};
use crate::entrant::repeats::folded_cells;
use crate::ids::{ColumnRef, Id, InputColumn, NewColumn, Row};
use crate::message::Code;
use crate::rules::spec::{Repeats, Spare};
use crate::table::keys::{JoinKey, KeyCells, Matching};
use crate::table::{Joined, Table};
use crate::value::BLOCK;
use crate::value::text::{BlankWords, fold, fold_case};
use crate::{machine, parallel};

/// One column of a join's key.
#[derive(Clone, Copy)]
struct KeyColumn {
    theirs: InputColumn,
    ours: ColumnRef,
    matching: Matching,
}

fn is_missing(table: &Table, column: ColumnRef) -> bool {
    column.as_input().is_some_and(|column| table.headings[column].is_missing)
}

/// `ours` are as in a [`JoinPlan`]. An optional role that either table lacks takes no part in the matching.
fn key_columns(table: &Table, joined: &Joined, ours: &[(ColumnRef, Matching)]) -> Vec<KeyColumn> {
    let all = joined.keys.iter().zip(ours).map(|(&theirs, &(ours, matching))| KeyColumn { theirs, ours, matching });
    all.filter(|key| !is_missing(table, key.ours) && !joined.table.headings[key.theirs].is_missing).collect()
}

/// The keys of some rows, one column after another. `cells` visits the cells of the n-th. Says whether any may be spelled
/// in other ways.
fn read_keys(
    columns: &[KeyColumn],
    blank_words: &BlankWords,
    keys: &mut [JoinKey],
    cells: impl Fn(usize, &mut dyn FnMut(&str)),
) -> bool {
    let mut has_respelled = false;
    for (at, column) in columns.iter().enumerate() {
        let mut keys = keys.iter_mut();
        cells(at, &mut |text| {
            let (own, is_respelled) = JoinKey::of(text, column.matching, blank_words);
            has_respelled |= is_respelled;
            keys.next().into_iter().for_each(|key| *key = if at == 0 { own } else { key.followed_by(own) });
        });
    }
    has_respelled
}

/// Also gives each row that repeats a key, after the first that has it.
fn index(joined: &Joined, columns: &[KeyColumn], blank_words: &BlankWords) -> (KeyIndex, Vec<[Row; 2]>) {
    let cells = Vec::from_iter(columns.iter().map(|key| KeyCells::new(&joined.table, key.theirs, key.matching)));
    let mut keys = machine::zeroed(joined.size());
    parallel::map(parallel::ranges(joined.size(), BLOCK).zip(keys.chunks_mut(BLOCK)), |(rows, keys)| {
        read_keys(columns, blank_words, keys, |at, visit| cells[at].each(rows.clone(), visit))
    });
    KeyIndex::new(keys)
}

/// The rows of each key that a joined table has more than once.
pub fn rows_of_repeated_keys(
    table: &Table,
    step: NewColumn,
    ours: &[(ColumnRef, Matching)],
    blank_words: &BlankWords,
) -> Vec<Vec<Row>> {
    let joined = table.join(step);
    sets(&index(joined, &key_columns(table, joined, ours), blank_words).1).collect()
}

fn sets(repeats: &[[Row; 2]]) -> impl Iterator<Item = Vec<Row>> {
    let rows = |same: &[[Row; 2]]| [same[0][0]].into_iter().chain(same.iter().map(|[_, later]| *later)).collect();
    repeats.chunk_by(|a, b| a[0] == b[0]).map(rows)
}

/// Their row for each of ours; the empty one after their last where there is none.
pub fn matches(plan: &JoinPlan, record: &Record, events: &mut Events) -> Result<Vec<u32>, Stopped> {
    let (table, joined, join) = (&record.table, record.table.join(plan.step), plan.step);
    let (size, blank_words) = (joined.size(), &record.frame.blank_words);
    if (size == 0 && plan.rule.allows_missing) || plan.keys.iter().all(|(ours, _)| is_missing(table, *ours)) {
        return Ok(vec![size as u32; table.row_count()]);
    }
    let columns = key_columns(table, joined, &plan.keys);
    let (index, mut repeats) = index(joined, &columns, blank_words);
    let cells = |key: &KeyColumn| Some(KeyCells::new(table, key.ours.as_input()?, key.matching));
    let cells = Vec::from_iter(columns.iter().map(cells));
    let mut matches = machine::zeroed(table.row_count());
    let respelled =
        parallel::map(parallel::ranges(table.row_count(), BLOCK).zip(matches.chunks_mut(BLOCK)), |(rows, matches)| {
            let mut keys = vec![JoinKey::BLANK; rows.len()];
            let has_respelled = read_keys(&columns, blank_words, &mut keys, |at, visit| match columns[at].ours {
                ColumnRef::Input(_) => cells[at].iter().for_each(|cells| cells.each(rows.clone(), &mut *visit)),
                ColumnRef::New(column) => rows.clone().for_each(|row| visit(&record.value_text(column, Row::new(row)))),
            });
            index.find(&keys, matches);
            has_respelled
        });
    drop(index);
    if !plan.rule.apart.is_empty() {
        // Rows that `apart` deals with are no repeats.
        tell_apart(plan, record, &std::mem::take(&mut repeats), &mut matches);
    }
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
    note_repeats(plan, record, &repeats, &mut matches, events);
    events.stop_if_any().map(|()| matches)
}

fn note_repeats(plan: &JoinPlan, record: &Record, repeats: &[[Row; 2]], matches: &mut [u32], events: &mut Events) {
    let joined = record.table.join(plan.step);
    let (join, mut lasts) = (plan.step, HashMap::new());
    let is_added_up = added_up(plan, &record.table, &record.frame.blank_words);
    for same in sets(repeats) {
        let rows = || Sample::new(same.len(), same.iter().copied());
        match plan.rule.repeats {
            // The first row holds the sums by now.
            Repeats::Add if is_added_up(&same) => {}
            Repeats::Add => events.problem(|| Problem::Join(join, JoinProblem::RepeatedKey(rows()))),
            _ if lists_spellings(joined, &same) => {}
            Repeats::Error => events.problem(|| Problem::Join(join, JoinProblem::RepeatedKey(rows()))),
            Repeats::First | Repeats::Last => {
                events.remark(Code::RepeatedKeys, || Remark::RepeatedKey { join, rows: rows() })
            }
        }
        lasts.insert(same[0].index() as u32, same[same.len() - 1].index() as u32);
    }
    if plan.rule.repeats == Repeats::Last {
        matches.iter_mut().for_each(|found| *found = lasts.get(found).copied().unwrap_or(*found));
    }
}

/// Says whether the rows of a key were added up. That was done before a new column's kind was known, and so with its
/// keys taken for numbers or text. Where they turn out to be times, `60` and `1:00` were missed.
fn added_up(plan: &JoinPlan, table: &Table, blank_words: &BlankWords) -> impl Fn(&Vec<Row>) -> bool {
    let as_taken = |(ours, matching): &(ColumnRef, Matching)| ours.as_new().map_or(*matching, |_| Matching::Numbers);
    let is_in_doubt = plan.rule.repeats == Repeats::Add && plan.keys.iter().any(|key| as_taken(key) != key.1);
    let ours = Vec::from_iter(plan.keys.iter().map(|key| (key.0, as_taken(key))));
    let added =
        is_in_doubt.then(|| HashSet::<_>::from_iter(rows_of_repeated_keys(table, plan.step, &ours, blank_words)));
    move |rows| added.as_ref().is_none_or(|added| added.contains(rows))
}

/// Whether some rows say the same under keys that differ in their dashes or the like, as `1-0` and `1–0` do.
fn lists_spellings(joined: &Joined, rows: &[Row]) -> bool {
    let table = &joined.table;
    let keys =
        |row: &Row| Vec::from_iter(joined.keys.iter().map(|key| fold_case(&table.cell(*row, *key)).into_owned()));
    let columns = Vec::from_iter(table.headings.keys());
    let first = folded_cells(table, &columns, rows[0]);
    rows.iter().all(|row| folded_cells(table, &columns, *row) == first)
        && HashSet::<Vec<String>>::from_iter(rows.iter().map(keys)).len() == rows.len()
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
