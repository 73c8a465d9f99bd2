//! Exact arithmetic on vectors. Each operation tries scaled integers, and takes the values one by one when they do not serve.

use super::number::{MAX_SCALE, Ratio, Rounding, TENS, TooLong, Value, power_of_ten, within_limit};
use super::operator::Operator;
use super::vector::{Aligned, BLANK, Vector};
use std::cmp::Ordering;

pub fn calculate(operator: Operator, a: Vector, b: Vector) -> Result<Vector, TooLong> {
    match operator {
        Operator::Add => add(a, b),
        Operator::Subtract => add(a, negate(b)),
        Operator::Multiply => {
            if let (Vector::Scaled { units: a, scale: a_scale }, Vector::Scaled { units: b, scale: b_scale }) = (&a, &b)
                && a_scale + b_scale <= MAX_SCALE
                && let Some(units) = on_units(a, b, i64::overflowing_mul)
            {
                return Ok(Vector::Scaled { units, scale: a_scale + b_scale });
            }
            one_by_one(operator, &[a.into_values(), b.into_values()])
        }
        Operator::Divide => one_by_one(operator, &[a.into_values(), b.into_values()]),
    }
}

fn add(a: Vector, b: Vector) -> Result<Vector, TooLong> {
    let both = Aligned::new(vec![a, b]);
    if let Aligned::Scaled(units, scale) = &both
        && let Some(units) = on_units(&units[0], &units[1], i64::overflowing_add)
    {
        return Ok(Vector::Scaled { units, scale: *scale });
    }
    one_by_one(Operator::Add, &both.into_values())
}

fn on_units(a: &[i64], b: &[i64], operation: impl Fn(i64, i64) -> (i64, bool)) -> Option<Vec<i64>> {
    let mut overflow = false;
    let results = a.iter().zip(b).map(|(&a, &b)| {
        let blank = (a == BLANK) | (b == BLANK);
        let (result, wrapped) = operation(a, b);
        overflow |= !blank & (wrapped | (result == BLANK));
        if blank { BLANK } else { result }
    });
    let results = results.collect();
    (!overflow).then_some(results)
}

fn one_by_one(operator: Operator, both: &[Vec<Option<Value>>]) -> Result<Vector, TooLong> {
    let mut results = Vec::with_capacity(both[0].len());
    for (a, b) in both[0].iter().zip(&both[1]) {
        results.push(match (a, b) {
            (Some(a), Some(b)) => operator.apply(a, b)?,
            _ => None,
        });
    }
    Ok(Vector::Wide(results).compact())
}

pub fn negate(vector: Vector) -> Vector {
    // Wrapping leaves `BLANK` as it is.
    each(vector, i64::wrapping_neg, Value::negated)
}

pub fn magnitude(vector: Vector) -> Vector {
    each(vector, i64::wrapping_abs, |value| match value {
        Value::Near(near) => Value::Near(near.abs()),
        _ if value < Value::whole(0) => value.negated(),
        _ => value,
    })
}

fn each(vector: Vector, on_units: impl Fn(i64) -> i64, on_value: impl Fn(Value) -> Value) -> Vector {
    match vector {
        Vector::Scaled { units, scale } => Vector::Scaled { units: units.into_iter().map(on_units).collect(), scale },
        Vector::Wide(values) => Vector::Wide(values.into_iter().map(|value| value.map(&on_value)).collect()),
    }
}

pub fn round(vector: Vector, rounding: Rounding, places: i32) -> Result<Vector, TooLong> {
    match (vector, u32::try_from(places)) {
        (Vector::Scaled { units, scale }, Ok(places)) if places >= scale => Ok(Vector::Scaled { units, scale }),
        (Vector::Scaled { units, scale }, Ok(places)) => {
            let step = TENS[(scale - places) as usize];
            let units = units.into_iter().map(|u| if u == BLANK { BLANK } else { rounding.divide(u, step) }).collect();
            Ok(Vector::Scaled { units, scale: places })
        }
        (vector, _) => {
            let shift = power_of_ten(places);
            let round = |value: Value| {
                if let Some(rounded) = round_fraction(&value, rounding, places) {
                    return Ok(rounded);
                }
                within_limit(Ratio::from(rounding.whole(&(value.into_ratio() * &shift))) / &shift)
                    .map(Value::from_ratio)
            };
            vector.into_values().into_iter().map(|value| value.map(round).transpose()).collect()
        }
    }
}

