//! A cure is offered only if the cells would read rightly under it.

use crate::{BY_TIME, assert_has, column, refusal, run};
use placings::{ReadOptions, Rules, Table};

fn table(cells: &[&str]) -> String {
    cells.iter().enumerate().fold("Name,time\n".to_owned(), |table, (at, cell)| table + &format!("n{at},\"{cell}\"\n"))
}

#[test]
fn no_type_is_offered_that_would_rank_wrongly() {
    for cells in [
        ["1 hour and a half", "45 secs", "9 secs"],
        ["5 km", "800 m", "1 mile"],
        ["1.2k", "950", "40"],
        ["12-10.5", "9-11", "10-2"],
        ["10", "9", "1O"],
        ["$5", "($30.00)", "(4.00)"],
        ["1:02:03", "59:1O", "58:00"],
    ] {
        let message = refusal(BY_TIME, table(&cells));
        assert!(!message.contains("text\""), "{message}");
    }
}

#[test]
fn a_type_that_is_offered_ranks_rightly() {
    for (cells, of_type) in [
        (["100 pts", "9 pts", "85 pts"], "number in text"),
        (["1:01.20a", "58.40a", "59.9h"], "time in text"),
        (["about 1 hour 2 mins", "about 9 secs", "about 45 secs"], "time in text"),
        (["1.02.35", "0.58.40", "0.59.09"], "time h:m:s"),
    ] {
        let declaration = format!("types.time = \"{of_type}\"");
        assert_has(&refusal(BY_TIME, table(&cells)), &[&declaration]);
        assert_eq!(column(&run(&format!("[input]\n{declaration}\n{BY_TIME}"), table(&cells)), "Name"), "n1|n2|n0");
    }
}

#[test]
fn a_missing_column_is_matched_only_to_one_with_values() {
    let message = refusal(BY_TIME, "Name,Club\nAl,Oak\nBo,Elm\n");
    assert!(message.matches("`Name`").count() == 1, "{message}");
    assert_has(&refusal(BY_TIME, "Name,Chip time\nAl,20:01\nBo,19:00\n"), &["`time` with `Chip time`"]);
}

#[test]
fn starter_rules_keep_the_first_entrant_of_counted_text() {
    let counted = "3\nAl 9\nBo 10\nCy 8\n".as_bytes();
    let starter = Rules::starter(
        &Table::from_reader("t", counted, &Rules::parse("", "").unwrap(), &ReadOptions::default()).unwrap(),
    );
    assert_eq!(run(&starter, counted).row_count(), 3, "{starter}");
}
