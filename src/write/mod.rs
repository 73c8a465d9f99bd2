//! A grid in, bytes out: one thin file a format.

mod certificates;
mod delimited;
mod document;
mod html;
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

use crate::publish::Published;
use std::io::{self, Write};

use document::{Document, Part};
use options::Out;

use crate::grid::{Grid, View};
use crate::message::{Error, Fault};
use crate::report::certificates::Certificates;
use crate::report::cutoffs::AllCutoffs;
use crate::report::{Cutoffs, Diff};
use crate::rules::Format;

impl Cutoffs {
    /// Writes the cut-offs as a table.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        write(Document::of(listing::cutoffs(AllCutoffs::new(&self.record)), "Cut-offs"), &mut out, options)
    }

    /// The cut-offs and their charts as the page has them, but with nothing hidden: a piece of HTML without styles, whose
    /// markup may change.
    pub fn to_html(&self) -> String {
        page::charts(&self.record)
    }
}

impl Diff {
    /// Writes the changes as a table.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        write(Document::of(listing::changes(self), "Changes"), &mut out, options)
    }
}

/// For a format that has just the table.
pub fn results(view: View, out: Out, options: &WriteOptions) -> Result<(), Error> {
    write(Document::of(view, view.name()), out, options)
}

/// For a page or a workbook, which have reports besides.
pub fn published(published: &Published, out: Out, options: &WriteOptions) -> Result<(), Error> {
    let views = (0..published.reasons.len()).map(|view| published.view(view));
    let parts = views.map(|view| Part { name: view.name(), grid: view, published: Some(view.record) }).collect();
    write(
        Document {
            title: published.records[0].spec().title.as_deref().unwrap_or("Results"),
            parts,
            published: Some(published),
        },
        out,
        options,
    )
}

fn write<'a>(mut document: Document<'a, impl Grid>, out: Out, options: &'a WriteOptions) -> Result<(), Error> {
    document.title = options.title.as_deref().unwrap_or(document.title);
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
        Format::Xlsx => out.write_all(&xlsx::workbook(&document)?),
        Format::Html => page::write(&document, options, out),
        Format::Certificates => return Err(certificates::no_entrants().into()),
    };
    finish(written, out)
}

pub fn certificates(certificates: &Certificates, out: Out, options: &WriteOptions) -> Result<(), Error> {
    finish(html::render(&certificates::Sheets::new(certificates, options)?, out), out)
}

fn finish(written: io::Result<()>, out: Out) -> Result<(), Error> {
    Ok(written.and_then(|()| out.flush()).map_err(|error| Fault::io("write the result", &error))?)
}
