//! Settings mean what was typed.
