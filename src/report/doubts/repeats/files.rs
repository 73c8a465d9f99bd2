//! Two files that hold mostly the same entrants are one slip, and not one for each entrant.

use std::collections::{BTreeSet, HashMap};

use super::identity::Repeat;
use super::typed_rows::TypedRows;
use crate::ids::Row;
use crate::message::{Code, Notices};

pub struct SameFiles {
    /// Positions among the table's sources.
    pub sources: BTreeSet<usize>,
    /// How many entrants, or matches, they share; and a row of the first.
    pub shared: usize,
    pub example: Row,
}

/// Takes out the repeats that such files account for. Those of a file that is a plain copy have been told of already.
pub fn take_out(repeats: &mut Vec<Repeat>, rows: &TypedRows, notices: &Notices) -> Option<SameFiles> {
    let sources = &rows.table.sources;
    if sources.len() < 2 || repeats.is_empty() {
        return None;
    }
    let is_copy = Vec::from_iter(sources.iter().map(|it| notices.tells_of(Code::SameRows, &it.source.place())));
    for repeat in repeats.iter_mut() {
        repeat.rows.retain(|row| !is_copy[rows.source(*row)]);
    }
    repeats.retain(|repeat| repeat.rows.len() > 1);

    // Each file is compared only with the one before it that has the entrant, which keeps this linear.
    let pairs =
        |repeat: &Repeat| Vec::from_iter(repeat.rows.windows(2).map(|two| [rows.source(two[0]), rows.source(two[1])]));
    let mut counts = HashMap::<[usize; 2], usize>::new();
    for pair in repeats.iter().flat_map(pairs).filter(|[earlier, later]| earlier != later) {
        *counts.entry(pair).or_default() += 1;
    }
    let is_most =
        |(pair, count): &([usize; 2], usize)| *count > 1 && pair.iter().any(|it| 2 * count > rows.count_in(*it));
    let same = BTreeSet::from_iter(counts.into_iter().filter(is_most).flat_map(|(pair, _)| pair));

    // Of an entrant's rows in those files, only the first file's are left to be told of.
    let mut examples = Vec::new();
    for Repeat { rows: own, .. } in repeats.iter_mut() {
        let Some(first) = own.iter().copied().find(|row| same.contains(&rows.source(*row))) else { continue };
        let count = own.len();
        own.retain(|row| rows.source(*row) == rows.source(first) || !same.contains(&rows.source(*row)));
        examples.extend((own.len() < count).then_some(first));
    }
    repeats.retain(|repeat| repeat.rows.len() > 1);
    Some(SameFiles { shared: examples.len(), example: *examples.first()?, sources: same })
}
