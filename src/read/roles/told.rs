//! Tells which columns were taken for the roles, wherever there was a choice.

use crate::expr::Mention;
use crate::message::{Code, Fix, Notice, Notices, Phrase, Place, Weight};
use crate::rules::spec::{Expected, Spec};
use crate::table::matched::{Choice, Choosing, Taking};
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
        let choices =
            used.flat_map(|(table, _)| &table.arrival.matched.choices).filter(|choice| choice.role == role.name.text);
        note_choices(spec, choices, has_several, notices);
    }
}

/// Files with the same headers share a notice.
fn note_choices<'a>(spec: &Spec, choices: impl Iterator<Item = &'a Choice>, names_files: bool, notices: &mut Notices) {
    let headers =
        |choice: &Choice| Vec::from_iter([&choice.taken].into_iter().chain(&choice.others).map(|own| name_key(own)));
    let mut choices = Vec::from_iter(choices.map(|choice| ((choice.how, headers(choice)), choice)));
    choices.sort_by(|a, b| a.0.cmp(&b.0));
    for alike in choices.chunk_by(|a, b| a.0 == b.0) {
        let files = Vec::from_iter(alike.iter().map(|(_, choice)| *choice));
        match files[0].how {
            Choosing::Best => notices.add(Code::ChosenColumn, || chosen(&files, names_files)),
            Choosing::Parts { is_asked: true } => {}
            Choosing::Parts { is_asked: false } => notices.add(Code::ChosenColumn, || of_parts(&files, names_files)),
            Choosing::Half => {
                let gathers = gathers_rows(spec, &name_key(&files[0].role));
                let weight = if gathers { Weight::Result } else { Weight::Information };
                notices.add_as(Code::ChosenColumn, weight, || of_half(&files, names_files, gathers));
            }
        }
    }
}

/// Whether rows with the same text there are taken for one entrant.
fn gathers_rows(spec: &Spec, key: &str) -> bool {
    spec.mentions().any(|(mention, _)| matches!(mention, Mention::Group(name) if name.key == key))
        || spec.joins().flat_map(|(_, join)| &join.on).any(|[_, ours]| ours.key == key)
}

fn tables(files: &[&Choice]) -> Phrase {
    Phrase::and(files.iter().map(|choice| Phrase::from(&choice.source)), 3)
}

fn notice(files: &[&Choice], message: Phrase) -> Notice {
    let place = |choice: &&Choice| Place { column: Some(choice.taken.clone()), ..choice.source.place() };
    Notice::new(message).at_all(files.iter().take(3).map(place))
}

fn used(files: &[&Choice], names_files: bool) -> Phrase {
    let (role, column) = (Phrase::column(&files[0].role), Phrase::column(&files[0].taken));
    match names_files {
        true => say!("roles-chosen-in", tables = tables(files), column = column, role = role),
        false => say!("roles-chosen", column = column, role = role),
    }
}

fn of_parts(files: &[&Choice], names_files: bool) -> Notice {
    let (role, columns) =
        (Phrase::column(&files[0].role), Phrase::and(files[0].others.iter().map(Phrase::column), NAMED));
    let message = match names_files {
        true => say!("roles-parts-in", tables = tables(files), columns = columns, role = role),
        false => say!("roles-parts", columns = columns, role = role),
    };
    notice(files, message)
}

fn of_half(files: &[&Choice], names_files: bool, gathers: bool) -> Notice {
    let Choice { role, others, .. } = files[0];
    let doubt = if gathers { say!("roles-half-merges") } else { say!("roles-half") };
    let label = say!("roles-cure-parts", columns = Phrase::and(others.iter().map(Phrase::column), NAMED));
    notice(files, Phrase::sentences([used(files, names_files), doubt]))
        .with_cure(label, Fix::MapColumn { name: role.clone(), header: Some(others.join(",")) })
}

/// `files` have all made the same choice.
fn chosen(files: &[&Choice], names_files: bool) -> Notice {
    let Choice { role, taken, others, .. } = files[0];
    let (twins, others): (Vec<_>, Vec<_>) = others.iter().partition(|other| name_key(other) == name_key(taken));
    let first = (!twins.is_empty()).then(|| say!("roles-first-of-twins"));
    let also = (!others.is_empty()).then(|| {
        say!("roles-would-fit", count = others.len(), columns = Phrase::and(others.iter().map(Phrase::column), NAMED))
    });
    let cure = others.first().map(|other| {
        let label = say!("roles-cure-instead", column = Phrase::column(other));
        (label, Fix::MapColumn { name: role.clone(), header: Some(other.to_string()) })
    });
    notice(files, Phrase::sentences([used(files, names_files)].into_iter().chain(first).chain(also))).with_cures(cure)
}

fn note_many(role: &Expected, table: &Table, notices: &mut Notices) {
    let (mut taken, mut passed, mut weight) = (Vec::new(), Vec::new(), Weight::Information);
    for heading in &table.headings {
        match heading.many.as_ref().filter(|mark| mark.role == role.name.key).map(|mark| &mark.how) {
            Some(Taking::PassedOver(phrase, own)) => {
                passed.push(phrase.clone());
                if *own == Weight::Result {
                    weight = Weight::Result;
                }
            }
            Some(_) => taken.push(Phrase::column(&heading.name)),
            None => {}
        }
    }
    let name = Phrase::column(&role.name.text);
    let took = say!("roles-took", role = name, count = taken.len(), columns = Phrase::and(taken, NAMED));
    let passed = (!passed.is_empty())
        .then(|| say!("roles-passed-over", count = passed.len(), columns = Phrase::and(passed, NAMED)));
    notices.add_as(Code::TookColumns, weight, || {
        Notice::new(Phrase::sentences([took].into_iter().chain(passed)))
            .with_cure(say!("roles-cure-change"), Fix::MapColumn { name: role.name.text.clone(), header: None })
            .at(table.sources[0].source.place())
    });
}
