//! Countback: each entrant's values, best first, compared in turn. Only entrants who are still tied are compared.

use crate::ids::{Id, Row};
use crate::order::{Direction, Groups, Key};
use crate::parallel;
use crate::value::{Aligned, BLANK, BLOCK, Column, Exact, Sets, Value, Vector};
use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};
use typed_index_collections::TiVec;

/// One sorted series for each row, or for each group.
pub struct Series {
    /// The series end to end.
    values: Vector,
    /// Where each starts, and then where the last ends.
    starts: Vec<usize>,
    sets: Arc<Sets>,
    direction: Direction,
    /// Where this is not true, a row's values are kept with the other sign.
    as_written: Option<Arc<Column>>,
    /// Every row of a group asks the same of [`Series::shared`], and the series may be long.
    asked: Mutex<HashMap<(usize, usize), usize>>,
}

/// A series among those of a tie.
struct Rival {
    lead: u64,
    series: u32,
    /// Whether it has more values than its lead holds.
    is_longer: bool,
}

fn better<T: Ord>(direction: Direction, a: &T, b: &T) -> Ordering {
    if direction == Direction::Ascending { a.cmp(b) } else { b.cmp(a) }
}

impl Series {
    pub fn new(columns: &[Arc<Column>], sets: Arc<Sets>, direction: Direction) -> Series {
        let filled = columns.iter().filter(|column| !column.is_all_blank());
        let gathered = filled.map(|column| column.gather(sets.rows_of_all(0..sets.len()).iter().copied()));
        let (values, starts) = match Aligned::new(gathered.collect()) {
            Aligned::Scaled(columns, scale) => {
                let (units, starts) = sorted(&columns, &sets, direction);
                (Vector::Scaled { units, scale }, starts)
            }
            Aligned::Wide(mut columns) => {
                if columns.iter().flatten().flatten().any(Value::is_near) {
                    columns.iter_mut().flatten().flatten().for_each(|value| *value = Value::Ratio(value.beside_near()));
                }
                let (wide, starts) = sorted(&columns, &sets, direction);
                (Vector::Wide(wide), starts)
            }
        };
        Series { values, starts, sets, direction, as_written: None, asked: Mutex::default() }
    }

    pub fn turned_unless(self, as_written: Option<Arc<Column>>) -> Series {
        Series { as_written, ..self }
    }

    fn span(&self, series: usize) -> Range<usize> {
        self.starts[series]..self.starts[series + 1]
    }

    /// A row's values, best first. Skipping some costs nothing.
    pub fn of(&self, row: Row, skipped: usize) -> impl ExactSizeIterator<Item = Option<Value>> {
        let span = self.span(self.sets.of(row));
        let is_turned = self.as_written.as_ref().is_some_and(|flags| !flags.is_true(row));
        let true_value = move |value: Value| if is_turned { value.negated() } else { value };
        (span.start + skipped..span.end).map(move |at| self.values.get(at).map(true_value))
    }

    /// How many values, from the best, two rows have in common.
    pub fn shared(&self, a: Row, b: Row) -> usize {
        let (a, b) = (self.sets.of(a), self.sets.of(b));
        let mut asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        *asked.entry((a, b)).or_insert_with(|| {
            self.span(a).zip(self.span(b)).take_while(|(a, b)| self.values.get(*a) == self.values.get(*b)).count()
        })
    }

    fn compare(&self, a: usize, b: usize) -> Ordering {
        fn in_turn<T: Ord>(a: &[T], b: &[T], direction: Direction) -> Ordering {
            let first_difference = a.iter().zip(b).map(|(a, b)| better(direction, a, b)).find(|order| order.is_ne());
            // Whoever runs out of values first is behind.
            first_difference.unwrap_or(b.len().cmp(&a.len()))
        }
        let (a, b) = (self.span(a), self.span(b));
        match &self.values {
            Vector::Scaled { units, .. } => in_turn(&units[a], &units[b], self.direction),
            Vector::Wide(wide) => in_turn(&wide[a], &wide[b], self.direction),
        }
    }

