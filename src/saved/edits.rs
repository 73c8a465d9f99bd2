//! The corrections that a person's edits make.

use std::collections::HashMap;
use std::sync::Arc;

use super::correction::{Action, Correction, Stamp};
use super::original::{Original, unused_label};
use super::sheet::Sheet;
use crate::limits;
use crate::message::{Code, Error, Fault, Phrase};
use crate::value::text::{name_key, trim};

impl Sheet {
    /// A correction that names a row and nothing else. Rows past the last are those that are about to be added.
    fn about_row(&self, row: usize, column: Option<usize>) -> Correction {
        let Some(added) = row.checked_sub(self.original.row_count()) else {
            let (cells, twin) = self.original.key(row, column.and_then(|at| self.columns[at].filed));
            return Correction { entrant: Some(cells), twin, ..Correction::default() };
        };
        let next = || {
            self.added
                .iter()
                .max()
                .map_or(1, |last| last.saturating_add(1))
                .saturating_add((row - self.row_count()) as u32)
        };
        Correction { added: Some(self.added.get(added).copied().unwrap_or_else(next)), ..Correction::default() }
    }

    /// Types into cells, each given by its row and its column. Rows past the last are added.
    pub fn typed(&self, cells: &[(usize, usize, String)], stamp: &Stamp) -> Result<Vec<Correction>, Error> {
        let (mut all, mut rows) = (Vec::new(), self.row_count());
        for (row, column, text) in cells.iter().filter(|(_, column, _)| *column < self.columns.len()) {
            let (old, new, filed) = (self.cell(*row, *column), trim(text), self.filed(*row, *column));
            // Typing the same again says that it holds, though a new version of the file has something else.
            let settles = self.change(*row, *column).is_some_and(|cell| cell.filed != filed);
            if new.len() > limits::CELL_BYTES {
                return Err(limits::long_cell().into());
            } else if all.len() + row.saturating_sub(rows) > limits::CORRECTIONS {
                return Err(too_many_corrections().into());
            } else if old == new && !settles {
                continue;
            }
            all.extend((rows..=*row).map(|row| stamp.on(Action::Add, self.about_row(row, None))));
            rows = rows.max(row + 1);
            let correction = Correction {
                column: Some(self.columns[*column].label.clone()),
                filed: (filed != old).then(|| filed.into_owned()),
                old: old.into_owned(),
                new: new.to_owned(),
                ..self.about_row(*row, Some(*column))
            };
            all.push(stamp.on(Action::Set, correction));
        }
        Ok(all)
    }

    /// Leaves a row out, or brings it back.
    pub fn row_left_out(&self, row: usize, is_out: bool, stamp: &Stamp) -> Vec<Correction> {
        let action = if is_out { Action::LeaveOut } else { Action::BringBack };
        let is_a_change = row < self.row_count() && self.is_left_out(row) != is_out;
        Vec::from_iter(is_a_change.then(|| stamp.on(action, self.about_row(row, None))))
    }

    fn checked_header(&self, header: &str, own: Option<usize>) -> Result<String, Error> {
        let (header, refuse) = (trim(header), |message| Err(Fault::table(Code::RepeatedColumn, message).into()));
        let is_rival = |(at, other): (usize, &str)| Some(at) != own && name_key(other) == name_key(header);
        match () {
            () if name_key(header).is_empty() => refuse(say!("saved-no-header")),
            () if header.len() > limits::CELL_BYTES => Err(limits::long_cell().into()),
            () if self.headers().into_iter().enumerate().any(is_rival) => {
                refuse(say!("saved-header-taken", header = Phrase::column(header)))
            }
            () => Ok(header.to_owned()),
        }
    }

    /// With no column to go `after`, it is the last.
    pub fn column_added(&self, header: &str, after: Option<usize>, stamp: &Stamp) -> Result<Vec<Correction>, Error> {
        let new = self.checked_header(header, None)?;
        if self.labels.len() >= limits::COLUMNS {
            return Err(limits::too_many_columns().into());
        }
        let column = Some(unused_label(&new, |key| self.labels.contains(key), 2));
        let after = after.and_then(|at| Some(self.columns.get(at)?.label.clone()));
        Ok(vec![stamp.on(Action::Add, Correction { column, after, new, ..Correction::default() })])
    }

