//! Words the notices of repeats.

use std::collections::HashSet;

use super::files::SameFiles;
use super::identity::{Identity, Repeat, Sameness};
use super::typed_rows::TypedRows;
use crate::engine::record::Record;
use crate::entrant::repeats::equal_in;
use crate::ids::{InputColumn, Row};
use crate::message::{Code, Fix, Notice, Notices, Phrase, Weight};
use crate::report::repeats::lines;
use crate::wording::toml_string;

/// How many rows, cells or files one notice names.
const MOST: usize = 8;

pub struct Words<'a> {
    pub record: &'a Record,
    pub rows: &'a TypedRows<'a>,
    pub identity: &'a Identity,
}

impl Words<'_> {
    pub fn note_files(&self, same: &SameFiles, notices: &mut Notices) {
        let sources = || same.sources.iter().map(|source| &self.rows.table.sources[*source].source);
        let (tables, count) = (Phrase::and(sources().map(Phrase::from), MOST), same.shared);
        let message = match self.who(same.example).filter(|_| !self.identity.is_gathered) {
            Some(who) => say!("repeats-same-entrants", tables = tables, count = count, who = who),
            None => say!("repeats-same-results", tables = tables, count = count, cells = self.cells(same.example)),
        };
        notices.add(Code::SameEntrants, || {
            let places = sources().take(MOST).map(|source| source.place());
            Notice::new(message).with_help(say!("repeats-same-entrants-help")).at_all(places)
        });
    }

    pub fn note_rows(&self, repeats: &[Repeat], notices: &mut Notices) {
        let id = self.id_for(repeats);
        for Repeat { rows, sameness } in repeats {
            let (code, weight) = match sameness {
                Sameness::Copy => (Code::RepeatedRows, Weight::Result),
                Sameness::MaybeCopy => (Code::RepeatedRows, Weight::Information),
                Sameness::Entrant => (Code::TwoPlaces, Weight::Result),
            };
            let places = rows.iter().take(MOST).map(|row| self.rows.table.row_place(*row));
            notices.add_as(code, weight, || self.notice(rows, *sameness, id).at_all(places));
        }
    }

    /// A bib or the like that is repeated in just these rows. As an id, any other would drop rows that count.
    fn id_for(&self, repeats: &[Repeat]) -> Option<&str> {
        let (table, column) = (self.rows.table, *self.identity.numbers.first()?);
        if self.rows.is_unfolded() || repeats.iter().all(|repeat| repeat.sameness != Sameness::Entrant) {
            return None;
        }
        let told = HashSet::<&Vec<Row>>::from_iter(repeats.iter().map(|repeat| &repeat.rows));
        let rows = self.rows.some(0..self.rows.count());
        let is_filled = rows.iter().all(|row| !table.cell(*row, column).is_empty());
        let serves = is_filled && equal_in(table, &[column], &rows).iter().all(|set| told.contains(set));
        serves.then(|| table.headings[column].name_in_rules())
    }

    fn notice(&self, rows: &[Row], sameness: Sameness, id: Option<&str>) -> Notice {
        let (count, lines) = (rows.len(), lines(self.rows.table, rows, rows.len()));
        let equal_rows = || match self.who(rows[0]).filter(|_| !self.identity.is_gathered) {
            Some(who) => say!("repeats-equal-rows-of", who = who, rows = lines.clone()),
            None => say!("repeats-equal-rows", cells = self.cells(rows[0]), rows = lines.clone()),
        };
        match sameness {
            Sameness::Copy => Notice::new(equal_rows()).with_help(say!("repeats-equal-rows-help")),
            Sameness::MaybeCopy => Notice::new(equal_rows()).with_help(say!("repeats-maybe-equal-help")),
            Sameness::Entrant => {
                let who = self.who(rows[0]).unwrap_or_else(|| self.cells(rows[0]));
                let notice = Notice::new(say!("repeats-two-places", who = who, count = count, rows = lines));
                let by_hand = say!("repeats-two-places-help");
                let Some(value) = id.map(toml_string) else {
                    return notice.with_help(by_hand).with_cure(say!("repeats-cure-id"), Fix::edit("input", "id"));
                };
                // A fix is one line, and keeping the first row takes two.
                let [id, repeats] = [&*format!("id = {value}"), "repeats = \"first\""].map(Phrase::code);
                let keep_first = say!("repeats-keep-first-help", id = id, repeats = repeats);
                notice
                    .with_help(Phrase::sentences([by_hand, keep_first]))
                    .with_cure(say!("repeats-cure-stop"), Fix::AddRule { section: "input", key: "id".into(), value })
            }
        }
    }

    /// `Ada Lund (bib 417)`. `None` for a row that is no one entrant's, such as a match.
    fn who(&self, row: Row) -> Option<Phrase> {
        let (table, identity) = (self.rows.table, self.identity);
        let number = |column: &InputColumn| {
            let cell = Some(table.cell(row, *column)).filter(|cell| !cell.is_empty())?;
            Some(say!(
                "repeats-number",
                column = Phrase::name(&table.headings[*column].name),
                number = Phrase::value(cell)
            ))
        };
        let numbers = Phrase::commas(identity.numbers.iter().filter_map(number).take(2));
        let name = match identity.likely_name {
            Some(column) => table.cell(row, column).into_owned(),
            None if identity.is_named => self.record.plain_name(None, row),
            None => String::new(),
        };
        match (name.is_empty(), numbers.is_empty()) {
            (true, true) => None,
            (true, false) => Some(say!("repeats-entrant-with", number = numbers)),
            (false, true) => Some(Phrase::entrant(name)),
            (false, false) => Some(say!("repeats-name-and-number", name = Phrase::entrant(name), number = numbers)),
        }
    }

    /// The filled cells of a row as it was typed. Unfolding may have put one of them into several parts.
    fn cells(&self, row: Row) -> Phrase {
        let (table, mut seen, mut cells) = (self.rows.table, HashSet::new(), Vec::new());
        for column in self.rows.columns.iter().filter(|column| !self.identity.made.contains(column)) {
            for part in self.rows.parts(row) {
                let header = table.cell_place(part, *column).column;
                // A score such as `2-1` fills both parts of one column.
                let is_new = seen.insert(header) || self.is_score(*column);
                cells.extend(Some(table.cell(part, *column)).filter(|cell| is_new && !cell.is_empty()));
            }
        }
        let more = (cells.len() > MOST).then_some("…".into());
        cells.truncate(MOST);
        Phrase::commas(cells.into_iter().chain(more).map(Phrase::value))
    }

    fn is_score(&self, column: InputColumn) -> bool {
        matches!(&self.rows.table.headings[column].unfolded_from[..], [first, second] if first == second)
    }
}
