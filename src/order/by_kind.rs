//! Makes the key of a column of any kind.

use super::key::{Direction, Key};
use super::ordinals;
use crate::value::{Column, Kind, Words};
use std::sync::Arc;

impl Key {
    /// Sorts by value; text in dictionary order.
    pub fn ordered(column: &Arc<Column>, kind: &Kind, direction: Direction, words: &Words) -> Key {
        match kind {
            Kind::Text => Key::codes(column.changed(|codes| ordinals::of_text(codes, words)), direction),
            _ => Key::numbers(column, direction),
        }
    }

    /// Brings equal values together in no particular order, which spares collating text.
    pub fn matching(column: &Arc<Column>, kind: &Kind, words: &Words) -> Key {
        match kind {
            Kind::Text if words.has_variants() => {
                let classes = column.changed(|codes| ordinals::recode(codes, |code| words.class(code)));
                Key::codes(classes, Direction::Ascending)
            }
            _ => Key::numbers(column, Direction::Ascending),
        }
    }

    pub fn numbers(column: &Arc<Column>, direction: Direction) -> Key {
        Key::scaled(column, direction).unwrap_or_else(|| Key::codes(column.changed(ordinals::of_numbers), direction))
    }
}
