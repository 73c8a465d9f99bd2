//! The library's public API for JavaScript. Data crosses as JSON, and so does a fault, which is thrown. `types.rs` makes
//! the TypeScript for it.

mod draft;
mod editor;
mod json;
mod log;
mod results;
mod rules;
mod saved;
mod showing;
mod survey;
mod table;
#[cfg(test)]
mod types;
