//! `[[join]]`.

use crate::testing::for_all;
use crate::{assert_has, column, csv, notices, run, try_tables, written};
use placings::{Cell, Error, Format, Results, Rules, Table};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

fn joined(keys: &str, rest: &str, ours: &str, theirs: &str) -> Result<Results, Error> {
    try_tables(&format!("[[join]]\ntable = 'entries'\n{keys}\n{rest}"), &[("times.csv", ours)], &[("entries", theirs)])
}

#[test]
fn a_join_gives_the_result_of_the_table_joined_beforehand() {
    const REST: &str = "[columns]\ntotal = 'score + coalesce(bonus, 0)'\n[rank]\nby = 'total desc'\nwithin = 'club'\n[award]\ntiers = [{ name = 'Gold', top = 1 }]";
    // Each key as we spell it, and as they do.
    const KEYS: [[&str; 2]; 7] = [
        ["7", "007"],
        ["8.5", "8.50"],
        ["a1", "A1"],
        ["12E3", "12e3"],
        ["12000", "12000"],
        ["Zoë with a very long name", "ZOË with a very long name"],
        ["Zoë with a very long nam", "Zoë with a very long nam"],
    ];
    let entry = (0..KEYS.len(), select(&["Red", "\"Blue, B\"", ""][..]), select(&["1", "2.5", ""][..]));
    for_all(
        200,
        (vec((0..KEYS.len(), 0..4u8), 0..12), vec(entry, 0..9), any::<bool>()),
        |(times, entries, takes_last)| {
            let ours = String::from_iter(times.iter().map(|(key, score)| format!("{},{score}\n", KEYS[*key][0])));
            let theirs = String::from_iter(
                entries.iter().map(|(key, club, bonus)| format!("{club},{},{bonus}\n", KEYS[*key][1])),
            );
            let row = |(key, score): &(usize, u8)| {
                let mut matches = entries.iter().filter(|entry| entry.0 == *key);
                let (_, club, bonus) =
                    if takes_last { matches.next_back() } else { matches.next() }.copied().unwrap_or_default();
                format!("{},{score},{club},{bonus}\n", KEYS[*key][0])
            };
            let keys =
                format!("on = 'bib'\nmissing = 'blank'\nrepeats = '{}'", if takes_last { "last" } else { "first" });
            let results =
                joined(&keys, REST, &format!("bib,score\n{ours}"), &format!("club,bib,bonus\n{theirs}")).unwrap();
            let expected = run(REST, format!("bib,score,club,bonus\n{}", String::from_iter(times.iter().map(row))));
            for format in [Format::Csv, Format::Json, Format::Html] {
                assert_eq!(written(&results, format), written(&expected, format));
            }
        },
    );
}

#[test]
fn a_large_join_matches_across_blocks() {
    let ours = String::from_iter((0..20_000).map(|at| format!("{at}\n")));
    let theirs = String::from_iter((0..20_000).map(|at| at * 7 % 20_000).map(|bib| format!("{bib},{}\n", 2 * bib)));
    let results =
        joined("on = 'bib'", "[rank]\nby = 'twice desc'", &format!("bib\n{ours}"), &format!("bib,twice\n{theirs}"))
            .unwrap();
    let expected =
        String::from_iter((0..20_000).map(|at| format!("{},{},{}\n", at + 1, 19_999 - at, 2 * (19_999 - at))));
    assert!(csv(&results) == format!("rank,bib,twice\n{expected}"));
}

#[test]
fn no_row_is_dropped_or_doubled_in_silence() {
    let fault = |keys: &str, ours: &str, theirs: &str| {
        joined(&format!("on = 'bib'\n{keys}"), "", ours, theirs).unwrap_err().to_string()
    };
    let entries = "bib,name\n7,Al\n8,Bo\n";
    insta::assert_snapshot!(
        [
            fault("", "bib,t\n7,1\n9,2\n,3\n", entries),
            fault("", "bib\n7\n", "bib,name\n7,Al\n8,Bo\n07,Cy\n"),
            fault("spare = 'error'", "bib\n7\n", entries),
            fault("", "bib\n7\n007\n", entries),
            notices(
                &joined("on = 'bib'\nrepeats = 'last'", "", "bib,name\n7,x\n", "bib,name\n7,Al\n8,Bo\n7,Cy\n").unwrap()
            ),
        ]
        .join("\n")
    );
    let apart =
        joined("on = 'bib'", "[input]\ntypes.bib = 'text'", "bib\n7\n007\n", "bib,name\n007,Al\n7,Bo\n").unwrap();
    assert_eq!(column(&apart, "name"), "Bo|Al");
}

