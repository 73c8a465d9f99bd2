//! CSV and TSV.

use super::grid::{Grid, Sink, stream};
use super::{Out, WriteOptions, verbatim};
use crate::machine::Finder;
use crate::table::Text;
use crate::table::cells::{decode, needs_quotes, write_quoted};
use crate::value::Value;
use crate::value::number::TENS;
use crate::value::quantity::{self, Habits, sign};
use std::io;
use std::ops::Range;

/// Short cells are copied as this many bytes, which takes no loop, and the surplus is cut off again.
const STRIDE: usize = 32;

pub fn write(grid: &impl Grid, delimiter: u8, options: &WriteOptions, out: Out) -> io::Result<()> {
    let headings = grid.headings();
    let sink = |bytes| Delimited { bytes, delimiter, guard: !options.raw, alone: headings.len() == 1, tiers: &[] };
    let mut header = sink(if options.bom { "\u{FEFF}".into() } else { Vec::new() });
    headings.iter().enumerate().for_each(|(column, heading)| header.text(column, heading.name));
    header.end_row();
    out.write_all(&header.bytes)?;

    let prepare = |name: &String| {
        let mut cell = sink(Vec::new());
        cell.text(0, name);
        let len = cell.bytes.len() - 1;
        cell.bytes.resize(len + STRIDE, 0);
        (cell.bytes, len)
    };
    let tiers: Vec<Vec<_>> = headings
        .iter()
        .map(|heading| heading.tiers.iter().flat_map(|(names, _)| *names).map(prepare).collect())
        .collect();
    stream(grid.len(), out, |rows, bytes| {
        let mut sink = Delimited { tiers: &tiers, ..sink(std::mem::take(bytes)) };
        grid.visit(rows, &mut sink);
        *bytes = sink.bytes;
    })
}

/// Every cell is followed by a delimiter, and the last one of a row is then turned into the line's end.
struct Delimited<'a> {
    bytes: Vec<u8>,
    delimiter: u8,
    guard: bool,
    /// In a table of one column a blank cell needs quotes, or its row would be an empty line.
    alone: bool,
    /// For each award, its values as they are written, padded, and their lengths.
    tiers: &'a [Vec<(Vec<u8>, usize)>],
}

/// Whether a spreadsheet would run this cell.
fn is_formula(text: &str) -> bool {
    let is_value = || quantity::read(text, Habits::default()).is_ok_and(|(_, signs)| signs & sign::DATE == 0);
    text.len() > 1 && text.starts_with(['=', '+', '-', '@']) && !is_value()
}

impl Delimited<'_> {
    /// Writes the first `len` bytes of `padded`, which is longer, and a delimiter.
    #[inline(always)]
    fn append<const N: usize>(&mut self, padded: &[u8; N], len: usize) {
        let end = self.bytes.len() + len;
        self.bytes.extend_from_slice(padded);
        self.bytes[end] = self.delimiter;
        self.bytes.truncate(end + 1);
    }

    /// The same from a source of any length.
    #[inline(always)]
    fn copy(&mut self, source: &[u8], len: usize) {
        match source.first_chunk::<STRIDE>() {
            Some(padded) if len < STRIDE => self.append(padded, len),
            _ => {
                self.bytes.extend_from_slice(&source[..len]);
                self.bytes.push(self.delimiter);
            }
        }
    }
}

impl Sink for Delimited<'_> {
    #[inline(never)]
    fn text(&mut self, _: usize, text: &str) {
        let guarded;
        let text = if self.guard && is_formula(text) {
            guarded = format!("'{text}");
            &guarded
        } else {
            text
        };
        if needs_quotes(text.as_bytes(), self.delimiter) || (self.alone && text.is_empty()) {
            write_quoted(text, |piece| self.bytes.extend_from_slice(piece.as_bytes()));
        } else {
            self.bytes.extend_from_slice(text.as_bytes());
        }
        self.bytes.push(self.delimiter);
    }

    #[inline(always)]
    fn end_row(&mut self) {
        match self.bytes.last_mut() {
            Some(last) if *last == self.delimiter => *last = b'\n',
            _ => self.bytes.push(b'\n'),
        }
    }

    #[inline(always)]
    fn tier(&mut self, column: usize, value: Option<usize>, name: &str) {
        match value.and_then(|value| self.tiers[column].get(value)) {
            Some((bytes, len)) => self.copy(bytes, *len),
            None if name.is_empty() && !self.alone => self.bytes.push(self.delimiter),
            None => self.text(column, name),
        }
    }

    #[inline(always)]
    fn whole_row(&mut self, finder: impl Finder, text: &Text, mut start: usize, mut fields: usize) -> bool {
        let before = self.bytes.len();
        while let Some((window, run)) = verbatim::run(finder, text, start).filter(|_| text.delimiter == self.delimiter)
        {
            if run.cells > fields || run.ends_row != (run.cells == fields) {
                break;
            }
            self.append(window, run.len);
            if run.ends_row {
                return true;
            }
            (start, fields) = (start + run.len + 1, fields - run.cells);
        }
        self.bytes.truncate(before);
        false
    }

    #[inline(always)]
    fn raw(&mut self, column: usize, text: &Text, cell: Range<usize>) {
        let (source, len) = (&text.content.as_bytes()[cell.start..], cell.end - cell.start);
        if verbatim::is_simple(&source[..len], self.delimiter) {
            self.copy(source, len)
        } else {
            self.text(column, &decode(&text.content[cell]))
        }
    }

    #[inline(always)]
    fn scaled(&mut self, column: usize, units: i64, scale: u32) {
        if !(0..TENS[8]).contains(&units) || scale > 7 {
            return self.number(column, &Value::Scaled(units, scale).to_string());
        }
        let digits = eight_digits(units as u32);
        // The whole part keeps its last digit; the fraction loses its trailing zeros.
        let point = 8 - scale;
        let first = (digits.trailing_zeros() / 8).min(point - 1);
        let ascii = digits | u64::from_ne_bytes([b'0'; 8]);
        self.append(&u128::from(ascii >> (8 * first)).to_le_bytes(), (point - first) as usize);
        if scale > 0 {
            let places = (8 - digits.leading_zeros() / 8).saturating_sub(point) as usize;
            self.bytes.pop();
            self.append(
                &u128::from(ascii >> (8 * point) << 8 | u64::from(b'.')).to_le_bytes(),
                places + usize::from(places > 0),
            );
        }
    }
}

/// The decimal digits of a number below 10^8, one a byte, the first in the lowest.
#[inline(always)]
fn eight_digits(number: u32) -> u64 {
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    // Multiplying and shifting divides every lane at once: by 100, and then by 10.
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (pairs - 10 * tens) << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_everywhere_else() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..50_000 {
            let (units, scale) =
                (random.i64(-2..TENS[random.clone().usize(..10)]) * TENS[random.usize(..3)], random.u32(..9));
            let mut sink = Delimited { bytes: Vec::new(), delimiter: b',', guard: true, alone: false, tiers: &[] };
            sink.scaled(0, units, scale);
            assert_eq!(String::from_utf8_lossy(&sink.bytes), format!("{},", Value::Scaled(units, scale)));
        }
    }
}
