//! Something that rows may have in common, as a number that is equal where they do.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::gathered::Gathered;
use crate::engine::record::Record;
use crate::expr::Term;
use crate::ids::{ColumnRef, Id, Row};
use crate::value::text::fold;
use crate::value::{BLANK, Kind};

#[derive(Clone, Copy)]
pub enum Facet<'a> {
    /// Text that has been read already.
    Coded(&'a Term),
    Cells(ColumnRef),
    /// The file or sheet.
    Source,
    /// The row as it was before it was unfolded, such as a match.
    Origin,
}

impl<'a> Facet<'a> {
    pub fn of(gathered: &Gathered<'a>, column: ColumnRef) -> Facet<'a> {
        let coded = gathered.terms.get(&column).filter(|term| term.style.kind == Kind::Text);
        coded.map_or(Facet::Cells(column), |term| Facet::Coded(term))
    }

    /// `None` for a blank.
    pub fn value(self, record: &Record, row: Row) -> Option<u64> {
        let (table, frame) = (&record.table, &record.frame);
        match self {
            Facet::Coded(term) => {
                let code = frame.column(term.slot).code(row);
                (code != BLANK).then(|| frame.words.class(code) as u64)
            }
            Facet::Cells(column) => {
                let text = record.column_text(column, row);
                (!text.is_empty()).then(|| hash(fold(&text)))
            }
            Facet::Source => Some(table.source_at(table.starts[row]) as u64),
            Facet::Origin => table.origin(row).map(|row| row.index() as u64),
        }
    }
}

/// Of several facets at once. It is blank when all of them are.
pub fn together(facets: &[Facet], record: &Record, row: Row) -> Option<u64> {
    let values = facets.iter().enumerate().filter_map(|(at, facet)| Some(hash((at, facet.value(record, row)?))));
    values.reduce(u64::wrapping_add)
}

pub fn hash(value: impl std::hash::Hash) -> u64 {
    FixedState::default().hash_one(value)
}
