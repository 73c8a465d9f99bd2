//! Changes to a draft, each of which leaves all other lines as they were.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table, Value};

use super::comments::{left_behind, prefix, rearrange};
use super::outline::to_toml;
use super::text::{Draft, misfit};
use crate::message::Error;

/// The keys at the top that are lists of sections.
const LISTS: [&str; 7] = ["rank", "award", "output", "join", "notice", "read", "decision"];

/// One step of the way to a value. Anything but a list counts as a list of one.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum PathStep {
    /// A position in a list, from 0.
    Index(usize),
    /// A key of a table.
    Key(String),
}

/// One change to a [`Draft`]. Values have the form of [`Draft::outline`].
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its `path` and its `value` are")]
pub enum Edit {
    /// Puts `value` at `path`, and makes any tables that lead there. A position past the end of a list adds to it.
    Set {
        path: Vec<PathStep>,
        #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
        value: Json,
    },
    /// Takes out what is at `path`, if anything is, with its comments.
    Remove { path: Vec<PathStep> },
    /// Makes the item of a list at `path` change places with the one at the position `with`.
    Swap { path: Vec<PathStep>, with: usize },
}

enum Change {
    Set(Value),
    Remove,
    Swap(usize),
}

impl Draft {
    /// Makes the changes in turn. If one does not fit what is there, none is made.
    pub fn edit(&mut self, edits: &[Edit]) -> Result<(), Error> {
        let mut draft = self.clone();
        for edit in edits {
            let (path, change) = match edit {
                Edit::Set { path, value } => (path, Change::Set(to_toml(value)?)),
                Edit::Remove { path } => (path, Change::Remove),
                Edit::Swap { path, with } => (path, Change::Swap(*with)),
            };
            let kept = matches!(change, Change::Remove).then(|| draft.notes_above(path)).unwrap_or_default();
            apply(draft.document.as_item_mut(), path, change, 0)
                .ok_or_else(|| misfit("the rules have something else there"))?;
            draft.keep(kept)?;
        }
        *self = draft;
        Ok(())
    }

    /// The comments that must outlast the removal of what is at `path`, and the text before them.
    fn notes_above(&self, path: &[PathStep]) -> Option<(String, String)> {
        let (mut item, mut above) = (self.document.as_item(), "");
        for step in path {
            (item, above) = match step {
                PathStep::Key(key) => {
                    let (key, inner) = item.as_table_like()?.get_key_value(key)?;
                    (inner, prefix(key.leaf_decor()))
                }
                PathStep::Index(0) if !is_list(item) => (item, above),
                PathStep::Index(at) => (item.get(*at)?, ""),
            };
        }
        let section = item.as_table().or_else(|| item.as_array_of_tables()?.get(0));
        let (above, text) = (section.map_or(above, |section| prefix(section.decor())), self.document.to_string());
        let kept = left_behind(above, text.starts_with(above));
        Some((text[..text.find(above).filter(|_| !kept.is_empty())?].to_owned(), kept.to_owned()))
    }

    fn keep(&mut self, notes: Option<(String, String)>) -> Result<(), Error> {
        let Some((before, kept)) = notes else { return Ok(()) };
        let text = self.document.to_string();
        let whole = match text.strip_prefix(&before) {
            Some(rest) => format!("{before}{kept}{rest}"),
            None => format!("{text}\n{kept}"),
        };
        self.document = whole.parse().map_err(|_| misfit("a comment could not be kept"))?;
        Ok(())
    }
}

fn is_list(item: &Item) -> bool {
    item.is_array() || item.is_array_of_tables()
}

/// `depth` is how many keys have led to `item`.
fn apply(item: &mut Item, path: &[PathStep], change: Change, depth: usize) -> Option<()> {
    match (path, change) {
        ([], Change::Set(value)) => replace(item, value, depth),
        ([], _) => return None,
        ([PathStep::Index(at)], change) if !matches!(change, Change::Set(_)) || item.get(*at).is_none() => {
            return in_list(item, *at, change, depth);
        }
        ([PathStep::Index(0), rest @ ..], change) if !is_list(item) => return apply(item, rest, change, depth),
        ([PathStep::Index(at), rest @ ..], change) => {
            item.get(*at)?;
            return apply(item.get_mut(*at)?, rest, change, depth);
        }
        ([PathStep::Key(key)], Change::Remove) => drop(item.as_table_like_mut()?.remove(key)),
        ([PathStep::Key(key), rest @ ..], change) => {
            let table = item.as_table_like_mut()?;
            if !table.contains_key(key) && !matches!(change, Change::Set(_)) {
                return Some(());
            } else if !table.contains_key(key) {
                table.insert(key, empty_before(rest, depth == 0 && LISTS.contains(&&**key), depth));
            }
            let is_removal = matches!(change, Change::Remove);
            apply(table.get_mut(key)?, rest, change, depth + 1)?;
            // An empty `publish` means something, and no other empty list or table does.
            if is_removal && key != "publish" && table.get(key).is_some_and(is_empty) && rest.len() == 1 {
                table.remove(key);
            } else if table.get(key).is_some_and(Item::is_none) {
                table.insert(key, Item::Value(Array::new().into()));
            }
        }
    }
    item.as_inline_table_mut().into_iter().for_each(tidy_end);
    Some(())
}

