//! Certificates and slips: one HTML file to print.

mod markdown;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};

use markdown::Piece;

use super::html::isolated;
use super::options::WriteOptions;
use crate::limits;
use crate::message::{Code, Fault, Language, Phrase};
use crate::report::certificates::{Certificates, Design};

/// The pictures that every browser shows.
const PICTURES: [&str; 4] = ["image/png", "image/jpeg", "image/gif", "image/webp"];

#[derive(Template)]
#[template(path = "certificates/sheets.html")]
pub struct Sheets<'a> {
    all: &'a Certificates,
    language: Language,
    title: String,
    pieces: Vec<Piece>,
    /// The two lines that are filled in by hand, each cut at its gaps.
    signed: [Vec<String>; 2],
    /// How many stand side by side, and one above another.
    across: usize,
    down: usize,
    /// As a URL.
    background: Option<String>,
}

pub fn no_entrants() -> Fault {
    Fault::table(Code::BadOption, say!("certificate-not-of-results")).with_help(say!("certificate-not-of-results-help"))
}

impl<'a> Sheets<'a> {
    pub fn new(all: &'a Certificates, options: &'a WriteOptions) -> Result<Sheets<'a>, Fault> {
        let (paper, count) = (all.paper, all.per_page);
        // The largest place of about the shape of a postcard, with no more empty ones than need be.
        let size = |across: &usize| (paper.width / across * 2).min(paper.height / count.div_ceil(*across) * 3);
        let fills = |across: &usize| count.is_multiple_of(*across) || count > 6;
        let across = (1..=count).rev().filter(fills).max_by_key(size).unwrap_or(1);
        let title = if all.are_slips() { say!("certificate-file-title-slips") } else { say!("certificate-file-title") };
        let at_gaps = |line: Phrase| Vec::from_iter(all.language.word(&line).split('_').map(str::to_owned));
        Ok(Sheets {
            all,
            language: all.language,
            title: options.title.clone().unwrap_or_else(|| all.language.word(&title)),
            signed: [say!("certificate-signed"), say!("certificate-date")].map(at_gaps),
            pieces: markdown::pieces(&all.text),
            across,
            down: count.div_ceil(across),
            background: options.background.as_deref().map(picture).transpose()?,
        })
    }

    fn summary(&self) -> String {
        let (count, per_page) = (self.all.values.len(), self.all.per_page);
        let sheets = say!("certificate-sheets", count = count.div_ceil(per_page));
        let count = match self.all.are_slips() {
            false => say!("certificate-count", count = count, sheets = sheets),
            true => say!("certificate-count-slips", count = count, sheets = sheets),
        };
        self.language.word(&Phrase::sentences([count, say!("certificate-how-to-print")]))
    }

    fn is_letter(&self) -> bool {
        self.all.design == Design::Letter
    }

    /// Markdown can spell a mark of its own, whose number then stands for nothing.
    fn value(values: &[String], mark: &usize) -> String {
        values.get(*mark).map(|value| isolated(value)).unwrap_or_default()
    }
}

fn picture(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > limits::BACKGROUND_BYTES {
        let message = say!("certificate-large-picture", limit = limits::BACKGROUND_BYTES >> 20);
        return Err(Fault::table(Code::Limit, message).with_help(say!("certificate-large-picture-help")));
    }
    let kind = infer::get(bytes).map(|kind| kind.mime_type()).filter(|kind| PICTURES.contains(kind));
    let kind = kind.ok_or_else(|| {
        Fault::table(Code::BadOption, say!("certificate-not-a-picture"))
            .with_help(say!("certificate-not-a-picture-help"))
    })?;
    Ok(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}
