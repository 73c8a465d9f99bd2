//! A table as its file has it, and how its rows are known again in another version of that file.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::entrant::guess;
use crate::entrant::guess_header::{Header, names_occasion};
use crate::ids::{Id, InputColumn, Row};
use crate::message::Fault;
use crate::table::{Builder, Heading, Table};
use crate::value::text::{fold, name_key};

/// So few rows are compared one by one, and no further column is indexed for them.
const FEW: usize = 16;

/// One table of a file, with what has been worked out to find its rows.
pub struct Original {
    pub(super) table: Table,
    pub(super) is_typed: bool,
    /// What a correction calls each column: its header, with a number where that is empty or comes again.
    pub(super) labels: Vec<String>,
    by_label: HashMap<String, usize>,
    /// Added rows are numbered on from this.
    pub(super) last_line: usize,
    folded: Vec<OnceLock<Vec<String>>>,
    /// For each column, the hash of each folded cell with its row, in order.
    hashes: Vec<OnceLock<Vec<(u64, u32)>>>,
}

#[derive(Serialize, Deserialize)]
struct Packed {
    /// Each with whether a workbook hides it.
    headers: Vec<(String, bool)>,
    is_typed: bool,
    last_line: usize,
    lines: Vec<usize>,
    /// All the cells end to end, row by row, and the length of each.
    text: String,
    lengths: Vec<usize>,
}

fn hash(folded: &str) -> u64 {
    foldhash::fast::FixedState::default().hash_one(folded)
}

/// `header`, or that with a number, so that its key is not yet `taken`.
pub(super) fn unused_label(header: &str, mut is_taken: impl FnMut(&str) -> bool, from: usize) -> String {
    let numbered = (from.max(1)..).map(|number| format!("{header} #{number}").trim_start().to_owned());
    let mut labels = (!header.is_empty()).then(|| header.to_owned()).into_iter().chain(numbered);
    labels.find(|label| !is_taken(&name_key(label))).unwrap_or_default()
}

impl Original {
    pub(super) fn new(table: Table, is_typed: bool) -> Original {
        let (mut by_label, mut labels, mut counts) = (HashMap::new(), Vec::new(), HashMap::new());
        for (at, header) in table.columns().enumerate() {
            let count = *counts.entry(name_key(header)).and_modify(|count| *count += 1).or_insert(1);
            let label = unused_label(header, |key| by_label.contains_key(key), count);
            by_label.insert(name_key(&label), at);
            labels.push(label);
        }
        Original {
            last_line: table.text.line_at(table.text.content.trim_end().len()),
            folded: labels.iter().map(|_| OnceLock::new()).collect(),
            hashes: labels.iter().map(|_| OnceLock::new()).collect(),
            table,
            is_typed,
            labels,
            by_label,
        }
    }

    /// Its cells, for a thread that cannot wait for a workbook to be read.
    pub fn packed(&self) -> Vec<u8> {
        let (table, mut text, mut lengths) = (&self.table, String::new(), Vec::new());
        for cell in table.rows().flat_map(|row| table.cells(row)) {
            text.push_str(&cell);
            lengths.push(cell.len());
        }
        let (headers, lines) = (
            table.headings.iter().map(|heading| (heading.name.clone(), heading.is_hidden)).collect(),
            table.rows().map(|row| table.line(row)).collect(),
        );
        serde_json::to_vec(&Packed {
            headers,
            is_typed: self.is_typed,
            last_line: self.last_line,
            lines,
            text,
            lengths,
        })
        .unwrap_or_default()
    }

    /// The other way round.
    pub fn unpacked(bytes: &[u8]) -> Option<Original> {
        let Packed { headers, is_typed, last_line, lines, text, lengths } = serde_json::from_slice(bytes).ok()?;
        let (mut builder, mut rest, mut lengths) = (Builder::default(), &*text, lengths.into_iter());
        for line in lines {
            builder.start_row(line).ok()?;
            for field in 0..headers.len() {
                let cell;
                (cell, rest) = rest.split_at_checked(lengths.next()?)?;
                builder.cell(field, cell).ok()?;
            }
        }
        let headings = headers
            .iter()
            .enumerate()
            .map(|(field, (header, is_hidden))| Heading { is_hidden: *is_hidden, ..Heading::new(header, field) })
            .collect();
        Some(Original { last_line, ..Original::new(Table::built("", builder, headings), is_typed) })
    }

    pub(super) fn row_count(&self) -> usize {
        self.table.row_count()
    }

