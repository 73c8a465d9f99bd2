//! A group that is kept filled as rows are put forward to it, at the cost of what each of them changes.
//!
//! In a long chain of displacements a group gets one new row a round, and filling it afresh each time would cost the
//! square of its size. Here the places of each tier are a *gate*, and so is each value of each cap. A row bids for every
//! tier whose `when` it meets. A bid holds if its tier's gate and all its caps' gates have room at its turn, and its row
//! holds no earlier tier. Any other bid waits at just one gate, and is looked at again only when that one has room.
//!
//! What becomes of a bid depends only on earlier turns. So there is one state in which no gate is over and none keeps a
//! bid waiting for which it has room, and that is the state that the walk in `fill/` gives on trial. We get there by
//! mending the earliest fault until there is none. The test at the end holds this to the walk.

use std::collections::{BTreeSet, HashMap};

use typed_index_collections::TiVec;

use super::gate::{Bid, Gate, Turn, in_turn};
use crate::engine::decide::fill::Facts;
use crate::engine::record::{Award, Standing};
use crate::ids::{GroupId, Id, IdRange, Position, TierId};
use crate::rules::spec::{Override, Ties};

pub struct Followed<'a> {
    facts: &'a Facts<'a>,
    start: Position,
    /// Down to the last that holds.
    tiers: TiVec<TierId, TierGate>,
    caps: Vec<Gate>,
    /// By ranked row, and then by cap: which of `caps` it must pass. `None` where that could never be full.
    caps_of: Vec<Option<u32>>,
    /// Those of `caps` that may have room for a waiting bid, each after that bid's turn.
    loosened: BTreeSet<(Turn, u32)>,
    /// By ranked row.
    held: Vec<Option<TierId>>,
    /// The rows that were added or lost a tier since the group was last settled.
    moved: Vec<Position>,
}

struct TierGate {
    gate: Gate,
    quota: Option<u64>,
    overrides: u64,
    /// Under `exclude`: a waiting tie that did not fit, and how many candidates it has at least.
    left_out: Option<(Turn, usize)>,
}

/// How many tiers have a say in who holds a place.
pub fn tiers_that_matter(facts: &Facts) -> usize {
    facts.plan.rule.tiers.iter().rposition(|tier| tier.holds).map_or(0, |last| last + 1)
}

/// The gates of the caps, and those of each ranked row. `None` if the rows of one school disagree about its cap.
fn cap_gates(facts: &Facts, id: GroupId) -> Option<(Vec<Gate>, Vec<Option<u32>>)> {
    let (ranking, group) = (facts.ranking, facts.ranking.groups[id]);
    let (mut gates, mut gates_of) = (Vec::new(), vec![None; group.ranked().size() * facts.caps.len()]);
    for (at, cap) in facts.caps.iter().enumerate() {
        let limit = |position| cap.limit(position);
        let is_set = |position: &Position| {
            matches!(facts.override_at(*position), Some(Override::Tier(tier)) if facts.plan.rule.tiers[tier].quota.is_some())
                && ranking.standing(ranking.row(*position)) != Standing::Remainder
        };
        let mut overrides = HashMap::<u32, u32>::new();
        group.entrants().iter().filter(is_set).for_each(|set| *overrides.entry(limit(set).value).or_default() += 1);
        let mut rows = Vec::from_iter(group.ranked().iter().map(limit).zip(0..));
        rows.sort_unstable_by_key(|(limit, _)| limit.value);
        for alike in rows.chunk_by(|a, b| a.0.value == b.0.value) {
            let own = alike[0].0;
            alike.iter().all(|(other, _)| other.most == own.most).then_some(())?;
            let room = own.most.saturating_sub(overrides.get(&own.value).copied().unwrap_or(0)) as usize;
            if room < alike.len() {
                alike.iter().for_each(|(_, row)| gates_of[row * facts.caps.len() + at] = Some(gates.len() as u32));
                gates.push(Gate::with_room(room));
            }
        }
    }
    Some((gates, gates_of))
}

