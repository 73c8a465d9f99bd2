use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::fraction::Fraction;
use super::{NAMES, assert_rows, or_blank, place, preset, refused};
use crate::testing::for_all;
use crate::{assert_has, column, csv, notices, run, written};
use placings::{Format, Rules};

const SCALE: [i32; 6] = [8, 6, 4, 3, 2, 1];
const FINALISTS: usize = 2;

#[derive(Clone, Debug)]
struct Start {
    name: String,
    event: &'static str,
    group: &'static str,
    round: &'static str,
    house: &'static str,
    /// Each is a step from 0 to 2; `None` for one that failed.
    attempts: Vec<Option<i32>>,
}

fn starts() -> impl Strategy<Value = Vec<Start>> {
    let start = (
        select(&["400m", "Long jump"]),
        select(&["Junior", "Junior", "Junior", "Senior"]),
        select(&["", "Final", "final", "Heat 1", "heat 2", "预赛"]),
        select(&["Ruby", "Jade", "Amber"]),
        vec(option::weighted(0.7, 0..3), 2),
    );
    vec(start, 2..40).prop_map(|all| {
        let start = |(at, (event, group, round, house, attempts))| Start {
            name: format!("{} {at}", NAMES[at % NAMES.len()]),
            event,
            group,
            round,
            house,
            attempts,
        };
        all.into_iter().enumerate().map(start).collect()
    })
}

impl Start {
    fn line(&self, at: usize) -> String {
        let spellings = match self.event {
            "400m" => [["59.9", "1:00.0", "1:00.1"], ["59.9s", "60", "60\"1"]],
            _ => [["3.95", "4", "4.05"], ["3.95m", "4m", "405cm"]],
        };
        let cell = |step: &Option<i32>| step.map_or(["x", "NM", "", "DQ"][at % 4], |it| spellings[at % 2][it as usize]);
        let Start { name, event, group, round, house, attempts } = self;
        format!("{event},{group},{round},{name},{house},{},{}\n", cell(&attempts[0]), cell(&attempts[1]))
    }

    fn is_heat(&self) -> bool {
        self.round.to_lowercase().starts_with("heat") || self.round == "预赛"
    }

    /// Higher is better, and the best comes first.
    fn merits(&self) -> Option<Vec<i32>> {
        let sign = if self.event == "400m" { -1 } else { 1 };
        let mut merits = Vec::from_iter(self.attempts.iter().flatten().map(|step| sign * step));
        merits.sort_by_key(|merit| -merit);
        Some(merits).filter(|merits| !merits.is_empty())
    }

    /// Its place, and how many share that.
    fn standing(&self, all: &[Start]) -> Option<(usize, usize)> {
        let contest = |start: &Start| (start.event, start.group, start.is_heat());
        let rivals =
            Vec::from_iter(all.iter().filter(|other| contest(other) == contest(self)).filter_map(Start::merits));
        let own = self.merits()?;
        Some((place(&own, rivals.iter().cloned()), rivals.iter().filter(|rival| **rival == own).count()))
    }

    fn points(&self, all: &[Start]) -> Option<Fraction> {
        let (first, tied) = self.standing(all).filter(|_| !self.is_heat())?;
        Some(Fraction::new(SCALE.iter().skip(first - 1).take(tied).sum::<i32>(), tied as i32))
    }
}

#[test]
fn it_agrees_with_a_plain_model() {
    for_all(50, starts(), |all| {
        let lines = String::from_iter(all.iter().enumerate().map(|(at, start)| start.line(at)));
        let table = format!("event,group,round,name,house,attempt 1,attempt 2\n{lines}");
        let results = preset("sports-day", &[("finalists", &FINALISTS.to_string())], &table, &[]);

        let houses = BTreeSet::from_iter(all.iter().map(|start| start.house));
        let total =
            |house: &&str| Fraction::sum(all.iter().filter(|it| it.house == *house).filter_map(|it| it.points(&all)));
        let row = |house: &&str| format!("{},{house},{}", place(&total(house), houses.iter().map(total)), total(house));
        assert_rows(&results, "Houses", &["rank", "house", "points"], houses.iter().map(row));
        let row = |start: &Start| {
            let place = or_blank(start.standing(&all).map(|(place, _)| place));
            format!("{},{place},{}", start.name, or_blank(start.points(&all)))
        };
        assert_rows(&results, "Events", &["name", "place", "points"], all.iter().filter(|it| !it.is_heat()).map(row));
        let goes_through = |start: &&Start| start.is_heat() && start.standing(&all).is_some_and(|it| it.0 <= FINALISTS);
        assert_rows(&results, "Finalists", &["name"], all.iter().filter(goes_through).map(|start| start.name.clone()));
    });
}

