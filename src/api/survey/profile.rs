//! What each table of a survey holds.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::OnceLock;

use serde::Serialize;

use crate::api::overview::seeming_kind;
use crate::entrant;
use crate::ids::{Id, InputColumn};
use crate::table::Purpose;
use crate::table::Table;
use crate::value::text::fold;

/// How many rows are looked at to tell what a column holds.
const SAMPLE: usize = 200;
/// Only so many columns of a table are tried as its key.
pub const MOST_KEYS: usize = 24;

/// Some tables that have come together, each a file or a sheet. Read them with rules that expect nothing.
///
/// ```
/// use placings::{Rules, Survey, Table, TableUse};
///
/// let entries = Table::from_rows(["Bib", "Name", "Sex"], [["7", "Ada Roe", "F"], ["12", "Bo Lin", "M"]])?;
/// let times = Table::from_rows(["No", "Time"], [["12", "20:05"], ["7", "19:40"]])?;
/// let uses = Survey::new([entries, times]).arrange(&Rules::preset("race")?);
/// assert!(matches!(&uses[..], [TableUse::Joined { key, .. }, TableUse::Results { .. }] if key.matched == 2));
/// # Ok::<(), placings::Error>(())
/// ```
pub struct Survey {
    pub(super) tables: Vec<Profile>,
}

/// What a column of a [`Survey`] seems to be.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SurveyedColumn {
    /// Its header.
    pub header: String,
    /// `number`, `time`, `date`, `flag` or `text`.
    pub kind: &'static str,
    /// Whether it holds marks or times, and not an id, an age, a total or the like.
    pub is_result: bool,
    /// Whether it is a total or a mean of others.
    pub is_total: bool,
    /// Whether it is the entrant's name, or a part of that.
    pub is_name: bool,
    /// Its first few values.
    pub examples: Vec<String>,
}

pub struct Profile {
    pub table: Table,
    /// The same with only its first rows.
    pub start: Table,
    pub purposes: Vec<Purpose>,
    pub columns: Vec<SurveyedColumn>,
    values: Vec<OnceLock<Values>>,
}

/// The cells of a column, as hashes under which `007` is `7`.
pub struct Values {
    /// One for each filled cell.
    pub cells: Vec<u64>,
    pub distinct: HashSet<u64>,
}

pub fn cell_hash(cell: &str) -> u64 {
    let is_number = cell.bytes().all(|byte| byte.is_ascii_digit());
    foldhash::fast::FixedState::default().hash_one(fold(if is_number { cell.trim_start_matches('0') } else { cell }))
}

impl Values {
    pub fn are_nearly_unique(&self) -> bool {
        10 * self.distinct.len() >= 9 * self.cells.len()
    }
}

impl Profile {
    fn new(table: Table) -> Profile {
        let (all, start) = (Vec::from_iter(table.headings.keys()), table.first_rows());
        let purposes = start.purposes(&all, &Default::default());
        let names = entrant::guess::of_headings(&table.headings.raw).map(|guess| guess.columns).unwrap_or_default();
        let column = |(column, purpose): (&InputColumn, &Purpose)| {
            let cells = table.rows().take(SAMPLE).map(|row| table.cell(row, *column).into_owned());
            let (mut cells, mut seen) = (Vec::from_iter(cells.filter(|cell| !cell.is_empty())), HashSet::new());
            let kind = seeming_kind(&cells);
            cells.retain(|cell| seen.len() < 3 && seen.insert(cell.clone()));
            SurveyedColumn {
                header: table.headings[*column].name.clone(),
                kind,
                is_result: *purpose == Purpose::Results,
                is_total: matches!(purpose, Purpose::Total | Purpose::Mean),
                is_name: names.contains(column),
                examples: cells,
            }
        };
        let columns = all.iter().zip(&purposes).map(column).collect();
        Profile { values: all.iter().map(|_| OnceLock::new()).collect(), table, start, purposes, columns }
    }

    pub fn values(&self, column: usize) -> &Values {
        self.values[column].get_or_init(|| {
            let cells = self.table.rows().map(|row| self.table.cell(row, InputColumn::new(column)));
            let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()).map(|cell| cell_hash(&cell)));
            Values { distinct: cells.iter().copied().collect(), cells }
        })
    }

    pub fn key(&self, column: usize) -> &str {
        &self.table.headings.raw[column].key
    }

    pub fn column(&self, key: &str) -> Option<usize> {
        (0..self.columns.len()).find(|column| !key.is_empty() && self.key(*column) == key)
    }

    pub fn results(&self) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(|column| self.columns[*column].is_result)
    }

    /// Notes and titles make a sheet with no rows, or with one column.
    pub fn is_a_table(&self) -> bool {
        self.table.row_count() > 0 && self.columns.len() > 1
    }
}

impl Survey {
    /// The other methods name these tables by their positions.
    pub fn new(tables: impl IntoIterator<Item = Table>) -> Survey {
        Survey { tables: tables.into_iter().map(Profile::new).collect() }
    }

    /// The columns of one table; none past the last table.
    pub fn columns(&self, table: usize) -> &[SurveyedColumn] {
        self.tables.get(table).map_or(&[], |profile| &profile.columns)
    }
}
