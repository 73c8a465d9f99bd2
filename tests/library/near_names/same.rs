//! `input.same`.

use placings::{Cell, Format, Rules, Table};

use super::{LEAGUE, SERIES, near, series};
use crate::{assert_has, column, csv, refusal, run, try_tables, written};

const SIAN: &str = "same.name = [['Siân Roberts', 'Sian Roberts', 'S. Roberts']]";

#[test]
fn a_list_is_one_entrant_under_its_first_spelling() {
    let results = series(SIAN, &["sian  roberts|Tom Vey", "S. Roberts", "SIÂN ROBERTS"]);
    assert_eq!(csv(&results), "name,total\nSiân Roberts,3\nTom Vey,1\n");
    for format in [Format::Html, Format::Json] {
        assert!(!written(&results, format).contains("S. Roberts"));
    }
}

#[test]
fn the_other_cells_and_the_lines_stay() {
    let table = "name;note;points\n\nS. Roberts;\"a, b\";1,5\nTom Vey;;2\nSian Roberts;c;1\n";
    let results = run(&format!("[input]\n{SIAN}\n[columns]\ntotal = 'sum(points within name)'"), table);
    assert_eq!([column(&results, "note"), column(&results, "total")], ["a, b||c", "2.5|2|2.5"]);
    assert_has(&refusal(&format!("[input]\n{SIAN}\nid = 'name'"), table), &["Siân Roberts", "3 and 5"]);
}

#[test]
fn a_new_misspelling_may_be_near_any_listed_spelling() {
    let results = series("same.name = [['Nia Vey', 'Nia Holt']]", &["Nia Holt", "Nia Hlot"]);
    assert_eq!(near(&results), "Nia Vey = Nia Hlot");
}

#[test]
fn it_reaches_what_unfolding_makes() {
    let rules = format!("[input]\nsame.team = [['Ashby', 'Ashby Town']]\n{LEAGUE}");
    let results = run(&rules, "home,away,score\nAshby Town,Brook,1-0\nBrook,Ashby Town,0-2\nAshby,Brook,1-0\n");
    assert_eq!(csv(&results), "team,total\nAshby,4\nBrook,-4\n");
    let rules = "[input]\nsame.subject = [['Maths', 'Math']]\n[unfold]\ninto.mark = 'art..'\nlabel = 'subject'";
    assert_eq!(column(&run(rules, "name,Art,Math\nAl,1,2\n"), "subject"), "Art|Maths");
}

#[test]
fn it_reaches_joined_tables() {
    let rules = format!(
        "[input]\n{SIAN}\nsame.club = [['Ashby', 'AAC']]\n[[join]]\ntable = 'entries'\non = {{ who = 'name' }}"
    );
    let entries = [("entries", "who,club\nS. Roberts,AAC\nTom Vey,Brook\n")];
    let results = try_tables(&rules, &[("t.csv", "name\nSian Roberts\nTom Vey\n")], &entries).unwrap();
    assert_eq!(csv(&results), "name,club\nSiân Roberts,Ashby\nTom Vey,Brook\n");
}

#[test]
fn it_reaches_a_formula() {
    let rules = SERIES.replace("[columns]", "[columns]\nname = \"forename & ' ' & surname\"");
    let table = "forename,surname,points\nSiân,Roberts,1\nS.,Roberts,2\nS.,Vey,2\n";
    assert_eq!(near(&run(&rules, table)), "Siân Roberts = S. Roberts");
    assert_eq!(csv(&run(&format!("[input]\n{SIAN}\n{rules}"), table)), "name,total\nSiân Roberts,3\nS. Vey,2\n");
}

#[test]
fn it_reaches_columns_that_a_program_gave() {
    let columns = [
        ("bib", [7, 70].map(|bib| Cell::Number(bib.into()))),
        ("name", ["S. Roberts", "Tom Vey"].map(|name| Cell::Text(name.into()))),
        ("points", [1, 2].map(|points| Cell::Number(points.into()))),
    ];
    let rules = format!("[input]\n{SIAN}\nsame.bib = [['7', '70']]\n[columns]\ntotal = 'sum(points within bib)'");
    let results =
        Rules::parse("rules", &rules).unwrap().apply(&Table::from_columns("frame", columns).unwrap()).unwrap();
    assert_eq!(csv(&results), "bib,name,points,total\n7,Siân Roberts,1,3\n7,Tom Vey,2,3\n");
    // A program takes back from its own table each column that has a source.
    let sources = (0..3).map(|at| results.column(at).unwrap().source_column());
    assert_eq!(Vec::from_iter(sources), [None, None, Some(2)]);
}

#[test]
fn faults_in_the_lists() {
    for (same, says) in [
        ("name = [['Sam Lee', 'S. Lee'], ['Sue Lee', 's. lee']]", "`s. lee` is in the list of `Sam Lee` already"),
        ("name = [['Sam Lee', 'Sam Lea'], ['Sam Lea']]", "`Sam Lea` is in the list of `Sam Lee` already"),
        ("name = ['Sam Lee', 'Sam Lea']", "a list of lists"),
        ("name = [[]]", "this list is empty"),
        ("name = [['Sam Lee', ' ']]", "a spelling cannot be empty"),
        ("nmae = [['Sam Lee']]", "nmae"),
    ] {
        assert_has(&refusal(&format!("[input]\nsame.{same}\n{SERIES}"), "name,points\nAl,1\n"), &[says]);
    }
}
