//! Waits for the next save of a table or its rules, and for that save to end.

use super::stamp::Stamp;
use super::writers::writers_of;
use crate::failure::{Failure, Outcome};
use crate::progress::Console;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// How often the files are looked at, and so how long they must rest before they are read.
const LOOK: Duration = Duration::from_millis(200);
/// A file that has become shorter may be half-written by a program that cannot be seen, so it must rest for longer.
const REST_WHEN_SHORTER: Duration = Duration::from_secs(2);
/// A table that gains rows all the time is still read this often.
const LONGEST_GROWTH: Duration = Duration::from_secs(2);
/// After this long the user is told what holds the run up.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Saves {
    pub table: Watched,
    /// `None` for a preset.
    pub rules: Option<Watched>,
    has_run: bool,
    /// Whether the last wait was given up on a table that would not stop growing.
    is_growing: bool,
}

pub struct Watched {
    pub path: PathBuf,
    /// The file as it was when its last save ended.
    pub saved: Option<Stamp>,
    /// Whether rows can be added one by one, as a timing system adds to a table. Half of the rules are never whole.
    may_grow: bool,
}

impl Watched {
    fn new(path: &Path, may_grow: bool) -> Outcome<Watched> {
        match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            Some(folder) => Err(Failure::new(
                format!("cannot watch for saves: there is no folder {}", folder.display()),
                "check the names of the files and their folders",
            )),
            None => Ok(Watched { path: path.to_owned(), saved: None, may_grow }),
        }
    }

    fn has_shrunk(&self, now: Option<Stamp>) -> bool {
        now.map(|now| now.length) < self.saved.map(|saved| saved.length)
    }

    /// Whether the file ends in a whole row, and has only grown.
    fn has_whole_rows(&self, now: Option<Stamp>) -> bool {
        self.may_grow && !self.has_shrunk(now) && now.is_some_and(|now| now.ends_a_line)
    }

    /// The program that is in the middle of a save.
    fn saver(&self, now: Option<Stamp>) -> Option<String> {
        let mut writers = writers_of(&self.path).into_iter();
        writers.find(|writer| !(writer.only_appends && self.has_whole_rows(now))).map(|writer| writer.program)
    }
}

impl Saves {
    pub fn new(table: &Path, rules: Option<&Path>) -> Outcome<Saves> {
        let rules = rules.map(|path| Watched::new(path, false)).transpose()?;
        Ok(Saves { table: Watched::new(table, true)?, rules, has_run: false, is_growing: false })
    }

    fn files(&self) -> impl Iterator<Item = &Watched> {
        self.rules.iter().chain([&self.table])
    }

    fn stamps(&self) -> Vec<Option<Stamp>> {
        self.files().map(|file| Stamp::of(&file.path)).collect()
    }

    fn any_has_shrunk(&self, stamps: &[Option<Stamp>]) -> bool {
        self.files().zip(stamps).any(|(file, stamp)| file.has_shrunk(*stamp))
    }

    fn only_gained_rows(&self, stamps: &[Option<Stamp>]) -> bool {
        self.files().zip(stamps).all(|(file, stamp)| file.saved == *stamp || file.has_whole_rows(*stamp))
    }

    /// Returns when there is something new to run on. At first there is.
    pub fn wait(&mut self, console: &Console) {
        while self.has_run && self.files().all(|file| file.saved == Stamp::of(&file.path)) {
            sleep(LOOK);
        }
        let stamps;
        (stamps, self.is_growing) = self.wait_for_end(console);
        self.rules.iter_mut().chain([&mut self.table]).zip(stamps).for_each(|(file, stamp)| file.saved = stamp);
        self.has_run = true;
    }

    /// The stamps to run on, and whether the table is still growing.
    fn wait_for_end(&self, console: &Console) -> (Vec<Option<Stamp>>, bool) {
        let (began, mut has_told) = (Instant::now(), false);
        let (mut stamps, mut changed) = (self.stamps(), began);
        loop {
            sleep(LOOK);
            // Writers are looked for first: one that closes the file just now has then left its mark on the stamp.
            let saver = self.files().zip(&stamps).find_map(|(file, stamp)| Some((file, file.saver(*stamp)?)));
            let before = std::mem::replace(&mut stamps, self.stamps());
            if before != stamps {
                changed = Instant::now();
            }
            if let Some((file, program)) = saver {
                if began.elapsed() >= PATIENCE && !std::mem::replace(&mut has_told, true) {
                    console.remark(format_args!("waiting for {program} to finish saving {}", file.path.display()));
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
        self.files().try_for_each(|file| match file.saved {
            Some(stamp) if !stamp.is_empty => Ok(()),
            Some(_) => Err(Failure::new(format!("{} is empty", file.path.display()), "save it again")),
            None => Err(Failure::new(format!("{} is not there", file.path.display()), "save it under that name")),
        })
    }

    /// Whether another save began while the files were read.
    pub fn were_disturbed(&self) -> bool {
        self.files().any(|file| file.saved != Stamp::of(&file.path))
            && !(self.is_growing && self.only_gained_rows(&self.stamps()))
    }
}
