//! The reasons of every preset's example, as its entrants and its organiser get them.

use std::collections::HashSet;

use placings::{Explanation, Format, Rules};

use crate::presets::example;
use crate::{assert_has, refusal, run, written};

/// Those that say anything in words which none before them has used, so that a snapshot stays short enough to read.
fn telling(all: impl Iterator<Item = Explanation>, seen: &mut HashSet<String>) -> String {
    let is_new = |text: &String| {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.chars().all(char::is_lowercase));
        words.filter(|word| seen.insert((*word).to_owned())).count() > 1
    };
    all.map(|explanation| format!("{explanation}\n")).filter(is_new).collect()
}

#[test]
fn every_preset() {
    for name in Rules::preset_names() {
        let (results, mut seen) = (example(name), HashSet::new());
        let published = Vec::from_iter((0..results.row_count()).map(|at| results.explain_published(at).unwrap()));
        for text in published
            .iter()
            .flat_map(|it| &it.reasons)
            .flat_map(|it| [&it.outcome, &it.text].into_iter().chain(it.tiers.iter().map(|tier| &tier.text)))
        {
            let is_call = text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1] == b'(');
            assert!(!is_call && !text.contains(['_', '=', '<', '>', '*']) && !text.contains("blank"), "{name}: {text}");
        }
        let in_full =
            (0..results.row_count()).filter_map(|at| results.explain_source_row(results.source_row(at)?).ok());
        let (published, in_full) =
            (telling(published.into_iter(), &mut seen), telling(in_full.map(without_places), &mut seen));
        insta::assert_snapshot!(name, format!("# On the page\n\n{published}# What only `explain` adds\n\n{in_full}"));
    }
}

/// A path is spelled otherwise on Windows.
fn without_places(mut explanation: Explanation) -> Explanation {
    explanation.places.clear();
    explanation
}

#[track_caller]
fn assert_working(formula: &str, row: &str, expected: &str) {
    let results = run(&format!("[columns]\nf = \"{formula}\""), format!("a,b,c\n{row}\n"));
    assert_eq!(results.explain_source_row(0).unwrap().reasons[0].text, expected);
}

#[test]
fn a_formula_is_told_in_steps() {
    assert_working(
        "if(a < 20, 'Under 20', a < 30, '20-29', a < 40, '30-39', '40+')",
        "35,,",
        "A (35) belongs in 30-39.",
    );
    assert_working("band(a, 0, 1, 10, 5)", "12,,", "A (12) is in the band that gives 5.");
    assert_working(
        "round((a + b) / c, 1)",
        "1,1,3",
        "A (1) plus b (1) makes 2. 2 divided by c (3) makes about 0.667. About 0.667 rounded to 1 decimal place is 0.7.",
    );
    assert_working(
        "if(a > b and c is blank, a - b, 0)",
        "5,2,",
        "A (5) is over b (2) and there is no c. A (5) minus b (2) makes 3.",
    );
    assert_working("if(a = 0, 0, b / a)", "0,2,", "A is 0, so it is 0.");
    assert_working("sum_lowest(3, a..c)", "1,,2", "There is none, as there are too few results: 2, where it takes 3.");
    assert_working("a * 2 + b", "1,DNF,", "There is none, as b is DNF.");
    assert_working("coalesce(a, b) + coalesce(c, 0)", ",2,", "B (2) plus 0 (no c) makes 2.");
}

