//! The column that is being looked at, and what it is to the rules.

use std::collections::{BTreeSet, HashSet};

use super::facet::{Facet, together};
use super::gathered::{Gathered, columns, inputs_of};
use crate::engine::record::Record;
use crate::entrant::guess_header::Header;
use crate::expr::Term;
use crate::ids::{ColumnRef, Id, InputColumn, Row};

/// How many rows from the start of a table, and how many from all over it, show whether its entrants recur.
const SAMPLE: usize = 4096;

pub struct Subject<'a> {
    pub record: &'a Record,
    pub gathered: &'a Gathered<'a>,
    pub column: ColumnRef,
    /// A runner or a side, who is in a race once; and not a club or a gender, which many in that race have.
    pub is_entrant: bool,
    pub is_unfolded: bool,
    /// Whether it is looked at as the key of a join.
    pub is_key: bool,
}

/// What the rules call a column, as a `name_key`.
pub fn key_of(record: &Record, column: ColumnRef) -> &str {
    match column {
        ColumnRef::Input(column) => &record.table.headings[column].key,
        ColumnRef::New(column) => &record.spec().columns[column].name.key,
    }
}

pub fn header_of(record: &Record, column: ColumnRef) -> Header {
    Header::of_column(key_of(record, column), record.name(column))
}

fn is_entrant(record: &Record, gathered: &Gathered, column: ColumnRef, is_unfolded: bool) -> bool {
    let (table, header, is_each) = (&record.table, header_of(record, column), gathered.each.contains(&column));
    let is_side = is_unfolded && record.sides().is_some_and(|sides| columns(&sides.each).any(|side| side == column));
    let is_in_id = column.as_input().is_some_and(|own| table.shape.id.contains(&own));
    if header.is_person()
        || is_side
        || gathered.one_per.contains(&column)
        || (is_each && is_in_id && !header.is_group())
    {
        return true;
    }
    // Beside a column of runners, a team is what several of them belong to. But a formula may be made of that column.
    let beside = table.headings.iter().filter(|heading| heading.unfolded_from.is_empty() != is_unfolded);
    let has_people = beside.map(Header::of).any(Header::is_person);
    let is_made_of_them =
        || inputs_of(record, column).into_iter().any(|it| Header::of(&table.headings[it]).is_person());
    (is_each || header.is_name()) && (!has_people || is_made_of_them())
}

impl<'a> Subject<'a> {
    pub fn new(record: &'a Record, gathered: &'a Gathered<'a>, column: ColumnRef) -> Subject<'a> {
        let is_unfolded = column.as_input().is_some_and(|own| !record.table.headings[own].unfolded_from.is_empty());
        let is_entrant = is_entrant(record, gathered, column, is_unfolded);
        Subject { record, gathered, column, is_entrant, is_unfolded, is_key: false }
    }

    /// For each way in which it gathers rows, the other columns that must agree too. Under `each = ["class", "name"]`,
    /// pupils of two classes are two however they are spelt. A group is compared with all others.
    pub fn companions(&self) -> Vec<Vec<&'a Term>> {
        if !self.is_entrant {
            return vec![Vec::new()];
        }
        let sets = Vec::from_iter(self.gathered.sets.iter().filter(|set| set.contains(&self.column)));
        let holds = |set: &[ColumnRef], other: &[ColumnRef]| other.iter().all(|column| set.contains(column));
        let least = sets.iter().filter(|set| !sets.iter().any(|other| other.len() < set.len() && holds(set, other)));
        let others = |set: &[ColumnRef]| {
            let others = set.iter().filter(|column| **column != self.column);
            others.filter_map(|column| self.gathered.terms.get(column).copied()).collect()
        };
        least.filter(|set| !self.lists_each_once(set)).map(|set| others(set)).collect()
    }

    /// Whether these columns gather no more than the parts of one row, as they do a pupil's subjects. The table is then
    /// one list of entrants, who all meet. But a form may be sent twice, so this is never said of `one_per`.
    fn lists_each_once(&self, set: &[ColumnRef]) -> bool {
        let table = &self.record.table;
        let is_in_set = |column: &InputColumn| set.contains(&ColumnRef::Input(*column));
        if self.gathered.one_per.contains(&self.column) || self.is_unfolded {
            return false;
        } else if !table.shape.id.is_empty() && table.shape.id.iter().all(is_in_set) {
            return true;
        } else if table.shape.parts.is_none() {
            return false;
        }
        let all = table.row_count();
        let rows = BTreeSet::from_iter((0..all).take(SAMPLE).chain((0..all).step_by(all / SAMPLE + 1)));
        let mut rows = Vec::from_iter(rows.into_iter().map(Row::new).filter(|row| !table.is_added(*row)));
        rows.dedup_by_key(|row| table.origin(*row));
        let facets = Vec::from_iter(set.iter().map(|column| Facet::of(self.gathered, *column)));
        let mut seen = HashSet::new();
        rows.into_iter().filter_map(|row| together(&facets, self.record, row)).all(|entrant| seen.insert(entrant))
    }
}
