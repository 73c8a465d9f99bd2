//! Works out each tier's places in each group.

use typed_index_collections::TiSlice;

use super::stop::Stopped;
use crate::engine::plan::{AwardPlan, ColumnQuota, Places, Quotas, TierPlaces};
use crate::engine::record::{Events, Group, Problem, Ranking};
use crate::expr::{BoundExpr, Frame, Term};
use crate::ids::{GroupId, Row};
use crate::value::{Kind, Value};

/// A quota that uses columns is left out unless it `is_known`.
pub fn quotas(
    plan: &AwardPlan,
    ranking: &Ranking,
    fields: &TiSlice<GroupId, u64>,
    is_known: impl Fn(&BoundExpr) -> bool,
    frame: &mut Frame,
    events: &mut Events,
) -> Result<Quotas, Stopped> {
    let stop = |events: &mut Events, problem| events.stop(|| Problem::Quota(problem));
    let mut quotas = plan.quotas.for_fields(&plan.rule, fields).map_err(|problem| stop(events, problem))?;
    if let Some(slot) = plan.quotas.field {
        frame.fill(slot, ranking.by_row(|position| Some(Value::whole(fields[ranking.group_at(position)] as i64))));
    }
    for ColumnQuota { tier, expr, is_share } in plan.quotas.from_columns.iter().filter(|quota| is_known(&quota.expr)) {
        let Some(rule) = &plan.rule.tiers[*tier].quota else { continue };
        let values = events.or_stop(expr.evaluate(frame))?;
        for group in ranking.groups.iter().filter(|group| !group.ranked().is_empty()) {
            let rows = ranking.rows_of_group(*group);
            expr.reads.iter().for_each(|term| check_shared(plan, term, &rows, frame, events));
        }
        events.stop_if_any()?;
        let of_group = |(group, field): (&Group, &u64)| {
            let value = ranking.rows(group.ranked()).first().map_or(Some(Value::whole(0)), |row| values.get(*row));
            Places::new(rule, *is_share, value, *field)
        };
        let places = ranking.groups.iter().zip(fields).map(of_group).collect::<Result<_, _>>();
        quotas.places[*tier] = TierPlaces::ByGroup(places.map_err(|problem| stop(events, problem))?);
    }
    Ok(quotas)
}

/// Notes a group whose rows do not all have one value.
fn check_shared(plan: &AwardPlan, term: &Term, rows: &[Row], frame: &Frame, events: &mut Events) {
    let first = rows.iter().copied().min().unwrap_or_default();
    // A blank flag says no.
    let blank = rows.iter().filter(|row| term.style.kind != Kind::Flag && frame.value(term, **row).is_none()).min();
    let other = || rows.iter().filter(|row| !frame.same(term, first, **row)).min().map(|row| (*row, Some(first)));
    if let Some((row, first)) = blank.map(|row| (*row, None)).or_else(other) {
        events.problem(|| Problem::QuotaNotShared { award: plan.column, term: term.clone(), row, first });
    }
}
