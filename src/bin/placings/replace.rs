//! Writes a file so that nothing is lost: never over an input, and never by halves.

use crate::failure::{self, Failure, Outcome};
use crate::reserving::Reserving;
use crate::terminal::Harmless;
use placings::say;
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::Path;

/// The parts of a temporary file's name.
const PREFIX: &str = ".placings-";
const RANDOM_LETTERS: usize = 6;
const SUFFIX: &str = ".tmp";

/// Opening anything but a plain file could wait for ever, and replacing nothing else loses data.
pub fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// `None` among the inputs is standard input.
pub fn refuse_input(path: &Path, inputs: &[Option<&Path>]) -> Outcome {
    let Some(target) = handle(path) else { return Ok(()) };
    match inputs.iter().any(|input| input.map_or_else(|| Handle::stdin().ok(), handle).as_ref() == Some(&target)) {
        true => {
            Err(Failure::new(say!("command-is-input", file = failure::file(path)), say!("command-write-elsewhere")))
        }
        false => Ok(()),
    }
}

/// Writes a file beside `path` and renames it, so that a failed or killed run leaves the old file whole.
pub fn replace(path: &Path, write: impl FnOnce(Sink) -> Outcome) -> Outcome {
    let failed = |error: io::Error| Failure::writing(failure::file(path), &error);
    let old = fs::metadata(path).ok();
    if let Some(mut stream) = standard_stream(path) {
        return write(&mut stream);
    } else if old.as_ref().is_some_and(|old| !old.is_file()) || is_open_descriptor(path) {
        // A device or a pipe takes the bytes; renaming would remove it. The shell has emptied a file if it meant to.
        let mut file = File::options().append(true).open(path).map_err(failed)?;
        return if file.is_terminal() { write(&mut Harmless::new(file)) } else { write(&mut file) };
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(Failure::new(
            say!("command-read-only", file = failure::file(path)),
            say!("command-read-only-help"),
        ));
    }
    // Through a link it is the file that is replaced, and not the link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).map_err(failed)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(
        old.as_ref().map_or(std::os::unix::fs::PermissionsExt::from_mode(0o666), fs::Metadata::permissions),
    );
    let folder = target.parent().unwrap_or(&target);
    remove_leftovers(folder);
    let file = builder.prefix(PREFIX).suffix(SUFFIX).rand_bytes(RANDOM_LETTERS).tempfile_in(folder).map_err(failed)?;
    // The lock ends with the process, however that ends. On a disk with no locks, no file is ever taken for a leftover.
    let _ = file.as_file().lock();
    let mut out = Reserving::new(file.as_file());
    write(&mut out)?;
    out.finish().map_err(failed)?;
    if let Some(old) = old {
        // The old file goes only once the new one is on the disk. With no old file there is nothing to lose.
        let _ = file.as_file().set_permissions(old.permissions());
        file.as_file().sync_all().map_err(failed)?;
    }
    file.persist(target).map(drop).map_err(|error| failed(error.error))
}

/// Standard output or error, if `path` is another name for it. Opened anew, it would be written from its start.
fn standard_stream(path: &Path) -> Option<Box<dyn io::Write + Send>> {
    let target = handle(path)?;
    if Handle::stdout().is_ok_and(|stream| stream == target) {
        Some(Box::new(io::stdout()))
    } else if Handle::stderr().is_ok_and(|stream| stream == target) {
        Some(Box::new(io::stderr()))
    } else {
        None
    }
}

fn is_open_descriptor(path: &Path) -> bool {
    path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd")
}

/// Removes the temporary files of runs that were killed.
fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
        if letters.is_some_and(|letters| letters.len() == RANDOM_LETTERS)
            && entry.metadata().is_ok_and(|it| it.is_file() && !is_just_made(&it))
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Another run may have made this file and not locked it yet.
fn is_just_made(file: &fs::Metadata) -> bool {
    let age = file.modified().ok().and_then(|time| time.elapsed().ok());
    file.len() == 0 && age.is_none_or(|age| age.as_secs() < 10)
}

pub type Sink<'a> = &'a mut (dyn io::Write + Send);