impl<'a> Followed<'a> {
    /// With no rows yet. `award` must have had the group filled. `None` for a group that cannot be followed.
    pub fn new(facts: &'a Facts<'a>, id: GroupId, award: &Award) -> Option<Followed<'a>> {
        let (group, (caps, caps_of)) = (facts.ranking.groups[id], cap_gates(facts, id)?);
        let tier = |tier| TierGate {
            gate: Gate::default(),
            quota: award.quotas.places(tier, id).map(|places| places.rounded),
            overrides: award.fills(id)[tier].overrides.into(),
            left_out: None,
        };
        Some(Followed {
            facts,
            start: group.start,
            tiers: TierId::all(tiers_that_matter(facts)).map(tier).collect(),
            caps,
            caps_of,
            loosened: BTreeSet::new(),
            held: vec![None; group.ranked().size()],
            moved: Vec::new(),
        })
    }

    /// Puts a row forward. It counts once the group is settled.
    pub fn add(&mut self, position: Position) {
        self.bid_from(TierId::new(0), position);
    }

    /// Gives the rows that may have been left with no place, some of them more than once.
    pub fn settle(&mut self) -> Vec<Position> {
        while self.mend_earliest() {}
        std::mem::take(&mut self.moved)
    }

    pub fn tier(&self, position: Position) -> Option<TierId> {
        self.held[self.offset(position)]
    }

    fn offset(&self, position: Position) -> usize {
        position.index() - self.start.index()
    }

    fn bid(&self, tier: TierId, position: Position) -> Bid {
        let is_split = self.facts.plan.rule.tiers[tier].ties == Ties::Split;
        let tie = if is_split { position } else { self.facts.ranking.tie_at(position).start };
        Bid { turn: Turn { tier, tie }, position }
    }

    fn bid_from(&mut self, first: TierId, position: Position) {
        let (facts, row) = (self.facts, self.facts.ranking.row(position));
        for tier in self.tiers.keys().skip(first.index()) {
            if facts.whens[tier].is_none_or(|when| when.is_true(row)) {
                let bid = self.bid(tier, position);
                self.tiers[tier].gate.waiting.insert(bid);
            }
        }
        self.moved.push(position);
    }

    /// Caps hold only where there is a quota.
    fn caps_at(&self, bid: Bid) -> impl Iterator<Item = usize> {
        let count = self.facts.caps.len();
        let own = &self.caps_of[self.offset(bid.position) * count..][..count];
        let has_quota = self.tiers[bid.turn.tier].quota.is_some();
        own.iter().flatten().filter(move |_| has_quota).map(|cap| *cap as usize)
    }

    /// Says whether there was anything to mend. No cap is over between two calls.
    fn mend_earliest(&mut self) -> bool {
        let (mut above, mut left_empty) = (0, 0);
        for tier in self.tiers.keys() {
            let (rule, TierGate { gate, quota, overrides, .. }) =
                (&self.facts.plan.rule.tiers[tier], &mut self.tiers[tier]);
            let places = quota.map_or(u64::MAX, |quota| match (rule.is_cumulative(), &rule.when) {
                (true, _) => quota.saturating_sub(above),
                (false, Some(_)) => quota,
                (false, None) => quota + left_empty,
            });
            gate.room = places.saturating_sub(*overrides).try_into().unwrap_or(usize::MAX);
            above += *overrides + gate.held() as u64;
            let must_fit = rule.ties == Ties::Exclude && quota.is_some();
            let is_over = if must_fit { gate.held() > gate.room } else { gate.is_over() };
            let next = if is_over { gate.last_turn() } else { gate.next_in().map(|bid| bid.turn) };
            let is_first = |turn: Turn| turn.tier <= tier && next.is_none_or(|next| turn <= next);
            left_empty = 0;
            match gate.next_in() {
                _ if self.loosened.first().is_some_and(|(turn, _)| is_first(*turn)) => self.pass_on_from_cap(),
                _ if is_over => gate.last_holders().into_iter().for_each(|bid| self.turn_out(bid)),
                None => continue,
                Some(bid) if must_fit && Some(bid.turn) > gate.last_turn() => {
                    left_empty = gate.room_left() as u64;
                    if !self.take_tie_if_it_fits(bid.turn) {
                        continue;
                    }
                }
                Some(bid) => {
                    if self.sift(bid) {
                        self.take(bid);
                    }
                }
            }
            return true;
        }
        false
    }

    /// Sends a bid for which a cap now has room back to its tier.
    fn pass_on_from_cap(&mut self) {
        let Some((_, cap)) = self.loosened.pop_first() else { return };
        let gate = &mut self.caps[cap as usize];
        if let Some(bid) = gate.next_in() {
            gate.waiting.remove(&bid);
            self.tiers[bid.turn.tier].gate.waiting.insert(bid);
            self.loosened.extend(gate.next_in().map(|next| (next.turn, cap)));
        }
    }

    /// Whether a bid that waits at its tier is a candidate. If not, it leaves: for a full cap, or for good if its row
    /// has a place as high already.
    fn sift(&mut self, bid: Bid) -> bool {
        let is_open = self.tier(bid.position).is_none_or(|held| held > bid.turn.tier);
        let full = self.caps_at(bid).find(|cap| !self.caps[*cap].has_room_at(bid.turn));
        match (is_open, full) {
            (true, None) => return true,
            (true, Some(cap)) => _ = self.caps[cap].waiting.insert(bid),
            (false, _) => {}
        }
        self.tiers[bid.turn.tier].gate.waiting.remove(&bid);
        false
    }

    /// For the first tie that waits under `exclude`. False if it is left out, which closes its tier.
    fn take_tie_if_it_fits(&mut self, turn: Turn) -> bool {
        let (own, mut candidates) = (&self.tiers[turn.tier], Vec::new());
        let room = own.gate.room_left();
        if own.left_out.is_some_and(|(known, size)| known == turn && size > room) {
            return false;
        }
        for bid in Vec::from_iter(in_turn(&own.gate.waiting, turn)) {
            candidates.extend(self.sift(bid).then_some(bid));
        }
        let fits = candidates.len() <= room;
        self.tiers[turn.tier].left_out = (!fits).then_some((turn, candidates.len()));
        if fits {
            candidates.into_iter().for_each(|bid| self.take(bid));
        }
        fits
    }

    fn take(&mut self, bid: Bid) {
        let (tier, offset) = (bid.turn.tier, self.offset(bid.position));
        if let Some(lower) = self.held[offset] {
            self.release(self.bid(lower, bid.position));
        }
        self.held[offset] = Some(tier);
        self.tiers[tier].gate.waiting.remove(&bid);
        self.tiers[tier].gate.hold(bid);
        let caps = Vec::from_iter(self.caps_at(bid));
        caps.iter().for_each(|cap| self.caps[*cap].hold(bid));
        // A tie that was left out may now have fewer candidates: this row, or some whose cap is now full.
        let (ranking, fills_a_cap) = (self.facts.ranking, caps.iter().any(|cap| self.caps[*cap].room_left() == 0));
        for own in &mut self.tiers[tier..] {
            own.left_out.take_if(|(turn, _)| fills_a_cap || turn.tie == ranking.tie_at(bid.position).start);
        }
        for cap in caps {
            while self.caps[cap].is_over() {
                self.caps[cap].last_holders().into_iter().for_each(|bid| self.turn_out(bid));
            }
        }
    }

    fn turn_out(&mut self, bid: Bid) {
        self.release(bid);
        self.bid_from(bid.turn.tier, bid.position);
    }

    fn release(&mut self, bid: Bid) {
        let offset = self.offset(bid.position);
        self.held[offset] = None;
        self.moved.push(bid.position);
        self.tiers[bid.turn.tier].gate.release(bid);
        for cap in Vec::from_iter(self.caps_at(bid)) {
            self.caps[cap].release(bid);
            self.loosened.extend(self.caps[cap].waiting.first().map(|first| (first.turn, cap as u32)));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::sync::Arc;

    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::engine::decide::award::facts;
    use crate::engine::decide::fill::Filler;
    use crate::engine::decide::{award, quotas, rank};
    use crate::engine::plan::{Binding, Inputs, Resolved, Step};
    use crate::engine::record::{Choices, Events};
    use crate::testing::for_all;
    use crate::{Rules, Table};

    fn rules() -> impl Strategy<Value = String> {
        let quota = select(&["count = 0", "count = 2", "count = 3", "count = 7", "top = 12", "when = 'score > 3'"][..]);
        let tier = (quota, 0..4, select(&["include", "exclude", "exclude", "split", "split", "stop"][..]));
        let caps = ["", "limit = { school = 2 }", "limit = { school = 3, town = 2 }", "limit = { town = 'town' }"];
        (vec(tier, 1..5), select(caps.to_vec())).prop_map(|(tiers, caps)| {
            let tiers = String::from_iter(tiers.into_iter().map(|(quota, when, ties)| {
                let when = if when == 0 && !quota.starts_with("when") { ", when = 'school > 1'" } else { "" };
                format!("{{ name = 'In', {quota}{when}, ties = '{ties}' }},")
            }));
            let fixed = "fixed = \"if(is_set = 1, 'First')\"\none_per = 'id'\nholds = ['First', 'In']";
            format!(
                "[rank]\nby = 'score desc'\n[award]\n{fixed}\n{caps}\ntiers = [{}]",
                tiers.replacen("In", "First", 1) + "{ name = 'In', count = 1 }"
            )
        })
    }

    #[test]
    fn it_has_the_holders_that_the_walk_gives() {
        let rows = select(&[4u8, 12, 60][..])
            .prop_flat_map(|scores| vec((0..scores, 0..4u8, 0..5u8, 0..25u8, any::<bool>()), 1..40));
        let (checked, turned_out) = (Cell::new(0), Cell::new(0));
        for_all(1500, (rules(), rows), |(rules, rows)| {
            // Not every list of tiers makes sense.
            let Ok(rules) = Rules::parse("rules", &rules) else { return };
            let cells = rows.iter().zip(0..).map(|(row, id)| [id, row.0, row.1, row.2, row.3].map(|it| it.to_string()));
            let table = Table::from_rows(["id", "score", "school", "town", "is_set"], cells).unwrap();
            let resolved = Resolved::new(&rules.0, &table.headings.raw, Vec::new(), true).unwrap();
            let mut inputs = Inputs::new(&resolved, table.row_count());
            inputs.load(&table, &mut Default::default(), &mut Default::default());
            let (plan, Inputs { mut frame, .. }) = Binding::new(inputs).plan(&mut Default::default());
            let Some(Some(Step::Award(plan))) = plan.steps.last() else { panic!("the award is last") };
            let (group, events) = (GroupId::new(0), &mut Events::default());
            let ranking = Arc::new(rank(&plan.ranking, &table, &mut frame, events).ok().unwrap());
            // This works out the award's expressions, whether or not a tie then stops it.
            let _ = award(plan, ranking.clone(), None, &table, &mut frame, &mut Events::default());
            let fields = TiVec::from(vec![rows.len() as u64]);
            let quotas = quotas(plan, &ranking, &fields, |_| true, &mut frame, events).ok().unwrap();
            let facts = facts(plan, &ranking, &table, &frame, events);
            let (mut walked, mut filler) = (Award::new(plan, ranking.clone(), fields, quotas), Filler::new(&facts));
            filler.is_trial = true;
            walked.choices = Some(Choices {
                rows: Vec::new(),
                starts: Vec::new(),
                has_equal_rows: false,
                put_forward: vec![false; rows.len()].into(),
                entrant_of: Default::default(),
            });
            filler.fill(group, &mut walked, events);
            let mut followed = Followed::new(&facts, group, &walked).unwrap();
            let mut put = Vec::new();
            for (position, (.., ends_round)) in ranking.positions().iter().zip(&rows) {
                if facts.override_at(*position).is_some() {
                    continue;
                }
                walked.choices.as_mut().unwrap().put_forward[*position] = true;
                followed.add(*position);
                put.push((*position, None));
                if *ends_round {
                    filler.fill(group, &mut walked, events);
                    let moved = followed.settle();
                    for (position, before) in &mut put {
                        let now = followed.tier(*position);
                        assert_eq!(now, walked.state(*position).tier());
                        assert!(now == *before || before.is_none() || moved.contains(position));
                        turned_out.update(|count| count + usize::from(before.is_some() && now.is_none()));
                        *before = now;
                    }
                }
            }
            checked.update(|count| count + 1);
        });
        assert!(checked.get() > 700 && turned_out.get() > 2000, "{checked:?} {turned_out:?}");
    }
}
