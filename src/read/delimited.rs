//! CSV and its kin: chooses the delimiter together with the header. The text is then used where it lies.

use super::body::Body;
use super::header::{Header, SAMPLE_ROWS, SampleRow};
use super::job::Job;
use super::lines::empty_file;
use super::options::InputFormat;
use super::spaced;
use super::wanted::Wanted;
use crate::limits;
use crate::machine::Content;
use crate::message::Fault;
use crate::table::Text;
use crate::table::cells::{Cells, Unclosed, decode, line_at, next_row, unclosed_quote};
use std::cmp::Reverse;
use std::ops::Range;

const DELIMITERS: [u8; 4] = *b"\t;,|";

/// The first rows as one delimiter cuts them.
struct Trial {
    delimiter: u8,
    rows: Vec<SampleRow>,
    bytes: Vec<Range<usize>>,
    unclosed: Option<Unclosed>,
    header: Header,
}

impl Trial {
    fn new(text: &str, mut start: usize, delimiter: u8, wanted: &Wanted) -> Trial {
        let (mut rows, mut bytes, mut unclosed) = (Vec::new(), Vec::new(), None);
        let (mut line, mut counted_to) = (1, 0);
        while rows.len() < SAMPLE_ROWS && unclosed.is_none() {
            start = next_row(text.as_bytes(), start);
            if start == text.len() {
                break;
            }
            let (mut cells, mut end) = (Vec::new(), start);
            for cell in Cells::new(text, start, delimiter) {
                match cell {
                    Ok(cell) => {
                        end = cell.end;
                        cells.extend((cells.len() <= limits::COLUMNS).then(|| decode(&text[cell]).into_owned()));
                    }
                    Err(fault) => unclosed = Some(fault),
                }
            }
            if unclosed.is_none() && cells.iter().any(|cell| !cell.is_empty()) {
                (line, counted_to) = (line + line_at(&text.as_bytes()[counted_to..], start - counted_to) - 1, start);
                rows.push(SampleRow { line, cells });
                bytes.push(start..end);
            }
            start = end;
        }
        Trial { delimiter, header: wanted.find(&rows), rows, bytes, unclosed }
    }

    fn width(&self) -> usize {
        self.rows.get(self.header.row().unwrap_or(0)).map_or(0, |row| row.cells.len())
    }

    /// Greater is better. Among guesses, the right delimiter gives row after row the header's number of cells.
    fn merit(&self, wanted: &Wanted) -> impl Ord + use<> {
        let agreeing =
            self.rows.iter().skip(self.header.row().unwrap_or(0)).filter(|row| row.cells.len() == self.width());
        // `team*` also fits a header that the wrong delimiter has run together with the next.
        let guessed = matches!(self.header, Header::Guessed(..)) || wanted.has_wildcards();
        (self.header.merit(), self.width() > 1, guessed.then(|| (agreeing.count(), self.width())))
    }
}

/// Excel's first line `sep=;`: the delimiter, and the line's length.
fn declared_delimiter(text: &str) -> Option<(u8, usize)> {
    let line = text.split(['\n', '\r']).next()?;
    let (word, rest) = line.trim_start_matches([' ', '"']).split_at_checked(4)?;
    let (delimiter, after) = rest.as_bytes().split_first()?;
    let is_sign = *delimiter == b'\t' || (delimiter.is_ascii_punctuation() && *delimiter != b'"');
    (word.eq_ignore_ascii_case("sep=") && is_sign && !after.iter().any(u8::is_ascii_alphanumeric))
        .then_some((*delimiter, line.len()))
}

pub fn read(job: &mut Job, text: Content, may_be_spaced: bool) -> Result<Body, Fault> {
    let declared = declared_delimiter(&text);
    let start = declared.map_or(0, |(_, len)| len);
    let by_format = (job.options.format == Some(InputFormat::Tsv)).then_some(b'\t');
    let given = job.options.delimiter.map(|mark| mark as u8).or(by_format).or(declared.map(|(delimiter, _)| delimiter));
    let candidates = given.map_or(DELIMITERS.to_vec(), |delimiter| vec![delimiter]);
    let mut trials: Vec<Trial> = Vec::new();
    // The usual one goes first, and the choice among equals is by the order of the list.
    let mut turns = candidates.clone();
    turns.sort_by_key(|delimiter| *delimiter != b',');
    for delimiter in turns {
        // A sign that is not in the rows cannot beat one that has found every column. With many small files that adds up.
        let beats_it = |trial: &Trial| trial.width() > 1 && matches!(trial.header, Header::Found(..));
        let is_absent =
            |trial: &Trial| trial.bytes.last().is_some_and(|last| !text.as_bytes()[..last.end].contains(&delimiter));
        if !trials.iter().any(|trial| beats_it(trial) && is_absent(trial)) {
            trials.push(Trial::new(&text, start, delimiter, &job.wanted));
        }
    }
    let best = trials
        .into_iter()
        .max_by_key(|trial| {
            (trial.merit(&job.wanted), Reverse(candidates.iter().position(|own| *own == trial.delimiter)))
        })
        .ok_or_else(empty_file)?;

    let found = matches!(best.header, Header::Found(..)) && (best.width() > 1 || !job.wanted.has_wildcards());
    if may_be_spaced
        && given.is_none()
        && !found
        && spaced::does_better(&text, &job.wanted, best.header, best.width() > 1)
    {
        return spaced::read(job, &text);
    }
    let lacks_columns = matches!(best.header, Header::Guessed(..)) && !job.wanted.is_empty();
    match best.unclosed {
        Some(Unclosed(at)) if best.rows.is_empty() || lacks_columns => {
            return Err(unclosed_quote().at_line(line_at(text.as_bytes(), at)));
        }
        _ if best.rows.is_empty() => return Err(empty_file()),
        _ => {}
    }
    let headers = job.headers(&best.rows, best.header);
    let header_row = best.header.row().map(|at| best.bytes[at].clone());
    Ok(Body::under_header(Text::delimited(text, best.delimiter), start, headers, header_row))
}
