//! `one_per`, against a slow and plain model of its rounds.

use crate::testing::for_all;
use crate::{assert_has, column, notices, refusal, run, try_with, written};
use placings::{ErrorKind, Format, ReadOptions, Results, Rules, Table};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::cell::Cell;

/// One choice of one entrant. An entrant's rows are in the order wanted.
#[derive(Clone, Debug)]
struct Row {
    id: usize,
    group: u8,
    score: u8,
    school: u8,
    is_reserved: bool,
}

fn rows(most_choices: usize) -> impl Strategy<Value = Vec<Row>> {
    let choices = (Just(vec![0u8, 1, 2]).prop_shuffle(), vec(0..4u8, 1..=most_choices));
    vec((choices, 0..2u8, any::<bool>()), 0..10).prop_map(|entrants| {
        let rows = entrants.into_iter().enumerate().flat_map(|(id, ((groups, scores), school, is_reserved))| {
            groups.into_iter().zip(scores).map(move |(group, score)| Row { id, group, score, school, is_reserved })
        });
        rows.collect()
    })
}

fn table<'a>(rows: impl Iterator<Item = (usize, &'a Row)>) -> String {
    let line = |(at, row): (usize, &Row)| {
        format!("{at},e{},g{},{},s{},{}\n", row.id, row.group, row.score, row.school, row.is_reserved)
    };
    "at,id,group,score,school,reserved\n".to_owned() + &String::from_iter(rows.map(line))
}

fn rules(award: &str) -> String {
    format!(
        "[rank]\nby = 'score desc'\nwithin = 'group'\n[award]\notherwise = 'Out'\n{award}\n[output]\norder = 'at'\ncolumns = ['at', 'award']"
    )
}

fn awards(results: &Results) -> Vec<String> {
    results.rows().map(|mut row| row.remove(1)).collect()
}

/// The rounds as the manual states them, with plain awards to fill the groups.
fn model(award: &str, rows: &[Row]) -> Vec<String> {
    let (mut is_put, mut outcome) = (vec![false; rows.len()], vec![String::new(); rows.len()]);
    loop {
        let has_place = |id: usize| (0..rows.len()).any(|at| rows[at].id == id && outcome[at] == "In");
        let is_next = |at: &usize| {
            !is_put[*at] && (*at == 0 || rows[at - 1].id != rows[*at].id || is_put[at - 1]) && !has_place(rows[*at].id)
        };
        let next = Vec::from_iter((0..rows.len()).filter(is_next));
        if next.is_empty() {
            return outcome;
        }
        next.into_iter().for_each(|at| is_put[at] = true);
        for row in run(&rules(award), table(rows.iter().enumerate().filter(|(at, _)| is_put[*at]))).rows() {
            outcome[row[0].parse::<usize>().unwrap()] = row[1].clone();
        }
    }
}

const TIERS: [&str; 6] = [
    "{ name = 'In', count = 1 }",
    "{ name = 'In', count = 2 }, { name = 'Reserve', count = 1 }",
    "{ name = 'In', count = 2, when = 'reserved' }",
    "{ name = 'In', count = 1 }, { name = 'In', count = 1 }",
    "{ name = 'In', count = 1, when = 'reserved' }, { name = 'In', top = 2 }",
    "{ name = 'In', count = 1 }, { name = 'In', count = 1, when = 'reserved' }, { name = 'In', top = 3 }",
];

fn award() -> impl Strategy<Value = (&'static str, &'static str, bool)> {
    (select(&TIERS[..]), select(&["include", "exclude", "split"][..]), any::<bool>())
}

/// Only `split` can settle a tie at a cap.
fn award_text((tiers, ties, has_cap): (&str, &str, bool)) -> String {
    format!(
        "ties = '{ties}'\ntiers = [{tiers}]\n{}",
        if has_cap && ties == "split" { "limit = { school = 1 }" } else { "" }
    )
}

