//! `[expects]`: which columns fill the roles, in each file apart.

mod keys;
mod many;
mod parts;

use crate::testing::for_all;
use crate::{assert_has, column, csv, notices, refusal, run, try_tables, try_with};
use placings::{Cell, Error, Fix, ReadOptions, Results, Rules, Table};
use proptest::prelude::*;
use proptest::sample::select;
use rust_xlsxwriter::Workbook;

const RACE: &str = r#"
[expects]
name = { about = "The runner", headers = ["name", "runner*", "姓名"] }
time = { about = "How long each took.", headers = ["chip time", "gun time", "成绩"] }
[rank]
by = "time asc"
[output]
columns = ["rank", "name", "time"]
"#;

fn asking(pairs: &[(&str, &str)]) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.columns = pairs.iter().map(|(name, header)| (name.to_string(), header.to_string())).collect();
    options
}

#[track_caller]
fn asked(rules: &str, table: &str, pairs: &[(&str, &str)]) -> Results {
    try_with(rules, table, &asking(pairs)).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn tables(rules: &str, files: &[(&str, &str)], joined: &[(&str, &str)]) -> Results {
    try_tables(rules, files, joined).unwrap_or_else(|error| panic!("{error}"))
}

fn codes(results: &Results) -> Vec<&str> {
    results.notices().iter().map(|notice| notice.code()).collect()
}

fn from_rows(rules: &str, table: &str, pairs: &[(&str, &str)]) -> Result<Results, Error> {
    let mut rows = table.lines().map(|line| line.split(','));
    let table = Table::from_rows(rows.next().unwrap(), rows)?.with_names(&asking(pairs).columns)?;
    Rules::parse("rules.toml", rules)?.apply(&table)
}

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, text) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(text.lines()) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn the_best_header_fills_a_role_and_the_other_is_told() {
    let results = run(RACE, "Runner Name,Gun Time,Time,Chip-Time\nAda,20:00,1,19:58\nBea,20:10,2,19:40");
    assert_eq!(csv(&results), "rank,Runner Name,Chip-Time\n1,Bea,19:40\n2,Ada,19:58\n");
    assert_eq!(codes(&results), ["chosen_column"]);
    assert_has(&notices(&results), &["`Chip-Time` was used as `time`", "`Gun Time` and `Time`"]);
    let cure = &results.notices()[0].fixes()[0];
    assert!(
        matches!(cure, Fix::MapColumn { name, header: Some(header), .. } if name == "time" && header == "Gun Time")
    );
}

#[test]
fn the_users_choice_wins_and_needs_no_notice() {
    let table = "Name,Gun Time,Chip Time\nAda,20:00,19:58\nBea,20:10,19:40";
    let results = asked(RACE, table, &[("time", "gun time")]);
    assert_eq!((column(&results, "Name"), notices(&results)), ("Ada|Bea".into(), "".into()));
    assert_eq!(csv(&from_rows(RACE, table, &[("time", "gun time")]).unwrap()), csv(&results));
}

#[test]
fn each_file_is_matched_apart_and_alike_ones_share_a_notice() {
    let files = [
        ("1.csv", "Name,Gun Time,Chip Time\nAda,20:00,19:58"),
        ("2.csv", "Gun time;Runner\n19:00;Bea"),
        ("3.csv", "Chip time,Gun time,姓名\n19:30,21:00,林海"),
    ];
    let results = tables(RACE, &files, &[]);
    assert_eq!(csv(&results), "rank,Name,Chip Time\n1,Bea,19:00\n2,林海,19:30\n3,Ada,19:58\n");
    assert_eq!(codes(&results), ["stacked", "chosen_column"]);
    assert_has(&notices(&results), &["In 1.csv and 3.csv, the column"]);
}

#[test]
fn one_header_fills_one_role() {
    let rules = |roles: &str| format!("[expects]\n{roles}\n[output]\ncolumns = ['name', 'team']");
    let by_wildcard = rules("name.headers = '*name'\nteam.headers = 'team name'");
    assert_eq!(csv(&run(&by_wildcard, "Team name,Full name\nOwls,Ada")), "Full name,Team name\nAda,Owls\n");
    let contested = rules("name.headers = ['entrant', 'pupil']\nteam.headers = ['side', 'club', 'pupil']");
    assert_eq!(csv(&run(&contested, "pupil,team\nAda,Owls")), "pupil,team\nAda,Owls\n");
    let own_name = rules("name.headers = ['team', 'who']\nteam = {}");
    assert_eq!(csv(&run(&own_name, "team,who\nOwls,Ada")), "who,team\nAda,Owls\n");
    let required_first = "[expects]\nname.optional = true\nid.headers = ['id', 'name']\n[output]\ncolumns = 'id'";
    assert_eq!(csv(&run(required_first, "name,score\nAda,1")), "name\nAda\n");
}

