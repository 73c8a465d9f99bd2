//! `repeats = "add"`: writes the sums of a joined table's rows into the first row of each key.
//!
//! The cells are first read where they were typed, so a fault lies at the cell that has it. Each sum is then written as
//! its column is spelt. So whatever reads or shows the table afterwards need not know that it was added up.

use std::collections::{HashMap, HashSet};

use super::data::{Joined, Table};
use super::loaded::{Loaded, Loader};
use super::quantities::Parser;
use super::reading::{Expected, Reading};
use super::rewrite::Rewrite;
use crate::ids::{Id, InputColumn, Row};
use crate::message::{Code, Error, Fault, Faults, Notices, Phrase};
use crate::value::notation::feature;
use crate::value::text::{BlankWords, fold};
use crate::value::{BLOCK, Kind, Ratio, Style, Value, Words};

/// What becomes of a column's cells in the rows of one key.
#[derive(Clone, Copy, PartialEq)]
pub enum Adding {
    /// The rules use it as a value, which they read in this way. It is added, unless it holds dates or text.
    AsRead(Expected),
    /// The rules use it as text, as a flag or to group by. Its cells must agree.
    Never,
    /// It is only shown. It is added if it holds numbers or times, and else listed.
    IfNumbers,
    /// It is only shown, and is declared as text.
    AsList,
}

/// The new text of some cells of a column.
type NewCells = HashMap<Row, String>;

impl Joined {
    /// Each of `sets` has the rows of one key, in order.
    pub fn add_up(
        &mut self,
        sets: &[Vec<Row>],
        columns: &[(InputColumn, Adding)],
        blank: &BlankWords,
    ) -> Result<(), Error> {
        let mut table = self.table.clone();
        table.keep_rows(table.rows().take(self.size()).collect());
        let table = table.written_out()?;
        let (mut headings, mut changes, mut faults) = (table.headings.clone(), HashMap::new(), Faults::default());
        for (column, adding) in columns.iter().copied() {
            let cells = Cells { table: &table, column, blank };
            let new = match cells.amounts(adding, &mut faults) {
                Some((loaded, expected)) => {
                    // The cells that showed the decimal mark may be among those that are replaced.
                    headings[column].notation = Some(loaded.notation.unwrap_or_default());
                    cells.sums(sets, &loaded, expected, &mut faults)
                }
                None if matches!(adding, Adding::IfNumbers | Adding::AsList) => cells.lists(sets),
                None => cells.agreed(sets, &mut faults),
            };
            changes.insert(column, new);
        }
        faults.stop()?;

        let mut rewrite = Rewrite::new(table.text.end(), table.row_count())?;
        rewrite.rows(std::slice::from_ref(&table), BLOCK, |_, row, piece| {
            piece.start_row(row, None);
            for column in table.headings.keys() {
                match changes.get(&column).and_then(|new| new.get(&row.row)) {
                    Some(text) => piece.text(text),
                    None => piece.copy(row, column..column.plus(1)),
                }
            }
        })?;
        self.table = rewrite.finish(table, headings.raw).with_empty_row();
        Ok(())
    }
}

struct Cells<'a> {
    table: &'a Table,
    column: InputColumn,
    blank: &'a BlankWords,
}

