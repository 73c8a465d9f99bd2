//! The grammar of delimited text, a byte at a time. `scan` is a shortcut for the rows that keep to RFC 4180.

use crate::message::{Code, Fault};
use crate::value::text::trim;
use std::borrow::Cow;
use std::ops::Range;

/// A quote, at this offset, opens a cell and nothing closes it.
#[derive(Debug, PartialEq)]
pub struct Unclosed(pub usize);

pub fn unclosed_quote() -> Fault {
    Fault::table(Code::BadRow, say!("cell-open-quote")).with_help(say!("cell-open-quote-help"))
}

/// The bytes of each cell of one row, quotes included.
pub struct Cells<'a> {
    bytes: &'a [u8],
    delimiter: u8,
    next: Option<usize>,
}

impl<'a> Cells<'a> {
    pub fn new(text: &'a str, start: usize, delimiter: u8) -> Cells<'a> {
        Cells { bytes: text.as_bytes(), delimiter, next: Some(start) }
    }

    fn after_spaces(&self, from: usize) -> usize {
        from + self.bytes[from..].iter().take_while(|b| matches!(b, b' ' | b'\t') && **b != self.delimiter).count()
    }

    fn ends_cell(&self, at: usize) -> bool {
        self.bytes.get(at).is_none_or(|byte| *byte == self.delimiter || is_line_end(*byte))
    }

    fn end_of_cell(&self, start: usize) -> Result<usize, Unclosed> {
        let open = self.after_spaces(start);
        if self.bytes.get(open) == Some(&b'"') {
            let close = open + 1 + closing_quote(&self.bytes[open + 1..]).ok_or(Unclosed(open))?;
            let end = self.after_spaces(close + 1);
            if self.ends_cell(end) {
                return Ok(end);
            }
            // Text goes on after the quote. On one line that is a name such as `"Ace" Li`.
            // Over several, a stray quote has met the start of a later cell and would swallow the rows between.
            if memchr::memchr2(b'\n', b'\r', &self.bytes[open..close]).is_some() {
                return Err(Unclosed(open));
            }
        }
        Ok(memchr::memchr3(self.delimiter, b'\n', b'\r', &self.bytes[start..])
            .map_or(self.bytes.len(), |len| start + len))
    }
}

impl Iterator for Cells<'_> {
    type Item = Result<Range<usize>, Unclosed>;

    fn next(&mut self) -> Option<Self::Item> {
        let start = self.next.take()?;
        Some(self.end_of_cell(start).map(|end| {
            self.next = (self.bytes.get(end) == Some(&self.delimiter)).then_some(end + 1);
            start..end
        }))
    }
}

/// The first quote that is not one of a pair.
fn closing_quote(bytes: &[u8]) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + memchr::memchr(b'"', &bytes[from..])?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        from = at + 2;
    }
}

/// The text of a cell: unquoted and trimmed.
pub fn decode(raw: &str) -> Cow<'_, str> {
    let raw = trim(raw);
    match raw.strip_prefix('"') {
        Some(rest) if closing_quote(rest.as_bytes()).is_some_and(|close| close + 1 == rest.len()) => {
            let inner = trim(&rest[..rest.len() - 1]);
            if inner.contains('"') { Cow::Owned(inner.replace("\"\"", "\"")) } else { Cow::Borrowed(inner) }
        }
        _ => Cow::Borrowed(raw),
    }
}

/// Appends `text` between quotes, with its own quotes doubled.
pub fn write_quoted(text: &str, mut push: impl FnMut(&str)) {
    push("\"");
    for piece in text.split_inclusive('"') {
        push(piece);
        if piece.ends_with('"') {
            push("\"");
        }
    }
    push("\"");
}

#[inline(always)]
pub fn needs_quotes(text: &[u8], delimiter: u8) -> bool {
    text.iter().any(|byte| *byte == delimiter || *byte == b'"' || is_line_end(*byte))
}

#[inline(always)]
pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Where the next row starts: past this one's line end and any empty lines.
#[inline(always)]
pub fn next_row(bytes: &[u8], mut at: usize) -> usize {
    while bytes.get(at).is_some_and(|byte| is_line_end(*byte)) {
        at += 1;
    }
    at
}

/// The line of a byte, with LF, CRLF and CR each ending one.
pub fn line_at(bytes: &[u8], offset: usize) -> usize {
    let lone_returns = memchr::memchr_iter(b'\r', &bytes[..offset]).filter(|at| bytes.get(at + 1) != Some(&b'\n'));
    1 + memchr::memchr_iter(b'\n', &bytes[..offset]).count() + lone_returns.count()
}

/// The start and end of a cell's bytes.
pub(super) type Bytes = (u32, u32);
