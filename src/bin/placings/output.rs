//! The flags for writing, and getting bytes to standard output or safely into a file.

use crate::failure::{Failure, Outcome};
use crate::input::named;
use crate::progress::Console;
use clap::Args;
use clap::builder::PossibleValuesParser;
use placings::{Format, WriteOptions};
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write, stdout};
use std::path::{Path, PathBuf};

#[derive(Args)]
#[command(next_help_heading = "Writing")]
pub struct Writing {
    /// Write to this file; its extension gives the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format; by default `table` on a terminal and `csv` in a pipe
    #[arg(long, value_parser = PossibleValuesParser::new(Format::names()))]
    format: Option<String>,
    /// In csv and tsv, put no ' before a cell that a spreadsheet would run as a formula
    #[arg(long)]
    raw: bool,
    /// Start csv and tsv with a byte-order mark, for Excel
    #[arg(long)]
    bom: bool,
}

pub type Sink<'a> = &'a mut (dyn Write + Send);

impl Writing {
    pub fn path(&self) -> Option<&Path> {
        named(self.output.as_deref())
    }

    fn chosen_format(&self) -> Outcome<Option<Format>> {
        let extension = self.path().and_then(|path| path.extension()?.to_str()).map(str::to_ascii_lowercase);
        match self.format.as_deref().or(extension.as_deref()) {
            Some("md") => Ok(Some(Format::Markdown)),
            Some("htm") => Ok(Some(Format::Html)),
            Some("ndjson") => Ok(Some(Format::Jsonl)),
            Some(other @ ("xls" | "ods" | "pdf" | "docx")) => Err(Failure::usage(
                &format!("placings does not write .{other} files"),
                "write .xlsx for a spreadsheet, or .html for a page to print",
            )),
            name => Ok(name.and_then(Format::named)),
        }
    }

    /// Finds what is wrong with the flags before any work is done. `None` among the inputs is standard input.
    pub fn check(&self, inputs: &[Option<&Path>]) -> Outcome {
        self.chosen_format()?;
        self.path().map_or(Ok(()), |path| refuse_input(path, inputs))
    }

    /// `usual` is the format to use when neither flag gives one.
    pub fn write(
        &self,
        usual: Option<Format>,
        live: bool,
        console: &Console,
        write: impl FnOnce(Sink, &WriteOptions) -> Result<(), placings::Error>,
    ) -> Outcome {
        let on_terminal = self.path().is_none() && stdout().is_terminal();
        let format = self.chosen_format()?.or(usual).unwrap_or(if on_terminal { Format::Table } else { Format::Csv });
        if on_terminal && format == Format::Xlsx {
            return Err(Failure::usage("a workbook cannot be shown on a terminal", "give it a file: -o results.xlsx"));
        }
        let mut options = WriteOptions::new(format);
        (options.raw, options.bom, options.live) = (self.raw, self.bom, live);
        options.color = on_terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        if on_terminal {
            console.finish_work()
        } else {
            console.work("writing")
        }
        match self.path() {
            Some(path) => replace(path, |file| write(file, &options).map_err(|error| in_file(path, error))),
            None => Ok(write(&mut stdout(), &options)?),
        }
    }
}

fn in_file(path: &Path, error: placings::Error) -> Failure {
    match error.kind() {
        placings::ErrorKind::Io(kind) => Failure::writing(path, &kind.into()),
        _ => error.into(),
    }
}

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

pub fn print(text: impl AsRef<[u8]>, console: &Console) -> Outcome {
    console.finish_work();
    let mut out = stdout();
    out.write_all(text.as_ref())
        .and_then(|()| out.flush())
        .map_err(|error| Failure::writing(Path::new("standard output"), &error))
}
