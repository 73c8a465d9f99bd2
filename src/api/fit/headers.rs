//! Weighs how well the roles of some rules take up a table's columns. The points mean nothing but in comparison.

use std::collections::HashSet;

use typed_index_collections::TiVec;

use crate::entrant::guess;
use crate::entrant::guess_header::Header;
use crate::ids::InputColumn;
use crate::read::roles::{Filled, FilledBy};
use crate::rules::spec::{Expected, Spec};
use crate::table::{Purpose, Table};
use crate::value::Kind;

/// For each column that is used: by its header, by a pattern, or only because it holds numbers.
const BY_HEADER: i32 = 10;
const BY_PATTERN: i32 = 8;
const BY_NUMBERS: i32 = 6;
/// The same where other rules know its header, as they do `Gold`; and where it holds times, which are seldom marks.
const KNOWN_TO_OTHERS: i32 = 2;
const TIMES_AS_NUMBERS: i32 = -6;
/// Shared among all the presets that know a header. `Joker` says more than `Name` does.
const RARE_HEADER: i32 = 12;
/// Once for a role whose own word is its header; and for one whose headers number that word, as `Round 2` does `rounds`.
const OWN_WORD: i32 = 4;
const OWN_SERIES: i32 = 24;
/// For each column of marks that no role takes.
const UNUSED: i32 = -3;

/// What is known of a table's columns before any one preset is weighed.
pub struct Columns<'a> {
    table: &'a Table,
    kinds: TiVec<InputColumn, Kind>,
    marks: Vec<InputColumn>,
    /// How many of the presets have a role for just that column.
    known_to: TiVec<InputColumn, i32>,
    /// Those of a name that is in several.
    name_parts: Vec<InputColumn>,
}

impl<'a> Columns<'a> {
    /// `presets` each have the way in which the table fills their roles.
    pub fn new<'p>(table: &'a Table, presets: impl Iterator<Item = (&'p Spec, &'p [Filled])>) -> Columns<'a> {
        let kinds: TiVec<InputColumn, Kind> = table.guess_values().into_iter().map(|loaded| loaded.kind).collect();
        let all = Vec::from_iter(table.headings.keys());
        let purposes = all.iter().copied().zip(table.purposes(&all, &Default::default()));
        let marks = purposes.filter(|(column, purpose)| *purpose == Purpose::Results && kinds[*column] == Kind::Number);
        let marks = marks.map(|(column, _)| column).collect();
        let mut known_to = TiVec::from(vec![0; all.len()]);
        for (role, filled) in presets.flat_map(|(spec, filled)| spec.expects.iter().zip(filled)) {
            filled.columns.iter().filter(|_| !role.is_many).for_each(|column| known_to[*column] += 1);
        }
        let name_parts = guess::of_headings(&table.headings.raw).map(|name| name.columns).filter(|all| all.len() > 1);
        Columns { table, kinds, marks, known_to, name_parts: name_parts.unwrap_or_default() }
    }

    pub fn points(&self, spec: &Spec, filled: &[Filled]) -> i32 {
        let (mut points, mut used) = (0, HashSet::new());
        for (role, filled) in spec.expects.iter().zip(filled) {
            // Rules that only call entrants by their name use its parts as they are, and fill no role with them.
            let is_name = role.is_optional && Header::of_column(&role.name.key, &role.name.text) == Header::Name;
            let columns = if is_name && filled.columns.is_empty() { &self.name_parts } else { &filled.columns };
            let fresh = columns.iter().filter(|column| used.insert(**column));
            points += fresh.map(|column| self.points_for(role, filled, *column)).sum::<i32>();
            points += self.points_for_own_word(role, filled);
        }
        points + self.marks.iter().filter(|column| !used.contains(column)).map(|_| UNUSED).sum::<i32>()
    }

    fn points_for(&self, role: &Expected, filled: &Filled, column: InputColumn) -> i32 {
        let (key, known_to) = (&self.table.headings[column].key, self.known_to[column]);
        match (role.is_many, filled.by) {
            (false, Some(FilledBy::Wildcard)) => BY_PATTERN + RARE_HEADER / known_to.max(1),
            (false, _) => BY_HEADER + RARE_HEADER / known_to.max(1),
            (true, Some(FilledBy::Wildcard | FilledBy::OwnName)) => BY_PATTERN,
            (true, Some(FilledBy::Header)) if stem(key) != key => BY_PATTERN,
            // A range takes whatever follows its first header, so that says no more than numbers do.
            (true, Some(FilledBy::Header)) if filled.columns.len() == 1 => BY_NUMBERS,
            _ if self.kinds[column] == Kind::Time => TIMES_AS_NUMBERS,
            _ if known_to > 0 => KNOWN_TO_OTHERS,
            _ => BY_NUMBERS,
        }
    }

    fn points_for_own_word(&self, role: &Expected, filled: &Filled) -> i32 {
        let is_own = |column: &&InputColumn| {
            let stem = stem(&self.table.headings[**column].key);
            stem == role.name.key || Some(stem) == role.name.key.strip_suffix('s')
        };
        match filled.columns.iter().filter(is_own).count() {
            0 => 0,
            1 => OWN_WORD,
            _ => OWN_SERIES,
        }
    }
}

/// A header's key without the number at its end.
fn stem(key: &str) -> &str {
    key.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_')
}
