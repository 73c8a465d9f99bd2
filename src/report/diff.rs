//! Who gains and loses between two runs.

use super::messages::no_id;
use crate::engine::decide::IdCheck;
use crate::engine::record::Record;
use crate::ids::{InputColumn, NewColumn, Row};
use crate::message::{Code, Error, Fault, Faults, Fix};
use crate::rules::spec::{Definition, Rule};
use crate::table::{Loader, Reading, Table};
use crate::value::Value;
use crate::value::text::{collate, fold, name_key};
use crate::wording::{counted, quoted, suggest, thousands};
use serde::{Serialize, Serializer};
use std::collections::HashMap;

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
#[non_exhaustive]
pub struct Change {
    /// The entrant's id; several columns are joined by `, `.
    pub id: String,
    /// The award or ranking.
    pub column: String,
    /// Its value in the first run; empty for a blank.
    pub before: String,
    /// Its value in the second run.
    pub after: String,
    /// Which way it went.
    #[serde(rename = "change")]
    pub kind: ChangeKind,
}

/// The differences between two runs. It serializes as `changes` and `summary`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diff {
    changes: Vec<Change>,
    summary: String,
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

/// An entrant's row in each run.
type Rows = [Option<Row>; 2];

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
        Some(Change { id: id.join(", "), column: self.name.to_owned(), before, after, kind })
    }
}

pub fn diff(records: [&Record; 2], options: &DiffOptions) -> Result<Diff, Error> {
    let declared =
        records.iter().map(|record| Vec::from_iter(record.spec().input.id.iter().map(|name| name.text.clone())));
    let id = [options.id.clone()].into_iter().chain(declared).find(|id| !id.is_empty()).ok_or_else(|| {
        Fault::table(Code::MissingId, "entrants are matched by their id, and there is none")
            .with_help("write id = \"…\" under [input], or name the column to match by")
            .with_fixes([Fix::choose("id")])
    })?;
    let compared = compared(records, options.ranks);
    let (mut entrants, mut faults): (HashMap<Vec<String>, Rows>, _) = (HashMap::new(), Faults::default());
    for (side, table) in records.iter().map(|record| &record.table).enumerate() {
        let columns = id.iter().map(|name| column(table, name)).collect::<Result<Vec<_>, _>>()?;
        let agree = |a, b| compared.iter().all(|column| column.value(side, Some(a)) == column.value(side, Some(b)));
        check_ids(table, &columns, agree, &mut faults);
        for row in table.rows() {
            let id = columns.iter().map(|column| table.cell(row, *column).into_owned()).collect();
            entrants.entry(id).or_default()[side].get_or_insert(row);
        }
    }
    faults.stop()?;
    let changes_of = |(id, rows): (&Vec<String>, &Rows)| {
        Vec::from_iter(compared.iter().filter_map(|column| column.change(id, *rows)))
    };
    let mut changed: Vec<Vec<Change>> = entrants.iter().map(changes_of).filter(|changes| !changes.is_empty()).collect();
    changed.sort_by(|a, b| collate(&a[0].id, &b[0].id));
    let only_in = |side: usize| entrants.values().filter(|rows| rows[1 - side].is_none()).count();
    Ok(Diff { summary: summary(&changed, entrants.len(), only_in(1), only_in(0)), changes: changed.concat() })
}

/// Several rows may be one entrant, as in a season, so long as they `agree`.
fn check_ids(table: &Table, columns: &[InputColumn], agree: impl Fn(Row, Row) -> bool, faults: &mut Faults) {
    let (blank_words, words, notices) = (&Default::default(), &mut Default::default(), &mut Default::default());
    let wanted = Vec::from_iter(columns.iter().map(|column| (*column, Reading::Hash)));
    let hashes = Loader { table, blank_words, words, faults, notices }.load(&wanted);
    let IdCheck { blank, repeats } =
        IdCheck::new(table, columns, &Vec::from_iter(hashes.into_iter().map(|loaded| loaded.column)));
    for row in blank {
        faults.add(|| no_id(table, row, columns[0]).with_help("fill it in, or match by other columns"));
    }
    for (first, row) in
        repeats.iter().flat_map(|rows| rows[1..].iter().map(|row| (rows[0], *row))).filter(|(a, b)| !agree(*a, *b))
    {
        faults.add(|| {
            let message = format!(
                "{} has the id {} too, and another result",
                table.line_name(first),
                quoted(&table.cell(row, columns[0]))
            );
            table
                .cell_fault(Code::RepeatedId, row, columns[0], message)
                .at(table.row_place(first))
                .with_help("name each column that it takes to tell entrants apart")
                .with_fixes([Fix::choose("id")])
        });
    }
}

fn column(table: &Table, name: &str) -> Result<InputColumn, Fault> {
    table.headings.position(|heading| heading.key == name_key(name)).ok_or_else(|| {
        Fault::table(Code::MissingColumn, format!("there is no column {} to match entrants by", quoted(name)))
            .in_file(table.name())
            .with_help(suggest(name, &Vec::from_iter(table.columns())))
    })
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

fn summary(changed: &[Vec<Change>], entrants: usize, added: usize, removed: usize) -> String {
    let count = |kind| thousands(changed.iter().flatten().filter(|change| change.kind == kind).count());
    let results = match changed.len() {
        0 => format!("no change for any of {}", counted(entrants, "entrant")),
        some => format!(
            "changes for {} of {}: {} up, {} down",
            thousands(some),
            counted(entrants, "entrant"),
            count(ChangeKind::Up),
            count(ChangeKind::Down)
        ),
    };
    if added + removed == 0 {
        results
    } else {
        format!("{results}; {} added, {} removed", counted(added, "entrant"), thousands(removed))
    }
}
