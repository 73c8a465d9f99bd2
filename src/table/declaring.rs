//! The cures that say how cells are to be read.

use super::data::Table;
use crate::ids::InputColumn;
use crate::message::{Fix, Phrase};
use crate::wording::{toml_key, toml_string};

impl Table {
    /// Gives a column the type of this name, under `[input]`.
    pub(crate) fn declare(&self, column: InputColumn, kind: &str) -> (Phrase, Fix) {
        let heading = &self.headings[column];
        let reading = match kind {
            "number in text" => "number-in-text",
            "time in text" => "time-in-text",
            "time" => "time",
            "time h:m:s" => "hours",
            "time m:s" => "minutes",
            "time m:s:f" => "fraction",
            "date dmy" => "day-first",
            "date mdy" => "month-first",
            "flag" => "flag",
            _ => "text",
        };
        let label = say!("cell-cure-type", reading = Phrase::case(reading), column = Phrase::column(&heading.name));
        let key = format!("types.{}", toml_key(&heading.key));
        (label, Fix::AddRule { section: "input", key, value: toml_string(kind) })
    }
}

pub fn decimal_cure(mark: char) -> (Phrase, Fix) {
    (say!("cell-cure-decimal", mark = Phrase::value(mark)), Fix::set("decimal", mark))
}
