//! A table: its text, where each row starts, its headings, and where each row came from.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::builder::Builder;
use super::cells;
use super::heading::{DefaultCell, Heading, Role};
use super::matched::Matched;
use super::source::{SourceRows, Taken};
use super::text::{Origin, Text};
use crate::ids::{Id, InputColumn, NewColumn, Row};
use crate::message::{Error, Fault, Notices, Source};
use crate::value::notation::Notation;
use crate::value::{Column, Words};

/// A table of entrants, read and ready for [`Rules::apply`](crate::Rules::apply). Clones share the data.
#[derive(Clone)]
pub struct Table {
    pub(crate) text: Arc<Text>,
    pub(crate) starts: Arc<TiVec<Row, u32>>,
    pub(crate) headings: TiVec<InputColumn, Heading>,
    /// Each file or sheet, in the order of the text. The first starts at 0.
    pub(crate) sources: Arc<Vec<SourceRows>>,
    /// The decimal mark, if the user gave it: whether it is a comma.
    pub(crate) decimal_comma: Option<bool>,
    /// Whether the format or the user says that every row is an entrant.
    pub(crate) has_only_entrants: bool,
    pub(crate) arrival: Arrival,
    pub(crate) shape: Shape,
}

/// What came with a table from its reading, for `api/prepare.rs` to act on.
#[derive(Clone, Default)]
pub(crate) struct Arrival {
    pub given: Vec<Given>,
    /// For each header that was given for a name and that this table lacks: that pair, and the fault if all tables do.
    pub unmet_renames: Vec<((String, String), Fault)>,
    pub matched: Matched,
    pub notices: Notices,
}

/// What the rules have made of a table. All of it is empty in one that has only been read.
#[derive(Clone, Default)]
pub(crate) struct Shape {
    /// Once rows have been left out or unfolded: what each was in the table as that was read. Added rows come after these.
    pub origins: Option<Arc<TiVec<Row, Row>>>,
    /// Once they are unfolded: which part each is, from 0.
    pub parts: Option<Arc<TiVec<Row, u16>>>,
    /// The columns of `input.id`, and those of `complete`.
    pub id: Vec<InputColumn>,
    pub completed: Vec<InputColumn>,
    pub joined: Vec<Joined>,
}

/// A table for a join.
#[derive(Clone)]
pub(crate) struct Given {
    pub name: String,
    /// A sheet that cannot be read is no fault if another table is given in its place.
    pub table: Result<Table, Error>,
    /// Whether it was found as a sheet of the input.
    pub is_sheet: bool,
}

/// A table whose columns have been brought in. Its cells stay where they are.
#[derive(Clone)]
pub(crate) struct Joined {
    pub step: NewColumn,
    /// With one empty row added at its end, which is the match of every row that has none.
    pub table: Table,
    /// Its column of each key.
    pub keys: Vec<InputColumn>,
    /// The match of each row; empty until the join's turn has come.
    pub rows: Arc<Vec<u32>>,
}

impl Joined {
    /// How many rows the table has of its own.
    pub fn size(&self) -> usize {
        self.table.row_count() - 1
    }

    pub fn row(&self, ours: Row) -> Row {
        Row::new(self.rows.get(ours.index()).map_or(self.size(), |row| *row as usize))
    }
}

impl Table {
    pub(crate) fn new(
        source: Source,
        text: impl Into<Arc<Text>>,
        starts: Arc<TiVec<Row, u32>>,
        mut headings: Vec<Heading>,
    ) -> Table {
        let text = text.into();
        (0..).zip(&mut headings).for_each(|(at, heading)| heading.original = Some(at));
        let delimiter = if headings.iter().any(|heading| heading.field > 0) { text.delimiter } else { b',' };
        Table {
            text,
            starts,
            headings: headings.into(),
            sources: vec![SourceRows::new(source, delimiter)].into(),
            decimal_comma: None,
            has_only_entrants: false,
            arrival: Arrival::default(),
            shape: Shape::default(),
        }
    }

    /// Every row of `builder` is a row of the table, also an empty one.
    pub(crate) fn built(name: &str, builder: Builder, headings: Vec<Heading>) -> Table {
        let (text, starts) = builder.finish_with_starts(Origin::Stored);
        Table::new(Source { file: name.to_owned(), sheet: None }, text, starts, headings)
    }

