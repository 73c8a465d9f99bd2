//! A grid in, bytes out: one thin file a format.

mod delimited;
mod json;
mod line;
mod listing;
mod markdown;
mod options;
mod page;
mod palette;
mod plain;
mod terminal;
mod verbatim;
mod widths;
mod xlsx;

pub use options::WriteOptions;

use crate::engine::record::Record;
use crate::grid::Grid;
use crate::message::{Error, Fault};
use crate::report::{Cutoffs, Diff};
use crate::rules::Format;
use options::Out;
use std::io::Write;

impl Cutoffs {
    /// Writes the cut-offs as a table.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        write(&listing::cutoffs(&self.record), "Cut-offs", None, &mut out, options)
    }
}

impl Diff {
    /// Writes the changes as a table.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        write(&listing::changes(self), "Changes", None, &mut out, options)
    }
}

/// Whether a format has reports besides the table, and so must be made from a published record.
pub fn has_reports(format: Format) -> bool {
    matches!(format, Format::Html | Format::Xlsx)
}

pub fn results(record: &Record, out: Out, options: &WriteOptions) -> Result<(), Error> {
    let published = Some(record).filter(|record| record.shown.is_some());
    write(record, record.spec().title.as_deref().unwrap_or("Results"), published, out, options)
}

/// A page or a workbook adds the reports of `published` to the table.
fn write(
    grid: &impl Grid,
    title: &str,
    published: Option<&Record>,
    out: Out,
    options: &WriteOptions,
) -> Result<(), Error> {
    let written = match options.format {
        Format::Csv => delimited::write(grid, b',', options, out),
        Format::Tsv => delimited::write(grid, b'\t', options, out),
        Format::Plain => plain::write(grid, '\n', out),
        Format::Line => plain::write(grid, ' ', out),
        Format::Json => json::write(grid, true, out),
        Format::Jsonl => json::write(grid, false, out),
        Format::Markdown => markdown::write(grid, out),
        Format::Table => terminal::write(grid, options.color, out),
        Format::Xlsx => out.write_all(&xlsx::workbook(grid, title, published.map(listing::cutoffs))?),
        Format::Html => page::write(grid, title, published, options.live, out),
    };
    Ok(written.and_then(|()| out.flush()).map_err(|error| Fault::io("write the result", &error))?)
}
