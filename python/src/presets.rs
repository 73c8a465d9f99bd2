//! The presets as JSON, for `placings.presets`.

use placings::{FilledRole, Language, RuleOptions, Rules, Table};
use serde_json::{Value, json};

use crate::message::Outcome;

/// Those that fit `table`, best first; with none, all.
pub fn listed(table: Option<&Table>, language: Option<Language>) -> Outcome<String> {
    let mut options = RuleOptions::default();
    options.language = language;
    let chosen: Vec<(&str, Option<bool>)> = match table {
        Some(table) => table.fitting_presets().iter().map(|fit| (fit.preset, Some(fit.runs))).collect(),
        None => Rules::preset_names().map(|name| (name, None)).collect(),
    };
    // With no table, no column fills any role.
    let no_table = Table::from_rows([""; 0], [[""; 0]; 0])?;
    let one = |(name, runs): (&str, Option<bool>)| -> Outcome<Value> {
        let rules = Rules::preset(name)?.with(&options)?;
        let roles: Vec<FilledRole> = rules.roles(table.unwrap_or(&no_table));
        let (title, topic, about) = (rules.title(), rules.topic(), rules.about());
        Ok(json!({ "name": name, "title": title, "topic": topic, "about": about, "roles": roles, "runs": runs }))
    };
    Ok(Value::from(chosen.into_iter().map(one).collect::<Outcome<Vec<Value>>>()?).to_string())
}
