//! Infers how a column spells its values, and refuses one that could mean two things.

use super::survey::{MAYBE, Survey};
use crate::ids::Row;
use crate::message::{Code, Fault, Fix, Notice, Phrase};
use crate::table::declaring::decimal_cure;
use crate::table::loaded::Loader;
use crate::table::reading::Expected;
use crate::value::notation::{Features, Notation, feature};
use crate::value::{Kind, date};

impl Survey<'_> {
    /// The first row whose cell shows any of these features.
    pub fn example(&self, any: Features) -> Row {
        let shows = |row: &Row| {
            self.parser.read_cell(&self.table.cell(*row, self.column)).is_ok_and(|(_, features)| features & any != 0)
        };
        self.table.rows().find(shows).unwrap_or_default()
    }

    pub fn text(&self, row: Row) -> Phrase {
        Phrase::cell(self.table.cell(row, self.column))
    }

    /// At the first cell that shows any of these features, which `message` is given.
    fn fault(&self, code: Code, any: Features, message: impl FnOnce(Phrase) -> Phrase) -> Fault {
        let row = self.example(any);
        self.table.cell_fault(code, row, self.column, message(self.text(row)))
    }

    /// Refuses a column that has cells with the sign `one` and cells with `other`. `how` is the message's variant.
    fn forbid(&self, one: Features, other: Features, how: &'static str) -> Result<(), Fault> {
        if !self.has(one) || !self.has(other) {
            return Ok(());
        }
        let (row, how) = (self.example(other), || Phrase::case(how));
        let message = |cell: Phrase| {
            say!("cell-mixed", how = how(), cell = cell, other = self.text(row), row = self.table.row_named(row))
        };
        Err(self
            .fault(Code::MixedCells, one, message)
            .at(self.table.cell_place(row, self.column))
            .with_help(say!("cell-mixed-help", how = how())))
    }

    /// For a cell that could be read in two ways, in a column where no other says which.
    fn unsettled(&self, any: Features, message: impl FnOnce(Phrase) -> Phrase) -> Fault {
        self.fault(Code::AmbiguousCell, any, |cell| Phrase::sentences([message(cell), say!("cell-none-settles")]))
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
        self.forbid(feature::PERCENT, feature::NO_PERCENT, "percent")?;
        let currencies = self.features & feature::CURRENCIES;
        let first = currencies & currencies.wrapping_neg();
        self.forbid(currencies & !first, first, "currency")?;
        if *self.kind == Kind::Time {
            self.forbid(feature::PLUS, feature::UNSIGNED, "gap")?;
            self.forbid(feature::POINT_PART, feature::POINT, "points")?;
        }
        self.forbid(feature::NO_ZONE, feature::ZONE, "zone")?;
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
        let (row, zone) = (self.table.row_named(other), Phrase::cell(&zone));
        let message =
            |cell: Phrase| say!("cell-unknown-zone", cell = cell, other = self.text(other), row = row, zone = zone);
        Err(self
            .fault(Code::MixedCells, feature::LOCAL_ZONE, message)
            .at(self.table.cell_place(other, self.column))
            .with_help(say!("cell-unknown-zone-help")))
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
                let message =
                    |cell: Phrase| say!("cell-other-mark", cell = cell, mark = Phrase::cell(mark.to_string()));
                return Err(self
                    .fault(Code::BadCell, contrary, message)
                    .with_help(say!("cell-correct"))
                    .with_cure(say!("cell-cure-any-decimal"), Fix::clear("decimal")));
            }
            return Ok(comma);
        }
        // Where 1.234 may have been stored as a number, no other cell can make it a thousand.
        let stored = self.table.sources[0].has_stored_fractions
            || self.table.text.stored_fractions.contains(&self.table.headings[self.column].field);
        let point = if stored { feature::POINT | feature::MAYBE_POINT } else { feature::POINT };
        self.forbid(feature::COMMA, point, "decimal")
            .map_err(|fault| fault.with_cures(stored.then(|| decimal_cure(','))))?;
        match self.delimiter() {
            _ if self.has(feature::POINT | feature::COMMA) || !self.has(MAYBE) => Ok(self.has(feature::COMMA)),
            b';' if self.has(feature::MAYBE_COMMA) => Ok(true),
            b'\t' if !self.has(feature::MAYBE_COMMA | feature::NO_MARK) => Ok(false),
            b';' | b'\t' => Err(self
                .unsettled(MAYBE, |cell: Phrase| say!("cell-thousands-or-decimals", cell = cell))
                .with_cures(['.', ','].map(decimal_cure))),
            _ => Ok(false),
        }
    }

    fn month_first(&self) -> Result<bool, Fault> {
        if let Expected::Date { month_first: Some(month_first) } = self.parser.expected {
            let contrary = if month_first { feature::DAY_FIRST } else { feature::MONTH_FIRST };
            if self.has(contrary) {
                let message =
                    |cell: Phrase| say!("cell-other-order", month_first = Phrase::flag(month_first), cell = cell);
                let other_order = (!self.has((feature::DAY_FIRST | feature::MONTH_FIRST) & !contrary))
                    .then(|| self.table.declare(self.column, if month_first { "date dmy" } else { "date mdy" }));
                let fault = self.fault(Code::BadCell, contrary, message);
                return Err(fault.with_help(say!("cell-correct")).with_cures(other_order));
            }
            return Ok(month_first);
        }
        self.forbid(feature::MONTH_FIRST, feature::DAY_FIRST, "date")?;
        if self.has(feature::EITHER_FIRST) && !self.has(feature::DAY_FIRST | feature::MONTH_FIRST) {
            return Err(self
                .unsettled(feature::EITHER_FIRST, |cell: Phrase| say!("cell-day-or-month", cell = cell))
                .with_cures(["date dmy", "date mdy"].map(|order| self.table.declare(self.column, order))));
        }
        Ok(self.has(feature::MONTH_FIRST))
    }

    pub fn give_notices(&self, loader: &mut Loader) {
        let by_tab = self.delimiter() == b'\t'
            && self.table.decimal_comma.is_none()
            && !self.has(feature::POINT | feature::COMMA);
        let column = || Phrase::column(&self.table.headings[self.column].name);
        let mut note = |code: Code, any: Features, notice: &dyn Fn(Row, Phrase) -> Notice| {
            if self.has(any) {
                loader.notices.add(code, || {
                    let row = self.example(any);
                    notice(row, self.text(row)).at(self.table.cell_place(row, self.column))
                });
            }
        };
        if by_tab {
            note(Code::Notation, feature::MAYBE_POINT, &|_, cell| {
                Notice::new(say!("cell-read-with-point", column = column(), cell = cell))
                    .with_cures([decimal_cure(',')])
            });
        }
        note(Code::DigitsLeft, feature::LEFT_OVER, &|row, cell| {
            Notice::new(say!("cell-digits-left", column = column(), cell = cell, row = self.table.row_named(row)))
                .with_help(say!("cell-digits-left-help"))
        });
        note(Code::Notation, feature::SHORT_YEAR, &|_, cell| {
            Notice::new(say!("cell-short-year", column = column(), cell = cell))
        });
        note(Code::Notation, feature::OFF_UTC, &|_, cell| {
            Notice::new(say!("cell-off-utc", column = column(), cell = cell))
        });
        note(Code::Notation, feature::LOCAL_ZONE, &|_, cell| {
            Notice::new(say!("cell-local-zone", column = column(), cell = cell))
        });
    }
}
