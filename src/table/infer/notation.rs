//! Infers how a column spells its values, and refuses one that could mean two things.

use super::survey::{MAYBE, Survey};
use crate::error::Fault;
use crate::table::reading::{Expected, Loader};
use crate::value::Kind;
use crate::value::notation::{Features, Notation, feature};
use crate::wording::quoted;

impl Survey<'_> {
    /// The first row whose cell shows any of these features.
    fn example(&self, any: Features) -> usize {
        let shows = |row: &usize| {
            self.parser.read_cell(&self.table.cell(*row, self.column)).is_ok_and(|(_, features)| features & any != 0)
        };
        (0..self.table.row_count()).find(shows).unwrap_or_default()
    }

    fn text(&self, row: usize) -> String {
        quoted(&self.table.cell(row, self.column))
    }

    fn fault(&self, any: Features, says: &str) -> Fault {
        let row = self.example(any);
        self.table.cell_fault(row, self.column, format!("{} {says}", self.text(row)))
    }

    /// Refuses a column that has cells with the sign `one` and cells with `other`.
    fn forbid(&self, one: Features, other: Features, says: [&str; 2], help: &str) -> Result<(), Fault> {
        if !self.has(one) || !self.has(other) {
            return Ok(());
        }
        let row = self.example(other);
        Err(self
            .fault(one, &format!("{}, but {} on line {} {}", says[0], self.text(row), self.table.line(row), says[1]))
            .with_help(help))
    }

    pub fn notation(&self) -> Result<Notation, Fault> {
        let help = "write every cell of the column with `%`, or none";
        self.forbid(feature::PERCENT, feature::NO_PERCENT, ["is a percentage", "is not"], help)?;
        let currencies = self.features & feature::CURRENCIES;
        let first = currencies & currencies.wrapping_neg();
        self.forbid(
            currencies & !first,
            first,
            ["is in one currency", "is in another"],
            "convert them to one currency",
        )?;
        if *self.kind == Kind::Time {
            let help = "write each entrant's whole time; or, if all are gaps, write the leader's as +0:00";
            self.forbid(feature::PLUS, feature::UNSIGNED, ["looks like a gap to the leader", "is a whole time"], help)?;
        }
        let help = "give every time of day an offset from UTC, or none";
        self.forbid(feature::NO_ZONE, feature::ZONE, ["has no time zone", "has one"], help)?;
        Ok(Notation { decimal_comma: self.decimal_comma()?, month_first: self.month_first()? })
    }

    /// The delimiter, where it hints at the notation of whoever saved the file.
    fn delimiter(&self) -> u8 {
        if self.table.fields() > 1 { self.table.text.delimiter } else { b',' }
    }

    fn decimal_comma(&self) -> Result<bool, Fault> {
        if *self.kind == Kind::Time && !self.has(MAYBE) {
            return Ok(self.parser.notation.decimal_comma);
        }
        if let Some(comma) = self.table.decimal_comma {
            let (contrary, mark) = if comma { (feature::POINT, ',') } else { (feature::COMMA, '.') };
            if self.has(contrary) {
                let says = format!("does not fit `--decimal {mark}`");
                return Err(self.fault(contrary, &says).with_help("correct the cell, or leave the flag out"));
            }
            return Ok(comma);
        }
        // Where 1.234 may have been stored as a number, no other cell can make it a thousand.
        let stored = self.table.text.stored_fractions.contains(&self.table.headings[self.column].field);
        let (point, help) = match stored {
            true => (feature::POINT | feature::MAYBE_POINT, "use one mark for the whole column, or give `--decimal ,`"),
            false => (feature::POINT, "use one decimal mark for the whole column"),
        };
        self.forbid(feature::COMMA, point, ["is written for a decimal comma", "for a decimal point"], help)?;
        match self.delimiter() {
            _ if self.has(feature::POINT | feature::COMMA) || !self.has(MAYBE) => Ok(self.has(feature::COMMA)),
            b';' if self.has(feature::MAYBE_COMMA) => Ok(true),
            b'\t' if !self.has(feature::MAYBE_COMMA | feature::NO_MARK) => Ok(false),
            b';' | b'\t' => Err(self
                .fault(MAYBE, "could have three decimal places or be in the thousands, and no other cell settles it")
                .with_help("name the decimal mark: `--decimal .` or `--decimal ,`")),
            _ => Ok(false),
        }
    }

    fn month_first(&self) -> Result<bool, Fault> {
        let declared = |order| self.table.declaration(self.column, order);
        if let Expected::Date { month_first: Some(month_first) } = self.parser.expected {
            let (contrary, order) =
                if month_first { (feature::DAY_FIRST, "date mdy") } else { (feature::MONTH_FIRST, "date dmy") };
            if self.has(contrary) {
                return Err(self
                    .fault(contrary, &format!("does not fit {}", declared(order)))
                    .with_help("correct the cell or the type"));
            }
            return Ok(month_first);
        }
        self.forbid(
            feature::MONTH_FIRST,
            feature::DAY_FIRST,
            ["has the month first", "has the day first"],
            "write all dates one way",
        )?;
        if self.has(feature::EITHER_FIRST) && !self.has(feature::DAY_FIRST | feature::MONTH_FIRST) {
            let help =
                format!("under [input] write {} for day first, or {}", declared("date dmy"), declared("date mdy"));
            return Err(self
                .fault(feature::EITHER_FIRST, "could have the day or the month first, and no other cell settles it")
                .with_help(help));
        }
        Ok(self.has(feature::MONTH_FIRST))
    }

    pub fn give_notices(&self, loader: &mut Loader) {
        let by_tab = self.delimiter() == b'\t'
            && self.table.decimal_comma.is_none()
            && !self.has(feature::POINT | feature::COMMA);
        let notices = [
            (
                if by_tab { feature::MAYBE_POINT } else { 0 },
                "is read with a decimal point; if it marks thousands, give `--decimal ,`",
            ),
            (feature::SHORT_YEAR, "has a year of two digits; such years are read as 1930 to 2029"),
            (feature::OFF_UTC, "has an offset from UTC; the column is compared in UTC"),
        ];
        for (any, says) in notices.into_iter().filter(|(any, _)| self.has(*any)) {
            let name = quoted(&self.table.headings[self.column].name);
            loader
                .notices
                .add("how a column was read", || format!("in column {name}, {} {says}", self.text(self.example(any))));
        }
    }
}
