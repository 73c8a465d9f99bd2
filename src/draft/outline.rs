//! A draft as JSON, and JSON as values of a draft.

use serde_json::{Value as Json, json};
use toml_edit::{Array, InlineTable, Item, Value};

use super::text::{Draft, misfit};
use crate::message::Error;

/// A list that would make a longer line is written with a line for each item.
const LONGEST_LIST: usize = 100;

impl Draft {
    /// All its keys and values. A table is `{"pairs": [[key, value], …]}`, which keeps their order. A number or a date is
    /// `{"literal": "0.10"}`, which keeps its digits. An [`Edit`](crate::Edit) takes values in the same form.
    pub fn outline(&self) -> Json {
        to_json(self.document.as_item())
    }
}

pub fn to_json(item: &Item) -> Json {
    if let Some(table) = item.as_table_like() {
        return json!({ "pairs": Vec::from_iter(table.iter().map(|(key, item)| (key, to_json(item)))) });
    }
    match item {
        Item::Value(Value::String(text)) => text.value().as_str().into(),
        Item::Value(Value::Boolean(flag)) => (*flag.value()).into(),
        Item::Value(Value::Array(_)) | Item::ArrayOfTables(_) => {
            (0..).map_while(|at| item.get(at)).map(to_json).collect()
        }
        Item::Value(value) => json!({ "literal": value.clone().decorated("", "").to_string() }),
        _ => Json::Null,
    }
}

pub fn to_toml(value: &Json) -> Result<Value, Error> {
    let unknown = || misfit("a value is text, a flag, a list, or has `literal` or `pairs`");
    Ok(match (value, value["literal"].as_str(), value["pairs"].as_array()) {
        (Json::String(text), ..) => text.into(),
        (Json::Bool(flag), ..) => (*flag).into(),
        (Json::Array(items), ..) => {
            let mut array = items.iter().map(to_toml).collect::<Result<Array, _>>()?;
            if array.iter().any(Value::is_inline_table) || array.to_string().len() > LONGEST_LIST {
                array.iter_mut().for_each(|item| item.decor_mut().set_prefix("\n  "));
                array.set_trailing("\n");
                array.set_trailing_comma(true);
            }
            array.into()
        }
        (_, Some(literal), _) => literal.parse().map_err(|_| unknown())?,
        (.., Some(pairs)) => {
            let pair = |pair: &Json| Ok((pair[0].as_str().ok_or_else(unknown)?.to_owned(), to_toml(&pair[1])?));
            pairs.iter().map(pair).collect::<Result<InlineTable, Error>>()?.into()
        }
        _ => return Err(unknown()),
    })
}
