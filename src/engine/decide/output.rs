//! Decides which rows and columns are shown, and in what order.

use super::each::{check_agreement, equal_rows};
use super::ranking::{group_keys, sort_keys};
use super::stop::{Stopped, evaluate_all};
use crate::engine::plan::{OutputPlan, Step};
use crate::engine::record::{Events, Merged, Outcome, Output, Ranking, Record, Values};
use crate::expr::Frame;
use crate::ids::{ColumnRef, InputColumn, NewColumn, Row};
use crate::order::{Direction, Key, sort};
use crate::value::{Column, Kind, Style};
use std::sync::Arc;
use typed_index_collections::TiSlice;

/// `numbers` are the values of the input columns that the rules use as numbers.
pub fn output(
    record: &mut Record,
    numbers: &TiSlice<InputColumn, Option<Arc<Column>>>,
    events: &mut Events,
) -> Result<(), Stopped> {
    let plan = &record.plan.output;
    let keys = sort_keys(&plan.order, &[], &mut record.frame, events)?;
    evaluate_all(plan.only.iter().chain(&plan.each), &mut record.frame, events)?;
    let mut rows = in_order(record, keys);
    if let Some(only) = &plan.only {
        rows = Arc::new(rows.iter().copied().filter(|row| record.frame.is_true(&only.term, *row)).collect());
    }
    if !plan.each.is_empty() {
        rows = Arc::new(first_of_each(plan, &rows, &record.frame, events));
        events.stop_if_any()?;
    }
    let values = |column| match column {
        ColumnRef::Input(input) => match &record.table.headings[input].typed {
            Some(typed) => Values::ByRow(typed.values.clone(), typed.style.clone()),
            None => Values::Cells(input, numbers[input].clone()),
        },
        ColumnRef::New(new) => new_values(record, new, &rows),
    };
    let columns = record.resolved.names.output().into_iter().map(|column| (column, values(column))).collect();
    record.output = Output { rows, columns };
    Ok(())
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

fn first_of_each(plan: &OutputPlan, rows: &[Row], frame: &Frame, events: &mut Events) -> Vec<Row> {
    let sets = equal_rows(&plan.each, Vec::new(), frame);
    let (set_of, mut firsts) = (sets.by_row(), vec![None; sets.len()]);
    let pairs = rows.iter().map(|row| (*row, *firsts[set_of[*row] as usize].get_or_insert(*row)));
    check_agreement(Merged::ByOutput, &plan.each, &plan.shared, pairs, frame, events);
    rows.iter().copied().filter(|row| firsts[set_of[*row] as usize] == Some(*row)).collect()
}

fn new_values(record: &Record, column: NewColumn, rows: &Arc<Vec<Row>>) -> Values {
    let is_shown_order = |ranking: &Ranking| Arc::ptr_eq(&ranking.order, rows);
    let style = record.plan.steps[column].as_ref().map_or(Style::NUMBER, Step::style);
    match (&record.outcomes[column], &style.kind) {
        (Some(Outcome::Ranking(ranking)), _) if is_shown_order(ranking) => Values::Ranks(ranking.clone()),
        (Some(Outcome::Award(award)), Kind::List(list)) if is_shown_order(&award.ranking) => {
            Values::Tiers(award.clone(), list.clone())
        }
        _ => Values::ByRow(record.values(column), style),
    }
}
