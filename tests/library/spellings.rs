//! The ways in which people write numbers and times, and the types that say how to read them.

use crate::{assert_has, column, notices, refusal, run};

fn rules(of_type: &str, formula: &str) -> String {
    let declaration = if of_type.is_empty() { String::new() } else { format!("[input]\ntypes.x = '{of_type}'\n") };
    format!("{declaration}[columns]\nis_right = \"{formula}\"\n[rank]\nby = 'x asc'")
}

fn table(cell: &str, delimiter: char) -> String {
    format!("name{delimiter}x\nAl{delimiter}\"{}\"\n", cell.replace('"', "\"\""))
}

/// Each cell has this value, in seconds for a time, and needs no notice however the file is separated.
#[track_caller]
fn assert_read(of_type: &str, cells: &[(&str, &str)]) {
    for (cell, value) in cells {
        for delimiter in [',', ';', '\t'] {
            let results = run(&rules(of_type, &format!("if(x = {value}, 'right', 'wrong')")), table(cell, delimiter));
            assert_eq!((&*column(&results, "is_right"), &*notices(&results)), ("right", ""), "{cell} {delimiter}");
            assert_eq!(column(&results, "x"), *cell);
        }
    }
}

#[test]
fn fractions_and_accounts() {
    assert_read("", &[("4½", "4.5"), ("4 ½", "4.5"), ("½", "0.5"), ("-2¼", "-2.25"), ("1⅓", "4 / 3"), ("⅞", "0.875")]);
    assert_read("", &[("($30.00)", "-30"), ("(€1,234.50)", "-1234.5"), ("$(30)", "-30")]);
    assert_has(&refusal(&rules("", "x"), "name,x\nAl,(9)\nBo,3\n"), &["line 2", "`(9)` is not a number"]);
    assert_read("number in text", &[("(9)", "9")]);
}

#[test]
fn times() {
    assert_read("", &[("1.21.905", "81.905"), ("31.07,40", "1867.4"), ("1'02\"5", "62.5"), ("1′02″", "62")]);
    assert_read(
        "",
        &[("1H41", "6060"), ("1h 02:03.45", "3723.45"), ("12 mins 3 secs", "723"), ("1 hour 2 mins", "3720")],
    );
    assert_read("", &[("0 days 00:32:10.5", "1930.5"), ("2 days 01:00:00", "176400")]);
    assert_read("", &[("PT1H2M3.5S", "3723.5"), ("P1DT2H", "93600"), ("PT45S", "45")]);
}

#[test]
fn a_time_that_could_be_two_things_names_both_types() {
    assert_has(&refusal(&rules("", "x"), table("1.02.35", ',')), &["line 2", "\"time h:m:s\"", "\"time m:s:f\""]);
    assert_read("time h:m:s", &[("1.02.35", "3755"), ("1:02:35", "3755"), ("1 02 35", "3755")]);
    assert_read("time m:s:f", &[("1.02.35", "62.35"), ("1:02:35", "62.35"), ("1:02:7", "62.7")]);
    assert_read("time h:m", &[("1:41", "6060"), ("1.41", "6060")]);
    assert_read("time m:s", &[("23.45", "1425"), ("23,45", "1425"), ("23:45", "1425")]);
    assert_has(&refusal(&rules("time m:s", "x"), table("23.75", ',')), &["line 2", "60"]);
}

#[test]
fn values_in_text() {
    assert_read("time in text", &[("1:01.20a", "61.2"), ("x59.10 PB", "59.1"), ("1:02:03 (Q)", "3723")]);
    assert_read("number in text", &[("85 pts", "85"), ("T5", "5")]);
    let results = run(&rules("number in text", "x"), "name,x\nAl,11\nBo,12-10.5\n");
    assert_has(&notices(&results), &["line 3", "`12-10.5`"]);
}

#[test]
fn spellings_of_one_time_tie() {
    let results =
        run(&rules("", "x"), "name,x\nAl,1:01:15\nBo,PT1H1M15S\nCy,1h 1m 15s\nDi,0 days 01:01:15\nEd,59 mins\n");
    assert_eq!((&*column(&results, "name"), &*column(&results, "rank")), ("Ed|Al|Bo|Cy|Di", "1|2|2|2|2"));
}
