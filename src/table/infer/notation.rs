//! Infers how a column spells its values, and refuses one that could mean two things.

use super::survey::{MAYBE, Survey};
use crate::ids::Row;
use crate::message::{Code, Fault, Fix, Notice};
use crate::table::loaded::Loader;
use crate::table::reading::Expected;
use crate::value::notation::{Features, Notation, feature};
use crate::value::{Kind, date};
use crate::wording::quoted;

impl Survey<'_> {
    /// The first row whose cell shows any of these features.
    pub fn example(&self, any: Features) -> Row {
        let shows = |row: &Row| {
            self.parser.read_cell(&self.table.cell(*row, self.column)).is_ok_and(|(_, features)| features & any != 0)
        };
        self.table.rows().find(shows).unwrap_or_default()
    }

    pub fn text(&self, row: Row) -> String {
        quoted(&self.table.cell(row, self.column))
    }

    fn fault(&self, code: Code, any: Features, says: &str) -> Fault {
        let row = self.example(any);
        self.table.cell_fault(code, row, self.column, format!("{} {says}", self.text(row)))
    }

    /// Refuses a column that has cells with the sign `one` and cells with `other`.
    fn forbid(&self, one: Features, other: Features, says: [&str; 2], help: &str) -> Result<(), Fault> {
        if !self.has(one) || !self.has(other) {
            return Ok(());
        }
        let row = self.example(other);
        Err(self
            .fault(
                Code::MixedCells,
                one,
                &format!("{}, but {} on {} {}", says[0], self.text(row), self.table.line_name(row), says[1]),
            )
            .at(self.table.cell_place(row, self.column))
            .with_help(help))
    }

    pub fn notation(&self) -> Result<Notation, Fault> {
        if let Some(known) = self.table.headings[self.column].notation {
            return Ok(known);
        }
        self.check_units()?;
        Ok(Notation { decimal_comma: self.decimal_comma()?, month_first: self.month_first()? })
    }

    /// Whether the notation must be found for each file by itself.
    pub fn goes_by_source(&self) -> bool {
        let has_both = |one, other| self.has(one) && self.has(other);
        self.table.sources.len() > 1
            && self.table.headings[self.column].notation.is_none()
            && (self.has(MAYBE | feature::EITHER_FIRST)
                || has_both(feature::POINT, feature::COMMA)
                || has_both(feature::DAY_FIRST, feature::MONTH_FIRST))
    }

    /// Refuses cells that cannot be compared, whichever files they are in.
    pub fn check_units(&self) -> Result<(), Fault> {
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
            let says = ["has a point before its last part", "has a point before a fraction"];
            self.forbid(
                feature::POINT_PART,
                feature::POINT,
                says,
                "write all the parts in every cell, or declare the type `\"time\"`",
            )?;
        }
        let help = "give every time of day an offset from UTC, or none";
        self.forbid(feature::NO_ZONE, feature::ZONE, ["has no time zone", "has one"], help)?;
        self.check_local_zone()
    }

    /// Times in a zone of unknown offset can be compared only with one another.
    fn check_local_zone(&self) -> Result<(), Fault> {
        if !self.has(feature::LOCAL_ZONE) {
            return Ok(());
        }
        let (first, cell) = (self.example(feature::LOCAL_ZONE), |row| self.table.cell(row, self.column));
        let zone = date::zone_text(&cell(first));
        let is_value = |row: Row| matches!(self.parser.read_cell(&cell(row)), Ok((Some(_), _)));
        let Some(other) = self.table.rows().find(|row| date::zone_text(&cell(*row)) != zone && is_value(*row)) else {
            return Ok(());
        };
        let says = format!(
            "cannot be compared with {} on {}, as the name {} does not tell how far its zone is from UTC",
            self.text(other),
            self.table.line_name(other),
            quoted(&zone)
        );
        Err(self
            .fault(Code::MixedCells, feature::LOCAL_ZONE, &says)
            .at(self.table.cell_place(other, self.column))
            .with_help("write an offset in place of that name, such as +08:00 or -06:00"))
    }

    /// The delimiter, where it hints at the notation of whoever saved the file.
    fn delimiter(&self) -> u8 {
        self.table.sources[0].delimiter
    }

    fn decimal_comma(&self) -> Result<bool, Fault> {
        if *self.kind == Kind::Time && !self.has(MAYBE) {
            return Ok(self.parser.notation.decimal_comma);
        }
        if let Some(comma) = self.table.decimal_comma {
            let (contrary, mark) = if comma { (feature::POINT, ',') } else { (feature::COMMA, '.') };
            if self.has(contrary) {
                let fault = self.fault(
                    Code::BadCell,
                    contrary,
                    &format!("does not fit the decimal mark `{mark}` that was given"),
                );
                return Err(fault
                    .with_help("correct the cell, or let the cells tell the mark")
                    .with_fixes([Fix::clear("decimal")]));
            }
            return Ok(comma);
        }
        // Where 1.234 may have been stored as a number, no other cell can make it a thousand.
        let stored = self.table.sources[0].has_stored_fractions
            || self.table.text.stored_fractions.contains(&self.table.headings[self.column].field);
        let (point, help) = match stored {
            true => {
                (feature::POINT | feature::MAYBE_POINT, "use one mark for the whole column, or say that it is a comma")
            }
            false => (feature::POINT, "use one decimal mark for the whole column"),
        };
        self.forbid(feature::COMMA, point, ["is written for a decimal comma", "for a decimal point"], help)
            .map_err(|fault| fault.with_fixes(stored.then(|| Fix::set("decimal", ','))))?;
        match self.delimiter() {
            _ if self.has(feature::POINT | feature::COMMA) || !self.has(MAYBE) => Ok(self.has(feature::COMMA)),
            b';' if self.has(feature::MAYBE_COMMA) => Ok(true),
            b'\t' if !self.has(feature::MAYBE_COMMA | feature::NO_MARK) => Ok(false),
            b';' | b'\t' => Err(self
                .fault(
                    Code::AmbiguousCell,
                    MAYBE,
                    "could have three decimal places or be in the thousands, and no other cell settles it",
                )
                .with_help("name the decimal mark")
                .with_fixes(['.', ','].map(|mark| Fix::set("decimal", mark)))),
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
                    .fault(Code::BadCell, contrary, &format!("does not fit {}", declared(order)))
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
                .fault(
                    Code::AmbiguousCell,
                    feature::EITHER_FIRST,
                    "could have the day or the month first, and no other cell settles it",
                )
                .with_help(help)
                .with_fixes(["date dmy", "date mdy"].map(|order| self.table.declare(self.column, order))));
        }
        Ok(self.has(feature::MONTH_FIRST))
    }

    pub fn give_notices(&self, loader: &mut Loader) {
        let by_tab = self.delimiter() == b'\t'
            && self.table.decimal_comma.is_none()
            && !self.has(feature::POINT | feature::COMMA);
        let notice = |any, says: &str| {
            let (row, name) = (self.example(any), quoted(&self.table.headings[self.column].name));
            Notice::new(format!("in column {name}, {} {says}", self.text(row)))
                .at(self.table.cell_place(row, self.column))
        };
        if by_tab && self.has(feature::MAYBE_POINT) {
            loader.notices.add(Code::Notation, || {
                notice(feature::MAYBE_POINT, "is read with a decimal point")
                    .with_help("if it marks thousands, say that the decimal mark is a comma")
                    .with_fixes([Fix::set("decimal", ',')])
            });
        }
        if self.has(feature::LEFT_OVER) {
            loader.notices.add(Code::DigitsLeft, || {
                let row = self.example(feature::LEFT_OVER);
                notice(
                    feature::LEFT_OVER,
                    &format!(
                        "on {} has more digits than the first value, which is all that counts",
                        self.table.line_name(row)
                    ),
                )
                .with_help(
                    "if they are part of the result, write it as one number or put them in a column of their own",
                )
            });
        }
        let others = [
            (feature::SHORT_YEAR, "has a year of two digits; such years are read as 1930 to 2029"),
            (feature::OFF_UTC, "has an offset from UTC; the column is compared in UTC"),
            (
                feature::LOCAL_ZONE,
                "names a zone but not its offset from UTC; the column is compared as its clock showed",
            ),
        ];
        for (any, says) in others.into_iter().filter(|(any, _)| self.has(*any)) {
            loader.notices.add(Code::Notation, || notice(any, says));
        }
    }
}
