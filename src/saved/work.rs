//! Saved work, for a program that wants its results.

use std::path::{Path, PathBuf};

use super::input::{OriginalFile, corrected_input};
use super::kept::{Kept, KeptFile};
use crate::draft::{Draft, Edit, PathStep};
use crate::message::{Code, Error, Fault, Faults};
use crate::read::ReadOptions;
use crate::read::file::read_path;
use crate::rules::Rules;
use crate::table::Table;
use crate::value::text::name_key;
use crate::write::lookup::Codes;
use crate::{limits, parallel};

/// A `.placings` file, which the app saves: rules, tables, and the results and corrections that were typed.
///
/// ```no_run
/// let work = placings::SavedWork::from_path("day.placings")?;
/// let rules = work.rules()?;
/// let results = rules.apply(&work.table(&rules)?)?;
/// # Ok::<(), placings::Error>(())
/// ```
pub struct SavedWork {
    name: String,
    kept: Kept,
    files: Vec<Vec<u8>>,
}

impl SavedWork {
    /// Whether a path ends in `.placings`.
    pub fn is_named(path: impl AsRef<Path>) -> bool {
        path.as_ref().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("placings"))
    }

    /// Reads a file of this or any earlier release.
    pub fn from_path(path: impl AsRef<Path>) -> Result<SavedWork, Error> {
        let name = path.as_ref().display().to_string();
        SavedWork::from_bytes(&name, &read_path(path.as_ref()).map_err(|fault| fault.in_file(&name))?)
    }

    /// The same for bytes in memory. `name` is what messages call it.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<SavedWork, Error> {
        let (kept, files) =
            Kept::unpack(bytes, limits::WORKBOOK_BYTES).map_err(|error| error.map(|fault| fault.in_file(name)))?;
        Ok(SavedWork { name: name.to_owned(), kept, files })
    }

    /// Its rules, which keep back all that the app would.
    pub fn rules(&self) -> Result<Rules, Error> {
        if self.kept.origin == "none" {
            let fault = Fault::table(Code::MissingKey, say!("saved-no-rule")).with_help(say!("saved-no-rule-help"));
            return Err(fault.in_file(&self.name).into());
        }
        let rules = Rules::parse(&self.name, &self.kept.rules)?;
        if self.kept.origin == "app" && rules.0.publish.is_none() { self.with_publish(&rules) } else { Ok(rules) }
    }

    /// Before there was `publish`, the app kept back each column that looks personal, unless it had been picked.
    fn with_publish(&self, rules: &Rules) -> Result<Rules, Error> {
        let is_picked = |name: &String| self.kept.picked.iter().any(|own| name_key(own) == name_key(name));
        let all = rules.apply(&self.table(rules)?)?.publishable()?.into_iter();
        let (wanted, private): (Vec<_>, Vec<_>) =
            all.partition(|own| !own.looks_personal || own.entries.iter().chain(&own.headers).any(is_picked));
        let entries = wanted.into_iter().flat_map(|own| own.entries);
        let entries = entries.filter(|entry| private.iter().all(|own| !own.entries.contains(entry)));
        let mut draft = Draft::new(rules.text())?;
        draft.edit(&[Edit::Set { path: vec![PathStep::Key("publish".into())], value: entries.collect() }])?;
        Rules::parse(&self.name, &draft.to_string())
    }

    /// Its tables with their corrections, as the input for `rules`. Those are its own, perhaps with other options.
    pub fn table(&self, rules: &Rules) -> Result<Table, Error> {
        let sources = &self.kept.sources;
        let read = |(source, bytes): (&KeptFile, &Vec<u8>)| {
            OriginalFile::read(&source.name, bytes.clone(), source.is_typed, rules, sources.len() > 1)
        };
        let (mut files, mut faults) = (Vec::new(), Faults::default());
        for read in parallel::map(Vec::from_iter(sources.iter().zip(&self.files)), read) {
            read.map_or_else(|error| faults.absorb(error), |file| files.push(file));
        }
        faults.stop().map_err(|error| rules.0.told(error))?;
        let logs = sources.iter().map(|source| Vec::from_iter(&source.corrections));
        corrected_input(&Vec::from_iter(files.iter().zip(logs)), rules)
    }

    /// The input that some paths stand for: one saved work, or else files as [`Table::from_paths`] reads them. Saved
    /// work says itself how its files are read, so it takes no `options`.
    pub fn or_files(paths: &[PathBuf], rules: &Rules, options: &ReadOptions) -> Result<Table, Error> {
        match (paths, paths.iter().find(|path| SavedWork::is_named(path))) {
            (_, None) => Table::from_paths(paths, rules, options),
            ([path], _) if options.are_unset() => {
                SavedWork::from_path(path).map_err(|error| rules.0.told(error))?.table(rules)
            }
            (_, Some(path)) => {
                let fault = Fault::table(Code::BadOption, say!("saved-alone")).with_help(say!("saved-alone-help"));
                Err(rules.0.told(fault.in_file(&path.display().to_string())))
            }
        }
    }

    /// The picture behind its certificates, for [`WriteOptions::background`](crate::WriteOptions::background).
    pub fn background(&self) -> Option<&[u8]> {
        self.kept.background.as_ref().and(self.files.get(self.kept.sources.len())).map(Vec::as_slice)
    }

    /// Its logo, for [`WriteOptions::logo`](crate::WriteOptions::logo).
    pub fn logo(&self) -> Option<&[u8]> {
        self.kept.logo.as_ref().and(self.files.last()).map(Vec::as_slice)
    }

    /// The codes that the app has handed out for its private look-up.
    pub fn codes(&self) -> Result<Codes, Error> {
        match &*self.kept.lookup.codes {
            "" => Ok(Codes::default()),
            csv => Codes::from_bytes(&self.name, csv.into()),
        }
    }
}

impl std::fmt::Debug for SavedWork {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SavedWork").field("name", &self.name).finish_non_exhaustive()
    }
}
