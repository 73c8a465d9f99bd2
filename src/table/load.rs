//! Makes typed columns from the text, all that are asked for in one pass.

use super::data::Table;
use super::heading::{Heading, Role, TypedColumn};
use super::loaded::{Loaded, Loader};
use super::pass::{self, Part, Reader};
use super::quantities::Parser;
use super::reading::Reading;
use super::{codes, defaults, infer};
use crate::ids::{Id, InputColumn};
use crate::message::{Faults, Notices};
use crate::value::{Column, Kind};

impl Loader<'_> {
    /// A joined column comes in the order of its own table.
    pub fn load(&mut self, wanted: &[(InputColumn, Reading)]) -> Vec<Loaded> {
        let table = self.table;
        let (mut all, own) = (vec![None; wanted.len()], (Role::Own, table));
        for (role, from) in
            [own].into_iter().chain(table.shape.joined.iter().map(|joined| (Role::Joined(joined.step), &joined.table)))
        {
            let in_it = |(at, (column, reading)): (usize, &(InputColumn, Reading))| {
                let (its_role, column) = table
                    .joined(*column)
                    .map_or((Role::Own, *column), |(joined, column)| (Role::Joined(joined.step), column));
                (its_role == role).then(|| (at, (column, reading.clone())))
            };
            let (places, wanted): (Vec<_>, Vec<_>) = wanted.iter().enumerate().filter_map(in_it).unzip();
            let mut loader = Loader {
                table: from,
                blank_words: self.blank_words,
                words: self.words,
                faults: self.faults,
                notices: self.notices,
            };
            for ((at, (column, reading)), loaded) in places.into_iter().zip(&wanted).zip(loader.load_cells(&wanted)) {
                all[at] = Some(loader.with_defaults(*column, reading, loaded));
            }
        }
        all.into_iter().flatten().collect()
    }

    fn with_defaults(&mut self, column: InputColumn, reading: &Reading, loaded: Loaded) -> Loaded {
        if !self.table.headings[column].has_default() {
            return loaded;
        }
        let Some((defaults, table)) = self.faults.keep(defaults::as_table(self.table, column)) else { return loaded };
        let (faults, notices) = (&mut Faults::default(), &mut Notices::default());
        let values = Loader { table: &table, blank_words: self.blank_words, words: self.words, faults, notices }
            .parse(&[(InputColumn::new(0), reading.clone())])
            .pop();
        defaults::fill(self, column, reading, loaded, &defaults, values.filter(|_| faults.is_empty()))
    }

    fn load_cells(&mut self, wanted: &[(InputColumn, Reading)]) -> Vec<Loaded> {
        let table = self.table;
        let is_in_text = |heading: &Heading| heading.typed.is_none() && !heading.is_missing;
        let in_text = wanted.iter().filter(|(column, _)| is_in_text(&table.headings[*column]));
        let mut parsed = self.parse(&Vec::from_iter(in_text.cloned())).into_iter();
        let load = |(column, reading): &(InputColumn, Reading)| match &table.headings[*column].typed {
            Some(typed) => Some(self.convert(*column, typed, reading)),
            None if table.headings[*column].is_missing => Some(Loaded {
                only_flags: !matches!(reading, Reading::Quantity(_)),
                ..Loaded::new(Column::uniform(None, table.row_count()), reading.kind_when_empty())
            }),
            None => parsed.next(),
        };
        wanted.iter().filter_map(load).collect()
    }

    /// A column that came with its type is used as it is. Where the rules want another, it is read as its text would be.
    fn convert(&mut self, column: InputColumn, typed: &TypedColumn, reading: &Reading) -> Loaded {
        if let Some(kind) = reading.accepts(&typed.style.kind).filter(|_| !self.blank_words.has_digits()) {
            return Loaded::new(typed.values.clone(), kind);
        }
        let Some(table) = self.faults.keep(self.table.column_as_text(column)) else {
            return Loaded::new(Column::of_values(self.table.row_count(), |_| None), Kind::Blank);
        };
        let Loader { blank_words, words, faults, notices, .. } = self;
        Loader { table: &table, blank_words, words, faults, notices }
            .parse(&[(InputColumn::new(0), reading.clone())])
            .remove(0)
    }

    fn parse(&mut self, wanted: &[(InputColumn, Reading)]) -> Vec<Loaded> {
        let (table, blank_words) = (self.table, self.blank_words);
        let reader = |column, reading: &Reading| match reading {
            Reading::Quantity(expected) => Reader::Quantity(Parser::new(table, column, *expected, blank_words)),
            _ => Reader::Distinct,
        };
        let readers: Vec<_> = wanted.iter().map(|(column, reading)| (*column, reader(*column, reading))).collect();
        let parts = pass::read(table, &readers);
        let finish = |(((column, reading), (_, reader)), parts): ((&(InputColumn, Reading), _), Vec<Part>)| {
            if *reading == Reading::Text {
                table.refuse_error_cells(*column, self.faults);
            }
            match reader {
                Reader::Quantity(parser) => infer::infer(self, *column, parser, parts),
                Reader::Distinct => codes::finish(self, *column, reading, parts),
            }
        };
        wanted.iter().zip(readers).zip(parts).map(finish).collect()
    }
}

impl Table {
    /// Other readings refuse `#DIV/0!` as they do any cell that does not fit.
    pub(crate) fn refuse_error_cells(&self, column: InputColumn, faults: &mut Faults) {
        let in_column = self.text.error_cells.iter().filter(|(_, field)| *field == self.headings[column].field);
        for row in in_column.filter_map(|(start, _)| self.starts.binary_search(start).ok()) {
            faults.add(|| infer::error_cell(self, row, column));
        }
    }
}
