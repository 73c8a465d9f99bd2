//! `[[decision]]`: a tie that a person has settled, and no other.

use placings::Format;

use crate::{assert_has, column, notices, refusal, run, try_with, written};

const RULES: &str = "[rank]\nby = 'score desc'\n[award]\nties = 'stop'\ntiers = [{ name = 'Cup', count = 1 }]\n";
const TABLE: &str = "name,class,score\nBea Roy,9A,9\nAnn Lee,9B,9\nCy Ito,9A,7\nDi Cho,9B,7\n";
const PLAY_OFF: &str = "[[decision]]\nid = 'name'\nentrants = ['ann lee', 'Bea Roy']\n";

#[test]
fn it_settles_its_own_tie_and_no_other() {
    let results = run(&format!("{RULES}{PLAY_OFF}why = 'the play-off'"), TABLE);
    let rows = Vec::from_iter(results.rows().map(|row| row.join(",")));
    assert_eq!(rows, ["1,Ann Lee,9B,9,Cup", "2,Bea Roy,9A,9,", "3,Cy Ito,9A,7,", "3,Di Cho,9B,7,"]);
    assert_eq!(notices(&results), "");
    for told in [results.explain_row(1).unwrap(), results.explain_published(1).unwrap()] {
        told.reasons.iter().for_each(|reason| assert_has(&reason.decided, &["lost the play-off to Ann Lee"]));
    }
    assert_has(&results.explain_row(0).unwrap().to_string(), &["won the play-off against Bea Roy"]);
}

#[test]
fn it_holds_only_while_just_those_are_level() {
    let rules = format!("{RULES}{PLAY_OFF}");
    let parted = run(&rules, TABLE.replace("9B,9", "9B,8"));
    assert_eq!(parted.row(0).unwrap()[1], "Bea Roy");
    assert_eq!(parted.notices()[0].code(), "lapsed_decision");
    assert!(!written(&parted, Format::Html).contains("decision"));
    assert_has(&refusal(&rules, TABLE.replace("9A,7", "9A,9")), &["Cy Ito"]);
}

#[test]
fn those_who_share_stay_level() {
    let results = run(&format!("{RULES}{PLAY_OFF}share = true"), TABLE);
    assert_eq!(Vec::from_iter(results.rows().map(|row| row[0].clone() + &row[4])), ["1Cup", "1Cup", "3", "3"]);
    assert_eq!(notices(&results), "");
    assert_has(&results.explain_row(0).unwrap().to_string(), &["decided that they all get it"]);
}

#[test]
fn lots_fall_as_draw_does_in_whatever_order_the_entrants_are_listed() {
    let winner = |rules: String| run(&rules, TABLE).row(0).unwrap()[1].clone();
    let mut winners = std::collections::BTreeSet::new();
    for seed in 0..8 {
        let drawn = winner(format!("[rank]\nby = ['score desc', \"draw('{seed}', name) asc\"]"));
        for listed in ["'Ann Lee', 'Bea Roy'", "'Bea Roy', 'Ann Lee'"] {
            assert_eq!(
                winner(format!("{RULES}[[decision]]\nid = 'name'\nentrants = [{listed}]\nlots = '{seed}'")),
                drawn
            );
        }
        winners.insert(drawn);
    }
    assert_eq!(winners.len(), 2);
}

#[test]
fn a_fault_names_its_tie_by_group_and_entrant() {
    let rules = RULES.replace("[award]", "within = 'event'\n[award]");
    let table = "event,name,score\nJump,Al,5\nJump,Bo,5\nThrow,Al,8\nThrow,Bo,8\n";
    let tie = |rules: &str| try_with(rules, table, &Default::default()).unwrap_err().faults()[0].tie().unwrap().clone();
    let first = tie(&rules);
    assert_eq!(
        (&*first.rank, &first.id[..], first.may_share),
        ("rank", &["event".to_owned(), "name".into()][..], true)
    );
    assert_eq!(first.entrants, [["Jump", "Al"], ["Jump", "Bo"]]);
    let decided = format!("{rules}[[decision]]\nid = {:?}\nentrants = {:?}", first.id, first.entrants);
    assert_eq!(tie(&decided).entrants, [["Throw", "Al"], ["Throw", "Bo"]]);
}

#[test]
fn namesakes_are_told_apart_and_teams_are_named_once() {
    let namesakes = run("[rank]\nby = 'score desc'", "name,class,score\nAl,9A,5\nAl,9B,5\nBo,9A,1\n");
    assert_eq!(namesakes.ties_of(0)[0].entrants, [["Al", "9A"], ["Al", "9B"]]);
    assert!(namesakes.ties_of(2).is_empty());
    let rules = "[columns]\ntotal = 'sum(score within class)'\n[rank]\nby = 'total desc'\neach = 'class'\n";
    assert_eq!(run(rules, TABLE).ties_of(0)[0].entrants, [["9A"], ["9B"]]);
    let decided = run(&format!("{rules}[[decision]]\nid = 'class'\nentrants = ['9B', '9A']"), TABLE);
    assert_eq!(column(&decided, "class"), column(&run("", "class\n9B\n9B\n9A\n9A\n"), "class"));
}

#[test]
fn a_page_that_hides_the_id_tells_nothing_of_it() {
    let rules = format!("publish = ['class', 'score']\n{RULES}{PLAY_OFF}why = 'the play-off'");
    let page = written(&run(&rules, TABLE), Format::Html);
    assert!(!page.contains("Ann Lee") && !page.contains("play-off") && !page.contains("Tied with"));
}

#[test]
fn one_that_cannot_be_meant_is_refused() {
    for (keys, words) in [
        ("id = 'name'\nentrants = ['Al']", "two or more different"),
        ("id = 'name'\nentrants = ['Al', 'AL']", "two or more different"),
        ("id = ['class', 'name']\nentrants = ['Al', 'Bo']", "one value for each column"),
        ("id = 'name'\nentrants = ['Al', 'Bo']\nrank = 'award'", "no ranking called"),
        ("id = 'name'\nentrants = ['Al', 'Bo']\nshare = true\nlots = '1'", "draw no lots"),
    ] {
        assert_has(&refusal(&format!("{RULES}[[decision]]\n{keys}"), TABLE), &[words]);
    }
}

#[test]
fn a_choice_that_was_lost_by_a_decision_is_not_below_the_cut_off() {
    let decided = "[[decision]]\nid = ['programme', 'id']\nentrants = [['Law', 'A1'], ['Law', 'A2']]\n";
    let rules = format!("{}{decided}", placings::Rules::preset("admissions").unwrap().text());
    let forms = [("forms.csv", "id,score,choice 1,choice 2\nA1,9,Law,Art\nA2,9,Law,Art\n")];
    let results = crate::try_tables(&rules, &forms, &[("programmes", "programme,seats\nLaw,1\nArt,1\n")]).unwrap();
    let told = results.explain_row(1).unwrap().to_string();
    assert!(told.contains("lost in a tie") && !told.contains("below the cut-off"), "{told}");
}
