//! A mistyped name becomes an entrant or a group of its own, and a mistyped key finds no row. This looks for such names
//! in each column that gathers rows. `entrant/near` says which texts are near; the rows say whether they may be one.

mod cures;
mod facet;
mod gathered;
mod ids;
mod keys;
mod named;
mod occasions;
mod pairs;
mod subject;
mod telling;
mod unmatched;

use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::message::Notices;
use gathered::Gathered;
pub use keys::{with_near_key, with_near_spare};
use named::Named;
use subject::Subject;
use telling::Telling;

pub fn note(record: &Record, notices: &mut Notices) {
    let (gathered, mut telling) = (Gathered::new(record), Telling::new(record));
    // Joins come first, so that a name is offered the spelling of the entry list.
    for (_, step) in record.steps() {
        if let Step::Join(plan) = step {
            unmatched::note(record, &gathered, plan, &mut telling, notices);
        }
    }
    for (column, term) in gathered.texts(record) {
        let subject = Subject::new(record, &gathered, column);
        if telling.has_told_of_inputs(column) {
            continue;
        }
        for beside in subject.companions() {
            if let Some(named) = Named::gathered(record, term, &beside) {
                let pairs = pairs::near(&subject, named, |_| true);
                let spelt = |name: &pairs::Met| telling::Spelt::of_ours(record, column, name);
                let pairs = pairs.iter().map(|(likeness, both)| (*likeness, both.each_ref().map(spelt)));
                telling.tell(column, pairs.collect(), notices);
            }
        }
    }
}
