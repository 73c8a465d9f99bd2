//! What a front end asks of tables, rules and results.

use std::path::PathBuf;

use placings::{ColumnKind, Format, ReadOptions, Rules, Table, tables_among};

use crate::presets::example;
use crate::{BY_SCORE, assert_has, bytes, column, run, try_tables};

fn read(rules: &str, files: &[(&str, &[u8])]) -> Table {
    let files = files.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect();
    Table::from_files(files, &Rules::parse("rules", rules).unwrap(), &ReadOptions::default()).unwrap()
}

#[test]
fn a_table_shows_what_was_read() {
    let table =
        read("", &[("a.csv", b"Cup\nname,mark,time,born\nAl,7,1:00,2001-02-03\n"), ("b.csv", b"mark;name\n8,5;Bo\n")]);
    assert_eq!([table.row(1).unwrap()], [["Bo", "8,5", "", ""]]);
    assert_eq!(
        (table.row(2), table.kinds()),
        (None, vec![ColumnKind::Text, ColumnKind::Number, ColumnKind::Time, ColumnKind::Date])
    );
    assert_has(&String::from_iter(table.notices().iter().map(ToString::to_string)), &["(`Cup`) is above the header"]);
}

#[test]
fn with_no_rules_a_note_is_not_taken_for_the_table() {
    let rules = "[[output]]\nname = 'Note'\ncolumns = 'a'\n[[output]]\nname = 'Marks'";
    let workbook = bytes(&run(rules, "a,b\n1,2\n"), Format::Xlsx);
    assert_eq!(Table::sheets(&workbook), ["Note", "Marks"]);
    assert!(Table::sheets(b"a,b\n").is_empty() && Table::sheets(&workbook[..100]).is_empty());
    assert!(read("", &[("t.xlsx", &workbook)]).columns().eq(["a", "b"]));
}

#[test]
fn a_sheets_name_is_not_taken_for_an_entrants() {
    let rules = format!("[input]\nsource = 'class'\n{BY_SCORE}");
    let results =
        Rules::parse("rules", &rules).unwrap().apply(&read(&rules, &[("9A.csv", b"who,score\nAl,1\n")])).unwrap();
    assert_eq!(results.explain_row(0).unwrap().entrant, "Al");
    assert_eq!(run(BY_SCORE, "house,pupil,score\nRed,Bo,1\n").explain_row(0).unwrap().entrant, "Bo");
}

#[test]
fn files_are_picked_and_ordered_as_in_a_folder() {
    let names = ["R10.csv", "~$R1.xlsx", "R2.XLSX", "notes.docx", ".R3.csv"].map(PathBuf::from);
    assert_eq!(tables_among(names.to_vec()), ["R2.XLSX", "R10.csv"].map(PathBuf::from));
}

#[test]
fn rules_say_what_they_need() {
    let rules = Rules::parse("rules", "[rank]\nby = 'score desc'\n[[join]]\ntable = 'entries'\non = 'bib'").unwrap();
    assert_eq!(std::collections::BTreeSet::from_iter(rules.columns()), [("bib", true), ("score", false)].into());
    assert!(Rules::functions().any(|call| call == "sum(p1..p6)"));
    assert_eq!(["mark", "Round 1", "and"].map(Rules::spelled), ["mark", "`Round 1`", "`and`"]);
}

#[test]
fn any_column_sorts_by_value() {
    let rules = format!("{BY_SCORE}[award]\ntiers = [{{ name = 'Gold', top = 1 }}, {{ name = 'Bronze', top = 3 }}]");
    let results = run(&rules, "name,score,lap\nn10,4,10:00\nÄ,3,\nN9,2,9:00\n,1,1:00:00\n");
    let sorted = |column, is_descending| results.sorted(column, is_descending).unwrap();
    assert_eq!(
        [1, 2, 3, 4].map(|column| sorted(column, false)),
        [[1, 2, 0, 3], [3, 2, 1, 0], [2, 0, 3, 1], [0, 1, 2, 3]]
    );
    assert_eq!([1, 4].map(|column| sorted(column, true)), [[0, 2, 1, 3], [1, 2, 0, 3]]);
    assert_eq!(results.sorted(5, false), None);
}

#[test]
fn a_view_has_its_sections_marks_and_reasons() {
    let results = run(
        "[columns]\nbest = 'sum_highest(1, a, b)'\n[output]\nsplit = 'g'\nmark_dropped = true\nheadings = { a = 'First' }",
        "g,a,b\nx,1,2\ny,4,3\ny,6,5\n",
    );
    assert_eq!(results.sections(), [("x".to_owned(), 0..1), ("y".to_owned(), 1..3)]);
    let first = results.column(1).unwrap();
    assert_eq!(
        (first.name(), first.name_in_rules(), [0, 1].map(|at| first.is_dropped(at))),
        ("First", "a", [true, false])
    );

    let league = example("matches");
    for (at, team) in column(&league, "team").split('|').enumerate() {
        let told = league.explain_row(at).unwrap();
        assert_eq!((&*told.entrant, told.summary), (team, format!("rank {} of 5", at + 1)));
        assert!(told.reasons.iter().all(|reason| reason.column != "against" || team == "Elm Park"));
    }
    assert!(league.explain_row(5).is_err());
    assert_has(&example("imo").cutoffs().to_html(), &["<svg", "Gold: last in 40"]);
}

