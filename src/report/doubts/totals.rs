//! The table's own total, where it agrees with one that the rules work out in most rows and not in some. Somebody
//! then added up wrongly, or a mark has gone missing since.

use std::sync::Arc;

use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::ids::{ColumnRef, Id, InputColumn, NewColumn, Row};
use crate::message::{Code, Faults, Notice, Notices, Phrase};
use crate::report::who;
use crate::table::matched::Taking;
use crate::table::{Expected, Heading, Loader, Purpose, Reading, Table};
use crate::value::{Column, Kind, Ratio, Value, Words, quantity};

/// How many rows show which new column a total stands for.
const TRIED_ROWS: usize = 100;
/// How many of the table's columns are looked into, and how many rows a notice names.
const MOST_COLUMNS: usize = 8;
const LISTED: usize = 5;

pub fn note(record: &Record, notices: &mut Notices) {
    let suspects = record.table.headings.iter_enumerated().filter(|(_, heading)| may_be_total(record, heading));
    for (own, _) in suspects.take(MOST_COLUMNS) {
        let mut formulas = record.steps().filter(|(new, step)| {
            let is_shown = record.plan.outputs.iter().any(|view| view.columns.contains(&ColumnRef::New(*new)));
            let Step::Formula(expr) = step else { return false };
            is_shown && expr.term.style.kind == Kind::Number && !expr.columns.contains(&ColumnRef::Input(own))
        });
        if let Some((new, _)) = formulas.find(|(new, _)| mostly_agree(record, own, *new)) {
            compare(record, own, new, notices);
        }
    }
}

/// One that a role of many passed over, or that a new column replaces.
fn may_be_total(record: &Record, heading: &Heading) -> bool {
    let is_passed_over = heading.many.as_ref().is_some_and(|mark| matches!(mark.how, Taking::PassedOver(..)));
    let is_set_aside = is_passed_over || record.spec().by_key.contains_key(&heading.key);
    is_set_aside && !heading.is_joined() && matches!(Purpose::of_header(&heading.name), None | Some(Purpose::Total))
}

/// Of a row that was unfolded, just the first part.
fn typed_rows(table: &Table) -> impl Iterator<Item = Row> {
    let is_first = |row: &Row| row.before().is_none_or(|before| table.origin(before) != table.origin(*row));
    table.rows().filter(move |row| !table.is_added(*row) && is_first(row))
}

/// A typed total may have been rounded.
fn agrees(typed: &Value, exact: &Value) -> bool {
    typed == exact || {
        let Value::Scaled(_, places) = typed.clone().simplified() else { return false };
        let apart = (typed.ratio() - exact.ratio()) * Ratio::from(2 * 10i128.pow(places));
        Ratio::from(-1) < apart && apart < Ratio::from(1)
    }
}

fn mostly_agree(record: &Record, own: InputColumn, new: NewColumn) -> bool {
    let pair = |row: Row| {
        let (typed, _) = quantity::read(&record.table.cell(row, own), Default::default()).ok()?;
        Some((typed, record.value(new, row)?))
    };
    let pairs = Vec::from_iter(typed_rows(&record.table).take(TRIED_ROWS).filter_map(pair));
    let agreeing = pairs.iter().filter(|(typed, exact)| !typed.is_zero() && agrees(typed, exact)).count();
    agreeing >= 2 && 2 * agreeing > pairs.len()
}

fn numbers(record: &Record, column: InputColumn) -> Arc<Column> {
    // The rules do not use the column, so a cell that cannot be read is no fault.
    let (words, faults, notices) = (&mut Words::default(), &mut Faults::default(), &mut Notices::default());
    let mut loader = Loader { table: &record.table, blank_words: &record.spec().input.blank, words, faults, notices };
    loader.load(&[(column, Reading::Quantity(Expected::Number))]).remove(0).column
}

fn compare(record: &Record, own: InputColumn, new: NewColumn, notices: &mut Notices) {
    let (table, typed, exact) = (&record.table, numbers(record, own), record.values(new));
    let differs =
        |row: &Row| typed.get(*row).zip(exact.get(*row)).is_some_and(|(typed, exact)| !agrees(&typed, &exact));
    let mut rows = typed_rows(table).filter(differs);
    let first = Vec::from_iter(rows.by_ref().take(LISTED));
    if first.is_empty() {
        return;
    }
    let count = first.len() + rows.count();
    let one = |row: &Row| {
        let (typed, exact) = (Phrase::value(table.cell(*row, own)), Phrase::value(record.value_text(new, *row)));
        say!("total-differs-for", who = who::on_row(record, None, *row), typed = typed, exact = exact)
    };
    notices.add(Code::DerivedColumn, || {
        let opening = say!("total-differs", column = Phrase::column(&table.headings[own].name), count = count);
        Notice::new(Phrase::sentences([opening].into_iter().chain(first.iter().map(one))))
            .with_help(say!("total-differs-help"))
            .at_all(first.iter().map(|row| table.cell_place(*row, own)))
    });
}
