//! Cuts rows into their cells, one row or a block of them at a time.

use super::scan::{READ_AHEAD, scan_row, scan_short_row};
use super::text::Text;
use crate::machine::{Finder, prefetch};
use std::ops::Range;

/// Finds one cell of each row from the bits at which its cells end.
#[inline(always)]
fn pick<const N: usize>(field: usize, mut ends: [u64; N], starts: &[u32], cells: &mut [(u32, u32)]) {
    let without_first = |ends: u64| ends & ends.wrapping_sub(1);
    for _ in 1..field {
        ends.iter_mut().for_each(|ends| *ends = without_first(*ends));
    }
    for ((cell, ends), start) in cells.iter_mut().zip(&ends).zip(starts) {
        let first = start + ends.trailing_zeros();
        *cell = if field == 0 { (*start, first) } else { (first + 1, start + without_first(*ends).trailing_zeros()) };
    }
}

/// Splits one row after another into its first `fields` cells.
pub struct Splitter<'a> {
    text: &'a Text,
    fields: usize,
    /// Where each cell starts, and then one past the end of the last.
    cuts: Vec<u32>,
    count: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a Text, fields: usize) -> Splitter<'a> {
        Splitter { text, fields, cuts: vec![0; fields + 66], count: 0 }
    }

    #[inline(always)]
    pub fn split(&mut self, finder: impl Finder, start: u32) {
        let (cuts, mut count) = (&mut self.cuts[..], 0);
        cuts[0] = start;
        let end = scan_row(
            finder,
            self.text.content.as_bytes(),
            start as usize,
            self.text.delimiter,
            #[inline(always)]
            |base, mut delimiters| {
                // There is room for a whole window past the last field, and cells beyond that are of no use.
                let Some(room) = cuts.get_mut(count + 1..).and_then(|rest| rest.first_chunk_mut::<65>()) else {
                    return;
                };
                count += delimiters.count_ones() as usize;
                for cut in room {
                    if delimiters == 0 {
                        break;
                    }
                    *cut = base as u32 + 1 + delimiters.trailing_zeros();
                    delimiters &= delimiters - 1;
                }
            },
        );
        match end {
            Some(end) => {
                self.count = count + 1;
                cuts[count + 1] = end as u32 + 1;
            }
            None => self.split_slowly(start),
        }
    }

    /// Puts the start and end of the cell `fields[i]` of each row into `cells[i]`.
    #[inline(always)]
    pub fn split_all(&mut self, finder: impl Finder, starts: &[u32], fields: &[usize], cells: &mut [Vec<(u32, u32)>]) {
        /// Few enough rows that they are still in the cache when their cells are picked out.
        const BATCH: usize = 256;
        let (bytes, mut ends) = (self.text.content.as_bytes(), [0u64; BATCH]);
        for (batch, starts) in starts.chunks(BATCH).enumerate() {
            // Where a whole row lies in one window, a word of bits holds the ends of all its cells.
            let mut all_short = true;
            for (ends, start) in ends.iter_mut().zip(starts.iter().map(|start| *start as usize)) {
                prefetch(bytes, start + READ_AHEAD);
                match scan_short_row(finder, bytes, start, self.text.delimiter) {
                    Some(found) if found.count_ones() as usize >= self.fields => *ends = found,
                    _ => {
                        all_short = false;
                        break;
                    }
                }
            }
            if all_short {
                for (field, cells) in fields.iter().zip(&mut *cells) {
                    pick(*field, ends, starts, &mut cells[batch * BATCH..]);
                }
                continue;
            }
            for (row, start) in (batch * BATCH..).zip(starts) {
                prefetch(bytes, *start as usize + READ_AHEAD);
                self.split(finder, *start);
                for (cell, cells) in fields.iter().map(|field| self.cell(*field)).zip(&mut *cells) {
                    cells[row] = (cell.start as u32, cell.end as u32);
                }
            }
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
            if scan_row(Portable, text.content.as_bytes(), 0, b',', |_, _| {}).is_some() {
                let found: Vec<_> = (0..splitter.count).map(|field| Ok(splitter.cell(field))).collect();
                assert_eq!(found, text.cells(0).collect::<Vec<_>>(), "{:?}", text.content.trim_end());
                shortcuts += 1;
            }
        }
        assert!(shortcuts > 5_000);
    }
}
