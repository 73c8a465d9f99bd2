//! Writes a file so that nothing is lost: never over an input, and never by halves.

use crate::failure::{Failure, Outcome};

use same_file::Handle;
use std::fs::{
    File, {self},
};
use std::io;
use std::path::Path;

/// `None` among the inputs is standard input.
pub fn refuse_input(path: &Path, inputs: &[Option<&Path>]) -> Outcome {
    // Opening anything but a plain file could wait for ever, and replacing nothing else loses data.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some(target) = handle(path) else { return Ok(()) };
    match inputs.iter().any(|input| input.map_or_else(|| Handle::stdin().ok(), handle).as_ref() == Some(&target)) {
        true => Err(Failure::new(
            format!("{} is an input of this run, and would be overwritten", path.display()),
            "write to another file",
        )),
        false => Ok(()),
    }
}

/// Writes a file beside `path` and renames it, so that a failed or killed run leaves the old file whole.
pub fn replace(path: &Path, write: impl FnOnce(Sink) -> Outcome) -> Outcome {
    let failed = |error: io::Error| Failure::writing(path, &error);
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe takes the bytes; renaming would remove it.
        return write(&mut File::options().write(true).open(path).map_err(failed)?);
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(Failure::new(
            format!("{} is read-only", path.display()),
            "write to another file, or allow writing to this one",
        ));
    }
    // Through a link it is the file that is replaced, and not the link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).map_err(failed)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(
        old.as_ref().map_or(std::os::unix::fs::PermissionsExt::from_mode(0o666), fs::Metadata::permissions),
    );
    let mut file =
        builder.prefix(".placings-").suffix(".tmp").tempfile_in(target.parent().unwrap_or(&target)).map_err(failed)?;
    write(file.as_file_mut())?;
    if let Some(old) = old {
        // The old file goes only once the new one is on the disk. With no old file there is nothing to lose.
        let _ = file.as_file().set_permissions(old.permissions());
        file.as_file().sync_all().map_err(failed)?;
    }
    file.persist(target).map(drop).map_err(|error| failed(error.error))
}

pub type Sink<'a> = &'a mut (dyn io::Write + Send);
