//! What the readers of text share.

use crate::message::{Code, Fault, Phrase};
use crate::value::text::trim;

pub fn empty_file() -> Fault {
    Fault::table(Code::EmptyTable, say!("files-empty")).with_help(say!("files-empty-help"))
}

pub fn too_many_fields(line: usize, found: usize, columns: usize) -> Fault {
    Fault::table(Code::BadRow, say!("files-too-many-cells", cells = found, columns = columns))
        .with_help(say!("files-too-many-cells-help", sign = Phrase::cell("_")))
        .at_line(line)
}

/// The lines that hold anything, each with its number.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    (1..).zip(lines).filter(|(_, line)| !trim(line).is_empty())
}
