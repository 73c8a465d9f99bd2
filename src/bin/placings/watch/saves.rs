//! Waits for the next save of a table, a file in a folder of tables, or the rules, and for that save to end.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use placings::say;

use super::stamp::Stamp;
use super::writers::{Writer, writers_of};
use crate::failure::{self, Failure, Outcome};
use crate::progress::Console;
use crate::tables::Tables;

/// How often the files are looked at, and so how long they must rest before they are read.
const LOOK: Duration = Duration::from_millis(200);
/// A file that has become shorter may be half-written by a program that cannot be seen, so it must rest for longer.
const REST_WHEN_SHORTER: Duration = Duration::from_secs(2);
/// A table that gains rows all the time is still read this often.
const LONGEST_GROWTH: Duration = Duration::from_secs(2);
/// After this long the user is told what holds the run up.
const PATIENCE: Duration = Duration::from_secs(1);

/// Each file as it is at one moment; `None` for one that is not there.
type Stamps = BTreeMap<PathBuf, Option<Stamp>>;

pub struct Saves<'a> {
    tables: &'a Tables<'a>,
    /// `None` for a preset.
    pub rules: Option<&'a Path>,
    /// The files as they were when the last save ended; none before the first run.
    saved: Stamps,
    /// Whether the last wait was given up on a table that would not stop growing.
    is_growing: bool,
}

impl<'a> Saves<'a> {
    pub fn new(tables: &'a Tables, rules: Option<&'a Path>) -> Outcome<Saves<'a>> {
        match tables
            .named()
            .chain(rules)
            .filter_map(Path::parent)
            .find(|folder| !folder.as_os_str().is_empty() && !folder.is_dir())
        {
            Some(folder) => Err(Failure::new(
                say!("command-watch-no-folder", folder = failure::file(folder)),
                say!("command-check-name"),
            )),
            None => Ok(Saves { tables, rules, saved: Stamps::new(), is_growing: false }),
        }
    }

    pub fn saved(&self, path: &Path) -> Option<Stamp> {
        *self.saved.get(path)?
    }

    /// The stamps of all files but the rules.
    pub fn tables(&self) -> impl Iterator<Item = Option<Stamp>> {
        self.saved.iter().filter(|(path, _)| self.rules != Some(path)).map(|(_, stamp)| *stamp)
    }

    /// A folder that has no table yet stands for itself, and the run says what is wrong with it.
    fn stamps(&self) -> Stamps {
        let files =
            self.tables.named().flat_map(|path| self.tables.files([path]).unwrap_or_else(|_| vec![path.to_owned()]));
        files.chain(self.rules.map(Path::to_owned)).map(|path| (path.clone(), Stamp::of(&path))).collect()
    }

    fn has_shrunk(&self, path: &Path, now: &Stamps) -> bool {
        now.get(path).copied().flatten().map(|now| now.length) < self.saved(path).map(|saved| saved.length)
    }

    fn any_has_shrunk(&self, now: &Stamps) -> bool {
        self.saved.keys().any(|path| self.has_shrunk(path, now))
    }

    /// Whether a file ends in a whole row and has only grown, as when a timing system adds to it. Half of the rules are
    /// never whole.
    fn has_whole_rows(&self, path: &Path, now: &Stamps) -> bool {
        self.rules != Some(path) && !self.has_shrunk(path, now) && now[path].is_some_and(|now| now.ends_a_line)
    }

    fn only_gained_rows(&self, now: &Stamps) -> bool {
        !self.any_has_shrunk(now)
            && now.iter().all(|(path, stamp)| self.saved(path) == *stamp || self.has_whole_rows(path, now))
    }

    /// Returns when there is something new to run on. At first there is.
    pub fn wait(&mut self, console: &Console) {
        while self.saved == self.stamps() {
            sleep(LOOK);
        }
        (self.saved, self.is_growing) = self.wait_for_end(console);
    }

    /// The stamps to run on, and whether a table is still growing.
    fn wait_for_end(&self, console: &Console) -> (Stamps, bool) {
        let (began, mut has_told) = (Instant::now(), false);
        let (mut stamps, mut changed) = (self.stamps(), began);
        loop {
            sleep(LOOK);
            // Writers are looked for first: one that closes the file just now has then left its mark on the stamp.
            let saver = writers_of(stamps.keys())
                .into_iter()
                .find(|writer| !(writer.only_appends && self.has_whole_rows(&writer.file, &stamps)));
            let before = std::mem::replace(&mut stamps, self.stamps());
            if before != stamps {
                changed = Instant::now();
            }
            if let Some(Writer { program, file, .. }) = saver {
                if began.elapsed() >= PATIENCE && !std::mem::replace(&mut has_told, true) {
                    console.remark(say!("command-waiting", program = program, file = failure::file(&file)));
                }
            } else if before == stamps && (changed.elapsed() >= REST_WHEN_SHORTER || !self.any_has_shrunk(&stamps)) {
                return (stamps, false);
            } else if began.elapsed() >= LONGEST_GROWTH && self.only_gained_rows(&stamps) {
                return (stamps, true);
            }
        }
    }

    /// Refuses a file that is empty or gone. Empty rules would be valid, and hide nothing.
    pub fn check_present(&self) -> Outcome {
        self.saved.iter().try_for_each(|(path, stamp)| match stamp {
            Some(stamp) if !stamp.is_empty => Ok(()),
            Some(_) => Err(Failure::new(say!("command-empty", file = failure::file(path)), say!("command-save-again"))),
            None => Err(Failure::new(say!("command-not-there", file = failure::file(path)), say!("command-save-so"))),
        })
    }

    /// Whether another save began while the files were read.
    pub fn were_disturbed(&self) -> bool {
        let now = self.stamps();
        now != self.saved && !(self.is_growing && self.only_gained_rows(&now))
    }
}
