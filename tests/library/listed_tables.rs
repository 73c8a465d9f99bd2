//! `[[read]]`, `[match]` and `input.merge`: what the rules themselves say about their files.

use placings::{Fix, ReadOptions, Results, Rules, Table};
use rust_xlsxwriter::Workbook;

use crate::{assert_has, csv, notices, try_tables};

const JOINED: &str = "[[join]]\ntable = 'entries'\non = 'bib'\n[rank]\nby = 'time asc'\n";

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = Workbook::new();
    for (name, text) in sheets {
        let rows = text.lines().map(|line| Vec::from_iter(line.split(',')));
        book.add_worksheet().set_name(*name).unwrap().write_row_matrix(0, 0, rows).unwrap();
    }
    book.save_to_buffer().unwrap()
}

fn of_workbook(rules: &str, sheets: &[(&str, &str)]) -> Results {
    let rules = Rules::parse("rules", rules).unwrap();
    rules.apply(&Table::from_bytes("in/Day.xlsx", workbook(sheets), &rules, &ReadOptions::default()).unwrap()).unwrap()
}

fn together(rules: &str, files: &[(&str, &str)]) -> Result<Results, placings::Error> {
    let (rules, files) =
        (Rules::parse("rules", rules)?, files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().into())));
    rules.apply(&Table::from_files(files.collect(), &rules, &ReadOptions::default())?)
}

#[test]
fn files_take_their_parts_in_whatever_order_they_are_given() {
    let rules = format!("{JOINED}[[read]]\nfile = 'who*'\ntable = 'entries'\n[[read]]\nfile = 'old.csv'\nused = false");
    let mut files =
        [("Who runs.csv", "bib,name\n7,Al\n9,Bo\n"), ("old.csv", "\u{0}\""), ("t.csv", "bib,time\n7,2:00\n9,1:00\n")];
    for _ in 0..3 {
        files.rotate_left(1);
        assert_eq!(csv(&together(&rules, &files).unwrap()), "rank,bib,time,name\n1,9,1:00,Bo\n2,7,2:00,Al\n");
    }
    let alone = together(&rules, &[("who.csv", "bib,name\n7,Al\n")]).unwrap_err();
    assert_has(&alone.to_string(), &["None of these tables is used as the results"]);
}

#[test]
fn files_are_stacked_in_its_order_and_under_its_names() {
    let rules =
        "[input]\nsource = 'race'\n[[read]]\nfile = 'b.csv'\ncalled = 'May'\n[[read]]\nfile = 'a.csv'\nheader = 2";
    let files = [("new.csv", "name,t\nCy,3\n"), ("a.csv", "Club,races\nname,t\nAl,1\n"), ("b.csv", "name,t\nBo,2\n")];
    assert_eq!(csv(&try_tables(rules, &files, &[]).unwrap()), "race,name,t\nMay,Bo,2\na,Al,1\nnew,Cy,3\n");
}

#[test]
fn two_sheets_of_one_workbook_are_joined_and_a_new_one_is_told_of() {
    let rules = format!(
        "{JOINED}[[read]]\nfile = 'day.xlsx'\nsheet = 'Times'\n[[read]]\nfile = 'day.xlsx'\nsheet = 'Who'\ntable = 'entries'"
    );
    let [who, times] = [("Who", "bib,name\n7,Al"), ("Times", "bib,time\n7,2:00")];
    let results = of_workbook(&rules, &[who, times, ("Note", "Bring pins")]);
    assert_eq!((&*csv(&results), &*notices(&results)), ("rank,bib,time,name\n1,7,2:00,Al\n", ""));
    assert_has(&notices(&of_workbook(&rules, &[who, times, ("Late", "bib,time\n8,1:00")])), &["`Late` is not used"]);
}

