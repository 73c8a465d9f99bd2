//! A grid in, bytes out: one thin file a format.

mod certificates;
mod columns;
pub(crate) mod delimited;
mod document;
mod html;
mod json;
mod line;
mod listing;
pub(crate) mod lookup;
mod markdown;
mod options;
mod page;
mod palette;
mod picture;
mod plain;
mod scripts;
pub(crate) mod show;
mod terminal;
mod verbatim;
mod widths;
mod xlsx;

pub use options::WriteOptions;

use crate::publish::Published;
use std::io::Write;

use document::{Document, Part};
use options::{Out, finish};

use crate::grid::{Grid, View};
use crate::message::{Error, Fault, Language};
use crate::report::certificates::Certificates;
use crate::report::cutoffs::AllCutoffs;
use crate::report::{Cutoffs, Diff};
use crate::rules::Format;

impl Cutoffs {
    /// Writes the cut-offs as a table.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        let language = self.record.spec().language;
        let grid = listing::cutoffs(AllCutoffs::new(&self.record), for_people(options.format, language));
        write(Document::of(grid, &say!("report-cutoffs"), language), &mut out, options)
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
        let grid = listing::changes(self, for_people(options.format, self.language));
        write(Document::of(grid, &say!("report-changes"), self.language), &mut out, options)
    }
}

/// `None` for a format that programs read, whose headings and cells are the same in every language.
fn for_people(format: Format, language: Language) -> Option<Language> {
    matches!(format, Format::Html | Format::Xlsx | Format::Markdown | Format::Table).then_some(language)
}

/// For a format that has just the table.
pub fn results(view: View, out: Out, options: &WriteOptions) -> Result<(), Error> {
    write(Document::of(view, &view.name().into(), view.record.spec().language), out, options)
}

/// For a page or a workbook, which have reports besides.
pub fn published(published: &Published, out: Out, options: &WriteOptions) -> Result<(), Error> {
    let spec = published.records[0].spec();
    let (language, views) = (spec.language, (0..published.reasons.len()).map(|view| published.view(view)));
    let parts = views.map(|view| Part { name: view.name().to_owned(), grid: view, published: Some(view.record) });
    let title = spec.title.clone().unwrap_or_else(|| language.word(&say!("view-usual-name")));
    write(Document { language, title, parts: parts.collect(), published: Some(published) }, out, options)
}

fn write(mut document: Document<impl Grid>, out: Out, options: &WriteOptions) -> Result<(), Error> {
    document.title = options.title.clone().unwrap_or(document.title);
    in_format(&document, out, options).map_err(|fault| Error::from(fault).in_language(document.language))
}

fn in_format(document: &Document<impl Grid>, out: Out, options: &WriteOptions) -> Result<(), Fault> {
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
        Format::Html => {
            let board = document.published.filter(|_| options.live).map(|it| show::BoardPart::new(it, options));
            page::write(document, board.transpose()?, options, out)
        }
        Format::Certificates => return Err(certificates::no_entrants()),
    };
    finish(written, out)
}

pub fn certificates(certificates: &Certificates, out: Out, options: &WriteOptions) -> Result<(), Error> {
    Ok(finish(html::render(&certificates::Sheets::new(certificates, options)?, out), out)?)
}
