//! Hands the bytes of one file to the reader of their format.

use super::body::Body;
use super::job::Job;
use super::lines::empty_file;
use super::options::{InputFormat, ReadOptions};
use super::workbook::html;
use super::{counted, delimited, encoding, json, spaced, workbook};
use crate::message::{Code, Error, Fault, Fix};
use crate::rules::spec::Spec;
use crate::table::Table;
use crate::value::text::trim;

/// One table; or, under `input.sheets`, one for each sheet.
pub fn tables(
    name: &str,
    bytes: Vec<u8>,
    spec: &Spec,
    options: &ReadOptions,
    is_stacked: bool,
) -> Result<Vec<Table>, Error> {
    use super::options::InputFormat::*;
    // Many systems call their HTML an Excel file, and so will their users.
    if options.format == Some(Html) || (matches!(options.format, None | Some(Xls | Xlsx)) && html::is_one(&bytes)) {
        return html::tables(name, bytes, spec, options, is_stacked);
    } else if matches!(options.format, Some(Xlsx | Xls | Ods)) || (options.format.is_none() && workbook::is_one(&bytes))
    {
        return workbook::tables(name, &bytes, spec, options, is_stacked);
    }
    Job::run(name, spec, options, is_stacked, |job| job.body(bytes)).map(|table| vec![table])
}

impl Job<'_> {
    fn looks_counted(&self, text: &str) -> bool {
        match self.spec.input.columns.is_empty() {
            _ if self.options.table.is_some() => false,
            true => counted::names_for_unnamed(text).is_some(),
            false => counted::announced(text).is_some(),
        }
    }

    fn body(&mut self, bytes: Vec<u8>) -> Result<Body, Error> {
        use InputFormat::*;
        let format = self.options.format;

        if self.options.sheet.is_some() || !self.options.listed_sheets.is_empty() {
            return Err(Fault::table(Code::BadOption, say!("workbook-no-sheets"))
                .with_cure(say!("workbook-cure-no-sheet"), Fix::clear("sheet"))
                .into());
        }
        let text = encoding::decode(self, bytes, None)?;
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
