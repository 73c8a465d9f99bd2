//! JSON and JSON Lines.

use super::options::{Out, fits_a_float, stream};
use crate::grid::{Grid, Sink};
use crate::value::Value;
use std::collections::HashSet;
use std::io;

pub fn write(grid: &impl Grid, as_array: bool, out: Out) -> io::Result<()> {
    // A reader keeps only one of two equal keys, so each is made distinct.
    let mut taken = HashSet::new();
    let key = |(column, name): (usize, &str)| {
        let mut key = if name.is_empty() { format!("column {}", column + 1) } else { name.to_owned() };
        while !taken.insert(key.clone()) {
            key = format!("{key} ({})", column + 1);
        }
        format!("{}{}:", if column == 0 { "{" } else { "," }, serde_json::Value::from(key))
    };
    let keys: Vec<String> = grid.headings().iter().map(|heading| heading.name).enumerate().map(key).collect();
    if as_array {
        out.write_all(if grid.len() == 0 { b"[" } else { b"[\n" })?;
    }
    stream(0..grid.len(), out, |rows, bytes| {
        let commas = if as_array { grid.len() - 1 - rows.start } else { 0 };
        grid.visit(rows, &mut Json { bytes, keys: &keys, commas });
    })?;
    if as_array { out.write_all(b"]\n") } else { Ok(()) }
}

struct Json<'a> {
    bytes: &'a mut Vec<u8>,
    keys: &'a [String],
    /// How many of the rows to come are followed by a comma.
    commas: usize,
}

impl Json<'_> {
    fn member(&mut self, column: usize, value: &str) {
        self.bytes.extend(self.keys[column].bytes().chain(value.bytes()));
    }
}

impl Sink for Json<'_> {
    const WANTS_VALUES: bool = true;

    fn text(&mut self, column: usize, text: &str) {
        if text.is_empty() {
            self.member(column, "null")
        } else {
            self.member(column, &serde_json::Value::from(text).to_string())
        }
    }

    fn number(&mut self, column: usize, digits: &str) {
        if fits_a_float(digits) { self.member(column, digits) } else { self.text(column, digits) }
    }

    fn value(&mut self, column: usize, value: Option<Value>, _: &str) {
        match value {
            Some(value) => self.number(column, &value.to_string()),
            None => self.member(column, "null"),
        }
    }

    fn end_row(&mut self) {
        self.bytes.extend_from_slice(if self.commas > 0 { b"},\n" } else { b"}\n" });
        self.commas = self.commas.saturating_sub(1);
    }
}
