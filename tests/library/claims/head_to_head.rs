//! Published reasons for a league whose ties go by head to head, with more or less of its matches shown.

use std::cell::RefCell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::told::Tally;
use super::{Claim, Entrant, Subject, number};
use crate::run;
use crate::testing::for_all;

impl Subject<'_> {
    /// Whether the entrant has this score, as the other has, and stands so to it.
    fn is_level(&self, other: &str, score: &str, side: &str) -> bool {
        let other = self.all.iter().find(|it| it.id == other).unwrap();
        let sides = ["ahead of", "shared", "behind"];
        [self.own.score, other.score] == [number(score); 2]
            && sides[(self.own.rank.cmp(&other.rank) as i8 + 1) as usize] == side
    }

    fn sharing(&self) -> impl Iterator<Item = &Entrant> {
        self.level().filter(|it| it.rank == self.own.rank)
    }
}

#[rustfmt::skip]
const MORE: &[Claim] = &[
    ("Level with _ on score (_), and _ them on a detail that is not shown here", |s, g| s.is_level(g[0], g[1], g[2])),
    // Nothing but head to head follows the score.
    ("Level with _ on score (_), and _ them on head to head", |s, g| s.is_level(g[0], g[1], g[2])),
    ("Level with _ others listed here_", |s, g| s.sharing().filter(|it| it.is_listed).count() as i64 == number(g[0])),
    ("Level with _ others_", |s, g| s.sharing().count() as i64 == number(g[0])),
    ("Level with _ on score (_) and head to head, so the place is shared", |s, g| s.is_level(g[0], g[1], "shared")),
    ("Level with _ on score (_), so the place is shared", |s, g| s.is_level(g[0], g[1], "shared")),
    ("Level with _, so the place is shared", |s, g| s.sharing().any(|it| it.id == g[0])),
];

#[test]
fn each_is_true() {
    let game = (
        select(&["A", "B", "C", "D"]),
        select(&["A", "B", "C", "D"]),
        select(&["1-0", "2-0", "0-1", "1-1", "0-0", ""]),
    );
    let ranking = select(&["", "among_tied = 'again'", "among_tied = 'restart'", "meetings = 1"]);
    let columns = ["against", "goals", "conceded", "earned"];
    let games = prop_oneof![subsequence(columns.to_vec(), 0..=3), subsequence(columns.to_vec(), 4)];
    let games = proptest::option::weighted(0.8, (games, select(&["", "order = 'team desc'", "only = 'goals > 0'"])));
    let standings = (subsequence(&["score"], 0..=1), select(&["", "", "only = \"team != 'D'\""]));
    let tally = RefCell::new(Tally::default());
    for_all(400, (vec(game, 2..12), ranking, standings, games), |(games, ranking, (shown, only), view)| {
        let lines =
            games.iter().filter(|(home, away, _)| home != away).map(|(a, b, result)| format!("{a},{b},{result}\n"));
        let table = format!("home,away,result\nA,B,1-1\n{}", String::from_iter(lines));
        let rules = format!(
            "[unfold]\ninto.team = ['home', 'away']\ninto.goals = 'result'\n\
             [columns]\nagainst = 'opponent(team)'\nconceded = 'opponent(goals)'\n\
             earned = 'if(goals > conceded, 2, goals = conceded, 1, 0)'\nscore = 'sum(earned within team)'\n\
             [rank]\neach = 'team'\nby = ['score desc', 'head_to_head(earned) desc', 'head_to_head(goals) desc']\n{ranking}\n\
             [[output]]\nname = 'Table'\neach = 'team'\n"
        );
        let entrant = |row: Vec<String>| Entrant {
            is_listed: only.is_empty() || row[0] != "D",
            rank: number(&row[1]),
            score: number(&row[2]),
            id: row[0].clone(),
            ..Entrant::default()
        };
        let all =
            Vec::from_iter(run(&format!("{rules}columns = ['team', 'rank', 'score']"), &table).rows().map(entrant));
        let second = view.map(|(columns, extra)| {
            format!("[[output]]\nname = 'Games'\ncolumns = {:?}\n{extra}", [&["team"], &columns[..]].concat())
        });
        let columns = [&["team", "rank"], &shown[..]].concat();
        let results = run(&format!("{rules}columns = {columns:?}\n{only}\n{}", second.unwrap_or_default()), &table);
        for (at, row) in results.rows().enumerate() {
            let own = all.iter().find(|it| it.id == row[0]).unwrap();
            let full = results.explain_entrants(&own.id).unwrap().remove(0).reasons;
            for reason in results.explain_published(at).unwrap().reasons {
                let full = full.iter().find(|own| own.column == reason.column).unwrap();
                tally.borrow_mut().check([&reason, full], MORE, &all, own);
            }
        }
    });
    let tally = tally.into_inner();
    tally.assert_all_checked();
    assert!(tally.claims.len() > 2 && tally.tables > 20, "{:?} {}", tally.claims, tally.tables);
}
