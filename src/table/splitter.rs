//! Cuts rows into their cells, one row or a block of them at a time.
//!
//! `cells.rs` has the grammar, and reads a byte at a time. It is right for every row, and too slow for ten million.
//! So there are two shortcuts, each for fewer rows than the one before:
//!
//! - `split` takes the bit mask of delimiters that `scan.rs` finds in each 64 bytes, and turns set bits into offsets.
//!   It serves any row that keeps to RFC 4180, and hands one with a stray quote back to the grammar.
//! - `split_all` serves a batch in which every row ends within 64 bytes. One word then holds the ends of all a row's
//!   cells, and the k-th cell is found by clearing the lowest bit k times. That is the same work for each row, with no
//!   branch, so it is done a column at a time and vectorized. One longer or shorter row sends its batch to `split`.
//!
//! The test at the end holds both to the grammar.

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

    /// How many cells the row has. Those past the last field may not all be counted.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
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
    use crate::testing::for_all;
    use proptest::prelude::*;
    use proptest::sample::select;

    #[test]
    fn the_shortcuts_find_the_cells_that_the_grammar_does() {
        const FIELDS: usize = 3;
        let tidy = &["", "7", "é", "\"a,b\"", "\"x\ny\"", "\"\"\"\"", "abcdefghijklm"];
        let untidy = &[
            "6\" nail",
            " \"a,b\" ",
            "\"Ace\" Li",
            "a cell so long that its row does not end in its first window of bytes",
        ];
        let row = |cells: BoxedStrategy<&'static str>, width| {
            prop::collection::vec(cells, width).prop_map(|cells| cells.join(","))
        };
        let short = || row(select(tidy).boxed(), FIELDS..FIELDS + 2);
        let any_row = row(prop_oneof![select(tidy), select(untidy)].boxed(), 1..7);
        // One odd row sends its whole batch the slower way, so half of the tables have none.
        let rows = prop_oneof![
            prop::collection::vec(short(), 1..600),
            prop::collection::vec(prop_oneof![100 => short(), 1 => any_row.clone()], 1..600),
            prop::collection::vec(any_row, 1..20)
        ];
        let picked = std::cell::Cell::new(0);
        for_all(300, (rows, select(&["\n", "\r\n"])), |(rows, line_end)| {
            let ends = rows
                .iter()
                .scan(0, |start, row| Some(std::mem::replace(start, *start + (row.len() + line_end.len()) as u32)));
            let (starts, text) = (Vec::from_iter(ends), Text::delimited(rows.join(line_end), b','));
            let fields = [2, 0, 1];
            let (mut splitter, mut cells) = (Splitter::new(&text, FIELDS), vec![vec![(0, 0); rows.len()]; FIELDS]);
            splitter.split_all(Portable, &starts, &fields, &mut cells);
            for (row, start) in starts.iter().enumerate() {
                let plain = Vec::from_iter(text.cells(*start as usize).map(Result::unwrap));
                splitter.split(Portable, *start);
                for (field, cells) in fields.into_iter().zip(&cells) {
                    let expected = plain.get(field).cloned().unwrap_or(0..0);
                    assert_eq!(
                        [splitter.cell(field), cells[row].0 as usize..cells[row].1 as usize],
                        [expected.clone(), expected]
                    );
                }
            }
            let is_short = |start: &u32| {
                scan_short_row(Portable, text.content.as_bytes(), *start as usize, b',')
                    .is_some_and(|ends| ends.count_ones() as usize >= FIELDS)
            };
            picked.update(|count| count + usize::from(starts.iter().all(is_short)));
        });
        assert!((50..250).contains(&picked.get()), "{picked:?}");
    }
}
