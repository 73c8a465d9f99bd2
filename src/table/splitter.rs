//! Cuts rows into their cells, one row or a block of them at a time.
//!
//! `cells.rs` has the grammar, and reads a byte at a time. It is right for every row, and too slow for ten million.
//! So there are two shortcuts, each for fewer rows than the one before:
//!
//! - `split` takes the bit mask of delimiters that `scan.rs` finds in each 64 bytes, and turns set bits into offsets.
//!   It serves any row that keeps to RFC 4180, and hands one with a stray quote back to the grammar.
//! - `split_all` serves a batch of narrow rows. One word holds the ends of the cells in 64 bytes of a row, and the k-th
//!   cell is found by clearing the lowest bit k times. That is the same work for each row, with no branch, so it is done
//!   a column at a time and vectorized. One row with a long cell or too few cells sends its batch to `split`.
//!
//! The test at the end holds both to the grammar.

use super::scan::{READ_AHEAD, scan_row, scan_window};
use super::text::Text;
use crate::machine::{Finder, prefetch};
use std::ops::Range;

/// Few enough rows that they are still in the cache when their cells are picked out.
const BATCH: usize = 256;

/// Cells that lie farther into their rows than so many bytes are found sooner a row at a time.
const NARROW: usize = 160;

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
        for (batch, starts) in starts.chunks(BATCH).enumerate() {
            if self.pick_all(finder, starts, fields, cells, batch * BATCH) {
                continue;
            }
            for (row, start) in (batch * BATCH..).zip(starts) {
                prefetch(self.text.content.as_bytes(), *start as usize + READ_AHEAD);
                self.split(finder, *start);
                for (cell, cells) in fields.iter().map(|field| self.cell(*field)).zip(&mut *cells) {
                    cells[row] = (cell.start as u32, cell.end as u32);
                }
            }
        }
    }

    /// The same for one batch, whose cells go in from `first` on. Says whether its rows were fit for this.
    #[inline(always)]
    fn pick_all(
        &mut self,
        finder: impl Finder,
        rows: &[u32],
        fields: &[usize],
        cells: &mut [Vec<(u32, u32)>],
        first: usize,
    ) -> bool {
        self.split(finder, rows[0]);
        if self.cell(self.fields.saturating_sub(1)).end > rows[0] as usize + NARROW {
            return false;
        }
        let (bytes, mut ends, mut starts) = (self.text.content.as_bytes(), [0u64; BATCH], [0; BATCH]);
        let starts = &mut starts[..rows.len()];
        starts.copy_from_slice(rows);
        // Each turn takes the cells that every row has in one window. `starts` are those of the field `done`.
        let mut done = 0;
        loop {
            let (left, mut fewest) = (self.fields - done, usize::MAX);
            for (ends, start) in ends.iter_mut().zip(starts.iter().map(|start| *start as usize)) {
                prefetch(bytes, start + READ_AHEAD);
                let Some((found, ends_row)) = scan_window(finder, bytes, start, self.text.delimiter) else {
                    return false;
                };
                let count = found.count_ones() as usize;
                if count < left {
                    if ends_row || count == 0 {
                        return false;
                    }
                    fewest = fewest.min(count);
                }
                *ends = found;
            }
            let taken = done..done + fewest.min(left);
            for (field, cells) in fields.iter().zip(&mut *cells).filter(|(field, _)| taken.contains(field)) {
                pick(field - done, ends, starts, &mut cells[first..]);
            }
            if taken.end == self.fields {
                return true;
            }
            let mut lasts = [(0, 0); BATCH];
            pick(fewest - 1, ends, starts, &mut lasts);
            starts.iter_mut().zip(lasts).for_each(|(start, (_, end))| *start = end + 1);
            done = taken.end;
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
        const LONG: &str = "two such cells do not fit in one window";
        const LONG_QUOTED: &str = "\"nor, with their commas, do two, of these\"";
        let tidy = &["", "7", "é", "\"a,b\"", "\"x\ny\"", "\"\"\"\"", "abcdefghijklm", LONG, LONG_QUOTED];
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
            let mut is_picked = |starts| splitter.pick_all(Portable, starts, &fields, &mut cells, 0);
            picked.update(|count| count + usize::from(starts.chunks(BATCH).all(&mut is_picked)));
        });
        assert!((50..250).contains(&picked.get()), "{picked:?}");
    }
}
