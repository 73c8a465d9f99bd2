//! A run, from rules and a table to results: plan, decide, and word what there is to tell.

use super::parts::{self, Parts, Slips};
use super::prepare::{Labelled, Prepared};
use super::results::Results;
use super::{nobody, prepare, repeats};
use crate::engine::decide::{self, IdCheck};
use crate::engine::plan::{Binding, Inputs, Resolved};
use crate::engine::record::{Events, Knowledge, Record};
use crate::expr::{Binder, BoundExpr, ParsedExpr};
use crate::message::{Error, Faults, Notice, Notices, refuse_weighty};
use crate::read::shape;
use crate::report::{asked, doubts, failures, messages};
use crate::rules::spec::Spec;
use crate::rules::{Rules, Stages};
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
        if let Some(Stages { whole, parts, slips }) = self.0.stages().transpose().map_err(|fault| self.0.told(fault))? {
            return [slips.unwrap_or(whole), parts].into_iter().try_for_each(|stage| Rules(stage.into()).check());
        }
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
        let (spec, later, slips) = match self.0.stages().transpose()? {
            Some(Stages { whole, parts, slips }) => {
                (whole.into(), Some((parts::share_out(&mut table, &parts), parts)), slips)
            }
            None => (self.0.clone(), None, None),
        };
        let slips = slips.map(|spec| Slips { spec: spec.into(), table: table.clone(), run: record_of });
        let (record, mut notices) = record_of(&spec, table)?;
        let parts = later.map(|(table, spec)| Parts::new(spec, table, record_of, &record, &mut notices)).transpose()?;
        if self.0.options.strict {
            refuse_weighty(&notices)?;
        }
        Ok(Results::new(record, notices).with_later_runs(parts, slips))
    }
}

fn record_of(spec: &Arc<Spec>, mut table: Table) -> Result<(Record, Vec<Notice>), Error> {
    let (mut notices, mut of_rows) = (std::mem::take(&mut table.arrival.notices), Notices::default());
    let check_rows = |Prepared { resolved, mut table }| {
        let ids = choose_rows(spec, &resolved, &mut table, &mut of_rows)?;
        // Whatever there is to notice in the cells is noticed again in the run itself.
        Ok(decide(resolved, table, ids, &mut Notices::default())?.table)
    };
    let headed = Labelled::new(spec, table, &mut notices)?.with_headings(&mut notices)?;
    let Prepared { resolved, mut table } = headed.with_rows(check_rows, &mut notices)?;
    notices.absorb(of_rows);
    let ids = choose_rows(spec, &resolved, &mut table, &mut notices)?;
    repeats::add_up_joins(&resolved, &mut table)?;
    let record = decide(resolved, table, ids, &mut notices)?;
    notices.language = spec.language;
    Ok((record, notices.finish(&spec.name, &spec.text)))
}

/// Leaves out the rows that take no part. Gives what is wrong with the ids of the rest.
fn choose_rows(spec: &Spec, resolved: &Resolved, table: &mut Table, notices: &mut Notices) -> Result<IdCheck, Error> {
    skip_rows(resolved, table)?;
    nobody::leave_out(resolved, table, notices);
    Ok(repeats::settle_ids(spec, resolved, table, notices))
}

fn decide(resolved: Resolved, mut table: Table, ids: IdCheck, notices: &mut Notices) -> Result<Record, Error> {
    let (resolved, mut faults) = (Arc::new(resolved), Faults::default());
    let mut inputs = Inputs::new(&resolved, table.row_count());
    if !resolved.spec().input.id.is_empty() {
        resolved.names.id.iter().for_each(|id| table.refuse_error_cells(*id, &mut faults));
    }
    inputs.load(&table, &mut faults, notices);
    resolved.note_replacements(notices);
    let (plan, mut inputs) = Binding::new(inputs).plan(&mut faults);
    inputs.load_requested(&table, &mut faults, notices);

    for (column, heading) in table.headings.iter_mut_enumerated() {
        heading.notation = inputs.loaded(column).map_or(heading.notation, |loaded| loaded.notation);
    }
    let numbers: TiVec<_, _> = table.headings.keys().map(|column| inputs.numbers(column)).collect();
    let (amounts, labels) = (inputs.amounts(&table), inputs.labels(&table, |_| true));
    let (Inputs { frame, unmatched, .. }, outcomes) = (inputs, plan.steps.iter().map(|_| None).collect());
    let mut record = Record {
        resolved,
        plan,
        table,
        frame,
        labels,
        namings: Default::default(),
        vacant: Default::default(),
        outcomes,
        output: Default::default(),
        orders: Vec::new(),
        numbers,
        knowledge: Knowledge::Whole,
    };

    let mut events = Events::default();
    // A cell that could not be read is blank by now, and would fail a requirement that it may well meet.
    if faults.is_empty() {
        decide::check_requirements(&mut record, &mut events);
    }
    decide::check_ids(ids, &mut events);
    if faults.is_empty() && !events.has_problems() {
        // The events say why, if it stops.
        let has_columns = decide::new_columns(&mut record, unmatched, &mut events)
            // Even after a stop, so that its fault can name people.
            .and(decide::names(&mut record, &mut events))
            .and_then(|()| record.plan.notices.iter().try_for_each(|it| it.work_out(&mut record.frame, &mut events)))
            .is_ok();
        // The rules' own words for what is wrong come before any fault that it would cause in a view.
        if has_columns {
            asked::refuse(&record, &mut faults);
        }
        if has_columns && faults.is_empty() && decide::outputs(&mut record, &mut events).is_ok() {
            decide::check_fall_throughs(&mut record);
            notices.gather_backward(|all| doubts::note(&record, &amounts, all), |all| asked::note(&record, all));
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
