//! The input as delimited text, and where each part of it came from.

use super::cells::{
    Cells, {self},
};
use super::lines::{LineIndex, line_ends};
use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::OnceLock;

/// Line feeds after the text, so that the scanner can always read a whole window and every row has an end.
pub const PADDING: usize = 128;

/// Delimited text, padded.
pub struct Text {
    pub content: String,
    pub delimiter: u8,
    pub origin: Origin,
    /// For rewritten text, each row's start and its line in the user's file.
    pub lines: Option<Vec<(u32, u32)>>,
    /// The row's start and the field of each error cell of a workbook.
    pub error_cells: Vec<(u32, usize)>,
    /// The fields in which a workbook or JSON stored a number with a fraction, whose mark is beyond doubt.
    pub stored_fractions: HashSet<usize>,
    /// Finding the rows makes this, while the text is in the cache. A fault found before then makes it itself.
    pub(super) line_index: OnceLock<LineIndex>,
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
    pub fn delimited(mut content: String, delimiter: u8) -> Text {
        content.reserve_exact(PADDING);
        content.extend(['\n'; PADDING]);
        Text {
            content,
            delimiter,
            origin: Origin::Typed,
            lines: None,
            error_cells: Vec::new(),
            stored_fractions: HashSet::new(),
            line_index: OnceLock::new(),
        }
    }

    /// The length without the padding.
    pub fn end(&self) -> usize {
        self.content.len() - PADDING
    }

    pub fn cells(&self, start: usize) -> Cells<'_> {
        Cells::new(&self.content, start, self.delimiter)
    }

    /// The text of each cell of the row at `start`.
    pub fn row(&self, start: usize) -> impl Iterator<Item = Cow<'_, str>> {
        self.cells(start).map_while(Result::ok).map(|cell| cells::decode(&self.content[cell]))
    }

    /// The line that an editor or a spreadsheet shows for a byte.
    pub fn line_at(&self, offset: usize) -> usize {
        match &self.lines {
            Some(lines) => lines[..lines.partition_point(|(start, _)| *start as usize <= offset)]
                .last()
                .map_or(1, |row| row.1 as usize),
            None => {
                let bytes = self.content.as_bytes();
                self.line_index
                    .get_or_init(|| LineIndex::new(line_ends(bytes, 0..self.end())))
                    .line_at(bytes, offset.min(self.end()))
            }
        }
    }
}
