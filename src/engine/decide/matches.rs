//! A table of two parts a row as a list of matches.

use crate::engine::plan::RankingPlan;
use crate::engine::record::{Events, Problem};
use crate::expr::{Frame, Opponents};
use crate::ids::{Id, Row};
use crate::table::Table;

/// The parts of one row stand next to each other.
pub fn opponents(table: &Table) -> Opponents {
    let opponent = |row: Row| {
        let other = if table.part(row)? == 0 { row.plus(1) } else { row.before()? };
        (other.index() < table.row_count() && table.origin(other) == table.origin(row)).then_some(other.index() as u32)
    };
    Opponents { rows: table.rows().map(|row| opponent(row).unwrap_or(u32::MAX)).collect(), is_exact: true }
}

/// Notes each match that has one entrant on both sides.
pub fn check_sides(plan: &RankingPlan, frame: &Frame, events: &mut Events) {
    let is_named = |row: Row| plan.each.iter().all(|each| frame.value(&each.term, row).is_some());
    let is_one = |a: Row, b: Row| a < b && plan.each.iter().all(|each| frame.same(&each.term, a, b));
    for row in Row::all(frame.rows)
        .filter(|row| frame.opponents.of(*row).is_some_and(|other| is_one(*row, other)) && is_named(*row))
    {
        events.problem(|| Problem::PlaysItself { ranking: plan.column, row });
    }
}
