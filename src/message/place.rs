//! Where a fault or a notice lies.

use std::fmt;

use serde::Serialize;

use super::language::Language;
use super::phrase::Phrase;

/// Some bytes of a rules file, counted as in [`Rules::text`](crate::Rules::text): after any byte-order mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Span {
    /// The first byte.
    pub start: usize,
    /// One past the last.
    pub end: usize,
}

impl Span {
    /// For what was added to the rules from outside their text.
    pub(crate) const NONE: Span = Span { start: usize::MAX, end: usize::MAX };

    pub(crate) fn new(bytes: std::ops::Range<usize>) -> Span {
        Span { start: bytes.start, end: bytes.end }
    }

    pub(crate) fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }
}

/// The file, and for a workbook the sheet, that rows came from.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub file: String,
    pub sheet: Option<String>,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place().fmt(f)
    }
}

impl Source {
    pub fn place(&self) -> Place {
        Place { file: Some(self.file.clone()), sheet: self.sheet.clone(), ..Place::default() }
    }
}

/// A place in a table or in the rules. It has as many of its parts as are known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Place {
    /// The table or the rules file.
    pub file: Option<String>,
    /// The sheet of a workbook.
    pub sheet: Option<String>,
    /// The line as an editor or a spreadsheet shows it, from 1.
    pub line: Option<usize>,
    /// The header of the table's column.
    pub column: Option<String>,
    /// The bytes, for a place in the rules.
    pub span: Option<Span>,
}

impl Place {
    pub(crate) fn on_line(line: usize) -> Place {
        Place { line: Some(line), ..Place::default() }
    }

    pub(crate) fn in_rules(span: Span) -> Place {
        Place { span: Some(span).filter(|span| *span != Span::NONE), ..Place::default() }
    }

    /// Names the file, unless the place already has one or lies in the rules.
    pub(crate) fn default_to(&mut self, source: &Source) {
        if self.file.is_none() && self.span.is_none() {
            (self.file, self.sheet) = (Some(source.file.clone()), source.sheet.clone());
        }
    }

    /// Gives a place in the rules its file and its line.
    pub(crate) fn locate(&mut self, name: &str, text: &str) {
        let Some(span) = &mut self.span else { return };
        span.start = text.floor_char_boundary(span.start);
        span.end = text.ceil_char_boundary(span.end).max(span.start);
        (self.file, self.line) = (Some(name.to_owned()), Some(1 + text[..span.start].matches('\n').count()));
    }
}

impl From<&Place> for Phrase {
    fn from(place: &Place) -> Phrase {
        let parts = [
            place.file.as_ref().map(Phrase::file),
            place.sheet.as_ref().map(|sheet| say!("place-sheet", sheet = Phrase::sheet(sheet))),
            place.line.map(|line| say!("place-line", line = Phrase::value(line))),
            place.column.as_ref().map(|column| say!("place-column", column = Phrase::column(column))),
        ];
        Phrase::commas(parts.into_iter().flatten())
    }
}

impl From<&Source> for Phrase {
    fn from(source: &Source) -> Phrase {
        (&source.place()).into()
    }
}

/// In English.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::default().word(&self.into()))
    }
}
