//! The functions and operators whose result for a row depends on that row alone.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::arguments::{Arguments, Cause};
use crate::value::text::{fold, is_no_result};
use crate::value::{BLANK, Operator, Rounding, Value, Vector, arithmetic, date, powers};

type Outcome = Result<Vector, Cause>;

/// `if`. A branch that no row takes is not worked out, and so cannot fail.
pub fn first_true(arguments: &Arguments) -> Outcome {
    let (count, mut undecided, mut result) = (arguments.count(), vec![true; arguments.rows], None);
    let lay_over = |result: Option<Vector>, rows: &[bool], values: Vector| match result {
        Some(result) => arithmetic::select(rows, values, result),
        // What it gives the other rows is covered by their own branches.
        None => values,
    };
    for condition in (0..count - 1).step_by(2) {
        let mut takers = arguments.flags(condition)?;
        for (takes, undecided) in takers.iter_mut().zip(&mut undecided) {
            (*takes, *undecided) = (*takes & *undecided, !*takes & *undecided);
        }
        if takers.contains(&true) {
            let so_far = lay_over(result, &takers, arguments.values(condition + 1)?);
            if !undecided.contains(&true) {
                return Ok(so_far);
            }
            result = Some(so_far);
        }
    }
    let otherwise = if count % 2 == 1 { arguments.values(count - 1)? } else { Vector::repeat(None, arguments.rows) };
    Ok(lay_over(result, &undecided, otherwise))
}

pub fn coalesce(arguments: &Arguments) -> Outcome {
    (1..arguments.count()).try_fold(arguments.values(0)?, |result, at| {
        let blanks = Vec::from_iter(blanks(&result));
        Ok(if arguments.is_one_row() && !blanks[0] {
            result
        } else {
            arithmetic::select(&blanks, arguments.values(at)?, result)
        })
    })
}

fn blanks(values: &Vector) -> impl Iterator<Item = bool> {
    (0..values.len()).map(|at| values.is_blank(at))
}

pub fn is_blank(arguments: &Arguments) -> Outcome {
    Ok(Vector::flags(blanks(&arguments.values(0)?)))
}

pub fn is_filled(arguments: &Arguments) -> Outcome {
    Ok(Vector::flags(blanks(&arguments.values(0)?).map(|blank| !blank)))
}

pub fn count_blank(arguments: &Arguments) -> Outcome {
    let mut counts = vec![0; arguments.rows];
    for at in 0..arguments.count() {
        counts.iter_mut().zip(blanks(&arguments.values(at)?)).for_each(|(count, blank)| *count += i64::from(blank));
    }
    Ok(Vector::whole(counts))
}

pub fn not(arguments: &Arguments) -> Outcome {
    Ok(Vector::flags(arguments.flags(0)?.into_iter().map(|flag| !flag)))
}

pub fn all(arguments: &Arguments) -> Outcome {
    decided_by(false, arguments)
}

pub fn any(arguments: &Arguments) -> Outcome {
    decided_by(true, arguments)
}

fn decided_by(decisive: bool, arguments: &Arguments) -> Outcome {
    let mut decided = vec![false; arguments.rows];
    for at in 0..arguments.count() {
        if arguments.is_one_row() && decided[0] {
            break;
        }
        decided.iter_mut().zip(arguments.flags(at)?).for_each(|(decided, flag)| *decided |= flag == decisive);
    }
    Ok(Vector::flags(decided.into_iter().map(|decided| decided == decisive)))
}

pub fn negate(arguments: &Arguments) -> Outcome {
    arguments.values(0).map(arithmetic::negate)
}

pub fn abs(arguments: &Arguments) -> Outcome {
    arguments.values(0).map(arithmetic::magnitude)
}

pub fn round(arguments: &Arguments) -> Outcome {
    to_places(Rounding::Nearest, arguments)
}

pub fn floor(arguments: &Arguments) -> Outcome {
    to_places(Rounding::Down, arguments)
}

pub fn ceil(arguments: &Arguments) -> Outcome {
    to_places(Rounding::Up, arguments)
}

fn to_places(rounding: Rounding, arguments: &Arguments) -> Outcome {
    Ok(arithmetic::round(arguments.values(0)?, rounding, arguments.literal(1)? as i32)?)
}

