//! From a sheet to the header and the rows under it.

use super::sheet::{Cell, Sheet};
use crate::limits;
use crate::message::{Code, Fault, Fix, Notice, Phrase, Place, Weight};
use crate::read::body::Body;
use crate::read::header::{Header, SAMPLE_ROWS, SampleRow};
use crate::read::job::Job;
use crate::read::listing::{Listing, known_by};
use crate::read::wanted::Wanted;
use crate::table::{Builder, Origin};
use crate::value::text::name_key;
use std::collections::HashMap;
use std::ops::Range;

/// A header that is merged over more rows than this is a label beside the table.
const TALLEST_HEADER: usize = 3;
/// How many hidden columns a notice lists.
const NAMED_COLUMNS: usize = 50;

/// A column's name in a spreadsheet, such as `AB`.
fn letters(column: u16) -> String {
    let (mut letters, mut rest) = (String::new(), u32::from(column) + 1);
    while rest > 0 {
        letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    letters
}

fn address(cell: &Cell) -> Phrase {
    Phrase::value(format!("{}{}", letters(cell.column), u64::from(cell.row) + 1))
}

impl Sheet {
    /// The first rows, from the first column that any row fills.
    pub fn sample(&self) -> Result<Vec<SampleRow>, Fault> {
        let (margin, rows) = (self.margin(), || self.rows().take(SAMPLE_ROWS));
        if rows().flatten().map(|cell| self.text(cell).len()).sum::<usize>() > limits::FIRST_ROWS_BYTES {
            return Err(limits::large_workbook(say!("limit-workbook-first-rows", rows = SAMPLE_ROWS)));
        }
        let row = |cells: &[Cell]| {
            let mut dense = vec![String::new(); usize::from(cells[cells.len() - 1].column - margin) + 1];
            cells.iter().for_each(|cell| dense[usize::from(cell.column - margin)] = self.text(cell).to_owned());
            SampleRow { line: cells[0].row as usize + 1, cells: dense }
        };
        Ok(rows().map(row).collect())
    }

    fn margin(&self) -> u16 {
        self.rows().map(|cells| cells[0].column).min().unwrap_or(0)
    }

    /// The rows of the sample that make up the header: more than one where some of its cells are merged downward.
    fn header_rows(&self, sample: &[SampleRow], found: usize) -> Range<usize> {
        let merged = self
            .merged_with(sample[found].line as u32 - 1)
            .filter(|rows| rows.len() <= TALLEST_HEADER)
            .max_by_key(Range::len);
        let before = |row: u32| sample.partition_point(|sample| sample.line <= row as usize);
        merged.map_or(found..found + 1, |rows| before(rows.start)..before(rows.end))
    }

    /// Also gives the fields of the columns that are hidden, in ascending order.
    pub fn into_body(self, job: &mut Job, header: Header) -> Result<(Body, Vec<usize>), Fault> {
        let (sample, margin) = (self.sample()?, self.margin());
        let header_rows = header.row().map(|found| self.header_rows(&sample, found));
        let mut headers =
            job.headers(&sample, header_rows.as_ref().map_or(header, |rows| Header::Found(rows.start, 0)));
        if let Some(rows) = header_rows.clone().filter(|rows| rows.len() > 1) {
            headers = stacked_headers(&sample[rows], &job.wanted);
        }
        let table = || self.rows().skip(header_rows.as_ref().map_or(0, |rows| rows.end - 1));
        let used = self.used_columns(table().flatten(), &headers, job)?;
        let fields: Vec<usize> =
            used.iter().scan(0, |next, used| Some(std::mem::replace(next, *next + usize::from(*used)))).collect();
        let column = |at: usize| margin.saturating_add(at as u16);
        let hidden = Vec::from_iter((0..headers.len()).filter(|at| used[*at] && self.hides_column(column(*at))));
        note_hidden_columns(job, &Vec::from_iter(hidden.iter().map(|at| (column(*at), &*headers[*at]))));

        let (mut builder, mut hidden_rows) = (Builder::default(), Listing::default());
        for (at, cells) in table().enumerate() {
            let line = cells[0].row as usize + 1;
            builder.start_row(line)?;
            for (cell, field) in
                cells.iter().map_while(|cell| Some((cell, fields.get(usize::from(cell.column - margin))?)))
            {
                builder.stored_cell(*field, self.text(cell), cell.stored)?;
            }
            if self.is_hidden(cells[0].row) && (at > 0 || header_rows.is_none()) {
                hidden_rows.add_row(|| (line, self.text(&cells[0])));
            }
        }
        note_hidden_rows(job, &hidden_rows);
        let header_row = header.row().map(|_| builder.first_row());
        let headers = headers.into_iter().zip(used).filter(|(_, used)| *used).map(|(name, _)| name).collect();
        let body = Body::under_header(builder.finish(Origin::Stored), 0, headers, header_row);
        Ok((body, hidden.into_iter().map(|at| fields[at]).collect()))
    }

    /// Columns with nothing in them are left out, or each would cost a comma in every row.
    fn used_columns<'a>(
        &self,
        cells: impl Iterator<Item = &'a Cell>,
        headers: &[String],
        job: &mut Job,
    ) -> Result<Vec<bool>, Fault> {
        let (mut used, margin) = (Vec::from_iter(headers.iter().map(|name| !name.is_empty())), self.margin());
        let mut beside = Listing::default();
        for cell in cells {
            let (text, line) = (|| Phrase::cell(self.text(cell)), cell.row as usize + 1);
            match usize::from(cell.column - margin) {
                column if column < headers.len() => used[column] = true,
                column if column == headers.len() => {
                    let message = say!("workbook-no-header", address = address(cell), cell = text());
                    return Err(Fault::table(Code::BadRow, message)
                        .with_help(say!("workbook-no-header-help"))
                        .at_line(line));
                }
                _ => beside.add(|| (line, known_by(address(cell), text()))),
            }
        }
        if !beside.is_empty() {
            let notice = Notice::new(say!("workbook-beside", count = beside.count, cells = beside.names()));
            job.notices.add(Code::BesideTable, || notice.at_all(beside.places()));
        }
        Ok(used)
    }
}

