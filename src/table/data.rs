//! A table: its text, where each row starts, its headings, and where each row came from.

use super::builder::Builder;
use super::cells;
use super::text::{Origin, Text};
use crate::ids::{Id, InputColumn, Row};
use crate::message::{Code, Fault, Fix, Notices, Place, Source};
use crate::value::notation::Notation;
use crate::value::text::name_key;
use crate::value::{Column, Style, Words};
use crate::wording::{toml_key, toml_string};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;
use typed_index_collections::TiVec;

/// A table of entrants, read and ready for [`Rules::apply`](crate::Rules::apply). Clones share the data.
#[derive(Clone)]
pub struct Table {
    pub(crate) text: Arc<Text>,
    pub(crate) starts: Arc<TiVec<Row, u32>>,
    pub(crate) headings: TiVec<InputColumn, Heading>,
    /// Each file or sheet, and the byte of the text at which its rows start. The first starts at 0.
    sources: Vec<(u32, Source)>,
    /// Once rows have been skipped: what each that is left was before.
    kept: Option<Arc<TiVec<Row, Row>>>,
    /// The decimal mark, if the user gave it: whether it is a comma.
    pub(crate) decimal_comma: Option<bool>,
    /// Whether the format or the user says that every row is an entrant.
    pub(crate) has_only_entrants: bool,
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
    /// For a column that came as values. Its cells in the text are empty.
    pub typed: Option<TypedColumn>,
    /// Where that is known without a look at the cells.
    pub notation: Option<Notation>,
}

#[derive(Clone, Debug)]
pub(crate) struct TypedColumn {
    pub values: Arc<Column>,
    /// Of a number, a time, a date or a flag.
    pub style: Style,
}

impl Heading {
    pub fn new(name: &str, field: usize) -> Heading {
        Heading { name: name.to_owned(), key: name_key(name), field, typed: None, notation: None }
    }

    /// Whether its header says that it holds a name, or a part of one.
    pub fn holds_names(&self) -> bool {
        self.key.ends_with("name")
    }
}

impl Table {
    pub(crate) fn new(source: Source, text: Text, starts: Vec<u32>, headings: Vec<Heading>) -> Table {
        Table {
            text: text.into(),
            starts: Arc::new(starts.into()),
            headings: headings.into(),
            sources: vec![(0, source)],
            kept: None,
            decimal_comma: None,
            has_only_entrants: false,
            notices: Notices::default(),
        }
    }

    /// Every row of `builder` is a row of the table, also an empty one.
    pub(crate) fn built(name: &str, builder: Builder, headings: Vec<Heading>) -> Table {
        let starts = builder.starts();
        Table::new(Source { file: name.to_owned(), sheet: None }, builder.finish(Origin::Stored), starts, headings)
    }

