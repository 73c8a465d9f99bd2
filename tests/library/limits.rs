//! Each limit gives a refusal that names it, and what lies below it works.

use crate::{BY_SCORE, assert_has, column, refusal, run};
use placings::{Format, WriteOptions};

#[test]
fn cells_and_columns() {
    let cell = |len| format!("name,score\n\"{}\",1\n", "x".repeat(len));
    assert_eq!(column(&run(BY_SCORE, cell(1 << 20)), "name").len(), 1 << 20);
    assert_has(&refusal(BY_SCORE, cell((1 << 20) + 1)), &["line 2", "1 MiB"]);
    let header = |count| (1..count).map(|at| format!("c{at},")).collect::<String>() + "score\n";
    assert_eq!(run(BY_SCORE, header(16_384)).columns().len(), 16_385);
    for table in [header(16_385), header(20_000)] {
        assert_has(&refusal(BY_SCORE, table), &["16,384 columns"]);
    }
}

#[test]
fn digits_read_and_computed() {
    assert_has(&refusal(BY_SCORE, "score\n1e999999999\n"), &["line 2", "1,000 digits"]);
    let squares: String = (1..=60).map(|at| format!("f{at} = 'f{0} * f{0}'\n", at - 1)).collect();
    for start in ["3", "0.3"] {
        assert_has(&refusal(&format!("[columns]\n{squares}"), format!("f0\n{start}\n")), &["1,000 digits"]);
    }
}

#[test]
fn nesting() {
    let nested = |depth: usize| format!("[columns]\nf = '{}a{}'", "abs(1 + ".repeat(depth), ")".repeat(depth));
    assert_eq!(column(&run(&nested(100), "a\n1\n"), "f"), "101");
    assert_has(&refusal(&nested(101), "a\n1\n"), &["100 levels"]);
    assert_has(&refusal(&format!("[columns]\nf = '{}a'", "-".repeat(100_000)), "a\n1\n"), &["100 levels"]);
    assert_has(&refusal(BY_SCORE, "[".repeat(100_000) + &"]".repeat(100_000)), &["limit", "nesting"]);
    assert_has(&refusal(&format!("title = {}", "[".repeat(100_000)), "a\n"), &["TOML"]);
}

#[test]
fn long_is_not_deep() {
    assert_eq!(column(&run(&format!("[columns]\nf = 'a{}'", " + a".repeat(50_000)), "a\n1\n"), "f"), "50001");
    let chain: String = (1..=20_000).rev().map(|at| format!("f{at} = 'f{} + 1'\n", at - 1)).collect();
    assert_eq!(column(&run(&format!("[columns]\n{chain}[output]\ncolumns = 'f20000'"), "f0\n0\n"), "f20000"), "20000");
    let means = format!("[columns]\nf = '{}a{}'", "mean(".repeat(90), ", 1)".repeat(90));
    assert_eq!(column(&run(&means, "a\n1\n"), "f"), "1");
}

#[test]
fn the_rules_file() {
    assert_has(&refusal(&"#".repeat((1 << 20) + 1), "a\n"), &["1 MiB"]);
}

#[test]
fn a_workbook_is_never_cut() {
    let refused =
        |table: String| run("", table).write(Vec::new(), &WriteOptions::new(Format::Xlsx)).unwrap_err().to_string();
    assert_has(&refused(format!("a\n{}\n", "x".repeat(32_768))), &["32,767 characters"]);
    assert_has(&refused("a\n".to_owned() + &"1\n".repeat(1_048_576)), &["1,048,576 rows"]);
}
