//! A run, from rules and a table to results: plan, decide, and word what there is to tell.

use super::results::Results;
use super::{nobody, prepare};
use crate::engine::decide;
use crate::engine::plan::{Binding, Inputs, Resolved};
use crate::engine::record::{Events, Record};
use crate::expr::{Binder, BoundExpr, ParsedExpr};
use crate::message::{Error, Faults, Notices, refuse_weighty};
use crate::read::shape;
use crate::report::{asked, doubts, failures, messages};
use crate::rules::Rules;
use crate::table::Table;
use crate::value::Kind;
use std::sync::Arc;
use typed_index_collections::TiVec;

impl Rules {
    /// Works out every formula, ranking and award for `table`.
    pub fn apply(&self, table: &Table) -> Result<Results, Error> {
        self.run(table.clone()).map_err(|error| self.0.told(error))
    }

    /// Finds the faults that show without a table, such as a cycle or a misspelt tier in a condition.
    pub fn check(&self) -> Result<(), Error> {
        let (spec, mut faults) = (&self.0, Faults::default());
        for part in spec.before.iter().chain([spec]) {
            let Ok(resolved) = prepare::without_table(part, &spec.input).map_err(|error| faults.absorb(error)) else {
                continue;
            };
            if let Some(skip) = &part.input.skip {
                bind_skip(Inputs::as_text(&resolved, skip, 0), skip, &mut faults);
            }
            Binding::new(Inputs::new(&resolved, 0)).plan(&mut faults);
        }
        spec.joins()
            .filter_map(|(_, join)| shape::written_table(spec, join)?.err())
            .for_each(|error| faults.absorb(error));
        faults.stop().map_err(|error| spec.told(error))
    }

    fn run(&self, mut table: Table) -> Result<Results, Error> {
        let mut notices = std::mem::take(&mut table.notices);
        // Whatever there is to notice in the cells is noticed again in the run itself.
        let check_rows = |resolved, table| Ok(decide(resolved, table, &mut Notices::default())?.table);
        let (resolved, table) = prepare::prepare(&self.0, table, check_rows, &mut notices)?;
        let record = decide(resolved, table, &mut notices)?;
        notices.language = self.0.language;
        let notices = notices.finish(&self.0.name, &self.0.text);
        if self.0.options.strict {
            refuse_weighty(&notices)?;
        }
        Ok(Results::new(record, notices))
    }
}

fn decide(resolved: Resolved, mut table: Table, notices: &mut Notices) -> Result<Record, Error> {
    let (resolved, mut faults) = (Arc::new(resolved), Faults::default());
    skip_rows(&resolved, &mut table)?;
    nobody::leave_out(&resolved, &mut table, notices);
    let mut inputs = Inputs::new(&resolved, table.row_count());
    let id_hashes = inputs.load(&table, &mut faults, notices);
    resolved.note_replacements(notices);
    let (plan, mut inputs) = Binding::new(inputs).plan(&mut faults);
    inputs.load_requested(&table, &mut faults, notices);

    for (column, heading) in table.headings.iter_mut_enumerated() {
        heading.notation = inputs.loaded(column).map_or(heading.notation, |loaded| loaded.notation);
    }
    let numbers: TiVec<_, _> = table.headings.keys().map(|column| inputs.numbers(column)).collect();
    let (amounts, naming) = (inputs.amounts(&table), inputs.naming(&table, |_| true));
    let (Inputs { frame, unmatched, .. }, outcomes) = (inputs, plan.steps.iter().map(|_| None).collect());
    let mut record = Record {
        resolved,
        plan,
        table,
        frame,
        naming,
        outcomes,
        output: Default::default(),
        orders: Vec::new(),
        numbers,
        shown: None,
    };

    let mut events = Events::default();
    // A cell that could not be read is blank by now, and would fail a requirement that it may well meet.
    if faults.is_empty() {
        decide::check_requirements(&mut record, &mut events);
    }
    decide::check_ids(&record, id_hashes, &mut events);
    if faults.is_empty() && !events.has_problems() {
        // The events say why, if it stops.
        if decide::new_columns(&mut record, unmatched, &mut events)
            .and_then(|()| decide::outputs(&mut record, &mut events))
            .and_then(|()| record.plan.notices.iter().try_for_each(|it| it.work_out(&mut record.frame, &mut events)))
            .is_ok()
        {
            decide::check_fall_throughs(&mut record);
            asked::note(&record, notices);
            doubts::note(&record, &amounts, notices);
        }
    }
    record.frame.forget_groups();
    messages::word(&record, events, &mut faults, notices);
    faults.stop().map(|()| record)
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
        let kept =
            decide::rows_to_keep(&skip, &mut inputs.frame).map_err(|failure| failures::failed(table, failure))?;
        table.keep_rows(kept);
    }
    faults.stop()
}
