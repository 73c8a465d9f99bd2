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
    // Where the run has few words, collating them all is quicker than looking for the column's own.
    let is_few = words.len() < column.len() / 1000;
    let met = parallel::map(parallel::shares(if is_few { 0 } else { column.blocks().len() }), |share| {
        // The place past the last word is for blanks.
        let mut met = vec![false; words.len() + 1];
        column.blocks()[share]
            .iter()
            .for_each(|block| block.each_unit(|code| met[(code as u64).min(words.len() as u64) as usize] = true));
        met
    });
    let mut is_class = vec![false; words.len()];
    (0..words.len())
        .filter(|code| is_few || met.iter().any(|met| met[*code]))
        .for_each(|code| is_class[words.class(code as i64) as usize] = true);
    let classes: Vec<i64> = (0..words.len() as i64).filter(|code| is_class[*code as usize]).collect();

    let sort_keys = parallel::map(classes.chunks(BLOCK), |classes| {
        let (mut bytes, mut cuts) = (Vec::new(), vec![0]);
        for class in classes {
            write_sort_key(words.folded(*class), &mut bytes);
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
    let shared = if classes.is_empty() { 0 } else { (1..classes.len()).fold(sort_key(0).len(), shared_with) };
    let lead =
        |at| sort_key(at)[shared..].iter().chain(&[0; 7]).take(7).fold(0, |lead, byte| lead << 8 | i64::from(*byte));
    let positions = positions(Column::of_codes(classes.len(), |at| lead(at.index())), |at| sort_key(at.index()));

    let mut by_code = vec![0; words.len()];
    classes.iter().zip(positions).for_each(|(class, position)| by_code[*class as usize] = position);
    (0..words.len()).for_each(|code| by_code[code] = by_code[words.class(code as i64) as usize]);
    recode(column, |code| by_code[code as usize].into())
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
