//! A name whose parts are in several columns.

use super::{RACE, asked, codes, from_rows, tables};
use crate::rule_books::preset;
use crate::{assert_has, column, csv, notices, refusal, run};
use placings::{ReadOptions, Rules, Table};

const SERIES: &str = "[expects]\nname = { headers = ['name', 'runner'] }\n[columns]\n\
    total = 'sum(points within name)'\n[rank]\nby = 'total desc'\neach = 'name'\n\
    [output]\neach = 'name'\ncolumns = ['name', 'total']";

#[test]
fn each_file_of_a_series_may_have_the_name_whole_or_in_parts() {
    let whole = "Runner,Time\nAda Lund,20:00\nAda Cole,21:00\n王小明,22:00\n";
    let parts = "Winter 5K\n\nSurname,First name,Time\nLund,Ada,20:00\nCole,Ada,21:00\n王,小明,22:00\n";
    let chinese = "姓,名,成绩\n王,小明,19:00\n";
    for files in [[whole, parts, chinese], [chinese, parts, whole]] {
        let results = preset("race-series", &[], &files);
        assert_eq!(column(&results, "total"), "57|50|40");
        assert_has(&csv(&results), &["1,王小明,", "2,Ada Lund,"]);
        assert_has(&notices(&results), &["`First name` and `Surname` were put together as `name`"]);
    }
}

#[test]
fn the_user_may_list_the_parts() {
    let table = "Known as,Clan,Chip time\nAda,Lund,20:00\n";
    let results = asked(RACE, table, &[("name", "Known as, Clan")]);
    assert_eq!(csv(&results), "rank,name,Chip time\n1,Ada Lund,20:00\n");
    assert!(codes(&results).is_empty());
    assert_eq!(csv(&from_rows(RACE, table, &[("name", "Known as,Clan")]).unwrap()), csv(&results));
    assert_eq!(csv(&run(&RACE.replace("\"runner*\"", "'Known as,Clan'"), table)), csv(&results));
    // A header may have a comma of its own.
    let whole = asked(RACE, "\"Last, first\",Chip time\n\"Lund, Ada\",20:00\n", &[("name", "Last, first")]);
    assert_eq!(column(&whole, "Last, first"), "Lund, Ada");
}

#[test]
fn half_a_name_is_told_and_never_offered() {
    let half = asked(SERIES, "First name,Surname,points\nAda,Lund,3\nAda,Cole,2\n", &[("name", "First name")]);
    assert_eq!(csv(&half), "First name,total\nAda,5\n");
    assert_has(&notices(&half), &["may change who wins", "only a part of each name", "First name,Surname"]);
    assert_has(&notices(&run(SERIES, "Name,Surname,points\nAda,Lund,3\n")), &["only a part of each name"]);
    assert_eq!(notices(&run(SERIES, "Name,Surname,points\nAda Lund,Lund,3\n")), "");
    assert!(!refusal(SERIES, "First name,points\nAda,3\n").contains("Use the column"));
}

#[test]
fn a_joined_table_may_have_the_parts() {
    let entries = [("entries", "bib,Forename,Surname\n7,Ada,Lund\n")];
    let by = |key: &str| format!("{RACE}[[join]]\ntable = 'entries'\non = '{key}'");
    let name = |key, ours| csv(&tables(&by(key), &[("t.csv", ours)], &entries));
    assert_has(&name("bib", "bib,Chip time\n7,20:00\n"), &["1,Ada Lund,"]);
    assert_has(&name("name", "Runner,Chip time\nAda Lund,20:00\n"), &["1,Ada Lund,"]);
    assert_has(&name("Runner", "Runner,Chip time\nAda Lund,20:00\n"), &["1,Ada Lund,"]);
    assert_has(&name("bib", "bib,Runner,Chip time\n7,A. Lund,20:00\n"), &["1,A. Lund,"]);
}

#[test]
fn a_front_end_is_told_both_columns() {
    let (plain, text) = (Rules::parse("plain", "").unwrap(), "Surname,Forename,points\nLund,Ada,3\n");
    let table = Table::from_reader("t.csv", text.as_bytes(), &plain, &ReadOptions::default()).unwrap();
    assert_eq!(Rules::parse("rules", SERIES).unwrap().roles(&table)[0].columns, ["Forename", "Surname"]);
}
