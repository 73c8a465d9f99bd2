//! The input as delimited text, and where each part of it came from.

use super::cells::{
    Cells, {self},
};
use crate::parallel;
use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::OnceLock;

/// Line feeds after the text, so that the scanner can always read a whole window and every row has an end.
pub const PADDING: usize = 128;

const LINE_STEP: usize = 4096;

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
    /// The line at each multiple of [`LINE_STEP`] bytes. Most runs never ask for a line, and so never count them.
    line_index: OnceLock<Vec<u32>>,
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
                let step = offset / LINE_STEP;
                self.line_index()[step] as usize + self.line_ends(step * LINE_STEP..offset)
            }
        }
    }

    fn line_ends(&self, bytes: Range<usize>) -> usize {
        cells::line_at(&self.content.as_bytes()[bytes.start..], bytes.len()) - 1
    }

    fn line_index(&self) -> &[u32] {
        self.line_index.get_or_init(|| {
            let counts = parallel::ranges(self.content.len(), LINE_STEP).map(|bytes| self.line_ends(bytes) as u32);
            counts.scan(1, |line, count| Some(std::mem::replace(line, *line + count))).collect()
        })
    }
}
