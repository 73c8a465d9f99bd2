//! Several files or sheets as one table.

use crate::testing::for_all;
use crate::{BY_SCORE, assert_has, column, csv, notices, run, try_tables};
use placings::{Format, ReadOptions, Results, Rules, Table};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

#[track_caller]
fn stacked(rules: &str, files: &[(&str, &str)]) -> Results {
    try_tables(rules, files, &[]).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn refused(rules: &str, files: &[(&str, &str)]) -> String {
    try_tables(rules, files, &[]).expect_err("it should be refused").to_string()
}

/// A name, hundredths of a point, and a day of March.
type Entrant = (&'static str, Option<u32>, u32);

#[derive(Clone, Debug)]
struct Dialect {
    delimiter: &'static str,
    line_end: &'static str,
    turn: usize,
    is_shouting: bool,
    has_title: bool,
    is_utf16: bool,
    dates: usize,
}

impl Dialect {
    const PLAIN: Dialect = Dialect {
        delimiter: ",",
        line_end: "\n",
        turn: 0,
        is_shouting: false,
        has_title: false,
        is_utf16: false,
        dates: 0,
    };

    fn write(&self, entrants: &[Entrant]) -> Vec<u8> {
        let line =
            |mut cells: [String; 3]| {
                cells.rotate_left(self.turn);
                cells
                    .map(|cell| {
                        if cell.contains([',', '"', '\n']) {
                            format!("\"{}\"", cell.replace('"', "\"\""))
                        } else {
                            cell
                        }
                    })
                    .join(self.delimiter)
                    + self.line_end
            };
        let mut text = if self.has_title { format!("Heats{}", self.line_end) } else { String::new() };
        text += &line(
            ["name", "score", "born"].map(|name| if self.is_shouting { name.to_uppercase() } else { name.to_owned() }),
        );
        for (at, (name, score, day)) in entrants.iter().enumerate() {
            let mark = if self.delimiter == ";" { ',' } else { '.' };
            // The first date of each file shows its order.
            let day = if at == 0 { 25 } else { *day };
            let born = [format!("2001-03-{day:02}"), format!("{day}/3/2001"), format!("3/{day}/2001")];
            text += &line([
                name.to_string(),
                score.map_or("DNF".into(), |score| format!("{}{mark}{:02}", score / 100, score % 100)),
                born[self.dates].clone(),
            ]);
        }
        if self.is_utf16 {
            "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
        } else {
            text.into_bytes()
        }
    }
}

#[test]
fn a_table_cut_into_dialects_gives_the_result_of_the_whole() {
    const RULES: &str = "[columns]\nvalue = 'score + 0'\nday = \"born + '0:00'\"\n[rank]\nby = ['score desc', 'born asc']\n\
[award]\ntiers = [{ name = 'Gold', top = '30%' }]\n[output]\ncolumns = ['rank', 'name', 'value', 'day', 'award']\nheadings = { name = 'name' }";
    let entrant = (
        select(&["Zoë", "Li, Wei", "O\"Neil", "a;b", "two\nlines"][..]),
        proptest::option::weighted(0.9, 95u32..105),
        1u32..6,
    );
    let dialect =
        (select(&[",", ";", "\t"][..]), select(&["\n", "\r\n"][..]), 0..3usize, any::<[bool; 3]>(), 0..3usize)
            .prop_map(|(delimiter, line_end, turn, [is_shouting, has_title, is_utf16], dates)| Dialect {
                delimiter,
                line_end,
                turn,
                is_shouting,
                has_title,
                is_utf16,
                dates,
            });
    for_all(200, vec((dialect, vec(entrant, 0..6)), 1..5), |files| {
        let files = Vec::from_iter(files.into_iter().map(|(dialect, rows)| {
            let named = |(name, score, day): Entrant| {
                (if name == "a;b" && dialect.delimiter == ";" { "ab" } else { name }, score, day)
            };
            let rows = Vec::from_iter(rows.into_iter().map(named));
            (dialect, rows)
        }));
        let rules = Rules::parse("rules", RULES).unwrap();
        let read = |(at, (dialect, rows)): (usize, &(Dialect, Vec<Entrant>))| {
            Table::from_bytes(&format!("{at}.csv"), dialect.write(rows), &rules, &ReadOptions::default()).unwrap()
        };
        let parts = rules.apply(&Table::stack(files.iter().enumerate().map(read), &rules).unwrap()).unwrap();
        let bodies = files.iter().flat_map(|(_, rows)| Dialect::PLAIN.write(rows).split_off("name,score,born\n".len()));
        assert_eq!(csv(&parts), csv(&run(RULES, Vec::from_iter(Dialect::PLAIN.write(&[]).into_iter().chain(bodies)))));
    });
}

#[test]
fn each_file_has_its_own_decimal_mark() {
    let results =
        stacked(BY_SCORE, &[("a.csv", "name,score\nAl,\"1,250\"\n"), ("b.csv", "name;score\nBo;1,500\nCy;900\n")]);
    assert_eq!(column(&results, "name"), "Al|Cy|Bo");
    // Side by side those cells would read alike, so no published reason works from them.
    assert_has(&results.explain_published(1).unwrap().to_string(), &["not shown here"]);
}

#[test]
fn messages_and_reasons_name_the_file_and_the_page_does_not() {
    let files = [("heat1.csv", "id,score\na,1\n"), ("heat2.csv", "Heat two\n\nscore,id\n2,b\n3,a\n")];
    assert_has(&refused("[input]\nid = 'id'", &files), &["line 2 of heat1.csv", "heat2.csv, line 5"]);
    let results = stacked(BY_SCORE, &files);
    assert_has(&notices(&results), &["heat1.csv (1 row) and heat2.csv (2 rows)"]);
    assert_has(&results.explain("b").unwrap()[0].to_string(), &["from heat2.csv, line 4"]);
    assert!(!crate::written(&results, Format::Html).contains("heat2"));
}

#[test]
fn files_that_may_count_twice_or_differ_in_a_range() {
    let table = "name,score\nAl,1\n";
    assert_has(&refused(BY_SCORE, &[("r1.csv", table), ("r1.txt", table)]), &["r1.txt", "r1.csv", "twice"]);
    assert_has(
        &notices(&stacked(BY_SCORE, &[("a.csv", table), ("b.csv", table)])),
        &["b.csv has just the same rows as a.csv"],
    );
    let files = [("a.csv", "p1,p2,p3\n1,2,3\n"), ("b.csv", "p1,p3,p2\n1,2,3\n")];
    assert_has(&refused("[columns]\nt = 'sum(p1..p3)'", &files), &["`p2` in a.csv, but not in b.csv"]);
    // A column that only a later file has lies in no range.
    let files = [("a.csv", "p1,p2\n1,2\n"), ("b.csv", "note,p1,p2\nlate,3,4\n")];
    assert_eq!(column(&stacked("[columns]\nt = 'sum(p1..)'", &files), "t"), "3|7");
}

#[test]
fn a_total_at_the_end_of_any_file_is_noticed() {
    let files = [("a.csv", "name,score\nAl,11\nBo,23\nCy,35\nAll of 9A,69\n"), ("b.csv", "name,score\nDi,5\nEd,7\n")];
    assert_has(&notices(&stacked(BY_SCORE, &files)), &["Line 5 of a.csv", "sum of the other rows"]);
}

#[test]
fn nobody_wins_unnoticed_by_missing_a_stage() {
    let files = [("s1.csv", "name,time\nAl,10:00\nBo,11:00\n"), ("s2.csv", "name,time\nAl,10:00\n")];
    let rules = |input: &str, key: &str| {
        format!("[input]\nsource = 'stage'\n{input}\n[columns]\nt = '{key}'\n[rank]\nby = 't asc'\neach = 'name'")
    };
    let sum = "sum(time within name)";
    assert_has(&notices(&stacked(&rules("", sum), &files)), &["Bo has 1 row to add up and Al has 2 rows"]);
    let completed = stacked(&rules("complete = ['name', 'stage']", sum), &files);
    assert_eq!((&*column(&completed, "name"), &*column(&completed, "rank")), ("Al|Al|Bo|Bo", "1|1||"));
    assert_eq!(Vec::from_iter((0..4).map(|at| completed.source_row(at))), [Some(0), Some(2), Some(1), None]);
    let mean = stacked(&rules("", &format!("{sum} / count(time within name)")), &files);
    assert!(mean.notices().iter().all(|notice| notice.code() != "unequal_rows"));
}

#[test]
fn sheets_are_stacked_by_name_and_joined_by_name() {
    let sheets = "[[output]]\nname = 'All'\nsplit = 'class'\nhide = ['class', 'house']\n[[output]]\nname = 'Houses'\ncolumns = ['name', 'house']";
    let workbook =
        crate::bytes(&run(sheets, "class,name,score,house\n9A,Al,3,Red\n9B,Bo,5,Blue\n10A,Cy,4,Red\n"), Format::Xlsx);
    let rules = |sheets: &str| {
        format!("[input]\nsheets = {sheets}\nsource = 'class'\n[[join]]\ntable = 'houses'\non = 'name'\n{BY_SCORE}")
    };
    assert_eq!(
        csv(&run(&rules("'*'"), &workbook)),
        "rank,class,name,score,house\n1,9B,Bo,5,Blue\n2,10A,Cy,4,Red\n3,9A,Al,3,Red\n"
    );
    assert_eq!(column(&run(&rules("'9*'"), &workbook), "name"), "Bo|Al");
    assert_has(&crate::refusal(&rules("['9*', '11*']"), &workbook), &["`11*`"]);
}

#[test]
fn too_many_tables_are_refused() {
    let (rules, table) = (Rules::parse("rules", "").unwrap(), Table::from_rows(["a"], [["1"]]).unwrap());
    assert_has(&Table::stack(vec![table; 10_001], &rules).unwrap_err().to_string(), &["limit of 10,000"]);
}
