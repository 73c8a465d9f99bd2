//! From the rows under a header to a table: names the columns, finds the rows, and drops empty columns.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::extra_rows;
use super::job::Job;
use super::listing::Listing;
use super::options::ReadOptions;
use super::rename::Unmet;
use crate::message::{Code, Error, Fault, Faults, Notice, Source};
use crate::rules::Need;
use crate::rules::spec::Spec;
use crate::table::cells::decode;
use crate::table::index::{Layout, index};
use crate::table::matched::{Choice, Waiting};
use crate::table::{Heading, Origin, Table, Text};
use crate::value::BLOCK;

use crate::value::text::name_key;
use crate::{limits, parallel};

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
    /// Reads one table with `body`.
    pub(super) fn run(
        name: &str,
        spec: &Spec,
        options: &ReadOptions,
        is_stacked: bool,
        body: impl FnOnce(&mut Job) -> Result<Body, Error>,
    ) -> Result<Table, Error> {
        let mut job = Job::new(name, spec, options, is_stacked)?;
        let table = body(&mut job).and_then(|body| job.finish(body));
        table.map_err(|error| spec.told(error.in_source(&job.source)))
    }

    fn finish(&mut self, mut body: Body) -> Result<Table, Error> {
        for header in &mut body.headers {
            if let Some((_, new)) = self.options.renamed.iter().find(|(old, _)| *old == name_key(header)) {
                header.clone_from(new);
            }
        }
        check_headers(&body.headers)?;
        let mut faults = Faults::default();
        let (mut headings, choices) = self.matcher.headings(&body.headers, &self.source)?;
        let unmet_renames = self.matcher.unmet(&body.headers, &self.source);
        if !self.options.leaves_unmatched {
            let holds_values = |heading: &Heading| body.text.holds_values(body.start, heading.field);
            self.check_single_columns(&headings, &unmet_renames, &holds_values)?;
        }

        let (text, drops) = (Arc::new(body.text), body.may_hold_extra_rows && !self.options.keep_rows);
        let header = body.header_row.filter(|_| drops).map(|row| text.content[row].trim_start_matches(' ').as_bytes());
        // In a table of one column, an entrant who is called what the column is looks just like its header.
        let header = header.filter(|_| headings.len() > 1 || self.matcher.needs.len() == 1);
        let labels = if drops { &extra_rows::LABELS[..] } else { &[] };
        let rows = index(&Layout { text: &text, body: body.start, width: headings.len(), header, labels }, &mut faults);
        faults.stop()?;
        let mut starts = Arc::new(TiVec::from(rows.starts));
        if drops {
            let mut all = Table::new(self.source.clone(), text.clone(), starts, headings.clone());
            all.decimal_comma = self.options.decimal.map(|mark| mark == ',');
            extra_rows::leave_out(&mut all, &rows.remarks, self.spec, &mut self.notices);
            if self.options.table.is_none() {
                extra_rows::note_before_unfolding(&all, self.spec, &mut self.notices);
            }
            starts = all.starts;
        }
        let has_headings = self.has_headings();
        let is_heading = |start: u32| has_headings && text.row(start as usize).skip(1).all(|cell| cell.is_empty());
        let short =
            rows.short.iter().filter(|start| text.origin != Origin::Stored && starts.binary_search(start).is_ok());
        // A stray `Total` has its own notice.
        let is_remarked = |start: &u32| drops && rows.remarks.binary_search_by_key(start, |(own, _)| *own).is_ok();
        self.note_short_rows(&text, short.copied().filter(|start| !is_heading(*start) && !is_remarked(start)));
        let empty = empty_fields(
            &text,
            &starts.raw,
            headings.iter().filter(|heading| heading.name.is_empty()).map(|heading| heading.field).collect(),
        );
        headings.retain(|heading| !empty.contains(&heading.field));
        headings.iter_mut().for_each(|heading| heading.is_hidden = self.hidden.binary_search(&heading.field).is_ok());
        let mut table = Table::new(self.source.clone(), text, starts, headings);
        table.decimal_comma = self.options.decimal.map(|mark| mark == ',');
        table.has_only_entrants = self.options.keep_rows || table.text.origin == Origin::Counted;
        table.arrival.notices = std::mem::take(&mut self.notices);
        table.arrival.notices.in_source(&self.source);
        if self.options.table.is_some() {
            table.arrival.notices.name_source(&self.source);
        }
        Arc::make_mut(&mut table.sources)[0].above_header = self.above_header.take();
        table.arrival.unmet_renames = unmet_renames;
        if self.options.leaves_unmatched {
            table.arrival.matched.waiting =
                Some(Waiting { join: self.options.table.clone(), is_one_of_several: self.is_one_of_several });
            return Ok(table);
        }
        self.match_the_rest(table, choices)
    }

    pub(super) fn check_single_columns(
        &self,
        headings: &[Heading],
        unmet: &[Unmet],
        holds_values: &dyn Fn(&Heading) -> bool,
    ) -> Result<(), Error> {
        if let Some((_, fault)) = unmet.first().filter(|_| !self.is_one_of_several) {
            return Err(fault.clone().into());
        }
        let mut faults = Faults::default();
        self.spec.check_columns_in(&self.needs(false), headings, &self.sources(), holds_values, &mut faults);
        faults.stop()
    }

    /// The part of matching for which the rows must be known.
    pub(super) fn match_the_rest(&self, mut table: Table, choices: Vec<Choice>) -> Result<Table, Error> {
        let mut faults = Faults::default();
        self.matcher.finish(&mut table, choices);
        self.spec.check_columns_in(&self.needs(true), &table.headings.raw, &self.sources(), &|_| true, &mut faults);
        faults.stop().and_then(|()| self.matcher.join_names(table))
    }

    fn sources(&self) -> [Source; 1] {
        [Source { sheet: self.source.sheet.clone().filter(|_| self.is_one_of_several), ..self.source.clone() }]
    }

    /// Of the roles of several columns, or of all else. A table that is to be merged with others needs only its keys.
    fn needs(&self, for_many: bool) -> Vec<Need<'_>> {
        let is_merged = self.is_one_of_several && self.options.table.is_none();
        let is_needed = |need: &Need| !is_merged || self.spec.is_in_each_table(&need.name.key);
        self.matcher.needs(for_many).into_iter().filter(is_needed).collect()
    }

    fn note_short_rows(&mut self, text: &Text, starts: impl Iterator<Item = u32>) {
        let mut short = Listing::default();
        for start in starts.map(|start| start as usize) {
            short.add_row(|| (text.line_at(start), text.row(start).find(|cell| !cell.is_empty()).unwrap_or_default()));
        }
        if !short.is_empty() {
            let notice = Notice::new(say!("rows-short", count = short.count, rows = short.names()));
            self.notices.add(Code::ShortRow, || notice.with_help(say!("rows-short-help")).at_all(short.places()));
        }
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
