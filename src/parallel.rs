//! Work shared among threads. One job runs in place, so a small table never starts the pool.
//! Results come back in the order of the jobs: no outcome depends on the number of threads.

use rayon::prelude::*;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

pub fn map<J: Send, T: Send>(jobs: impl IntoIterator<Item = J>, work: impl Fn(J) -> T + Sync + Send) -> Vec<T> {
    let jobs: Vec<J> = jobs.into_iter().collect();
    if jobs.len() <= 1 { jobs.into_iter().map(work).collect() } else { jobs.into_par_iter().map(work).collect() }
}

/// `0..count` cut into one stretch a thread, for work that keeps state as it goes.
pub fn shares(count: usize) -> Vec<Range<usize>> {
    let threads = if count <= 1 { 1 } else { rayon::current_num_threads() };
    stretches(count, count.div_ceil(threads).max(1)).collect()
}

/// `0..count` cut into stretches of `size`.
pub fn stretches(count: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(size).map(move |start| start..count.min(start + size))
}

/// Makes pieces `0..count` on all threads and hands them to `take` in order.
/// Each thread reuses one buffer, and makes its next piece while another thread's is being taken.
pub fn in_order<B: Default, E: Send>(
    count: usize,
    make: impl Fn(usize, &mut B) + Sync,
    take: impl FnMut(&B) -> Result<(), E> + Send,
) -> Result<(), E> {
    let claimed = AtomicUsize::new(0);
    let turn = Mutex::new((0, take, Ok(())));
    let passed = Condvar::new();
    map(shares(count), |_| {
        let mut buffer = B::default();
        loop {
            let piece = claimed.fetch_add(1, Ordering::Relaxed);
            if piece >= count {
                return;
            }
            make(piece, &mut buffer);
            let waiting = turn.lock().unwrap_or_else(PoisonError::into_inner);
            let mut guard = passed
                .wait_while(waiting, |(next, _, outcome)| *next != piece && outcome.is_ok())
                .unwrap_or_else(PoisonError::into_inner);
            let (next, take, outcome) = &mut *guard;
            if outcome.is_err() {
                return;
            }
            *outcome = take(&buffer);
            *next += 1;
            drop(guard);
            passed.notify_all();
        }
    });
    turn.into_inner().unwrap_or_else(PoisonError::into_inner).2
}
