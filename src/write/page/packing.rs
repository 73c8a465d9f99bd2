//! The reasons of many rows, as data for the page's script. Each text is worded once and written once; a row has only
//! the number of its wording and what fills the gaps, and a gap that is a cell of the table is just the way
//! to that cell.

use std::fmt::{Display, Write};
use std::hash::Hash;

use foldhash::HashMap;
use serde_json::{Value, json};

use crate::engine::record::Record;
use crate::ids::{ColumnRef, Id, Row};
use crate::message::{Origin, Phrase};
use crate::report::explain::{DraftReason, by_name};
use crate::write::columns::place_of;
use crate::write::html::isolated;

/// How many shapes are remembered. Where each team has sentences of its own, the old ones are not needed again.
const MOST_SHAPES: usize = 10_000;

/// Each kept once, and known by its number.
#[derive(Default)]
struct Numbered<T> {
    all: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.all.push(item.clone());
            self.all.len() - 1
        })
    }

    fn number_each(&mut self, items: impl IntoIterator<Item = T>) -> Vec<usize> {
        items.into_iter().map(|item| self.number(item)).collect()
    }
}

/// Which texts make up a reason.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Wording {
    column: usize,
    gaps: usize,
    is_blank: bool,
    /// The outcome, what decided it and the details; and then two for each tier.
    texts: Vec<usize>,
    /// The gaps that hold small tables.
    tables: Vec<usize>,
}

impl Wording {
    fn to_json(&self) -> String {
        let (Wording { column, gaps, texts, .. }, is_blank) = (self, u8::from(self.is_blank));
        let (tiers, tables) = (list(texts[3..].chunks(2).map(list)), list(&self.tables));
        format!("[{column},{gaps},{is_blank},{},{},{},{tiers},{tables}]", texts[0], texts[1], texts[2])
    }
}

/// A row has, for each of its reasons, a wording and then what is in its gaps.
#[derive(Clone, Copy, PartialEq)]
enum Item {
    Wording(usize),
    Fill(usize),
    /// How far off another row is.
    Distance(usize),
}

#[derive(Default)]
pub struct Packed {
    wordings: Numbered<Wording>,
    /// Some sentences, as a JSON list of pieces.
    texts: Numbered<String>,
    /// Words and small tables, as JSON.
    fills: Numbered<String>,
    rows: Vec<Vec<Item>>,
}

impl Packed {
    /// Things are numbered as they first appear, so the outcome is that of packing all the rows in one go.
    pub fn append(&mut self, later: Packed) {
        let (texts, fills) = (self.texts.number_each(later.texts.all), self.fills.number_each(later.fills.all));
        let renumbered = |own: Wording| Wording { texts: own.texts.iter().map(|text| texts[*text]).collect(), ..own };
        let wordings = self.wordings.number_each(later.wordings.all.into_iter().map(renumbered));
        let item = |item| match item {
            Item::Wording(own) => Item::Wording(wordings[own]),
            Item::Fill(own) => Item::Fill(fills[own]),
            Item::Distance(_) => item,
        };
        self.rows.extend(later.rows.into_iter().map(|row| row.into_iter().map(item).collect()));
    }

    pub fn to_json(&self) -> String {
        let number = |(Item::Wording(number) | Item::Fill(number) | Item::Distance(number)): &Item| *number;
        let rows = list(self.rows.iter().map(|row| list(row.iter().map(number))));
        let wordings = list(self.wordings.all.iter().map(Wording::to_json));
        let (texts, fills) = (list(&self.texts.all), list(&self.fills.all));
        format!("{{\"wordings\":{wordings},\"texts\":{texts},\"fills\":{fills},\"rows\":{rows}}}")
    }
}

/// Of numbers, or of what is JSON already.
fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut json = String::from("[");
    for (at, item) in items.into_iter().enumerate() {
        // A string takes any text.
        let _ = write!(json, "{}{item}", if at == 0 { "" } else { "," });
    }
    json + "]"
}

#[derive(Default)]
pub struct Packer {
    packed: Packed,
    /// The number of the text for each phrase that has pieces in place of its row's own parts.
    shapes: HashMap<Phrase, usize>,
    /// Those of the reason in hand.
    gaps: Vec<Item>,
}

impl Packer {
    pub fn add_row<'a>(&mut self, reasons: impl Iterator<Item = DraftReason<'a>>) {
        let mut items = Vec::new();
        for reason in reasons {
            let wording = self.wording(reason);
            items.push(Item::Wording(self.packed.wordings.number(wording)));
            items.append(&mut self.gaps);
        }
        self.packed.rows.push(items);
    }

    pub fn finish(self) -> Packed {
        self.packed
    }

    fn wording(&mut self, reason: DraftReason) -> Wording {
        let outcome = reason.outcome();
        let DraftReason { record, row, column, value, decided, details, tiers, tables, .. } = reason;
        let tiers = by_name(tiers.into_iter()).into_iter().flat_map(|(tier, is_held, text)| {
            [say!("award-verdict", tier = tier, is_held = Phrase::flag(is_held)), text]
        });
        let texts = [outcome, decided, Phrase::sentences(details)].into_iter().chain(tiers);
        let texts = texts.map(|text| self.text(record, row, text)).collect();
        let language = record.spec().language;
        let tables = Vec::from_iter(tables.into_iter().map(|mut table| {
            (table.caption, table.note) = (isolated(&table.caption, language), isolated(&table.note, language));
            self.fill(json!(table))
        }));
        Wording { column: column.index(), gaps: self.gaps.len(), is_blank: value.is_empty(), texts, tables }
    }

    fn fill(&mut self, json: Value) -> usize {
        let number = self.packed.fills.number(json.to_string());
        self.gap(Item::Fill(number))
    }

    /// A fill gets a gap of its own even where it equals another by chance, which would make for a new wording.
    fn gap(&mut self, item: Item) -> usize {
        let known = self.gaps.iter().position(|gap| matches!(item, Item::Distance(_)) && *gap == item);
        known.unwrap_or_else(|| {
            self.gaps.push(item);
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
                format!("[{column},{},{way}]", self.gap(Item::Distance(row.index().abs_diff(own.index()))))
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
        let quoted = |words: &mut String| {
            (!words.is_empty()).then(|| json!(isolated(&std::mem::take(words), record.spec().language)).to_string())
        };
        record.spec().language.write(&phrase, &mut |_, origin, text| match origin {
            Origin::Common => words.push_str(text),
            _ => pieces.extend(quoted(&mut words).into_iter().chain([text.to_owned()])),
        });
        let number = self.packed.texts.number(list(pieces.into_iter().chain(quoted(&mut words))));
        if self.shapes.len() == MOST_SHAPES {
            self.shapes.clear();
        }
        self.shapes.insert(phrase, number);
        number
    }
}
