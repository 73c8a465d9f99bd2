//! Reads `[expects]`, and checks its roles against the rest of the rules.

use std::collections::HashSet;

use super::document::{Document, Item, several, span};
use super::spec::{Expected, Join, Spec};
use crate::expr::settings::several_columns;
use crate::expr::{Mention, Name};
use crate::limits;
use crate::message::{Code, Span};
use crate::value::text::{name_key, trim};
use crate::wording::{quoted, thousands};

const ROLE_KEYS: [&str; 4] = ["about", "headers", "optional", "many"];

impl<'a> Document<'a> {
    pub(super) fn expects(&mut self, item: Item<'a>) -> Option<Vec<Expected>> {
        let entries = self.table(item, "[expects], and under it time = { about = \"The finishing time\" }")?.entries();
        let roles = Vec::from_iter(entries.into_iter().filter_map(|(key, at, item)| self.role(key, at, item)));
        let headers: usize = roles.iter().map(|role| role.headers.len()).sum();
        if roles.len() > limits::ROLES || headers > limits::ROLE_HEADERS {
            let [roles, headers] = [limits::ROLES, limits::ROLE_HEADERS].map(thousands);
            let message = format!("this passes the limit of {roles} roles, with {headers} headers in all");
            self.refuse(Code::Limit, span(item), message, "one role with many = true stands for any number of columns");
            return None;
        }
        let mut seen = HashSet::new();
        for Expected { name, .. } in roles.iter().filter(|role| !seen.insert(&role.name.key)) {
            let message = format!("two roles are called {}", quoted(&name.text));
            self.refuse(Code::RepeatedName, name.span, message, "give each its own name");
        }
        self.many = roles.iter().filter(|role| role.is_many).map(|role| role.name.key.clone()).collect();
        Some(roles)
    }

    fn role(&mut self, key: &str, at: Span, item: Item<'a>) -> Option<Expected> {
        let section = self.section(item, "time = { about = \"The finishing time\" }", &ROLE_KEYS)?;
        let headers = several(section.get("headers")).into_iter().filter_map(|item| self.header(item)).collect();
        let [is_optional, is_many] =
            ["optional", "many"].map(|key| section.get(key).and_then(|item| self.flag(item)).unwrap_or(false));
        let about = section.get("about").and_then(|item| self.string(item)).map(str::to_owned);
        Some(Expected {
            name: self.name_at(key, at)?,
            about,
            headers,
            is_optional,
            is_many,
            is_declined: false,
            table: None,
        })
    }

    fn header(&mut self, item: Item<'a>) -> Option<(String, Span)> {
        let header = trim(self.string(item)?);
        if header.is_empty() {
            self.refuse(Code::BadValue, span(item), "a header cannot be empty", "write the header, or take this out");
            return None;
        }
        Some((header.to_owned(), span(item)))
    }

    /// Once all else is read: finds the roles that belong to a joined table, and checks those of several columns.
    pub(super) fn place_roles(&mut self, spec: &mut Spec) {
        if spec.expects.is_empty() {
            return;
        }
        let mentions = Vec::from_iter(spec.mentions().map(|(mention, _)| mention).chain(spec.early_mentions()));
        let alone = Vec::from_iter(mentions.into_iter().flat_map(names_of_one_column));
        let mut seen = HashSet::new();
        for name in alone.iter().filter(|name| self.many.contains(&name.key) && seen.insert(name.span.start)) {
            self.faults.push(several_columns(name));
        }
        for Expected { name, .. } in spec.expects.iter().filter(|role| role.is_many) {
            let mut made = spec.unfold.iter().flat_map(|unfold| unfold.new_columns()).chain(&spec.input.source);
            let is_made = spec.by_key.contains_key(&name.key) || made.any(|own| own.key == name.key);
            if is_made || self.settings.get(&name.key).is_some() {
                let message = format!("{} is several columns, and is also a value or a new column", quoted(&name.text));
                self.refuse(Code::RepeatedName, name.span, message, "give each its own name");
            }
        }

        let named = HashSet::<&String>::from_iter(alone.iter().map(|name| &name.key));
        let joins = Vec::from_iter(spec.joins().map(|(_, join)| (join, written_headers(join))));
        let owner = |role: &Expected| {
            let key = &role.name.key;
            let is_our_key = joins.iter().flat_map(|(join, _)| &join.on).any(|[_, ours]| ours.key == *key);
            let is_their_key = |join: &Join| join.on.iter().any(|[theirs, _]| theirs.key == *key);
            let (join, _) =
                joins.iter().find(
                    |(join, written)| if is_their_key(join) { !named.contains(key) } else { written.contains(key) },
                )?;
            (!is_our_key && !spec.is_named_early(key)).then(|| join.table.key.clone())
        };
        let owners = Vec::from_iter(spec.expects.iter().map(owner));
        for (role, table) in spec.expects.iter_mut().zip(owners) {
            role.table = table;
        }
    }
}

fn names_of_one_column(mention: Mention<'_>) -> Vec<&Name> {
    match mention {
        Mention::Value(name) | Mention::Group(name) => vec![name],
        Mention::Range(_, last) if last.is_open_end() => Vec::new(),
        Mention::Range(first, last) => vec![first, last],
    }
}

/// The keys of the headers in a join's `rows`.
fn written_headers(join: &Join) -> HashSet<String> {
    let first_line = join.rows.as_ref().and_then(|(rows, _)| rows.lines().find(|line| !trim(line).is_empty()));
    let cells = first_line.unwrap_or_default().split([',', ';', '\t', '|']);
    cells.map(|cell| name_key(trim(cell).trim_matches('"'))).collect()
}
