//! The results as a grid: gathers each row's cells from the input and from the new columns. This is the one walk
//! over the results; every format, and `Results::rows`, is a sink at its end.
//!
//! Rank order scatters the rows over hundreds of megabytes, so a plain loop would wait for memory once a row. Here the
//! rows go in batches: while one batch is written, the bytes of the next two are already on their way.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::sink::{EachCell, Grid, GridColumn, RawRows, Sink};
use super::typed::{self, TypedColumn};
use crate::engine::record::{Award, CellRow, Output, Ranking, Record, ShownColumn, Values};
use crate::ids::{ColumnRef, Id, NewColumn, Position, Row};
use crate::machine::{self, Finder, Kernel, prefetch};
use crate::parallel::ranges;
use crate::rules::spec::Rule;
use crate::table::cells::decode;
use crate::table::scan::window;
use crate::table::{Splitter, Text};
use crate::value::notation::kind_of;
use crate::value::text::is_no_result;
use crate::value::{BLANK, Column, Kind, Style, Value, quantity};

/// Rows in rank order are scattered in memory, which serves them far sooner when asked for several together. A processor
/// drops hints when many more come at once.
pub const BATCH: usize = 16;
/// How many rows before its turn a row is asked for.
const AHEAD: usize = 2 * BATCH;

/// One view of a record.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub record: &'a Record,
    pub output: &'a Output,
}

impl<'a> View<'a> {
    pub fn first(record: &'a Record) -> View<'a> {
        View { record, output: &record.output }
    }

    pub fn name(&self) -> &'a str {
        self.record.spec().outputs[self.output.view].name()
    }

    /// The new columns whose reasons it publishes, from left to right.
    pub fn explained(&self) -> Vec<NewColumn> {
        let spec = self.record.spec();
        let named = spec.outputs[self.output.view].reasons.as_ref();
        let named = named.map(|names| HashSet::<_>::from_iter(names.iter().map(|name| spec.by_key[&name.key])));
        let own = self.output.columns.iter().filter(|shown| shown.under.is_none()).filter_map(|it| it.column.as_new());
        own.filter(|column| named.as_ref().is_none_or(|named| named.contains(column))).collect()
    }
}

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

