//! Works out the new columns, each after those that it uses.

use super::award::award;
use super::ranking::rank;
use super::stop::Stopped;
use crate::engine::plan::Step;
use crate::engine::record::{Events, Outcome, Record};
use std::sync::OnceLock;

pub fn new_columns(record: &mut Record, events: &mut Events) -> Result<(), Stopped> {
    for column in record.resolved.clone().order.iter().copied() {
        let Record { plan, table, frame, outcomes, .. } = record;
        outcomes[column] = Some(match plan.steps[column].as_ref().ok_or(Stopped)? {
            Step::Formula(expr) => {
                events.or_stop(expr.evaluate(frame))?;
                Outcome::Formula(OnceLock::new())
            }
            Step::Ranking(plan) => Outcome::Ranking(rank(plan, frame, events)?.into()),
            Step::Award(plan) => {
                let ranking = match plan.rule.ranking.and_then(|ranking| outcomes[ranking].as_ref()) {
                    Some(Outcome::Ranking(ranking)) => ranking.clone(),
                    _ => rank(&plan.ranking, frame, events)?.into(),
                };
                Outcome::Award(award(plan, ranking, None, table, frame, events)?.into())
            }
        });
        if let Some(slot) = record.plan.slots[column] {
            record.frame.fill(slot, record.values(column));
        }
    }
    Ok(())
}
