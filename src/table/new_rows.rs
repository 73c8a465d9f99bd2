//! Writes some of the rows of a new table, on one thread.

use std::ops::Range;
use std::sync::Arc;

use super::cells::{decode, is_line_end, line_at, needs_quotes, write_quoted};
use super::data::Table;
use super::walk::CutRow;
use crate::ids::{Id, IdRange, InputColumn, Row};
use crate::limits;
use crate::message::Faults;

/// Over more bytes than this, looking up a line is quicker than counting on to it.
const FAR: usize = 4096;

/// Some new rows. Offsets count from its own start.
#[derive(Default)]
pub struct NewRows {
    pub(super) content: String,
    pub(super) lines: Vec<(u32, u32)>,
    pub(super) error_cells: Vec<(u32, usize)>,
    pub(super) origins: Vec<Row>,
    pub(super) parts: Vec<u16>,
    /// Where the rows of each source start, and which of its table's it is.
    pub(super) sources: Vec<(u32, usize)>,
    /// The cells that the last row has so far.
    cells: usize,
    /// Of the row that is being rewritten.
    line: u32,
    /// Whether any of the rows that are being rewritten may have a quote.
    has_quotes: bool,
    pub faults: Faults,
}

impl NewRows {
    pub(super) fn clear(&mut self) {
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

    /// The same for one that was typed, and is known by `line`.
    pub(super) fn start_typed_row(&mut self, line: usize) {
        self.line = line as u32;
        self.start_added_row();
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
    pub(super) fn copy_whole(&mut self, table: &Table, source: usize, rows: Range<usize>, leading: &[&str]) {
        let mut lead = NewRows::default();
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

    pub(super) fn rewrite(&mut self, table: &Table, rows: Range<usize>, mut write: impl FnMut(&CutRow, &mut NewRows)) {
        let (text, first, last) = (&*table.text, Row::new(rows.start), Row::new(rows.end - 1));
        let (mut source, mut before) = (None, table.starts[first]);
        self.line = table.line(first) as u32;
        let end = table.starts.get(last.plus(1)).map_or(text.end(), |next| *next as usize);
        let bytes = text.content.as_bytes().get(before as usize..end);
        // A few rows that were kept of a large table must not cost a search of all that lies between them.
        let are_far_apart = bytes.is_none_or(|bytes| bytes.len() > FAR * rows.len());
        self.has_quotes = are_far_apart || bytes.is_none_or(|bytes| memchr::memchr(b'"', bytes).is_some());
        let has_one_line_each = text.lines.is_none() && table.line(last) - table.line(first) == rows.len() - 1;
        let mut known = text.lines.as_ref().map(|lines| lines.rows_from(before));
        table.walk(rows, |row| {
            let start = table.starts[row.row];
            self.line = match &mut known {
                Some(rows) => rows.find(|(own, _)| *own >= start).map_or(0, |(_, line)| line),
                None if has_one_line_each => self.line + u32::from(start > before),
                None if (start - before) as usize > FAR => table.line(row.row) as u32,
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
pub(super) fn lie_tidily(table: &Table, rows: &Range<usize>) -> bool {
    let (text, first, last) = (&*table.text, Row::new(rows.start), Row::new(rows.end - 1));
    let [start, last_start] = [first, last].map(|row| table.starts[row]);
    let follow_on = || match &text.lines {
        Some(lines) => Arc::ptr_eq(&lines.starts, &table.starts) && !lines.jumps_within(start, last_start),
        None => table.line(last) - table.line(first) == rows.len() - 1,
    };
    text.delimiter == b','
        && text.error_cells.is_empty()
        && table.shape.parts.is_none()
        && table.headings.iter().enumerate().all(|(at, heading)| heading.field == at)
        && table.source_at(start) == table.source_at(last_start)
        && follow_on()
        && memchr::memchr(b'"', &text.content.as_bytes()[start as usize..end_of_line(&text.content, last_start)])
            .is_none()
}
