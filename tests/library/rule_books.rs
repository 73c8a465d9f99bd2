//! The presets against their rule books, and against tables as they are really typed.

mod sailing;
mod swiss;

use placings::{Error, ReadOptions, Results, RuleOptions, Rules, Table};

use crate::presets::example;
use crate::{assert_has, column, csv, notices, run};

/// The files are called 1, 2 and so on.
pub fn try_preset(name: &str, values: &[(&str, &str)], files: &[&str]) -> Result<Results, Error> {
    let mut options = RuleOptions::default();
    options.values = values.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
    let rules = Rules::preset(name)?.with(&options)?;
    let read = |(text, number): (&&str, u32)| {
        Table::from_reader(&format!("{number}.csv"), text.as_bytes(), &rules, &ReadOptions::default())
    };
    rules.apply(&Table::stack(files.iter().zip(1..).map(read).collect::<Result<Vec<_>, _>>()?, &rules)?)
}

#[track_caller]
pub fn preset(name: &str, values: &[(&str, &str)], files: &[&str]) -> Results {
    try_preset(name, values, files).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn no_example_has_anything_to_point_out() {
    for name in Rules::preset_names() {
        let results = example(name);
        assert!(results.notices().iter().all(|notice| notice.code() != "from_rules"), "{name}: {}", notices(&results));
    }
}

#[test]
fn one_name_in_two_groups_is_two_sides() {
    let table = "group,home,away,home_goals,away_goals\nU12,Ash,Oak,1,0\nU14,Ash,Oak,0,2\nU16,Elm,Oak,3,0\n";
    let results = preset("group-stage", &[("from_each", "1"), ("wildcards", "2")], &[table]);
    assert_eq!(column(&results, "team"), "Ash|Oak|Oak|Ash|Elm|Oak");
    assert_eq!(column(&results, "points"), "3|0|3|0|3|0");
    assert_eq!(column(&results, "wildcard place"), "|1||2||3");
    assert_eq!(column(&results.view("Going through").unwrap(), "group"), "U12|U12|U14|U14|U16");
    assert_has(&notices(&results), &["Ash is in group U12 and in group U14"]);
}

#[test]
fn a_word_for_no_team_is_no_team() {
    for word in ["BYE", "bye", "Unattached", "None", "N/A", "轮空", "个人", "无"] {
        let told = |results: &Results| assert_has(&notices(results), &[&format!("`{word}` is no team")]);
        let games = format!("group,home,away,home_goals,away_goals\nA,Ash,Oak,1,0\nA,Oak,{word},3,0\nA,{word},Ash,,\n");
        for name in ["matches", "group-stage"] {
            let results = preset(name, &[], &[&games]);
            let cells = ["team", "played", "for", "points"].map(|name| column(&results, name));
            assert_eq!(cells, ["Ash|Oak", "1|1", "1|0", "3|0"], "{name}");
            told(&results);
        }

        let runners = format!("team,time\n{word},20:00\nOak,20:10\n{word},20:20\nElm,20:30\nElm,20:40\nOak,20:50\n");
        let results = preset("cross-country", &[("scorers", "2")], &[&runners]);
        assert_eq!(column(&results, "place"), "1|2|3|4|5|6");
        assert_eq!(csv(&results.view("Teams").unwrap()), "team_place,team,team_score\n1,Oak,5\n2,Elm,5\n");
        told(&results);

        let clubs = format!("club,won,drawn,goals_for,goals_against\nAsh,2,0,5,1\n{word},0,0,0,9\nOak,1,0,2,3\n");
        let results = preset("league", &[("promoted", "1"), ("relegated", "1")], &[&clubs]);
        assert_eq!(column(&results, "outcome"), "Promoted|Relegated");
        told(&results);

        let results = preset("medal-table", &[], &[&format!("house,gold,silver,bronze\n{word},9,0,0\nJade,1,0,0\n")]);
        assert_eq!(column(&results, "house"), "Jade");
        told(&results);
    }
}

#[test]
fn a_match_with_an_empty_side_counts_for_nothing() {
    let results = preset("matches", &[], &["home,away,home_goals,away_goals\nAsh,Oak,1,0\nOak,,4,0\n"]);
    assert_eq!([column(&results, "team"), column(&results, "for")], ["Ash|Oak", "1|0"]);
    assert_has(&notices(&results), &["A match of Oak has no opponent", "line 3"]);
}

fn panel(rows: &[&str]) -> String {
    let criteria = ["Technique", "Artistry", "Presentation"].into_iter().cycle();
    let entrants = ["Ada", "Bea"].into_iter().flat_map(|name| [name; 3]);
    let lines = entrants.zip(criteria).zip(rows).map(|((who, what), marks)| format!("{who},{what},{marks}\n"));
    "entrant,criterion,judge1,judge2,judge3\n".to_owned() + &String::from_iter(lines)
}

#[test]
fn a_mark_that_cannot_be_worked_out_leaves_its_entrant_unranked() {
    let ada = ["5,5,5"; 3];
    for bea in [&["9,9,9", "9,9,9", "9,,9"][..], &["9,9,9", "9,9,9", ",,"], &["9,9,9", "9,9,9"]] {
        let results = preset("judged", &[], &[&panel(&[&ada, bea].concat())]);
        assert_eq!(["entrant", "rank", "total"].map(|name| column(&results, name)), ["Ada|Bea", "1|", "5.00|"]);
        assert_has(&notices(&results), &["Bea has too few marks for Presentation"]);
        assert!(!notices(&results).contains("add up"));
    }
    let results = preset("judged", &[("trimmed", "0")], &[&panel(&[ada, ["9,9,9", "9,9,9", "9,,9"]].concat())]);
    assert_eq!(column(&results, "total"), "9.00|5.00");
    assert_has(&notices(&results), &["Bea lacks a judge's mark for Presentation"]);
}

#[test]
fn weights_and_shares_must_make_a_whole() {
    let marks = "name,quiz1,quiz2,quiz3,quiz4,homework,midterm,final\nAda,70,70,70,70,70,70,70\n";
    assert_has(&notices(&preset("gradebook", &[("final_weight", "45%")], &[marks])), &["add up to 110%"]);
    let purse = |shares| notices(&preset("purse", &[("shares", shares)], &["strokes,amateur\n70,\n71,\n"]));
    assert_has(&purse("50%, 30%"), &["add up to 80%"]);
    assert_eq!(purse("1/3, 1/3, 1/3") + &purse("100%"), "");
    let heavier = Rules::preset("judged").unwrap().text().replace("Technique,0.5", "Technique,0.6");
    assert_has(&notices(&run(&heavier, panel(&["5,5,5"; 6]))), &["add up to 110%"]);
}

#[test]
fn a_round_of_a_quiz_can_count_twice_for_everybody() {
    let table = "Team,Sport,Music,Joker\nOwls,9,2,\nLarks,4,5,Music\n";
    for (round, totals) in [("music", "24|13"), ("2", "24|13"), ("1", "20|18")] {
        assert_eq!(column(&preset("quiz", &[("double", round)], &[table]), "total"), totals);
    }
}

#[test]
fn the_fastest_swimmer_wins_and_nothing_is_asked() {
    let results =
        preset("sports-day", &[], &["Event,Name,House,Time\n50m Freestyle,Al,Red,40.1\n50m Freestyle,Bo,Blue,38.2\n"]);
    assert_eq!(column(&results, "House"), "Blue|Red");
    assert!(results.notices().iter().all(|notice| notice.code() != "similar_names"));
}
