//! Published reasons and cut-offs where entrants have choices, and the seats come from a joined table.

use std::cell::{Cell, RefCell};

use placings::{Format, Results};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::told::Tally;
use super::{Claim, Entrant};
use crate::testing::for_all;
use crate::{try_tables, written};

const PROGRAMMES: [&str; 3] = ["Art", "Law", "Maths"];

#[rustfmt::skip]
const MORE: &[Claim] = &[
    ("The rank is within a group that is not shown here", |_, _| true),
    ("Took the one place for _ by rank", |s, g| s.own.award == g[0] && s.holders(g[0]).count() == 1),
    ("Took one of the 2 places for Gold by rank", |s, _| s.own.award == "Gold" && s.own.group == "Law"),
    ("It has 2 places", |s, _| s.tier == "Gold" && s.own.group == "Law"),
    ("It has 1 place", |s, _| s.tier == "Silver" || s.own.group != "Law"),
];

/// The programme, the tier and the number of each "Awarded" among a page's cut-offs.
fn awarded(results: &Results) -> Vec<(String, String, usize)> {
    let mut all = Vec::new();
    for group in written(results, Format::Html).split("<details class=group").skip(1) {
        let between =
            |text: &'_ str, start: &str, end: char| Some(text.split_once(start)?.1.split(end).next()?.to_owned());
        let (group, programme) = (group.split("</details>").next().unwrap(), between(group, "<summary>", ' ').unwrap());
        for line in group.split("<tr><td><b class=").skip(1) {
            let count = between(line, "\"Awarded\">", '<').filter(|count| !count.is_empty());
            all.extend(
                count.map(|count| (programme.clone(), between(line, ">", '<').unwrap(), count.parse().unwrap())),
            );
        }
    }
    all
}

#[test]
fn each_is_true() {
    let form = (1..6i64, select(&["x", "y", "z"]), Just(PROGRAMMES.to_vec()).prop_shuffle(), 1..=3usize);
    let award = (select(&["", "limit = { team = 1 }"]), select(&["'Gold'", "['Gold', 'Silver']"]));
    let columns = ["rank", "score", "team", "programme", "choice", "seats"];
    let shown = prop_oneof![subsequence(columns.to_vec(), 0..=5), subsequence(columns.to_vec(), 6)];
    let only = select(&["", "", "only = \"award = 'Gold'\"", "only = 'award is not blank'", "only = 'score > 2'"]);
    let (tally, counts) = (RefCell::new(Tally::default()), Cell::new(0));
    let cases = (vec(form, 1..7), award, shown, only, select(&["", "order = 'name desc'"]));
    for_all(250, cases, |(forms, (cap, holds), shown, only, order)| {
        let (mut all, mut table) = (Vec::new(), "name,team,score,choice,programme\n".to_owned());
        for (at, (score, team, wanted, count)) in forms.into_iter().enumerate() {
            for (choice, group) in wanted.into_iter().take(count).enumerate() {
                table += &format!("e{at},{team},{score},{},{group}\n", choice + 1);
                all.push(Entrant { id: format!("e{at}"), team, group, score, ..Entrant::default() });
            }
        }
        let rules = format!(
            "[[join]]\ntable = 'programmes'\non = 'programme'\n[rank]\nby = 'score desc'\nwithin = 'programme'\n\
             [award]\none_per = 'name'\nprefer = 'choice'\nties = 'split'\n{cap}\nholds = {holds}\n\
             tiers = [{{ name = 'Gold', count = 'seats' }}, {{ name = 'Silver', count = 1 }}]\n\
             [output]\ncolumns = {:?}\n{only}\n{order}",
            [&["name", "award"], &shown[..]].concat(),
        );
        let seats = [("programmes", "programme,seats\nArt,1\nLaw,2\nMaths,1\n")];
        let results = try_tables(&rules, &[("forms.csv", &table)], &seats).unwrap();
        let full = Vec::from_iter((0..all.len()).map(|row| results.explain_source_row(row).unwrap().reasons));
        let listed = Vec::from_iter((0..results.row_count()).map(|at| results.source_row(at).unwrap()));
        for (row, entrant) in all.iter_mut().enumerate() {
            (entrant.award, entrant.is_listed) = (full[row].last().unwrap().value.clone(), listed.contains(&row));
        }
        for (at, row) in listed.into_iter().enumerate() {
            let group = Vec::from_iter(all.iter().filter(|it| it.group == all[row].group).cloned());
            for reason in results.explain_published(at).unwrap().reasons {
                let full = full[row].iter().find(|own| own.column == reason.column).unwrap();
                tally.borrow_mut().check([&reason, full], MORE, &group, &all[row]);
            }
        }
        for (programme, tier, count) in awarded(&results) {
            assert_eq!(all.iter().filter(|it| it.group == programme && it.award == tier).count(), count, "{rules}");
            counts.update(|counts| counts + 1);
        }
    });
    let tally = tally.into_inner();
    tally.assert_all_checked();
    assert!(
        tally.claims.len() > 5 && tally.tables > 50 && counts.get() > 200,
        "{:?} {} {counts:?}",
        tally.claims,
        tally.tables
    );
}
