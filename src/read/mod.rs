//! Bytes and rules in, a table out: the encoding, the format, the header, and the rows that are entrants.

mod body;
mod columns;
mod counted;
mod delimited;
mod encoding;
mod extra_rows;
mod file;
mod header;
mod job;
mod json;
mod lines;
mod options;
mod spaced;
mod workbook;

pub use options::{InputFormat, ReadOptions};

use crate::limits;
use crate::message::{Code, Error, Fault, Fix, Notices, Source};
use crate::rules::Rules;
use crate::table::{Builder, Origin, Table};
use crate::value::text::trim;
use body::Body;
use header::Wanted;
use job::Job;
use lines::empty_file;
use std::path::Path;

impl Table {
    /// Reads a file in any of the input formats. The rules say which header to look for.
    pub fn from_path(path: impl AsRef<Path>, rules: &Rules, options: &ReadOptions) -> Result<Table, Error> {
        let name = path.as_ref().display().to_string();
        let bytes = file::read_path(path.as_ref()).map_err(|fault| fault.in_file(&name))?;
        Table::from_bytes(&name, bytes, rules, options)
    }

    /// Reads a stream to its end, or bytes in memory through `&[u8]`. `name` is what messages call it.
    pub fn from_reader(
        name: &str,
        reader: impl std::io::Read,
        rules: &Rules,
        options: &ReadOptions,
    ) -> Result<Table, Error> {
        let bytes = file::read_stream(reader, Vec::new()).map_err(|fault| fault.in_file(name))?;
        Table::from_bytes(name, bytes, rules, options)
    }

    /// Reads the bytes of a file, without copying them where they are delimited UTF-8. `name` is what messages call it.
    pub fn from_bytes(name: &str, bytes: Vec<u8>, rules: &Rules, options: &ReadOptions) -> Result<Table, Error> {
        if bytes.len() > limits::INPUT_BYTES {
            return Err(limits::table_too_large().in_file(name).into());
        }
        Job::run(name, rules, options, |job| job.body(bytes))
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
        Job::run("rows", &Rules(Default::default()), &ReadOptions::default(), |_| {
            let mut builder = Builder::default();
            for (row, cells) in rows.into_iter().enumerate() {
                builder.start_row(row + 1)?;
                cells.into_iter().enumerate().try_for_each(|(field, cell)| builder.cell(field, cell.as_ref()))?;
            }
            Ok(Body::of_entrants(builder.finish(Origin::Stored), headers))
        })
    }
}

impl Job<'_> {
    fn run(
        name: &str,
        rules: &Rules,
        options: &ReadOptions,
        body: impl FnOnce(&mut Job) -> Result<Body, Error>,
    ) -> Result<Table, Error> {
        let spec = &*rules.0;
        options.check()?;
        let source = Source { file: name.to_owned(), sheet: None };
        let mut job = Job { source, spec, options, wanted: Wanted::new(spec, options)?, notices: Notices::default() };
        let table = body(&mut job).and_then(|body| job.finish(body));
        table.map_err(|error| error.in_source(&job.source).in_rules(&spec.name, &spec.text))
    }

    fn looks_counted(&self, text: &str) -> bool {
        match self.spec.input.columns.is_empty() {
            true => counted::names_for_unnamed(text).is_some(),
            false => counted::announced(text).is_some(),
        }
    }

    fn body(&mut self, bytes: Vec<u8>) -> Result<Body, Error> {
        use InputFormat::*;
        let format = self.options.format;
        if matches!(format, Some(Xlsx | Xls | Ods)) || (format.is_none() && workbook::is_one(&bytes)) {
            return Ok(workbook::read(self, &bytes)?);
        }
        if self.options.sheet.is_some() {
            return Err(Fault::table(Code::BadOption, "this is not a workbook, so it has no sheets")
                .with_help("choose none")
                .with_fixes([Fix::clear("sheet")])
                .into());
        }
        let text = encoding::decode(self, bytes)?;
        if trim(&text).is_empty() {
            return Err(empty_file().into());
        }
        let undecided = format.is_none() && self.options.delimiter.is_none();
        match format {
            Some(Counted) => counted::read(self, &text),
            None if undecided && self.looks_counted(&text) => counted::read(self, &text),
            Some(Json | Jsonl) => Ok(json::read(self, &text)?),
            None if undecided && json::looks_like(&text) => Ok(json::read(self, &text)?),
            Some(Spaced) => Ok(spaced::read(self, &text)?),
            _ if self.options.delimiter == Some(' ') => Ok(spaced::read(self, &text)?),
            _ => Ok(delimited::read(self, text, undecided)?),
        }
    }
}
