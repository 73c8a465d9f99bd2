//! The flags for reading, and getting the rules and the table that a command names.

use crate::failure::{Failure, Outcome};
use crate::progress::Console;
use clap::Args;
use clap::builder::PossibleValuesParser;
use placings::{InputFormat, ReadOptions, Results, Rules, Table};
use std::io::{IsTerminal, Read, stdin};
use std::path::{Path, PathBuf};

pub const STANDARD_INPUT: &str = "standard input";

/// The two arguments that most commands start with.
#[derive(Args)]
pub struct Job {
    /// A rules file, or the name of a preset
    pub rules: PathBuf,
    /// The table; `-` or none for standard input
    pub file: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    /// Use the table's column HEADER where the rules say NAME
    #[arg(long, value_name = "NAME=HEADER", value_parser = pair)]
    column: Vec<(String, String)>,
    /// The table's format, when its content misleads
    #[arg(long, value_name = "FORMAT", value_parser = PossibleValuesParser::new(InputFormat::names()))]
    from: Option<String>,
    /// What separates cells: one sign, `tab` or `space`
    #[arg(long, value_name = "SIGN", value_parser = delimiter)]
    delimiter: Option<char>,
    /// The table's encoding, such as windows-1252 or gbk
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    /// The workbook's sheet, by name or number
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The decimal mark
    #[arg(long, value_name = "MARK", value_parser = [".", ","])]
    decimal: Option<String>,
    /// Keep totals, repeated headers and other rows that do not look like entrants
    #[arg(long)]
    keep_rows: bool,
}

pub fn pair(text: &str) -> Result<(String, String), &'static str> {
    let sides = text.split_once('=').filter(|(name, value)| !name.trim().is_empty() && !value.trim().is_empty());
    sides
        .map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned()))
        .ok_or("write two parts with `=` between them")
}

fn delimiter(text: &str) -> Result<char, &'static str> {
    match text {
        "tab" | "\\t" => Ok('\t'),
        "space" => Ok(' '),
        _ => text.parse().map_err(|_| "write one sign, `tab` or `space`"),
    }
}

/// `None` for standard input.
pub fn named(file: Option<&Path>) -> Option<&Path> {
    file.filter(|path| *path != Path::new("-"))
}

/// A file of that name wins over a preset, so that a later release's new preset changes nobody's run.
pub fn rules(name: &Path) -> Outcome<Rules> {
    let is_word = |word: &&str| !word.contains(['.', '/', '\\']);
    match name.to_str().filter(is_word).filter(|_| !name.exists() || name.is_dir()) {
        Some(word) => Ok(Rules::preset(word)?),
        None if !name.exists() => Err(Failure::new(
            format!("there is no rules file {}", name.display()),
            "check its name and folder; `placings presets` lists the presets",
        )),
        None => Ok(Rules::from_path(name)?),
    }
}

/// All of standard input, for a command that must read it twice or look at it first.
pub fn standard_input() -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte past the library's limit is enough for it to refuse the table.
    let read = stdin().take(1 << 32).read_to_end(&mut bytes);
    read.map(|_| bytes)
        .map_err(|error| Failure::new(format!("cannot read {STANDARD_INPUT}: {error}"), "name a file instead"))
}

impl Reading {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.from.as_deref().and_then(InputFormat::named);
        options.delimiter = self.delimiter;
        options.encoding = self.encoding.clone();
        options.sheet = self.sheet.clone();
        options.decimal = self.decimal.as_ref().and_then(|mark| mark.parse().ok());
        options.keep_rows = self.keep_rows;
        options.columns = self.column.clone();
        options
    }

    pub fn table(&self, file: Option<&Path>, rules: &Rules, console: &Console) -> Outcome<Table> {
        match named(file) {
            None if stdin().is_terminal() => {
                console.remark("reading the table from the keyboard; end it with Ctrl-D (on Windows, Ctrl-Z)")
            }
            _ => console.work("reading"),
        }
        Ok(match named(file) {
            Some(path) => Table::from_path(path, rules, &self.options())?,
            None => Table::from_reader(STANDARD_INPUT, stdin(), rules, &self.options())?,
        })
    }

    /// Reads the table, applies the rules, and prints the notices.
    pub fn results(&self, file: Option<&Path>, rules: &Rules, console: &Console) -> Outcome<Results> {
        apply(rules, &self.table(file, rules, console)?, console)
    }
}

pub fn apply(rules: &Rules, table: &Table, console: &Console) -> Outcome<Results> {
    console.work(format_args!("ranking {} rows", table.row_count()));
    Ok(rules.apply(table).inspect(|results| console.notices(results))?)
}

impl Job {
    /// The files that the command reads, and so must not write.
    pub fn inputs(&self) -> [Option<&Path>; 2] {
        [Some(&self.rules), named(self.file.as_deref())]
    }
}
