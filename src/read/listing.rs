//! One notice for all the rows or cells that have one cause, such as a filter or a title of three lines.

use crate::message::{Phrase, Place};

/// How many are named. The rest are only counted.
const NAMED: usize = 10;

#[derive(Default)]
pub struct Listing {
    pub count: usize,
    /// The line of each of the first few, and what it is called.
    first: Vec<(usize, Phrase)>,
}

impl Listing {
    /// `find` gives the line and the name, and is called only for one that will be named.
    pub fn add(&mut self, find: impl FnOnce() -> (usize, Phrase)) {
        self.count += 1;
        self.first.extend((self.count <= NAMED).then(find));
    }

    /// `find` gives the line, and the cell by which people know the row.
    pub fn add_row<Text: AsRef<str>>(&mut self, find: impl FnOnce() -> (usize, Text)) {
        self.add(|| {
            let (line, cell) = find();
            (line, row_known_by(say!("place-line", line = Phrase::value(line)), cell.as_ref()))
        });
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn names(&self) -> Phrase {
        Phrase::some_of(self.count, self.first.iter().map(|(_, name)| name.clone()))
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.first.iter().map(|(line, _)| Place::on_line(*line))
    }
}

pub fn known_by(place: Phrase, sign: Phrase) -> Phrase {
    say!("rows-known-by", place = place, sign = sign)
}

/// ``line 7 (`Total`)``.
pub fn row_known_by(row: Phrase, cell: &str) -> Phrase {
    if cell.is_empty() { row } else { known_by(row, Phrase::cell(cell)) }
}
