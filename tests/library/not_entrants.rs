//! Rows that are not entrants: means, extremes, units and full marks.
