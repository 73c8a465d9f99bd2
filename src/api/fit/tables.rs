//! A table that is several: stacked files, or one with another joined to it.

use crate::read::roles::{Filled, FilledBy, filled};
use crate::rules::Rules;
use crate::rules::spec::Spec;
use crate::table::{Given, Table};
use crate::wording::toml_string;

/// The rows of one file with the columns of the `given` tables, each matched by the first column that both have.
pub fn joined(table: &Table, given: &[Given]) -> Option<Table> {
    let given = Vec::from_iter(given.iter().filter(|given| !given.is_sheet).cloned());
    if given.is_empty() || table.sources.len() > 1 {
        return None;
    }
    let section = |given: &Given| {
        let theirs = &given.table.as_ref().ok()?.headings;
        let mut keys = table.headings.iter().map(|heading| &heading.key).filter(|key| !key.is_empty());
        let on = keys.find(|key| theirs.iter().any(|heading| heading.key == **key))?;
        let [name, on] = [&given.name, on].map(|text| toml_string(text));
        Some(format!("[[join]]\ntable = {name}\non = {on}\nmissing = 'blank'\nspare = 'ignore'\nrepeats = 'first'\n"))
    };
    let rules = Rules::parse("joins", &given.iter().map(section).collect::<Option<String>>()?).ok()?;
    let mut table = table.clone();
    table.arrival.given = given;
    let results = rules.apply(&table).ok()?;
    Table::from_rows(results.columns(), results.rows()).ok()
}

/// For each set of headers that a stacked file has, if they are not all alike: the table with just those columns.
pub fn unlike_files(table: &Table, most: usize) -> Vec<Table> {
    let mut sorts = Vec::from_iter(table.sources.iter().take(most).filter_map(|rows| rows.own_keys.as_ref()));
    sorts.sort();
    sorts.dedup();
    let with_only = |keys: &Vec<String>| {
        let mut file = table.clone();
        for heading in file.headings.iter_mut().filter(|heading| !keys.contains(&heading.key)) {
            (heading.name, heading.key) = Default::default();
        }
        file
    };
    sorts.into_iter().map(with_only).collect()
}

/// Whether a file lacks a role that the rules cannot do without. `of_all` is how the stacked table fills them.
pub fn lacks_a_role(spec: &Spec, file: &Table, of_all: &[Filled]) -> bool {
    let roles = spec.expects.iter().zip(of_all).zip(filled(spec, file));
    roles.into_iter().any(|((role, of_all), own)| {
        !role.is_optional && !of_all.columns.is_empty() && own.columns.is_empty() && own.by != Some(FilledBy::Source)
    })
}
