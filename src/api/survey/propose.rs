//! The presets that some tables are for, each with its use of them.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

use super::arrange::{Arranging, Compared, TableUse};
use super::keys;
use super::profile::{Profile, Survey, cell_hash};
use crate::api::fit::all_presets;
use crate::ids::{Id, InputColumn};
use crate::rules::Rules;
use crate::table::Table;

/// Beside the points of `fit/`: for a preset that has a use for all the rows, and for each table that it asks for.
const USES_ALL: usize = 20;
const HAS_ASKED: i32 = 10;
/// So many tables show what all of them are like.
const MOST_STACKED: usize = 20;

/// A preset that fits the tables of a [`Survey`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Proposal {
    /// Its name, for [`Rules::preset`].
    pub preset: &'static str,
    /// One for each table.
    pub uses: Vec<TableUse>,
}

impl Survey {
    /// The best first.
    pub fn proposals(&self) -> Vec<Proposal> {
        let (presets, compared) = (all_presets(), Compared::default());
        let mut ways = Vec::<(Vec<TableUse>, Vec<&str>)>::new();
        for (name, rules) in &presets {
            let uses = match &self.tables[..] {
                [_] => vec![TableUse::Results { merge: Vec::new() }],
                _ => Arranging::new(self, &rules.0, &compared).all(),
            };
            match ways.iter_mut().find(|(known, _)| *known == uses) {
                Some((_, names)) => names.push(name),
                None => ways.push((uses, vec![name])),
            }
        }
        let mut all = Vec::new();
        for (uses, names) in ways {
            let Some(table) = self.as_one(&uses) else { continue };
            let fits = table.weighed_presets(&presets, |name| names.contains(&name));
            let proposal = |preset| Proposal { preset, uses: uses.clone() };
            all.extend(fits.into_iter().map(|(points, fit)| (points + self.bonus(&uses), proposal(fit.preset))));
        }
        all.sort_by_key(|(points, proposal)| (Reverse(*points), proposal.preset));
        all.into_iter().map(|(_, proposal)| proposal).collect()
    }

    fn bonus(&self, uses: &[TableUse]) -> i32 {
        let rows = |(profile, _): (&Profile, &TableUse)| profile.table.row_count();
        let all = || self.tables.iter().zip(uses).filter(|(_, own)| !matches!(own, TableUse::Version { .. }));
        let used: usize = all().filter(|(_, own)| **own != TableUse::Unused).map(rows).sum();
        let asked = uses.iter().filter(|own| matches!(own, TableUse::Asked { .. })).count();
        (USES_ALL * used / all().map(rows).sum::<usize>().max(1)) as i32 + HAS_ASKED * asked as i32
    }

    /// The first rows of the results, with the columns that other tables add to them.
    fn as_one(&self, uses: &[TableUse]) -> Option<Table> {
        let is_stacked = |own: &TableUse| matches!(own, TableUse::Results { merge } if merge.is_empty());
        let (stacked, beside): (Vec<_>, Vec<_>) = self.tables.iter().zip(uses).partition(|(_, own)| is_stacked(own));
        let beside = Vec::from_iter(
            beside.into_iter().filter(|(_, own)| matches!(own, TableUse::Results { .. } | TableUse::Joined { .. })),
        );
        let widened = |(ours, _): &(&Profile, _)| match &beside[..] {
            [] => Some(ours.start.clone()),
            beside => widened(ours, beside.iter().map(|(profile, _)| *profile)),
        };
        let tables: Vec<Table> = stacked.iter().take(MOST_STACKED).map(widened).collect::<Option<_>>()?;
        Table::stack(tables, &Rules::parse("no rules", "").ok()?).ok()
    }
}

fn widened<'a>(ours: &Profile, others: impl Iterator<Item = &'a Profile>) -> Option<Table> {
    let mut headers = Vec::from_iter(ours.start.columns());
    let mut rows: Vec<Vec<String>> = (0..ours.start.row_count()).map(|at| ours.start.row(at)).collect::<Option<_>>()?;
    for theirs in others {
        let Some([own, key]) = keys::joining(ours, theirs) else { continue };
        let table = &theirs.table;
        let found = HashMap::<u64, _>::from_iter(
            table.rows().map(|row| (cell_hash(&table.cell(row, InputColumn::new(key))), row)),
        );
        for (column, heading) in table.headings.iter_enumerated() {
            if column.index() != key && !headers.contains(&&*heading.name) {
                headers.push(&heading.name);
                for cells in &mut rows {
                    cells.push(
                        found
                            .get(&cell_hash(&cells[own]))
                            .map(|row| table.cell(*row, column).into_owned())
                            .unwrap_or_default(),
                    );
                }
            }
        }
    }
    let mut table = Table::from_rows(headers, rows).ok()?;
    std::sync::Arc::make_mut(&mut table.sources)[0].source = ours.table.sources[0].source.clone();
    Some(table)
}