#[test]
fn a_bad_joined_cell_is_named_in_its_own_table() {
    let error =
        joined("on = 'bib'", "[rank]\nby = 'age asc'", "bib\n7\n", "Entries\nbib,age\n8,31\n7,4O\n").unwrap_err();
    assert_has(&error.to_string(), &["entries.csv, line 4, column `age`"]);
    let rules = "[rank]\nby = 'pay desc'\n[[join]]\ntable = 'pay'\non = 'k'\nrows = \"\"\"\nk,pay\na,1\nb,x1\n\"\"\"";
    assert_has(&crate::refusal(rules, "k\na\n"), &["rules.toml, line 9"]);
}

#[test]
fn input_reaches_joined_columns() {
    let rest = "[input]\nblank = 'tbc'\ndefault.bonus = 5\ntypes.belt = ['black', 'white']\n[columns]\nb = 'bonus + 0'\n[rank]\nby = 'belt asc'";
    let results =
        joined("on = 'k'\nmissing = 'blank'", rest, "k\na\nb\nc\n", "k,belt,bonus\na,white,\nb,black,tbc\n").unwrap();
    assert_eq!(csv(&results), "rank,k,belt,bonus,b\n1,b,black,tbc,\n2,a,white,,5\n,c,,,5\n");
}

#[test]
fn joins_follow_one_another_and_the_columns_that_they_use() {
    let rules = "[[join]]\ntable = 'prizes'\non = [{ place = 'rank' }, 'club']\nmissing = 'blank'\nrows = \"place,club,prize\\n1,Red,Cup\\n1,Blue,Mug\"\n\
[[join]]\ntable = 'clubs'\non = 'name'\nrows = \"name\\tclub\\nAl\\tRed\\nBo\\tBlue\"\n[rank]\nby = 'score desc'";
    assert_eq!(
        csv(&run(rules, "name,score\nAl,1\nBo,2\n")),
        "rank,name,score,prize,club\n1,Bo,2,Mug,Blue\n2,Al,1,,Red\n"
    );
    let circle = "[[join]]\ntable = 'bonus'\non = 'rank'\nrows = \"rank,more\\n1,5\"\n[rank]\nby = 'score + more desc'";
    assert_has(&crate::refusal(circle, "score\n1\n"), &["circle", "`bonus` uses `rank`"]);
}

#[test]
fn typed_columns_join_too() {
    let rules =
        Rules::parse("rules", "[[join]]\ntable = 'ages'\non = 'bib'\nmissing = 'blank'\n[rank]\nby = 'age asc'")
            .unwrap();
    let numbers = |all: &[i64]| Vec::from_iter(all.iter().map(|number| Cell::Number((*number).into())));
    let ages = Table::from_columns("ages", [("bib", numbers(&[2, 1])), ("age", numbers(&[30, 40]))]).unwrap();
    let table = Table::from_columns("times", [("bib", numbers(&[1, 2, 3]))]).unwrap();
    let results = rules.apply(&table.clone().with_table("ages", ages.clone())).unwrap();
    assert_eq!(csv(&results), "rank,bib,age\n1,2,30\n2,1,40\n,3,\n");
    assert_eq!(
        results.column(2).map(|age| (age.source_column(), age.get(0))),
        Some((None, Some(Cell::Number(30.into()))))
    );
    assert_eq!(rules.apply(&table).unwrap_err().faults()[0].code(), "missing_table");
    assert_has(&rules.apply(&table.with_table("agse", ages)).unwrap_err().to_string(), &["Did you mean `ages`"]);
}

#[test]
fn a_missing_table_is_asked_for_in_its_own_words() {
    let rules = "[[join]]\ntable = 'entries'\nabout = 'The entry list.'\non = 'bib'";
    assert_has(&crate::refusal(rules, "bib\n1\n"), &["called `entries`", "describe it as: The entry list."]);
}

#[test]
fn a_missing_optional_role_takes_no_part_in_a_key() {
    const ROLES: &str = "[expects]\nname = { about = 'Name' }\nclub = { about = 'Club', optional = true }";
    for (ours, theirs) in
        [("name\nAda\n", "name,club,fee\nAda,Otley,5\n"), ("name,club\nAda,Otley\n", "name,fee\nAda,5\n")]
    {
        assert_eq!(column(&joined("on = ['name', 'club']", ROLES, ours, theirs).unwrap(), "fee"), "5");
    }
    let results = joined("on = 'club'", ROLES, "name\nAda\n", "club,fee\nOtley,5\n").unwrap();
    assert_eq!((column(&results, "fee"), notices(&results)), (String::new(), String::new()));
}
