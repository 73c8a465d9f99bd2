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
    /// The first `start` that [`Text::holds_values`] was asked about, and the counts from there.
    values_ahead: OnceLock<(usize, Vec<i8>)>,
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
            values_ahead: OnceLock::new(),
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
    pub fn holds_values(&self, start: usize, field: usize) -> bool {
        // Whoever asks of one field mostly asks of all, and each would cost a walk along the rows.
        let ahead = match self.values_ahead.get_or_init(|| (start, self.count_values(start))) {
            (known, counts) if *known == start => counts.get(field).copied(),
            _ => self.count_values(start).get(field).copied(),
        };
        ahead.is_none_or(|ahead| ahead >= 0)
    }

    /// For each field, how many more of its first cells are values than are words.
    fn count_values(&self, mut start: usize) -> Vec<i8> {
        let mut counts = Vec::new();
        for _ in 0..20 {
            start = cells::next_row(self.content.as_bytes(), start);
            for (field, text) in self.row(start).enumerate().filter(|(_, text)| !text.is_empty() && !is_no_result(text))
            {
                let is_value =
                    text.starts_with(|c: char| !c.is_alphabetic()) || quantity::read(&text, Default::default()).is_ok();
                counts.resize(counts.len().max(field + 1), 0);
                counts[field] += if is_value { 1 } else { -1 };
            }
            start = self.cells(start).map_while(Result::ok).last().map_or(self.content.len(), |cell| cell.end);
        }
        counts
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
