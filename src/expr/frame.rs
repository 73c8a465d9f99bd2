//! The values of a run: every column that was read or worked out, each in its slot.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::countback::Series;
use super::fold::Skips;
use super::known_sets::KnownSets;
use crate::ids::{ColumnRef, Id, InputColumn, Row};
use crate::order::{Direction, Key};
use crate::value::text::BlankWords;
use crate::value::{BLANK, Column, Kind, Sets, Style, Value, Words};

/// A column's place in the [`Frame`]. Slots are handed out when expressions are bound, and filled as they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(usize);

/// A value that has a name: a column, a call of a group function, or a whole expression.
#[derive(Clone)]
pub struct Term {
    pub label: String,
    pub slot: Slot,
    pub style: Style,
    /// The column that it is, if it is one.
    pub column: Option<ColumnRef>,
}

#[derive(Default)]
pub struct Frame {
    pub rows: usize,
    pub words: Words,
    slots: Vec<Option<Arc<Column>>>,
    /// What lies behind each countback's standings.
    pub(super) series: HashMap<Slot, Series>,
    pub(super) skips: Vec<Skips>,
    pub(super) known_sets: KnownSets,
    /// For reading text as a cell would be read. `None` where the decimal mark is in doubt.
    pub decimal_comma: Option<bool>,
    pub blank_words: BlankWords,
    pub opponents: Opponents,
    /// The first of the rows that `complete` added, which come last; and the columns that it names.
    pub added: Option<(Row, Vec<InputColumn>)>,
    /// By the slot of a group function's result. Only reasons need them.
    pub(super) gathered: Mutex<HashMap<Slot, Arc<Gathered>>>,
}

/// The rows in which a group function found a value.
pub struct Gathered {
    /// For each group: its rows, and how many at their start were dropped.
    pub(super) groups: Vec<(Vec<Row>, usize)>,
    pub(super) sets: Arc<Sets>,
}

impl Gathered {
    /// In a row's group: those that were dropped, and those that count.
    pub fn beside(&self, row: Row) -> (&[Row], &[Row]) {
        let (rows, dropped) = &self.groups[self.sets.of(row)];
        rows.split_at(*dropped)
    }
}

/// The other side of each row's match.
#[derive(Default)]
pub struct Opponents {
    /// Past the last row where there is none. Empty unless the rules use them.
    pub rows: Vec<u32>,
    /// In a published record it is only some row of the other side.
    pub is_exact: bool,
}

impl Opponents {
    pub fn of(&self, row: Row) -> Option<Row> {
        self.rows.get(row.index()).map(|other| *other as usize).filter(|other| *other < self.rows.len()).map(Row::new)
    }
}

impl Frame {
    pub fn new(rows: usize) -> Frame {
        Frame { rows, ..Frame::default() }
    }

    /// An empty frame in which the expressions that were bound to this one can run.
    pub fn alike(&self, rows: usize) -> Frame {
        let skips = self.skips.iter().map(|skips| Skips::new(skips.span)).collect();
        Frame { rows, words: self.words.clone(), slots: vec![None; self.slots.len()], skips, ..Frame::default() }
    }

    pub fn reserve(&mut self) -> Slot {
        self.slots.push(None);
        Slot(self.slots.len() - 1)
    }

    pub fn fill(&mut self, slot: Slot, column: Arc<Column>) {
        self.slots[slot.0] = Some(column);
    }

    pub fn forget_groups(&mut self) {
        self.known_sets.forget_unused();
    }

    pub fn column(&self, slot: Slot) -> &Arc<Column> {
        self.slots[slot.0].as_ref().expect("the plan fills each column before any that uses it")
    }

    pub fn is_added(&self, row: Row) -> bool {
        self.added.as_ref().is_some_and(|(first, _)| *first <= row)
    }

    pub fn is_filled(&self, slot: Slot) -> bool {
        self.slots[slot.0].is_some()
    }

    pub fn series(&self, term: &Term) -> Option<&Series> {
        self.series.get(&term.slot)
    }

    pub fn skips(&self) -> &[Skips] {
        &self.skips
    }

    pub fn value(&self, term: &Term, row: Row) -> Option<Value> {
        self.column(term.slot).get(row)
    }

    pub fn is_true(&self, term: &Term, row: Row) -> bool {
        self.column(term.slot).is_true(row)
    }

    /// Whether two rows are equal in a term, as a key or a group takes it.
    pub fn same(&self, term: &Term, a: Row, b: Row) -> bool {
        let column = self.column(term.slot);
        match (&term.style.kind, column.code(a), column.code(b)) {
            (_, code, other) if code == other && code != BLANK && column.scale(a) == column.scale(b) => true,
            _ if self.series(term).is_some() => column.get(a) == column.get(b),
            (Kind::Text, a, b) if a != BLANK && b != BLANK => self.words.class(a) == self.words.class(b),
            (Kind::Flag, a, b) => (a > 0) == (b > 0),
            _ => match (column.get(a), column.get(b)) {
                (Some(a), Some(b)) => a.compare(&b).is_eq(),
                (a, b) => a == b,
            },
        }
    }

    /// The sets of rows that are equal in some terms.
    pub fn sets<'a>(&self, terms: impl IntoIterator<Item = &'a Term>) -> Arc<Sets> {
        let columns = terms.into_iter().map(|term| (self.column(term.slot).clone(), &term.style.kind));
        self.known_sets.get(columns.collect(), self.rows, &self.words)
    }

    /// A key that brings the rows that are equal in a term together.
    pub fn matching(&self, term: &Term) -> Key {
        Key::matching(self.column(term.slot), &term.style.kind, &self.words)
    }

    pub fn ordered(&self, term: &Term, direction: Direction) -> Key {
        Key::ordered(self.column(term.slot), &term.style.kind, direction, &self.words)
    }
}
