//! Words the failure of an expression that is sound, but cannot be worked out for this table.

use crate::expr::{Cause, Failure};
use crate::message::{Code, Fault, Phrase, Place};
use crate::table::{Table, decimal_cure};

pub fn failed(table: &Table, Failure { span, cause }: Failure) -> Fault {
    let (row, cause) = match cause {
        Cause::InRow(row, cause) => (Some(row), *cause),
        cause => (None, cause),
    };
    let place = row.map(|row| table.row_place(row));
    let (code, message, help) = match cause {
        Cause::TooLong => {
            let help = say!("run-long-number-help", example = Phrase::code("round(a / b, 6)"));
            (Code::Limit, say!("run-long-number"), help)
        }
        Cause::LongText => (Code::Limit, say!("run-long-text"), say!("run-long-text-help")),
        Cause::NotWhole(count) => {
            let help = say!("run-not-whole-help", calls = Phrase::or(["floor", "ceil"].map(Phrase::code)));
            (Code::NotWhole, say!("run-not-whole", value = Phrase::value(count)), help)
        }
        Cause::TrimsDiffer => (Code::BadCall, say!("run-trims-differ"), say!("run-trims-differ-help")),
        Cause::NotRising(bounds) => {
            let [earlier, later] = bounds.map(Phrase::value);
            let message = say!("run-not-rising", call = Phrase::code("band"), earlier = earlier, later = later);
            (Code::BadCall, message, say!("run-not-rising-help"))
        }
        Cause::Unreadable { text, kind, is_ambiguous } => {
            let (cell, kind) = (Phrase::cell(text), Phrase::case(kind.variant()));
            let fault = match is_ambiguous {
                true => Fault::table(Code::AmbiguousCell, say!("cell-thousands-or-decimals", cell = cell))
                    .with_cures(['.', ','].map(decimal_cure)),
                false => Fault::table(Code::BadCell, say!("cell-is-not", kind = kind, cell = cell))
                    .with_help(say!("run-unreadable-help", call = Phrase::code("if"))),
            };
            return fault.at_all(place).at(Place::in_rules(span));
        }
        Cause::InRow(_, cause) => return failed(table, Failure { span, cause: *cause }).at_all(place),
    };
    let on_row = row.map(|row| say!("run-on-row", row = table.row_named(row)));
    Fault::rules(code, span, Phrase::sentences([message].into_iter().chain(on_row))).with_help(help).at_all(place)
}
