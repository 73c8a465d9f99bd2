//! Text and ratios enter a key as their position among the column's distinct values.

use super::groups::Groups;
use super::key::{Direction, Key};
use crate::ids::{Id, Row};
use crate::parallel;
use crate::value::number::saturated;
use crate::value::text::write_sort_key;
use crate::value::{BLANK, BLOCK, Block, Column, Ratio, Words};
use dashu_int::ops::BitTest;
use std::ops::Range;
use typed_index_collections::TiVec;

/// Replaces each code that is not blank.
pub fn recode(column: &Column, new: impl Fn(i64) -> i64 + Sync + Send) -> Column {
    Column::new(parallel::map(column.blocks(), |block| block.recode(&new)), column.len())
}

pub fn of_text(column: &Column, words: &Words) -> Column {
    let (low, high) = column.extent().and_then(|extent| extent.bounds).unwrap_or((0, -1));
    let span = (high + 1 - low) as usize;
    // Where there are few words from its first to its last, collating them all is quicker than looking for its own.
    let is_few = span < column.len() / 1000;
    // The place past the last word is for blanks.
    let mut is_met = vec![is_few; span + 1];
    for block in column.blocks().iter().filter(|_| !is_few) {
        block.each_unit(|code| is_met[(code.wrapping_sub(low) as u64).min(span as u64) as usize] = true);
    }
    let codes = Vec::from_iter((low..=high).filter(|code| is_met[(code - low) as usize]));

    let sort_keys = parallel::map(codes.chunks(BLOCK), |codes| {
        let (mut bytes, mut cuts) = (Vec::new(), vec![0]);
        for code in codes {
            write_sort_key(words.folded(*code), &mut bytes);
            cuts.push(bytes.len());
        }
        (bytes, cuts)
    });
    let sort_key = |at: usize| {
        let (bytes, cuts) = &sort_keys[at / BLOCK];
        &bytes[cuts[at % BLOCK]..cuts[at % BLOCK + 1]]
    };
    // Seven bytes after those that all keys share tell most apart.
    let shared_with =
        |shared: usize, at: usize| sort_key(0)[..shared].iter().zip(sort_key(at)).take_while(|(a, b)| a == b).count();
    let shared = if codes.is_empty() { 0 } else { (1..codes.len()).fold(sort_key(0).len(), shared_with) };
    let lead =
        |at| sort_key(at)[shared..].iter().chain(&[0; 7]).take(7).fold(0, |lead, byte| lead << 8 | i64::from(*byte));
    let positions = positions(Column::of_codes(codes.len(), |at| lead(at.index())), |at| sort_key(at.index()));

    let mut by_code = vec![0; span];
    codes.iter().zip(positions).for_each(|(code, position)| by_code[(code - low) as usize] = position);
    recode(column, |code| by_code[(code - low) as usize].into())
}

pub fn of_numbers(column: &Column) -> Column {
    let has_near = column.blocks().iter().any(Block::has_near);
    if let Some(ordinals) = has_near.then(|| of_rounded(column)).flatten() {
        return ordinals;
    }
    let ratio = |row| column.get(row).map(|value| if has_near { value.beside_near() } else { value.into_ratio() });
    let size = |ratio: Ratio| ratio.numerator().bit_len() as isize - ratio.denominator().bit_len() as isize;
    let sizes = parallel::map(parallel::ranges(column.len(), BLOCK), |rows| {
        rows.map(Row::new).filter_map(ratio).map(size).max()
    });
    // The greatest value becomes a whole number of about 36 bits, which leaves room for the row beside it.
    let shift = 35 - sizes.into_iter().flatten().max().unwrap_or(0);
    let rough = |ratio: Ratio| {
        let top = if shift >= 0 { ratio.numerator() << shift as usize } else { ratio.numerator() >> -shift as usize };
        saturated(&(top / ratio.denominator()))
    };
    let rough = Column::of_codes(column.len(), |row| ratio(row).map_or(BLANK, rough));
    let blank: TiVec<Row, bool> = Row::all(column.len()).map(|row| rough.code(row) == BLANK).collect();
    let positions = positions(rough, ratio);
    Column::of_codes(column.len(), |row| if blank[row] { BLANK } else { positions[row].into() })
}

/// For a column in which some numbers are rounded, and so all are compared to 30 places. `None` if any is large.
fn of_rounded(column: &Column) -> Option<Column> {
    const NONE: i128 = i128::MIN;
    let of_rows = |rows: Range<usize>| {
        let units = rows.map(|row| column.get(Row::new(row)).map_or(Some(NONE), |value| value.compared_units()));
        units.collect::<Option<Vec<i128>>>()
    };
    let blocks: Vec<_> =
        parallel::map(parallel::ranges(column.len(), BLOCK), of_rows).into_iter().collect::<Option<_>>()?;
    let units = |row: Row| Some(blocks[row.index() / BLOCK][row.index() % BLOCK]).filter(|units| *units != NONE);
    let bits = Row::all(column.len()).filter_map(units).fold(0, |bits, units| bits | units.unsigned_abs());
    let shift = (u128::BITS - bits.leading_zeros()).saturating_sub(35);
    let positions = positions(
        Column::of_codes(column.len(), |row| units(row).map_or(BLANK, |units| (units >> shift) as i64)),
        units,
    );
    Some(Column::of_codes(column.len(), |row| units(row).map_or(BLANK, |_| positions[row].into())))
}

/// A number for each item that rises with its `exact` value and is equal for equal ones.
/// `rough` never falls as the exact value rises, so only items with the same rough value are compared exactly.
fn positions<T: Ord>(rough: Column, exact: impl Fn(Row) -> T + Sync + Send) -> TiVec<Row, u32> {
    let len = rough.len();
    let groups = Groups::new(len, vec![Key::codes(rough, Direction::Ascending)]);
    let placed = parallel::map(parallel::ranges(groups.len(), BLOCK), |some| {
        let (mut placed, mut items) = (Vec::new(), Vec::new());
        for group in some {
            let start = groups.start(group) as u32;
            if let [only] = groups.rows(group) {
                placed.push((*only, start));
                continue;
            }
            items.extend(groups.rows(group).iter().map(|item| (exact(*item), *item)));
            items.sort_unstable();
            for (offset, equal) in items.chunk_by(|a, b| a.0 == b.0).enumerate() {
                placed.extend(equal.iter().map(|(_, item)| (*item, start + offset as u32)));
            }
            items.clear();
        }
        placed
    });
    let mut positions = TiVec::from(vec![0; len]);
    placed.into_iter().flatten().for_each(|(item, position)| positions[item] = position);
    positions
}
