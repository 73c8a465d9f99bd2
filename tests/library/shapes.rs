//! What the rules make of the rows: `heading`, `carry`, `default`, `complete` and `[unfold]`.

use crate::testing::for_all;
use crate::{assert_has, column, csv, notices, refusal, run, written};
use placings::{DiffOptions, Format};
use proptest::collection::vec;
use proptest::sample::select;

#[test]
fn unfold_then_across_gives_the_table_back() {
    let rules = "[unfold]\ninto.mark = 'a..'\nlabel = 'subject'\n[output]\neach = 'id'\ncolumns = ['id', 'note', 'mark']\nacross = { subject = 'mark' }";
    let cell = || select(&["7", "007", "2.50", "", "DNF", "\"x, y\"", "\"\"\"\"", "Zoë"][..]);
    for_all(200, (1..6usize, vec(vec(cell(), 6), 1..8)), |(width, rows)| {
        let header = ["a", "Art", "c d", "数学", "e"][..width].join(",");
        let lines = rows.iter().enumerate().map(|(id, cells)| format!("e{id},{}\n", cells[..=width].join(",")));
        let table = format!("id,note,{header}\n{}", String::from_iter(lines));
        assert_eq!(csv(&run(rules, &table)), table);
    });
}

#[test]
fn the_checks_of_input_speak_of_the_rows_before_unfolding() {
    let rules = "[input]\nid = 'name'\nskip = \"name = 'test'\"\nrequire = 'not (a > 10)'\ndefault.b = 1\n\
[unfold]\ninto.mark = ['a', 'b']\nnumber = 'k'\nneeds = 'mark'\n[columns]\ntwice = '2 * mark'";
    let results = run(rules, "name,a,b\nAl,,\ntest,x,x\nBo,3,DNF\nCy,absent,-\n");
    assert_eq!(csv(&results), "name,k,mark,twice\nAl,2,,2\nBo,1,3,6\n");
    assert_has(&notices(&results), &["Line 5 (`Cy`)", "no `mark`"]);
    assert_eq!([0, 1].map(|at| results.source_row(at)), [Some(0), Some(2)]);
    assert_has(&refusal(rules, "name,a,b\nAl,11,2\n"), &["line 2", "does not meet"]);
    assert_has(&refusal(rules, "name,a,b\nAl,1,2\nAl,1,2\n"), &["lines 2 and 3"]);
    assert_has(&refusal(rules, "name,a,b\nAl,1,2\nBo,1,2O\n"), &["line 3, column `b`"]);
    assert_has(&refusal(&format!("{rules}\nold = 'a'"), "name,a,b\nAl,1,2\n"), &["gone once each row is split"]);
}

#[test]
fn a_score_in_one_cell() {
    let rules = "[input]\nid = ['home', 'away']\n[unfold]\ninto.team = ['home', 'away']\ninto.goals = 'score'\n[columns]\ng = 'goals + 0'";
    let results = run(rules, "home,away,score\na,b,2-1\nb,a,2 – 0\na,c,3:4\nc,a,1/2-1/2\nb,c,\n");
    assert_eq!(column(&results, "g"), "2|1|2|0|3|4|0.5|0.5||");
    assert_eq!(Vec::from_iter(results.columns()), ["team", "goals", "g"]);
    for (cell, says) in
        [("02-Jan", "into a date"), ("2026-02-01", "into a date"), ("2:01", "into a time"), ("2", "not a score")]
    {
        assert_has(&refusal(rules, format!("home,away,score\na,b,{cell}\n")), &["line 2, column `score`", says]);
    }
}

#[test]
fn diff_matches_parts_and_teams() {
    let changes = |rules: &str, tables: [&str; 2]| {
        let ([before, after], mut options) = (tables.map(|table| run(rules, table)), DiffOptions::default());
        options.ranks = true;
        Vec::from_iter(
            before
                .diff(&after, &options)
                .unwrap()
                .changes()
                .iter()
                .map(|change| format!("{} {}>{}", change.id, change.before, change.after)),
        )
    };
    let tables = ["name,art,maths\nAl,1,5\nBo,2,3\n", "name,art,maths\nBo,2,3\nAl,1,1\n"];
    let unfold = "[input]\nid = 'name'\n[unfold]\ninto.mark = 'art..'\nlabel = 'subject'\nneeds = 'mark'\n[rank]\n";
    assert_eq!(
        changes(&format!("{unfold}by = 'mark desc'\nwithin = 'subject'"), tables),
        ["Al, maths 1>2", "Bo, maths 2>1"]
    );
    assert_eq!(
        changes(&format!("{unfold}by = 'sum(mark within name) desc'\neach = 'name'"), tables),
        ["Al 1>2", "Bo 2>1"]
    );
}

