//! What can be settled only when the input and its joined tables are all known: which of them fills a role, and which
//! optional roles none does.

use super::parts;
use crate::rules::spec::{Expected, Join, Spec};
use crate::table::matched::{Among, Choosing, Taking};
use crate::table::{Heading, Joined, Role, Table};
use crate::value::text::name_key;

fn fills(heading: &Heading, role: &Expected) -> bool {
    if role.is_many { heading.taken_for() == Some(role.name.key.as_str()) } else { heading.key == role.name.key }
}

/// The columns that the joins would bring in for a role, each with its table.
fn brought<'a>(spec: &Spec, joined: &'a [Joined], role: &Expected) -> Vec<(&'a Heading, &'a Table)> {
    let is_key = |join: &Join| join.on.iter().any(|[theirs, _]| theirs.key == role.name.key);
    let tables = spec.joins().zip(joined).filter(|((_, join), _)| !is_key(join)).map(|(_, joined)| &joined.table);
    tables.filter_map(|table| Some((table.headings.iter().find(|heading| fills(heading, role))?, table))).collect()
}

/// Where a header stands among a role's. One that the user has given comes before them all.
fn rank(role: &Expected, heading: &Heading, table: &Table) -> Option<usize> {
    if let Some(choice) = parts::put_together(table, &role.name.key) {
        return (choice.how != Choosing::Parts { is_asked: true }).then_some(usize::MAX);
    }
    let own_key = name_key(&heading.name);
    let is_asked = |(name, header): &(String, String)| name_key(name) == role.name.key && name_key(header) == own_key;
    let listed = role.patterns().iter().position(|pattern| pattern.fits(&own_key)).unwrap_or(usize::MAX);
    (!table.arrival.matched.asked.iter().any(is_asked)).then_some(listed)
}

/// Takes a role from the input's column where a joined table has a better header for it.
pub fn prefer_better_headers(spec: &Spec, table: &mut Table, joined: &[Joined]) {
    for role in spec.roles_of(None).into_iter().filter(|_| !joined.is_empty()) {
        let key = &role.name.key;
        if role.is_many {
            prefer_headers_to_numbers(spec, table, joined, role);
            continue;
        }
        let Some(ours) = table.headings.position(|heading| fills(heading, role)) else { continue };
        let is_key = spec.joins().flat_map(|(_, join)| &join.on).any(|[_, ours]| ours.key == *key);
        let own_rank = rank(role, &table.headings[ours], table);
        let is_beaten = brought(spec, joined, role).first().is_some_and(|(own, from)| rank(role, own, from) < own_rank);
        if is_beaten && !is_key && !spec.is_source(key) && !spec.is_named_early(key) {
            table.headings[ours].give_up_role();
        }
    }
}

/// A role of several columns goes by cells only if no table has its headers.
fn prefer_headers_to_numbers(spec: &Spec, table: &mut Table, joined: &[Joined], role: &Expected) {
    let is_by_header = |heading: &Heading| {
        fills(heading, role) && heading.many.as_ref().is_some_and(|mark| mark.how != Taking::Numbers)
    };
    let theirs = brought(spec, joined, role);
    if !table.headings.iter().any(is_by_header) && theirs.first().is_some_and(|(heading, _)| is_by_header(heading)) {
        for heading in &mut table.headings {
            heading.many.take_if(|mark| mark.role == role.name.key);
        }
    }
}

/// Adds a blank column for each optional role that no table fills.
pub fn add_missing(spec: &Spec, table: &mut Table, joined: &[Joined]) {
    for role in spec.roles_of(None).into_iter().filter(|role| role.is_optional) {
        let is_brought = !brought(spec, joined, role).is_empty() && !spec.is_named_early(&role.name.key);
        if !is_brought {
            add_if_missing(table, role);
        }
    }
}

/// The same for the keys of a join, in its own table.
pub fn add_missing_keys(spec: &Spec, join: &Join, table: &mut Table) {
    let roles = join.on.iter().filter_map(|[theirs, _]| spec.role(&theirs.key));
    roles.filter(|role| role.is_optional).for_each(|role| add_if_missing(table, role));
}

fn add_if_missing(table: &mut Table, role: &Expected) {
    if table.headings.iter().any(|heading| fills(heading, role)) {
        return;
    }
    let many = role.is_many.then(|| Among { role: role.name.key.clone(), how: Taking::Header });
    // Every row ends before this field, and a cell that a row lacks is blank.
    let heading = Heading::new(&role.name.text, table.fields());
    table.headings.push(Heading { role: Role::Later, is_missing: true, many, ..heading });
}
