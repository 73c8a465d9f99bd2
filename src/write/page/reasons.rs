//! The reasons of every row, as data for the page's script. Each text is worded once and written once; a row has only
//! the number of its wording and what fills the gaps, and a gap that is a cell of the table is just the way
//! to that cell.

use std::collections::HashSet;
use std::convert::Infallible;
use std::fmt::{Display, Write};

use foldhash::HashMap;
use serde_json::{Value, json};
use typed_index_collections::{TiSlice, TiVec};

use super::columns::place_of;
use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::ids::{ColumnRef, Id, NewColumn, Row};
use crate::message::{Origin, Phrase};
use crate::parallel;
use crate::publish::{Published, Reasons};
use crate::report::explain::{DraftReason, by_name, leading, reasons};
use crate::value::BLOCK;
use crate::write::html::isolated;

/// The results of a view that have a reason.
fn explained(published: &Published, view: usize) -> Vec<NewColumn> {
    let record = &published.records[published.reasons[view].record];
    let has_reason = |column: &NewColumn| match &record.plan.steps[*column] {
        Some(Step::Formula(expr)) => record.knows(expr),
        step => step.is_some(),
    };
    published
        .view(view)
        .explained()
        .into_iter()
        .filter(|it| record.shows(ColumnRef::New(*it)) && has_reason(it))
        .collect()
}

/// Which record has a view's reasons, that record's row for each of the view's, and which of its results to tell.
pub fn of_view(published: &Published, view: usize) -> Value {
    let (Reasons { record, rows }, columns) = (&published.reasons[view], explained(published, view));
    let numbers = |columns: &[NewColumn]| Vec::from_iter(columns.iter().map(|column| column.index()));
    json!({
        "record": record,
        "rows": rows.as_ref().map(|rows| Vec::from_iter(rows.iter().map(|row| row.index()))),
        "columns": numbers(&columns),
        "leading": numbers(&leading(&published.records[*record], &columns)),
    })
}

/// Those of each record, for the rows and columns that some view has.
pub fn of_records(published: &Published) -> String {
    let of_record = |(at, record): (usize, &Record)| {
        let mut wanted: TiVec<Row, Vec<usize>> = vec![Vec::new(); record.table.row_count()].into();
        let mut columns = vec![HashSet::new(); published.reasons.len()];
        for view in (0..published.reasons.len()).filter(|view| published.reasons[*view].record == at) {
            (0..published.records[view].output.rows.len())
                .for_each(|shown| wanted[published.reasons_for(view, shown).1].push(view));
            columns[view].extend(explained(published, view));
        }
        json(record, &wanted, &columns)
    };
    format!("[{}]", Vec::from_iter(published.records.iter().enumerate().map(of_record)).join(","))
}

/// Texts of JSON, each kept once and known by its number.
#[derive(Default)]
struct Numbered {
    all: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Numbered {
    fn number(&mut self, json: String) -> usize {
        *self.numbers.entry(json).or_insert_with_key(|json| {
            self.all.push(json.clone());
            self.all.len() - 1
        })
    }
}

/// How many rows a thread drafts at a time.
const BATCH: usize = 64;

/// How many shapes are remembered. Where each team has sentences of its own, the old ones are not needed again.
const MOST_SHAPES: usize = 10_000;

#[derive(Default)]
struct Packer {
    /// Which texts make up a reason.
    wordings: Numbered,
    /// Some sentences, as a list of pieces.
    texts: Numbered,
    /// The number of the text for each phrase that has pieces in place of its row's own parts.
    shapes: HashMap<Phrase, usize>,
    /// Words and small tables.
    fills: Numbered,
    /// Those of the reason in hand: the number of a fill, or how far off a row is.
    gaps: Vec<usize>,
    /// Which of the two each of those is.
    are_rows: Vec<bool>,
}

/// For numbers, and lists of them.
fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut json = String::from("[");
    for (at, item) in items.into_iter().enumerate() {
        // A string takes any text.
        let _ = write!(json, "{}{item}", if at == 0 { "" } else { "," });
    }
    json + "]"
}

