//! `swiss` against a plain model of FIDE's C.07, in the editions of 2023 and 2026. Points are counted in halves.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{preset, try_preset};
use crate::testing::for_all;
use crate::{assert_has, column, csv, notices};

/// One player's round, with the opponent and the points.
#[derive(Clone, Copy, Debug)]
enum Round {
    Played(usize, u32),
    /// 16.2.1: the pairing's bye, or a full-point bye.
    Bye,
    /// 16.2.2
    ForfeitWin(usize),
    /// 16.2.3 and 16.2.5: a half-point bye, or a zero-point bye, as each round after a withdrawal is.
    Requested(u32),
    /// 16.2.4
    ForfeitLoss(usize),
}
use Round::*;

impl Round {
    fn points(self) -> u32 {
        match self {
            Played(_, points) | Requested(points) => points,
            Bye | ForfeitWin(_) => 2,
            ForfeitLoss(_) => 0,
        }
    }

    /// 16.1.2
    fn is_voluntarily_unplayed(self) -> bool {
        matches!(self, Requested(_) | ForfeitLoss(_))
    }
}

/// 16.3: a requested bye that only voluntary unplayed rounds follow is a draw.
fn adjusted(card: &[Round]) -> u32 {
    let points = |at: usize| match card[at] {
        Requested(_) if card[at..].iter().all(|round| round.is_voluntarily_unplayed()) => 1,
        round => round.points(),
    };
    (0..card.len()).map(points).sum()
}

/// Points, Buchholz Cut-1, Buchholz and Sonneborn-Berger, all in quarters.
fn figures(cards: &[Vec<Round>], card: &[Round], is_2026: bool) -> [u32; 4] {
    let own: u32 = card.iter().map(|round| round.points()).sum();
    let opponent = |round: &Round| match *round {
        Played(other, _) => adjusted(&cards[other]),
        // 16.4
        _ if !is_2026 => own,
        ForfeitWin(other) | ForfeitLoss(other) => own.min(adjusted(&cards[other])),
        Bye | Requested(_) => own.min(card.len() as u32),
    };
    let buchholz: u32 = card.iter().map(opponent).sum();
    // 16.5
    let voluntary = card.iter().filter(|round| round.is_voluntarily_unplayed()).map(opponent).min();
    let cut = voluntary.max(card.iter().map(opponent).min()).unwrap();
    [2 * own, 2 * (buchholz - cut), 2 * buchholz, card.iter().map(|round| opponent(round) * round.points()).sum()]
}

fn standings(cards: &[Vec<Round>], table: &str, is_2026: bool) -> String {
    let listed = (0..cards.len()).filter(|player| table.contains(&format!("P{player}")));
    let mut all = Vec::from_iter(listed.map(|player| (figures(cards, &cards[player], is_2026), player)));
    all.sort_by_key(|(figures, player)| (std::cmp::Reverse(*figures), *player));
    let line = |(own, player): &([u32; 4], usize)| {
        let rank = 1 + all.iter().filter(|(other, _)| other > own).count();
        format!("{rank},P{player},{}\n", own.map(|quarters| (f64::from(quarters) / 4.0).to_string()).join(","))
    };
    "rank,player,points,Buchholz less lowest,Buchholz,Sonneborn-Berger\n".to_owned()
        + &String::from_iter(all.iter().map(line))
}

/// A player's luck in a round: the place in the pairing, whether the player comes, the result, and its spelling.
type Luck = (u8, u8, u8, usize);

