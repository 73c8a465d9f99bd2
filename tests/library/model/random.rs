//! Strategies for contests.

use super::{Contest, Row, Size, Tier};
use proptest::bool::weighted;
use proptest::collection::{SizeRange, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

fn tiers() -> impl Strategy<Value = Vec<Tier>> {
    let size = prop_oneof![
        (0..5i64).prop_map(Size::Places),
        (0..16i64).prop_map(|twentieths| Size::Percent(5 * twentieths)),
        (0..9i64).prop_map(Size::AllBut),
    ];
    let ties = prop_oneof![10 => select(&["include", "exclude", "split", "nearest", "midrank"]), 1 => Just("stop")];
    let round = option::weighted(0.6, select(&["down", "up", "nearest"]));
    let tier = (option::weighted(0.85, (any::<bool>(), size)), weighted(0.2), ties, round);
    vec(tier.prop_map(|(quota, rural_only, ties, round)| Tier { quota, rural_only, ties, round }), 1..5)
}

/// Rows with scores below `spread`, for an award with so many `tiers`.
pub fn rows(count: impl Into<SizeRange>, spread: i64, tiers: usize) -> impl Strategy<Value = Vec<Row>> {
    let row = (
        (select(&["a", "A", "b", ""]), select(&["x", "y", "z", "w", "v", ""])),
        (option::weighted(0.9, -2..spread), option::weighted(0.8, 0..3i64)),
        (weighted(0.8), weighted(0.8), any::<bool>()),
        option::weighted(0.08, 0..=tiers),
    );
    vec(row, count).prop_map(|rows| {
        let rows = rows.into_iter().enumerate();
        rows.map(|(id, ((group, school), (score, penalty), (official, eligible, rural), fixed))| {
            let (group, score) = (group.to_owned(), score.map(|halves| 5 * halves));
            Row { id, group, score, penalty, school, official, eligible, rural, fixed }
        })
        .collect()
    })
}

pub fn contests() -> impl Strategy<Value = Contest> {
    let entries = (tiers(), 1..15i64).prop_flat_map(|(tiers, spread)| (rows(0..40, spread, tiers.len()), Just(tiers)));
    let key =
        select(&["score", "score", "score / 3", "score * 10000000000000000000000 + 1", "score * 9000000000000000000"]);
    let method = select(&["competition", "dense", "modified", "fractional", "ordinal"]);
    let switches = (any::<[bool; 3]>(), prop::array::uniform5(weighted(0.3)));
    (entries, key, method, switches, option::weighted(0.33, 0..4usize)).prop_map(
        |((rows, tiers), key, method, switches, cap)| {
            let ([descending, by_penalty, within], [only, each, eligible, fixed, field_is_rural]) = switches;
            let cap = cap.filter(|_| tiers.iter().any(|tier| tier.quota.is_some()));
            Contest {
                rows,
                key,
                descending,
                by_penalty,
                within,
                only,
                each,
                method,
                eligible,
                fixed,
                field_is_rural,
                cap,
                tiers,
                shows_all: false,
            }
        },
    )
}
