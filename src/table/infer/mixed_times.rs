//! Notices a column of times in which some cells seem to be in another unit than the rest.
//!
//! A cell is doubted only if it is far from all the others as it is read, and would be among them in the other unit.
//! So `58.40` beside `1:01:15` is, and beside `1:01.15` is not.

use super::survey::Survey;
use crate::ids::Row;
use crate::message::{Code, Notice, Notices, Phrase};
use crate::value::notation::feature;
use crate::value::{Column, Ratio, Value};

/// How many times as large one time must be to be far from another.
const FAR: u32 = 8;
const HOUR: u32 = 3600;

/// The least and the greatest of some times, and the row of the least.
#[derive(Clone)]
struct Spread {
    least: Ratio,
    greatest: Ratio,
    row: Row,
}

impl Spread {
    fn of<'a>(times: impl Iterator<Item = &'a Time> + Clone) -> Option<Spread> {
        let least = times.clone().min_by_key(|time| &time.seconds)?;
        Some(Spread {
            least: least.seconds.clone(),
            greatest: times.map(|time| &time.seconds).max()?.clone(),
            row: least.row,
        })
    }

    fn is_far_above(&self, seconds: &Ratio) -> bool {
        seconds * Ratio::from(FAR) < self.least
    }

    fn is_near(&self, seconds: Ratio) -> bool {
        &seconds * Ratio::from(3u8) >= self.least && seconds <= &self.greatest * Ratio::from(3u8)
    }
}

struct Time {
    row: Row,
    seconds: Ratio,
    is_bare_number: bool,
    has_fraction: bool,
    colons: usize,
    /// As a spreadsheet writes what it has taken for hours and minutes.
    is_whole_minutes: bool,
}

/// Whether the values above zero are spread widely enough, or run long enough, to be worth a second reading.
fn may_be_mixed(values: &Column) -> bool {
    let mut ends = Vec::new();
    for block in values.blocks() {
        let Some((_, greatest)) = block.bounds else { continue };
        let mut least = i64::MAX;
        block.each_unit(|units| least = if units > 0 { least.min(units) } else { least });
        ends.extend(
            [least, greatest]
                .map(|units| Value::Scaled(units, block.scale).ratio())
                .into_iter()
                .filter(|_| greatest > 0),
        );
    }
    let is_wide = |(least, greatest): (&Ratio, &Ratio)| {
        least * Ratio::from(FAR) < *greatest || *greatest >= Ratio::from(24 * HOUR)
    };
    values.blocks().iter().any(|block| !block.is_scaled())
        || ends.iter().min().zip(ends.iter().max()).is_some_and(is_wide)
}

impl Survey<'_> {
    pub fn note_mixed_times(&self, values: &Column, notices: &mut Notices) {
        // Gaps to a leader start from nothing, and so are always spread widely.
        if self.has(feature::PLUS) || !self.has(feature::ANY_TIME) || !may_be_mixed(values) {
            return;
        }
        let time = |row: Row| {
            let (text, seconds) = (self.table.cell(row, self.column), values.get(row)?.ratio());
            let (is_bare_number, colons) =
                (self.parser.read_cell(&text).ok()?.1 & feature::ANY_TIME == 0, text.matches(':').count());
            (seconds > Ratio::ZERO).then(|| Time {
                row,
                seconds,
                is_bare_number,
                has_fraction: colons == 1 && text.contains(['.', ',']),
                colons,
                is_whole_minutes: colons == 2 && text.ends_with(":00"),
            })
        };
        let times = Vec::from_iter(self.table.rows().filter_map(time));
        if let Some(notice) =
            self.bare_number(&times).or_else(|| self.minutes_as_hours(&times)).or_else(|| self.hours_as_minutes(&times))
        {
            notices.add(Code::MixedTimes, || notice);
        }
    }

    /// `unit` is the variant that says how the cell in `row` is read.
    fn beside(&self, row: Row, other: Row, unit: &'static str) -> Notice {
        let (table, column) = (self.table, self.column);
        Notice::new(say!(
            "cell-odd-time",
            unit = Phrase::case(unit),
            column = Phrase::column(&table.headings[column].name),
            cell = self.text(row),
            row = table.row_named(row),
            other = self.text(other),
            other_row = table.row_named(other),
        ))
        .at_all([row, other].map(|row| table.cell_place(row, column)))
    }

    fn bare_number(&self, times: &[Time]) -> Option<Notice> {
        let clocks = Spread::of(times.iter().filter(|time| !time.is_bare_number))?;
        // A meet that is timed to hundredths has its sprints in the same column as its long races.
        let is_timed_finely = times.iter().all(|time| time.is_bare_number || time.has_fraction);
        let mut small = times.iter().filter(|time| time.is_bare_number && clocks.is_far_above(&time.seconds));
        small.find_map(|time| {
            let fits_as = |unit: u32| clocks.is_near(&time.seconds * Ratio::from(unit));
            let help = if fits_as(24 * HOUR) {
                say!("cell-lost-format-help")
            } else if (fits_as(60) || fits_as(HOUR)) && clocks.least >= Ratio::from(120u8) && !is_timed_finely {
                say!("cell-add-colons-help")
            } else {
                return None;
            };
            Some(self.beside(time.row, clocks.row, "seconds").with_help(help))
        })
    }

    /// A spreadsheet takes a typed `23:45` for hours and minutes, and a typed `1:02:10` as it was meant.
    fn minutes_as_hours(&self, times: &[Time]) -> Option<Notice> {
        let may_be_minutes = |time: &&Time| {
            time.is_whole_minutes && (Ratio::from(10 * HOUR)..Ratio::from(100 * HOUR)).contains(&time.seconds)
        };
        let long = Spread::of(times.iter().filter(may_be_minutes))?;
        let help = say!("cell-taken-for-hours-help");
        if times.iter().all(|time| time.is_whole_minutes) {
            let longest = times.iter().max_by_key(|time| &time.seconds)?;
            let notice =
                self.beside(longest.row, long.row, "day").with_cures([self.table.declare(self.column, "time m:s")]);
            return (longest.seconds >= Ratio::from(24 * HOUR) && times.len() > 2).then(|| notice.with_help(help));
        }
        let others = Spread::of(times.iter().filter(|time| !may_be_minutes(time)))?;
        (long.is_far_above(&others.greatest) && others.is_near(&long.greatest / Ratio::from(60u8)))
            .then(|| self.beside(long.row, others.row, "hours").with_help(help))
    }

    fn hours_as_minutes(&self, times: &[Time]) -> Option<Notice> {
        let long = Spread::of(times.iter().filter(|time| time.colons == 2))?;
        let short = Spread::of(times.iter().filter(|time| time.colons == 1))?;
        (long.is_far_above(&short.greatest) && long.is_near(&short.greatest * Ratio::from(60u8)))
            .then(|| self.beside(short.row, long.row, "minutes").with_help(say!("cell-add-seconds-help")))
    }
}
