//! Weighs what comes of running some rules on a table's first rows, in the points of `headers.rs`.

use crate::api::results::Results;
use crate::message::{Code, Error, Fault};

/// Where the rules gather an entrant's rows, and the table has several for each; or has not.
const GATHERS: i32 = 8;
const GATHERS_NOTHING: i32 = -15;
/// Where the rules take each row for an entrant, and the table has some again.
const REPEATS: i32 = -20;
/// Where the run lacks something that a person can give, such as a table or higher full marks.
const NEEDS_MORE: i32 = -3;
/// Where a few cells are not of the kind that the rules need. With more, they do not fit at all.
const SOME_BAD_CELLS: i32 = -12;

/// What a run on `rows` rows shows. `None` if the rules are not for such a table.
pub fn points(trial: &Result<Results, Error>, rows: usize) -> Option<i32> {
    trial.as_ref().map_or_else(|error| of_faults(error, rows), |results| Some(of_results(results, rows)))
}

fn of_faults(error: &Error, rows: usize) -> Option<i32> {
    let is = |fault: &Fault, codes: &[Code]| codes.iter().any(|code| code.name() == fault.code());
    let has = |codes: &[Code]| error.faults().iter().any(|fault| is(fault, codes));
    let is_most_rows = 2 * (error.faults().len() + error.omitted()) >= rows;
    if has(&[Code::MissingColumn, Code::WrongKind, Code::BadValue, Code::PlaysItself, Code::RowsDisagree]) {
        None
    } else if has(&[Code::BadCell, Code::MixedCells]) {
        (!is_most_rows).then_some(SOME_BAD_CELLS)
    } else if has(&[Code::RepeatedId, Code::RepeatedCell, Code::MissingId]) {
        Some(REPEATS)
    } else {
        Some(NEEDS_MORE)
    }
}

fn of_results(results: &Results, rows: usize) -> i32 {
    let view = results.first();
    let spec = view.record.spec();
    let gathers = !spec.outputs[view.output.view].each.is_empty() && spec.unfold.is_none();
    let tells_of = |code: Code| results.notices().iter().any(|notice| notice.code() == code.name());
    match results.row_count() {
        entrants if gathers && entrants < rows => GATHERS,
        _ if gathers => GATHERS_NOTHING,
        _ if tells_of(Code::SameEntrants) || tells_of(Code::TwoPlaces) => REPEATS,
        _ => 0,
    }
}