#[test]
fn every_function_has_words() {
    let help = refusal("[columns]\nf = 'zzzzzzzz(a)'", "a\n1\n");
    let calls = [
        "if(a > 0, b)",
        "sum(a, b)",
        "mean(a, b)",
        "min(a, b)",
        "max(a, b)",
        "count(a, b)",
        "sum_highest(1, a, b)",
        "sum_lowest(1, a, b)",
        "highest(2, a, b)",
        "lowest(a, a, b)",
        "round(a)",
        "floor(a, 1)",
        "ceil(a, -1)",
        "abs(-a)",
        "coalesce(a, b)",
        "contains(t, '1')",
        "years('2000-01-01', d)",
        "draw('seed', t)",
        "band(a, 0, 'x')",
        "choose(a, 5, 6)",
        "by_place(rank, 5, 6)",
        "median(a, b)",
        "stdev(a, b)",
        "stdevp(a, b)",
        "mean_trimmed(1, a, b, a)",
        "first(a, b)",
        "list(a, b)",
        "sqrt(b)",
        "power(a, b)",
        "ln(b)",
        "log10(b)",
        "ordinal(a)",
        "piece(t, '-', 1)",
        "to_number(piece(t, '-', 1))",
        "to_time('1:0' & a)",
    ];
    let told_elsewhere = ["countback(", "opponent(", "head_to_head("];
    for name in help.split("help: use").nth(1).unwrap().split('`').skip(1).step_by(2) {
        assert!(calls.iter().chain(&told_elsewhere).any(|call| call.starts_with(&format!("{name}("))), "{name}");
    }
    let formulas = String::from_iter(calls.iter().enumerate().map(|(at, call)| format!("f{at} = \"{call}\"\n")));
    let results = run(&format!("[columns]\n{formulas}[rank]\nby = 'a desc'"), "a,b,t,d\n1,2,1-2,2026-03-04\n");
    let reasons = results.explain_source_row(0).unwrap().reasons;
    insta::assert_snapshot!(String::from_iter(
        calls.iter().zip(reasons).map(|(call, reason)| format!("{call:28} {}\n", reason.text))
    ));
}

#[test]
fn a_team_hears_what_settled_its_tie_and_why_it_has_no_score() {
    // Ash scores 1 + 4 + 5 + 7 + 11 and Oak 2 + 3 + 6 + 8 + 9; their sixth runners take 12 and 10.
    let order = ["Ash", "Oak", "Oak", "Ash", "Ash", "Oak", "Ash", "Oak", "Oak", "Elm", "Oak", "Ash", "Ash"];
    let rows = order.iter().enumerate().map(|(at, team)| format!("R{at},{team},16:{:02}\n", at));
    let results =
        run(Rules::preset("cross-country").unwrap().text(), "name,team,time\n".to_owned() + &String::from_iter(rows));
    let told = ["Ash", "Elm"].map(|team| results.explain_entrants(team).unwrap()[0].to_string());
    assert_has(&told[1], &["there are too few finishers: 1, where it takes 5"]);
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn an_entrant_of_several_rows_is_told_once() {
    let series = example("series");
    let told = series.explain_entrants("kestrel").unwrap();
    assert_eq!((told.len(), series.explain("kestrel").unwrap().len()), (1, 4));
    assert!(told[0].to_string().starts_with("Kestrel: rank 2 of 4\n"));
    assert_eq!(example("admissions").explain_entrants("A4").unwrap().len(), 1);
    let page = written(&series, Format::Html);
    assert_has(&page, &["4 entrants<"]);
    assert!(!page.contains("not shown here"));
    let by_row = run("[rank]\nby = 'sum(points within team) desc'\neach = 'team'", "team,points\nx,1\nX,2\ny,2\n");
    assert_has(&written(&by_row, Format::Html), &["2 entrants in 3 rows"]);
}

#[test]
fn a_view_says_which_reasons_it_has() {
    let rules = "[columns]\ntotal = 'a + b'\n[rank]\nby = 'total desc'\n[output]\nreasons = ";
    for (reasons, columns) in [("true", "total rank"), ("false", ""), ("['Rank']", "rank")] {
        let results = run(&format!("{rules}{reasons}"), "a,b\n1,2\n3,4\n");
        let told =
            Vec::from_iter(results.explain_published(0).unwrap().reasons.into_iter().map(|reason| reason.column));
        assert_eq!(told.join(" "), columns);
        let page = written(&results, Format::Html);
        assert_eq!(
            [" plus b", " ahead of "].map(|words| page.contains(words)),
            ["total", "rank"].map(|it| columns.contains(it))
        );
        assert_eq!(results.explain_source_row(0).unwrap().reasons.len(), 2);
    }
    assert_has(&refusal(&format!("{rules}['totl']"), "a,b\n1,2\n"), &["has no reason", "did you mean `total`"]);
}
