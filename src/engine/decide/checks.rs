//! What `[input]` asks of the rows: which to skip, what they must meet, and that ids are distinct. And what
//! the notices need to have worked out.

use super::ids::IdCheck;
use super::stop::{Stopped, evaluate_all};
use crate::engine::plan::AskedPlan;
use crate::engine::record::{Events, Problem, Record, Sample};
use crate::expr::{BoundExpr, Failure, Frame};
use crate::ids::{Id, Row};
use typed_index_collections::TiVec;

pub fn rows_to_keep(skip: &BoundExpr, frame: &mut Frame) -> Result<TiVec<Row, Row>, Failure> {
    let skipped = skip.evaluate(frame)?;
    Ok(Row::all(frame.rows).filter(|row| !skipped.is_true(*row)).collect())
}

pub fn check_requirements(record: &mut Record, events: &mut Events) {
    for (requirement, expr) in record.plan.requirements.iter().enumerate() {
        let Ok(met) = events.or_stop(expr.evaluate(&mut record.frame)) else { continue };
        for row in met.rows_where(false) {
            events.problem(|| Problem::Unmet { requirement, row });
        }
    }
}

pub fn check_ids(IdCheck { blank, repeats, merged }: IdCheck, events: &mut Events) {
    blank.into_iter().for_each(|row| events.problem(|| Problem::NoId { row }));
    for rows in repeats {
        events.problem(|| Problem::RepeatedId { rows: Sample::new(rows.len(), rows.into_iter()) });
    }
    merged.into_iter().for_each(|rows| events.problem(|| Problem::MergedIds { rows }));
}

impl AskedPlan {
    /// Works out its condition, and what its text needs only if that holds anywhere.
    pub fn work_out(&self, frame: &mut Frame, events: &mut Events) -> Result<(), Stopped> {
        let holds = events.or_stop(self.when.evaluate(frame))?;
        let is_told = holds.rows_where(true).next().is_some();
        evaluate_all(self.braces.iter().filter(|_| is_told), frame, events)
    }
}

/// Works out where a blank took the last value of an `if`, if any column that it tests has a blank.
pub fn check_fall_throughs(record: &mut Record) {
    for check in &record.plan.fall_throughs {
        if check.reads.iter().any(|read| read.column.is_none() || record.frame.column(read.slot).has_blank()) {
            // It is made of parts that have been worked out once, so it cannot fail.
            let _ = check.evaluate(&mut record.frame);
        }
    }
}
