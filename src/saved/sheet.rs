//! A table with its log played over it.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::correction::{Action, Correction};
use super::original::Original;
use crate::ids::{Id, Row};
use crate::limits;
use crate::value::text::{fold, name_key, trim};

/// A table as the person sees it. The file's rows come first, and then the added ones. One that is left out keeps its
/// number.
pub struct Sheet {
    pub(super) original: Arc<Original>,
    pub(super) columns: Vec<Column>,
    /// The key of the label of every column, also of one that is left out.
    pub(super) labels: HashSet<String>,
    /// The number of each added row.
    pub(super) added: Vec<u32>,
    pub(super) left_out: BTreeSet<usize>,
    /// By row, and in the order of the columns.
    pub(super) changed: HashMap<usize, Vec<Changed>>,
    /// Where each entry of the log has landed.
    pub(super) landings: Vec<Landing>,
}

pub(super) struct Column {
    pub label: String,
    pub header: String,
    /// Its position in the file.
    pub filed: Option<usize>,
}

pub(super) struct Changed {
    pub column: usize,
    pub text: String,
    pub folded: String,
    /// What the file had when the person typed it.
    pub filed: String,
    /// Its last entry in the log.
    pub entry: usize,
    /// Whether it ever took the place of something.
    pub has_overwritten: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub row: Option<usize>,
    pub column: Option<usize>,
}

type Key<'a> = (&'a [(String, String)], Option<usize>);

impl Sheet {
    /// `log` has just the corrections of this table.
    pub fn new(original: Arc<Original>, log: &[&Correction]) -> Sheet {
        let (columns, labels, by_label) = columns(&original, log);
        let (added, left_out, changed, landings) = Default::default();
        let mut sheet = Sheet { original, columns, labels, added, left_out, changed, landings };
        let (filed, mut added) = (sheet.filed_rows(log, &by_label), HashMap::default());
        for (entry, correction) in log.iter().enumerate() {
            if let (Action::Add, Some(number)) = (correction.action, correction.added) {
                added.entry(number).or_insert_with(|| {
                    sheet.added.push(number);
                    sheet.row_count() - 1
                });
            }
            let row = match &correction.entrant {
                Some(cells) => filed.get(&(&cells[..], correction.twin)).copied(),
                None => correction.added.and_then(|number| added.get(&number).copied()),
            };
            let column = correction.column.as_deref().and_then(|label| by_label.get(label).copied());
            match (correction.action, row, column) {
                (Action::Set, Some(row), Some(column)) => sheet.set(row, column, correction, entry),
                (Action::LeaveOut, Some(row), _) => _ = sheet.left_out.insert(row),
                (Action::BringBack, Some(row), _) => _ = sheet.left_out.remove(&row),
                _ => {}
            }
            sheet.landings.push(Landing { row, column });
        }
        sheet
    }

    /// The row of each entrant whom the file has just once. It may have taken over a corrected name since.
    fn filed_rows<'a>(&self, log: &[&'a Correction], by_label: &HashMap<&str, usize>) -> HashMap<Key<'a>, usize> {
        let mut entrants = HashMap::<Key, Vec<&Correction>>::default();
        for correction in log {
            if let Some(cells) = &correction.entrant {
                entrants.entry((cells, correction.twin)).or_default().push(correction);
            }
        }
        let filed = |label: &str| self.original.column(label).or_else(|| self.columns[*by_label.get(label)?].filed);
        let find = |cells: Vec<(&str, &str)>, twin: Option<usize>| {
            filed(cells.first()?.0)?;
            let cells = Vec::from_iter(cells.into_iter().filter_map(|(label, cell)| Some((filed(label)?, cell))));
            Some(self.original.rows_with(&cells)).filter(|rows| !rows.is_empty()).map(|rows| match twin {
                Some(twin) => rows.get(twin).copied().filter(|_| rows.len() > 1),
                None => (rows.len() == 1).then(|| rows[0]),
            })
        };
        let row = |(key @ (cells, twin), own): (Key<'a>, Vec<&Correction>)| {
            let as_corrected = || {
                let typed = HashMap::from_iter(own.iter().filter_map(|it| Some((it.column.as_deref()?, &*it.new))));
                find(
                    cells
                        .iter()
                        .map(|(label, cell)| (&**label, typed.get(&**label).copied().unwrap_or(cell)))
                        .collect(),
                    None,
                )
            };
            let found =
                find(cells.iter().map(|(label, cell)| (&**label, &**cell)).collect(), twin).or_else(as_corrected);
            Some((key, found??))
        };
        entrants.into_iter().filter_map(row).collect()
    }

    fn set(&mut self, row: usize, column: usize, correction: &Correction, entry: usize) {
        let (cells, text) = (self.changed.entry(row).or_default(), trim(&correction.new));
        let at = cells.binary_search_by_key(&column, |cell| cell.column);
        let earlier = at.ok().map(|at| cells.remove(at));
        // What is put back to the file's own value is no correction, and gives way to a new version.
        if text != correction.filed() {
            let has_overwritten = !correction.old.is_empty() || earlier.is_some_and(|cell| cell.has_overwritten);
            let (folded, filed) = (fold(text).into_owned(), correction.filed().to_owned());
            let cell = Changed { column, text: text.to_owned(), folded, filed, entry, has_overwritten };
            cells.insert(at.unwrap_or_else(|at| at), cell);
        }
    }

    /// With those that are left out.
    pub fn row_count(&self) -> usize {
        self.original.row_count() + self.added.len()
    }

    /// As they are now.
    pub fn headers(&self) -> Vec<&str> {
        self.columns.iter().map(|column| &*column.header).collect()
    }

    /// Whether a row no longer counts.
    pub fn is_left_out(&self, row: usize) -> bool {
        self.left_out.contains(&row)
    }

    pub(crate) fn counted_rows(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.row_count()).filter(|row| !self.is_left_out(*row))
    }

    /// The line by which messages know a row.
    pub fn line(&self, row: usize) -> usize {
        match row.checked_sub(self.original.row_count()) {
            Some(added) => self.original.last_line + 1 + added,
            None => self.original.table.line(Row::new(row)),
        }
    }

    /// The other way round.
    pub fn row_on(&self, line: usize) -> Option<usize> {
        let Original { table, last_line, .. } = &*self.original;
        match line.checked_sub(last_line + 1) {
            Some(added) => (added < self.added.len()).then(|| table.row_count() + added),
            None => table.starts.raw.binary_search_by_key(&line, |start| table.text.line_at(*start as usize)).ok(),
        }
    }

    pub(super) fn change(&self, row: usize, column: usize) -> Option<&Changed> {
        let cells = self.changed.get(&row)?;
        cells.get(cells.binary_search_by_key(&column, |cell| cell.column).ok()?)
    }

    fn place_in_file(&self, row: usize, column: usize) -> Option<usize> {
        self.columns.get(column)?.filed.filter(|_| row < self.original.row_count())
    }

    /// What the file has for a cell.
    pub fn filed(&self, row: usize, column: usize) -> Cow<'_, str> {
        self.place_in_file(row, column).map_or("".into(), |filed| self.original.cell(row, filed))
    }

    /// Empty outside the table.
    pub fn cell(&self, row: usize, column: usize) -> Cow<'_, str> {
        self.change(row, column).map_or_else(|| self.filed(row, column), |cell| cell.text.as_str().into())
    }

    /// A cell to copy into another table. What a workbook hides would not be hidden there.
    pub(crate) fn unhidden(&self, row: usize, column: usize) -> String {
        let is_hidden =
            self.columns[column].filed.is_some_and(|filed| self.original.table.headings.raw[filed].is_hidden);
        if is_hidden { String::new() } else { self.cell(row, column).into_owned() }
    }

    /// For searching. The first look at a column folds all of it.
    pub(crate) fn folded(&self, row: usize, column: usize) -> &str {
        match self.change(row, column) {
            Some(cell) => &cell.folded,
            None => self.place_in_file(row, column).map_or("", |filed| &self.original.folded(filed)[row]),
        }
    }

    /// The last entry of the log for a cell that was corrected. A result that is typed for the first time is not.
    pub fn correction_of(&self, row: usize, column: usize) -> Option<usize> {
        let is_in_a_file = !self.original.is_typed && self.place_in_file(row, column).is_some();
        let cell = self.change(row, column).filter(|cell| cell.has_overwritten || is_in_a_file)?;
        (cell.text != self.filed(row, column)).then_some(cell.entry)
    }
}

