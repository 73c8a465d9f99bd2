//! The presets for everyday jobs: against plain models of their rules, and on tables as they are really typed.

mod exam;
mod fair;
mod fraction;
mod language;
mod quiz;
mod sports_day;
mod untidy;
mod workbooks;

use placings::{Error, ReadOptions, Results, RuleOptions, Rules, Table};

use crate::assert_has;
use crate::presets::example;

/// `joined` are the names and the texts of further tables.
fn try_preset(name: &str, values: &[(&str, &str)], table: &str, joined: &[(&str, &str)]) -> Result<Results, Error> {
    let mut options = RuleOptions::default();
    options.values = values.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
    let (rules, mut reading) = (Rules::preset(name)?.with(&options)?, ReadOptions::default());
    let mut table = Table::from_reader("table.csv", table.as_bytes(), &rules, &reading)?;
    for (name, text) in joined {
        reading.table = Some(name.to_string());
        table = table.with_table(name, Table::from_reader(&format!("{name}.csv"), text.as_bytes(), &rules, &reading)?);
    }
    rules.apply(&table)
}

#[track_caller]
fn preset(name: &str, values: &[(&str, &str)], table: &str, joined: &[(&str, &str)]) -> Results {
    try_preset(name, values, table, joined).unwrap_or_else(|error| panic!("{error}\n{table}"))
}

#[track_caller]
fn refused(name: &str, table: &str, joined: &[(&str, &str)]) -> String {
    try_preset(name, &[], table, joined).expect_err("it should be refused").to_string()
}

/// That a view has just these rows, in any order. Each is its cells under `headings`, with commas between them.
#[track_caller]
fn assert_rows(results: &Results, view: &str, headings: &[&str], expected: impl IntoIterator<Item = String>) {
    let view = results.view(view).unwrap();
    let place = |heading: &&str| view.columns().position(|own| own == *heading).expect("the column should be there");
    let places = Vec::from_iter(headings.iter().map(place));
    let mut rows = Vec::from_iter(view.rows().map(|row| Vec::from_iter(places.iter().map(|at| &*row[*at])).join(",")));
    let mut expected = Vec::from_iter(expected);
    rows.sort();
    expected.sort();
    assert_eq!(rows, expected, "{headings:?}");
}

/// One more than the number of `rivals` who are higher.
fn place<T: Ord>(own: &T, rivals: impl IntoIterator<Item = T>) -> usize {
    1 + rivals.into_iter().filter(|rival| rival > own).count()
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Names that are far from one another.
const NAMES: [&str; 12] =
    ["Ada", "Boris", "Chen", "Dmitri", "Eve", "Farouk", "Gwen", "Hiro", "Ingrid", "Jules", "Kofi", "Lucia"];

#[test]
fn the_page_tells_those_who_just_missed() {
    for (name, view, says) in [
        ("exam", "Pupils", "The sum of English (92), Maths (77) and Science (84) is 253."),
        ("exam", "Subjects", "2nd of 6 in English. Behind Dara Quill by 4 on mark, 88 to 92."),
        ("quiz", "Table", "Behind Quiz Akabusi by 2 on total, 37 to 39."),
        ("sports-day", "Houses", "Behind Falcon by 3.5 on house points, 18 to 21.5."),
        ("fair", "Results", "Missed the cut-off for Best in show by 0.5 on score, 21.50 to 22.00."),
    ] {
        assert_has(&example(name).view(view).unwrap().explain_published(1).unwrap().to_string(), &[says]);
    }
}
