//! A block of cells as a spreadsheet puts it on the clipboard.

use std::ops::RangeInclusive;

use crate::saved::Sheet;
use crate::table::cells::{Cells, decode, needs_quotes, write_quoted};
use crate::write::delimited::is_formula;

impl Sheet {
    /// A cell that a spreadsheet would run as a formula gets a `'` before it.
    pub fn copied(&self, rows: RangeInclusive<usize>, columns: RangeInclusive<usize>) -> String {
        let cell = |row: usize, column: usize| {
            let (cell, mut quoted) = (self.cell(row, column), String::new());
            let cell = if is_formula(&cell) { format!("'{cell}") } else { cell.into_owned() };
            write_quoted(&cell, |piece| quoted.push_str(piece));
            if needs_quotes(cell.as_bytes(), b'\t') { quoted } else { cell }
        };
        Vec::from_iter(rows.map(|row| Vec::from_iter(columns.clone().map(|column| cell(row, column))).join("\t")))
            .join("\n")
    }
}

fn unguarded(cell: &str) -> String {
    cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell).to_owned()
}

/// Tabs part the cells. An empty line is an empty row, since the rows below it must land where they belong.
pub fn pasted_cells(text: &str) -> Vec<Vec<String>> {
    let (text, mut rows, mut start) = (text.replace("\r\n", "\n"), Vec::new(), 0);
    while start < text.len() {
        let (row, end) = match Cells::new(&text, start, b'\t').collect::<Result<Vec<_>, _>>() {
            Ok(cells) => (
                Vec::from_iter(cells.iter().map(|cell| unguarded(&decode(&text[cell.clone()])))),
                cells.last().map_or(start, |cell| cell.end),
            ),
            // A lone quote is a part of what was typed, as in 6".
            Err(_) => {
                let line = text[start..].split('\n').next().unwrap_or_default();
                (line.split('\t').map(|cell| cell.trim().to_owned()).collect(), start + line.len())
            }
        };
        rows.push(row);
        start = end + 1;
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::pasted_cells;

    #[test]
    fn rows_keep_their_places() {
        assert_eq!(pasted_cells("a\t\"b\nc\"\r\n\r\n\"6\t7,5\r\n"), [vec!["a", "b\nc"], vec![""], vec!["\"6", "7,5"]]);
    }
}
