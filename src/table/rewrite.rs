//! Writes the rows of some tables as a new one, on all threads. Stacking, unfolding and their kin all end in plain
//! delimited text, so nothing that reads or writes cells needs to know of them. Each row keeps its source and its line.

use std::ops::Range;
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::cells::{decode, is_line_end, line_at, needs_quotes, write_quoted};
use super::data::Table;
use super::heading::Heading;
use super::lines::RowLines;
use super::source::{SourceRows, Taken};
use super::text::{PADDING, Text};
use super::walk::CutRow;
use crate::ids::{Id, IdRange, InputColumn, Row};
use crate::message::{Error, Fault, Faults};
use crate::value::BLOCK;
use crate::{limits, machine, parallel};

/// Some new rows. Offsets count from its own start.
#[derive(Default)]
pub struct Piece {
    content: String,
    lines: Vec<(u32, u32)>,
    error_cells: Vec<(u32, usize)>,
    origins: Vec<Row>,
    parts: Vec<u16>,
    /// Where the rows of each source start, and which of its table's it is.
    sources: Vec<(u32, usize)>,
    /// The cells that the last row has so far.
    cells: usize,
    /// Of the row that is being rewritten.
    line: u32,
    /// Whether any of the rows that are being rewritten may have a quote.
    has_quotes: bool,
    pub faults: Faults,
}

impl Piece {
    fn clear(&mut self) {
        self.content.clear();
        self.lines.clear();
        self.error_cells.clear();
        self.origins.clear();
        self.parts.clear();
        self.sources.clear();
        self.has_quotes = true;
    }

    /// Starts a row that stands for no row of the table.
    pub fn start_added_row(&mut self) {
        self.content.push('\n');
        self.lines.push((self.content.len() as u32, self.line));
        self.cells = 0;
    }

    #[inline]
    pub fn start_row(&mut self, from: &CutRow, part: Option<usize>) {
        self.start_added_row();
        self.origins.extend(from.table.origin(from.row));
        self.parts.extend(part.or(from.table.part(from.row)).map(|part| part as u16));
    }

    #[inline]
    fn push(&mut self, raw: &str, cells: usize) {
        if self.cells > 0 {
            self.content.push(',');
        }
        self.content.push_str(raw);
        self.cells += cells;
    }

    #[inline]
    pub fn text(&mut self, text: &str) {
        if needs_quotes(text.as_bytes(), b',') {
            self.push("", 1);
            write_quoted(text, |piece| self.content.push_str(piece));
        } else {
            self.push(text, 1);
        }
    }

    /// Copies some columns that stand side by side.
    #[inline]
    pub fn copy(&mut self, from: &CutRow, columns: Range<InputColumn>) {
        let (table, text) = (from.table, &*from.table.text);
        let Some(last) = columns.iter().next_back() else { return };
        let [first, last] = [columns.start, last].map(|column| table.headings[column].field);
        // A row may stop short, as every row does of a missing column.
        let lacking = (last + 1).saturating_sub(from.splitter.count());
        let (start, end) = (from.splitter.cell(first).start, from.splitter.cell(last - lacking).end);
        if text.delimiter == b','
            && text.error_cells.is_empty()
            && last.wrapping_sub(first) == columns.size() - 1
            && lacking < columns.size()
            && end > start
            && (!self.has_quotes || !text.content.as_bytes()[start..end].contains(&b'"'))
        {
            self.push(&text.content[start..end], columns.size());
            return (0..lacking).for_each(|_| self.content.push(','));
        }
        for column in columns.iter() {
            if text.error_cells.binary_search(&(table.starts[from.row], table.headings[column].field)).is_ok() {
                self.error_cells.extend(self.lines.last().map(|(start, _)| (*start, self.cells)));
            }
            match from.raw(column) {
                raw if needs_quotes(raw.as_bytes(), b',') => self.text(&decode(raw)),
                raw => self.push(raw, 1),
            }
        }
    }

    /// For rows that [`lie_tidily`].
    fn copy_whole(&mut self, table: &Table, source: usize, rows: Range<usize>, leading: &[&str]) {
        let mut lead = Piece::default();
        leading.iter().for_each(|cell| lead.text(cell));
        lead.push("", 1);
        let (content, starts) = (&*table.text.content, &table.starts.raw[rows.clone()]);
        let ends =
            starts[1..].iter().map(|next| *next as usize).chain([end_of_line(content, starts[starts.len() - 1])]);
        self.sources.push((0, source));
        self.origins.extend(rows.clone().filter_map(|row| table.origin(Row::new(row))));
        for ((start, mut end), line) in
            starts.iter().map(|it| *it as usize).zip(ends).zip(table.line(Row::new(rows.start)) as u32..)
        {
            while end > start && is_line_end(content.as_bytes()[end - 1]) {
                end -= 1;
            }
            self.content.push('\n');
            self.lines.push((self.content.len() as u32, line));
            if !leading.is_empty() {
                self.content.push_str(&lead.content);
            }
            self.content.push_str(&content[start..end]);
        }
    }

