//! Races, rounds and matches: whatever an entrant is in just once. Two names that are in one are two entrants.
//!
//! The rules seldom say what the occasions are, so all that might be are tried on a sample of the names. A column of
//! genders is not one, since a runner has many rows with one gender.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::facet::{Facet, together};
use super::gathered::columns;
use super::named::Named;
use super::subject::{Subject, header_of, key_of};
use crate::engine::record::Record;
use crate::ids::{ColumnRef, Row};
use crate::table::Taken;

/// How many names are in the sample, and how many rows of each.
const SAMPLE: usize = 64;

const WORDS: [&str; 16] = [
    "race", "round", "event", "match", "game", "heat", "exam", "date", "week", "比赛", "场次", "轮次", "项目", "考试",
    "日期", "赛事",
];

pub struct Occasions<'a> {
    record: &'a Record,
    /// Each sort of occasion, which may take several facets to tell.
    sorts: Vec<Vec<Facet<'a>>>,
}

impl<'a> Occasions<'a> {
    pub fn new(subject: &Subject<'a>, named: &Named) -> Occasions<'a> {
        let (record, table) = (subject.record, &subject.record.table);
        let facets = |set: Vec<ColumnRef>| Vec::from_iter(set.into_iter().map(|it| Facet::of(subject.gathered, it)));
        let mut sorts = Vec::from_iter(column_sets(subject).into_iter().map(facets));
        if subject.is_entrant {
            // In a single table, names that are keys stand in one list. Those that gather rows are meant to recur.
            let has_several = table.sources.iter().filter(|source| source.taken != Taken::Added).nth(1).is_some();
            sorts.extend((has_several || subject.is_key).then(|| vec![Facet::Source]));
            sorts.extend(subject.is_unfolded.then(|| vec![Facet::Origin]));
        }
        if !sorts.is_empty() {
            let names = 0..named.count.min(SAMPLE) as u32;
            let rows = named.rows_of(subject, names.clone());
            let sample = Vec::from_iter(names.map(|name| rows.rows(name)));
            sorts.retain(|sort| is_once_each(sort, record, &sample));
        }
        Occasions { record, sorts }
    }

    /// A shortcut for many pairs: each name's first 64 occasions of one sort, a bit each. Two that share a bit have met.
    pub fn bits(&self, named: &Named) -> Vec<u64> {
        let mut bits = vec![0; named.count];
        let mut facets = self.sorts.iter().filter(|sort| sort.len() == 1).map(|sort| sort[0]);
        let Some(facet) = facets.find(|facet| matches!(facet, Facet::Coded(_) | Facet::Source)) else { return bits };
        let (mut known, mut last, mut bit) = (HashMap::new(), None, 0);
        named.each_row(self.record, |row, name| {
            // The rows of a race mostly come together.
            let value = facet.value(self.record, row);
            if value != last {
                if value.is_some() && known.len() < 64 {
                    let next = 1u64 << known.len();
                    known.entry(value).or_insert(next);
                }
                (last, bit) = (value, known.get(&value).copied().unwrap_or(0));
            }
            bits[name as usize] |= bit;
        });
        bits
    }

    pub fn meet(&self, a: &[Row], b: &[Row]) -> bool {
        self.sorts.iter().any(|sort| share(sort, self.record, a, b))
    }
}

/// Whether a row of each has one value of these facets.
pub fn share(facets: &[Facet], record: &Record, a: &[Row], b: &[Row]) -> bool {
    let (fewer, more) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let value = |row: &Row| together(facets, record, *row);
    let mut known = Vec::from_iter(fewer.iter().filter_map(value));
    known.sort_unstable();
    !known.is_empty() && more.iter().filter_map(value).any(|value| known.binary_search(&value).is_ok())
}

/// A row in ten may repeat its entrant and its occasion, as those of namesakes do.
fn is_once_each(sort: &[Facet], record: &Record, sample: &[&[Row]]) -> bool {
    let (mut all, mut distinct) = (0, 0);
    for rows in sample {
        let values = Vec::from_iter(rows.iter().take(SAMPLE).filter_map(|row| together(sort, record, *row)));
        all += values.len();
        distinct += HashSet::<u64>::from_iter(values).len();
    }
    10 * (all - distinct) <= all
}

/// The columns that may tell occasions apart. A group has just the rest of the id: two races that one runner ran are two.
fn column_sets(subject: &Subject) -> BTreeSet<Vec<ColumnRef>> {
    let (record, table) = (subject.record, &subject.record.table);
    let is_occasion = |column: &ColumnRef| {
        let key = key_of(record, *column);
        let word = ["_no", "_no.", "_number", "_name", "_date"].iter().find_map(|end| key.strip_suffix(end));
        WORDS.contains(&word.unwrap_or(key))
    };
    // A bib that two spellings share is a sign of one runner, and not of two.
    let is_own_number = |column: &ColumnRef| subject.is_entrant && header_of(record, *column).is_number();
    let id = Vec::from_iter(table.shape.id.iter().copied().map(ColumnRef::Input));
    let rest = Vec::from_iter(id.iter().copied().filter(|column| *column != subject.column && !is_own_number(column)));
    let mut sets = BTreeSet::from_iter(id.contains(&subject.column).then(|| rest.clone()));
    if subject.is_entrant {
        let across = record.plan.outputs.iter().filter_map(|view| Some(&view.across.as_ref()?.0));
        let completed = table.shape.completed.iter().copied().map(ColumnRef::Input);
        let headed = table.headings.keys().map(ColumnRef::Input).filter(is_occasion);
        let rest = rest.into_iter().filter(|_| id.len() > 1);
        sets.extend(rest.chain(columns(across)).chain(completed).chain(headed).map(|column| vec![column]));
        sets.extend(subject.gathered.fields.iter().cloned());
    }
    // A name that is copied to each part of its row has no one value in the columns of those parts.
    let is_of_part = |column: &ColumnRef| {
        let mut made = record.spec().unfold.iter().flat_map(|unfold| unfold.new_columns());
        !subject.is_unfolded && made.any(|name| name.key == key_of(record, *column))
    };
    sets.retain(|set| !set.is_empty() && !set.contains(&subject.column) && !set.iter().any(is_of_part));
    sets
}
