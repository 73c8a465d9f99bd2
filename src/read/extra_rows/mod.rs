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
use crate::message::{Code, Fix, Notice, Notices, Place};
use crate::rules::spec::Spec;
use crate::table::Table;
use crate::table::index::Remark;
use crate::value::BLOCK;
use crate::wording::quoted;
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
        Some(own) => quoted(&table.cell(Row::new(own.row), own.column)),
        None => quoted(&text.row(start as usize).find(|cell| !cell.is_empty()).unwrap_or_default()),
    };
    for (start, _) in remarks.iter().filter(|(start, _)| !dropped.contains(start)) {
        notices.add(Code::DoubtfulRow, || {
            let (line, first) = (text.line_at(*start as usize), first_cell(*start));
            Notice::new(format!("line {line} starts with {first} and counts as an entrant"))
                .with_help("if it is not one, drop it with `skip` under [input]")
                .at(Place::on_line(line))
        });
    }
    for start in &dropped {
        notices.add(Code::DroppedRow, || {
            let is_header = remarks.contains(&(*start, Remark::Header));
            let what = if is_header { "a repeat of the header".to_owned() } else { first_cell(*start) };
            let line = text.line_at(*start as usize);
            Notice::new(format!("left out line {line}, {what}, as not an entrant"))
                .with_help("if it is one, keep such rows")
                .with_fixes([Fix::set("keep_rows", true)])
                .at(Place::on_line(line))
        });
    }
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
        shapes::note(table, &Vec::from_iter(words.take(2)), &amounts, notices);
    }
}
