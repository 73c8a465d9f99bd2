//! The same entrant, twice: `input.repeats`, `repeats = "add"`, and the notices where there is no id.

mod resent;

use crate::testing::for_all;
use crate::{BY_SCORE, BY_TIME, assert_has, column, csv, notices, refusal, run, try_tables, written};
use placings::{Cell, Error, Fix, Format, Results, Rules, Table, Weight};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::HashSet;

const MATCHES: &str = "[unfold]\ninto.team = ['home', 'away']\ninto.goals = ['hg', 'ag']\n\
    [columns]\nlead = 'sum(goals - opponent(goals) within team)'\n[rank]\nby = 'lead desc'\neach = 'team'\n";
const SERIES: &str = "[input]\nsource = 'race'\n[columns]\ntotal = 'sum(place within name)'\n\
    [[rank]]\nby = 'total asc'\neach = 'name'\n[[rank]]\nname = 'place'\nby = 'time asc'\nwithin = 'race'\n";

/// The codes of the notices about repeats.
fn codes(results: &Results) -> Vec<&str> {
    const OWN: [&str; 5] = ["repeated_ids", "repeated_rows", "same_entrants", "two_places", "same_rows"];
    results.notices().iter().map(|notice| notice.code()).filter(|code| OWN.contains(code)).collect()
}

fn keeping(which: &str, id: &str) -> String {
    format!("[input]\nid = {id}\nrepeats = '{which}'\n")
}

#[test]
fn first_and_last_give_the_result_of_a_table_without_the_other_rows() {
    // Each id in two spellings.
    const IDS: [[&str; 2]; 5] = [
        ["k17", "K17"],
        ["Nia Holt", "\" nia  holt\""],
        ["O'Neil", "O’NEIL"],
        ["王小明", " 王小明"],
        ["a.rather.long.address@example.org", "A.Rather.Long.Address@example.org"],
    ];
    for_all(150, (vec((0..IDS.len(), 0..2usize, 0..2u8, 0..5u8), 1..14), any::<bool>()), |(rows, keeps_last)| {
        let line = |(id, spelling, entry, score): &(usize, usize, u8, u8)| {
            format!("{},e{entry},{score}\n", IDS[*id][*spelling])
        };
        let is_kept = |at: &usize| {
            let others = if keeps_last { &rows[at + 1..] } else { &rows[..*at] };
            others.iter().all(|other| (other.0, other.2) != (rows[*at].0, rows[*at].2))
        };
        let kept = String::from_iter((0..rows.len()).filter(is_kept).map(|at| line(&rows[at])));
        let rules = keeping(if keeps_last { "last" } else { "first" }, "['judge', 'entry']") + BY_SCORE;
        let results = run(&rules, format!("judge,entry,score\n{}", String::from_iter(rows.iter().map(line))));
        assert_eq!(csv(&results), csv(&run(BY_SCORE, format!("judge,entry,score\n{kept}"))));
        assert_eq!(codes(&results).is_empty(), kept.lines().count() == rows.len());
    });
}

#[test]
fn the_notice_names_the_entrant_the_lines_and_both_spellings() {
    let results = run(&(keeping("last", "'id'") + BY_SCORE), "id,name,score\nk17,Ada,90\nk22,Bo,80\nK17,Ada,70\n");
    assert_eq!(
        results.notices()[0].message(),
        "The id `k17` is on lines 2 and 4. It belongs to Ada. On line 4 it is written `K17`. \
         Only the last counts, which is line 4."
    );
    let results = run(&(keeping("first", "'id'") + BY_SCORE), "id,name,score\n7,Ada,90\n7,Bo,80\n");
    assert_has(&notices(&results), &["It is given to Ada and Bo. Only the first counts, which is line 2."]);
}

