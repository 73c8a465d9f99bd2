//! All of the crate's `unsafe`: vector instructions, prefetching, huge pages, and UTF-8 checked on all threads.
//! Each has a portable twin that gives the same answers.
#![allow(unsafe_code)]

mod content;
mod hints;
mod huge_pages;
mod vectors;

pub use content::Content;
pub use hints::prefetch;
pub use huge_pages::{with_huge_pages, zeroed};
#[cfg(test)]
pub use vectors::Portable;
pub use vectors::{Finder, Kernel, dispatch, vectorized};
