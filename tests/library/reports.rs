//! Cut-offs, differences and starter rules.

use crate::{BY_SCORE, assert_has, column, run};
use placings::{DiffOptions, Format, ReadOptions, Results, Rules, Table, WriteOptions};

fn medals(tiers: &str, table: &str) -> Results {
    run(&format!("[input]\nid = 'id'\n{BY_SCORE}[award]\n{tiers}"), format!("id,score\n{table}"))
}

fn changes(before: &Results, after: &Results, options: &DiffOptions) -> String {
    let (diff, mut bytes) = (before.diff(after, options).unwrap(), Vec::new());
    diff.write(&mut bytes, &WriteOptions::new(Format::Plain)).unwrap();
    String::from_utf8(bytes).unwrap() + diff.summary()
}

#[test]
fn cutoffs_show_places_handed_down_and_the_choice_at_a_tie() {
    let results = medals(
        "ties = 'exclude'\ntiers = [{ name = 'G', count = '40%' }, { name = 'S', count = 2 }, { name = 'B' }]",
        "a,9\nb,8\nc,8\nd,7\ne,6\nf,5\n",
    );
    let mut bytes = Vec::new();
    results.cutoffs().write(&mut bytes, &WriteOptions::new(Format::Plain)).unwrap();
    assert_eq!(
        String::from_utf8(bytes).unwrap(),
        "award - G 6 2.4 2 1 9 8 2 1 3\naward - S 6 2 3 3 7 6 - - -\naward - B 6 - - 2 5 - - - -\n"
    );
}

#[test]
fn a_diff_lists_gains_and_losses_in_the_order_of_the_ids() {
    let tiers = "tiers = [{ name = 'G', top = 1 }, { name = 'S', top = 3 }]";
    let (before, after) = (medals(tiers, "e10,9\ne9,8\ne2,7\ne3,1\n"), medals(tiers, "e10,7\ne9,8\ne4,6\ne3,1\n"));
    let expected = "e2 award S - removed\ne4 award - S added\ne9 award S G up\ne10 award G S down\n\
        There are changes for 4 of 5 entrants: 1 up, 1 down. The second run has 1 entrant added, 1 removed.";
    assert_eq!(changes(&before, &after, &DiffOptions::default()), expected);
    let mut with_ranks = DiffOptions::default();
    with_ranks.ranks = true;
    assert_has(&changes(&before, &after, &with_ranks), &["e9 rank 2 1 up\ne9 award S G up\n"]);
}

#[test]
fn a_new_top_tier_is_a_step_up() {
    let before = medals("tiers = [{ name = 'G', top = 2 }]", "a,9\nb,8\n");
    let after = medals("tiers = [{ name = 'P', top = 1 }, { name = 'G', top = 2 }]", "a,9\nb,8\n");
    assert_has(&changes(&before, &after, &DiffOptions::default()), &["a award G P up\nThere are changes for 1 of 2"]);
    assert_has(&changes(&after, &before, &DiffOptions::default()), &["a award P G down\n"]);
}

#[test]
fn a_diff_needs_ids_that_tell_entrants_apart() {
    let (results, mut options) = (run(BY_SCORE, "name,score\nAl,9\nAl,8\n"), DiffOptions::default());
    assert_has(&results.diff(&results, &options).unwrap_err().to_string(), &["set the option `id`"]);
    (options.id, options.ranks) = (vec!["Name".into()], true);
    assert_has(&results.diff(&results, &options).unwrap_err().to_string(), &["line 3", "Line 2 has the id `Al` too"]);
}

#[test]
fn starter_rules_run_on_their_own_table() {
    let starter = |table: &str| {
        Rules::starter(
            &Table::from_reader("t", table.as_bytes(), &Rules::parse("", "").unwrap(), &ReadOptions::default())
                .unwrap(),
        )
    };
    let cases = [
        ("Bib,Chip Time,Age\n1,41:00,30\n2,39:59,50\n", "Bib", "2|1"),
        ("Student ID,Total \"A\",and\n1,5,9\n2,7,1\n", "Student ID", "2|1"),
        ("name,not\nAl,1\nBo,2\n", "name", "Bo|Al"),
        ("name,belt\nAl,red\nBo,black\n", "name", "Al|Bo"),
    ];
    for (table, name, order) in cases {
        assert_eq!(column(&run(&starter(table), table), name), order, "{}", starter(table));
    }
}
