//! The input as delimited text, and where each part of it came from.

use super::cells::{self, Cells};
use super::lines::{LineIndex, RowLines, line_ends};
use super::wide_rows::WideRows;
use crate::machine::Content;
use crate::value::quantity;
use crate::value::text::is_no_result;
use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::OnceLock;

/// Line feeds after the text, so that the scanner can always read a whole window and every row has an end.
pub const PADDING: usize = 128;

/// Delimited text, padded.
pub struct Text {
    pub content: Content,
    pub delimiter: u8,
    pub origin: Origin,
    /// For rewritten text.
    pub(super) lines: Option<RowLines>,
    /// The row's start and the field of each error cell of a workbook.
    pub error_cells: Vec<(u32, usize)>,
    /// The fields in which a workbook or JSON stored a number with a fraction, whose mark is beyond doubt.
    pub stored_fractions: HashSet<usize>,
    /// Finding the rows makes this, while the text is in the cache. A fault found before then makes it itself.
    pub(super) line_index: OnceLock<LineIndex>,
    wide_rows: WideRows,
}

/// Where the cells came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Typed,
    /// Typed as counted text.
    Counted,
    /// A workbook, JSON or memory: a row may stop at its last filled cell.
    Stored,
}

impl Text {
    pub fn delimited(content: impl Into<Content>, delimiter: u8) -> Text {
        let mut content = content.into();
        content.add_line_feeds(PADDING);
        Text {
            content,
            delimiter,
            origin: Origin::Typed,
            lines: None,
            error_cells: Vec::new(),
            stored_fractions: HashSet::new(),
            line_index: OnceLock::new(),
            wide_rows: WideRows::default(),
        }
    }

    /// The length without the padding.
    pub fn end(&self) -> usize {
        self.content.len() - PADDING
    }

    pub fn cells(&self, start: usize) -> Cells<'_> {
        Cells::new(&self.content, start, self.delimiter)
    }

    /// The bytes of one cell of the row at `start`.
    pub fn cell(&self, start: usize, field: usize) -> Option<Range<usize>> {
        let (from, between) = self.wide_rows.near(start, field, self.cells(start))?;
        self.cells(from).nth(between)?.ok()
    }

    /// The text of each cell of the row at `start`.
    pub fn row(&self, start: usize) -> impl Iterator<Item = Cow<'_, str>> {
        self.cells(start).map_while(Result::ok).map(|cell| cells::decode(&self.content[cell]))
    }

    /// Whether a field holds mostly numbers, times or dates in the first rows from `start` on.
    pub fn holds_values(&self, mut start: usize, field: usize) -> bool {
        let mut values_ahead = 0;
        for _ in 0..20 {
            start = cells::next_row(self.content.as_bytes(), start);
            if let Some(text) = self.row(start).nth(field).filter(|text| !text.is_empty() && !is_no_result(text)) {
                values_ahead += if text.starts_with(|c: char| !c.is_alphabetic())
                    || quantity::read(&text, Default::default()).is_ok()
                {
                    1
                } else {
                    -1
                };
            }
            start = self.cells(start).map_while(Result::ok).last().map_or(self.content.len(), |cell| cell.end);
        }
        values_ahead >= 0
    }

    /// The line that an editor or a spreadsheet shows for a byte.
    pub fn line_at(&self, offset: usize) -> usize {
        match &self.lines {
            Some(lines) => lines.line_at(offset),
            None => {
                let bytes = self.content.as_bytes();
                self.line_index
                    .get_or_init(|| LineIndex::new(line_ends(bytes, 0..self.end())))
                    .line_at(bytes, offset.min(self.end()))
            }
        }
    }
}
