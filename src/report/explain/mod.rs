//! Why an entrant has this rank and this tier, read from a record.
//!
//! A reason is a tree of messages from `locales/*/reasons*.ftl`. Its sentences are whole, and what they take is a
//! figure, a name or a noun phrase.

mod award;
mod choices;
mod draft;
mod entrants;
mod explanation;
mod facts;
mod head_to_head;
mod keys;
mod listed;
mod matches;
mod names;
mod printing;
mod quota;
mod rank;
mod results;
mod row;
pub(crate) mod search;
mod standing;
mod working;

pub(crate) use choices::own_choices;
pub(crate) use draft::DraftReason;
pub use explanation::{Explanation, Reason, ReasonTable, TierReason};
pub(crate) use keys::{is_vacant, key_name};
pub(crate) use printing::by_name;

use std::collections::BTreeSet;

use crate::engine::plan::{RankingPlan, Step};
use crate::engine::record::{Outcome, Record};
use crate::expr::BoundExpr;
use crate::expr::settings::Setting;
use crate::ids::{ColumnRef, NewColumn, Row};
use crate::message::{Fault, Phrase};
use crate::rules::Part;
use crate::rules::spec::Rule;
use crate::value::text::fold;
use crate::wording::spaced;

/// One for each new column that is shown, `is_wanted` and has anything to say.
pub fn reasons(
    record: &Record,
    row: Row,
    is_wanted: impl Fn(NewColumn) -> bool,
) -> impl Iterator<Item = DraftReason<'_>> {
    let is_there = move |column: ColumnRef| record.shows(column) && !record.vacant.is_moot(column);
    let steps = record.steps().filter(move |(column, _)| is_there(ColumnRef::New(*column)) && is_wanted(*column));
    let sides = matches::sides(record);
    steps.filter_map(move |(column, step)| {
        let mut reason = DraftReason::new(record, column, row);
        match (step, &record.outcomes[column]) {
            (Step::Formula(expr), _) if sides.is_some_and(|sides| matches::is_tally(record, sides, expr)) => {
                return None;
            }
            (Step::Formula(expr), _) if record.knows(expr) => reason.decided = reason.words().working(&expr.outline),
            (Step::Formula(_) | Step::Join(_), _) => return None,
            (Step::Ranking(plan), _) => rank::explain(&mut reason, plan),
            (Step::Award(plan), Some(Outcome::Award(award))) => award::explain(&mut reason, plan, award),
            (Step::Award(plan), Some(Outcome::Listed(listed))) => listed::explain(&mut reason, plan, Some(listed)),
            (Step::Award(plan), _) => listed::explain(&mut reason, plan, None),
        }
        reason
            .tables
            .extend(sides.filter(|sides| sides.column == column).and_then(|sides| matches::table(record, sides, row)));
        Some(reason)
    })
}

/// Which of `columns` an entrant asks about first: the awards, its own first rank and its team's; or, with none of
/// those, the last formula. Whoever tells them puts those with no value last, and the other way round, since
/// a missing rank explains a missing award.
pub fn leading(record: &Record, columns: &[NewColumn]) -> Vec<NewColumn> {
    let awards = columns.iter().filter(|column| record.award_plan(**column).is_some());
    let rank = |of_teams: bool| {
        columns
            .iter()
            .position(|column| record.ranking_plan(*column).is_some_and(|plan| plan.each.is_empty() != of_teams))
    };
    let ranks = BTreeSet::from_iter([false, true].into_iter().filter_map(rank));
    let leading = Vec::from_iter(awards.copied().chain(ranks.into_iter().map(|at| columns[at])));
    if leading.is_empty() { Vec::from_iter(columns.last().copied()) } else { leading }
}

/// With a reason for each column that `is_wanted`.
pub fn explanation(record: &Record, row: Row, is_wanted: impl Fn(NewColumn) -> bool) -> Explanation {
    let drafts = Vec::from_iter(reasons(record, row, is_wanted));
    let results = drafts.iter().filter(|reason| is_result(record, reason.column));
    let summary = match (Phrase::commas(results.map(DraftReason::in_summary)), record.knowledge.is_published()) {
        (results, _) if !results.is_empty() => results,
        (_, true) => say!("outcome-nothing-shown"),
        (_, false) => say!("outcome-nothing"),
    };
    let mut leading = leading(record, &Vec::from_iter(drafts.iter().map(|reason| reason.column)));
    let missing = Vec::from_iter(leading.extract_if(.., |column| record.value(*column, row).is_none()));
    leading.extend(missing.into_iter().rev());
    Explanation {
        entrant: entrant(record, row),
        line: if record.table.is_added(row) { 0 } else { record.table.line(row) },
        summary: record.word(&summary),
        reasons: drafts.into_iter().map(finished).collect(),
        leading: leading.into_iter().map(|column| record.name(ColumnRef::New(column)).to_owned()).collect(),
        rows: None,
        places: record.table.places_of(row),
        settings: changed_settings(record),
        language: record.spec().language,
        added: record.table.is_added(row).then(|| record.table.row_named(row)),
    }
}

