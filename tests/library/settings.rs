//! Settings mean what was typed.

use placings::{Error, Format, Results, RuleOptions, Rules, Table};

use crate::certificates::texts;
use crate::{BY_SCORE, assert_has, column, notices, run, written};

const PEOPLE: &str = "name,nation,bib,k\nAda,NO,0042,1\nBea,SE,42,2\n";
const LABELS: &str = "season = '2025/26'\nseed = '0042'\nhome = 'NO'\nshare = '30%'\nfee = '$1,000'\nprize = 100\n\
bibs = ['007', '123']\nnations = ['NO', 'DK']\nshares = ['1/2', '25%']\n";

fn try_run(rules: &str, changes: &[(&str, &str)], table: &str) -> Result<Results, Error> {
    let mut options = RuleOptions::default();
    options.values = changes.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
    let rules = Rules::parse("rules.toml", rules)?.with(&options)?;
    rules.apply(&Table::from_reader("table.csv", table.as_bytes(), &rules, &Default::default())?)
}

/// The cells of a formula, or the refusal.
fn outcome(values: &str, changes: &[(&str, &str)], formula: &str, table: &str) -> String {
    try_run(&format!("[values]\n{values}\n[columns]\nout = \"{formula}\""), changes, table)
        .map_or_else(|error| format!("refused: {error}"), |results| column(&results, "out"))
}

#[test]
fn the_typed_text_stands_wherever_text_is_wanted() {
    for (formula, cells) in [
        ("season & ' ' & (seed) & home & share & fee", "2025/26 0042NO30%$1,000|2025/26 0042NO30%$1,000"),
        ("season", "2025/26|2025/26"),
        ("home", "NO|NO"),
        ("piece(season, '/', 2)", "26|26"),
        ("contains(nation, home)", "true|false"),
        ("list(bibs)", "007, 123|007, 123"),
        ("draw(seed, name) = draw('0042', name)", "true|true"),
        ("nation = home", "true|false"),
        ("home != nation", "false|true"),
        ("nation in (nations)", "true|false"),
        ("nation = choose(k, nations)", "true|false"),
        ("bib = seed", "true|false"),
        ("piece(bib, '-', 1) = seed", "true|false"),
        ("seed = '42'", "false|false"),
        ("home in ('SE', 'NO')", "true|true"),
        ("if(k = 1, season, 'none')", "2025/26|none"),
        ("if(k = 1, prize, 'none')", "100|none"),
        ("if(k = 1, name, if(k = 2, share, fee))", "Ada|30%"),
        ("if(k = 2, home)", "|NO"),
        ("coalesce(if(k = 1, name), seed)", "Ada|0042"),
        ("choose(k, bibs)", "007|123"),
        ("choose(k, nations)", "NO|DK"),
        ("band(k, 1, share, 2, 'all')", "30%|all"),
        ("'a ' & choose(k, shares)", "a 1/2|a 25%"),
    ] {
        assert_eq!(outcome(LABELS, &[], formula, PEOPLE), cells, "{formula}");
    }
}

#[test]
fn numbers_shares_times_and_flags_that_are_used_as_such_are_read() {
    let values = format!("{LABELS}part = '1/12'\nlimit = '1:30'\nday = '2026-03-04'\nstrict = 'no'\nfull = '50'");
    let table = "k,time,born,rate,mark\n1,1:29,2026-03-04,0.3,50.0\n2,1:31,2026-03-05,0.4,5\n";
    for (formula, cells) in [
        ("share", "0.3|0.3"),
        ("24 * part + fee + seed", "1044|1044"),
        ("to_number(part) * 12", "1|1"),
        ("choose(k, shares)", "0.5|0.25"),
        ("choose(k, bibs) + 1", "8|124"),
        ("26 * if(k = 1, season)", "2025|"),
        ("if(k = 1, seed, 0)", "42|0"),
        ("if(k = 1, prize, '1:00')", "1:40|1:00"),
        ("time < limit", "true|false"),
        ("born > day", "false|true"),
        ("rate = share", "true|false"),
        ("mark = full", "true|false"),
        ("if(strict or home, 1, 2)", "2|2"),
        ("(k = 1) = strict", "false|true"),
    ] {
        assert_eq!(outcome(&values, &[], formula, table), cells, "{formula}");
    }
    assert_has(&outcome(LABELS, &[], "piece(bib, '-', 1) < prize", PEOPLE), &["refused", "where text is needed"]);
}

