//! Reads `[unfold]`.

use std::collections::HashSet;

use super::document::{Document, Item, Section, several, span};
use super::spec::Unfold;
use crate::message::{Code, Fault};
use crate::wording::quoted;

const UNFOLD_KEYS: [&str; 5] = ["into", "number", "label", "needs", "keep"];
const INTO: &str = "into.team = [\"home\", \"away\"]";

impl<'a> Document<'a> {
    pub(super) fn unfold(&mut self, item: Item<'a>) -> Option<Unfold> {
        let section = self.section(item, "[unfold]", &UNFOLD_KEYS)?;
        let table = self.needed(section, "into", &UNFOLD_KEYS, INTO).first().and(section.get("into"))?;
        let entries = self.table(table, INTO).map(Section::entries)?;
        let empty = entries.iter().map(|(.., item)| *item).find(|item| several(Some(item)).is_empty());
        if let Some(item) = empty.or(entries.is_empty().then_some(table)) {
            self.refuse(Code::BadValue, span(item), "this names no column to unfold", format!("write it as {INTO}"));
        }
        let are_lists = entries.iter().map(|(.., item)| item.get_ref().is_array()).collect();
        let into = Vec::from_iter(
            entries
                .into_iter()
                .filter_map(|(key, at, item)| Some((self.name_at(key, at)?, self.column_list(Some(item))))),
        );
        let needs = section.get("needs").and_then(|item| self.name(item)).and_then(|name| {
            let found = into.iter().position(|(own, _)| own.key == name.key);
            if found.is_none() {
                let known = Vec::from_iter(into.iter().map(|(own, _)| &own.text));
                let fault = Fault::rules(
                    Code::BadValue,
                    name.span,
                    format!("{} is not a column of `into`", quoted(&name.text)),
                );
                self.faults.push(fault.with_spelling(&name.text, &known));
            }
            found
        });
        let [number, label] = ["number", "label"].map(|key| section.get(key).and_then(|item| self.name(item)));
        let keeps_rows = section.get("keep").and_then(|item| self.flag(item)).unwrap_or(false);
        let (unfold, mut seen) =
            (Unfold { into, are_lists, number, label, needs, keeps_rows, span: section.span }, HashSet::new());
        for name in unfold.new_columns().filter(|name| !seen.insert(&name.key)) {
            self.refuse(
                Code::RepeatedName,
                name.span,
                format!("two columns are called {}", quoted(&name.text)),
                "give each its own name",
            );
        }
        Some(unfold)
    }
}
