//! `across`: puts the rows of an entrant side by side.

use std::sync::{Arc, OnceLock};

use super::stop::Stopped;
use crate::engine::record::{CellRow, Events, Problem, Record, ShownColumn, ViewProblem, across_heading};
use crate::ids::Row;
use crate::limits;

/// For each row of the grid, the row that fills its cells under one value.
type CellRows = Arc<Vec<Option<CellRow>>>;

pub struct Spread {
    /// For each value of the column that it goes by: that value as it is written, and each entrant's row that has it.
    values: Vec<(String, CellRows)>,
}

/// `cells` are the rows that are shown, each with the position of its entrant. `None` for a view without `across`.
pub fn spread(
    record: &Record,
    view: usize,
    cells: impl Iterator<Item = (Row, u32)> + Clone,
    entrants: usize,
    events: &mut Events,
) -> Result<Option<Spread>, Stopped> {
    let (plan, frame) = (&record.plan.outputs[view], &record.frame);
    let Some((by, spread)) = &plan.across else { return Ok(None) };
    let groups = frame.sets([&by.term]);
    // Only the rows that are shown have a say in the columns and their order.
    let mut firsts: Vec<Option<Row>> = vec![None; groups.len()];
    for (row, _) in cells.clone() {
        let first = &mut firsts[groups.of(row)];
        *first = Some(first.map_or(row, |first| first.min(row)));
    }
    let mut firsts = Vec::from_iter(firsts.into_iter().flatten());
    firsts.sort_unstable();
    let columns = firsts.len() * spread.len();
    if columns + plan.columns.len() - spread.len().min(plan.columns.len()) > limits::COLUMNS
        || columns.saturating_mul(entrants) > limits::ACROSS_CELLS
    {
        return Err(events.stop(|| Problem::View(view, ViewProblem::TooManyCells { rows: entrants, columns })));
    }
    let (mut column_of, mut cell_rows) = (vec![0; groups.len()], vec![vec![None; entrants]; firsts.len()]);
    firsts.iter().enumerate().for_each(|(column, first)| column_of[groups.of(*first)] = column);
    for (row, at) in cells {
        if let Some(other) = cell_rows[column_of[groups.of(row)]][at as usize].replace(CellRow::new(row)) {
            events.problem(|| {
                Problem::View(view, ViewProblem::RepeatedCell([other.row().min(row), other.row().max(row)]))
            });
        }
    }
    events.stop_if_any()?;
    let values = firsts
        .iter()
        .zip(cell_rows)
        .map(|(first, cell_rows)| (record.text(&by.term, *first), Arc::new(cell_rows)))
        .collect();
    Ok(Some(Spread { values }))
}

impl Spread {
    /// Each of `spread` under each value.
    pub fn columns(&self, spread: &[ShownColumn], is_list: bool) -> Vec<ShownColumn> {
        let pairs = self.values.iter().flat_map(|value| spread.iter().map(move |own| (value, own)));
        let column = |((by, cell_rows), own): (&(String, CellRows), &ShownColumn)| ShownColumn {
            column: own.column,
            heading: across_heading(by, is_list.then_some(&own.heading)),
            values: own.values.clone(),
            cell_rows: Some(cell_rows.clone()),
            under: Some(by.clone()),
            dropped: OnceLock::new(),
        };
        pairs.map(column).collect()
    }
}
