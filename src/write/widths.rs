//! How wide each column is on a screen.

use unicode_width::UnicodeWidthStr;

use crate::grid::{Grid, with_brackets};
use crate::parallel;
use crate::value::BLOCK;
use crate::wording::printable;

/// A longer cell is written whole, but the other rows are not padded to it.
pub const WIDEST: usize = 60;

pub fn widths(grid: &impl Grid) -> Vec<usize> {
    let headers: Vec<usize> = grid.headings().iter().map(|heading| printable(heading.name).width()).collect();
    let ranges = parallel::map(parallel::ranges(grid.len(), BLOCK), |rows| {
        let mut widths = headers.clone();
        grid.visit(
            rows,
            &mut with_brackets(|column: usize, text: &str, _| {
                widths[column] = widths[column].max(printable(text).width())
            }),
        );
        widths
    });
    (0..headers.len())
        .map(|column| ranges.iter().map(|widths| widths[column]).fold(headers[column], usize::max).min(WIDEST))
        .collect()
}
