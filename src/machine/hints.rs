//! Hints that memory is about to be used. They change nothing but the time. The Python module has this file too.

/// Starts to fetch `items[at]` into the cache. Output visits rows in rank order, which no processor can predict.
#[inline(always)]
pub fn prefetch<T>(items: &[T], at: usize) {
    let address = items.as_ptr().wrapping_add(at);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is a hint that cannot fault, whatever the address, and every x86-64 has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// Gets the pages of fresh memory in one call, which is sooner than by a fault for each.
pub fn will_write<T>(items: &mut [T]) {
    /// A multiple of the usual sizes of page.
    const PAGE: usize = 64 << 10;
    let (start, end) = (items.as_mut_ptr() as usize, items.as_mut_ptr_range().end as usize);
    let pages = start.next_multiple_of(PAGE)..end / PAGE * PAGE;
    if !pages.is_empty() {
        #[cfg(target_os = "linux")]
        // SAFETY: the pages lie inside `items`, and the advice does not change what they hold.
        unsafe {
            libc::madvise(pages.start as *mut _, pages.len(), libc::MADV_POPULATE_WRITE)
        };
    }
}