/// `views` has those that each row is in, and `columns` what each view explains.
fn json(record: &Record, views: &TiSlice<Row, Vec<usize>>, columns: &[HashSet<NewColumn>]) -> String {
    let (mut packer, mut rows) = (Packer::default(), Vec::new());
    let draft = |row: usize| {
        let is_wanted = |column| views[Row::new(row)].iter().any(|view| columns[*view].contains(&column));
        Vec::from_iter(reasons(record, Row::new(row), is_wanted))
    };
    let mut pack = |drafts: Vec<DraftReason>| rows.push(list(drafts.into_iter().flat_map(|it| packer.pack(it))));
    if views.len() <= BLOCK {
        (0..views.len()).map(draft).for_each(pack);
    } else {
        // The numbers are given out in the order of the rows, so only the drafting is shared.
        let take = |batch: &mut Vec<_>| {
            batch.drain(..).for_each(&mut pack);
            Ok::<(), Infallible>(())
        };
        let Ok(()) = parallel::in_order(views.len(), BATCH, |rows, batch| batch.extend(rows.map(draft)), take);
    }
    let [wordings, texts, fills, rows] =
        [packer.wordings.all, packer.texts.all, packer.fills.all, rows].map(|all| all.join(","));
    format!("{{\"wordings\":[{wordings}],\"texts\":[{texts}],\"fills\":[{fills}],\"rows\":[{rows}]}}")
}

impl Packer {
    /// The number of its wording, and then its gaps.
    fn pack(&mut self, reason: DraftReason) -> Vec<usize> {
        let outcome = reason.outcome();
        let DraftReason { record, row, column, value, decided, details, tiers, tables, .. } = reason;
        let [outcome, decided, details] =
            [outcome, decided, Phrase::sentences(details)].map(|text| self.text(record, row, text));
        let tiers = list(by_name(tiers.into_iter()).into_iter().map(|(tier, is_held, text)| {
            let verdict = say!("award-verdict", tier = tier, is_held = Phrase::flag(is_held));
            list([verdict, text].map(|text| self.text(record, row, text)))
        }));
        let tables = list(tables.into_iter().map(|mut table| {
            (table.caption, table.note) = (isolated(&table.caption), isolated(&table.note));
            self.fill(json!(table))
        }));
        let (column, gaps, is_blank) = (column.index(), self.gaps.len(), u8::from(value.is_empty()));
        let wording = format!("[{column},{gaps},{is_blank},{outcome},{decided},{details},{tiers},{tables}]");
        self.are_rows.clear();
        [self.wordings.number(wording)].into_iter().chain(self.gaps.drain(..)).collect()
    }

    fn fill(&mut self, json: Value) -> usize {
        let number = self.fills.number(json.to_string());
        self.gap(number, false)
    }

    /// A fill gets a gap of its own even where it equals another by chance, which would make for a new wording.
    fn gap(&mut self, number: usize, is_row: bool) -> usize {
        let known = (0..self.gaps.len()).find(|at| is_row && self.are_rows[*at] && self.gaps[*at] == number);
        known.unwrap_or_else(|| {
            self.gaps.push(number);
            self.are_rows.push(is_row);
            self.gaps.len() - 1
        })
    }

    /// The JSON that stands in a text for a part that is the `own` row's.
    fn piece(&mut self, record: &Record, own: Row, origin: Origin, part: &Phrase) -> String {
        // An empty cell would not tell what it counts as.
        let has_default =
            |column: ColumnRef| column.as_input().is_some_and(|it| record.table.headings[it].has_default());
        let cell = match origin {
            Origin::Cell(row, column) if !has_default(column) => place_of(record, column).map(|column| (row, column)),
            _ => None,
        };
        match cell {
            Some((row, column)) if row == own => format!("[{column}]"),
            Some((row, column)) => {
                // The way is the same for most rows, so it goes in the text.
                let way = if row < own { -1 } else { 1 };
                format!("[{column},{},{way}]", self.gap(row.index().abs_diff(own.index()), true))
            }
            None => self.fill(record.word(part).into()).to_string(),
        }
    }

    /// The number of a phrase's text. Only a phrase of a new shape is put into words.
    fn text(&mut self, record: &Record, own: Row, mut phrase: Phrase) -> usize {
        phrase.replace_own(&mut |origin, part| {
            Phrase::verbatim(self.piece(record, own, origin, &part)).with_origin(Origin::Row)
        });
        if let Some(number) = self.shapes.get(&phrase) {
            return *number;
        }
        let (mut pieces, mut words) = (Vec::new(), String::new());
        let quoted =
            |words: &mut String| (!words.is_empty()).then(|| json!(isolated(&std::mem::take(words))).to_string());
        record.spec().language.write(&phrase, &mut |_, origin, text| match origin {
            Origin::Common => words.push_str(text),
            _ => pieces.extend(quoted(&mut words).into_iter().chain([text.to_owned()])),
        });
        let number = self.texts.number(list(pieces.into_iter().chain(quoted(&mut words))));
        if self.shapes.len() == MOST_SHAPES {
            self.shapes.clear();
        }
        self.shapes.insert(phrase, number);
        number
    }
}
