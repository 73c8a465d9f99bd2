//! What `[input]` asks of the rows: which to skip, what they must meet, and that ids are distinct.

use super::context::Context;
use super::names::Names;
use super::{Messages, Run};
use crate::error::{Error, Faults};
use crate::expr::BoundExpr;
use crate::notice::Notices;
use crate::order::{Direction, Key, TIED, sort};
use crate::table::Table;
use crate::value::Column;
use crate::wording::{brief, counted, listed, or_blank, quoted};
use std::sync::Arc;

pub(super) fn skip_rows(table: &mut Table, names: &Names, messages: &mut Messages) -> Result<(), Error> {
    let mut context = Context::new(table, names, messages);
    let skip = names.spec.input.skip.as_ref().and_then(|expr| {
        context.bind(|binder| {
            binder.condition(expr).map_err(|fault| {
                fault.with_help("`skip` reads every cell as text: compare it with some, as in id = '0'")
            })
        })
    });
    let mut frame = context.frame;
    messages.faults.stop()?;
    if let Some(skip) = skip {
        let skipped = skip.evaluate(&mut frame)?;
        table.keep_rows(|row| !skipped.is_true(row));
    }
    Ok(())
}

pub(super) fn require(run: &mut Run, requirements: &[BoundExpr], faults: &mut Faults) {
    for requirement in requirements {
        let Some(met) = faults.keep(requirement.evaluate(&mut run.frame)) else { continue };
        for row in (0..met.len()).filter(|row| !met.is_true(*row)) {
            faults.add(|| {
                let values = requirement
                    .reads
                    .iter()
                    .map(|read| format!("{} is {}", brief(&read.label), or_blank(run.read(read, row))));
                let message =
                    format!("this row does not meet {}: {}", quoted(&requirement.text), listed(values, 6, "and"));
                run.table.row_fault(row, message).with_help("correct the row, or change `require` under [input]")
            });
        }
    }
}

/// Rows whose ids hash alike are next to one another once sorted, and only those are compared as text.
pub(super) fn distinct_ids(run: &Run, hashes: Vec<Arc<Column>>, faults: &mut Faults) {
    let table = &run.table;
    if hashes.is_empty() {
        return;
    }
    // An id of several columns may lack a part, as a name may; it is blank when all of them are.
    let is_blank = |row: &usize| hashes.iter().all(|hashes| hashes.get(*row).is_none());
    for row in hashes[0].blank_rows().filter(is_blank) {
        faults.add(|| {
            table
                .cell_fault(row, run.id[0], "this row has no id")
                .with_help("fill it in, or drop such rows with `skip` under [input]")
        });
    }
    let sorted =
        sort(table.row_count(), &[hashes.iter().map(|hashes| Key::numbers(hashes, Direction::Ascending)).collect()]);
    let mut alike: Vec<usize> = memchr::memchr_iter(TIED, &sorted.marks).flat_map(|at| [at - 1, at]).collect();
    alike.dedup();
    let rows = alike.into_iter().map(|at| sorted.order[at] as usize).filter(|row| !is_blank(row));
    let mut ids: Vec<_> =
        rows.map(|row| (run.id.iter().map(|column| table.cell(row, *column)).collect::<Vec<_>>(), row)).collect();
    ids.sort_unstable();
    let mut repeats: Vec<_> = ids.chunk_by(|a, b| a.0 == b.0).filter(|same| same.len() > 1).collect();
    repeats.sort_unstable_by_key(|same| same[1].1);
    for same in repeats {
        faults.add(|| {
            let lines = listed(same.iter().map(|(_, row)| table.line(*row).to_string()), 8, "and");
            table
                .cell_fault(same[1].1, run.id[0], format!("the id {} is on lines {lines}", quoted(&same[0].0.join(", "))))
                .with_help("remove the repeat or correct its id; if it takes several columns to tell entrants apart, list them all in `id`")
        });
    }
}

pub(super) fn skipped_blanks(run: &Run, notices: &mut Notices) {
    for (call, (rows, first)) in run.frame.skips().iter().filter_map(|skips| Some((&skips.call, skips.found()?))) {
        notices.add("blanks in sums and means", || {
            format!(
                "{} passed over a blank in {}, first on line {}",
                quoted(call),
                counted(rows, "row"),
                run.table.line(first)
            )
        });
    }
}
