//! Seeded properties on random contests.

use crate::model::{Contest, Outcome, Row, contests, rows, tenths};
use crate::testing::for_all;
use placings::{ErrorKind, Explanation, Format, Results, Verdict};
use proptest::prelude::*;
use std::cell::Cell;
use std::collections::HashMap;

/// Checks each contest as `adjust` leaves it. A run may fail only where the model too stops at a tie. Gives how many did.
fn decided(cases: u32, adjust: impl Fn(&mut Contest), check: impl Fn(&Contest, &Results, &Outcome)) -> u32 {
    let stopped = Cell::new(0);
    for_all(cases, contests(), |mut contest| {
        adjust(&mut contest);
        match (contest.run(), contest.naive()) {
            (Ok(results), Some(model)) => check(&contest, &results, &model),
            (Err(error), None) if error.kind() == ErrorKind::Tie => stopped.update(|count| count + 1),
            (outcome, model) => {
                panic!("{outcome:?}, but the model gives {:?}\n{}", model.map(|model| model.rows), contest.rules())
            }
        }
    });
    assert!(stopped.get() < cases / 3, "{stopped:?} of {cases} stopped, and so checked little");
    stopped.get()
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
    let stopped = decided(3000, |_| {}, |_, results, model| assert_eq!(Vec::from_iter(results.rows()), model.rows));
    assert!(stopped > 100);
}

#[test]
fn so_it_does_across_blocks_and_threads() {
    let ties_and_caps = Cell::new([0, 0]);
    for_all(4, (contests(), rows(20_000, 6, 1).no_shrink()), |(contest, rows)| {
        let mut contest = Contest { rows, within: true, fixed: true, cap: Some(2), ..contest };
        // Only `split` settles a tie at a cap. The model takes the square of a group, so the groups are small.
        contest.tiers.iter_mut().for_each(|tier| {
            (tier.ties, tier.quota) = ("split", tier.quota.or(Some((true, crate::model::Size::Percent(30)))))
        });
        contest.rows.iter_mut().for_each(|row| row.group = format!("g{:03}", row.id % 700));
        let on_threads = |contest: &Contest, count| {
            rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap().install(|| {
                let results = contest.run().unwrap();
                (
                    crate::bytes(&results, Format::Csv),
                    results.cutoffs(),
                    results.notices().to_vec(),
                    Vec::from_iter(results.rows()),
                )
            })
        };
        let model = contest.naive().unwrap();
        assert!(on_threads(&contest, 4).3 == model.rows);
        let count = |verdict| model.verdicts.values().flatten().filter(|own| **own == verdict).count();
        ties_and_caps.update(|[ties, caps]| [ties + count(Verdict::LostTie), caps + count(Verdict::Capped)]);
        let in_one_group = Contest { within: false, cap: Some(900), ..contest };
        assert!(on_threads(&in_one_group, 1) == on_threads(&in_one_group, 5));
    });
    assert!(ties_and_caps.get().iter().all(|count| *count > 100), "{ties_and_caps:?}");
}

#[test]
fn row_order_changes_nothing_but_split_and_ordinal() {
    decided(500, without_input_order, |contest, results, _| {
        let mut shuffled = contest.clone();
        shuffled.rows.sort_by_key(|row| row.id * 17 % 41);
        let sorted = |results: &Results| results.rows().collect::<std::collections::BTreeSet<_>>();
        assert_eq!(sorted(&shuffled.run().unwrap()), sorted(results));
    });
}

#[test]
fn tied_rows_are_treated_alike() {
    decided(500, without_input_order, |contest, results, _| {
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
            assert_eq!(*seen.entry(circumstances).or_insert((rank.clone(), award.clone())), (rank, award));
        }
    });
}

#[test]
fn a_better_rank_never_gets_a_worse_tier() {
    let by_rank_alone = |contest: &mut Contest| {
        (contest.eligible, contest.fixed, contest.cap) = (false, false, None);
        contest.tiers.iter_mut().for_each(|tier| tier.rural_only = false);
    };
    decided(500, by_rank_alone, |contest, results, _| {
        let mut ranked: Vec<_> = by_row(contest, results)
            .into_iter()
            .filter_map(|(row, _, award)| Some((contest.group_of(row), contest.key_of(row)?, award)))
            .collect();
        // `T0` to `T3` and then `rest` are in alphabetical order.
        ranked.sort();
        assert!(ranked.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[0].2 <= pair[1].2));
    });
}