/// Where the cells of one column come from.
enum Step<'a> {
    Cell(usize),
    Value(usize, &'a Column),
    Ranks(&'a Ranking),
    Tiers(&'a Award, &'a [String]),
    ByRow(&'a Column, &'a Style),
    /// A column that `across` has made from a new one, and the row that fills it in each row that is shown.
    Across(&'a Column, &'a Style, &'a [Option<CellRow>]),
    /// The bytes of a joined column's cell in each of the rows, and the position of the first of those.
    Joined(Arc<Text>, Vec<Range<usize>>, usize),
    /// A column of any sort, the slow way.
    Any(&'a ShownColumn),
}

impl<'a, S: Sink, const N: usize, F> Visit<'a, S, N, F> {
    fn steps(&self) -> Vec<Step<'a>> {
        let (View { record: Record { table, .. }, output }, mut joined_cells) = (self.view, HashMap::new());
        // For each join: the fields that are shown, each once and in order.
        let mut wanted = HashMap::<_, Vec<usize>>::new();
        for (joined, column) in output.columns.iter().filter_map(|shown| match shown.values {
            Values::Cells(input, _) if shown.cell_rows.is_none() => table.joined(input),
            _ => None,
        }) {
            wanted.entry(joined.step).or_default().push(joined.table.headings[column].field);
        }
        for fields in wanted.values_mut() {
            fields.sort_unstable();
            fields.dedup();
        }
        let step = |shown: &'a ShownColumn| match &shown.values {
            _ if shown.has_marks() => Step::Any(shown),
            Values::ByRow(values, style) => match &shown.cell_rows {
                Some(cell_rows) => Step::Across(values, style, cell_rows),
                None => Step::ByRow(values, style),
            },
            _ if shown.cell_rows.is_some() => Step::Any(shown),
            Values::Cells(input, Some(_)) if S::WANTS_VALUES && table.headings[*input].is_joined() => Step::Any(shown),
            Values::Cells(input, Some(values)) if S::WANTS_VALUES => Step::Value(table.headings[*input].field, values),
            Values::Cells(input, _) => match table.joined(*input) {
                None => Step::Cell(table.headings[*input].field),
                Some((joined, column)) if joined.table.headings[column].typed.is_some() => Step::Any(shown),
                Some((joined, column)) => {
                    let (wanted, field) = (&wanted[&joined.step], joined.table.headings[column].field);
                    let cells = joined_cells
                        .entry(joined.step)
                        .or_insert_with(|| joined.cells(&output.rows[self.shown.clone()], wanted));
                    Step::Joined(
                        cells.text.clone(),
                        cells.of(wanted.partition_point(|own| *own < field)),
                        self.shown.start,
                    )
                }
            },
            Values::Ranks(ranking) => Step::Ranks(ranking),
            Values::Tiers(award, list) => Step::Tiers(award, list.names()),
        };
        output.columns.iter().map(step).collect()
    }
}

impl<S: Sink, const N: usize, F: FnMut(&mut [S])> Kernel for Visit<'_, S, N, F> {
    type Output = ();

    #[inline(always)]
    fn run(self, finder: impl Finder) {
        let (steps, Visit { view, shown, sinks, mut filled }) = (self.steps(), self);
        let (table, rows) = (&view.record.table, &view.output.rows[shown.clone()]);
        let (text, fields) = (&*table.text, table.fields());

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
        let runs = runs(&steps, first..last).filter(|_| !is_whole_row);

        let whole_rows = RawRows { content: &text.content, delimiter: text.delimiter, fields: last - first };
        let starts = starts_of(rows, &table.starts.raw);
        let mut cells = Cells { view, steps: &steps, splitter: Splitter::new(text, fields), written: String::new() };
        for batch in ranges(rows.len(), BATCH) {
            fetch(text.content.as_bytes(), &starts[batch.start..]);
            for step in &steps {
                if let Step::ByRow(values, _) | Step::Value(_, values) = step {
                    rows.iter().skip(batch.start + AHEAD).take(BATCH).for_each(|row| values.prefetch(*row));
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
                    match runs.as_ref().filter(|_| sinks[at].can_copy(finder, row, starts[at] as usize)) {
                        Some(runs) => cells.write_runs(&mut sinks[at], runs, from + at),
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

/// Some columns, and their fields if they are neighbouring cells of the input.
type Run = (Range<usize>, Option<Range<usize>>);

/// `None` if no two of the columns are neighbours.
fn runs(steps: &[Step], columns: Range<usize>) -> Option<Vec<Run>> {
    let field = |column: usize| if let Step::Cell(field) = steps[column] { Some(field) } else { None };
    let columns = Vec::from_iter(columns);
    let runs = columns.chunk_by(|a, b| field(*a).is_some_and(|own| field(*b) == Some(own + 1)));
    let run = |run: &[usize]| (run[0]..run[0] + run.len(), field(run[0]).map(|first| first..first + run.len()));
    Some(Vec::from_iter(runs.map(run))).filter(|runs| runs.len() < columns.len())
}

fn starts_of(rows: &[Row], starts: &[u32]) -> Vec<u32> {
    let start = |(at, row): (usize, &Row)| {
        rows.get(at + 2 * AHEAD).inspect(|later| prefetch(starts, later.index()));
        starts[row.index()]
    };
    rows.iter().enumerate().map(start).collect()
}

/// Asks for the bytes of a later batch. A processor may drop such hints, so those of this one are also read.
#[inline(always)]
fn fetch(bytes: &[u8], starts: &[u32]) {
    let read = |start: &u32| window(bytes, *start as usize).map_or(0, |row| row[0] | row[63]);
    std::hint::black_box(starts.iter().take(BATCH).fold(0, |any, start| any | read(start)));
    for start in starts.iter().skip(AHEAD).take(BATCH) {
        prefetch(bytes, *start as usize);
        prefetch(bytes, *start as usize + 63);
    }
}

struct Cells<'a> {
    view: View<'a>,
    steps: &'a [Step<'a>],
    splitter: Splitter<'a>,
    written: String,
}

impl Cells<'_> {
    /// Writes one column after another for the rows shown from `from` on. Input cells are those that were last split.
    #[inline(always)]
    fn write(&mut self, sinks: &mut [impl Sink], columns: Range<usize>, from: usize) {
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
                    for (count, value) in award.runs(positions.clone()) {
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
    fn write_apart(&mut self, sink: &mut impl Sink, columns: Range<usize>, at: usize) {
        self.write(std::slice::from_mut(sink), columns, at);
    }

    /// For a row whose cells the sink can copy.
    #[inline(never)]
    fn write_runs(&mut self, sink: &mut impl Sink, runs: &[Run], at: usize) {
        for (columns, fields) in runs {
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
