//! What expressions give, and how columns are typed by their use.

use crate::{assert_has, column, notices, refusal, run};

#[track_caller]
fn check(table: &str, cases: &[(&str, &str)]) {
    for (expression, expected) in cases {
        assert_eq!(
            column(&run(&format!("[columns]\nf = \"\"\"{expression} \"\"\""), table), "f"),
            *expected,
            "{expression}"
        );
    }
}

#[test]
fn arithmetic_is_exact() {
    #[rustfmt::skip]
    check("a,b\n0.1,0.2\n-2.5,0\n9223372036854775807,\n", &[
        ("a + b = 0.3", "true|false|false"),
        ("a / b", "0.5||"),
        ("a + 1", "1.1|-1.5|9223372036854775808"),
        ("-a - 1", "-1.1|1.5|-9223372036854775808"),
        ("a / 3 * 3 = a", "true|true|true"),
        ("1 + 2 * 3 - 8 / 4 / 2 + 0 * b", "6|6|"),
        ("35% * 180 + b", "63.2|63|"),
        ("round(a)", "0|-3|9223372036854775807"),
        ("floor(b - 0.25, 1)", "-0.1|-0.3|"),
        ("ceil(b, 2)", "0.20|0.00|"),
        ("round(b + 1250, -2)", "1300|1300|"),
        ("abs(a) + b", "0.3|2.5|"),
        ("sum(a, a, b)", "0.4|-5|18446744073709551614"),
    ]);
}

#[test]
fn blanks_compare_false_and_pass_through() {
    #[rustfmt::skip]
    check("id,a,ok\n1,5,yes\n2,,\n3,DNF,n\n", &[
        ("a > 1", "true|false|false"),
        ("a != 5", "false|true|true"),
        ("a not in (4, 5)", "false|true|true"),
        ("a + 0 is blank", "false|true|true"),
        ("a is blank", "false|true|false"),
        ("a = 'dnf' or a > 9", "false|false|true"),
        ("a = ''", "false|true|false"),
        ("coalesce(a, 0)", "5|0|0"),
        ("if(a > 9, 'x', a > 1, 'y')", "y||"),
        ("ok = false", "false|true|true"),
        ("NOT ok AND ok is not blank", "false|false|true"),
        ("count(a, ok)", "2|0|0"),
    ]);
}

#[test]
fn lists_across_a_row() {
    #[rustfmt::skip]
    check("id,r1,r2,r3,k\na,5,1,3,2\nb,4,,-,2\nc,,,,1\n", &[
        ("sum(r1..r3)", "9|4|"), ("mean(r1..r3, 1)", "2.5|2.5|1"), ("min(r1..r3)", "1|4|"), ("max(r1..r3)", "5|4|"),
        ("sum_highest(k, r1..r3)", "8|4|"), ("sum_lowest(k, r1..r3)", "4||"), ("lowest(2, r1..r3)", "3||"),
        ("sum_highest(count(r1..r3) - 1, r1..r3)", "8||"),
    ]);
}

#[test]
fn groups_down_the_rows() {
    #[rustfmt::skip]
    check("team,heat,x,t\nRed,1,1,1:00\nred ,2,2,DNF\n,1,4,2:00\n,1,,3:00\n", &[
        ("sum(x within team)", "3|3|4|4"), ("mean(x within all)", "2.3333333333|2.3333333333|2.3333333333|2.3333333333"),
        ("count(x within team, heat)", "1|1|1|1"), ("highest(2, x within team)", "1|1||"),
        ("sum(t within team)", "||5:00|5:00"), ("t - min(t within heat)", "0:00||1:00|2:00"),
    ]);
    assert_has(
        &notices(&run("[columns]\nf = 'sum(x within all)'", "id,x\na,1\nb,\n")),
        &["b (line 3) has nothing filled in for `x`. Only the other values count towards `f`."],
    );
}

#[test]
fn times_and_dates() {
    #[rustfmt::skip]
    check("sex,t,born,sent\nF,3:00:00,2008-02-29,2026-03-04 23:59\nM,59.5,2008-02-28,2026-03-05\n", &[
        ("t + 30", "3:00:30|1:29.5"), ("t / '1:00'", "180|0.9916666667"), ("t / 7", "25:42.8571428571|0:08.5"),
        ("round(t / 7, 1)", "25:42.9|0:08.5"), ("t <= if(sex = 'F', '3:00:00', '0:59')", "true|false"),
        ("years(born, '2026-02-28')", "17|18"), ("sent <= '2026-03-04'", "true|false"),
        ("sent <= '2026-03-04 12:00'", "false|false"), ("sent - '2026-03-04'", "23:59:00|24:00:00"),
        ("sent + '0:01:00'", "2026-03-05|2026-03-05 00:01:00"),
    ]);
}

#[test]
fn text_ignores_case_and_keeps_its_spelling() {
    #[rustfmt::skip]
    check("name,odd name,region\nZoe\u{308},007,N\nO'Neil,,False\nx,,S\n", &[
        ("name = 'ZOË'", "true|false|false"), ("name = 'o''neil'", "false|true|false"), ("contains(name, 'NEI')", "false|true|false"),
        ("coalesce(`Odd_Name`, name)", "007|O'Neil|x"), ("count(region)", "1|0|1"),
        // printf 'seed:007' | sha256sum
        ("draw('seed', `odd name`)", "1072721380751287752||"),
    ]);
}

#[test]
fn a_use_types_a_column_through_formulas() {
    let rules = "[columns]\nbest = 'coalesce(resit, score)'\n[rank]\nby = 'best desc'";
    assert_eq!(column(&run(rules, "id,score,resit\na,9,\nb,2,10\n"), "id"), "b|a");
    assert_has(&refusal(rules, "id,score,resit\na,9,\nb,2,1O\nc,1,3\n"), &["line 3", "resit", "1O"]);
}

#[test]
fn an_order_key_is_text_unless_half_its_cells_fit() {
    let order = |cells: &str| column(&run("[output]\norder = 'x'", format!("x\n{cells}")), "x");
    assert_eq!(order("9.5\n-3\n9.25\n"), "-3|9.25|9.5");
    assert_eq!(order("b10\nB9\n7\n"), "7|B9|b10");
    assert_has(&refusal("[output]\norder = 'x'", "x\n1\n2\nb\n"), &["line 4", "types.x = \"text\""]);
    assert_eq!(
        column(&run("[output]\norder = 'x'\nonly = 'x is not blank'", "x\n9.5\n-3\n9.25\n"), "x"),
        "-3|9.25|9.5"
    );
}

#[test]
fn an_empty_column_fits_any_use() {
    let rules = "[columns]\nage = \"years(born, '2026-01-01')\"\nfast = \"t < '1:00' or t = 'DNF'\"\nsum = 't + born'";
    assert_eq!(run(rules, "id,born,t\na,,DNF\n").rows().next().unwrap(), ["a", "", "DNF", "", "true", ""]);
}

#[test]
fn the_rules_own_blank_words_hold_in_any_column() {
    let rules = "[input]\nblank = ['WD', '999']\n[columns]\nwithdrew = \"score = 'wd'\"\nnoted = 'note is not blank'\n[rank]\nby = 'score desc'";
    let results = run(rules, "score,note\n999,x\nWD,wd\n5,\n");
    assert_eq!(
        ["rank", "withdrew", "noted"].map(|name| column(&results, name)),
        ["1||", "false|false|true", "false|true|false"]
    );
}