#[test]
fn choices_agree_with_the_rounds_and_are_stable() {
    let moved_on = Cell::new(0);
    for_all(700, (rows(3), award()), |(rows, award)| {
        let (plain, all) = (award_text(award), 0..rows.len());
        let results = try_with(
            &rules(&format!("one_per = 'id'\nholds = 'In'\n{plain}")),
            table(rows.iter().enumerate()),
            &ReadOptions::default(),
        );
        let outcome = match results {
            Ok(results) => awards(&results),
            Err(error) => {
                // With one tier that holds and no cap, nothing is ever taken back.
                assert!(award.0.matches("'In'").count() > 1 && error.faults()[0].code() == "unstable", "{error}");
                return assert_eq!(error.kind(), ErrorKind::Tie);
            }
        };
        assert_eq!(outcome, model(&plain, &rows), "{plain}");
        let holders = Vec::from_iter(all.clone().filter(|at| outcome[*at] == "In"));
        for (at, row) in rows.iter().enumerate() {
            let held = Vec::from_iter(holders.iter().filter(|own| rows[**own].id == row.id));
            assert!(held.len() <= 1, "two places");
            moved_on.update(|count| count + usize::from(held.first().is_some_and(|own| **own > at)));
            let in_group = || holders.iter().map(|other| &rows[*other]).filter(|other| other.group == row.group);
            let of_school = in_group().filter(|other| other.school == row.school).count();
            assert!(of_school <= 1 || !plain.contains("limit"), "a cap is passed");
            if held.first().is_none_or(|own| **own > at) && (row.is_reserved || !plain.contains("reserved")) {
                let is_capped = plain.contains("limit") && of_school == 1;
                let took_lower = |other: &Row| {
                    other.score < row.score
                        && (!is_capped || (other.school == row.school && !plain.contains("reserved")))
                };
                assert!(!in_group().any(took_lower), "row {at} prefers a group that took someone below it");
            }
        }
    });
    assert!(moved_on.get() > 300, "{moved_on:?}");
}

#[test]
fn with_one_choice_each_it_is_a_plain_award() {
    for_all(200, (rows(1), award(), any::<bool>()), |(rows, award, stops)| {
        let plain = if stops { award_text(award).replace(award.1, "stop") } else { award_text(award) };
        let outcome = |award: &str| {
            try_with(&rules(award), table(rows.iter().enumerate()), &ReadOptions::default())
                .map(|results| (awards(&results), results.cutoffs(), notices(&results)))
                .map_err(|error| error.to_string())
        };
        assert_eq!(outcome(&format!("one_per = 'id'\nholds = 'In'\n{plain}")), outcome(&plain));
    });
}

const FORM: &str = "[unfold]\ninto.club = 'c1..'\nneeds = 'club'\n[rank]\nby = 'score desc'\nwithin = 'club'\n[output]\norder = 'id'\n[award]\none_per = 'id'\notherwise = 'Out'\n";

fn outcomes(award: &str, table: &str) -> String {
    column(&run(&format!("{FORM}{award}"), table), "award")
}

#[test]
fn overrides_end_a_search_or_turn_down_one_row() {
    // The cap, which holds nobody back, makes the second go by rounds.
    for more in ["", "limit = { id = 1 }"] {
        let award = format!(
            "tiers = [{{ name = 'In', count = 1 }}]\nfixed = \"if(club = given, 'In', club = barred, 'Out')\"\n{more}"
        );
        let table = "id,score,given,barred,c1,c2\na,9,,x,x,y\nb,8,,,z,x\nc,1,z,,x,z\n";
        assert_eq!(outcomes(&award, table), "Out|In|Out|In||In");
    }
    let twice = format!("{FORM}tiers = [{{ name = 'In', count = 1 }}]\nfixed = 'given'");
    assert_has(&refusal(&twice, "id,score,given,c1,c2\na,1,In,x,y\n"), &["line 2", "both `x` and `y`"]);
}

#[test]
fn a_tie_at_a_cap_is_judged_at_the_end() {
    let award = "tiers = [{ name = 'In', count = 2 }]\nlimit = { school = 1 }";
    let table = "id,score,school,c1,c2\na,5,s,x,\nb,5,s,x,\n";
    assert_has(&refusal(&format!("{FORM}{award}"), table), &["tie", "the cap"]);
    assert_eq!(outcomes(award, &format!("{table}c,8,s,y,x\nd,9,s,y,\n")), "Out|Out|Out|In|In");
}

