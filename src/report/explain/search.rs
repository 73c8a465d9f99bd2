//! Finds the rows that a person asks about.

use crate::engine::Run;
use crate::error::{ErrorKind, Fault};
use crate::parallel;
use crate::value::BLOCK;
use crate::value::text::{fold, trim};
use crate::wording::{choices, quoted, typos};

/// What a row answers to: its id, whole or in part; or, with no id, its name and each of its cells.
fn names(run: &Run, row: usize) -> Vec<String> {
    let cells =
        |columns: &[usize]| Vec::from_iter(columns.iter().map(|column| run.table.cell(row, *column).into_owned()));
    let mut names = if run.id.is_empty() { run.table.row(row) } else { cells(&run.id) };
    if run.naming.len() > 1 {
        names.extend([" ", ", "].map(|joint| cells(&run.naming).join(joint)));
    }
    names
}

fn gather<T: Send>(run: &Run, find: impl Fn(usize) -> Option<T> + Sync + Send) -> Vec<T> {
    parallel::map(parallel::ranges(run.table.row_count(), BLOCK), |rows| Vec::from_iter(rows.filter_map(&find)))
        .into_iter()
        .flatten()
        .collect()
}

pub fn rows(run: &Run, who: &str) -> Result<Vec<usize>, Fault> {
    let (who, folded) = (trim(who), fold(who));
    let mut rows =
        gather(run, |row| names(run, row).iter().any(|name| !name.is_empty() && fold(name) == folded).then_some(row));
    // Ids that differ only in letter case are different entrants.
    let is_exact = |row: &usize| names(run, *row).iter().any(|name| name == who);
    if !run.id.is_empty() && rows.iter().any(is_exact) {
        rows.retain(is_exact);
    }
    if !rows.is_empty() {
        return Ok(rows);
    }
    let closeness = |name: &str| {
        typos(who, name).or_else(|| (folded.len() > 2 && fold(name).contains(&*folded)).then_some(usize::MAX))
    };
    let mut near = gather(run, |row| {
        let by_id = names(run, row).into_iter().filter_map(|name| Some((closeness(&name)?, name))).min();
        // Someone who asks by name is told the id.
        by_id.or_else(|| {
            run.table.row(row).iter().filter_map(|cell| closeness(cell)).min().map(|typos| (typos, run.label(row)))
        })
    });
    near.sort();
    near.dedup();
    let near: Vec<&str> =
        near.iter().take(3).filter(|(typos, _)| *typos == near[0].0).map(|(_, name)| name.as_str()).collect();
    let message = if run.id.is_empty() {
        format!("no cell holds {}", quoted(who))
    } else {
        format!("no entrant has the id {}", quoted(who))
    };
    let help = if near.is_empty() {
        "write it as the table does".to_owned()
    } else {
        format!("did you mean {}?", choices(&near))
    };
    Err(Fault::new(ErrorKind::NotFound, message).in_file(&run.table.name).with_help(help))
}
