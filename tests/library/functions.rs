//! Settings, quotas from columns, and the functions that pick, summarise or make text.

use crate::{assert_has, column, refusal, run, written};
use placings::{Format, RuleOptions, Rules, Table};

#[track_caller]
fn values(formula: &str, table: &str) -> String {
    column(&run(&format!("[columns]\nv = \"{formula}\""), table), "v")
}

#[test]
fn picking() {
    assert_eq!(values("band(x, 0, 'low', 5, 'high')", "x\n-1\n0\n4.99\n5\nDNF\n"), "|low|low|high|");
    assert_eq!(values("band(x, '0:00', 10, '1:00', 5)", "x\n0:59\n1:00\n"), "10|5");
    assert_eq!(values("choose(x, 10, 6)", "x\n0\n2\n3\n"), "|6|");
    assert_has(&refusal("[columns]\nv = 'band(x, 5, 1, 5, 2)'", "x\n1\n"), &["must rise"]);
    assert_has(&refusal("[columns]\nv = 'choose(x, 1)'", "x\n1\n1.5\n"), &["line 3", "not a whole number"]);
    for method in ["competition", "dense", "ordinal", "fractional"] {
        let rules = format!(
            "[columns]\nv = 'by_place(rank, 9, 6, 3)'\n[rank]\nby = 'x asc'\nwithin = 'g'\nmethod = '{method}'"
        );
        assert_eq!(column(&run(&rules, "g,x\na,1\na,1\na,2\na,2\na,\nb,7\n"), "v"), "7.5|7.5|1.5|1.5||9", "{method}");
    }
}

#[test]
fn statistics() {
    let table = "a,b,c,d\n2,4,4,10\n1,,,\n";
    assert_eq!(values("median(a..)", table), "4|1");
    assert_eq!(values("stdevp(a..d)", table), "3|0");
    assert_eq!(values("stdev(a..d)", table), "3.4641016151|");
    assert_eq!(values("mean_trimmed(1, a..d)", table), "4|");
    assert_eq!(values("median(x within g)", "g,x\na,1:00\na,2:00\nb,0:10\n"), "1:30|1:30|0:10");
    assert_eq!(values("first(x within g)", "g,x\na,\na,Al\na,Bo\n"), "Al|Al|Al");
}

#[test]
fn standard_scores() {
    assert_eq!(values("standard(x within g)", "g,x\na,80\na,60\na,-\nb,55\nb,55\nc,-\nd,3\n"), "1|-1||0|0||0");
    assert_eq!(values("standard(x / 3 within all)", "x\n1\n2\n3\n"), "-1.2247448714|0|1.2247448714");
    assert_eq!(values("standard(sqrt(x) within all)", "x\n2\n2\n"), "0|0");
    assert_eq!(values("standard(x within all)", "x\n1:00\n2:00\n"), "-1|1");
    assert_has(&refusal("[columns]\nv = 'standard(x)'", "x\n1\n"), &["needs `within`"]);
    let nested = "[columns]\nv = 'standard(standard(x within all) within all)'";
    assert_has(&refusal(nested, "x\n1\n"), &["cannot stand within itself"]);
}

#[test]
fn blanks_are_counted() {
    assert_eq!(values("count_blank(a..c) + 0 * sum(a..c)", "a,b,c\n1,2,3\n1,,DNF\n"), "0|2");
}

#[test]
fn row_numbers() {
    assert_eq!(values("row()", "x\na\nb\nc\n"), "1|2|3");
    assert_eq!(values("min(row() within x)", "x\na\nb\na\n"), "1|2|1");
    let rules = "[rank]\nby = ['x desc', 'row() desc']";
    assert_eq!(column(&run(rules, "name,x\nAl,1\nBo,1\nCy,2\n"), "name"), "Cy|Bo|Al");
    assert_has(&refusal("[columns]\nv = 'row(x)'", "x\n1\n"), &["too many arguments"]);
}

#[test]
fn a_page_does_not_tell_the_order_of_the_table() {
    let rules = "[columns]\nline = 'row()'\n[rank]\nby = ['x desc', 'row() asc']\n[output]\nhide = 'line'";
    let [one, other] = ["Al,1\nBo,1\nCy,2\n", "Cy,2\nAl,1\nBo,1\n"].map(|rows| run(rules, format!("name,x\n{rows}")));
    assert_eq!(written(&one, Format::Html), written(&other, Format::Html));
    assert_has(&one.explain("Bo").unwrap()[0].to_string(), &["position in the table"]);
}

