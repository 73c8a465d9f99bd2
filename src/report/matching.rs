//! Finds each entrant of one run in another.

use std::collections::HashMap;

use crate::engine::plan::Basis;
use crate::engine::record::Record;
use crate::expr::Name;
use crate::expr::suggestion::suggestion;
use crate::ids::{ColumnRef, InputColumn, NewColumn, Row};
use crate::message::{Code, Error, Fault, Faults, Fix, Phrase};
use crate::rules::spec::Rule;
use crate::table::Reading;
use crate::value::text::{fold, name_key};

/// An entrant's row in each run.
pub type Rows = [Option<Row>; 2];

/// What two runs are compared by. An entrant may have several, as an applicant has one for each choice.
pub struct Entry {
    pub id: Vec<String>,
    pub rows: Rows,
    /// The number of its entrant. They count from 0 in the order of their first entries.
    pub entrant: usize,
}

/// What entries are told apart by.
enum Identity {
    /// Columns of the table.
    Id(Vec<String>),
    /// The same, and which part of its row it is.
    Part(Vec<String>),
    /// The `within` and `each` of the rankings.
    Team(Vec<String>),
}

/// `compared` are the columns of each run in which an entry's rows must agree.
pub fn entries(records: [&Record; 2], compared: [Vec<NewColumn>; 2], asked: &[String]) -> Result<Vec<Entry>, Error> {
    let identity = identity(records, &compared, asked)?;
    let (Identity::Id(names) | Identity::Part(names) | Identity::Team(names)) = &identity;
    let is_team = matches!(identity, Identity::Team(_));
    let naming = naming_entrants(records, names).filter(|_| !is_team);
    let (mut entries, mut known, mut faults) = (Vec::<Entry>::new(), HashMap::new(), Faults::default());
    let mut entrants = HashMap::new();
    for (side, (record, table)) in records.into_iter().map(|record| (record, &record.table)).enumerate() {
        let columns = names.iter().map(|name| column(record, name, is_team)).collect::<Result<Vec<_>, _>>()?;
        let place =
            |row| columns[0].as_input().map_or_else(|| table.row_place(row), |column| table.cell_place(row, column));
        let results = |row| Vec::from_iter(compared[side].iter().map(|column| record.value(*column, row)));
        let part = matches!(identity, Identity::Part(_)).then(|| part_column(record));
        for row in table.rows() {
            let mut id = Vec::from_iter(columns.iter().map(|column| record.column_text(*column, row)));
            if is_team && id.last().is_some_and(String::is_empty)
                || table.is_added(row) && id.iter().all(String::is_empty)
            {
                continue;
            } else if id.iter().all(String::is_empty) {
                faults.add(|| {
                    Fault::table(Code::MissingId, say!("run-no-id"))
                        .at(place(row))
                        .with_help(say!("run-fill-in"))
                        .with_cure(say!("joining-cure-ids"), Fix::choose("id"))
                });
                continue;
            }
            id.extend(part.and_then(|column| {
                column
                    .map(|column| table.cell(row, column).into_owned())
                    .or(table.part(row).map(|part| (part + 1).to_string()))
            }));
            let key = if is_team { id.iter().map(|text| fold(text).into_owned()).collect() } else { id.clone() };
            let at = *known.entry(key).or_insert(entries.len());
            if at == entries.len() {
                let who = match &naming {
                    Some(places) => Some(Vec::from_iter(places.iter().map(|at| fold(&id[*at]).into_owned()))),
                    None => part.map(|_| id[..names.len()].to_vec()),
                };
                let count = entrants.len();
                let entrant = who.map_or(at, |who| *entrants.entry(who).or_insert(count));
                entries.push(Entry { id, rows: [None; 2], entrant });
            }
            let Entry { id, rows, .. } = &mut entries[at];
            match *rows[side].get_or_insert(row) {
                first if first == row || results(first) == results(row) => {}
                // A team's rows that `only` leaves out have no rank.
                first if is_team => {
                    rows[side] = Some(if results(first).iter().all(Option::is_none) { row } else { first })
                }
                first => faults.add(|| {
                    let message = say!("joining-same-id", row = table.row_named(first), id = Phrase::cell(&id[0]));
                    Fault::table(Code::RepeatedId, message)
                        .at(place(row))
                        .at(table.row_place(first))
                        .with_cure(say!("joining-cure-ids"), Fix::choose("id"))
                }),
            }
        }
    }
    faults.stop().map(|()| entries)
}

