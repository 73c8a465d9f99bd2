//! Finds where each row starts, on all threads, and checks the shape of each.

use super::cells::{Unclosed, decode, is_line_end, next_row, unclosed_quote};
use super::lines::{LineIndex, line_ends};
use super::scan::scan_rows;
use super::text::Text;
use crate::machine::{self, Finder, Kernel};
use crate::message::{Code, Fault, Faults, KEPT_FAULTS, Phrase};
use crate::{limits, parallel};
use std::ops::Range;

const CHUNK_BYTES: usize = 1 << 20;

/// What to look for in the rows.
pub struct Layout<'a> {
    pub text: &'a Text,
    /// Where the rows start.
    pub body: usize,
    /// The cells of the header row.
    pub width: usize,
    /// The bytes of the header row, if a repeat of it is to be noted.
    pub header: Option<&'a [u8]>,
    /// Words to note when they are the first filled cell of a row.
    pub labels: &'a [&'a str],
}

/// A row that may not be an entrant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    Header,
    /// A position in [`Layout::labels`].
    Label(usize),
}

#[derive(Debug, Default, PartialEq)]
pub struct Rows {
    /// Every row but the empty ones.
    pub starts: Vec<u32>,
    pub short: Vec<u32>,
    pub remarks: Vec<(u32, Remark)>,
}

/// A flaw, and the offset at which it lies.
enum Flaw {
    Unclosed,
    LongCell,
    ExtraCell(usize),
}

#[derive(Default)]
struct Chunk {
    first: usize,
    limit: usize,
    /// Where the first row of the next chunk starts.
    next: usize,
    rows: Rows,
    flaws: Vec<(Flaw, Range<usize>)>,
    more_flaws: usize,
    line_ends: Vec<u32>,
}

pub fn index(layout: &Layout, faults: &mut Faults) -> Rows {
    index_in_chunks(layout, CHUNK_BYTES, faults)
}

/// Each chunk guesses that its first line end is not inside quotes. The chunk before it ends where it really
/// starts, so a wrong guess shows, and that chunk is scanned again.
fn index_in_chunks(layout: &Layout, chunk_bytes: usize, faults: &mut Faults) -> Rows {
    let (bytes, prefixes) = (layout.text.content.as_bytes(), Prefixes::new(layout));
    let scan =
        |first, limit, chunk: &mut Chunk| machine::dispatch(Scan { layout, prefixes: &prefixes, first, limit, chunk });
    let (body, end) = (layout.body.min(layout.text.end()), layout.text.end());
    let guess_and_scan = |bound: Range<usize>, chunk: &mut Chunk| {
        let (from, limit) = (body + bound.start, body + bound.end);
        let line_end = || bytes[from - 1..limit].iter().position(|byte| is_line_end(*byte));
        let guess = if from == body { body } else { line_end().map_or(limit, |at| from - 1 + at) };
        scan(next_row(bytes, guess), limit, chunk);
        chunk.line_ends = line_ends(bytes, from..limit);
    };
    let mut all_line_ends = line_ends(bytes, 0..body);
    let (mut all, mut next) = (Rows::default(), next_row(bytes, body));
    let keep = |chunk: &mut Chunk| {
        all_line_ends.append(&mut chunk.line_ends);
        if chunk.first != next {
            scan(next, chunk.limit, chunk);
        }
        next = chunk.next;
        chunk.flaws.iter().for_each(|(flaw, cell)| faults.add(|| word(layout, flaw, cell)));
        faults.count_more(chunk.more_flaws);
        if all.starts.len() + chunk.rows.starts.len() > limits::ROWS {
            return Err(limits::too_many_rows());
        } else if all.starts.capacity() == 0 {
            // Room for rows a little shorter than the first. What is never touched costs no memory.
            let likely = chunk.rows.starts.len() * (end - body).div_ceil(chunk_bytes);
            if all.starts.try_reserve_exact(limits::ROWS.min(likely + likely / 8)).is_ok() {
                all.starts = machine::with_huge_pages(std::mem::take(&mut all.starts));
            }
        }
        all.starts.extend(&chunk.rows.starts);
        all.short.append(&mut chunk.rows.short);
        all.remarks.append(&mut chunk.rows.remarks);
        Ok(())
    };
    let outcome = parallel::in_order(end - body, chunk_bytes, guess_and_scan, keep);
    if faults.keep(outcome).is_some() {
        layout.text.line_index.get_or_init(|| LineIndex::new(all_line_ends));
    }
    all
}

