//! A score in one cell, such as `2-1`, for rules that take its two sides from two columns.
//!
//! Each side gets a new last column. So the rest of the library sees what the rules ask for, in each file alike.

use crate::ids::{Id, InputColumn};
use crate::limits;
use crate::message::{Error, Faults, Place};
use crate::read::score::sides;
use crate::rules::spec::Spec;
use crate::table::rewrite::Rewrite;
use crate::table::{Heading, Role, Table};
use crate::value::BLOCK;

/// A cell with no number, such as `postponed`, goes to the first side. The rules then say whether it is a blank.
fn has_no_number(cell: &str) -> bool {
    !cell.contains(char::is_numeric)
}

/// `P-P` is `P`, and the `v` of a fixture is nothing.
fn word_of(cell: &str) -> &str {
    if ["v", "vs"].iter().any(|word| cell.trim_end_matches('.').eq_ignore_ascii_case(word)) {
        return "";
    }
    cell.split_once(['-', '–', ':']).filter(|(left, right)| !left.is_empty() && left == right).map_or(cell, |it| it.0)
}

pub fn split(mut table: Table, spec: &Spec) -> Result<Table, Error> {
    let found = spec.expects.iter().find_map(|role| spec.whole_score(&role.name.key, &table.headings.raw));
    let Some((names, whole)) = found else { return Ok(table) };
    let (column, whole) = (InputColumn::new(whole), table.headings.raw[whole].clone());
    let mut faults = Faults::default();
    for row in table.rows() {
        let cell = table.cell(row, column);
        if let Some(fault) = sides(&cell).err().filter(|_| !has_no_number(&cell)) {
            faults.add(|| fault.at(Place { column: Some(whole.name.clone()), ..table.row_place(row) }));
        }
    }
    faults.stop()?;
    table = table.written_out()?;
    let mut headings = table.headings.raw.clone();
    let side = |name: &str| Heading { role: Role::Later, is_hidden: whole.is_hidden, ..Heading::new(name, 0) };
    headings.extend(names.map(|name| side(&name.text)));
    if headings.len() > limits::COLUMNS {
        return Err(limits::too_many_columns().into());
    }
    let mut rewrite = Rewrite::new(table.text.end().saturating_mul(2), table.row_count())?;
    rewrite.rows(std::slice::from_ref(&table), BLOCK, |_, row, piece| {
        piece.start_row(row, None);
        piece.copy(row, InputColumn::new(0)..table.headings.next_key());
        let cell = row.cell(column);
        let both = if has_no_number(&cell) { [word_of(&cell), ""] } else { sides(&cell).unwrap_or_default() };
        both.into_iter().for_each(|side| piece.text(side));
    })?;
    Ok(rewrite.finish(table, headings))
}