/// The places in `id` of the columns that say who the entrant is, where the rules give one several rows: those of
/// `one_per`, or else of the first ranking's `each`. So with the id `race, boat`, it is the boats that are counted.
fn naming_entrants(records: [&Record; 2], id: &[String]) -> Option<Vec<usize>> {
    let place = |name: &Name| id.iter().position(|own| name_key(own) == name.key);
    let places = |names: &[Name]| names.iter().map(place).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
    records.into_iter().map(Record::spec).find_map(|spec| {
        let mut awards =
            spec.columns.iter().filter_map(|it| if let Rule::Award(own) = &it.rule { Some(own) } else { None });
        awards
            .find_map(|award| places(&award.one_per))
            .or_else(|| {
                let Rule::Ranking(ranking) = &spec.columns[spec.first_ranking()?].rule else { return None };
                Some(places(&ranking.each)?.into_iter().chain(ranking.within.iter().filter_map(place)).collect())
            })
            // The whole id tells entrants apart just as it is typed.
            .filter(|places| places.len() < id.len())
    })
}

fn identity(records: [&Record; 2], compared: &[Vec<NewColumn>; 2], asked: &[String]) -> Result<Identity, Fault> {
    let declared = records
        .iter()
        .map(|record| Vec::from_iter(record.spec().checks().id.iter().map(|name| name.text.clone())))
        .find(|id| !id.is_empty());
    let is_unfolded = records.iter().all(|record| record.spec().unfold.is_some());
    let team = |(record, column): (&Record, &NewColumn)| {
        let plan = record
            .ranking_plan(*column)
            .or(record.award_plan(*column).map(|award| &*award.ranking))
            .filter(|plan| !plan.each.is_empty())?;
        Some(Vec::from_iter(plan.within.iter().chain(&plan.each).map(|by| by.term.label.clone())))
    };
    let mut teams = records
        .into_iter()
        .zip(compared)
        .flat_map(|(record, columns)| columns.iter().map(move |column| (record, column)))
        .map(team);
    let same = |a: &[String], b: &[String]| a.iter().map(|name| name_key(name)).eq(b.iter().map(|name| name_key(name)));
    let team = teams.next().flatten().filter(|first| teams.all(|other| other.is_some_and(|other| same(first, &other))));
    match (declared, team) {
        _ if !asked.is_empty() => Ok(Identity::Id(asked.to_vec())),
        (Some(id), _) if !is_unfolded => Ok(Identity::Id(id)),
        (_, Some(team)) => Ok(Identity::Team(team)),
        (Some(id), None) => Ok(Identity::Part(id)),
        (None, None) => declared_name(records).map(Identity::Id).ok_or_else(|| {
            Fault::table(Code::MissingId, say!("joining-no-ids")).with_cure(say!("joining-cure-ids"), Fix::choose("id"))
        }),
    }
}

/// The headers of `input.name`. Entrants are never matched by a guess.
fn declared_name(records: [&Record; 2]) -> Option<Vec<String>> {
    let record = records.into_iter().find(|record| record.spec().input.name.is_some())?;
    let naming = Some(record.naming(None)).filter(|it| it.basis == Basis::Rules && !it.is_expression)?;
    let key = |column: &ColumnRef| Some(record.table.headings[column.as_input()?].key.clone());
    naming.columns.iter().map(key).collect()
}

/// What tells a row's parts apart, if not their numbers: the column of `needs` if that is text, as a choice is; or else
/// the label. A mark would not do, since it is what gets corrected.
fn part_column(record: &Record) -> Option<InputColumn> {
    let (unfold, names) = (record.spec().unfold.as_ref()?, &record.resolved.names);
    let needed = unfold.needs.and_then(|at| names.input(&unfold.into[at].0.key));
    let is_text =
        |column: &InputColumn| matches!(record.resolved.typings[*column].reading, Reading::Text | Reading::List(_));
    needed.filter(is_text).or_else(|| names.input(&unfold.label.as_ref()?.key))
}

fn column(record: &Record, name: &str, may_be_new: bool) -> Result<ColumnRef, Fault> {
    let (table, key) = (&record.table, name_key(name));
    let new = record.spec().by_key.get(&key).filter(|_| may_be_new).map(|column| ColumnRef::New(*column));
    let by_header = || table.headings.position(|heading| name_key(&heading.name) == key);
    new.or_else(|| table.headings.position(|heading| heading.key == key).or_else(by_header).map(ColumnRef::Input))
        .ok_or_else(|| {
            Fault::table(Code::MissingColumn, say!("joining-no-id-column", column = Phrase::column(name)))
                .in_file(table.name())
                .with_help(suggestion(name, &Vec::from_iter(table.columns())))
        })
}
