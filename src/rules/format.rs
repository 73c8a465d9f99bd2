//! The names of the output formats.

/// A format that results can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns for a terminal.
    Table,
    /// Comma-separated, with a header.
    Csv,
    /// Tab-separated, with a header.
    Tsv,
    /// No header; one row a line, with single spaces.
    Plain,
    /// Every cell on one line.
    Line,
    /// An array of objects.
    Json,
    /// One object a line.
    Jsonl,
    /// A pipe table.
    Markdown,
    /// An Excel workbook.
    Xlsx,
    /// A page that needs no network and no server.
    Html,
    /// A certificate or a slip for each entrant, in one HTML file to print.
    Certificates,
}

pub(super) const FORMATS: [(&str, Format); 11] = [
    ("table", Format::Table),
    ("csv", Format::Csv),
    ("tsv", Format::Tsv),
    ("plain", Format::Plain),
    ("line", Format::Line),
    ("json", Format::Json),
    ("jsonl", Format::Jsonl),
    ("markdown", Format::Markdown),
    ("xlsx", Format::Xlsx),
    ("html", Format::Html),
    ("certificates", Format::Certificates),
];

impl Format {
    /// The names that [`Format::named`] takes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        FORMATS.into_iter().map(|(name, _)| name)
    }

    /// The format that a rules file or the command calls `name`, such as `csv`.
    pub fn named(name: &str) -> Option<Format> {
        FORMATS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, format)| format)
    }
}