#[test]
fn headings_and_carried_cells() {
    let results = run(
        "[input]\nheading = 'group'\ncarry = 'club'\n[rank]\nby = 'time asc'",
        "W40\nname,club,time\nAl,Red,3\nBo,,2\nW45\nCy,Blue,1\nDi\n",
    );
    assert_eq!(csv(&results), "rank,group,name,club,time\n1,W45,Cy,Blue,1\n2,W40,Bo,Red,2\n3,W40,Al,Red,3\n");
    assert_has(&notices(&results), &["`W40` (2 rows), `W45` (1 row) and `Di` (0 rows)"]);
}

#[test]
fn a_default_counts_but_is_not_written() {
    let results = run("[input]\ndefault.b = 2\n[columns]\nt = 'a + b'", "a,b\n1,\n");
    assert_eq!(written(&results, Format::Jsonl), "{\"a\":1,\"b\":null,\"t\":3}\n");
    for explanation in [results.explain_source_row(0), results.explain_published(0)] {
        assert_has(&explanation.unwrap().to_string(), &["b (2)"]);
    }
    assert_has(&refusal("[input]\ndefault.b = 'none'\n[columns]\nt = 'b + 1'", "b\n1\n"), &["this default"]);
    assert_has(&refusal("[input]\ndefault.c = 1", "b\n1\n"), &["no column `c`"]);
}

#[test]
fn what_would_be_too_large_is_refused_first() {
    let table = format!("a,b,c\n{}", String::from_iter((0..10_001).map(|at| format!("{at},{at},{at}\n"))));
    assert_has(&refusal("[input]\ncomplete = ['a', 'b']", &table), &["limit of 20,000,000 added rows"]);
    assert_has(&refusal("[output]\nsplit = 'a'", &table), &["10,001 sections"]);
    assert_has(
        &refusal("[output]\neach = 'a'\ncolumns = ['a', 'c']\nacross = { b = 'c' }", &table),
        &["10,001 columns for 10,001 rows"],
    );
    let headers = String::from_iter((0..5_000).map(|at| format!(",p{at}")));
    let wide = format!("name{headers}\n{}{}\n", "x".repeat(1 << 20), ",1".repeat(5_000));
    assert_has(&refusal("[unfold]\ninto.p = 'p0..'", wide), &["5,000 rows", "4 GiB"]);
}

#[test]
fn typed_columns_keep_to_their_rows_in_every_shape() {
    use placings::{Cell, Rules, Table};
    let columns = [("id", [1, 2, 3]), ("score", [9, 5, 7]), ("a", [1, 2, 1]), ("b", [4, 5, 6])];
    let typed = Table::from_columns("t", columns.map(|(name, all)| (name, all.map(|it: i64| Cell::Number(it.into())))))
        .unwrap();
    for shape in [
        "[unfold]\ninto.part = 'a..b'",
        "[input]\nid = 'id'\nskip = \"id = '1'\"\n[unfold]\ninto.part = 'a..b'",
        "[input]\ncomplete = ['id', 'a']",
        "[input]\nskip = \"id = '1'\"\ncarry = 'a'",
        "[[join]]\ntable = 'x'\non = 'a'\nrows = \"a,c\\n1,8\\n2,9\"",
    ] {
        let rules = format!("{shape}\n[rank]\nby = 'score desc'");
        let from_file = run(&rules, "id,score,a,b\n1,9,1,4\n2,5,2,5\n3,7,1,6\n");
        let from_values = Rules::parse("rules", &rules).unwrap().apply(&typed).unwrap();
        assert_eq!(written(&from_values, Format::Csv), written(&from_file, Format::Csv), "{shape}");
    }
}
