//! The rows that `complete` adds.
