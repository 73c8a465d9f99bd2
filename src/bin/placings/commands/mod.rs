//! One file a command.

pub mod check;
pub mod cutoffs;
pub mod diff;
pub mod explain;
pub mod init;
pub mod lookup;
pub mod manuals;
pub mod presets;
pub mod rank;
pub mod run;
