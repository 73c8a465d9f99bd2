//! Several `[[output]]`, and `hide`, `headings`, `split`, `across` and `mark_dropped`.

use crate::{assert_has, bytes, column, csv, refusal, run, written};
use placings::{Cell, Format};
use std::io::{Cursor, Read};

const SEASON: &str = "name,class,race,points\nBo,9B,r2,5\nAl,10A,r2,5\nAl,10A,r1,5\nBo,9B,r1,9\nCy,9B,r1,1\n";
const GRID: &str = "[columns]\ntotal = 'sum_highest(1, points within name)'\n[rank]\nby = 'total desc'\neach = 'name'\n\
[[output]]\nname = 'Grid'\neach = 'name'\nacross = { race = 'points' }\nhide = 'class'\nsplit = 'class'\nheadings = { rank = 'Place' }\nmark_dropped = true\n";

fn part(workbook: &[u8], name: &str) -> String {
    let mut text = String::new();
    zip::ZipArchive::new(Cursor::new(workbook)).unwrap().by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

fn sheets(workbook: &[u8]) -> Vec<String> {
    part(workbook, "xl/workbook.xml")
        .split("<sheet name=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap().to_owned())
        .collect()
}

#[test]
fn a_grid_in_each_format() {
    let results = run(GRID, SEASON);
    assert_eq!(csv(&results), "Place,name,r2,r1,total\n1,Bo,5,9,9\n3,Cy,,1,1\n2,Al,5,5,5\n");
    assert_has(&written(&results, Format::Jsonl), &["\"name\":\"Cy\",\"r2\":null,\"r1\":1,"]);
    assert_eq!([0, 1].map(|at| results.column(2).unwrap().get(at).unwrap()), [Cell::Number(5.into()), Cell::Blank]);
    insta::assert_snapshot!(written(&results, Format::Table) + "\n" + &written(&results, Format::Markdown));
    assert_has(&written(&results, Format::Html), &["colspan=5>10A\n<tr><td>2<td>Al<td><s>5</s><td>5"]);
    let workbook = bytes(&results, Format::Xlsx);
    assert_eq!(sheets(&workbook), ["9B", "10A"]);
    assert_has(&part(&workbook, "xl/styles.xml"), &["<strike/>"]);
}

#[test]
fn a_list_goes_across_and_two_rows_for_a_cell_are_refused() {
    let rules = "[rank]\nby = 'points desc'\nwithin = 'race'\n[output]\neach = 'name'\ncolumns = ['points', 'name', 'rank']\nacross = { race = ['points', 'rank'] }\norder = 'name'";
    assert_eq!(
        csv(&run(rules, SEASON)),
        "r2 points,r2 rank,r1 points,r1 rank,name\n5,1,5,2,Al\n5,1,9,1,Bo\n,,1,3,Cy\n"
    );
    assert_has(&refusal(rules, format!("{SEASON}al,10A,R1,2\n")), &["line 7", "line 4", "one cell for both"]);
    assert_has(
        &refusal("[output]\neach = 'name'\ncolumns = 'name'\nacross = { race = 'points' }", SEASON),
        &["does not show"],
    );
    assert_has(&refusal("[output]\nhide = 'name..'", SEASON), &["hides every column"]);
    // A misspelt name would publish the column that it was to hide.
    assert_has(&refusal("[output]\nhide = 'clas'", SEASON), &["Did you mean `class`"]);
}

#[test]
fn views_are_chosen_by_name_and_a_workbook_has_them_all() {
    let rules = "[rank]\nby = 'points desc'\n[award]\ntiers = [{ name = 'Gold', top = 1 }]\n[[output]]\nname = 'All'\nhide = 'award'\n\
[[output]]\nname = 'Prize list'\nonly = 'award is not blank'\nformat = 'line'\n[[output]]\nname = 'Broken'\neach = 'class'\ncolumns = 'name'";
    let results = run(rules, SEASON);
    assert_eq!(Vec::from_iter(results.views()), ["All", "Prize list", "Broken"]);
    let prizes = results.view("prize-list").unwrap();
    assert_eq!(
        (&*column(&prizes, "name"), prizes.default_format(), prizes.views().len()),
        ("Bo", Some(Format::Line), 1)
    );
    assert_eq!(results.view("Broken").unwrap_err().faults()[0].code(), "rows_disagree");
    assert!(results.write(Vec::new(), &placings::WriteOptions::new(Format::Html)).is_err());
    assert_has(&results.view("Al").unwrap_err().to_string(), &["Did you mean `All`"]);
    let sound = run(rules.split("[[output]]\nname = 'Broken'").next().unwrap(), SEASON);
    assert_eq!(sheets(&bytes(&sound, Format::Xlsx)), ["All", "Cut-offs", "Prize list"]);
    assert!(!written(&sound.view("Prize list").unwrap(), Format::Html).contains("10A"));
}

#[test]
fn any_group_can_name_a_sheet() {
    let long = "x".repeat(40);
    let results =
        run("[output]\nsplit = 'g'", format!("g,k\n,1\na/b,1\na:b,1\n'q',1\nHistory,1\n{long}1,1\n{long}2,1\n"));
    assert_eq!(
        sheets(&bytes(&results, Format::Xlsx)),
        ["q", "a-b", "a-b (2)", "History (2)", &long[..31], &format!("{} (2)", &long[..27]), "(blank)"]
    );
}

#[test]
fn a_section_shows_its_group_to_the_reasons() {
    let results =
        run("[rank]\nby = 'points desc'\nwithin = 'class'\n[output]\nsplit = 'class'\nhide = 'class'", SEASON);
    assert_has(&results.explain_published(0).unwrap().to_string(), &["rank 1 of 3 in 9B"]);
}