#[test]
fn the_cells_say_whether_a_quoted_setting_beside_them_is_text() {
    for (value, cells, equal) in [
        ("'yes'", "Y|no|true", "true|false|true"),
        ("'no'", "Y|n|", "false|true|true"),
        ("'no'", "no|maybe|", "true|false|false"),
        ("'NO'", "NO|NO|", "true|true|false"),
        ("'9'", "9|9A|10", "true|false|false"),
        ("'1/2'", "1/2|3/4|5/6", "true|false|false"),
    ] {
        let table = String::from_iter(["x"].into_iter().chain(cells.split('|')).map(|cell| format!("k,{cell}\n")));
        assert_eq!(outcome(&format!("v = {value}"), &[], "x = v", &table), equal, "{value} among {cells}");
    }
}

#[test]
fn a_run_may_give_any_text_to_a_setting_that_is_used_as_text() {
    for usual in ["'SE'", "'NO'", "'0042'", "'2025/26'", "'12'", "'4 March 2026'"] {
        for typed in ["NO", "y", "007", "1.50", "1,250", "2026/27", "30 %", "1:30", "Spring fair"] {
            let values = format!("v = {usual}");
            let table = format!("k,x\n1,\"{typed}\"\n2,other\n");
            let cells = outcome(&values, &[("v", typed)], "v & ' ' & (x = v)", &table);
            assert_eq!(cells, format!("{typed} true|{typed} false"), "in place of {usual}");
        }
    }
}

#[test]
fn a_value_of_another_type_is_refused_where_it_is_not_text() {
    for (usual, typed, formula, says) in [
        ("'1/12'", "8", "k * v", "takes a share"),
        ("'1/12'", "8", "if(k = 1, v, 0)", "takes a share"),
        ("'1/12'", "8", "k * if(k = 1, '8', v)", "takes a share"),
        ("'30%'", "30", "v", "takes a share"),
        ("'1:30'", "90", "k < v", "takes a time"),
        ("'yes'", "maybe", "if(v, 1, 2)", "takes yes or no"),
        ("'50'", "high", "k + 0 = v", "takes a number"),
        ("1.5", "1,250", "k * v", "two ways"),
        ("'30%'", "12,500%", "k * v", "two ways"),
        ("10000", "20.000", "k * v", "two ways"),
    ] {
        assert_has(&outcome(&format!("v = {usual}"), &[("v", typed)], formula, PEOPLE), &["refused", says]);
    }
    let quota = format!("[values]\nv = '1/2'\n{BY_SCORE}[award]\ntiers = [{{ name = 'Top', top = 'v' }}]");
    assert_has(&try_run(&quota, &[("v", "1")], "score\n1\n").unwrap_err().to_string(), &["takes a share"]);
}

#[test]
fn one_value_is_read_as_a_cell_is() {
    for (usual, typed, read) in
        [("0.5", "0,3", "0.3"), ("'5%'", "30 %", "0.3"), ("500", "1,000", "1000"), ("5", "１２", "12")]
    {
        assert_eq!(outcome(&format!("v = {usual}"), &[("v", typed)], "v * 1", "k\n1\n"), read);
    }
}

