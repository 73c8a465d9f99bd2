//! A score in one cell, such as `2-1` or `½-½`.

use crate::message::{Code, Fault, Phrase};
use crate::value::notation::{Notation, kind_of};
use crate::value::text::trim;
use crate::value::{Kind, quantity};

/// Its two sides, or why it has none.
pub fn sides(text: &str) -> Result<[&str; 2], Fault> {
    let is_number = |side: &str| {
        // `2:01` is what a spreadsheet makes of 2:1, and `02-01` of 2-1.
        let has_leading_zero = side.starts_with('0') && side[1..].starts_with(|c: char| c.is_ascii_digit());
        side.starts_with(char::is_numeric)
            && !has_leading_zero
            && !side.contains(char::is_alphabetic)
            && quantity::read(side, Notation::default()).is_ok_and(|(_, features)| kind_of(features) == Kind::Number)
    };
    let sides = text
        .split_once(['-', '–', '—', '−', '‐', '‑', ':', '：'])
        .map(|(left, right)| [left, right].map(|side| if trim(side) == "1/2" { "½" } else { trim(side) }));
    sides.filter(|sides| sides.iter().all(|side| is_number(side))).ok_or_else(|| refusal(text))
}

fn refusal(text: &str) -> Fault {
    // A day and a month with no year, as in `02-Jan` and `2-Jan`, is no date to a column.
    let kind = [text.to_owned(), format!("{text}-2000")]
        .iter()
        .find_map(|text| quantity::read(text, Notation::default()).ok())
        .map(|(_, features)| kind_of(features));
    let cell = Phrase::cell(text);
    let (message, help) = match kind.filter(|kind| *kind != Kind::Number) {
        Some(kind) => (
            say!("rows-score-converted", cell = cell, date = Phrase::flag(kind == Kind::Date)),
            say!("rows-score-converted-help"),
        ),
        None => (say!("rows-not-a-score", cell = cell), say!("rows-not-a-score-help")),
    };
    Fault::table(Code::BadCell, message).with_help(help)
}
