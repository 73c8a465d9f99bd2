//! A Markdown pipe table.

use super::options::{Out, stream};
use crate::grid::{EachCell, Grid};
use crate::wording::without_escapes;
use std::io;

pub fn write(grid: &impl Grid, out: Out) -> io::Result<()> {
    let headings = grid.headings();
    let cell = |bytes: &mut Vec<u8>, column: usize, text: &str| {
        bytes.extend_from_slice(b"| ");
        for byte in without_escapes(text).replace("\r\n", "\n").bytes() {
            match byte {
                b'\n' | b'\r' => bytes.extend_from_slice(b"<br>"),
                b'<' => bytes.extend_from_slice(b"&lt;"),
                b'>' => bytes.extend_from_slice(b"&gt;"),
                b'&' => bytes.extend_from_slice(b"&amp;"),
                b'\\' | b'|' | b'`' | b'*' | b'_' | b'~' | b'[' | b']' | b'$' => bytes.extend([b'\\', byte]),
                _ => bytes.push(byte),
            }
        }
        bytes.extend_from_slice(if column + 1 == headings.len() { b" |\n" } else { b" " });
    };
    let mut header = Vec::new();
    headings.iter().enumerate().for_each(|(column, heading)| cell(&mut header, column, heading.name));
    for (column, right) in grid.on_the_right().into_iter().enumerate() {
        cell(&mut header, column, if right { "---:" } else { "---" });
    }
    out.write_all(&header)?;
    stream(grid.len(), out, |rows, bytes| {
        grid.visit(rows, &mut EachCell(|column, text: &str, _| cell(bytes, column, text)))
    })
}
