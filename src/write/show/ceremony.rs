//! The prizes in the order in which they are given.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Serialize;

use super::list::{Layout, Line};
use crate::engine::plan::{AwardPlan, RankingPlan};
use crate::engine::record::Record;
use crate::grid::View;
use crate::ids::{ColumnRef, NewColumn, Row};
use crate::limits;
use crate::message::{Code, Fault, Phrase};
use crate::publish::Published;
use crate::report::prizes;
use crate::value::Value;
use crate::wording::capitalised;

/// How many places of a ranking are called up.
const PODIUM: i64 = 3;

/// The giving of one award, or of the first places of one ranking.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Ceremony {
    /// What the rules call that.
    id: String,
    name: String,
    /// Whether it is likely to be wanted.
    is_usual: bool,
    groups: Vec<PrizeGroup>,
}

/// The prizes of one age group, event or the like, from the best on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PrizeGroup {
    title: String,
    prizes: Vec<Prize>,
}

/// All who get one prize.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Prize {
    title: String,
    /// Counted from 1, with a gap after a tie.
    step: usize,
    winners: Vec<Line>,
}

/// A row with a prize: how good that is, and what it is called.
type Won = (Row, Value, Phrase);

/// The award with the most groups comes first. The rankings come last, and of those the teams'.
pub fn ceremonies(published: &Published) -> Result<Vec<Ceremony>, Fault> {
    let records = &published.records[..published.reasons.len()];
    let has_several = prizes::shown_awards(records.iter()).len() > 1;
    // By its name, since the whole rows and their parts number their columns differently.
    let (mut best, mut order) = (HashMap::<String, (&Record, NewColumn, Vec<Won>)>::new(), Vec::new());
    for record in records {
        for (column, _) in record.steps().filter(|(column, _)| record.shows(ColumnRef::New(*column))) {
            let won = match (record.award_plan(column), record.ranking_plan(column)) {
                (Some(plan), _) => holders(record, plan, has_several),
                (_, Some(plan)) if !is_followed(record, plan) => first_places(record, plan),
                _ => continue,
            };
            let id = record.name(ColumnRef::New(column)).to_owned();
            let known = best.get(&id).map(|(.., known)| known.len());
            // A later list of the winners is more likely to have their groups in order.
            if known.unwrap_or(0) < won.len() || (known == Some(won.len()) && record.award_plan(column).is_some()) {
                order.extend(known.is_none().then(|| id.clone()));
                best.insert(id, (record, column, won));
            }
        }
    }
    if best.values().map(|(.., won)| won.len()).sum::<usize>() > limits::WINNERS {
        return Err(Fault::table(Code::Limit, say!("show-too-many", limit = limits::WINNERS))
            .with_help(say!("show-too-many-help")));
    }
    let awards = Vec::from_iter(best.values().filter_map(|(record, column, _)| record.award_plan(*column)));
    let (has_awards, teams_have_awards) = (!awards.is_empty(), awards.iter().any(|plan| !plan.ranking.each.is_empty()));
    let mut all = Vec::from_iter(order.into_iter().filter_map(|id| best.remove_entry(&id)).enumerate().map(
        |(at, (id, (record, column, won)))| {
            let (award, own) = (record.award_plan(column), record.ranking_plan(column));
            let is_of_teams = own.is_some_and(|plan| !plan.each.is_empty());
            let name = match own {
                Some(_) if is_of_teams && records.len() > 1 => View::first(record).name().to_owned(),
                _ => capitalised(&record.spoken(&id)),
            };
            let layout = Layout::new(record, own.or(award.map(|plan| &*plan.ranking))).in_groups_of_ranking();
            let groups = in_groups(&layout, won, record, own.is_some());
            let is_usual = award.is_some() || (is_of_teams && !teams_have_awards) || (at == 0 && !has_awards);
            (
                (own.is_some(), is_of_teams, Reverse(award.map(|_| groups.len()))),
                Ceremony { id, name, is_usual, groups },
            )
        },
    ));
    all.sort_by_key(|(turn, _)| *turn);
    Ok(all.into_iter().map(|(_, ceremony)| ceremony).collect())
}

/// Whether a shown award only names its first places.
fn is_followed(record: &Record, ranking: &RankingPlan) -> bool {
    let mut awards = record.steps().filter_map(|(column, _)| record.award_plan(column));
    awards.any(|award| {
        prizes::names_places(award)
            && award.rule.ranking == Some(ranking.column)
            && record.shows(ColumnRef::New(award.column))
    })
}

fn holders(record: &Record, plan: &AwardPlan, has_several: bool) -> Vec<Won> {
    let rows = record.table.rows().filter(|row| prizes::is_prize(record, plan, *row));
    let won = |row| Some((row, record.value(plan.column, row)?, prizes::title(record, plan, row, has_several)));
    once_each(record, &plan.ranking, rows.filter_map(won))
}

fn first_places(record: &Record, plan: &RankingPlan) -> Vec<Won> {
    let won = |row| {
        let place = record.value(plan.column, row).filter(|place| *place <= Value::whole(PODIUM))?;
        let text = Phrase::verbatim(record.value_text(plan.column, row));
        let title = place
            .as_whole()
            .map_or(text.clone(), |whole| say!("show-place", nth = Phrase::nth_as(whole as usize, text)));
        Some((row, place, title))
    };
    once_each(record, plan, record.table.rows().filter_map(won))
}

/// A team is called up once, however many rows it has.
fn once_each(record: &Record, plan: &RankingPlan, all: impl Iterator<Item = Won>) -> Vec<Won> {
    let (layout, mut seen) = (Layout::new(record, Some(plan)).in_groups_of_ranking(), HashSet::new());
    let is_first = |(row, ..): &Won| {
        let Line { section, name, .. } = layout.line(*row);
        plan.each.is_empty() || seen.insert((section, name))
    };
    all.filter(is_first).take(limits::WINNERS + 1).collect()
}

fn in_groups(layout: &Layout, won: Vec<Won>, record: &Record, are_places: bool) -> Vec<PrizeGroup> {
    let (mut groups, mut places) = (Vec::<(String, BTreeMap<Value, Prize>)>::new(), HashMap::new());
    for (row, value, title) in won {
        let line = layout.line(row);
        let at = *places.entry(line.section.clone()).or_insert_with(|| {
            groups.push((line.section.clone(), BTreeMap::new()));
            groups.len() - 1
        });
        let step = value.as_whole().map_or(0, |whole| whole as usize + usize::from(!are_places));
        let prize = groups[at].1.entry(value).or_insert_with(|| Prize {
            title: record.word(&title),
            step,
            winners: Vec::new(),
        });
        prize.winners.push(line);
    }
    groups.into_iter().map(|(title, prizes)| PrizeGroup { title, prizes: prizes.into_values().collect() }).collect()
}
