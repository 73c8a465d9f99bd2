//! A program's column while it is taken in: values as long as they are of one kind, and else text.

use super::body::check_headers;
use crate::ids::{Id, Row};
use crate::limits;
use crate::message::Fault;
use crate::table::{Builder, Heading, PlainColumn, Stored, TypedColumn};
use crate::value::{BLANK, BLOCK, Block, Cell, Column, Kind, Number, Style, Value, Vector, Words};
use std::borrow::Cow;
use std::mem::ManuallyDrop;

/// A column as far as it has been taken in.
pub enum Draft {
    /// Its full blocks, and the rest.
    Values(Kind, Vec<Block>, Vector),
    /// The cells end to end, and where each ends.
    Text { text: String, ends: Vec<u32>, has_values: bool },
}

impl Draft {
    pub fn with_capacity(cells: usize) -> Draft {
        Draft::Values(Kind::Blank, Vec::new(), Vector::with_capacity(cells.min(BLOCK)))
    }

    #[inline]
    pub fn extend<'a>(&mut self, mut cells: impl Iterator<Item = Cell<'a>>) {
        while let Some(unlike) = self.push_alike(&mut cells) {
            self.push(unlike.into_value());
        }
    }

    /// Nearly every cell is like the one before it. This takes those, and gives the first that needs more thought.
    #[inline(always)]
    fn push_alike<'a>(&mut self, cells: &mut impl Iterator<Item = Cell<'a>>) -> Option<Cell<'a>> {
        match self {
            Draft::Values(Kind::Number, _, Vector::Scaled { units, scale }) => {
                while units.len() + 1 < BLOCK {
                    // A cell that owns nothing needs no drop, which would be a call.
                    let cell = ManuallyDrop::new(cells.next()?);
                    match *cell {
                        Cell::Number(Number(Value::Scaled(new, places))) if places == *scale => units.push(new),
                        Cell::Blank => units.push(BLANK),
                        _ => return Some(ManuallyDrop::into_inner(cell)),
                    }
                }
                cells.next()
            }
            Draft::Text { text, ends, .. } => loop {
                match cells.next()? {
                    Cell::Text(typed) => text.push_str(&typed),
                    other => return Some(other),
                }
                ends.push(text.len() as u32);
            },
            Draft::Values(..) => cells.next(),
        }
    }

    pub fn len(&self) -> usize {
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

    pub fn bytes(&self) -> Option<usize> {
        if let Draft::Text { text, .. } = self { Some(text.len()) } else { None }
    }

    /// Values have no text, but their field is there, so that no row is short.
    fn write(&self, row: Row, field: usize, builder: &mut Builder) -> Result<(), Fault> {
        let Draft::Text { text, ends, has_values } = self else { return builder.cell(field, "") };
        let cell = &text[row.before().map_or(0, |above| ends[above.index()] as usize)..ends[row.index()] as usize];
        builder.stored_cell(field, cell, if *has_values { Stored::Number } else { Stored::Text })
    }

    /// `None` for text.
    pub fn into_values(self) -> Option<(Kind, Vec<Block>)> {
        let Draft::Values(kind, mut blocks, rest) = self else { return None };
        blocks.extend((rest.len() > 0).then(|| Block::new(rest)));
        Some((kind, blocks))
    }
}

/// Fills an empty builder. `before` is how many rows come before these.
pub fn write_rows(drafts: &[Draft], before: usize, builder: &mut Builder) -> Result<(), Fault> {
    if drafts.iter().filter_map(Draft::bytes).any(|bytes| bytes > limits::INPUT_BYTES) {
        return Err(limits::table_too_large());
    }
    let rows = drafts.first().map_or(0, Draft::len);
    let plain = drafts.iter().enumerate().filter_map(|(field, draft)| match draft {
        Draft::Text { text, ends, has_values } => Some(PlainColumn::new(field, text, ends).filter(|_| !has_values)),
        Draft::Values(..) => None,
    });
    if let Some(plain) = plain.collect::<Option<Vec<_>>>() {
        return builder.plain_rows(&plain, drafts.len(), before + 1..before + 1 + rows);
    }
    let written =
        drafts.iter().enumerate().filter(|(field, draft)| draft.bytes().is_some() || field + 1 == drafts.len());
    let written = Vec::from_iter(written);
    Row::all(rows).try_for_each(|row| {
        builder.start_row(before + row.index() + 1)?;
        written.iter().try_for_each(|(field, draft)| draft.write(row, *field, builder))
    })
}

/// Refuses a table that passes a limit.
pub fn check_size(headers: &[String], rows: usize) -> Result<(), Fault> {
    check_headers(headers)?;
    if rows > limits::ROWS { Err(limits::too_many_rows()) } else { Ok(()) }
}

/// `values` has those of each column that is not text.
pub fn headings(
    headers: &[String],
    rows: usize,
    values: impl Iterator<Item = Option<(Kind, Vec<Block>)>>,
) -> Vec<Heading> {
    let typed = |(kind, blocks)| TypedColumn { values: Column::new(blocks, rows).into(), style: Style::of(kind) };
    let heading = |(field, values): (usize, Option<_>)| Heading {
        typed: values.map(typed),
        ..Heading::new(&headers[field], field)
    };
    values.enumerate().map(heading).collect()
}