#[test]
fn a_column_that_the_rules_name_is_not_taken() {
    let rules = "[expects]\ntime.headers = '*time'\n[columns]\nnet = 'time - start_time'";
    assert_eq!(column(&run(rules, "Start time,Finish time\n1:00,21:00"), "net"), "20:00");
}

#[test]
fn a_missing_role_is_asked_for_in_its_own_words() {
    for error in
        [try_with(RACE, "Name,Finish\nAda,20:00", &asking(&[])), from_rows(RACE, "Name,Finish\nAda,20:00", &[])]
    {
        let error = error.unwrap_err();
        assert_has(&error.to_string(), &["as: How long each took. The", "`Name` and `Finish`"]);
        assert!(matches!(error.faults()[0].fixes(), [Fix::MapColumn { name, .. }] if name == "time"));
    }
    assert_has(&refusal("[expects]\nclub.about = 'The club'", "name\nAda"), &["The club"]);
    assert_has(&refusal(RACE, "name,Chip time,chip_time\nAda,1,2"), &["more than once"]);
}

#[test]
fn the_header_row_the_delimiter_and_the_encoding_go_by_roles() {
    let expected = "rank,Runner name,Gun time\n1,Runner 7,19:00\n2,Ada,20:00\n";
    for table in [
        "Runners' results\nHeld on,1 May,in rain\nRunner name,Gun time\nAda,20:00\nRunner 7,19:00",
        "Runner name,Gun time,Notes; remarks\nAda,20:00,\nRunner 7,19:00,",
        "Runner name;Gun time;Club, town\nAda;20:00;\nRunner 7;19:00;",
        "Runner name   Gun time\nAda           20:00\nRunner 7      19:00",
    ] {
        assert_eq!(csv(&run(RACE, table)), expected, "{table}");
    }
    assert_eq!(csv(&run(RACE, b"\xD0\xD5\xC3\xFB,\xB3\xC9\xBC\xA8\nA,20:00")), "rank,姓名,成绩\n1,A,20:00\n");
}

#[test]
fn an_entrant_who_fits_a_wildcard_is_no_header() {
    let rules = "[expects]\nteam.headers = 'team*'\nclub = { headers = 'club*', optional = true }";
    assert_eq!(run(rules, "Team,From,1\nTeam Rocket,Club Nine,7\nOwls,Ashby,5").row_count(), 2);
}

#[test]
fn the_sheet_goes_by_roles() {
    let bytes = workbook(&[("Notes", "Topic,Remark\nRoute,Hilly"), ("Times", "Runner,Gun time\nAda,20:00")]);
    assert_eq!(column(&run(RACE, bytes), "Runner"), "Ada");
}

#[test]
fn typed_columns_fill_roles() {
    let rules = "[expects]\nscore.headers = 'mark'\nbonus.optional = true\n[columns]\ntotal = 'sum(score, bonus)'";
    let table = Table::from_columns("frame", [("Mark", [Cell::Number(9.into()), Cell::Number(7.into())])]).unwrap();
    assert_eq!(csv(&Rules::parse("rules.toml", rules).unwrap().apply(&table).unwrap()), "Mark,total\n9,9\n7,7\n");
}

#[test]
fn a_table_that_was_read_for_other_rules_is_matched_again() {
    let [race, plain] = [RACE, "[rank]\nby = '`gun time` desc'"].map(|text| Rules::parse("rules.toml", text).unwrap());
    let read = |rules| Table::from_reader("t.csv", &b"Runner,Gun time\nAda,2\nBea,1"[..], rules, &asking(&[])).unwrap();
    assert_eq!(column(&race.apply(&read(&plain)).unwrap(), "Runner"), "Bea|Ada");
    assert_eq!(column(&plain.apply(&read(&race)).unwrap(), "Runner"), "Ada|Bea");
    assert_ne!(race.reading_key(), Rules::parse("rules.toml", &RACE.replace("gun", "net")).unwrap().reading_key());
}