#[test]
fn text() {
    assert_eq!(values("ordinal(x) & '!'", "x\n1\n11\n22\n113\n-\n"), "1st!|11th!|22nd!|113th!|!");
    assert_eq!(values("1 + 2 & x = '3a'", "x\na\n"), "true");
    assert_eq!(values("list(a, b, c)", "a,b,c\nx,,007\n"), "x, 007");
    assert_eq!(values("to_time(piece(x, ' ', 2)) + 1", "x\nPB  1:02.5\nDNS\n"), "1:03.5|");
    assert_has(&refusal("[columns]\nv = 'to_number(x)'", "x\n1\nfive\n"), &["line 3", "`five`"]);
    assert_eq!(values("if(x = 'five', 5, to_number(x))", "x\n1\nfive\n"), "1|5");
}

#[test]
fn a_range_of_formulas() {
    assert_eq!(
        column(&run("[columns]\na = 'x'\nb = '2 * x'\nc = '3 * x'\nv = 'sum(a..c) + sum(b..)'", "x\n1\n"), "v"),
        "11"
    );
    assert_has(&refusal("[columns]\na = 'x'\nb = 'x'\nv = 'sum(b..a)'", "x\n1\n"), &["runs backward"]);
}

#[test]
fn settings() {
    let text = "[values]\npass = { value = 50, about = 'The pass mark' }\nshare = '50%'\nscale = [3, 1]\n\
[columns]\npoints = 'choose(rank, scale)'\n[rank]\nby = 'score desc'\nonly = 'score >= pass'\n[award]\ntiers = [{ name = 'Top', top = 'share' }]";
    let table = Table::from_rows(["score", "pass"], [["60", "x"], ["40", "x"]]).unwrap();
    let with = |values: &[(&str, &str)]| {
        let mut options = RuleOptions::default();
        options.values = values.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
        Rules::parse("rules", text)?.with(&options)?.apply(&table)
    };
    let (usual, changed) = (with(&[("pass", "50")]).unwrap(), with(&[("Pass", "30"), ("scale", "9, 7")]).unwrap());
    assert_eq!(
        [&usual, &changed].map(|results| column(results, "points") + " " + &column(results, "award")),
        ["3| |", "9|7 Top|"]
    );
    assert_eq!(usual.notices()[0].code(), "shadowed_column");
    assert!(usual.explain_published(0).unwrap().settings.is_empty());
    let said = "The pass mark: 30 for this run, in place of 50.";
    assert_has(&changed.explain("60").unwrap()[0].to_string(), &[said]);
    assert_has(&written(&changed, Format::Html), &[said]);
    for (name, value, says) in [
        ("share", "30", "takes a share"),
        ("pass", "high", "takes a number"),
        ("scale", "1,x", "`x`"),
        ("past", "1", "Did you mean `pass`"),
    ] {
        assert_has(&with(&[(name, value)]).unwrap_err().to_string(), &[says]);
    }
}

#[test]
fn quotas_from_columns() {
    let rules = |quota: &str| {
        format!("[rank]\nby = 'x asc'\nwithin = 'g'\n[award]\ntiers = [{{ name = 'In', count = '{quota}' }}]")
    };
    let table = |a: &str, b: &str| format!("g,x,q\na,1,{a}\na,2,{a}\nb,1,{b}\nb,2,{b}\nb,3,{b}\nb,4,{b}\nc,,\n");
    let awards = |quota, a, b| column(&run(&rules(quota), table(a, b)), "award");
    assert_eq!(awards("q", "2", "1"), "In|In|In||||");
    assert_eq!(awards("q", "50%", "75%"), "In||In|In|In||");
    assert_eq!(awards("min(q, n - 1)", "5", "2"), "In||In|In|||");
    assert_has(&refusal(&rules("q"), table("0.5", "1")), &["0.5", "Write a share with %"]);
    assert_has(&refusal(&rules("q + 1"), table("1", "")), &["line 4, column `q`", "the group b", "is empty here"]);
    let hidden = run(&(rules("q") + "\n[output]\nhide = 'q'"), table("1", "77701"));
    assert_has(&hidden.explain_source_row(2).unwrap().to_string(), &["It has 77,701 places"]);
    assert!(!written(&hidden, Format::Html).replace(',', "").contains("77701"));
}
