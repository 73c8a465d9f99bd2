//! Finding whose slip it is, by a number or a few letters; and who still has no result.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::desk::Desk;
use super::form::{Form, Part};
use crate::entrant::near::without_accents;
use crate::saved::Sheet;
use crate::value::text::{fold, trim};

const WHO: [Part; 3] = [Part::Name, Part::Side, Part::Number];
const ABOUT: [Part; 4] = [Part::Name, Part::Side, Part::Number, Part::Detail];

/// What is looked for.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "EntrantQuery"))]
pub struct Query {
    /// With none, everybody is found.
    pub text: String,
    /// Columns, and the cells that say which event it is.
    pub occasion: Vec<(usize, String)>,
    /// The columns that are being filled.
    pub columns: Vec<usize>,
    /// The row whose turn it was last. Those after it come first.
    pub after: Option<usize>,
    /// How many are wanted.
    pub most: usize,
}

/// An entrant who may be meant.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Candidate {
    /// `None` for one who is known, but has no row on this occasion.
    pub row: Option<usize>,
    /// What such a row would start with, by column.
    pub cells: Vec<(usize, String)>,
    /// What to call the entrant.
    pub name: String,
    /// The number, the house and the like.
    pub note: String,
    /// What the columns that are being filled hold now.
    pub values: Vec<String>,
}

/// The answer to a [`Query`].
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FoundEntrants"))]
pub struct Found {
    /// The best match first; and among equals, those who have no result.
    pub candidates: Vec<Candidate>,
    /// How many rows of the occasion have no result.
    pub waiting: usize,
    /// How many have one.
    pub done: usize,
}

/// Searches the rows of one table.
struct Search<'a> {
    sheet: &'a Sheet,
    form: &'a Form,
    who: Vec<usize>,
    details: Vec<usize>,
    text: &'a str,
    /// Those of `text`, without their accents.
    words: Vec<Cow<'a, str>>,
}

impl<'a> Search<'a> {
    fn new(sheet: &'a Sheet, form: &'a Form, text: &'a str) -> Search<'a> {
        Search {
            sheet,
            form,
            who: form.with_part(&WHO).collect(),
            details: form.with_part(&[Part::Detail]).collect(),
            text,
            words: text.split(' ').map(without_accents).collect(),
        }
    }

    /// The cells that say who a row is about. A relay team may have just its house.
    fn cells(&self, row: usize) -> impl Iterator<Item = &str> {
        let has_name = self.who.iter().any(|column| !self.sheet.folded(row, *column).is_empty());
        let cells =
            if has_name { &self.who } else { &self.details }.iter().map(move |column| self.sheet.folded(row, *column));
        cells.filter(|cell| !cell.is_empty())
    }

    /// Lower is better: a whole number or name, a whole word, the start of a word, any part. Accents count only in the first.
    fn fit(&self, row: usize) -> Option<u8> {
        let cells = || self.cells(row);
        let of_word = |word: &str| {
            let of_own = |own: &str| match own.strip_prefix(word) {
                Some("") => 1,
                Some(_) => 2,
                None => 3,
            };
            let having = cells().map(without_accents).filter(|cell| cell.contains(word));
            having.filter_map(|cell| cell.split(' ').map(of_own).min()).min()
        };
        match self.text {
            "" => cells().next().map(|_| 0),
            text if cells().any(|cell| cell.trim_start_matches('0') == text.trim_start_matches('0')) => Some(0),
            _ => self.words.iter().try_fold(0, |worst, word| Some(of_word(word)?.max(worst))),
        }
    }

    fn joined(&self, row: usize, parts: &[Part], joint: &str) -> String {
        let cells = self.form.with_part(parts).map(|column| self.sheet.cell(row, column));
        Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(joint)
    }

    fn candidate(&self, row: usize) -> Candidate {
        let names = [self.joined(row, &[Part::Name], " "), self.joined(row, &[Part::Side], " – ")];
        let (name, note) = match names.into_iter().find(|name| !name.is_empty()) {
            Some(name) => (name, self.joined(row, &[Part::Number, Part::Detail], " · ")),
            None => (self.joined(row, &[Part::Number, Part::Detail], " · "), String::new()),
        };
        Candidate { row: None, cells: Vec::new(), name, note, values: Vec::new() }
    }
}

impl Desk<'_> {
    /// Those of the occasion, and then those who are known from others.
    pub fn find(&self, query: &Query) -> Found {
        let text = fold(trim(&query.text));
        let (ours, mut found, mut fitting) = (Search::new(self.sheet, self.form, &text), Found::default(), Vec::new());
        let rows = Vec::from_iter(self.rows_of(&query.occasion));
        for row in &rows {
            let is_done = query.columns.iter().any(|column| !self.sheet.folded(*row, *column).is_empty());
            let is_somebody = ours.cells(*row).next().is_some();
            *(if is_done { &mut found.done } else { &mut found.waiting }) += usize::from(is_somebody);
            fitting.extend(
                ours.fit(*row)
                    .map(|fit| (fit, if is_done { 2 } else { 0 }, !is_done && Some(*row) <= query.after, *row)),
            );
        }
        if fitting.len() > query.most {
            fitting.select_nth_unstable(query.most);
            fitting.truncate(query.most);
        }
        fitting.sort_unstable();

        let mut all = Vec::from_iter(
            fitting
                .iter()
                .filter_map(|(fit, turn, _, row)| Some(((*fit, *turn), self.entrant_on(*row, &query.columns)?))),
        );
        for (fit, row, candidate) in self.known_elsewhere(query, &text, &rows) {
            match row {
                None => {
                    all.push(((fit, 1), Candidate { values: vec![String::new(); query.columns.len()], ..candidate }))
                }
                // The other table may have the name where this has just the number.
                Some(row) if ours.fit(row).is_none() => all.extend(
                    self.entrant_on(row, &query.columns)
                        .map(|own| ((fit, 2), Candidate { name: candidate.name, note: candidate.note, ..own })),
                ),
                Some(_) => {}
            }
        }
        all.sort_by_key(|(turn, _)| *turn);
        found.candidates = all.into_iter().take(query.most).map(|(_, candidate)| candidate).collect();
        found
    }

