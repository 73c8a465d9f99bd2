//! Bytes and rules in, a table out: the encoding, the format, the header, and the rows that are entrants.

mod asked;
mod blocks;
mod body;
mod columns;
mod counted;
mod delimited;
mod draft;
mod encoding;
pub(crate) mod extra_rows;
pub(crate) mod file;
mod folder;
mod formats;
mod header;
mod job;
mod json;
mod lines;
mod listed;
mod listing;
mod options;
mod rename;
pub(crate) mod roles;
mod score;
pub(crate) mod shape;
mod spaced;
mod stack;
pub(crate) mod unmatched;
mod wanted;
mod workbook;

pub use blocks::ColumnCells;
pub use folder::{table_files, tables_among};
pub use options::{InputFormat, ReadOptions};

use std::path::{Path, PathBuf};

use body::Body;
use job::Job;
use listed::{gather, tables};

use crate::message::{Error, Faults};
use crate::rules::Rules;
use crate::rules::spec::Spec;
use crate::table::{Builder, Given, Origin, Table};
use crate::value::text::trim;
use crate::{limits, parallel};

impl Table {
    /// Reads a file in any of the input formats, or stacks those of a folder. The rules say which header to look for.
    pub fn from_path(path: impl AsRef<Path>, rules: &Rules, options: &ReadOptions) -> Result<Table, Error> {
        Table::from_paths([path], rules, options)
    }

    /// Reads several files or folders, and stacks them as [`Table::stack`] does.
    pub fn from_paths(
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        rules: &Rules,
        options: &ReadOptions,
    ) -> Result<Table, Error> {
        in_language_of(rules, || {
            let files = paths.into_iter().map(table_files).collect::<Result<Vec<_>, _>>()?.concat();
            folder::check(&files)?;
            let read = |path: &PathBuf| {
                let name = path.display().to_string();
                let bytes = file::read_path(path).map_err(|fault| fault.in_file(&name))?;
                tables(&name, bytes, &rules.0, options, files.len() > 1)
            };
            stack_all(parallel::map(&files, read), rules, options)
        })
    }

    /// The same for files that are held in memory, each with the name that messages call it.
    pub fn from_files(files: Vec<(String, Vec<u8>)>, rules: &Rules, options: &ReadOptions) -> Result<Table, Error> {
        in_language_of(rules, || {
            if files.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>() > limits::INPUT_BYTES as u64 {
                return Err(limits::table_too_large().into());
            }
            let is_stacked = files.len() > 1;
            let read = |(name, bytes): (String, Vec<u8>)| tables(&name, bytes, &rules.0, options, is_stacked);
            stack_all(parallel::map(files, read), rules, options)
        })
    }

    /// The names of a workbook's sheets that are not hidden; none for any other file, or for a damaged one.
    pub fn sheets(bytes: &[u8]) -> Vec<String> {
        workbook::sheets(bytes)
    }

    /// Puts the rows of several tables one under another. Columns are matched by name.
    ///
    /// ```
    /// use placings::{ReadOptions, Rules, Table};
    ///
    /// let rules = Rules::parse("rules.toml", "[input]\nsource = 'class'\n[rank]\nby = 'mark desc'")?;
    /// let read = |name, text: &str| Table::from_reader(name, text.as_bytes(), &rules, &ReadOptions::default());
    /// let table = Table::stack([read("9A.csv", "name,mark\nAda,7")?, read("9B.csv", "Mark;Name\n7,5;Bo")?], &rules)?;
    /// assert_eq!(rules.apply(&table)?.row(0).unwrap(), ["1", "9B", "Bo", "7,5"]);
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn stack(tables: impl IntoIterator<Item = Table>, rules: &Rules) -> Result<Table, Error> {
        in_language_of(rules, || gather(tables.into_iter().collect(), &rules.0, &ReadOptions::default()))
    }

    /// Gives the rules' join of this name its table. From a file, read that with [`ReadOptions::table`].
    pub fn with_table(mut self, name: &str, table: Table) -> Table {
        self.arrival.given.push(Given { name: name.to_owned(), table: Ok(table), is_sheet: false });
        self
    }

    /// Reads a stream to its end, or bytes in memory through `&[u8]`. `name` is what messages call it.
    pub fn from_reader(
        name: &str,
        reader: impl std::io::Read,
        rules: &Rules,
        options: &ReadOptions,
    ) -> Result<Table, Error> {
        let bytes = file::read_stream(reader, Vec::new()).map_err(|fault| rules.0.told(fault.in_file(name)))?;
        Table::from_bytes(name, bytes, rules, options)
    }

    /// Reads the bytes of a file, without copying them where they are delimited UTF-8. `name` is what messages call it.
    pub fn from_bytes(name: &str, bytes: Vec<u8>, rules: &Rules, options: &ReadOptions) -> Result<Table, Error> {
        in_language_of(rules, || {
            if bytes.len() > limits::INPUT_BYTES {
                return Err(limits::table_too_large().in_file(name).into());
            }
            gather(tables(name, bytes, &rules.0, options, false)?, &rules.0, options)
        })
    }

    /// Takes rows that are held in memory. Cells are text, as in a file; no row is dropped but a wholly empty one.
    /// Messages count the first row as line 1.
    ///
    /// ```
    /// let table = placings::Table::from_rows(["name", "score"], [["Ada", "9.5"], ["Bo", "DNF"]])?;
    /// assert_eq!(table.row_count(), 2);
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn from_rows(
        header: impl IntoIterator<Item = impl AsRef<str>>,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
    ) -> Result<Table, Error> {
        let headers = header.into_iter().map(|name| trim(name.as_ref()).to_owned()).collect();
        Job::run("rows", &Spec::default(), &ReadOptions::default(), false, |_| {
            let mut builder = Builder::default();
            for (row, cells) in rows.into_iter().enumerate() {
                builder.start_row(row + 1)?;
                cells.into_iter().enumerate().try_for_each(|(field, cell)| builder.cell(field, cell.as_ref()))?;
            }
            Ok(Body::of_entrants(builder.finish(Origin::Stored), headers))
        })
    }
}

/// Gives the table's notices, or the error, the language of the rules.
fn in_language_of(rules: &Rules, read: impl FnOnce() -> Result<Table, Error>) -> Result<Table, Error> {
    let mut table = read().map_err(|error| rules.0.told(error))?;
    table.arrival.notices.language = rules.0.language;
    Ok(table)
}

fn stack_all(files: Vec<Result<Vec<Table>, Error>>, rules: &Rules, options: &ReadOptions) -> Result<Table, Error> {
    let (mut all, mut faults) = (Vec::new(), Faults::default());
    for read in files {
        read.map_or_else(|error| faults.absorb(error), |tables| all.extend(tables));
    }
    faults.stop().and_then(|()| gather(all, &rules.0, options))
}
