//! The results as a grid: gathers each row's cells from the input and from the new columns.

use super::grid::{Grid, Heading, Sink};
use crate::engine::output::{OutputColumn, Values};
use crate::engine::{Made, Results};
use crate::expr::Source;
use crate::machine::{self, Finder, Kernel, prefetch};
use crate::table::scan::Splitter;
use crate::table::{Table, cells::decode};
use crate::value::{BLANK, Column, Kind, Style, Value};
use std::ops::Range;

/// How many rows to ask memory for at once. Asked one by one, the processor looks up their pages in turn;
/// asked for many more than this, it drops requests.
const BATCH: usize = 8;

impl Grid for Results {
    fn headings(&self) -> Vec<Heading<'_>> {
        let heading = |column: &OutputColumn| {
            let made = if let Source::New(at) = column.source { self.run.made[at].as_ref() } else { None };
            let tiers = match made {
                Some(Made::Award(award)) => {
                    let rule = &award.plan.rule;
                    Some((
                        rule.values.names(),
                        rule.tiers.iter().filter_map(|tier| tier.value).max().map_or(0, |last| last + 1),
                    ))
                }
                _ => None,
            };
            let right = match column.source {
                Source::New(_) => made.is_some_and(|made| made.style().kind.is_amount()),
                Source::Input(column) => self.run.table.looks_like_amounts(column),
            };
            Heading { name: self.run.name(column.source), right, tiers }
        };
        self.output.columns.iter().map(heading).collect()
    }

    fn len(&self) -> usize {
        self.output.rows.len()
    }

    fn visit(&self, rows: Range<usize>, sink: &mut impl Sink) {
        machine::dispatch(Visit { results: self, shown: rows, sink });
    }
}

struct Visit<'a, S> {
    results: &'a Results,
    shown: Range<usize>,
    sink: &'a mut S,
}

/// Where the cells of one column come from.
enum Step<'a> {
    Cell(usize),
    Value(usize, &'a Column),
    /// Plain numbers for the rows in hand, or blanks, and their scale.
    Numbers(Vec<i64>, u32),
    Tiers(Vec<Option<usize>>, &'a [String]),
    ByRow(&'a Column, &'a Style),
}

impl<'a, S: Sink> Visit<'a, S> {
    fn steps(&self) -> Vec<Step<'a>> {
        let (table, shown) = (&self.results.run.table, || self.shown.clone());
        let step = |column: &'a OutputColumn| match &column.values {
            Values::Cells(input, Some(values)) if S::WANTS_VALUES => Step::Value(table.headings[*input].field, values),
            Values::Cells(input, _) => Step::Cell(table.headings[*input].field),
            Values::ByRow(values, style) => Step::ByRow(values, style),
            Values::Ranks(ranking) => {
                let (units, scale) = ranking.ranks(shown());
                Step::Numbers(units, scale)
            }
            Values::Tiers(award) => Step::Tiers(award.values(shown()), award.plan.rule.values.names()),
        };
        self.results.output.columns.iter().map(step).collect()
    }
}

