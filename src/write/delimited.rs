//! CSV and TSV.

use super::line::{Line, Short, Space};
use super::options::{Out, WriteOptions, stream};
use super::verbatim;
use crate::grid::{BATCH, Grid, GridColumn, RawRows, Sink, name_of};
use crate::machine::{self, Finder, Kernel};
use crate::table::Text;
use crate::table::cells::{decode, needs_quotes, write_quoted};
use crate::table::scan::window;
use crate::value::notation::{Notation, feature};
use crate::value::number::TENS;
use crate::value::{Value, quantity};
use std::io;
use std::ops::Range;

pub fn write(grid: &impl Grid, delimiter: u8, options: &WriteOptions, out: Out) -> io::Result<()> {
    let headings = grid.headings();
    let sink =
        |tiers| Delimited { line: Line::EMPTY, delimiter, guard: !options.raw, alone: headings.len() == 1, tiers };
    out.write_all(if options.bom { "\u{FEFF}".as_bytes() } else { b"" })?;
    let (mut header, mut bytes) = (sink(&[]), Vec::new());
    headings.iter().enumerate().for_each(|(column, heading)| header.text(column, heading.name));
    Space::default().finish([&mut header.line], &mut bytes);
    out.write_all(&bytes)?;

    let prepare = |name: &String| {
        let mut cell = sink(&[]);
        cell.text(0, name);
        cell.line.as_short()
    };
    let values = |heading: &GridColumn| heading.tiers.iter().flat_map(|(names, _)| *names).map(prepare).collect();
    let tiers: Vec<_> = headings.iter().map(values).collect();
    stream(0..grid.len(), out, |rows, bytes| {
        let mut sinks: [_; BATCH] = std::array::from_fn(|_| sink(&tiers));
        let mut space = Space::default();
        grid.visit_by_turns(
            rows,
            &mut sinks,
            #[inline(always)]
            |sinks| space.finish(sinks.iter_mut().map(|sink| &mut sink.line), bytes),
        );
    })
}

/// Every cell is followed by a delimiter, and the last one of a row is then turned into the line's end.
struct Delimited<'a> {
    line: Line,
    delimiter: u8,
    guard: bool,
    /// In a table of one column a blank cell needs quotes, or its row would be an empty line.
    alone: bool,
    /// For each award, those of its values that are short, as they are written.
    tiers: &'a [Vec<Option<Short>>],
}

impl<'a> Delimited<'a> {
    #[inline(always)]
    fn written_tier(&self, column: usize, value: Option<usize>) -> Option<&'a Short> {
        match value {
            Some(value) => self.tiers[column].get(value)?.as_ref(),
            None => (!self.alone).then_some(&([0; 32], 0)),
        }
    }

    /// Ends a cell with any text, as it is.
    #[inline(never)]
    fn put_long(&mut self, text: &str) {
        self.line.extend(text.as_bytes());
        self.put(&[0], 0);
    }

    /// Ends a cell with the first `len` bytes of `padded`.
    #[inline(always)]
    fn put<const N: usize>(&mut self, padded: &[u8; N], len: usize) {
        self.line.put(padded, len, self.delimiter);
    }
}

/// Copies the rows that need no change. As a function of its own, this loop has the registers to itself.
struct WholeRows<'a, 'b> {
    sinks: &'a mut [Delimited<'b>],
    rows: RawRows<'a>,
    starts: &'a [u32],
}

impl Kernel for WholeRows<'_, '_> {
    type Output = u64;

    #[inline(always)]
    fn run(self, finder: impl Finder) -> u64 {
        let (WholeRows { sinks, rows, starts }, mut taken) = (self, u64::MAX);
        for (at, (sink, start)) in sinks.iter_mut().zip(starts.iter().map(|start| *start as usize)).enumerate() {
            match (verbatim::row_len(finder, rows, start), window(rows.content.as_bytes(), start)) {
                (Some(len), Some(padded)) if len < padded.len() => sink.line.put(padded, len, rows.delimiter),
                (Some(len), _) => sink.put_long(&rows.content[start..start + len]),
                (None, _) => taken &= !(1 << at),
            }
        }
        taken
    }
}

