//! A table from typed columns. A column of one kind is kept as its values, and is never written out or parsed.

use super::body::check_headers;
use crate::ids::{Id, Row};
use crate::limits;
use crate::message::{Code, Error, Fault};
use crate::table::{Builder, Heading, Stored, Table, TypedColumn};
use crate::value::text::trim;
use crate::value::{BLOCK, Block, Cell, Column, Kind, Style, Value, Vector, Words};
use crate::wording::{counted, quoted, thousands};
use std::borrow::Cow;

/// A column as far as it has been taken in.
pub enum Draft {
    /// Its full blocks, and the rest.
    Values(Kind, Vec<Block>, Vector),
    /// The cells end to end, and where each ends.
    Text { text: String, ends: Vec<u32>, has_values: bool },
}

impl Draft {
    pub fn of<'a>(cells: impl Iterator<Item = Cell<'a>>) -> Draft {
        let mut draft = Draft::Values(Kind::Blank, Vec::new(), Vector::with_capacity(cells.size_hint().0.min(BLOCK)));
        cells.for_each(|cell| match (&mut draft, cell) {
            // Nearly every cell is one of these two.
            (Draft::Values(Kind::Number, _, rest), Cell::Number(number)) if rest.len() + 1 < BLOCK => {
                rest.push(Some(number.0))
            }
            (Draft::Text { text, ends, .. }, Cell::Text(typed)) => {
                text.push_str(&typed);
                ends.push(text.len() as u32);
            }
            (_, cell) => draft.push(cell.into_value()),
        });
        draft
    }

    /// For one of at most a block.
    pub fn into_block(self) -> Option<(Kind, Block)> {
        let Draft::Values(kind, mut blocks, rest) = self else { return None };
        Some((kind, blocks.pop().unwrap_or_else(|| Block::new(rest))))
    }

    fn len(&self) -> usize {
        match self {
            Draft::Values(_, blocks, rest) => blocks.len() * BLOCK + rest.len(),
            Draft::Text { ends, .. } => ends.len(),
        }
    }

    fn push(&mut self, cell: Result<(Kind, Option<Value>), Cow<str>>) {
        match (&mut *self, cell) {
            (Draft::Values(kind, blocks, rest), Ok((own, value)))
                if value.is_none() || [&own, &Kind::Blank].contains(&&*kind) =>
            {
                if value.is_some() {
                    *kind = own;
                }
                rest.push(value);
                if rest.len() == BLOCK {
                    blocks.push(Block::new(std::mem::replace(rest, Vector::with_capacity(BLOCK))));
                }
            }
            // A second kind, as with `DNF` among times: from here on the column is what it would be in a file.
            (Draft::Values(kind, blocks, rest), cell) => {
                let mut as_text = Draft::Text { text: String::new(), ends: Vec::new(), has_values: false };
                for values in blocks.iter().map(Block::vector).chain([rest.clone()]) {
                    (0..values.len()).for_each(|at| as_text.push(Ok((kind.clone(), values.get(at)))));
                }
                as_text.push(cell);
                *self = as_text;
            }
            (Draft::Text { text, ends, has_values }, cell) => {
                match cell {
                    Ok((_, None)) => {}
                    Ok((kind, Some(value))) => {
                        Style::of(kind).write(&value, &Words::default(), text);
                        *has_values = true;
                    }
                    Err(typed) => text.push_str(&typed),
                }
                // A text that is too long for this is refused before any end is used.
                ends.push(text.len() as u32);
            }
        }
    }

    fn bytes(&self) -> Option<usize> {
        if let Draft::Text { text, .. } = self { Some(text.len()) } else { None }
    }

    /// Values have no text, but their field is there, so that no row is short.
    fn write(&self, row: Row, field: usize, builder: &mut Builder) -> Result<(), Fault> {
        let Draft::Text { text, ends, has_values } = self else { return builder.cell(field, "") };
        let cell = &text[row.before().map_or(0, |above| ends[above.index()] as usize)..ends[row.index()] as usize];
        builder.stored_cell(field, cell, if *has_values { Stored::Number } else { Stored::Text })
    }

    fn into_typed(self) -> Option<TypedColumn> {
        let len = self.len();
        let Draft::Values(kind, mut blocks, rest) = self else { return None };
        blocks.extend((rest.len() > 0).then(|| Block::new(rest)));
        Some(TypedColumn { values: Column::new(blocks, len).into(), style: Style::of(kind) })
    }
}

impl Table {
    /// Takes a header and the cells for each column. No row is dropped. `name` is what messages call the table, and
    /// they count its first row as line 1.
    ///
    /// ```
    /// use placings::{Cell, Table};
    ///
    /// let names = ["Ada", "Bo"].map(|name| Cell::Text(name.into()));
    /// let table = Table::from_columns("frame", [("name", names), ("score", [Cell::Number(9.into()), Cell::Blank])])?;
    /// assert_eq!(table.row_count(), 2);
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn from_columns<'a>(
        name: &str,
        columns: impl IntoIterator<Item = (impl AsRef<str>, impl IntoIterator<Item = Cell<'a>>)>,
    ) -> Result<Table, Error> {
        let (mut headers, mut drafts) = (Vec::new(), Vec::new());
        for (header, cells) in columns.into_iter().take(limits::COLUMNS + 1) {
            headers.push(trim(header.as_ref()).to_owned());
            drafts.push(Draft::of(cells.into_iter().take(limits::ROWS + 1)));
        }
        Ok(assemble(name, &headers, drafts).map_err(|fault| fault.in_file(name))?)
    }
}

fn assemble(name: &str, headers: &[String], drafts: Vec<Draft>) -> Result<Table, Fault> {
    check_headers(headers)?;
    let rows = drafts.first().map_or(0, Draft::len);
    if rows > limits::ROWS {
        return Err(limits::too_many_rows());
    } else if let Some(odd) = drafts.iter().position(|draft| draft.len() != rows) {
        let (cells, first) = (counted(drafts[odd].len(), "cell"), quoted(&headers[0]));
        let message = format!("this column has {cells}, but {first} has {}", thousands(rows));
        return Err(Fault::table(Code::RowCount, message)
            .in_column(&headers[odd])
            .with_help("give each row a cell or a blank"));
    }
    let bytes = drafts.iter().filter_map(Draft::bytes).fold(rows.saturating_mul(drafts.len()), usize::saturating_add);
    let mut builder = Builder::with_room(bytes, rows)?;
    write_rows(&drafts, 0, &mut builder)?;
    let heading =
        |(field, draft): (usize, Draft)| Heading { typed: draft.into_typed(), ..Heading::new(&headers[field], field) };
    Ok(Table::built(name, builder, drafts.into_iter().enumerate().map(heading).collect()))
}

/// `before` is how many rows come before these.
pub fn write_rows(drafts: &[Draft], before: usize, builder: &mut Builder) -> Result<(), Fault> {
    if drafts.iter().filter_map(Draft::bytes).any(|bytes| bytes > limits::INPUT_BYTES) {
        return Err(limits::table_too_large());
    }
    let written =
        drafts.iter().enumerate().filter(|(field, draft)| draft.bytes().is_some() || field + 1 == drafts.len());
    let written = Vec::from_iter(written);
    Row::all(drafts.first().map_or(0, Draft::len)).try_for_each(|row| {
        builder.start_row(before + row.index() + 1)?;
        written.iter().try_for_each(|(field, draft)| draft.write(row, *field, builder))
    })
}
