//! Rows at either end of the table that have the shape of full marks, a total or an average, whatever they are called.
//!
//! In a small table one score is often the sum or the mean of the others by chance, so the fewer numbers agree, the
//! more else must speak against the row.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use typed_index_collections::TiVec;

use crate::engine::record::Record;
use crate::ids::{Id, IdRange, InputColumn, Row};
use crate::message::{Code, Notice, Notices};
use crate::parallel;
use crate::table::Taken;
use crate::value::number::{power_of_ten, scaled_ratio};
use crate::value::{BLANK, BLOCK, Column, Ratio};
use crate::wording::quoted;

/// How many rows at the end are looked at.
const LAST_ROWS: usize = 3;
/// How many rows show what the others are like.
const SAMPLE: usize = 50;
const WORDS: [&str; 6] = ["total", "sum", "average", "avg", "mean", "all"];

type Amounts<'a> = &'a [(InputColumn, Arc<Column>)];

pub fn note(record: &Record, amounts: Amounts, notices: &mut Notices) {
    let table = &record.table;
    for source in (0..table.sources.len()).filter(|source| table.sources[*source].taken != Taken::Added) {
        note_source(record, table.rows_of_source(source).indexes(), amounts, notices);
    }
}

/// Each file or sheet has its own two ends.
fn note_source(record: &Record, rows: Range<usize>, amounts: Amounts, notices: &mut Notices) {
    let (Range { start, end }, totals) = (rows.clone(), Vec::from_iter(amounts.iter().map(|_| OnceCell::new())));
    for at in [start].into_iter().chain(end.saturating_sub(LAST_ROWS).max(start + 2)..end).filter(|_| rows.len() >= 3) {
        // A last row is set against those above it, and not against the totals that follow it.
        let (row, left_out) = (Row::new(at), if at == start { at..at + 1 } else { at..end });
        let look = Look { record, rows: rows.clone(), amounts, totals: &totals, row, left_out };
        let says = match look.summary() {
            Some(summary) => format!("holds the {summary} of the other rows"),
            None if (at == start || at + 1 == end) && look.is_nameless() => "has no name".to_owned(),
            None => continue,
        };
        notices.add(Code::DoubtfulRow, || {
            let (label, line) = (record.label(row), record.table.line_name(row));
            let who = if label == line { line } else { format!("{line}, {},", quoted(&label)) };
            Notice::new(format!("{who} {says}, and counts as an entrant"))
                .with_help("if it is not one, delete it or drop it with `skip` under [input]")
                .at(record.table.row_place(row))
        });
    }
}

/// The sum of a column's values in some rows, and their number.
fn total(values: &Column, rows: &Range<usize>) -> (Ratio, usize) {
    let of_block = |at: usize| {
        let (block, own) = (&values.blocks()[at], at * BLOCK..values.len().min((at + 1) * BLOCK));
        let (mut sum, mut count, mut wide) = (0i128, 0, Ratio::ZERO);
        let mut add = |units: i64| {
            (sum, count) = if units == BLANK { (sum, count) } else { (sum + i128::from(units), count + 1) }
        };
        match (own.start.max(rows.start)..own.end.min(rows.end)).map(Row::new) {
            some if !block.is_scaled() => some
                .filter_map(|row| values.get(row))
                .for_each(|value| (wide, count) = (&wide + value.into_ratio(), count + 1)),
            some if some.len() < own.len() => some.for_each(|row| add(values.code(row))),
            _ => block.each_unit(add),
        }
        (Ratio::from(sum) * scaled_ratio(1, block.scale) + wide, count)
    };
    parallel::map(rows.start / BLOCK..rows.end.div_ceil(BLOCK), of_block)
        .into_iter()
        .fold((Ratio::ZERO, 0), |(sum, count), (more, rows)| (sum + more, count + rows))
}

/// One row that is being looked at.
struct Look<'a> {
    record: &'a Record,
    /// Those of its file.
    rows: Range<usize>,
    amounts: Amounts<'a>,
    /// For each of the amounts.
    totals: &'a [OnceCell<(Ratio, usize)>],
    row: Row,
    left_out: Range<usize>,
}

/// One of its values, and the sum and the number of the others in that column.
struct Against {
    own: Ratio,
    places: usize,
    sum: Ratio,
    others: usize,
}