/// Of a value, its group's mean and its deviation.
pub fn standard_score(arguments: &Arguments) -> Outcome {
    let gaps = arithmetic::calculate(Operator::Subtract, arguments.values(0)?, arguments.values(1)?)?;
    let deviations = arguments.values(2)?;
    let is_level = |at: usize| !gaps.is_blank(at) && deviations.get(at).is_some_and(|deviation| deviation.is_zero());
    let are_level = Vec::from_iter((0..arguments.rows).map(is_level));
    let scores = arithmetic::calculate(Operator::Divide, gaps, deviations)?;
    Ok(arithmetic::select(&are_level, Vector::repeat(Some(&Value::whole(0)), arguments.rows), scores))
}

pub fn sqrt(arguments: &Arguments) -> Outcome {
    costly(arguments, |x, _| powers::sqrt(x))
}

pub fn power(arguments: &Arguments) -> Outcome {
    costly(arguments, powers::power)
}

pub fn ln(arguments: &Arguments) -> Outcome {
    costly(arguments, |x, _| powers::ln(x))
}

pub fn log10(arguments: &Arguments) -> Outcome {
    costly(arguments, |x, _| powers::log10(x))
}

/// Works out a function of the first and the last argument. Marks and times repeat, and each pair is worked out once.
fn costly(arguments: &Arguments, work: impl Fn(&Value, &Value) -> powers::Outcome) -> Outcome {
    let first = arguments.values(0)?;
    let last = if arguments.count() > 1 { arguments.values(1)? } else { first.clone() };
    let mut known = BTreeMap::new();
    let result = |at: usize| {
        let Some(pair) = first.get(at).zip(last.get(at)) else { return Ok(None) };
        // Rounded numbers that compare as equal may differ in the digits that a root brings forward.
        if pair.0.is_near() || pair.1.is_near() {
            return Ok(work(&pair.0, &pair.1)?);
        } else if let Some(result) = known.get(&pair) {
            return Ok(Option::clone(result));
        }
        let result = work(&pair.0, &pair.1)?;
        known.insert(pair, result.clone());
        Ok(result)
    };
    (0..arguments.rows).map(result).collect()
}

pub fn years(arguments: &Arguments) -> Outcome {
    let (from, to) = (arguments.values(0)?, arguments.values(1)?);
    Ok((0..arguments.rows).map(|at| date::years_between(&from.get(at)?, &to.get(at)?).map(Value::whole)).collect())
}

pub fn midnight(arguments: &Arguments) -> Outcome {
    let dates = arguments.values(0)?;
    Ok((0..arguments.rows).map(|at| Some(date::midnight(&dates.get(at)?))).collect())
}

/// Whether text counts for `count`.
pub fn text_counts(arguments: &Arguments) -> Outcome {
    counts_unless(&["no", "false"], arguments)
}

/// In a column of flags `n` says no; elsewhere it may be North.
pub fn flag_text_counts(arguments: &Arguments) -> Outcome {
    counts_unless(&["no", "false", "n"], arguments)
}

fn counts_unless(noes: &[&str], arguments: &Arguments) -> Outcome {
    let says_no = |word: &str| noes.contains(&word) || is_no_result(word);
    let codes = arguments.values(0)?.into_codes().into_iter();
    Ok(Vector::flags(codes.map(|code| code != BLANK && !says_no(arguments.words.folded(code)))))
}

pub fn contains(arguments: &Arguments) -> Outcome {
    let texts = arguments.texts(0)?;
    let folded = Vec::from_iter(texts.iter().map(|text| text.as_deref().map(fold)));
    let mut found = vec![false; arguments.rows];
    for at in (1..arguments.count()).filter(|_| texts.iter().any(Option::is_some)) {
        for ((found, text), part) in found.iter_mut().zip(&folded).zip(arguments.texts(at)?) {
            *found |= text.as_ref().zip(part).is_some_and(|(text, part)| text.contains(&*fold(&part)));
        }
    }
    Ok(Vector::flags(found.into_iter()))
}

/// The first 15 hex digits of the SHA-256 of `seed:entrant`.
pub fn draw(arguments: &Arguments) -> Outcome {
    let pairs = arguments.texts(0)?.into_iter().zip(arguments.texts(1)?);
    Ok(Vector::whole(pairs.map(|(a, b)| a.zip(b).map_or(BLANK, |(a, b)| lottery_number(&a, &b))).collect()))
}

pub fn lottery_number(seed: &str, entrant: &str) -> i64 {
    let digest = Sha256::new().chain_update(seed).chain_update(":").chain_update(entrant).finalize();
    (digest.iter().take(8).fold(0u64, |number, byte| number << 8 | u64::from(*byte)) >> 4) as i64
}
