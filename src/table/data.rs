//! A table: its text, where each row starts, and its headings.

use super::cells;
use super::text::Text;
use crate::error::Fault;
use crate::notice::Notices;
use crate::value::notation::kind_of;
use crate::value::quantity;
use crate::value::text::is_no_result;

use std::borrow::Cow;
use std::sync::Arc;

/// A table of entrants, read and ready for [`Rules::apply`](crate::Rules::apply). Clones share the data.
#[derive(Clone)]
pub struct Table {
    pub(crate) name: String,
    pub(crate) text: Arc<Text>,
    pub(crate) starts: Arc<Vec<u32>>,
    pub(crate) headings: Vec<Heading>,
    /// The decimal mark, if the user gave it: whether it is a comma.
    pub(crate) decimal_comma: Option<bool>,
    pub(crate) notices: Notices,
}

#[derive(Clone, Debug)]
pub(crate) struct Heading {
    /// As the file spells it.
    pub name: String,
    /// What the rules call it, as a `name_key`.
    pub key: String,
    /// Its place among the cells of a row.
    pub field: usize,
}

impl Table {
    /// The headers, as the file spells them.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.headings.iter().map(|heading| heading.name.as_str())
    }

    /// The number of rows, less the header and any that are not entrants.
    pub fn row_count(&self) -> usize {
        self.starts.len()
    }

    /// The text of a cell, trimmed.
    pub(crate) fn cell(&self, row: usize, column: usize) -> Cow<'_, str> {
        let raw = self.text.cells(self.starts[row] as usize).nth(self.headings[column].field);
        raw.and_then(Result::ok).map_or(Cow::Borrowed(""), |raw| cells::decode(&self.text.content[raw]))
    }

    /// The text of every cell of a row that has one.
    pub(crate) fn row(&self, row: usize) -> Vec<String> {
        self.text.row(self.starts[row] as usize).map(Cow::into_owned).collect()
    }

    /// The first two of `columns` whose headers say that they hold a name, or a part of one.
    pub(crate) fn name_columns(&self, columns: impl Iterator<Item = usize>) -> Vec<usize> {
        columns.filter(|column| self.headings[*column].key.ends_with("name")).take(2).collect()
    }

    /// Whether most of a column's first cells are numbers or times. This only ever decides alignment.
    pub(crate) fn looks_like_amounts(&self, column: usize) -> bool {
        let rows = self.row_count().min(20_000 / self.fields()).min(50);
        let filled = (0..rows).map(|row| self.cell(row, column)).filter(|cell| !cell.is_empty() && !is_no_result(cell));
        let is_amount = |cell: &str| {
            quantity::read(cell, Default::default()).is_ok_and(|(_, features)| kind_of(features).is_amount())
        };
        filled.map(|cell| if is_amount(&cell) { 1 } else { -1 }).sum::<i32>() > 0
    }

    pub(crate) fn line(&self, row: usize) -> usize {
        self.text.line_at(self.starts[row] as usize)
    }

    pub(crate) fn row_fault(&self, row: usize, message: impl Into<String>) -> Fault {
        Fault::table(message).in_file(&self.name).at_line(self.line(row))
    }

    pub(crate) fn cell_fault(&self, row: usize, column: usize, message: impl Into<String>) -> Fault {
        let (start, heading) = (self.starts[row] as usize, &self.headings[column]);
        let cell = self.text.cells(start).nth(heading.field).and_then(Result::ok);
        let line = self.text.line_at(cell.map_or(start, |cell| cell.start));
        Fault::table(message).in_file(&self.name).at_line(line).in_column(&heading.name)
    }

    /// The line of `[input]` that gives a column a type.
    pub(crate) fn declaration(&self, column: usize, kind: &str) -> String {
        format!("`types.{} = \"{kind}\"`", crate::wording::toml_key(&self.headings[column].key))
    }

    pub(crate) fn keep_rows(&mut self, keep: impl Fn(usize) -> bool) {
        self.starts = Arc::new((0..self.row_count()).filter(|row| keep(*row)).map(|row| self.starts[row]).collect());
    }

    /// How many fields of a row the columns span.
    pub(crate) fn fields(&self) -> usize {
        self.headings.last().map_or(0, |heading| heading.field + 1)
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let columns: Vec<&str> = self.columns().collect();
        f.debug_struct("Table")
            .field("name", &self.name)
            .field("columns", &columns)
            .field("rows", &self.row_count())
            .finish()
    }
}
