//! Text files as people save them.

use crate::{BY_SCORE, assert_has, column, notices, refusal, run, try_with};
use placings::ReadOptions;

const UNHEADED: &str = "[input]\ncolumns = ['name', 'score']\n[rank]\nby = 'score desc'";

#[test]
fn these_all_rank_bo_above_al() {
    let tables = [
        "Score\n\nname,score\nAl,9\nBo,10\n",
        "Best score by class\nname,score\nAl,9\nBo,10\nTotal:,19\n",
        "\u{FEFF}name,score\r\nAl,9\r\n\u{FEFF}name,score\r\nBo,10\r\n\x1A",
        "name,score\n,Manual Posting\n  Points Possible,100\nAl,9\nBo,10\n平均分,9.5\n",
        "\"sep=|\"\nname|score\nAl|9\nBo|10",
        "| name | score |\n|---|---:|\n| Al | 9 |\n| Bo | 10 |\n",
        "name, note, score\nAl, \"late, again\", 9\nBo, \"Ace\" pilot, 10,,\n",
        "name   home town   score\nAl     New York    9\nBo     Oslo        10\n",
        "name;score\nAl;999,5\nBo;1.000\n",
        "name;score\nAl;1,234\nBo;2\n",
        "```csv\nname,score\nAl,9\nBo,10\n```\n",
        "[{\"name\": \"Al\", \"score\": \"999,5\"}, {\"name\": \"Bo\", \"score\": \"1.000\"}]",
        "name;score\nAl;1.234\nBo;1.5\n",
        "name,score\nAl,999\nBo,\"1,000\"\n",
        "name,score\nAl,\"1,234\"\nBo,\"1,5\"\n",
        "name\tscore\nAl\t1.234\nBo\t2.345\n",
        "name,score\nAl,0\nBo,5%\n",
        "name,score\nAl,+0:05\nBo,+1:00\n",
        "name,score\nAl,3/4/2026\nBo,3/25/2026\n",
        "name,score\nAl,2026-03-04T10:00+02:00\nBo,2026-03-04T09:00Z\n",
        "[{\"name\": \"Al\", \"score\": 0.30000000000000001}, {\"name\": \"B\\u006f\", \"score\": 0.30000000000000002}]",
    ];
    for table in tables {
        assert_eq!(column(&run(BY_SCORE, table), "name"), "Bo|Al", "{table}");
    }
}

#[test]
fn these_could_mean_two_things() {
    let cases: [(&str, &[&str]); 14] = [
        ("name\tscore\nAl\t1.234\nBo\t950\n", &["line 2", "`decimal`"]),
        ("name\tscore\nAl\t1,234\n", &["`decimal`"]),
        ("name;score\nAl;1.5\nBo;1,5\n", &["line 3", "line 2", "decimal mark"]),
        ("[{\"score\": 1.234}, {\"score\": \"1,5\"}]", &["decimal"]),
        ("name,score\nAl,$5\nBo,€5\n", &["currency"]),
        ("name,score\nAl,25/3/2026\nBo,3/25/2026\n", &["month first", "day first"]),
        ("name,score\nAl,2026-03-04 10:00\nBo,2026-03-04T09:00Z\n", &["time zone"]),
        ("name,score\nAl,5\nBo,4-Mar-2026\nCy,6\n", &["line 3", "not a number"]),
        ("name,score\n\"Al,1\nBo,2\n\"Cy\",3\n", &["line 2", "never closed"]),
        ("name   bonus   score\nAl     1       9\nBo             10\n", &["line 3", "leave a column empty"]),
        ("name,final score\nAl,9\n", &["no column `score`", "pair `score` with `final score`"]),
        ("{\"score\": 1, \"score\": 2}", &["twice"]),
        ("[{\"score\": 1},\n{\"score\": [2]}]", &["line 2", "`score`", "flat"]),
        ("%PDF-1.7\nscore\n1\n", &["neither text nor a workbook"]),
    ];
    cases.into_iter().for_each(|(table, parts)| assert_has(&refusal(BY_SCORE, table), parts));
}

#[test]
fn a_total_among_the_entrants_is_kept_but_noticed() {
    let results = run(BY_SCORE, "name,score\nAl,9\nTotal,9\nBo,10\n");
    assert_eq!(results.rows().len(), 3);
    assert_eq!(column(&run(BY_SCORE, "name,score\nAl,9\nTotal,9\nPrinted on Monday\n"), "rank"), "1|");
    assert_has(&notices(&results), &["Line 3 (`Total`) is named like a row of totals", "counts as an entrant"]);
}

#[test]
fn the_rules_may_name_the_columns() {
    for table in ["Al,9\nBo,10\n", "Al 9\nBo 10\n", "two\nAl 9\nBo 10\n", "score;name\n9;Al\n10;Bo\n"] {
        assert_eq!(column(&run(UNHEADED, table), "name"), "Bo|Al", "{table}");
    }
    assert_has(&refusal(UNHEADED, "who,points\nAl,9\n"), &["pair `score` with"]);
    assert_has(&refusal(UNHEADED, "1\nAl 9\nBo 10\n"), &["announces 1 row", "has 2"]);
    assert_has(&refusal(UNHEADED, "1\nAl Lee 9\n"), &["line 2", "3 cells"]);
}

#[test]
fn with_no_rules_the_header_is_still_found() {
    let header = |table| run("", table).columns().collect::<Vec<_>>().join("|");
    assert_eq!(header(",name,score\n0,Al,9\n"), "|name|score");
    assert_eq!(header("Spring contest\nname;a;b\nAl;1,5;2,5\nBo;1,5;2,5\n"), "name|a|b");
    assert_eq!(header("full name\nAnn Lee\nBo\n"), "full name");
}

#[test]
fn a_column_flag_renames_and_is_checked() {
    let with = |name: &str, header: &str| {
        let mut options = ReadOptions::default();
        options.columns.push((name.into(), header.into()));
        try_with(BY_SCORE, "score,Points\n1,9\n2,8\n", &options)
    };
    assert_eq!(column(&with("score", "points").unwrap(), "score"), "1|2");
    let mut options = ReadOptions::default();
    options.columns.push(("SCORE".into(), "Points".into()));
    assert!(try_with(BY_SCORE, "[]", &options).unwrap().columns().eq(["rank", "Points"]));
    assert_has(&with("scroe", "Points").unwrap_err().to_string(), &["scroe", "Did you mean `score`"]);
    assert_has(&with("score", "Pionts").unwrap_err().to_string(), &["`Points`"]);
}

#[test]
fn the_rules_own_names_settle_an_encoding() {
    for (encoding, name) in [
        (encoding_rs::GBK, "分"),
        (encoding_rs::SHIFT_JIS, "点"),
        (encoding_rs::EUC_KR, "점"),
        (encoding_rs::WINDOWS_1251, "б"),
    ] {
        let results = run(&format!("[rank]\nby = '{name} desc'"), encoding.encode(&format!("id,{name}\na,1\n")).0);
        assert_has(&notices(&results), &[encoding.name()]);
    }
    assert_has(&refusal(BY_SCORE, b"name,score\nZo\xC3\xAB,1\nZo\xEB,2\n"), &["line 3", "UTF-8"]);
}
