//! An award: works out what its tiers need to know of each row, and has each group filled.

use super::choices;
use super::ranking::sort_keys;
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::caps::Cap;
use super::each::check_teams;
use super::fill::{Facts, Filler};
use super::quotas::quotas;
use super::stop::Stopped;
use crate::engine::plan::AwardPlan;
use crate::engine::record::{Award, Events, Group, Problem, Ranking, Standing, term_text};
use crate::expr::{BoundExpr, Frame, Term};
use crate::ids::{GroupId, Id, IdRange, Row};
use crate::rules::spec::{Field, Override};
use crate::table::Table;

/// `fields` are the sizes of the groups' fields, where they are known already.
pub fn award(
    plan: &AwardPlan,
    ranking: Arc<Ranking>,
    fields: Option<TiVec<GroupId, u64>>,
    table: &Table,
    frame: &mut Frame,
    events: &mut Events,
) -> Result<Award, Stopped> {
    let prefer = sort_keys(&plan.prefer, &[], frame, events)?;
    let field = plan.field.iter().filter(|_| fields.is_none());
    let for_all = field.chain(&plan.fixed).chain(&plan.one_per).map(|expr| (expr, true));
    for (expr, unranked_too) in plan.conditions().map(|expr| (expr, false)).chain(for_all) {
        events.or_stop(expr.evaluate(frame))?;
        check_teams(&plan.ranking, &ranking, &expr.term, unranked_too, frame, events);
    }
    events.stop_if_any()?;
    let fields = fields
        .unwrap_or_else(|| ranking.groups.iter().map(|group| field_size(plan, &ranking, *group, frame)).collect());
    let quotas = quotas(plan, &ranking, &fields, |_| true, frame, events)?;
    let facts = facts(plan, &ranking, table, frame, events);
    events.stop_if_any()?;
    let (mut award, mut filler) = (Award::new(plan, ranking.clone(), fields, quotas), Filler::new(&facts));
    let lists = (!plan.one_per.is_empty())
        .then(|| choices::put_forward(&facts, prefer, frame, &mut award, events))
        .transpose()?;
    ranking.groups.keys().for_each(|group| filler.fill(group, &mut award, events));
    events.stop_if_any()?;
    lists.inspect(|lists| lists.check_stable(plan, &award, events));
    events.stop_if_any().map(|()| award)
}

pub(super) fn facts<'a>(
    plan: &'a AwardPlan,
    ranking: &'a Ranking,
    table: &Table,
    frame: &'a Frame,
    events: &mut Events,
) -> Facts<'a> {
    let values = |expr: &Option<BoundExpr>| expr.as_ref().map(|expr| &**frame.column(expr.term.slot));
    Facts {
        plan,
        ranking,
        eligible: values(&plan.eligible),
        whens: plan.whens.iter().map(values).collect(),
        overrides: plan.fixed.as_ref().map(|fixed| overrides(plan, &fixed.term, table, frame, events)),
        caps: (0..plan.caps.len()).map(|cap| Cap::new(plan, cap, ranking, frame, events)).collect(),
    }
}

fn overrides(
    plan: &AwardPlan,
    fixed: &Term,
    table: &Table,
    frame: &Frame,
    events: &mut Events,
) -> TiVec<Row, Option<Override>> {
    let of_row = |row| {
        let value = frame.value(fixed, row)?;
        // A tier called `1` is named by the cell `1`, and by `1.0` where the column is numbers.
        let as_typed = plan.rule.override_named(&term_text(table, frame, fixed, row));
        let named = as_typed.or_else(|| plan.rule.override_named(&fixed.style.show(Some(&value), &frame.words)));
        if named.is_none() {
            events.problem(|| Problem::UnknownOverride { award: plan.column, row });
        }
        named
    };
    Row::all(frame.rows).map(of_row).collect()
}

fn field_size(plan: &AwardPlan, ranking: &Ranking, group: Group, frame: &Frame) -> u64 {
    let meeting = |expr: &BoundExpr, rows: &mut dyn Iterator<Item = &Row>| {
        rows.filter(|row| frame.is_true(&expr.term, **row)).count()
    };
    let size = match (&plan.rule.field, &plan.field, &plan.eligible) {
        (Field::Size(size), ..) => return *size,
        (_, Some(counts), _) => {
            let is_entrant = |row: &&Row| matches!(ranking.standing(**row), Standing::Ranked | Standing::Unranked);
            meeting(counts, &mut ranking.rows(group.entrants()).iter().filter(is_entrant))
        }
        (_, None, Some(eligible)) => meeting(eligible, &mut ranking.rows(group.ranked()).iter()),
        (_, None, None) => group.ranked().size(),
    };
    size as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::decide::rank;
    use crate::engine::plan::{Binding, Inputs, Resolved, Step};
    use crate::{Rules, Table};

    #[test]
    fn a_group_can_be_filled_again() {
        let rules = "[rank]\nby = 'score desc'\nwithin = 'class'\n[award]\nfixed = 'fixed'\nlimit = { school = 1 }\nties = 'split'\n\
tiers = [{ name = 'Gold', count = 2 }, { name = 'Silver', count = 1 }]";
        let rules = Rules::parse("rules", rules).unwrap();
        let rows = ["A,x,9,", "A,x,8,", "A,y,7,", "A,z,7,", "A,w,1,Gold", "B,x,5,", "B,y,5,", "B,z,5,"];
        let table = Table::from_rows(["class", "school", "score", "fixed"], rows.map(|row| row.split(','))).unwrap();
        let resolved = Resolved::new(&rules.0, &table.headings.raw, Vec::new(), true).unwrap();
        let mut inputs = Inputs::new(&resolved, table.row_count());
        inputs.load(&table, &mut Default::default(), &mut Default::default());
        let (plan, Inputs { mut frame, .. }) = Binding::new(inputs).plan(&mut Default::default());
        let Some(Some(Step::Award(plan))) = plan.steps.last() else { panic!("the award is last") };
        let events = &mut Events::default();
        let ranking = Arc::new(rank(&plan.ranking, &table, &mut frame, events).ok().unwrap());
        let mut filled = award(plan, ranking.clone(), None, &table, &mut frame, events).ok().unwrap();

        let outcome = |award: &Award| {
            let fills = Vec::from_iter(ranking.groups.keys().map(|group| award.fills(group).to_vec()));
            (award.states.clone(), award.capped.clone(), fills)
        };
        let first = outcome(&filled);
        assert!(first.1.iter().any(Option::is_some) && events.remarks.len() == 2);
        let facts = facts(plan, &ranking, &table, &frame, events);
        let (mut filler, mut again) = (Filler::new(&facts), Events::default());
        ranking.groups.keys().rev().for_each(|group| filler.fill(group, &mut filled, &mut again));
        assert_eq!((outcome(&filled), again.remarks.len()), (first, 2));
    }
}
