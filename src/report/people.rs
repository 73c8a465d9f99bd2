//! Which rows are one entrant's, for whatever goes to each entrant once.
//!
//! To take two people for one would show each the other's marks. So rows are put together only where the rules gather
//! them, or where they agree in name, number and group and are of different events.

use std::collections::{HashMap, HashSet};

use typed_index_collections::TiVec;

use crate::engine::plan::Basis;
use crate::engine::record::Record;
use crate::entrant::guess_header::{Header, names_occasion};
use crate::expr::BoundExpr;
use crate::ids::{ColumnRef, Row};
use crate::value::text::fold;

pub struct People {
    /// The first row of each.
    pub rows: Vec<Row>,
    /// `None` for a row that names nobody.
    pub of_row: TiVec<Row, Option<usize>>,
    /// The columns that the rules gather an entrant's rows by, if they do.
    pub gathered_by: Vec<ColumnRef>,
    pub numbers: Vec<ColumnRef>,
    pub groups: Vec<ColumnRef>,
    /// Two rows that nothing tells apart, and that are taken for two entrants.
    pub namesakes: Option<[Row; 2]>,
}

fn columns(exprs: &[BoundExpr]) -> Vec<ColumnRef> {
    exprs.iter().filter_map(|expr| expr.term.column).collect()
}

/// The `one_per` of an award, or the `each` of a ranking whose entrants are those that the rows name.
fn gathered_by(record: &Record) -> Vec<ColumnRef> {
    let naming = record.naming(None);
    let has_all =
        |each: &[ColumnRef], wanted: &[ColumnRef]| !wanted.is_empty() && wanted.iter().all(|it| each.contains(it));
    let is_ours = |each: &Vec<ColumnRef>| {
        let is_number = |it: &ColumnRef| record.with_namer(|namer| namer.header(*it)) == Header::OwnNumber;
        has_all(each, &naming.columns) || has_all(each, &naming.id) || each.iter().any(is_number)
    };
    let choosers = record.steps().filter_map(|(column, _)| Some(columns(&record.award_plan(column)?.one_per)));
    let sides = record.sides().map(|plan| columns(&plan.each));
    let each = record.ranking_plans().map(|plan| columns(&plan.each)).filter(is_ours);
    choosers.chain(each).chain(sides).find(|columns| !columns.is_empty()).unwrap_or_default()
}

impl People {
    pub fn of(record: &Record) -> People {
        let (naming, gathered_by) = (record.naming(None), gathered_by(record));
        let is_there = |column: &ColumnRef| !record.vacant.has(*column) && !naming.columns.contains(column);
        let is_occasion = |column: &ColumnRef| {
            let key = column.as_input().map(|input| &record.table.headings[input].key);
            let is_part = record.resolved.unfolded().any(|input| ColumnRef::Input(input) == *column);
            is_part || names_occasion(record.name(*column)) || key.is_some_and(|key| names_occasion(key))
        };
        let headers = record.with_namer(|namer| namer.headers());
        let headed = |wanted: Header| headers.iter().filter(move |(_, header)| *header == wanted).map(|(it, _)| *it);
        let id = record.with_namer(|namer| namer.id());
        let source = record.spec().input.source.iter().filter_map(|name| record.resolved.names.input(&name.key));
        let within = record.ranking_plans().flat_map(|plan| columns(&plan.within)).filter(|it| it.as_input().is_some());
        let (mut seen, within) = (HashSet::new(), Vec::from_iter(source.map(ColumnRef::Input).chain(within)));
        let occasions = Vec::from_iter(record.table.headings.keys().map(ColumnRef::Input).filter(is_occasion));
        let mut is_new = |column: &ColumnRef| is_there(column) && !is_occasion(column) && seen.insert(*column);
        let numbers = Vec::from_iter(id.iter().copied().chain(headed(Header::OwnNumber)).filter(&mut is_new));
        let within = within.into_iter().filter(|_| gathered_by.is_empty());
        let groups = Vec::from_iter(headed(Header::Group).chain(within).filter(is_new));

        let cells = |columns: &[ColumnRef], row| {
            Vec::from_iter(columns.iter().map(|it| fold(&record.column_text(*it, row)).into_owned()))
        };
        let mut people =
            People { rows: Vec::new(), of_row: TiVec::new(), gathered_by, numbers, groups, namesakes: None };
        let (mut known, mut taken) = (HashMap::new(), HashMap::new());
        for row in record.table.rows() {
            let name = fold(&record.plain_name(None, row)).into_owned();
            let key = match &people.gathered_by[..] {
                [] if name.is_empty() || naming.basis == Basis::Nothing => Vec::new(),
                [] => [vec![name], cells(&people.numbers, row), cells(&people.groups, row)].concat(),
                columns => cells(columns, row),
            };
            if key.iter().all(String::is_empty) {
                people.of_row.push(None);
                continue;
            }
            let mut person = *known.entry(key).or_insert(people.rows.len());
            let twin = people.gathered_by.is_empty().then(|| taken.insert((person, cells(&occasions, row)), row));
            if let Some(twin) = twin.flatten() {
                (person, people.namesakes) = (people.rows.len(), people.namesakes.or(Some([twin, row])));
            }
            people.rows.extend((person == people.rows.len()).then_some(row));
            people.of_row.push(Some(person));
        }
        people
    }
}