fn is_empty(item: &Item) -> bool {
    let has_notes = item.as_table().is_some_and(|section| prefix(section.decor()).contains('#'));
    item.is_none()
        || (is_list(item) && item.get(0).is_none())
        || (item.as_table_like().is_some_and(|it| it.is_empty()) && !has_notes)
}

fn replace(item: &mut Item, mut value: Value, depth: usize) {
    let is_section = item.is_table() || item.is_array_of_tables() || (depth == 1 && item.as_str() == Some(""));
    // The comment after the old value stays, and so do those above a section.
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    let (old, mut new) = (item.as_table().map(|old| (old.decor().clone(), old.position())), Item::Value(value));
    if is_section {
        new = new.into_table().map_or_else(|it| it.into_array_of_tables().map_or_else(|it| it, Item::from), Item::from);
    }
    if let Some((section, (decor, position))) = new.as_table_mut().zip(old) {
        *section.decor_mut() = decor;
        section.set_position(position);
    }
    *item = new;
}

/// What a key that is not there yet starts as. Only those at the top are sections.
fn empty_before(rest: &[PathStep], is_list_of_sections: bool, depth: usize) -> Item {
    match rest {
        [] => Item::Value("".into()),
        [PathStep::Key(_), ..] if depth == 0 => Item::Table(Table::new()),
        [PathStep::Key(_), ..] => Item::Value(InlineTable::new().into()),
        [PathStep::Index(_)] if is_list_of_sections => Item::ArrayOfTables(ArrayOfTables::new()),
        [PathStep::Index(_)] => Item::Value(Array::new().into()),
        [PathStep::Index(_), ..] if is_list_of_sections => {
            Item::ArrayOfTables(ArrayOfTables::from_iter([Table::new()]))
        }
        [PathStep::Index(_), ..] => Item::Value(InlineTable::new().into()),
    }
}

/// The space before the closing brace belongs to the last value, which may be another by now.
fn tidy_end(table: &mut InlineTable) {
    let last = table.len().saturating_sub(1);
    for (at, (_, value)) in table.iter_mut().enumerate() {
        if value.decor().suffix().and_then(|suffix| suffix.as_str()).is_some_and(|suffix| matches!(suffix, "" | " ")) {
            value.decor_mut().set_suffix(if at == last { " " } else { "" });
        }
    }
}

fn in_list(item: &mut Item, at: usize, change: Change, depth: usize) -> Option<()> {
    match (is_list(item), at, change) {
        (false, 0, Change::Set(value)) => replace(item, value, depth),
        (false, 0, Change::Remove) => *item = Item::None,
        (false, _, change) => {
            *item = match std::mem::take(item) {
                Item::Table(only) => Item::ArrayOfTables(ArrayOfTables::from_iter([only])),
                only => {
                    let only = only.into_value().ok()?;
                    let mut list = Value::from(Array::from_iter([only.clone().decorated("", "")]));
                    *list.decor_mut() = only.decor().clone();
                    Item::Value(list)
                }
            };
            return in_list(item, at, change, depth);
        }
        (true, _, Change::Swap(with)) if item.get(at.max(with)).is_none() => return None,
        (true, _, Change::Remove) if item.get(at).is_none() => {}
        (true, _, change) if item.is_array_of_tables() => in_sections(item.as_array_of_tables_mut()?, at, change)?,
        (true, _, change) => rearrange(item.as_array_mut()?, |lines, new_line| match change {
            Change::Set(value) => lines.push(new_line(value)),
            Change::Remove => drop(lines.remove(at)),
            Change::Swap(with) => lines.swap(at, with),
        }),
    }
    Some(())
}

fn in_sections(sections: &mut ArrayOfTables, at: usize, change: Change) -> Option<()> {
    match change {
        Change::Set(value) => sections.push(Item::Value(value).into_table().ok()?),
        Change::Remove => drop(sections.remove(at)),
        Change::Swap(with) => {
            let [mut one, mut other] = [sections.get(at)?.clone(), sections.get(with)?.clone()];
            let positions = [one.position(), other.position()];
            moved(&mut one, positions[1]);
            moved(&mut other, positions[0]);
            (*sections.get_mut(at)?, *sections.get_mut(with)?) = (other, one);
        }
    }
    Some(())
}

/// Sections are printed by their positions. One inside another has to follow it.
fn moved(section: &mut Table, position: Option<isize>) {
    section.set_position(position);
    for (_, item) in section.iter_mut() {
        match item {
            Item::Table(inner) => moved(inner, None),
            Item::ArrayOfTables(all) => all.iter_mut().for_each(|inner| moved(inner, None)),
            _ => {}
        }
    }
}
