//! The text formats that results are written in.

use crate::{BY_SCORE, assert_has, run, written};
use placings::{Format, Results, WriteOptions};

fn sample() -> Results {
    let rules =
        format!("[columns]\nhalf = 'round(score / 2, 2)'\n{BY_SCORE}[award]\ntiers = [{{ name = 'Gold', top = 1 }}]");
    run(&rules, "id;name;score\n007;李|<b>*;1.200,5\n2;\"=1+1\nx\";DNF\n3;-5;1234567890123456\n")
}

#[test]
fn tsv() {
    let expected = "rank\tid\tname\tscore\thalf\taward\n1\t3\t-5\t1234567890123456\t617283945061728.00\tGold\n\
        2\t007\t李|<b>*\t1.200,5\t600.25\t\n\t2\t\"'=1+1\nx\"\tDNF\t\t\n";
    assert_eq!(written(&sample(), Format::Tsv), expected);
}

#[test]
fn plain_and_line() {
    let expected =
        "1 3 -5 1234567890123456 617283945061728.00 Gold\n2 007 李|<b>* 1.200,5 600.25 -\n- 2 =1+1 x DNF - -\n";
    assert_eq!(written(&sample(), Format::Plain), expected);
    assert_eq!(written(&sample(), Format::Line), expected.trim_end().replace('\n', " ") + "\n");
}

#[test]
fn json_has_numbers_only_where_they_are_safe() {
    let rows = [
        r#"{"rank":1,"id":"3","name":"-5","score":"1234567890123456","half":"617283945061728.00","award":"Gold"}"#,
        r#"{"rank":2,"id":"007","name":"李|<b>*","score":1200.5,"half":600.25,"award":null}"#,
        r#"{"rank":null,"id":"2","name":"=1+1\nx","score":null,"half":null,"award":null}"#,
    ];
    assert_eq!(written(&sample(), Format::Jsonl), rows.join("\n") + "\n");
    assert_eq!(written(&sample(), Format::Json), format!("[\n{}\n]\n", rows.join(",\n")));
    assert_eq!(written(&run(BY_SCORE, "score\n"), Format::Json), "[]\n");
    assert_eq!(written(&run("", "a,a,\nx,y,3\n"), Format::Jsonl), "{\"a\":\"x\",\"a (2)\":\"y\",\"column 3\":\"3\"}\n");
}

#[test]
fn markdown_is_escaped() {
    assert_has(
        &written(&sample(), Format::Markdown),
        &["| ---: | ---: | --- |", "| 李\\|&lt;b&gt;\\* |", "| =1+1<br>x |"],
    );
}

#[test]
fn a_table_is_aligned_by_display_width() {
    let results = run(BY_SCORE, "name,score\n李华,10\n\"a\x1bb\",9\n");
    assert_eq!(
        written(&results, Format::Table),
        "rank  name      score\n----  --------  -----\n   1  李华         10\n   2  a\\u{1b}b      9\n"
    );
    let (mut bytes, mut options) = (Vec::new(), WriteOptions::new(Format::Table));
    options.color = true;
    sample().write(&mut bytes, &options).unwrap();
    assert_has(&String::from_utf8(bytes).unwrap(), &["mGold\x1b[0m"]);
}

#[test]
fn a_blank_in_a_single_column_is_still_a_row() {
    assert_eq!(written(&run("[output]\ncolumns = 'b'", "a,b\n1,\n2,x\n"), Format::Csv), "b\n\"\"\nx\n");
}

#[test]
fn a_page_tells_nothing_that_the_output_leaves_out() {
    let rules = "[rank]\nby = ['score desc', 'secret_fee asc']\nwithin = 'secret_ward'\n[award]\neligible = 'secret_fee > 0'\n\
        limit = { secret_ward = 9 }\ntiers = [{ name = 'Gold', top = 2 }, { name = 'Silver', when = 'score >= min(score within all)' }]\n\
        [output]\ncolumns = ['rank', 'name', 'score', 'award']\nonly = \"name != 'Hidden'\"";
    let table = "name,score,secret_fee,secret_ward\nAl,90,7701,Zed\nHidden,88.125,7702,Zed\nBo,80,7703,Zed\nCy,80,7704,Zed\nDi,70,-7705,Zed\n";
    let page = written(&run(rules, table), Format::Html);
    assert_has(&page, &["<td>Bo", "not shown here"]);
    for secret in ["secret", "770", "Zed", "Hidden", "88.125", "8.125"] {
        assert!(!page.contains(secret), "{secret}");
    }
}

#[test]
fn csv_rows_of_every_length_hold_the_cells_of_the_result() {
    let tiers = [1, 30, 31, 32, 33, 200].map(|len| format!("{{ name = '{}', count = 70 }}", "t".repeat(len))).join(",");
    let formulas: String = (1..=12).map(|at| format!("f{at} = 'score * 1234.5 / {at}'\n")).collect();
    let table =
        (0..500).fold("note,score\n".to_owned(), |table, row| table + &format!("{},{row}\n", "n".repeat(row % 260)));
    for rest in ["", &format!("[columns]\n{formulas}"), "[output]\ncolumns = ['score', 'award', 'note', 'rank']"] {
        let results = run(&format!("{BY_SCORE}[award]\ntiers = [{tiers}]\n{rest}"), &table);
        let expected: String = results.rows().map(|row| row.join(",") + "\n").collect();
        assert_eq!(written(&results, Format::Csv).split_once('\n').unwrap().1, expected);
    }
}

#[test]
fn a_table_with_no_columns_leaves_the_byte_order_mark_whole() {
    let (mut bytes, mut options) = (Vec::new(), WriteOptions::new(Format::Csv));
    options.bom = true;
    run("", "[]").write(&mut bytes, &options).unwrap();
    assert_eq!(bytes, "\u{FEFF}".as_bytes());
}