    /// For each series, its first values as the digits of one number, which is less for the better. Most are told apart
    /// by that, without a trip to their values. Also gives how many values it holds.
    fn leads(&self) -> (Vec<u64>, usize) {
        let count = self.starts.len() - 1;
        let Vector::Scaled { units, .. } = &self.values else { return (vec![0; count], 0) };
        let (low, high) = units.iter().fold((i64::MAX, -i64::MAX), |(low, high), it| (low.min(*it), high.max(*it)));
        // The digit past that of the worst value stands for none.
        let none = high.abs_diff(low) + 1;
        let bits = none.ilog2() + 1;
        let best = if self.direction == Direction::Ascending { low } else { high };
        let digits = (63 / bits) as usize;
        let lead = |series: usize| {
            let own = &units[self.span(series)];
            (0..digits).fold(0, |lead, at| lead << bits | own.get(at).map_or(none, |units| units.abs_diff(best)))
        };
        let leads = parallel::map(parallel::ranges(count, BLOCK), |some| Vec::from_iter(some.map(lead)));
        (leads.concat(), digits)
    }

    /// Each row's standing among those that it ties with in the `earlier` keys: lower for better, and blank with no values.
    pub fn standings(&self, earlier: &[Key]) -> Column {
        let (sets, rows) = (&self.sets, self.sets.of_rows().len());
        if self.values.len() == 0 {
            return Column::uniform(None, rows);
        }
        match Key::per_set(earlier, sets) {
            Some(keys) => Column::spread(self.within_ties(sets.len(), keys, Row::index), sets),
            None => self.within_ties(rows, earlier.to_vec(), |row| sets.of(row)),
        }
    }

    /// The same for `len` rows or sets, with their own keys.
    fn within_ties(&self, len: usize, keys: Vec<Key>, series_of: impl Fn(Row) -> usize) -> Column {
        let mut standings: TiVec<Row, i64> = vec![BLANK; len].into();
        let (mut by_series, mut rivals) = (vec![BLANK; self.starts.len()], Vec::new());
        let (leads, in_a_lead) = self.leads();
        let compare = |a: &Rival, b: &Rival| match a.lead.cmp(&b.lead) {
            Ordering::Equal if a.is_longer || b.is_longer => self.compare(a.series as usize, b.series as usize),
            order => order,
        };
        let rival = |series: usize| {
            let len = self.span(series).len();
            (len > 0).then(|| Rival { lead: leads[series], series: series as u32, is_longer: len > in_a_lead })
        };
        for tie in Groups::new(len, keys).iter() {
            rivals.clear();
            rivals.extend(tie.iter().filter_map(|row| rival(series_of(*row))));
            rivals.sort_unstable_by_key(|rival| rival.series);
            rivals.dedup_by_key(|rival| rival.series);
            rivals.sort_unstable_by(compare);
            for (standing, level) in (0..).zip(rivals.chunk_by(|a, b| compare(a, b).is_eq())) {
                level.iter().for_each(|rival| by_series[rival.series as usize] = standing);
            }
            tie.iter().for_each(|row| standings[*row] = by_series[series_of(*row)]);
        }
        Column::of_codes(len, |row| standings[row])
    }
}

/// The values of each set, best first and end to end, and where each set's start. The columns have them set by set.
fn sorted<T: Exact>(columns: &[Vec<T>], sets: &Sets, direction: Direction) -> (Vec<T>, Vec<usize>) {
    if columns.is_empty() {
        return (Vec::new(), vec![0; sets.len() + 1]);
    }
    let (mut values, mut starts) = (Vec::with_capacity(columns[0].len()), vec![0]);
    let mut done = 0;
    for rows in sets.iter() {
        let start = values.len();
        for column in columns {
            values.extend(column[done..][..rows.len()].iter().filter(|value| !value.is_blank()).cloned());
        }
        values[start..].sort_unstable_by(|a, b| better(direction, a, b));
        starts.push(values.len());
        done += rows.len();
    }
    (values, starts)
}
