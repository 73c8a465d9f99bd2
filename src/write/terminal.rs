//! Aligned columns for a terminal.

use std::io;

use unicode_width::UnicodeWidthStr;

use super::options::{Out, sections, stream};
use super::palette;
use super::widths::widths;
use crate::grid::{Grid, with_brackets};
use crate::wording::printable;

pub fn write(grid: &impl Grid, color: bool, out: Out) -> io::Result<()> {
    let (headings, right, widths) = (grid.headings(), grid.on_the_right(), widths(grid));
    let cell = |bytes: &mut Vec<u8>, column: usize, text: &str, style: Option<String>| {
        let text = printable(text);
        let padding = widths[column].saturating_sub(text.width());
        let before = if right[column] { padding } else { 0 };
        bytes.resize(bytes.len() + before, b' ');
        match style.filter(|_| color) {
            Some(style) => bytes.extend_from_slice(format!("\x1b[{style}m{text}\x1b[0m").as_bytes()),
            None => bytes.extend_from_slice(text.as_bytes()),
        }
        bytes.resize(bytes.len() + padding - before + 2, b' ');
        if column + 1 == headings.len() {
            bytes.truncate(bytes.iter().rposition(|byte| *byte != b' ').map_or(0, |last| last + 1));
            bytes.push(b'\n');
        }
    };
    let mut header = Vec::new();
    headings
        .iter()
        .enumerate()
        .for_each(|(column, heading)| cell(&mut header, column, heading.name, Some("1".to_owned())));
    widths.iter().enumerate().for_each(|(column, width)| cell(&mut header, column, &"-".repeat(*width), None));
    let style = |tier: usize| format!("38;5;{}", palette::PALETTE[palette::index(tier)].terminal);
    for (title, rows) in sections(grid) {
        if let Some(title) = title {
            let (gap, [bold, plain]) =
                (if rows.start == 0 { "" } else { "\n" }, if color { ["\x1b[1;4m", "\x1b[0m"] } else { [""; 2] });
            write!(out, "{gap}{bold}{}{plain}\n\n", printable(&title))?;
        }
        out.write_all(&header)?;
        stream(rows, out, |rows, bytes| {
            let visit =
                |column: usize, text: &str, value| cell(bytes, column, text, headings[column].colour(value).map(style));
            grid.visit(rows, &mut with_brackets(visit));
        })?;
    }
    Ok(())
}
