//! Marks such as `8 / 10` can be compared only if all in their column are out of one number.

use super::survey::Survey;
use crate::ids::Row;
use crate::message::{Code, Fault, Phrase};
use crate::value::notation::feature;
use crate::value::out_of;

impl Survey<'_> {
    pub fn check_out_of(&self) -> Result<(), Fault> {
        if !self.has(feature::OUT_OF) {
            return Ok(());
        }
        let (table, column, first) = (self.table, self.column, self.example(feature::OUT_OF));
        let full = |row: Row| out_of::read(&table.cell(row, column), self.parser.notation).ok().map(|mark| mark.full);
        let is_value = |row: &Row| matches!(self.parser.read_cell(&table.cell(*row, column)), Ok((Some(_), _)));
        let (usual, mut values) = (full(first), table.rows().filter(is_value));
        let is_half = |row: Row| table.cell(row, column) == "1/2";
        match values.clone().find(|row| full(*row) != usual) {
            Some(other) => {
                let (cell, row) = (self.text(other), table.row_named(first));
                let message = say!("cell-out-of-other", cell = cell, other = self.text(first), row = row);
                Err(table
                    .cell_fault(Code::MixedCells, other, column, message)
                    .at(table.cell_place(first, column))
                    .with_help(if is_half(first) { say!("cell-half-help") } else { say!("cell-out-of-other-help") }))
            }
            // A round of chess in which every game was drawn.
            None if values.all(is_half) => Err(table
                .cell_fault(Code::AmbiguousCell, first, column, say!("cell-half", cell = self.text(first)))
                .with_help(Phrase::sentences([say!("cell-half-help"), say!("cell-half-else-help")]))),
            None => Ok(()),
        }
    }
}
