//! Makes typed columns from the text, all that are asked for in one pass.

use super::codes::{self, Distinct};
use super::quantities::{Expected, Parser, Tally};
use super::{Splitter, Table, settle};
use crate::error::Faults;
use crate::machine::{self, Finder, Kernel};
use crate::notice::Notices;
use crate::parallel;
use crate::value::text::BlankWords;
use crate::value::{BLOCK, Block, Column, Kind, List, Words};
use std::ops::Range;
use std::sync::Arc;

/// A way to read a column.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// A number, a time or a date.
    Quantity(Expected),
    Text,
    /// Text in which the rules' own words for "no result" are not blanks.
    AsTyped,
    Flag,
    List(Arc<List>),
    /// A hash of each cell, for finding repeats among cells that are nearly all distinct.
    Hash,
}

pub struct Loaded {
    pub column: Arc<Column>,
    /// `Text` from a quantity reading means that the cells did not fit, and the column holds nothing of use.
    pub kind: Kind,
    pub percentages: bool,
    /// Text in which every cell says yes or no.
    pub only_flags: bool,
}

impl Loaded {
    pub(super) fn new(column: Column, kind: Kind) -> Loaded {
        Loaded { column: Arc::new(column), kind, percentages: false, only_flags: false }
    }
}

pub struct Loader<'a> {
    pub table: &'a Table,
    pub blank_words: &'a BlankWords,
    pub words: &'a mut Words,
    pub faults: &'a mut Faults,
    pub notices: &'a mut Notices,
}

/// The start and end of a cell's bytes.
pub(super) type Bytes = (u32, u32);

pub(super) enum Reader<'a> {
    Quantity(Parser<'a>),
    Distinct,
    Hash,
}

/// What one thread made of one column.
#[derive(Default)]
pub(super) struct Part {
    pub blocks: Vec<Block>,
    pub tally: Tally,
    pub distinct: Distinct,
}

impl Loader<'_> {
    pub fn load(&mut self, wanted: &[(usize, Reading)]) -> Vec<Loaded> {
        let (table, blank_words) = (self.table, self.blank_words);
        let reader = |reading: &Reading| match reading {
            Reading::Quantity(expected) => Reader::Quantity(Parser::new(table, *expected, blank_words)),
            Reading::Hash => Reader::Hash,
            _ => Reader::Distinct,
        };
        let readers: Vec<_> = wanted.iter().map(|(column, reading)| (*column, reader(reading))).collect();
        let parts = read(table, &readers);
        let finish = |(((column, reading), (_, reader)), parts): ((&(usize, Reading), _), Vec<Part>)| {
            if matches!(reading, Reading::Text | Reading::Hash) {
                self.refuse_error_cells(*column);
            }
            match reader {
                Reader::Quantity(parser) => settle::settle(self, *column, parser, parts),
                Reader::Distinct => codes::finish(self, *column, reading, parts),
                Reader::Hash => Loaded::new(join(table, parts), Kind::Number),
            }
        };
        wanted.iter().zip(readers).zip(parts).map(finish).collect()
    }

    /// Other readings refuse `#DIV/0!` as they do any misfit.
    fn refuse_error_cells(&mut self, column: usize) {
        let table = self.table;
        let in_column = table.text.error_cells.iter().filter(|(_, field)| *field == table.headings[column].field);
        for row in in_column.filter_map(|(start, _)| table.starts.binary_search(start).ok()) {
            self.faults.add(|| settle::error_cell(table, row, column));
        }
    }
}

pub(super) fn join(table: &Table, parts: Vec<Part>) -> Column {
    Column::new(parts.into_iter().flat_map(|part| part.blocks).collect(), table.row_count())
}

/// The parts of each column, in the order of their rows.
pub(super) fn read(table: &Table, readers: &[(usize, Reader)]) -> Vec<Vec<Part>> {
    let mut columns: Vec<Vec<Part>> = readers.iter().map(|_| Vec::new()).collect();
    if !readers.is_empty() {
        let shares = parallel::shares(table.row_count().div_ceil(BLOCK));
        for parts in parallel::map(shares, |blocks| machine::dispatch(Pass { table, readers, blocks })) {
            columns.iter_mut().zip(parts).for_each(|(column, part)| column.push(part));
        }
    }
    columns
}

struct Pass<'a> {
    table: &'a Table,
    readers: &'a [(usize, Reader<'a>)],
    blocks: Range<usize>,
}

impl Kernel for Pass<'_> {
    type Output = Vec<Part>;

    #[inline(always)]
    fn run(self, finder: impl Finder) -> Vec<Part> {
        let (table, content) = (self.table, self.table.text.content.as_str());
        let fields: Vec<usize> = self.readers.iter().map(|(column, _)| table.headings[*column].field).collect();
        let mut splitter = Splitter::new(&table.text, table.fields());
        let mut parts: Vec<Part> = fields.iter().map(|_| Part::default()).collect();
        let mut cells: Vec<Vec<Bytes>> = vec![vec![(0, 0); BLOCK.min(table.row_count())]; fields.len()];
        for starts in table.starts.chunks(BLOCK).take(self.blocks.end).skip(self.blocks.start) {
            splitter.split_all(finder, starts, &fields, &mut cells);
            for (((_, reader), part), cells) in self.readers.iter().zip(&mut parts).zip(&cells) {
                let cells = &cells[..starts.len()];
                part.blocks.push(Block::new(match reader {
                    Reader::Quantity(parser) => parser.read_cells(content, cells, &mut part.tally),
                    Reader::Distinct => part.distinct.number_cells(content.as_bytes(), cells),
                    Reader::Hash => codes::hash_cells(content, cells),
                }));
            }
        }
        parts.iter_mut().for_each(|part| part.distinct.stop_looking());
        parts
    }
}
