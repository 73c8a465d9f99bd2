//! A grid in, bytes out: one thin file a format.

mod delimited;
mod document;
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

use std::io::Write;

use document::{Document, Part};
use options::Out;

use crate::grid::{Grid, View};
use crate::message::{Error, Fault};
use crate::report::cutoffs::AllCutoffs;
use crate::report::{Cutoffs, Diff};
use crate::rules::Format;

impl Cutoffs {
    /// Writes the cut-offs as a table.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        write(&Document::of(listing::cutoffs(AllCutoffs::new(&self.record)), "Cut-offs"), &mut out, options)
    }
}

impl Diff {
    /// Writes the changes as a table.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        write(&Document::of(listing::changes(self), "Changes"), &mut out, options)
    }
}

/// Whether a format has reports besides the table, and so must be made from published records.
pub fn has_reports(format: Format) -> bool {
    matches!(format, Format::Html | Format::Xlsx)
}

/// There is at least one view.
pub fn results(views: &[View], out: Out, options: &WriteOptions) -> Result<(), Error> {
    let parts = views.iter().map(|view| Part {
        name: view.name(),
        grid: *view,
        published: Some(view.record).filter(|record| record.shown.is_some()),
    });
    write(
        &Document { title: views[0].record.spec().title.as_deref().unwrap_or("Results"), parts: parts.collect() },
        out,
        options,
    )
}

fn write(document: &Document<impl Grid>, out: Out, options: &WriteOptions) -> Result<(), Error> {
    let grid = &document.parts[0].grid;
    let written = match options.format {
        Format::Csv => delimited::write(grid, b',', options, out),
        Format::Tsv => delimited::write(grid, b'\t', options, out),
        Format::Plain => plain::write(grid, '\n', out),
        Format::Line => plain::write(grid, ' ', out),
        Format::Json => json::write(grid, true, out),
        Format::Jsonl => json::write(grid, false, out),
        Format::Markdown => markdown::write(grid, out),
        Format::Table => terminal::write(grid, options.color, out),
        Format::Xlsx => out.write_all(&xlsx::workbook(document)?),
        Format::Html => page::write(document, options.live, out),
    };
    Ok(written.and_then(|()| out.flush()).map_err(|error| Fault::io("write the result", &error))?)
}