    fn rewrite(&mut self, table: &Table, rows: Range<usize>, mut write: impl FnMut(&CutRow, &mut Piece)) {
        let (text, first, last) = (&*table.text, Row::new(rows.start), Row::new(rows.end - 1));
        let (mut source, mut before) = (None, table.starts[first]);
        self.line = table.line(first) as u32;
        let end = table.starts.get(last.plus(1)).map_or(text.end(), |next| *next as usize);
        let bytes = text.content.as_bytes().get(before as usize..end);
        self.has_quotes = bytes.is_none_or(|bytes| memchr::memchr(b'"', bytes).is_some());
        let has_one_line_each = text.lines.is_none() && table.line(last) - table.line(first) == rows.len() - 1;
        let mut known = text.lines.as_ref().map(|lines| lines.rows_from(before));
        table.walk(rows, |row| {
            let start = table.starts[row.row];
            self.line = match &mut known {
                Some(rows) => rows.find(|(own, _)| *own >= start).map_or(0, |(_, line)| line),
                None if has_one_line_each => self.line + u32::from(start > before),
                None => {
                    self.line + line_at(&text.content.as_bytes()[before as usize..], (start - before) as usize) as u32
                        - 1
                }
            };
            before = start;
            if source.is_none_or(|source: usize| table.sources.get(source + 1).is_some_and(|next| next.start <= start))
            {
                source = Some(table.source_at(start));
                self.sources.extend(source.map(|source| (self.content.len() as u32, source)));
            }
            // Past the limit, the whole is refused.
            if self.content.len() <= limits::INPUT_BYTES {
                write(row, self);
            }
        });
    }
}

fn end_of_line(content: &str, start: u32) -> usize {
    let rest = &content.as_bytes()[start as usize..];
    start as usize + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
}

/// Whether some rows are already as they would be written: lines of one source that follow one another, with commas
/// between their cells and no quotes.
fn lie_tidily(table: &Table, rows: &Range<usize>) -> bool {
    let (text, first, last) = (&*table.text, Row::new(rows.start), Row::new(rows.end - 1));
    let [start, last_start] = [first, last].map(|row| table.starts[row]);
    let follow_on = || match &text.lines {
        Some(lines) => Arc::ptr_eq(&lines.starts, &table.starts) && !lines.jumps_within(start, last_start),
        None => table.line(last) - table.line(first) == rows.len() - 1,
    };
    text.delimiter == b','
        && text.error_cells.is_empty()
        && table.parts.is_none()
        && table.headings.iter().enumerate().all(|(at, heading)| heading.field == at)
        && table.source_at(start) == table.source_at(last_start)
        && follow_on()
        && memchr::memchr(b'"', &text.content.as_bytes()[start as usize..end_of_line(&text.content, last_start)])
            .is_none()
}

/// The new table, as far as it is written.
pub struct Rewrite {
    /// Its `lines` has only the rows that are not on the line after the one before.
    whole: Piece,
    starts: Vec<u32>,
    next_line: Option<u32>,
    sources: Vec<SourceRows>,
}

fn room_for<T>(count: usize) -> Result<Vec<T>, Fault> {
    let mut items = Vec::new();
    items.try_reserve(count).map_err(|_| limits::out_of_memory())?;
    Ok(machine::with_huge_pages(items))
}

impl Rewrite {
    /// `bytes` and `rows` are about how large it will be.
    pub fn new(bytes: usize, rows: usize) -> Result<Rewrite, Fault> {
        let rows = rows.min(limits::ROWS);
        let whole = Piece {
            content: String::from_utf8(room_for(bytes.min(limits::INPUT_BYTES) + PADDING)?).unwrap_or_default(),
            origins: room_for(rows)?,
            ..Piece::default()
        };
        Ok(Rewrite { whole, starts: room_for(rows)?, next_line: None, sources: Vec::new() })
    }

    /// Has `write` make any number of new rows for each row of the tables. It is told which table that is. A thread takes
    /// `at_once` rows at a time.
    pub fn rows(
        &mut self,
        tables: &[Table],
        at_once: usize,
        write: impl Fn(usize, &CutRow, &mut Piece) + Sync,
    ) -> Result<(), Error> {
        self.rows_with_shortcut(tables, at_once, |_, _| None, write)
    }

