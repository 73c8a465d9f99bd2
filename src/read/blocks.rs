//! A table from columns that can be asked for any of their rows, taken in a block at a time on all threads.

use std::fmt;
use std::ops::Range;

use super::columns;
use super::draft::{Draft, check_size, headings, write_rows};
use crate::message::{Error, Fault};
use crate::parallel;
use crate::table::{Builder, Table};
use crate::value::text::trim;
use crate::value::{BLOCK, Block, Cell, Kind};

/// Some rows: their text, and for each column that is not text its kind and values.
#[derive(Default)]
struct TakenRows {
    text: Builder,
    values: Vec<Option<(Kind, Vec<Block>)>>,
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

/// Takes the cells that [`Table::from_blocks`] has asked for, through [`Extend`]. Any that it does not get are blank, and any
/// further ones are not looked at.
pub struct ColumnCells {
    draft: Draft,
    rows: usize,
}

impl<'a> Extend<Cell<'a>> for ColumnCells {
    #[inline]
    fn extend<Cells: IntoIterator<Item = Cell<'a>>>(&mut self, cells: Cells) {
        self.draft.extend(cells.into_iter().take(self.rows - self.draft.len()));
    }
}

impl fmt::Debug for ColumnCells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ColumnCells").field("rows", &self.rows).finish_non_exhaustive()
    }
}

impl Table {
    /// Gives the table of [`Table::from_columns`] much sooner, for columns that are at hand in full. `fill` hands over the
    /// cells of a column, counted from 0, in some of the `rows`.
    ///
    /// ```
    /// use placings::{Cell, Table};
    ///
    /// let scores = [9, 7, 8];
    /// let table = Table::from_blocks("frame", &["score"], 3, |_column, rows, cells| {
    ///     cells.extend(scores[rows].iter().map(|score| Cell::Number((*score).into())))
    /// })?;
    /// assert_eq!(table.row(2).unwrap(), ["8"]);
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn from_blocks(
        name: &str,
        headers: &[impl AsRef<str>],
        rows: usize,
        fill: impl Fn(usize, Range<usize>, &mut ColumnCells) + Sync,
    ) -> Result<Table, Error> {
        let headers = Vec::from_iter(headers.iter().map(|header| trim(header.as_ref()).to_owned()));
        let draft = |column, rows: Range<usize>| {
            let mut cells = ColumnCells { draft: Draft::with_capacity(rows.len()), rows: rows.len() };
            fill(column, rows, &mut cells);
            cells.extend(std::iter::repeat(Cell::Blank));
            cells.draft
        };
        let table = assemble(name, &headers, rows, &draft).or_else(|stop| match stop {
            Stop::Fault(fault) => Err(fault),
            Stop::Mixed => columns::assemble(name, &headers, parallel::map(0..headers.len(), |at| draft(at, 0..rows))),
        });
        Ok(table.map_err(|fault| fault.in_file(name))?)
    }
}

fn assemble(
    name: &str,
    headers: &[String],
    rows: usize,
    draft: &(dyn Fn(usize, Range<usize>) -> Draft + Sync),
) -> Result<Table, Stop> {
    check_size(headers, rows).map_err(Stop::Fault)?;
    let make = |rows: Range<usize>, piece: &mut TakenRows| {
        let drafts = Vec::from_iter((0..headers.len()).map(|column| draft(column, rows.clone())));
        piece.text.clear();
        piece.fault = write_rows(&drafts, rows.start, &mut piece.text).err();
        piece.values = drafts.into_iter().map(Draft::into_values).collect();
    };
    let mut text = Builder::with_room(0, rows).map_err(Stop::Fault)?;
    let mut columns =
        Vec::from_iter(headers.iter().map(|_| Gathered { kind: Kind::Blank, blocks: Vec::new(), has_text: false }));
    parallel::in_order(rows, BLOCK, make, |piece| {
        piece.fault.take().map_or_else(|| text.append(&piece.text), Err).map_err(Stop::Fault)?;
        columns.iter_mut().zip(piece.values.drain(..)).try_for_each(|(column, values)| column.add(values))
    })?;
    let values = columns.into_iter().map(|column| (!column.has_text).then_some((column.kind, column.blocks)));
    Ok(Table::built(name, text, headings(headers, rows, values)))
}

impl Gathered {
    fn add(&mut self, values: Option<(Kind, Vec<Block>)>) -> Result<(), Stop> {
        match values {
            None => self.has_text = true,
            Some((kind, blocks)) => {
                if self.kind == Kind::Blank {
                    self.kind = kind;
                } else if kind != self.kind && kind != Kind::Blank {
                    return Err(Stop::Mixed);
                }
                self.blocks.extend(blocks);
            }
        }
        if self.has_text && self.kind != Kind::Blank { Err(Stop::Mixed) } else { Ok(()) }
    }
}
