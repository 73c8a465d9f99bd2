//! The rule as it is stated, in rounds. Only the groups that a round could change are filled again.

use super::lists::Choice;
use typed_index_collections::TiVec;

use super::lists::Lists;
use crate::engine::decide::fill::{Facts, Filler};
use crate::engine::record::{Award, Events};
use crate::ids::{GroupId, Position};

pub fn propose(facts: &Facts, lists: &mut Lists, award: &mut Award) {
    let (tiers, mut filler) = (&facts.plan.rule.tiers, Filler::new(facts));
    filler.is_trial = true;
    // For each group: the entrants who are counting on it, each with its row there.
    let mut hopefuls: TiVec<GroupId, Vec<(u32, Position)>> = vec![Vec::new(); facts.ranking.groups.len()].into();
    let mut is_changed = TiVec::<GroupId, _>::from(vec![false; hopefuls.len()]);
    let mut waiting = Vec::from_iter(0..lists.entrants());
    while !waiting.is_empty() {
        let mut changed = Vec::new();
        for entrant in std::mem::take(&mut waiting) {
            let Some(choice) = lists.next(entrant) else { continue };
            award.choices.iter_mut().for_each(|choices| choices.put_forward[choice.position] = true);
            if !is_changed[choice.group] && is_past_every_cut_off(facts, award, choice) {
                waiting.push(entrant);
                continue;
            }
            hopefuls[choice.group].push((entrant, choice.position));
            changed.extend((!std::mem::replace(&mut is_changed[choice.group], true)).then_some(choice.group));
        }
        for group in changed {
            is_changed[group] = false;
            filler.fill(group, award, &mut Events::default());
            let holds = |position| award.state(position).tier().is_some_and(|tier| tiers[tier].holds);
            waiting
                .extend(hopefuls[group].extract_if(.., |(_, position)| !holds(*position)).map(|(entrant, _)| entrant));
        }
    }
}

/// Whether a row comes after where each tier closed, down to the last that holds, and so can change nothing in them.
fn is_past_every_cut_off(facts: &Facts, award: &Award, Choice { position, group }: Choice) -> bool {
    let (ranking, tiers) = (facts.ranking, &facts.plan.rule.tiers);
    let mut that_matter = tiers.keys().take(tiers.iter().rposition(|tier| tier.holds).map_or(0, |last| last + 1));
    that_matter.all(|tier| {
        let fails = facts.whens[tier].is_some_and(|when| !when.is_true(ranking.row(position)));
        fails
            || award.fills(group)[tier]
                .first_out
                .is_some_and(|out| out < position && ranking.tie_at(out).end <= position)
    })
}
