//! Finds the rows that a person asks about.

use crate::engine::record::Record;
use crate::ids::{Id, InputColumn, Row};
use crate::message::{Code, ErrorKind, Fault, Phrase};
use crate::parallel;
use crate::value::BLOCK;
use crate::value::text::{fold, trim};
use crate::wording::typos;
use std::borrow::Cow;

/// A row's id, whole and in part; or, with no id, each of its cells.
fn ids(record: &Record, id: &[InputColumn], row: Row) -> Vec<String> {
    if id.is_empty() {
        return record.table.cells(row).into_iter().map(Cow::into_owned).collect();
    }
    let cells = |columns: &[InputColumn]| {
        Vec::from_iter(columns.iter().map(|column| record.table.cell(row, *column).into_owned()))
    };
    let (mut ids, own) = (cells(id), &record.resolved.names.id);
    if own.len() > 1 {
        ids.extend([" ", ", "].map(|joint| cells(own).join(joint)));
    }
    ids
}

/// A row's name and the names of the entrants that it belongs to; and its name as a list would have it, or in part.
fn names(record: &Record, row: Row) -> Vec<String> {
    let rankings = record.ranking_plans();
    let teams = rankings.filter(|plan| !plan.each.is_empty()).map(Some);
    let mut names = Vec::from_iter([None].into_iter().chain(teams).map(|plan| record.plain_name(plan, row)));
    let columns = &record.naming(None).columns;
    if columns.len() > 1 {
        let mut parts = Vec::from_iter(columns.iter().map(|column| record.column_text(*column, row)));
        for _ in 0..2 {
            names.extend([" ", ", "].map(|joint| parts.join(joint)));
            parts.reverse();
        }
        names.extend(parts);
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
    if !id.is_empty() && record.table.shape.parts.is_some() {
        let rankings = record.ranking_plans();
        id.extend(rankings.flat_map(|plan| &plan.each).filter_map(|each| each.term.column?.as_input()));
    }
    let is_asked = |name: &String| !name.is_empty() && fold(name) == folded;
    let mut rows = gather(record, |row| ids(record, &id, row).iter().any(is_asked).then_some(row));
    // Ids that differ only in letter case are different entrants.
    let is_exact = |row: &Row| ids(record, &id, *row).iter().any(|name| name == who);
    if !id.is_empty() && rows.iter().any(is_exact) {
        rows.retain(is_exact);
    }
    if rows.is_empty() {
        rows = gather(record, |row| names(record, row).iter().any(is_asked).then_some(row));
    }
    // So that a name from a reason, such as `Li Wei (9B)`, can be asked about.
    if rows.is_empty() && folded.ends_with(')') {
        rows = gather(record, |row| is_asked(&record.label(None, row)).then_some(row));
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
        let own = ids(record, &id, row).into_iter().chain(names(record, row));
        let nearest = own.filter_map(|name| Some((closeness(&name)?, name))).min();
        // Someone who asks by another cell is told whose it is.
        nearest.or_else(|| {
            let typos = record.table.cells(row).iter().filter_map(|cell| closeness(cell)).min()?;
            Some((typos, record.plain_name(None, row))).filter(|(_, name)| !name.is_empty())
        })
    });
    near.sort();
    near.dedup();
    let near: Vec<&str> =
        near.iter().take(3).filter(|(typos, _)| *typos == near[0].0).map(|(_, name)| name.as_str()).collect();
    let message = if id.is_empty() {
        say!("explain-no-cell", who = Phrase::whole_cell(who))
    } else if record.naming(None).columns == record.naming(None).id && !record.naming(None).is_expression {
        say!("explain-no-id", who = Phrase::whole_cell(who))
    } else {
        say!("name-not-found", who = Phrase::whole_cell(who))
    };
    let help = if near.is_empty() {
        say!("explain-spell-it")
    } else {
        say!("explain-did-you-mean", names = Phrase::or(near.iter().map(Phrase::whole_cell)))
    };
    Err(Fault::new(ErrorKind::NotFound, Code::UnknownEntrant, message).in_file(record.table.name()).with_help(help))
}
