//! The functions and operators whose result for a row depends on that row alone.

use super::arguments::{Arguments, Cause};
use crate::value::text::{fold, is_no_result};
use crate::value::{BLANK, Rounding, Value, Vector, arithmetic, date};
use sha2::{Digest, Sha256};

type Outcome = Result<Vector, Cause>;

/// `if`. Each branch is laid over those after it.
pub fn first_true(arguments: &Arguments) -> Outcome {
    let count = arguments.count();
    let mut result = if count % 2 == 1 { arguments.values(count - 1)? } else { Vector::repeat(None, arguments.rows) };
    for condition in (0..count - 1).step_by(2).rev() {
        result = arithmetic::select(&arguments.flags(condition)?, arguments.values(condition + 1)?, result);
    }
    Ok(result)
}

pub fn coalesce(arguments: &Arguments) -> Outcome {
    (1..arguments.count()).try_fold(arguments.values(0)?, |result, at| {
        Ok(arithmetic::select(&Vec::from_iter(blanks(&result)), arguments.values(at)?, result))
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
    on_texts(arguments, 0, |text, part| i64::from(fold(text).contains(&*fold(part))))
}

/// The first 15 hex digits of the SHA-256 of `seed:entrant`.
pub fn draw(arguments: &Arguments) -> Outcome {
    on_texts(arguments, BLANK, |seed, entrant| {
        let digest = Sha256::new().chain_update(seed).chain_update(":").chain_update(entrant).finalize();
        (digest.iter().take(8).fold(0u64, |number, byte| number << 8 | u64::from(*byte)) >> 4) as i64
    })
}

fn on_texts(arguments: &Arguments, if_blank: i64, work: impl Fn(&str, &str) -> i64) -> Outcome {
    let pairs = arguments.texts(0)?.into_iter().zip(arguments.texts(1)?);
    Ok(Vector::whole(pairs.map(|(a, b)| a.zip(b).map_or(if_blank, |(a, b)| work(&a, &b))).collect()))
}