/// `None` unless machine integers serve.
fn round_fraction(value: &Value, rounding: Rounding, places: i32) -> Option<Value> {
    let (fraction, places) = (value.as_fraction()?, u32::try_from(places).ok()?);
    let top = fraction.top().checked_mul(*TENS.get(places as usize)?)?;
    Some(Value::Scaled(rounding.divide(top, fraction.bottom()), places))
}

/// Whether each pair compares in a way that `holds` accepts; false where either is blank.
pub fn compare(a: Vector, b: Vector, holds: impl Fn(Ordering) -> bool) -> Vector {
    match Aligned::new(vec![a, b]) {
        Aligned::Scaled(both, _) => {
            Vector::flags(both[0].iter().zip(&both[1]).map(|(a, b)| *a != BLANK && *b != BLANK && holds(a.cmp(b))))
        }
        Aligned::Wide(both) => Vector::flags(
            both[0]
                .iter()
                .zip(&both[1])
                .map(|(a, b)| a.as_ref().zip(b.as_ref()).is_some_and(|(a, b)| holds(a.compare(b)))),
        ),
    }
}

/// `chosen` where `choose` says so, and `other` elsewhere.
pub fn select(choose: &[bool], chosen: Vector, other: Vector) -> Vector {
    fn merge<T: Clone>(choose: &[bool], both: &[Vec<T>]) -> Vec<T> {
        choose.iter().zip(&both[0]).zip(&both[1]).map(|((choose, a), b)| if *choose { a } else { b }.clone()).collect()
    }
    match Aligned::new(vec![chosen, other]) {
        Aligned::Scaled(both, scale) => Vector::Scaled { units: merge(choose, &both), scale },
        Aligned::Wide(both) => Vector::Wide(merge(choose, &both)).compact(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::prelude::*;

    fn vectors() -> impl Strategy<Value = Vector> {
        let units = |size: i64| {
            prop::collection::vec(
                prop_oneof![1 => Just(BLANK), 1 => Just(size), 1 => Just(-size), 7 => -size..=size],
                6,
            )
        };
        let sizes = prop::sample::select(&[10, 1000, 1 << 31, 1 << 62, i64::MAX]);
        (sizes.prop_flat_map(units), prop::sample::select(&[0, 0, 1, 2, 9, 18]))
            .prop_map(|(units, scale)| Vector::Scaled { units, scale })
    }

    #[test]
    fn integers_and_ratios_agree() {
        let big = |vector: &Vector| {
            Vector::Wide(
                vector.clone().into_values().into_iter().map(|value| Some(Value::Ratio(value?.ratio()))).collect(),
            )
        };
        for_all(3000, (vectors(), vectors(), -2..4), |(a, b, places)| {
            let agree = |work: &dyn Fn(Vector, Vector) -> Vector| {
                assert_eq!(
                    work(a.clone(), b.clone()).into_values(),
                    work(big(&a), big(&b)).into_values(),
                    "{a:?} {b:?}"
                );
            };
            for operator in [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide] {
                agree(&|a, b| calculate(operator, a, b).unwrap());
            }

            for rounding in [Rounding::Down, Rounding::Up, Rounding::Nearest] {
                agree(&|a, _| round(a, rounding, places).unwrap());
                let shift = power_of_ten(places);
                let plainly =
                    |value: Value| Value::Ratio(Ratio::from(rounding.whole(&(value.ratio() * &shift))) / &shift);
                let shares = calculate(Operator::Divide, a.clone(), b.clone()).unwrap();
                let expected = Vec::from_iter(shares.clone().into_values().into_iter().map(|it| it.map(plainly)));
                assert_eq!(round(shares, rounding, places).unwrap().into_values(), expected);
            }
            agree(&|a, b| compare(a, b, Ordering::is_lt));
            agree(&|a, b| select(&[true, false, true, false, true, false], magnitude(a), b));
            agree(&|a, b| (0..6).flat_map(|at| [a.get(at), b.get(at)]).collect());
            assert_eq!(big(&a).compact().into_values(), a.into_values());
        });
    }
}
