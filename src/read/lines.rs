//! What the readers of text share.

use crate::message::{Code, Fault};
use crate::value::text::trim;
use crate::wording::counted;

pub fn empty_file() -> Fault {
    Fault::table(Code::EmptyTable, "the table is empty")
        .with_help("it needs a header row and then one row for each entrant")
}

pub fn too_many_fields(line: usize, found: usize, columns: usize) -> Fault {
    Fault::table(
        Code::BadRow,
        format!("this row has {}, but the table has only {}", counted(found, "field"), counted(columns, "column")),
    )
    .with_help("spaces separate the fields here; join the words of a name with `_`, or save the table as CSV")
    .at_line(line)
}

/// The lines that hold anything, each with its number.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    (1..).zip(lines).filter(|(_, line)| !trim(line).is_empty())
}
