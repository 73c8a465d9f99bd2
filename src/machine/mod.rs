//! All of the crate's `unsafe`: vector instructions, prefetching, huge pages, mapped files, and UTF-8 checked on all
//! threads. Each has a portable twin that gives the same answers.
#![allow(unsafe_code)]

mod content;
mod hints;
mod huge_pages;
#[cfg_attr(not(all(target_os = "linux", target_pointer_width = "64")), path = "no_mapping.rs")]
mod mapping;
mod vectors;

pub use content::{Bytes, Content};
pub use hints::prefetch;
pub use huge_pages::{with_huge_pages, zeroed};
#[cfg(test)]
pub use vectors::Portable;
pub use vectors::{Finder, Kernel, dispatch, vectorized};
