//! Work shared among threads. One job runs in place, so a small table never starts the pool.
//! Results come back in the order of the jobs: no outcome depends on the number of threads.

use rayon::prelude::*;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Condvar, Mutex, PoisonError};

pub fn map<J: Send, T: Send>(jobs: impl IntoIterator<Item = J>, work: impl Fn(J) -> T + Sync + Send) -> Vec<T> {
    let jobs: Vec<J> = jobs.into_iter().collect();
    if jobs.len() <= 1 {
        jobs.into_iter().map(work).collect()
    } else {
        jobs.into_par_iter().with_max_len(1).map(work).collect()
    }
}

/// `0..count` cut into a few stretches a thread, for work that keeps state as it goes. With just one each, the
/// slowest thread would set the time.
pub fn shares(count: usize) -> Vec<Range<usize>> {
    stretches(count, count.div_ceil(8 * threads(count)).max(4)).collect()
}

fn threads(jobs: usize) -> usize {
    if jobs <= 1 { 1 } else { rayon::current_num_threads().min(jobs) }
}

/// `0..count` cut into stretches of `size`.
pub fn stretches(count: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(size).map(move |start| start..count.min(start + size))
}

/// The pieces that are being made or wait for their turn.
struct Queue<B, E> {
    claimed: usize,
    taken: usize,
    ready: HashMap<usize, B>,
    spare: Vec<B>,
    outcome: Result<(), E>,
}

/// Makes pieces `0..count` on all threads and hands them to `take` in order, reusing their buffers.
/// A thread may run a few pieces ahead, so that a slow one does not set the pace for all.
pub fn in_order<B: Default + Send, E: Send>(
    count: usize,
    make: impl Fn(usize, &mut B) + Sync,
    take: impl FnMut(&B) -> Result<(), E> + Send,
) -> Result<(), E> {
    let most_ahead = 3 * threads(count);
    let queue = Mutex::new(Queue { claimed: 0, taken: 0, ready: HashMap::new(), spare: Vec::new(), outcome: Ok(()) });
    let (take, moved_on) = (Mutex::new(take), Condvar::new());
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    map(0..threads(count), |_| {
        loop {
            let is_full = |queue: &mut Queue<B, E>| queue.claimed >= queue.taken + most_ahead && queue.outcome.is_ok();
            let mut queue = moved_on.wait_while(lock(), is_full).unwrap_or_else(PoisonError::into_inner);
            if queue.claimed == count || queue.outcome.is_err() {
                return;
            }
            let (piece, mut buffer) = (queue.claimed, queue.spare.pop().unwrap_or_default());
            queue.claimed += 1;
            drop(queue);
            make(piece, &mut buffer);
            queue = lock();
            queue.ready.insert(piece, buffer);
            // Whoever finds the next piece ready takes it. No other is next until that is done.
            while queue.outcome.is_ok()
                && let next = queue.taken
                && let Some(buffer) = queue.ready.remove(&next)
            {
                drop(queue);
                let outcome = take.lock().unwrap_or_else(PoisonError::into_inner)(&buffer);
                queue = lock();
                (queue.taken, queue.outcome) = (next + 1, outcome);
                queue.spare.push(buffer);
                moved_on.notify_all();
            }
        }
    });
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}
