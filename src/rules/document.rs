//! Takes values of the expected shapes out of a TOML document, and notes a fault for each that is not.

use std::collections::HashSet;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::spec::Columns;
use crate::expr::settings::{Known, Settings};
use crate::expr::{self, Anchor, Name, ParsedExpr, ParsedKey};
use crate::message::{Code, Fault, Faults, Span};
use crate::order::Direction;
use crate::value::text::{name_key, trim};
use crate::wording::quoted;

pub type Item<'a> = &'a Spanned<DeValue<'a>>;

#[derive(Clone, Copy)]
pub struct Section<'a> {
    table: &'a DeTable<'a>,
    pub span: Span,
}

impl<'a> Section<'a> {
    pub fn new(table: &'a DeTable<'a>, span: Span) -> Section<'a> {
        Section { table, span }
    }

    pub fn get(self, key: &str) -> Option<Item<'a>> {
        self.table.get(key)
    }

    /// Each key, its place and its value, in the order of the file.
    pub fn entries(self) -> Vec<(&'a str, Span, Item<'a>)> {
        let mut entries: Vec<(&str, Span, _)> =
            self.table.iter().map(|(key, item)| (&**key.get_ref(), Span::new(key.span()), item)).collect();
        entries.sort_by_key(|(_, span, _)| span.start);
        entries
    }
}

pub fn span(item: Item) -> Span {
    Span::new(item.span())
}

/// The items of a list; anything else is a list of one.
pub fn several<'a>(item: Option<Item<'a>>) -> Vec<Item<'a>> {
    match item.map(Spanned::get_ref) {
        Some(DeValue::Array(items)) => items.iter().collect(),
        _ => item.into_iter().collect(),
    }
}

pub struct Document<'a> {
    pub text: &'a str,
    pub faults: Faults,
    pub settings: Settings,
    /// The keys of the roles that are several columns.
    pub many: HashSet<String>,
    /// For the parser: see [`Known`].
    pub is_quota: bool,
    pub added: std::cell::Cell<usize>,
}

