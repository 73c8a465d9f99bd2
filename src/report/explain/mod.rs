//! Why an entrant has this rank and this tier, read from the engine's record.

mod award;
mod rank;
mod search;
pub(crate) mod sentence;
mod teller;

pub(crate) use teller::{Story, Teller};

use super::disclosure::Disclosure;
use crate::engine::{Made, Results};
use crate::error::Error;
use crate::expr::Source;
use crate::wording::{printable, thousands};
use serde::Serialize;
use std::fmt;
use unicode_width::UnicodeWidthStr;

/// Why one row came out as it did. It prints as plain text, and serializes as `explain --format json` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The entrant's id or name.
    pub entrant: String,
    /// The row's line in the table's file.
    pub line: usize,
    /// Its ranks and awards, in one line.
    pub summary: String,
    /// One for each formula, then each ranking, then each award.
    pub reasons: Vec<Reason>,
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
    /// For an award, each tier that the entrant was a candidate for, down to the one that it got.
    pub tiers: Vec<TierReason>,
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

/// What happened to an entrant at one tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It got the tier.
    Awarded,
    /// It does not meet the tier's `when`.
    ConditionFailed,
    /// It was passed over because a cap was full.
    Capped,
    /// It was in a tie that did not fit, and was left out.
    LostTie,
    /// The tier was closed before its turn.
    NoPlaceLeft,
}

impl Results {
    /// Explains each entrant whose id is `who`; where the rules have no id, each that has `who` in any cell.
    pub fn explain(&self, who: &str) -> Result<Vec<Explanation>, Error> {
        let teller = Teller::new(Disclosure::full(self));
        Ok(search::rows(&self.run, who)?.into_iter().map(|row| self.explanation(&teller, row)).collect())
    }

    fn explanation(&self, teller: &Teller, row: usize) -> Explanation {
        let run = &self.run;
        let (mut reasons, mut summary) = (Vec::new(), Vec::new());
        for Story { column, value, group, out_of, text, tiers } in teller.stories(row) {
            let name = run.name(Source::New(column));
            let in_group =
                group.as_ref().map_or(String::new(), |group| format!(" in {}", crate::wording::or_blank(group)));
            summary.extend(match &run.made[column] {
                Some(Made::Formula(..)) | None => None,
                _ if value.is_empty() => Some(format!("no {name}")),
                Some(Made::Ranking(_)) => {
                    Some(format!("{name} {value} of {}{in_group}", thousands(out_of.unwrap_or(0) as usize)))
                }
                Some(Made::Award(_)) => Some(format!("{name} {value}")),
            });
            let tiers = tiers.into_iter().map(|(tier, verdict, text)| TierReason {
                tier: tier.to_owned(),
                verdict,
                text: text.to_string(),
            });
            reasons.push(Reason {
                column: name.to_owned(),
                value,
                group,
                out_of,
                text: text.to_string(),
                tiers: tiers.collect(),
            });
        }
        let summary =
            if summary.is_empty() { "these rules have no ranking and no award".to_owned() } else { summary.join(", ") };
        Explanation { entrant: run.label(row), line: run.table.line(row), summary, reasons }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pad =
            |text: &str, width: usize| format!("{}{}", printable(text), " ".repeat(width - printable(text).width()));
        writeln!(f, "{}: {}", printable(&self.entrant), printable(&self.summary))?;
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
            for (at, line) in tiers.chain(text).enumerate() {
                writeln!(f, "{}  {line}", pad(if at == 0 { &reason.column } else { "" }, margin))?;
            }
        }
        Ok(())
    }
}
