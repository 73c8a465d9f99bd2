//! Who gains and loses between two runs.

use serde::{Serialize, Serializer};

use super::matching::{self, Entry, Rows};
use crate::engine::plan::Basis;
use crate::engine::record::Record;
use crate::ids::{NewColumn, Row};
use crate::message::{Error, Language, Phrase};
use crate::rules::spec::{Definition, Rule};
use crate::value::Value;
use crate::value::text::{collate, fold, name_key};

/// How to compare two runs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DiffOptions {
    /// The columns that entrants are matched by; when empty, those of `input.id`.
    pub id: Vec<String>,
    /// Compare the rankings as well as the awards.
    pub ranks: bool,
}

/// Which way a value changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChangeKind {
    /// To a better tier or rank.
    Up,
    /// To a worse one.
    Down,
    /// The entrant is only in the second run.
    Added,
    /// The entrant is only in the first run.
    Removed,
}

impl ChangeKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            ChangeKind::Up => "up",
            ChangeKind::Down => "down",
            ChangeKind::Added => "added",
            ChangeKind::Removed => "removed",
        }
    }
}

impl Serialize for ChangeKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// One award or rank of one entrant that differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Change {
    /// The entrant's id; several columns are joined by `, `.
    pub id: String,
    /// The entrant's name, where that is not just its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The award or ranking.
    pub column: String,
    /// Its value in the first run; empty for a blank.
    pub before: String,
    /// Its value in the second run.
    pub after: String,
    /// Which way it went.
    #[serde(rename = "change")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub kind: ChangeKind,
}

/// The differences between two runs. It serializes as `changes` and `summary`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diff {
    changes: Vec<Change>,
    summary: String,
    #[serde(skip)]
    pub(crate) language: Language,
    /// Whether the rules themselves say what entrants are called.
    #[serde(skip)]
    pub(crate) are_names_declared: bool,
}

impl Diff {
    /// The changes, in the dictionary order of the ids.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// One line that counts them.
    pub fn summary(&self) -> &str {
        &self.summary
    }
}

/// A ranking or an award, and where it is in each run.
struct Compared<'a> {
    name: &'a str,
    sides: [Option<(&'a Record, NewColumn)>; 2],
}

impl Compared<'_> {
    /// A rank, or a tier's position in its list: lower is better.
    fn value(&self, side: usize, row: Option<Row>) -> Option<Value> {
        let (record, column) = self.sides[side]?;
        record.value(column, row?)
    }

    fn change(&self, id: &[String], rows: Rows) -> Option<Change> {
        let text = |side: usize| {
            self.sides[side].zip(rows[side]).map(|((record, column), row)| record.value_text(column, row))
        };
        let [before, after] = [0, 1].map(|side| text(side).unwrap_or_default());
        if fold(&before) == fold(&after) {
            return None;
        }
        // New rules may add or drop tiers, so two tiers are best compared in a list that has both.
        let in_one_list = self.sides.iter().flatten().rev().find_map(|(record, column)| {
            let values = &record.award_plan(*column)?.rule.values;
            Some(values.position(&after)? < values.position(&before)?)
        });
        let [was, is] = [0, 1].map(|side| self.value(side, rows[side]).map(|value| value.ratio()));
        let kind = match rows {
            [None, _] => ChangeKind::Added,
            [_, None] => ChangeKind::Removed,
            _ if in_one_list.unwrap_or((is.is_none(), is) < (was.is_none(), was)) => ChangeKind::Up,
            _ => ChangeKind::Down,
        };
        Some(Change {
            id: id.join(", "),
            name: self.entrant(id, rows),
            column: self.name.to_owned(),
            before,
            after,
            kind,
        })
    }

    /// As the later run has it.
    fn entrant(&self, id: &[String], rows: Rows) -> Option<String> {
        let ((record, column), row) = [1, 0].into_iter().find_map(|side| self.sides[side].zip(rows[side]))?;
        let plan = record.ranking_plan(column).or(record.award_plan(column).map(|award| &*award.ranking));
        let (name, whole) = (record.plain_name(plan, row), id.join(" "));
        let is_in_id = id.iter().chain([&whole]).any(|part| fold(part) == fold(&name));
        (!name.is_empty() && !is_in_id && record.naming(plan).basis != Basis::Id).then_some(name)
    }
}

pub fn diff(records: [&Record; 2], options: &DiffOptions) -> Result<Diff, Error> {
    let compared = compared(records, options.ranks);
    let columns = |side: usize| Vec::from_iter(compared.iter().filter_map(|column| Some(column.sides[side]?.1)));
    let entries = matching::entries(records, [0, 1].map(columns), &options.id)?;
    let mut entrants = vec![Entrant::default(); entries.iter().map(|entry| entry.entrant + 1).max().unwrap_or(0)];
    let mut changed = Vec::new();
    for Entry { id, rows, entrant } in &entries {
        let changes = Vec::from_iter(compared.iter().filter_map(|column| column.change(id, *rows)));
        let entrant = &mut entrants[*entrant];
        entrant.is_in = [0, 1].map(|side| entrant.is_in[side] || rows[side].is_some());
        entrant.has_changed |= !changes.is_empty();
        changed.extend((!changes.is_empty()).then_some(changes));
    }
    changed.sort_by(|a, b| collate(&a[0].id, &b[0].id));
    let changes = changed.concat();
    let language = records[1].spec().language;
    let are_names_declared = records[1].spec().all_called().next().is_some();
    Ok(Diff { summary: language.word(&summary(&changes, &entrants)), changes, language, are_names_declared })
}

/// What the summary counts of one entrant, however many rows it has.
#[derive(Clone, Default)]
struct Entrant {
    /// For each run.
    is_in: [bool; 2],
    has_changed: bool,
}

fn compared(records: [&Record; 2], ranks: bool) -> Vec<Compared<'_>> {
    let mut compared: Vec<Compared> = Vec::new();
    for (side, record) in records.into_iter().enumerate() {
        for (column, Definition { name, rule }) in record.spec().columns.iter_enumerated() {
            if matches!(rule, Rule::Award(_)) || (ranks && matches!(rule, Rule::Ranking(_))) {
                let at = compared.iter().position(|known| name_key(known.name) == name.key).unwrap_or(compared.len());
                compared.extend((at == compared.len()).then_some(Compared { name: &name.text, sides: [None; 2] }));
                compared[at].sides[side] = Some((record, column));
            }
        }
    }
    compared
}

fn summary(changes: &[Change], all: &[Entrant]) -> Phrase {
    let [up, down] = [ChangeKind::Up, ChangeKind::Down].map(|kind| changes.iter().filter(|it| it.kind == kind).count());
    let [added, removed] = [0, 1].map(|side| all.iter().filter(|entrant| !entrant.is_in[side]).count());
    let results = match all.iter().filter(|entrant| entrant.has_changed).count() {
        0 => say!("report-no-change", all = all.len()),
        changed => say!("report-changed", changed = changed, all = all.len(), up = up, down = down),
    };
    let entrants = (added + removed > 0).then(|| say!("report-came-and-went", added = added, removed = removed));
    Phrase::sentences([results].into_iter().chain(entrants))
}