    /// The entrant of one row, with what `columns` hold. `None` for a row that does not count.
    pub fn entrant_on(&self, row: usize, columns: &[usize]) -> Option<Candidate> {
        let values = columns.iter().map(|column| self.sheet.cell(row, *column).into_owned()).collect();
        let counts = row < self.sheet.row_count() && !self.sheet.is_left_out(row);
        counts.then(|| Candidate { row: Some(row), values, ..Search::new(self.sheet, self.form, "").candidate(row) })
    }

    /// Each entrant of another occasion or table once, with the fit, and the row if one of `rows` is that entrant's.
    fn known_elsewhere(&self, query: &Query, text: &str, rows: &[usize]) -> Vec<(u8, Option<usize>, Candidate)> {
        let has_sides = self.form.with_part(&[Part::Side]).next().is_some();
        let own = (!query.occasion.is_empty()).then_some((self.sheet, self.form));
        let about = Vec::from_iter(self.form.with_part(&ABOUT));
        let is_who = |at: usize| WHO.contains(&self.form.columns[about[at]].part);
        let (mut all, mut offered) = (Vec::new(), HashMap::<&str, Vec<Vec<&str>>>::default());
        // A blank agrees with anything, since an entry list need not have every column.
        let agree = |a: &[&str], b: &[&str]| a.iter().zip(b).all(|(a, b)| a == b || a.is_empty() || b.is_empty());
        for (sheet, form) in own.into_iter().chain(self.others.iter().copied()).filter(|_| !has_sides) {
            let theirs = Vec::from_iter(about.iter().map(|column| form.counterpart(self.form, *column)));
            let shared = (0..about.len()).filter(|at| is_who(*at) && theirs[*at].is_some());
            let Some(lead) = shared.min_by_key(|at| self.form.columns[about[*at]].part != Part::Name) else { continue };
            let (search, mut fitting) = (Search::new(sheet, form, text), Vec::new());
            let cells = |row: usize| {
                Vec::from_iter(theirs.iter().map(|column| column.map_or("", |column| sheet.folded(row, column))))
            };
            fitting.extend(sheet.counted_rows().filter_map(|row| Some((search.fit(row)?, row))));
            fitting.sort_by_key(|(fit, _)| *fit);
            let leads =
                HashSet::from_iter(fitting.iter().filter_map(|(_, row)| Some(sheet.folded(*row, theirs[lead]?))));
            let mut present = HashMap::<&str, Vec<usize>>::default();
            for row in rows.iter().filter(|row| leads.contains(self.sheet.folded(**row, about[lead]))) {
                present.entry(self.sheet.folded(*row, about[lead])).or_default().push(*row);
            }
            let mut room = query.most;
            for (fit, row) in fitting {
                let cells = cells(row);
                let namesakes = offered.entry(cells[lead]).or_default();
                if room == 0 {
                    break;
                } else if cells[lead].is_empty() || namesakes.iter().any(|other| agree(other, &cells)) {
                    continue;
                }
                let is_theirs = |row: &&usize| {
                    agree(&Vec::from_iter(about.iter().map(|column| self.sheet.folded(**row, *column))), &cells)
                };
                let own_row = present.get(cells[lead]).and_then(|rows| rows.iter().find(is_theirs).copied());
                namesakes.push(cells);
                if own_row.is_none() || !text.is_empty() {
                    let copied = about
                        .iter()
                        .zip(&theirs)
                        .filter_map(|(ours, theirs)| Some((*ours, sheet.unhidden(row, (*theirs)?))));
                    all.push((fit, own_row, Candidate { cells: copied.collect(), ..search.candidate(row) }));
                    room -= 1;
                }
            }
        }
        all
    }

    /// The different entrants of all the tables, as rows of the columns that say who they are.
    pub fn entrants(&self) -> Vec<Vec<String>> {
        if let Some(side) = self.form.with_part(&[Part::Side]).next() {
            return self.known(side, usize::MAX).into_iter().map(|name| vec![name]).collect();
        }
        let about = Vec::from_iter(self.form.with_part(&ABOUT));
        let found = self.find(&Query { most: usize::MAX, ..Query::default() }).candidates.into_iter();
        let cells = |own: Candidate| -> Vec<String> {
            let copied = |column: &usize| own.cells.iter().find(|(at, _)| at == column).map(|(_, cell)| cell.clone());
            let cell = |column: &usize| own.row.map(|row| self.sheet.unhidden(row, *column)).or_else(|| copied(column));
            Vec::from_iter(about.iter().map(|column: &usize| cell(column).unwrap_or_default()))
        };
        let (mut seen, recur) = (HashSet::<String>::default(), self.form.with_part(&[Part::Occasion]).next().is_some());
        found.map(cells).filter(|row| !recur || seen.insert(fold(&row.join("\t")).into_owned())).collect()
    }
}
