//! The results as a grid: gathers each row's cells from the input and from the new columns.

use super::grid::{Grid, Heading, Sink};
use super::verbatim::Rows;
use crate::engine::award::Award;
use crate::engine::output::{OutputColumn, Values};
use crate::engine::ranking::Ranking;
use crate::engine::{Made, Results};
use crate::expr::Source;
use crate::machine::{
    Finder, Kernel, prefetch, {self},
};
use crate::parallel::ranges;
use crate::table::Splitter;
use crate::table::cells::decode;
use crate::table::scan::window;
use crate::value::{BLANK, Column, Kind, Style, Value};
use std::ops::Range;

/// Rows in rank order are scattered in memory, which serves them far sooner when asked for many together.
const BATCH: usize = 64;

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
            Heading { name: self.run.name(column.source), tiers }
        };
        self.output.columns.iter().map(heading).collect()
    }

    fn on_the_right(&self) -> Vec<bool> {
        let holds_amounts = |column: &OutputColumn| match column.source {
            Source::New(at) => self.run.made[at].as_ref().is_some_and(|made| made.style().kind.is_amount()),
            Source::Input(column) => self.run.table.looks_like_amounts(column),
        };
        self.output.columns.iter().map(holds_amounts).collect()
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
        machine::dispatch(Visit { results: self, shown: rows, sinks, filled });
    }
}

struct Visit<'a, S, const N: usize, F> {
    results: &'a Results,
    shown: Range<usize>,
    sinks: &'a mut [S; N],
    filled: F,
}

/// Where the cells of one column come from.
enum Step<'a> {
    Cell(usize),
    Value(usize, &'a Column),
    Ranks(&'a Ranking),
    Tiers(&'a Award),
    ByRow(&'a Column, &'a Style),
}

impl<'a, S: Sink, const N: usize, F> Visit<'a, S, N, F> {
    fn steps(&self) -> Vec<Step<'a>> {
        let table = &self.results.run.table;
        let step = |column: &'a OutputColumn| match &column.values {
            Values::Cells(input, Some(values)) if S::WANTS_VALUES => Step::Value(table.headings[*input].field, values),
            Values::Cells(input, _) => Step::Cell(table.headings[*input].field),
            Values::ByRow(values, style) => Step::ByRow(values, style),
            Values::Ranks(ranking) => Step::Ranks(ranking),
            Values::Tiers(award) => Step::Tiers(award),
        };
        self.results.output.columns.iter().map(step).collect()
    }
}

impl<S: Sink, const N: usize, F: FnMut(&mut [S])> Kernel for Visit<'_, S, N, F> {
    type Output = ();

    #[inline(always)]
    fn run(self, finder: impl Finder) {
        let (steps, Visit { results, shown, sinks, mut filled }) = (self.steps(), self);
        let (table, rows) = (&results.run.table, &results.output.rows[shown.clone()]);
        let (text, fields) = (&*table.text, table.fields());

        // The input's columns lie in the middle, and where they are all there and in order they can go as one.
        let is_input = |step: &Step| matches!(step, Step::Cell(_) | Step::Value(..));
        let first = steps.iter().position(is_input).unwrap_or(steps.len());
        let last = steps.iter().rposition(is_input).map_or(first, |last| last + 1);
        let is_whole_row = last - first == fields
            && steps[first..last]
                .iter()
                .enumerate()
                .all(|(at, step)| matches!(step, Step::Cell(field) if *field == at));

        let whole_rows = Rows { content: &text.content, delimiter: text.delimiter, fields };
        let starts = starts_of(rows, &table.starts);
        let mut cells = Cells { results, steps: &steps, splitter: Splitter::new(text, fields), written: String::new() };
        for batch in ranges(rows.len(), BATCH) {
            fetch(text.content.as_bytes(), &starts[batch.start..]);
            for step in &steps {
                if let Step::ByRow(values, _) | Step::Value(_, values) = step {
                    rows[batch.end..].iter().take(BATCH).for_each(|row| values.prefetch(*row as usize));
                }
            }
            for (from, starts) in (shown.start + batch.start..).step_by(N).zip(starts[batch].chunks(N)) {
                let sinks = &mut sinks[..starts.len()];
                cells.write(sinks, 0..first, from);
                for ((sink, start), at) in sinks.iter_mut().zip(starts).zip(from..) {
                    if !(is_whole_row && sink.whole_row(finder, whole_rows, *start as usize)) {
                        cells.splitter.split(finder, *start);
                        cells.write_apart(sink, first..last, at);
                    }
                }
                cells.write(sinks, last..steps.len(), from);
                sinks.iter_mut().for_each(Sink::end_row);
                filled(sinks);
            }
        }
    }
}

