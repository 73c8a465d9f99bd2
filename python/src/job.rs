//! From the arguments of `placings.run` to results.

use std::path::PathBuf;

use placings::{InputFormat, Language, ReadOptions, RuleOptions, Rules, SavedWork, Table, say};
use pyo3::prelude::*;

use crate::frame::Frame;
use crate::message::{Outcome, Stop, no_format};
use crate::presets::listed;
use crate::results::Results;
use crate::waiting::{Interrupt, wait};

#[derive(FromPyObject)]
pub enum Source {
    Frame(Frame),
    Paths(Vec<PathBuf>),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    values: Vec<(String, String)>,
    columns: Vec<(String, String)>,
    sheets: Vec<String>,
    source: Option<String>,
    sheet: Option<String>,
    format: Option<String>,
    encoding: Option<String>,
    delimiter: Option<char>,
    decimal: Option<char>,
    keep_rows: bool,
    language: Option<String>,
    strict: bool,
}

impl Options {
    fn for_rules(&self) -> Outcome<RuleOptions> {
        let mut options = RuleOptions::default();
        let named = |name: &str| Language::named(name).ok_or_else(|| no_language(name));
        (options.language, options.strict) = (self.language.as_deref().map(named).transpose()?, self.strict);
        (options.values, options.sheets, options.source) =
            (self.values.clone(), self.sheets.clone(), self.source.clone());
        Ok(options)
    }

    /// As for the command, the format, the delimiter and the sheet are those of the input.
    fn for_reading(&self, join: Option<&str>) -> Outcome<ReadOptions> {
        let mut options = ReadOptions::default();
        (options.encoding, options.decimal, options.keep_rows) = (self.encoding.clone(), self.decimal, self.keep_rows);
        (options.columns, options.table) = (self.columns.clone(), join.map(str::to_owned));
        if join.is_none() {
            let named = |name: &str| InputFormat::named(name).ok_or_else(|| no_format(name, InputFormat::names()));
            options.format = self.format.as_deref().map(named).transpose()?;
            (options.delimiter, options.sheet) = (self.delimiter, self.sheet.clone());
        }
        Ok(options)
    }
}

fn no_language(name: &str) -> Stop {
    let help = say!("python-no-language-help", names = Vec::from_iter(Language::names()).join(", "));
    Stop::new("rules", "bad_option", None, say!("python-no-language", name = name), help)
}

impl Source {
    /// An empty one for files.
    fn frame(&self) -> Frame {
        if let Source::Frame(frame) = self { frame.clone() } else { Frame::default() }
    }

    fn read(&self, rules: &Rules, options: &Options, join: Option<&str>) -> Outcome<Table> {
        match self {
            Source::Frame(_) if join.is_none() && options.decimal.is_some() => {
                Err(Stop::new("table", "bad_option", None, say!("python-decimal"), say!("python-decimal-help")))
            }
            Source::Frame(frame) => {
                let name = join.map_or_else(|| rules.language().word(&say!("python-frame")), str::to_owned);
                frame.table(&name, rules, &options.for_reading(join)?)
            }
            Source::Paths(paths) => Ok(SavedWork::or_files(paths, rules, &options.for_reading(join)?)?),
        }
    }
}

/// `form` says what `rules` is: a `preset`, a `path` or `text`.
#[pyfunction]
pub fn run(
    py: Python,
    form: String,
    rules: String,
    table: Source,
    tables: Vec<(String, Source)>,
    options: Options,
) -> PyResult<Results> {
    wait(py, move |interrupt| {
        let changes = options.for_rules()?;
        let rules = match &*form {
            "preset" => Rules::preset(&rules),
            "path" if SavedWork::is_named(&rules) => SavedWork::from_path(&rules).and_then(|work| work.rules()),
            "path" => Rules::from_path(&rules),
            _ => Rules::parse("rules", &rules),
        };
        let rules = rules.map_err(|error| {
            let language = changes.language.unwrap_or(error.language());
            error.in_language(language)
        });
        let rules = rules?.with(&changes)?;
        decide(&rules, &table, &tables, &options, interrupt).map_err(|stop| stop.in_language(rules.language()))
    })
}

/// All presets, or those that fit a table, as JSON.
#[pyfunction]
pub fn presets(py: Python, table: Option<Source>, options: Options) -> PyResult<String> {
    wait(py, move |_| {
        let changes = options.for_rules()?;
        let no_rules = Rules::parse("no rules", "")?.with(&changes)?;
        let table = table.map(|table| table.read(&no_rules, &options, None)).transpose();
        listed(table.map_err(|stop| stop.in_language(no_rules.language()))?.as_ref(), changes.language)
    })
}

fn decide(
    rules: &Rules,
    table: &Source,
    tables: &[(String, Source)],
    options: &Options,
    interrupt: &Interrupt,
) -> Outcome<Results> {
    let mut whole = table.read(rules, options, None)?;
    for (name, joined) in tables {
        interrupt.check()?;
        whole = whole.with_table(name, joined.read(rules, options, Some(name))?);
    }
    interrupt.check()?;
    let frames = Vec::from_iter([table].into_iter().chain(tables.iter().map(|(_, joined)| joined)).map(Source::frame));
    // A joined column whose name is taken gets its table's name before its own.
    let renamed = tables.iter().zip(&frames[1..]).flat_map(|((table, _), frame)| {
        frame.columns.iter().map(move |column| column.renamed(format!("{table}_{}", column.field.name())))
    });
    let given = frames.iter().flat_map(|frame| frame.columns.clone()).chain(renamed).collect();
    Ok(Results::new(rules.apply(&whole)?, table.frame(), given, rules.language()))
}
