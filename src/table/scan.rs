//! Finds the cells of a row 64 bytes at a time.

use crate::limits;
use crate::machine::Finder;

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

/// The bits at which the cells of a row end, if it lies in one window.
#[inline(always)]
pub fn scan_short_row(finder: impl Finder, bytes: &[u8], start: usize, delimiter: u8) -> Option<u64> {
    let (mut carry, mut delimiters) = (Carry::START, 0);
    let end = carry.scan(finder, bytes, start, delimiter, &mut |_, found| delimiters = found)??;
    Some(delimiters | 1 << (end - start))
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
        let window = window(bytes, base)?;
        let quotes = finder.find(window, [b'"']);
        let mut delimiters = finder.find(window, [delimiter]);
        let mut line_ends = finder.find(window, *b"\n\r");
        let mut closes = 0;
        if quotes | self.in_quotes | self.just_closed != 0 {
            let inside = finder.between_pairs(quotes) ^ self.in_quotes;
            delimiters &= !inside;
            line_ends &= !inside;
            let opens = quotes & inside;
            closes = quotes & !inside;
            let stray_opens = opens & !((delimiters | closes) << 1 | self.may_open);
            let stray_closes = (closes << 1 | self.just_closed) & !(delimiters | line_ends | opens);
            if (stray_opens | stray_closes) & before_first(line_ends) != 0 {
                return None;
            }
            self.in_quotes = (inside as i64 >> 63) as u64;
        }
        found(base, delimiters & before_first(line_ends));
        (self.may_open, self.just_closed) = ((delimiters | closes) >> 63, closes >> 63);
        Some((line_ends != 0).then(|| base + line_ends.trailing_zeros() as usize))
    }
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
