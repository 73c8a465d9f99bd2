//! Settles how a column spells its values, and refuses one that could mean two things.

use super::{MAYBE, Seen};
use crate::error::Fault;
use crate::table::{Expected, Loader};
use crate::value::Kind;
use crate::value::quantity::{Habits, sign, sign::Signs};
use crate::wording::quoted;

impl Seen<'_> {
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

    pub fn habits(&self) -> Result<Habits, Fault> {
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

    pub fn give_notices(&self, loader: &mut Loader) {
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
}
