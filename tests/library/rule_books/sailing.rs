//! `sailing` against a plain model of rule 90.3 and Appendix A of the Racing Rules of Sailing. Points are in halves.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::preset;
use crate::testing::for_all;
use crate::{assert_has, column, notices, try_tables, written};
use placings::{Format, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sailed {
    /// When it crossed the line.
    Finished(usize),
    Code(&'static str),
    Unlisted,
}
use Sailed::*;

/// What a boat is ranked by, lowest first: A2.1, A8.1 and A8.2.
fn standing(races: &[Vec<Sailed>], boat: usize, discards: usize) -> (usize, Vec<usize>, Vec<usize>) {
    // 90.3(a)
    let scored = Vec::from_iter(races.iter().filter(|race| race.iter().any(|it| matches!(it, Finished(_)))));
    let points = |race: &[Sailed]| match race[boat] {
        // A7: the mean of the places that the tied boats cover.
        Finished(time) => 2 * ahead(race, time) + ahead(race, time + 1) - ahead(race, time) + 1,
        // A5.2
        _ => 2 * (race.len() + 1),
    };
    let mut kept = scored.clone();
    kept.sort_by_key(|race| points(race));
    for _ in 0..discards.min(scored.len().saturating_sub(1)) {
        // 90.3(b)
        if let Some(worst) = kept.iter().rposition(|race| race[boat] != Code("DNE")) {
            kept.remove(worst);
        }
    }
    let kept = Vec::from_iter(kept.iter().map(|race| points(race)));
    (kept.iter().sum(), kept, scored.iter().rev().map(|race| points(race)).collect())
}

fn ahead(race: &[Sailed], time: usize) -> usize {
    race.iter().filter(|other| matches!(other, Finished(other) if *other < time)).count()
}

fn file(race: &[Sailed]) -> String {
    let line = |(boat, sailed): (usize, &Sailed)| match sailed {
        Finished(time) => format!("B{boat},{}\n", 1 + ahead(race, *time)),
        Code(code) => format!("B{boat},{code}\n"),
        Unlisted => String::new(),
    };
    "boat,place\n".to_owned() + &String::from_iter(race.iter().enumerate().map(line))
}

fn series() -> impl Strategy<Value = Vec<Vec<Sailed>>> {
    let out = |codes: &'static [&str]| prop_oneof![3 => select(codes).prop_map(Code), 1 => Just(Unlisted)];
    let races = (2..6usize).prop_flat_map(move |boats| {
        let sailed = prop_oneof![3 => (0..8usize).prop_map(Finished), 1 => out(&["DNE", "DNE", "DNF", "DSQ", "OCS"])];
        vec(prop_oneof![5 => vec(sailed, boats), 1 => vec(out(&["", "DNF", "DNC"]), boats)], 1..7)
    });
    races.prop_map(|mut races| {
        // Each boat is listed once, and each race lists a boat.
        for (at, race) in races.iter_mut().enumerate() {
            let listed = race.iter_mut().take(if at == 0 { usize::MAX } else { 1 });
            listed.filter(|it| **it == Unlisted).for_each(|it| *it = Code("DNC"));
        }
        races
    })
}

#[test]
fn it_agrees_with_the_model() {
    let settled_by_order = std::cell::Cell::new(0);
    for_all(250, (series(), 0..3usize), |(races, discards)| {
        let files = Vec::from_iter(races.iter().map(|race| file(race)));
        let files = Vec::from_iter(files.iter().map(String::as_str));
        let results = preset("sailing", &[("discards", &discards.to_string())], &files);
        let all = Vec::from_iter((0..races[0].len()).map(|boat| standing(&races, boat, discards)));
        for row in results.rows() {
            let own = &all[row[1][1..].parse::<usize>().unwrap()];
            let rank = 1 + all.iter().filter(|other| *other < own).count();
            assert_eq!([&row[0], &row[row.len() - 1]], [&rank.to_string(), &(own.0 as f64 / 2.0).to_string()]);
        }
        assert_eq!(results.row_count(), all.len());
        let by_order = all.iter().any(|a| all.iter().any(|b| (a.0, &a.1) == (b.0, &b.1) && a.2 != b.2));
        assert_eq!(notices(&results).contains("A tie goes by the last race"), by_order);
        settled_by_order.set(settled_by_order.get() + u32::from(by_order));
    });
    assert!(settled_by_order.get() > 10);
}

#[test]
fn the_race_that_is_taken_as_the_last_is_named() {
    let files = [
        ("5 June.csv", "boat,place\nAuk,1\nBrig,2\n"),
        ("29 May.csv", "boat,place\nBrig,1\nAuk,2\n"),
        ("30 May.csv", "boat,place\nBrig,\nAuk,DNF\n"),
    ];
    let results = try_tables(Rules::preset("sailing").unwrap().text(), &files, &[]).unwrap();
    assert_eq!(column(&results, "boat"), "Brig|Auk");
    assert_has(&notices(&results), &["taken to be `29 May`", "order 5 June, 29 May", "No boat finished `30 May`"]);
}

#[test]
fn the_discard_that_is_marked_is_not_a_dne() {
    let races = ["boat,place\nAuk,DNE\nBrig,1\n", "boat,place\nAuk,2\nBrig,1\n", "boat,place\nAuk,1\nBrig,DNF\n"];
    let grid = written(&preset("sailing", &[], &races), Format::Markdown).replace(' ', "");
    assert_has(&grid, &["|Brig|1|1|(3)|2|", "|Auk|3|(2)|1|4|"]);
}