/// Whether a spreadsheet would run this cell.
pub(crate) fn is_formula(text: &str) -> bool {
    let is_value =
        || quantity::read(text, Notation::default()).is_ok_and(|(_, features)| features & feature::DATE == 0);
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
            write_quoted(text, |piece| self.line.extend(piece.as_bytes()));
        } else {
            self.line.extend(text.as_bytes());
        }
        self.put(&[0], 0);
    }

    fn number(&mut self, _: usize, digits: &str) {
        self.put_long(digits);
    }

    #[inline(always)]
    fn tier(&mut self, column: usize, value: Option<usize>, names: &[String]) {
        Sink::same_tier(std::slice::from_mut(self), column, value, names);
    }

    #[inline(always)]
    fn same_tier(sinks: &mut [Self], column: usize, value: Option<usize>, names: &[String]) {
        match sinks.first().and_then(|sink| sink.written_tier(column, value)) {
            Some((padded, len)) => sinks.iter_mut().for_each(|sink| sink.put(padded, *len)),
            None => sinks.iter_mut().for_each(|sink| sink.text(column, name_of(value, names))),
        }
    }

    #[inline(always)]
    fn whole_rows(sinks: &mut [Self], rows: RawRows, starts: &[u32]) -> u64 {
        let is_alike = sinks.first().is_some_and(|sink| sink.delimiter == rows.delimiter);
        if is_alike { machine::dispatch(WholeRows { sinks, rows, starts }) } else { 0 }
    }

    #[inline(always)]
    fn can_copy(&self, finder: impl Finder, rows: RawRows, start: usize) -> bool {
        self.delimiter == rows.delimiter && verbatim::row_len(finder, rows, start).is_some()
    }

    #[inline(always)]
    fn copy(&mut self, text: &Text, cells: Range<usize>) {
        match window(text.content.as_bytes(), cells.start) {
            Some(padded) if cells.len() < padded.len() => self.put(padded, cells.len()),
            _ => self.put_long(&text.content[cells]),
        }
    }

    #[inline(always)]
    fn raw(&mut self, column: usize, text: &Text, cell: Range<usize>) {
        match window(text.content.as_bytes(), cell.start) {
            Some(padded) if cell.len() < 64 && verbatim::is_simple(&padded[..cell.len()], self.delimiter) => {
                self.put(padded, cell.len())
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
            return self.put(&u128::from(ascii >> zeros).to_le_bytes(), 8 - zeros as usize / 8);
        }
        let point = 8 - scale;
        let first = (digits | 1 << (8 * (point - 1))).trailing_zeros() / 8;
        let places = (8 - digits.leading_zeros() / 8).saturating_sub(point) as usize;
        self.line.put(&u128::from(ascii >> (8 * first)).to_le_bytes(), (point - first) as usize, b'.');
        self.line.drop_end_if(places == 0);
        self.put(&(ascii >> (8 * point)).to_le_bytes(), places);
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
    use crate::testing::for_all;
    use proptest::prelude::*;

    #[test]
    fn numbers_are_written_as_everywhere_else() {
        let units = (0..10usize, 0..3usize)
            .prop_flat_map(|(digits, zeros)| (-2..TENS[digits]).prop_map(move |units| units * TENS[zeros]));
        for_all(50_000, (units, 0..9u32), |(units, scale)| {
            let mut out = Vec::new();
            let mut sink = Delimited { line: Line::EMPTY, delimiter: b',', guard: true, alone: false, tiers: &[] };
            (0..2).for_each(|column| sink.scaled(column, units, scale));
            Space::default().finish([&mut sink.line], &mut out);
            assert_eq!(String::from_utf8_lossy(&out), format!("{0},{0}\n", Value::Scaled(units, scale)));
        });
    }
}
