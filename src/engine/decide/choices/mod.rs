//! `one_per`: finds which rows are put forward, by deferred acceptance with the entrants proposing.
//!
//! The rule is in rounds. Each entrant who holds no place puts forward its next row, and each group fills its tiers in the
//! usual way from all the rows ever put forward to it. `rounds.rs` does just that, and serves any award.
//! Where a long chain of displacements comes back to a group round after round, `followed.rs` works out just what changes.
//!
//! Where one tier holds and there are no caps, a group's choice is only a cut-off that rises, and the order of the proposals
//! makes no difference. `cut_offs.rs` then takes them one at a time, and visits each row once however long the chains are.
//!
//! Either way the groups are filled once more at the end, as in any award. That gives the tiers, the notices and the stops.

mod cut_offs;
mod followed;
mod gate;
mod lists;
mod rounds;

use lists::Lists;

use super::fill::Facts;
use super::stop::Stopped;
use crate::engine::record::{Award, Events};
use crate::expr::Frame;
use crate::ids::Id;
use crate::order::Key;

/// Gives `award` its choices.
pub fn put_forward(
    facts: &Facts,
    prefer: Vec<Key>,
    frame: &Frame,
    award: &mut Award,
    events: &mut Events,
) -> Result<Lists, Stopped> {
    let (mut lists, choices) = Lists::new(facts, prefer, frame, events);
    events.stop_if_any()?;
    award.choices = Some(choices);
    let tiers = &facts.plan.rule.tiers;
    if facts.caps.is_empty() && tiers.iter_enumerated().all(|(id, tier)| tier.holds == (id.index() == 0)) {
        cut_offs::propose(facts, &mut lists, award);
    } else {
        rounds::propose(facts, &mut lists, award);
    }
    if let Some(choices) = &mut award.choices {
        lists.put_forward().for_each(|choice| choices.put_forward[choice.position] = true);
    }
    Ok(lists)
}
