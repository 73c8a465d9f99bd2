//! A Markdown pipe table.

use std::io;

use super::options::{Out, sections, stream};
use crate::grid::{Grid, with_brackets};
use crate::wording::without_escapes;

pub fn write(grid: &impl Grid, out: Out) -> io::Result<()> {
    let headings = grid.headings();
    let cell = |bytes: &mut Vec<u8>, column: usize, text: &str| {
        bytes.extend_from_slice(b"| ");
        escape(text, bytes);
        bytes.extend_from_slice(if column + 1 == headings.len() { b" |\n" } else { b" " });
    };
    let mut header = Vec::new();
    headings.iter().enumerate().for_each(|(column, heading)| cell(&mut header, column, heading.name));
    for (column, right) in grid.on_the_right().into_iter().enumerate() {
        cell(&mut header, column, if right { "---:" } else { "---" });
    }
    for (title, rows) in sections(grid) {
        if let Some(title) = title {
            let mut line = Vec::from(if rows.start == 0 { "## " } else { "\n## " });
            escape(&title, &mut line);
            // At the end of a heading, `#` would be taken for its closing mark.
            if line.pop_if(|last| *last == b'#').is_some() {
                line.extend_from_slice(b"\\#");
            }
            out.write_all(&[&line[..], b"\n\n"].concat())?;
        }
        out.write_all(&header)?;
        stream(rows, out, |rows, bytes| {
            grid.visit(rows, &mut with_brackets(|column, text: &str, _| cell(bytes, column, text)))
        })?;
    }
    Ok(())
}

fn escape(text: &str, bytes: &mut Vec<u8>) {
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
}
