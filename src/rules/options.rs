//! What a person can change in the rules for one run.

/// Changes to a rules file that leave its text alone, for [`Rules::with`](crate::Rules::with).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RuleOptions {
    /// Pairs of a name under `[values]` and its value, as a cell would have it. Commas part the items of a list.
    pub values: Vec<(String, String)>,
    /// In place of `input.sheets`, unless it is empty.
    pub sheets: Vec<String>,
    /// In place of `input.source`.
    pub source: Option<String>,
    /// More joins: the name of each table, and the columns that both it and the input have.
    pub joins: Vec<(String, Vec<String>)>,
}
