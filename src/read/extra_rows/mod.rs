//! Rows that are not entrants: totals and averages, full marks, units, and repeats of the header.
//!
//! A row is left out if its first cell is one of a few sure labels (`by_label`), or if a label that is less sure
//! agrees with its cells (`labelled`). Cells alone give only a notice (`shapes`), since a real entrant may be average,
//! or best in everything.

mod by_label;
mod labelled;
mod labels;
pub mod shapes;
mod totals;
mod units;

pub use by_label::LABELS;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::ids::{Id, Row};
use crate::message::{Code, Fix, Notice, Notices, Phrase, Place};
use crate::read::listing::{Listing, row_known_by};
use crate::rules::spec::Spec;
use crate::table::Table;
use crate::table::index::Remark;
use crate::value::BLOCK;
use labels::Summary;
use shapes::Doubt;
use totals::Sheet;

/// Drops them from the start and the end of one file's table. Elsewhere a label only gets a notice.
pub fn leave_out(table: &mut Table, remarks: &[(u32, Remark)], spec: &Spec, notices: &mut Notices) {
    let labelled = labelled::find(table);
    let mut dropped = by_label::find(table, remarks, &labelled, &spec.input.blank);
    let is_dropped = |row: &usize| dropped.contains(&table.starts.raw[*row]);
    if !labelled.iter().all(|own| is_dropped(&own.row)) {
        let amounts = totals::guess_amounts(table);
        let sheet = Sheet::new(table, 0..table.row_count(), &amounts);
        let gone = BTreeSet::from_iter(sheet.ends().filter(is_dropped));
        dropped.extend(labelled::borne_out(&sheet, &labelled, &gone).into_iter().map(|row| table.starts.raw[row]));
    }
    let text = &table.text;
    let first_cell = |start: u32| match labelled.iter().find(|own| table.starts.raw[own.row] == start) {
        Some(own) => table.cell(Row::new(own.row), own.column).into_owned(),
        None => text.row(start as usize).find(|cell| !cell.is_empty()).unwrap_or_default().into_owned(),
    };
    for (start, _) in remarks.iter().filter(|(start, _)| !dropped.contains(start)) {
        notices.add(Code::DoubtfulRow, || {
            let line = text.line_at(*start as usize);
            let row = row_known_by(say!("place-line", line = Phrase::value(line)), &first_cell(*start));
            let place = Place { line: Some(line), ..table.sources[0].source.place() };
            shapes::doubtful(row, Doubt::Holds(Summary::Other)).at(place)
        });
    }
    let (mut headers, mut others) = (Listing::default(), Listing::default());
    for start in &dropped {
        let find = || (text.line_at(*start as usize), first_cell(*start));
        let remark = remarks.binary_search_by_key(start, |(own, _)| *own).map(|at| remarks[at].1);
        if remark == Ok(Remark::Header) { headers.add_row(find) } else { others.add_row(find) }
    }
    let mut tell = |rows: &Listing, message: Phrase| {
        let notice = Notice::new(message)
            .with_help(say!("rows-left-out-help"))
            .with_cure(say!("rows-cure-keep"), Fix::set("keep_rows", true));
        if !rows.is_empty() {
            notices.add(Code::DroppedRow, || notice.at_all(rows.places()));
        }
    };
    tell(&headers, say!("rows-repeated-header", count = headers.count, rows = headers.names()));
    tell(&others, say!("rows-left-out", count = others.count, rows = others.names()));
    if !dropped.is_empty() {
        Arc::make_mut(&mut table.starts).retain(|start| !dropped.contains(start));
    }
}

/// Once rows are unfolded, a run cannot set one against the others, so for such rules this is done as they are read.
/// That takes a second reading of the cells, which only a table of a size that people add up by hand is worth.
pub fn note_before_unfolding(table: &Table, spec: &Spec, notices: &mut Notices) {
    if spec.unfold.is_some() && spec.checks().skip.is_none() && table.row_count() <= BLOCK {
        let amounts = totals::guess_amounts(table);
        let words =
            table.headings.keys().filter(|column| amounts.binary_search_by_key(column, |(own, _)| *own).is_err());
        shapes::note(table, &Vec::from_iter(words.take(2)), &|_| false, &amounts, notices);
    }
}
