//! The two answers to a near name, as lists to add to `input.same`.

use crate::message::Fix;
use crate::rules::spec::Spec;
use crate::wording::{toml_key, toml_string};

/// The key under `[input]` for a column's `name_key`, as the rules spell it if they have it.
pub fn rule_key(spec: &Spec, column: &str) -> String {
    let known = spec.input.same.iter().find(|same| same.column.key == column);
    format!("same.{}", toml_key(known.map_or(column, |same| &same.column.text)))
}

pub fn same(spec: &Spec, column: &str, kept: &str, other: &str) -> Fix {
    all_same(spec, column, &[kept, other])
}

/// The first of the `spellings` is kept.
pub fn all_same(spec: &Spec, column: &str, spellings: &[&str]) -> Fix {
    let value = format!("[[{}]]", Vec::from_iter(spellings.iter().map(|it| toml_string(it))).join(", "));
    Fix::AddRule { section: "input", key: rule_key(spec, column), value }
}

pub fn different(spec: &Spec, column: &str, spellings: &[&str]) -> Fix {
    let value = format!("[[{}]]", Vec::from_iter(spellings.iter().map(|it| toml_string(it))).join("], ["));
    Fix::AddRule { section: "input", key: rule_key(spec, column), value }
}
