//! The input as delimited text, and where each part of it came from.

use super::cells::{
    Cells, {self},
};
use std::borrow::Cow;
use std::collections::HashSet;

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
            None => cells::line_at(self.content.as_bytes(), offset),
        }
    }
}
