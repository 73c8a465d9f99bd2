//! A whole column of values, kept in blocks.
//!
//! A total for each runner is the same in all that runner's rows. Such a column is *spread*: it keeps one value for
//! each set of rows, and reads as any other does. Whoever asks for [`Column::per_set`] can then work out a formula, a
//! ranking or a view once for each entrant. A column with one value in all rows, such as that of an optional role which
//! the table lacks, keeps just that.

use super::block::{BLOCK, Block};
use super::number::{TENS, Value};
use super::sets::Sets;
use super::vector::{BLANK, Vector};
use crate::ids::{Id, Row};
use crate::parallel;
use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

#[derive(Debug)]
pub struct Column {
    form: Form,
    len: usize,
    extent: Option<Extent>,
    /// For whoever wants blocks of a column that has none.
    written_out: OnceLock<Vec<Block>>,
}

#[derive(Debug)]
enum Form {
    Blocks(Vec<Block>),
    /// One value for each set, in blocks.
    Spread(Arc<Column>, Arc<Sets>),
    /// A block of one value.
    Uniform(Block),
}

/// A scale at which `i64` holds all the values of a column, and their least and greatest units at it.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub scale: u32,
    /// `None` when all are blank.
    pub bounds: Option<(i64, i64)>,
}

fn extent(blocks: &[Block]) -> Option<Extent> {
    let (scale, mut bounds) = (blocks.iter().map(|block| block.scale).max().unwrap_or(0), None);
    for block in blocks {
        block.is_scaled().then_some(())?;
        let Some((least, greatest)) = block.bounds else { continue };
        let factor = TENS[(scale - block.scale) as usize];
        let (least, greatest) = (least.checked_mul(factor)?, greatest.checked_mul(factor)?);
        bounds = Some(bounds.map_or((least, greatest), |(low, high)| (least.min(low), greatest.max(high))));
    }
    Some(Extent { scale, bounds })
}

impl Column {
    pub fn new(blocks: Vec<Block>, len: usize) -> Column {
        debug_assert_eq!(blocks.len(), len.div_ceil(BLOCK));
        let extent = extent(&blocks);
        match extent.map(|extent| extent.bounds) {
            Some(None) => Column::uniform(None, len),
            Some(Some((low, high))) if low == high && !blocks.iter().any(|block| block.has_blank) => {
                Column::uniform(blocks[0].get(0), len)
            }
            _ => Column { form: Form::Blocks(blocks), len, extent, written_out: OnceLock::new() },
        }
    }

    /// With the same value in every row.
    pub fn uniform(value: Option<Value>, len: usize) -> Column {
        let block = Block::new(Vector::repeat(value.as_ref().filter(|_| len > 0), 1));
        let extent = extent(std::slice::from_ref(&block));
        Column { form: Form::Uniform(block), len, extent, written_out: OnceLock::new() }
    }

    /// Makes each block from its rows, on all threads.
    pub fn build(len: usize, make: impl Fn(Range<usize>) -> Vector + Sync + Send) -> Column {
        Column::new(parallel::map(parallel::ranges(len, BLOCK), |rows| Block::new(make(rows))), len)
    }

    pub fn try_build<E: Send>(
        len: usize,
        make: impl Fn(Range<usize>) -> Result<Vector, E> + Sync + Send,
    ) -> Result<Column, E> {
        let blocks = parallel::map(parallel::ranges(len, BLOCK), |rows| make(rows).map(Block::new));
        Ok(Column::new(blocks.into_iter().collect::<Result<_, _>>()?, len))
    }

    pub fn of_codes(len: usize, code: impl Fn(Row) -> i64 + Sync + Send) -> Column {
        Column::build(len, |rows| Vector::whole(rows.map(|row| code(Row::new(row))).collect()))
    }

    pub fn of_values(len: usize, value: impl Fn(Row) -> Option<Value> + Sync + Send) -> Column {
        Column::build(len, |rows| rows.map(|row| value(Row::new(row))).collect())
    }

