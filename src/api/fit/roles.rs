//! How a table would fill the roles of `[expects]`.

use serde::Serialize;

use crate::read::roles::{Filled, FilledBy, filled};
use crate::rules::Rules;
use crate::rules::spec::{Expected, Spec};
use crate::table::Table;

/// A role of `[expects]`, and the columns of a table that would fill it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FilledRole {
    /// What the rules call it.
    pub name: String,
    /// What to ask a person for.
    pub about: Option<String>,
    /// Whether the rules run without it. So they do where the name of the file or sheet stands in.
    pub is_optional: bool,
    /// Whether it takes several columns.
    pub is_many: bool,
    /// Their headers, in the table's order. It is empty if the table has no such column.
    pub columns: Vec<String>,
}

/// `filled` has one for each role. Those that only a joined table fills are left out.
pub fn described(spec: &Spec, filled: &[Filled], table: &Table) -> Vec<FilledRole> {
    let describe = |(role, filled): (&Expected, &Filled)| FilledRole {
        name: role.name.text.clone(),
        about: role.about.clone(),
        is_optional: role.is_optional || filled.by == Some(FilledBy::Source),
        is_many: role.is_many,
        columns: filled.columns.iter().map(|column| table.headings[*column].name.clone()).collect(),
    };
    let of_input = spec.roles_of(None);
    let is_of_input = |role: &Expected| of_input.iter().any(|own| own.name.key == role.name.key);
    spec.expects.iter().zip(filled).filter(|(role, _)| is_of_input(role)).map(describe).collect()
}

impl Rules {
    /// The roles of `[expects]`, with the columns of `table` that would fill each. Those that belong to a joined table
    /// are left out.
    pub fn roles(&self, table: &Table) -> Vec<FilledRole> {
        described(&self.0, &filled(&self.0, table), table)
    }
}
