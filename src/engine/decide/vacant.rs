//! Finds the columns and views that missing optional roles leave with nothing in them.
//!
//! To be blank is not enough: a prize that nobody happened to win stays. So a missing role is followed up through each
//! expression for as long as it settles the outcome, as a blank settles a product and a false settles an `and`.

use std::collections::HashMap;

use crate::engine::plan::{AwardPlan, OutputPlan, RankingPlan, Step};
use crate::engine::record::{MissingRoles, Record, Vacant};
use crate::expr::{BoundExpr, Element, Outline};
use crate::ids::{ColumnRef, Id, NewColumn, Row};
use crate::value::{Kind, Value};

/// The parts of an expression are tried on this many rows. Only what is blank in every row leaves a view.
const TRIED_ROWS: usize = 200;

/// The one value that something has in all rows, and the missing roles that see to it.
#[derive(Clone)]
struct Settled {
    value: Option<Value>,
    roles: MissingRoles,
}

impl Settled {
    fn is_not_true(&self) -> bool {
        self.value.as_ref().is_none_or(Value::is_zero)
    }
}

struct Search<'a> {
    record: &'a Record,
    settled: HashMap<ColumnRef, Settled>,
}

/// The new columns, and the expressions of the views, must have been worked out.
pub fn find(record: &Record) -> Vacant {
    let names = &record.resolved.names;
    let missing = names.headers.keys().filter(|input| names.is_missing(*input));
    let blank = |input| (ColumnRef::Input(input), Settled { value: None, roles: MissingRoles::from([input]) });
    let mut search = Search { record, settled: missing.map(blank).collect() };
    let mut vacant = Vacant { columns: search.settled.keys().copied().collect(), ..Vacant::default() };
    if vacant.columns.is_empty() || record.frame.rows == 0 {
        return vacant;
    }
    for column in record.resolved.order.iter().copied() {
        let Some(settled) = search.column(column) else { continue };
        vacant.columns.extend(settled.value.is_none().then_some(ColumnRef::New(column)));
        search.settled.insert(ColumnRef::New(column), settled);
    }
    let is_shown = |column: &ColumnRef| record.plan.outputs.iter().any(|view| view.columns.contains(column));
    vacant.moot = search.settled.keys().copied().filter(|column| !is_shown(column)).collect();
    let views = record.plan.outputs.iter().enumerate().take(record.spec().view_count());
    vacant.views = views.filter_map(|(view, plan)| Some((view, search.view(plan)?))).collect();
    if vacant.views.len() == record.spec().view_count() {
        vacant.views.remove(&0);
    }
    vacant
}

/// `None` unless each has some.
fn of_all(roles: impl Iterator<Item = Option<MissingRoles>>) -> Option<MissingRoles> {
    let all = MissingRoles::from_iter(roles.collect::<Option<Vec<_>>>()?.into_iter().flatten());
    (!all.is_empty()).then_some(all)
}

