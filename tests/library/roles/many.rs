//! Roles of several columns.

use super::{asked, asking, codes, from_rows, tables, workbook};
use crate::{assert_has, column, csv, notices, refusal, run, try_with};
use placings::{Results, Rules, Weight};
use rust_xlsxwriter::Workbook;

/// Rules whose view has just the columns of `marks`.
fn showing(keys: &str) -> String {
    format!("[expects]\nname = {{}}\nmarks = {{ about = 'The marks', many = true{keys} }}\n[output]\ncolumns = 'marks'")
}

fn taken(results: &Results) -> String {
    Vec::from_iter(results.columns()).join(",")
}

const SHEET: &str = "No.,name,Age,Art,Maths,Latin,Total,Remarks\n\
    1,Ada,14,31,40,absent,71,good\n2,Bea,15,45,38,12,95,\n3,Cas,14,22,35,30,87,late";

#[test]
fn with_no_headers_it_takes_the_results_and_tells_of_the_rest() {
    let results = run(&showing(""), SHEET);
    assert_eq!((taken(&results), codes(&results)), ("Art,Maths,Latin".into(), vec!["took_columns"]));
    assert_has(&notices(&results), &["`Art`, `Maths` and `Latin`", "`No.`", "`Age`", "`Total`"]);
    assert_eq!(csv(&from_rows(&showing(""), SHEET, &[]).unwrap()), csv(&results));
}

#[test]
fn it_stands_wherever_a_range_may() {
    let rules = r#"
        [expects]
        marks.many = true
        [input]
        types.marks = "number in text"
        default.marks = 1
        require = "max(marks) < 10"
        [columns]
        best = "sum_highest(2, marks)"
        [rank]
        by = ["best desc", "countback(marks) desc"]
        [output]
        hide = "marks"
    "#;
    Rules::parse("rules.toml", rules).unwrap().check().unwrap();
    assert_eq!(csv(&run(rules, "name,A,B,C\nAda,5m,5m,\nBea,4m,6m,2m")), "rank,name,best\n1,Bea,10\n2,Ada,10\n");
    let unfolding = "[expects]\nmarks.many = true\n[unfold]\ninto.mark = 'marks'\nlabel = 'paper'";
    assert_eq!(csv(&run(unfolding, "Art,name,Latin\n7,Ada,9")), "name,paper,mark\nAda,Art,7\nAda,Latin,9\n");
    assert_eq!(csv(&run(unfolding, "name,Mark\nAda,9")), "name,paper,mark\nAda,Mark,9\n");
}

#[test]
fn headers_take_all_that_they_fit_in_the_tables_order() {
    let table = "name,Final,Round 1,Music,Round 2,Round total\nAda,3,5,8,2,7\nBea,9,4,1,6,10";
    let results = run(&showing(", headers = ['round*', 'final']"), table);
    assert_eq!(taken(&results), "Final,Round 1,Round 2");
    assert_has(&notices(&results), &["passed over: `Music` and `Round total`"]);
    assert_eq!(taken(&run(&showing(", headers = 'round 1..round 2'"), table)), "Round 1,Music,Round 2");
    assert_eq!(taken(&run(&showing(", headers = 'quiz*'"), "name,Marks,Music\nAda,3,5")), "Marks");
}

#[test]
fn an_open_range_passes_over_totals_and_words() {
    assert_eq!(taken(&run(&showing(", headers = 'maths..'"), SHEET)), "Maths,Latin");
    let rules = showing(", headers = ['maths..', '*']");
    assert_eq!(taken(&run(&rules, SHEET)), "Art,Maths,Latin");
    assert_eq!(taken(&asked(&rules, SHEET, &[("maths", "Latin")])), "Latin");
    assert_eq!(taken(&asked(&rules, SHEET, &[("maths", "Art")])), "Art,Maths,Latin");
}

#[test]
fn the_user_may_name_the_columns() {
    let rules = showing(", headers = 'art'");
    for (pairs, expected) in [
        (&[("marks", "Total"), ("marks", "age")][..], "Age,Total"),
        (&[("marks", "Latin, Maths")], "Maths,Latin"),
        (&[("marks", "Maths..Total")], "Maths,Latin,Total"),
        (&[("marks", "Maths..")], "Maths,Latin"),
    ] {
        assert_eq!(taken(&asked(&rules, SHEET, pairs)), expected);
        assert_eq!(taken(&from_rows(&rules, SHEET, pairs).unwrap()), expected);
    }
    for typed in ["Art..Latn", "Art,Latn", "Latn"] {
        let pairs = [("marks", typed)];
        for error in [try_with(&rules, SHEET, &asking(&pairs)), from_rows(&rules, SHEET, &pairs)] {
            assert_has(&error.unwrap_err().to_string(), &["no column `Latn`", "Did you mean `Latin`"]);
        }
    }
}

#[test]
fn a_column_that_the_user_names_fills_no_other_role() {
    let rules = showing("").replace("name = {}", "name = {}\nclass = { headers = 'class*', optional = true }");
    assert_eq!(taken(&asked(&rules, "name,Classics,Art\nAda,3,4", &[("marks", "Classics,Art")])), "Classics,Art");
    let error = try_with(&rules, SHEET, &asking(&[("marks", "name")])).unwrap_err();
    assert_has(&error.to_string(), &["no column `name`"]);
}

