//! An explanation as a program gets it, and as it prints.

use std::collections::HashMap;
use std::fmt;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::sentence::Sentence;
use crate::engine::record::Verdict;
use crate::message::Place;
use crate::wording::{printable, spaced};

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
    /// The column and its value in words, such as `Rank: 2 of 4` or `No medal`.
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
        let write = |f: &mut fmt::Formatter, reason: &Reason, lines: Vec<String>| {
            let labels = [spaced(&reason.column)].into_iter().chain(std::iter::repeat(String::new()));
            labels.zip(lines).try_for_each(|(label, line)| writeln!(f, "{}  {line}", pad(&label, margin)))
        };
        let leading = self.leading.iter().filter_map(|column| self.reasons.iter().find(|it| it.column == *column));
        for (at, reason) in leading.enumerate() {
            f.write_str(if at == 0 { "\n" } else { "" })?;
            write(f, reason, vec![printable(&reason.decided).into_owned()])?;
        }
        let mut heading = "\nIn detail:\n";
        for reason in &self.reasons {
            let lines = reason.lines(self.leading.contains(&reason.column));
            f.write_str(if lines.is_empty() { "" } else { std::mem::take(&mut heading) })?;
            write(f, reason, lines)?;
        }
        self.rows.iter().try_for_each(|rows| writeln!(f, "\n{}", rows.lines().join("\n")))
    }
}

impl Reason {
    /// Without `decided`, if that `is_told` already.
    fn lines(&self, is_told: bool) -> Vec<String> {
        let details = self.text.strip_prefix(&self.decided).unwrap_or(&self.text).trim_start();
        let verdicts = by_name(self.tiers.iter().map(|tier| (&*tier.tier, tier.verdict, Sentence::from(&tier.text))));
        let width = verdicts.iter().map(|(tier, ..)| printable(tier).width()).max().unwrap_or(0);
        let tiers = verdicts.iter().map(|(tier, is_held, text)| {
            format!("{}  {}  {}", pad(tier, width), if *is_held { "yes" } else { "no " }, printable(&text.to_string()))
        });
        let rule = self.rule.as_ref().map(|rule| format!("The rules have it as: {rule}")).unwrap_or_default();
        let line = |text: &str| Some(printable(text).into_owned()).filter(|text| !text.is_empty());
        let decided = line(&self.decided).filter(|_| !is_told).into_iter();
        decided
            .chain(tiers)
            .chain(line(details))
            .chain(line(&rule))
            .chain(self.tables.iter().flat_map(ReasonTable::lines))
            .collect()
    }
}

/// One verdict for the tiers of each name, which are one award to the entrant: whether it has that, and why.
pub fn by_name<'a>(tiers: impl Iterator<Item = (&'a str, Verdict, Sentence)>) -> Vec<(&'a str, bool, Sentence)> {
    let (mut verdicts, mut places) = (Vec::<(&str, bool, Sentence)>::new(), HashMap::new());
    for (tier, verdict, text) in tiers {
        let tier = if tier.is_empty() { "None" } else { tier };
        let at = *places.entry(tier).or_insert(verdicts.len());
        match verdicts.get_mut(at) {
            None => verdicts.push((tier, verdict == Verdict::Awarded, text)),
            Some(known) if verdict == Verdict::Awarded => *known = (tier, true, text),
            Some((.., known)) => *known = std::mem::take(known).joined(" Next: ", text),
        }
    }
    verdicts
}
