//! Certificates and slips: one HTML file to print.

mod markdown;

use askama::Template;

use markdown::TextPart;

use super::html::isolated;
use super::options::WriteOptions;
use super::picture;
use crate::message::{Code, Fault, Language, Phrase};
use crate::report::certificates::{Certificates, Design, Filling};

#[derive(Template)]
#[template(path = "certificates/sheets.html")]
pub struct Sheets<'a> {
    all: &'a Certificates,
    language: Language,
    title: String,
    pieces: Vec<TextPart>,
    /// The signer's line and the date's, where there are any.
    signed: Vec<Line>,
    /// How many stand side by side, and one above another.
    across: usize,
    down: usize,
    /// Both as URLs.
    background: Option<String>,
    logo: Option<String>,
}

struct Line {
    /// What stands above the line, if that is not left to be written by hand.
    above: String,
    /// Cut at its gaps.
    words: Vec<String>,
}

pub fn no_entrants() -> Fault {
    Fault::table(Code::BadOption, say!("certificate-not-of-results")).with_help(say!("certificate-not-of-results-help"))
}

impl<'a> Sheets<'a> {
    pub fn new(all: &'a Certificates, options: &'a WriteOptions) -> Result<Sheets<'a>, Fault> {
        let (paper, count) = (all.look.paper, all.look.per_page);
        // The largest place of about the shape of a postcard, with no more empty ones than need be.
        let size = |across: &usize| (paper.width / across * 2).min(paper.height / count.div_ceil(*across) * 3);
        let fills = |across: &usize| count.is_multiple_of(*across) || count > 6;
        let across = (1..=count).rev().filter(fills).max_by_key(size).unwrap_or(1);
        let title = if all.are_slips() { say!("certificate-file-title-slips") } else { say!("certificate-file-title") };
        Ok(Sheets {
            all,
            language: all.language,
            title: options.title.clone().unwrap_or_else(|| all.language.word(&title)),
            signed: signed(all),
            pieces: markdown::pieces(&all.text),
            across,
            down: count.div_ceil(across),
            background: picture::background(options)?.filter(|_| all.look.has_frame),
            logo: picture::logo(options.logo.as_deref())?,
        })
    }

    fn summary(&self) -> String {
        let (count, per_page) = (self.all.values.len(), self.all.look.per_page);
        let sheets = say!("certificate-sheets", count = count.div_ceil(per_page));
        let count = match self.all.are_slips() {
            _ if self.all.look.is_strip => say!("certificate-count-strips", count = count),
            false => say!("certificate-count", count = count, sheets = sheets),
            true => say!("certificate-count-slips", count = count, sheets = sheets),
        };
        self.language.word(&Phrase::sentences([count, say!("certificate-how-to-print")]))
    }

    fn is_letter(&self) -> bool {
        self.all.design == Design::Letter
    }

    fn class(&self) -> String {
        let (all, look) = (self.all, &self.all.look);
        let size = if look.is_strip {
            "strips"
        } else if look.per_page > 1 {
            "slips"
        } else {
            "single"
        };
        let more = [
            (all.are_usual, " usual"),
            (self.background.is_some() || !look.has_frame, " pictured"),
            (!look.has_frame, " bare"),
        ];
        more.into_iter().filter(|(holds, _)| *holds).fold(size.to_owned(), |class, (_, word)| class + word)
    }

    /// Strips run on from sheet to sheet by themselves, so any number of them may stand together.
    fn per_sheet(&self) -> usize {
        if self.all.look.is_strip { 12 } else { self.all.look.per_page }
    }

    /// Markdown can spell a mark of its own, whose number then stands for nothing.
    fn value<'v>(values: &'v [Filling], mark: &usize) -> Option<&'v Filling> {
        values.get(*mark)
    }
}

/// A bought blank has lines of its own, so text alone gets only what the rules fill in.
fn signed(all: &Certificates) -> Vec<Line> {
    let (look, word) = (&all.look, |phrase: Phrase| all.language.word(&phrase));
    let line = |above: &str, words: String| Line {
        above: above.to_owned(),
        words: words.split('_').map(str::to_owned).collect(),
    };
    let whole = |words: &String| Line { above: String::new(), words: vec![words.clone()] };
    let is_by_hand = all.are_usual && look.has_frame;
    let signer =
        look.signer.as_ref().map(whole).or_else(|| is_by_hand.then(|| line("", word(say!("certificate-signed")))));
    let date = match &look.date {
        Some(date) if all.design == Design::Letter || !look.has_frame => Some(whole(date)),
        date => (is_by_hand || date.is_some())
            .then(|| line(date.as_deref().unwrap_or_default(), word(say!("certificate-date")))),
    };
    signer.into_iter().chain(date).collect()
}
