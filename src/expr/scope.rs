//! What the binder needs to be told about names.

use std::sync::Arc;

use super::ast::Mention;
use super::entry::Entry;
use super::frame::{Frame, Slot, Term};
use crate::ids::{ColumnRef, InputColumn, NewColumn};
use crate::message::Span;

/// A column as an expression sees it.
pub struct Operand {
    pub term: Term,
    pub traits: Traits,
}

/// What is known of a value besides its kind. A formula hands it on to those that use it.
#[derive(Clone, Default)]
pub struct Traits {
    /// The input column whose cells it is.
    pub input: Option<InputColumn>,
    /// Text in which every cell says yes or no.
    pub only_flags: bool,
    /// Whether it is measured from another row, as a gap to the leader is.
    pub is_gap: bool,
    /// The ranking whose ranks it is.
    pub ranking: Option<NewColumn>,
    /// Whether those who tie in that ranking have the mean of their places.
    pub has_mean_ranks: bool,
    /// Whether its cells are percentages.
    pub is_percent: bool,
    /// For an argument: the one column that it is made from.
    pub source: Option<ColumnRef>,
    /// For text that can only be one of some literals: those. They are read as whatever they stand beside.
    pub literals: Option<Vec<Literal>>,
}

/// Text between quotes in the rules.
#[derive(Clone)]
pub struct Literal {
    pub text: String,
    /// Its code among the frame's words.
    pub(super) code: i64,
    pub span: Span,
    /// The value of a setting whose text it is.
    pub(super) entry: Option<Arc<Entry>>,
}

pub trait Scope {
    fn frame(&mut self) -> &mut Frame;

    /// The column that a name means, or each column of a range. There is at least one.
    fn operands(&mut self, mention: Mention) -> Vec<Operand>;

    /// An input column as text, with no word taken for a blank.
    fn as_typed(&mut self, input: InputColumn) -> Slot;

    /// Where the first place of each row's tie in a ranking will be, and the size of that tie.
    fn ties(&mut self, ranking: NewColumn) -> [Slot; 2];

    /// Where the size of the field will be, for a quota.
    fn field(&mut self) -> Slot;

    /// Whether each row of the table has been unfolded into two.
    fn has_matches(&self) -> bool {
        false
    }

    /// Whether the rules say that this word means "no result".
    fn is_blank_word(&self, text: &str) -> bool;
}
