//! Cells as forms and timing systems write them, and the cures that are offered for them.
