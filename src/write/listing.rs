//! Cut-offs and changes as grids.

use super::grid::{Grid, Heading, Sink};
use crate::report::{ChangeKind, Cutoff, Cutoffs, Diff};
use std::ops::Range;

/// A small table of text, in which some columns hold numbers.
pub struct Listing {
    columns: &'static [(&'static str, bool)],
    rows: Vec<Vec<String>>,
}

impl Listing {
    pub fn of_cutoffs(cutoffs: &Cutoffs) -> Listing {
        let number = |number: Option<u64>| number.map(|number| number.to_string());
        let row = |cutoff: &Cutoff| {
            let Cutoff {
                award,
                group,
                tier,
                field,
                quota,
                places,
                awarded,
                last_in,
                first_out,
                tied,
                if_excluded,
                if_included,
            } = cutoff.clone();
            let cells = [
                Some(award),
                Some(group),
                Some(tier),
                number(Some(field)),
                quota,
                number(places),
                number(Some(awarded)),
                last_in,
                first_out,
            ];
            cells
                .into_iter()
                .chain([tied, if_excluded, if_included].map(number))
                .map(Option::unwrap_or_default)
                .collect()
        };
        #[rustfmt::skip]
        let columns = &[
            ("award", false), ("group", false), ("tier", false), ("field", true), ("quota", true), ("places", true),
            ("awarded", true), ("last_in", false), ("first_out", false), ("tied", true), ("if_excluded", true),
            ("if_included", true),
        ];
        Listing { columns, rows: cutoffs.rows().iter().map(row).collect() }
    }

    pub fn of_changes(diff: &Diff) -> Listing {
        let word = |kind| match kind {
            ChangeKind::Up => "up",
            ChangeKind::Down => "down",
            ChangeKind::Added => "added",
            ChangeKind::Removed => "removed",
        };
        let rows =
            diff.changes().iter().cloned().map(|change| {
                vec![change.id, change.column, change.before, change.after, word(change.kind).to_owned()]
            });
        Listing {
            columns: &[("id", false), ("column", false), ("before", false), ("after", false), ("change", false)],
            rows: rows.collect(),
        }
    }
}

impl Grid for Listing {
    fn headings(&self) -> Vec<Heading<'_>> {
        self.columns.iter().map(|(name, _)| Heading { name, tiers: None }).collect()
    }

    fn on_the_right(&self) -> Vec<bool> {
        self.columns.iter().map(|(_, is_number)| *is_number).collect()
    }

    fn len(&self) -> usize {
        self.rows.len()
    }

    fn visit_by_turns<S: Sink, const N: usize>(
        &self,
        rows: Range<usize>,
        sinks: &mut [S; N],
        mut filled: impl FnMut(&mut [S]),
    ) {
        for rows in self.rows[rows].chunks(N) {
            for (sink, row) in sinks.iter_mut().zip(rows) {
                for (column, (cell, (_, is_number))) in row.iter().zip(self.columns).enumerate() {
                    if *is_number && !cell.is_empty() { sink.number(column, cell) } else { sink.text(column, cell) }
                }
                sink.end_row();
            }
            filled(&mut sinks[..rows.len()]);
        }
    }
}