    /// Gives each row the one of `values` that belongs to its set.
    pub fn spread(values: Column, sets: &Arc<Sets>) -> Column {
        debug_assert!(values.len == sets.len() && values.sets().is_none());
        let (len, extent) = (sets.of_rows().len(), values.extent);
        let form = match values.form {
            Form::Blocks(_) if !sets.are_singles() => Form::Spread(values.into(), sets.clone()),
            form => form,
        };
        Column { form, len, extent, written_out: OnceLock::new() }
    }

    /// Has `make` work out the values of some sets at a time, on all threads, and spreads them.
    pub fn of_sets<E: Send>(
        sets: &Arc<Sets>,
        make: impl Fn(Range<usize>) -> Result<Vector, E> + Sync + Send,
    ) -> Result<Column, E> {
        let are_few_and_large = sets.len() <= BLOCK && sets.of_rows().len() > BLOCK;
        let in_shares = |all: Range<usize>| {
            let shares = parallel::map(parallel::shares(all.len()), &make).into_iter().collect::<Result<Vec<_>, E>>();
            Ok(shares?.into_iter().flat_map(Vector::into_values).collect())
        };
        let block = |some| if are_few_and_large { in_shares(some) } else { make(some) }.map(Vector::compact);
        Ok(Column::spread(Column::try_build(sets.len(), block)?, sets))
    }

    fn sets(&self) -> Option<&Arc<Sets>> {
        if let Form::Spread(_, sets) = &self.form { Some(sets) } else { None }
    }

    pub fn is_uniform(&self) -> bool {
        matches!(self.form, Form::Uniform(_))
    }

