//! The distinct names of a column, and which rows have each. Only a look at the rows' codes costs time by the row.

use std::ops::Range;

use super::subject::Subject;
use crate::engine::record::Record;
use crate::entrant::near::{Name, are_serial_numbers};
use crate::entrant::same::Spellings;
use crate::expr::Term;
use crate::ids::{Id, Row};
use crate::order::Groups;
use crate::parallel;
use crate::value::text::fold;
use crate::value::{BLANK, BLOCK, Column};

/// In the place of a name, for a row that has none.
pub const NONE: u32 = u32::MAX;
/// How many rows of one name are kept.
const MOST_ROWS: usize = 10_000;

pub struct Named<'a> {
    pub names: Vec<Name<'a>>,
    /// How many are names of rows. After them come other spellings of those, each with its place in `owners`.
    pub count: usize,
    owners: Vec<u32>,
    of_row: OfRow<'a>,
}

pub enum OfRow<'a> {
    /// The codes of the rows, and the name of each code.
    ByCode(&'a Column, Vec<u32>),
    ByRow(Vec<u32>),
}

/// The typed rows of some of the names.
pub struct RowsOf {
    /// For each name: its position in `lists`, or [`NONE`].
    positions: Vec<u32>,
    /// The first rows, and how many there are.
    lists: Vec<(Vec<Row>, usize)>,
}

impl RowsOf {
    pub fn rows(&self, name: u32) -> &[Row] {
        &self.lists[self.positions[name as usize] as usize].0
    }

    pub fn count(&self, name: u32) -> usize {
        self.lists[self.positions[name as usize] as usize].1
    }
}

impl<'a> Named<'a> {
    pub fn new(names: Vec<Name<'a>>, of_row: OfRow<'a>) -> Named<'a> {
        Named { count: names.len(), names, owners: Vec::new(), of_row }
    }

    /// A name counts once for each set of values `beside` it. `None` where no two can be near.
    pub fn gathered(record: &'a Record, term: &Term, beside: &[&Term]) -> Option<Named<'a>> {
        let (words, column) = (&record.frame.words, record.frame.column(term.slot));
        let codes = distinct_codes(column, words.len());
        if are_serial_numbers(codes.iter().map(|code| words.folded(*code))) {
            return None;
        } else if !beside.is_empty() {
            return Some(Named::in_context(record, term, beside));
        }
        let (mut names, mut by_code) = (Vec::with_capacity(codes.len()), vec![NONE; words.len()]);
        for code in codes {
            let class = words.class(code) as usize;
            if by_code[class] == NONE {
                by_code[class] = names.len() as u32;
                names.push(Name { folded: words.folded(code).into(), context: 0 });
            }
            by_code[code as usize] = by_code[class];
        }
        Some(Named::new(names, OfRow::ByCode(column, by_code)))
    }

    fn in_context(record: &'a Record, term: &Term, beside: &[&Term]) -> Named<'a> {
        let frame = &record.frame;
        let keys = beside.iter().copied().chain([term]).map(|term| frame.matching(term));
        let groups = Groups::new(frame.rows, keys.collect());
        let (mut names, mut by_row, mut context) = (Vec::new(), vec![NONE; frame.rows], None);
        for rows in groups.iter() {
            let Some(&first) = rows.first() else { continue };
            // Groups that agree in the other columns come one after another.
            let known = context.filter(|known| beside.iter().all(|other| frame.same(other, *known, first)));
            let context = *context.insert(known.unwrap_or(first));
            let code = frame.column(term.slot).code(first);
            if code != BLANK {
                rows.iter().for_each(|row| by_row[row.index()] = names.len() as u32);
                names.push(Name { folded: frame.words.folded(code).into(), context: context.index() as u64 });
            }
        }
        Named::new(names, OfRow::ByRow(by_row))
    }

    /// Those that `same` lists are gone from the table, but a new misspelling may be near just one of them.
    pub fn add_other_spellings(&mut self, spellings: &Spellings) {
        for name in (0..self.count).take_while(|_| !spellings.is_empty()) {
            for other in spellings.all(&self.names[name].folded).iter().skip(1) {
                self.names.push(Name { folded: fold(other).into_owned().into(), context: self.names[name].context });
                self.owners.push(name as u32);
            }
        }
    }

    pub fn text(&self, spelling: u32) -> &str {
        &self.names[spelling as usize].folded
    }

    /// The name that a spelling stands for.
    pub fn owner(&self, spelling: u32) -> u32 {
        (spelling as usize).checked_sub(self.count).map_or(spelling, |other| self.owners[other])
    }

    /// Visits each typed row that has a name.
    pub fn each_row(&self, record: &Record, mut visit: impl FnMut(Row, u32)) {
        let typed = record.frame.added.as_ref().map_or(record.frame.rows, |(first, _)| first.index());
        let mut visit = |row: usize, name: u32| {
            if name != NONE && row < typed {
                visit(Row::new(row), name);
            }
        };
        match &self.of_row {
            OfRow::ByRow(names) => names.iter().enumerate().for_each(|(row, name)| visit(row, *name)),
            OfRow::ByCode(column, names) => {
                for rows in parallel::ranges(column.len(), BLOCK) {
                    let codes = column.vector(&rows).into_codes();
                    let filled = rows.zip(codes).filter(|(_, code)| *code != BLANK);
                    filled.for_each(|(row, code)| visit(row, names[code as usize]));
                }
            }
        }
    }

    /// The parts of one row count once for a name that was only copied to them.
    pub fn rows_of(&self, subject: &Subject, wanted: impl Iterator<Item = u32>) -> RowsOf {
        let (mut positions, mut lists) = (vec![NONE; self.count], Vec::new());
        for name in wanted {
            if positions[name as usize] == NONE {
                positions[name as usize] = lists.len() as u32;
                lists.push((Vec::new(), 0));
            }
        }
        let table = &subject.record.table;
        let (is_copied, mut last) = (table.shape.parts.is_some() && !subject.is_unfolded, None);
        self.each_row(subject.record, |row, name| {
            let Some((rows, count)) = lists.get_mut(positions[name as usize] as usize) else { return };
            if !is_copied || last.replace((name, table.origin(row))) != last {
                *count += 1;
                rows.extend((*count <= MOST_ROWS).then_some(row));
            }
        });
        RowsOf { positions, lists }
    }
}

/// In order. `count` is that of all the run's words.
fn distinct_codes(column: &Column, count: usize) -> Vec<i64> {
    let blocks = Vec::from_iter(parallel::ranges(column.len(), BLOCK));
    let mark = |share: Range<usize>| {
        let mut bits = vec![0u64; count.div_ceil(64)];
        for rows in &blocks[share] {
            for code in column.vector(rows).into_codes().into_iter().filter(|code| *code != BLANK) {
                // Most are set already, and a read need not wait for the write before it.
                let (word, bit) = (&mut bits[code as usize / 64], 1 << (code % 64));
                if *word & bit == 0 {
                    *word |= bit;
                }
            }
        }
        bits
    };
    let (shares, mut codes) = (parallel::map(parallel::shares(blocks.len()), mark), Vec::new());
    for at in 0..count.div_ceil(64) {
        let mut bits = shares.iter().fold(0, |all, bits| all | bits[at]);
        while bits != 0 {
            codes.push(at as i64 * 64 + i64::from(bits.trailing_zeros()));
            bits &= bits - 1;
        }
    }
    codes
}
