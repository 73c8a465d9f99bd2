//! Works out the new columns, each after those that it uses.

use std::sync::Arc;

use super::award::award;
use super::ranking::{fill_ties, rank};
use super::stop::Stopped;
use super::{join, matches, same};
use crate::engine::plan::{Step, Unmatched};
use crate::engine::record::{Events, Outcome, Record};

pub fn new_columns(record: &mut Record, unmatched: Vec<Unmatched>, events: &mut Events) -> Result<(), Stopped> {
    if record.resolved.uses_matches() {
        record.frame.opponents = matches::opponents(&record.table);
    }
    let table = &record.table;
    let last_rows = table.rows_of_source(table.sources.len() - 1);
    if !last_rows.is_empty() && table.is_added(last_rows.start) {
        record.frame.added = Some((last_rows.start, table.shape.completed.clone()));
    }
    for column in record.resolved.clone().order.iter().copied() {
        if let Some(Step::Join(plan)) = &record.plan.steps[column] {
            let rows = Arc::new(join::matches(plan, record, events)?);
            for joined in unmatched.iter().filter(|joined| joined.join == column) {
                record.frame.fill(joined.slot, joined.values.picked(&rows).into());
            }
            record
                .table
                .shape
                .joined
                .iter_mut()
                .filter(|joined| joined.step == column)
                .for_each(|joined| joined.rows = rows.clone());
        }
        let Record { resolved, plan, table, frame, outcomes, .. } = record;
        outcomes[column] = Some(match plan.steps[column].as_ref().ok_or(Stopped)? {
            Step::Formula(expr) => {
                events.or_stop(expr.evaluate(frame))?;
                same::respell(resolved.spec(), column, &expr.term, frame);
                Outcome::Formula
            }
            Step::Join(_) => continue,
            Step::Ranking(own) => {
                let ranking = rank(own, table, frame, events)?;
                plan.ties.get(&column).inspect(|slots| fill_ties(&ranking, **slots, frame));
                Outcome::Ranking(ranking.into())
            }
            Step::Award(plan) => {
                let ranking = match plan.rule.ranking.and_then(|ranking| outcomes[ranking].as_ref()) {
                    Some(Outcome::Ranking(ranking)) => ranking.clone(),
                    _ => rank(&plan.ranking, table, frame, events)?.into(),
                };
                Outcome::Award(award(plan, ranking, None, table, frame, events)?.into())
            }
        });
        if let Some(slot) = record.plan.slots[column] {
            record.frame.fill(slot, record.values(column));
        }
    }
    record.sides().inspect(|plan| matches::check_sides(plan, &record.frame, events));
    events.stop_if_any()
}