#[test]
fn lists_are_parted_as_they_were_meant() {
    let read =
        |usual: &str, typed| outcome(&format!("v = {usual}"), &[("v", typed)], "1 * choose(k, v)", "k\n1\n2\n3\n4\n");
    for (typed, values) in [
        ("10; 7,5; 5", "10|7.5|5|"),
        ("10；7，5；5；", "10|7.5|5|"),
        ("10,6,4", "10|6|4|"),
        ("10，6、4", "10|6|4|"),
        ("[10, 6, 4]", "10|6|4|"),
        ("500,300,100", "500|300|100|"),
        ("1000, 500", "1000|500||"),
        ("1,000, 500, 250", "1000|500|250|"),
        ("1,500; 750", "1500|750||"),
        ("1 000; 500", "1000|500||"),
        ("3,1,0,0", "3|1|0|0"),
        (r#"["1", "500"]"#, "1|500||"),
    ] {
        assert_eq!(read("[100, 50]", typed), values, "{typed}");
    }
    for typed in ["1,000,500,250", "1,000", "1，000，500", "$1,500,$750", "2,500,1,250", "10, 7,5, 5", "300 200 100"]
    {
        assert_has(&read("[100, 50]", typed), &["could be one value or several", "semicolons"]);
    }
    assert_has(&read("[100, 50]", "1.250; 7,5"), &["two ways"]);
    assert_has(&read("[100, 50]", "[]"), &["is empty"]);
    assert_has(&read("[0.6, 0.4]", "0,7,0,3"), &["semicolons"]);
    assert_has(&read("['60%', '40%']", "62,5%,37,5%"), &["takes a share", "semicolons"]);
    assert_eq!(read("[20, 40]", "10,50,100"), "10|50|100|");

    let words = |usual, typed| outcome(usual, &[("v", typed)], "choose(k, v)", "k\n1\n2\n");
    assert_eq!(words("v = ['a']", "一等奖，二等奖"), "一等奖|二等奖");
    assert_eq!(words("v = ['a']", "Gold, with honours; 1,000"), "Gold, with honours|1,000");
    assert_eq!(words("v = ['a']", r#"["a; b", "c, d"]"#), "a; b|c, d");
    assert_eq!(words("v = ['007']", "001,002"), "001|002");
    assert_eq!(RuleOptions::list("10; 7,5", &["3"]).unwrap(), ["10", "7,5"]);
}

#[test]
fn reasons_and_the_page_say_what_was_typed() {
    let rules = "[values]\nhome = 'SE'\nseed = '0042'\nscale = [3, 1]\n[columns]\npoints = 'choose(k, scale)'\n\
[rank]\nby = 'points desc'\nonly = 'nation = home and bib = seed'";
    let results = try_run(rules, &[("home", "NO"), ("scale", "10; 7,5")], PEOPLE).unwrap();
    let changes = ["NO for this run, in place of SE.", "10; 7,5 for this run, in place of 3, 1."];
    assert_has(&written(&results, Format::Html), &changes);
    let reason = results.explain("Bea").unwrap()[0].to_string();
    assert_has(&reason, &[changes[0], "not NO"]);
}

#[test]
fn a_certificate_has_the_typed_text() {
    let text = "[certificate]\ntext = '{season} {seed} {home} {share} {fee} {choose(k, shares)} {share * 10}'";
    let results = run(&format!("[values]\n{LABELS}[rank]\nby = 'k asc'\n{text}"), PEOPLE);
    assert_eq!(texts(&results)[0], "2025/26 0042 NO 30% $1,000 1/2 3");
}

#[test]
fn what_the_n_of_a_quota_hides_gets_a_notice() {
    let told = |before: &str, quota: &str, table| {
        notices(&run(&format!("{before}{BY_SCORE}[award]\ntiers = [{{ name = 'Top', count = '{quota}' }}]"), table))
    };
    let (with_n, without) = ("score,N\n2,1\n1,1\n", "score\n2\n1\n");
    assert_has(&told("", "n", with_n), &["size of the field, and not the column"]);
    assert_has(&told("[columns]\nn = '1'\n", "n / 2", without), &["not the column"]);
    assert_has(&told("[values]\nn = 1\n", "n", without), &["not the setting"]);
    assert_eq!(told("", "50%", with_n) + &told("", "n / 2", without), "");
    assert_eq!(told("[columns]\nplaces = 'n'\n", "places", with_n), "");
}

#[test]
fn the_ordinal_of_a_mean_rank_is_the_first_of_the_shared_places() {
    let rules = format!("[columns]\ncame = 'ordinal(rank)'\n{BY_SCORE}method = 'fractional'");
    let results = run(&rules, "score\n9\n9\n9\n9\n7\n7\n7\n5\n");
    assert_eq!(column(&results, "came"), "1st|1st|1st|1st|5th|5th|5th|8th");
    assert_has(&written(&results, Format::Html), &["5th"]);
    assert_eq!(outcome("", &[], "ordinal(k)", "k\n2.5\n1.1\n2.0\n"), "2.5th|1.1th|2nd");
}
