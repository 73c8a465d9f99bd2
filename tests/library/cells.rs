//! Cells as forms and timing systems write them, and the cures that are offered for those that do not read.

use crate::{BY_SCORE, assert_has, column, notices, refusal, run};

fn table(cells: &[&str]) -> String {
    cells
        .iter()
        .zip('A'..)
        .fold("name,score\n".to_owned(), |table, (cell, name)| table + &format!("{name},\"{cell}\"\n"))
}

fn values(cells: &[&str]) -> String {
    column(&run("[columns]\nvalue = 'max(score, score)'", table(cells)), "value")
}

#[test]
fn marks_out_of_one_number() {
    assert_eq!(values(&["8.00 / 10", "10.00 / 10", "", "9.50 / 10.0", "absent", "11 / 10"]), "8|10||9.5||11");
    assert_eq!(values(&["15/20", "7,5/20", "３／２０", "0 out of 20"]), "15|7.5|3|0");
    assert_eq!(column(&run(BY_SCORE, table(&["8 / 10", "10 / 10", "9.5 / 10"])), "name"), "B|C|A");
    assert_has(&notices(&run("[columns]\nx = 'score + 1'", table(&["8 / 10"]))), &["8 / 10 is 8"]);
}

#[test]
fn marks_out_of_different_numbers_are_refused() {
    assert_has(&refusal(BY_SCORE, table(&["8 / 10", "9 / 20"])), &["line 3", "`9 / 20`", "`8 / 10` on line 2"]);
    assert_has(&refusal(BY_SCORE, table(&["8 / 10", "85"])), &["line 3", "same number"]);
    for chess in [&["1", "1/2", "0"][..], &["1/2", "1/2"]] {
        assert_has(&refusal(BY_SCORE, table(chess)), &["a half"]);
    }
    assert_has(&refusal(BY_SCORE, table(&["2025/26"])), &["is not a number"]);
    // Classes in a display order are text.
    let ordered = |cells| column(&run("[output]\norder = 'score'", table(cells)), "name");
    assert_eq!([ordered(&["9/2", "10/1", "9/1"]), ordered(&["9 / 12", "10 / 11", "9 / 11"])], ["C|A|B"; 2]);
}

#[test]
fn a_time_whose_parts_have_one_digit() {
    assert_eq!(values(&["1:0:17", "1:2:3", "0:5:09.5", "58:30"]), "1:00:17|1:02:03|5:09.5|58:30");
    let declared = "[input]\ntypes.score = 'time h:m:s'\n[columns]\nvalue = 'score + 0'";
    assert_eq!(column(&run(declared, table(&["1:0:17"])), "value"), "1:00:17");
    assert_has(&refusal(BY_SCORE, table(&["1:02:03", "2:1"])), &["`2:1`"]);
}

#[test]
fn halves_of_the_day() {
    for typed in [
        "2026/3/2 下午3:15:01",
        "2026/03/02 3:15:01 下午",
        "2026年3月2日 下午 3:15:01",
        "2026年3月2日下午15:15:01",
        "2026. 3. 2 오후 3:15:01",
        "2026. 3. 2. 오후 3:15:01",
        "2026년 3월 2일 오후 3:15:01",
        "2026/03/02 午後3:15:01",
        "2026-03-02 3:15:01 p. m.",
        "2026/03/02 11:15:01 下午 GMT+8",
    ] {
        assert_eq!(values(&[typed]), "2026-03-02 15:15:01", "{typed}");
    }
    assert_eq!(values(&["2026/3/2 上午12:05", "2026/3/2 午後0:05"]), "2026-03-02 00:05:00|2026-03-02 12:05:00");
    assert_eq!(values(&["오전 9:05", "下午1:05", "晚上8:00", "9:05 午前"]), "9:05:00|13:05:00|20:00:00|9:05:00");
    for unclear in ["2026/3/2 晚上12:30", "2026/3/2 上午15:00"] {
        assert_has(&refusal(BY_SCORE, table(&["2026/3/2 9:00", unclear])), &["line 3"]);
    }
}

#[test]
fn zones_by_name() {
    for typed in [
        "2026/03/02 9:15:00 AM EST",
        "2026-03-02 06:15 PST",
        "2026-03-02 15:15:00 CET",
        "2026-03-02 23:15 (JST)",
        "2026-03-02 15:15:00 +0100 CET",
        "Mon Mar 02 2026 22:15:00 GMT+0800 (China Standard Time)",
        "2026-03-02T15:15:00+01:00[Europe/Paris]",
    ] {
        assert_eq!(values(&[typed]), "2026-03-02 14:15:00", "{typed}");
    }
    // The clocks went back between these two.
    assert_eq!(column(&run(BY_SCORE, table(&["2026-11-01 1:40 AM EDT", "2026-11-01 1:10 AM EST"])), "name"), "B|A");
}

#[test]
fn a_zone_of_unknown_offset_is_compared_only_with_itself() {
    for zone in ["CST", "IST", "Asia/Shanghai", "America/Port-au-Prince", "China Standard Time"] {
        let [early, late] = ["9:15", "10:15"].map(|clock| format!("2026-03-02 {clock} {zone}"));
        let results = run(BY_SCORE, table(&[&early, "", &late]));
        assert_eq!(column(&results, "name"), "C|A|B");
        assert_has(&notices(&results), &["as its clock showed"]);
        for other in ["2026-03-02 9:00 EST", "2026-03-02 9:00 BST"] {
            assert_has(&refusal(BY_SCORE, table(&[&early, other])), &[zone, "line 3", "offset"]);
        }
    }
    assert_has(&refusal(BY_SCORE, table(&["2026-03-02 9:00", "2026-03-02 9:15 late"])), &["is not a date"]);
}

