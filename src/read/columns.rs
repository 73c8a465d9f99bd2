//! A table from typed columns. A column of one kind is kept as its values, and is never written out or parsed.

use super::draft::{Draft, check_size, headings, write_rows};
use crate::limits;
use crate::message::{Code, Error, Fault, Phrase};
use crate::table::{Builder, Table};
use crate::value::Cell;
use crate::value::text::trim;

impl Table {
    /// Takes a header and the cells for each column. No row is dropped. `name` is what messages call the table, and
    /// they count its first row as line 1.
    ///
    /// ```
    /// use placings::{Cell, Table};
    ///
    /// let names = ["Ada", "Bo"].map(|name| Cell::Text(name.into()));
    /// let table = Table::from_columns("frame", [("name", names), ("score", [Cell::Number(9.into()), Cell::Blank])])?;
    /// assert_eq!(table.row_count(), 2);
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn from_columns<'a>(
        name: &str,
        columns: impl IntoIterator<Item = (impl AsRef<str>, impl IntoIterator<Item = Cell<'a>>)>,
    ) -> Result<Table, Error> {
        let (mut headers, mut drafts) = (Vec::new(), Vec::new());
        for (header, cells) in columns.into_iter().take(limits::COLUMNS + 1) {
            headers.push(trim(header.as_ref()).to_owned());
            let cells = cells.into_iter().take(limits::ROWS + 1);
            let mut draft = Draft::with_capacity(cells.size_hint().0);
            draft.extend(cells);
            drafts.push(draft);
        }
        Ok(assemble(name, &headers, drafts).map_err(|fault| fault.in_file(name))?)
    }
}

pub(super) fn assemble(name: &str, headers: &[String], drafts: Vec<Draft>) -> Result<Table, Fault> {
    let rows = drafts.first().map_or(0, Draft::len);
    check_size(headers, rows)?;
    if let Some(odd) = drafts.iter().position(|draft| draft.len() != rows) {
        let (count, first) = (drafts[odd].len(), Phrase::column(&headers[0]));
        let message = say!("files-uneven-columns", count = count, first = first, rows = rows);
        return Err(Fault::table(Code::RowCount, message)
            .in_column(&headers[odd])
            .with_help(say!("files-uneven-columns-help")));
    }
    let bytes = drafts.iter().filter_map(Draft::bytes).fold(rows.saturating_mul(drafts.len()), usize::saturating_add);
    let mut builder = Builder::with_room(bytes, rows)?;
    write_rows(&drafts, 0, &mut builder)?;
    Ok(Table::built(name, builder, headings(headers, rows, drafts.into_iter().map(Draft::into_values))))
}
