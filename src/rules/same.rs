//! Reads `input.same`.

use std::collections::HashMap;

use toml::de::DeValue;

use super::document::{Document, Item, several, span};
use super::spec::Same;
use crate::message::Code;
use crate::value::text::fold;
use crate::wording::{quoted, toml_key};

/// For a column's key and a folded spelling: the first spelling of the list that has it.
type Firsts = HashMap<(String, String), String>;

impl<'a> Document<'a> {
    pub(super) fn same(&mut self, item: Item<'a>) -> Option<Vec<Same>> {
        let columns = self.table(item, "same.name = [[\"Siân Roberts\", \"Sian Roberts\"]]")?.entries();
        let (mut all, mut firsts) = (Vec::new(), Firsts::new());
        for (key, at, item) in columns {
            let Some(column) = self.name_at(key, at) else { continue };
            let lists = several(Some(item));
            // One plain list could mean one entrant or several, and either guess could change who wins.
            if !lists.iter().all(|list| matches!(list.get_ref(), DeValue::Array(_))) {
                let key = toml_key(key);
                let help =
                    format!("write same.{key} = [[\"A\", \"B\"]] for one entrant, or [[\"A\"], [\"B\"]] for two");
                self.refuse(Code::BadValue, span(item), "`same` takes a list of lists, one for each entrant", help);
                continue;
            }
            let entrants =
                lists.into_iter().filter_map(|list| self.spellings(list, &column.key, &mut firsts)).collect();
            all.push(Same { column, entrants });
        }
        Some(all)
    }

    /// Lists that start with the same spelling are one list, so that each cure of a notice can simply be added.
    fn spellings(&mut self, list: Item<'a>, column: &str, firsts: &mut Firsts) -> Option<Vec<String>> {
        let mut spellings: Vec<String> = Vec::new();
        for item in several(Some(list)) {
            let spelling = self.cell(item)?;
            let folded = fold(&spelling).into_owned();
            if folded.is_empty() {
                self.refuse(Code::BadValue, span(item), "a spelling cannot be empty", "write the name, or remove this");
                return None;
            }
            let first = spellings.first().unwrap_or(&spelling);
            let earlier = firsts.entry((column.to_owned(), folded)).or_insert_with(|| first.clone());
            if fold(earlier) != fold(first) {
                let message = format!("{} is in the list of {} already", quoted(&spelling), quoted(earlier));
                self.refuse(Code::BadValue, span(item), message, "join the two lists, or take it out of one");
            }
            spellings.push(spelling);
        }
        if spellings.is_empty() {
            self.refuse(Code::BadValue, span(list), "this list is empty", "list one entrant's spellings, or remove it");
            return None;
        }
        Some(spellings)
    }
}
