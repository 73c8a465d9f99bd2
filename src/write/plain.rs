//! `plain` and `line`: cells with single spaces between them, and no header.

use super::options::{Out, stream};
use crate::grid::{EachCell, Grid};
use crate::wording::without_escapes;
use std::io;

/// `between_rows` is a line feed for `plain` and a space for `line`.
pub fn write(grid: &impl Grid, between_rows: char, out: Out) -> io::Result<()> {
    stream(0..grid.len(), out, |rows, bytes| {
        let mut is_first = rows.start == 0;
        let mut sink = EachCell(|column, text: &str, _| {
            if !std::mem::take(&mut is_first) {
                bytes.push(if column == 0 { between_rows as u8 } else { b' ' });
            }
            let text = without_escapes(if text.is_empty() { "-" } else { text });
            bytes.extend(text.bytes().map(|byte| if byte == b'\n' || byte == b'\r' { b' ' } else { byte }));
        });
        grid.visit(rows, &mut sink);
    })?;
    if grid.len() > 0 || between_rows == ' ' { out.write_all(b"\n") } else { Ok(()) }
}
