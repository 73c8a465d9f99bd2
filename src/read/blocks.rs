//! A table from columns that can be asked for any of their rows, taken in a block at a time on all threads.

use std::ops::Range;

use super::body::check_headers;
use super::columns::{Draft, write_rows};
use crate::message::{Error, Fault};
use crate::table::{Builder, Heading, Table, TypedColumn};
use crate::value::text::trim;
use crate::value::{BLOCK, Block, Cell, Column, Kind, Style};
use crate::{limits, parallel};

/// Some rows: their text, and for each column that is not text its kind and values.
#[derive(Default)]
struct Piece {
    text: Builder,
    values: Vec<Option<(Kind, Block)>>,
    fault: Option<Fault>,
}

/// One column of the pieces so far.
struct Gathered {
    kind: Kind,
    blocks: Vec<Block>,
    has_text: bool,
}

/// Why the pieces cannot be put together.
enum Stop {
    Fault(Fault),
    /// A column has two kinds, and the rows before would have had to be text.
    Mixed,
}

impl Table {
    /// Gives the table of [`Table::from_columns`] much sooner, for columns that are at hand in full. `cells` gives those
    /// of a column, counted from 0, in some of the `rows`.
    ///
    /// ```
    /// use placings::{Cell, Table};
    ///
    /// let scores = [9, 7, 8];
    /// let table = Table::from_blocks("frame", &["score"], 3, |_, rows| scores[rows].iter().map(|it| Cell::Number((*it).into())))?;
    /// assert_eq!(table.row(2).unwrap(), ["8"]);
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn from_blocks<'a, Cells: IntoIterator<Item = Cell<'a>>>(
        name: &str,
        headers: &[impl AsRef<str>],
        rows: usize,
        cells: impl Fn(usize, Range<usize>) -> Cells + Sync,
    ) -> Result<Table, Error> {
        let headers = Vec::from_iter(headers.iter().map(|header| trim(header.as_ref()).to_owned()));
        // A column that ends early has blanks after that.
        let cells = |column, rows: Range<usize>| {
            cells(column, rows.clone()).into_iter().chain(std::iter::repeat(Cell::Blank)).take(rows.len())
        };
        match assemble(name, &headers, rows, &cells) {
            Ok(table) => Ok(table),
            Err(Stop::Fault(fault)) => Err(fault.in_file(name).into()),
            Err(Stop::Mixed) => {
                Table::from_columns(name, headers.iter().zip((0..).map(|column| cells(column, 0..rows))))
            }
        }
    }
}

fn assemble<'a, Cells: Iterator<Item = Cell<'a>>>(
    name: &str,
    headers: &[String],
    rows: usize,
    cells: &(impl Fn(usize, Range<usize>) -> Cells + Sync),
) -> Result<Table, Stop> {
    check_headers(headers).map_err(Stop::Fault)?;
    if rows > limits::ROWS {
        return Err(Stop::Fault(limits::too_many_rows()));
    }
    let make = |rows: Range<usize>, piece: &mut Piece| {
        let drafts = Vec::from_iter((0..headers.len()).map(|column| Draft::of(cells(column, rows.clone()))));
        piece.text.clear();
        piece.fault = write_rows(&drafts, rows.start, &mut piece.text).err();
        piece.values = drafts.into_iter().map(Draft::into_block).collect();
    };
    let mut text = Builder::with_room(0, rows).map_err(Stop::Fault)?;
    let mut columns =
        Vec::from_iter(headers.iter().map(|_| Gathered { kind: Kind::Blank, blocks: Vec::new(), has_text: false }));
    parallel::in_order(rows, BLOCK, make, |piece| {
        piece.fault.take().map_or_else(|| text.append(&piece.text), Err).map_err(Stop::Fault)?;
        columns.iter_mut().zip(piece.values.drain(..)).try_for_each(|(column, values)| column.add(values))
    })?;
    let heading = |(field, Gathered { kind, blocks, has_text }): (usize, Gathered)| {
        let typed =
            (!has_text).then(|| TypedColumn { values: Column::new(blocks, rows).into(), style: Style::of(kind) });
        Heading { typed, ..Heading::new(&headers[field], field) }
    };

    Ok(Table::built(name, text, columns.into_iter().enumerate().map(heading).collect()))
}

impl Gathered {
    fn add(&mut self, values: Option<(Kind, Block)>) -> Result<(), Stop> {
        match values {
            None => self.has_text = true,
            Some((kind, block)) => {
                if self.kind == Kind::Blank {
                    self.kind = kind;
                } else if kind != self.kind && kind != Kind::Blank {
                    return Err(Stop::Mixed);
                }
                self.blocks.push(block);
            }
        }
        if self.has_text && self.kind != Kind::Blank { Err(Stop::Mixed) } else { Ok(()) }
    }
}
