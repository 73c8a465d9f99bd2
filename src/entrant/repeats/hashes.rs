//! A hash of some cells of each row, which is the same wherever their text is equal.
//!
//! Folding every cell would take longer than reading the table. But in nearly all, folding would only lower the case
//! of ASCII letters, and a hash can do that to 32 bytes at once. Only the other cells are folded first.

use std::borrow::Cow;

use crate::ids::{InputColumn, Row};
use crate::machine::{self, Finder, Kernel};
use crate::table::cells::decode;
use crate::table::scan::{READ_AHEAD, window};
use crate::table::{Splitter, Table};
use crate::value::text::{fold, is_plain};

/// Few enough rows that they are still in the cache when their cells are hashed.
const BATCH: usize = 512;

/// The hash is zero for a row that is blank in all of `columns`. None of them may be a joined one.
pub fn hash_rows(table: &Table, columns: &[InputColumn], rows: &[Row]) -> Vec<u64> {
    let present = columns.iter().filter(|column| !table.headings[**column].is_missing);
    let (typed, written): (Vec<InputColumn>, Vec<InputColumn>) =
        present.partition(|column| table.headings[**column].typed.is_some());
    let fields = Vec::from_iter(written.iter().map(|column| table.headings[*column].field));
    let mut hashes = match fields.is_empty() {
        true => vec![0; rows.len()],
        false => machine::dispatch(Hashing { table, fields: &fields, rows }),
    };
    for values in typed.iter().filter_map(|column| table.headings[*column].typed.as_ref()) {
        for (hash, row) in hashes.iter_mut().zip(rows) {
            let own = values.values.get(*row).map_or(0, |value| match value.as_whole() {
                Some(whole) => mix([whole as u64, 0, 0, 0]),
                None => hash_cell(&value.to_string()),
            });
            *hash = followed_by(*hash, own);
        }
    }
    hashes
}

/// The hash of two things in their order. It is zero if both are.
#[inline(always)]
pub fn followed_by(first: u64, next: u64) -> u64 {
    first.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29) ^ next
}

struct Hashing<'a> {
    table: &'a Table,
    fields: &'a [usize],
    rows: &'a [Row],
}

impl Kernel for Hashing<'_> {
    type Output = Vec<u64>;

    #[inline(always)]
    fn run(self, finder: impl Finder) -> Vec<u64> {
        if self.fields == [0] { self.first_cells(finder) } else { self.any_cells(finder) }
    }
}

impl Hashing<'_> {
    /// An id is usually a row's first cell, which can be found with no look at the others. Then one row is hashed
    /// while the next are fetched, and the pass takes little longer than memory does.
    #[inline(always)]
    fn first_cells(self, finder: impl Finder) -> Vec<u64> {
        let (text, bytes) = (&*self.table.text, self.table.text.content.as_bytes());
        let mut hashes = vec![0; self.rows.len()];
        for (hash, row) in hashes.iter_mut().zip(self.rows) {
            let start = self.table.starts[*row] as usize;
            machine::prefetch(bytes, start + READ_AHEAD);
            let ends = window(bytes, start).map_or(0, |window| finder.find(window, [text.delimiter, b'\n', b'\r']));
            // A quoted cell may go on past a delimiter, but it is not tidy.
            *hash = match hash_if_tidy(&bytes[start..], ends.trailing_zeros() as usize) {
                Some(own) => own,
                None => text.cell(start, 0).map_or(0, |cell| hash_cell(&text.content[cell])),
            };
        }
        hashes
    }

    #[inline(always)]
    fn any_cells(self, finder: impl Finder) -> Vec<u64> {
        let (table, content) = (self.table, &*self.table.text.content);
        let mut splitter = Splitter::new(&table.text, self.fields.iter().max().map_or(0, |last| last + 1));
        let mut cells = vec![vec![(0, 0); BATCH.min(self.rows.len())]; self.fields.len()];
        let (mut hashes, mut starts) = (vec![0; self.rows.len()], Vec::new());
        for (rows, hashes) in self.rows.chunks(BATCH).zip(hashes.chunks_mut(BATCH)) {
            starts.clear();
            starts.extend(rows.iter().map(|row| table.starts[*row]));
            splitter.split_all(finder, &starts, self.fields, &mut cells);
            for cells in &cells {
                for (hash, (start, end)) in hashes.iter_mut().zip(cells) {
                    let (start, end) = (*start as usize, *end as usize);
                    let own = match hash_if_tidy(&content.as_bytes()[start..], end - start) {
                        Some(own) => own,
                        None => hash_cell(&content[start..end]),
                    };
                    *hash = followed_by(*hash, own);
                }
            }
        }
        hashes
    }
}