fn starts_of(rows: &[u32], starts: &[u32]) -> Vec<u32> {
    let start = |(at, row): (usize, &u32)| {
        rows.get(at + BATCH).inspect(|later| prefetch(starts, **later as usize));
        starts[*row as usize]
    };
    rows.iter().enumerate().map(start).collect()
}

/// Asks for the bytes of the next batch. A processor may drop such hints, so those of this one are also read.
#[inline(always)]
fn fetch(bytes: &[u8], starts: &[u32]) {
    let (now, later) = starts.split_at(BATCH.min(starts.len()));
    let read = |start: &u32| window(bytes, *start as usize).map_or(0, |row| row[0] | row[63]);
    std::hint::black_box(now.iter().fold(0, |any, start| any | read(start)));
    for start in later.iter().take(BATCH) {
        prefetch(bytes, *start as usize);
        prefetch(bytes, *start as usize + 63);
    }
}

struct Cells<'a> {
    results: &'a Results,
    steps: &'a [Step<'a>],
    splitter: Splitter<'a>,
    written: String,
}

impl Cells<'_> {
    /// Writes one column after another for the rows shown from `from` on. Input cells are those that were last split.
    #[inline(always)]
    fn write(&mut self, sinks: &mut [impl Sink], columns: Range<usize>, from: usize) {
        let (results, steps, shown) = (self.results, self.steps, from..from + sinks.len());
        for (column, step) in columns.clone().zip(&steps[columns]) {
            let text = &*results.run.table.text;
            let rows = || results.output.rows[shown.clone()].iter().map(|row| *row as usize);
            match step {
                Step::Cell(field) => {
                    for sink in &mut *sinks {
                        sink.raw(column, text, self.splitter.cell(*field))
                    }
                }
                Step::Value(field, values) => {
                    for (sink, row) in sinks.iter_mut().zip(rows()) {
                        sink.value(column, values.get(row), &decode(&text.content[self.splitter.cell(*field)]))
                    }
                }
                Step::Ranks(ranking) => {
                    let (ranks, scale) = ranking.ranks(shown.clone());
                    for (sink, units) in sinks.iter_mut().zip(ranks) {
                        if units == BLANK { sink.text(column, "") } else { sink.scaled(column, units, scale) }
                    }
                }
                Step::Tiers(award) => {
                    let names = award.plan.rule.values.names();
                    for (sink, value) in sinks.iter_mut().zip(award.values(shown.clone())) {
                        sink.tier(column, value, names);
                    }
                }
                Step::ByRow(values, style) => {
                    for (sink, row) in sinks.iter_mut().zip(rows()) {
                        match (values.code(row), &style.kind) {
                            (units, Kind::Number) if units != BLANK && style.places.is_none() => {
                                sink.scaled(column, units, values.scale(row))
                            }
                            (code, Kind::List(list)) if code != BLANK => {
                                sink.tier(column, Some(code as usize), list.names())
                            }
                            _ => self.write_slowly(sink, column, values.get(row), style),
                        }
                    }
                }
            }
        }
    }

    /// Kept out of the loop over whole rows, which then has the registers to itself.
    #[inline(never)]
    fn write_apart(&mut self, sink: &mut impl Sink, columns: Range<usize>, at: usize) {
        self.write(std::slice::from_mut(sink), columns, at);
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
