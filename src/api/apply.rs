//! A run, from rules and a table to results: plan, decide, and word what there is to tell.

use super::results::Results;
use crate::engine::decide;
use crate::engine::plan::{Binding, Inputs, Resolved};
use crate::engine::record::{Events, Record};
use crate::expr::{Binder, BoundExpr, ParsedExpr};
use crate::message::{Error, Faults, Notices};
use crate::report::{doubts, messages};
use crate::rules::Rules;
use crate::table::Table;
use crate::value::Kind;
use std::sync::Arc;
use typed_index_collections::TiVec;

impl Rules {
    /// Works out every formula, ranking and award for `table`.
    pub fn apply(&self, table: &Table) -> Result<Results, Error> {
        self.run(table.clone()).map_err(|error| error.in_rules(&self.0.name, &self.0.text))
    }

    /// Finds the faults that show without a table, such as a cycle or a misspelt tier in a condition.
    pub fn check(&self) -> Result<(), Error> {
        let check = |resolved: Resolved| {
            let mut faults = Faults::default();
            if let Some(skip) = &self.0.input.skip {
                bind_skip(Inputs::as_text(&resolved, skip, 0), skip, &mut faults);
            }
            Binding::new(Inputs::new(&resolved, 0)).plan(&mut faults);
            faults.stop()
        };
        Resolved::without_table(&self.0).and_then(check).map_err(|error| error.in_rules(&self.0.name, &self.0.text))
    }

    fn run(&self, mut table: Table) -> Result<Results, Error> {
        let (mut faults, mut notices) = (Faults::default(), std::mem::take(&mut table.notices));
        self.0.check_columns(&table.headings.raw, table.name(), &|heading| table.holds_values(heading), &mut faults);
        faults.stop()?;
        let resolved = Arc::new(Resolved::new(&self.0, &table.headings.raw)?);
        skip_rows(&resolved, &mut table)?;

        let mut inputs = Inputs::new(&resolved, table.row_count());
        let id_hashes = inputs.load(&table, &mut faults, &mut notices);
        resolved.note_replacements(&mut notices);
        let (plan, mut inputs) = Binding::new(inputs).plan(&mut faults);
        inputs.load_requested(&table, &mut faults, &mut notices);
        for (column, heading) in table.headings.iter_mut_enumerated() {
            heading.notation = inputs.loaded(column).map(|loaded| loaded.notation);
        }

        let numbers: TiVec<_, _> = table.headings.keys().map(|column| inputs.numbers(column)).collect();
        let (amounts, naming, frame) = (inputs.amounts(), inputs.naming(&table, |_| true), inputs.frame);
        let outcomes = plan.steps.iter().map(|_| None).collect();
        let mut record =
            Record { resolved, plan, table, frame, naming, outcomes, output: Default::default(), shown: None };
        let mut events = Events::default();
        // A cell that could not be read is blank by now, and would fail a requirement that it may well meet.
        if faults.is_empty() {
            decide::check_requirements(&mut record, &mut events);
        }
        decide::check_ids(&record, id_hashes, &mut events);
        if faults.is_empty() && !events.has_problems() {
            // The events say why, if it stops.
            if decide::new_columns(&mut record, &mut events)
                .and_then(|()| decide::output(&mut record, &numbers, &mut events))
                .is_ok()
            {
                decide::check_fall_throughs(&mut record);
                doubts::note(&record, &amounts, &mut notices);
            }
        }

        messages::word(&record, events, &mut faults, &mut notices);
        faults.stop().map(|()| Results::new(record, notices.finish(&self.0.name, &self.0.text)))
    }
}

fn bind_skip<'a>(inputs: Inputs<'a>, skip: &ParsedExpr, faults: &mut Faults) -> Option<(BoundExpr, Inputs<'a>)> {
    let mut binding = Binding::new(inputs);
    let help = "`skip` reads every cell as text: compare it with some, as in id = '0'";
    let bound = Binder::new(&mut binding).of_kind(skip, Kind::Flag).map_err(|fault| fault.with_help(help));
    faults.keep(bound).map(|bound| (bound, binding.inputs))
}

fn skip_rows(resolved: &Resolved, table: &mut Table) -> Result<(), Error> {
    let Some(skip) = &resolved.spec().input.skip else { return Ok(()) };
    // Reading text gives no notices.
    let (faults, notices) = (&mut Faults::default(), &mut Notices::default());
    let mut inputs = Inputs::as_text(resolved, skip, table.row_count());
    inputs.load_requested(table, faults, notices);
    if let Some((skip, mut inputs)) = bind_skip(inputs, skip, faults) {
        inputs.load_requested(table, faults, notices);
        table.keep_rows(decide::rows_to_keep(&skip, &mut inputs.frame).map_err(messages::failed)?);
    }
    faults.stop()
}
