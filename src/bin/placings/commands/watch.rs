//! Runs a job now, and again whenever one of its files is saved.

use crate::failure::{Failure, Outcome};
use crate::progress::Console;
use notify::{Event, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

/// One save is a burst of events, and the file is whole only after the last.
const QUIET: Duration = Duration::from_millis(150);
/// A file that is written to all the time is still read this often.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub fn watch(files: &[&Path], console: &Console, mut job: impl FnMut() -> Outcome) -> Outcome {
    let failed = |error: &dyn std::fmt::Display| {
        Failure::new(format!("cannot watch for saves: {error}"), "check the names of the files and their folders")
    };
    let mut paths: Vec<PathBuf> = Vec::new();
    for file in files {
        let absolute = std::path::absolute(file).map_err(|error| failed(&error))?;
        let folder = absolute.parent().unwrap_or(&absolute).canonicalize().map_err(|error| failed(&error))?;
        // For a link, both the link and the file behind it.
        paths.extend(absolute.file_name().map(|name| folder.join(name)).into_iter().chain(file.canonicalize()));
    }
    let (sender, saves) = channel();
    let watched = paths.clone();
    let on_event = move |event: notify::Result<Event>| {
        let is_save = |event: Event| {
            event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(|path| watched.contains(path)))
        };
        if event.map_or(true, is_save) {
            let _ = sender.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(on_event).map_err(|error| failed(&error))?;
    // Editors save by renaming a new file over the old one, so it is the folder that is watched.
    for folder in paths.iter().filter_map(|path| path.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive).map_err(|error| failed(&error))?;
    }
    console.remark("press Ctrl-C to stop");
    loop {
        job()?;
        saves.recv().map_err(|error| failed(&error))?;
        let first = Instant::now();
        while first.elapsed() < LONGEST_WAIT && saves.recv_timeout(QUIET).is_ok() {}
    }
}
