//! How much a notice matters, and that one cause gives one.

use placings::{Error, Notice, Results, RuleOptions, Rules, Table, Weight};

use crate::{BY_SCORE, BY_TIME, assert_has, notices, run, try_tables};

fn preset(name: &str, table: &str) -> Results {
    run(Rules::preset(name).unwrap().text(), table)
}

fn sorts(results: &Results) -> Vec<(&str, Weight)> {
    results.notices().iter().map(|notice| (notice.code(), notice.weight())).collect()
}

/// With `?` as a word for no result and then as an empty cell, there is one notice, of this code. Gives the first.
#[track_caller]
fn told_once(rules: &str, table: &str, code: &str) -> String {
    let rules =
        Rules::preset(rules).map_or(format!("input.blank = '缺考'\n{rules}"), |preset| preset.text().to_owned());
    let empty = run(&rules, table.replace('?', ""));
    assert_eq!(sorts(&empty), [(code, Weight::Result)], "{}", notices(&empty));
    assert_has(&notices(&empty), &["nothing filled in"]);
    let words = ["DNF", "absent", "缺考"].into_iter().filter(|word| word.is_ascii() || rules.contains("'缺考'"));
    let typed = Vec::from_iter(words.map(|word| run(&rules, table.replace('?', word))));
    for results in &typed {
        assert_eq!(sorts(results), [(code, Weight::Information)], "{}", notices(results));
    }
    typed[0].notices()[0].message().to_owned()
}

#[test]
fn a_runner_who_is_missing_from_three_rankings() {
    let told = told_once("race", "name,gender,age,time\nAl,M,30,20:01\nBo,F,41,?\nCy,F,25,22:40\n", "unranked");
    assert_eq!(told, "Bo (`DNF`, line 3) has no result in `time`. So this entrant is not ranked.");
    let told = told_once(BY_TIME, "name,time\nAl,?\nBo,20:01\nCy,?\n", "unranked");
    assert_eq!(told, "Al (`DNF`, line 2) and Cy (`DNF`, line 4) have no result in `time`. So they are not ranked.");
}

#[test]
fn a_runner_whose_team_is_left_short() {
    let runner = |at: usize| format!("r{at},{},20:1{at}\n", ["Oak", "Elm"][at % 2]);
    let table = format!("name,team,time\n{}Bo,Elm,?\n", String::from_iter((0..9).map(runner)));
    assert_has(&told_once("cross-country", &table, "unranked"), &["Bo (`DNF`, line 11)", "Elm is not ranked in"]);
}

#[test]
fn a_result_that_is_missed_in_rankings_sums_and_means() {
    let rules = "[columns]\ntotal = 'sum(a, b)'\naverage = 'mean(a..b)'\nof_class = 'sum(b within class)'\nboth = 'a + b'\n\
                 [[rank]]\nby = 'total desc'\n[[rank]]\nname = 'in_b'\nby = 'b desc'\n[[rank]]\nname = 'in_both'\nby = 'both desc'";
    assert_eq!(
        told_once(rules, "name,class,a,b\nAl,x,1,2\nBo,x,4,?\nCy,x,9,7\n", "unranked"),
        "Bo (`DNF`, line 3) has no result in `b`. Only the other values count towards `total`, `average` and `of_class`. \
         So this entrant is not ranked in `in_b` and `in_both`."
    );
    told_once("[rank]\nby = 'sum(a, b) desc'", "name,a,b\nAl,1,2\nBo,4,?\n", "skipped_blanks");
    told_once("[rank]\nby = 'mean_trimmed(1, a..c) desc'", "name,a,b,c\nAl,1,2,3\nBo,4,?,5\n", "none_left");
}

#[test]
fn only_the_value_that_a_row_takes_is_a_cause() {
    let results = run("[rank]\nby = \"if(way = 'a', a, b) desc\"", "name,way,a,b\nAl,a,DNF,\nBo,b,,4\n");
    assert_eq!(sorts(&results), [("unranked", Weight::Information)]);
}

#[test]
fn a_series_tells_only_of_a_runner_who_has_no_points_at_all() {
    let series = |first: &str, second: &str| {
        let [first, second] = [first, second].map(|row| format!("name,time\nAl,20:01\n{row}\n"));
        try_tables(Rules::preset("race-series").unwrap().text(), &[("a.csv", &first), ("b.csv", &second)], &[]).unwrap()
    };
    let of_blanks = |results: &Results| {
        Vec::from_iter(results.notices().iter().filter(|it| it.code() != "stacked").map(Notice::weight))
    };
    assert_eq!(of_blanks(&series("Bo,DNF", "Cy,21:00")), [Weight::Information]);
    assert_has(&notices(&series("Bo,DNF", "Cy,21:00")), &["line 3 of a.csv", "Bo is not ranked in"]);
    assert_eq!(of_blanks(&series("Bo,", "Cy,21:00")), [Weight::Result]);
    assert!(of_blanks(&series("Bo,DNF", "Bo,21:00")).is_empty());
}

