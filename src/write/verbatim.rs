//! Finds input that is already what the CSV writer would make of it, and so can be copied as it lies:
//! no white space to trim, no quotes to add or drop, and nothing that a spreadsheet would run.

use crate::grid::RawRows;
use crate::machine::Finder;
use crate::table::scan::window;
use crate::value::text::is_padding;

/// Some whole cells at the start of a window.
struct WholeCells {
    /// Up to the delimiter or line end after the last of them.
    len: usize,
    cells: usize,
    ends_row: bool,
}

/// The length of the row at `start`, if it has just its cells and all can be copied.
#[inline(always)]
pub fn row_len(finder: impl Finder, rows: RawRows, start: usize) -> Option<usize> {
    // The first window stands apart so that the usual row, which ends in it, pays for no loop.
    let mut so_far = whole_cells(finder, rows, start)?;
    while !so_far.ends_row {
        let next = whole_cells(finder, rows, start + so_far.len + 1)?;
        so_far = WholeCells { len: so_far.len + 1 + next.len, cells: so_far.cells + next.cells, ..next };
    }
    (so_far.cells == rows.fields).then_some(so_far.len)
}

/// The cells that end within 64 bytes of the one at `start`, if all can be copied.
#[inline(always)]
fn whole_cells(finder: impl Finder, text: RawRows, start: usize) -> Option<WholeCells> {
    let window = window(text.content.as_bytes(), start)?;
    let (delimiters, line_ends) = (finder.find(window, [text.delimiter]), finder.find(window, *b"\n\r"));
    let quotes = finder.find(window, [b'"']);
    let inside = if quotes == 0 { 0 } else { finder.between_pairs(quotes) };
    let row_ends = line_ends & !inside;
    let ends = (delimiters | line_ends) & !inside & (row_ends ^ row_ends.wrapping_sub(1));
    let len = ends.checked_ilog2()? as usize;
    let content = ((1 << len) - 1) & !ends;
    let (firsts, lasts) = ((ends << 1 | 1) & content, ends >> 1 & content);
    let mut edges = firsts | lasts;
    if quotes != 0 {
        let (opens, closes) = (quotes & inside & content, quotes & !inside & content);
        // Adding its opening quote to a cell's bits carries on to its closing one, unless a delimiter is in the way.
        let needless = (inside & !delimiters).wrapping_add(opens) & closes;
        if (opens & !firsts) | (closes & !lasts) | needless != 0 {
            return None;
        }
        edges = edges & !quotes | opens << 1 | closes >> 1;
    }
    let doubtful = edges & (!finder.find_ascii_from(window, b'.') | finder.find(window, *b"=@"));
    let found = WholeCells { len, cells: ends.count_ones() as usize, ends_row: row_ends != 0 };
    // A row that is empty but for its line end would be no row at all.
    (len > 0 && (doubtful == 0 || are_harmless(text.content, start, doubtful))).then_some(found)
}

/// Whether the characters at these bits from `start` may begin and end a cell.
#[cold]
fn are_harmless(content: &str, start: usize, mut bits: u64) -> bool {
    while bits != 0 {
        let at = content.floor_char_boundary(start + bits.trailing_zeros() as usize);
        if content[at..].starts_with(|c| is_padding(c) || matches!(c, '=' | '+' | '-' | '@')) {
            return false;
        }
        bits &= bits - 1;
    }
    true
}

/// Whether one cell can be copied, by a quick test that leaves the rarer ones out.
#[inline(always)]
pub fn is_simple(cell: &[u8], delimiter: u8) -> bool {
    let needs_care = || cell.iter().fold(false, |any, byte| any | (*byte == delimiter) | (*byte == b'"'));
    cell.first().is_some_and(u8::is_ascii_alphanumeric)
        && cell.last().is_some_and(u8::is_ascii_alphanumeric)
        && !needs_care()
}