#[test]
fn without_overrides_a_cap_is_never_passed() {
    let capped = |contest: &mut Contest| {
        contest.fixed = false;
        contest.cap = contest.tiers.iter().any(|tier| tier.quota.is_some()).then_some(2);
    };
    decided(500, capped, |contest, results, _| {
        let has_quota = |award: &str| {
            (0..contest.tiers.len()).any(|tier| contest.tier_name(tier) == award && contest.tiers[tier].quota.is_some())
        };
        let mut held = HashMap::new();
        for (row, ..) in
            by_row(contest, results).into_iter().filter(|(row, _, award)| has_quota(award) && !row.school.is_empty())
        {
            *held.entry((contest.group_of(row), row.school)).or_insert(0) += 1;
        }
        assert!(held.values().all(|held| *held <= 2));
    });
}

#[test]
fn integer_and_ratio_keys_agree() {
    decided(
        300,
        |contest| contest.key = "score",
        |contest, results, _| {
            for key in ["score / 7", "score * 100000000000000000000000", "(score / 3 + score / 7) * 21"] {
                assert!(Contest { key, ..contest.clone() }.run().unwrap().rows().eq(results.rows()), "{key}");
            }
        },
    );
}

fn explain(results: &Results, row: &Row) -> Explanation {
    results.explain(&format!("e{}", row.id)).unwrap().remove(0)
}

fn verdicts(explanation: &Explanation) -> Vec<Verdict> {
    explanation.reasons[1].tiers.iter().map(|tier| tier.verdict).collect()
}

#[test]
fn explanations_give_the_verdicts_of_the_model() {
    let seen = std::cell::RefCell::new(Vec::new());
    decided(
        600,
        |_| {},
        |contest, results, model| {
            for (row, rank, award) in by_row(contest, results) {
                let explanation = explain(results, row);
                assert_eq!([&explanation.reasons[0].value, &explanation.reasons[1].value], [&rank, &award]);
                assert_eq!(
                    verdicts(&explanation),
                    model.verdicts.get(&row.id).cloned().unwrap_or_default(),
                    "e{}",
                    row.id
                );
                seen.borrow_mut().extend(verdicts(&explanation));
            }
        },
    );
    use Verdict::*;
    for verdict in [Awarded, ConditionFailed, Capped, LostTie, NoPlaceLeft] {
        assert!(seen.borrow().iter().filter(|own| **own == verdict).count() > 50, "{verdict:?}");
    }
}

#[test]
fn cutoffs_are_those_of_the_model() {
    decided(
        1500,
        |contest| contest.key = "score",
        |contest, results, model| {
            let keys = |row: &Option<Row>| {
                let penalty =
                    |row: &Row| format!(", {}", row.penalty.map(|penalty| penalty.to_string()).unwrap_or_default());
                row.as_ref().map(|row| {
                    tenths(row.score.unwrap()) + &if contest.by_penalty { penalty(row) } else { String::new() }
                })
            };
            let cutoffs = results.cutoffs();
            assert!(cutoffs.rows().len() == model.cutoffs.len() || contest.rows.is_empty());
            for (own, model) in cutoffs.rows().iter().zip(&model.cutoffs) {
                assert_eq!((own.field, own.places, own.awarded), (model.field, model.places, model.awarded));
                assert_eq!(
                    [own.last_in.clone(), own.first_out.clone()],
                    [keys(&model.last_in), keys(&model.first_out)]
                );
                let tie = model.tie.map(|(size, before)| [size, before, before + size]);
                assert_eq!([own.tied, own.if_excluded, own.if_included], tie.map_or([None; 3], |tie| tie.map(Some)));
            }
        },
    );
}

#[test]
fn with_nothing_hidden_the_published_reasons_are_the_full_ones() {
    decided(
        400,
        |contest| contest.shows_all = true,
        |_, results, _| {
            for at in 0..results.row_count() {
                let full = results.explain_source_row(results.source_row(at).unwrap()).unwrap();
                let published = results.explain_published(at).unwrap();
                // A group is spelled as in its first row, which is not the same one in the table and on the page.
                assert_eq!(full.summary.to_lowercase(), published.summary.to_lowercase());
                assert_eq!(
                    (&full.reasons[1].text, &full.reasons[1].tiers),
                    (&published.reasons[1].text, &published.reasons[1].tiers)
                );
            }
        },
    );
}

#[test]
fn a_published_verdict_is_the_true_one_or_none() {
    decided(
        400,
        |_| {},
        |_, results, _| {
            for at in 0..results.row_count() {
                let full = results.explain_source_row(results.source_row(at).unwrap()).unwrap();
                let pairs = verdicts(&results.explain_published(at).unwrap()).into_iter().zip(verdicts(&full));
                pairs.for_each(|(published, full)| {
                    assert!(published == full || (published == Verdict::NotShown && full != Verdict::Awarded))
                });
            }
        },
    );
}
