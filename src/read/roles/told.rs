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
        note_choices(choices, tables.len() > 1 || input.sources.len() > 1, notices);
    }
}

/// Files with the same headers share a notice.
fn note_choices<'a>(choices: impl Iterator<Item = &'a Choice>, names_files: bool, notices: &mut Notices) {
    let headers =
        |choice: &Choice| Vec::from_iter([&choice.taken].into_iter().chain(&choice.others).map(|own| name_key(own)));
    let mut choices = Vec::from_iter(choices.map(|choice| (headers(choice), choice)));
    choices.sort_by(|a, b| a.0.cmp(&b.0));
    for alike in choices.chunk_by(|a, b| a.0 == b.0) {
        let Choice { role, taken, others, .. } = alike[0].1;
        let (name, column, count) = (Phrase::column(role), Phrase::column(taken), others.len());
        let listed = Phrase::and(others.iter().map(Phrase::column), NAMED);
        let message = if names_files {
            let tables = Phrase::and(alike.iter().map(|(_, choice)| Phrase::from(&choice.source)), 3);
            say!(
                "roles-chosen-in",
                tables = tables,
                column = column,
                role = name.clone(),
                count = count,
                others = listed
            )
        } else {
            say!("roles-chosen", column = column, role = name.clone(), count = count, others = listed)
        };
        let place = |(_, choice): &(_, &Choice)| Place { column: Some(choice.taken.clone()), ..choice.source.place() };
        let cure = say!("needs-cure-column", header = Phrase::column(&others[0]), column = name);
        let fix = Fix::MapColumn { name: role.clone(), header: Some(others[0].clone()) };
        notices.add(Code::ChosenColumn, || {
            Notice::new(message).with_cure(cure, fix).at_all(alike.iter().take(3).map(place))
        });
    }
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
    let took = say!("roles-took", role = name.clone(), count = taken.len(), columns = Phrase::and(taken, NAMED));
    let passed = (!passed.is_empty())
        .then(|| say!("roles-passed-over", count = passed.len(), columns = Phrase::and(passed, NAMED)));
    notices.add(Code::TookColumns, || {
        Notice::new(Phrase::sentences([took].into_iter().chain(passed)))
            .with_cure(
                say!("roles-cure-choose", role = name),
                Fix::MapColumn { name: role.name.text.clone(), header: None },
            )
            .at(table.sources[0].source.place())
    });
}
