//! A missing optional role leaves the views, with all that it leaves blank or empty, and gives no notice.

use super::*;

const CLUBS: &str = r#"
[expects]
club = { about = "The club", optional = true }
[[rank]]
by = "score desc"
[[rank]]
name = "in_club"
by = "score desc"
within = "club"
only = "club is not blank"
[award]
name = "club_cup"
rank = "in_club"
tiers = [{ name = "Cup", count = 1 }]
[[output]]
name = "All"
columns = ["rank", "name", "club", "in_club", "score", "club_cup"]
headings = { in_club = "Place in club" }
[[output]]
name = "Clubs"
only = "in_club is not blank"
split = "club"
[[output]]
name = "Sorted"
columns = ["name", "score"]
order = ["club", "name"]
split = "club"
"#;
const PLAIN: &str = "name,score\nAda,7\nBea,9\n";
const BONUS: &str = "[expects]\nbonus = { optional = true }\n";

fn headers(results: &Results) -> String {
    Vec::from_iter(results.columns()).join(",")
}

#[test]
fn it_leaves_the_views_with_what_rests_on_it() {
    let results = run(CLUBS, PLAIN);
    assert_eq!(csv(&results), "rank,name,score\n1,Bea,9\n2,Ada,7\n");
    assert_eq!(Vec::from_iter(results.views()), ["All", "Sorted"]);
    assert_eq!(notices(&results), "");
    let sorted = results.view("Sorted").unwrap();
    assert_eq!((csv(&sorted).as_str(), sorted.sections().len()), ("name,score\nAda,7\nBea,9\n", 0));
}

#[test]
fn a_column_that_is_there_and_empty_stays() {
    let results = run(CLUBS, "name,club,score\nAda,,7\nBea,,9\n");
    assert_eq!(headers(&results), "rank,name,club,Place in club,score,club_cup");
    assert_eq!(results.views().len(), 3);
}

#[test]
fn a_view_that_is_left_empty_says_why() {
    let error = run(CLUBS, PLAIN).view("clubs").unwrap_err();
    assert_eq!(error.faults()[0].code(), "unknown_view");
    assert_has(&error.to_string(), &["no column for `club`", "`All` or `Sorted`"]);
}

#[test]
fn the_next_view_takes_the_place_of_an_empty_first_one() {
    let views = "[[output]]\nname = 'A'\nonly = 'bonus > 0'\n[[output]]\nname = 'B'\ncolumns = ['name']\n";
    let results = run(&format!("{BONUS}{views}"), PLAIN);
    assert_eq!((csv(&results).as_str(), Vec::from_iter(results.views())), ("name\nAda\nBea\n", vec!["B"]));
    assert_has(&written(&results, Format::Html), &["Bea"]);
    let alone = run(&format!("{BONUS}[output]\nonly = 'bonus > 0'\ncolumns = ['bonus']"), PLAIN);
    assert_eq!((csv(&alone).as_str(), alone.views().len()), ("bonus\n", 1));
}

#[test]
fn handouts_and_reasons_have_no_trace_of_it() {
    let results = run(CLUBS, PLAIN);
    let page = written(&results, Format::Html);
    assert!(!page.contains("Place in club") && !page.contains("Clubs"));
    let workbook = bytes(&results, Format::Xlsx);
    assert_eq!(Table::sheets(&workbook), ["All", "Sorted"]);
    let told = results.explain("Ada").unwrap()[0].to_string();
    assert!(!told.to_lowercase().contains("club"), "{told}");
    assert!(!results.cutoffs().to_html().contains("Cup"));
}

#[test]
fn a_page_still_gives_the_reasons_that_it_has_a_part_in() {
    let rules = format!("{BONUS}[columns]\ntotal = 'sum(score, bonus)'\n[rank]\nby = ['total desc', 'bonus desc']");
    let results = run(&rules, PLAIN);
    assert_eq!(headers(&results), "rank,name,score,total");
    let published = results.explain_published(1).unwrap();
    assert_eq!(Vec::from_iter(published.reasons.iter().map(|reason| &*reason.column)), ["total", "rank"]);
}

#[test]
fn what_is_blank_for_another_reason_stays() {
    let rules = r#"
        [columns]
        doubled = "2 * bonus"
        has_bonus = "bonus is not blank"
        with_bonus = "if(has_bonus, score)"
        total = "sum(score, bonus)"
        star = "if(not has_bonus and total > 100, 'Star')"
        either = "coalesce(bonus, late)"
        [rank]
        by = "total desc"
        [award]
        eligible = "not has_bonus"
        tiers = [{ name = "Gold", when = "total > 100" }]
    "#;
    let results = run(&format!("{BONUS}{rules}"), "name,score,late\nAda,7,\nBea,9,\n");
    assert_eq!(headers(&results), "rank,name,score,late,has_bonus,total,star,either,award");
}

#[test]
fn only_the_blanks_that_are_not_its_own_get_a_notice() {
    let rules =
        "[columns]\ntotal = 'sum(a, b, bonus)'\nlevel = \"if(bonus > 5, 'high', 'low')\"\n[rank]\nby = 'total desc'";
    let rules = format!("{BONUS}{rules}");
    assert_eq!(notices(&run(&rules, "name,a,b\nAda,1,2\nBea,3,4\n")), "");
    let told = notices(&run(&rules, "name,a,b\nAda,1,\nBea,3,4\n"));
    assert!(told.contains("Ada") && !told.contains("bonus") && !told.contains("Bea"), "{told}");
}

#[test]
fn a_table_that_was_not_given_gives_no_notice() {
    let rules = "[[join]]\ntable = 'extras'\nrows = 'name,extra'\non = 'name'\nmissing = 'blank'\n\
        [columns]\ntotal = 'sum(score, extra)'\n[rank]\nby = 'total desc'";
    let results = run(rules, PLAIN);
    assert_eq!((headers(&results).as_str(), notices(&results).as_str()), ("rank,name,score,extra,total", ""));
}
