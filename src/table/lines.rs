//! Finds the line of any byte of a text, at a cost that does not grow with the text.

use super::cells::line_at;
use super::scan::window;
use crate::ids::{Id, Row};
use crate::machine::{self, Finder, Kernel};
use std::ops::Range;
use std::sync::Arc;
use typed_index_collections::TiVec;

/// The bytes between two entries of the index. A multiple of the scanner's window.
const STEP: usize = 4096;

/// For rewritten text: the line that each row has in the user's file.
pub struct RowLines {
    pub starts: Arc<TiVec<Row, u32>>,
    /// The start and the line of at least each row that is not on the line after the one before.
    pub jumps: Vec<(u32, u32)>,
}

impl RowLines {
    /// The start and the line of each row, from the one that starts at `first`.
    pub fn rows_from(&self, first: u32) -> impl Iterator<Item = (u32, u32)> {
        let mut jumps = self.jumps[self.jumps.partition_point(|(start, _)| *start < first)..].iter().peekable();
        let starts = &self.starts[self.starts.partition_point(|start| *start < first)..];
        starts.iter().scan(self.line_at(first as usize) as u32, move |next, start| {
            let line = jumps.next_if(|(own, _)| own == start).map_or(*next, |(_, line)| *line);
            *next = line.wrapping_add(1);
            Some((*start, line))
        })
    }

    /// Whether any row after the one that starts at `first`, up to that at `last`, may not be on the next line.
    pub fn jumps_within(&self, first: u32, last: u32) -> bool {
        self.jumps
            .get(self.jumps.partition_point(|(start, _)| *start <= first))
            .is_some_and(|(start, _)| *start <= last)
    }

    pub fn line_at(&self, offset: usize) -> usize {
        let rows_up_to = |offset: usize| self.starts.partition_point(|start| *start as usize <= offset).index();
        let jump = self.jumps[..self.jumps.partition_point(|(start, _)| *start as usize <= offset)].last();
        jump.map_or(1, |(start, line)| *line as usize + rows_up_to(offset) - rows_up_to(*start as usize))
    }
}

/// The line at each multiple of [`STEP`] bytes.
pub struct LineIndex(Vec<u32>);

impl LineIndex {
    /// From the [`line_ends`] of the whole text.
    pub fn new(line_ends: Vec<u32>) -> LineIndex {
        LineIndex(
            [0].into_iter()
                .chain(line_ends)
                .scan(1, |line, count| Some(*line + count).inspect(|next| *line = *next))
                .collect(),
        )
    }

    pub fn line_at(&self, bytes: &[u8], offset: usize) -> usize {
        self.0[offset / STEP] as usize + line_at(&bytes[offset - offset % STEP..], offset % STEP) - 1
    }
}

/// How many lines end in each step that ends within `range`. The text must be padded past it.
pub fn line_ends(bytes: &[u8], range: Range<usize>) -> Vec<u32> {
    machine::dispatch(Count { bytes, steps: range.start / STEP..range.end / STEP })
}

struct Count<'a> {
    bytes: &'a [u8],
    steps: Range<usize>,
}

impl Kernel for Count<'_> {
    type Output = Vec<u32>;

    #[inline(always)]
    fn run(self, finder: impl Finder) -> Vec<u32> {
        let mut counts = vec![0; self.steps.len()];
        for (count, step) in counts.iter_mut().zip(self.steps) {
            for start in (step * STEP..(step + 1) * STEP).step_by(64) {
                let Some((here, next)) = window(self.bytes, start).zip(window(self.bytes, start + 1)) else { break };
                // A carriage return ends a line unless a line feed follows it.
                *count += (finder.find(here, [b'\n']) | (finder.find(here, [b'\r']) & !finder.find(next, [b'\n'])))
                    .count_ones();
            }
        }
        counts
    }
}