/// Each player's card, and the table. `stays` are the rounds before each player withdraws.
fn tournament(rounds: &[Vec<Luck>], stays: &[usize]) -> (Vec<Vec<Round>>, String) {
    let (mut cards, mut table) = (vec![Vec::new(); stays.len()], "round,white,black,result\n".to_owned());
    for (luck, round) in rounds.iter().zip(1..) {
        let mut paired = Vec::new();
        for (player, (_, comes, _, spelling)) in luck.iter().enumerate() {
            let (outcome, rows) = match comes {
                // Every round has a game.
                _ if player < 2 => (None, [""; 3]),
                _ if round > stays[player] || *comes == 0 => (Some(Requested(0)), ["", ",absent", "not paired,0"]),
                1 => (Some(Requested(1)), [",half-bye", ",half-bye", "not paired,½"]),
                2 => (Some(Bye), [",full-bye", ",1", "BYE,1-0"]),
                _ => (None, [""; 3]),
            };
            cards[player].extend(outcome);
            paired.extend(outcome.is_none().then_some(player));
            if !rows[*spelling].is_empty() {
                table += &format!("{round},P{player},{}\n", rows[*spelling]);
            }
        }
        paired.sort_by_key(|player| luck[*player].0);
        for pair in paired.chunks(2) {
            let (white, (_, _, result, spelling)) = (pair[0], luck[pair[0]]);
            let Some(&black) = pair.get(1) else {
                cards[white].push(Bye);
                table += &format!("{round},P{white},{}\n", [",bye", "BYE,", "bye,bye"][spelling]);
                continue;
            };
            let (outcomes, results) = match result {
                0 => ([ForfeitWin(black), ForfeitLoss(white)], ["+/-", "+ - -", "1F-0F"]),
                1 => ([ForfeitLoss(black), ForfeitWin(white)], ["-/+", "- - +", "0 - 1 f"]),
                2 => ([ForfeitLoss(black), ForfeitLoss(white)], ["-/-", "- - -", "0-0"]),
                3..6 => ([Played(black, 2), Played(white, 0)], ["1-0", "1 - 0", "1:0"]),
                6..9 => ([Played(black, 0), Played(white, 2)], ["0-1", "0 - 1", "0 – 1"]),
                _ => ([Played(black, 1), Played(white, 1)], ["1/2-1/2", "½ - ½", "0.5-0.5"]),
            };
            cards[white].push(outcomes[0]);
            cards[black].push(outcomes[1]);
            table += &format!("{round},P{white},P{black},{}\n", results[spelling]);
        }
    }
    (cards, table)
}

#[test]
fn both_editions_agree_with_the_model() {
    let events = (3..10usize).prop_flat_map(|players| {
        (vec(vec((any::<u8>(), 0..14u8, 0..12u8, 0..3usize), players), 1..7), vec(1..14usize, players))
    });
    let editions_differ = std::cell::Cell::new(0);
    for_all(120, events, |(rounds, stays)| {
        let (cards, table) = tournament(&rounds, &stays);
        let [new, old] = [true, false].map(|is_2026| standings(&cards, &table, is_2026));
        assert_eq!(csv(&preset("swiss", &[], &[&table])), new, "{table}");
        assert_eq!(csv(&preset("swiss", &[("rules_2023", "true")], &[&table])), old, "{table}");
        editions_differ.set(editions_differ.get() + u32::from(new != old));
    });
    assert!(editions_differ.get() > 30);
}

const FIRST_ROUND: &str = "round,white,black,result\n1,Ada,Bea,1-0\n1,Cas,Dov,½-½\n";

#[test]
fn a_result_that_is_not_known_is_refused() {
    for row in ["Cas,2-0", "Cas,1 - 0 adj", "Cas,-", "Cas,None", "Cas,bye", "Cas,1", "Cas,½", ",1-0"] {
        assert!(try_preset("swiss", &[], &[&format!("{FIRST_ROUND}2,Ada,{row}\n")]).is_err(), "{row}");
    }
}

#[test]
fn nobody_is_absent_from_a_round_that_has_no_result_yet() {
    let before = csv(&preset("swiss", &[], &[FIRST_ROUND]));
    assert_eq!(csv(&preset("swiss", &[], &[&format!("{FIRST_ROUND}2,Ada,Cas,\n")])), before);
}

#[test]
fn what_was_assumed_is_told() {
    let results =
        preset("swiss", &[], &[&format!("{FIRST_ROUND}2,Ada,Cas,0-0\n,Bea,BYE,\n3,Ada,Bea,1-0\n3,Ada,Cas,1-0\n")]);
    assert_eq!(column(&results, "player"), "Ada|Bea|Cas|Dov");
    assert_has(
        &notices(&results),
        &[
            "Dov has no game in round 2, 3",
            "`BYE` is no player",
            "0-0 is taken",
            "Ada has more than one row in round 3",
        ],
    );
}
