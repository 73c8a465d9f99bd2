//! `opponent` and `head_to_head`, against a slow and plain model.

use crate::testing::for_all;
use crate::{assert_has, column, notices, refusal, run, written};
use placings::{Format, Results, Rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::{BTreeMap, BTreeSet};

/// The two sides, and their goals if it has been played.
type Match = (u8, u8, Option<(i32, i32)>);

const SIDES: &str = "[unfold]\ninto.team = ['home', 'away']\ninto.goals = ['hg', 'ag']\n[columns]\nmargin = 'goals - opponent(goals)'\n\
earned = 'if(margin > 0, 3, margin = 0, 1, margin < 0, 0)'\npoints = 'sum(coalesce(earned, 0) within team)'\nscored = 'sum(coalesce(goals, 0) within team)'\n";

fn rules(keys: &str, more: &str) -> String {
    format!("{SIDES}[rank]\neach = 'team'\nby = [{keys}]\n{more}\n[output]\neach = 'team'\ncolumns = ['rank', 'team']")
}

fn table(matches: &[Match]) -> String {
    let line = |(home, away, goals): &Match| {
        format!("t{home},t{away},{}\n", goals.map_or(",".into(), |(home, away)| format!("{home},{away}")))
    };
    "home,away,hg,ag\n".to_owned() + &String::from_iter(matches.iter().map(line))
}

fn ranks(results: &Results) -> BTreeMap<String, usize> {
    results.rows().map(|row| (row[1].clone(), row[0].parse().unwrap())).collect()
}

struct Model<'a> {
    matches: &'a [Match],
    among_tied: &'a str,
    meetings: usize,
}

impl Model<'_> {
    /// Goals for and against in each match that `team` has played with one of `others`.
    fn played(&self, team: u8, others: &[u8]) -> Vec<(i32, i32)> {
        let sides = self
            .matches
            .iter()
            .filter_map(|(home, away, goals)| goals.map(|(h, a)| [(*home, *away, (h, a)), (*away, *home, (a, h))]));
        sides
            .flatten()
            .filter(|(own, other, _)| *own == team && others.contains(other))
            .map(|(.., goals)| goals)
            .collect()
    }

    /// Points, goal difference and goals.
    fn record(&self, team: u8, others: &[u8]) -> [i32; 3] {
        let of_match =
            |(own, other): (i32, i32)| [if own > other { 3 } else { i32::from(own == other) }, own - other, own];
        self.played(team, others)
            .into_iter()
            .map(of_match)
            .fold([0; 3], |sum, more| [0, 1, 2].map(|at| sum[at] + more[at]))
    }

    fn run(&self, set: &[u8]) -> Vec<Vec<u8>> {
        let have_met = set.iter().all(|a| set.iter().all(|b| a == b || self.played(*a, &[*b]).len() >= self.meetings));
        let mut by_each_key = (0..3).map(|key| split(set, |team| self.record(team, set)[key]));
        let parts = match self.among_tied {
            _ if !have_met => return vec![set.to_vec()],
            "restart" => by_each_key.find(|parts| parts.len() > 1).unwrap_or(vec![set.to_vec()]),
            _ => split(set, |team| self.record(team, set)),
        };
        if self.among_tied == "once" || parts.len() == 1 {
            parts
        } else {
            parts.iter().flat_map(|part| self.run(part)).collect()
        }
    }

    fn ranks(&self) -> BTreeMap<String, usize> {
        let all = Vec::from_iter(BTreeSet::from_iter(self.matches.iter().flat_map(|(home, away, _)| [*home, *away])));
        let level = split(&all, |team| self.record(team, &all)[0]).into_iter().flat_map(|set| self.run(&set));
        let mut ranks = BTreeMap::new();
        for tie in level.flat_map(|set| split(&set, |team| self.record(team, &all)[2])) {
            let rank = ranks.len() + 1;
            ranks.extend(tie.iter().map(|team| (format!("t{team}"), rank)));
        }
        ranks
    }
}

/// The highest first.
fn split<K: Ord>(set: &[u8], key: impl Fn(u8) -> K) -> Vec<Vec<u8>> {
    let mut parts = BTreeMap::<K, Vec<u8>>::new();
    set.iter().for_each(|team| parts.entry(key(*team)).or_default().push(*team));
    parts.into_values().rev().collect()
}

