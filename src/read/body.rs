//! From the rows under a header to a table: names the columns, finds the rows, and drops empty columns.

use super::extra_rows;
use super::job::Job;
use crate::message::{Code, Error, Fault, Faults, Notice, Place};
use crate::table::cells::decode;
use crate::table::index::{Layout, index};
use crate::table::{Heading, Origin, Table, Text};
use crate::value::BLOCK;
use crate::value::text::name_key;
use crate::wording::{quoted, suggest};
use crate::{limits, parallel};
use std::collections::BTreeSet;
use std::ops::Range;

pub struct Body {
    pub text: Text,
    /// Where the rows start in the text.
    pub start: usize,
    pub headers: Vec<String>,
    /// The bytes of the header row, if it is in the text.
    pub header_row: Option<Range<usize>>,
    /// Whether the format can hold totals and the like.
    pub may_hold_extra_rows: bool,
}

impl Body {
    /// For a format in which every row is an entrant.
    pub fn of_entrants(text: Text, headers: Vec<String>) -> Body {
        Body { text, start: 0, headers, header_row: None, may_hold_extra_rows: false }
    }

    /// For text whose header row, if it has one, lies at `header_row`.
    pub fn under_header(text: Text, start: usize, headers: Vec<String>, header_row: Option<Range<usize>>) -> Body {
        Body {
            text,
            start: header_row.as_ref().map_or(start, |row| row.end),
            headers,
            header_row,
            may_hold_extra_rows: true,
        }
    }
}

impl Job<'_> {
    pub(super) fn finish(&mut self, body: Body) -> Result<Table, Error> {
        check_headers(&body.headers)?;
        let mut faults = Faults::default();
        let mut headings = self.headings(&body.headers)?;
        self.spec.check_columns(
            &headings,
            &self.source.file,
            &|heading| body.text.holds_values(body.start, heading.field),
            &mut faults,
        );
        faults.stop()?;

        let (text, drops) = (body.text, body.may_hold_extra_rows && !self.options.keep_rows);
        let header = body.header_row.filter(|_| drops).map(|row| text.content[row].trim_start_matches(' ').as_bytes());
        // In a table of one column, an entrant who is called what the column is looks just like its header.
        let header = header.filter(|_| headings.len() > 1 || self.spec.needed().len() == 1);
        let labels = if drops { &extra_rows::LABELS[..] } else { &[] };
        let mut rows =
            index(&Layout { text: &text, body: body.start, width: headings.len(), header, labels }, &mut faults);
        faults.stop()?;
        if drops {
            extra_rows::leave_out(&text, &mut rows, &mut self.notices);
        }
        for start in rows.short.iter().filter(|_| text.origin != Origin::Stored) {
            self.notices.add(Code::ShortRow, || {
                let line = text.line_at(*start as usize);
                Notice::new(format!("line {line} has fewer cells than there are columns; the rest are blank"))
                    .at(Place::on_line(line))
            });
        }
        let empty = empty_fields(
            &text,
            &rows.starts,
            headings.iter().filter(|heading| heading.name.is_empty()).map(|heading| heading.field).collect(),
        );
        headings.retain(|heading| !empty.contains(&heading.field));
        let mut table = Table::new(self.source.clone(), text, rows.starts, headings);
        table.decimal_comma = self.options.decimal.map(|mark| mark == ',');
        table.has_only_entrants = self.options.keep_rows || table.text.origin == Origin::Counted;
        table.notices = std::mem::take(&mut self.notices);
        table.notices.in_source(&self.source);
        Ok(table)
    }

    fn headings(&self, headers: &[String]) -> Result<Vec<Heading>, Fault> {
        let renames: Vec<(String, String)> =
            self.options.columns.iter().map(|(name, header)| (name_key(name), name_key(header))).collect();
        let keys: Vec<String> = headers.iter().map(|header| name_key(header)).collect();
        for ((_, key), (name, header)) in renames.iter().zip(&self.options.columns) {
            if !keys.contains(key) {
                let fault = Fault::table(
                    Code::BadOption,
                    format!("there is no column {} to use for {}", quoted(header), quoted(name)),
                );
                return Err(fault.with_help(suggest(header, headers)));
            }
            if renames.iter().filter(|(_, other)| other == key).count() > 1 {
                return Err(Fault::table(Code::BadOption, format!("the column {} is given two names", quoted(header)))
                    .with_help("give it one, or use a formula"));
            }
        }
        let heading = |(field, (name, key)): (usize, (&String, String))| {
            let key = match renames.iter().find(|(_, header)| *header == key) {
                Some((name, _)) => name.clone(),
                // The name now means another column.
                None if renames.iter().any(|(name, _)| *name == key) => String::new(),
                None => key,
            };
            Heading { key, ..Heading::new(name, field) }
        };
        Ok(headers.iter().zip(keys).enumerate().map(heading).collect())
    }
}

/// Those of `fields` that no row fills.
fn empty_fields(text: &Text, starts: &[u32], fields: BTreeSet<usize>) -> BTreeSet<usize> {
    let still_empty = |starts: &[u32]| {
        let mut empty = fields.clone();
        for start in starts {
            let Some(last) = empty.last().copied() else { break };
            for (field, cell) in text.cells(*start as usize).map_while(Result::ok).take(last + 1).enumerate() {
                if !cell.is_empty() && empty.contains(&field) && !decode(&text.content[cell]).is_empty() {
                    empty.remove(&field);
                }
            }
        }
        empty
    };
    let pieces = starts.chunks(8 * BLOCK).filter(|_| !fields.is_empty());
    parallel::map(pieces, still_empty).iter().fold(fields.clone(), |empty, also| &empty & also)
}

/// Refuses a header that passes a limit.
pub fn check_headers(headers: &[String]) -> Result<(), Fault> {
    match headers {
        _ if headers.len() > limits::COLUMNS => Err(limits::too_many_columns()),
        _ if headers.iter().any(|header| header.len() > limits::CELL_BYTES) => Err(limits::long_cell()),
        _ => Ok(()),
    }
}