impl<'a> Document<'a> {
    pub fn known(&self) -> Known<'_> {
        Known {
            settings: &self.settings,
            many: &self.many,
            is_quota: self.is_quota,
            is_draft: false,
            added: &self.added,
        }
    }

    pub fn refuse(&mut self, code: Code, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.faults.push(Fault::rules(code, span, message.into()).with_help(help.into()));
    }

    fn wrong_shape<T>(&mut self, item: Item, wanted: &str, help: impl Into<String>) -> Option<T> {
        self.refuse(
            Code::BadValue,
            span(item),
            format!("expected {wanted} here, found a TOML {}", item.get_ref().type_str()),
            help,
        );
        None
    }

    /// A table with any keys. `example` shows one.
    pub fn table(&mut self, item: Item<'a>, example: &str) -> Option<Section<'a>> {
        match item.get_ref() {
            DeValue::Table(table) => Some(Section::new(table, span(item))),
            _ => self.wrong_shape(item, "a table", format!("write it as {example}")),
        }
    }

    pub fn section(&mut self, item: Item<'a>, example: &str, keys: &[&str]) -> Option<Section<'a>> {
        self.table(item, example).inspect(|section| self.check_keys(*section, keys))
    }

    pub fn check_keys(&mut self, section: Section<'a>, keys: &[&str]) {
        for (key, span, _) in section.entries().into_iter().filter(|(key, ..)| !keys.contains(key)) {
            let fault = Fault::rules(Code::UnknownKey, span, format!("unknown key {}", quoted(key)));
            self.faults.push(fault.with_spelling(key, keys));
        }
    }

    /// A key that the section cannot do without. An unknown key may be this one misspelt, and is fault enough.
    pub fn needed(&mut self, section: Section<'a>, key: &str, keys: &[&str], example: &str) -> Vec<Item<'a>> {
        let items = several(section.get(key));
        let misspelt =
            |(other, ..): &(&str, _, _)| !keys.contains(other) && crate::wording::nearest(other, keys) == Some(key);
        if items.is_empty() && !section.entries().iter().any(misspelt) {
            self.refuse(
                Code::MissingKey,
                section.get(key).map_or(section.span, span),
                format!("`{key}` is missing or empty"),
                format!("add {example}"),
            );
        }
        items
    }

    pub fn string(&mut self, item: Item<'a>) -> Option<&'a str> {
        match item.get_ref() {
            DeValue::String(text) => Some(text),
            DeValue::Array(_) | DeValue::Table(_) => {
                self.wrong_shape(item, "one string", "write it between double quotes")
            }
            _ => self.wrong_shape(
                item,
                "a string",
                format!("write it between double quotes: \"{}\"", &self.text[item.span()]),
            ),
        }
    }

    pub fn whole(&mut self, item: Item<'a>) -> Option<u64> {
        let number = match item.get_ref() {
            DeValue::Integer(number) => {
                i64::from_str_radix(number.as_str(), number.radix()).ok().and_then(|n| n.try_into().ok())
            }
            _ => return self.wrong_shape(item, "a whole number", "write one without quotes, such as 2"),
        };
        if number.is_none() {
            self.refuse(
                Code::BadValue,
                span(item),
                "this number is below zero or too large",
                "write a whole number from 0",
            );
        }
        number
    }

    pub fn choice<T: Copy>(&mut self, item: Option<Item<'a>>, choices: &[(&str, T)]) -> Option<T> {
        let word = self.string(item?)?;
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(trim(word)));
        if found.is_none() {
            let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
            let message = format!("{} is not one of the choices here", quoted(word));
            self.faults.push(Fault::rules(Code::BadValue, span(item?), message).with_spelling(word, &names));
        }
        found.map(|(_, meaning)| *meaning)
    }

    pub fn name_at(&mut self, text: &str, span: Span) -> Option<Name> {
        let text = trim(text);
        let name = Name::new(text.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')).unwrap_or(text), span);
        if name.text.is_empty() {
            self.refuse(Code::BadValue, span, "a column's name cannot be empty", "write the name");
            return None;
        }
        Some(name)
    }

    pub fn name(&mut self, item: Item<'a>) -> Option<Name> {
        self.string(item).and_then(|text| self.name_at(text, span(item)))
    }

    /// The `name` of a ranking or an award.
    pub fn column_name(&mut self, section: Section<'a>, usual: &str) -> Name {
        section.get("name").and_then(|item| self.name(item)).unwrap_or_else(|| Name::new(usual, section.span))
    }

    pub fn names(&mut self, item: Option<Item<'a>>) -> Vec<Name> {
        several(item).into_iter().filter_map(|item| self.name(item)).collect()
    }

    /// A name, or a range such as `r1..r7` or `r1..`, or a role of several columns. Backticks around the whole keep
    /// its dots in the name.
    pub fn columns(&mut self, text: &str, span: Span) -> Option<Columns> {
        let is_side = |side: &str| {
            !trim(side).is_empty() && side.matches('`').count().is_multiple_of(2) && !side.starts_with('.')
        };
        match trim(text).split_once("..") {
            Some((first, last)) if is_side(first) && is_side(last) => {
                Some(Columns::Range(self.name_at(first, span)?, self.name_at(last, span)?))
            }
            Some((first, "")) if is_side(first) => {
                let first = self.name_at(first, span)?;
                let last = Name { key: name_key(text), ..Name::open_end(&first) };
                Some(Columns::Range(first, last))
            }
            _ => self.name_at(text, span).map(|name| match self.many.contains(&name.key) {
                true => Columns::Range(name.clone(), Name::open_end(&name)),
                false => Columns::One(name),
            }),
        }
    }

    /// One or several names and ranges.
    pub fn column_list(&mut self, item: Option<Item<'a>>) -> Vec<Columns> {
        several(item)
            .into_iter()
            .filter_map(|item| self.string(item).and_then(|text| self.columns(text, span(item))))
            .collect()
    }

    pub fn flag(&mut self, item: Item<'a>) -> Option<bool> {
        item.get_ref()
            .as_bool()
            .or_else(|| self.wrong_shape(item, "true or false", "write one of those, without quotes"))
    }

    /// Any single value, as it would be typed into a cell.
    pub fn cell(&mut self, item: Item<'a>) -> Option<String> {
        Some(match item.get_ref() {
            DeValue::String(text) => trim(text).to_owned(),
            DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.as_str().to_owned(), |whole| whole.to_string()),
            DeValue::Float(number) => number.as_str().to_owned(),
            DeValue::Boolean(_) | DeValue::Datetime(_) => self.text[item.span()].to_owned(),
            DeValue::Array(_) | DeValue::Table(_) => {
                return self.wrong_shape(item, "one value", "write a number, or text between double quotes");
            }
        })
    }

    pub fn anchor(&self, item: Item, text: &str) -> Anchor {
        let written = &self.text[item.span()];
        let quotes = if written.starts_with("\"\"\"") || written.starts_with("'''") { 3 } else { 1 };
        let inner = written.get(quotes..written.len().saturating_sub(quotes)).unwrap_or_default();
        match inner.strip_suffix(text) {
            Some(before) if before.trim().is_empty() => Anchor::From(item.span().start + quotes + before.len()),
            _ => Anchor::Within(span(item)),
        }
    }

    pub fn expression(&mut self, item: Option<Item<'a>>) -> Option<ParsedExpr> {
        let text = self.string(item?)?;
        self.faults.keep(expr::parse(text, self.anchor(item?, text), self.known()))
    }

    /// An expression, or a whole number without quotes.
    pub fn amount(&mut self, item: Item<'a>) -> Option<ParsedExpr> {
        if let DeValue::String(_) = item.get_ref() {
            return self.expression(Some(item));
        }
        let digits = self.whole(item)?.to_string();
        self.faults.keep(expr::parse(&digits, Anchor::Within(span(item)), self.known()))
    }

    pub fn keys(&mut self, items: Vec<Item<'a>>, usual: Option<Direction>) -> Vec<ParsedKey> {
        let key = |item| {
            self.string(item).and_then(|text| {
                self.faults.keep(expr::parse_key(text, self.anchor(item, text), self.known(), usual))?
            })
        };
        items.into_iter().filter_map(key).collect()
    }
}
