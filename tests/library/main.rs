//! Tests through the library's public API.

mod added_rows;
mod api;
mod awards;
mod browsing;
mod cells;
mod certificate_kinds;
mod certificates;
mod choices;
mod claims;
mod corrections;
mod decisions;
mod dialects;
mod doubts;
mod drafts;
mod engine_doubts;
mod everyday;
mod explanations;
mod expressions;
mod first_runs;
mod fitting;
mod formats;
mod functions;
mod growth;
mod handout_words;
mod hidden;
mod hints;
mod html_tables;
mod joins;
mod large_files;
mod layout;
mod limits;
mod listed_tables;
mod locales;
mod long_chains;
mod lookup;
mod matches;
mod messages;
mod model;
mod names;
mod near_names;
mod not_entrants;
mod optional_roles;
mod preset_words;
mod presets;
mod promises;
mod properties;
mod publishing;
mod reading;
mod reading_languages;
mod reasons;
mod repeats;
mod reports;
mod roles;
mod rule_books;
mod rule_notices;
mod saved_work;
mod saved_workbooks;
mod schema;
mod settings;
mod shapes;
mod showing;
mod spellings;
mod stacking;
mod surveys;
#[path = "../../src/testing.rs"]
mod testing;
mod typing;
mod views;
mod weights;
mod wording;
mod workbook_faults;
mod workbooks;

use placings::{Error, Format, ReadOptions, Results, Rules, Table, WriteOptions};
use std::io::{Cursor, Write};

const BY_TIME: &str = "[rank]\nby = 'time asc'\n";
const BY_SCORE: &str = "[rank]\nby = 'score desc'\n";

fn try_with(rules: &str, table: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Results, Error> {
    let rules = Rules::parse("rules.toml", rules)?;
    rules.apply(&Table::from_reader("table.csv", table.as_ref(), &rules, options)?)
}

#[track_caller]
fn run(rules: &str, table: impl AsRef<[u8]>) -> Results {
    try_with(rules, table, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn refusal(rules: &str, table: impl AsRef<[u8]>) -> String {
    try_with(rules, table, &ReadOptions::default()).expect_err("it should be refused").to_string()
}

fn bytes(results: &Results, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    results.write(&mut bytes, &WriteOptions::new(format)).unwrap();
    bytes
}

fn written(results: &Results, format: Format) -> String {
    String::from_utf8(bytes(results, format)).unwrap()
}

/// One column of the result, with `|` between its cells.
#[track_caller]
fn column(results: &Results, name: &str) -> String {
    let at = results.columns().position(|column| column == name).expect("the column should be there");
    results.rows().map(|mut row| row.swap_remove(at)).collect::<Vec<_>>().join("|")
}

/// A ZIP file of these parts.
fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn notices(results: &Results) -> String {
    results.notices().iter().map(|notice| format!("{notice}\n")).collect()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// Stacks `files`, and gives each of `joined` to the join of its name.
fn try_tables(rules: &str, files: &[(&str, &str)], joined: &[(&str, &str)]) -> Result<Results, Error> {
    let (rules, mut options) = (Rules::parse("rules.toml", rules)?, ReadOptions::default());
    let read =
        |name: &str, text: &str, options: &ReadOptions| Table::from_reader(name, text.as_bytes(), &rules, options);
    let files = files.iter().map(|(name, text)| read(name, text, &options)).collect::<Result<Vec<_>, _>>()?;
    let mut table = Table::stack(files, &rules)?;
    for (name, text) in joined {
        options.table = Some(name.to_string());
        table = table.with_table(name, read(&format!("{name}.csv"), text, &options)?);
    }
    rules.apply(&table)
}

fn csv(results: &Results) -> String {
    written(results, Format::Csv)
}
