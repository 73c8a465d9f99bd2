//! Names the entrants of a tie in the way that a `[[decision]]` does, and tells of a decision that no longer holds.

use std::collections::HashSet;

use super::who;
use crate::engine::plan::RankingPlan;
use crate::engine::record::Record;
use crate::ids::{ColumnRef, IdRange, NewColumn, Row};
use crate::message::{Notice, Phrase, Place, Tie};
use crate::table::Role;
use crate::value::text::fold;

/// Nobody puts more entrants than this in an order, and their ids would swell the rules.
const MOST_TIED: usize = 200;

/// The columns that say who a ranking's entrant is, after those of its group.
pub fn identity(record: &Record, plan: &RankingPlan) -> Vec<ColumnRef> {
    let ids = record.resolved.names.id.iter().map(|id| ColumnRef::Input(*id));
    let who = match plan.each.iter().filter_map(|each| each.term.column).collect::<Vec<_>>() {
        each if !each.is_empty() => each,
        _ if record.resolved.names.id.is_empty() => record.naming(None).columns.clone(),
        _ => ids.collect(),
    };
    let mut seen = HashSet::new();
    let all = plan.within.iter().filter_map(|within| within.term.column).chain(who);
    all.filter(|column| !record.vacant.has(*column) && !is_missing(record, *column) && seen.insert(*column)).collect()
}

fn is_missing(record: &Record, column: ColumnRef) -> bool {
    column.as_input().is_some_and(|input| record.table.headings[input].is_missing)
}

/// The tie that a row is in. `None` if it is in none, or if no columns tell its entrants apart.
pub fn of_row(record: &Record, column: NewColumn, row: Row, may_share: bool) -> Option<Tie> {
    let (plan, ranking) = (record.ranking_plan(column)?, record.ranking(column)?);
    let position = ranking.position(row);
    let tie =
        ranking.rank(position).map(|_| ranking.tie_at(position)).filter(|tie| (2..=MOST_TIED).contains(&tie.size()))?;
    let (rows, mut id) = (ranking.rows(tie), identity(record, plan));
    let cells = |id: &[ColumnRef], row: Row| Vec::from_iter(id.iter().map(|column| record.column_text(*column, row)));
    let kinds = |id: &[ColumnRef]| {
        let folded = |row: &Row| Vec::from_iter(cells(id, *row).iter().map(|cell| fold(cell).into_owned()));
        HashSet::<Vec<String>>::from_iter(rows.iter().map(folded)).len()
    };
    // For namesakes. A column that the rules name leaves a role of several columns, so none of those may be named.
    let spare =
        record.table.headings.iter_enumerated().filter(|(_, heading)| {
            heading.taken_for().is_none() && heading.role != Role::Gone && !heading.key.is_empty()
        });
    for (column, _) in spare {
        let more = [&id[..], &[ColumnRef::Input(column)]].concat();
        if kinds(&id) < rows.len() && kinds(&more) > kinds(&id) {
            id = more;
        }
    }
    let name = |column: &ColumnRef| match column {
        ColumnRef::Input(input) => record.table.headings[*input].name_in_rules().to_owned(),
        ColumnRef::New(new) => record.spec().columns[*new].name.text.clone(),
    };
    (kinds(&id) == rows.len()).then(|| Tie {
        rank: name(&ColumnRef::New(column)),
        id: id.iter().map(name).collect(),
        entrants: rows.iter().map(|row| cells(&id, *row)).collect(),
        names: rows.iter().map(|row| record.word(&who::entrant(record, Some(plan), *row))).collect(),
        may_share,
    })
}

pub fn lapsed(record: &Record, ranking: NewColumn, decision: usize) -> Notice {
    let decided = record.ranking_plan(ranking).and_then(|plan| plan.decisions.get(decision)).map(|it| &it.rule);
    let typed = decided.iter().flat_map(|rule| &rule.names).map(Phrase::entrant);
    Notice::new(say!("decision-lapsed", who = Phrase::and(Vec::from_iter(typed), 10)))
        .with_help(say!("decision-lapsed-help"))
        .at(Place { span: decided.map(|rule| rule.span), ..Place::default() })
}
