//! Tells which columns were taken for the roles, wherever there was a choice.

use crate::message::{Code, Fix, Notice, Notices, Phrase, Place};
use crate::rules::spec::{Expected, Spec};
use crate::table::matched::{Choice, Taking};
use crate::table::{Joined, Table};
use crate::value::text::name_key;

/// How many columns a notice names.
const NAMED: usize = 30;

pub fn note(spec: &Spec, input: &Table, joined: &[Joined], notices: &mut Notices) {
    let tables = Vec::from_iter([input].into_iter().chain(joined.iter().map(|joined| &joined.table)));
    let has_several = input.sources.len() > 1 || joined.iter().any(|joined| joined.table.name() != spec.name);
    for role in &spec.expects {
        let key = role.name.key.as_str();
        if role.is_many {
            let fills = |table: &&&Table| {
                table.headings.iter().any(|heading| heading.taken_for() == Some(key) && !heading.is_missing)
            };
            tables.iter().find(fills).inspect(|table| note_many(role, table, notices));
            continue;
        }
        // A joined table's column counts only as a key, or where the input has none for the role.
        let is_ours = input.headings.iter().any(|heading| heading.key == key);
        let keyed = spec.joins().map(|(_, join)| join.on.iter().any(|[theirs, _]| theirs.key == key) || !is_ours);
        let used = tables.iter().zip([is_ours].into_iter().chain(keyed)).filter(|(_, is_used)| *is_used);
        let choices = used.flat_map(|(table, _)| &table.matched.choices).filter(|choice| choice.role == role.name.text);
        note_choices(choices, has_several, notices);
    }
}

/// Files with the same headers share a notice.
fn note_choices<'a>(choices: impl Iterator<Item = &'a Choice>, names_files: bool, notices: &mut Notices) {
    let headers =
        |choice: &Choice| Vec::from_iter([&choice.taken].into_iter().chain(&choice.others).map(|own| name_key(own)));
    let mut choices = Vec::from_iter(choices.map(|choice| (headers(choice), choice)));
    choices.sort_by(|a, b| a.0.cmp(&b.0));
    for alike in choices.chunk_by(|a, b| a.0 == b.0) {
        let files = Vec::from_iter(alike.iter().map(|(_, choice)| *choice));
        notices.add(Code::ChosenColumn, || chosen(&files, names_files));
    }
}

/// `files` have all made the same choice.
fn chosen(files: &[&Choice], names_files: bool) -> Notice {
    let Choice { role, taken, others, .. } = files[0];
    let (twins, others): (Vec<_>, Vec<_>) = others.iter().partition(|other| name_key(other) == name_key(taken));
    let (name, column) = (|| Phrase::column(role), || Phrase::column(taken));
    let used = if names_files {
        let tables = Phrase::and(files.iter().map(|choice| Phrase::from(&choice.source)), 3);
        say!("roles-chosen-in", tables = tables, column = column(), role = name())
    } else {
        say!("roles-chosen", column = column(), role = name())
    };
    let first = (!twins.is_empty()).then(|| say!("roles-first-of-twins"));
    let also = (!others.is_empty()).then(|| {
        say!("roles-would-fit", count = others.len(), columns = Phrase::and(others.iter().map(Phrase::column), NAMED))
    });
    let cure = others.first().map(|other| {
        let label = say!("needs-cure-column", header = Phrase::column(other), column = name());
        (label, Fix::MapColumn { name: role.clone(), header: Some(other.to_string()) })
    });
    let place = |choice: &&Choice| Place { column: Some(choice.taken.clone()), ..choice.source.place() };
    Notice::new(Phrase::sentences([used].into_iter().chain(first).chain(also)))
        .with_cures(cure)
        .at_all(files.iter().take(3).map(place))
}

fn note_many(role: &Expected, table: &Table, notices: &mut Notices) {
    let (mut taken, mut passed) = (Vec::new(), Vec::new());
    for heading in &table.headings {
        match heading.many.as_ref().filter(|mark| mark.role == role.name.key).map(|mark| &mark.how) {
            Some(Taking::PassedOver(phrase)) => passed.push(phrase.clone()),
            Some(_) => taken.push(Phrase::column(&heading.name)),
            None => {}
        }
    }
    let name = Phrase::column(&role.name.text);
    let took = say!("roles-took", role = name, count = taken.len(), columns = Phrase::and(taken, NAMED));
    let passed = (!passed.is_empty())
        .then(|| say!("roles-passed-over", count = passed.len(), columns = Phrase::and(passed, NAMED)));
    notices.add(Code::TookColumns, || {
        Notice::new(Phrase::sentences([took].into_iter().chain(passed)))
            .with_cure(say!("roles-cure-change"), Fix::MapColumn { name: role.name.text.clone(), header: None })
            .at(table.sources[0].source.place())
    });
}
