//! Where a draft has the names of columns and settings: which part makes or uses each, and renaming one throughout.

use serde::Serialize;
use serde_json::json;
use toml_edit::{Document, Item, Key, TableLike, Value};

use super::edit::{Edit, PathStep};
use super::outline::to_json;
use super::text::Draft;
use crate::expr::{Anchor, KEYWORDS, Token, as_name, tokens, with_names_ticked};
use crate::message::{Code, Error, ErrorKind, Fault, Phrase};
use crate::value::text::{name_key, trim};

/// What the text at some place of the rules is.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    /// The name of something that it makes.
    NewName,
    /// A name, or a range.
    Name,
    Expression,
    /// One or the other.
    Called,
    /// Text with expressions between braces.
    Braces,
    Other,
}

/// What the keys of the table at a path are, and what any text there is. `*` is a key that the user chose.
fn holds(path: &[&str]) -> (Holds, Holds) {
    use Holds::*;
    match path {
        ["columns" | "values" | "expects"] | ["unfold", "into"] => (NewName, Other),
        ["headings" | "match"] | ["input", "types" | "default" | "same"] => (Name, Other),
        ["award", "limit"] | ["output", "headings" | "across"] => (Name, Other),
        ["rank" | "award", "name"] | ["unfold", "number" | "label"] | ["input", "source" | "heading"] => {
            (Other, NewName)
        }
        ["input", "name"] | ["rank", "called"] => (Other, Called),
        ["notice" | "certificate", "text"] => (Other, Braces),
        ["columns", "*"] | ["award", "limit", "*"] | ["input", "skip" | "require"] => (Other, Expression),
        ["rank", "by" | "only"] | ["output" | "certificate", "order" | "only"] | ["notice", "when"] => {
            (Other, Expression)
        }
        ["award", "eligible" | "fixed" | "field" | "prefer"] | ["award", "tiers", "when" | "count" | "top"] => {
            (Other, Expression)
        }
        ["publish"] | ["input", "id" | "carry" | "complete" | "merge"] | ["rank", "within" | "each"] => (Other, Name),
        ["unfold", "needs"] | ["unfold", "into", "*"] | ["join", "on" | "apart", ..] => (Other, Name),
        ["award", "rank" | "one_per"] | ["decision", "rank" | "id"] | ["certificate", "each"] => (Other, Name),
        ["output", "columns" | "hide" | "each" | "split" | "reasons"] | ["output", "across", "*"] => (Other, Name),
        _ => (Other, Other),
    }
}

/// Is told each name, and whether it is made there. It may give another in its place.
type Visit<'a> = &'a mut dyn FnMut(&str, bool) -> Option<String>;

fn in_expression(text: &str, visit: Visit) -> String {
    let (all, mut new, mut done) = (tokens(text, Anchor::From(0)).unwrap_or_default(), String::new(), 0);
    for (at, (token, bytes)) in all.iter().enumerate() {
        let is_word = |at: usize, words: &[&str]| matches!(all.get(at), Some((Token::Word(own) | Token::Symbol(own), _)) if words.iter().any(|it| it.eq_ignore_ascii_case(own)));
        let is_direction = at > 0 && is_word(at, &["asc", "desc"]) && (at + 2 == all.len() || is_word(at + 1, &["if"]));
        let is_grammar =
            is_word(at, &KEYWORDS) || is_word(at, &["all", "if"]) || is_word(at + 1, &["("]) || is_direction;
        let name = match token {
            Token::Word(name) if !is_grammar => name,
            Token::Ticked(name) => name,
            _ => continue,
        };
        if let Some(other) = visit(name, false) {
            new.extend([&text[done..bytes.start], &as_name(&other)]);
            done = bytes.end;
        }
    }
    new + &text[done..]
}