#[test]
fn match_does_what_the_option_does_and_can_decline_a_role() {
    let rules = |pairs| {
        format!("[expects]\nclub = {{ optional = true }}\n[match]\n{pairs}\n[rank]\nby = 'score desc'\nwithin = 'club'")
    };
    let table = [("t.csv", "Club,Points\nA,1\nB,2\n")];
    assert_eq!(
        csv(&try_tables(&rules("score = 'points'\ngone = 'x'"), &table, &[]).unwrap()),
        "rank,Club,Points\n1,A,1\n1,B,2\n"
    );
    let declined = Rules::parse("rules", &rules("score = 'points'\nclub = ''")).unwrap();
    let from_rows = declined.apply(&Table::from_rows(["Club", "Points"], [["A", "1"], ["B", "2"]]).unwrap()).unwrap();
    assert_eq!(csv(&from_rows), "rank,Club,Points\n1,B,2\n2,A,1\n");
    assert_has(&Rules::parse("rules", &rules("score = ''")).unwrap_err().to_string(), &["only an optional role"]);
}

#[test]
fn a_round_in_a_table_of_its_own_is_merged_into_the_total() {
    let rules = Rules::preset("quiz").unwrap().text().replace("[input]", "[input]\nmerge = 'team'");
    let run = |late| try_tables(&rules, &[("a.csv", "Team,R1,R2\nOwls,5,5\nLarks,4,4\n"), ("b.csv", late)], &[]);
    let results = run("Team name,R3\nlarks,9\nOwls,1\nWrens,2\n").unwrap();
    assert_eq!(csv(&results), "rank,Team,R1,R2,R3,total\n1,Larks,4,4,9,17\n2,Owls,5,5,1,11\n3,Wrens,,,2,2\n");
    assert_has(&notices(&results), &["Only one of the tables has `Wrens`"]);
    assert_has(&run("Team,R2\nOwls,6\n").unwrap_err().to_string(), &["`5` under `R2`, and another has `6`"]);
    assert_has(&run("Team,R3\nOwls,6\nOwls,1\n").unwrap_err().to_string(), &["has `Owls` twice"]);
}

#[test]
fn two_spellings_of_a_header_have_a_cure() {
    let rules = "[expects]\nmarks = { many = true }\n[columns]\ntotal = 'sum(marks)'\n";
    let files = [("a.csv", "name,Mathematics,Art\nAl,5,1\nCy,9,7\n"), ("b.csv", "name,Art,Maths\nBo,2,7\nDi,4,4\n")];
    let differing = together(rules, &files).unwrap();
    let fix = differing.notices().iter().find_map(|notice| notice.fixes().first().cloned());
    let Some(Fix::AddRule { section, key, value, .. }) = fix else { panic!("{}", notices(&differing)) };
    let cured = together(&format!("{rules}[[{section}]]\n{key} = {value}"), &files).unwrap();
    assert_eq!(csv(&cured), "name,Mathematics,Art,total\nAl,5,1,6\nCy,9,7,16\nBo,7,2,9\nDi,4,4,8\n");
}

#[test]
fn a_name_that_one_merged_table_misspells_has_a_cure() {
    let files =
        [("a.csv", "name,art\nAl Roe,5\nBea Lin,1\nCy Ito,3\n"), ("b.csv", "name,latin\nAl Rowe,2\nBea Lin,7\n")];
    let rules = "[input]\nmerge = 'name'\n";
    let apart = together(rules, &files).unwrap();
    let fixes = apart.notices().iter().find(|notice| notice.code() == "in_one_table").unwrap().fixes().to_vec();
    let [Fix::AddRule { key, value, .. }] = &fixes[..] else { panic!("{fixes:?}") };
    let cured = together(&format!("{rules}{key} = {value}"), &files).unwrap();
    assert_eq!(csv(&cured), "name,art,latin\nAl Roe,5,2\nBea Lin,1,7\nCy Ito,3,\n");
}

#[test]
fn a_sentence_under_a_table_is_no_entrant() {
    let table = "name,art,latin\nAl,5,2\nBo,1,7\nThe Late Late Entrant,,\n,,\n";
    for note in ["Marks are out of ten in each subject", "* sat it late", "缺考按零分计。"] {
        let results = together("", &[("a.csv", &format!("{table}{note},,\n"))]).unwrap();
        assert_eq!(crate::column(&results, "name"), "Al|Bo|The Late Late Entrant");
    }
}