    fn about_column(&self, column: usize) -> Option<Correction> {
        let own = self.columns.get(column)?;
        Some(Correction { column: Some(own.label.clone()), old: own.header.clone(), ..Correction::default() })
    }

    /// Gives a column another header.
    pub fn column_renamed(&self, column: usize, header: &str, stamp: &Stamp) -> Result<Vec<Correction>, Error> {
        let new = self.checked_header(header, Some(column))?;
        let own = self.about_column(column).filter(|own| own.old != new);
        Ok(Vec::from_iter(own.map(|own| stamp.on(Action::Set, Correction { new, ..own }))))
    }

    /// A table keeps its last column.
    pub fn column_left_out(&self, column: usize, stamp: &Stamp) -> Vec<Correction> {
        let own = self.about_column(column).filter(|_| self.columns.len() > 1);
        Vec::from_iter(own.map(|own| stamp.on(Action::LeaveOut, own)))
    }

    /// Undoes one entry of `log`, which made this sheet. A cell of a file goes back to what that has.
    pub fn taken_back(&self, log: &[&Correction], entry: usize, stamp: &Stamp) -> Result<Vec<Correction>, Error> {
        let (Some(correction), Some(landing)) = (log.get(entry), self.landings.get(entry)) else {
            return Ok(Vec::new());
        };
        Ok(match (correction.action, landing.row, landing.column) {
            (Action::Set, Some(row), Some(column)) => {
                let text = Some(self.filed(row, column).into_owned()).filter(|filed| !filed.is_empty());
                self.typed(&[(row, column, text.unwrap_or_else(|| correction.old.clone()))], stamp)?
            }
            (action, Some(row), _) if action != Action::Set => {
                self.row_left_out(row, action != Action::LeaveOut, stamp)
            }
            _ if correction.has_row() => Vec::new(),
            (Action::Set, _, Some(column)) => self.column_renamed(column, &correction.old, stamp)?,
            (Action::Add | Action::BringBack, _, Some(column)) => self.column_left_out(column, stamp),
            (Action::LeaveOut, _, None) => vec![stamp.on(Action::BringBack, (*correction).clone())],
            _ => Vec::new(),
        })
    }

    /// `log`, which made this sheet, for a new version of its file. A row that was added here and is now in the file
    /// too is that row from now on, so that the entrant is not there twice.
    pub fn carried_over(&self, log: &[&Correction], new: &Arc<Original>, sheet: Option<&str>) -> Vec<Correction> {
        let (later, naming) = (Sheet::new(new.clone(), log), new.naming_columns());
        let column_of = |filed: usize| later.columns.iter().position(|column| column.filed == Some(filed));
        let naming = Vec::from_iter(naming.into_iter().filter_map(|filed| Some((filed, column_of(filed)?))));
        let mut now_filed = HashMap::new();
        for (row, number) in (new.row_count()..).zip(&later.added).filter(|(row, _)| !later.is_left_out(*row)) {
            let cells = Vec::from_iter(naming.iter().map(|(filed, column)| (*filed, later.cell(row, *column))));
            let cells = Vec::from_iter(
                cells.iter().map(|(filed, cell)| (*filed, &**cell)).filter(|(_, cell)| !cell.is_empty()),
            );
            let before =
                cells.iter().filter_map(|(filed, cell)| Some((self.original.column(&new.labels[*filed])?, *cell)));
            // A namesake who was added on purpose stays one.
            if let ([only], []) = (&new.rows_with(&cells)[..], &self.original.rows_with(&Vec::from_iter(before))[..]) {
                now_filed.insert(*number, new.key(*only, None));
            }
        }
        let carry = |correction: &&Correction| {
            let own = Correction { sheet: sheet.map(str::to_owned), ..(*correction).clone() };
            match own.added.and_then(|number| now_filed.get(&number)) {
                Some(_) if own.action == Action::Add => None,
                Some((cells, twin)) => {
                    Some(Correction { added: None, entrant: Some(cells.clone()), twin: *twin, ..own })
                }
                None => Some(own),
            }
        };
        log.iter().filter_map(carry).collect()
    }
}

pub(super) fn too_many_corrections() -> Fault {
    Fault::table(Code::Limit, say!("saved-too-many", most = limits::CORRECTIONS)).with_help(say!("saved-too-many-help"))
}
