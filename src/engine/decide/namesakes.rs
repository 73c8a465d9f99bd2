//! `join.apart`: matches the rows that share a key, by further columns.

use std::collections::HashMap;

use crate::engine::plan::JoinPlan;
use crate::engine::record::Record;
use crate::expr::Name;
use crate::ids::{Id, InputColumn, Row};
use crate::rules::Headers;
use crate::table::Table;
use crate::table::keys::{JoinKey, Matching};

/// A row, and its cells in the columns of `apart`.
type Namesake = (Row, Vec<JoinKey>);

/// Each column of `apart` that both tables have: theirs, and then ours.
pub fn apart_columns(plan: &JoinPlan, record: &Record) -> Vec<[InputColumn; 2]> {
    let theirs = Headers::new(&record.table.join(plan.step).table.headings.raw);
    let pair = |name: &Name| Some([theirs.get(&name.key)?, record.resolved.names.input(&name.key)?]);
    let pairs = plan.rule.apart.iter().filter_map(pair);
    pairs.filter(|[_, ours]| !record.table.headings[*ours].is_joined()).collect()
}

/// Comes with each row of ours matched to the first of theirs that has its key; `repeats` are the later ones, each
/// after that first. Where either table has a key twice, its rows are matched one to one, or else left with no match.
pub fn tell_apart(plan: &JoinPlan, record: &Record, repeats: &[[Row; 2]], matches: &mut [u32]) {
    let joined = record.table.join(plan.step);
    let (no_match, columns) = (joined.size() as u32, apart_columns(plan, record));
    let namesake = |table: &Table, side: usize, row: Row| {
        let cell = |pair: &[InputColumn; 2]| {
            JoinKey::of(&table.cell(row, pair[side]), Matching::Numbers, &record.frame.blank_words).0
        };
        (row, Vec::from_iter(columns.iter().map(cell)))
    };
    let matched = matches.iter().enumerate().filter(|(_, found)| **found != no_match);
    let mut pairs = Vec::from_iter(matched.map(|(row, found)| [Row::new(*found as usize), Row::new(row)]));
    pairs.sort_unstable();
    for same in pairs.chunk_by(|a, b| a[0] == b[0]) {
        let first = same[0][0];
        let later =
            repeats[repeats.partition_point(|pair| pair[0] < first)..].iter().take_while(|pair| pair[0] == first);
        let theirs = Vec::from_iter([first].into_iter().chain(later.map(|pair| pair[1])));
        if same.len() == 1 && theirs.len() == 1 {
            continue;
        }
        let mut theirs = Vec::from_iter(theirs.into_iter().map(|row| namesake(&joined.table, 0, row)));
        let mut ours = Vec::from_iter(same.iter().map(|[_, row]| namesake(&record.table, 1, *row)));
        ours.iter().for_each(|(row, _)| matches[row.index()] = no_match);
        // All the columns together, and then each by itself: a pupil may have a new class, or a new number.
        for compared in std::iter::once(0..columns.len()).chain((0..columns.len()).map(|at| at..at + 1)) {
            for [their, our] in pair_off(&mut theirs, &mut ours, compared) {
                matches[our.index()] = their.index() as u32;
            }
        }
    }
}

/// Takes out the pairs that agree in the `compared` cells with each other and with nobody else.
fn pair_off(theirs: &mut Vec<Namesake>, ours: &mut Vec<Namesake>, compared: std::ops::Range<usize>) -> Vec<[Row; 2]> {
    let mut alike: HashMap<Vec<JoinKey>, [Vec<Row>; 2]> = HashMap::new();
    for (side, all) in [&*theirs, &*ours].into_iter().enumerate() {
        for (row, cells) in all {
            alike.entry(cells[compared.clone()].to_vec()).or_default()[side].push(*row);
        }
    }
    alike.retain(|cells, [theirs, ours]| {
        theirs.len() == 1 && ours.len() == 1 && cells.iter().any(|cell| *cell != JoinKey::BLANK)
    });
    for all in [theirs, ours] {
        all.retain(|(_, cells)| !alike.contains_key(&cells[compared.clone()]));
    }
    alike.into_values().map(|[theirs, ours]| [theirs[0], ours[0]]).collect()
}
