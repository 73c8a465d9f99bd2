//! An explanation as a program gets it, and as it prints.

use std::fmt;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::engine::record::Verdict;
use crate::message::Place;
use crate::wording::printable;

/// Why one row came out as it did. It prints as plain text, and serializes as `explain --format json` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The entrant's id or name.
    pub entrant: String,
    /// The row's line in its file; 0 for a row that `input.complete` added.
    pub line: usize,
    /// Its ranks and awards, in one line.
    pub summary: String,
    /// One for each formula, then each ranking, then each award.
    pub reasons: Vec<Reason>,
    /// Where the row came from, and then each row that was joined to it. Empty where the run has just one table, and in
    /// a published explanation.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Place>,
    /// A sentence for each of the rules' values that was changed for this run.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub settings: Vec<String>,
}

/// How one new column came to its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
    /// The reason in words; empty when the tiers say it all.
    pub text: String,
    /// For an award, each tier that the entrant was a candidate for, down to the one that it got. A
    /// published explanation has the nearest few.
    pub tiers: Vec<TierReason>,
    /// The small tables of head to head, or an entrant's choices.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<ReasonTable>,
}

/// Part of a reason that reads best as a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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

impl ReasonTable {
    fn lines(&self) -> Vec<String> {
        let rows = || [&self.headings].into_iter().chain(&self.rows);
        let widths = Vec::from_iter(
            (0..self.headings.len()).map(|column| rows().map(|row| printable(&row[column]).width()).max().unwrap_or(0)),
        );
        let line = |row: &Vec<String>| {
            String::from_iter(row.iter().zip(&widths).map(|(cell, width)| format!("  {}", pad(cell, *width))))
                .trim_end()
                .to_owned()
        };
        let [caption, note] = [&self.caption, &self.note].map(|text| printable(text).into_owned());
        [caption].into_iter().chain(rows().map(line)).chain([note]).filter(|line| !line.is_empty()).collect()
    }
}

fn pad(text: &str, width: usize) -> String {
    format!("{}{}", printable(text), " ".repeat(width - printable(text).width()))
}

/// Why an entrant did or did not get one tier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TierReason {
    /// The tier's name.
    pub tier: String,
    /// What happened.
    pub verdict: Verdict,
    /// The quota and the cut-off, in words.
    pub text: String,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", printable(&self.entrant), printable(&self.summary))?;
        if !self.places.is_empty() {
            writeln!(
                f,
                "from {}",
                printable(&Vec::from_iter(self.places.iter().map(Place::to_string)).join("; and "))
            )?;
        }
        self.settings.iter().try_for_each(|setting| writeln!(f, "{}", printable(setting)))?;
        let margin = self.reasons.iter().map(|reason| printable(&reason.column).width()).max().unwrap_or(0);
        if !self.reasons.is_empty() {
            writeln!(f)?;
        }
        for reason in &self.reasons {
            let width = reason.tiers.iter().map(|tier| printable(&tier.tier).width()).max().unwrap_or(0);
            let tiers = reason.tiers.iter().map(|tier| {
                format!(
                    "{}  {}  {}",
                    pad(&tier.tier, width),
                    if tier.verdict == Verdict::Awarded { "yes" } else { "no " },
                    printable(&tier.text)
                )
            });
            let text = Some(printable(&reason.text).into_owned()).filter(|text| !text.is_empty());
            for (at, line) in tiers.chain(text).chain(reason.tables.iter().flat_map(ReasonTable::lines)).enumerate() {
                writeln!(f, "{}  {line}", pad(if at == 0 { &reason.column } else { "" }, margin))?;
            }
        }
        Ok(())
    }
}
