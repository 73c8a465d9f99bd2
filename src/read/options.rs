//! What a user can say about a file that its content does not.

use crate::message::{Code, Fault, Phrase};
use crate::rules::spec::{Read, TablePart};
use crate::value::text::name_key;

/// A format that a table can be read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFormat {
    /// A line with the number of rows, and then rows of fields separated by spaces.
    Counted,
    /// Separated by commas, semicolons, tabs or `|`.
    Csv,
    /// Separated by tabs.
    Tsv,
    /// Columns separated by runs of spaces.
    Spaced,
    /// An Excel workbook.
    Xlsx,
    /// An Excel 97 to 2003 workbook.
    Xls,
    /// An OpenDocument spreadsheet.
    Ods,
    /// An array of flat objects.
    Json,
    /// One flat object a line.
    Jsonl,
    /// The tables of a web page, each as a sheet.
    Html,
}

const FORMATS: [(&str, InputFormat); 10] = [
    ("counted", InputFormat::Counted),
    ("csv", InputFormat::Csv),
    ("tsv", InputFormat::Tsv),
    ("spaced", InputFormat::Spaced),
    ("xlsx", InputFormat::Xlsx),
    ("xls", InputFormat::Xls),
    ("ods", InputFormat::Ods),
    ("json", InputFormat::Json),
    ("jsonl", InputFormat::Jsonl),
    ("html", InputFormat::Html),
];

impl InputFormat {
    /// The names that [`InputFormat::named`] takes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        FORMATS.into_iter().map(|(name, _)| name)
    }

    /// The format that the command calls `name`, such as `csv`.
    pub fn named(name: &str) -> Option<InputFormat> {
        FORMATS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, format)| format)
    }
}

/// How to read a table. Whatever is left at its default is found from the content.
///
/// ```
/// let mut options = placings::ReadOptions::default();
/// options.decimal = Some(',');
/// options.columns.push(("score".into(), "Points".into()));
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format.
    pub format: Option<InputFormat>,
    /// What separates cells: an ASCII sign, a tab, or a space for runs of spaces.
    pub delimiter: Option<char>,
    /// The encoding, by a label such as `windows-1252` or `gbk`.
    pub encoding: Option<String>,
    /// The name of a workbook's sheet, or its number from 1.
    pub sheet: Option<String>,
    /// The decimal mark: `.` or `,`.
    pub decimal: Option<char>,
    /// Keep totals, repeated headers and other rows that do not look like entrants.
    pub keep_rows: bool,
    /// Pairs of a name in the rules and the header that the table has for it.
    pub columns: Vec<(String, String)>,
    /// Read the table for the join of this name, and not as the input.
    pub table: Option<String>,
    /// The line of the header, where the rules give one.
    pub(super) header: Option<usize>,
    /// The entries of `[[read]]` that name sheets of this file, by their positions.
    pub(super) listed_sheets: Vec<usize>,
    /// The key of a header, and what `[[read]]` says it is read as. The first for a key holds.
    pub(super) renamed: Vec<(String, String)>,
    /// Whether to stop once the rows are known, since corrections may yet change the columns.
    pub(super) leaves_unmatched: bool,
}

impl ReadOptions {
    /// With what an entry of `[[read]]` says, wherever these say nothing.
    pub(super) fn or(mut self, read: &Read) -> ReadOptions {
        self.format = self.format.or(read.format.and_then(InputFormat::named));
        self.encoding = self.encoding.or_else(|| read.encoding.clone());
        self.decimal = self.decimal.or(read.decimal);
        self.keep_rows |= read.keep_rows == Some(true);
        self.header = self.header.or(read.header);
        self.renamed.extend(read.rename.iter().cloned());
        if let TablePart::Joined(table) = &read.part {
            self.table.get_or_insert_with(|| table.clone());
        }
        self
    }

    pub(crate) fn are_unset(&self) -> bool {
        let ways = (self.format, self.delimiter, &self.encoding, &self.sheet, self.decimal, &self.table);
        matches!(ways, (None, None, None, None, None, None)) && !self.keep_rows && self.columns.is_empty()
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let refuse = |message: Phrase, help: Phrase| Err(Fault::table(Code::BadOption, message).with_help(help));
        let sign = |mark: char| Phrase::code(mark.to_string());
        match (self.delimiter, self.decimal) {
            (Some(mark), _)
                if !mark.is_ascii() || mark.is_ascii_alphanumeric() || matches!(mark, '"' | '\n' | '\r') =>
            {
                refuse(
                    say!("files-bad-delimiter", mark = sign(mark)),
                    say!("files-bad-delimiter-help", example = sign(';')),
                )
            }
            (_, Some(mark)) if mark != '.' && mark != ',' => refuse(
                say!("files-bad-decimal", mark = sign(mark)),
                say!("files-bad-decimal-help", marks = Phrase::or(['.', ','].map(sign))),
            ),
            _ => Ok(()),
        }
    }

    /// The header that `columns` gives for a name in the rules.
    pub(super) fn header_for(&self, key: &str) -> Option<&str> {
        self.columns.iter().find(|(name, _)| name_key(name) == key).map(|(_, header)| header.as_str())
    }

    /// All that it gives for that name. Each of several tables takes the one that it has.
    pub(super) fn headers_for(&self, key: &str) -> impl Iterator<Item = &str> {
        self.columns.iter().filter(move |(name, _)| name_key(name) == key).map(|(_, header)| header.as_str())
    }

    /// Writes a number that a file stored as a number with the decimal mark that its column will be read with.
    pub(super) fn with_decimal_mark(&self, number: String) -> String {
        if self.decimal == Some(',') { number.replace('.', ",") } else { number }
    }
}
