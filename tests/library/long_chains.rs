//! Shapes whose cost must grow no faster than their size.
