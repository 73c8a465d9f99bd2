//! Words what there is to tell of an id that is on several rows.

use std::collections::HashSet;

use crate::engine::plan::Names;
use crate::engine::record::Sample;
use crate::entrant::guess::{self, Guess};
use crate::entrant::name::Joining;
use crate::ids::{InputColumn, Row};
use crate::message::{Code, Fault, Fix, Notice, Phrase};
use crate::rules::spec::Called;
use crate::table::Table;
use crate::value::text::fold;
use crate::wording::toml_string;

/// How many rows one message names.
const MOST: usize = 8;

pub struct IdWords<'a> {
    table: &'a Table,
    id: &'a [InputColumn],
    /// The name, where the id is not that already. No join has been made yet, so it is among the table's own columns.
    name: Option<Guess<InputColumn>>,
}

impl<'a> IdWords<'a> {
    pub fn new(table: &'a Table, names: &'a Names) -> IdWords<'a> {
        let own = table.headings.iter().take_while(|heading| !heading.is_joined()).count();
        let by_rules = match &names.spec.input.name {
            Some(Called::Columns(all)) => all.iter().map(|name| names.input(&name.key)).collect::<Option<Vec<_>>>(),
            _ => None,
        };
        let name = by_rules
            .map(|columns| Guess { columns, joining: Joining::Listed })
            .or_else(|| guess::of_headings(&table.headings.raw[..own]))
            .filter(|name| !name.columns.iter().all(|column| names.id.contains(column)));
        IdWords { table, id: &names.id, name }
    }

    fn id(&self, row: Row) -> String {
        Vec::from_iter(self.id.iter().map(|column| self.table.cell(row, *column))).join(", ")
    }

    /// Says on which lines an id is, and whose it is. Several names show that it was given out twice.
    fn sentences(&self, rows: &[Row], count: usize) -> [Phrase; 2] {
        let lines = self.table.rows_named(rows, count, MOST);
        let names = self.name.iter().flat_map(|name| rows.iter().map(|row| name.text(|it| self.table.cell(*row, it))));
        let mut seen = HashSet::new();
        let names = names.take(MOST).filter(|name| !name.is_empty() && seen.insert(fold(name).into_owned()));
        let names = Vec::from_iter(names.map(Phrase::entrant));
        let whose = match names.len() {
            0 => Phrase::default(),
            count => say!("repeats-whose-id", count = count, names = Phrase::and(names, MOST)),
        };
        [say!("run-repeated-id", id = Phrase::whole_cell(self.id(rows[0])), rows = lines), whose]
    }

    pub fn repeated(&self, rows: &Sample) -> Fault {
        let (table, column) = (self.table, self.id[0]);
        table
            .cell_fault(
                Code::RepeatedId,
                rows.first[1],
                column,
                Phrase::sentences(self.sentences(&rows.first, rows.count)),
            )
            .at(table.cell_place(rows.first[0], column))
            .with_help(say!("run-repeated-id-help"))
            .with_cure(say!("run-cure-id"), Fix::edit("input", "id"))
            .with_cures(keep_one())
    }

    pub fn merged(&self, [first, row]: [Row; 2]) -> Fault {
        let table = self.table;
        let differs = |column: &&InputColumn| table.cell(first, **column) != table.cell(row, **column);
        let column = *self.id.iter().find(differs).unwrap_or(&self.id[0]);
        let [id, other] = [row, first].map(|row| Phrase::whole_cell(self.id(row)));
        table
            .cell_fault(
                Code::RepeatedId,
                row,
                column,
                say!("repeats-merged", id = id, other = other, row = table.row_named(first)),
            )
            .at(table.cell_place(first, column))
            .with_help(say!("repeats-merged-help"))
            .with_cures(keep_one())
    }

    /// Under `first` or `last`.
    pub fn dropped(&self, rows: &[Row], keeps_last: bool) -> Notice {
        let (table, first) = (self.table, self.id(rows[0]));
        let respelt = rows.iter().find(|row| self.id(**row) != first).map(|row| {
            say!("repeats-also-written", other = Phrase::whole_cell(self.id(*row)), row = table.row_named(*row))
        });
        let kept = table.row_named(if keeps_last { rows[rows.len() - 1] } else { rows[0] });
        let outcome = say!("repeats-kept", last = Phrase::flag(keeps_last), row = kept);
        let sentences = self.sentences(rows, rows.len()).into_iter().chain(respelt).chain([outcome]);
        Notice::new(Phrase::sentences(sentences)).at_all(rows.iter().take(MOST).map(|row| table.row_place(*row)))
    }
}

fn keep_one() -> [(Phrase, Fix); 2] {
    let fix = |which| Fix::AddRule { section: "input", key: "repeats".to_owned(), value: toml_string(which) };
    [(say!("joining-cure-first"), fix("first")), (say!("joining-cure-last"), fix("last"))]
}
