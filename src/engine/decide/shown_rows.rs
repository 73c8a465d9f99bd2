//! Decides which rows a view shows, and in what order.

use std::sync::Arc;

use super::across::{self, Spread};
use super::each::{check_agreement, equal_rows};
use super::ranking::group_keys;
use super::stop::Stopped;
use crate::engine::plan::OutputPlan;
use crate::engine::record::{Events, Merged, Record};
use crate::expr::{Frame, Name, Term};
use crate::ids::{ColumnRef, Id, Row};
use crate::order::{Direction, Key, sort};
use crate::value::Sets;

/// Stands for an entrant that is not shown.
const NOWHERE: u32 = u32::MAX;

enum Order {
    Known(Arc<Vec<Row>>),
    ByKeys(Vec<Key>),
}

/// The rows, and what `across` puts beside them.
pub fn shown_rows(
    record: &Record,
    view: usize,
    events: &mut Events,
) -> Result<(Arc<Vec<Row>>, Option<Spread>), Stopped> {
    let (plan, frame, order) = (&record.plan.outputs[view], &record.frame, order(record, view));
    let split = section_keys(record, view);
    if plan.each.is_empty() {
        return Ok((rows_in_order(plan, order, &split, frame), None));
    }
    let entrants = equal_rows(&plan.each, &plan.split, frame);
    let mut places = vec![NOWHERE; entrants.len()];
    if let Some(shown) = entrants_in_order(plan, &order, &split, &entrants, frame) {
        (0..).zip(&shown).for_each(|(at, entrant)| places[*entrant] = at);
        let cells = Row::all(frame.rows).map(|row| (row, places[entrants.of(row)])).filter(|(_, at)| *at != NOWHERE);
        let spread = across::spread(record, view, cells, shown.len(), events)?;
        return Ok((Arc::new(shown.iter().map(|entrant| entrants.first(*entrant)).collect()), spread));
    }

    // Each entrant stands where the first of its rows would.
    let (rows, mut firsts) = (rows_in_order(plan, order, &split, frame), Vec::new());
    for row in rows.iter() {
        if let place @ &mut NOWHERE = &mut places[entrants.of(*row)] {
            *place = firsts.len() as u32;
            firsts.push(*row);
        }
    }
    let cells = rows.iter().map(|row| (*row, places[entrants.of(*row)]));
    let pairs = cells.clone().map(|(row, at)| (row, firsts[at as usize]));
    check_agreement(Merged::ByOutput, &plan.each, &plan.shared, pairs, frame, events);
    events.stop_if_any()?;
    let spread = across::spread(record, view, cells, firsts.len(), events)?;
    Ok((firsts.into(), spread))
}

/// Sections come in the order of their values. But where a view is split by the labels of `[unfold]`, and its order
/// starts with their numbers, those decide: subjects then come as the table has them.
fn section_keys(record: &Record, view: usize) -> Vec<Key> {
    let (spec, plan) = (record.spec(), &record.plan.outputs[view]);
    let made = |name: &Option<Name>| record.resolved.names.input(&name.as_ref()?.key).map(ColumnRef::Input);
    if let (Some(unfold), [by], [first, ..]) = (&spec.unfold, &plan.split[..], &plan.order[..])
        && made(&unfold.label).is_some_and(|label| by.term.column == Some(label))
        && made(&unfold.number).is_some_and(|number| first.expr.term.column == Some(number))
    {
        return record.orders[view][..1].to_vec();
    }
    plan.split.iter().map(|by| record.frame.ordered(&by.term, Direction::Ascending)).collect()
}

/// With no keys of its own, a view has the order of the first ranking's groups and then its ranks.
fn order(record: &Record, view: usize) -> Order {
    let keys = &record.orders[view];
    let first = record.spec().first_ranking().filter(|_| keys.is_empty());
    match first.and_then(|first| Some((first, record.ranking_plan(first)?, record.ranking(first)?))) {
        Some((_, _, ranking)) if ranking.entrants.is_none() => Order::Known(ranking.order.clone()),
        Some((column, plan, _)) => {
            let mut keys = group_keys(plan, &record.frame);
            keys.push(Key::numbers(&record.values(column), Direction::Ascending));
            Order::ByKeys(keys)
        }
        None => Order::ByKeys(keys.clone()),
    }
}

/// All the rows that pass `only`, section by section.
fn rows_in_order(plan: &OutputPlan, order: Order, split: &[Key], frame: &Frame) -> Arc<Vec<Row>> {
    let rows = match order {
        Order::ByKeys(keys) => Arc::new(sort(frame.rows, &[[split, &keys].concat()]).order),
        Order::Known(rows) if split.is_empty() => rows,
        Order::Known(rows) => {
            let numbers = Vec::from_iter(rows.iter().map(|row| row.index() as u32));
            let sorted = sort(rows.len(), &[split.iter().map(|key| key.picked(&numbers)).collect()]);
            Arc::new(sorted.order.iter().map(|at| rows[at.index()]).collect())
        }
    };
    match &plan.only {
        Some(only) => Arc::new(rows.iter().copied().filter(|row| frame.is_true(&only.term, *row)).collect()),
        None => rows,
    }
}

/// The same for the entrants, without a look at their rows. `None` unless those agree in all that the view goes by.
fn entrants_in_order(
    plan: &OutputPlan,
    order: &Order,
    split: &[Key],
    entrants: &Arc<Sets>,
    frame: &Frame,
) -> Option<Vec<usize>> {
    let Order::ByKeys(keys) = order else { return None };
    let keys = Key::per_set(keys, entrants)?;
    // The rows of an entrant may spell its name in two ways, and still agree in it.
    let same_values = |a: &Term, b: &Term| Arc::ptr_eq(frame.column(a.slot), frame.column(b.slot));
    let is_gathered_by = |term: &Term| plan.each.iter().any(|each| same_values(&each.term, term));
    for term in plan.shared.iter().chain(plan.only.iter().map(|only| &only.term)).filter(|term| !is_gathered_by(term)) {
        frame.column(term.slot).per_set(entrants)?;
    }
    let keys = split.iter().map(|key| key.at_firsts(entrants)).chain(keys).collect();
    let is_shown =
        |entrant: &usize| plan.only.as_ref().is_none_or(|only| frame.is_true(&only.term, entrants.first(*entrant)));
    Some(sort(entrants.len(), &[keys]).order.into_iter().map(Row::index).filter(is_shown).collect())
}
