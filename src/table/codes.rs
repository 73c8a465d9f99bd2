//! Text, flag and list columns. Cells are matched by their bytes, and only the distinct ones are interpreted.

use super::cells::decode;
use super::data::Table;
use super::listed::merge;
use super::loaded::{Loaded, Loader};
use super::pass::Part;
use super::reading::Reading;
use crate::ids::{Id, InputColumn, Row};
use crate::message::{Code, Fault, Fix, Phrase};
use crate::parallel;
use crate::value::text::{fold, read_flag};
use crate::value::{BLANK, BLOCK, Block, Column};
use crate::wording::nearest;

/// Stands for a cell that is not a flag, or not in its list, until the faults are worded.
const REFUSED: i64 = -1;
/// How many of a list's values a fault names.
const MOST_VALUES: usize = 50;
/// How many distinct cells are held as text at a time.
const AT_ONCE: usize = 16 * BLOCK;

/// Turns each thread's own numbers into the codes of the run.
pub fn finish(loader: &mut Loader, column: InputColumn, reading: &Reading, parts: Vec<Part>) -> Loaded {
    let table = loader.table;
    let blank_words = loader.blank_words;
    let (blocks, lists): (Vec<_>, Vec<_>) = parts.into_iter().map(|part| (part.blocks, part.distinct.cells)).unzip();
    let (cells, numbers) = merge(&lists);
    let text = |at: usize| {
        Some(decode(cells[at]))
            .filter(|text| !text.is_empty() && (*reading == Reading::AsTyped || !blank_words.contains(text)))
    };
    let (mut codes, mut only_flags) = (Vec::with_capacity(cells.len()), true);
    for some in parallel::ranges(cells.len(), AT_ONCE) {
        let texts = parallel::map(parallel::ranges(some.len(), BLOCK), |few| {
            Vec::from_iter(few.map(|at| text(some.start + at)))
        });
        let filled = Vec::from_iter(texts.iter().flatten().flatten().map(|text| &**text));
        only_flags = only_flags && filled.iter().all(|text| read_flag(text).is_some());
        let of_filled: Vec<i64> = match reading {
            Reading::Flag => filled.iter().map(|text| read_flag(text).map_or(REFUSED, i64::from)).collect(),
            Reading::List(list) => {
                filled.iter().map(|text| list.position(text).map_or(REFUSED, |position| position as i64)).collect()
            }
            _ => loader.words.add_all(&filled),
        };
        let mut of_filled = of_filled.into_iter();
        codes.extend(texts.iter().flatten().map(|text| text.as_ref().and_then(|_| of_filled.next()).unwrap_or(BLANK)));
    }
    let refused = codes.contains(&REFUSED);
    let blocks =
        blocks.into_iter().zip(&numbers).flat_map(|(blocks, numbers)| blocks.into_iter().map(move |it| (it, numbers)));
    let recode = |(block, numbers): (Block, &Vec<u32>)| block.recode(|own| codes[numbers[own as usize] as usize]);
    let values = Column::new(parallel::map(blocks, recode), table.row_count());
    if refused {
        for row in Row::all(values.len()).filter(|row| values.code(*row) == REFUSED) {
            loader.faults.add(|| refusal(table, row, column, reading));
        }
    }
    Loaded { only_flags, ..Loaded::new(values, reading.kind_when_empty()) }
}

fn refusal(table: &Table, row: Row, column: InputColumn, reading: &Reading) -> Fault {
    let text = table.cell(row, column);
    let (cell, fault) = (Phrase::cell(&text), |message: Phrase| table.cell_fault(Code::BadCell, row, column, message));
    let Reading::List(list) = reading else {
        return fault(say!("cell-not-yes-or-no", cell = cell)).with_help(say!("cell-not-yes-or-no-help"));
    };
    let names = list.names();
    let more = (names.len() > MOST_VALUES).then(|| say!("list-more", count = names.len() - MOST_VALUES));
    let values = Phrase::or(names.iter().take(MOST_VALUES).map(Phrase::cell).chain(more));
    let fault = fault(say!("cell-not-in-list", cell = cell.clone(), values = values));
    let guess = meant(&text, names).map_or(say!("cell-correct"), |name| say!("cell-write", meant = Phrase::cell(name)));
    match list.is_tested {
        // A value that was only added to the list would pass none of the tests, and count for nothing.
        true => fault.with_help(Phrase::sentences([guess, say!("cell-only-listed-count")])),
        false => {
            fault.with_help(guess).with_cure(say!("cell-cure-add-to-list", cell = cell), Fix::edit("input", "types"))
        }
    }
}

/// The value that `text` is a misspelling of. One sign or digit makes another result: `0-0` is not `1-0`, nor `A+` `A`.
fn meant<'a>(text: &str, names: &'a [String]) -> Option<&'a str> {
    let squeezed = |text: &str| fold(text).replace(char::is_whitespace, "");
    let is_word = |text: &str| {
        text.chars().count() > 3 && text.ends_with(char::is_alphabetic) && !text.contains(char::is_numeric)
    };
    let spaced_otherwise = names.iter().map(String::as_str).find(|name| squeezed(name) == squeezed(text));
    spaced_otherwise.or_else(|| nearest(text, names).filter(|name| is_word(text) && is_word(name)))
}
