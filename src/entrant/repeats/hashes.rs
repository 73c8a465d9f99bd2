//! A hash of some cells of each row, which is the same wherever their text is equal.
//!
//! Folding every cell would take longer than reading the table. But in ASCII, folding changes only case, spaces and
//! apostrophes. So a hash leaves those out, and only other text is folded first.

use crate::ids::{InputColumn, Row};
use crate::machine::{self, Finder, Kernel};
use crate::table::cells::decode;
use crate::table::{Splitter, Table};
use crate::value::text::fold;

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
                Some(whole) => mix(whole as u128),
                None => hash_cell(&value.to_string(), &mut Vec::new()),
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
        let (table, content) = (self.table, &*self.table.text.content);
        let mut splitter = Splitter::new(&table.text, self.fields.iter().max().map_or(0, |last| last + 1));
        let mut cells = vec![vec![(0, 0); BATCH.min(self.rows.len())]; self.fields.len()];
        let (mut hashes, mut starts, mut scratch) = (vec![0; self.rows.len()], Vec::new(), Vec::new());
        for (rows, hashes) in self.rows.chunks(BATCH).zip(hashes.chunks_mut(BATCH)) {
            starts.clear();
            starts.extend(rows.iter().map(|row| table.starts[*row]));
            splitter.split_all(finder, &starts, self.fields, &mut cells);
            for cells in &cells {
                for (hash, (start, end)) in hashes.iter_mut().zip(cells) {
                    let (start, end) = (*start as usize, *end as usize);
                    let own = match short_and_bare(content.as_bytes(), start, end - start) {
                        Some(letters) => mix(letters),
                        None => hash_cell(&content[start..end], &mut scratch),
                    };
                    *hash = followed_by(*hash, own);
                }
            }
        }
        hashes
    }
}

/// Whether a byte counts in a hash. Spaces, quotes, apostrophes and a few other signs do not.
#[inline(always)]
fn counts(byte: u8) -> bool {
    byte > b'\'' && byte != b'`'
}

/// A byte in each of 16 places.
const fn each(byte: u8) -> u128 {
    u128::from_le_bytes([byte; 16])
}

/// The bytes that [`hash_cell`] would keep, if the cell is 1 to 16 of ASCII that all count. Most ids are.
#[inline(always)]
fn short_and_bare(bytes: &[u8], start: usize, len: usize) -> Option<u128> {
    let cell = u128::from_le_bytes(*bytes[start..].first_chunk()?);
    let within = (1..=16).contains(&len).then(|| u128::MAX >> (128 - 8 * len))?;
    // Adding to a byte of ASCII sets its highest bit just where it is large enough, and carries nothing over.
    let is_past_apostrophe = cell.wrapping_add(each(0x7F - b'\''));
    let is_no_backtick = (cell ^ each(b'`')).wrapping_add(each(0x7F));
    let highest = each(0x80) & within;
    (!cell & is_past_apostrophe & is_no_backtick & highest == highest).then_some((cell | each(0x20)) & within)
}

/// `raw` may have its quotes and its padding.
#[inline(never)]
fn hash_cell(raw: &str, kept: &mut Vec<u8>) -> u64 {
    let mut keep = |text: &str| {
        kept.clear();
        kept.resize(text.len() + 16, 0);
        let mut len = 0;
        for byte in text.bytes() {
            kept[len] = if byte.is_ascii() { byte | 0x20 } else { byte };
            len += usize::from(counts(byte));
        }
        kept[len] = 0;
        len
    };
    let len = if raw.is_ascii() { keep(raw) } else { keep(&fold(&decode(raw))) };
    let (pieces, _) = kept[..len.next_multiple_of(16)].as_chunks::<16>();
    pieces.iter().fold(0, |hash, piece| followed_by(hash, mix(u128::from_le_bytes(*piece))))
}

#[inline(always)]
fn mix(bytes: u128) -> u64 {
    let product = |a: u64, b: u64| {
        let wide = u128::from(a) * u128::from(b);
        wide as u64 ^ (wide >> 64) as u64
    };
    let once = product(bytes as u64 ^ 0x243F_6A88_85A3_08D3, (bytes >> 64) as u64 ^ 0x9319_8A2E_8370_F344);
    // Zero stands for a blank.
    product(once, 0xA409_3822_299F_31D1) | (1 << 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::collection::vec;
    use proptest::sample::select;

    #[test]
    fn a_cell_hashes_as_its_folded_text_does_by_either_path() {
        const PIECES: [&str; 19] = [
            "a", "Z", "7", "1234567", " ", "\t", "'", "`", "’", "-", "–", "(", "~", "_", "É", "ß", "Ａ", "王", "\u{a0}",
        ];
        for_all(2000, vec(select(&PIECES[..]), 0..9), |pieces| {
            let cell = pieces.concat();
            let hash = |text: &str| hash_cell(text, &mut Vec::new());
            assert_eq!(hash(&cell), hash(&fold(&cell)), "{cell:?}");
            assert_eq!(hash(&cell), hash(&format!("\"{cell}\"")), "{cell:?}");
            let line = format!("{cell},é'{}", "\n".repeat(16));
            let is_bare = (1..=16).contains(&cell.len()) && cell.is_ascii() && cell.bytes().all(counts);
            assert_eq!(short_and_bare(line.as_bytes(), 0, cell.len()).map(mix), is_bare.then(|| hash(&cell)));
        });
    }
}
