//! What the readers of text share.

use super::counted;
use crate::error::Fault;
use crate::value::text::trim;

pub fn empty_file() -> Fault {
    Fault::table("the table is empty").with_help("it needs a header row and then one row for each entrant")
}

pub fn too_many_fields(line: usize, found: usize, columns: usize) -> Fault {
    Fault::table(format!(
        "this row has {}, but the table has only {}",
        counted(found, "field"),
        counted(columns, "column")
    ))
    .with_help("spaces separate the fields here; join the words of a name with `_`, or save the table as CSV")
    .at_line(line)
}

/// The lines that hold anything, each with its number.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    (1..).zip(lines).filter(|(_, line)| !trim(line).is_empty())
}
