//! What a column says about who a row is, or when it was made.

use std::collections::HashSet;

use super::typed_rows::TypedRows;
use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::entrant::guess_header::Header;
use crate::expr::Mention;
use crate::ids::{ColumnRef, InputColumn, Row};
use crate::table::Table;
use crate::value::notation::{Notation, kind_of};
use crate::value::text::fold;
use crate::value::{Kind, quantity};

/// How many rows are looked at to tell what sort a column is.
const SAMPLE: usize = 100;

/// Words of a header that says when a row's result was made.
const OCCASIONS: [&str; 17] = [
    "date", "day", "matchday", "week", "round", "leg", "match", "game", "fixture", "race", "event", "attempt", "日期",
    "时间", "轮", "場次", "场次",
];

/// In fewer rows than this, the cells of any column may differ by chance. Those of classes or clubs may in more.
const FEW: usize = 4;
const FEW_GROUPS: usize = 12;

/// The first rows, without those that repeat another.
fn sample(rows: &TypedRows) -> Vec<Row> {
    let (mut sample, mut seen) = (rows.some(0..rows.count().min(SAMPLE)), HashSet::new());
    sample.retain(|row| seen.insert(rows.folded(*row)));
    sample
}

/// Whatever its header, a column that no rule reads and that differs in nearly every row labels the rows.
fn is_label(record: &Record, sample: &[Row], column: InputColumn) -> bool {
    let (table, typing) = (&record.table, &record.resolved.typings[column]);
    let is_shared = matches!(Header::of(&table.headings[column]), Header::Group | Header::Trait);
    if typing.as_value || typing.as_group || (is_shared && sample.len() < FEW_GROUPS) {
        return false;
    }
    let cells = sample.iter().map(|row| fold(&table.cell(*row, column)).into_owned()).filter(|cell| !cell.is_empty());
    4 * HashSet::<String>::from_iter(cells).len() >= 3 * sample.len()
}

pub fn has_label(record: &Record, rows: &TypedRows) -> bool {
    let sample = sample(rows);
    rows.columns.iter().any(|column| is_label(record, &sample, *column))
}

/// The first column of words, if it labels the rows under a header that is not known, such as `Angler`.
pub fn likely_name(record: &Record, rows: &TypedRows) -> Option<InputColumn> {
    let (table, sample) = (rows.table, sample(rows));
    let source = record.spec().input.source.as_ref().and_then(|name| record.resolved.names.input(&name.key));
    let has_words = |column: &InputColumn| {
        let words = sample.iter().filter(|row| table.cell(**row, *column).starts_with(char::is_alphabetic));
        Some(*column) != source && 2 * words.count() > sample.len()
    };
    let first = rows.columns.iter().copied().find(has_words).filter(|_| sample.len() >= FEW)?;
    let heading = &table.headings[first];
    (Header::of(heading) == Header::Other && heading.unfolded_from.is_empty() && is_label(record, &sample, first))
        .then_some(first)
}

/// Whether a cell holds a date, a round or the like.
pub fn says_when(table: &Table, row: Row, column: InputColumn) -> bool {
    let (heading, cell) = (&table.headings[column], table.cell(row, column));
    let is_in_header = |word: &&str| match word.is_ascii() {
        true => heading.key.split('_').any(|own| own == *word),
        false => heading.key.contains(*word),
    };
    let is_headed_so = OCCASIONS.iter().any(is_in_header) || Header::of(heading) == Header::Stamp;
    let is_date =
        || quantity::read(&cell, Notation::default()).is_ok_and(|(_, features)| kind_of(features) == Kind::Date);
    heading.unfolded_from.is_empty() && !cell.is_empty() && (is_headed_so || is_date())
}

/// The table's own columns that some columns follow from. For a joined one, those are our keys.
pub fn own_columns(record: &Record, columns: &[ColumnRef]) -> Vec<InputColumn> {
    let (mut own, mut seen, mut waiting) = (Vec::new(), HashSet::new(), columns.to_vec());
    while let Some(column) = waiting.pop() {
        let maker = match column {
            _ if !seen.insert(column) => continue,
            ColumnRef::New(maker) => maker,
            ColumnRef::Input(column) => match record.table.joined(column) {
                Some((joined, _)) => joined.step,
                None => {
                    own.push(column);
                    continue;
                }
            },
        };
        match &record.plan.steps[maker] {
            Some(Step::Formula(expr)) => waiting.extend(expr.columns.iter().copied()),
            Some(Step::Join(join)) => waiting.extend(join.keys.iter().map(|(ours, _)| *ours)),
            _ => {}
        }
    }
    own.sort_unstable();
    own
}

pub fn keys(record: &Record) -> impl Iterator<Item = InputColumn> {
    let joins = record.steps().filter_map(|(_, step)| if let Step::Join(join) = step { Some(join) } else { None });
    joins.flat_map(|join| &join.keys).filter_map(|(ours, _)| ours.as_input())
}

/// A `No.` that counts the rows is different for a row that was typed twice. An `id` is meant to tell entrants apart.
pub fn is_serial(rows: &TypedRows, column: InputColumn) -> bool {
    let heading = &rows.table.headings[column];
    let counts = |nth: usize| rows.table.cell(rows.nth(nth), column).parse() == Ok(nth + 1);
    Header::of(heading) == Header::Number
        && !heading.key.ends_with("id")
        && (0..rows.count_in(0).min(rows.count()).min(SAMPLE)).all(counts)
}

pub fn has_each(record: &Record) -> bool {
    record.plan.steps.keys().filter_map(|column| record.ranking_plan(column)).any(|plan| !plan.each.is_empty())
}

pub fn is_group(record: &Record, column: ColumnRef) -> bool {
    let (spec, names) = (record.spec(), &record.resolved.names);
    let mut groups = spec.mentions().filter(|(mention, _)| matches!(mention, Mention::Group(_)));
    groups.any(|(mention, part)| names.columns(mention, part).contains(&column))
}
