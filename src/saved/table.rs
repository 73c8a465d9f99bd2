//! A sheet as a table for the rules, with a notice of each correction that its file has overtaken.

use foldhash::HashMap;

use super::correction::{Action, Correction};
use super::sheet::Sheet;
use crate::ids::{Id, InputColumn};
use crate::limits;
use crate::message::{Code, Error, Fix, Notice, Notices, Phrase, Place, Weight};
use crate::table::rewrite::Rewrite;
use crate::table::{Heading, Table};
use crate::value::BLOCK;
use crate::value::text::name_key;

impl Sheet {
    /// Its columns are yet to be matched to any roles. `log` is the one that made it.
    pub fn table(&self, log: &[&Correction]) -> Result<Table, Error> {
        let mut table = if log.is_empty() { self.original.table.clone() } else { self.rewritten()? };
        self.note_changed_cells(&mut table.arrival.notices);
        self.note_lost(log, &mut table.arrival.notices);
        Ok(table)
    }

    fn rewritten(&self) -> Result<Table, Error> {
        let (old, width) = (&self.original.table, self.columns.len());
        let new_columns = self.columns.iter().filter(|column| column.filed.is_none()).count();
        let new_cells =
            old.row_count().saturating_mul(new_columns).saturating_add(self.added.len().saturating_mul(width));
        let is_too_long = self.changed.values().flatten().any(|cell| cell.text.len() > limits::CELL_BYTES);
        match () {
            () if width > limits::COLUMNS => return Err(self.original.in_file(limits::too_many_columns()).into()),
            () if new_cells > limits::COPIED_BYTES => {
                return Err(self.original.in_file(limits::table_too_large()).into());
            }
            () if is_too_long => return Err(self.original.in_file(limits::long_cell()).into()),
            () => {}
        }
        let mut rewrite = Rewrite::new(old.text.end() + new_cells, self.row_count())?;
        rewrite.rows(std::slice::from_ref(old), BLOCK, |_, row, piece| {
            if self.is_left_out(row.row.index()) {
                return;
            }
            piece.start_row(row, None);
            let mut changed = self.changed.get(&row.row.index()).into_iter().flatten().peekable();
            for (at, column) in self.columns.iter().enumerate() {
                match (changed.next_if(|cell| cell.column == at), column.filed.map(InputColumn::new)) {
                    (None, Some(filed)) => piece.copy(row, filed..filed.plus(1)),
                    (cell, _) => piece.text(cell.map_or("", |cell| &cell.text)),
                }
            }
        })?;
        for row in (old.row_count()..self.row_count()).filter(|row| !self.is_left_out(*row)) {
            let cells = (0..width).map(|column| self.change(row, column).map_or("", |cell| &cell.text));
            if cells.clone().any(|cell| !cell.is_empty()) {
                rewrite.add_typed_row(self.line(row), cells)?;
            }
        }
        let headings = self.columns.iter().enumerate().map(|(at, column)| Heading {
            is_hidden: column.filed.is_some_and(|filed| old.headings.raw[filed].is_hidden),
            original: Some(at),
            ..Heading::new(&column.header, at)
        });
        let mut table = rewrite.finish(old.clone(), headings.collect());
        table.shape.origins = None;
        Ok(table)
    }

    /// What a row is called, as it stands now.
    pub(super) fn names(&self) -> impl Fn(usize) -> String {
        let shown = |filed| self.columns.iter().position(|column| column.filed == Some(filed));
        let naming = Vec::from_iter(self.original.naming_columns().into_iter().filter_map(shown));
        move |row| {
            let cells = naming.iter().map(|column| self.cell(row, *column));
            Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(", ")
        }
    }

    fn note_changed_cells(&self, notices: &mut Notices) {
        let rows = self.changed.iter().filter(|(row, _)| !self.is_left_out(**row));
        let mut cells = Vec::from_iter(rows.flat_map(|(row, cells)| cells.iter().map(move |cell| (*row, cell))));
        cells.retain(|(row, cell)| ![&cell.filed, &cell.text].contains(&&self.filed(*row, cell.column).into_owned()));
        cells.sort_by_key(|(row, cell)| (*row, cell.column));
        for (row, cell) in cells {
            notices.add(Code::ChangedCell, || {
                let (now, header) = (self.filed(row, cell.column).into_owned(), &self.columns[cell.column].header);
                let message = say!(
                    "saved-changed-cell",
                    entrant = Phrase::entrant(self.names()(row)),
                    column = Phrase::column(header),
                    old = shown(&cell.filed),
                    typed = shown(&cell.text),
                    now = shown(&now)
                );
                let source = self.original.table.sources[0].source.place();
                Notice::new(message)
                    .with_cure(
                        say!("saved-cure-typed", value = shown(&cell.text)),
                        Fix::SetCell { value: cell.text.clone() },
                    )
                    .with_cure(say!("saved-cure-filed", value = shown(&now)), Fix::SetCell { value: now })
                    .at(Place { line: Some(self.line(row)), column: Some(header.clone()), ..source })
            });
        }
    }

    /// The corrections that still hold, and whose entrant or column the file no longer has.
    fn note_lost(&self, log: &[&Correction], notices: &mut Notices) {
        let mut last = HashMap::default();
        for (entry, (correction, landing)) in log.iter().zip(&self.landings).enumerate() {
            let is_gone = |label: &String| landing.column.is_none() && !self.labels.contains(&name_key(label));
            if correction.has_row() && (landing.row.is_none() || correction.column.as_ref().is_some_and(is_gone)) {
                last.insert((&correction.entrant, correction.twin, correction.added, &correction.column), entry);
            }
        }
        let mut entries = Vec::from_iter(last.into_values());
        entries.sort_unstable();
        for (correction, row) in entries.into_iter().map(|entry| (log[entry], self.landings[entry].row)) {
            let entrant = || Phrase::entrant(row.map_or_else(|| filed_name(correction), self.names()));
            let place = self.original.table.sources[0].source.place();
            match (correction.action, &correction.column) {
                (Action::Set, Some(column)) if correction.new != correction.filed() => {
                    notices.add(Code::LostCorrection, || {
                        let (column, typed) = (Phrase::column(column), shown(&correction.new));
                        let message = match row {
                            Some(_) => say!("saved-lost-column", entrant = entrant(), column = column, typed = typed),
                            None => say!("saved-lost-entrant", entrant = entrant(), column = column, typed = typed),
                        };
                        Notice::new(message).with_help(say!("saved-lost-help")).at(place)
                    })
                }
                // The entrant may only be spelled otherwise, and would then count again.
                (Action::LeaveOut, _) => notices.add_as(Code::LostCorrection, Weight::Result, || {
                    Notice::new(say!("saved-lost-left-out", entrant = entrant()))
                        .with_help(say!("saved-lost-left-out-help"))
                        .at(place)
                }),
                _ => {}
            }
        }
    }
}

fn shown(cell: &str) -> Phrase {
    if cell.is_empty() { say!("saved-nothing") } else { Phrase::cell(cell) }
}

pub(super) fn filed_name(correction: &Correction) -> String {
    Vec::from_iter(correction.entrant.iter().flatten().map(|(_, cell)| &**cell)).join(", ")
}