#[test]
fn blocks_give_the_table_of_whole_columns() {
    use placings::Cell;
    const ROWS: usize = 20_000;
    // Columns whose kinds change, or first show, past the first block.
    let cell = |column: usize, row: usize| match (column, row) {
        (1 | 2, ..9_000) | (_, 16_383) => Cell::Blank,
        (0 | 2, _) | (4, 19_000) => Cell::Text(format!("a, {row}").into()),
        (5, 9_000..) => Cell::Flag(true),
        _ => Cell::Number((row as i64 % 97).into()),
    };
    for headers in [&["name", "score", "late", "plain"][..], &["name", "score", "late", "plain", "word", "flag"]] {
        let cells = |column, rows: std::ops::Range<usize>| rows.map(move |row| cell(column, row));
        // It may offer too many.
        let fill = |column, rows: std::ops::Range<usize>, taken: &mut placings::ColumnCells| {
            taken.extend(cells(column, rows.start..usize::MAX))
        };
        let whole = Table::from_columns("t", headers.iter().zip((0..).map(|column| cells(column, 0..ROWS))));
        let [whole, in_blocks] = [whole, Table::from_blocks("t", headers, ROWS, fill)].map(|table| {
            let table = table.unwrap();
            (
                table.place(ROWS - 1),
                bytes(&Rules::parse("rules", BY_SCORE).unwrap().apply(&table).unwrap(), Format::Jsonl),
            )
        });
        assert!(whole == in_blocks);
    }
}

#[test]
fn ranks_and_tiers_have_codes_in_any_order_and_columns_are_found_by_the_rules_names() {
    let rules = "[[rank]]\nname = 'rank'\nby = 'score desc'\n[[rank]]\nname = 'half'\nby = 'score desc'\nmethod = 'fractional'\n\
                 [award]\nrank = 'rank'\ntiers = [{ name = 'Gold', count = 1 }, { name = 'Silver', count = 1 }]\n";
    let codes = |rules: &str, name: &str| {
        let results = run(rules, "name,score\nAl,7\nBo,\nCy,9\nDi,1\n");
        let column = results.column(results.columns().position(|own| own == name).unwrap()).unwrap();
        String::from_iter((0..5).map(|at| column.code(at).map_or("-".to_owned(), |code| code.to_string())))
    };
    let names = ["rank", "award", "half", "score"];
    assert_eq!(names.map(|name| codes(rules, name)), ["123--", "01---", "-----", "-----"]);
    let by_name = format!("{rules}[output]\norder = 'name asc'");
    assert_eq!(names.map(|name| codes(&by_name, name)), ["2-13-", "1-0--", "-----", "-----"]);

    let table = Table::from_rows(["Full  Name", "Pts"], [["Al", "7"]]).unwrap();
    let table = table.with_names(&[("score".to_owned(), "pts".to_owned())]).unwrap();
    assert_eq!(["full_name", "Score", "pts"].map(|name| table.column_named(name)), [Some(0), Some(1), None]);
}

#[test]
fn the_reading_key_changes_just_when_files_must_be_read_again() {
    let files = [("a.csv", "name,p1,p2,p3\nAl,1,2,3\n"), ("b.csv", "name,p1,p3,p2\nBo,1,3,2\n")];
    let rules = |total: &str, rest: &str| format!("{rest}\n[columns]\ntotal = '{total}'");
    let key = |text: &str| Rules::parse("rules", text).unwrap().reading_key();
    let (named, ranged) = (rules("sum(p1, p3)", ""), rules("sum(p1..p3)", ""));
    assert!(try_tables(&named, &files, &[]).is_ok() && try_tables(&ranged, &files, &[]).is_err());

    let inputs = ["blank = 'ill'", "sheets = '*'", "heading = 'class'", "columns = ['p1', 'p3']", "id = 'name'"];
    let mut others = Vec::from_iter(inputs.map(|input| rules("sum(p1, p3)", &format!("[input]\n{input}"))));
    others.extend([ranged, rules("sum(p1, p2)", ""), rules("sum(p1, p3)", "[[join]]\ntable = 'clubs'\non = 'p1'")]);
    for other in others {
        assert_ne!(key(&other), key(&named), "{other}");
    }
    assert_eq!(key(&rules("w * p1 + p3", "title = 'Cup'\n[values]\nw = 2")), key(&named));
}