    /// The same where `write` may do no more than copy each row whole, after some cells that are alike for all. `leading`
    /// gives those for a table and one of its sources, if so. Rows that lie tidily are then copied without being cut up.
    pub fn rows_with_shortcut<'a>(
        &mut self,
        tables: &[Table],
        at_once: usize,
        leading: impl Fn(usize, usize) -> Option<Vec<&'a str>> + Sync,
        write: impl Fn(usize, &CutRow, &mut Piece) + Sync,
    ) -> Result<(), Error> {
        // A table with no rows has a job too, to be listed among the sources.
        let jobs_of = |(at, table): (usize, &Table)| {
            parallel::ranges(table.row_count().max(1), at_once).map(move |rows| (at, rows))
        };
        let jobs = Vec::from_iter(tables.iter().enumerate().flat_map(jobs_of));
        let make = |job: Range<usize>, piece: &mut Piece| {
            let (at, rows) = jobs[job.start].clone();
            piece.clear();
            let table = &tables[at];
            let Some(first) = table.starts.get(Row::new(rows.start)) else { return };
            let source = table.source_at(*first);
            match leading(at, source).filter(|_| lie_tidily(table, &rows)) {
                Some(cells) => piece.copy_whole(table, source, rows, &cells),
                None => piece.rewrite(table, rows, |row, piece| write(at, row, piece)),
            }
        };
        let (mut done, mut listed) = (0, 0);
        parallel::in_order(jobs.len(), 1, make, |piece| {
            let (at, rows) = &jobs[done];
            let table = &tables[*at];
            (done, listed) = (done + 1, if rows.start == 0 { 0 } else { listed });
            if rows.end >= table.row_count() {
                piece.sources.push((piece.content.len() as u32, table.sources.len() - 1));
            }
            for (start, source) in &piece.sources {
                let start = (self.whole.content.len() as u32).saturating_add(*start);
                for own in table.sources.get(listed..=*source).unwrap_or_default() {
                    let has_stored_fractions = own.has_stored_fractions || !table.text.stored_fractions.is_empty();
                    // A row starts after its line feed, and the last of the source before may be empty.
                    self.sources.push(SourceRows {
                        start: if self.sources.is_empty() { 0 } else { start.saturating_add(1) },
                        has_stored_fractions,
                        ..own.clone()
                    });
                }
                listed = listed.max(source + 1);
            }
            self.append(piece)
        })?;
        self.whole.faults.stop()
    }

    /// Adds `count` rows that no file has.
    pub fn add_rows(&mut self, count: usize, write: impl Fn(usize, &mut Piece) + Sync) -> Result<(), Fault> {
        let start = self.whole.content.len() as u32 + 1;
        self.sources.extend(
            self.sources
                .first()
                .map(|first| SourceRows { start, taken: Taken::Added, ..first.clone() })
                .filter(|_| count > 0),
        );
        let make = |rows: Range<usize>, piece: &mut Piece| {
            piece.clear();
            rows.for_each(|row| write(row, piece));
        };
        parallel::in_order(count, BLOCK, make, |piece| self.append(piece))
    }

    fn append(&mut self, piece: &mut Piece) -> Result<(), Fault> {
        let (shift, whole) = (self.whole.content.len() as u32, &mut self.whole);
        if whole.content.len() + piece.content.len() > limits::INPUT_BYTES {
            return Err(limits::table_too_large());
        } else if self.starts.len() + piece.lines.len() > limits::ROWS {
            return Err(limits::too_many_rows());
        }
        whole.content.try_reserve(piece.content.len() + PADDING).map_err(|_| limits::out_of_memory())?;
        whole.content.push_str(&piece.content);
        self.starts.extend(piece.lines.iter().map(|(start, _)| start + shift));
        let jumps = piece.lines.iter().filter(|(_, line)| self.next_line.replace(line.wrapping_add(1)) != Some(*line));
        whole.lines.extend(jumps.map(|(start, line)| (start + shift, *line)));
        whole.error_cells.extend(piece.error_cells.iter().map(|(start, field)| (start + shift, *field)));
        whole.origins.extend(&piece.origins);
        whole.parts.extend(&piece.parts);
        piece.faults.stop().unwrap_or_else(|error| whole.faults.absorb(error));
        Ok(())
    }

    /// `like` gives all that is not in the rows. Each heading gets the field of its own place.
    pub fn finish(self, like: Table, headings: Vec<Heading>) -> Table {
        let Piece { content, lines, error_cells, origins, parts, .. } = self.whole;
        let mut text = Text::delimited(content, b',');
        let starts: Arc<TiVec<Row, u32>> = Arc::new(self.starts.into());
        (text.origin, text.error_cells) = (like.text.origin, error_cells);
        text.lines = Some(RowLines { starts: starts.clone(), jumps: lines });
        Table {
            text: text.into(),
            starts,
            headings: (0..).zip(headings).map(|(field, heading)| Heading { field, ..heading }).collect(),
            sources: self.sources.into(),
            origins: Some(Arc::new(origins.into())),
            parts: (!parts.is_empty()).then(|| Arc::new(parts.into())),
            ..like
        }
    }
}

/// Some columns as runs of neighbours, which can be copied together.
pub fn runs(columns: impl IntoIterator<Item = InputColumn>) -> Vec<Range<InputColumn>> {
    let columns = Vec::from_iter(columns);
    columns.chunk_by(|a, b| a.plus(1) == *b).map(|run| run[0]..run[0].plus(run.len())).collect()
}
