//! Checks a published reason against what the organiser is told, which other tests hold to their models.

use std::collections::BTreeSet;

use placings::{Reason, ReasonTable, Verdict};

use super::{CLAIMS, Claim, Entrant, Subject, gaps};

/// What has been seen over all cases.
#[derive(Default)]
pub struct Tally {
    pub claims: BTreeSet<&'static str>,
    pub tables: usize,
    unchecked: BTreeSet<String>,
}

impl Tally {
    /// Each sentence is one that the organiser is told too, or else a claim that holds of `all`.
    pub fn check(&mut self, [published, full]: [&Reason; 2], more: &[Claim], all: &[Entrant], own: &Entrant) {
        let told = Vec::from_iter(sentences(full).map(|(tier, sentence)| (tier, words(sentence))));
        for (tier, sentence) in sentences(published).filter(|(tier, it)| !told.contains(&(*tier, words(it)))) {
            let mut claims = more.iter().chain(CLAIMS);
            let Some((pattern, holds, gaps)) = claims.find_map(|(it, holds)| Some((it, holds, gaps(it, sentence)?)))
            else {
                self.unchecked.insert(sentence.to_owned());
                continue;
            };
            assert!(holds(&Subject { all, own, tier }, &gaps), "`{sentence}` is false of {own:?}");
            self.claims.insert(*pattern);
        }
        for tier in &published.tiers {
            assert_eq!(tier.verdict == Verdict::Awarded, own.award == tier.tier, "{tier:?} of {own:?}");
        }
        // The table of matches only copies cells.
        for table in published.tables.iter().filter(|table| table.caption != "These are its matches.") {
            // It may lack some columns, and those who stay level are in the order of the view.
            let content = |own: &ReasonTable| {
                let places = table.headings.iter().map(|heading| own.headings.iter().position(|it| it == heading));
                let places: Vec<usize> = places.collect::<Option<_>>()?;
                let rows = own.rows.iter().map(|row| Vec::from_iter(places.iter().map(|at| row[*at].clone())));
                Some((own.caption.clone(), BTreeSet::from_iter(rows)))
            };
            assert!(full.tables.iter().any(|own| content(own) == content(table)), "{table:?}\n{:?}", full.tables);
            self.tables += 1;
        }
    }

    pub fn assert_all_checked(&self) {
        assert!(self.unchecked.is_empty(), "these have no check: {:#?}", self.unchecked);
    }
}

/// Each with the tier that it is about.
fn sentences(reason: &Reason) -> impl Iterator<Item = (&str, &str)> {
    let texts = reason.tiers.iter().map(|it| (&*it.tier, &it.text)).chain([("", &reason.text)]);
    let all = texts.flat_map(|(tier, text)| text.trim_end_matches('.').split(". ").map(move |it| (tier, it)));
    all.filter(|(_, sentence)| !sentence.is_empty())
}

/// The values that a total is made from are listed in the order of the rows, which a view may change.
fn words(sentence: &str) -> (&str, Vec<&str>) {
    let (start, list) = sentence.split_once(", from ").unwrap_or((sentence, ""));
    let mut values = Vec::from_iter(list.split([' ', ',']));
    values.sort_unstable();
    (start, values)
}
