//! Decides what a whole column of numbers, times or dates is, and refuses one that could mean two things.

use super::Table;
use super::load::{self, Loaded, Loader, Part, Reader};
use super::quantities::{Expected, Parser, Tally};
use crate::error::Fault;
use crate::limits;
use crate::value::quantity::{Habits, Misfit, kind_of, sign, sign::Signs};
use crate::value::text::read_flag;
use crate::value::{Kind, first_number};
use crate::wording::{quoted, thousands};

const MAYBE: Signs = sign::MAYBE_POINT | sign::MAYBE_COMMA;

pub fn settle(loader: &mut Loader, column: usize, parser: Parser, mut parts: Vec<Part>) -> Loaded {
    let table = loader.table;
    let tally = parts.iter().map(|part| part.tally).fold(Tally::default(), Tally::and);
    let (values, filled) = (tally.amounts.max(tally.dates), tally.amounts + tally.dates + tally.misfits);
    let no_results = tally.signs & sign::NO_RESULT != 0;
    let kind = match parser.expected {
        Expected::Number | Expected::NumberInText => Kind::Number,
        Expected::Time => Kind::Time,
        Expected::Date { .. } => Kind::Date,
        Expected::IfMostFit if 2 * values < filled || (filled == 0 && no_results) => Kind::Text,
        Expected::IfAllFit if values < filled || no_results => Kind::Text,
        _ if values == 0 => Kind::Blank,
        _ if tally.dates > tally.amounts => Kind::Date,
        _ => kind_of(tally.signs & !sign::DATE),
    };
    let seen = Seen { table, column, parser, signs: tally.signs, kind: &kind };
    let stray = if kind == Kind::Date { tally.amounts > 0 } else { !seen.fits(tally.signs) };
    if kind == Kind::Text {
        // The caller reads it again as text.
    } else if tally.misfits > 0 || stray {
        seen.list_misfits(values == 0, loader);
    } else if let Some(habits) = loader.faults.keep(seen.habits()) {
        seen.give_notices(loader);
        let read_otherwise = (habits.decimal_comma != parser.habits.decimal_comma && seen.has(MAYBE))
            || (habits.month_first != parser.habits.month_first && seen.has(sign::EITHER_FIRST));
        if read_otherwise {
            let mut parser = parser;
            parser.habits = habits;
            parts = load::read(table, &[(column, Reader::Quantity(parser))]).swap_remove(0);
        }
    }
    Loaded { percentages: tally.signs & sign::PERCENT != 0, ..Loaded::new(load::join(table, parts), kind) }
}

pub fn error_cell(table: &Table, row: usize, column: usize) -> Fault {
    let message = format!("{} is an error of the spreadsheet, not a value", quoted(&table.cell(row, column)));
    table
        .cell_fault(row, column, message)
        .cure("mend the formula, or calculate and save the workbook in a spreadsheet program")
}

/// A column, and the signs of all its cells.
struct Seen<'a> {
    table: &'a Table,
    column: usize,
    parser: Parser<'a>,
    signs: Signs,
    kind: &'a Kind,
}

