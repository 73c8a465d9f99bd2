//! A division by zero gives a blank, and a blank ranks last: as a ratio of sets, 3-0 comes below 0-3.

use std::collections::{BTreeMap, HashMap};

use super::zero_divisors::{Affected, Division, Tracer};
use crate::engine::plan::{AwardPlan, MiniLeague, RankingPlan, Step};
use crate::engine::record::{Ranking, Record, SmallTable, Standing};
use crate::expr::{BoundExpr, BoundKey, Form, Frame};
use crate::ids::{Id, NewColumn, Row};
use crate::message::{Code, Notice, Notices, Phrase, Place};
use crate::report::who;
use crate::rules::spec::AmongTied;
use crate::value::{Column, Operator, sum};

/// Says whether it found any.
pub fn note(record: &Record, notices: &mut Notices) -> bool {
    let divides =
        |form: &Form| matches!(form, Form::Chain(_, rest) if rest.iter().any(|(it, _)| *it == Operator::Divide));
    if !record.spec().expressions().any(|(expr, _)| expr.ast.walk().any(|ast| divides(&ast.form))) {
        return false;
    }
    let mut tracer = Tracer { frame: &record.frame, columns: HashMap::new(), entrants: None };
    // One notice for each expression, in the order of the rules.
    let mut deciding = BTreeMap::new();
    for column in record.resolved.order.iter().copied() {
        let found = match (&record.plan.steps[column], record.ranking(column)) {
            (Some(Step::Formula(expr)), _) => {
                if let Some(slot) = record.plan.slots[column] {
                    tracer.columns.insert(slot, tracer.affected(expr));
                }
                continue;
            }
            (Some(Step::Ranking(plan)), Some(ranking)) => in_ranking(plan, ranking, &tracer),
            (Some(Step::Award(plan)), Some(ranking)) => in_award(plan, ranking, &tracer),
            _ => continue,
        };
        for division in found {
            deciding.entry(division.expr.span.start).or_insert((division, column));
        }
    }
    for (division, column) in deciding.values() {
        notices.add(Code::DividedByZero, || notice(record, *division, *column));
    }
    !deciding.is_empty()
}

fn notice(record: &Record, Division { expr, row }: Division, column: NewColumn) -> Notice {
    let (who, formula) = (who::on_row(record, record.ranking_plan(column), row), Phrase::code(&expr.term.label));
    let [ratio, guarded] = ["won / (won + lost)", "if(played = 0, 0, points / played)"].map(Phrase::code);
    Notice::new(say!("doubt-divided-by-zero", who = who, formula = formula, column = who::heading(record, column)))
        .with_help(say!("doubt-divided-by-zero-help", ratio = ratio, guarded = guarded))
        .at_all([record.table.row_place(row), Place::in_rules(expr.span)])
}

fn in_ranking<'a>(plan: &'a RankingPlan, ranking: &Ranking, tracer: &Tracer<'a, '_>) -> Vec<Division<'a>> {
    let frame = tracer.frame;
    let mut found = Vec::from_iter(plan.only.iter().flat_map(|only| tracer.affected(only).into_values()));
    for (at, key) in plan.by.iter().enumerate() {
        if let Some(league) = plan.league(key) {
            found.extend(in_league(league, ranking, tracer).unwrap_or_default());
            continue;
        }
        let affected = tracer.affected(&key.expr);
        if affected.is_empty() {
            continue;
        }
        let is_unranked_by_it = |row: Row| {
            at == 0
                && ranking.standing(row) == Standing::Unranked
                && plan.only.as_ref().is_none_or(|only| frame.is_true(&only.term, row))
        };
        found.extend(affected.iter().filter(|(row, _)| is_unranked_by_it(**row)).map(|(_, division)| *division));
        for group in &ranking.groups {
            found.extend(between(ranking.rows(group.ranked()), &plan.by[..at], key, &affected, frame));
        }
    }
    found
}

