//! What would mend a fault, as data.

use super::place::Span;
use crate::wording::quoted;
use serde::Serialize;

/// A change that would mend a fault or answer a notice. Where a message has several, any one of them serves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "action", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fix {
    /// Set a field of [`ReadOptions`](crate::ReadOptions), [`RuleOptions`](crate::RuleOptions) or
    /// [`DiffOptions`](crate::DiffOptions).
    #[non_exhaustive]
    SetOption {
        /// The field's name, such as `decimal`.
        option: &'static str,
        /// Its value; `None` where the person must choose one.
        value: Option<String>,
    },
    /// Put such a field back to its default.
    #[non_exhaustive]
    ClearOption {
        /// The field's name.
        option: &'static str,
    },
    /// Add a pair to [`ReadOptions::columns`](crate::ReadOptions::columns).
    #[non_exhaustive]
    MapColumn {
        /// The name in the rules.
        name: String,
        /// The header in the table; `None` where the person must choose one.
        header: Option<String>,
    },
    /// Give a join its table, with [`Table::with_table`](crate::Table::with_table).
    #[non_exhaustive]
    GiveTable {
        /// The table's name in the rules.
        name: String,
    },
    /// Set a key of the rules. A list is added to any that the key already has.
    #[non_exhaustive]
    AddRule {
        /// The section, such as `input`.
        section: &'static str,
        /// The key as TOML, such as `types.time`.
        key: String,
        /// The value as TOML.
        value: String,
    },
    /// Put other text in place of some bytes of the rules.
    #[non_exhaustive]
    Replace {
        /// The bytes.
        span: Span,
        /// The new text.
        text: String,
    },
}

impl Fix {
    pub(crate) fn set(option: &'static str, value: impl ToString) -> Fix {
        Fix::SetOption { option, value: Some(value.to_string()) }
    }

    pub(crate) fn choose(option: &'static str) -> Fix {
        Fix::SetOption { option, value: None }
    }

    pub(crate) fn clear(option: &'static str) -> Fix {
        Fix::ClearOption { option }
    }

    /// A change of option in the library's own terms. A change to the rules is the same in every front end, and
    /// the help has worded it already.
    pub(super) fn in_library_terms(&self) -> Option<String> {
        Some(match self {
            Fix::SetOption { option, value: Some(value) } => format!("set the option `{option}` to {}", quoted(value)),
            Fix::SetOption { option, value: None } => format!("set the option `{option}`"),
            Fix::ClearOption { option } => format!("leave out the option `{option}`"),
            Fix::MapColumn { name, header } => {
                let header = header.as_deref().map_or("its header".to_owned(), quoted);
                format!("pair {} with {header} in the option `columns`", quoted(name))
            }
            Fix::GiveTable { name } => format!("add it to the input as {}", quoted(name)),
            Fix::AddRule { .. } | Fix::Replace { .. } => return None,
        })
    }
}
