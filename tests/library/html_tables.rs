//! Tables that are saved as HTML.