    /// The headers, as the file spells them.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.headings.iter().map(|heading| heading.name.as_str())
    }

    /// The number of rows, less the header and any that are not entrants.
    pub fn row_count(&self) -> usize {
        self.starts.len()
    }

    /// The file, sheet and line of a row. Rows count from 0; `None` past the last.
    pub fn place(&self, row: usize) -> Option<Place> {
        (row < self.row_count()).then(|| self.row_place(Row::new(row)))
    }

    pub(crate) fn name(&self) -> &str {
        &self.sources[0].1.file
    }

    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = Row> + Clone + use<> {
        Row::all(self.row_count())
    }

    /// How many fields of a row the columns span.
    pub(crate) fn fields(&self) -> usize {
        self.headings.iter().map(|heading| heading.field + 1).max().unwrap_or(0)
    }

    fn cell_bytes(&self, row: Row, column: InputColumn) -> Option<Range<usize>> {
        self.text.cells(self.starts[row] as usize).nth(self.headings[column].field)?.ok()
    }

    /// The text of a cell, trimmed. This reads the row up to that cell, so a walk over many columns takes
    /// [`Table::cells`].
    pub(crate) fn cell(&self, row: Row, column: InputColumn) -> Cow<'_, str> {
        match &self.headings[column].typed {
            Some(typed) => typed.style.show(typed.values.get(row).as_ref(), &Words::default()).into(),
            None => self.cell_bytes(row, column).map_or("".into(), |raw| cells::decode(&self.text.content[raw])),
        }
    }

    pub(crate) fn cells(&self, row: Row) -> TiVec<InputColumn, Cow<'_, str>> {
        let fields = Vec::from_iter(self.text.row(self.starts[row] as usize));
        let cell = |(column, heading): (InputColumn, &Heading)| match heading.typed {
            Some(_) => self.cell(row, column),
            None => fields.get(heading.field).cloned().unwrap_or_default(),
        };
        self.headings.iter_enumerated().map(cell).collect()
    }

    pub(crate) fn holds_values(&self, heading: &Heading) -> bool {
        heading.typed.is_some()
            || self.starts.first().is_none_or(|start| self.text.holds_values(*start as usize, heading.field))
    }

    pub(crate) fn line(&self, row: Row) -> usize {
        self.text.line_at(self.starts[row] as usize)
    }

    fn place_at(&self, offset: usize) -> Place {
        let mut place = Place::on_line(self.text.line_at(offset));
        place.default_to(&self.sources[self.sources.partition_point(|(start, _)| *start as usize <= offset) - 1].1);
        place
    }

    pub(crate) fn row_place(&self, row: Row) -> Place {
        self.place_at(self.starts[row] as usize)
    }

    /// After a quoted line break, a cell is on a later line than its row starts on.
    pub(crate) fn cell_place(&self, row: Row, column: InputColumn) -> Place {
        let offset = self.cell_bytes(row, column).map_or(self.starts[row] as usize, |cell| cell.start);
        Place { column: Some(self.headings[column].name.clone()), ..self.place_at(offset) }
    }

    /// How a sentence names a row: by its line, and by its file too where the rows come from several.
    pub(crate) fn line_name(&self, row: Row) -> String {
        if self.sources.len() > 1 { self.row_place(row).to_string() } else { format!("line {}", self.line(row)) }
    }

    pub(crate) fn row_fault(&self, code: Code, row: Row, message: impl Into<String>) -> Fault {
        Fault::table(code, message).at(self.row_place(row))
    }

    pub(crate) fn cell_fault(&self, code: Code, row: Row, column: InputColumn, message: impl Into<String>) -> Fault {
        Fault::table(code, message).at(self.cell_place(row, column))
    }

    /// The line of `[input]` that gives a column a type, as a sentence quotes it.
    pub(crate) fn declaration(&self, column: InputColumn, kind: &str) -> String {
        format!("`types.{} = {}`", toml_key(&self.headings[column].key), toml_string(kind))
    }

    /// The same as data.
    pub(crate) fn declare(&self, column: InputColumn, kind: &str) -> Fix {
        let key = format!("types.{}", toml_key(&self.headings[column].key));
        Fix::AddRule { section: "input", key, value: toml_string(kind) }
    }

    pub(crate) fn keep_rows(&mut self, kept: TiVec<Row, Row>) {
        self.starts = Arc::new(kept.iter().map(|row| self.starts[*row]).collect());
        for typed in self.headings.iter_mut().filter_map(|heading| heading.typed.as_mut()) {
            typed.values = Column::of_values(kept.len(), |row| typed.values.get(kept[row])).into();
        }
        self.kept = Some(kept.into());
    }

    /// What a row was before any were skipped.
    pub(crate) fn before_skipping(&self, row: Row) -> Row {
        self.kept.as_ref().map_or(row, |kept| kept[row])
    }

    /// The other way round; `None` for a row that was skipped, or never was.
    pub(crate) fn after_skipping(&self, row: usize) -> Option<Row> {
        match &self.kept {
            Some(kept) => kept.binary_search_by_key(&row, |row| row.index()).ok(),
            None => (row < self.row_count()).then(|| Row::new(row)),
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