fn word(layout: &Layout, flaw: &Flaw, cell: &Range<usize>) -> Fault {
    let fault = match flaw {
        Flaw::Unclosed => unclosed_quote(),
        Flaw::LongCell => limits::long_cell(),
        Flaw::ExtraCell(field) => {
            let (position, cell) = (Phrase::value(field + 1), Phrase::cell(decode(&layout.text.content[cell.clone()])));
            Fault::table(Code::BadRow, say!("cell-extra", position = position, cell = cell, width = layout.width))
                .with_help(say!("cell-extra-help"))
        }
    };
    fault.at_line(layout.text.line_at(cell.start))
}

/// The first two bytes of rows that need a closer look: empty ones, and those that may have a label.
struct Prefixes {
    /// For each first byte, a bit for each second byte, in which 64 apart are alike.
    seconds: [u64; 256],
}

impl Prefixes {
    fn new(layout: &Layout) -> Prefixes {
        let mut seconds = [0; 256];
        // Bytes that may start white space: ASCII, and the leads of U+0085 to U+00A0, U+1680 to U+3000, and U+FEFF.
        for first in (0..=b' ').chain([b'"', layout.text.delimiter, 0xC2, 0xE1, 0xE2, 0xE3, 0xEF]) {
            seconds[usize::from(first)] = u64::MAX;
        }
        for label in layout.labels.iter().filter_map(|label| label.as_bytes().first_chunk::<2>()) {
            let cases = |byte: u8| [byte.to_ascii_lowercase(), byte.to_ascii_uppercase()];
            for (a, b) in cases(label[0]).into_iter().flat_map(|a| cases(label[1]).map(|b| (a, b))) {
                seconds[usize::from(a)] |= 1 << (b % 64);
            }
        }
        Prefixes { seconds }
    }

    #[inline(always)]
    fn matches(&self, row: &[u8]) -> bool {
        let starts = |first: &u8, second: &u8| self.seconds[usize::from(*first)] >> (second % 64) & 1 != 0;
        match row {
            [first, second, third, ..] => starts(first, second) && (*first != b'"' || starts(second, third)),
            _ => true,
        }
    }
}

/// Scans the rows that start from `first` up to `limit`.
struct Scan<'a> {
    layout: &'a Layout<'a>,
    prefixes: &'a Prefixes,
    first: usize,
    limit: usize,
    chunk: &'a mut Chunk,
}

impl Kernel for Scan<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, finder: impl Finder) {
        let Scan { layout, prefixes, first, limit, .. } = self;
        let (bytes, mut chunk) = (layout.text.content.as_bytes(), Chunk { first, limit, ..Chunk::default() });
        let mut starts = std::mem::take(&mut self.chunk.rows.starts);
        starts.clear();
        let (width, header) = (layout.width, layout.header.unwrap_or_default());
        let mut keep = |start: usize, cells: usize, rows: &mut Rows| {
            starts.push(start as u32);
            if cells < width {
                rows.short.push(start as u32);
            }
        };
        let mut start = first;
        while start < limit {
            start = scan_rows(
                finder,
                bytes,
                start..limit,
                layout.text.delimiter,
                #[inline(always)]
                |row, cells| {
                    let text = &bytes[row.clone()];
                    let is_usual = || !prefixes.matches(text) && !header.eq_ignore_ascii_case(text);
                    if cells <= width && (is_usual() || layout.look_closer(row.clone(), &mut chunk.rows)) {
                        keep(row.start, cells, &mut chunk.rows);
                    }
                    cells <= width
                },
            );
            if start < limit {
                let Some((end, cells)) = layout.check_slowly(start, &mut chunk) else {
                    start = bytes.len();
                    break;
                };
                if layout.look_closer(start..end, &mut chunk.rows) {
                    keep(start, cells, &mut chunk.rows);
                }
                start = next_row(bytes, end);
            }
        }
        (chunk.next, chunk.rows.starts) = (start, starts);
        *self.chunk = chunk;
    }
}

