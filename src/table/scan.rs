//! Finds the cells of a row 64 bytes at a time.

use std::ops::Range;

use super::cells::next_row;
use crate::limits;
use crate::machine::{Finder, prefetch};

/// How far ahead a pass over the text asks for bytes. The processor's own guess stops at each page's end.
pub const READ_AHEAD: usize = 2048;

/// Gives the end of the row at `start`, after calling `found` with the offset and the delimiters of each window.
/// Gives `None` for a row that needs [`Cells`](super::cells::Cells): one with a stray quote, or a very long one.
#[inline(always)]
pub fn scan_row(
    finder: impl Finder,
    bytes: &[u8],
    start: usize,
    delimiter: u8,
    mut found: impl FnMut(usize, u64),
) -> Option<usize> {
    let mut carry = Carry::START;
    // The first window stands apart so that the usual row, which ends in it, pays for no carry.
    if let Some(end) = carry.scan(finder, bytes, start, delimiter, &mut found)? {
        return Some(end);
    }
    for base in (start + 64..start + limits::CELL_BYTES).step_by(64) {
        if let Some(end) = carry.scan(finder, bytes, base, delimiter, &mut found)? {
            return Some(end);
        }
    }
    None
}

/// Calls `found` with the bytes and the number of cells of each row that starts in `range`, as long as it returns true
/// and no row needs [`Cells`](super::cells::Cells). Gives the start of the first row that is left.
/// The windows do not overlap, so this is quicker than [`scan_row`] for one row after another.
#[inline(always)]
pub fn scan_rows(
    finder: impl Finder,
    bytes: &[u8],
    range: Range<usize>,
    delimiter: u8,
    mut found: impl FnMut(Range<usize>, usize) -> bool,
) -> usize {
    let (mut start, mut base, mut cells) = (range.start, range.start, 1);
    let (mut carry, mut after_line_end) = (Carry::START, 0);
    while let Some(window) = window(bytes, base).filter(|_| base + 64 <= start + limits::CELL_BYTES) {
        prefetch(bytes, base + READ_AHEAD);
        let Signs { mut delimiters, line_ends, strays } = carry.signs(finder, window, delimiter);
        let mut row_ends = line_ends & !(line_ends << 1 | after_line_end) & before_first(strays);
        while row_ends != 0 {
            let (end, own) = (base + row_ends.trailing_zeros() as usize, before_first(row_ends));
            if start >= range.end || !found(start..end, cells + (delimiters & own).count_ones() as usize) {
                return start;
            }
            (start, cells) = (next_row(bytes, end + 1), 1);
            (delimiters, row_ends) = (delimiters & !own, row_ends & (row_ends - 1));
        }
        if strays != 0 {
            break;
        }
        (cells, after_line_end, base) = (cells + delimiters.count_ones() as usize, line_ends >> 63, base + 64);
    }
    start
}

/// The bits at which cells end in the window from the cell at `start`, and whether the row ends there too.
/// Gives `None` for a stray quote.
#[inline(always)]
pub fn scan_window(finder: impl Finder, bytes: &[u8], start: usize, delimiter: u8) -> Option<(u64, bool)> {
    let (mut carry, mut delimiters) = (Carry::START, 0);
    let end = carry.scan(finder, bytes, start, delimiter, &mut |_, found| delimiters = found)?;
    Some((delimiters | end.map_or(0, |end| 1 << (end - start)), end.is_some()))
}

/// What the last byte of one window means for the first of the next.
struct Carry {
    in_quotes: u64,
    may_open: u64,
    just_closed: u64,
}

impl Carry {
    const START: Carry = Carry { in_quotes: 0, may_open: 1, just_closed: 0 };

    /// Gives the row's end if it is in this window; `None` for a stray quote.
    #[inline(always)]
    fn scan(
        &mut self,
        finder: impl Finder,
        bytes: &[u8],
        base: usize,
        delimiter: u8,
        found: &mut impl FnMut(usize, u64),
    ) -> Option<Option<usize>> {
        let Signs { delimiters, line_ends, strays } = self.signs(finder, window(bytes, base)?, delimiter);
        if strays & before_first(line_ends) != 0 {
            return None;
        }
        found(base, delimiters & before_first(line_ends));
        Some((line_ends != 0).then(|| base + line_ends.trailing_zeros() as usize))
    }

    #[inline(always)]
    fn signs(&mut self, finder: impl Finder, window: &[u8; 64], delimiter: u8) -> Signs {
        let quotes = finder.find(window, [b'"']);
        let mut delimiters = finder.find(window, [delimiter]);
        let mut line_ends = finder.find(window, *b"\n\r");
        let (mut closes, mut strays) = (0, 0);
        if quotes | self.in_quotes | self.just_closed != 0 {
            let inside = finder.between_pairs(quotes) ^ self.in_quotes;
            delimiters &= !inside;
            line_ends &= !inside;
            let opens = quotes & inside;
            closes = quotes & !inside;
            let stray_opens = opens & !((delimiters | line_ends | closes) << 1 | self.may_open);
            let stray_closes = (closes << 1 | self.just_closed) & !(delimiters | line_ends | opens);
            strays = stray_opens | stray_closes;
            self.in_quotes = (inside as i64 >> 63) as u64;
        }
        (self.may_open, self.just_closed) = ((delimiters | line_ends | closes) >> 63, closes >> 63);
        Signs { delimiters, line_ends, strays }
    }
}

/// The bits of a window. From the first stray quote on, the others mean nothing.
struct Signs {
    delimiters: u64,
    line_ends: u64,
    strays: u64,
}

/// The 64 bytes from `start`.
#[inline(always)]
pub fn window(bytes: &[u8], start: usize) -> Option<&[u8; 64]> {
    // No offset needs more than 32 bits, and saying so leaves one test of the bounds.
    let start = start as u32 as usize;
    bytes.get(start..start + 64)?.first_chunk()
}

/// The bits below the lowest set one; all of them when none is set.
#[inline(always)]
fn before_first(bits: u64) -> u64 {
    !bits & bits.wrapping_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Portable;
    use crate::table::text::Text;
    use crate::testing::for_all;
    use proptest::prelude::*;
    use proptest::sample::select;

    #[test]
    fn rows_are_those_of_the_grammar_up_to_a_stray_quote() {
        let tidy =
            &["a", ",", ",,", "\n", "\r\n", "\r", ",\"x,\ny\",", "\n\"\"\"\"\n", "abcdefghijklmnopqrstuvwxyz01234"];
        let piece = prop_oneof![200 => select(tidy), 1 => select(&["6\" nail", ",\"Ace\" Li", ", \"a,b\","])];
        for_all(2000, prop::collection::vec(piece, 1..80), |pieces| {
            let text = Text::delimited(pieces.concat(), b',');
            let bytes = text.content.as_bytes();
            let mut start = next_row(bytes, 0);
            let left = scan_rows(Portable, bytes, start..text.end(), b',', |row, count| {
                let cells = Vec::from_iter(text.cells(start).map(Result::unwrap));
                assert_eq!((row.clone(), count), (start..cells[cells.len() - 1].end, cells.len()));
                start = next_row(bytes, row.end);
                true
            });
            assert_eq!(left, start);
            assert!(left >= text.end() || scan_row(Portable, bytes, left, b',', |_, _| {}).is_none());
        });
    }
}
