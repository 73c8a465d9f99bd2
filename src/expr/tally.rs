//! Combines the values of each set of rows in one pass down the table.

use crate::parallel;
use crate::value::{BLANK, BLOCK, Column, Sets};

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Tally {
    pub units: i64,
    /// How many values there were.
    pub filled: u32,
    pub has_blank: bool,
}

impl Tally {
    /// Whether it has a result that passed over a blank.
    pub fn has_skipped(&self) -> bool {
        self.has_blank && self.filled > 0
    }
}

/// One for each set, and the scale of their units. `None` unless the values are scaled integers that `combine` can take.
#[inline]
pub fn tally(values: &Column, sets: &Sets, combine: impl Fn(i64, i64) -> Option<i64>) -> Option<(Vec<Tally>, u32)> {
    let (scale, mut tallies) = (values.extent()?.scale, bytemuck::zeroed_vec::<Tally>(sets.len()));
    for rows in parallel::ranges(values.len(), BLOCK).take_while(|_| !values.is_all_blank()) {
        for (units, set) in values.vector(&rows).into_units(scale)?.into_iter().zip(&sets.of_rows()[rows]) {
            let tally = &mut tallies[*set as usize];
            if units == BLANK {
                tally.has_blank = true;
            } else {
                tally.units = std::hint::select_unpredictable(tally.filled == 0, units, combine(tally.units, units)?);
                tally.filled += 1;
            }
        }
    }
    Some((tallies, scale))
}