#[test]
fn a_hidden_column_is_not_taken_by_its_cells() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_matrix(0, 0, [["name", "Art", "Moderated"], ["Ada", "31", "17"]]).unwrap();
    sheet.set_column_hidden(2).unwrap();
    let results = run(&showing(""), workbook.save_to_buffer().unwrap());
    assert_eq!(taken(&results), "Art");
    assert_has(&notices(&results), &["`Moderated` (hidden)"]);
    // People hide the rounds that are over, too.
    assert_eq!((results.notices()[0].code(), results.notices()[0].weight()), ("took_columns", Weight::Result));
}

#[test]
fn a_round_that_is_still_empty_is_taken() {
    assert_eq!(
        taken(&run(&showing(""), "name,Club,Music,Sport,Films,Notes\nOwls,,7,,,\nLarks,,9,,,")),
        "Music,Sport,Films"
    );
    assert_eq!(taken(&run(&showing(""), "name,Music,Sport\nOwls,,")), "Music,Sport");
}

#[test]
fn columns_that_the_rules_use_or_make_are_passed_over() {
    let rules =
        "[expects]\nmarks.many = true\n[columns]\nnet = 'sum(marks) - fine'\n[output]\ncolumns = ['Art', 'net']";
    let results = run(rules, "name,Art,fine,Latin,net\nAda,30,4,17,55\nBea,12,9,40,21");
    assert_eq!(column(&results, "net"), "43|43");
    assert_has(&notices(&results), &["`fine` (the rules use"]);
    let alone = "[expects]\nmarks.many = true\n[columns]\nsheet = 'sum(marks)'\nscore = 'sheet * 2'";
    assert_eq!(column(&run(alone, "name,Score\nAda,30"), "score"), "60");
}

#[test]
fn with_nothing_to_take_it_is_missing() {
    assert_has(&refusal(&showing(""), "name,Club\nAda,Ashby"), &["The marks", "`name` and `Club`"]);
    let optional = "[expects]\nmarks = { many = true, optional = true }\n[columns]\nsat = 'count(marks)'";
    let results = run(optional, "name,Club\nAda,Ashby");
    assert_eq!((csv(&results), notices(&results)), ("name,Club,sat\nAda,Ashby,0\n".into(), "".into()));
}

#[test]
fn stacked_files_share_one_notice_and_may_have_another_order() {
    let rules = showing("") + "\n[input]\nsheets = '*'";
    let results = run(&rules, workbook(&[("9A", "name,Art,Latin\nAda,31,40"), ("9B", "Latin,name,Art\n12,Bea,45")]));
    assert_eq!((csv(&results), codes(&results)), ("Art,Latin\n31,40\n45,12\n".into(), vec!["stacked", "took_columns"]));
}

#[test]
fn files_with_other_columns_get_a_notice() {
    let files = [("1.csv", "name,Art,Maths\nAda,31,40"), ("2.csv", "name,Art,Math\nBea,45,12")];
    let results = tables(&showing(""), &files, &[]);
    assert_eq!(csv(&results), "Art,Maths,Math\n31,40,\n45,,12\n");
    assert_eq!(results.notices()[0].weight(), Weight::Result);
    assert_has(results.notices()[0].message(), &["1.csv lacks `Math`.", "2.csv lacks `Maths`."]);
    let listed = tables(&showing(", headers = ['art', 'math*']"), &files, &[]);
    assert!(listed.notices().iter().all(|notice| notice.weight() == Weight::Information));
}

#[test]
fn a_column_counts_in_every_file_or_in_none() {
    let by_chance = "name,Art,Latin,Drama\nAda,31,40,71\nBea,45,38,83\nCas,22,35,57\nDov,39,27,66";
    assert_eq!(taken(&run(&showing(""), by_chance)), "Art,Latin");
    let larger = "name,Art,Latin,Drama\nEli,31,40,9\nFay,45,38,50\nGus,22,35,61\nHal,39,27,18\nIvy,8,19,44";
    assert_eq!(taken(&tables(&showing(""), &[("1.csv", by_chance), ("2.csv", larger)], &[])), "Art,Latin,Drama");
}

#[test]
fn a_joined_table_may_have_the_columns() {
    let rules = showing("") + "\n[[join]]\ntable = 'sheet'\non = 'name'";
    let results = tables(&rules, &[("t.csv", "name,Club\nAda,Ashby")], &[("sheet", "name,Art,Latin\nAda,31,40")]);
    assert_eq!(csv(&results), "Art,Latin\n31,40\n");
    let listed = showing(", headers = 'judge*'") + "\n[[join]]\ntable = 'sheet'\non = 'name'";
    let results = tables(&listed, &[("t.csv", "name,Height\nAda,152")], &[("sheet", "name,Judge 1\nAda,7")]);
    assert_eq!(csv(&results), "Judge 1\n7\n");
}
