//! Works out what can be known from the shown cells and the rules, with the engine's own steps.
//!
//! A shown column is taken from its cells. An expression is run only if all that it uses is shown. A ranking is put in
//! order by its shown ranks, or else by as many keys as are shown. An award is filled again if all that decides it is
//! shown, and kept if that gives what is shown; any other is just listed.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::listed;
use super::redact::Redacted;
use crate::engine::decide;
use crate::engine::plan::{AwardPlan, Binding, Inputs, RankingPlan, Resolved, Step};
use crate::engine::record::{
    Events, Knowledge, ListedAward, Outcome, Ranking, Record, Shown, ShownColumn, SmallTables, Values,
};
use crate::expr::{Ast, BoundExpr, BoundKey, Opponents, Term};
use crate::ids::{ColumnRef, Id, InputColumn, NewColumn, Row};
use crate::message::{Faults, Notices};
use crate::order::Direction;
use crate::rules::Part;
use crate::rules::spec::{self, Method, Rule};
use crate::table::{Expected, Loader, Reading, Table};
use crate::value::text::fold;
use crate::value::{Column, Kind, Style};

struct Deduction<'a> {
    resolved: &'a Resolved,
    table: &'a Table,
    view: &'a spec::Output,
    shown: Shown,
    binding: Binding<'a>,
    outcomes: TiVec<NewColumn, Option<Outcome>>,
}

pub fn record(Redacted { resolved, table, mut output, known, fields, has_all_filled, vacant, .. }: Redacted) -> Record {
    let view = &resolved.spec().outputs[output.view];
    let shown = Shown {
        columns: known,
        has_all_rows: view.only.is_none() && view.each.is_empty(),
        has_all_filled,
        with_ties: HashSet::new(),
        with_rivals: HashSet::new(),
    };
    // The run has had its faults and notices. Any here come of the missing cells, and are nobody's concern.
    let mut inputs = Inputs::new(&resolved, table.row_count());
    inputs.load(&table, &mut Faults::default(), &mut Notices::default());
    let outcomes = resolved.spec().columns.iter().map(|_| None).collect();
    let mut deduction =
        Deduction { resolved: &resolved, table: &table, view, shown, binding: Binding::new(inputs), outcomes };
    resolved.order.iter().for_each(|column| deduction.new_column(*column, fields.get(column)));
    deduction.names();
    output.columns.iter_mut().for_each(|column| deduction.find_values(column));
    let Deduction { binding: Binding { inputs, plan, .. }, outcomes, shown, .. } = deduction;
    let (labels, frame) =
        (inputs.labels(&table, |column| shown.columns.contains_key(&ColumnRef::Input(column))), inputs.frame);
    Record {
        resolved,
        plan,
        table,
        frame,
        labels,
        namings: Default::default(),
        outcomes,
        output,
        vacant,
        orders: Vec::new(),
        numbers: TiVec::new(),
        knowledge: Knowledge::Published(shown),
    }
}

