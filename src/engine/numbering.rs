//! Gives each ranked position its number, by the ranking's method.

use super::ranking::{Group, NEW_GROUP};
use crate::order::TIED;
use crate::rules::spec::Method;
use crate::{machine, parallel};

/// About how many positions a thread takes at a time.
const JOB: usize = 1 << 17;

/// 0 for no rank; doubled for the fractional method.
pub fn ranks(method: Method, groups: &[Group], marks: &[u8]) -> Vec<u32> {
    let mut ranks = machine::zeroed::<u32>(marks.len());
    let (mut rest, mut start, mut jobs) = (&mut ranks[..], 0, Vec::new());
    while start < marks.len() {
        // A job ends between two ties. Dense ranks count the ties before them, so there it ends between groups.
        let may_start = |mark: &u8| if method == Method::Dense { *mark == NEW_GROUP } else { *mark != TIED };
        let end = (start + JOB..marks.len()).find(|at| may_start(&marks[*at])).unwrap_or(marks.len());
        jobs.extend(rest.split_off_mut(..end - start).map(|ranks| (start..end, ranks)));
        start = end;
    }
    parallel::map(jobs, |(job, ranks)| {
        let groups = &groups[groups.partition_point(|group| group.ranked().end <= job.start)..];
        for ranked in groups.iter().map(|group| group.ranked()).take_while(|ranked| ranked.start < job.end) {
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
fn number(method: Method, first: u32, marks: &[u8], ranks: &mut [u32]) {
    let mut rank = 0;
    let places = ranks.iter_mut().zip(marks).zip(first..);
    match method {
        Method::Ordinal => places.for_each(|((slot, _), place)| *slot = place),
        Method::Dense => places.for_each(|((slot, mark), _)| {
            rank += u32::from(*mark != TIED);
            *slot = rank;
        }),
        _ => places.for_each(|((slot, mark), place)| {
            rank = std::hint::select_unpredictable(*mark == TIED, rank, place);
            *slot = rank;
        }),
    }
    if matches!(method, Method::Modified | Method::Fractional) {
        for tie in ranks.chunk_by_mut(|a, b| a == b) {
            let (first, last) = (tie[0], tie[0] + tie.len() as u32 - 1);
            tie.fill(if method == Method::Modified { last } else { first + last });
        }
    }
}
