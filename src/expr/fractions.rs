//! A column of small fractions, for a mean of means. They take a third of the room that values of any form do.

use crate::ids::{Id, Row};
use crate::parallel;
use crate::value::{BLOCK, Column, Fraction};

pub struct Fractions<'a> {
    column: &'a Column,
    /// The values that the column keeps.
    blocks: Vec<Vec<Option<Fraction>>>,
}

impl<'a> Fractions<'a> {
    /// `None` if any value is rounded or large.
    pub fn of(column: &'a Column) -> Option<Fractions<'a>> {
        let kept = column.kept();
        let fraction = |at| kept.get(Row::new(at)).map_or(Some(None), |value| value.as_fraction().map(Some));
        let blocks: Vec<Option<Vec<_>>> =
            parallel::map(parallel::ranges(kept.len(), BLOCK), |some| some.map(fraction).collect());
        Some(Fractions { column, blocks: blocks.into_iter().collect::<Option<_>>()? })
    }

    pub fn gather(&self, rows: &[Row]) -> Vec<Option<Fraction>> {
        let places = Vec::from_iter(rows.iter().map(|row| self.column.kept_at(*row)));
        places.into_iter().map(|at| self.blocks[at / BLOCK][at % BLOCK]).collect()
    }
}