impl Cells<'_> {
    /// Its values, if they are numbers or times. A column that is only shown has no faults: it is then text.
    fn amounts(&self, adding: Adding, faults: &mut Faults) -> Option<(Loaded, Expected)> {
        let expected = match adding {
            Adding::AsRead(expected) => expected,
            Adding::IfNumbers => Expected::IfMostFit,
            Adding::Never | Adding::AsList => return None,
        };
        // The notices are given when the run itself reads the column.
        let (mut own, words, notices) = (Faults::default(), &mut Words::default(), &mut Notices::default());
        let mut loader = Loader { table: self.table, blank_words: self.blank, words, faults: &mut own, notices };
        let loaded = loader.load(&[(self.column, Reading::Quantity(expected))]).pop()?;
        match own.stop() {
            Ok(()) => {
                Some((loaded, expected)).filter(|(loaded, _)| loaded.kind.is_amount() || loaded.kind == Kind::Blank)
            }
            Err(_) if adding == Adding::IfNumbers => None,
            Err(error) => {
                faults.absorb(error);
                Some((loaded, expected))
            }
        }
    }

    fn sums(&self, sets: &[Vec<Row>], loaded: &Loaded, expected: Expected, faults: &mut Faults) -> NewCells {
        let mut parser = Parser::new(self.table, self.column, expected, self.blank);
        parser.notation = loaded.notation.unwrap_or_default();
        let write =
            |value: &Value, like: Row| spelt(value, loaded, &self.table.counted_cell(like, self.column), &parser);
        let mut new = NewCells::new();
        if !faults.is_empty() {
            return new;
        }
        // Where its files have different decimal marks, the whole column gets a point.
        for row in self.table.rows().filter(|_| loaded.notation.is_none()) {
            new.extend(loaded.column.get(row).and_then(|value| write(&value, row)).map(|text| (row, text)));
        }
        for rows in sets {
            let mut values = rows.iter().filter_map(|row| Some((*row, loaded.column.get(*row)?)));
            let Some((like, first)) = values.next() else { continue };
            let sum = values.fold(first.clone(), |sum, (_, value)| Value::from_ratio(sum.ratio() + value.ratio()));
            let as_typed = Some(self.table.cell(like, self.column).into_owned())
                .filter(|cell| !cell.is_empty() && loaded.notation.is_some() && sum.compare(&first).is_eq());
            match as_typed.or_else(|| write(&sum, like)) {
                Some(text) => _ = new.insert(rows[0], text),
                None => faults.add(|| self.unwritable(rows)),
            }
        }
        new
    }

    /// The filled cells of some rows, each text once.
    fn different(&self, rows: &[Row]) -> Vec<Row> {
        let mut seen = HashSet::new();
        let is_new = |row: &Row| {
            let cell = self.table.cell(*row, self.column);
            !cell.is_empty() && !self.blank.contains(&cell) && seen.insert(fold(&cell).into_owned())
        };
        rows.iter().copied().filter(is_new).collect()
    }

    /// Such as the reasons for two deductions.
    fn lists(&self, sets: &[Vec<Row>]) -> NewCells {
        let list = |rows: &Vec<Row>| {
            let cells = Vec::from_iter(self.different(rows).into_iter().map(|row| self.table.cell(row, self.column)));
            (!cells.is_empty()).then(|| (rows[0], cells.join("; ")))
        };
        sets.iter().filter_map(list).collect()
    }

    fn agreed(&self, sets: &[Vec<Row>], faults: &mut Faults) -> NewCells {
        let mut new = NewCells::new();
        for rows in sets {
            match self.different(rows)[..] {
                [] => {}
                [only] => _ = new.insert(rows[0], self.table.cell(only, self.column).into_owned()),
                [first, other, ..] => faults.add(|| self.disagreement(first, other)),
            }
        }
        new
    }

    fn disagreement(&self, first: Row, row: Row) -> Fault {
        let (table, column) = (self.table, self.column);
        let [cell, other] = [row, first].map(|row| Phrase::cell(table.cell(row, column)));
        let (name, earlier) = (Phrase::column(&table.headings[column].name), table.row_named(first));
        let message = say!("repeats-cannot-add", column = name, cell = cell, other = other, row = earlier);
        table
            .cell_fault(Code::RepeatedKey, row, column, message)
            .at(table.cell_place(first, column))
            .with_help(say!("repeats-cannot-add-help"))
    }

    fn unwritable(&self, rows: &[Row]) -> Fault {
        let message = say!("repeats-bad-sum", rows = self.table.rows_named(rows, rows.len(), 8));
        self.table.cell_fault(Code::RepeatedKey, rows[0], self.column, message).with_help(say!("joining-repeated-help"))
    }
}

/// A text that `parser` reads as `value`. Where it can, it has the signs of the cell `like`, such as `£` or `%`.
fn spelt(value: &Value, column: &Loaded, like: &str, parser: &Parser) -> Option<String> {
    let is_negative = value.compare(&Value::whole(0)).is_lt();
    let size = if is_negative { value.clone().negated() } else { value.clone() };
    let is_digit = |c: char| c.is_numeric();
    let before = like.split(is_digit).next().unwrap_or_default().trim_end_matches(['.', ',']).replace(['-', '−'], "");
    let before = if is_negative { format!("-{}", before.replace('+', "")) } else { before };
    let after = like
        .find('/')
        .map_or(like.rsplit(is_digit).next().unwrap_or_default(), |at| &like[like[..at].trim_end().len()..]);
    let signs = [(&*before, after), (if is_negative { "-" } else { "" }, "")];

    // Times may have a point where the numbers of their file have a comma.
    let decimal_comma = parser.notation.decimal_comma && column.features & feature::POINT == 0;
    let forms =
        forms(&size, &column.kind).into_iter().map(|form| if decimal_comma { form.replace('.', ",") } else { form });
    let forms = Vec::from_iter(forms);
    let mut texts =
        signs.iter().flat_map(|(before, after)| forms.iter().map(move |form| format!("{before}{form}{after}")));
    texts.find(|text| matches!(parser.read_cell(text), Ok((Some(read), _)) if read.compare(value).is_eq()))
}

/// The ways in which a column may write an amount that is not negative, the most usual first.
fn forms(size: &Value, kind: &Kind) -> Vec<String> {
    let number = size.to_string();
    if *kind != Kind::Time {
        let percentage = Value::from_ratio(size.ratio() * Ratio::from(100u8)).to_string();
        // The rules may take `0` or `-1` for a blank.
        return vec![number.clone(), percentage, format!("{number}.0")];
    }
    let (whole, fraction) = number.split_at(number.find('.').unwrap_or(number.len()));
    let usual = Style::of(Kind::Time).show(Some(size), &Words::default());
    let Ok(seconds) = whole.parse::<u64>() else { return vec![usual] };
    let (hours, minutes, rest) = (seconds / 3600, seconds / 60, seconds % 60);
    let declared = [
        format!("{hours}:{:02}", minutes % 60),
        format!("{hours}:{:02}:{rest:02}{fraction}", minutes % 60),
        format!("{minutes}:{rest:02}{fraction}"),
        format!("{minutes}:{rest:02}.0"),
    ];
    [usual].into_iter().chain(declared).collect()
}
