//! Decides which rows and columns each view shows, and in what order.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use typed_index_collections::{TiSlice, TiVec};

use super::across::{self, Spread};
use super::dropped;
use super::each::{check_agreement, equal_rows};
use super::ranking::{group_keys, sort_keys};
use super::stop::{Stopped, evaluate_all};
use super::vacant;
use crate::engine::plan::{OutputPlan, Step};
use crate::engine::record::{
    Events, Merged, Outcome, Output, Problem, Ranking, Record, Section, ShownColumn, Values, ViewProblem,
};
use crate::expr::{BoundExpr, Frame};
use crate::ids::{ColumnRef, Id, NewColumn, OutputColumn, Row};
use crate::limits;
use crate::order::{Direction, Groups, Key, sort};
use crate::rules::Part;
use crate::value::text::name_key;
use crate::value::{Column, Kind, Style};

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
    let (plan, frame) = (&record.plan.outputs[view], &record.frame);
    let mut rows = in_order(record, record.orders[view].clone());
    if let Some(only) = &plan.only {
        rows = Arc::new(rows.iter().copied().filter(|row| frame.is_true(&only.term, *row)).collect());
    }
    let sections_of = split(record, view).next().map(|_| {
        Groups::new(frame.rows, split(record, view).map(|by| frame.ordered(&by.term, Direction::Ascending)).collect())
            .by_row()
    });
    if let Some(section_of) = &sections_of {
        let section = Column::of_codes(rows.len(), |at| section_of[rows[at.index()]].into());
        let sorted = sort(rows.len(), &[vec![Key::numbers(&section.into(), Direction::Ascending)]]);
        rows = Arc::new(sorted.order.iter().map(|at| rows[at.index()]).collect());
    }
    let mut spread = None;
    if !plan.each.is_empty() {
        let (firsts, shown_at) = first_of_each(plan, &rows, frame, events);
        events.stop_if_any()?;
        spread = across::spread(record, view, &rows, &shown_at, firsts.len(), events)?;
        rows = firsts.into();
    }
    let sections =
        sections_of.map_or(Ok(Vec::new()), |section_of| sections(record, view, &rows, &section_of, events))?;
    let columns = columns(record, view, &rows, spread.as_ref());
    Ok(Output { view, rows, columns, sections })
}

/// The columns of `split`, less those that are vacant.
fn split(record: &Record, view: usize) -> impl Iterator<Item = &BoundExpr> {
    record.plan.outputs[view].split.iter().filter(|by| !record.vacant.has(by.term.column))
}

fn sections(
    record: &Record,
    view: usize,
    rows: &[Row],
    section_of: &TiSlice<Row, u32>,
    events: &mut Events,
) -> Result<Vec<Section>, Stopped> {
    let runs = rows.chunk_by(|a, b| section_of[*a] == section_of[*b]);
    let (count, mut end) = (runs.clone().count(), 0);
    if count > limits::SECTIONS {
        return Err(events.stop(|| Problem::View(view, ViewProblem::TooManySections(count))));
    }
    let section = |rows: &[Row]| {
        end += rows.len();
        Section {
            values: split(record, view).map(|by| record.text(&by.term, rows[0])).collect(),
            rows: end - rows.len()..end,
        }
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

/// With no keys, the order is that of the first ranking's groups and then its ranks.
fn in_order(record: &Record, mut keys: Vec<Key>) -> Arc<Vec<Row>> {
    let first = record.spec().first_ranking().filter(|_| keys.is_empty());
    if let Some((column, (plan, ranking))) =
        first.and_then(|first| Some(first).zip(record.ranking_plan(first).zip(record.ranking(first))))
    {
        if ranking.leaders.is_none() {
            return ranking.order.clone();
        }
        keys = group_keys(plan, &record.frame);
        keys.push(Key::numbers(&record.values(column), Direction::Ascending));
    }
    sort(record.frame.rows, &[keys]).order.into()
}

/// The rows that stand for the others; and for each of `rows`, the position among those of the one that stands for it.
fn first_of_each(plan: &OutputPlan, rows: &[Row], frame: &Frame, events: &mut Events) -> (Vec<Row>, Vec<u32>) {
    let sets = equal_rows(&plan.each, plan.split.iter().map(|by| frame.matching(&by.term)).collect(), frame);
    let (set_of, mut places, mut firsts) = (sets.by_row(), vec![None; sets.len()], Vec::new());
    let place = |row: &Row| {
        *places[set_of[*row] as usize].get_or_insert_with(|| {
            firsts.push(*row);
            firsts.len() as u32 - 1
        })
    };
    let shown_at = Vec::from_iter(rows.iter().map(place));
    let pairs = rows.iter().zip(&shown_at).map(|(row, at)| (*row, firsts[*at as usize]));
    check_agreement(Merged::ByOutput, &plan.each, &plan.shared, pairs, frame, events);
    (firsts, shown_at)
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
