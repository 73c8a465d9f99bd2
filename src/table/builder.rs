//! Rewrites the rows of any format as CSV, remembering the line that each came from.

use super::cells::{needs_quotes, write_quoted};
use super::lines::RowLines;
use super::text::{Origin, PADDING, Text};
use crate::ids::Row;
use crate::message::Fault;
use crate::{limits, machine};
use std::ops::Range;
use std::sync::Arc;
use typed_index_collections::TiVec;

/// The text of a formula that has no result.
pub const UNCALCULATED: &str = "#UNCALCULATED";

/// What a cell was in a format that has types.
#[derive(Clone, Copy, PartialEq)]
pub enum Stored {
    Text,
    Number,
    /// Such as `#DIV/0!`.
    Error,
}

/// Cells that can be copied with no look at each: their text end to end, and where each ends.
pub struct PlainColumn<'a> {
    field: usize,
    text: &'a str,
    ends: &'a [u32],
}

impl<'a> PlainColumn<'a> {
    /// `None` if a cell needs quotes or is too long.
    pub fn new(field: usize, text: &'a str, ends: &'a [u32]) -> Option<PlainColumn<'a>> {
        let lengths = ends.iter().zip(ends.iter().skip(1)).map(|(start, end)| end - start);
        let longest = lengths.fold(ends.first().copied().unwrap_or(0), u32::max);
        // As `needs_quotes`, which is for short texts.
        let sign =
            memchr::memchr2(b',', b'"', text.as_bytes()).or_else(|| memchr::memchr2(b'\n', b'\r', text.as_bytes()));
        (longest as usize <= limits::CELL_BYTES && sign.is_none()).then_some(PlainColumn { field, text, ends })
    }
}

#[derive(Default)]
pub struct Builder {
    stored_fractions: std::collections::HashSet<usize>,
    content: String,
    starts: Vec<u32>,
    /// As in [`RowLines`].
    jumps: Vec<(u32, u32)>,
    /// That of the current row.
    line: usize,
    error_cells: Vec<(u32, usize)>,
    /// The field that the end of the text is in.
    field: usize,
}

impl Builder {
    pub fn with_room(bytes: usize, rows: usize) -> Result<Builder, Fault> {
        let mut builder = Builder::default();
        // A cell asks for room to be quoted in.
        builder.make_room(bytes.max(bytes.saturating_add(1 << 16).min(limits::INPUT_BYTES)))?;
        builder.starts.try_reserve_exact(rows + 1).map_err(|_| limits::out_of_memory())?;
        let content = String::from_utf8(machine::with_huge_pages(builder.content.into_bytes())).unwrap_or_default();
        Ok(Builder { content, starts: machine::with_huge_pages(builder.starts), ..builder })
    }

    pub fn start_row(&mut self, line: usize) -> Result<(), Fault> {
        if self.starts.len() > limits::ROWS {
            return Err(limits::too_many_rows());
        }
        self.make_room(1)?;
        self.starts.try_reserve(1).map_err(|_| limits::out_of_memory())?;
        self.content.push('\n');
        if self.starts.is_empty() || line != self.line + 1 {
            self.jumps.try_reserve(1).map_err(|_| limits::out_of_memory())?;
            self.jumps.push((self.content.len() as u32, line as u32));
        }
        self.starts.push(self.content.len() as u32);
        (self.line, self.field) = (line, 0);
        Ok(())
    }

    /// Fills a cell of the current row. Fields come in ascending order; those passed over are blank.
    pub fn cell(&mut self, field: usize, text: &str) -> Result<(), Fault> {
        if text.len() > limits::CELL_BYTES {
            return Err(limits::long_cell().at_line(self.line.max(1)));
        }
        self.make_room(field - self.field + 2 * text.len() + 2)?;
        self.content.extend(std::iter::repeat_n(',', field - self.field));
        self.field = field;
        if needs_quotes(text.as_bytes(), b',') {
            write_quoted(text, |piece| self.content.push_str(piece));
        } else {
            self.content.push_str(text);
        }
        Ok(())
    }

    pub fn stored_cell(&mut self, field: usize, text: &str, stored: Stored) -> Result<(), Fault> {
        match stored {
            Stored::Error => self.error_cells.extend(self.starts.last().map(|start| (*start, field))),
            Stored::Number if text.contains('.') => _ = self.stored_fractions.insert(field),
            _ => {}
        }
        self.cell(field, text)
    }

    /// Fills an empty builder with rows of `fields` cells, on the lines from `lines.start`. Other columns than these are blank.
    pub fn plain_rows(&mut self, columns: &[PlainColumn], fields: usize, lines: Range<usize>) -> Result<(), Fault> {
        let len = columns
            .iter()
            .fold(lines.len().saturating_mul(fields), |len, column| len.saturating_add(column.text.len()));
        self.make_room(len)?;
        self.starts.try_reserve(lines.len()).map_err(|_| limits::out_of_memory())?;
        let (mut bytes, mut at) = (std::mem::take(&mut self.content).into_bytes(), 0);
        bytes.resize(len, b',');
        self.starts.extend((0..lines.len()).map(|row| {
            let start = at + 1;
            bytes[at] = b'\n';
            for PlainColumn { field, text, ends } in columns {
                let cell =
                    &text.as_bytes()[row.checked_sub(1).map_or(0, |above| ends[above]) as usize..ends[row] as usize];
                bytes[at + 1 + field..][..cell.len()].copy_from_slice(cell);
                at += cell.len();
            }
            at += fields;
            start as u32
        }));
        self.content = String::from_utf8(bytes).expect("it is whole cells of text between ASCII signs");
        self.jumps.extend(self.starts.first().map(|start| (*start, lines.start as u32)));
        Ok(())
    }

    pub fn clear(&mut self) {
        self.content.clear();
        self.starts.clear();
        self.jumps.clear();
        self.error_cells.clear();
    }

    /// Adds another's rows after these.
    pub fn append(&mut self, other: &Builder) -> Result<(), Fault> {
        self.make_room(other.content.len())?;
        let offset = self.content.len() as u32;
        self.content.push_str(&other.content);
        self.starts.extend(other.starts.iter().map(|start| offset + start));
        self.jumps.extend(other.jumps.iter().map(|(start, line)| (offset + start, *line)));
        self.error_cells.extend(other.error_cells.iter().map(|(start, field)| (offset + start, *field)));
        self.stored_fractions.extend(&other.stored_fractions);
        Ok(())
    }

    /// The bytes of the first row.
    pub fn first_row(&self) -> Range<usize> {
        let start = |row: usize| self.starts.get(row).map(|start| *start as usize);
        start(0).unwrap_or(0)..start(1).map_or(self.content.len(), |next| next - 1)
    }

    fn make_room(&mut self, bytes: usize) -> Result<(), Fault> {
        if self.content.len().saturating_add(bytes) > limits::INPUT_BYTES {
            return Err(limits::table_too_large());
        }
        self.content.try_reserve(bytes + PADDING).map_err(|_| limits::out_of_memory())
    }

    pub fn finish(self, origin: Origin) -> Text {
        self.finish_with_starts(origin).0
    }

    /// Also gives where each row starts, the empty ones too.
    pub fn finish_with_starts(self, origin: Origin) -> (Text, Arc<TiVec<Row, u32>>) {
        let (mut text, starts) = (Text::delimited(self.content, b','), Arc::new(TiVec::from(self.starts)));
        (text.origin, text.lines) = (origin, Some(RowLines { starts: starts.clone(), jumps: self.jumps }));
        (text.error_cells, text.stored_fractions) = (self.error_cells, self.stored_fractions);
        (text, starts)
    }
}
