//! CSV and TSV.

use super::buffer::{Buffer, Short};
use super::grid::{Grid, Heading, Sink, name_of};
use super::{Out, WriteOptions, verbatim};
use crate::machine::Finder;
use crate::parallel;
use crate::table::Text;
use crate::table::cells::{decode, needs_quotes, write_quoted};
use crate::value::number::TENS;
use crate::value::quantity::{self, Habits, sign};
use crate::value::{BLOCK, Value};
use std::io;
use std::ops::Range;

pub fn write(grid: &impl Grid, delimiter: u8, options: &WriteOptions, out: Out) -> io::Result<()> {
    let headings = grid.headings();
    let sink = |out| Delimited { out, delimiter, guard: !options.raw, alone: headings.len() == 1, tiers: &[] };
    let mut header = sink(Buffer::default());
    header.out.extend(if options.bom { "\u{FEFF}".as_bytes() } else { b"" });
    headings.iter().enumerate().for_each(|(column, heading)| header.text(column, heading.name));
    header.end_row();
    out.write_all(header.out.bytes())?;

    let prepare = |name: &str| {
        let mut cell = sink(Buffer::default());
        cell.text(0, name);
        cell.out.as_short()
    };
    let values = |heading: &Heading| {
        Vec::from_iter(heading.tiers.iter().flat_map(|(names, _)| *names).map(|name| prepare(name)))
    };
    let tiers: Vec<_> = headings.iter().map(values).collect();
    let make = |at: usize, buffer: &mut Buffer| {
        let mut sink = Delimited { tiers: &tiers, ..sink(std::mem::take(buffer)) };
        sink.out.len = 0;
        grid.visit(at * BLOCK..grid.len().min((at + 1) * BLOCK), &mut sink);
        *buffer = sink.out;
    };
    parallel::in_order(grid.len().div_ceil(BLOCK), make, |buffer| out.write_all(buffer.bytes()))
}

/// Every cell is followed by a delimiter, and the last one of a row is then turned into the line's end.
struct Delimited<'a> {
    out: Buffer,
    delimiter: u8,
    guard: bool,
    /// In a table of one column a blank cell needs quotes, or its row would be an empty line.
    alone: bool,
    /// For each award, those of its values that are short, as they are written.
    tiers: &'a [Vec<Option<Short>>],
}

/// Whether a spreadsheet would run this cell.
fn is_formula(text: &str) -> bool {
    let is_value = || quantity::read(text, Habits::default()).is_ok_and(|(_, signs)| signs & sign::DATE == 0);
    text.len() > 1 && text.starts_with(['=', '+', '-', '@']) && !is_value()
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
            write_quoted(text, |piece| self.out.extend(piece.as_bytes()));
        } else {
            self.out.extend(text.as_bytes());
        }
        self.out.put(&[0], 0, self.delimiter);
    }

    #[inline(always)]
    fn end_row(&mut self) {
        self.out.replace_last(b'\n');
    }

    #[inline(always)]
    fn tier(&mut self, column: usize, value: Option<usize>, names: &[String]) {
        match value.and_then(|value| self.tiers[column].get(value)?.as_ref()) {
            Some((padded, len)) => self.out.put(padded, *len, self.delimiter),
            None if value.is_none() && !self.alone => self.out.put(&[0], 0, self.delimiter),
            None => self.text(column, name_of(value, names)),
        }
    }

    #[inline(always)]
    fn whole_row(&mut self, finder: impl Finder, text: &Text, mut start: usize, mut fields: usize) -> bool {
        let before = self.out.len;
        while text.delimiter == self.delimiter
            && let Some((window, run)) = verbatim::run(finder, text, start)
        {
            self.out.put(window, run.len, self.delimiter);
            if run.ends_row && run.cells == fields {
                return true;
            } else if run.ends_row || run.cells >= fields {
                break;
            }
            (start, fields) = (start + run.len + 1, fields - run.cells);
        }
        self.out.len = before;
        false
    }

    #[inline(always)]
    fn raw(&mut self, column: usize, text: &Text, cell: Range<usize>) {
        match text.content.as_bytes()[cell.start..].first_chunk::<64>() {
            Some(padded) if cell.len() < 64 && verbatim::is_simple(&padded[..cell.len()], self.delimiter) => {
                self.out.put(padded, cell.len(), self.delimiter)
            }
            _ => self.text(column, &decode(&text.content[cell])),
        }
    }

    #[inline(always)]
    fn scaled(&mut self, column: usize, units: i64, scale: u32) {
        if !(0..TENS[8]).contains(&units) || scale > 7 {
            return self.number(column, &Value::Scaled(units, scale).to_string());
        }
        let digits = eight_digits(units as u32);
        let ascii = digits | u64::from_ne_bytes([b'0'; 8]);
        // The whole part keeps its last digit; the fraction loses its trailing zeros.
        if scale == 0 {
            let zeros = (digits | 1 << 56).trailing_zeros() & !7;
            return self.out.put(&u128::from(ascii >> zeros).to_le_bytes(), 8 - zeros as usize / 8, self.delimiter);
        }
        let point = 8 - scale;
        let first = (digits | 1 << (8 * (point - 1))).trailing_zeros() / 8;
        let places = (8 - digits.leading_zeros() / 8).saturating_sub(point) as usize;
        self.out.put(&u128::from(ascii >> (8 * first)).to_le_bytes(), (point - first) as usize, b'.');
        self.out.len -= usize::from(places == 0);
        self.out.put(&(ascii >> (8 * point)).to_le_bytes(), places, self.delimiter);
    }
}

/// The decimal digits of a number below 10^8, one a byte, the first in the lowest.
#[inline(always)]
fn eight_digits(number: u32) -> u64 {
    static FOURS: [u32; 10_000] = {
        let (mut fours, mut n) = ([0; 10_000], 0);
        while n < 10_000 {
            fours[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
            n += 1;
        }
        fours
    };
    u64::from(FOURS[number as usize / 10_000]) | u64::from(FOURS[number as usize % 10_000]) << 32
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
            let mut sink = Delimited { out: Buffer::default(), delimiter: b',', guard: true, alone: false, tiers: &[] };
            sink.scaled(0, units, scale);
            assert_eq!(String::from_utf8_lossy(sink.out.bytes()), format!("{},", Value::Scaled(units, scale)));
        }
    }
}
