//! A log as people read it: on the screen, and as a sheet for the jury.

use serde::Serialize;

use super::correction::{Action, Correction};
use super::sheet::Sheet;
use super::table::filed_name;
use crate::message::{Error, Language, Phrase};
use crate::table::Table;

/// One entry of a log.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[expect(missing_docs, reason = "the rest are as in `Correction`")]
pub struct Logged {
    /// Its position in the log.
    pub entry: usize,
    /// What was done, in words.
    pub what: String,
    /// Whether it only filled in something new.
    pub is_new: bool,
    /// Whether nothing later has changed the same thing, so that it can be taken back.
    pub holds: bool,
    pub entrant: String,
    pub column: String,
    pub old: String,
    pub new: String,
    pub at: String,
    pub why: String,
}

impl Sheet {
    /// `log` is the one that made this sheet.
    pub fn history<'a>(
        &'a self,
        log: &'a [&Correction],
        language: Language,
    ) -> impl DoubleEndedIterator<Item = Logged> + 'a {
        let name = self.names();
        log.iter().zip(&self.landings).enumerate().map(move |(entry, (correction, landing))| {
            let (row, header) = (landing.row, landing.column.map(|at| &self.columns[at].header));
            let is_new = correction.old.is_empty() && (self.original.is_typed || correction.added.is_some());
            let (what, holds) = match (correction.action, correction.has_row()) {
                (Action::Set, true) => {
                    let last = row.zip(landing.column).and_then(|(row, column)| self.change(row, column));
                    (
                        if correction.old.is_empty() { "typed" } else { "corrected" },
                        last.is_some_and(|cell| cell.entry == entry),
                    )
                }
                (Action::Set, false) => ("renamed", header == Some(&correction.new)),
                (Action::Add, true) => ("row-added", row.is_some_and(|row| !self.is_left_out(row))),
                (Action::Add, false) => ("column-added", header.is_some()),
                (Action::LeaveOut, true) => ("row-out", row.is_some_and(|row| self.is_left_out(row))),
                (Action::LeaveOut, false) => ("column-out", header.is_none()),
                (Action::BringBack, _) => ("back", false),
            };
            Logged {
                entry,
                what: language.word(&say!("saved-what", what = Phrase::case(what))),
                // A row that is added to a file is a change to it.
                is_new: is_new
                    && (correction.action == Action::Set
                        || (correction.action == Action::Add && self.original.is_typed)),
                holds,
                entrant: row.map_or_else(|| filed_name(correction), &name),
                column: header.or(correction.column.as_ref()).cloned().unwrap_or_default(),
                old: correction.old.clone(),
                new: correction.new.clone(),
                at: correction.at.clone(),
                why: correction.why.clone().unwrap_or_default(),
            }
        })
    }
}

impl Logged {
    /// Entries of any tables, each with its table's name, in the order in which they were made.
    pub fn table(mut all: Vec<(String, Logged)>, language: Language) -> Result<Table, Error> {
        all.sort_by_cached_key(|(_, own)| own.at.parse::<jiff::Timestamp>().ok());
        let headers = ["when", "table", "entrant", "column", "what", "old", "new", "why"];
        let headers = headers.map(|header| language.word(&say!("saved-heading", heading = Phrase::case(header))));
        let row = |(table, own): (String, Logged)| {
            // As the organiser's clock showed it.
            let when = own.at.get(..19).unwrap_or(&own.at).replace('T', " ");
            [when, table, own.entrant, own.column, own.what, own.old, own.new, own.why]
        };
        Table::from_rows(headers, all.into_iter().map(row))
    }
}
