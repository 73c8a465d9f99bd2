//! Rows that are known to be no entrants by their first cell alone: totals, a gradebook's own rows, lines of dashes.

use super::labelled::Labelled;
use super::labels::Summary;
use super::units::is_row_of_units;
use crate::read::header::SAMPLE_ROWS;
use crate::table::Table;
use crate::table::index::Remark;
use crate::value::text::{BlankWords, fold};
use std::collections::BTreeSet;

/// The first cells of rows that are not entrants: a gradebook's, under the header, and then those of closing rows.
pub const LABELS: [&str; 13] = [
    "Points Possible",
    "Manual Posting",
    "Total",
    "Grand total",
    "Sum",
    "Average",
    "Class average",
    "Mean",
    "合计",
    "总计",
    "平均",
    "平均分",
    // The end of a table that was copied out of a Markdown code block.
    "```",
];
const OPENING_LABELS: usize = 2;

/// More such cells, which are looked for only at the two ends of a table: as parts of names they are too common to
/// look at in every row. The first are full marks, which may stand at either end.
const FULL_MARKS: &str = "out of|marks out of|points possible|possible points|possible marks|full marks|full mark|max marks|\
    max mark|max points|max score|maximum marks|maximum mark|maximum points|maximum score|marks available|满分|満点";
const SUMMARIES: &str = "totals|subtotal|overall total|class total|averages|avg|overall average|overall avg|class avg|\
    average score|average mark|mean score|overall mean|class mean|median|minimum|maximum|highest|lowest|standard deviation|\
    std dev|stdev|gesamt|summe|durchschnitt|mittelwert|moyenne|promedio|totale|totaal|gemiddelde|合計|平均点|합계|평균";

/// The starts of those at the top and at the foot, and of any repeat of the header.
pub fn find(
    table: &Table,
    remarks: &[(u32, Remark)],
    labelled: &[Labelled],
    blank_words: &BlankWords,
) -> BTreeSet<u32> {
    let starts = &table.starts.raw;
    let filled = |row: usize| table.text.row(starts[row] as usize).filter(|cell| !cell.is_empty());
    let remark =
        |row: usize| remarks.binary_search_by_key(&starts[row], |(start, _)| *start).ok().map(|at| remarks[at].1);
    let label = |row: usize| labelled.iter().find(|own| own.row == row).map(|own| &own.label);
    let is_among = |row: usize, labels: &str| {
        let first = filled(row).next().unwrap_or_default();
        let first = fold(&first).replace('.', "");
        labels.split('|').any(|label| label == first.trim_end_matches(':').trim_end())
    };
    // In a table of one column, a single dash is an entrant with no result.
    let is_dashes = |row: usize| {
        filled(row).all(|cell| {
            cell.chars().all(|c| "-–—－ー─=_:+/ ".contains(c)) && (table.headings.len() > 1 || cell.contains("--"))
        })
    };
    let opens = |row: &usize| {
        matches!(remark(*row), Some(Remark::Header | Remark::Label(..OPENING_LABELS)))
            || is_dashes(*row)
            || is_among(*row, FULL_MARKS)
            || is_row_of_units(table, *row, blank_words)
    };
    // In a table whose entrants are themselves written so, or have no results yet, a colon shows nothing.
    let takes_notes = || filled(0).nth(1).is_some() && !filled(0).any(|cell| is_note(&cell));
    let is_a_sentence = |row: usize| {
        let is_alone = |cell: &str| is_sentence(cell) && filled(row).nth(1).is_none();
        filled(0).nth(2).is_some() && filled(row).next().is_some_and(|cell| is_alone(&cell))
    };
    let is_footnote = |row: usize| {
        filled(row).next().is_some() && filled(row).all(|cell| is_note(&cell)) && takes_notes() || is_a_sentence(row)
    };
    let is_closing = |row: &usize| {
        matches!(remark(*row), Some(Remark::Label(OPENING_LABELS..)))
            || is_dashes(*row)
            || is_among(*row, FULL_MARKS)
            || is_among(*row, SUMMARIES)
            || is_footnote(*row)
            || label(*row).is_some_and(|label| label.is_beyond_doubt() && label.says(Summary::Other))
    };
    // Neither a footnote nor another summary under the totals makes entrants of them.
    let may_close = |row: &usize| {
        is_closing(row)
            || remark(*row).is_some()
            || label(*row).is_some_and(|label| label.is_beyond_doubt())
            || filled(*row).nth(1).is_none()
    };
    let opening = (0..starts.len()).take(SAMPLE_ROWS).take_while(opens);
    let closing = (0..starts.len()).rev().take(SAMPLE_ROWS).take_while(may_close).filter(is_closing);
    let headers = remarks.iter().filter(|(_, remark)| *remark == Remark::Header).map(|(start, _)| *start);
    opening.chain(closing).map(|row| starts[row]).chain(headers).collect()
}

/// Whether it is a few words and a colon, as in `Scorer: Ms Ito` and `裁判长：`.
fn is_note(cell: &str) -> bool {
    let Some((label, text)) = cell.split_once([':', '：']) else { return false };
    let is_words = label.chars().all(|c| c.is_alphabetic() || " '’.".contains(c));
    (1..=30).contains(&label.chars().count()) && is_words && !text.starts_with("//")
}

/// Whether it is too long for a name, or is marked as a footnote is.
fn is_sentence(cell: &str) -> bool {
    let words = cell.split_whitespace().count();
    words > 6 || cell.ends_with('。') || (words > 3 && cell.ends_with('.')) || (words > 2 && cell.starts_with('*'))
}
