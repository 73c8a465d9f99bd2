//! The second run of rules with `unfold.keep`, on the parts of the rows. It waits until one of its views is asked for,
//! where that changes nothing in what the first run has to tell.

use std::sync::{Arc, OnceLock};

use super::sample;
use crate::engine::record::Record;
use crate::message::{Code, Error, Notice, Weight};
use crate::rules::spec::Spec;
use crate::table::Table;
use crate::value::text::name_key;

/// Applies some rules to a table.
pub type Apply = fn(&Arc<Spec>, Table) -> Result<(Record, Vec<Notice>), Error>;

/// The notices that are the parts' own. The others are about the cells, and the whole rows have had those.
const OWN_NOTICES: [Code; 8] = [
    Code::FromRules,
    Code::SpareRows,
    Code::RepeatedKeys,
    Code::RenamedColumn,
    Code::TieAtCutoff,
    Code::TieAtCap,
    Code::CapsDiffer,
    Code::Override,
];

pub struct Parts {
    pub spec: Arc<Spec>,
    table: Table,
    run: Apply,
    record: OnceLock<Result<Arc<Record>, Error>>,
}

/// Takes the joined tables of `spec` out of `table`, and gives a table that has just those.
pub fn share_out(table: &mut Table, spec: &Spec) -> Table {
    let mut other = table.clone();
    let is_theirs = |name: &str| spec.joins().any(|(_, join)| join.table.key == name_key(name));
    table.arrival.given.retain(|given| !is_theirs(&given.name));
    other.arrival.given.retain(|given| is_theirs(&given.name));
    // A header that the user has named need be in only one of all the tables.
    for joined in other.arrival.given.iter().filter_map(|given| given.table.as_ref().ok()) {
        table.arrival.unmet_renames.retain(|(name, _)| joined.arrival.unmet_renames.iter().any(|(own, _)| own == name));
    }
    other.arrival.unmet_renames.clear();
    other
}

impl Parts {
    /// Finds their faults, and adds their notices to those of the `whole` rows.
    pub fn new(
        spec: Spec,
        table: Table,
        run: Apply,
        whole: &Record,
        notices: &mut Vec<Notice>,
    ) -> Result<Parts, Error> {
        let parts = Parts { spec: spec.into(), table, run, record: OnceLock::new() };
        // Whatever the rules find in a sample is told from all rows, so that it has every line.
        let quiet_sample = sample::of(&parts.spec, &parts.table, whole)
            .and_then(|sample| run(&parts.spec, sample).ok())
            .filter(|(_, found)| found.iter().all(|notice| notice.code() != Code::FromRules.name()));
        let found = match quiet_sample {
            Some((_, found)) => found,
            None => {
                let (record, found) = run(&parts.spec, parts.table.clone())?;
                parts.record.get_or_init(|| Ok(record.into()));
                found
            }
        };
        let mut is_own = false;
        for notice in found {
            // The count of further notices follows those of its kind.
            if notice.code() != Code::More.name() {
                is_own = OWN_NOTICES.iter().any(|code| code.name() == notice.code());
            }
            notices.extend(is_own.then_some(notice));
        }
        notices.sort_by_key(|notice| notice.weight() != Weight::Result);
        Ok(parts)
    }

    pub fn record(&self) -> Result<Arc<Record>, Error> {
        let run = || (self.run)(&self.spec, self.table.clone()).map(|(record, _)| record.into());
        self.record.get_or_init(|| run().map_err(|error| self.spec.told(error))).clone()
    }
}

/// The run for the `[certificate]` of such rules. It waits until that is written, so that a list of many pupils does
/// not pay for a slip for each.
pub struct Slips {
    pub spec: Arc<Spec>,
    pub table: Table,
    pub run: Apply,
}

impl Slips {
    pub fn record(&self) -> Result<Record, Error> {
        (self.run)(&self.spec, self.table.clone()).map(|(record, _)| record).map_err(|error| self.spec.told(error))
    }
}
