//! A table of results in, bytes out: one thin file a format.

mod delimited;
mod gather;
mod grid;
mod json;
mod line;
mod listing;
mod markdown;
mod page;
mod palette;
mod plain;
mod terminal;
mod verbatim;
mod widths;
mod xlsx;

use crate::engine::Results;
use crate::error::{Error, Fault};
use crate::report::disclosure::Disclosure;
use crate::report::{Cutoffs, Diff};
use crate::rules::Format;
use crate::table::Origin;
use grid::Grid;
use listing::Listing;
use std::io::Write;

/// How to write a table.
///
/// ```
/// let mut options = placings::WriteOptions::new(placings::Format::Csv);
/// options.bom = true;
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WriteOptions {
    /// The format.
    pub format: Format,
    /// In CSV and TSV, leave out the `'` that keeps a spreadsheet from running a cell such as `=1+1`.
    pub raw: bool,
    /// Start CSV and TSV with a byte-order mark, by which Excel knows UTF-8.
    pub bom: bool,
    /// In [`Format::Table`], show tiers in colour.
    pub color: bool,
    /// Make a page reload itself every few seconds, for a file that is being rewritten.
    pub live: bool,
}

impl WriteOptions {
    /// The options for `format`, with everything else off.
    pub fn new(format: Format) -> WriteOptions {
        WriteOptions { format, raw: false, bom: false, color: false, live: false }
    }
}

type Out<'a> = &'a mut (dyn Write + Send);

impl Results {
    /// The format that the rules ask for, or [`Format::Plain`] for a table that came as counted text.
    pub fn default_format(&self) -> Option<Format> {
        self.run.rules.0.output.format.or((self.run.table.text.origin == Origin::Counted).then_some(Format::Plain))
    }

    /// Writes the result. It comes in large pieces, so `out` needs no buffer.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        write(self, self.run.rules.title().unwrap_or("Results"), Some(Disclosure::published(self)), &mut out, options)
    }
}

impl Cutoffs {
    /// Writes the cut-offs as a table.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        write(&Listing::of_cutoffs(self), "Cut-offs", None, &mut out, options)
    }
}

impl Diff {
    /// Writes the changes as a table.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        write(&Listing::of_changes(self), "Changes", None, &mut out, options)
    }
}

/// `reports` is what a page or a workbook may add to the table.
fn write(
    grid: &impl Grid,
    title: &str,
    reports: Option<Disclosure>,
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
        Format::Xlsx => out.write_all(&xlsx::workbook(grid, title, reports.map(|reports| reports.cutoffs()))?),
        Format::Html => page::write(grid, title, reports, options.live, out),
    };
    Ok(written.and_then(|()| out.flush()).map_err(|error| Fault::io("write the result", &error))?)
}
