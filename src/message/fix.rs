//! What would mend a fault, as data.

use super::language::Language;
use super::phrase::Phrase;
use super::place::Span;
use crate::wording::printable;
use serde::Serialize;

/// A change that would mend a fault or answer a notice. Where a message has several, any one of them serves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    /// Set a key of one `[[join]]` of the rules.
    #[non_exhaustive]
    SetJoin {
        /// The join's `table`.
        table: String,
        /// The key, such as `repeats`.
        key: &'static str,
        /// The value as TOML.
        value: String,
    },
    /// Add or change a key of the rules, whose value the person must choose.
    #[non_exhaustive]
    EditRule {
        /// The section, such as `input`.
        section: &'static str,
        /// The key, such as `id`.
        key: &'static str,
    },
    /// Put other text in place of some bytes of the rules.
    #[non_exhaustive]
    Replace {
        /// The bytes.
        span: Span,
        /// The new text.
        text: String,
    },
    /// Correct the cell at the message's place, in saved work.
    #[non_exhaustive]
    SetCell {
        /// What it is to hold.
        value: String,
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

    pub(crate) fn edit(section: &'static str, key: &'static str) -> Fix {
        Fix::EditRule { section, key }
    }

    /// How to make a change of option, for a program that has no flags or buttons of its own.
    pub(super) fn in_library_terms(&self, language: Language) -> Option<String> {
        let code = |text: &str| Phrase::code(text);
        let how = match self {
            Fix::SetOption { option, value: Some(value) } => {
                say!("how-set-option", option = code(option), value = code(value))
            }
            Fix::SetOption { option, value: None } => say!("how-choose-option", option = code(option)),
            Fix::ClearOption { option } => say!("how-clear-option", option = code(option)),
            Fix::MapColumn { name, header: Some(header) } => {
                say!("how-map-column", name = code(name), header = Phrase::column(header))
            }
            Fix::MapColumn { name, header: None } => say!("how-choose-column", name = code(name)),
            Fix::GiveTable { name } => say!("how-give-table", name = code(name)),
            _ => return None,
        };
        Some(language.word(&how))
    }

    /// How to make a change to the rules' text, which is the same wherever that is typed.
    pub(super) fn in_the_rules(&self) -> Option<Phrase> {
        // A line to copy is never cut short.
        let line = |key: &str, value: &str| printable(&format!("{key} = {value}")).into_owned();
        Some(match self {
            Fix::AddRule { section, key, value } => {
                say!("how-add-rule", section = format!("[{section}]"), rule = line(key, value))
            }
            Fix::EditRule { section, key } => {
                say!("how-edit-rule", section = format!("[{section}]"), key = Phrase::code(key))
            }
            Fix::SetJoin { table, key, value } => {
                say!("how-set-join", table = Phrase::code(table), rule = line(key, value))
            }
            _ => return None,
        })
    }
}
