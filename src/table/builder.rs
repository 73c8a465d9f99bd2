//! Rewrites the rows of any format as CSV, remembering the line that each came from.

use super::cells::{needs_quotes, write_quoted};
use super::text::{Origin, PADDING, Text};
use crate::message::Fault;
use crate::{limits, machine};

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

#[derive(Default)]
pub struct Builder {
    stored_fractions: std::collections::HashSet<usize>,
    content: String,
    lines: Vec<(u32, u32)>,
    error_cells: Vec<(u32, usize)>,
    /// The field that the end of the text is in.
    field: usize,
}

impl Builder {
    pub fn with_room(bytes: usize, rows: usize) -> Result<Builder, Fault> {
        let mut builder = Builder::default();
        // A cell asks for room to be quoted in.
        builder.make_room(bytes.max(bytes.saturating_add(1 << 16).min(limits::INPUT_BYTES)))?;
        builder.lines.try_reserve_exact(rows + 1).map_err(|_| limits::out_of_memory())?;
        let content = String::from_utf8(machine::with_huge_pages(builder.content.into_bytes())).unwrap_or_default();
        Ok(Builder { content, lines: machine::with_huge_pages(builder.lines), ..builder })
    }

    pub fn start_row(&mut self, line: usize) -> Result<(), Fault> {
        if self.lines.len() > limits::ROWS {
            return Err(limits::too_many_rows());
        }
        self.make_room(1)?;
        self.lines.try_reserve(1).map_err(|_| limits::out_of_memory())?;
        self.content.push('\n');
        self.lines.push((self.content.len() as u32, line as u32));
        self.field = 0;
        Ok(())
    }

    /// Fills a cell of the current row. Fields come in ascending order; those passed over are blank.
    pub fn cell(&mut self, field: usize, text: &str) -> Result<(), Fault> {
        if text.len() > limits::CELL_BYTES {
            return Err(limits::long_cell().at_line(self.lines.last().map_or(1, |row| row.1 as usize)));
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
            Stored::Error => self.error_cells.extend(self.lines.last().map(|(start, _)| (*start, field))),
            Stored::Number if text.contains('.') => _ = self.stored_fractions.insert(field),
            _ => {}
        }
        self.cell(field, text)
    }

    pub fn clear(&mut self) {
        self.content.clear();
        self.lines.clear();
        self.error_cells.clear();
    }

    /// Adds another's rows after these.
    pub fn append(&mut self, other: &Builder) -> Result<(), Fault> {
        self.make_room(other.content.len())?;
        let offset = self.content.len() as u32;
        self.content.push_str(&other.content);
        self.lines.extend(other.lines.iter().map(|(start, line)| (offset + start, *line)));
        self.error_cells.extend(other.error_cells.iter().map(|(start, field)| (offset + start, *field)));
        self.stored_fractions.extend(&other.stored_fractions);
        Ok(())
    }

    /// The bytes of the first row.
    pub fn first_row(&self) -> std::ops::Range<usize> {
        let start = |row: usize| self.lines.get(row).map(|(start, _)| *start as usize);
        start(0).unwrap_or(0)..start(1).map_or(self.content.len(), |next| next - 1)
    }

    fn make_room(&mut self, bytes: usize) -> Result<(), Fault> {
        if self.content.len() + bytes > limits::INPUT_BYTES {
            return Err(limits::table_too_large());
        }
        self.content.try_reserve(bytes + PADDING).map_err(|_| limits::out_of_memory())
    }

    /// Where each row starts, the empty ones too.
    pub fn starts(&self) -> Vec<u32> {
        self.lines.iter().map(|(start, _)| *start).collect()
    }

    pub fn finish(self, origin: Origin) -> Text {
        let mut text = Text::delimited(self.content, b',');
        (text.origin, text.lines) = (origin, Some(self.lines));
        (text.error_cells, text.stored_fractions) = (self.error_cells, self.stored_fractions);
        text
    }
}