#[test]
fn a_dropped_row_is_not_read_and_need_meet_no_requirement() {
    let input = keeping("last", "['judge', 'entry']") + "require = 'count_blank(a, b) = 0'\n";
    let table = "judge,entry,a,b\nJo,Kite,ten,\nJo,Dam,3,4\nJo,Kite,5,6\n";
    assert_eq!(column(&run(&format!("{input}[columns]\nsum = 'a + b'"), table), "sum"), "7|11");
    let unfolded = run(&format!("{input}[unfold]\ninto.mark = ['a', 'b']\n[columns]\ntwice = '2 * mark'"), table);
    assert_eq!((&*column(&unfolded, "twice"), codes(&unfolded)), ("6|8|10|12", vec!["repeated_ids"]));
    // What is left keeps its lines.
    assert_has(&refusal(&input, format!("{table}Al,Dam,1,\n,,1,1\n")), &["line 5", "line 6", "nothing filled in for"]);
}

#[test]
fn the_error_offers_first_and_last() {
    let error =
        try_tables(&(keeping("error", "'id'") + BY_SCORE), &[("t.csv", "id,name,score\n7,Ada,1\n7,Ada,2\n")], &[]);
    let error = error.unwrap_err();
    let fault = &error.faults()[0];
    assert_eq!(fault.message(), "The id `7` is on lines 2 and 3. It belongs to Ada.");
    let value = |fix: &Fix| match fix {
        Fix::AddRule { section: "input", key, value, .. } if key == "repeats" => Some(value.clone()),
        _ => None,
    };
    assert_eq!(Vec::from_iter(fault.fixes().iter().filter_map(value)), ["\"first\"", "\"last\""]);
}

#[test]
fn ids_that_each_or_one_per_would_merge_are_an_error() {
    let table = "id,team,score\nana,Red,1\nbo,Red,1\nAna,Blue,1\n";
    let rules = |rest: &str| format!("[input]\nid = 'id'\n{BY_SCORE}{rest}");
    for merging in [
        "each = 'id'",
        "[award]\none_per = 'id'\ntiers = [{ name = 'In', count = 1 }]",
        "[output]\neach = 'id'\ncolumns = 'id'",
    ] {
        assert_has(&refusal(&rules(merging), table), &["line 4", "`Ana` differs from `ana` on line 2"]);
    }
    for apart in ["", "each = 'team'", "each = ['id', 'team']", "each = 'id'\nwithin = 'team'"] {
        assert_eq!(run(&rules(apart), table).rows().count(), 3, "{apart}");
    }
    let series = SERIES.replace("source = 'race'", "id = ['race', 'name']");
    assert_has(&refusal(&series, "race,name,time\n1,Nia Holt,9\n1,Nia  Holt,8\n"), &["only in capitals, spaces"]);
    assert_eq!(column(&run(&series, "race,name,time\n1,Nia Holt,9\n2,nia holt,8\n"), "total"), "2|2");
}

#[test]
fn repeats_are_found_among_many_rows() {
    let mut rows = Vec::from_iter((0..140_000).map(|at| format!("P{at},{}\n", at % 97)));
    (rows[139_990], rows[70_000]) = ("p3,5\n".to_owned(), rows[40_000].clone());
    let table = format!("bib,score\n{}", rows.concat());
    let results = run(BY_SCORE, &table);
    assert_eq!(codes(&results), ["two_places", "repeated_rows"]);
    assert_has(&notices(&results), &["lines 5 and 139992", "40002 and 70002"]);
    assert_eq!(run(&(keeping("first", "'bib'") + BY_SCORE), &table).rows().count(), 139_998);
}

#[test]
fn a_programs_own_numbers_serve_as_ids() {
    let rules = Rules::parse("rules.toml", &(keeping("last", "'bib'") + BY_SCORE)).unwrap();
    let columns = [
        ("bib", [0, 8, 0].map(|it: i64| Cell::Number(it.into()))),
        ("score", [9, 7, 5].map(|it: i64| Cell::Number(it.into()))),
    ];
    let results = rules.apply(&Table::from_columns("frame", columns).unwrap()).unwrap();
    assert_eq!(csv(&results), "rank,bib,score\n1,8,7\n2,0,5\n");
}

