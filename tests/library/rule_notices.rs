//! What a rules file points out by itself: `[[notice]]`, and `nobody` under `[input]`. Both are part of version 1.

use placings::{Format, Rules};

use crate::{BY_SCORE, assert_has, bytes, column, notices, refusal, run};

const MARKS: &str = "name,class,score\nAda,9A,101\nBea,9B,40\nCas,9A,120\nDov,9B,104\n";

fn asking(when: &str, text: &str) -> String {
    format!("{BY_SCORE}[[notice]]\nwhen = \"{when}\"\ntext = \"{text}\"\n")
}

#[test]
fn each_distinct_text_is_told_once_with_its_rows() {
    let results = run(&(asking("score > 100", "{class} has too much {{sic}}") + "help = 'look again'"), MARKS);
    assert_eq!(
        notices(&results),
        "notice (may change who wins): 9A has too much {sic} (lines 2 and 4). Look again.\n\
         notice (may change who wins): 9B has too much {sic} (line 5). Look again.\n"
    );
    let first = &results.notices()[0];
    assert_eq!(first.code(), "from_rules");
    assert_eq!(Vec::from_iter(first.places().iter().map(|place| place.line)), [Some(2), Some(4), Some(4)]);
    assert_eq!(notices(&run(&asking("score > 200", "{class}"), MARKS)), "");
}

#[test]
fn a_text_that_is_a_sentence_keeps_its_one_full_stop() {
    let rules = asking("score > 110", "That is high.") + "help = 'Is it right?'\nweight = 'information'";
    assert_eq!(notices(&run(&rules, MARKS)), "notice: That is high (line 4). Is it right?\n");
}

#[test]
fn it_may_use_new_columns_and_groups() {
    let told = notices(&run(&asking("rank = 1", "{name} leads {count(true within all) - 1} others"), MARKS));
    assert_eq!(told, "notice (may change who wins): Cas leads 3 others (line 4).\n");
}

#[test]
fn one_about_settings_names_no_row() {
    let rules = asking("a + b != 100%", "that makes {100 * (a + b)}%") + "[values]\na = '40%'\nb = '70%'";
    assert_eq!(notices(&run(&rules, MARKS)), "notice (may change who wins): that makes 110%.\n");
    assert_eq!(notices(&run(&rules.replace("70%", "60%"), MARKS)), "");
}

#[test]
fn the_parts_of_a_row_are_one_line_and_an_added_row_is_none() {
    let notice = "[[notice]]\nwhen = 'who is not blank'\ntext = 'seen'\n";
    let unfolded = run(&format!("unfold.into.who = ['a', 'b']\n{notice}"), "a,b\nx,y\n");
    assert_eq!(notices(&unfolded), "notice (may change who wins): seen (line 2).\n");
    let completed = run(&format!("input.complete = ['who', 'race']\n{notice}"), "who,race\nx,1\ny,2\n");
    assert_eq!(notices(&completed), "notice (may change who wins): seen (lines 2 and 3).\n");
}

#[test]
fn one_with_many_texts_leaves_room_for_the_next() {
    let table = (0..30).fold("name,score\n".to_owned(), |table, at| table + &format!("p{at},{at}\n"));
    let rules = asking("true", "{name}") + "[[notice]]\nwhen = 'score = 29'\ntext = 'the last'";
    assert_has(&notices(&run(&rules, table)), &["p0 (line 2)", "the last (line 31)", "There are 26 more"]);
}

#[test]
fn a_cell_cannot_steer_the_terminal() {
    let told = notices(&run(&asking("true", "{name}"), "name,score\n\"A\u{1b}[2J\nB\",1\n"));
    assert!(
        told.starts_with("notice (may change who wins): A") && !told.trim_end().contains(char::is_control),
        "{told:?}"
    );
}

#[test]
fn it_changes_nothing_that_is_handed_out() {
    let rest = "[award]\ntiers = [{ name = 'Gold', count = 1 }]\n[output]\ncolumns = ['rank', 'name', 'award']\n";
    let with = run(&(asking("score > 100", "private {class} {score}") + rest), MARKS);
    let without = run(&format!("{BY_SCORE}{rest}"), MARKS);
    assert_has(&notices(&with), &["private 9A 101"]);
    for format in [Format::Html, Format::Xlsx, Format::Certificates, Format::Csv, Format::Json] {
        assert!(bytes(&with, format) == bytes(&without, format), "{format:?}");
    }
}

#[test]
fn its_faults_are_those_of_any_expression() {
    assert_has(&refusal(&asking("scroe > 1", "x"), MARKS), &["scroe", "score"]);
    assert_has(&refusal(&asking("true", "{nmae}"), MARKS), &["nmae"]);
    assert_has(&refusal(&asking("true", "{to_number(name)}"), MARKS), &["`Ada`"]);
    assert_has(&refusal(&asking("true", "{name"), MARKS), &["no partner"]);
    assert_has(&refusal("[[notice]]\ntext = 'x'", MARKS), &["`when` is missing"]);
    assert_has(&refusal("[[notice]]\nwhen = 'true'", MARKS), &["`text` is missing"]);
    assert!(Rules::parse("rules", &asking("1 + 1", "x")).unwrap().check().is_err());
}

#[test]
fn a_row_named_as_nobody_is_left_out() {
    let rules = format!("input.nobody = ['BYE', 'None']\n{BY_SCORE}");
    // The positions are no names, and neither are the remarks.
    let results = run(&rules, "pos,club,score,remarks\n1,Oak,3,none\n2,bye,9,\n3,Elm,5,\n");
    assert_eq!(column(&results, "club"), "Elm|Oak");
    assert_has(&notices(&results), &["Line 3 is left out, as `bye` is no team"]);
    let people = run(&rules, "first name,last name,score\nAda,Bye,1\nBea,Cole,2\n");
    assert_eq!(column(&people, "first name"), "Bea|Ada");
    assert_has(&refusal("input.nobody = 'BYE'\nunfold.into.x = ['a', 'b']", "a,b\n1,2\n"), &["under `blank`"]);
}
