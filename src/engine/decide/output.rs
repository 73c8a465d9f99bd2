//! Decides which rows and columns each view shows, and in what order.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use typed_index_collections::TiVec;

use super::across::Spread;
use super::dropped;
use super::ranking::sort_keys;
use super::shown_rows::shown_rows;
use super::stop::{Stopped, evaluate_all};
use super::vacant;
use crate::engine::plan::Step;
use crate::engine::record::{
    Events, Outcome, Output, Problem, Ranking, Record, Section, ShownColumn, Values, ViewProblem,
};
use crate::ids::{ColumnRef, NewColumn, OutputColumn, Row};
use crate::limits;
use crate::rules::Part;
use crate::value::text::name_key;
use crate::value::{Kind, Style};

/// Works out the expressions of every view, and puts the first together.
pub fn outputs(record: &mut Record, events: &mut Events) -> Result<(), Stopped> {
    for plan in &record.plan.outputs {
        record.orders.push(sort_keys(&plan.order, &[], &mut record.frame, events)?);
        let by = plan.across.iter().map(|(by, _)| by);
        evaluate_all(
            plan.only.iter().chain(&plan.each).chain(&plan.split).chain(by).chain(&plan.braces),
            &mut record.frame,
            events,
        )?;
    }
    record.vacant = vacant::find(record);
    let first = record.vacant.other_views(record.orders.len()).next();
    if let Some(first) = first {
        record.output = output(record, first, events)?;
    }
    Ok(())
}

pub fn output(record: &Record, view: usize, events: &mut Events) -> Result<Output, Stopped> {
    let (rows, spread) = shown_rows(record, view, events)?;
    let sections = sections(record, view, &rows, events)?;
    let columns = columns(record, view, &rows, spread.as_ref());
    Ok(Output { view, rows, columns, sections })
}

fn sections(record: &Record, view: usize, rows: &[Row], events: &mut Events) -> Result<Vec<Section>, Stopped> {
    let split = record.plan.outputs[view].split.iter().filter(|by| !record.vacant.has(by.term.column));
    let split = Vec::from_iter(split);
    if split.is_empty() {
        return Ok(Vec::new());
    }
    let sets = record.frame.sets(split.iter().map(|by| &by.term));
    let runs = rows.chunk_by(|a, b| sets.of(*a) == sets.of(*b));
    let (count, mut end) = (runs.clone().count(), 0);
    if count > limits::SECTIONS {
        return Err(events.stop(|| Problem::View(view, ViewProblem::TooManySections(count))));
    }
    let section = |rows: &[Row]| {
        end += rows.len();
        Section { values: split.iter().map(|by| record.text(&by.term, rows[0])).collect(), rows: end - rows.len()..end }
    };
    Ok(runs.map(section).collect())
}

fn columns(
    record: &Record,
    view: usize,
    rows: &Arc<Vec<Row>>,
    spread: Option<&Spread>,
) -> TiVec<OutputColumn, ShownColumn> {
    let (plan, rule) = (&record.plan.outputs[view], &record.spec().outputs[view]);
    let headings: HashMap<_, _> = rule
        .headings
        .iter()
        .map(|(name, heading)| (record.resolved.names.column(name, Part::Output), heading.as_str()))
        .collect();
    let markable = dropped::markable(record, view);
    let shown = |column: ColumnRef| {
        let values = match column {
            ColumnRef::Input(input) => match &record.table.headings[input].typed {
                Some(typed) => Values::ByRow(typed.values.clone(), typed.style.clone()),
                None => Values::Cells(input, record.numbers[input].map(|slot| record.frame.column(slot).clone())),
            },
            ColumnRef::New(new) => new_values(record, new, Some(rows).filter(|_| !markable.contains(&column))),
        };
        let heading = headings.get(&column).copied().unwrap_or_else(|| common_heading(record, column)).to_owned();
        ShownColumn { column, heading, values, cell_rows: None, under: None, dropped: OnceLock::new() }
    };
    let without_vacant = |all: &[ColumnRef]| Vec::from_iter(all.iter().copied().filter(|it| !record.vacant.has(*it)));
    // The only view of a run stays, though it has nothing to show.
    let kept = Some(without_vacant(&plan.columns)).filter(|it| !it.is_empty()).unwrap_or_else(|| plan.columns.clone());
    let Some(((_, spread_columns), spread)) = plan.across.as_ref().zip(spread) else {
        return kept.into_iter().map(shown).collect();
    };
    let spread_columns = Vec::from_iter(spread_columns.iter().copied().filter(|column| kept.contains(column)));
    // They all stand together, where the first of them is listed.
    let first = kept.iter().position(|column| spread_columns.contains(column)).unwrap_or(0);
    let (before, after) = kept.split_at(first);
    let is_list = rule.across.as_ref().is_some_and(|across| across.is_list);
    let made = spread.columns(&Vec::from_iter(spread_columns.iter().copied().map(shown)), is_list);
    let after = after.iter().copied().filter(|column| !spread_columns.contains(column));
    before.iter().copied().map(shown).chain(made).chain(after.map(shown)).collect()
}

/// What `[headings]` calls a column. One that the rules know by another name than its header keeps the header.
fn common_heading(record: &Record, column: ColumnRef) -> &str {
    let (name, headings) = (record.name(column), &record.spec().common_headings);
    let key = name_key(name);
    let is_mapped = column.as_input().is_some_and(|input| record.table.headings[input].key != key);
    headings.get(&key).filter(|_| !is_mapped).map_or(name, String::as_str)
}

/// They stay in rank order if that is the order of `rows`.
fn new_values(record: &Record, column: NewColumn, rows: Option<&Arc<Vec<Row>>>) -> Values {
    let is_shown_order = |ranking: &Ranking| rows.is_some_and(|rows| Arc::ptr_eq(&ranking.order, rows));
    let style = record.plan.steps[column].as_ref().map_or(Style::NUMBER, Step::style);
    match (&record.outcomes[column], &style.kind) {
        (Some(Outcome::Ranking(ranking)), _) if is_shown_order(ranking) => Values::Ranks(ranking.clone()),
        (Some(Outcome::Award(award)), Kind::List(list)) if is_shown_order(&award.ranking) => {
            Values::Tiers(award.clone(), list.clone())
        }
        _ => Values::ByRow(record.values(column), style),
    }
}