#[test]
fn head_to_head_agrees_with_the_model_in_any_order_of_the_matches() {
    const KEYS: &str = "'points desc', 'head_to_head(earned) desc', 'head_to_head(margin) desc', 'head_to_head(goals) desc', 'scored desc'";
    // Rings of wins leave everyone level, which chance alone seldom does.
    let ring = (3..7u8, 1..3u8, vec((1..3, 0..2), 12)).prop_map(|(teams, steps, goals)| {
        let pairs = (0..teams).flat_map(|team| (1..=steps).map(move |step| (team, (team + step) % teams)));
        Vec::from_iter(
            pairs.zip(goals).map(|((winner, loser), (margin, goals))| (winner, loser, Some((goals + margin, goals)))),
        )
    });
    let any_match = (0..6u8, 1..6u8, proptest::option::weighted(0.8, (0..3, 0..3)))
        .prop_map(|(home, step, goals)| (home, (home + step) % 6, goals));
    let matches = prop_oneof![
        (ring, vec(any_match.clone(), 0..2)).prop_map(|(ring, more)| [ring, more].concat()),
        vec(any_match, 0..20)
    ];
    let differences = std::cell::Cell::new([0; 3]);
    for_all(
        500,
        (
            matches.prop_flat_map(|matches| (Just(matches.clone()), Just(matches).prop_shuffle())),
            select(&[0, 0, 1, 2][..]),
        ),
        |((matches, shuffled), meetings)| {
            let all = ["once", "again", "restart"].map(|among_tied| {
                let rules = rules(KEYS, &format!("among_tied = '{among_tied}'\nmeetings = {meetings}"));
                let expected = Model { matches: &matches, among_tied, meetings }.ranks();
                assert_eq!(
                    [&matches, &shuffled].map(|matches| ranks(&run(&rules, table(matches)))),
                    [expected.clone(), expected.clone()],
                    "{among_tied}"
                );
                expected
            });
            let without_meetings = Model { matches: &matches, among_tied: "once", meetings: 0 }.ranks();
            let differs = [all[0] != all[1], all[1] != all[2], all[0] != without_meetings];
            differences.update(|counts| [0, 1, 2].map(|at| counts[at] + usize::from(differs[at])));
        },
    );
    assert!(differences.get().iter().all(|count| *count >= 5), "{differences:?}");
}

#[test]
fn a_key_may_work_with_several_sums_and_with_other_columns() {
    // Among the three, goals won and lost are 3:2, 4:4 and 3:4. By difference or by goals alone the order is another.
    let table = table(&[
        (0, 1, Some((2, 0))),
        (1, 2, Some((4, 2))),
        (2, 0, Some((1, 0))),
        (0, 2, Some((1, 1))),
        (1, 3, Some((0, 0))),
    ]);
    let order = |keys| column(&run(&rules(keys, ""), &table), "team");
    assert_eq!(
        order("'points desc', 'head_to_head(goals) / head_to_head(goals + opponent(goals)) desc'"),
        "t0|t1|t2|t3"
    );
    assert_eq!(order("'points desc', 'head_to_head(margin) - 2 * scored asc'"), "t2|t1|t0|t3");
    assert_eq!(order("'head_to_head(goals) asc'"), "t3|t0|t1|t2");
}

#[test]
fn what_cannot_be_worked_out_is_refused() {
    let table = table(&[(0, 1, Some((1, 0)))]);
    for (rules, says) in [
        (format!("{SIDES}x = 'head_to_head(goals)'"), "only in the keys of a ranking"),
        (format!("{SIDES}[rank]\nby = 'head_to_head(goals) desc'"), "who plays"),
        (rules("'sum(head_to_head(goals) within team) desc'", ""), "cannot stand within"),
        (rules("'head_to_head(head_to_head(goals)) desc'", ""), "not within itself"),
        (rules("'head_to_head(margin > 0) desc'", ""), "if(won, 1, 0)"),
        (rules("'points desc'", "meetings = 2"), "no key of this ranking"),
        ("[unfold]\ninto.x = 'home..'\n[columns]\ny = 'opponent(x)'".to_owned(), "two sides"),
    ] {
        assert_has(&refusal(&rules, &table), &[says]);
    }
    assert_has(&refusal(&rules("'points desc'", ""), "home,away,hg,ag\na,b,1,0\nc,C,,\n"), &["line 3", "both sides"]);
}

#[test]
fn a_mistyped_side_is_noticed_and_a_second_team_is_not() {
    let league = |odd: &str| {
        let teams = ["Lions A", "Tigers", "Team 1"];
        let matches = teams.iter().flat_map(|home| {
            teams.iter().filter(move |away| *away != home).map(move |away| format!("{home},{away},1,0\n"))
        });
        notices(&run(
            &rules("'points desc'", ""),
            format!("home,away,hg,ag\n{}Team 1,{odd},1,0\n", String::from_iter(matches)),
        ))
    };
    assert_has(&league("Tigres"), &["`Tigres` (line 8) is nearly the same as `Tigers`"]);
    assert_eq!(league("Lions B") + &league("Team 2"), "");
}

#[test]
fn the_reason_of_a_team_that_lost_on_head_to_head() {
    let results =
        run(Rules::preset("group-stage").unwrap().text(), std::fs::read_to_string("examples/group-stage.csv").unwrap());
    let mut published = results.explain_published(2).unwrap();
    let mut own = results.explain("Cedar").unwrap().remove(0);
    [&mut published, &mut own].into_iter().for_each(|told| told.reasons.retain(|reason| reason.column == "place"));
    insta::assert_snapshot!(published);
    // The page ends with the team's matches, which the organiser gets row by row.
    published.reasons[0].tables.pop();
    assert_eq!(published.reasons, own.reasons);
    // Without the view of the matches, nothing tells them.
    let alone = results.view("Groups").unwrap();
    assert!(!written(&alone, Format::Html).contains("Birch 1–0"));
    assert_has(&written(&results, Format::Html), &["Birch 1–0 Cedar"]);
    assert_has(&alone.explain_published(2).unwrap().to_string(), &["not shown here"]);
}
