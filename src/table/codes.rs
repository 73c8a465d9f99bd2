//! Text, flag and list columns. Cells are matched by their bytes, and only the distinct ones are interpreted.

use super::cells::decode;
use super::load::{Bytes, Loaded, Loader, Part, Reading};
use crate::parallel;
use crate::value::text::{fold, read_flag};
use crate::value::{BLANK, Block, Column, Kind, Vector};
use crate::wording::{choices, nearest, quoted};
use foldhash::fast::{FixedState, RandomState};
use hashbrown::HashTable;
use std::hash::{BuildHasher, Hasher};

/// Stands for a cell that is not a flag, or not in its list, until the faults are worded.
const REFUSED: i64 = -1;

/// The distinct cells that one thread has met, numbered in the order of meeting.
#[derive(Default)]
pub struct Distinct {
    cells: Vec<Bytes>,
    /// Each cell's fingerprint and number.
    numbers: HashTable<([u64; 2], u32)>,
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
        let slice = |(start, end): Bytes| &bytes[start as usize..end as usize];
        let mut numbers = vec![0; cells.len()];
        for (number, cell) in numbers.iter_mut().zip(cells) {
            // A short cell is its own fingerprint, with its length in the last byte, and needs no second look.
            let len = cell.1 - cell.0;
            let print = match bytes[cell.0 as usize..].first_chunk() {
                Some(padded) if len < 16 => {
                    u128::from_le_bytes(*padded) & ((1 << (8 * len)) - 1) | u128::from(len) << 120
                }
                _ => u128::from(hash(&self.hasher, slice(*cell))) | u128::MAX << 120,
            };
            let print = [print as u64, (print >> 64) as u64];
            let spread = |print: &[u64; 2]| self.hasher.hash_one((print[0], print[1]));
            let same = |(known, number): &([u64; 2], u32)| {
                *known == print && (len < 16 || slice(self.cells[*number as usize]) == slice(*cell))
            };
            *number = i64::from(match self.numbers.find(spread(&print), same) {
                Some((_, number)) => *number,
                None => {
                    self.cells.push(*cell);
                    self.numbers
                        .insert_unique(spread(&print), (print, self.cells.len() as u32 - 1), |(print, _)| spread(print))
                        .get()
                        .1
                }
            });
        }
        Vector::whole(numbers)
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
        let has_blank_words = !loader.blank_words.is_empty() && *reading != Reading::AsTyped;
        if text.is_empty() || (has_blank_words && loader.blank_words.iter().any(|word| *word == fold(&text))) {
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