impl Search<'_> {
    fn column(&self, column: NewColumn) -> Option<Settled> {
        let (record, mut rows) = (self.record, self.record.table.rows());
        let roles = match record.plan.steps[column].as_ref()? {
            Step::Formula(expr) => {
                let (settled, values) = (self.outline(&expr.outline)?, record.frame.column(expr.term.slot));
                return (settled.value.is_some() || values.is_all_blank()).then_some(settled);
            }
            Step::Ranking(plan) => {
                let has_nobody = record.ranking(column)?.groups.iter().all(|group| group.ranked().is_empty());
                self.ranking(plan).filter(|_| has_nobody)?
            }
            Step::Award(plan) => self.award(plan).filter(|_| rows.all(|row| record.value(column, row).is_none()))?,
            Step::Join(_) => return None,
        };
        Some(Settled { value: None, roles })
    }

    fn leave_blank(&self, column: Option<ColumnRef>) -> Option<MissingRoles> {
        self.settled.get(&column?).filter(|it| it.value.is_none()).map(|it| it.roles.clone())
    }

    fn make_false(&self, condition: Option<&BoundExpr>) -> Option<MissingRoles> {
        self.outline(&condition?.outline).filter(Settled::is_not_true).map(|it| it.roles)
    }

    /// The roles without which nobody is ranked.
    fn ranking(&self, plan: &RankingPlan) -> Option<MissingRoles> {
        let first = plan.by.first().filter(|key| plan.league(key).is_none());
        let key = first.and_then(|key| self.outline(&key.expr.outline)).filter(|it| it.value.is_none());
        let each = || plan.each.iter().find_map(|each| self.leave_blank(each.term.column));
        key.map(|it| it.roles).or_else(|| self.make_false(plan.only.as_ref())).or_else(each)
    }

    fn award(&self, plan: &AwardPlan) -> Option<MissingRoles> {
        self.leave_blank(plan.rule.ranking.map(ColumnRef::New))
            .or_else(|| self.make_false(plan.eligible.as_ref()))
            .or_else(|| of_all(plan.whens.iter().map(|when| self.make_false(when.as_ref()))))
    }

    fn view(&self, plan: &OutputPlan) -> Option<MissingRoles> {
        let (frame, only) = (&self.record.frame, plan.only.as_ref());
        self.make_false(only)
            .filter(|_| only.is_some_and(|only| frame.column(only.term.slot).rows_where(true).next().is_none()))
            .or_else(|| of_all(plan.columns.iter().map(|column| self.leave_blank(Some(*column)))))
    }

    fn outline(&self, outline: &Outline) -> Option<Settled> {
        if let Some(term) = outline.term() {
            return self.settled.get(&term.column?).cloned();
        }
        let parts = Vec::from_iter(outline.parts.iter().map(|part| (part, self.outline(part))));
        let settled = || parts.iter().filter_map(|(_, settled)| settled.as_ref());
        let free = || parts.iter().filter(|(part, settled)| settled.is_none() && !part.is_constant);
        let roles = of_all(settled().map(|part| Some(part.roles.clone())))?;
        let value = self.one_value(outline)?;
        let has_blank_part = settled().any(|part| part.value.is_none());
        let is_settled = match outline.element {
            _ if free().next().is_none() => true,
            Element::And => settled().any(Settled::is_not_true),
            Element::Or => !settled().all(Settled::is_not_true),
            Element::If => value.is_none() && self.has_only_blank_branches(&parts),
            _ if outline.style.kind == Kind::Flag => has_blank_part && value.as_ref().is_none_or(Value::is_zero),
            // A column that is there, and empty, is as much the cause.
            _ => has_blank_part && value.is_none() && free().all(|(part, _)| self.one_value(part) != Some(None)),
        };
        is_settled.then_some(Settled { value, roles })
    }

    /// Whether each branch of an `if` that a row could take is blank by the rules, or for want of a role.
    fn has_only_blank_branches(&self, parts: &[(&Outline, Option<Settled>)]) -> bool {
        let is_blank = |(part, settled): &(&Outline, Option<Settled>)| match settled {
            Some(settled) => settled.value.is_none(),
            None => matches!(part.element, Element::Blank),
        };
        let (branches, last) = parts.as_chunks::<2>();
        for [(condition, settled), value] in branches {
            let is_fixed = condition.is_constant || settled.is_some();
            if is_fixed && self.one_value(condition).flatten().is_some_and(|it| !it.is_zero()) {
                return is_blank(value);
            } else if !is_fixed && !is_blank(value) {
                return false;
            }
        }
        last.iter().all(is_blank)
    }

    fn one_value(&self, outline: &Outline) -> Option<Option<Value>> {
        let frame = &self.record.frame;
        let rows = (0..frame.rows).step_by(frame.rows.div_ceil(TRIED_ROWS)).map(Row::new);
        let mut values = rows.map(|row| outline.value(frame, row));
        let first = values.next()?;
        values.all(|value| value == first).then_some(first)
    }
}
