//! The files that a command reads as its table: those named, those in the folders named, and those of its joins.

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

use placings::{ReadOptions, Results, Rules, SavedWork, Table, say, table_files};
use same_file::Handle;

use crate::failure::{Failure, Outcome, file};
use crate::input::{Reading, named};
use crate::progress::Console;
use crate::replace::{handle, refuse_input};

pub struct Tables<'a> {
    /// None for standard input.
    paths: Vec<PathBuf>,
    reading: &'a Reading,
    /// The file that the run writes, which is no part of any folder.
    output: Option<&'a Path>,
}

impl<'a> Tables<'a> {
    pub fn new(paths: &'a [PathBuf], reading: &'a Reading, output: Option<&'a Path>) -> Outcome<Tables<'a>> {
        match paths.iter().any(|path| named(Some(path)).is_none()) {
            true if paths.len() > 1 => {
                Err(Failure::usage(say!("command-piped-and-files"), say!("command-piped-and-files-help")))
            }
            is_piped => Ok(Tables {
                paths: paths.iter().filter(|_| !is_piped).flat_map(|path| expanded(path)).collect(),
                reading,
                output,
            }),
        }
    }

    pub fn is_piped(&self) -> bool {
        self.paths.is_empty()
    }

    /// The files and folders as they were named, those of joins too.
    pub fn named(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().map(PathBuf::as_path).chain(self.reading.joined().map(|(_, path)| path))
    }

    /// The files that some paths stand for.
    pub fn files<'p>(&self, paths: impl IntoIterator<Item = &'p Path>) -> Outcome<Vec<PathBuf>> {
        let others = self.reading.joined().map(|(_, path)| path).chain(self.output);
        // A shell makes the file of `> results.csv` before the run starts.
        let left_out = Vec::from_iter(others.filter_map(handle).chain(Handle::stdout().ok()));
        let mut files = Vec::new();
        for path in paths {
            let known = files.len();
            files.extend(
                table_files(path)?
                    .into_iter()
                    .filter(|file| !path.is_dir() || handle(file).is_none_or(|file| !left_out.contains(&file))),
            );
            if files.len() == known {
                return Err(Failure::new(say!("command-no-table", folder = file(path)), say!("command-no-table-help")));
            }
        }
        Ok(files)
    }

    /// Refuses to write over a file that the command names. `rules` are its rules files.
    pub fn refuse_as_output(&self, path: &Path, rules: &[&Path]) -> Outcome {
        let inputs = self.named().chain(rules.iter().copied()).map(Some).chain(self.is_piped().then_some(None));
        refuse_input(path, &Vec::from_iter(inputs))
    }

    /// Refuses to write over a table of an input folder, unless it is an earlier result: one with some of the `new`
    /// headings, and with all of them if it could also be an input.
    pub fn refuse_in_folder(&self, rules: &Rules, new: &[&str]) -> Outcome {
        let Some((path, target)) = self.output.and_then(|path| Some((path, handle(path)?))) else { return Ok(()) };
        let mut in_folders =
            self.named().filter(|named| named.is_dir()).flat_map(|folder| table_files(folder).unwrap_or_default());
        if !in_folders.any(|file| handle(&file).as_ref() == Some(&target))
            || path.metadata().is_ok_and(|about| about.len() == 0)
        {
            return Ok(());
        }
        let old = Table::from_path(path, &Rules::parse("no rules", "")?, &ReadOptions::default()).ok();
        let shared =
            new.iter().filter(|heading| old.iter().flat_map(Table::columns).any(|own| own == **heading)).count();
        match shared > 0 && (shared == new.len() || Table::from_path(path, rules, &self.reading.options()).is_err()) {
            true => Ok(()),
            false => {
                Err(Failure::new(say!("command-is-in-folder", file = file(path)), say!("command-is-in-folder-help")))
            }
        }
    }

    /// `piped` is all of standard input, if that has been read already.
    pub fn read(&self, rules: &Rules, piped: Option<&[u8]>, console: &Console) -> Outcome<Table> {
        if self.is_piped() && piped.is_none() && stdin().is_terminal() {
            console.remark(say!("command-keyboard"));
        } else {
            console.work(say!("command-reading"));
        }
        let (options, piped_name) = (self.reading.options(), || console.word(say!("command-standard-input")));
        let table = match piped {
            _ if !self.is_piped() => {
                SavedWork::or_files(&self.files(self.paths.iter().map(PathBuf::as_path))?, rules, &options)
            }
            Some(bytes) => Table::from_reader(&piped_name(), bytes, rules, &options),
            None => Table::from_reader(&piped_name(), stdin(), rules, &options),
        };
        let mut table = table.map_err(|error| self.reading.failure(error))?;
        for (name, path) in self.reading.joined() {
            table = table.with_table(
                &name,
                Table::from_paths(self.files([path])?, rules, &self.reading.options_for_join(&name))?,
            );
        }
        Ok(table)
    }

    /// Reads the table, applies the rules, and prints the notices.
    pub fn results(&self, rules: &Rules, console: &Console) -> Outcome<Results> {
        apply(rules, &self.read(rules, None, console)?, console)
    }
}

/// The shells of Windows leave `*.csv` to the program. A pattern that fits nothing stays, and is then not found.
fn expanded(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|name| name.contains(['*', '?']) && !path.exists());
    let options = glob::MatchOptions { case_sensitive: false, require_literal_leading_dot: true, ..Default::default() };
    // Brackets are common in names, and are no pattern on Windows.
    let found = pattern.and_then(|pattern| glob::glob_with(&pattern.replace('[', "[[]"), options).ok());
    // Excel keeps such a file beside each workbook that it has open.
    let is_table = |path: &PathBuf| path.file_name().is_none_or(|name| !name.to_string_lossy().starts_with("~$"));
    let found = Vec::from_iter(found.into_iter().flatten().flatten().filter(is_table));
    if found.is_empty() { vec![path.to_owned()] } else { found }
}

pub fn apply(rules: &Rules, table: &Table, console: &Console) -> Outcome<Results> {
    console.work(say!("command-ranking", count = table.row_count()));
    Ok(rules.apply(table).inspect(|results| console.notices(results.notices()))?)
}

/// The headings of a result that its table did not have.
pub fn new_headings(results: &Results) -> Vec<&str> {
    let columns = (0..).map_while(|at| results.column(at));
    columns.filter(|column| column.source_column().is_none()).map(|column| column.name()).collect()
}
