//! Text, flag and list columns. Cells are matched by their bytes, and only the distinct ones are interpreted.

use super::cells::decode;
use super::load::{Bytes, Loaded, Loader, Part, Reading};
use crate::parallel;
use crate::value::text::read_flag;
use crate::value::{BLANK, Block, Column, Kind, Vector};
use crate::wording::{choices, nearest, quoted};
use foldhash::fast::{FixedState, RandomState};
use hashbrown::HashTable;
use std::hash::{BuildHasher, Hasher};

/// Stands for a cell that is not a flag, or not in its list, until the faults are worded.
const REFUSED: i64 = -1;

/// A short cell's bytes with its length in the last one; or a long cell's hash with 255 there.
type Print = u128;

/// The distinct cells that one thread has met, numbered in the order of meeting.
#[derive(Default)]
pub struct Distinct {
    cells: Vec<Bytes>,
    prints: Vec<Print>,
    numbers: HashTable<u32>,
    /// The number last seen for each value of a quick hash. Most columns have few values, and find them here.
    recent: Vec<u32>,
    hasher: RandomState,
}

#[inline(always)]
fn hash(state: &impl BuildHasher, bytes: &[u8]) -> u32 {
    let mut hasher = state.build_hasher();
    hasher.write(bytes);
    hasher.finish() as u32
}

impl Distinct {
    #[inline(always)]
    pub fn number_cells(&mut self, bytes: &[u8], cells: &[Bytes]) -> Vector {
        const MASKS: [u128; 16] = {
            let (mut masks, mut len) = ([0; 16], 0);
            while len < 16 {
                masks[len] = (1 << (8 * len)) - 1;
                len += 1;
            }
            masks
        };
        let mut recent = std::mem::take(&mut self.recent);
        recent.resize(recent.len().max(8 * cells.len().next_power_of_two()), 0);
        let (mut numbers, shift) = (vec![0; cells.len()], 64 - recent.len().ilog2());
        for (number, cell) in numbers.iter_mut().zip(cells) {
            let len = cell.1 - cell.0;
            *number = i64::from(match bytes[cell.0 as usize..].first_chunk().zip(MASKS.get(len as usize)) {
                Some((padded, mask)) => {
                    let print = u128::from_le_bytes(*padded) & mask | u128::from(len) << 120;
                    let mixed = (print as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ (print >> 64) as u64;
                    let last = &mut recent[(mixed.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> shift) as usize];
                    if self.prints.get(*last as usize) != Some(&print) {
                        *last = self.look_up(bytes, *cell, Some(print));
                    }
                    *last
                }
                None => self.look_up(bytes, *cell, None),
            });
        }
        self.recent = recent;
        Vector::whole(numbers)
    }

    /// Frees all but the cells, which adds up over the columns of a wide table.
    pub fn stop_looking(&mut self) {
        *self = Distinct { cells: std::mem::take(&mut self.cells), ..Distinct::default() };
    }

    #[inline(never)]
    fn look_up(&mut self, bytes: &[u8], cell: Bytes, short: Option<Print>) -> u32 {
        let slice = |(start, end): Bytes| &bytes[start as usize..end as usize];
        let print = short.unwrap_or_else(|| Print::from(hash(&self.hasher, slice(cell))) | Print::MAX << 120);
        let same = |number: &u32| {
            self.prints[*number as usize] == print
                && (short.is_some() || slice(self.cells[*number as usize]) == slice(cell))
        };
        self.numbers.find(self.hasher.hash_one(print), same).copied().unwrap_or_else(|| {
            let number = self.cells.len() as u32;
            self.cells.push(cell);
            self.prints.push(print);
            self.numbers.insert_unique(self.hasher.hash_one(print), number, |number| {
                self.hasher.hash_one(self.prints[*number as usize])
            });
            number
        })
    }
}

#[inline(always)]
pub fn hash_cells(content: &str, cells: &[Bytes]) -> Vector {
    let state = FixedState::default();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric();
    let mut hashes = Vec::with_capacity(cells.len());
    for (start, end) in cells.iter().map(|(start, end)| (*start as usize, *end as usize)) {
        let raw = &content.as_bytes()[start..end];
        hashes.push(if raw.first().is_some_and(is_plain) && raw.last().is_some_and(is_plain) {
            i64::from(hash(&state, raw) >> 1)
        } else {
            let text = decode(&content[start..end]);
            if text.is_empty() { BLANK } else { i64::from(hash(&state, text.as_bytes()) >> 1) }
        });
    }
    Vector::whole(hashes)
}

/// Turns each thread's own numbers into the codes of the run.
pub fn finish(loader: &mut Loader, column: usize, reading: &Reading, parts: Vec<Part>) -> Loaded {
    let table = loader.table;
    let (mut only_flags, mut refused) = (true, false);
    let mut code = |(start, end): &Bytes| {
        let text = decode(&table.text.content[*start as usize..*end as usize]);
        if text.is_empty() || (*reading != Reading::AsTyped && loader.blank_words.contains(&text)) {
            return BLANK;
        }
        only_flags = only_flags && read_flag(&text).is_some();
        let code = match reading {
            Reading::Flag => read_flag(&text).map_or(REFUSED, i64::from),
            Reading::List(list) => list.position(&text).map_or(REFUSED, |position| position as i64),
            _ => loader.words.add(&text),
        };
        refused |= code == REFUSED;
        code
    };
    let codes: Vec<Vec<i64>> = parts.iter().map(|part| part.distinct.cells.iter().map(&mut code).collect()).collect();
    let blocks = parts
        .into_iter()
        .zip(&codes)
        .flat_map(|(part, codes)| part.blocks.into_iter().map(move |block| (block, codes)));
    let recode = |(block, codes): (Block, &Vec<i64>)| block.recode(|number| codes[number as usize]);
    let values = Column::new(parallel::map(blocks, recode), table.row_count());
    if refused {
        for row in (0..values.len()).filter(|row| values.code(*row) == REFUSED) {
            loader.faults.add(|| {
                let text = table.cell(row, column);
                let (message, cure) = refusal(&text, reading);
                table.cell_fault(row, column, message).cure(cure)
            });
        }
    }
    let kind = match reading {
        Reading::Flag => Kind::Flag,
        Reading::List(list) => Kind::List(list.clone()),
        _ => Kind::Text,
    };
    Loaded { only_flags, ..Loaded::new(values, kind) }
}

fn refusal(text: &str, reading: &Reading) -> (String, String) {
    let Reading::List(list) = reading else {
        let cure = "write yes or no, y or n, true or false, 1 or 0, or x; to test for other words, compare the column with them";
        return (
            format!("{} is not a flag, and the rules use this column as a condition", quoted(text)),
            cure.to_owned(),
        );
    };
    let guess =
        nearest(text, list.names()).map_or("correct the cell".to_owned(), |name| format!("write {}", quoted(name)));
    let cure = format!("{guess}, or add the value to this column's list under [input] types");
    (format!("{} is not one of {}", quoted(text), choices(list.names())), cure)
}
