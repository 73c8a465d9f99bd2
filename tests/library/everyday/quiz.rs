use std::cmp::Reverse;

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::fraction::Fraction;
use super::{NAMES, assert_rows, or_blank, place, preset, refused};
use crate::testing::for_all;
use crate::{assert_has, column, notices};

const ROUNDS: [&str; 3] = ["Music", "Sport", "Pictures"];
const ANSWER: i32 = 1869;

#[derive(Clone, Debug)]
struct Team {
    halves: Vec<Option<i32>>,
    /// The round, and whether it is given by its header.
    joker: Option<(usize, bool)>,
    guess: Option<i32>,
}

fn teams() -> impl Strategy<Value = Vec<Team>> {
    let rounds = vec(option::weighted(0.8, select(&[0, 12, 13, 14])), 3);
    let team = (rounds, option::of((0..3usize, any::<bool>())), option::weighted(0.8, ANSWER - 2..ANSWER + 3));
    vec(team.prop_map(|(halves, joker, guess)| Team { halves, joker, guess }), 1..=NAMES.len())
}

impl Team {
    fn line(&self, name: &str) -> String {
        let rounds = Vec::from_iter(self.halves.iter().map(|halves| or_blank(halves.map(|it| Fraction::new(it, 2)))));
        let joker =
            self.joker.map(|(at, is_named)| if is_named { ROUNDS[at].to_lowercase() } else { (at + 1).to_string() });
        format!("{name},{},{},{}\n", rounds.join(","), or_blank(joker), or_blank(self.guess))
    }

    fn total(&self) -> Fraction {
        let again = self.joker.and_then(|(round, _)| self.halves[round]);
        Fraction::new(self.halves.iter().copied().chain([again]).flatten().sum::<i32>(), 2)
    }
}

#[test]
fn it_agrees_with_a_plain_model() {
    for_all(60, (teams(), any::<bool>()), |(mut teams, has_answer)| {
        teams[0].halves = vec![Some(14), Some(10), Some(16)];
        let lines = String::from_iter(teams.iter().zip(NAMES).map(|(team, name)| team.line(name)));
        let table = format!("team,{},joker,tiebreak\n{lines}", ROUNDS.join(","));
        let results = preset("quiz", &[("answer", &or_blank(has_answer.then_some(ANSWER)))], &table, &[]);
        // A team that made no guess is behind those that did.
        let key =
            |team: &Team| (team.total(), team.guess.filter(|_| has_answer).map(|it| Reverse((it - ANSWER).abs())));
        let row = |(team, name): (&Team, &str)| {
            format!("{name},{},{}", team.total(), place(&key(team), teams.iter().map(key)))
        };
        assert_rows(&results, "Table", &["team", "total", "rank"], teams.iter().zip(NAMES).map(row));
    });
}

#[test]
fn a_joker_must_name_a_round() {
    for joker in ["Spotr", "1.5", "3x", "0"] {
        let error = refused("quiz", &format!("team,Music,Sport,joker\nOwls,7,8,{joker}\nLarks,9,6,none\n"), &[]);
        assert_has(&error, &[&format!("The joker of Owls is `{joker}`"), "line 2"]);
    }
}

#[test]
fn a_joker_may_wait_for_a_round_that_is_still_to_come() {
    let results = preset("quiz", &[], "team,Music,Sport,Art,joker\nOwls,7,8,,Art\nLarks,9,5,,1\n", &[]);
    assert_eq!(column(&results, "total"), "23|15");
}

#[test]
fn a_joker_may_name_a_round_that_has_no_column_yet() {
    let results = preset("quiz", &[], "team,Music,Sport,joker\nOwls,7,8,10\nLarks,9,5,2\n", &[]);
    assert_eq!(column(&results, "total"), "19|15");
    assert_has(&notices(&results), &["notice: A joker on round 10 does not count yet"]);
}

#[test]
fn a_gap_in_a_round_is_told_and_a_round_to_come_is_not() {
    let results = preset("quiz", &[], "team,Music,Sport,Art\nOwls,7,,\nLarks,9,5,\nWrens,4,8,\n", &[]);
    assert_has(&notices(&results), &["notice: Owls has no score for Sport"]);
    assert!(!notices(&results).contains("score for Art"));
}

#[test]
fn a_score_far_above_the_rest_is_told() {
    let told = |owls: &str| {
        notices(&preset("quiz", &[], &format!("team,Music,Sport,Art\nOwls,{owls}\nLarks,9,3,41\nWrens,4,2,30\n"), &[]))
    };
    assert_has(&told("77,4,35"), &["(may change who wins): Owls has 77 for Music"]);
    assert!(!told("7,10,50").contains("far above"));
}

#[test]
fn the_answer_is_asked_for_only_where_it_would_settle_a_tie() {
    let table = |larks: u8| format!("team,Music,Sport,tiebreak\nOwls,7,8,300\nLarks,9,{larks},350\n");
    let is_asked = |values, larks| notices(&preset("quiz", values, &table(larks), &[])).contains("`answer`");
    assert_eq!([is_asked(&[], 6), is_asked(&[], 5), is_asked(&[("answer", "340")], 6)], [true, false, false]);
}
