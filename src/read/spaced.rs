//! Columns separated by runs of spaces.

use super::body::Body;
use super::header::{Header, SAMPLE_ROWS, SampleRow};
use super::job::Job;
use super::lines::{empty_file, filled_lines, too_many_fields};
use super::wanted::Wanted;
use crate::limits;
use crate::message::{Code, Fault, Phrase};
use crate::table::{Builder, Origin};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// The bytes of each field of a line. With `wide_gaps` a single space belongs to its field, as in `Ann Lee`.
fn fields(line: &str, wide_gaps: bool) -> Vec<Range<usize>> {
    let mut fields: Vec<Range<usize>> = Vec::new();
    for word in line.split_whitespace() {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        match fields.last_mut() {
            Some(last) if wide_gaps && &line[last.end..start] == " " => last.end = start + word.len(),
            _ => fields.push(start..start + word.len()),
        }
    }
    fields
}

struct Trial {
    wide_gaps: bool,
    rows: Vec<SampleRow>,
    header: Header,
}

impl Trial {
    fn best(text: &str, wanted: &Wanted) -> Trial {
        let [narrow, wide] = [false, true].map(|wide_gaps| {
            let cells = |line: &str| {
                fields(line, wide_gaps)
                    .into_iter()
                    .take(limits::COLUMNS + 1)
                    .map(|field| line[field].to_owned())
                    .collect()
            };
            let rows: Vec<SampleRow> = filled_lines(text)
                .take(SAMPLE_ROWS)
                .map(|(line, text)| SampleRow { line, cells: cells(text) })
                .collect();
            Trial { wide_gaps, header: wanted.find(&rows), rows }
        });
        let merit = |trial: &Trial| (trial.header.merit(), trial.width() > 1, trial.agreeing());
        if merit(&wide) > merit(&narrow) { wide } else { narrow }
    }

    fn table(&self) -> &[SampleRow] {
        &self.rows[self.header.row().unwrap_or(0)..]
    }

    fn width(&self) -> usize {
        match self.header {
            Header::Absent => self.rows.iter().map(|row| row.cells.len()).max(),
            _ => self.table().first().map(|row| row.cells.len()),
        }
        .unwrap_or(0)
    }

    fn agreeing(&self) -> usize {
        self.table().iter().filter(|row| row.cells.len() == self.width()).count()
    }
}

/// Whether spaces suit the text better than the best delimiter, which found `rival`.
pub fn does_better(text: &str, wanted: &Wanted, rival: Header, rival_splits: bool) -> bool {
    let trial = Trial::best(text, wanted);
    // A title such as "Best score by class" holds a column's name too, but the rows under it do not fit it.
    let fits = trial.width() > 1 && 2 * trial.agreeing() > trial.table().len();
    let header_is_delimited = trial
        .header
        .row()
        .and(trial.table().first())
        .is_some_and(|row| row.cells.iter().any(|cell| cell.contains([',', ';', '|'])));
    let (merit, rival_merit) = (trial.header.merit(), rival.merit());
    let certain = matches!(trial.header, Header::Found(..)) && !rival_splits && trial.agreeing() > 1;
    (fits || certain)
        && !header_is_delimited
        && (merit > rival_merit || (merit == rival_merit && !rival_splits && trial.agreeing() == trial.table().len()))
}

pub fn read(job: &mut Job, text: &str) -> Result<Body, Fault> {
    let trial = Trial::best(text, &job.wanted);
    if trial.rows.is_empty() {
        return Err(empty_file());
    }
    let headers = job.headers(&trial.rows, trial.header);
    let lines = filled_lines(text).skip(trial.header.row().unwrap_or(0));
    let header_line =
        trial.header.row().and(lines.clone().next()).map(|(_, line)| on_screen(line, &fields(line, trial.wide_gaps)));
    let mut builder = Builder::default();
    for (number, line) in lines {
        let fields = fields(line, trial.wide_gaps);
        if fields.len() > headers.len() {
            return Err(too_many_fields(number, fields.len(), headers.len()));
        }
        if fields.len() < headers.len()
            && header_line.as_ref().is_some_and(|header| skips_a_column(line, &fields, header))
        {
            return Err(Fault::table(Code::BadRow, say!("files-skipped-column"))
                .with_help(say!("files-skipped-column-help", sign = Phrase::cell("-")))
                .at_line(number));
        }
        builder.start_row(number)?;
        fields.into_iter().enumerate().try_for_each(|(field, bytes)| builder.cell(field, &line[bytes]))?;
    }
    let header_row = trial.header.row().map(|_| builder.first_row());
    Ok(Body::under_header(builder.finish(Origin::Typed), 0, headers, header_row))
}

/// The screen columns that each field covers.
fn on_screen(line: &str, fields: &[Range<usize>]) -> Vec<Range<usize>> {
    let (mut byte, mut column) = (0, 0);
    let mut advance = |to: usize| {
        column += line[std::mem::replace(&mut byte, to)..to].width();
        column
    };
    fields.iter().map(|field| advance(field.start)..advance(field.end)).collect()
}

/// Whether the last field of a short, aligned row stands under a later header than the one that it would get.
fn skips_a_column(line: &str, fields: &[Range<usize>], header: &[Range<usize>]) -> bool {
    let Some(last) = on_screen(line, fields).pop() else { return false };
    line.contains("  ") && last.start >= header[fields.len() - 1].end && last.end > header[fields.len()].start
}
