//! An explanation as a program gets it.

use serde::Serialize;

use crate::engine::record::Verdict;
use crate::message::{Language, Phrase, Place};

/// Why one row came out as it did. It prints as plain text, and serializes as `explain --format json` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Explanation {
    /// The entrant's name, or else its id. A namesake has its id or its group after that, in brackets.
    pub entrant: String,
    /// The row's line in its file; 0 for a row that `input.complete` added.
    pub line: usize,
    /// Its ranks and awards, in one line.
    pub summary: String,
    /// One for each formula, then each ranking, then each award.
    pub reasons: Vec<Reason>,
    /// The columns whose reasons matter most, in the order in which to tell them. The others can be folded away.
    pub leading: Vec<String>,
    /// For an entrant that is told once for all its rows: what differs from row to row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<ReasonTable>,
    /// Where the row came from, and then each row that was joined to it. Empty where the run has just one table, and in
    /// a published explanation.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Place>,
    /// A sentence for each of the rules' values that was changed for this run.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub settings: Vec<String>,
    #[serde(skip)]
    pub(crate) language: Language,
    /// What to call a row that `input.complete` added, whose place has no file and no line.
    #[serde(skip)]
    pub(crate) added: Option<Phrase>,
}

/// How one new column came to its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reason {
    /// The formula, ranking or award.
    pub column: String,
    /// The value as it is written; empty for a blank.
    pub value: String,
    /// The entrant's group, where the ranking has groups.
    pub group: Option<String>,
    /// For a ranking, how many it ranks in that group; for an award, the size of the field.
    pub out_of: Option<u64>,
    /// The column and its value in words, such as `Rank: 2nd of 4` or `No medal`.
    pub outcome: String,
    /// The one thing that decided it.
    pub decided: String,
    /// The reason in words: `decided`, and then the rest.
    pub text: String,
    /// A condition that the entrant failed, as the rules have it. A published explanation has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// For an award, each tier that the entrant was a candidate for, down to the one that it got. A
    /// published explanation has the nearest few.
    pub tiers: Vec<TierReason>,
    /// The small tables of head to head, or an entrant's choices.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<ReasonTable>,
    /// What the margin calls the column when this is printed, and the outcome as a sentence to stand beside that.
    #[serde(skip)]
    pub(super) label: String,
    #[serde(skip)]
    pub(super) lead: String,
}

/// Part of a reason that reads best as a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReasonTable {
    /// A sentence that says what it is.
    pub caption: String,
    /// One for each column.
    pub headings: Vec<String>,
    /// The cells of each row.
    pub rows: Vec<Vec<String>>,
    /// What goes under it, such as the matches; it may be empty.
    pub note: String,
}

/// Why an entrant did or did not get one tier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TierReason {
    /// The tier's name.
    pub tier: String,
    /// What happened.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub verdict: Verdict,
    /// The quota and the cut-off, in words.
    pub text: String,
}