fn in_braces(text: &str, visit: Visit) -> String {
    let (mut new, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('{') {
        let end = if after.starts_with('{') { 1 } else { after.find('}').unwrap_or(after.len()) };
        let (held, ticked) = (&after[..end], with_names_ticked(&after[..end]));
        let visited = if held.trim().starts_with('@') { ticked.clone() } else { in_expression(&ticked, visit) };
        new.extend([before, "{", if visited == ticked { held } else { &visited }]);
        rest = &after[end..];
    }
    new + rest
}

fn in_text(text: &str, holds: Holds, visit: Visit) -> String {
    match holds {
        Holds::Called if text.contains(['(', '&', '`']) => in_expression(text, visit),
        Holds::NewName | Holds::Name | Holds::Called => {
            let end =
                |name: &str| visit(trim(name).trim_matches('`'), holds == Holds::NewName).unwrap_or(name.to_owned());
            Vec::from_iter(text.splitn(2, "..").map(end)).join("..")
        }
        Holds::Expression => in_expression(text, visit),
        Holds::Braces => in_braces(text, visit),
        Holds::Other => text.to_owned(),
    }
}

fn in_value(value: &mut Value, path: &[&str], visit: Visit) {
    match value {
        Value::String(old) => {
            let (new, decor) = (in_text(old.value(), holds(path).1, visit), old.decor().clone());
            if new != *old.value() {
                *value = new.into();
                *value.decor_mut() = decor;
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| in_value(item, path, visit)),
        Value::InlineTable(table) => in_table(table, path, visit),
        _ => {}
    }
}

fn in_item(item: &mut Item, path: &[&str], visit: Visit) {
    match item {
        Item::Value(value) => in_value(value, path, visit),
        Item::Table(table) => in_table(table, path, visit),
        Item::ArrayOfTables(all) => all.iter_mut().for_each(|table| in_table(table, path, visit)),
        Item::None => {}
    }
}

fn in_table(table: &mut dyn TableLike, path: &[&str], visit: Visit) {
    let (keys_hold, mut keys) = (holds(path).0, Vec::new());
    for (key, item) in table.iter_mut() {
        let is_chosen = keys_hold != Holds::Other || path == ["join", "on"];
        in_item(item, &[path, &[if is_chosen { "*" } else { key.get() }]].concat(), visit);
        keys.push((key.get().to_owned(), in_text(key.get(), keys_hold, visit)));
    }
    // A key cannot be changed where it stands, so all are put in again in their order.
    for (old, new) in keys.iter().filter(|_| keys.iter().any(|(old, new)| old != new)) {
        let Some((key, item)) = table.key(old).cloned().zip(table.remove(old)) else { continue };
        let key = if old == new { key } else { Key::new(new).with_leaf_decor(key.leaf_decor().clone()) };
        table.entry_format(&key).or_insert(item);
    }
}

/// One section of a draft, or one key of a section such as `[columns]`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DraftPart {
    /// A key at the top, and then a position or a key unless that is all.
    pub path: Vec<PathStep>,
    /// The byte of the text at which it starts. It runs to the start of the next.
    pub start: usize,
    /// The columns, roles and settings that it makes.
    pub makes: Vec<String>,
    /// Those that it names.
    pub uses: Vec<String>,
}

impl DraftPart {
    fn new(path: Vec<PathStep>, start: usize, look: impl FnOnce(Visit)) -> DraftPart {
        let mut part = DraftPart { path, start, makes: Vec::new(), uses: Vec::new() };
        look(&mut |name, is_made| {
            let names = if is_made { &mut part.makes } else { &mut part.uses };
            names.extend((!name.is_empty()).then(|| name.to_owned()));
            None
        });
        part
    }
}

impl Draft {
    /// In the order of the text.
    pub fn parts(&self) -> Vec<DraftPart> {
        let (text, mut parts) = (self.to_string(), Vec::new());
        let Ok(spanned) = Document::parse(&*text) else { return parts };
        let start = |key: Option<&Key>| key.and_then(Key::span).unwrap_or_default().start;
        for (top, item) in spanned.iter() {
            let path = |step| Vec::from_iter([PathStep::Key(top.to_owned())].into_iter().chain(step));
            match (top, item.as_table_like()) {
                ("rank" | "award" | "output" | "join" | "notice" | "read" | "decision" | "certificate", table) => {
                    let sections = (0..).map_while(|at| item.get(at)).chain(table.map(|_| item));
                    for (at, section) in sections.enumerate() {
                        let from = section.span().map_or(start(spanned.key(top)), |span| span.start);
                        let look = |visit: Visit| in_item(&mut section.clone(), &[top], visit);
                        parts.push(DraftPart::new(path(Some(PathStep::Index(at))), from, look));
                    }
                }
                ("columns" | "values" | "expects" | "input" | "match" | "headings", Some(table)) => {
                    for (key, inner) in table.iter() {
                        let mut alone = toml_edit::Table::from_iter([(key, inner.clone())]);
                        let (path, from) = (path(Some(PathStep::Key(key.to_owned()))), start(table.key(key)));
                        parts.push(DraftPart::new(path, from, |visit| in_table(&mut alone, &[top], visit)));
                    }
                }
                _ => parts.push(DraftPart::new(path(None), start(spanned.key(top)), |visit| {
                    in_item(&mut item.clone(), &[top], visit)
                })),
            }
        }
        name_the_unnamed(&mut parts);
        parts.sort_by_key(|part| part.start);
        parts
    }

    /// A join's key that both sides have becomes a pair, since the other table's column keeps its name.
    fn keep_their_key(&mut self, old: &str) -> Result<(), Error> {
        let joins = self.parts().into_iter().filter(|part| part.path[0] == PathStep::Key("join".to_owned()));
        for (at, DraftPart { mut path, .. }) in joins.enumerate() {
            let all = &self.document["join"];
            let Some(on) = all.get(at).unwrap_or(all).get("on").map(to_json) else { continue };
            let keys = on.as_array().cloned().unwrap_or_else(|| vec![on]);
            if keys.iter().any(|key| key.as_str().is_some_and(|key| name_key(key) == name_key(old))) {
                let pairs = Vec::from_iter(keys.iter().map(|key| json!([key, key])));
                path.push(PathStep::Key("on".into()));
                self.edit(&[Edit::Set { path, value: json!({ "pairs": pairs }) }])?;
            }
        }
        Ok(())
    }

    /// Gives a new column, a role or a setting another name, wherever it stands.
    pub fn rename(&mut self, old: &str, new: &str) -> Result<(), Error> {
        let (parts, [old_key, new_key]) = (self.parts(), [old, new].map(name_key));
        let refuse = |message: Phrase| Err(Fault::new(ErrorKind::Rules, Code::RepeatedName, message).into());
        let has = |names: &[String], key: &str| names.iter().any(|name| name_key(name) == key);
        let is_in = |part: &DraftPart, top: &str| part.path[0] == PathStep::Key(top.to_owned());
        // A role that nothing uses yet may be given the name of a column that the rules already speak of.
        let is_idle_role = parts.iter().any(|part| is_in(part, "expects") && has(&part.makes, &old_key))
            && !parts.iter().any(|part| has(&part.uses, &old_key));
        let takes_it = |part: &DraftPart| match is_idle_role {
            true => has(&part.makes, &new_key) && (is_in(part, "expects") || is_in(part, "values")),
            false => has(&part.makes, &new_key) || has(&part.uses, &new_key),
        };
        if new_key.is_empty() || new.contains('`') || new.contains("..") {
            return refuse(say!("rename-empty"));
        } else if new_key != old_key && parts.iter().any(takes_it) {
            return refuse(say!("rename-taken", name = Phrase::column(new)));
        }
        let makers = Vec::from_iter(parts.iter().filter(|part| has(&part.makes, &old_key)));
        // A new column that has the name of an input column still means that one inside its own definition.
        let is_worked_out = |part: &&DraftPart| ["columns", "rank", "award"].iter().any(|top| is_in(part, top));
        let maker = makers.iter().copied().find(is_worked_out);
        if maker.is_some_and(|part| makers.len() > 1 || has(&part.uses, &old_key)) {
            return refuse(say!("rename-replaces", name = Phrase::column(old)));
        }
        if maker.is_some() {
            self.keep_their_key(old)?;
        }
        if let Some([PathStep::Key(top), PathStep::Index(at)]) = maker.map(|part| &part.path[..]) {
            let path = vec![PathStep::Key(top.clone()), PathStep::Index(*at), PathStep::Key("name".into())];
            self.edit(&[Edit::Set { path, value: old.into() }])?;
        }
        in_item(self.document.as_item_mut(), &[], &mut |name, _| {
            (name_key(name) == old_key).then(|| trim(new).to_owned())
        });
        Ok(())
    }
}

/// A ranking with no name makes `rank`, and an award `award`. An award that names no ranking follows the first.
fn name_the_unnamed(parts: &mut [DraftPart]) {
    let is = |part: &DraftPart, top: &str| part.path[0] == PathStep::Key(top.to_owned());
    for top in ["rank", "award"] {
        parts
            .iter_mut()
            .filter(|part| is(part, top) && part.makes.is_empty())
            .for_each(|part| part.makes.push(top.into()));
    }
    let rankings = Vec::from_iter(parts.iter().filter(|part| is(part, "rank")).map(|part| part.makes[0].clone()));
    for award in parts.iter_mut().filter(|part| is(part, "award")) {
        let names_one = award.uses.iter().any(|used| rankings.iter().any(|name| name_key(name) == name_key(used)));
        award.uses.extend(rankings.first().filter(|_| !names_one).cloned());
    }
}
