//! Finds the cells of a row 64 bytes at a time.

use super::Text;
use crate::limits;
use crate::machine::Finder;
use std::ops::Range;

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
    // What the last byte of one window means for the first of the next.
    let (mut in_quotes, mut may_open, mut just_closed) = (0u64, 1u64, 0u64);
    let mut base = start;
    loop {
        let window: &[u8; 64] = bytes.get(base..)?.first_chunk()?;
        let quotes = finder.find(window, b'"');
        let mut delimiters = finder.find(window, delimiter);
        let mut line_ends = finder.find(window, b'\n') | finder.find(window, b'\r');
        let mut closes = 0;
        if quotes | in_quotes | just_closed != 0 {
            // Set from each opening quote up to, but not at, its closing one.
            let inside = [1, 2, 4, 8, 16, 32].iter().fold(quotes, |odd, shift| odd ^ (odd << shift)) ^ in_quotes;
            delimiters &= !inside;
            line_ends &= !inside;
            let opens = quotes & inside;
            closes = quotes & !inside;
            let stray_opens = opens & !((delimiters | closes) << 1 | may_open);
            let stray_closes = (closes << 1 | just_closed) & !(delimiters | line_ends | opens);
            if (stray_opens | stray_closes) & before_first(line_ends) != 0 {
                return None;
            }
            in_quotes = (inside as i64 >> 63) as u64;
        }
        found(base, delimiters & before_first(line_ends));
        if line_ends != 0 {
            return Some(base + line_ends.trailing_zeros() as usize);
        }
        (may_open, just_closed) = ((delimiters | closes) >> 63, closes >> 63);
        base += 64;
        if base - start >= limits::CELL_BYTES {
            return None;
        }
    }
}

/// The bits below the lowest set one; all of them when none is set.
#[inline(always)]
fn before_first(bits: u64) -> u64 {
    !bits & bits.wrapping_sub(1)
}

/// Splits one row after another into its first `fields` cells.
pub struct Splitter<'a> {
    text: &'a Text,
    fields: usize,
    /// Where each cell starts, and then one past the end of the last.
    cuts: Vec<u32>,
    count: usize,
    /// Whether quotes stand only around whole cells and in pairs inside those.
    pub regular: bool,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a Text, fields: usize) -> Splitter<'a> {
        Splitter { text, fields, cuts: vec![0; fields + 66], count: 0, regular: true }
    }

    #[inline(always)]
    pub fn split(&mut self, finder: impl Finder, start: u32) {
        let (cuts, fields, mut count) = (&mut self.cuts[..], self.fields, 0);
        cuts[0] = start;
        let end = scan_row(
            finder,
            self.text.content.as_bytes(),
            start as usize,
            self.text.delimiter,
            |base, mut delimiters| {
                if count <= fields {
                    while delimiters != 0 {
                        count += 1;
                        cuts[count] = base as u32 + delimiters.trailing_zeros() + 1;
                        delimiters &= delimiters - 1;
                    }
                }
            },
        );
        self.regular = end.is_some();
        match end {
            Some(end) => {
                self.count = count + 1;
                cuts[count + 1] = end as u32 + 1;
            }
            None => self.split_slowly(start),
        }
    }

    #[cold]
    fn split_slowly(&mut self, start: u32) {
        self.count = 0;
        for cell in self.text.cells(start as usize).take(self.fields).map_while(Result::ok) {
            self.count += 1;
            self.cuts[self.count] = cell.end as u32 + 1;
        }
    }

    /// The bytes of a cell; none for one that a short row lacks.
    #[inline(always)]
    pub fn cell(&self, field: usize) -> Range<usize> {
        if field < self.count { self.cuts[field] as usize..self.cuts[field + 1] as usize - 1 } else { 0..0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Portable;

    #[test]
    fn the_shortcut_finds_the_cells_that_the_grammar_does() {
        let mut random = fastrand::Rng::with_seed(4);
        let pieces = [
            ",",
            ",",
            "\"",
            "\"\"",
            ",\"a,b\",",
            ",\"x\ny\",",
            ",\"\"\"\",",
            " ",
            "abcdefghijklmnopqrstuvw",
            "é",
            "\r\n",
        ];
        let mut shortcuts = 0;
        for _ in 0..30_000 {
            let content: String = (0..random.usize(..20)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let text = Text::delimited(content, b',');
            let mut splitter = Splitter::new(&text, 100);
            splitter.split(Portable, 0);
            if splitter.regular {
                let found: Vec<_> = (0..splitter.count).map(|field| Ok(splitter.cell(field))).collect();
                assert_eq!(found, text.cells(0).collect::<Vec<_>>(), "{:?}", text.content.trim_end());
                shortcuts += 1;
            }
        }
        assert!(shortcuts > 5_000);
    }
}
