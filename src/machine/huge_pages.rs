//! Huge pages, where the system has them and they come quickly.

use super::hints::will_write;
use crate::parallel;

/// Asks for huge pages behind memory that has not been touched yet. With small pages, faults and address
/// translation make a large run half as long again.
pub fn with_huge_pages<T>(mut items: Vec<T>) -> Vec<T> {
    system::ask_for(&mut items);
    items
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub fn ask_for<T>(_: &mut Vec<T>) {}
}

/// A huge page takes about 0.1 ms if the system has one ready, and the same memory in small pages 1 ms. If memory
/// must first be compacted, or fetched from a virtual machine's host, it takes far longer. So the first few are timed.
#[cfg(target_os = "linux")]
mod system {
    use std::ops::Range;
    use std::sync::{Mutex, PoisonError};
    use std::time::{Duration, Instant};

    const SIZE: usize = 2 << 20;
    const TRIALS: usize = 16;
    const SLOW: Duration = Duration::from_micros(2500);
    /// Finding them slow takes time too, so the finding holds for a while.
    const PAUSE: Duration = Duration::from_secs(1);
    static FOUND_SLOW: Mutex<Option<Instant>> = Mutex::new(None);

    pub fn ask_for<T>(items: &mut Vec<T>) {
        let (start, bytes) = (items.as_mut_ptr() as usize, items.capacity() * size_of::<T>());
        let whole = start.next_multiple_of(SIZE)..(start + bytes) / SIZE * SIZE;
        let found_slow = || FOUND_SLOW.lock().unwrap_or_else(PoisonError::into_inner);
        if whole.is_empty() || found_slow().is_some_and(|when| when.elapsed() < PAUSE) {
            return;
        }

        // SAFETY: every range lies inside the vector's allocation, and none of this advice changes its contents.
        let advise = |range: Range<usize>, advice| unsafe { libc::madvise(range.start as *mut _, range.len(), advice) };
        advise(whole.clone(), libc::MADV_HUGEPAGE);
        let is_slow = |page: &usize| {
            let began = Instant::now();
            advise(*page..page + SIZE, libc::MADV_POPULATE_WRITE);
            began.elapsed() > SLOW
        };
        // One slow page may only mean that the thread was interrupted.
        if whole.clone().step_by(SIZE).take(TRIALS).filter(is_slow).nth(1).is_some() {
            advise(whole, libc::MADV_NOHUGEPAGE);
            *found_slow() = Some(Instant::now());
        }
    }
}

/// For memory that will all be written.
pub fn zeroed<T: bytemuck::Zeroable + Send>(len: usize) -> Vec<T> {
    let mut items = with_huge_pages(bytemuck::zeroed_vec(len));
    parallel::map(items.chunks_mut((2 << 20) / size_of::<T>()), will_write);
    items
}
