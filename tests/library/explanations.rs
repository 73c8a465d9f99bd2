//! Explanations, word for word.

use crate::{BY_SCORE, assert_has, run};
use insta::assert_snapshot;
use placings::Rules;

fn explain(rules: &str, table: &str, who: &[&str]) -> String {
    let results = run(rules, table);
    who.iter().flat_map(|who| results.explain(who).unwrap()).map(|explanation| format!("{explanation}\n")).collect()
}

fn preset(name: &str, file: &str, who: &[&str]) -> String {
    explain(Rules::preset(name).unwrap().text(), &std::fs::read_to_string(format!("examples/{file}")).unwrap(), who)
}

#[test]
fn a_near_miss() {
    assert_snapshot!(preset("awards", "awards.txt", &["E1030"]) + &preset("icpc", "icpc.csv", &["Null Pointers"]));
}

#[test]
fn each_tie_policy() {
    let told = ["include", "exclude", "split", "nearest", "midrank"].map(|ties| {
        let rules = format!("{BY_SCORE}[award]\nties = '{ties}'\ntiers = [{{ name = 'Gold', count = '50%' }}, {{ name = 'Silver', count = 1 }}]");
        format!("# {ties}\n{}", explain(&rules, "name,score\nAl,9\nBo,8\nCy,8\nDi,8\nEd,7\n", &["Di", "Ed"]))
    });
    let stop = crate::refusal(
        &format!("{BY_SCORE}[award]\nties = 'stop'\ntiers = [{{ name = 'Gold', top = 1 }}]"),
        "name,score\nAl,9\nBo,9\n",
    );
    assert_snapshot!(format!("{}# stop\n{stop}", told.concat()));
}

#[test]
fn a_failed_condition() {
    assert_snapshot!(preset("icpc", "icpc.csv", &["Coaches"]) + &preset("imo", "imo.csv", &["C07"]));
}

#[test]
fn a_cap_and_an_override() {
    assert_snapshot!(preset("scholarship", "scholarship.csv", &["A03", "A07", "A10"]));
}

#[test]
fn a_team() {
    assert_snapshot!(preset("cross-country", "cross-country.csv", &["16:10"]));
}

#[test]
fn an_unranked_row() {
    assert_snapshot!(preset("race", "race.csv", &["113"]));
}

#[test]
fn no_ranking() {
    assert_snapshot!(preset("gradebook", "gradebook.csv", &["S06"]));
}

#[test]
fn who_is_found_or_suggested() {
    let results = run(&format!("[input]\nid = 'id'\n{BY_SCORE}"), "id,name,score\nab,Ann Lee,9\nAB,Bo,8\ncd,Cy,7\n");
    assert_eq!(["AB", "Ab", "CD"].map(|who| results.explain(who).unwrap().len()), [1, 2, 1]);
    assert_has(&results.explain("Ann Le").unwrap_err().to_string(), &["Did you mean `Ann Lee`"]);
    assert_eq!(results.explain("ann lee").unwrap()[0].line, 2);
}
