//! The results as a grid: gathers each row's cells from the input and from the new columns. This is the one walk
//! over the results; every format, and `Results::rows`, is a sink at its end.
//!
//! Rank order scatters the rows over hundreds of megabytes, so a plain loop would wait for memory once a row. Here the
//! rows go in batches: while one batch is written, the bytes of the next two are already on their way.

use std::ops::Range;

use super::cells::Cells;
use super::sink::{EachCell, Grid, GridColumn, RawRows, Sink};
use super::steps::{Step, neighbours, steps};
use super::typed::{self, TypedColumn};
use super::view::View;
use crate::engine::record::{ShownColumn, Values};
use crate::ids::{ColumnRef, Id, Row};
use crate::machine::{self, Finder, Kernel, prefetch};
use crate::parallel::ranges;
use crate::rules::spec::Rule;
use crate::table::scan::window;
use crate::value::notation::kind_of;
use crate::value::quantity;
use crate::value::text::is_no_result;

/// Rows in rank order are scattered in memory, which serves them far sooner when asked for several together. A processor
/// drops hints when many more come at once.
pub const BATCH: usize = 16;
/// How many rows before its turn a row is asked for.
const AHEAD: usize = 2 * BATCH;

impl Grid for View<'_> {
    fn headings(&self) -> Vec<GridColumn<'_>> {
        let tiers = |column: ColumnRef| match &self.record.spec().columns[column.as_new()?].rule {
            Rule::Award(rule) => Some((rule.values.names(), rule.tier_values())),
            Rule::Formula(_) | Rule::Ranking(_) | Rule::Join(_) => None,
        };
        self.output
            .columns
            .iter()
            .map(|shown| GridColumn { name: &shown.heading, tiers: tiers(shown.column) })
            .collect()
    }

    fn sections(&self) -> Vec<(String, Range<usize>)> {
        let language = self.record.spec().language;
        self.output.sections.iter().map(|section| (language.word(&section.title()), section.rows.clone())).collect()
    }

    fn typed(&self, wanted: &[bool]) -> Vec<Option<TypedColumn>> {
        typed::columns(self.record, self.output, wanted)
    }

    /// An input column goes by most of its first cells that are shown.
    fn on_the_right(&self) -> Vec<bool> {
        let mut amounts_ahead = vec![0; self.output.columns.len()];
        let sample = self.len().min((20_000 / amounts_ahead.len().max(1)).clamp(1, 50));
        let count = |column: usize, text: &str, _| {
            if !text.is_empty() && !is_no_result(text) {
                let is_amount =
                    quantity::read(text, Default::default()).is_ok_and(|(_, features)| kind_of(features).is_amount());
                amounts_ahead[column] += if is_amount { 1 } else { -1 };
            }
        };
        self.visit(0..sample, &mut EachCell(count));
        let holds_amounts = |(shown, ahead): (&ShownColumn, i32)| match &shown.values {
            Values::Cells(..) => ahead > 0,
            Values::ByRow(_, style) => style.kind.is_amount(),
            Values::Ranks(_) => true,
            Values::Tiers(..) => false,
        };
        self.output.columns.iter().zip(amounts_ahead).map(holds_amounts).collect()
    }

    fn len(&self) -> usize {
        self.output.rows.len()
    }

    fn visit_by_turns<S: Sink, const N: usize>(
        &self,
        rows: Range<usize>,
        sinks: &mut [S; N],
        filled: impl FnMut(&mut [S]),
    ) {
        machine::dispatch(Visit { view: *self, shown: rows, sinks, filled });
    }
}

struct Visit<'a, S, const N: usize, F> {
    view: View<'a>,
    shown: Range<usize>,
    sinks: &'a mut [S; N],
    filled: F,
}