    /// The headers, as the file spells them.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.headings.iter().map(|heading| heading.name.as_str())
    }

    /// The number of rows, less the header and any that are not entrants.
    pub fn row_count(&self) -> usize {
        self.starts.len()
    }

    pub(crate) fn name(&self) -> &str {
        &self.sources[0].source.file
    }

    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = Row> + Clone + use<> {
        Row::all(self.row_count())
    }

    /// How many fields of a row the columns span.
    pub(crate) fn fields(&self) -> usize {
        self.headings.iter().filter(|heading| !heading.is_joined()).map(|heading| heading.field + 1).max().unwrap_or(0)
    }

    pub(crate) fn join(&self, step: NewColumn) -> &Joined {
        self.shape
            .joined
            .iter()
            .find(|joined| joined.step == step)
            .expect("each join has its table before the run starts")
    }

    /// For a joined column: its table, and which column of that it is.
    pub(crate) fn joined(&self, column: InputColumn) -> Option<(&Joined, InputColumn)> {
        let heading = &self.headings[column];
        Some((
            self.shape.joined.iter().find(|joined| heading.role == Role::Joined(joined.step))?,
            InputColumn::new(heading.field),
        ))
    }

    pub(super) fn cell_bytes(&self, row: Row, column: InputColumn) -> Option<Range<usize>> {
        self.text.cell(self.starts[row] as usize, self.headings[column].field)
    }

    /// The text of a cell, trimmed. For all the cells of a row, [`Table::cells`] is quicker.
    pub(crate) fn cell(&self, row: Row, column: InputColumn) -> Cow<'_, str> {
        if let Some((joined, column)) = self.joined(column) {
            return joined.table.cell(joined.row(row), column);
        }
        match &self.headings[column].typed {
            Some(typed) => typed.style.show(typed.values.get(row).as_ref(), &Words::default()).into(),
            None => self.cell_bytes(row, column).map_or("".into(), |raw| cells::decode(&self.text.content[raw])),
        }
    }

    /// What an empty cell counts as.
    pub(crate) fn default(&self, row: Row, column: InputColumn) -> Option<&Arc<DefaultCell>> {
        match &self.headings[column].defaults[..] {
            _ if self.is_added(row) && !self.headings[column].is_joined() => None,
            [for_all] => for_all.as_ref(),
            by_part => by_part.get(self.part(row)?)?.as_ref(),
        }
    }

    /// The text of a cell, or its default if it is empty.
    pub(crate) fn counted_cell(&self, row: Row, column: InputColumn) -> Cow<'_, str> {
        let cell = self.cell(row, column);
        cell.is_empty()
            .then(|| self.default(row, column))
            .flatten()
            .map_or(cell, |default| default.text.as_str().into())
    }

    pub(crate) fn part(&self, row: Row) -> Option<usize> {
        self.shape.parts.as_ref()?.get(row).map(|part| usize::from(*part))
    }

    /// Whether `complete` added it.
    pub(crate) fn is_added(&self, row: Row) -> bool {
        self.sources.last().is_some_and(|last| last.taken == Taken::Added && last.start <= self.starts[row])
    }

    pub(crate) fn cells(&self, row: Row) -> TiVec<InputColumn, Cow<'_, str>> {
        let fields = Vec::from_iter(self.text.row(self.starts[row] as usize));
        let cell = |(column, heading): (InputColumn, &Heading)| match heading.typed {
            None if !heading.is_joined() => fields.get(heading.field).cloned().unwrap_or_default(),
            _ => self.cell(row, column),
        };
        self.headings.iter_enumerated().map(cell).collect()
    }

    pub(crate) fn holds_values(&self, heading: &Heading) -> bool {
        heading.typed.is_some()
            || heading.is_joined()
            || self.starts.first().is_none_or(|start| self.text.holds_values(*start as usize, heading.field))
    }

    pub(crate) fn keep_rows(&mut self, kept: TiVec<Row, Row>) {
        self.starts = Arc::new(kept.iter().map(|row| self.starts[*row]).collect());
        for typed in self.headings.iter_mut().filter_map(|heading| heading.typed.as_mut()) {
            typed.values = Column::of_values(kept.len(), |row| typed.values.get(kept[row])).into();
        }
        self.shape.origins = Some(Arc::new(kept.iter().filter_map(|row| self.origin(*row)).collect()));
    }

    /// What a row was in the table as that was read; `None` for one that was added.
    #[inline]
    pub(crate) fn origin(&self, row: Row) -> Option<Row> {
        self.shape.origins.as_ref().map_or(Some(row), |origins| origins.get(row).copied())
    }

    /// The other way round: the row, or its first part. `None` for a row that was left out, or never was.
    pub(crate) fn row_from(&self, origin: usize) -> Option<Row> {
        let Some(origins) = &self.shape.origins else { return (origin < self.row_count()).then(|| Row::new(origin)) };
        Some(origins.partition_point(|row| row.index() < origin))
            .filter(|row| origins.get(*row).is_some_and(|row| row.index() == origin))
    }

    /// The same rows, with any columns that came as values written out.
    pub(crate) fn written_out(&self) -> Result<Table, Fault> {
        if self.headings.iter().all(|heading| heading.typed.is_none()) {
            return Ok(self.clone());
        }
        let mut builder = Builder::default();
        for row in self.rows() {
            builder.start_row(self.line(row))?;
            self.cells(row)
                .iter()
                .zip(&self.headings)
                .try_for_each(|(cell, heading)| builder.cell(heading.field, cell))?;
        }
        let (text, starts) = builder.finish_with_starts(Origin::Stored);
        let mut table = Table { text: text.into(), starts, ..self.clone() };
        for heading in &mut table.headings {
            heading.notation = heading.typed.take().map(|_| Notation::default());
        }
        Ok(table)
    }

    /// `headings` are those of the joined columns.
    pub(crate) fn with_joined(mut self, mut joined: Vec<Joined>, headings: Vec<Heading>) -> Table {
        for heading in &headings {
            let own = joined.iter_mut().filter(|joined| heading.role == Role::Joined(joined.step));
            own.for_each(|joined| {
                joined.table.headings[InputColumn::new(heading.field)].defaults = heading.defaults.clone()
            });
        }
        self.headings.extend(headings);
        (self.shape.joined, self.arrival.given) = (joined, Vec::new());
        self
    }

    /// For a join: with an empty row after the last.
    pub(crate) fn with_empty_row(mut self) -> Table {
        // The padding after the text reads as one.
        Arc::make_mut(&mut self.starts).push(self.text.end() as u32);
        for typed in self.headings.iter_mut().filter_map(|heading| heading.typed.as_mut()) {
            typed.values = typed.values.picked(&Vec::from_iter(0..=typed.values.len() as u32)).into();
        }
        self
    }

    /// One column of the rows of one source.
    pub(super) fn part_of(&self, source: usize, column: InputColumn) -> Table {
        let rows = self.rows_of_source(source);
        Table {
            starts: Arc::new(self.starts[rows.clone()].to_vec()),
            headings: vec![self.headings[column].clone()].into(),
            sources: vec![SourceRows { start: 0, ..self.sources[source].clone() }].into(),
            shape: Shape {
                parts: self.shape.parts.as_ref().and_then(|parts| Some(Arc::new(parts.get(rows)?.to_vec()))),
                completed: Vec::new(),
                ..self.shape.clone()
            },
            arrival: Arrival::default(),
            ..self.clone()
        }
    }

    /// A table of just this column, with its values written out.
    pub(super) fn column_as_text(&self, column: InputColumn) -> Result<Table, Fault> {
        let mut builder = Builder::default();
        for row in self.rows() {
            builder.start_row(self.line(row))?;
            builder.cell(0, &self.cell(row, column))?;
        }
        let heading = Heading { field: 0, typed: None, ..self.headings[column].clone() };
        Ok(Table::built(self.name(), builder, vec![heading]))
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let columns: Vec<&str> = self.columns().collect();
        f.debug_struct("Table")
            .field("name", &self.name())
            .field("columns", &columns)
            .field("rows", &self.row_count())
            .finish()
    }
}
