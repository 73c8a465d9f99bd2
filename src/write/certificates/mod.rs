//! Certificates and slips: one HTML file to print.

mod markdown;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};

use markdown::Piece;

use super::html::isolated;
use super::options::WriteOptions;
use crate::limits;
use crate::message::{Code, Fault};
use crate::report::certificates::{Certificates, refusal};
use crate::wording::counted;

/// The pictures that every browser shows.
const PICTURES: [&str; 4] = ["image/png", "image/jpeg", "image/gif", "image/webp"];

#[derive(Template)]
#[template(path = "certificates/sheets.html")]
pub struct Sheets<'a> {
    all: &'a Certificates,
    title: &'a str,
    pieces: Vec<Piece>,
    /// How many stand side by side, and one above another.
    across: usize,
    down: usize,
    /// As a URL.
    background: Option<String>,
}

pub fn no_entrants() -> Fault {
    refusal("certificates are made from results, and not from cut-offs or changes", "choose another format")
}

impl<'a> Sheets<'a> {
    pub fn new(all: &'a Certificates, options: &'a WriteOptions) -> Result<Sheets<'a>, Fault> {
        let (paper, count) = (all.paper, all.per_page);
        // The largest place of about the shape of a postcard, with no more empty ones than need be.
        let size = |across: &usize| (paper.width / across * 2).min(paper.height / count.div_ceil(*across) * 3);
        let fills = |across: &usize| count.is_multiple_of(*across) || count > 6;
        let across = (1..=count).rev().filter(fills).max_by_key(size).unwrap_or(1);
        Ok(Sheets {
            all,
            title: options.title.as_deref().unwrap_or("Certificates"),
            pieces: markdown::pieces(&all.text),
            across,
            down: count.div_ceil(across),
            background: options.background.as_deref().map(picture).transpose()?,
        })
    }

    fn summary(&self) -> String {
        let (count, per_page) = (self.all.values.len(), self.all.per_page);
        format!(
            "{} on {}",
            counted(count, if per_page == 1 { "certificate" } else { "slip" }),
            counted(count.div_ceil(per_page), "sheet")
        )
    }

    /// Markdown can spell a mark of its own, whose number then stands for nothing.
    fn value(values: &[String], mark: &usize) -> String {
        values.get(*mark).map(|value| isolated(value)).unwrap_or_default()
    }
}

fn picture(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > limits::BACKGROUND_BYTES {
        let message = format!("the background passes the limit of {} MiB", limits::BACKGROUND_BYTES >> 20);
        return Err(Fault::table(Code::Limit, message).with_help("save it as JPEG, about 3,500 pixels long"));
    }
    let kind = infer::get(bytes).map(|kind| kind.mime_type()).filter(|kind| PICTURES.contains(kind));
    let kind = kind
        .ok_or_else(|| refusal("the background is not a PNG, JPEG, GIF or WebP picture", "save it as one of those"))?;
    Ok(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}