impl Seen<'_> {
    fn has(&self, any: Signs) -> bool {
        self.signs & any != 0
    }

    fn fits(&self, signs: Signs) -> bool {
        match self.kind {
            Kind::Date => signs & sign::DATE != 0,
            Kind::Time => signs & sign::DATE == 0,
            _ => signs & (sign::DATE | sign::TIME) == 0,
        }
    }

    /// The first row whose cell shows any of these signs.
    fn example(&self, any: Signs) -> usize {
        let shows = |row: &usize| {
            self.parser.read_cell(&self.table.cell(*row, self.column)).is_ok_and(|(_, signs)| signs & any != 0)
        };
        (0..self.table.row_count()).find(shows).unwrap_or_default()
    }

    fn text(&self, row: usize) -> String {
        quoted(&self.table.cell(row, self.column))
    }

    fn fault(&self, any: Signs, says: &str) -> Fault {
        let row = self.example(any);
        self.table.cell_fault(row, self.column, format!("{} {says}", self.text(row)))
    }

    /// Refuses a column that has cells with the sign `one` and cells with `other`.
    fn forbid(&self, one: Signs, other: Signs, says: [&str; 2], cure: &str) -> Result<(), Fault> {
        if !self.has(one) || !self.has(other) {
            return Ok(());
        }
        let row = self.example(other);
        Err(self
            .fault(one, &format!("{}, but {} on line {} {}", says[0], self.text(row), self.table.line(row), says[1]))
            .cure(cure))
    }

    fn habits(&self) -> Result<Habits, Fault> {
        let cure = "write every cell of the column with `%`, or none";
        self.forbid(sign::PERCENT, sign::NO_PERCENT, ["is a percentage", "is not"], cure)?;
        let currencies = self.signs & sign::CURRENCIES;
        let first = currencies & currencies.wrapping_neg();
        self.forbid(
            currencies & !first,
            first,
            ["is in one currency", "is in another"],
            "convert them to one currency",
        )?;
        if *self.kind == Kind::Time {
            let cure = "write each entrant's whole time; or, if all are gaps, write the leader's as +0:00";
            self.forbid(sign::PLUS, sign::UNSIGNED, ["looks like a gap to the leader", "is a whole time"], cure)?;
        }
        let cure = "give every time of day an offset from UTC, or none";
        self.forbid(sign::NO_ZONE, sign::ZONE, ["has no time zone", "has one"], cure)?;
        Ok(Habits { decimal_comma: self.decimal_comma()?, month_first: self.month_first()? })
    }

    /// The delimiter, where it hints at the habits of whoever saved the file.
    fn delimiter(&self) -> u8 {
        if self.table.fields() > 1 { self.table.text.delimiter } else { b',' }
    }

    fn decimal_comma(&self) -> Result<bool, Fault> {
        if *self.kind == Kind::Time && !self.has(MAYBE) {
            return Ok(self.parser.habits.decimal_comma);
        }
        if let Some(comma) = self.table.decimal_comma {
            let (contrary, mark) = if comma { (sign::POINT, ',') } else { (sign::COMMA, '.') };
            if self.has(contrary) {
                let says = format!("does not fit `--decimal {mark}`");
                return Err(self.fault(contrary, &says).cure("correct the cell, or leave the flag out"));
            }
            return Ok(comma);
        }
        // Where 1.234 may have been stored as a number, no other cell can make it a thousand.
        let stored = self.table.text.stored_fractions.contains(&self.table.headings[self.column].field);
        let (point, cure) = match stored {
            true => (sign::POINT | sign::MAYBE_POINT, "use one mark for the whole column, or give `--decimal ,`"),
            false => (sign::POINT, "use one decimal mark for the whole column"),
        };
        self.forbid(sign::COMMA, point, ["is written for a decimal comma", "for a decimal point"], cure)?;
        match self.delimiter() {
            _ if self.has(sign::POINT | sign::COMMA) || !self.has(MAYBE) => Ok(self.has(sign::COMMA)),
            b';' if self.has(sign::MAYBE_COMMA) => Ok(true),
            b'\t' if !self.has(sign::MAYBE_COMMA | sign::NO_MARK) => Ok(false),
            b';' | b'\t' => Err(self
                .fault(MAYBE, "could have three decimal places or be in the thousands, and no other cell settles it")
                .cure("name the decimal mark: `--decimal .` or `--decimal ,`")),
            _ => Ok(false),
        }
    }

    fn month_first(&self) -> Result<bool, Fault> {
        let declared = |order| self.table.declaration(self.column, order);
        if let Expected::Date { month_first: Some(month_first) } = self.parser.expected {
            let (contrary, order) =
                if month_first { (sign::DAY_FIRST, "date mdy") } else { (sign::MONTH_FIRST, "date dmy") };
            if self.has(contrary) {
                return Err(self
                    .fault(contrary, &format!("does not fit {}", declared(order)))
                    .cure("correct the cell or the type"));
            }
            return Ok(month_first);
        }
        self.forbid(
            sign::MONTH_FIRST,
            sign::DAY_FIRST,
            ["has the month first", "has the day first"],
            "write all dates one way",
        )?;
        if self.has(sign::EITHER_FIRST) && !self.has(sign::DAY_FIRST | sign::MONTH_FIRST) {
            let cure =
                format!("under [input] write {} for day first, or {}", declared("date dmy"), declared("date mdy"));
            return Err(self
                .fault(sign::EITHER_FIRST, "could have the day or the month first, and no other cell settles it")
                .cure(cure));
        }
        Ok(self.has(sign::MONTH_FIRST))
    }

    fn give_notices(&self, loader: &mut Loader) {
        let by_tab =
            self.delimiter() == b'\t' && self.table.decimal_comma.is_none() && !self.has(sign::POINT | sign::COMMA);
        let notices = [
            (
                if by_tab { sign::MAYBE_POINT } else { 0 },
                "is read with a decimal point; if it marks thousands, give `--decimal ,`",
            ),
            (sign::SHORT_YEAR, "has a year of two digits; such years are read as 1930 to 2029"),
            (sign::OFF_UTC, "has an offset from UTC; the column is compared in UTC"),
        ];
        for (any, says) in notices.into_iter().filter(|(any, _)| self.has(*any)) {
            let name = quoted(&self.table.headings[self.column].name);
            loader
                .notices
                .add("how a column was read", || format!("in column {name}, {} {says}", self.text(self.example(any))));
        }
    }

    /// A column with no value at all is text, which is one fault and not one a row.
    fn list_misfits(&self, all_text: bool, loader: &mut Loader) {
        for row in 0..self.table.row_count() {
            let text = self.table.cell(row, self.column);
            let misfit = match self.parser.read_cell(&text) {
                Ok((Some(_), signs)) if !self.fits(signs) => Misfit::Unlike,
                Ok(_) => continue,
                Err(misfit) => misfit,
            };
            loader.faults.add(|| self.misfit(row, &text, misfit, all_text));
            if all_text && misfit == Misfit::Unlike {
                return;
            }
        }
    }

    fn misfit(&self, row: usize, text: &str, misfit: Misfit, all_text: bool) -> Fault {
        let (table, column) = (self.table, self.column);
        if table.text.error_cells.binary_search(&(table.starts[row], table.headings[column].field)).is_ok() {
            return error_cell(table, row, column);
        }
        let noun = if *self.kind == Kind::Blank { "a number, a time or a date" } else { self.kind.noun() };
        let (says, cure) = match misfit {
            Misfit::TooLong => {
                (format!("passes the limit of {} digits", thousands(limits::DIGITS)), "correct the cell".to_owned())
            }
            Misfit::Sixty => {
                ("has a part of 60 or more after a colon".to_owned(), "write a time as m:ss or h:mm:ss".to_owned())
            }
            Misfit::NoSuchDay => ("is not a day of the calendar".to_owned(), "correct the cell".to_owned()),
            Misfit::Unlike if all_text => {
                let cure = format!(
                    "under [input] write {}; or list its values in order, as `[\"first\", \"second\"]`",
                    self.accepting(text)
                );
                (format!("is not {noun}, and no cell of this column is"), cure)
            }
            Misfit::Unlike => {
                let blank = format!("`blank = [{}]`", crate::wording::toml_string(&crate::wording::brief(text)));
                let cure = format!(
                    "correct the cell; or under [input] write {blank} if it means no result, or {}",
                    self.accepting(text)
                );
                (format!("is not {noun}"), cure)
            }
        };
        table.cell_fault(row, column, format!("{} {says}", quoted(text))).cure(cure)
    }

    /// The declaration that would accept a cell.
    fn accepting(&self, text: &str) -> String {
        let kind = match self.parser.read_cell(text) {
            Ok((_, signs)) if signs & sign::TIME != 0 && *self.kind == Kind::Number => "time",
            Ok(_) => "text",
            _ if read_flag(text).is_some() => "flag",
            _ if *self.kind != Kind::Date
                && !text.contains(':')
                && text.contains([' ', '(', '*'])
                && first_number(text).is_some() =>
            {
                "number in text"
            }
            _ => "text",
        };
        self.table.declaration(self.column, kind)
    }
}