impl Look<'_> {
    fn others(&self) -> impl Iterator<Item = Row> {
        self.rows.clone().map(Row::new).filter(|row| !self.left_out.contains(&row.index())).take(SAMPLE)
    }

    fn is_nameless(&self) -> bool {
        let (table, naming) = (&self.record.table, &self.record.naming);
        let has_name = |row: Row| naming.iter().any(|column| !table.cell(row, *column).is_empty());
        let has_result = self.amounts.iter().any(|(_, values)| values.get(self.row).is_some());
        let is_own = naming.iter().all(|column| !table.headings[*column].is_joined());
        is_own && has_result && !has_name(self.row) && self.others().all(has_name)
    }

    fn places(&self, row: Row, column: InputColumn) -> usize {
        let text = self.record.table.cell(row, column);
        text.rsplit_once(['.', ',']).map_or(0, |(_, fraction)| fraction.bytes().take_while(u8::is_ascii_digit).count())
    }

    fn values(&self) -> impl Iterator<Item = Against> {
        self.amounts.iter().zip(self.totals).filter_map(|((column, values), total)| {
            let own = values.get(self.row)?.ratio();
            let left_out = self.left_out.clone().filter_map(|row| values.get(Row::new(row)));
            let (sum, others) = left_out
                .fold(total.get_or_init(|| self::total(values, &self.rows)).clone(), |(sum, count), value| {
                    (sum - value.ratio(), count - 1)
                });
            Some(Against { own, places: self.places(self.row, *column), sum, others })
        })
    }

    /// `sum` or `mean`, if that is what the row seems to hold.
    fn summary(&self) -> Option<&'static str> {
        let is_mean = |value: &Against| value.others > 1 && value.sum == &value.own * Ratio::from(value.others);
        let is_rounded_mean = |value: &Against| {
            let gap = || {
                (&value.sum / Ratio::from(value.others) - &value.own)
                    * power_of_ten(value.places.min(20) as i32)
                    * Ratio::from(2u8)
            };
            value.others > 1 && (-Ratio::ONE..=Ratio::ONE).contains(&gap())
        };
        let is_sum = self.values().all(|value| value.others > 1 && value.own == value.sum);
        if !is_sum && !self.values().all(|value| is_rounded_mean(&value)) {
            return None;
        }
        // A row that is level with everyone is their mean too, and zeros are their sum.
        let varies = |values: &Column| {
            self.others()
                .any(|row| values.get(row).is_some_and(|value| !value.is_zero() && Some(value) != values.get(self.row)))
        };
        let columns = self
            .amounts
            .iter()
            .filter(|(_, values)| values.get(self.row).is_some_and(|own| !own.is_zero()) && varies(values))
            .count();
        let others = self.values().map(|value| value.others).min()?;
        let (is_exact, is_last) =
            (is_sum || self.values().all(|value| is_mean(&value)), self.row.index() > self.rows.start);
        let is_unlikely_by_chance = match columns {
            0 => return None,
            1 if is_sum => others >= if is_last { 3 } else { 5 },
            1 => is_last && is_exact && others >= 8,
            _ => others >= 3 && (is_exact || columns >= 4),
        };
        let is_doubtful = self.has_telling_name()
            || self.lacks_a_cell()
            || (!self.has_own_number() && (is_unlikely_by_chance || self.has_more_places()));
        is_doubtful.then_some(if is_sum { "sum" } else { "mean" })
    }

    fn has_telling_name(&self) -> bool {
        self.record.label(self.row).to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| WORDS.contains(&word))
    }

    /// Whether it leaves a column of words empty that the others all fill.
    fn lacks_a_cell(&self) -> bool {
        let mut lacking = self
            .record
            .table
            .cells(self.row)
            .into_iter()
            .map(|cell| cell.is_empty())
            .collect::<TiVec<InputColumn, _>>();
        self.amounts.iter().for_each(|(column, _)| lacking[*column] = false);
        for row in self.others() {
            lacking
                .iter_mut()
                .zip(self.record.table.cells(row))
                .for_each(|(lacking, cell)| *lacking &= !cell.is_empty());
        }
        lacking.contains(&true)
    }

    /// Whether its name has digits, as a start number or an id does.
    fn has_own_number(&self) -> bool {
        !self.record.naming.is_empty() && self.record.label(self.row).contains(|c: char| c.is_ascii_digit())
    }

    /// An average of whole marks has decimals that no mark has.
    fn has_more_places(&self) -> bool {
        let has_more =
            |column: InputColumn| self.others().all(|row| self.places(row, column) < self.places(self.row, column));
        self.others().count() >= 3 && self.amounts.iter().any(|(column, _)| has_more(*column))
    }
}