const OPTIONAL: &str = r#"
[expects]
number = { headers = ["student no*"], optional = true }
bonus = { optional = true }
[input]
id = ["name", "number"]
types.bonus = "number"
require = "not (bonus > 10)"
[columns]
total = "sum(score, bonus)"
[rank]
by = "total desc"
each = ["name", "number"]
"#;

#[test]
fn a_missing_optional_role_is_blank_wherever_it_is_used() {
    let results = run(OPTIONAL, "name,score\nAda,7\nBea,9");
    assert_eq!((csv(&results), notices(&results)), ("rank,name,score,total\n1,Bea,9,9\n2,Ada,7,7\n".into(), "".into()));
    assert_has(&refusal(OPTIONAL, "name,score\nAda,7\nAda,9"), &["Ada"]);
    assert_eq!(run(OPTIONAL, "name,Student No.,score\nAda,1,7\nAda,2,9").row_count(), 2);
    let rules = Rules::parse("rules.toml", OPTIONAL).unwrap();
    rules.check().unwrap();
    assert_eq!(rules.columns(), [("bonus", false), ("name", true), ("number", false), ("score", true)]);
}

#[test]
fn an_optional_header_that_is_there_twice_does_not_stop_the_run() {
    let results = run(OPTIONAL, "name,score,Bonus,bonus\nAda,7,1,2");
    assert_eq!((column(&results, "total"), codes(&results)), ("8".into(), vec!["chosen_column"]));
    assert_has(&notices(&results), &["the first of them was taken"]);
}

#[test]
fn some_files_may_lack_an_optional_role() {
    let files = [("1.csv", "name,student no,score\nAda,1,7"), ("2.csv", "bonus,student no,name,score\n3,2,Bea,6")];
    assert_eq!(column(&tables(OPTIONAL, &files, &[]), "total"), "9|7");
}

#[test]
fn a_missing_optional_role_unfolds_to_blanks() {
    let rules = "[expects]\nsecond.optional = true\n[unfold]\ninto.choice = ['first', 'second']\nneeds = 'choice'";
    assert_eq!(csv(&run(rules, "name,first\nAda,Art")), "name,choice\nAda,Art\n");
}

#[test]
fn source_fills_its_column_only_where_a_file_lacks_one() {
    let rules = "[expects]\nclass.headers = ['form', '班级']\n[input]\nsource = 'class'";
    let [own, bare, other] =
        [("all.csv", "name,Form\nAda,9A\nBo,"), ("9B.csv", "name\nCy"), ("x.csv", "班级,name\n9C,Di")];
    assert_eq!(csv(&tables(rules, &[own], &[])), "name,Form\nAda,9A\nBo,\n");
    assert_eq!(csv(&tables(rules, &[bare], &[])), "class,name\n9B,Cy\n");
    assert_eq!(csv(&tables(rules, &[bare, own, other], &[])), "name,Form\nCy,9B\nAda,9A\nBo,\nDi,9C\n");
    assert_eq!(csv(&asked("[input]\nsource = 'class'", "name,Set\nAda,1", &[("class", "Set")])), "name,Set\nAda,1\n");
}

const ENTRIES: &str = r#"
[expects]
bib = { headers = ["bib", "race no*"] }
name = { headers = ["name", "runner"] }
club = { headers = ["team"], optional = true }
[[join]]
table = "entries"
on = "bib"
[columns]
label = "name & coalesce(club, '')"
"#;

#[test]
fn roles_reach_joined_tables_and_their_keys() {
    let joined = |ours, theirs| tables(ENTRIES, &[("t.csv", ours)], &[("entries", theirs)]);
    assert_eq!(csv(&joined("Race No.\n7", "Bib,Runner,Team\n7,Ada,X")), "Race No.,Runner,Team,label\n7,Ada,X,AdaX\n");
    assert_eq!(csv(&joined("bib\n7", "Race no,Runner\n7,Ada")), "bib,Runner,label\n7,Ada,Ada\n");
    // The better header has the role, whichever table it is in, and both are written as they are.
    assert_eq!(csv(&joined("bib,Runner\n7,A.", "bib,Name\n7,Ada")), "bib,Runner,Name,label\n7,A.,Ada,Ada\n");
    assert_eq!(csv(&joined("bib,Name\n7,Ada", "bib,Runner\n7,A.")), "bib,Name,Runner,label\n7,Ada,A.,Ada\n");
    let error = try_tables(ENTRIES, &[("t.csv", "bib\n7")], &[("entries", "bib,Who\n7,Ada")]).unwrap_err();
    assert_has(&error.to_string(), &["no column `name` in t.csv or entries.csv"]);
}