fn added(rest: &str, theirs: &str) -> Result<Results, Error> {
    let rules = format!("[[join]]\ntable = 'fines'\non = 'team'\nmissing = 'blank'\nrepeats = 'add'\n{rest}");
    try_tables(&rules, &[("teams.csv", "team\nAshby\nBrook\n")], &[("fines", theirs)])
}

const USED: &str = "[columns]\nvalue = 'fine + 0'\n";

#[test]
fn add_gives_the_result_of_a_table_that_was_added_up_beforehand() {
    let row = (select(&["Ashby", "ASHBY", "Brook"][..]), proptest::option::of(-300..300i32));
    for_all(100, vec(row, 1..8), |rows| {
        let cell = |cents: Option<i32>| cents.map_or(String::new(), |cents| format!("{}", f64::from(cents) / 100.0));
        let theirs = String::from_iter(rows.iter().map(|(team, cents)| format!("{team},{}\n", cell(*cents))));
        let sum = |team: &str| {
            rows.iter().filter(|row| row.0.eq_ignore_ascii_case(team)).filter_map(|row| row.1).reduce(|a, b| a + b)
        };
        let summed = format!("team,fine\nAshby,{}\nBrook,{}\n", cell(sum("Ashby")), cell(sum("Brook")));
        let rest = format!("{USED}[rank]\nby = 'fine asc'");
        let [results, expected] = [format!("team,fine\n{theirs}"), summed].map(|theirs| added(&rest, &theirs).unwrap());
        for format in [Format::Csv, Format::Json, Format::Html] {
            assert_eq!(written(&results, format), written(&expected, format));
        }
    });
}

#[test]
fn a_sum_is_written_as_its_column_is() {
    for (types, cells, shown, value) in [
        ("", ["0,1", "0,2", "1,250"], "0,3|1,250", "0.3|1.25"),
        ("", ["0,625", "0,5", "2"], "1,125|2", "1.125|2"),
        ("", ["45:00", "30:00.5", "0:10"], "1:15:00.5|0:10", "1:15:00.5|0:10"),
        ("", ["+0:30", "+0:40", "+0:10"], "+1:10|+0:10", "1:10|0:10"),
        ("", ["5%", "2.5%", "1%"], "7.5%|1%", "0.075|0.01"),
        ("", ["£5", "-£8", "£1"], "-£3|£1", "-3|1"),
        ("", ["DNF", "04", ""], "04|", "4|"),
        ("types.fine = 'time h:m'", ["0:20", "0:25", "1:00"], "0:45|1:00", "45:00|1:00:00"),
        ("types.fine = 'time m:s'", ["40:00", "25:00", "1:00"], "65:00|1:00", "1:05:00|1:00"),
        ("types.fine = 'number in text'", ["3 pts", "2 pts", "1 pt"], "5 pts|1 pt", "5|1"),
        ("default.fine = 1", ["", "", ""], "2|", "2|1"),
    ] {
        let theirs = format!("team;fine\nAshby;{}\nBrook;{}\nAshby;{}\n", cells[0], cells[2], cells[1]);
        let results = added(&format!("{USED}[input]\n{types}"), &theirs).unwrap();
        assert_eq!([column(&results, "fine"), column(&results, "value")], [shown, value], "{cells:?}");
    }
}

#[test]
fn what_is_only_shown_is_added_or_listed() {
    let theirs = "team,fine,reason,date,year\nAshby,3,Late,2026-03-01,2026\nAshby,1,,2026-04-01,2026\nAshby,2,No kit,,2026\nAshby,,late,,\n";
    let results = added("[input]\ntypes.year = 'text'", theirs).unwrap();
    assert_eq!(
        csv(&results),
        "team,fine,reason,date,year\nAshby,6,Late; No kit,2026-03-01; 2026-04-01,2026\nBrook,,,,\n"
    );
    assert_eq!(notices(&results), "");
}

