//! The library's public API for JavaScript. Data crosses as JSON, whose shapes are in `app/src/engine/types.ts`, and so
//! does a fault, which is thrown.

mod edit;
mod results;
mod rules;
mod table;

use serde::Serialize;
use serde::de::DeserializeOwned;

type Outcome<T> = Result<T, String>;

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

fn parse<T: DeserializeOwned>(json: &str) -> Outcome<T> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

fn kind_name(kind: placings::ColumnKind) -> &'static str {
    use placings::ColumnKind::*;
    match kind {
        Whole | Number => "number",
        Time => "time",
        Date => "date",
        Category(_) => "category",
        _ => "text",
    }
}
