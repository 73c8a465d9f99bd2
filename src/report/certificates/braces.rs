//! What the expressions of a certificate's own text come to.

use super::details::{each_detail, joined};
use crate::engine::record::Record;
use crate::expr::BoundExpr;
use crate::ids::{ColumnRef, Row};
use crate::message::{Code, Fault, Phrase};
use crate::report::typed_result;
use crate::rules::Part;
use crate::rules::spec::Gap;

/// A certificate goes to its holder, so it may have a name that `publish` leaves out.
fn is_kept_back(record: &Record, column: ColumnRef) -> bool {
    let mut namings = record.ranking_plans().map(Some).chain([None]);
    record.resolved.names.is_withheld(column) && !namings.any(|plan| record.naming(plan).columns.contains(&column))
}

pub fn refuse_private(record: &Record, view: usize, gaps: &[Gap]) -> Result<(), Fault> {
    let (spec, names) = (record.spec(), &record.resolved.names);
    let braces = spec.outputs[view].braces.iter().flatten().enumerate();
    for (_, expr) in braces.filter(|(at, _)| gaps.contains(&Gap::One(*at))) {
        let mut handed_on = expr.ast.handed_on().into_iter().flat_map(|mention| names.columns(mention, Part::Output));
        if let Some(column) = handed_on.find(|column| is_kept_back(record, *column)) {
            let message = say!("publish-on-certificate", column = Phrase::column(record.name(column)));
            return Err(
                Fault::rules(Code::NotPublished, expr.ast.span, message).with_help(say!("publish-on-certificate-help"))
            );
        }
    }
    Ok(())
}

/// For braces that hold several columns. One that a workbook hides is given only in braces of its own.
pub fn listed_columns(record: &Record, list: &BoundExpr) -> Vec<ColumnRef> {
    let columns = list.outline.parts.iter().filter_map(|part| part.term()?.column);
    columns.filter(|it| !record.is_hidden(*it) && !is_kept_back(record, *it)).collect()
}

pub fn under_headings(record: &Record, columns: &[ColumnRef], row: Row) -> Vec<(String, String)> {
    columns.iter().map(|column| (record.spoken(record.name(*column)), record.column_text(*column, row))).collect()
}

pub fn in_one_line(record: &Record, cells: Vec<(String, String)>) -> String {
    // A line may end between two subjects, and not between a subject and its mark.
    let unbroken = |detail: String| detail.replace(' ', "\u{A0}").replace('：', "：\u{2060}");
    joined(record, each_detail(record, cells.into_iter()).map(unbroken))
}

/// `ordinal` makes English, since a cell is the same in every language. Where it is all that a pair of braces holds, it
/// makes no cell, and so can follow the language.
pub fn in_braces(record: &Record, expr: &BoundExpr, row: Row) -> String {
    let typed = typed_result::chosen_by(record, expr, row).map(|it| record.column_text(ColumnRef::Input(it), row));
    let text = typed.unwrap_or_else(|| record.text(&expr.term, row));
    if !expr.outline.calls("ordinal") || text.is_empty() {
        return text;
    }
    let number = text.trim_end_matches(char::is_alphabetic);
    // What is not whole ends as 0 does.
    let position = number.trim_start_matches('-').parse::<u128>().map_or(0, |whole| (whole % 1000) as usize);
    record.spec().language.word(&Phrase::nth_as(position, number.into()))
}
