//! Finds the table of each join, and names the columns that it brings in. Rows are matched later, in the join's turn.

use crate::ids::Id;
use std::collections::HashSet;
use std::sync::Arc;

use super::same::respell_joined;
use crate::limits;
use crate::message::{Code, Error, Fault, Faults, Fix, Notice, Notices, Phrase, Place};
use crate::read::formats::tables;
use crate::read::options::ReadOptions;
use crate::read::roles;
use crate::read::stack::stack;
use crate::rules::Headers;
use crate::rules::spec::{Join, Spec};
use crate::table::{Given, Heading, Joined, Role, Table};
use crate::value::text::name_key;
use crate::wording::printable;

/// The table that `rows` holds. Its lines are numbered as those of the rules.
pub fn written_table(spec: &Spec, join: &Join) -> Option<Result<Table, Error>> {
    let (rows, line) = join.rows.as_ref()?;
    let options = ReadOptions { table: Some(join.table.text.clone()), keep_rows: true, ..ReadOptions::default() };
    let text = "\n".repeat(line - 1) + rows;
    Some(tables(&spec.name, text.into_bytes(), spec, &options, false).and_then(|tables| stack(tables, spec, &options)))
}

fn table_of(spec: &Spec, join: &Join, given: &[Given]) -> Result<Table, Error> {
    let named = |is_sheet: bool| {
        Vec::from_iter(
            given.iter().filter(|given| given.is_sheet == is_sheet && name_key(&given.name) == join.table.key),
        )
    };
    let (name, [asked, sheets]) = (Phrase::code(&join.table.text), [false, true].map(named));
    let refuse = |code, message: Phrase| Fault::rules(code, join.table.span, message);
    let gives_way = join.takes_table() && !(asked.is_empty() && sheets.is_empty());
    match (written_table(spec, join).filter(|_| !gives_way), &asked[..]) {
        (Some(table), []) => table,
        (None, [only]) => only.table.clone(),
        (Some(_), _) => Err(refuse(Code::BadOption, say!("stack-join-written", name = name))
            .with_help(say!("stack-join-written-help"))
            .into()),
        (None, []) if sheets.is_empty() => {
            let about = join.about.as_ref().map(|about| {
                say!("roles-about", about = printable(about.trim_end_matches(['.', '。', ' '])).into_owned())
            });
            let message = [say!("stack-join-missing", name = name.clone())].into_iter().chain(about);
            Err(refuse(Code::MissingTable, Phrase::sentences(message))
                .with_help(say!("stack-join-missing-help"))
                .with_cure(say!("stack-cure-give-table", name = name), Fix::GiveTable { name: join.table.text.clone() })
                .into())
        }
        (None, []) => {
            let options = ReadOptions { table: Some(join.table.text.clone()), ..ReadOptions::default() };
            stack(sheets.iter().map(|given| given.table.clone()).collect::<Result<_, _>>()?, spec, &options)
        }
        (None, _) => Err(refuse(Code::BadOption, say!("stack-join-several", name = name))
            .with_help(say!("stack-join-several-help"))
            .into()),
    }
}

pub fn joined_tables(spec: &Spec, input: &Table, notices: &mut Notices) -> Result<Vec<Joined>, Error> {
    let (mut all, mut faults, mut unmet) = (Vec::new(), Faults::default(), input.arrival.unmet_renames.clone());
    for given in input.arrival.given.iter().filter(|given| !given.is_sheet) {
        faults.keep(spec.join_named(&given.name));
    }
    for (step, join) in spec.joins() {
        let Ok(mut table) = table_of(spec, join, &input.arrival.given).map_err(|error| faults.absorb(error)) else {
            continue;
        };
        let Ok(()) = roles::fill(spec, &mut table, Some(join)).map_err(|error| faults.absorb(error)) else { continue };
        spec.check_columns(
            &spec.needs_of_join(join),
            &table.headings.raw,
            table.name(),
            &|heading| table.holds_values(heading),
            &mut faults,
        );
        notices.absorb(std::mem::take(&mut table.arrival.notices));
        unmet.retain(|(name, _)| {
            table.name() == spec.name || table.arrival.unmet_renames.iter().any(|(own, _)| own == name)
        });
        roles::add_missing_keys(spec, join, &mut table);
        let headers = Headers::new(&table.headings.raw);
        let keys = join.on.iter().filter_map(|[theirs, _]| headers.get(&theirs.key)).collect();
        let Ok(table) = respell_joined(table, spec, join).map_err(|error| faults.absorb(error)) else { continue };
        all.push(Joined { step, keys, table: table.with_empty_row(), rows: Arc::default() });
    }
    faults.stop()?;
    unmet.into_iter().for_each(|(_, fault)| faults.push(fault));
    faults.stop().map(|()| all)
}

/// Adds the joined columns to `headings`.
pub fn join_headings(
    spec: &Spec,
    all: &[Joined],
    headings: &mut Vec<Heading>,
    notices: &mut Notices,
) -> Result<(), Fault> {
    let mut taken: HashSet<String> = headings.iter().map(|heading| heading.key.clone()).collect();
    for ((step, join), joined) in spec.joins().zip(all) {
        let (known, is_key) =
            (headings.len(), |heading: &Heading| join.on.iter().any(|[theirs, _]| theirs.key == heading.key));
        let brought = roles::Brought::new(spec, join, joined, headings);
        for (column, own) in joined.table.headings.iter_enumerated().filter(|(_, heading)| !is_key(heading)) {
            let mut heading =
                Heading { field: column.index(), role: Role::Joined(step), original: None, typed: None, ..own.clone() };
            if !brought.admits(&mut heading) {
                continue;
            }
            let usual_key = heading.key.clone();
            while !heading.key.is_empty() && taken.contains(&heading.key) {
                let name = format!("{}_{}", join.table.text, heading.name);
                (heading.key, heading.name) = (name_key(&format!("{}_{}", join.table.text, heading.key)), name);
            }
            if heading.key != usual_key {
                notices.add(Code::RenamedColumn, || {
                    let place = Place { column: Some(own.name.clone()), ..joined.table.sources[0].source.place() };
                    let (column, renamed) = (Phrase::column(&own.name), Phrase::column(&heading.name));
                    let file = Phrase::file(joined.table.name());
                    Notice::new(say!("stack-join-renamed", column = column, file = file, renamed = renamed)).at(place)
                });
            }
            headings.push(heading);
        }
        taken.extend(headings[known..].iter().map(|heading| heading.key.clone()));
        if headings.len() > limits::COLUMNS {
            return Err(limits::too_many_columns());
        }
    }
    Ok(())
}