    /// The sets that all of `columns` are spread over, if there are any. Uniform ones go with any sets.
    pub fn common_sets<'a>(columns: impl IntoIterator<Item = &'a Arc<Column>>) -> Option<&'a Arc<Sets>> {
        let mut all = columns.into_iter().filter(|column| !column.is_uniform()).map(|column| column.sets());
        all.next()?.filter(|first| all.all(|other| other.is_some_and(|other| Arc::ptr_eq(first, other))))
    }

    /// The values that it keeps: one for each set if it is spread, and else one for each row.
    pub fn kept(&self) -> &Column {
        if let Form::Spread(values, _) = &self.form { values } else { self }
    }

    /// Where a row's value is among those.
    #[inline(always)]
    pub fn kept_at(&self, row: Row) -> usize {
        self.sets().map_or(row.index(), |sets| sets.of(row))
    }

    /// For a change that makes each value into another, whatever its row.
    pub fn changed(&self, change: impl FnOnce(&Column) -> Column) -> Column {
        match &self.form {
            Form::Blocks(_) => change(self),
            Form::Spread(values, sets) => Column::spread(change(values), sets),
            Form::Uniform(block) => {
                Column::uniform(change(&Column::uniform(block.get(0), 1)).get(Row::new(0)), self.len)
            }
        }
    }

    fn kept_for(self: &Arc<Column>, sets: &Arc<Sets>) -> Option<Arc<Column>> {
        match &self.form {
            Form::Blocks(_) => sets.are_singles().then(|| self.clone()),
            Form::Spread(values, own) => Arc::ptr_eq(own, sets).then(|| values.clone()),
            Form::Uniform(block) => Some(Column::uniform(block.get(0), sets.len()).into()),
        }
    }

    /// The value in the first row of each set.
    pub fn at_firsts(self: &Arc<Column>, sets: &Arc<Sets>) -> Arc<Column> {
        self.kept_for(sets).unwrap_or_else(|| self.picked(sets.firsts()).into())
    }

    /// The one value of each set. `None` if the rows of some set differ, or if it is not quick to tell.
    pub fn per_set(self: &Arc<Column>, sets: &Arc<Sets>) -> Option<Arc<Column>> {
        if let Some(kept) = self.kept_for(sets) {
            return Some(kept);
        }
        let (scale, firsts) = (self.extent?.scale, self.at_firsts(sets));
        let agrees = |rows: Range<usize>| {
            let expected = firsts.gather(sets.of_rows()[rows.clone()].iter().map(|set| Row::new(*set as usize)));
            self.vector(&rows).into_units(scale) == expected.into_units(scale)
        };
        let all_agree = !parallel::map(parallel::ranges(self.len, BLOCK), agrees).contains(&false);
        all_agree.then_some(firsts)
    }

    /// The values of some rows; a blank for a row past the last.
    pub fn picked(&self, rows: &[u32]) -> Column {
        if self.is_all_blank() {
            return Column::uniform(None, rows.len());
        }
        Column::build(rows.len(), |some| self.gather(rows[some].iter().map(|row| Row::new(*row as usize))))
    }

    /// The same as one vector.
    pub fn gather(&self, rows: impl ExactSizeIterator<Item = Row>) -> Vector {
        let rows = rows.map(|row| Some(row).filter(|row| row.index() < self.len));
        let scale = match self.extent {
            None => return Vector::Wide(rows.map(|row| self.get(row?)).collect()).compact(),
            Some(Extent { bounds: None, .. }) => return Vector::repeat(None, rows.len()),
            Some(Extent { scale, .. }) => scale,
        };
        let units = |row: Row| {
            let (block, at) = self.place(row);
            match block.units(at) {
                units if block.scale == scale || units == BLANK => units,
                units => units * TENS[(scale - block.scale) as usize],
            }
        };
        Vector::Scaled { units: rows.map(|row| row.map_or(BLANK, units)).collect(), scale }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// `None` for a column that has ratios, or whose values have no common scale.
    pub fn extent(&self) -> Option<Extent> {
        self.extent
    }

    /// A spread or uniform column is written out for this, once.
    pub fn blocks(&self) -> &[Block] {
        let write_out = || Vec::from_iter((0..self.len.div_ceil(BLOCK)).map(|at| self.block(at).into_owned()));
        if let Form::Blocks(blocks) = &self.form { blocks } else { self.written_out.get_or_init(write_out) }
    }

    pub fn block(&self, at: usize) -> Cow<'_, Block> {
        match &self.form {
            Form::Blocks(blocks) => Cow::Borrowed(&blocks[at]),
            _ => Cow::Owned(Block::new(self.vector(&(at * BLOCK..self.len.min((at + 1) * BLOCK))))),
        }
    }

    /// The values of one block's `rows`, or of one row.
    pub fn vector(&self, rows: &Range<usize>) -> Vector {
        match &self.form {
            Form::Blocks(blocks) if rows.len() > 1 => blocks[rows.start / BLOCK].vector(),
            Form::Spread(values, sets) if rows.len() > 1 => {
                values.gather(sets.of_rows()[rows.clone()].iter().map(|set| Row::new(*set as usize)))
            }
            _ => Vector::repeat(self.get(Row::new(rows.start)).as_ref(), rows.len()),
        }
    }

    /// The block that has a row's value, and where.
    #[inline(always)]
    fn place(&self, row: Row) -> (&Block, usize) {
        let (kept, at) = match &self.form {
            Form::Spread(values, sets) => (&**values, sets.of(row)),
            _ => (self, row.index()),
        };
        match &kept.form {
            Form::Blocks(blocks) => (&blocks[at / BLOCK], at % BLOCK),
            Form::Uniform(block) => (block, 0),
            Form::Spread(..) => unreachable!("the values of sets are not spread again"),
        }
    }

    #[inline]
    pub fn get(&self, row: Row) -> Option<Value> {
        let (block, at) = self.place(row);
        block.get(at)
    }

    /// The units in a row of a scaled column: the code of a flag, list value or text. Else [`BLANK`].
    #[inline(always)]
    pub fn code(&self, row: Row) -> i64 {
        let (block, at) = self.place(row);
        block.units(at)
    }

    /// The scale of a row's units.
    #[inline(always)]
    pub fn scale(&self, row: Row) -> u32 {
        self.place(row).0.scale
    }

    #[inline(always)]
    pub fn prefetch(&self, row: Row) {
        let (block, at) = self.place(row);
        block.prefetch(at);
    }

    /// Whether a flag is set; a blank is not.
    #[inline]
    pub fn is_true(&self, row: Row) -> bool {
        self.code(row) > 0
    }

    pub fn has_blank(&self) -> bool {
        match &self.form {
            Form::Blocks(blocks) => blocks.iter().any(|block| block.has_blank),
            Form::Spread(values, _) => values.has_blank(),
            Form::Uniform(block) => block.has_blank && self.len > 0,
        }
    }

    /// The rows in which a flag is set, or else those in which it is not.
    pub fn rows_where(&self, wanted: bool) -> impl Iterator<Item = Row> {
        let bounds = self.extent.and_then(|extent| extent.bounds).unwrap_or((0, 0));
        let may_have_any = if wanted { bounds.1 > 0 } else { bounds.0 <= 0 || self.has_blank() };
        Row::all(if may_have_any { self.len } else { 0 }).filter(move |row| self.is_true(*row) == wanted)
    }

    pub fn is_all_blank(&self) -> bool {
        self.extent.is_some_and(|extent| extent.bounds.is_none())
    }

    /// The rows that are blank, in order.
    pub fn blank_rows(&self) -> impl Iterator<Item = Row> {
        let may_have_any = self.has_blank();
        let may_have = move |rows: &Range<usize>| match &self.form {
            Form::Blocks(blocks) => blocks[rows.start / BLOCK].has_blank,
            _ => may_have_any,
        };
        parallel::ranges(self.len, BLOCK).filter(may_have).flat_map(|rows| {
            self.block(rows.start / BLOCK).blanks().into_iter().map(move |at| Row::new(rows.start + at))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use crate::value::{Ratio, SetMark};
    use proptest::prelude::*;
    use proptest::sample::select;

    #[test]
    fn a_spread_column_reads_as_one_that_is_written_out() {
        let third = Value::Ratio(Ratio::ONE / Ratio::from(3));
        let all =
            vec![None, Some(Value::whole(7)), Some(Value::Scaled(-25, 1)), Some(Value::whole(i64::MAX)), Some(third)];
        let shapes = select(&[(1, 1), (9, 4), (BLOCK + 1, 50), (3 * BLOCK, BLOCK + 9)]);
        for_all(40, (shapes, prop::collection::vec(select(all), 1..4)), |((rows, count), values)| {
            let (mut sets, mut marks) = (Sets::with_capacity(rows), vec![SetMark::default(); count]);
            (0..rows).for_each(|row| sets.push(&mut marks[row % count]));
            // The blocks of the sets' values then differ in their forms and scales.
            let (sets, value) = (Arc::new(sets), |set: usize| values[set * values.len() / count].clone());
            let spread = Arc::new(Column::spread(Column::of_values(count, |set| value(set.index())), &sets));
            let plain = Arc::new(Column::of_values(rows, |row| value(row.index() % count)));
            let expected = Vec::from_iter((0..rows).map(|row| value(row % count)));
            for column in [spread, plain] {
                assert_eq!(Vec::from_iter(Row::all(rows).map(|row| column.get(row))), expected);
                assert_eq!(Vec::from_iter(column.blocks().iter().flat_map(|it| it.vector().into_values())), expected);
                assert_eq!(column.gather(Row::all(rows + 1)).into_values(), [&expected[..], &[None]].concat());
                assert!(column.blank_rows().eq(Row::all(rows).filter(|row| expected[row.index()].is_none())));
                assert_eq!(column.has_blank(), expected.contains(&None));
                assert_eq!(column.at_firsts(&sets).gather(Row::all(count)).into_values(), expected[..count]);
                assert!(column.per_set(&sets).is_some() || column.extent().is_none());
            }
            let one_odd = Arc::new(Column::of_codes(rows, |row| i64::from(row.index() == rows - 1)));
            assert_eq!(one_odd.per_set(&sets).is_some(), rows == count);
        });
    }
}
