//! Where the rules have no id, nothing stops an entrant from being there twice. This notices rows that are equal,
//! entrants who take two places, and files that hold the same entrants.

mod columns;
mod files;
mod identity;
mod search;
mod typed_rows;
mod words;

use crate::engine::record::Record;
use crate::message::Notices;
use identity::Identity;
use typed_rows::TypedRows;

pub fn note(record: &Record, notices: &mut Notices) {
    if !record.spec().checks().id.is_empty() {
        return;
    }
    let rows = TypedRows::new(&record.table);
    let identity = Identity::new(record, &rows);
    let mut repeats = search::repeats(record, &rows, &identity);
    let words = words::Words { record, rows: &rows, identity: &identity };
    if let Some(files) = files::take_out(&mut repeats, &rows, notices) {
        words.note_files(&files, notices);
    }
    words.note_rows(&identity.apart_by_source(&record.table, repeats), notices);
}