fn note_hidden_rows(job: &mut Job, hidden: &Listing) {
    if !hidden.is_empty() {
        job.notices.add(Code::Hidden, || {
            Notice::new(say!("workbook-hidden-rows", count = hidden.count, rows = hidden.names()))
                .with_help(say!("workbook-hidden-rows-help"))
                .with_cure(say!("rows-cure-skip"), Fix::edit("input", "skip"))
                .at_all(hidden.places())
        });
    }
}

/// Whether the range that starts with this name may take in a hidden column. A role that goes by cells takes none.
fn may_span(job: &Job, first: &str) -> bool {
    let Some(role) = job.spec.role(first).filter(|role| role.is_many) else { return true };
    job.options.header_for(first).is_some() || role.patterns().iter().any(|pattern| pattern.ends().is_some())
}

fn note_hidden_columns(job: &mut Job, hidden: &[(u16, &str)]) {
    if hidden.is_empty() {
        return;
    }
    // What a range spans, and what is taken from a joined table, is not known until the rules are applied.
    let may_count = job.options.table.is_some()
        || job.spec.ranges().any(|[first, _]| may_span(job, &first.key))
        || hidden.iter().any(|(_, header)| job.wanted.fits(&name_key(header)));
    let name = |(column, header): &(u16, &str)| match header.is_empty() {
        true => Phrase::value(letters(*column)),
        false => known_by(Phrase::column(header), Phrase::value(letters(*column))),
    };
    let place = |(_, header): &(u16, &str)| Place { column: Some((*header).to_owned()), ..Place::default() };
    job.notices.add_as(Code::Hidden, if may_count { Weight::Result } else { Weight::Information }, || {
        let columns = Phrase::and(hidden.iter().map(name), NAMED_COLUMNS);
        let counts = may_count.then(|| say!("workbook-hidden-columns-count"));
        Notice::new(say!("workbook-hidden-columns", count = hidden.len(), columns = columns))
            .with_help(Phrase::sentences(counts.into_iter().chain([say!("workbook-hidden-columns-unshown")])))
            .with_cure(say!("workbook-cure-show-columns"), Fix::edit("output", "columns"))
            .at_all(hidden.iter().take(NAMED_COLUMNS).map(place))
    });
}

/// Each column's name from a header of several rows: the lowest one, unless the rules want another. Where that is there
/// twice, as `time` is under `Heat` and under `Final`, the one above it comes first.
fn stacked_headers(rows: &[SampleRow], wanted: &Wanted) -> Vec<String> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let names =
        |column: usize| rows.iter().rev().filter_map(move |row| row.cells.get(column)).filter(|name| !name.is_empty());
    let chosen = |column| {
        names(column).find(|name| wanted.lists(&name_key(name))).or(names(column).next()).cloned().unwrap_or_default()
    };
    let mut headers = Vec::from_iter((0..width).map(chosen));
    let mut counts: HashMap<String, usize> = HashMap::new();
    headers.iter().for_each(|name| *counts.entry(name_key(name)).or_default() += 1);
    // A heading over several columns stands in the first of them.
    let mut above = "";
    for (column, name) in headers.iter_mut().enumerate() {
        above = rows[0].cells.get(column).filter(|top| !top.is_empty()).map_or(above, String::as_str);
        let with_above = format!("{above} {name}");
        let is_wanted_so = wanted.prefers(&name_key(&with_above), &name_key(name));
        if !name.is_empty() && above != name && (counts[&name_key(name)] > 1 || is_wanted_so) {
            *name = with_above;
        }
    }
    headers
}
