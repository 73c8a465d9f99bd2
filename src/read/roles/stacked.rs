//! The roles of several columns, where several files are stacked.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::matcher::Matcher;
use crate::message::{Code, Error, Fix, Notice, Notices, Phrase, Weight};
use crate::rules::spec::{Join, Spec};
use crate::table::matched::{Among, Taking};
use crate::table::{Heading, Table};
use crate::wording::{toml_key, toml_string};

/// Columns of different files are one where this is the same.
fn identity(heading: &Heading) -> (String, String) {
    (heading.key.clone(), if heading.key.is_empty() { heading.name.clone() } else { String::new() })
}

/// Matches each table apart, unless it was read for these roles.
pub fn fill_each(spec: &Spec, tables: &mut [Table], join: Option<&Join>) -> Result<(), Error> {
    let roles = spec.roles_key();
    for table in tables.iter_mut().filter(|table| table.arrival.matched.roles != roles) {
        let asked = table.arrival.matched.asked.clone();
        let matcher = Matcher::new(spec, join, &asked);
        matcher.match_afresh(table)?;
        *table = matcher.join_names(table.clone())?;
    }
    agree(tables);
    Ok(())
}

/// Makes a column count in all the files that have it, or in none. In a class of three, marks may look like ranks, or
/// ranks like marks; so where the cells have decided, the greater number of rows does.
fn agree(tables: &mut [Table]) {
    let mut votes = HashMap::<_, (Option<Among>, Option<Among>, isize)>::new();
    for table in &*tables {
        for (heading, mark) in table.headings.iter().filter_map(|heading| Some((heading, heading.many.as_ref()?))) {
            let (taken, passed, lead) = votes.entry(identity(heading)).or_default();
            let rows = table.row_count() as isize;
            if !mark.is_taken() {
                passed.get_or_insert_with(|| mark.clone());
                *lead -= rows;
            } else if taken.as_ref().is_none_or(|known| known.how == Taking::Numbers) {
                *taken = Some(mark.clone());
                *lead += rows;
            }
        }
    }
    if votes.is_empty() {
        return;
    }
    for heading in tables.iter_mut().flat_map(|table| &mut table.headings) {
        heading.many = match votes.get(&identity(heading)) {
            Some((Some(taken), _, lead)) if *lead >= 0 || taken.how != Taking::Numbers => Some(taken.clone()),
            Some((_, passed, _)) => passed.clone(),
            None => None,
        };
    }
}

/// Whether the tables have either just the same columns for a role or none in common, and the rules list some of them.
/// A sheet of races has a `result`, and one of jumps has attempts: neither lacks anything.
fn are_of_different_sorts(tables: &[Table], role: &str) -> bool {
    fn taken<'a>(table: &'a Table, role: &'a str) -> impl Iterator<Item = &'a Heading> {
        table.headings.iter().filter(move |heading| heading.taken_for() == Some(role))
    }
    let is_listed = |heading: &Heading| heading.many.as_ref().is_some_and(|mark| mark.how == Taking::Header);
    let sorts =
        HashSet::<BTreeSet<_>>::from_iter(tables.iter().map(|table| taken(table, role).map(identity).collect()));
    let mut seen = HashSet::new();
    tables.iter().flat_map(|table| taken(table, role)).any(is_listed)
        && sorts.iter().flatten().all(|column| seen.insert(column))
}

/// Where the tables differ in just two headers, and each has one of them: the rarer, and then the other.
fn other_spellings<'a>(tables: &'a [Table], role: &str) -> Option<[&'a str; 2]> {
    let mut holders = BTreeMap::<_, (BTreeSet<usize>, &str)>::new();
    for (at, table) in tables.iter().enumerate() {
        for heading in table.headings.iter().filter(|heading| heading.taken_for() == Some(role)) {
            holders.entry(identity(heading)).or_insert((BTreeSet::new(), &heading.name)).0.insert(at);
        }
    }
    let mut odd = Vec::from_iter(holders.into_values().filter(|(own, _)| own.len() < tables.len()));
    odd.sort_by_key(|(own, _)| (own.len(), Reverse(own.first().copied())));
    match &odd[..] {
        [(few, rare), (most, usual)] if few.is_disjoint(most) => Some([rare, usual]),
        _ => None,
    }
}

fn read_as([old, new]: [&str; 2]) -> (Phrase, Fix) {
    let fix = Fix::AddRule { section: "read", key: format!("rename.{}", toml_key(old)), value: toml_string(new) };
    (say!("roles-cure-read-as", old = Phrase::column(old), new = Phrase::column(new)), fix)
}

/// Says so if some file lacks a column that a role has in another. `all` are the headings of the whole.
pub fn note_differences(spec: &Spec, tables: &[Table], all: &[Heading], notices: &mut Notices) {
    for role in spec.expects.iter().filter(|role| role.is_many) {
        let is_taken = |heading: &&Heading| heading.taken_for() == Some(role.name.key.as_str());
        let taken = Vec::from_iter(all.iter().filter(is_taken));
        let lacked_by = |table: &Table| {
            let own = HashSet::<_>::from_iter(table.headings.iter().filter(is_taken).map(identity));
            let lacked = taken.iter().filter(|heading| !own.contains(&identity(heading)));
            // A file may lack an optional role altogether.
            Vec::from_iter(lacked.filter(|_| !own.is_empty()).map(|heading| Phrase::column(&heading.name)))
        };
        let lacking = Vec::from_iter(tables.iter().filter(|table| !lacked_by(table).is_empty()));
        if lacking.is_empty() || are_of_different_sorts(tables, &role.name.key) {
            continue;
        }
        // Headers that the rules list, such as `result` and `attempt 1`, are known to stand for one another.
        let is_listed = |heading: &&Heading| heading.many.as_ref().is_some_and(|mark| mark.how == Taking::Header);
        let weight = if taken.iter().all(is_listed) { Weight::Information } else { Weight::Result };
        let lacks = |table: &&Table| {
            say!("roles-lacks", table = &table.sources[0].source, columns = Phrase::and(lacked_by(table), 10))
        };
        let first = say!("roles-columns-differ", role = Phrase::column(&role.name.text));
        let more = (lacking.len() > 5).then(|| say!("roles-more-lack", count = lacking.len() - 5));
        let message = Phrase::sentences([first].into_iter().chain(lacking.iter().take(5).map(lacks)).chain(more));
        notices.add_as(Code::TookColumns, weight, || {
            Notice::new(message)
                .with_help(say!("roles-columns-differ-help"))
                .with_cures(other_spellings(tables, &role.name.key).into_iter().map(read_as))
                .at_all(lacking.iter().take(5).map(|table| table.sources[0].source.place()))
        });
    }
}
