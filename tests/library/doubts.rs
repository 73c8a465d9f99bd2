//! Notices for what is allowed but looks wrong, each beside clean tables that must give none.

use crate::{BY_SCORE, BY_TIME, assert_has, column, notices, run};

fn times(cells: &[&str]) -> String {
    cells.iter().zip('A'..).fold("name,time\n".to_owned(), |table, (cell, name)| table + &format!("{name},{cell}\n"))
}

#[track_caller]
fn assert_quiet(rules: &str, table: &str) {
    assert_eq!(notices(&run(rules, table)), "", "{table}");
}

#[test]
fn a_time_of_zero_or_less_that_leads() {
    assert_has(
        &notices(&run(BY_TIME, times(&["20:10", "0:00:00", "21:00"]))),
        &["line 3", "times that are above zero"],
    );
    let rules = "[columns]\ntaken = 'finish - start'\n[rank]\nby = 'taken asc'";
    assert_has(
        &notices(&run(rules, "name,start,finish\nAl,22:00:00,23:10:05\nBo,23:30:00,0:20:07\n")),
        &["line 3", "midnight"],
    );
    assert_quiet(rules, "name,start,finish\nAl,22:00:00,23:10:05\nBo,22:30:00,23:20:07\n");
    assert_quiet("[rank]\nby = 'gap asc'", "name,gap\nAl,0:00\nBo,0:12\nCy,0:31\n");
    assert_quiet("[rank]\nby = 'faults asc'", "name,faults\nAl,0\nBo,4\n");
}

#[test]
fn times_of_mixed_kinds() {
    for (cells, says) in [
        (["1:01:15", "58.40", "1:03:20"], "minutes or hours"),
        (["0:24:10", "0.0165", "0:25:31"], "lost its time format"),
        (["1:02:10", "23:45:00", "0:31:07"], "took minutes and seconds for hours"),
        (["2:58:10", "3:05", "3:10:07"], "add its seconds"),
    ] {
        assert_has(&notices(&run(BY_TIME, times(&cells))), &["line 3", cells[1], says]);
    }
    for clean in [
        ["58.40", "1:01.15", "59.99"],
        ["58:40", "1:01:15", "59:59"],
        ["23:45:00", "22:10:31", "25:02:44"],
        ["0:16:40", "1:02:00", "2:15:09"],
        ["10.52", "23.10", "4:05.30"],
    ] {
        assert_quiet(BY_TIME, &times(&clean));
    }
}

#[test]
fn usual_rows_that_are_not_entrants_are_left_out() {
    let results = run(BY_SCORE, "name,score\nOut Of,50\nAl,40\nBo,31\nOverall average,35.5\nMedian:,35.5\n");
    assert_eq!(column(&results, "name"), "Al|Bo");
    assert_has(&notices(&results), &["Line 2", "Out Of", "line 5", "Overall average"]);
}

#[test]
fn other_such_rows_are_noticed_by_their_shape() {
    for (rows, says) in [
        (",50\nAl,40\nBo,31\nCy,17\n", ["Line 2", "has no name"]),
        ("Al,40\nBo,31\nCy,17\nYhteensä,88\n", ["Line 5", "the sum"]),
        ("Al,40\nBo,31\nCy,17\nKeskiarvo,29.33\n", ["Line 5", "the average"]),
    ] {
        let results = run(BY_SCORE, format!("name,score\n{rows}"));
        assert_eq!(results.row_count(), 4);
        assert_has(&notices(&results), &says);
    }
    for clean in [
        "Ajax,12\nRovers,9\nTotal Football,14\n",
        "Total Football,14\nAjax,12\nMean Machine,9\n",
        "Al,1\nBo,2\nCy,3\n",
        "Al,10\nBo,30\nCy,20\n",
        "Al,7\nBo,7\nCy,7\nDi,7\n",
        "Al,0\nBo,0\nCy,0\nDi,0\n",
    ] {
        assert_quiet(BY_SCORE, &format!("name,score\n{clean}"));
    }
}

#[test]
fn a_mean_of_one_value() {
    let (rules, table) = (|formula| format!("[columns]\nx = '{formula}'"), "id,a,b\nAl,1,5\nBo,3,4\n");
    assert_has(&notices(&run(&rules("a - mean(a)"), table)), &["`mean(a)`", "mean(a within all)"]);
    for clean in ["a - mean(a within all)", "mean(a, b)", "mean(a..b)"] {
        assert_quiet(&rules(clean), table);
    }
}

#[test]
fn a_blank_that_falls_through_to_the_last_branch() {
    let rules = |formula| format!("[columns]\ngroup = \"{formula}\"");
    let (plain, with_blank) = ("if(age < 40, 'Open', 'Veteran')", "id,age\nAl,30\nBo,\nCy,50\n");
    assert_has(&notices(&run(&rules(plain), with_blank)), &["line 3", "if(age is blank, blank"]);
    assert_quiet(&rules(plain), "id,age\nAl,30\nCy,50\n");
    assert_quiet(&rules("if(age is blank, blank, age < 40, 'Open', 'Veteran')"), with_blank);
    assert_quiet(&rules("if(age < 40, 'Open', age >= 40, 'Veteran')"), with_blank);
}
