//! What a writer sees: headings, and the cells of any range of rows.

use super::typed::TypedColumn;
use crate::machine::Finder;
use crate::table::Text;
use crate::table::cells::decode;
use crate::value::Value;
use std::ops::Range;

pub struct GridColumn<'a> {
    pub name: &'a str,

    /// For an award: its values, and how many of them are tiers and so have a colour.
    pub tiers: Option<(&'a [String], usize)>,
}

impl GridColumn<'_> {
    /// The position of an award's value among the coloured ones.
    pub fn colour(&self, value: Option<usize>) -> Option<usize> {
        value.filter(|value| self.tiers.is_some_and(|(_, coloured)| *value < coloured))
    }
}

pub trait Grid: Sync {
    fn headings(&self) -> Vec<GridColumn<'_>>;
    /// Which columns hold numbers or times, which line up on the right.
    fn on_the_right(&self) -> Vec<bool>;
    fn len(&self) -> usize;

    /// The title and the rows of each part that has a heading or a sheet of its own; none if it is not split.
    fn sections(&self) -> Vec<(String, Range<usize>)> {
        Vec::new()
    }

    /// For each column that is `wanted`, where the grid knows them: the values that its cells stand for.
    fn typed(&self, wanted: &[bool]) -> Vec<Option<TypedColumn>> {
        wanted.iter().map(|_| None).collect()
    }

    /// Gives each of `sinks` a row, hands those that got one to `filled`, and goes on so to the last of `rows`.
    /// Several sinks take turns at a column, which spares choosing what to do cell by cell.
    fn visit_by_turns<S: Sink, const N: usize>(
        &self,
        rows: Range<usize>,
        sinks: &mut [S; N],
        filled: impl FnMut(&mut [S]),
    );

    fn visit(&self, rows: Range<usize>, sink: &mut impl Sink) {
        self.visit_by_turns(rows, std::array::from_mut(sink), |_| {});
    }
}

/// Takes cells in reading order. A blank is the empty text. A format overrides what it treats specially.
pub trait Sink: Sized {
    /// Whether to be told the values of input columns that the rules use as numbers.
    const WANTS_VALUES: bool = false;

    fn text(&mut self, column: usize, text: &str);

    fn end_row(&mut self) {}

    /// Comes before a cell whose result did not count.
    fn mark_dropped(&mut self) {}

    /// A computed number, as it is written.
    #[inline(always)]
    fn number(&mut self, column: usize, digits: &str) {
        self.text(column, digits);
    }

    #[inline(always)]
    fn value(&mut self, column: usize, _value: Option<Value>, typed: &str) {
        self.text(column, typed);
    }

    #[inline(always)]
    fn tier(&mut self, column: usize, value: Option<usize>, names: &[String]) {
        self.text(column, name_of(value, names));
    }

    /// Each of at most 64 sinks may take at once, as its next cells, the input's row at its start. Gives a bit for each that did.
    #[inline(always)]
    fn whole_rows(_sinks: &mut [Self], _rows: RawRows, _starts: &[u32]) -> u64 {
        0
    }

    /// Gives all of `sinks` one value of an award, as neighbours in rank order mostly have.
    #[inline(always)]
    fn same_tier(sinks: &mut [Self], column: usize, value: Option<usize>, names: &[String]) {
        sinks.iter_mut().for_each(|sink| sink.tier(column, value, names));
    }

    /// Whether it can take any of the cells of the input's row at `start` just as they lie.
    #[inline(always)]
    fn can_copy(&self, _finder: impl Finder, _rows: RawRows, _start: usize) -> bool {
        false
    }

    /// Neighbouring cells of such a row. The grid has more than one column.
    fn copy(&mut self, _text: &Text, _bytes: Range<usize>) {}

    /// An input cell that is still in the table's text.
    #[inline(always)]
    fn raw(&mut self, column: usize, text: &Text, bytes: Range<usize>) {
        self.text(column, &decode(&text.content[bytes]));
    }

    /// A computed number of `units / 10^scale` with no set number of places.
    #[inline(always)]
    fn scaled(&mut self, column: usize, units: i64, scale: u32) {
        self.number(column, &Value::Scaled(units, scale).to_string());
    }
}

/// An award's value as it is written.
pub fn name_of(value: Option<usize>, names: &[String]) -> &str {
    value.map_or("", |value| &names[value])
}

/// A sink for formats that need only each cell's text and, for an award, its value.
pub struct EachCell<F>(pub F);

impl<F: FnMut(usize, &str, Option<usize>)> Sink for EachCell<F> {
    fn text(&mut self, column: usize, text: &str) {
        self.0(column, text, None);
    }

    fn tier(&mut self, column: usize, value: Option<usize>, names: &[String]) {
        self.0(column, name_of(value, names), value);
    }
}

/// The same for formats that also show whether a result was dropped.
pub struct EachMarkedCell<F> {
    visit: F,
    is_dropped: bool,
}

impl<F: FnMut(usize, &str, Option<usize>, bool)> EachMarkedCell<F> {
    pub fn new(visit: F) -> EachMarkedCell<F> {
        EachMarkedCell { visit, is_dropped: false }
    }
}

impl<F: FnMut(usize, &str, Option<usize>, bool)> Sink for EachMarkedCell<F> {
    fn text(&mut self, column: usize, text: &str) {
        (self.visit)(column, text, None, std::mem::take(&mut self.is_dropped));
    }

    fn tier(&mut self, column: usize, value: Option<usize>, names: &[String]) {
        (self.visit)(column, name_of(value, names), value, std::mem::take(&mut self.is_dropped));
    }

    fn mark_dropped(&mut self) {
        self.is_dropped = true;
    }
}

/// As [`EachCell`], with each dropped result in brackets.
pub fn with_brackets(mut visit: impl FnMut(usize, &str, Option<usize>)) -> impl Sink {
    EachMarkedCell::new(move |column, text: &str, value, is_dropped| {
        if is_dropped && !text.is_empty() {
            visit(column, &format!("({text})"), value)
        } else {
            visit(column, text, value)
        }
    })
}

/// The text of a table whose rows have `fields` cells. Held by value, it stays in registers from row to row.
#[derive(Clone, Copy)]
pub struct RawRows<'a> {
    pub content: &'a str,
    pub delimiter: u8,
    pub fields: usize,
}