/// Those that have a part in the order of `rows`: where the `earlier` keys leave an affected row level with one that
/// fares otherwise.
fn between<'a>(
    rows: &[Row],
    earlier: &[BoundKey],
    key: &BoundKey,
    affected: &Affected<'a>,
    frame: &Frame,
) -> Vec<Division<'a>> {
    let deciding = |pair: &[Row]| {
        let same = |key: &BoundKey| frame.same(&key.expr.term, pair[0], pair[1]);
        let [one, other] = [pair[0], pair[1]].map(|row| affected.get(&row).copied());
        one.or(other).filter(|_| earlier.iter().all(same) && !(one.is_some() && other.is_some() && same(key)))
    };
    rows.windows(2).filter_map(deciding).collect()
}

/// Puts the league's small tables together again, as one, since only their results were kept.
fn in_league<'a>(league: &'a MiniLeague, ranking: &Ranking, tracer: &Tracer<'a, '_>) -> Option<Vec<Division<'a>>> {
    let of_inputs = Vec::from_iter(league.inputs.iter().map(|input| tracer.affected(&input.expr)));
    let is_own = |table: &&SmallTable| table.league == league.standing && !table.values.is_empty();
    let tables = Vec::from_iter(ranking.small_tables.all.iter().filter(is_own));
    let entrants = Vec::from_iter(tables.iter().flat_map(|table| table.entrants.iter().copied()));
    let (mut small, mut columns) = (league.frame.alike(entrants.len()), HashMap::new());
    for (input, affected) in league.inputs.iter().zip(of_inputs) {
        let (mut values, mut found) = (Vec::new(), Affected::new());
        for (table, entrant) in tables.iter().flat_map(|table| table.entrants.iter().map(move |row| (table, *row))) {
            let own = &table.meetings[table.meetings.partition_point(|meeting| meeting.entrant < entrant)..];
            let played = own.iter().take_while(|meeting| meeting.entrant == entrant).map(|meeting| meeting.row);
            let rows = if input.is_summed { Vec::from_iter(played) } else { vec![entrant] };
            found.extend(rows.iter().find_map(|row| affected.get(row)).map(|it| (Row::new(values.len()), *it)));
            let mut parts = Vec::from_iter(rows.iter().filter_map(|row| tracer.frame.value(&input.expr.term, *row)));
            values.push(if input.is_summed { sum(&parts).ok() } else { parts.pop() });
        }
        small.fill(input.slot, Column::of_values(values.len(), |row| values[row.index()].clone()).into());
        columns.insert(input.slot, found);
    }
    league.keys.iter().try_for_each(|key| key.expr.evaluate(&mut small).ok().map(drop))?;
    let (tracer, mut found) = (Tracer { frame: &small, columns, entrants: Some(&entrants) }, Vec::new());
    for (at, key) in league.keys.iter().enumerate() {
        let (affected, earlier, mut all) = (tracer.affected(&key.expr), &league.keys[..at], Row::all(entrants.len()));
        for table in &tables {
            let rows = Vec::from_iter(all.by_ref().take(table.entrants.len()));
            let splits = |key: &BoundKey| rows.iter().any(|row| !small.same(&key.expr.term, *row, rows[0]));
            if league.among_tied != AmongTied::Restart || !earlier.iter().any(splits) {
                found.extend(between(&rows, earlier, key, &affected, &small));
            }
        }
    }
    Some(found)
}

fn in_award<'a>(plan: &'a AwardPlan, ranking: &Ranking, tracer: &Tracer<'a, '_>) -> Vec<Division<'a>> {
    let of_ranked = |condition: &'a BoundExpr| {
        let affected = tracer.affected(condition).into_iter();
        affected.filter(|(row, _)| ranking.standing(*row) == Standing::Ranked).map(|(_, division)| division)
    };
    plan.conditions().flat_map(of_ranked).collect()
}
