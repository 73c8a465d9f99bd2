//! Marks: what the sort notes between each row and the one before it.

/// The mark of a row that equals the one before it in every key.
pub const TIED: u8 = u8::MAX;

/// The position at which each run of tied rows starts, and then the number of rows.
pub fn tie_starts(marks: &[u8]) -> Vec<u32> {
    (0..marks.len()).filter(|at| marks[*at] != TIED).chain([marks.len()]).map(|at| at as u32).collect()
}