#[test]
fn a_chinese_sheet_is_read_as_it_comes() {
    let table = "项目,组别,性别,赛次,姓名,班级,成绩\n100米,七年级,男,决赛,林海,1班,13秒2\n100米,七年级,男,决赛,何川,2班,13\"05\n\
        100米,七年级,女,决赛,周岚,1班,14.8\n跳远,七年级,男,,任远,2班,4米05\n跳远,七年级,男,,许诺,1班,4.2米\n\
        4×100米接力,七年级,男,,,1班,58.4\n4×100米接力,七年级,男,,,2班,犯规\n";
    let results = preset("sports-day", &[], table, &[]);
    assert_eq!(csv(&results), "rank,班级,points\n1,1班,30\n2,2班,14\n");
}

#[test]
fn results_are_written_as_they_were_typed() {
    let results =
        preset("sports-day", &[], "event,name,house,result\n400m,Ada,Ruby,1:05.3\nShot put,Boris,Jade,7m\n", &[]);
    assert_eq!(Vec::from_iter(results.views()), ["Houses", "Events"]);
    assert_has(&written(&results.view("Events").unwrap(), Format::Json), &["\"1:05.3\"", "\"7m\""]);
}

#[test]
fn the_organiser_adds_events_to_the_usual_ones() {
    let table = "event,name,house,result\nTurnip toss,Ada,Ruby,12\nTurnip toss,Boris,Jade,15\n\
        Sack race,Chen,Ruby,20\nSack race,Eve,Jade,25\n100m,Gwen,Ruby,14\n100m,Hiro,Jade,15\n";
    assert_has(&refused("sports-day", table, &[]), &["`Turnip toss`", "line 2"]);
    let results =
        preset("sports-day", &[], table, &[("events", "event,best\nTurnip toss,highest\nSack race,highest\n")]);
    assert_eq!(column(&results, "points"), "22|20");
}

#[test]
fn what_would_give_wrong_points_is_told() {
    let told = |rows: &str| notices(&preset("sports-day", &[], &format!("event,round,name,house,result\n{rows}"), &[]));
    assert_has(&told("100m,quarter-final,Ada,Ruby,13.1\n"), &["`quarter-final` is not known as a heat"]);
    let jumps = "Long jump,,Ada,Ruby,42\nLong jump,,Eve,Jade,4.9\nLong jump,,Chen,Jade,4.3\n";
    assert_has(&told(jumps), &["The result of Ada in Long jump is far from the others"]);
    assert!(!told(&jumps.replace("42", "6.2")).contains("may change"));
    assert_has(&told("Relay,,Ada,Ruby,58.1\nRelay,,Eve,Ruby,58.1\n"), &["Give a relay team one row"]);
    assert_has(
        &told("800m,,Ada,Ruby,2.45\n800m,,Eve,Jade,2:40\n"),
        &["The result of Ada in 800m is far from the others"],
    );
    assert_has(&told("100m,,Ada,,13.1\n100m,,Eve,Jade,\n"), &["Ada has no house", "nothing filled in"]);
    assert_eq!(told("100m,,Ada,Ruby,13.1\n100m,,Eve,Jade,DQ\n").lines().count(), 1);
    assert_has(&told("100m,heat 1,Ada,Ruby,13.1\n"), &["no final"]);
    assert_has(&told("100m,,Ada,Ruby,13.1\n100 m,,Eve,Jade,13.0\n"), &["100m", "100 m"]);
}

#[test]
fn every_row_names_its_event() {
    let error = refused("sports-day", "event,name,house,result\n100m,Ada,Ruby,13.1\n,Eve,Jade,13.0\n", &[]);
    assert_has(&error, &["A result has no event", "line 3"]);
}

