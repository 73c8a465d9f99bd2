//! `--watch`: telling that a file was saved, that the save has ended, and that it is safe to publish.

mod exposure;
mod saves;
mod stamp;
mod writers;

pub use exposure::Exposure;
pub use saves::Saves;
