//! Hands the cells of some rows to their sinks.

use std::ops::Range;

use super::sink::Sink;
use super::steps::{Neighbours, Step};
use super::view::View;
use crate::engine::record::{ShownColumn, Values};
use crate::ids::{Id, Position, Row};
use crate::table::cells::decode;
use crate::table::{Splitter, Text};
use crate::value::{BLANK, Column, Kind, Style, Value};

pub struct Cells<'a> {
    view: View<'a>,
    steps: &'a [Step<'a>],
    pub splitter: Splitter<'a>,
    written: String,
}

impl<'a> Cells<'a> {
    pub fn new(view: View<'a>, steps: &'a [Step<'a>]) -> Cells<'a> {
        let table = &view.record.table;
        Cells { view, steps, splitter: Splitter::new(&table.text, table.fields()), written: String::new() }
    }

    /// Writes one column after another for the rows shown from `from` on. Input cells are those that were last split.
    #[inline(always)]
    pub fn write(&mut self, sinks: &mut [impl Sink], columns: Range<usize>, from: usize) {
        let (View { record, output }, steps, shown) = (self.view, self.steps, from..from + sinks.len());
        let positions = Position::new(shown.start)..Position::new(shown.end);
        for (column, step) in columns.clone().zip(&steps[columns]) {
            let text = &*record.table.text;
            let rows = || output.rows[shown.clone()].iter().copied();
            match step {
                Step::Cell(field) => {
                    for sink in &mut *sinks {
                        sink.raw(column, text, self.splitter.cell(*field))
                    }
                }
                Step::Value(field, values) => {
                    for (sink, row) in sinks.iter_mut().zip(rows()) {
                        with_value(sink, column, values.get(row), &decode(&text.content[self.splitter.cell(*field)]))
                    }
                }
                Step::Joined(text, cells, first) => write_joined(sinks, column, text, &cells[from - first..]),
                Step::Any(own) => {
                    sinks.iter_mut().zip(from..).for_each(|(sink, at)| self.write_any(sink, column, own, at))
                }
                Step::Ranks(ranking) => {
                    let (ranks, scale) = ranking.ranks(positions.clone());
                    // The usual scale has a loop of its own, in which it is a constant.
                    if scale == 0 {
                        write_ranks(sinks, column, ranks, 0)
                    } else {
                        write_ranks(sinks, column, ranks, scale)
                    }
                }
                Step::Tiers(award, names) => {
                    let mut from = 0;
                    for (count, value) in award.stretches(positions.clone()) {
                        Sink::same_tier(&mut sinks[from..from + count], column, value, names);
                        from += count;
                    }
                }
                Step::ByRow(values, style) => {
                    for (sink, row) in sinks.iter_mut().zip(rows()) {
                        self.write_value(sink, column, values, style, row);
                    }
                }
                Step::Across(values, style, cell_rows) => {
                    for (sink, cell_row) in sinks.iter_mut().zip(&cell_rows[shown.clone()]) {
                        match cell_row {
                            Some(cell_row) => self.write_value(sink, column, values, style, cell_row.row()),
                            None => sink.text(column, ""),
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn write_value(&mut self, sink: &mut impl Sink, column: usize, values: &Column, style: &Style, row: Row) {
        match (values.code(row), &style.kind) {
            (units, Kind::Number) if units != BLANK && style.places.is_none() => {
                sink.scaled(column, units, values.scale(row))
            }
            (code, Kind::List(list)) if code != BLANK => sink.tier(column, Some(code as usize), list.names()),
            _ => self.write_slowly(sink, column, values.get(row), style),
        }
    }

    /// Kept out of the loop over whole rows, which then has the registers to itself.
    #[inline(never)]
    pub fn write_apart(&mut self, sink: &mut impl Sink, columns: Range<usize>, at: usize) {
        self.write(std::slice::from_mut(sink), columns, at);
    }

    /// For a row whose cells the sink can copy.
    #[inline(never)]
    pub fn write_neighbours(&mut self, sink: &mut impl Sink, all: &[Neighbours], at: usize) {
        for (columns, fields) in all {
            match fields.as_ref().filter(|fields| fields.end <= self.splitter.count()) {
                Some(fields) => {
                    let bytes = self.splitter.cell(fields.start).start..self.splitter.cell(fields.end - 1).end;
                    sink.copy(&self.view.record.table.text, bytes);
                }
                None => self.write_apart(sink, columns.clone(), at),
            }
        }
    }

    #[inline(never)]
    fn write_any<S: Sink>(&mut self, sink: &mut S, column: usize, shown: &ShownColumn, at: usize) {
        let Some(row) = self.view.output.row_in(shown, at) else { return sink.text(column, "") };
        if shown.is_dropped(at) {
            sink.mark_dropped();
        }
        let table = &self.view.record.table;
        match &shown.values {
            Values::Cells(input, Some(values)) if S::WANTS_VALUES => {
                with_value(sink, column, values.get(row), &table.cell(row, *input))
            }
            Values::Cells(input, _) => sink.text(column, &table.cell(row, *input)),
            Values::ByRow(values, Style { kind: Kind::List(list), .. }) => {
                sink.tier(column, values.code(row).try_into().ok(), list.names())
            }
            Values::ByRow(values, style) => self.write_slowly(sink, column, values.get(row), style),
            Values::Ranks(_) | Values::Tiers(..) => {
                unreachable!("a column of `across` or with marks has its values in row order")
            }
        }
    }

    #[inline(never)]
    fn write_slowly(&mut self, sink: &mut impl Sink, column: usize, value: Option<Value>, style: &Style) {
        self.written.clear();
        value.inspect(|value| style.write(value, &self.view.record.frame.words, &mut self.written));
        if style.kind == Kind::Number && !self.written.is_empty() {
            sink.number(column, &self.written)
        } else {
            sink.text(column, &self.written)
        }
    }
}

#[inline(always)]
fn write_ranks(sinks: &mut [impl Sink], column: usize, ranks: impl Iterator<Item = i64>, scale: u32) {
    for (sink, units) in sinks.iter_mut().zip(ranks) {
        if units == BLANK { sink.text(column, "") } else { sink.scaled(column, units, scale) }
    }
}

/// An empty cell is written so, though it counts as its default.
#[inline(always)]
fn with_value(sink: &mut impl Sink, column: usize, value: Option<Value>, typed: &str) {
    sink.value(column, value.filter(|_| !typed.is_empty()), typed);
}

#[inline(never)]
fn write_joined(sinks: &mut [impl Sink], column: usize, text: &Text, cells: &[Range<usize>]) {
    sinks.iter_mut().zip(cells).for_each(|(sink, cell)| sink.raw(column, text, cell.clone()));
}
