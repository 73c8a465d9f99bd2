//! The functions that pick from a list of values: by a number, by a place, or by a bound.

use std::cmp::Ordering;

use super::arguments::{Arguments, Cause, wholes};
use crate::value::{Operator, Value, Vector, arithmetic};

type Outcome = Result<Vector, Cause>;

/// The argument that each row has picked, if it has.
fn picked(arguments: &Arguments, picks: impl Iterator<Item = Option<usize>>) -> Outcome {
    let mut wanted = Vec::from_iter(picks.enumerate().filter_map(|(row, pick)| Some((pick?, row))));
    wanted.sort_unstable();
    let mut results = Vector::repeat(None, arguments.rows);
    for same in wanted.chunk_by(|a, b| a.0 == b.0) {
        let values = arguments.values(same[0].0)?;
        same.iter().for_each(|(_, row)| results.set(*row, values.get(*row)));
    }
    Ok(results)
}

pub fn choose(arguments: &Arguments) -> Outcome {
    let pick = |k: Option<i64>| usize::try_from(k?).ok().filter(|k| (1..arguments.count()).contains(k));
    match arguments.values(0)? {
        Vector::Scaled { units, scale: 0 } => picked(arguments, units.into_iter().map(|k| pick(Some(k)))),
        ks => picked(arguments, wholes(&ks)?.into_iter().map(pick)),
    }
}

/// The binder puts two arguments in place of the ranking: the first place of each row's tie, and the tie's size.
pub fn by_place(arguments: &Arguments) -> Outcome {
    let (firsts, sizes) = (arguments.values(0)?.into_codes(), arguments.values(1)?);
    let ends =
        Vec::from_iter(firsts.iter().zip(sizes.clone().into_codes()).map(|(first, size)| first.saturating_add(size)));
    let mut pooled = Vector::repeat(Some(&Value::whole(0)), arguments.rows);
    for (place, at) in (1..).zip(2..arguments.count()) {
        let covers = |row: usize| (firsts[row]..ends[row]).contains(&place);
        if (0..arguments.rows).any(covers) {
            let values = arguments.values(at)?;
            let counts = Vec::from_iter((0..arguments.rows).map(|row| covers(row) && !values.is_blank(row)));
            pooled = arithmetic::select(&counts, arithmetic::calculate(Operator::Add, pooled.clone(), values)?, pooled);
        }
    }
    Ok(arithmetic::calculate(Operator::Divide, pooled, sizes)?)
}

/// A blank bound is passed over.
pub fn band(arguments: &Arguments) -> Outcome {
    let (tested, mut picks) = (arguments.values(0)?, vec![None; arguments.rows]);
    let mut highest = Vector::repeat(None, arguments.rows);
    for at in (1..arguments.count()).step_by(2) {
        let bounds = arguments.values(at)?;
        let falls = arithmetic::compare(bounds.clone(), highest.clone(), Ordering::is_le).into_codes();
        if let Some(row) = falls.iter().position(|falls| *falls > 0) {
            let show = |bounds: &Vector| arguments.styles[at].show(bounds.get(row).as_ref(), arguments.words);
            return Err(Cause::NotRising([show(&highest), show(&bounds)]));
        }
        let reaches = arithmetic::compare(tested.clone(), bounds.clone(), Ordering::is_ge).into_codes();
        picks.iter_mut().zip(reaches).filter(|(_, reaches)| *reaches > 0).for_each(|(pick, _)| *pick = Some(at + 1));
        highest =
            arithmetic::select(&Vec::from_iter((0..arguments.rows).map(|row| bounds.is_blank(row))), highest, bounds);
    }
    picked(arguments, picks.into_iter())
}
