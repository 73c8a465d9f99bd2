//! Reads `[[decision]]`, and gives each to its ranking.

use std::collections::HashSet;

use super::document::{Document, Item, several, span};
use super::spec::{Decision, Rule, Settled, Spec};
use crate::expr::lottery_number;
use crate::message::Code;
use crate::value::text::{fold, trim};
use crate::wording::quoted;

const KEYS: [&str; 6] = ["rank", "id", "entrants", "share", "lots", "why"];

impl<'a> Document<'a> {
    pub(super) fn decision(&mut self, item: Item<'a>, spec: &mut Spec) -> Option<()> {
        let section = self.section(item, "[[decision]], and under it id = \"name\"", &KEYS)?;
        self.needed(section, "id", &KEYS, "id = \"name\"");
        let listed = self.needed(section, "entrants", &KEYS, "entrants = [\"Ann Lee\", \"Bo Chan\"]");
        let id = self.names(section.get("id"));
        let mut entrants = listed.into_iter().map(|item| self.entrant(item, id.len())).collect::<Option<Vec<_>>>()?;
        let is_shared = section.get("share").and_then(|item| self.flag(item)) == Some(true);
        let settled = match section.get("lots") {
            Some(item) if is_shared => {
                self.refuse(
                    Code::BadValue,
                    span(item),
                    "entrants who share draw no lots",
                    "take out `share` or `lots`",
                );
                return None;
            }
            Some(item) => {
                let seed = self.string(item)?;
                entrants.sort_by_cached_key(|cells| lottery_number(seed, &cells.join(",")));
                Settled::ByLots
            }
            None if is_shared => Settled::Shared,
            None => Settled::InOrder,
        };
        let names = entrants.iter().filter_map(|cells| cells.last().cloned()).collect();
        entrants.iter_mut().flatten().for_each(|cell| *cell = fold(cell).into_owned());
        if HashSet::<&Vec<String>>::from_iter(&entrants).len() != entrants.len().max(2) {
            let (message, help) = ("a tie has two or more different entrants", "list each of them once");
            self.refuse(Code::BadValue, span(section.get("entrants")?), message, help);
        }
        let why = section.get("why").and_then(|item| self.string(item)).map(trim).filter(|why| !why.is_empty());
        let decision = Decision { id, entrants, names, settled, why: why.map(str::to_owned), span: section.span };

        let name = section.get("rank").and_then(|item| self.name(item));
        let column = name.as_ref().map_or(spec.first_ranking(), |name| spec.by_key.get(&name.key).copied());
        if let Some(Rule::Ranking(ranking)) = column.map(|column| &mut spec.columns[column].rule) {
            ranking.decisions.push(decision.into());
            return Some(());
        }
        let (message, at) = match name {
            Some(name) => (format!("there is no ranking called {}", quoted(&name.text)), name.span),
            None => ("there is no ranking for this decision".to_owned(), section.span),
        };
        self.refuse(Code::BadValue, at, message, "name the ranking in which they tie, or take the decision out");
        None
    }

    /// An entrant's cell in each column of the `id`.
    fn entrant(&mut self, item: Item<'a>, columns: usize) -> Option<Vec<String>> {
        let cells = several(Some(item)).into_iter().map(|cell| self.cell(cell)).collect::<Option<Vec<_>>>()?;
        if cells.len() != columns && columns > 0 {
            let help = "with several columns, write each entrant as a list: [\"100m\", \"Ann Lee\"]";
            self.refuse(Code::BadValue, span(item), "an entrant needs one value for each column of `id`", help);
        }
        Some(cells)
    }
}