#[test]
fn what_cannot_be_added_is_an_error_at_its_own_cell() {
    let error = added(USED, "team,fine\nAshby,3\nBrook,1\nAshby,two\n").unwrap_err().to_string();
    assert_has(&error, &["fines.csv", "line 4", "`two`"]);
    let rules = "[columns]\nbarred = \"status = 'out'\"";
    let error = added(rules, "team,status\nAshby,in\nAshby,out\n").unwrap_err().to_string();
    assert_has(&error, &["line 3", "`status` is `out` and that row's is `in`"]);
    assert_eq!(column(&added(rules, "team,status\nAshby,\nAshby,out\n").unwrap(), "barred"), "true|false");
}

#[test]
fn keys_that_only_a_time_makes_equal_are_not_left_unadded() {
    let rules = "[columns]\nlap = 'time + 0'\n[[join]]\ntable = 'bonus'\non = 'lap'\nrepeats = 'add'";
    let with = |theirs| try_tables(rules, &[("t.csv", "time\n1:00\n")], &[("bonus", theirs)]);
    assert_eq!(column(&with("lap,bonus\n1:00,1\n1:00,2\n").unwrap(), "bonus"), "3");
    assert_eq!(with("lap,bonus\n1:00,1\n0:01:00,2\n").unwrap_err().faults()[0].code(), "repeated_key");
}

#[test]
fn a_joined_table_may_list_two_spellings_of_a_key_that_say_the_same() {
    let with =
        |theirs| try_tables("[[join]]\ntable = 's'\non = 'result'", &[("t.csv", "result\n1–0\n")], &[("s", theirs)]);
    assert_eq!(column(&with("result,points\n1-0,1\n1–0,1\n").unwrap(), "points"), "1");
    assert!(with("result,points\n1-0,1\n1–0,2\n").is_err() && with("result,points\n1-0,1\n1-0,1\n").is_err());
}

#[test]
fn one_entrant_with_two_places_is_noticed() {
    for (table, who) in [
        ("name,time\nAda Lund,9\nBo,8\nada  lund,7\n", "Ada Lund takes 2 places in one ranking, on lines 2 and 4."),
        ("Angler,time\nAl,9\nBo,8\nCy,8\nal,7\n", "Al takes 2 places"),
        ("bib,time\n417,9\n3,8\n417,7\n", "The entrant with bib 417 takes"),
        ("Bib,Name,Club,time\n417,Ada,Otley,9\n417,Ada,,7\n", "Ada (Bib 417) takes"),
        ("No.,Surname,Forename,time\n1,Lund,Ada,9\n2,Lund,Bo,8\n3,Lund,Ada,7\n", "Ada Lund takes"),
        ("Timestamp,name,Answer,time\n2026-03-01 09:00,Ada,Paris,9\n2026-03-01 09:05,Ada,Rome,7\n", "Ada takes"),
        (
            "序号,班级,姓名,time\n1,一班,王伟,9\n2,二班,王伟,8\n3,一班,王伟,7\n",
            "王伟 takes 2 places in one ranking, on lines 2 and 4.",
        ),
    ] {
        let results = run(BY_TIME, table);
        assert_eq!(codes(&results), ["two_places"], "{table}");
        assert_has(&notices(&results), &[who]);
    }
}

#[test]
fn namesakes_whom_a_cell_tells_apart_are_not() {
    for (header, [one, other]) in [
        ("bib", ["1", "2"]),
        ("id", ["1", "2"]),
        ("No.", ["41", "17"]),
        ("学号", ["2601", "2602"]),
        ("Class", ["9A", "9B"]),
        ("Club", ["Otley", "Ilkley"]),
        ("Age", ["12", "44"]),
        ("Gender", ["F", "M"]),
        ("Email", ["a@example.org", "b@example.org"]),
        ("Project title", ["Kites", "Dams"]),
    ] {
        let results = run(BY_TIME, format!("{header},name,time\n{one},Sam Lee,9\n{other},Sam Lee,9\n"));
        assert_eq!(codes(&results), [""; 0], "{header}");
    }
}

