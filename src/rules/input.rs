//! Reads `[input]`.

use std::collections::HashSet;
use std::sync::Arc;

use toml::de::DeValue;

use super::document::{Document, Item, Section, several, span};
use super::spec::{Columns, Input, Repeats};
use crate::expr::Name;
use crate::message::Code;
use crate::table::{DefaultCell, Reading, TYPES};
use crate::value::List;
use crate::value::text::{BlankWords, fold_case, trim};
use crate::wording::quoted;

const INPUT_KEYS: [&str; 17] = [
    "columns", "id", "types", "blank", "skip", "require", "sheets", "source", "heading", "carry", "default",
    "complete", "nobody", "name", "same", "repeats", "merge",
];
const REPEATS: [(&str, Repeats); 3] = [("error", Repeats::Error), ("first", Repeats::First), ("last", Repeats::Last)];

impl<'a> Document<'a> {
    pub(super) fn input(&mut self, item: Item<'a>) -> Option<Input> {
        let section = self.section(item, "[input]", &INPUT_KEYS)?;
        let columns = self.names(section.get("columns"));
        let mut seen = HashSet::new();
        for name in columns.iter().filter(|name| !seen.insert(&name.key)) {
            self.refuse(
                Code::RepeatedName,
                name.span,
                format!("two columns are called {}", quoted(&name.text)),
                "give each its own name",
            );
        }
        let types = section.get("types").and_then(|item| self.table(item, "types.score = \"number\""));
        let declaration = |(key, span, item)| self.columns(key, span).zip(self.reading(item));
        Some(Input {
            types: types.map(Section::entries).unwrap_or_default().into_iter().filter_map(declaration).collect(),
            id: self.names(section.get("id")),
            repeats: self.repeats(section),
            name: section.get("name").and_then(|item| self.called(item)),
            same: section.get("same").and_then(|item| self.same(item)).unwrap_or_default(),
            blank: self.words(section.get("blank")),
            nobody: self.words(section.get("nobody")),
            skip: self.expression(section.get("skip")),
            require: several(section.get("require"))
                .into_iter()
                .filter_map(|item| self.expression(Some(item)))
                .collect(),
            columns,
            sheets: several(section.get("sheets"))
                .into_iter()
                .filter_map(|item| Some((trim(self.string(item)?).to_owned(), span(item))))
                .collect(),
            source: section.get("source").and_then(|item| self.name(item)),
            heading: section.get("heading").and_then(|item| self.name(item)),
            carry: self.column_list(section.get("carry")),
            defaults: section.get("default").and_then(|item| self.defaults(item)).unwrap_or_default(),
            complete: self.complete(section.get("complete")),
            merge: self.names(section.get("merge")),
        })
    }

    fn repeats(&mut self, section: Section<'a>) -> Repeats {
        if let Some(item) = section.get("repeats").filter(|_| several(section.get("id")).is_empty()) {
            let message = "`repeats` is for an id that occurs again, and there is no `id`";
            self.refuse(
                Code::MissingKey,
                span(item),
                message,
                "add id = \"…\" with the column that tells entrants apart",
            );
        }
        self.choice(section.get("repeats"), &REPEATS).unwrap_or_default()
    }

    fn words(&mut self, item: Option<Item<'a>>) -> BlankWords {
        BlankWords::new(several(item).into_iter().filter_map(|item| self.string(item)))
    }

    fn defaults(&mut self, item: Item<'a>) -> Option<Vec<(Columns, Arc<DefaultCell>)>> {
        let entries = self.table(item, "default.score = 0")?.entries();
        let default = |(key, at, item)| {
            self.columns(key, at).zip(self.cell(item).map(|text| DefaultCell { text, span: span(item) }.into()))
        };
        Some(entries.into_iter().filter_map(default).collect())
    }

    fn complete(&mut self, item: Option<Item<'a>>) -> Vec<Name> {
        let names = self.names(item);
        if let Some(item) = item.filter(|item| {
            HashSet::<&String>::from_iter(names.iter().map(|name| &name.key)).len() != several(Some(item)).len().max(2)
        }) {
            self.refuse(
                Code::BadValue,
                span(item),
                "`complete` takes two or more different columns",
                "write it as complete = [\"boat\", \"race\"]",
            );
        }
        names
    }

    fn reading(&mut self, item: Item<'a>) -> Option<Reading> {
        let DeValue::Array(values) = item.get_ref() else { return self.choice(Some(item), &TYPES).cloned() };
        if values.is_empty() {
            self.refuse(
                Code::BadValue,
                span(item),
                "this list of values is empty",
                "list the allowed values from first to last",
            );
        }
        let (mut list, mut seen) = (List::default(), HashSet::new());
        for value in values {
            let text = trim(self.string(value)?);
            if text.is_empty() || !seen.insert(fold_case(text)) {
                self.refuse(
                    Code::BadValue,
                    span(value),
                    "this value is empty or is in the list already",
                    "remove it; letter case does not tell values apart",
                );
            }
            list.add(text);
        }
        Some(Reading::List(list.into()))
    }
}
