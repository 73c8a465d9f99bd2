//! How to write, and where to.

use std::io::{self, Write};
use std::ops::Range;
use std::time::SystemTime;

use crate::grid::Grid;
use crate::message::{Code, ErrorKind, Fault};
use crate::parallel;
use crate::rules::Format;
use crate::value::BLOCK;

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
    /// Make a page follow its file, for one that is being rewritten.
    pub live: bool,
    /// The time that a live page gives for its last update.
    pub updated: Option<SystemTime>,
    /// The heading of a page, a workbook or the usual certificates, in place of the rules' `title`.
    pub title: Option<String>,
    /// A PNG, JPEG, GIF or WebP picture to put behind each certificate.
    pub background: Option<Vec<u8>>,
    /// Such a picture to put above the text of each certificate, and on the board of a live page.
    pub logo: Option<Vec<u8>>,
    /// The kind of certificate to write, by its name or its number from 1. With none it is the first.
    pub certificate: Option<String>,
}

impl WriteOptions {
    /// The options for `format`, with everything else off.
    pub fn new(format: Format) -> WriteOptions {
        WriteOptions {
            format,
            raw: false,
            bom: false,
            color: false,
            live: false,
            updated: None,
            title: None,
            background: None,
            logo: None,
            certificate: None,
        }
    }
}

pub type Out<'a> = &'a mut (dyn Write + Send);

pub fn finish(written: io::Result<()>, out: Out) -> Result<(), Fault> {
    written.and_then(|()| out.flush()).map_err(|error| {
        Fault::new(ErrorKind::Io(error.kind()), Code::Io, say!("report-cannot-write", cause = error.to_string()))
    })
}

/// Has `piece` write ranges of rows on all threads, and sends them to `out` in order.
pub fn stream(rows: Range<usize>, out: Out, piece: impl Fn(Range<usize>, &mut Vec<u8>) + Sync) -> io::Result<()> {
    let make = |some: Range<usize>, bytes: &mut Vec<u8>| {
        bytes.clear();
        piece(rows.start + some.start..rows.start + some.end, bytes);
    };
    parallel::in_order(rows.len(), BLOCK, make, |bytes| out.write_all(bytes))
}

/// Its sections; or, if it has none, all its rows with no title.
pub fn sections(grid: &impl Grid) -> Vec<(Option<String>, Range<usize>)> {
    let sections = Vec::from_iter(grid.sections().into_iter().map(|(title, rows)| (Some(title), rows)));
    if sections.is_empty() { vec![(None, 0..grid.len())] } else { sections }
}

/// Whether a spreadsheet or a JSON reader, which keep 15 digits, holds this decimal exactly.
pub fn fits_a_float(digits: &str) -> bool {
    let significant = digits.bytes().filter(u8::is_ascii_digit).skip_while(|digit| *digit == b'0').count();
    significant <= 15 && digits.len() <= 100
}
