//! How wide each column is on a screen.

use unicode_width::UnicodeWidthStr;

use crate::grid::{Grid, with_brackets};
use crate::parallel;
use crate::value::BLOCK;
use crate::wording::printable;

/// A longer cell is written whole, but the other rows are not padded to it.
pub const WIDEST: usize = 60;

/// With the header.
pub fn widths(grid: &impl Grid) -> Vec<usize> {
    at_least(grid, grid.headings().iter().map(|heading| printable(heading.name).width()).collect())
}

pub fn cell_widths(grid: &impl Grid) -> Vec<usize> {
    at_least(grid, vec![0; grid.headings().len()])
}

fn at_least(grid: &impl Grid, least: Vec<usize>) -> Vec<usize> {
    let ranges = parallel::map(parallel::ranges(grid.len(), BLOCK), |rows| {
        let mut widths = least.clone();
        grid.visit(
            rows,
            &mut with_brackets(|column: usize, text: &str, _| {
                widths[column] = widths[column].max(printable(text).width())
            }),
        );
        widths
    });
    (0..least.len())
        .map(|column| ranges.iter().map(|widths| widths[column]).fold(least[column], usize::max).min(WIDEST))
        .collect()
}