#[test]
fn several_rows_that_are_in_order_are_not() {
    let cap = "[award]\nlimit = { name = 1 }\ntiers = [{ name = 'Prize', count = 2 }]";
    for (rules, table) in [
        (BY_TIME.to_owned(), "name,time\nAda,9\nAda,DNF\n"),
        (BY_TIME.to_owned(), "name,time\nUnknown,9\nUnknown,8\nUnknown,8\n,7\n,7\n"),
        (BY_TIME.to_owned(), "time\n9\n9\n"),
        (BY_TIME.to_owned(), "class,gender,time\n9A,F,9\n9A,F,9\n9B,M,8\n"),
        (format!("{BY_TIME}within = 'event'"), "event,name,time\n100m,Ada,13\n200m,Ada,28\n"),
        (format!("{BY_TIME}within = 'name'"), "name,time\nAda,13\nAda,14\n"),
        (format!("{BY_TIME}only = \"round = 'final'\""), "round,name,time\nheat,Ada,13\nfinal,Ada,14\n"),
        (format!("{BY_TIME}within = 'kind'\n{cap}"), "kind,name,time\nx,Ada,13\nx,Ada,14\n"),
        (format!("[input]\nid = ['name', 'time']\n{BY_TIME}"), "name,time\nAda,13\nAda,14\n"),
        (format!("[unfold]\ninto.time = ['a', 'b']\n{BY_TIME}"), "name,a,b\nAda,13,13\nBo,9,8\n"),
        (
            MATCHES.to_owned(),
            "Name,home,away,hg,ag\nJo,Ashby,Brook,1,0\nJo,Brook,Ashby,0,1\nJo,Ashby,Denby,,\nJo,Ashby,Denby,,\n",
        ),
    ] {
        assert_eq!(codes(&run(&rules, table)), [""; 0], "{rules}\n{table}");
    }
}

#[test]
fn a_key_into_an_entry_list_is_an_entrant_and_one_into_a_list_of_teams_is_not() {
    let with = |key: &str, ours: &str, theirs: &str| {
        let rules = format!("{BY_TIME}[[join]]\ntable = 'list'\non = '{key}'");
        try_tables(&rules, &[("t.csv", &format!("{key},{ours}"))], &[("list", &format!("{key},{theirs}"))]).unwrap()
    };
    let results = with("chip", "time\nA7,9\nA7,8\nB2,7\nC3,6\n", "name\nA7,Ada Lund\nB2,Sam Lee\nC3,Sam Lee\n");
    assert_eq!(codes(&results), ["two_places"]);
    assert_has(&notices(&results), &["Ada Lund (chip A7) takes 2 places in one ranking, on lines 2 and 3 of t.csv."]);
    assert_eq!(codes(&with("club", "time\nOtley,9\nOtley,8\n", "fee\nOtley,5\n")), [""; 0]);
}

#[test]
fn equal_rows_give_one_notice() {
    let results = run(BY_TIME, "name,club,time\r\nAda,Otley,9\r\nBo,Otley,9\r\n\"ADA\", Otley,9");
    assert_eq!(codes(&results), ["repeated_rows"]);
    assert_has(&notices(&results), &["Lines 2 and 4, for Ada, are the same in every cell."]);
    // Under a header that says nothing, and with no ranking.
    let results = run("[columns]\nx = 'time + 1'", "Wer,time\nAda,9\nBo,9\nAda,9\n");
    assert_has(&notices(&results), &["Lines 2 and 4 are the same in every cell: Ada, 9."]);
    let by_subject =
        "[unfold]\ninto.mark = ['a', 'b']\nlabel = 'subject'\n[rank]\nby = 'mark desc'\nwithin = 'subject'";
    assert_eq!(
        codes(&run(by_subject, "name,a,b\nAda,1,2\nAda,1,2\nBo,1,2\nBo,1,3\n")),
        ["repeated_rows", "two_places"]
    );
}