#[test]
fn a_row_that_would_be_taken_back_stops_the_run() {
    // In x, a fills the cap of its town, so c is sent on to z. Then d, turned down by y, fills the cap of a's school.
    // That puts a out, and leaves room for c after all.
    let award = "ties = 'split'\ntiers = [{ name = 'In', count = 2 }]\nlimit = { school = 1, town = 1 }";
    let table = "id,score,school,town,c1,c2\na,8,s,t,x,\nc,5,r,t,x,z\nd,9,s,u,y,x\ne,10,s,u,y,\n";
    let error = try_with(&format!("{FORM}{award}"), table, &ReadOptions::default()).unwrap_err();
    assert_eq!((error.kind(), error.faults()[0].code()), (ErrorKind::Tie, "unstable"));
    assert_has(&error.to_string(), &["`c` (line 3) was turned down for `x`"]);
}

#[test]
fn repeats_blanks_and_keys_that_do_not_go_together() {
    let award = "tiers = [{ name = 'In', count = 1 }]";
    let results = run(&format!("{FORM}{award}"), "id,score,c1,c2,c3\na,9,x,,\nb,1,x,X,y\n");
    assert_eq!(column(&results, "award"), "In|Out||In");
    assert_has(&notices(&results), &["`b` chooses `X` again on line 3"]);
    assert_has(&refusal(&format!("{FORM}{award}"), "id,score,c1\n,9,x\n"), &["line 2", "whose choice"]);
    for (award, says) in [
        ("tiers = [{ name = 'In', count = 1 }, { name = 'Reserve' }]", "`holds` must say"),
        ("holds = 'Inn'\ntiers = [{ name = 'In', count = 1 }]", "did you mean `In`"),
        ("tiers = [{ name = 'In', count = 1, ties = 'midrank' }]", "cannot go with"),
    ] {
        assert_has(&refusal(&format!("{FORM}{award}"), ""), &[says]);
    }
    assert_has(&refusal("[award]\nprefer = 'a'\ntiers = [{ name = 'In' }]", ""), &["needs `one_per`"]);
}

#[test]
fn the_reason_of_an_applicant_who_got_a_third_choice() {
    let (rules, options) = (Rules::preset("admissions").unwrap(), ReadOptions::default());
    let read = |name: &str, rules: &Rules| {
        Table::from_path(format!("examples/admissions/{name}.csv"), rules, &options).unwrap()
    };
    let table =
        read("applicants", &rules).with_table("programmes", read("programmes", &Rules::parse("none", "").unwrap()));
    let results = rules.apply(&table).unwrap();
    let mut told = results.explain("A4").unwrap().remove(2);
    told.reasons.retain(|reason| reason.column == "outcome");
    insta::assert_snapshot!(told);

    // With every row and all that decides on show, the page tells the same.
    let text = rules.text().split("[[output]]").next().unwrap().to_owned() + "[output]\norder = ['id', 'choice']";
    let open = Rules::parse("rules", &text).unwrap().apply(&table).unwrap();
    let at = open.rows().position(|row| row.contains(&"A4".to_owned()) && row.contains(&"Design".to_owned())).unwrap();
    assert_eq!(open.explain_published(at).unwrap().reasons.last().unwrap().tables, told.reasons[0].tables);
    assert!(!written(&results, Format::Html).contains("3rd choice"));
}

#[test]
fn a_list_of_offers_tells_nobodys_other_choices() {
    let offers = |applicants: &str| {
        let files = [("applicants.csv", applicants)];
        let results = crate::try_tables(
            Rules::preset("admissions").unwrap().text(),
            &files,
            &[("programmes", "programme,seats\nArt,1\nLaw,1\n")],
        )
        .unwrap();
        [Format::Html, Format::Xlsx].map(|format| crate::bytes(&results.view("Offers").unwrap(), format))
    };
    assert!(
        offers("id,score,choice1,choice2\na,9,Art,Law\nb,8,Art,Law\n")
            == offers("id,score,choice1,choice2\nb,7,Law,\na,2,Art,\nc,1,Law,Art\n")
    );
}