impl<S: Sink> Kernel for Visit<'_, S> {
    type Output = ();

    #[inline(always)]
    fn run(self, finder: impl Finder) {
        let (steps, Visit { results, shown, sink }) = (self.steps(), self);
        let (table, rows) = (&results.run.table, &results.output.rows[shown]);
        let (text, starts, fields) = (&*table.text, &table.starts[..], table.fields());
        let by_row = steps.iter().filter_map(|step| {
            if let Step::ByRow(values, _) | Step::Value(_, values) = step { Some(*values) } else { None }
        });
        let by_row: Vec<&Column> = by_row.collect();

        // The input's columns lie in the middle, and where they are all there and in order they can go as one.
        let is_input = |step: &Step| matches!(step, Step::Cell(_) | Step::Value(..));
        let first = steps.iter().position(is_input).unwrap_or(steps.len());
        let last = steps.iter().rposition(is_input).map_or(first, |last| last + 1);
        let (before, middle, after) = (&steps[..first], &steps[first..last], &steps[last..]);
        let is_whole_row = middle.len() == fields
            && middle.iter().enumerate().all(|(at, step)| matches!(step, Step::Cell(field) if *field == at));

        let mut cells = Cells { results, splitter: Splitter::new(text, fields), written: String::new() };
        for (at, row) in rows.iter().map(|row| *row as usize).enumerate() {
            if at % (BATCH / 2) == 0 {
                fetch_ahead(table, &by_row, &rows[at..], at % BATCH == 0);
            }
            cells.write(sink, before, 0, at, row);
            if !(is_whole_row && sink.whole_row(finder, text, starts[row] as usize, fields)) {
                cells.splitter.split(finder, starts[row]);
                cells.write_apart(sink, middle, first, at, row);
            }
            cells.write(sink, after, last, at, row);
            sink.end_row();
        }
    }
}

struct Cells<'a> {
    results: &'a Results,
    splitter: Splitter<'a>,
    written: String,
}

impl Cells<'_> {
    /// Writes the columns from `first` on for `row`, which is the `at`-th in hand.
    #[inline(always)]
    fn write(&mut self, sink: &mut impl Sink, steps: &[Step], first: usize, at: usize, row: usize) {
        for (offset, step) in steps.iter().enumerate() {
            let (column, text) = (first + offset, || &*self.results.run.table.text);
            match step {
                Step::Cell(field) => sink.raw(column, text(), self.splitter.cell(*field)),
                Step::Value(field, values) => {
                    sink.value(column, values.get(row), &decode(&text().content[self.splitter.cell(*field)]))
                }
                Step::Numbers(units, _) if units[at] == BLANK => sink.text(column, ""),
                Step::Numbers(units, scale) => sink.scaled(column, units[at], *scale),
                Step::Tiers(values, names) => sink.tier(column, values[at], names),
                Step::ByRow(values, style) => match (values.code(row), &style.kind) {
                    (units, Kind::Number) if units != BLANK && style.places.is_none() => {
                        sink.scaled(column, units, values.scale(row))
                    }
                    (code, Kind::List(list)) if code != BLANK => sink.tier(column, Some(code as usize), list.names()),
                    _ => self.write_slowly(sink, column, values.get(row), style),
                },
            }
        }
    }

    /// Kept out of the loop over whole rows, which then has the registers to itself.
    #[inline(never)]
    fn write_apart(&mut self, sink: &mut impl Sink, steps: &[Step], first: usize, at: usize, row: usize) {
        self.write(sink, steps, first, at, row);
    }

    #[inline(never)]
    fn write_slowly(&mut self, sink: &mut impl Sink, column: usize, value: Option<Value>, style: &Style) {
        self.written.clear();
        value.inspect(|value| style.write(value, &self.results.run.frame.words, &mut self.written));
        if style.kind == Kind::Number && !self.written.is_empty() {
            sink.number(column, &self.written)
        } else {
            sink.text(column, &self.written)
        }
    }
}

/// Rows are scattered in memory, so they are asked for ahead. The bytes of the next batch take turns with the
/// starts and values of the one after it.
#[inline(always)]
fn fetch_ahead(table: &Table, by_row: &[&Column], rows: &[u32], bytes_turn: bool) {
    let (bytes, starts) = (table.text.content.as_bytes(), &table.starts[..]);
    let Some([_, next, later]) = rows.as_chunks::<BATCH>().0.first_chunk() else { return };
    if bytes_turn {
        for start in next.map(|row| starts[row as usize] as usize) {
            prefetch(bytes, start);
            prefetch(bytes, start + 63);
        }
    } else {
        later.iter().for_each(|row| prefetch(starts, *row as usize));
        by_row.iter().for_each(|values| later.iter().for_each(|row| values.prefetch(*row as usize)));
    }
}