#[test]
fn an_optional_key_that_either_table_lacks_takes_no_part() {
    let rules = "[expects]\nnumber.optional = true\n[[join]]\ntable = 'old'\non = ['name', 'number']";
    for (ours, theirs) in [("name,number\nAda,4", "name,was\nAda,2"), ("name\nAda", "name,number,was\nAda,4,2")] {
        assert_eq!(column(&tables(rules, &[("t.csv", ours)], &[("old", theirs)]), "was"), "2");
    }
}

#[test]
fn a_role_in_the_rows_of_a_join_is_that_tables_alone() {
    let rules = r#"
        [expects]
        last_place = { about = "The earlier place", headers = ["place"], optional = true }
        [[join]]
        table = "previous"
        on = "name"
        rows = "name,last_place"
        missing = "blank"
        [columns]
        progress = "last_place - rank"
        [rank]
        by = "score desc"
        [output]
        columns = ["name", "progress"]
    "#;
    let ours = [("t.csv", "name,score,place\nAda,7,9\nBea,9,9")];
    let results = tables(rules, &ours, &[("previous", "place,name,score,progress\n1,Ada,8,0\n2,Bea,5,0")]);
    assert_eq!((column(&results, "progress"), notices(&results)), ("1|-1".into(), "".into()));
    assert_eq!(csv(&tables(rules, &ours, &[])), "name\nBea\nAda\n");
    let error = try_tables(rules, &ours, &[("previous", "name,score\nAda,8")]).unwrap_err();
    assert_has(&error.to_string(), &["The earlier place"]);
}

#[test]
fn faults_in_the_roles_are_found_with_no_table() {
    let too_many = String::from_iter((0..501).map(|at| format!("role{at} = {{}}\n")));
    for (roles, says) in [
        ("a = {}\nA = {}", "two roles are called `A`"),
        ("a.headers = ['']", "cannot be empty"),
        ("a.header = 'x'", "headers"),
        ("a.many = true\n[columns]\nb = 'a + 1'", "`a` is several columns, and one is needed"),
        ("a.many = true\n[input]\nid = 'a'", "`a` is several columns, and one is needed"),
        ("a.many = true\n[columns]\na = 'sum(a)'", "is also a value or a new column"),
        (too_many.as_str(), "limit of 500 roles"),
    ] {
        assert_has(&Rules::parse("rules.toml", &format!("[expects]\n{roles}")).unwrap_err().to_string(), &[says]);
    }
}

#[test]
fn files_with_any_of_the_headers_give_the_rows_of_plain_ones() {
    let layout = (select(&["name", "NAME", "Runner", "Runner's name", "姓名"]), select(&["Time", "gun_time", "成绩"]));
    let file = (layout, any::<bool>(), any::<bool>(), prop::collection::vec(1..50u32, 1..6));
    for_all(100, prop::collection::vec(file, 1..4), |files| {
        let (mut texts, mut plain) = (Vec::new(), "name,time\n".to_owned());
        for (at, ((name, time), is_turned, has_title, times)) in files.into_iter().enumerate() {
            let line = |a: &str, b: &str| if is_turned { format!("{b},{a}\n") } else { format!("{a},{b}\n") };
            let mut text = String::from(if has_title { "Runners\n" } else { "" }) + &line(name, time);
            for (row, time) in times.iter().enumerate() {
                text += &line(&format!("Runner {at}-{row}"), &time.to_string());
                plain += &format!("Runner {at}-{row},{time}\n");
            }
            texts.push((format!("{at}.csv"), text));
        }
        let files = Vec::from_iter(texts.iter().map(|(name, text)| (name.as_str(), text.as_str())));
        let expected = run("[rank]\nby = 'time asc'", plain);
        assert_eq!(Vec::from_iter(tables(RACE, &files, &[]).rows()), Vec::from_iter(expected.rows()));
    });
}