#[test]
fn no_type_is_offered_that_drops_a_part_of_the_result() {
    for cells in [
        &["2-", "2+", "2"][..],
        &["5**", "5*", "5"],
        &["<5", "5", "7"],
        &["A1", "B2", "3"],
        &["5 KM", "800", "900"],
        &["3 UP", "2 DOWN", "0"],
        &["5 x", "7 xs"],
        &["58:10", "1 LAP", "59:00"],
        &["58.10 DQ", "1:01.20", "59.00"],
        &["9.9 DSQ", "10.2", "10.4"],
        &["A+", "A", "B-"],
        &["gold", "bronze", "silver"],
        &["优", "良", "中"],
    ] {
        let message = refusal(BY_SCORE, table(cells));
        assert!(!message.contains("text\""), "{message}");
    }
    for cells in [&["27 DNC", "(9)", "3"][..], &["T5", "1", "=2"], &["1st", "2nd", "3rd"], &["1 pt", "3 pts"]] {
        assert_has(&refusal(BY_SCORE, table(cells)), &["\"number in text\""]);
    }
}

#[test]
fn only_a_word_for_no_result_is_offered_as_a_blank() {
    let fault = |word| {
        let error = crate::try_with(BY_SCORE, table(&["1", word, "3"]), &Default::default()).unwrap_err();
        (error.to_string().contains("blank"), error.faults()[0].fixes().len())
    };
    for word in ["DNE", "RDG", "E", "X", "excused", "免考", "ten", "bye"] {
        assert_eq!(fault(word), (false, 0), "{word}");
    }
    for word in ["WD", "ill", "Abs.", "病假", "결시"] {
        assert_eq!(fault(word), (true, 1), "{word}");
    }
}

#[test]
fn a_list_that_the_rules_test_is_not_to_be_added_to() {
    let list = "[input]\ntypes.score = ['1-0', '0-1', 'adjourned']\n";
    let tested = format!("{list}[columns]\npoints = \"if(score = '1-0', 1, 0)\"");
    let message = refusal(&tested, table(&["1-0", "2-0"]));
    assert!(!message.contains("[input]") && !message.to_lowercase().contains("write"), "{message}");
    assert_has(&refusal(&tested, table(&["1 - 0", "ajourned"])), &["Write `1-0`", "Write `adjourned`"]);
    assert_has(&refusal(&format!("{list}{BY_SCORE}"), table(&["2-0"])), &["at its place in this column's list"]);
}

fn graded(formula: &str, condition: &str, table: &str) -> String {
    let award = format!("[award]\notherwise = 'F'\ntiers = [{{ name = 'P', when = '{condition}' }}]");
    column(&run(&format!("[columns]\nt = \"{formula}\"\n{award}"), table), "award")
}

const SHARES: &str = "name,a,b,plain\nAl,95%,85%,90\nBo,0,55%,40\n";

#[test]
fn percentages_are_marks_where_the_bounds_are_out_of_100() {
    for (formula, condition) in [
        ("a", "t >= 90"),
        ("a", "50 < t"),
        ("(a + b) / 2", "t >= 90"),
        ("sum(a..b)", "t >= 180"),
        ("round(mean(a, b), 1)", "t >= 90"),
        ("20% * coalesce(a, 0) + 80% * plain", "t >= 91"),
        ("band(a, 0, 0, 95, 1)", "t = 1"),
    ] {
        assert_eq!(graded(formula, condition, SHARES), "P|F", "{formula}");
    }
}

#[test]
fn percentages_that_are_used_as_shares_stay_so() {
    for (formula, condition) in [
        ("a", "t >= 90%"),
        ("a", "t >= 0.9"),
        ("a", "t >= 90% and t <= 100"),
        ("100 * a", "t >= 90"),
        ("20 * b", "t >= 15"),
        ("a + b", "t >= 1.8"),
        ("b * plain", "t >= 50"),
        ("plain + b", "t >= 50"),
        ("0.5 * plain + 50 * b", "t >= 50"),
    ] {
        assert_eq!(graded(formula, condition, SHARES), "P|F", "{formula}");
    }
    assert_eq!(graded("a", "t >= 2", "name,a\nAl,120%\nBo,5%\n"), "F|F");
    assert_eq!(graded("a", "t >= 5", "name,a\nAl,620%\nBo,95%\n"), "P|F");
}

#[test]
fn a_gradebook_in_percent_has_the_grades_of_a_plain_one() {
    let (rules, plain) = (include_str!("../../presets/gradebook.toml"), include_str!("../../examples/gradebook.csv"));
    let expected = run(rules, plain);
    for columns in [1..8, 5..6] {
        let cell = |(at, cell): (usize, &str)| match columns.contains(&at) && cell.starts_with(char::is_numeric) {
            true => format!("{cell}%"),
            false => cell.to_owned(),
        };
        let line = |line: &str| Vec::from_iter(line.split(',').enumerate().map(cell)).join(",") + "\n";
        let results = run(rules, String::from_iter(plain.lines().map(line)));
        for name in ["total", "grade"] {
            assert_eq!(column(&results, name), column(&expected, name));
        }
        assert_has(&notices(&results), &["`homework`", "85% is 85"]);
    }
}
