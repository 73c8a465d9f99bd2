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

/// `lines 2 and 4`, of which `rows` are the first of `count`. Where they share one of several files, it is named once.
pub fn lines(table: &Table, rows: &[Row], count: usize) -> Phrase {
    let source = |row: &Row| table.source_at(table.starts[*row]);
    let is_one_file = rows.iter().all(|row| source(row) == source(&rows[0]) && !table.is_added(*row));
    if !table.has_several_sources() || !is_one_file || count > MOST {
        return table.rows_named(rows, count, MOST);
    }
    let lines = Phrase::and(rows.iter().map(|row| Phrase::value(table.line(*row))), MOST);
    let rows_named = say!("rows-on-lines", count = count, lines = lines);
    say!("repeats-lines-of", rows = rows_named, table = &table.sources[source(&rows[0])].source)
}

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
        let present = self.id.iter().filter(|column| !self.table.headings[**column].is_missing);
        Vec::from_iter(present.map(|column| self.table.cell(row, *column))).join(", ")
    }

    /// Says whose an id is. Several names show that it was given out twice.
    fn whose(&self, rows: &[Row]) -> Phrase {
        let names = self.name.iter().flat_map(|name| rows.iter().map(|row| name.text(|it| self.table.cell(*row, it))));
        let mut seen = HashSet::new();
        let names = names.take(MOST).filter(|name| !name.is_empty() && seen.insert(fold(name).into_owned()));
        let names = Vec::from_iter(names.map(Phrase::entrant));
        match names.len() {
            0 => Phrase::default(),
            count => say!("repeats-whose-id", count = count, names = Phrase::and(names, MOST)),
        }
    }

    pub fn repeated(&self, rows: &Sample) -> Fault {
        let (table, column, id) = (self.table, self.id[0], Phrase::whole_cell(self.id(rows.first[0])));
        let message = say!("run-repeated-id", id = id, rows = table.rows_named(&rows.first, rows.count, MOST));
        table
            .cell_fault(Code::RepeatedId, rows.first[1], column, Phrase::sentences([message, self.whose(&rows.first)]))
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

    /// Under `first` or `last`. `remark` comes last.
    pub fn dropped(&self, rows: &[Row], keeps_last: bool, remark: Option<Phrase>) -> Notice {
        let (table, first) = (self.table, self.id(rows[0]));
        let respelt = rows.iter().find(|row| self.id(**row) != first).map(|row| {
            say!("repeats-also-written", other = Phrase::whole_cell(self.id(*row)), row = table.row_named(*row))
        });
        let kept = table.row_named(if keeps_last { rows[rows.len() - 1] } else { rows[0] });
        let outcome = say!("repeats-kept", last = Phrase::flag(keeps_last), row = kept);
        let columns = self.id.iter().map(|column| &table.headings[*column]).filter(|heading| !heading.is_missing);
        let headers = Vec::from_iter(columns.map(|heading| heading.name.as_str()));
        let (key, lines) = (Phrase::whole_cell(&first), lines(table, rows, rows.len()));
        let message = match headers[..] {
            // Only one plain word reads as a part of the sentence. A form's header may be a whole question.
            [word] if word.chars().all(char::is_alphanumeric) => {
                say!("joining-repeated", columns = Phrase::name(word), key = key, rows = lines)
            }
            _ => {
                let columns = Phrase::and(headers.iter().map(Phrase::column), MOST);
                say!("resent-same-key", columns = columns, key = key, rows = lines)
            }
        };
        let sentences = [message, self.whose(rows)].into_iter().chain(respelt).chain([outcome]).chain(remark);
        Notice::new(Phrase::sentences(sentences)).at_all(rows.iter().take(MOST).map(|row| table.row_place(*row)))
    }
}

fn keep_one() -> [(Phrase, Fix); 2] {
    let fix = |which| Fix::AddRule { section: "input", key: "repeats".to_owned(), value: toml_string(which) };
    [(say!("joining-cure-first"), fix("first")), (say!("joining-cure-last"), fix("last"))]
}
