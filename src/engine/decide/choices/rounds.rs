//! The rule as it is stated, in rounds. Only the groups that a round could change are filled again, and one that is
//! changed in very many rounds is followed instead.

use std::collections::HashMap;

use typed_index_collections::TiVec;

use super::followed::{Followed, tiers_that_matter};
use super::lists::{Choice, Lists};
use crate::engine::decide::fill::{Facts, Filler};
use crate::engine::record::{Award, Events};
use crate::ids::{GroupId, IdRange, Position, TierId};

/// Starting to follow a group costs about as much as filling it this many times for each tier.
const FILLINGS_A_TIER: usize = 40;

/// One group, from round to round.
#[derive(Default)]
struct Progress<'a> {
    /// The entrants who are counting on it, each with its row there. Once it is followed, just this round's.
    hopefuls: Vec<(Position, u32)>,
    is_changed: bool,
    fillings: u32,
    /// With the earlier hopefuls.
    followed: Option<Box<(Followed<'a>, HashMap<Position, u32>)>>,
}

pub fn propose<'a>(facts: &'a Facts<'a>, lists: &mut Lists, award: &mut Award) {
    let mut filler = Filler::new(facts);
    filler.is_trial = true;
    let mut groups: TiVec<GroupId, Progress> = facts.ranking.groups.iter().map(|_| Progress::default()).collect();
    let (mut waiting, tiers) = (Vec::from_iter(0..lists.entrants()), tiers_that_matter(facts));
    while !waiting.is_empty() {
        let (mut changed, mut too_low) = (Vec::new(), Vec::new());
        for entrant in std::mem::take(&mut waiting) {
            let Some(choice) = lists.next(entrant) else { continue };
            award.choices.iter_mut().for_each(|choices| choices.put_forward[choice.position] = true);
            let group = &mut groups[choice.group];
            if !group.is_changed && group.followed.is_none() && is_past_every_cut_off(facts, award, tiers, choice) {
                too_low.push((choice, entrant));
                continue;
            }
            group.hopefuls.push((choice.position, entrant));
            changed.extend((!std::mem::replace(&mut group.is_changed, true)).then_some(choice.group));
        }
        // Under two caps, say, a later row of the same round can make room for one that came too low.
        for (choice, entrant) in too_low {
            match &mut groups[choice.group] {
                group if group.is_changed => group.hopefuls.push((choice.position, entrant)),
                _ => waiting.push(entrant),
            }
        }
        for id in changed {
            groups[id].turn_down(facts, id, &mut filler, award, &mut waiting);
        }
    }
}

impl<'a> Progress<'a> {
    /// Adds to `waiting` the hopefuls who now hold no place.
    fn turn_down(
        &mut self,
        facts: &'a Facts<'a>,
        id: GroupId,
        filler: &mut Filler,
        award: &mut Award,
        waiting: &mut Vec<u32>,
    ) {
        let holds = |tier: Option<TierId>| tier.is_some_and(|tier| facts.plan.rule.tiers[tier].holds);
        self.is_changed = false;
        if let Some((followed, earlier)) = self.followed.as_deref_mut() {
            self.hopefuls.iter().for_each(|(position, _)| followed.add(*position));
            earlier.extend(self.hopefuls.drain(..));
            let out = followed.settle().into_iter().filter(|position| !holds(followed.tier(*position)));
            return waiting.extend(out.filter_map(|position| earlier.remove(&position)));
        }
        filler.fill(id, award, &mut Events::default());
        let out = self.hopefuls.extract_if(.., |(position, _)| !holds(award.state(*position).tier()));
        waiting.extend(out.map(|(_, entrant)| entrant));
        self.fillings += 1;
        if self.fillings as usize == FILLINGS_A_TIER * tiers_that_matter(facts)
            && let (Some(mut followed), Some(choices)) = (Followed::new(facts, id, award), &award.choices)
        {
            let ranked = facts.ranking.groups[id].ranked();
            ranked.iter().filter(|position| choices.put_forward[*position]).for_each(|position| followed.add(position));
            self.followed = Some(Box::new((followed, self.hopefuls.drain(..).collect())));
        }
    }
}

/// Whether a row comes after where each of the first `tiers` closed, and so can change nothing in them.
fn is_past_every_cut_off(facts: &Facts, award: &Award, tiers: usize, Choice { position, group }: Choice) -> bool {
    let ranking = facts.ranking;
    facts.plan.rule.tiers.keys().take(tiers).all(|tier| {
        let fails = facts.whens[tier].is_some_and(|when| !when.is_true(ranking.row(position)));
        fails
            || award.fills(group)[tier]
                .first_out
                .is_some_and(|out| out < position && ranking.tie_at(out).end <= position)
    })
}
