//! An explanation as plain text.

use std::collections::HashMap;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::explanation::{Explanation, Reason, ReasonTable};
use crate::engine::record::Verdict;
use crate::message::{Language, Phrase, Place};
use crate::wording::printable;

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let language = self.language;
        let line = |phrase: Phrase| printable(&language.word(&phrase)).into_owned();
        writeln!(f, "{}", line(say!("explain-title", entrant = &*self.entrant, summary = &*self.summary)))?;
        let added = |place: &Place| self.added.clone().filter(|_| place.line.is_none());
        let places = self.places.iter().map(|place| added(place).unwrap_or_else(|| place.into()));
        if let Some(places) = places.reduce(|first, second| say!("explain-places", first = first, second = second)) {
            writeln!(f, "{}", line(say!("explain-from", places = places)))?;
        }
        self.settings.iter().try_for_each(|setting| writeln!(f, "{}", printable(setting)))?;
        let margin = self.reasons.iter().map(|reason| printable(&reason.label).width()).max().unwrap_or(0);
        let write = |f: &mut fmt::Formatter, reason: &Reason, lines: Vec<String>| {
            let labels = [&*reason.label].into_iter().chain(std::iter::repeat(""));
            labels.zip(lines).try_for_each(|(label, line)| writeln!(f, "{}  {line}", pad(label, margin)))
        };
        let leading = self.leading.iter().filter_map(|column| self.reasons.iter().find(|it| it.column == *column));
        for (at, reason) in leading.enumerate() {
            f.write_str(if at == 0 { "\n" } else { "" })?;
            write(f, reason, vec![reason.first_line(language)])?;
        }
        let mut heading = format!("\n{}\n", line(say!("explain-in-detail")));
        for reason in &self.reasons {
            let lines = reason.lines(language, self.leading.contains(&reason.column));
            if !lines.is_empty() {
                f.write_str(&std::mem::take(&mut heading))?;
            }
            write(f, reason, lines)?;
        }
        self.rows.iter().try_for_each(|rows| writeln!(f, "\n{}", rows.lines().join("\n")))
    }
}

impl Reason {
    /// The outcome, and what decided it.
    fn first_line(&self, language: Language) -> String {
        let sentences = Phrase::sentences([&self.lead, &self.decided].map(|text| Phrase::from(&**text)));
        printable(&language.word(&sentences)).into_owned()
    }

    /// Without the first, if that `is_told` already.
    fn lines(&self, language: Language, is_told: bool) -> Vec<String> {
        let details = self.text.strip_prefix(&self.decided).unwrap_or(&self.text).trim_start();
        let verdicts = by_name(self.tiers.iter().map(|tier| (&*tier.tier, tier.verdict, Phrase::from(&*tier.text))));
        let answer = |is_held| language.word(&say!("explain-held", is_held = Phrase::flag(is_held)));
        let verdicts = Vec::from_iter(
            verdicts.iter().map(|(tier, is_held, text)| (language.word(tier), answer(*is_held), language.word(text))),
        );
        let width = verdicts.iter().map(|(tier, ..)| printable(tier).width()).max().unwrap_or(0);
        let answers = answer(true).width().max(answer(false).width());
        let tiers = verdicts
            .iter()
            .map(|(tier, answer, text)| format!("{}  {}  {}", pad(tier, width), pad(answer, answers), printable(text)));
        let rule = self.rule.as_deref().map(|rule| language.word(&say!("explain-rule", rule = rule)));
        let line = |text: &str| Some(printable(text).into_owned()).filter(|text| !text.is_empty());
        let first = line(&self.first_line(language)).filter(|_| !is_told).into_iter();
        first
            .chain(tiers)
            .chain(line(details))
            .chain(rule.as_deref().and_then(line))
            .chain(self.tables.iter().flat_map(ReasonTable::lines))
            .collect()
    }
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

/// One verdict for the tiers of each name, which are one award to the entrant: its name, whether it has that, and why.
pub fn by_name<'a>(tiers: impl Iterator<Item = (&'a str, Verdict, Phrase)>) -> Vec<(Phrase, bool, Phrase)> {
    let (mut verdicts, mut places) = (Vec::<(&str, bool, Vec<Phrase>)>::new(), HashMap::new());
    for (tier, verdict, text) in tiers {
        let at = *places.entry(tier).or_insert(verdicts.len());
        match verdicts.get_mut(at) {
            None => verdicts.push((tier, verdict == Verdict::Awarded, vec![text])),
            Some(known) if verdict == Verdict::Awarded => *known = (tier, true, vec![text]),
            Some((.., known)) => known.extend([say!("award-next-round"), text]),
        }
    }
    let name = |tier: &str| if tier.is_empty() { say!("award-nameless") } else { Phrase::verbatim(tier.to_owned()) };
    verdicts.into_iter().map(|(tier, is_held, texts)| (name(tier), is_held, Phrase::sentences(texts))).collect()
}
