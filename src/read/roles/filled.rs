//! How a table would fill the roles of some rules, for choosing among rules.

use super::matcher::Matcher;
use super::parts;
use crate::ids::{Id, InputColumn};
use crate::read::asked::with_matches;
use crate::rules::spec::{Expected, Spec};
use crate::table::Table;
use crate::table::matched::Taking;
use crate::value::text::name_key;

pub struct Filled {
    pub columns: Vec<InputColumn>,
    /// `None` for a role that is missing, or that belongs to another table.
    pub by: Option<FilledBy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilledBy {
    Asked,
    OwnName,
    /// A header that the role lists, or a range.
    Header,
    Wildcard,
    /// The cells look like results.
    Numbers,
    /// The name of the file or the sheet stands in.
    Source,
}

/// One for each role of the rules, in their order.
pub fn filled(spec: &Spec, table: &Table) -> Vec<Filled> {
    let mut matched = table.clone();
    let asked = with_matches(spec, &table.arrival.matched.asked);
    let matcher = Matcher::new(spec, None, &asked);
    let is_matched = matcher.match_afresh(&mut matched).is_ok();
    let of_role = |role: &Expected| {
        let key = &role.name.key;
        let is_sought = is_matched && matcher.roles.iter().any(|own| own.name.key == *key);
        let fills = |column: &InputColumn| match &matched.headings[*column] {
            heading if role.is_many => heading.taken_for() == Some(key.as_str()),
            heading => heading.key == *key,
        };
        if let Some(choice) = parts::put_together(&matched, key).filter(|_| is_sought) {
            return Filled { columns: parts::columns(&matched, choice), by: Some(FilledBy::Header) };
        }
        if let Some((_, whole)) = spec.whole_score(key, &matched.headings.raw).filter(|_| is_sought) {
            return Filled { columns: vec![InputColumn::new(whole)], by: Some(FilledBy::Header) };
        }
        let columns = Vec::from_iter(matched.headings.keys().filter(|column| is_sought && fills(column)));
        let by = columns.first().map(|first| filled_by(role, &matched, *first));
        Filled { columns, by: by.or(spec.is_source(key).then_some(FilledBy::Source)) }
    };
    spec.expects.iter().map(of_role).collect()
}

fn filled_by(role: &Expected, table: &Table, column: InputColumn) -> FilledBy {
    let heading = &table.headings[column];
    let own_key = name_key(&heading.name);
    match heading.many.as_ref().map(|mark| &mark.how) {
        _ if table.arrival.matched.asked.iter().any(|(name, _)| name_key(name) == role.name.key) => FilledBy::Asked,
        Some(Taking::Numbers) => FilledBy::Numbers,
        _ if own_key == role.name.key => FilledBy::OwnName,
        _ if role.patterns().iter().any(|pattern| pattern.key == own_key) => FilledBy::Header,
        Some(Taking::Range | Taking::Asked) => FilledBy::Header,
        _ => FilledBy::Wildcard,
    }
}