#[test]
fn an_event_may_say_whom_it_is_for() {
    let races = [
        "男子100米",
        "初一女子组4×100米接力",
        "Year 7 Boys 100m",
        "U13 Girls' 4 x 100 m relay",
        "Sack race (Year 5/6)",
    ];
    let jumps = ["女子跳远", "Women’s long-jump", "七年级男子铅球"];
    for (events, winner) in [(&races[..], "Ruby"), (&jumps, "Jade")] {
        for event in events {
            let table = format!("event,name,house,result\n{event},Ada,Ruby,12\n{event},Boris,Jade,15\n");
            assert_eq!(preset("sports-day", &[], &table, &[]).row(0).unwrap()[1], winner, "{event}");
        }
    }
    for event in ["Boys", "男子100米预赛", "Girls slow bicycle race"] {
        assert_has(&refused("sports-day", &format!("event,name,house,result\n{event},Ada,Ruby,12\n"), &[]), &[event]);
    }
}

#[test]
fn the_table_of_events_may_be_in_chinese() {
    let table = "项目,姓名,班级,成绩\n滚铁环,林海,1班,12\n滚铁环,何川,2班,15\n投沙包,周岚,1班,15\n投沙包,许诺,2班,12\n";
    let results = preset("sports-day", &[], table, &[("events", "项目,取胜方式\n滚铁环,小者胜\n投沙包,最大\n")]);
    assert_eq!(csv(&results), "rank,班级,points\n1,1班,16\n2,2班,12\n");
}

#[test]
fn semi_finals_score_nothing_and_choose_the_finalists() {
    for semi in ["Semi-final 1", "半决赛", "复赛"] {
        let table = format!(
            "event,round,name,house,result\n100m,heat,Ada,Ruby,12.0\n100m,heat,Eve,Jade,12.5\n\
            100m,{semi},Ada,Ruby,12.9\n100m,{semi},Eve,Jade,12.4\n100m,预决赛,Eve,Jade,13.0\n"
        );
        let results = preset("sports-day", &[("finalists", "1")], &table, &[]);
        assert_eq!(csv(&results), "rank,house,points\n1,Jade,8\n2,Ruby,0\n");
        assert_eq!(column(&results.view("Finalists").unwrap(), "name"), "Eve");
        assert!(!notices(&results).contains("may change"), "{}", notices(&results));
    }
}

#[test]
fn a_heat_beside_the_final_is_no_attempt() {
    for headers in ["预赛成绩,决赛成绩", "Heat time,Final time", "Result (heat),Result (final)", "预赛,决赛"]
    {
        let table = format!(
            "event,name,house,{headers}\n100m,Ada,Ruby,12.1,12.9\n100m,Eve,Jade,12.5,12.4\n100m,Chen,Amber,12.6,\n"
        );
        let results = preset("sports-day", &[], &table, &[]);
        assert_eq!(column(&results, "house"), "Jade|Ruby|Amber", "{headers}");
        assert_has(&notices(&results), &["The heats have a column of their own"]);
    }
}

#[test]
fn a_remark_that_disqualifies_is_told_and_not_published() {
    let table = "项目,姓名,班级,成绩,备注\n100米,林海,1班,12.1,抢跑犯规\n100米,何川,2班,12.5,破纪录\n100米,任远,2班,犯规,串道\n";
    let results = preset("sports-day", &[], table, &[]);
    assert_has(&notices(&results), &["林海 has the remark `抢跑犯规`"]);
    assert!(!notices(&results).contains("何川") && !notices(&results).contains("串道"));
    assert!(!written(&results, Format::Html).contains("抢跑"));
}

#[test]
fn the_first_three_have_certificates_with_their_results_as_typed() {
    let table = "event,name,house,result\n800m,Ada,Ruby,2′53″\n800m,Boris,Jade,2:55\n800m,Chen,Jade,2:58\n\
        800m,Eve,Ruby,3:10\nRelay,,Amber,58.1\n";
    let usual = written(&preset("sports-day", &[], table, &[]), Format::Certificates);
    assert_has(&usual, &["4 certificates", "Event 800m · Result 2′53″", "Chen", "Amber"]);
    assert!(!usual.contains("Eve<"));
    let own =
        format!("{}[certificate]\ntext = '{{name}} ran {{best_attempt}}'", Rules::preset("sports-day").unwrap().text());
    assert_has(&written(&run(&own, table), Format::Certificates), &[">2′53″<"]);
}
