//! The file or sheet that some rows came from.

use crate::message::Source;

#[derive(Clone)]
pub struct SourceRows {
    /// The byte of the table's text at which its rows start.
    pub start: u32,
    pub source: Source,
    pub taken: Taken,
    /// The position of the entry of `[[read]]` that names it.
    pub listed: Option<usize>,
    /// Its own delimiter, which hints at the notation of whoever saved it.
    pub delimiter: u8,
    /// Once its rows are rewritten: whether it stored any number with a fraction.
    pub has_stored_fractions: bool,
    /// A lone cell just above the header, which may be the first of the headings.
    pub above_header: Option<String>,
    /// Whether it lacks the column of `input.source`, which a table that it was stacked with may have.
    pub lacks_source: bool,
    /// The keys of its columns, where it was stacked with a table that has others, by rules that need none.
    pub own_keys: Option<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Taken {
    File,
    /// As a sheet that `input.sheets` matches, or that was chosen in place of those.
    MatchingSheet,
    ChosenSheet,
    /// No file has these rows: `complete` added them.
    Added,
}

impl SourceRows {
    pub fn new(source: Source, delimiter: u8) -> SourceRows {
        SourceRows {
            start: 0,
            source,
            taken: Taken::File,
            listed: None,
            delimiter,
            has_stored_fractions: false,
            above_header: None,
            lacks_source: false,
            own_keys: None,
        }
    }
}
