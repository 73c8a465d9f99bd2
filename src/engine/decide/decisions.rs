//! Settles the ties that a person has decided. It comes after the sort, so a decision can move nobody past an entrant
//! with whom they are not level.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::engine::plan::{DecisionPlan, RankingPlan};
use crate::engine::record::{Events, NEW_STANDING, Ranking, Remark, decided_id};
use crate::expr::Frame;
use crate::ids::{Id, IdRange, Position, Row};
use crate::message::Code;
use crate::order::{Sorted, TIED};
use crate::rules::spec::Settled;
use crate::table::Table;

/// The positions of the decisions that name an entrant, by its cells.
type ByEntrant<'a> = HashMap<&'a [String], Vec<usize>>;

/// The mark of an entrant whom a key parts from the one before.
const NEW_KEY: u8 = NEW_STANDING + 1;

struct Search<'a> {
    plan: &'a RankingPlan,
    table: &'a Table,
    frame: &'a Frame,
    /// The decisions that go by one `id`, under each entrant whom they name. A later one takes an earlier one's place.
    by_id: Vec<(&'a DecisionPlan, ByEntrant<'a>)>,
}

pub fn settle(
    plan: &RankingPlan,
    ranking: &mut Ranking,
    sorted: &mut Sorted,
    table: &Table,
    frame: &Frame,
    events: &mut Events,
) {
    if plan.decisions.is_empty() {
        return;
    }
    let (search, mut held) = (Search::new(plan, table, frame), HashSet::new());
    let sizes = HashSet::<usize>::from_iter(plan.decisions.iter().map(|decision| decision.rule.entrants.len()));
    let ties = ranking.groups.iter().flat_map(|group| ties(group.ranked().indexes(), &sorted.marks));
    for tie in Vec::from_iter(ties.filter(|tie| sizes.contains(&tie.len()))) {
        let Some((at, order)) = search.decided(&sorted.order[tie.clone()]) else { continue };
        held.insert(at);
        if plan.decisions[at].rule.settled == Settled::Shared {
            ranking.shared.push(Position::new(tie.start)..Position::new(tie.end));
        } else {
            sorted.order[tie.clone()].copy_from_slice(&order);
            sorted.marks[tie.start + 1..tie.end].fill(NEW_KEY);
        }
    }
    for decision in (0..plan.decisions.len()).filter(|at| !held.contains(at)) {
        events.remark(Code::LapsedDecision, || Remark::LapsedDecision { ranking: plan.column, decision });
    }
}

fn ties(ranked: Range<usize>, marks: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut start = ranked.start;
    marks[ranked].chunk_by(|_, next| *next == TIED).map(move |tie| {
        start += tie.len();
        start - tie.len()..start
    })
}

impl<'a> Search<'a> {
    fn new(plan: &'a RankingPlan, table: &'a Table, frame: &'a Frame) -> Search<'a> {
        let mut by_id: Vec<(&DecisionPlan, HashMap<_, Vec<_>>)> = Vec::new();
        let keys = |decision: &'a DecisionPlan| decision.rule.id.iter().map(|name| &name.key);
        for (at, decision) in plan.decisions.iter().enumerate() {
            let known = by_id.iter().position(|(own, _)| keys(own).eq(keys(decision))).unwrap_or(by_id.len());
            by_id.extend((known == by_id.len()).then(|| (decision, HashMap::new())));
            decision.rule.entrants.iter().for_each(|id| by_id[known].1.entry(&id[..]).or_default().push(at));
        }
        Search { plan, table, frame, by_id }
    }

    /// The decision that names just these entrants, and their rows in its order.
    fn decided(&self, tie: &[Row]) -> Option<(usize, Vec<Row>)> {
        let named = self.by_id.iter().filter_map(|(first, named)| named.get(&self.id(first, tie[0])[..]));
        let order = |at: &usize| {
            let decision = &self.plan.decisions[*at];
            let rows = HashMap::<_, _>::from_iter(tie.iter().map(|row| (self.id(decision, *row), *row)));
            let order: Vec<Row> =
                decision.rule.entrants.iter().map(|id| rows.get(id).copied()).collect::<Option<_>>()?;
            (order.len() == tie.len()).then_some((*at, order))
        };
        named.flatten().filter_map(order).max_by_key(|(at, _)| *at)
    }

    fn id(&self, decision: &DecisionPlan, row: Row) -> Vec<String> {
        decided_id(self.table, self.frame, decision, row)
    }
}
