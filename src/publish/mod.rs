//! What a page or a workbook is made from.
//!
//! An organiser hides a column or a row so that nobody learns it. Taking it out of a finished report cannot be trusted:
//! a count, a group's spelling or a choice of words gives it away. So a published report is never made from the run.
//!
//! `redact.rs` copies out one view's cells and the sizes of the fields, and nothing after it sees the run.
//! `withhold.rs` first takes out the columns that a workbook hides. `combine.rs` puts together what several views of
//! one file show. `deduce.rs` then works out what a reader could from those and the rules. Its result is a record like
//! any other, so the same reports and writers serve, and they cannot tell what they do not have.

mod combine;
mod deduce;
mod listed;
mod redact;
mod withhold;

use combine::Combined;
pub use withhold::asked_by_name;

use crate::engine::record::Record;
use crate::grid::View;
use crate::ids::{Id, Row};
use crate::message::Fault;

/// The views of one file.
pub struct Published {
    /// One for each view, and then perhaps one that only has reasons.
    pub records: Vec<Record>,
    /// For each view.
    pub reasons: Vec<Reasons>,
}

/// Where a view's reasons come from.
pub struct Reasons {
    pub record: usize,
    /// The row of that record for each of the view's; `None` in the view's own.
    pub rows: Option<Vec<Row>>,
}

impl Published {
    /// A file that has no reasons needs only each view by itself.
    pub fn new(views: &[View], has_reasons: bool) -> Result<Published, Fault> {
        let mut all = views.iter().map(|view| withhold::redacted(*view)).collect::<Result<Vec<_>, _>>()?;
        let mut reasons = Vec::from_iter((0..all.len()).map(|record| Reasons { record, rows: None }));
        if let Some(Combined { record, links }) = has_reasons.then(|| combine::combine(&mut all)).transpose()?.flatten()
        {
            for (own, rows) in reasons.iter_mut().zip(links).filter(|(_, rows)| rows.is_some()) {
                *own = Reasons { record, rows };
            }
        }
        Ok(Published { records: all.into_iter().map(deduce::record).collect(), reasons })
    }

    /// With the views of another run after its own. Each run's reasons rest on its own views alone.
    pub fn followed_by(mut self, mut other: Published) -> Published {
        let (views, later_views) = (self.reasons.len(), other.reasons.len());
        // The records that only have reasons go last.
        let (own_extra, later_extra) = (self.records.split_off(views), other.records.split_off(later_views));
        for reasons in self.reasons.iter_mut().filter(|reasons| reasons.record >= views) {
            reasons.record += later_views;
        }
        for reasons in &mut other.reasons {
            reasons.record += views + if reasons.record >= later_views { own_extra.len() } else { 0 };
        }
        self.records.extend([other.records, own_extra, later_extra].into_iter().flatten());
        self.reasons.extend(other.reasons);
        self
    }

    pub fn view(&self, view: usize) -> View<'_> {
        View::first(&self.records[view])
    }

    /// The record and its row that have the reasons for a row of a view.
    pub fn reasons_for(&self, view: usize, at: usize) -> (&Record, Row) {
        let Reasons { record, rows } = &self.reasons[view];
        (&self.records[*record], rows.as_ref().map_or(Row::new(at), |rows| rows[at]))
    }
}
