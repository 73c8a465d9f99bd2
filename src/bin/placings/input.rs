//! The flags for reading, and getting the rules that a command names.

use std::io::{Read, stdin};
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::PossibleValuesParser;
use placings::{Error, Fix, InputFormat, Language, ReadOptions, RuleOptions, Rules, SavedWork, say};

use crate::failure::{Failure, Outcome, file};
use crate::flags::argument;
use crate::progress::Console;

/// The two arguments that most commands start with.
#[derive(Args)]
pub struct Job {
    /// A rules file, the name of a preset, or work that the app saved
    pub rules: PathBuf,
    /// The table: files or folders, whose rows are stacked; `-` or none for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Job {
    pub fn files(&self) -> &[PathBuf] {
        files_for(&self.rules, &self.files)
    }
}

/// Saved work brings its own tables, unless others are named.
pub fn files_for<'a>(rules: &'a PathBuf, files: &'a [PathBuf]) -> &'a [PathBuf] {
    if files.is_empty() && SavedWork::is_named(rules) { std::slice::from_ref(rules) } else { files }
}

#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    /// Use the table's column HEADER where the rules say NAME; for a role of many, A,B or A..C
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
    /// Stack the workbook's sheets of this name, where * is any text
    #[arg(long, value_name = "NAME", conflicts_with = "sheet")]
    sheets: Vec<String>,
    /// Add a column of this name that says which file or sheet each row is from
    #[arg(long, value_name = "COLUMN")]
    source: Option<String>,
    /// The file for the table that the rules join as NAME
    #[arg(long, value_name = "NAME=FILE", value_parser = pair)]
    table: Vec<(String, String)>,
    /// Bring in the columns of another table, such as an entry list
    #[arg(long, value_name = "FILE", requires = "on")]
    join: Option<PathBuf>,
    /// The column by which --join matches the rows
    #[arg(long, value_name = "COLUMN", requires = "join")]
    on: Vec<String>,
    /// The decimal mark
    #[arg(long, value_name = "MARK", value_parser = [".", ","])]
    decimal: Option<String>,
    /// Keep totals, repeated headers and other rows that do not look like entrants
    #[arg(long)]
    keep_rows: bool,
    /// Stop, as at an error, at any notice that may change who wins
    #[arg(long, help_heading = None)]
    strict: bool,
}

#[derive(Args)]
pub struct Settings {
    /// Change one of the rules' [values] for this run
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
}

impl Settings {
    /// The rules of that name, as the flags change them. From here on the console speaks their language, so a command
    /// gets them first, even if it tells of their faults only after those of its flags.
    pub fn rules(&self, name: &Path, reading: &Reading, console: &Console) -> Outcome<Rules> {
        self.rules_with(name, &[], reading, console)
    }

    /// `further` values take the place of any of the same name.
    pub fn rules_with(
        &self,
        name: &Path,
        further: &[(String, String)],
        reading: &Reading,
        console: &Console,
    ) -> Outcome<Rules> {
        let mut options = reading.rule_options(console);
        let kept = self.set.iter().filter(|(name, _)| further.iter().all(|(other, _)| other != name));
        options.values = kept.chain(further).cloned().collect();
        let rules = rules(name, console)?;
        console.follow(&rules);
        Ok(rules.with(&options)?)
    }
}

pub fn pair(text: &str) -> Result<(String, String), &'static str> {
    let sides = text.split_once('=').filter(|(name, value)| !name.trim().is_empty() && !value.trim().is_empty());
    sides
        .map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned()))
        .ok_or("write two parts with `=` between them")
}

pub fn language(text: &str) -> Result<Language, String> {
    Language::named(text).ok_or_else(|| format!("the languages are {}", Vec::from_iter(Language::names()).join(", ")))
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
fn rules(name: &Path, console: &Console) -> Outcome<Rules> {
    let is_word = |word: &&str| !word.contains(['.', '/', '\\']);
    match name.to_str().filter(is_word).filter(|_| !name.exists() || name.is_dir()) {
        Some(word) => Ok(Rules::preset(word).inspect(|_| console.use_preset(word))?),
        None if !name.exists() => {
            Err(Failure::new(say!("command-no-rules", file = file(name)), say!("command-no-rules-help")))
        }
        None if SavedWork::is_named(name) => Ok(SavedWork::from_path(name)?.rules()?),
        None => Ok(Rules::from_path(name)?),
    }
}

/// All of standard input, for a command that must read it twice or look at it first.
pub fn standard_input() -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte past the library's limit is enough for it to refuse the table.
    let read = stdin().take(1 << 32).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| {
        Failure::new(say!("command-read-piped", cause = error.to_string()), say!("command-name-a-file"))
    })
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

    pub fn rule_options(&self, console: &Console) -> RuleOptions {
        let mut options = RuleOptions::default();
        (options.sheets, options.source) = (self.sheets.clone(), self.source.clone());
        (options.language, options.strict) = (console.asked_language, self.strict);
        options.joins.extend(self.added_join().map(|(name, _)| (name, self.on.clone())));
        options
    }

    /// An error of reading, unless its cause is `--on A=B` for a column that has two headers.
    pub fn failure(&self, error: Error) -> Failure {
        let two_headers = |fix: &Fix| match fix {
            Fix::MapColumn { name, .. } if self.on.contains(name) => Some((name.clone(), pair(name).ok()?.0)),
            _ => None,
        };
        let Some((typed, first)) = error.faults().iter().flat_map(|fault| fault.fixes()).find_map(two_headers) else {
            return error.into();
        };
        let flags = format!("--on {} --column {}", argument(&first), argument(&typed));
        Failure::new(say!("command-on-two-headers", typed = typed), say!("command-on-two-headers-help", flags = flags))
    }

    /// The table of `--join` is called what its file is.
    fn added_join(&self) -> Option<(String, &Path)> {
        let path = self.join.as_deref()?;
        Some((path.file_stem().map_or("joined".into(), |stem| stem.to_string_lossy()).into_owned(), path))
    }

    /// The name and the file of each table that is given for a join.
    pub fn joined(&self) -> impl Iterator<Item = (String, &Path)> {
        self.table.iter().map(|(name, file)| (name.clone(), Path::new(file))).chain(self.added_join())
    }

    /// The format, the delimiter and the sheet that are given are those of the input.
    pub fn options_for_join(&self, name: &str) -> ReadOptions {
        let mut options = self.options();
        (options.format, options.delimiter, options.sheet, options.table) = (None, None, None, Some(name.to_owned()));
        options
    }
}
