//! One entry of a file's log. Its form is stored, and so is a promise: see docs/typing.md.

use serde::{Deserialize, Serialize};

/// What a correction does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Changes a cell; or, with no row, a header.
    #[default]
    Set,
    /// Adds a row or a column.
    Add,
    /// Leaves a row or a column out.
    LeaveOut,
    /// Undoes that.
    BringBack,
}

/// A change to a row, a column, or the cell in both. Of those to one thing, the last holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Correction {
    /// What it does.
    pub action: Action,
    /// In a workbook of several sheets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    /// A row of the file: columns, and the cells by which it is known there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entrant: Option<Vec<(String, String)>>,
    /// Which of several rows that are alike in every cell, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twin: Option<usize>,
    /// A row that was added, by a number of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub added: Option<u32>,
    /// The header that a column has in the file, or was added with. Renaming does not change it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<String>,
    /// The column after which one is added.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// What the cell showed before.
    #[serde(default)]
    pub old: String,
    /// What it shows after.
    #[serde(default)]
    pub new: String,
    /// What the file had, if that was not `old`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filed: Option<String>,
    /// When, with the offset of the clock from UTC.
    #[serde(default)]
    pub at: String,
    /// The person's own words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
}

/// What all the corrections of one edit have in common.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Stamp {
    /// As in [`Correction`].
    pub sheet: Option<String>,
    /// As in [`Correction`].
    pub at: String,
    /// As in [`Correction`].
    pub why: Option<String>,
}

impl Correction {
    pub(super) fn has_row(&self) -> bool {
        self.entrant.is_some() || self.added.is_some()
    }

    pub(super) fn filed(&self) -> &str {
        self.filed.as_deref().unwrap_or(&self.old)
    }
}

impl Stamp {
    pub(super) fn on(&self, action: Action, correction: Correction) -> Correction {
        Correction { action, sheet: self.sheet.clone(), at: self.at.clone(), why: self.why.clone(), ..correction }
    }
}
