//! `nobody` under `[input]`: leaves out the rows that have a word such as `BYE` for a name.

use typed_index_collections::TiVec;

use crate::engine::plan::{Inputs, Resolved};
use crate::ids::Row;
use crate::message::{Code, Fix, Notice, Notices, Phrase, Weight};
use crate::table::Table;

/// How many rows are looked at to tell a column of names from one of positions or bib numbers.
const SAMPLE: usize = 20;

pub fn leave_out(resolved: &Resolved, table: &mut Table, notices: &mut Notices) {
    let words = &resolved.spec().input.nobody;
    if words.is_empty() {
        return;
    }
    let has_letters = |column| {
        table.joined(column).is_none()
            && table.rows().take(SAMPLE).any(|row| table.cell(row, column).contains(char::is_alphabetic))
    };
    let naming = Inputs::new(resolved, 0).labels(table, has_letters);
    let mut kept = TiVec::<Row, Row>::new();
    for row in table.rows() {
        // A pupil with the surname None has a first name too.
        if naming.is_empty() || !naming.iter().all(|column| words.contains(&table.cell(row, *column))) {
            kept.push(row);
            continue;
        }
        notices.add_as(Code::FromRules, Weight::Information, || {
            let name = Phrase::cell(table.cell(row, naming[0]));
            Notice::new(say!("doubt-nobody", row = table.row_named(row), name = name.clone()))
                .with_cure(say!("doubt-cure-somebody", name = name), Fix::edit("input", "nobody"))
                .at(table.cell_place(row, naming[0]))
        });
    }
    if kept.len() < table.row_count() {
        table.keep_rows(kept);
    }
}