impl Layout<'_> {
    /// The end of a row and its number of cells; `None` when a quote runs on to the end of the file.
    #[cold]
    fn check_slowly(&self, start: usize, chunk: &mut Chunk) -> Option<(usize, usize)> {
        let text = self.text;
        let (mut shape, mut flaw) = (None, None);
        for (field, cell) in text.cells(start).enumerate() {
            let cell = match cell {
                Ok(cell) => cell,
                Err(Unclosed(at)) => {
                    (shape, flaw) = (None, Some((Flaw::Unclosed, at..at)));
                    break;
                }
            };
            shape = Some((cell.end, field + 1));
            let length = || decode(&text.content[cell.clone()]).len();
            if cell.len() > limits::CELL_BYTES && length() > limits::CELL_BYTES {
                flaw.get_or_insert((Flaw::LongCell, cell));
            } else if field >= self.width && length() > 0 {
                flaw.get_or_insert((Flaw::ExtraCell(field), cell));
            }
        }
        match flaw {
            Some(_) if chunk.flaws.len() == KEPT_FAULTS => chunk.more_flaws += 1,
            flaw => chunk.flaws.extend(flaw),
        }
        shape
    }

    /// Notes a label or a header, which may have its own byte-order mark. Says whether the row holds anything.
    #[cold]
    fn look_closer(&self, row: Range<usize>, rows: &mut Rows) -> bool {
        let (start, text) = (row.start as u32, &self.text.content[row.clone()]);
        let Some(first) = self.text.row(row.start).find(|cell| !cell.is_empty()) else { return false };
        let word = first.trim_end_matches([':', '：']);
        if let Some(label) = self.labels.iter().position(|label| label.eq_ignore_ascii_case(word)) {
            rows.remarks.push((start, Remark::Label(label)));
        } else if text.strip_prefix('\u{FEFF}').is_some_and(|row| Some(row.as_bytes()) == self.header) {
            rows.remarks.push((start, Remark::Header));
        }
        if self.header.is_some_and(|header| header.eq_ignore_ascii_case(text.as_bytes())) {
            rows.remarks.push((start, Remark::Header));
        }

        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::prelude::*;

    #[test]
    fn chunk_borders_change_nothing() {
        let pieces = [
            "a,b\n",
            "\"x\ny\",1\r\n",
            "\"\n\n,\n\",\"\"\"\"\n",
            "\n",
            ",\r",
            "6\" nail,2\n",
            "Total\n",
            "a,b,c\n",
            "\"z",
        ];
        let rows = (7..=pieces.len())
            .prop_flat_map(|kinds| prop::collection::vec(prop::sample::select(pieces[..kinds].to_vec()), 30));
        for_all(500, (rows, 1..40usize), |(rows, chunk_bytes)| {
            let text = Text::delimited(rows.concat(), b',');
            let layout = Layout { text: &text, body: 0, width: 2, header: Some(b"a,b"), labels: &["total"] };
            let outcome = |chunk_bytes| {
                let mut faults = Faults::default();
                (index_in_chunks(&layout, chunk_bytes, &mut faults), format!("{faults:?}"))
            };
            assert_eq!(outcome(chunk_bytes), outcome(CHUNK_BYTES));
        });
    }
}
