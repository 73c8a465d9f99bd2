//! Which reasons the page has: those of each row, for the results that some view explains.

use std::collections::HashSet;

use serde_json::{Value, json};
use typed_index_collections::{TiSlice, TiVec};

use super::packing::{Packed, Packer};
use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::ids::{ColumnRef, Id, NewColumn, Row};
use crate::parallel;
use crate::publish::{Published, Reasons};
use crate::report::explain::{leading, reasons};
use crate::value::BLOCK;

/// The results of a view that have a reason.
fn explained(published: &Published, view: usize) -> Vec<NewColumn> {
    let record = &published.records[published.reasons[view].record];
    let has_reason = |column: &NewColumn| match &record.plan.steps[*column] {
        Some(Step::Formula(expr)) => record.knows(expr),
        step => step.is_some(),
    };
    published
        .view(view)
        .explained()
        .into_iter()
        .filter(|it| record.shows(ColumnRef::New(*it)) && has_reason(it))
        .collect()
}

/// Which record has a view's reasons, that record's row for each of the view's, and which of its results to tell.
pub fn of_view(published: &Published, view: usize) -> Value {
    let (Reasons { record, rows }, columns) = (&published.reasons[view], explained(published, view));
    let numbers = |columns: &[NewColumn]| Vec::from_iter(columns.iter().map(|column| column.index()));
    json!({
        "record": record,
        "rows": rows.as_ref().map(|rows| Vec::from_iter(rows.iter().map(|row| row.index()))),
        "columns": numbers(&columns),
        "leading": numbers(&leading(&published.records[*record], &columns)),
    })
}

/// Those of each record, for the rows and columns that some view has.
pub fn of_records(published: &Published) -> String {
    let of_record = |(at, record): (usize, &Record)| {
        let mut wanted: TiVec<Row, Vec<usize>> = vec![Vec::new(); record.table.row_count()].into();
        let mut columns = vec![HashSet::new(); published.reasons.len()];
        for view in (0..published.reasons.len()).filter(|view| published.reasons[*view].record == at) {
            (0..published.records[view].output.rows.len())
                .for_each(|shown| wanted[published.reasons_for(view, shown).1].push(view));
            columns[view].extend(explained(published, view));
        }
        json(record, &wanted, &columns)
    };
    format!("[{}]", Vec::from_iter(published.records.iter().enumerate().map(of_record)).join(","))
}

/// `views` has those that each row is in, and `columns` what each view explains.
fn json(record: &Record, views: &TiSlice<Row, Vec<usize>>, columns: &[HashSet<NewColumn>]) -> String {
    // A reason is many small allocations, so the thread that drafts it also packs it and frees it.
    let pack = |rows: std::ops::Range<usize>| {
        let mut packer = Packer::default();
        for row in rows.map(Row::new) {
            let is_wanted = |column| views[row].iter().any(|view| columns[*view].contains(&column));
            packer.add_row(reasons(record, row, is_wanted));
        }
        packer.finish()
    };
    let mut all = Packed::default();
    parallel::map(parallel::ranges(views.len(), BLOCK), pack).into_iter().for_each(|packed| all.append(packed));
    all.to_json()
}
