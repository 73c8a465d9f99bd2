//! Notes who is listed with each of an award's values, and where they stand in the ranking.

use crate::engine::record::{Holders, Ranking, Standing};
use crate::ids::{GroupId, IdRange, Position, Row};
use std::collections::{BTreeMap, HashMap};

/// `value` gives a row's position in the award's list of values, in which lower is better. Where entrants
/// `have_choices`, a blank row may never have been put forward, and so is not the first out.
pub fn holders(
    ranking: &Ranking,
    value: impl Fn(Row) -> Option<usize>,
    have_choices: bool,
) -> HashMap<(GroupId, usize), Holders> {
    let mut all = HashMap::new();
    let value_at = |position: Position| value(ranking.row(position));
    for (id, group) in ranking.groups.iter_enumerated() {
        let mut by_value: BTreeMap<usize, Holders> = BTreeMap::new();
        for position in
            group.entrants().iter().filter(|position| ranking.standing(ranking.row(*position)) != Standing::Remainder)
        {
            let Some(value) = value_at(position) else { continue };
            let holders = by_value.entry(value).or_default();
            holders.count += 1;
            holders.last = Some(position).filter(|position| *position < group.ranked_end).or(holders.last);
        }
        // Whoever goes without a worse value goes without every better one, so this only ever moves on.
        let mut without = Some(group.start);
        for (value, mut holders) in by_value {
            let first_without =
                |from: Position| (from..group.ranked_end).iter().find(|at| value_at(*at).is_none_or(|own| own > value));
            without = without.and_then(first_without);
            let first_turned_down = |from: Position| {
                (from..group.ranked_end).iter().find(|at| value_at(*at).is_some_and(|own| own > value))
            };
            let first_out =
                holders.last.and_then(|last| if have_choices { first_turned_down(last) } else { first_without(last) });
            (holders.first_without, holders.first_out) = (without, first_out);
            all.insert((id, value), holders);
        }
    }
    all
}
