//! One pass over the text, on all threads, that reads every column asked for.

use super::cells::Bytes;
use super::data::Table;
use super::distinct::Distinct;
use super::quantities::{Parser, Tally};
use super::splitter::Splitter;
use crate::ids::InputColumn;
use crate::machine::{Finder, Kernel};
use crate::value::{BLOCK, Block, Column};
use crate::{machine, parallel};
use std::ops::Range;

pub(super) enum Reader<'a> {
    Quantity(Parser<'a>),
    Distinct,
}

/// What one thread made of one column.
#[derive(Default)]
pub(super) struct Part {
    pub blocks: Vec<Block>,
    pub tally: Tally,
    pub distinct: Distinct,
}

pub(super) fn join(table: &Table, parts: Vec<Part>) -> Column {
    Column::new(parts.into_iter().flat_map(|part| part.blocks).collect(), table.row_count())
}

/// The parts of each column, in the order of their rows.
pub(super) fn read(table: &Table, readers: &[(InputColumn, Reader)]) -> Vec<Vec<Part>> {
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
    readers: &'a [(InputColumn, Reader<'a>)],
    blocks: Range<usize>,
}

impl Kernel for Pass<'_> {
    type Output = Vec<Part>;

    #[inline(always)]
    fn run(self, finder: impl Finder) -> Vec<Part> {
        let (table, content) = (self.table, &*self.table.text.content);
        let fields: Vec<usize> = self.readers.iter().map(|(column, _)| table.headings[*column].field).collect();
        let mut splitter = Splitter::new(&table.text, fields.iter().max().map_or(0, |last| last + 1));
        let mut parts: Vec<Part> = fields.iter().map(|_| Part::default()).collect();
        let mut cells: Vec<Vec<Bytes>> = vec![vec![(0, 0); BLOCK.min(table.row_count())]; fields.len()];
        for starts in table.starts.raw.chunks(BLOCK).take(self.blocks.end).skip(self.blocks.start) {
            splitter.split_all(finder, starts, &fields, &mut cells);
            for (((_, reader), part), cells) in self.readers.iter().zip(&mut parts).zip(&cells) {
                let cells = &cells[..starts.len()];
                part.blocks.push(Block::new(match reader {
                    Reader::Quantity(parser) => parser.read_cells(content, cells, &mut part.tally),
                    Reader::Distinct => part.distinct.number_cells(content, cells),
                }));
            }
        }
        parts.iter_mut().for_each(|part| part.distinct.stop_looking());
        parts
    }
}
