//! The results page: one file that needs no network and no server.

mod chart;
mod cutoffs;
mod packing;
mod paper;
mod reasons;
mod script;
mod sorting;
mod view;

use std::io;
use std::time::UNIX_EPOCH;

use askama::Template;
use sha2::{Digest, Sha256};

use view::PageView;

use super::document::Document;
use super::html::{in_script, render};
use super::options::{Out, WriteOptions};
use super::palette::{Colour, PALETTE};
use super::show::BoardPart;
use crate::engine::record::Record;
use crate::grid::Grid;
use crate::message::Language;
use crate::report::cutoffs::AllCutoffs;
use crate::report::explain;

#[derive(Template)]
#[template(path = "page/page.html")]
struct Page<'a, G: Grid> {
    language: Language,
    title: &'a str,
    notes: Vec<String>,
    views: Vec<PageView<'a, G>>,
    /// As JSON.
    reasons: String,
    /// As JSON.
    sentences: String,
    script: String,
    palette: &'a [Colour],
    live: Option<Live>,
    board: Option<BoardPart>,
}

#[derive(Template)]
#[template(path = "page/cutoffs.html")]
struct Charts {
    language: Language,
    cutoffs: Vec<cutoffs::CutoffsPart>,
}

struct Live {
    /// Changes just when the page's content does.
    stamp: String,
    /// In milliseconds since 1970; empty if it is not known.
    updated: String,
}

pub fn write(
    document: &Document<impl Grid>,
    board: Option<BoardPart>,
    options: &WriteOptions,
    out: Out,
) -> io::Result<()> {
    let cutoffs = document.cutoffs();
    let mut page = Page {
        language: document.language,
        title: &document.title,
        notes: document.parts[0].published.map(explain::changed_settings).unwrap_or_default(),
        views: (0..document.parts.len()).map(|at| PageView::new(document, at, &cutoffs)).collect(),
        reasons: in_script(document.published.map_or("[]".to_owned(), reasons::of_records)),
        sentences: in_script(script::sentences(document.language)),
        script: script::code(),
        palette: &PALETTE,
        live: None,
        board,
    };
    if options.live {
        let content = page.render().map_err(askama::Error::into_io_error)?;
        let since_1970 = options.updated.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        page.live = Some(Live {
            stamp: Sha256::digest(content)[..8].iter().map(|byte| format!("{byte:02x}")).collect(),
            updated: since_1970.map(|time| time.as_millis().to_string()).unwrap_or_default(),
        });
    }
    render(&page, out)
}

pub fn charts(record: &Record) -> String {
    let cutoffs = cutoffs::parts(record, &AllCutoffs::new(record), true);
    Charts { language: record.spec().language, cutoffs }.to_string()
}
