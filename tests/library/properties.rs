//! Seeded properties on random contests. A failure names its seed.

use crate::model::{Contest, Outcome, Row};
use placings::{ErrorKind, Results, Verdict};
use std::collections::HashMap;

/// Each contest, as `adjust` leaves it, that no tie stops.
fn decided(seeds: u64, adjust: impl Fn(&mut Contest), check: impl Fn(&Contest, &Results, &str)) {
    let mut checked = 0;
    for seed in 0..seeds {
        let mut contest = Contest::random(seed);
        adjust(&mut contest);
        if let Ok(results) = contest.run() {
            check(&contest, &results, &format!("seed {seed}\n{}", contest.rules()));
            checked += 1;
        }
    }
    assert!(checked > seeds / 2);
}

/// Each row with its rank and its award.
fn by_row<'a>(contest: &'a Contest, results: &Results) -> Vec<(&'a Row, String, String)> {
    let cells: HashMap<String, Vec<String>> = results.rows().map(|row| (row[0].clone(), row)).collect();
    contest
        .rows
        .iter()
        .map(|row| (row, &cells[&format!("e{}", row.id)]))
        .map(|(row, cells)| (row, cells[1].clone(), cells[2].clone()))
        .collect()
}

fn without_input_order(contest: &mut Contest) {
    contest.tiers.iter_mut().filter(|tier| tier.ties == "split").for_each(|tier| tier.ties = "exclude");
    contest.method = if contest.method == "ordinal" { "dense" } else { contest.method };
}

#[test]
fn the_engine_agrees_with_the_naive_reading() {
    let mut stopped = 0;
    for seed in 0..3000 {
        let contest = Contest::random(seed);
        let outcome = contest.run().map(|results| results.rows().collect::<Outcome>()).map_err(|error| error.kind());
        stopped += usize::from(outcome.is_err());
        assert_eq!(outcome, contest.naive().ok_or(ErrorKind::Tie), "seed {seed}\n{}", contest.rules());
    }
    assert!((100..1000).contains(&stopped), "{stopped}");
}

#[test]
fn so_it_does_across_blocks_and_threads() {
    for seed in 0..6 {
        let mut contest = Contest::random(seed);
        let rows = (100..).flat_map(|seed| Contest::random(seed).rows).take(20_000).enumerate();
        contest.rows = rows.map(|(id, row)| Row { id, fixed: None, ..row }).collect();
        // The naive caps and shared ranks take the square of the rows.
        (contest.cap, contest.method) = (None, "ordinal");
        contest
            .tiers
            .iter_mut()
            .filter(|tier| ["stop", "split"].contains(&tier.ties))
            .for_each(|tier| tier.ties = "nearest");
        assert!(Some(contest.run().unwrap().rows().collect()) == contest.naive(), "seed {seed}");
    }
}

#[test]
fn row_order_changes_nothing_but_split_and_ordinal() {
    decided(500, without_input_order, |contest, results, case| {
        let mut shuffled = contest.clone();
        fastrand::Rng::with_seed(1).shuffle(&mut shuffled.rows);
        let sorted = |results: &Results| results.rows().collect::<std::collections::BTreeSet<_>>();
        assert_eq!(sorted(&shuffled.run().unwrap()), sorted(results), "{case}");
    });
}

#[test]
fn tied_rows_are_treated_alike() {
    decided(500, without_input_order, |contest, results, case| {
        let mut seen = HashMap::new();
        for (row, rank, award) in by_row(contest, results) {
            let circumstances = (
                contest.group_of(row),
                contest.key_of(row),
                row.eligible,
                row.rural,
                row.fixed,
                contest.cap.map(|_| row.school),
            );
            assert_eq!(*seen.entry(circumstances).or_insert((rank.clone(), award.clone())), (rank, award), "{case}");
        }
    });
}

#[test]
fn a_better_rank_never_gets_a_worse_tier() {
    let by_rank_alone = |contest: &mut Contest| {
        (contest.eligible, contest.fixed, contest.cap) = (false, false, None);
        contest.tiers.iter_mut().for_each(|tier| tier.rural_only = false);
    };
    decided(500, by_rank_alone, |contest, results, case| {
        let mut ranked: Vec<_> = by_row(contest, results)
            .into_iter()
            .filter_map(|(row, _, award)| Some((contest.group_of(row), contest.key_of(row)?, award)))
            .collect();
        // `T0` to `T3` and then `rest` are in alphabetical order.
        ranked.sort();
        assert!(ranked.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[0].2 <= pair[1].2), "{case}");
    });
}

#[test]
fn without_overrides_a_cap_is_never_passed() {
    let capped = |contest: &mut Contest| {
        contest.fixed = false;
        contest.cap = contest.tiers.iter().any(|tier| tier.quota.is_some()).then_some(2);
    };
    decided(500, capped, |contest, results, case| {
        let has_quota = |award: &str| {
            (0..contest.tiers.len()).any(|tier| contest.tier_name(tier) == award && contest.tiers[tier].quota.is_some())
        };
        let mut held = HashMap::new();
        for (row, ..) in
            by_row(contest, results).into_iter().filter(|(row, _, award)| has_quota(award) && !row.school.is_empty())
        {
            *held.entry((contest.group_of(row), row.school)).or_insert(0) += 1;
        }
        assert!(held.values().all(|held| *held <= 2), "{case}");
    });
}

#[test]
fn integer_and_ratio_keys_agree() {
    decided(
        300,
        |contest| contest.key = "score",
        |contest, results, case| {
            for key in ["score / 7", "score * 100000000000000000000000", "(score / 3 + score / 7) * 21"] {
                assert!(Contest { key, ..contest.clone() }.run().unwrap().rows().eq(results.rows()), "{key}: {case}");
            }
        },
    );
}

#[test]
fn explanations_and_cutoffs_tell_what_the_run_gave() {
    decided(
        400,
        |_| {},
        |contest, results, case| {
            let rows = by_row(contest, results);
            for (row, rank, award) in &rows {
                let explanation = results.explain(&format!("e{}", row.id)).unwrap().remove(0);
                let [by_rank, by_award] = &explanation.reasons[..] else { panic!("{case}") };
                assert_eq!((&by_rank.value, &by_award.value), (rank, award), "{case}");
                let granted: Vec<_> = by_award
                    .tiers
                    .iter()
                    .filter(|tier| tier.verdict == Verdict::Awarded)
                    .map(|tier| &tier.tier)
                    .collect();
                let is_by_rank = award.starts_with('T') && !(contest.fixed && row.fixed.is_some());
                assert_eq!(granted, Vec::from_iter(is_by_rank.then_some(award)), "{case}");
                for (tier, reason) in contest.tiers.iter().zip(&by_award.tiers) {
                    assert_eq!(reason.verdict == Verdict::ConditionFailed, tier.rural_only && !row.rural, "{case}");
                    assert!(
                        reason.verdict != Verdict::Capped || (contest.cap.is_some() && !row.school.is_empty()),
                        "{case}"
                    );
                }
            }
            for cutoff in results.cutoffs().rows() {
                let holders = rows.iter().filter(|(row, _, award)| {
                    *award == cutoff.tier && contest.group_of(row).1 == cutoff.group.to_lowercase()
                });
                assert_eq!(holders.count() as u64, cutoff.awarded, "{case}");
            }
        },
    );
}