impl Deduction<'_> {
    fn new_column(&mut self, column: NewColumn, fields: Option<&Column>) {
        let mut faults = Faults::default();
        self.binding.define(column, &mut faults);
        self.binding.inputs.load_requested(self.table, &mut Faults::default(), &mut Notices::default());
        self.fill_ties();
        let step = self.binding.plan.steps[column].take();
        let style = step.as_ref().map_or(Style::of(Kind::Blank), Step::style);
        // A step with a part left out would explain by the wrong rule.
        let mut step = step.filter(|_| faults.is_empty());
        let mut exact = None;
        if let Some(Step::Formula(expr)) =
            step.as_ref().filter(|step| matches!(step, Step::Formula(expr) if self.shown.knows(expr)))
        {
            exact = expr.evaluate(&mut self.binding.inputs.frame).ok();
            step = step.filter(|_| exact.is_some());
        }
        let cells = self.shown.columns.get(&ColumnRef::New(column)).copied();
        let term = cells.map(|cells| self.take_from_cells(column, cells, style, exact));
        self.outcomes[column] = step.as_ref().and_then(|step| match step {
            Step::Formula(_) => Some(Outcome::Formula),
            Step::Ranking(plan) => self.ranking(plan, term).map(|ranking| Outcome::Ranking(ranking.into())),
            Step::Award(plan) => self.award(plan, &term?, fields),
            Step::Join(_) => None,
        });
        self.binding.plan.steps[column] = step;
    }

    /// A name that is an expression is worked out only if all that it uses is shown.
    fn names(&mut self) {
        self.binding.names(&mut Faults::default());
        self.binding.inputs.load_requested(self.table, &mut Faults::default(), &mut Notices::default());
        self.fill_ties();
        let Binding { plan, inputs, .. } = &mut self.binding;
        plan.called.retain(|_, expr| self.shown.knows(expr) && expr.evaluate(&mut inputs.frame).is_ok());
    }

    /// For the expressions that have just been bound.
    fn fill_ties(&mut self) {
        for (column, slots) in &self.binding.plan.ties {
            if let Some(Outcome::Ranking(ranking)) = &self.outcomes[*column]
                && !ranking.is_partial
                && self.shown.with_ties.insert(*column)
            {
                decide::fill_ties(ranking, *slots, &mut self.binding.inputs.frame);
            }
        }
    }

    /// Values that were worked out again are kept if they print as the cells do, since a third has lost digits there.
    fn take_from_cells(
        &mut self,
        column: NewColumn,
        cells: InputColumn,
        style: Style,
        exact: Option<Arc<Column>>,
    ) -> Term {
        let (table, words) = (self.table, &mut self.binding.inputs.frame.words);
        let prints_alike = |values: &Arc<Column>| {
            table.rows().all(|row| style.show(values.get(row).as_ref(), words) == table.cell(row, cells))
        };
        if let Some(values) = exact.filter(prints_alike) {
            return self.binding.assume(column, values, None);
        }
        let mut load = |reading| {
            let (blank_words, faults, notices) = (&Default::default(), &mut Faults::default(), &mut Notices::default());
            Loader { table, blank_words, words, faults, notices }.load(&[(cells, reading)]).remove(0)
        };
        let loaded = match style.kind {
            Kind::Flag => Some(load(Reading::Flag)),
            Kind::List(list) => Some(load(Reading::List(list))),
            Kind::Text => None,
            Kind::Blank | Kind::Number | Kind::Time | Kind::Date => {
                Some(load(Reading::Quantity(Expected::IfAllFit))).filter(|loaded| loaded.kind != Kind::Text)
            }
        };
        let loaded = loaded.unwrap_or_else(|| load(Reading::Text));
        self.binding.assume(column, loaded.column, Some(Style { kind: loaded.kind, places: style.places }))
    }

    /// Whether `output.only` keeps or drops together the rows that are equal in `columns`.
    fn only_goes_by(&self, columns: &[ColumnRef]) -> bool {
        self.view.only.as_ref().is_none_or(|only| {
            let mut used = only.ast.mentions().flat_map(|mention| self.resolved.names.columns(mention, Part::Output));
            let reads_other_rows = |ast: &Ast| ast.has_within() || ast.as_opponent().is_some();
            used.all(|column| columns.contains(&column)) && !only.ast.walk().any(reads_other_rows)
        })
    }

    /// Whether `output.each` leaves a row for each entrant of a ranking.
    fn keeps_entrants(&self, plan: &RankingPlan) -> bool {
        let has_teams = !plan.each.is_empty();
        if has_teams { plan.each.iter().all(|each| self.shown.knows(each)) } else { self.view.each.is_empty() }
    }

    /// Head to head can be worked out again where each row shows who it played, and all that says who is ranked.
    fn find_rivals(&mut self, plan: &RankingPlan) {
        let (shown, table) = (&self.shown, self.table);
        let own = |by: &BoundExpr| shown.columns.get(&by.term.column?).copied();
        let groups = plan.within.iter().map(own);
        let Some(own): Option<Vec<_>> = groups.clone().chain(plan.each.iter().map(own)).collect() else { return };
        let Some(other): Option<Vec<_>> = groups
            .chain(plan.each.iter().map(|each| shown.opposite(&self.resolved.names, each.term.column?)))
            .collect()
        else {
            return;
        };
        // Of rows that `only` leaves out, it cannot be told which match the other side's row belongs to.
        let mut inputs = plan.leagues.iter().flat_map(|league| &league.inputs);
        if plan.leagues.is_empty() || plan.only.is_some() || inputs.any(|input| input.expr.outline.goes_by_row_order) {
            return;
        }
        let key = |row: Row, columns: &[InputColumn]| {
            Vec::from_iter(columns.iter().map(|column| fold(&table.counted_cell(row, *column)).into_owned()))
        };
        let sides: HashMap<_, _> = table.rows().map(|row| (key(row, &own), row.index() as u32)).collect();
        let rows = table.rows().map(|row| sides.get(&key(row, &other)).copied().unwrap_or(u32::MAX)).collect();
        self.binding.inputs.frame.opponents = Opponents { rows, is_exact: false };
        self.shown.with_rivals.insert(plan.column);
    }

    /// `None` where its groups are hidden. Its known expressions are worked out all the same, to be quoted.
    fn ranking(&mut self, plan: &RankingPlan, ranks: Option<Term>) -> Option<Ranking> {
        self.find_rivals(plan);
        let (shown, events) = (&self.shown, &mut Events::default());
        let groups = Vec::from_iter(plan.within.iter().filter_map(|within| within.term.column));
        let has_all_entrants = self.only_goes_by(&groups) && self.keeps_entrants(plan);
        let frame = &mut self.binding.inputs.frame;
        let mut known = plan.clone();
        known.by.truncate(plan.by.iter().take_while(|key| shown.knows(&key.expr)).count());
        // A decision holds only for a tie that has nobody else in it, which takes every key and every entrant to tell.
        let sees_ties = known.by.len() == plan.by.len() && has_all_entrants;
        known.decisions.retain(|decision| sees_ties && decision.id.iter().all(|id| shown.knows(id)));
        known.only = known.only.filter(|only| shown.knows(only));
        known.each.retain(|_| plan.each.iter().all(|each| shown.knows(each)));
        let exprs = plan.within.iter().chain(&plan.only).chain(&plan.each);
        decide::evaluate_all(exprs.filter(|expr| shown.knows(expr)), frame, events).ok()?;
        let has_groups = plan.within.iter().all(|within| shown.knows(within));
        let small_tables = match known.by.iter().any(|key| plan.league(key).is_some()) {
            true => decide::rank(&known, self.table, frame, events).ok()?.small_tables,
            false => decide::sort_keys(&known.by, &[], frame, events).ok().map(|_| SmallTables::default())?,
        };
        has_groups.then_some(())?;

        let has_all_keys = known.by.len() == plan.by.len() && known.decisions.len() == plan.decisions.len();
        let mut has_ties = has_all_keys && known.only.is_some() == plan.only.is_some();
        if let Some(ranks) = ranks {
            let is_ranked = Term { slot: frame.reserve(), style: Style::of(Kind::Flag), column: None, ..ranks.clone() };
            frame.fill(
                is_ranked.slot,
                Column::of_codes(frame.rows, |row| frame.value(&ranks, row).is_some().into()).into(),
            );
            known.only = Some(BoundExpr::of_term(is_ranked));
            // Ordinal ranks do not show who ties; only the keys do.
            has_ties = plan.method != Method::Ordinal || has_all_keys;
            if plan.method != Method::Ordinal || !has_all_keys {
                known.by = vec![BoundKey::new(BoundExpr::of_term(ranks), Direction::Ascending)];
            }
        }
        let ranking = decide::rank(&known, self.table, frame, events).ok()?;
        Some(Ranking { small_tables, is_partial: !(has_all_entrants && has_ties), ..ranking })
    }

    fn award(&mut self, plan: &AwardPlan, values: &Term, fields: Option<&Column>) -> Option<Outcome> {
        let (events, exprs) = (&mut Events::default(), || plan.conditions().chain(&plan.fixed));
        decide::evaluate_all(exprs().filter(|expr| self.shown.knows(expr)), &mut self.binding.inputs.frame, events)
            .ok()?;
        let ranking = match plan.rule.ranking.map(|ranking| &self.outcomes[ranking]) {
            None => self.ranking(&plan.ranking, None)?.into(),
            Some(Some(Outcome::Ranking(ranking))) => ranking.clone(),
            Some(_) => return None,
        };
        let field = |group| Some(fields?.code(ranking.first_row(group)?) as u64);
        let fields: TiVec<_, _> = ranking.groups.keys().map(field).collect::<Option<_>>()?;
        let groups = Vec::from_iter(plan.ranking.within.iter().filter_map(|within| within.term.column));
        let has_all_holders = self.keeps_entrants(&plan.ranking)
            && self.only_goes_by(&Vec::from_iter(groups.iter().copied().chain(values.column)));
        let has_all_values = has_all_holders && self.only_goes_by(&groups);
        let (shown, frame) = (&self.shown, &mut self.binding.inputs.frame);
        let values = frame.column(values.slot).clone();
        let value = |row: Row| usize::try_from(values.code(row)).ok();
        let mut choosing = plan.one_per.iter().chain(plan.prefer.iter().map(|key| &key.expr));
        let knows_choices = plan.one_per.is_empty() || (shown.has_all_rows && choosing.all(|expr| shown.knows(expr)));
        if !ranking.is_partial && knows_choices
            && exprs().chain(plan.quotas.from_columns.iter().map(|quota| &quota.expr)).all(|expr| shown.knows(expr))
            && let Ok(award) = decide::award(plan, ranking.clone(), Some(fields.clone()), self.table, frame, events)
            // The order of the table, which would settle those, is not shown.
            && award.choices.as_ref().is_none_or(|choices| !choices.has_equal_rows)
            && self.table.rows().all(|row| award.value(ranking.position(row)) == value(row))
        {
            return Some(Outcome::Award(award.into()));
        }
        let quotas =
            decide::quotas(plan, &ranking, &fields, |expr| shown.knows(expr), frame, &mut Events::default()).ok()?;
        let holders = listed::holders(&ranking, value, !plan.one_per.is_empty());
        Some(Outcome::Listed(ListedAward { ranking, fields, quotas, holders, has_all_holders, has_all_values }.into()))
    }

    /// Gives a known column its numbers or its tiers, by which it is written.
    fn find_values(&self, shown: &mut ShownColumn) {
        let Binding { inputs, plan, .. } = &self.binding;
        let Values::Cells(cells, _) = shown.values else { return };
        match shown.column {
            _ if self.shown.columns.get(&shown.column) != Some(&cells) => {}
            ColumnRef::Input(_) => {
                shown.values = Values::Cells(cells, inputs.numbers(cells).map(|slot| inputs.frame.column(slot).clone()))
            }
            ColumnRef::New(new) => {
                if let (Rule::Award(rule), Some(slot)) = (&self.resolved.spec().columns[new].rule, plan.slots[new]) {
                    shown.values =
                        Values::ByRow(inputs.frame.column(slot).clone(), Style::of(Kind::List(rule.values.clone())));
                }
            }
        }
    }
}
