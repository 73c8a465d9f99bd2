//! Keys that a join let pass with no match, and that are near a key of its table.

use std::collections::HashMap;

use super::facet::{Facet, hash, together};
use super::gathered::Gathered;
use super::keys::is_typed_text;
use super::named::{NONE, Named, OfRow};
use super::pairs::{self, Met};
use super::subject::Subject;
use super::telling::{Spelt, Telling};
use crate::engine::plan::JoinPlan;
use crate::engine::record::Record;
use crate::entrant::near::{Name, are_serial_numbers};
use crate::ids::{Id, Row};
use crate::message::Notices;
use crate::value::text::fold;

/// How many keys show whether they are words, or just numbers.
const SAMPLE: usize = 100;

pub fn note<'a>(
    record: &'a Record,
    gathered: &Gathered,
    plan: &JoinPlan,
    telling: &mut Telling<'a>,
    notices: &mut Notices,
) {
    let joined = record.table.join(plan.step);
    let size = joined.size() as u32;
    if !plan.rule.allows_missing || !joined.rows.contains(&size) {
        return;
    }
    for (key, ((ours, _), theirs)) in plan.keys.iter().zip(&joined.keys).enumerate() {
        let has_letters = |row: Row| joined.table.cell(row, *theirs).contains(char::is_alphabetic);
        if !is_typed_text(record, *ours) || !Row::all(joined.size()).take(SAMPLE).any(has_letters) {
            continue;
        }
        let named = keys(record, gathered, plan, key);
        if named.names.len() == joined.size() || are_serial_numbers(named.names.iter().map(|name| &*name.folded)) {
            continue;
        }
        let subject = Subject { is_key: true, ..Subject::new(record, gathered, *ours) };
        let spelt = |met: &Met| match met.name < size {
            true => Spelt::of_theirs(&joined.table, *theirs, Row::new(met.name as usize)),
            false => Spelt::of_ours(record, *ours, met),
        };
        let pairs = pairs::near(&subject, named, |[a, b]| a < size && size <= b);
        telling.tell(
            *ours,
            pairs.iter().map(|(likeness, both)| (*likeness, both.each_ref().map(spelt))).collect(),
            notices,
        );
    }
}

/// One part of the key: in each of their rows, and then in each distinct key of ours that found none.
fn keys(record: &Record, gathered: &Gathered, plan: &JoinPlan, part: usize) -> Named<'static> {
    let (table, joined) = (&record.table, record.table.join(plan.step));
    let name = |key: &dyn Fn(usize) -> String| {
        let others = (0..plan.keys.len()).filter(|other| *other != part);
        let context = others.fold(0, |context, other| hash((context, fold(&key(other)))));
        Name { folded: fold(&key(part)).into_owned().into(), context }
    };
    let theirs = |row| name(&|at| joined.table.counted_cell(row, joined.keys[at]).into_owned());
    let mut names = Vec::from_iter(Row::all(joined.size()).map(theirs));

    let facets = Vec::from_iter(plan.keys.iter().map(|(ours, _)| Facet::of(gathered, *ours)));
    let (mut by_row, mut known) = (Vec::clone(&joined.rows), HashMap::<_, _, foldhash::fast::RandomState>::default());
    for (row, found) in table.rows().zip(&mut by_row).filter(|(_, found)| **found as usize == joined.size()) {
        let new = || {
            let own = name(&|at| record.column_text(plan.keys[at].0, row));
            if own.folded.is_empty() || record.frame.blank_words.contains(&own.folded) {
                return NONE;
            }
            names.push(own);
            names.len() as u32 - 1
        };
        let key = together(&facets, record, row).filter(|_| !record.frame.is_added(row));
        *found = key.map_or(NONE, |key| *known.entry(key).or_insert_with(new));
    }
    Named::new(names, OfRow::ByRow(by_row))
}
