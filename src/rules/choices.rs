//! Checks the keys of an award whose entrants have several choices: `one_per`, `prefer` and `holds`.

use std::collections::HashSet;

use super::document::{Document, Section, several, span};
use super::spec::{Award, Ties};
use crate::message::{Code, Fault};
use crate::value::text::fold;
use crate::wording::{quoted, toml_string};

impl<'a> Document<'a> {
    /// Also marks the tiers that hold.
    pub(super) fn choices(&mut self, section: Section<'a>, award: &mut Award) {
        let Some(one_per) = section.get("one_per").filter(|item| !several(Some(item)).is_empty()).map(span) else {
            if let Some(item) = section.get("prefer").or(section.get("holds")) {
                self.refuse(
                    Code::MissingKey,
                    span(item),
                    "this needs `one_per`",
                    "say who may hold only one place, as in one_per = \"id\"",
                );
            }
            return;
        };
        if let Some(tier) =
            award.tiers.iter().find(|tier| tier.quota.is_some() && matches!(tier.ties, Ties::Nearest | Ties::Midrank))
        {
            let message = format!(
                "`one_per` cannot go with ties = \"{}\", under which a later entrant could bring back a tie that was turned down",
                tier.ties.name()
            );
            self.refuse(Code::BadValue, one_per, message, "use \"include\", \"exclude\", \"split\" or \"stop\"");
        }
        let mut names = Vec::from_iter(award.tiers.iter().map(|tier| tier.name.clone()));
        names.sort_unstable();
        names.dedup();
        let items = several(section.get("holds"));
        if items.is_empty() && names.len() > 1 {
            let help = format!(
                "add holds = {}; a tier that is not listed there only labels those who were turned down",
                toml_string(&award.tiers.raw[0].name)
            );
            self.refuse(
                Code::MissingKey,
                one_per,
                "the tiers have several names, so `holds` must say which end an entrant's search",
                help,
            );
        }
        let mut holding = HashSet::new();
        for item in &items {
            let Some(name) = self.string(item) else { continue };
            if !names.iter().any(|known| fold(known) == fold(name)) {
                self.faults.push(
                    Fault::rules(Code::BadValue, span(item), format!("there is no tier {}", quoted(name)))
                        .with_spelling(name, &names),
                );
            }
            holding.insert(fold(name));
        }
        award.tiers.iter_mut().for_each(|tier| tier.holds = items.is_empty() || holding.contains(&fold(&tier.name)));
    }
}
