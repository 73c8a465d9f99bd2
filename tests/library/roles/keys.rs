//! A join's key that is given by the header of a column which fills a role.

use super::{asking, codes, run};
use crate::{assert_has, column, notices};
use placings::{Error, Results, RuleOptions, Rules, Table};

const QUESTION: &str = "Which project are you judging?";

/// A fair whose two tables have these headers for the entry.
fn fair([ours, theirs]: [&str; 2], on: &str, pairs: &[(&str, &str)]) -> Result<Results, Error> {
    let (mut options, mut reading) = (RuleOptions::default(), asking(pairs));
    options.joins.push(("pupils".into(), vec![on.into()]));
    let rules = Rules::preset("fair")?.with(&options)?;
    let sheets = format!("Your name,{ours},Method,Display\nStern,Ants,6,7\nStern,Mould,9,8\n");
    let table = Table::from_reader("sheets.csv", sheets.as_bytes(), &rules, &reading)?;
    reading.table = Some("pupils".into());
    let pupils = format!("{theirs},First name,Surname\nAnts,Ada,Lund\nMould,Bo,Chen\n");
    rules.apply(&table.with_table("pupils", Table::from_reader("pupils.csv", pupils.as_bytes(), &rules, &reading)?))
}

#[test]
fn either_header_or_the_role_names_the_key() {
    for theirs in [QUESTION, "Project"] {
        for on in [QUESTION, "Project", "entry"] {
            let results = fair([QUESTION, theirs], on, &[]).unwrap_or_else(|error| panic!("{theirs}, {on}: {error}"));
            assert_eq!([column(&results, QUESTION), column(&results, "made by")], ["Mould|Ants", "Bo Chen|Ada Lund"]);
        }
    }
    assert_eq!(column(&fair(["Stand"; 2], "Stand", &[("entry", "Stand")]).unwrap(), "made by"), "Bo Chen|Ada Lund");
}

#[test]
fn another_header_is_told_and_an_unknown_one_refused() {
    let told = |on| notices(&fair([QUESTION, "Project"], on, &[]).unwrap());
    assert_has(&told("Project"), &["There is no column `Project` in sheets.csv, so its rows were matched by"]);
    assert_has(&told(QUESTION), &["in pupils.csv, so its rows were matched by `Project`"]);
    assert!(!notices(&fair([QUESTION; 2], QUESTION, &[]).unwrap()).contains("matched by"));
    assert_has(&fair([QUESTION; 2], "Stand", &[]).unwrap_err().to_string(), &["no column `Stand`"]);
}

#[test]
fn a_key_stays_itself_where_the_role_has_a_better_header() {
    let rules = "[expects]\nteam = { headers = ['team', 'table'] }\n[[join]]\ntable = 'fees'\non = 'table'\n\
        rows = \"table,paid\\n1,yes\\n2,no\"\n[output]\ncolumns = ['team', 'paid']";
    let results = run(rules, "Table,Team\n2,Owls\n1,Larks\n");
    assert_eq!([column(&results, "Team"), column(&results, "paid")], ["Owls|Larks", "no|yes"]);
    // Numbers are no rival to the teams' names.
    assert!(codes(&results).is_empty());
}
