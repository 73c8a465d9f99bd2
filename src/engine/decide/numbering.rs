//! Gives each ranked position its number, by the ranking's method.

use crate::engine::record::{Group, NEW_GROUP};
use crate::ids::IdRange;
use crate::order::TIED;
use crate::parallel;
use crate::rules::spec::Method;
use std::num::NonZeroU32;

/// About how many positions a thread takes at a time.
const JOB: usize = 1 << 17;

/// For each position; in halves for the fractional method. They are written over `spare`, which is as long as `marks`.
pub fn ranks(method: Method, groups: &[Group], marks: &[u8], spare: Vec<u32>) -> Vec<Option<NonZeroU32>> {
    if groups.iter().all(|group| group.ranked().is_empty()) {
        // Memory that is never written costs nothing.
        return bytemuck::zeroed_vec(marks.len());
    }
    let mut ranks = bytemuck::cast_vec(spare);
    let (mut rest, mut start, mut jobs) = (&mut ranks[..], 0, Vec::new());
    while start < marks.len() {
        // A job ends between two ties. Dense ranks count the ties before them, so there it ends between groups.
        let may_start = |mark: &u8| if method == Method::Dense { *mark == NEW_GROUP } else { *mark != TIED };
        let end = (start + JOB..marks.len()).find(|at| may_start(&marks[*at])).unwrap_or(marks.len());
        jobs.extend(rest.split_off_mut(..end - start).map(|ranks| (start..end, ranks)));
        start = end;
    }
    parallel::map(jobs, |(job, ranks)| {
        ranks.fill(None);
        let groups = &groups[groups.partition_point(|group| group.ranked().indexes().end <= job.start)..];
        for ranked in groups.iter().map(|group| group.ranked().indexes()).take_while(|ranked| ranked.start < job.end) {
            let (from, to) = (ranked.start.max(job.start), ranked.end.min(job.end));
            number(
                method,
                (from - ranked.start) as u32 + 1,
                &marks[from..to],
                &mut ranks[from - job.start..to - job.start],
            );
        }
    });
    ranks
}

/// Numbers whole ties of one group, from its `first` place on.
fn number(method: Method, first: u32, marks: &[u8], ranks: &mut [Option<NonZeroU32>]) {
    let mut rank = 0;
    let places = ranks.iter_mut().zip(marks).zip(first..);
    match method {
        Method::Ordinal => places.for_each(|((slot, _), place)| *slot = NonZeroU32::new(place)),
        Method::Dense => places.for_each(|((slot, mark), _)| {
            rank += u32::from(*mark != TIED);
            *slot = NonZeroU32::new(rank);
        }),
        Method::Competition | Method::Modified | Method::Fractional => places.for_each(|((slot, mark), place)| {
            rank = std::hint::select_unpredictable(*mark == TIED, rank, place);
            *slot = NonZeroU32::new(rank);
        }),
    }
    if matches!(method, Method::Modified | Method::Fractional) {
        for tie in ranks.chunk_by_mut(|a, b| a == b) {
            let first = tie[0].map_or(0, NonZeroU32::get);
            let last = first + tie.len() as u32 - 1;
            tie.fill(NonZeroU32::new(if method == Method::Modified { last } else { first + last }));
        }
    }
}