#[test]
fn a_match_that_is_listed_twice_weighs_more_when_it_has_a_date() {
    let weights = |header: &str, [first, later]: [&str; 2]| {
        let table =
            format!("{header},home,away,hg,ag\n{first},Ashby,Brook,2,0\nx,Brook,Ashby,2,0\n{later},Ashby,Brook,2,0\n");
        let results = run(MATCHES, table);
        let repeats = results.notices().iter().filter(|notice| notice.code() == "repeated_rows");
        Vec::from_iter(
            repeats.inspect(|notice| assert_has(notice.message(), &["Ashby, Brook, 2, 0"])).map(|it| it.weight()),
        )
    };
    assert_eq!(weights("Datum", ["2026-03-01"; 2]), [Weight::Result]);
    assert_eq!(weights("Round", ["3"; 2]), [Weight::Result]);
    assert_eq!(weights("Ground", ["Mill Lane"; 2]), [Weight::Information]);
    assert_eq!(weights("Date", ["2026-03-01", "2026-03-08"]), []);
}

#[test]
fn two_files_of_mostly_the_same_entrants_give_one_notice() {
    const OLD: &str = "name,time\nAda,9\nBo,8\nCy,7\nDi,6\n";
    let with = |rules: &str, new: &str| try_tables(rules, &[("old.csv", OLD), ("new.csv", new)], &[]).unwrap();
    let corrected = "name,time\nAda,9\nBo,8\nCy,5\nEd,4\n";
    let by_class = format!("[input]\nsource = 'class'\n{BY_TIME}");
    for rules in [BY_TIME, &by_class] {
        let results = with(rules, corrected);
        assert_eq!(codes(&results), ["same_entrants"]);
        assert_has(&notices(&results), &["old.csv and new.csv hold mostly the same entrants", "3 entrants", "Ada"]);
    }
    // A namesake in a third class is neither one of them nor told of.
    let files = [("old.csv", OLD), ("new.csv", corrected), ("9B.csv", "name,time\nAda,1\nGus,2\n")];
    let results = try_tables(&by_class, &files, &[]).unwrap();
    assert_eq!(codes(&results), ["same_entrants"]);
    assert_has(&notices(&results), &["old.csv and new.csv hold", "3 entrants"]);
    assert_eq!(codes(&with(BY_TIME, OLD)), ["same_rows"]);
    assert_eq!(codes(&with(SERIES, corrected)), [""; 0]);
    assert_eq!(codes(&with(SERIES, "name,time\nAda,9\nAda,8\n")), ["two_places"]);
    let one_namesake = "name,time\nAda,3\nEd,4\nFay,5\n";
    assert_eq!(codes(&with(BY_TIME, one_namesake)), ["two_places"]);
    assert_eq!(codes(&with(&by_class, one_namesake)), [""; 0]);
}

#[test]
fn just_the_entrants_who_are_twice_in_a_group_are_told_of() {
    for_all(200, vec((0..4u8, 0..2u8, 0..2u8, proptest::option::of(1..3u8)), 1..9), |rows| {
        let line = |(name, class, race, time): &(u8, u8, u8, Option<u8>)| {
            format!("Pupil {name},9{class},r{race},{}\n", time.map_or("DNF".to_owned(), |time| time.to_string()))
        };
        let table = format!("name,class,race,time\n{}", String::from_iter(rows.iter().map(line)));
        let results = run(&format!("{BY_TIME}within = 'race'"), table);
        let repeats = results.notices().iter().filter(|it| ["two_places", "repeated_rows"].contains(&it.code()));
        let told = HashSet::<usize>::from_iter(repeats.flat_map(|it| it.places()).filter_map(|place| place.line));
        let is_twice = |at: &usize| {
            let (name, class, race, time) = rows[*at];
            rows.iter().filter(|it| (it.0, it.1, it.2, it.3.is_some()) == (name, class, race, time.is_some())).count()
                > 1
        };
        assert_eq!(told, HashSet::from_iter((0..rows.len()).filter(is_twice).map(|at| at + 2)));
    });
}
