//! The quick way, for an award in which only the first tier holds and there are no caps.

use super::lists::Choice;
use std::num::NonZeroU32;

use typed_index_collections::TiVec;

use super::lists::Lists;
use crate::engine::decide::fill::Facts;
use crate::engine::record::{Award, Group, Standing};
use crate::ids::{GroupId, Id, IdRange, Position, TierId};
use crate::machine;
use crate::rules::spec::{Override, Ties};

/// One group. Every row from `cut` on is turned down, and `cut` only ever moves up the ranking.
#[derive(Clone, Copy)]
struct CutOff {
    cut: Position,
    /// Where the last tie before `cut` starts, and how many of its rows hold a place.
    last_tie: Position,
    in_last_tie: u32,
    held: u32,
    places: u32,
    start: Position,
}

pub fn propose(facts: &Facts, lists: &mut Lists, award: &Award) {
    let (ranking, tier) = (facts.ranking, TierId::new(0));
    let (ties, when) = (facts.plan.rule.tiers[tier].ties, facts.whens[tier]);
    let tie_before = |cut: Position, start: Position| {
        (start..cut).iter().rev().find(|at| ties == Ties::Split || ranking.starts_tie(*at)).unwrap_or(start)
    };
    let cut_off = |(id, group): (GroupId, &Group)| {
        let is_set = |position: &Position| {
            matches!(facts.override_at(*position), Some(Override::Tier(own)) if own == tier)
                && ranking.standing(ranking.row(*position)) != Standing::Remainder
        };
        let overrides = facts.overrides.as_ref().map_or(0, |_| group.entrants().iter().filter(is_set).count());
        let places =
            award.quotas.places(tier, id).map_or(u64::MAX, |places| places.rounded.saturating_sub(overrides as u64));
        CutOff {
            cut: group.ranked_end,
            last_tie: tie_before(group.ranked_end, group.start),
            in_last_tie: 0,
            held: 0,
            places: places.try_into().unwrap_or(u32::MAX),
            start: group.start,
        }
    };
    let mut groups: TiVec<GroupId, CutOff> = ranking.groups.iter_enumerated().map(cut_off).collect();
    let is_over = |group: &CutOff| match ties {
        Ties::Include | Ties::Stop => group.held - group.in_last_tie >= group.places,
        _ => group.held > group.places,
    };
    // One more than the entrant whose row holds a place at each position.
    let mut holders: TiVec<Position, Option<NonZeroU32>> = machine::zeroed(ranking.order.len()).into();
    let mut waiting = Vec::from_iter(0..lists.entrants());
    while !waiting.is_empty() {
        for entrant in std::mem::take(&mut waiting) {
            let is_taken = |choice: &Choice| {
                choice.position < groups[choice.group].cut
                    && when.is_none_or(|when| when.is_true(ranking.row(choice.position)))
            };
            let Some(Choice { position, group }) = std::iter::from_fn(|| lists.next(entrant)).find(is_taken) else {
                continue;
            };
            let group = &mut groups[group];
            holders[position] = NonZeroU32::new(entrant + 1);
            group.held += 1;
            group.in_last_tie += u32::from(position >= group.last_tie);
            while group.cut > group.start && is_over(group) {
                waiting.extend(holders[group.last_tie..group.cut].iter().flatten().map(|holder| holder.get() - 1));
                (group.held, group.cut) = (group.held - group.in_last_tie, group.last_tie);
                group.last_tie = tie_before(group.cut, group.start);
                group.in_last_tie = holders[group.last_tie..group.cut].iter().flatten().count() as u32;
            }
        }
    }
}
