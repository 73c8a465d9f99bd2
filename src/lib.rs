//! Exact ranks, awards and a display order from a results table and a short rules file.
//!
//! ```
//! use placings::{Rules, Table};
//!
//! let rules = Rules::parse("rules.toml", r#"
//!     [rank]
//!     by = "round1 + round2 desc"
//!
//!     [award]
//!     tiers = [{ name = "Gold", top = 1 }, { name = "Silver", top = "50%" }]
//! "#)?;
//! let table = Table::from_rows(
//!     ["name", "round1", "round2"],
//!     [["Ada", "0.1", "0.2"], ["Bo", "0.3", "0"], ["Cy", "0.1", "0.1"], ["Di", "0", "0.1"]],
//! )?;
//! let results = rules.apply(&table)?;
//!
//! // 0.1 + 0.2 ties with 0.3, so there are two golds and no silver.
//! let rows: Vec<String> = results.rows().map(|row| row.join(",")).collect();
//! assert_eq!(rows, ["1,Ada,0.1,0.2,Gold", "1,Bo,0.3,0,Gold", "3,Cy,0.1,0.1,", "4,Di,0,0.1,"]);
//! assert_eq!(results.explain("Cy")?[0].summary, "rank 3 of 4, no award");
//! # Ok::<(), placings::Error>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | get rules | [`Rules::parse`], [`Rules::from_path`], [`Rules::preset`] |
//! | get a table | [`Table::from_path`], [`Table::from_reader`], [`Table::from_bytes`], [`Table::from_rows`], [`Table::from_columns`] |
//! | open what the app saved | [`SavedWork`] |
//! | decide | [`Rules::apply`] |
//! | look at the result | [`Results::rows`], [`Results::column`], [`Results::source_row`], [`Results::notices`], [`Results::write`] |
//! | let each entrant read only their own | [`Results::lookup`] |
//! | ask why | [`Results::explain`], [`Results::explain_source_row`], [`Results::explain_published`], [`Results::cutoffs`], [`Results::diff`] |
//!
//! The library never prints: faults come back in an [`Error`], and warnings as [`Notice`]s. Large tables are
//! worked on in rayon's current thread pool. The default feature `cli` builds the command; a library user turns
//! it off with `default-features = false`.

#![deny(clippy::print_stdout, clippy::print_stderr, clippy::dbg_macro, clippy::exit)]

// First, so that the others have `say!`.
#[macro_use]
mod message;

mod ids;
mod limits;
mod machine;
mod parallel;
#[cfg(test)]
mod testing;
mod unreadable;
mod wording;

mod api;
mod draft;
mod engine;
mod entrant;
mod expr;
mod grid;
mod order;
mod publish;
mod read;
mod report;
mod rules;
mod saved;
mod table;
mod typing;
mod value;
mod write;

pub use api::{
    ColumnFacts, ColumnKind, FilledRole, Fit, Gathering, KeyMatch, Overview, Proposal, Publishable, ResultColumn,
    Results, Survey, SurveyedColumn, TableUse,
};
pub use draft::{Draft, DraftPart, Edit, Formula, PathStep};
pub use engine::record::Verdict;
pub use message::{Error, ErrorKind, Fault, Fix, Language, Notice, Phrase, Place, Span, Tie, Weight};
pub use read::{ColumnCells, InputFormat, ReadOptions, table_files, tables_among};
pub use report::{
    Change, ChangeKind, Cutoff, Cutoffs, Diff, DiffOptions, Explanation, Reason, ReasonTable, TierReason,
};
pub use rules::{Format, RuleOptions, Rules};
pub use saved::SavedWork;
pub use table::Table;
pub use value::{Cell, Number};
pub use write::WriteOptions;
pub use write::lookup::{Codes, Lookup, LookupOptions};

/// What the app needs to edit tables. It is no part of the public surface, and may change in any release.
#[doc(hidden)]
pub mod editing {
    pub use crate::saved::{
        Action, Correction, Kept, KeptFile, KeptLookup, Logged, Original, OriginalFile, Sheet, Stamp, corrected_input,
    };
    pub use crate::typing::{
        Blank, Candidate, Considered, Desk, Digits, Form, FormColumn, Found, Part, Query, SpareRole, pasted_cells,
    };
}

/// What the app needs to show results. Like [`editing`], it is no part of the public surface.
#[doc(hidden)]
pub mod showing {
    pub use crate::report::certificates::usual_text;
    pub use crate::write::lookup::Holder;
    pub use crate::write::show::{Ceremony, Line, List, Prize, PrizeGroup, Show, ShowWords};
}
