//! The names whose ids agree. Two Chinese names that differ in a character are two people, unless they have one number.

use std::collections::HashMap;

use super::facet::Facet;
use super::named::Named;
use super::subject::{Subject, header_of};
use crate::entrant::guess_header::Header;
use crate::ids::{ColumnRef, Id, InputColumn, Row};

/// An id that more names share is some stand-in, such as 0.
const MOST_SHARING: usize = 4;
/// How many rows show whether a name keeps its id.
const SAMPLE: usize = 1000;

/// Each has the lesser name first, and they are in order.
pub fn agreeing(subject: &Subject, named: &Named) -> Vec<[u32; 2]> {
    let (record, table) = (subject.record, &subject.record.table);
    let may_be_id = |column: &InputColumn| match header_of(record, ColumnRef::Input(*column)) {
        _ if subject.column == ColumnRef::Input(*column) => false,
        Header::OwnNumber => true,
        // One that starts at 1 numbers the lines.
        Header::Number => table.shape.id.contains(column) || table.cell(Row::new(0), *column) != "1",
        _ => table.shape.id.contains(column) && table.cell(Row::new(0), *column).contains(|c: char| c.is_ascii_digit()),
    };
    let is_source = |column: &InputColumn| {
        record.spec().input.source.as_ref().is_some_and(|source| source.key == table.headings[*column].key)
    };
    let ids = table.headings.keys().filter(|column| may_be_id(column) && !is_source(column));
    let mut pairs = Vec::from_iter(ids.flat_map(|id| sharing(subject, named, ColumnRef::Input(id))));
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// It goes by the first row of each name. There are none if the column turns out to be no id of theirs.
fn sharing(subject: &Subject, named: &Named, column: ColumnRef) -> Vec<[u32; 2]> {
    let (record, id) = (subject.record, Facet::of(subject.gathered, column));
    let mut ids = vec![None; named.count];
    let (mut later, mut changed) = (0, 0);
    named.each_row(record, |row, name| match ids[name as usize] {
        None => ids[name as usize] = id.value(record, row),
        Some(known) if later < SAMPLE => {
            later += 1;
            changed += usize::from(id.value(record, row).is_some_and(|own| own != known));
        }
        Some(_) => {}
    });
    let mut holders = HashMap::<u64, Vec<u32>>::new();
    (0..)
        .zip(&ids)
        .filter_map(|(name, id)| Some((name, (*id)?)))
        .for_each(|(name, id)| holders.entry(id).or_default().push(name));
    if 4 * changed > later || 2 * holders.len() < ids.iter().flatten().count() {
        return Vec::new();
    }
    let mut pairs = Vec::new();
    for names in holders.values().filter(|names| names.len() <= MOST_SHARING) {
        for (at, name) in names.iter().enumerate() {
            pairs.extend(names[..at].iter().map(|earlier| [*earlier, *name]));
        }
    }
    pairs
}