/// Whether it is a ranking or an award in its own right. One that only other columns use, and that no view has, is not.
fn is_result(record: &Record, column: NewColumn) -> bool {
    let is_helper = || {
        !record.knowledge.is_published()
            && record.plan.slots[column].is_some()
            && Some(column) != record.spec().first_ranking()
            && !record.plan.outputs.iter().any(|view| view.columns.contains(&ColumnRef::New(column)))
    };
    match record.spec().columns[column].rule {
        Rule::Ranking(_) => !is_helper(),
        Rule::Award(_) => true,
        Rule::Formula(_) | Rule::Join(_) => false,
    }
}

/// A published line number means nothing to a reader, so a row with no name goes by its team.
fn entrant(record: &Record, row: Row) -> String {
    let mut rankings = record.ranking_plans();
    let of_teams = rankings.find(|plan| !plan.each.is_empty() && plan.each.iter().all(|each| record.knows(each)));
    record.label(of_teams.filter(|_| record.knowledge.is_published() && record.plain_name(None, row).is_empty()), row)
}

fn finished(draft: DraftReason) -> Reason {
    let (outcome, lead) = (draft.outcome(), draft.lead());
    let DraftReason { record, column, value, group, out_of, decided, details, rule, tiers, tables, .. } = draft;
    let tier = |(tier, verdict, text): (&str, _, Phrase)| TierReason {
        tier: tier.to_owned(),
        verdict,
        text: record.word(&text),
    };
    let column = record.name(ColumnRef::New(column));
    Reason {
        column: column.to_owned(),
        label: record.spoken(column),
        lead: record.word(&lead),
        value,
        group,
        out_of,
        outcome: record.word(&outcome),
        decided: record.word(&decided),
        text: record.word(&Phrase::sentences([decided].into_iter().chain(details))),
        rule: rule.filter(|_| !record.knowledge.is_published()).map(|rule| rule.term.label.clone()),
        tiers: tiers.into_iter().map(tier).collect(),
        tables,
    }
}

/// One for each entrant that `who` names, however many rows it has.
pub fn of_entrants(record: &Record, who: &str) -> Result<Vec<Explanation>, Fault> {
    let tell = |entrant: entrants::Entrant| {
        let told = explanation(record, entrant.rows[0], |column| entrant.shares(record, column));
        match entrant.rows.len() {
            1 => told,
            _ => Explanation {
                entrant: record.label(entrant.ranking, entrant.rows[0]),
                rows: entrant.table(record),
                places: Vec::new(),
                ..told
            },
        }
    };
    Ok(entrants::gather(record, who, search::rows(record, who)?).into_iter().map(tell).collect())
}

/// For a row of a view, and any others that it stands for there.
pub fn of_shown_row(record: &Record, view: usize, row: Row) -> Explanation {
    let each = each_of_view(record, view);
    let cells = |row| Vec::from_iter(each.iter().map(|column| fold(&record.column_text(*column, row)).into_owned()));
    if each.is_empty() {
        return explanation(record, row, |_| true);
    }
    let own = cells(row);
    let others = record.table.rows().filter(|other| *other != row && cells(*other) == own);
    let entrant = entrants::Entrant { rows: [row].into_iter().chain(others).collect(), ranking: None };
    let told = explanation(record, row, |column| entrant.shares(record, column));
    Explanation { entrant: called_in_view(record, view, row).unwrap_or_default(), places: Vec::new(), ..told }
}

fn each_of_view(record: &Record, view: usize) -> Vec<ColumnRef> {
    let each = record.spec().outputs[view].each.iter().map(|name| record.resolved.names.column(name, Part::Output));
    each.filter(|column| !record.vacant.has(*column)).collect()
}

/// What a row of a view with `each` is called. The ranking whose entrants those are says so, if there is one.
pub fn called_in_view(record: &Record, view: usize, row: Row) -> Option<String> {
    let each = each_of_view(record, view);
    let is_ours = |plan: &&RankingPlan| {
        let has = |exprs: &[BoundExpr], column: &ColumnRef| exprs.iter().any(|it| it.term.column == Some(*column));
        let own = plan.each.iter().filter(|it| it.term.column.is_some_and(|column| each.contains(&column)));
        own.count() == plan.each.len().max(1) && each.iter().all(|it| has(&plan.each, it) || has(&plan.within, it))
    };
    let name = match record.ranking_plans().find(is_ours) {
        Some(plan) => record.called(Some(plan), row),
        None => record.cells_as_name(row, each.iter().copied()),
    };
    name.map(|name| record.word(&name))
}

/// A sentence for each value that this run has changed.
pub fn changed_settings(record: &Record) -> Vec<String> {
    let sentence = |setting: &Setting| {
        let (usual, name) =
            (setting.usual.as_ref()?, setting.about.clone().unwrap_or_else(|| spaced(&setting.name.text)));
        let name = name.trim_end_matches(['.', '。']);
        Some(record.word(&match usual.as_str() {
            "" => say!("explain-setting-given", name = name, value = setting.typed()),
            usual => say!("explain-setting", name = name, value = setting.typed(), usual = usual),
        }))
    };
    record.spec().settings.all.iter().filter_map(sentence).collect()
}