impl<S: Sink, const N: usize, F: FnMut(&mut [S])> Kernel for Visit<'_, S, N, F> {
    type Output = ();

    #[inline(always)]
    fn run(self, finder: impl Finder) {
        let Visit { view, shown, sinks, mut filled } = self;
        let steps = steps::<S>(view, &shown);
        let (table, rows) = (&view.record.table, &view.output.rows[shown.clone()]);
        let text = &*table.text;

        // The input's columns lie in the middle, and where they are all there and in order they can go as one.
        let is_input = |step: &Step| matches!(step, Step::Cell(_) | Step::Value(..));
        let first = steps.iter().position(is_input).unwrap_or(steps.len());
        let last = steps.iter().rposition(is_input).map_or(first, |last| last + 1);
        let written = table.headings.iter().filter(|heading| !heading.is_joined() && !heading.is_missing);
        let is_whole_row = written.map(|heading| heading.field).max().is_some_and(|field| field < last - first)
            && steps[first..last]
                .iter()
                .enumerate()
                .all(|(at, step)| matches!(step, Step::Cell(field) if *field == at));
        // Where they are not, neighbours still can.
        let neighbours = neighbours(&steps, first..last).filter(|_| !is_whole_row);

        let whole_rows = RawRows { content: &text.content, delimiter: text.delimiter, fields: last - first };
        let has_long_rows = text.end() > 56 * table.row_count();
        let starts = starts_of(rows, &table.starts.raw);
        let mut cells = Cells::new(view, &steps);
        for batch in ranges(rows.len(), BATCH) {
            fetch(text.content.as_bytes(), &starts[batch.start..], 0);
            if has_long_rows {
                fetch(text.content.as_bytes(), &starts[batch.start..], 64);
            }
            for step in &steps {
                if let Step::ByRow(values, _) | Step::Value(_, values) = step {
                    rows.iter().skip(batch.start + AHEAD).take(BATCH).for_each(|row| values.prefetch(*row));
                } else if let Step::Across(values, _, cell_rows) = step {
                    let ahead = cell_rows.iter().skip(shown.start + batch.start + AHEAD).take(BATCH);
                    ahead.flatten().for_each(|cell_row| values.prefetch(cell_row.row()));
                }
            }
            for (from, starts) in (shown.start + batch.start..).step_by(N).zip(starts[batch].chunks(N)) {
                let sinks = &mut sinks[..starts.len()];
                cells.write(sinks, 0..first, from);
                let taken = if is_whole_row { S::whole_rows(sinks, whole_rows, starts) } else { 0 };
                let mut left = !taken & (u64::MAX >> (64 - starts.len()));
                while left != 0 {
                    let at = left.trailing_zeros() as usize;
                    cells.splitter.split(finder, starts[at]);
                    let row = RawRows { fields: cells.splitter.count(), ..whole_rows };
                    match neighbours.as_ref().filter(|_| sinks[at].can_copy(finder, row, starts[at] as usize)) {
                        Some(neighbours) => cells.write_neighbours(&mut sinks[at], neighbours, from + at),
                        None => cells.write_apart(&mut sinks[at], first..last, from + at),
                    }
                    left &= left - 1;
                }
                cells.write(sinks, last..steps.len(), from);
                sinks.iter_mut().for_each(Sink::end_row);
                filled(sinks);
            }
        }
    }
}

fn starts_of(rows: &[Row], starts: &[u32]) -> Vec<u32> {
    let start = |(at, row): (usize, &Row)| {
        rows.get(at + 2 * AHEAD).inspect(|later| prefetch(starts, later.index()));
        starts[row.index()]
    };
    rows.iter().enumerate().map(start).collect()
}

/// Asks for 64 bytes of each row of a later batch, from `offset` on.
/// A processor may drop such hints, so those of this one are also read.
#[inline(always)]
fn fetch(bytes: &[u8], starts: &[u32], offset: usize) {
    let read = |start: &u32| window(bytes, *start as usize + offset).map_or(0, |row| row[0] | row[63]);
    std::hint::black_box(starts.iter().take(BATCH).fold(0, |any, start| any | read(start)));
    for start in starts.iter().skip(AHEAD).take(BATCH) {
        prefetch(bytes, *start as usize + offset);
        prefetch(bytes, *start as usize + offset + 63);
    }
}
