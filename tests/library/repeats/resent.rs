//! A row that was sent again, under `repeats = "last"`.

use crate::{assert_has, notices, run};

const RULES: &str = "[input]\nid = ['judge', 'Which entry?']\nrepeats = 'last'\n[rank]\nby = 'mark desc'";

/// The notices for one sheet that was sent twice, each time with its timestamp and its mark.
fn told([first, second]: [&str; 2]) -> String {
    notices(&run(RULES, format!("judge,Which entry?,Timestamp,mark\nJo,Ants,{first}\nJo,Ants,{second}\n")))
}

#[test]
fn rows_that_agree_are_only_information() {
    let told = told(["3/14/2026 9:30:00,7", "3/14/2026 9:22:00,7"]);
    assert_has(&told, &["notice: Lines 2 and 3 have the same `judge` and `Which entry?`: `Jo, Ants`.", "rows agree"]);
}

#[test]
fn a_kept_row_that_is_older_is_told() {
    let newest_first = told(["3/14/2026 10:30:00,7", "3/14/2026 9:22:00,8"]);
    assert_has(&newest_first, &["may change who wins", "line 2 was sent later", "oldest first"]);
    for rows in
        [["3/14/2026 9:22:00,7", "3/14/2026 10:30:00,8"], ["3/4/2026,7", "4/3/2026,8"], ["4/3/2026,7", "3/4/2026,8"]]
    {
        assert!(told(rows).contains("may change who wins") && !told(rows).contains("sent later"), "{rows:?}");
    }
}
