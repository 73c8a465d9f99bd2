//! The same for names: those that the lists hide, and the other spellings of `input.same`.

use std::cell::Cell;

use placings::{Format, Results};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::shapes::{Shape, check, view};
use crate::testing::for_all;
use crate::{bytes, run, try_tables, written};

/// Few enough names that many are namesakes.
const PEOPLE: Shape = (
    "t.csv",
    "id,forename,surname,class,team,crew,score,listed",
    &["k1", "k2", "k3", "k4"],
    &[
        &["Ada", "Bo", "小明", ""],
        &["Lund", "王"],
        &["9A", "9B"],
        &["x", "y"],
        &["Otters", "Voles"],
        &["1", "2", "3"],
        &["yes", "yes", "no"],
    ],
);

#[test]
fn hidden_names_and_hidden_namesakes() {
    let name = select(&[
        "",
        "id = 'id'",
        "name = 'surname'",
        "name = ['class', 'forename', 'surname']",
        "id = 'id'\nname = \"surname & ', ' & forename\"",
        "name = \"if(class = '9A', forename, 'Anonymous')\"",
        "name = \"forename & count(score within surname)\"",
        "name = 'label'",
    ]);
    let called = select(&["", "called = 'crew'", "called = \"crew & ' of ' & class\"", "called = ['crew', 'team']"]);
    let others = &["id", "forename", "surname", "class", "team", "crew", "label", "total", "team_place"];
    let view = view("All", &["rank", "score", "award"], others, &["", "", "only = 'listed'"]);
    let rules = (name, called, view).prop_map(|(name, called, view)| {
        format!(
            "[input]\n{name}\n[columns]\nlabel = \"surname & '!'\"\ntotal = 'sum(score within team)'\n\
             [[rank]]\nby = 'score desc'\n[[rank]]\nname = 'team_place'\nby = 'total desc'\neach = 'team'\n{called}\n\
             [award]\ntiers = [{{ name = 'Gold', count = 2 }}]\n{view}"
        )
    });
    let telling = check(&[PEOPLE], rules);
    assert!(telling > 100, "{telling}");
}

#[test]
fn the_other_spellings_of_a_name() {
    const SPELLINGS: [&[&str]; 3] = [&["Siân Roberts", "Sian Robertz", "S. R."], &["Tom Vey", "Thomas V"], &["Uma"]];
    let columns = subsequence(&["name", "race", "total", "points"], 1..=4);
    let respelled = Cell::new(0);
    for_all(40, (columns, vec((1..9, any::<Index>()), 6)), |(columns, results)| {
        let rules = format!(
            "[input]\nname = 'name'\nsame.name = {SPELLINGS:?}\n[columns]\ntotal = 'sum(points within name)'\n\
             [rank]\nby = 'total desc'\neach = 'name'\n[award]\ntiers = [{{ name = 'Cup', count = 2 }}]\n\
             [output]\ncolumns = {:?}",
            [&["rank", "award"], &columns[..]].concat()
        );
        let decide = |spelling: &dyn Fn(&Index, &'static [&'static str]) -> &'static str| {
            let line = |(at, (points, pick)): (usize, &(i32, Index))| {
                format!("{},R{},{points}\n", spelling(pick, SPELLINGS[at % 3]), at / 3)
            };
            run(&rules, "name,race,points\n".to_owned() + &String::from_iter(results.iter().enumerate().map(line)))
        };
        let (first, any) = (decide(&|_, all| all[0]), decide(&|pick, all| pick.get::<&str>(all)));
        respelled.update(|count| count + results.iter().step_by(3).filter(|(_, pick)| pick.index(3) > 0).count());
        let handouts =
            |it: &Results| [Format::Html, Format::Xlsx, Format::Certificates].map(|format| bytes(it, format));
        assert!(handouts(&first) == handouts(&any), "{rules}");
        // Nor are they published from the rules.
        for format in [Format::Html, Format::Certificates] {
            assert!(["Robertz", "S. R.", "Thomas"].iter().all(|other| !written(&any, format).contains(other)));
        }
    });
    assert!(respelled.get() > 30, "{respelled:?}");
}

#[test]
fn nor_those_of_a_joined_table() {
    let rules = "[input]\nsame.name = [['Ada', 'Secret A']]\nsame.club = [['Oak', 'Secret O']]\n\
                 [[join]]\ntable = 'members'\non = 'name'\n[rank]\nby = 'score desc'\n\
                 [award]\ntiers = [{ name = 'Cup', count = 1 }]";
    let [first, other] = ["Ada,Oak", "Secret A,Secret O"].map(|member| {
        let members = format!("name,club\n{member}\nBo,Elm\n");
        let results = try_tables(rules, &[("t.csv", "name,score\nAda,2\nBo,1\n")], &[("members", &members)]).unwrap();
        assert!(!written(&results, Format::Html).contains("Secret"));
        [Format::Html, Format::Xlsx, Format::Certificates].map(|format| bytes(&results, format))
    });
    assert!(first == other);
}
