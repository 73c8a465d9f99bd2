//! The tables of a web page, which school and timing systems export as `.xls` or `.html`. Each table is a sheet.
//!
//! html5gum gives the tags and texts just as a browser finds them. No tree is built of those: a tree costs many times
//! the file's size, and its rules for stray tags take quadratic time on deep nesting. `page.rs` follows just the tables.

mod grid;
mod page;
mod tag;
mod text;

use encoding_rs::Encoding;
use html5gum::{Token, Tokenizer};

use super::book::{Tab, Workbook};
use super::choose::Choice;
use super::held::Held;
use crate::message::{Error, Fault};
use crate::read::encoding;
use crate::read::job::Job;
use crate::read::options::ReadOptions;
use crate::rules::spec::Spec;
use crate::table::Table;
use tag::Tag;

/// How much of a file is searched for a table, and for the name of its encoding.
const START: usize = 1 << 16;

/// It starts with a tag. As a header such as `<b>name</b>` does too, it must start as a page does, or have a table.
pub fn is_one(bytes: &[u8]) -> bool {
    const OPENINGS: [&str; 6] = ["<!doctype ", "<?xml ", "<html>", "<html ", "<html\r", "<html\n"];
    // Without its zeros and its byte-order mark, UTF-16 is ASCII as far as tags go.
    let ascii = bytes.iter().take(START).filter(|byte| (1..128).contains(*byte));
    let mut start = ascii.skip_while(|byte| byte.is_ascii_whitespace()).peekable();
    if start.peek() != Some(&&b'<') || bytes.first().is_some_and(|first| (128..0xEF).contains(first)) {
        return false;
    }
    let start = String::from_iter(start.map(|byte| char::from(byte.to_ascii_lowercase())));
    OPENINGS.iter().any(|opening| start.starts_with(opening))
        || start.split_once("<table").is_some_and(|(_, rest)| rest.contains("<td") || rest.contains("<th"))
}

/// One table; or, under `input.sheets`, one for each sheet.
pub fn tables(
    name: &str,
    bytes: Vec<u8>,
    spec: &Spec,
    options: &ReadOptions,
    is_stacked: bool,
) -> Result<Vec<Table>, Error> {
    let mut job = Job::new(name, spec, options, is_stacked)?;
    let workbook = Box::new(open(&mut job, bytes).map_err(|fault| fault.in_file(name))?);
    let mut tables = Choice { name, workbook, spec, options, is_stacked }.tables()?;
    job.notices.in_source(&job.source);
    if let Some(first) = tables.first_mut() {
        first.arrival.notices.absorb(job.notices);
    }
    Ok(tables)
}

pub fn tabs(bytes: &[u8]) -> Option<Vec<Tab>> {
    let (spec, options) = (Spec::default(), ReadOptions::default());
    Some(open(&mut Job::new("", &spec, &options, false).ok()?, bytes.to_vec()).ok()?.tabs())
}

fn open(job: &mut Job, bytes: Vec<u8>) -> Result<Held, Fault> {
    let declared = declared_encoding(&bytes[..bytes.len().min(START)]);
    page::read(&encoding::decode(job, bytes, declared)?, job.options)
}

/// From `<meta charset=gbk>`, or from `<meta content="text/html; charset=gbk">`.
fn declared_encoding(start: &[u8]) -> Option<&'static Encoding> {
    Tokenizer::new(start).flatten().find_map(|token| {
        let Token::StartTag(tag) = token else { return None };
        let tag = Some(Tag(tag)).filter(|tag| tag.name() == b"meta")?;
        let content = tag.get("charset").or(tag.get("content"))?.to_ascii_lowercase();
        let label = if tag.get("charset").is_some() { &content } else { content.split_once("charset")?.1 };
        let label = label.trim_matches(['=', ' ', '"', '\'', ';']);
        // A tag that could be read here is not in UTF-16, whatever it says.
        Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
    })
}
