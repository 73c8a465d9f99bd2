//! Finds the rows that a person asks about.

use crate::engine::record::Record;
use crate::ids::{Id, InputColumn, Row};
use crate::message::{Code, ErrorKind, Fault, Phrase};
use crate::parallel;
use crate::value::BLOCK;
use crate::value::text::{fold, trim};
use crate::wording::typos;
use std::borrow::Cow;

/// What a row answers to: its id, whole or in part; or, with no id, its name and each of its cells.
fn names(record: &Record, id: &[InputColumn], row: Row) -> Vec<String> {
    let cells = |columns: &[InputColumn]| {
        Vec::from_iter(columns.iter().map(|column| record.table.cell(row, *column).into_owned()))
    };
    let mut names =
        if id.is_empty() { record.table.cells(row).into_iter().map(Cow::into_owned).collect() } else { cells(id) };
    if record.naming.len() > 1 {
        names.extend([" ", ", "].map(|joint| cells(&record.naming).join(joint)));
    }
    names
}

fn gather<T: Send>(record: &Record, find: impl Fn(Row) -> Option<T> + Sync + Send) -> Vec<T> {
    parallel::map(parallel::ranges(record.table.row_count(), BLOCK), |rows| {
        Vec::from_iter(rows.map(Row::new).filter_map(&find))
    })
    .into_iter()
    .flatten()
    .collect()
}

pub fn rows(record: &Record, who: &str) -> Result<Vec<Row>, Fault> {
    let (who, folded, mut id) = (trim(who), fold(who), record.resolved.names.id.clone());
    // The id of an unfolded table is that of a match or a form, and not of the entrants in it.
    if !id.is_empty() && record.table.parts.is_some() {
        let rankings = record.steps().filter_map(|(column, _)| record.ranking_plan(column));
        id.extend(rankings.flat_map(|plan| &plan.each).filter_map(|each| each.term.column?.as_input()));
    }
    let mut rows = gather(record, |row| {
        names(record, &id, row).iter().any(|name| !name.is_empty() && fold(name) == folded).then_some(row)
    });
    // Ids that differ only in letter case are different entrants.
    let is_exact = |row: &Row| names(record, &id, *row).iter().any(|name| name == who);
    if !id.is_empty() && rows.iter().any(is_exact) {
        rows.retain(is_exact);
    }
    // A side's name may stand in the rows of its opponents too.
    let sides = Vec::from_iter(record.sides().iter().flat_map(|plan| &plan.each));
    let is_own = |row: &Row| sides.iter().any(|side| fold(&record.text(&side.term, *row)) == folded);
    if rows.iter().any(is_own) {
        rows.retain(is_own);
    }
    if !rows.is_empty() {
        return Ok(rows);
    }
    let closeness = |name: &str| {
        typos(who, name).or_else(|| (folded.len() > 2 && fold(name).contains(&*folded)).then_some(usize::MAX))
    };
    let mut near = gather(record, |row| {
        let by_id = names(record, &id, row).into_iter().filter_map(|name| Some((closeness(&name)?, name))).min();
        // Someone who asks by name is told the id.
        by_id.or_else(|| {
            record
                .table
                .cells(row)
                .iter()
                .filter_map(|cell| closeness(cell))
                .min()
                .map(|typos| (typos, record.label(row)))
        })
    });
    near.sort();
    near.dedup();
    let near: Vec<&str> =
        near.iter().take(3).filter(|(typos, _)| *typos == near[0].0).map(|(_, name)| name.as_str()).collect();
    let message = if id.is_empty() {
        say!("explain-no-cell", who = Phrase::cell(who))
    } else {
        say!("explain-no-id", who = Phrase::cell(who))
    };
    let help = if near.is_empty() {
        say!("explain-spell-it")
    } else {
        say!("explain-did-you-mean", names = Phrase::or(near.iter().map(Phrase::cell)))
    };
    Err(Fault::new(ErrorKind::NotFound, Code::UnknownEntrant, message).in_file(record.table.name()).with_help(help))
}
