//! What a binding uses: typed columns in and out, and messages as data.

use crate::{BY_SCORE, assert_has, column, run, try_with, written};
use placings::{Cell, ColumnKind, DiffOptions, ErrorKind, Fix, Format, Number, Rules, Table};
use serde_json::{Value, json, to_value};

fn number(float: f64) -> Number {
    Number::from_f64(float).unwrap()
}

fn texts(cells: [&str; 3]) -> [Cell<'_>; 3] {
    cells.map(|text| Cell::Text(text.into()))
}

fn frame() -> Table {
    let columns = [
        ("id", [1, 2, 3].map(|id| Cell::Number(id.into()))),
        ("name", texts(["Al, \"A\"", "Bo", ""])),
        ("score", [Cell::Number(number(0.1 + 0.2)), Cell::Number(number(0.3)), Cell::Blank]),
        ("time", [Cell::Time(number(61.5)), Cell::Text("DNF".into()), Cell::Time(59.into())]),
        ("born", [0, 86_400, 90_000].map(|seconds| Cell::Date(seconds.into()))),
        ("guest", [Cell::Flag(false), Cell::Flag(true), Cell::Blank]),
    ];
    Table::from_columns("frame", columns).unwrap()
}

#[test]
fn typed_columns_give_what_the_file_does() {
    let file = "id,name,score,time,born,guest\n1,\"Al, \"\"A\"\"\",0.3,1:01.5,1970-01-01,false\n\
                2,Bo,0.3,DNF,1970-01-02,true\n3,,,0:59,1970-01-02 01:00:00,\n";
    for rules in [
        "[input]\nid = 'id'\n[rank]\nby = 'score desc'\n[award]\ntiers = [{ name = 'G', top = 1 }]",
        "[rank]\nby = 'time asc'\nwithin = 'guest'",
        "[input]\nskip = \"id = '1'\"\n[rank]\nby = 'born desc'\nonly = 'not guest'",
        "[input]\nblank = '2'\ntypes.score = 'time'\n[columns]\nf = 'id + score'\nlot = \"draw('s', id)\"",
        "[input]\ntypes.id = ['3', '2', '1']\n[output]\norder = 'id'",
    ] {
        let (typed, read) = (Rules::parse("rules", rules).unwrap().apply(&frame()).unwrap(), run(rules, file));
        for format in [Format::Csv, Format::Html] {
            assert_eq!(written(&typed, format), written(&read, format), "{rules}");
        }
    }
}

#[test]
fn typed_columns_span_blocks_and_keep_empty_rows() {
    let scores = |last: Cell<'static>| {
        (0..20_000).map(|row| if row % 3 == 0 { Cell::Blank } else { Cell::Number(row.into()) }).chain([last])
    };
    for last in [Cell::Number(1_000_000.into()), Cell::Text("1,000,000".into())] {
        let table = Table::from_columns("frame", [("score", scores(last))]).unwrap();
        let results = Rules::parse("rules", BY_SCORE).unwrap().apply(&table).unwrap();
        assert_eq!(
            [0, 1, 20_000, 20_001].map(|at| results.source_row(at)),
            [Some(20_000), Some(19_999), Some(19_998), None]
        );
    }
}

#[test]
fn faults_of_typed_columns_name_the_cell() {
    let error = Rules::parse("rules", "[rank]\nby = 'guest + 1 desc'").unwrap().apply(&frame()).unwrap_err();
    assert_has(&error.to_string(), &["frame, line 1, column `guest`"]);
    let uneven = Table::from_columns("frame", [("a", vec![Cell::Blank]), ("b", vec![])]).unwrap_err();
    assert_has(&uneven.to_string(), &["column `b`", "has 0 cells, but `a` has 1"]);
}

#[test]
fn numbers_go_in_and_out_exactly() {
    assert_eq!([f64::NAN, f64::INFINITY].map(Number::from_f64), [None, None]);
    assert_eq!(
        [-0.0, 100.0, -1.5e-7, 1e20].map(|float| number(float).to_string()),
        ["0", "100", "-0.00000015", "100000000000000000000"]
    );
    for (units, places) in [(i128::MAX, 38), (-15, 1), (i64::MIN.into(), 0), (7, 900)] {
        assert_eq!(Number::from_decimal(units, places).unwrap().to_decimal(), Some((units, places)));
    }
    assert_eq!(
        Number::from_decimal(2500, 3).map(|number| (number.to_decimal(), number.to_f64())),
        Some((Some((25, 1)), 2.5))
    );
    assert_eq!((Number::from_decimal(1, 1001), number(1e60).to_decimal()), (None, None));
    assert_eq!(Number::from(i64::MIN).to_string(), i64::MIN.to_string());
}

