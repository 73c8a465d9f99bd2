//! The flags for writing, and getting bytes to standard output or a file.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{ErrorKind, IsTerminal, Read, Write, stdout};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use clap::Args;
use clap::builder::PossibleValuesParser;
use placings::{Format, Results, SavedWork, WriteOptions, say};

use crate::failure::{Failure, Outcome, file};
use crate::input::named;
use crate::progress::Console;
use crate::replace::{Sink, replace};
use crate::tables::Tables;
use crate::terminal::{Harmless, takes_escapes};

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
    /// The heading of a page or of certificates, in place of the rules' own
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// With --format certificates, a PNG or JPEG picture to put behind each
    #[arg(long, value_name = "FILE")]
    background: Option<PathBuf>,
    /// A PNG or JPEG picture for the top of each certificate, and for the board under --watch
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,
    /// Write this kind of the rules' certificates, by its name or number
    #[arg(long, value_name = "NAME")]
    certificate: Option<String>,
}

impl Writing {
    pub fn path(&self) -> Option<&Path> {
        named(self.output.as_deref())
    }

    fn chosen_format(&self, usual: Option<Format>) -> Outcome<Option<Format>> {
        self.path().map_or(Ok(()), refuse_pdf)?;
        match &self.format {
            Some(name) => Ok(Format::named(name)),
            None if self.certificate.is_some() => Ok(Some(Format::Certificates)),
            None => self.path().map_or(Ok(None), |path| format_of(path, usual)),
        }
    }

    /// Finds what is wrong with the flags before any work is done.
    pub fn check(&self, tables: &Tables, rules: &[&Path], console: &Console) -> Outcome {
        if let (None, Some(extension)) = (self.chosen_format(None)?, self.path().and_then(ending)) {
            console.remark(say!("command-unknown-ending", ending = extension.escape_debug().to_string()));
        }
        let kept = Vec::from_iter(rules.iter().copied().chain(self.background.as_deref()).chain(self.logo.as_deref()));
        self.path().map_or(Ok(()), |path| tables.refuse_as_output(path, &kept))
    }

    fn background(&self, format: Format) -> Outcome<Option<Vec<u8>>> {
        let Some(path) = &self.background else { return Ok(None) };
        if format != Format::Certificates {
            return Err(Failure::usage(say!("command-background"), say!("command-background-help")));
        }
        read_whole(path).map(Some)
    }

    /// Writes results, and then tells what a page or certificates had to guess. `saved` work may have pictures.
    pub fn write_results(&self, results: &Results, live: bool, saved: Option<&Path>, console: &Console) -> Outcome {
        let (mut notices, mut is_first_kind) = (Vec::new(), false);
        self.write(results.default_format(), live, console, |out, options| {
            notices = results.handout_notices(options.format);
            let (mut options, has_certificates) = (options.clone(), options.format == Format::Certificates);
            is_first_kind = has_certificates && options.certificate.is_none();
            if let Some(path) = saved.filter(|_| has_certificates || live) {
                let work = SavedWork::from_path(path)?;
                options.background = options.background.or(work.background().map(<[u8]>::to_vec));
                options.logo = options.logo.or(work.logo().map(<[u8]>::to_vec));
            }
            results.write(out, &options)
        })?;
        console.notices(&notices);
        if let (true, [_, others @ ..]) = (is_first_kind, &results.certificate_kinds()[..])
            && !others.is_empty()
        {
            console.remark(say!("command-other-certificates", kinds = others.join(", ").escape_debug().to_string()));
        }
        Ok(())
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
        let wanted = self.chosen_format(usual)?.or(usual);
        let format = wanted.unwrap_or(if on_terminal { Format::Table } else { Format::Csv });
        if on_terminal && format == Format::Xlsx {
            return Err(Failure::usage(say!("command-workbook-shown"), say!("command-workbook-shown-help")));
        }
        let mut options = WriteOptions::new(format);
        (options.raw, options.bom, options.live) = (self.raw, self.bom, live);
        (options.title, options.background) = (self.title.clone(), self.background(format)?);
        (options.logo, options.certificate) =
            (self.logo.as_deref().map(read_whole).transpose()?, self.certificate.clone());
        options.updated = live.then(SystemTime::now);
        options.color =
            on_terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && takes_escapes();
        if on_terminal {
            console.finish_work()
        } else {
            console.work(say!("command-writing"))
        }
        match self.path() {
            Some(path) => replace(path, |out| write(out, &options).map_err(|error| in_file(path, error))),
            // The table escapes its own cells, and its colours are meant.
            None if on_terminal && format != Format::Table => Ok(write(&mut Harmless::new(stdout()), &options)?),
            None => Ok(write(&mut stdout(), &options)?),
        }
    }
}

/// The ending of a file's name, if it is one that could name a format.
pub fn ending(path: &Path) -> Option<Cow<'_, str>> {
    path.extension().filter(|ending| !ending.eq_ignore_ascii_case("txt")).map(OsStr::to_string_lossy)
}

/// The format that a file's name asks for. `usual` is that of the rules.
pub fn format_of(path: &Path, usual: Option<Format>) -> Outcome<Option<Format>> {
    refuse_pdf(path)?;
    match &*ending(path).unwrap_or_default().to_ascii_lowercase() {
        // Certificates are HTML too, so that ending does not overrule rules which ask for them.
        "html" | "htm" if usual == Some(Format::Certificates) => Ok(usual),
        "htm" => Ok(Some(Format::Html)),
        "md" => Ok(Some(Format::Markdown)),
        "ndjson" => Ok(Some(Format::Jsonl)),
        other @ ("xls" | "ods" | "docx") => {
            Err(Failure::usage(say!("command-not-written", ending = other), say!("command-not-written-help")))
        }
        name => Ok(Format::named(name)),
    }
}

/// No format that is asked for may go under that name, since nothing would open it.
pub fn refuse_pdf(path: &Path) -> Outcome {
    match ending(path).is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) {
        true => Err(Failure::usage(say!("command-not-written", ending = "pdf"), say!("command-pdf-help"))),
        false => Ok(()),
    }
}

/// For a picture or a table of codes. Anything longer than this reads is refused by the library, which has the limits.
pub fn read_whole(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(1 << 26).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| {
        let message = match error.kind() {
            ErrorKind::NotFound => say!("command-not-there", file = file(path)),
            _ => say!("command-read", file = file(path), cause = error.to_string()),
        };
        Failure::new(message, say!("command-check-name"))
    })
}

pub fn in_file(path: &Path, error: placings::Error) -> Failure {
    match error.kind() {
        placings::ErrorKind::Io(kind) => Failure::writing(file(path), &kind.into()),
        _ => error.into(),
    }
}

pub fn print(text: impl AsRef<[u8]>, console: &Console) -> Outcome {
    console.finish_work();
    let mut out = stdout();
    out.write_all(text.as_ref())
        .and_then(|()| out.flush())
        .map_err(|error| Failure::writing(say!("command-standard-output"), &error))
}
