//! Divisions by zero, blank sides, the decimal mark of a join's keys, and what `diff` counts.

use placings::{DiffOptions, Results, Rules};

use crate::{assert_has, column, notices, run, try_tables};

fn has(results: &Results, code: &str) -> bool {
    results.notices().iter().any(|notice| notice.code() == code)
}

const SETS: &str = "name,team,wins,won,lost\nIda,x,1,3,3\nKay,y,1,3,0\nLee,z,0,0,3\n";

#[test]
fn a_division_by_zero_that_decides_a_place_is_told() {
    let results = run("[rank]\nby = ['wins desc', 'won / lost desc']", SETS);
    assert_has(&notices(&results), &["For Kay (line 3), `won / lost` divides by zero", "won / (won + lost)"]);
    for rules in [
        "[rank]\nby = 'won / lost desc'",
        "[columns]\nratio = 'won / lost'\nshown = 'round(100 * ratio)'\n[rank]\nby = ['wins desc', 'shown desc']",
        "[rank]\nby = ['wins desc', 'if(won / lost >= 1, 1, 0) desc']",
        "[rank]\nby = ['wins desc', 'max(won / lost within team) desc']\neach = 'team'",
        "[rank]\nby = ['wins desc', 'countback(won / lost, wins) desc']",
        "[rank]\nby = 'wins desc'\nonly = 'won / lost >= 1'",
        "[award]\ntiers = [{ name = 'Up', when = 'won / lost >= 1' }]",
    ] {
        assert!(has(&run(rules, SETS), "divided_by_zero"), "{rules}");
    }
}

#[test]
fn one_that_is_provided_for_or_decides_nothing_is_not() {
    for rules in [
        "by = ['wins desc', 'won / (won + lost) desc']",
        "by = ['wins desc', 'if(lost = 0, 99, won / lost) desc']",
        "by = ['wins desc', 'coalesce(ratio, 99) desc']",
        "by = ['wins desc', 'if(ratio is blank, 99, ratio) desc']",
        "by = ['wins desc', 'lost asc', 'ratio desc']",
        "by = 'ratio desc'\nonly = 'lost > 0'",
        "by = 'wins desc'\nonly = 'lost = 0 or ratio > 1'",
        "by = ['wins desc', 'ratio desc']\nwithin = 'team'",
        "by = 'wins desc'",
    ] {
        let rules = format!("[columns]\nratio = 'won / lost'\n[rank]\n{rules}");
        assert!(!has(&run(&rules, SETS), "divided_by_zero"), "{rules}");
    }
}

const SIDES: &str = "[unfold]\ninto.team = ['home', 'away']\ninto.sets = 'score'\n";
const WINS: &str = "[columns]\nwins = 'count(sets > opponent(sets) within team)'\n[rank]\neach = 'team'\n";

#[test]
fn so_it_is_in_head_to_head() {
    let rules = format!("{SIDES}{WINS}by = ['wins desc', 'head_to_head(sets) / head_to_head(opponent(sets)) desc']");
    assert!(has(&run(&rules, "home,away,score\nA,B,3-0\nB,C,3-0\n"), "divided_by_zero"));
    // Those who are level have either lost a set to each other, or not met.
    assert!(!has(&run(&rules, "home,away,score\nA,B,3-1\nB,C,3-0\n"), "divided_by_zero"));
    assert!(!has(&run(&rules, "home,away,score\nA,B,3-0\nC,D,3-0\n"), "divided_by_zero"));
}

#[test]
fn a_blank_side_is_told_unless_the_rules_provide_for_it() {
    let (rules, table) = (format!("{SIDES}{WINS}by = 'wins desc'"), "home,away,score\nA,B,3-0\nC,,3-0\n");
    assert_has(&notices(&run(&rules, table)), &["The match on line 3 has a blank side: `away` is empty"]);
    assert!(has(
        &run(&format!("{SIDES}[rank]\neach = 'team'\nby = 'sum(sets within team) desc'"), table),
        "blank_side"
    ));
    for provided in [
        rules.replace("[columns]", "needs = 'team'\n[columns]"),
        rules.replace("[columns]", "[columns]\nbye = 'opponent(team) is blank'"),
        rules.replace("[columns]", "[columns]\nagainst = 'opponent(team)'\nbye = 'against is blank'"),
        format!("[input]\nrequire = \"away is not blank or score = '3-0'\"\n{rules}"),
    ] {
        assert!(!has(&run(&provided, table), "blank_side"), "{provided}");
    }
    assert!(!has(&run(&format!("[input]\nblank = ['BYE']\n{rules}"), table.replace(",,", ",BYE,")), "blank_side"));
}

#[test]
fn a_key_follows_the_decimal_mark_of_its_own_file() {
    let rules = "[[join]]\ntable = 'names'\non = 'distance'\nspare = 'ignore'";
    let called = |ours: &[&str], theirs: &str| {
        let files = Vec::from_iter(["a.csv", "b.csv"].into_iter().zip(ours.iter().copied()));
        column(&try_tables(rules, &files, &[("names", theirs)]).unwrap(), "called")
    };
    let plain = "distance,called\n1.5,short\n1500,long\n";
    assert_eq!(called(&["distance;score\n1,500;1\n"], "distance;called\n1,5;short\n1500;long\n"), "short");
    assert_eq!(called(&["distance;score\n1.500;1,5\n"], plain), "long");
    assert_eq!(called(&["distance;score\n1.500;2.5\n"], plain), "short");
    assert_eq!(called(&["distance;score\n1,500;1\n", "distance,score\n\"1,500\",2\n"], plain), "short|long");
    assert_eq!(
        called(&["distance,score\n1.5,1\n1500,2\n"], "distance;called\n1,500;short\n1.500;long\n"),
        "short|long"
    );
}

#[test]
fn diff_counts_entrants_and_not_their_rows() {
    let admissions = |rows: &str| {
        let (rules, table) = (Rules::preset("admissions").unwrap(), format!("id,score,choice1,choice2\n{rows}"));
        try_tables(rules.text(), &[("a.csv", &table)], &[("programmes", "programme,seats\nArt,1\nLaw,1\n")]).unwrap()
    };
    let summary = |before: &Results, after: &Results| {
        let mut options = DiffOptions::default();
        options.ranks = true;
        before.diff(after, &options).unwrap().summary().to_owned()
    };
    let before = admissions("a,9,Art,Law\nb,8,Art,Law\n");
    assert_has(&summary(&before, &admissions("a,7,Art,Law\nb,8,Art,Law\n")), &["for 2 of 2 entrants"]);
    // One has dropped a choice, and one is new.
    let after = admissions("a,9,Art,\nb,8,Art,Law\nc,1,Art,Law\n");
    assert_has(&summary(&before, &after), &["of 3 entrants", "1 entrant added, 0 removed"]);

    let rules = "[input]\nid = ['race', 'boat']\n[rank]\neach = 'boat'\nby = 'sum(place within boat) asc'";
    let series = run(rules, "race,boat,place\n1,Auk,1\n1,Brig,2\n2,Auk,1\n2,Brig,2\n");
    assert_eq!(summary(&series, &series), "There is no change for any of 2 entrants.");
}