#[test]
fn results_are_typed_columns_with_their_source_rows() {
    let rules = "[input]\nskip = \"name = 'Trial'\"\n[columns]\nthird = 'score / 3'\nlap = \"score * '0:01'\"\nhigh = 'score > 1'\n\
                 [rank]\nby = 'score desc'\n[award]\ntiers = [{ name = 'Gold', top = 1 }]";
    for order in ["", "\n[output]\norder = 'name desc'"] {
        let results = run(&format!("{rules}{order}"), "name,score\nTrial,9\nAl,1\nBo,2\n");
        let columns = Vec::from_iter((0..).map_while(|at| results.column(at)));
        let gold = ["Gold".to_owned()];
        use ColumnKind::*;
        assert!(columns.iter().map(|column| column.kind()).eq([
            Whole,
            Text,
            Number,
            Number,
            Time,
            Flag,
            Category(&gold)
        ]));
        assert!(columns.iter().map(|column| column.name()).eq(results.columns()));
        assert_eq!([0, 1, 2].map(|at| columns[at].source_column()), [None, Some(0), Some(1)]);
        let cells = |column: usize| [0, 1].map(|at| columns[column].get(at).unwrap());
        assert_eq!(cells(0), [1, 2].map(|rank| Cell::Number(rank.into())));
        assert_eq!(
            (cells(1), cells(5)),
            (["Bo", "Al"].map(|name| Cell::Text(name.into())), [true, false].map(Cell::Flag))
        );
        assert_eq!(
            (cells(4), cells(6)),
            ([2, 1].map(|lap| Cell::Time(lap.into())), [Cell::Text("Gold".into()), Cell::Blank])
        );
        assert!(matches!(&cells(3)[0], Cell::Number(third) if third.to_decimal() == Some((6_666_666_667, 10))));
        assert_eq!((columns[0].get(2), results.row(2), results.row(1)), (None, None, results.rows().nth(1)));

        assert_eq!([0, 1].map(|at| results.source_row(at)), [Some(2), Some(1)]);
        assert_eq!(results.explain_source_row(1).unwrap(), results.explain("Al").unwrap()[0]);
        let missing = [results.explain_source_row(0), results.explain_source_row(3), results.explain_published(2)];
        assert_eq!(missing.map(|outcome| outcome.unwrap_err().kind()), [ErrorKind::NotFound; 3]);
    }
}

fn first_fault(rules: &str, table: &str) -> Value {
    to_value(try_with(rules, table, &Default::default()).unwrap_err()).unwrap()["faults"][0].take()
}

/// What a fix does, without its words.
fn unlabelled(fix: &Value) -> Value {
    fix.as_object().unwrap().clone().into_iter().filter(|(key, _)| !key.starts_with("label")).collect()
}

#[test]
fn a_fault_is_data_with_its_places_and_fixes() {
    let place =
        |line: usize| json!({"file": "table.csv", "sheet": null, "line": line, "column": "score", "span": null});
    let fault = first_fault(BY_SCORE, "name;score\nAl;1.234\n");
    assert_eq!(
        [&fault["kind"], &fault["code"], &fault["places"]],
        [&json!("table"), &json!("ambiguous_cell"), &json!([place(2)])]
    );
    assert_eq!(fault["fixes"][1]["label"], "Read 1,5 as one and a half");
    assert_eq!(unlabelled(&fault["fixes"][1]), json!({"action": "set_option", "option": "decimal", "value": ","}));
    assert_eq!(first_fault(BY_SCORE, "name,score\nAl,5%\nBo,7\n")["places"], json!([place(2), place(3)]));
    assert_eq!(
        unlabelled(&first_fault(BY_SCORE, "name,Scores\nAl,1\n")["fixes"][1]),
        json!({"action": "map_column", "name": "score", "header": "Scores"})
    );
    let tie = first_fault(
        &format!("{BY_SCORE}[award]\nties = 'stop'\ntiers = [{{ name = 'G', top = 1 }}]"),
        "score\n1\n2\n2\n",
    );
    assert_eq!(
        [&tie["code"], &tie["places"][0]["line"], &tie["places"][1]["line"]],
        [&json!("tie"), &json!(3), &json!(4)]
    );
}

#[test]
fn fixes_to_the_rules_mend_them() {
    let table = "name,score,born\nAl,9,1/2/2000\nBo,sick,3/4/2000\n";
    let mut rules = "[rank]\nby = ['rund(scor) desc', 'born asc']\nmethd = 'dens'\n[input]\n".to_owned();
    for _ in 0..6 {
        match &try_with(&rules, table, &Default::default()).unwrap_err().faults()[0].fixes()[0] {
            Fix::Replace { span, text, .. } => rules.replace_range(span.start..span.end, text),
            Fix::AddRule { section: "input", key, value, .. } => rules += &format!("{key} = {value}\n"),
            other => panic!("{other:?}"),
        }
    }
    assert_eq!(column(&run(&rules, table), "rank"), "1|");
}

#[test]
fn a_front_end_words_the_fixes_its_own_way() {
    let results = run(BY_SCORE, "name,score\nAl,9\nTotal,9\n");
    let notice = &results.notices()[0];
    assert!(notice.worded(|_| Some("tick the box".to_owned())).ends_with("Keep such rows as entrants: tick the box."));
    assert!(notice.to_string().ends_with("set the option `keep_rows` to `true`."));
    let data = to_value(notice).unwrap();
    assert_eq!(
        [&data["code"], &data["places"][0]["file"], &data["places"][0]["line"]],
        [&json!("dropped_row"), &json!("table.csv"), &json!(3)]
    );
}

#[test]
fn cutoffs_and_differences_serialize() {
    let rules = format!("[input]\nid = 'id'\n{BY_SCORE}[award]\ntiers = [{{ name = 'G', top = 1 }}]");
    let (before, after) = (run(&rules, "id,score\na,2\nb,1\n"), run(&rules, "id,score\na,2\nb,2\n"));
    let cutoff = json!({"award": "award", "group": "", "tier": "G", "field": 2, "quota": "1", "places": 1, "awarded": 2,
        "last_in": "2", "first_out": null, "tied": 2, "if_excluded": 0, "if_included": 2});
    assert_eq!(to_value(after.cutoffs()).unwrap(), json!([cutoff]));
    let diff = to_value(before.diff(&after, &DiffOptions::default()).unwrap()).unwrap();
    assert_eq!(diff["changes"], json!([{"id": "b", "column": "award", "before": "", "after": "G", "change": "up"}]));
    assert_eq!(diff["summary"], "There are changes for 1 of 2 entrants: 1 up, 0 down.");
}