/// How many bytes are hashed at once.
const PIECE: usize = 32;

/// From its place `PIECE - n` on, it keeps the first `n` bytes of a piece.
const KEEP: [u8; 2 * PIECE] = {
    let (mut keep, mut at) = ([0; 2 * PIECE], 0);
    while at < PIECE {
        keep[at] = 0xFF;
        at += 1;
    }
    keep
};

/// What [`hash_cell`] gives for the first `len` of `bytes`, if they are a piece of ASCII with no quotes and no stray
/// spaces. The loop has no branch, so that it is vectorized.
#[inline(always)]
fn hash_if_tidy(bytes: &[u8], len: usize) -> Option<u64> {
    let window: &[u8; PIECE + 1] = bytes.first_chunk()?;
    let keep: &[u8; PIECE] = KEEP[PIECE.checked_sub(len)?..].first_chunk()?;
    let (mut untidy, mut piece) = (0, [0; PIECE]);
    for at in 0..PIECE {
        let (byte, next) = (window[at], window[at + 1]);
        // As a signed number, a byte that is not ASCII is below a space too.
        let is_odd = ((byte as i8) < 0x20) | (byte == b'"') | (byte == b'`') | ((byte == b' ') & (next == b' '));
        untidy |= u8::from(is_odd) & keep[at];
        piece[at] = (byte | 0x20) & keep[at];
    }
    (untidy == 0 && len > 0 && window[0] != b' ' && window[len - 1] != b' ').then(|| hash_piece(&piece))
}

/// `raw` may have its quotes and its padding.
#[inline(never)]
fn hash_cell(raw: &str) -> u64 {
    let cell = decode(raw);
    let text = if is_plain(&cell) { Cow::Borrowed(&*cell) } else { fold(&cell) };
    text.as_bytes().chunks(PIECE).fold(0, |hash, bytes| {
        let mut piece = [0; PIECE];
        for (lower, byte) in piece.iter_mut().zip(bytes) {
            *lower = if byte.is_ascii() { byte | 0x20 } else { *byte };
        }
        followed_by(hash, hash_piece(&piece))
    })
}

#[inline(always)]
fn hash_piece(piece: &[u8; PIECE]) -> u64 {
    let (words, _) = piece.as_chunks::<8>();
    mix(std::array::from_fn(|at| u64::from_le_bytes(words[at])))
}

#[inline(always)]
fn mix([a, b, c, d]: [u64; 4]) -> u64 {
    let product = |a: u64, b: u64| {
        let wide = u128::from(a) * u128::from(b);
        wide as u64 ^ (wide >> 64) as u64
    };
    let first = product(a ^ 0x243F_6A88_85A3_08D3, b ^ 0x9319_8A2E_8370_F344);
    let second = product(c ^ 0x4528_21E6_38D0_1377, d ^ 0xBE54_66CF_34E9_0C6C);
    // Zero stands for a blank. `Alike` has no use for this bit.
    product(first ^ second, 0xA409_3822_299F_31D1) | (1 << 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::collection::vec;
    use proptest::sample::select;

    #[test]
    fn a_cell_hashes_as_its_folded_text_does_by_either_path() {
        const PIECES: [&str; 17] =
            ["a", "Z", "7", "0123456789", "Nia Holt", " ", " ", "\t", "'", "`", "’", "-", "–", "_", "É", "Ａ", "王"];
        let quick = std::cell::Cell::new(0);
        for_all(2000, vec(select(&PIECES[..]), 0..7), |pieces| {
            let cell = pieces.concat();
            assert_eq!(hash_cell(&cell), hash_cell(&fold(&cell)), "{cell:?}");
            assert_eq!(hash_cell(&cell), hash_cell(&format!("\"{cell}\"")), "{cell:?}");
            assert_eq!(hash_cell(&cell) == 0, fold(&cell).is_empty());
            let line = format!("{cell},é  `{}", "\n".repeat(PIECE));
            let hash = hash_if_tidy(line.as_bytes(), cell.len());
            assert_eq!(hash, (is_plain(&cell) && cell.len() <= PIECE).then(|| hash_cell(&cell)), "{cell:?}");
            quick.update(|count| count + usize::from(hash.is_some()));
        });
        assert!(quick.get() > 100, "{quick:?}");
    }
}
