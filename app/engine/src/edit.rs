//! The text of a rules file as data, and changes to it that keep its comments and its order.

use serde::Deserialize;
use serde_json::Value as Json;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value};
use wasm_bindgen::prelude::*;

use crate::{Outcome, json, parse};

/// The keys of an inline table that a reader looks for first. JSON has lost their order.
const FIRST_KEYS: [&str; 2] = ["name", "table"];

#[derive(Deserialize)]
#[serde(untagged)]
enum Step {
    Index(usize),
    Key(String),
}

/// With no value, it removes what is there. One past the end of a list adds to that.
#[derive(Deserialize)]
struct Edit {
    path: Vec<Step>,
    value: Option<Json>,
}

/// `None` unless it is TOML. A number or a date comes as `{ "literal": … }`, and goes back so.
#[wasm_bindgen]
pub fn outline(text: &str) -> Option<String> {
    text.parse::<DocumentMut>().ok().map(|document| json(to_json(document.as_item())))
}

/// A table is a list of its pairs, which keeps their order.
fn to_json(item: &Item) -> Json {
    if let Some(table) = item.as_table_like() {
        return serde_json::json!({ "pairs": Vec::from_iter(table.iter().map(|(key, item)| (key, to_json(item)))) });
    }
    match item {
        Item::Value(Value::String(text)) => text.value().as_str().into(),
        Item::Value(Value::Boolean(flag)) => (*flag.value()).into(),
        Item::Value(Value::Array(_)) | Item::ArrayOfTables(_) => {
            (0..).map_while(|at| item.get(at)).map(to_json).collect()
        }
        Item::Value(value) => serde_json::json!({ "literal": value.clone().decorated("", "").to_string() }),
        _ => Json::Null,
    }
}

fn to_toml(value: &Json) -> Outcome<Value> {
    Ok(match value {
        Json::String(text) => text.into(),
        Json::Bool(flag) => (*flag).into(),
        Json::Array(items) => {
            let mut array = items.iter().map(to_toml).collect::<Outcome<Array>>()?;
            if items.iter().any(Json::is_object) && items.iter().all(|item| item.get("literal").is_none()) {
                array.iter_mut().for_each(|item| item.decor_mut().set_prefix("\n  "));
                array.set_trailing("\n");
                array.set_trailing_comma(true);
            }
            array.into()
        }
        Json::Object(keys) => match keys.get("literal").and_then(Json::as_str) {
            Some(literal) => literal.parse().map_err(|_| format!("{literal} is not TOML"))?,
            None => {
                let mut keys = Vec::from_iter(keys);
                keys.sort_by_key(|(key, _)| !FIRST_KEYS.contains(&key.as_str()));
                keys.into_iter()
                    .map(|(key, value)| Ok((key, to_toml(value)?)))
                    .collect::<Outcome<InlineTable>>()?
                    .into()
            }
        },
        Json::Number(_) | Json::Null => return Err("a number must come as a literal".to_owned()),
    })
}

#[wasm_bindgen]
pub fn edit(text: &str, edits: &str) -> Outcome<String> {
    let mut document = text.parse::<DocumentMut>().map_err(|error| error.to_string())?;
    for Edit { path, value } in parse::<Vec<Edit>>(edits)? {
        let value = value.as_ref().map(to_toml).transpose()?;
        change(document.as_item_mut(), &path, value, true).ok_or("the rules have something else there")?;
    }
    Ok(document.to_string())
}

fn change(item: &mut Item, path: &[Step], value: Option<Value>, is_root: bool) -> Option<()> {
    match (path, value) {
        ([Step::Key(key)], None) => item.as_table_like_mut()?.remove(key).map(drop).or(Some(())),
        ([Step::Index(at)], None) => {
            item.get(*at)?;
            match item {
                Item::ArrayOfTables(tables) => drop(tables.remove(*at)),
                _ => drop(item.as_array_mut()?.remove(*at)),
            }
            Some(())
        }
        ([Step::Index(at)], Some(value)) if item.get(*at).is_none() => push(item, value),
        ([], Some(mut value)) => {
            // The comment after the old value stays.
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = Item::Value(value);
            Some(())
        }
        ([Step::Index(at), rest @ ..], value) => change(item.get_mut(*at)?, rest, value, false),
        ([Step::Key(key), rest @ ..], value) => {
            let table = item.as_table_like_mut()?;
            if !table.contains_key(key) {
                let Some(value) = &value else { return Some(()) };
                table.insert(key, empty_before(rest, value, is_root));
            }
            change(table.get_mut(key)?, rest, value, false)?;
            item.as_inline_table_mut().into_iter().for_each(tidy_end);
            Some(())
        }
        ([], None) => None,
    }
}

/// What a key that is not there yet starts as. Only those at the top are sections.
fn empty_before(rest: &[Step], value: &Value, is_root: bool) -> Item {
    match (rest.first(), is_root) {
        (None, _) => Item::Value(value.clone()),
        (Some(Step::Key(_)), true) => Item::Table(Table::new()),
        (Some(Step::Index(_)), true) => Item::ArrayOfTables(ArrayOfTables::new()),
        (Some(Step::Key(_)), false) => Item::Value(InlineTable::new().into()),
        (Some(Step::Index(_)), false) => Item::Value(Array::new().into()),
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

fn push(list: &mut Item, mut value: Value) -> Option<()> {
    // A single `[join]` becomes the first of several.
    if list.is_table() {
        *list = Item::ArrayOfTables(ArrayOfTables::from_iter(std::mem::take(list).into_table()));
    }
    if let Some(tables) = list.as_array_of_tables_mut() {
        tables.push(Item::Value(value).into_table().ok()?);
    } else {
        let array = list.as_array_mut()?;
        let is_tall = array
            .iter()
            .any(|item| item.decor().prefix().and_then(|it| it.as_str()).is_some_and(|it| it.contains('\n')));
        if is_tall {
            value.decor_mut().set_prefix("\n  ");
        }
        array.push_formatted(value);
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::edit;

    #[test]
    fn an_edit_changes_only_its_own_key() {
        let text = "# Top.\n[rank] # One.\nby = 'a desc' # Two.\n\n[join]\ntable = 'x'\nlist = [1, { a = 1 }]\n";
        for (edits, old, new) in [
            (r#"{"path": ["rank", "by"], "value": ["b asc"]}"#, "'a desc'", r#"["b asc"]"#),
            (r#"{"path": ["join", "list", 0], "value": {"literal": "0.10"}}"#, "[1,", "[0.10,"),
            (r#"{"path": ["join", "list", 1, "b"], "value": true}"#, "a = 1 }", "a = 1, b = true }"),
            (r#"{"path": ["join", "table"]}, {"path": ["award", "ties"]}"#, "table = 'x'\n", ""),
            (r#"{"path": ["join", "list", 2], "value": "z"}"#, "}]", r#"}, "z"]"#),
        ] {
            assert_eq!(edit(text, &format!("[{edits}]")).unwrap(), text.replace(old, new));
        }
        let second = edit(text, r#"[{"path": ["join", 1], "value": {"table": "y"}}]"#).unwrap();
        assert_eq!(second, text.replace("[join]", "[[join]]") + "\n[[join]]\ntable = \"y\"\n");
        assert!(edit(text, r#"[{"path": ["rank", "by", "x"], "value": "z"}]"#).is_err());
    }
}