/// Those that are shown; the keys of the labels of all; and which is meant by each label of the log.
fn columns<'a>(original: &Original, log: &[&'a Correction]) -> (Vec<Column>, HashSet<String>, HashMap<&'a str, usize>) {
    let filed = original.labels.iter().zip(original.table.columns()).enumerate();
    let mut all = Vec::from_iter(filed.map(|(at, (label, header))| Column {
        label: label.clone(),
        header: header.into(),
        filed: Some(at),
    }));
    let of_columns = || log.iter().filter(|it| !it.has_row()).filter_map(|it| Some((it.column.as_deref()?, *it)));
    let last_headers =
        HashMap::from_iter(of_columns().filter(|(_, it)| !it.new.is_empty()).map(|(label, it)| (label, &*it.new)));
    let named = log.iter().flat_map(|it| it.column.iter().chain(it.entrant.iter().flatten().map(|(label, _)| label)));
    // A new version of the file may have the column that was added, or have taken over its new header.
    let mut known = HashMap::<&str, usize>::default();
    let labels = HashSet::from_iter(named.map(String::as_str));
    let own = HashSet::from_iter(labels.iter().filter_map(|label| original.column(label)));
    let is_renamed_copy = |label: &str| original.column(last_headers.get(label)?).filter(|at| !own.contains(at));
    known.extend(
        labels.iter().filter_map(|label| Some((*label, original.column(label).or_else(|| is_renamed_copy(label))?))),
    );

    let (mut order, mut left_out) = (Vec::from_iter(0..all.len()), HashSet::default());
    for (label, correction) in of_columns() {
        match (correction.action, known.get(label).copied()) {
            (Action::Add, None) if all.len() <= limits::COLUMNS => {
                let after = correction
                    .after
                    .as_deref()
                    .and_then(|label| known.get(label).copied().or_else(|| original.column(label)));
                let place = after.and_then(|after| order.iter().rposition(|own| *own == after));
                order.insert(place.map_or(order.len(), |at| at + 1), all.len());
                known.insert(label, all.len());
                all.push(Column { label: label.into(), header: trim(&correction.new).into(), filed: None });
            }
            (Action::Set, Some(at)) => all[at].header = trim(&correction.new).into(),
            (Action::LeaveOut, Some(at)) => _ = left_out.insert(at),
            (Action::BringBack, Some(at)) => _ = left_out.remove(&at),
            _ => {}
        }
    }
    order.retain(|at| !left_out.contains(at));
    let positions = HashMap::from_iter(order.iter().enumerate().map(|(position, at)| (*at, position)));
    let keys =
        all.iter().map(|column| name_key(&column.label)).chain(known.keys().map(|label| name_key(label))).collect();
    let by_label = known.into_iter().filter_map(|(label, at)| Some((label, *positions.get(&at)?))).collect();
    let mut all = Vec::from_iter(all.into_iter().map(Some));
    (order.into_iter().filter_map(|at| all[at].take()).collect(), keys, by_label)
}
