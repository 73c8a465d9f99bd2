//! A row that `complete` adds scores an absence, and changes nothing else about its entrant.

use proptest::collection::vec;
use proptest::sample::{select, subsequence};

use crate::testing::for_all;
use crate::{column, csv, run, try_tables};

const SERIES: &str = "[input]\ncomplete = ['name', 'race']\n[columns]\ntotal = 'sum(coalesce(place, 9) within name)'\n";
const BY_TOTAL: &str = "[rank]\nby = 'total asc'\neach = 'name'\n";
const CUP: &str = "[award]\ntiers = [{ name = 'Cup', count = 1 }]\n";

#[test]
fn a_guest_who_missed_a_race_takes_no_cup() {
    let view = "[output]\nonly = 'award is not blank'\neach = 'name'\ncolumns = ['name', 'award']";
    let table = "name,guest,race,place\nAuk,yes,1,1\nBrig,,1,2\nCoot,,2,3\n";
    for rules in [format!("{BY_TOTAL}only = 'not guest'\n{CUP}"), format!("{BY_TOTAL}{CUP}eligible = 'not guest'\n")] {
        assert_eq!(csv(&run(&format!("{SERIES}{rules}{view}"), table)), "name,award\nBrig,Cup\n");
    }
}

#[test]
fn typed_rows_that_fail_in_different_ways_still_decide() {
    let rules =
        format!("{SERIES}{BY_TOTAL}only = 'status is blank'\n[output]\neach = 'name'\ncolumns = ['name', 'rank']");
    let table = "name,status,race,place\nAuk,DQ,1,1\nAuk,left,2,1\nBrig,,3,2\n";
    assert_eq!(csv(&run(&rules, table)), "name,rank\nBrig,1\nAuk,\n");
}

#[test]
fn an_added_row_is_never_given_a_result() {
    // Each boat has one row, so every cell looks like a fact about the boat.
    let rules = "[input]\ncomplete = ['name', 'race']\n[columns]\npoints = 'if(dsq, 20, coalesce(finish, 9))'\n\
        total = 'sum(points within name)'\n[[rank]]\nby = 'total asc'\neach = 'name'\n\
        [[rank]]\nname = 'finish'\nby = 'place asc'\nwithin = 'race'\nonly = 'place > 0 and not dsq'\n\
        [output]\neach = 'name'\ncolumns = ['name', 'total']";
    assert_eq!(column(&run(rules, "name,race,place,dsq\nAuk,1,1,\nBrig,2,4,yes\n"), "total"), "10|29");

    let absent = "[input]\ncomplete = ['name', 'day']\n[output]\nonly = 'tick is blank'";
    assert_eq!(csv(&run(absent, "name,day,tick\nAl,1,x\nBo,2,x\n")), "name,day,tick\nAl,2,\nBo,1,\n");
}

#[test]
fn single_rows_and_views_know_the_entrant_and_the_race() {
    let rules = "[input]\ncomplete = ['race', 'name']\n[columns]\npoints = 'coalesce(place, 9)'\n\
        [rank]\nby = 'points asc'\nwithin = ['race', 'fleet']\nonly = 'not void'\n\
        [output]\nonly = 'not secret'\ncolumns = ['race', 'fleet', 'name', 'rank']";
    let table = "race,void,name,fleet,secret,place\n1,,Auk,A,,1\n1,,Brig,A,,2\n1,,Coot,B,yes,1\n2,,Brig,A,,1\n3,yes,Brig,A,,1\n";
    assert_eq!(column(&run(rules, table), "name"), "Auk|Brig|Brig|Auk|Brig|Auk");
    assert_eq!(column(&run(rules, table), "rank"), "1|2|1|2||");
}

#[test]
fn a_change_of_class_makes_no_blank_group() {
    let table = "name,class,race,place\nAuk,A,1,1\nAuk,B,2,1\nBrig,A,3,2\n";
    let winners = "[output]\nonly = 'award is not blank'\neach = ['class', 'name']\ncolumns = ['class', 'name']";
    for ranking in [BY_TOTAL, "[rank]\nby = 'total asc'\n"] {
        let results = run(&format!("{SERIES}{ranking}within = 'class'\n{CUP}{winners}"), table);
        let cutoffs = results.cutoffs();
        let groups = Vec::from_iter(cutoffs.rows().iter().filter(|it| it.awarded > 0).map(|it| &*it.group));
        assert_eq!(groups, ["A", "B"]);
    }
}

#[test]
fn a_join_finds_the_entrant_of_an_added_row() {
    let rules = format!(
        "{SERIES}[[join]]\ntable = 'entries'\non = 'bib'\n{BY_TOTAL}within = 'class'\n\
         [output]\nsplit = 'class'\neach = 'name'\ncolumns = ['class', 'name', 'rank']"
    );
    let (races, entries) = ("name,bib,race,place\nAuk,7,1,1\nBrig,8,2,2\n", "bib,class\n7,A\n8,B\n");
    let results = try_tables(&rules, &[("races.csv", races)], &[("entries", entries)]).unwrap();
    assert_eq!(csv(&results), "class,name,rank\nA,Auk,1\nB,Brig,1\n");
}

#[test]
fn it_gives_what_typing_the_absences_would() {
    let entrant = (select(&["A", "B"]), select(&["x", "y", "z"]), select(&["", "", "yes"]), select(&[30, 50]));
    let places = vec(select(&[None, Some(1), Some(2), Some(3)]), 3);
    let total = select(&["coalesce(place, 9)", "coalesce(place, 9) - if(age > 40, 1, 0) * 0 + if(guest, 0, 0)"]);
    let ranking = (
        select(&["", "within = 'class'", "within = 'band'"]),
        select(&["", "only = 'not guest'", "only = 'age < 40'"]),
    );
    let award = subsequence(&["eligible = 'not guest'", "field = 'age > 40'", "limit = { club = 1 }"], 0..=3);
    let view = select(&["", "only = 'not guest'", "split = 'class'"]);
    for_all(300, (vec((entrant, places), 1..6), total, ranking, award, view), |(rows, total, ranking, award, view)| {
        let rules = format!(
            "[input]\ncomplete = ['race', 'name']\n[columns]\ntotal = 'sum({total} within name)'\nband = \"if(age > 40, 'V', 'S')\"\n\
             [rank]\nby = ['total asc', 'age desc']\neach = 'name'\n{}\n{}\n\
             [award]\n{}\nties = 'split'\ntiers = [{{ name = 'Cup', top = '50%' }}]\n\
             [output]\neach = 'name'\norder = 'name'\ncolumns = ['name', 'club', 'total', 'rank', 'award']\n{view}",
            ranking.0,
            ranking.1,
            award.join("\n"),
        );
        let header = "name,class,club,guest,age,race,place\n";
        let (mut typed, mut absences) = (header.to_owned(), String::new());
        for (at, ((class, club, guest, age), places)) in rows.iter().enumerate() {
            for (race, place) in places.iter().enumerate() {
                let start = format!("e{at},{class},{club},{guest},{age},{race},");
                let is_held = rows.iter().any(|(_, places)| places[race].is_some());
                match place {
                    Some(place) => typed += &format!("{start}{place}\n"),
                    None if is_held && places.iter().any(Option::is_some) => absences += &format!("{start}\n"),
                    None => {}
                }
            }
        }
        if typed != header {
            assert_eq!(csv(&run(&rules, &typed)), csv(&run(&rules, typed.clone() + &absences)), "{rules}\n{typed}");
        }
    });
}
