//! Who gains and loses between two runs.

use crate::engine::{Made, Results, Run};
use crate::error::{Error, Fault, Faults};
use crate::value::text::{collate, fold, name_key};
use crate::value::{Ratio, Value};
use crate::wording::{counted, quoted, suggest, thousands};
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

/// One award or rank of one entrant that differs.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub kind: ChangeKind,
}

/// The differences between two runs.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    sides: [Option<&'a Made>; 2],
}

/// A value as it is written, and a number that is lower for a better one.
fn standing(made: Option<&Made>, row: Option<usize>) -> (String, i64) {
    let value = made.zip(row).and_then(|(made, row)| match made {
        Made::Ranking(ranking) => ranking.rank(ranking.position(row)).and_then(|rank| {
            let doubled = Value::from_ratio(rank.ratio() * Ratio::from(2u8)).as_whole()?;
            Some((rank.to_string(), doubled))
        }),
        Made::Award(award) => {
            let position = award.ranking.position(row);
            award.value(position).map(|at| (award.value_name(position).to_owned(), at as i64))
        }
        Made::Formula(..) => None,
    });
    value.unwrap_or((String::new(), i64::MAX))
}

impl Compared<'_> {
    fn change(&self, id: &[String], rows: [Option<usize>; 2]) -> Option<Change> {
        let [(before, was), (after, is)] = [0, 1].map(|side| standing(self.sides[side], rows[side]));
        if fold(&before) == fold(&after) {
            return None;
        }
        // New rules may add or drop tiers, so two tiers are best compared in a list that has both.
        let in_one_list = self.sides.iter().rev().find_map(|made| match made {
            Some(Made::Award(award)) => {
                Some(award.plan.rule.values.position(&after)? < award.plan.rule.values.position(&before)?)
            }
            _ => None,
        });
        let kind = match rows {
            [None, _] => ChangeKind::Added,
            [_, None] => ChangeKind::Removed,
            _ if in_one_list.unwrap_or(is < was) => ChangeKind::Up,
            _ => ChangeKind::Down,
        };
        Some(Change { id: id.join(", "), column: self.name.to_owned(), before, after, kind })
    }
}

impl Results {
    /// Who gains and loses from these results to `after`, which come from a corrected table or other rules.
    pub fn diff(&self, after: &Results, options: &DiffOptions) -> Result<Diff, Error> {
        let runs = [&self.run, &after.run];
        let declared = runs.iter().map(|run| Vec::from_iter(run.rules.0.input.id.iter().map(|name| name.text.clone())));
        let id = [options.id.clone()].into_iter().chain(declared).find(|id| !id.is_empty()).ok_or_else(|| {
            Fault::table("entrants are matched by their id, and there is none")
                .with_help("give `--id COLUMN`, or write id = \"…\" under [input]")
        })?;
        let compared = compared(runs, options.ranks);
        let entrants = match_entrants(runs, &id, &compared)?;
        let changes_of = |(id, rows): (&Vec<String>, &[Option<usize>; 2])| {
            Vec::from_iter(compared.iter().filter_map(|column| column.change(id, *rows)))
        };
        let mut changed: Vec<Vec<Change>> =
            entrants.iter().map(changes_of).filter(|changes| !changes.is_empty()).collect();
        changed.sort_by(|a, b| collate(&a[0].id, &b[0].id));
        let only_in = |side: usize| entrants.values().filter(|rows| rows[1 - side].is_none()).count();
        Ok(Diff { summary: summary(&changed, entrants.len(), only_in(1), only_in(0)), changes: changed.concat() })
    }
}

/// The row of each id in either run.
fn match_entrants(
    runs: [&Run; 2],
    id: &[String],
    compared: &[Compared],
) -> Result<HashMap<Vec<String>, [Option<usize>; 2]>, Error> {
    let (mut entrants, mut faults) = (HashMap::new(), Faults::default());
    for (side, run) in runs.into_iter().enumerate() {
        let columns = id.iter().map(|name| column(run, name)).collect::<Result<Vec<_>, _>>()?;
        for row in 0..run.table.row_count() {
            let id: Vec<String> = columns.iter().map(|column| run.table.cell(row, *column).into_owned()).collect();
            if id.iter().all(String::is_empty) {
                faults.add(|| {
                    run.table
                        .cell_fault(row, columns[0], "this row has no id")
                        .with_help("fill it in, or match by other columns")
                });
                continue;
            }
            let rows: &mut [Option<usize>; 2] = entrants.entry(id).or_default();
            // Several rows may be one entrant, as in a season, so long as they agree.
            let first = *rows[side].get_or_insert(row);
            if first != row
                && compared
                    .iter()
                    .any(|column| standing(column.sides[side], Some(row)) != standing(column.sides[side], Some(first)))
            {
                faults.add(|| {
                    let message = format!(
                        "line {} has the id {} too, and another result",
                        run.table.line(first),
                        quoted(&run.table.cell(row, columns[0]))
                    );
                    run.table
                        .cell_fault(row, columns[0], message)
                        .with_help("give `--id` for each column that it takes to tell entrants apart")
                });
            }
        }
    }
    faults.stop().map(|()| entrants)
}

fn column(run: &Run, name: &str) -> Result<usize, Fault> {
    run.table.headings.iter().position(|heading| heading.key == name_key(name)).ok_or_else(|| {
        let known: Vec<&str> = run.table.columns().collect();
        Fault::table(format!("there is no column {} to match entrants by", quoted(name)))
            .in_file(&run.table.name)
            .with_help(suggest(name, &known))
    })
}

fn compared(runs: [&Run; 2], ranks: bool) -> Vec<Compared<'_>> {
    let mut compared: Vec<Compared> = Vec::new();
    for (side, run) in runs.into_iter().enumerate() {
        for (at, made) in
            run.made().filter(|(_, made)| matches!(made, Made::Award(_)) || (ranks && matches!(made, Made::Ranking(_))))
        {
            let name = &run.rules.0.columns[at].name;
            match compared.iter_mut().find(|known| name_key(known.name) == name.key) {
                Some(known) => known.sides[side] = Some(made),
                None => {
                    compared.push(Compared { name: &name.text, sides: [0, 1].map(|own| (own == side).then_some(made)) })
                }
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