#[test]
fn what_the_rules_provide_for_or_tell_themselves_is_not_told_again() {
    let marks =
        "name,quiz1,quiz2,quiz3,quiz4,homework,midterm,final\nAl,90,80,70,60,88,91,77\nBo,50,,40,absent,,62,absent\n";
    assert_eq!(notices(&preset("gradebook", marks)), "");
    for judges in ["7,,8,9", "7,,,9"] {
        let row = |entrant: &'static str| {
            let marks = move |criterion| if (entrant, criterion) == ("Bo", "Artistry") { judges } else { "5,6,7,9" };
            ["Technique", "Artistry", "Presentation"].map(|it| format!("{entrant},{it},{}\n", marks(it))).concat()
        };
        let results =
            preset("judged", &format!("entrant,criterion,judge1,judge2,judge3,judge4\n{}{}", row("Al"), row("Bo")));
        let expected = [("from_rules", Weight::Result), ("took_columns", Weight::Information)];
        assert_eq!(sorts(&results), expected, "{}", notices(&results));
    }
    // A notice about something else in the same row hides nothing.
    let other = format!("{BY_SCORE}[[notice]]\nwhen = 'score > 100 or age > 90'\ntext = 'Odd'");
    assert_eq!(run(&other, "name,score,age\nAl,1,20\nBo,,95\n").notices().len(), 2);
}

#[test]
fn a_value_that_is_missing_with_no_cell_to_blame() {
    let table = "name,team,won,lost\nAl,Oak,3,0\nBo,Oak,2,1\nCy,Elm,-1,5\n";
    assert_eq!(sorts(&run("[rank]\nby = 'won / lost desc'", table)), [("divided_by_zero", Weight::Result)]);
    assert_eq!(sorts(&run("[rank]\nby = 'sqrt(won) desc'", table)), [("unranked", Weight::Result)]);
    let short = run("[rank]\neach = 'team'\nby = 'sum_lowest(2, lost within team) asc'", table);
    assert_eq!(
        notices(&short),
        "notice: By the rules, Elm (line 4) has no result that counts. So this entrant is not ranked.\n"
    );
}

#[test]
fn a_blank_that_is_given_a_value_matters_however_it_was_typed() {
    let results =
        run(&format!("[columns]\ngrade = \"if(score >= 50, 'P', 'F')\"\n{BY_SCORE}"), "name,score\nAl,60\nBo,absent\n");
    assert_eq!(sorts(&results), [("unranked", Weight::Result)]);
    assert_has(&notices(&results), &["In `grade`", "not ranked"]);
}

const MIXED: &str = "name,time\nAl,DNF\nBo,20:01\nCy,\nDi,21:15\nAverage,20:38\n";

#[test]
fn those_that_may_change_who_wins_come_first() {
    let results = run(BY_TIME, MIXED);
    assert_eq!(
        sorts(&results),
        [("unranked", Weight::Result), ("dropped_row", Weight::Information), ("unranked", Weight::Information)]
    );
    assert!(
        notices(&results).starts_with("notice (may change who wins): Cy (line 4) has nothing filled in for `time`.")
    );
}

fn strictly(rules: &str, table: &str) -> Result<Results, Error> {
    let mut options = RuleOptions::default();
    options.strict = true;
    let rules = Rules::parse("rules.toml", rules)?.with(&options)?;
    rules.apply(&Table::from_reader("table.csv", table.as_bytes(), &rules, &Default::default())?)
}

#[test]
fn a_strict_run_stops_at_just_those() {
    let error = strictly(BY_TIME, MIXED).unwrap_err();
    assert_eq!(
        Vec::from_iter(error.faults().iter().map(|fault| (fault.code(), fault.line()))),
        [("unranked", Some(4))]
    );
    assert_eq!(strictly(BY_TIME, &MIXED.replace("Cy,", "Cy,DNS")).unwrap().notices().len(), 2);
    // One empty cell is not lost among many who did not finish.
    let many = format!("name,time\nAl,20:01\n{}", String::from_iter((0..5000).map(|at| format!("r{at},DNF\n"))));
    assert!(strictly(BY_TIME, &many).is_ok());
    assert_eq!(strictly(BY_TIME, &format!("{many}Cy,\n")).unwrap_err().faults()[0].line(), Some(5003));

    let asked = format!("{BY_SCORE}[[notice]]\nwhen = 'score > 1'\ntext = 'High'\n");
    assert!(strictly(&asked, "score\n2\n").is_err());
    assert!(strictly(&format!("{asked}weight = 'information'"), "score\n2\n").is_ok());
}

#[test]
fn blanks_too_many_to_look_into_are_taken_to_matter() {
    let table = format!("time\n20:01\n{}", "DNF\n".repeat(200_001));
    assert_has(&strictly(BY_TIME, &table).unwrap_err().to_string(), &["line 200003", "too many"]);
}
