//! Where a row or a cell came from, as a message names it.

use std::ops::Range;

use super::data::Table;
use super::source::Taken;
use crate::ids::{Id, InputColumn, Row};
use crate::message::{Code, Fault, Phrase, Place};

impl Table {
    /// The file, sheet and line of a row. Rows count from 0; `None` past the last.
    pub fn place(&self, row: usize) -> Option<Place> {
        (row < self.row_count()).then(|| self.row_place(Row::new(row)))
    }

    pub(crate) fn line(&self, row: Row) -> usize {
        self.text.line_at(self.starts[row] as usize)
    }

    /// Which of the sources has a byte of the text.
    pub(crate) fn source_at(&self, offset: u32) -> usize {
        self.sources.partition_point(|source| source.start <= offset) - 1
    }

    pub(crate) fn rows_of_source(&self, source: usize) -> Range<Row> {
        let first = |source: usize| {
            self.sources
                .get(source)
                .map_or(self.starts.next_key(), |source| self.starts.partition_point(|start| *start < source.start))
        };
        first(source)..first(source + 1)
    }

    /// Whether a line alone would not say where a cell is.
    pub(crate) fn has_several_sources(&self) -> bool {
        self.sources.iter().filter(|source| source.taken != Taken::Added).nth(1).is_some()
            || !self.shape.joined.is_empty()
    }

    fn place_at(&self, row: Row, offset: usize) -> Place {
        if self.is_added(row) {
            return Place { file: Some(self.name().to_owned()), ..Place::default() };
        }
        Place { line: Some(self.text.line_at(offset)), ..self.sources[self.source_at(offset as u32)].source.place() }
    }

    pub(crate) fn row_place(&self, row: Row) -> Place {
        self.place_at(row, self.starts[row] as usize)
    }

    /// Of a row and of those joined to it; none where its line would say all.
    pub(crate) fn places_of(&self, row: Row) -> Vec<Place> {
        let matched = self.shape.joined.iter().filter(|joined| joined.row(row).index() < joined.size());
        let all =
            [self.row_place(row)].into_iter().chain(matched.map(|joined| joined.table.row_place(joined.row(row))));
        all.filter(|_| self.has_several_sources() || self.is_added(row)).collect()
    }

    /// After a quoted line break, a cell is on a later line than its row starts on.
    pub(crate) fn cell_place(&self, row: Row, column: InputColumn) -> Place {
        let heading = &self.headings[column];
        let offset = match self.joined(column) {
            Some((joined, column)) if joined.row(row).index() < joined.size() => {
                return joined.table.cell_place(joined.row(row), column);
            }
            Some(_) => None,
            None => self.cell_bytes(row, column).map(|cell| cell.start),
        };
        let name = self.part(row).and_then(|part| heading.unfolded_from.get(part)).unwrap_or(&heading.name);
        Place { column: Some(name.clone()), ..self.place_at(row, offset.unwrap_or(self.starts[row] as usize)) }
    }

    /// What a row that `complete` added stands for, such as its race and its runner.
    pub(crate) fn added_for(&self, row: Row) -> Phrase {
        Phrase::commas(self.shape.completed.iter().map(|column| Phrase::name(self.cell(row, *column))))
    }

    /// How a sentence names a row: by its line, and by its file too where the rows come from several.
    pub(crate) fn row_named(&self, row: Row) -> Phrase {
        let Place { line: Some(line), sheet, file, .. } = self.row_place(row) else {
            return say!("row-added", values = self.added_for(row));
        };
        let (line, file) = (Phrase::value(line), Phrase::file(file.unwrap_or_default()));
        match sheet {
            _ if !self.has_several_sources() => say!("place-line", line = line),
            None => say!("row-of-file", line = line, file = file),
            Some(sheet) => say!("row-of-sheet", line = line, sheet = Phrase::sheet(sheet), file = file),
        }
    }

    /// `lines 2 and 4`. Only the first `most` of the `count` rows are named.
    pub(crate) fn rows_named(&self, rows: &[Row], count: usize, most: usize) -> Phrase {
        let rows = rows.iter().copied().take(most);
        if self.has_several_sources() || rows.clone().any(|row| self.is_added(row)) {
            return Phrase::some_of(count, rows.map(|row| self.row_named(row)));
        }
        let (more, lines) = (count - rows.len(), rows.map(|row| Phrase::value(self.line(row))));
        match more {
            0 => say!("rows-on-lines", count = count, lines = Phrase::some_of(count, lines)),
            _ => say!("rows-on-lines-and-more", lines = Phrase::commas(lines), more = more),
        }
    }

    pub(crate) fn row_fault(&self, code: Code, row: Row, message: Phrase) -> Fault {
        self.fault_in(code, row, message).at(self.row_place(row))
    }

    pub(crate) fn cell_fault(&self, code: Code, row: Row, column: InputColumn, message: Phrase) -> Fault {
        self.fault_in(code, row, message).at(self.cell_place(row, column))
    }

    /// An added row has no line, so the message itself must say which is meant.
    fn fault_in(&self, code: Code, row: Row, message: Phrase) -> Fault {
        match self.is_added(row) {
            true => Fault::table(code, say!("at-place", place = self.row_named(row), message = message)),
            false => Fault::table(code, message),
        }
    }
}
