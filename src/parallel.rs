//! Work shared among threads. One job runs in place, so a small table never starts the pool.
//! Results come back in the order of the jobs: no outcome depends on the number of threads.

use rayon::prelude::*;
use std::collections::HashMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex, PoisonError};

pub fn map<J: Send, T: Send>(jobs: impl IntoIterator<Item = J>, work: impl Fn(J) -> T + Sync + Send) -> Vec<T> {
    let jobs: Vec<J> = jobs.into_iter().collect();
    if jobs.len() <= 1 {
        jobs.into_iter().map(work).collect()
    } else {
        jobs.into_par_iter().with_max_len(1).map(work).collect()
    }
}

/// `0..count` cut into a few ranges a thread, for work that keeps state as it goes. With just one each, the
/// slowest thread would set the time.
pub fn shares(count: usize) -> Vec<Range<usize>> {
    ranges(count, count.div_ceil(8 * threads(count)).max(4)).collect()
}

pub fn threads(jobs: usize) -> usize {
    if jobs <= 1 { 1 } else { rayon::current_num_threads().min(jobs) }
}

/// `0..count` cut into ranges of `size`.
pub fn ranges(count: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(size).map(move |start| start..count.min(start + size))
}

/// How many scattered places to [`fetch_together`].
pub const TOGETHER: usize = 32;

/// Brings scattered items into the cache by reading them in one short loop, so that the waits for memory overlap. A
/// prefetch would not do: a processor may drop it for a page whose address it must look up, as most in a large table are.
#[inline(always)]
pub fn fetch_together<T>(items: impl Iterator<Item = T>) {
    items.for_each(|item| _ = std::hint::black_box(item));
}

/// The pieces that are being made or wait for their turn.
struct Queue<B, E> {
    claimed: usize,
    taken: usize,
    ready: HashMap<usize, B>,
    spare: Vec<B>,
    outcome: Result<(), E>,
    /// A thread has panicked, as a caller's own writer may, and its piece will never come.
    is_abandoned: bool,
}

impl<B, E> Queue<B, E> {
    fn goes_on(&self) -> bool {
        self.outcome.is_ok() && !self.is_abandoned
    }
}

/// Makes a piece for each range of `0..len` on all threads, and hands them to `take` in order, reusing their
/// buffers. A thread may run a few pieces ahead, so that a slow one does not set the pace for all.
pub fn in_order<B: Default + Send, E: Send>(
    len: usize,
    size: usize,
    make: impl Fn(Range<usize>, &mut B) + Sync,
    take: impl FnMut(&mut B) -> Result<(), E> + Send,
) -> Result<(), E> {
    let count = len.div_ceil(size);
    let most_ahead = 3 * threads(count);
    let queue = Mutex::new(Queue {
        claimed: 0,
        taken: 0,
        ready: HashMap::new(),
        spare: Vec::new(),
        outcome: Ok(()),
        is_abandoned: false,
    });
    let (take, moved_on) = (Mutex::new(take), Condvar::new());
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let work = || {
        loop {
            let is_full = |queue: &mut Queue<B, E>| queue.claimed >= queue.taken + most_ahead && queue.goes_on();
            let mut queue = moved_on.wait_while(lock(), is_full).unwrap_or_else(PoisonError::into_inner);
            if queue.claimed == count || !queue.goes_on() {
                return;
            }
            let (piece, mut buffer) = (queue.claimed, queue.spare.pop().unwrap_or_default());
            queue.claimed += 1;
            drop(queue);
            make(piece * size..len.min((piece + 1) * size), &mut buffer);
            queue = lock();
            queue.ready.insert(piece, buffer);
            // Whoever finds the next piece ready takes it. No other is next until that is done.
            while queue.goes_on()
                && let next = queue.taken
                && let Some(mut buffer) = queue.ready.remove(&next)
            {
                drop(queue);
                let outcome = take.lock().unwrap_or_else(PoisonError::into_inner)(&mut buffer);
                queue = lock();
                (queue.taken, queue.outcome) = (next + 1, outcome);
                queue.spare.push(buffer);
                moved_on.notify_all();
            }
        }
    };
    map(0..threads(count), |_| {
        if let Err(panic) = catch_unwind(AssertUnwindSafe(work)) {
            lock().is_abandoned = true;
            moved_on.notify_all();
            resume_unwind(panic);
        }
    });
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_reaches_the_caller_and_leaves_no_thread_waiting() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
        let mut taken = Vec::new();
        let take = |piece: &mut usize| {
            assert!(*piece < 50, "the writer gives up");
            taken.push(*piece);
            Ok::<_, ()>(())
        };
        let run = || pool.install(|| in_order(1000, 10, |range, piece| *piece = range.start, take));
        assert!(catch_unwind(AssertUnwindSafe(run)).is_err());
        assert_eq!(taken, [0, 10, 20, 30, 40]);
    }
}