    pub(super) fn column(&self, label: &str) -> Option<usize> {
        self.by_label.get(&name_key(label)).copied()
    }

    pub(super) fn cell(&self, row: usize, column: usize) -> Cow<'_, str> {
        self.table.cell(Row::new(row), InputColumn::new(column))
    }

    pub(super) fn folded(&self, column: usize) -> &[String] {
        self.folded[column].get_or_init(|| {
            let mut cells = Vec::with_capacity(self.row_count());
            self.table
                .walk(0..self.row_count(), |row| cells.push(fold(&row.cell(InputColumn::new(column))).into_owned()));
            cells
        })
    }

    fn with_hash(&self, column: usize, folded: &str) -> &[(u64, u32)] {
        let all = self.hashes[column].get_or_init(|| {
            let mut all = Vec::from_iter(self.folded(column).iter().map(|cell| hash(cell)).zip(0..));
            all.sort_unstable();
            all
        });
        let wanted = hash(folded);
        &all[all.partition_point(|(own, _)| *own < wanted)..all.partition_point(|(own, _)| *own <= wanted)]
    }

    /// Those that have all of these cells, whatever their letter case.
    pub(super) fn rows_with(&self, cells: &[(usize, &str)]) -> Vec<usize> {
        let cells = Vec::from_iter(cells.iter().map(|(column, cell)| (*column, fold(cell))));
        let mut fewest: Option<&[(u64, u32)]> = None;
        for (column, cell) in &cells {
            if fewest.is_none_or(|rows| rows.len() > FEW) {
                fewest = fewest.into_iter().chain([self.with_hash(*column, cell)]).min_by_key(|rows| rows.len());
            }
        }
        let rows = fewest.unwrap_or_default().iter().map(|(_, row)| *row as usize);
        rows.filter(|row| cells.iter().all(|(column, cell)| fold(&self.cell(*row, *column)) == *cell)).collect()
    }

    /// The columns that say who a row is about, and on which occasion. A number that only counts the rows is not one,
    /// since it changes when they are sorted.
    pub(super) fn naming_columns(&self) -> Vec<usize> {
        let headings = &self.table.headings.raw;
        let headers = Vec::from_iter(
            headings.iter().map(|heading| Header::of_column(&name_key(&heading.name), &heading.name)).enumerate(),
        );
        let mut columns = guess::entrant(&headers).map(|guess| guess.columns).unwrap_or_default();
        let is_wanted = |at: &usize| columns.is_empty() || headers[*at].1 == Header::OwnNumber;
        columns.extend(guess::number(&headers).filter(is_wanted));
        columns.extend((columns.is_empty() && !headings.is_empty()).then_some(0));
        let is_occasion =
            |at: &usize| names_occasion(&headings[*at].name) && !headings[*at].name.contains(char::is_numeric);
        columns.extend(Vec::from_iter((0..headings.len()).filter(|at| is_occasion(at) && !columns.contains(at))));
        columns
    }

    /// The cells by which a row is known, and which it is of the rows that are alike even so. The column that is being
    /// `corrected` is the last to be used, since a new version may well change it too.
    pub(super) fn key(&self, row: usize, corrected: Option<usize>) -> (Vec<(String, String)>, Option<usize>) {
        let mut columns = self.naming_columns();
        let cells = Vec::from_iter(columns.iter().map(|column| self.cell(row, *column)));
        let mut alike = self.rows_with(&Vec::from_iter(columns.iter().copied().zip(cells.iter().map(|cell| &**cell))));
        let named = HashSet::<usize>::from_iter(columns.iter().copied());
        let mut others = Vec::from_iter((0..self.labels.len()).filter(|at| alike.len() > 1 && !named.contains(at)));
        let holds_values = |at: usize| self.table.holds_values(&self.table.headings.raw[at]);
        others.sort_by_cached_key(|at| (Some(*at) == corrected, holds_values(*at)));
        for column in others {
            let (own, count) = (fold(&self.cell(row, column)).into_owned(), alike.len());
            alike.retain(|other| fold(&self.cell(*other, column)) == own);
            columns.extend((alike.len() < count).then_some(column));
        }
        let cells =
            columns.into_iter().map(|column| (self.labels[column].clone(), self.cell(row, column).into_owned()));
        (cells.collect(), alike.iter().position(|other| *other == row).filter(|_| alike.len() > 1))
    }

    pub(super) fn in_file(&self, fault: Fault) -> Fault {
        fault.in_source(&self.table.sources[0].source)
    }
}
