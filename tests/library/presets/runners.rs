//! Ages, genders and categories in `race` and `race-series`.

use crate::rule_books::{preset, try_preset};
use crate::{assert_has, column, csv, notices};

const BORN: &str = "name,gender,Date of birth,time\nAda,F,1986-06-01,20:00\nBea,F,1986-06-02,21:00\n";

#[test]
fn a_race_works_out_ages_on_its_day() {
    let results = preset("race", &[("race_day", "2026-06-01")], &[BORN]);
    assert_eq!([column(&results, "age_group"), column(&results, "group_place")], ["40-49|30-39", "1|1"]);
    assert_eq!(notices(&results), "");
    // A runner who gave only an age goes by that.
    let mixed = "gender,age,born,time\nF,39,1986-06-01,20:00\nF,55,,21:00\n";
    assert_eq!(column(&preset("race", &[("race_day", "2026-06-01")], &[mixed]), "age_group"), "40-49|50-59");
}

#[test]
fn dates_of_birth_with_no_race_day_are_refused() {
    assert_has(&try_preset("race", &[], &[BORN]).unwrap_err().to_string(), &["dates of birth", "race_day"]);
}

#[test]
fn a_race_with_no_ages_has_no_age_groups_and_says_so() {
    let results = preset("race", &[], &["name,gender,time\nAda,F,20:00\nRaf,M,19:00\n"]);
    assert_eq!(
        csv(&results),
        "place,gender_place,name,gender,time,overall_prize\n1,1,Raf,M,19:00,1st\n2,1,Ada,F,20:00,1st\n"
    );
    assert!(results.views().eq(["Results", "Prizes"]));
    assert_has(&notices(&results), &["no age groups"]);
}

#[test]
fn a_series_has_only_the_standings_that_its_columns_allow() {
    let views = |header: &str, cells: &str| {
        let results = preset("race-series", &[], &[&format!("name,time{header}\nAda,20:00{cells}\n")]);
        Vec::from_iter(results.views().skip(2)).join("|")
    };
    assert_eq!(views("", ""), "");
    assert_eq!(views(",sex", ",F"), "By gender");
    assert_eq!(views(",age", ",30"), "By category");
    assert_eq!(views(",性别,组别", ",女,青年组"), "By gender|By category");
}

#[test]
fn each_gender_and_category_scores_by_its_own_places() {
    // Ada turns 40 between the races, and stays in 30-39. The second file has no genders.
    let first = "name,gender,age,time\nRaf,M,33,18:00\nAda,F,39,20:00\nBea,F,44,21:00\nCas,F,35,22:00\n";
    let second = "name,age,time\nRaf,33,18:00\nBea,44,19:00\nCas,35,20:00\nAda,40,DNF\n";
    let results = preset("race-series", &[], &[first, second]);
    assert_eq!(column(&results, "total"), "50|36|29|20");
    let by_gender =
        "gender,rank,name,1,2,total\nF,1,Bea,20,25,45\nF,2,Cas,16,20,36\nF,3,Ada,25,,25\nM,1,Raf,25,25,50\n";
    assert_eq!(csv(&results.view("By gender").unwrap()), by_gender);
    let by_category = "gender,category,rank,name,1,2,total\n\
        F,30-39,1,Cas,20,25,45\nF,30-39,2,Ada,25,,25\nF,40-49,1,Bea,25,25,50\nM,30-39,1,Raf,25,25,50\n";
    assert_eq!(csv(&results.view("By category").unwrap()), by_category);
}

#[test]
fn a_runner_who_changes_category_stays_in_the_first() {
    let files = ["name,category,time\nAda,V35,20:00\nBea,V40,21:00\n", "name,category,time\nAda,V40,20:00\n"];
    let results = preset("race-series", &[], &files);
    let standings = results.view("By category").unwrap();
    assert_eq!([column(&standings, "category"), column(&standings, "total")], ["V35|V40", "50|25"]);
    assert_has(&notices(&results), &["(may change who wins): A runner whose category is `V35` has `V40`"]);
}

#[test]
fn an_age_that_is_no_number_is_a_category() {
    let results = preset("race-series", &[], &["name,age,time\nAda,35-39,20:00\nBea,9,21:00\nCas,Senior,22:00\n"]);
    assert_eq!(column(&results.view("By category").unwrap(), "category"), "35-39|Senior|Under 20");
}

#[test]
fn a_series_needs_a_day_only_for_its_categories() {
    let results = preset("race-series", &[("race_day", "2026-06-01")], &[BORN]);
    assert_eq!(column(&results.view("By category").unwrap(), "category"), "30-39|40-49");
    let results = preset("race-series", &[], &[BORN]);
    assert_eq!(column(&results, "total"), "25|20");
    assert_has(&notices(&results), &["race_day"]);
}
