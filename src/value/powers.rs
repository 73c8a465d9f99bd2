//! Roots, powers and logarithms: exact where the result is a fraction, and else rounded to 40 digits.

use super::near::{self, Near, rough_magnitude, shifted};
use super::number::{Ratio, TooLong, Value, within_limit};
use crate::limits;
use dashu_float::round::mode::HalfEven;
use dashu_float::{Context, FBig};
use dashu_int::ops::{BitTest, DivRem, SquareRootRem, UnsignedAbs};
use dashu_int::{IBig, UBig};

/// `None` outside the function's domain.
pub type Outcome = Result<Option<Value>, TooLong>;

type Decimal = FBig<HalfEven, 10>;

/// The digits that are worked out beyond those that are kept.
const SPARE_DIGITS: usize = 30;

/// A sum that is truly zero may come out a little below it, and that is no reason for a root to be blank.
fn operand(value: &Value) -> Ratio {
    let carried = value.carried();
    if carried < Ratio::ZERO && value.is_zero() { Ratio::ZERO } else { carried }
}

/// What rests on a rounded number is no more exact than that.
fn exact(result: Ratio, operands: &[&Value]) -> Outcome {
    match operands.iter().any(|operand| operand.is_near()) {
        true => Value::near(Near::of_ratio(&result)).map(Some),
        false => Ok(Some(Value::from_ratio(within_limit(result)?))),
    }
}

/// The `degree`-th root of a number from zero, if that is a fraction.
fn exact_root(ratio: &Ratio, degree: &UBig) -> Option<Ratio> {
    let root = |whole: &UBig| match usize::try_from(degree) {
        _ if *whole <= UBig::ONE => Some(whole.clone()),
        Ok(degree) if degree < whole.bit_len() => {
            Some(whole.nth_root(degree)).filter(|root| root.pow(degree) == *whole)
        }
        _ => None,
    };
    Some(Ratio::from_parts(root(&ratio.numerator().unsigned_abs())?.into(), root(ratio.denominator())?))
}

pub fn sqrt(value: &Value) -> Outcome {
    let ratio = operand(value);
    if ratio < Ratio::ZERO {
        return Ok(None);
    } else if let Some(root) = exact_root(&ratio, &UBig::from(2u8)) {
        return exact(root, &[value]);
    }
    let shift = near::DIGITS + 4 - rough_magnitude(&ratio) / 2;
    let (top, bottom) = shifted(&ratio, 2 * shift);
    Value::near(Near::of_leading(&(top / bottom).sqrt_rem().0, true, -shift, false)).map(Some)
}

pub fn power(base: &Value, exponent: &Value) -> Outcome {
    // An exponent that is whole but for rounding must not take a negative base out of the domain.
    let (x, y) = (operand(base), exponent.as_whole().map_or_else(|| exponent.carried(), |_| exponent.ratio()));
    let is_odd = |whole: &UBig| whole.bit(0);
    if (x.is_zero() && y < Ratio::ZERO) || (x < Ratio::ZERO && !y.is_int()) {
        return Ok(None);
    } else if y.is_zero() || x.is_zero() {
        return exact(if y.is_zero() { Ratio::ONE } else { Ratio::ZERO }, &[base, exponent]);
    }
    let times = y.numerator().unsigned_abs();
    let is_negative = x < Ratio::ZERO && is_odd(&times);
    let signed = |size: Ratio| if is_negative { -size } else { size };
    let x = if x < Ratio::ZERO { -x } else { x };
    if x == Ratio::ONE {
        return exact(signed(x), &[base, exponent]);
    }
    let is_exact = !base.is_near() && !exponent.is_near();
    if let Some(root) = exact_root(&x, y.denominator()).filter(|_| is_exact) {
        // Each factor adds at least this many bits, and a digit is less than four.
        let bits = root.numerator().bit_len().max(root.denominator().bit_len()) - 1;
        let times = usize::try_from(&times).ok().filter(|times| times.saturating_mul(bits) <= 4 * limits::DIGITS);
        let times = times.ok_or(TooLong)?;
        let result = Ratio::from_parts(root.numerator().pow(times), root.denominator().pow(times));
        return exact(signed(if y < Ratio::ZERO { Ratio::ONE / result } else { result }), &[]);
    }
    let context = working_context(&[&x, &y]);
    let logarithm = context.ln(decimal(&x, context).repr(), None).map_err(|_| TooLong)?.value() * decimal(&y, context);
    // 3 is more than the logarithm of 10.
    let most = Decimal::from(3 * limits::DIGITS);
    if logarithm > most || logarithm < -most {
        return Err(TooLong);
    }
    let size = rounded(context.exp(logarithm.repr(), None).map_err(|_| TooLong)?.value());
    Value::near(if is_negative { size.negated() } else { size }).map(Some)
}

pub fn ln(value: &Value) -> Outcome {
    logarithm(
        value,
        |ratio| (*ratio == Ratio::ONE).then_some(0),
        |context, x| Some(context.ln(x.repr(), None).ok()?.value()),
    )
}

pub fn log10(value: &Value) -> Outcome {
    let whole = |ratio: &Ratio| {
        let guess = rough_magnitude(ratio);
        (guess - 2..=guess + 2).find(|power| *ratio == super::number::power_of_ten(*power))
    };
    logarithm(value, whole, |context, x| Some(context.log10(x.repr(), None).ok()?.value()))
}

fn logarithm(
    value: &Value,
    whole: impl Fn(&Ratio) -> Option<i32>,
    work: impl Fn(Context<HalfEven>, Decimal) -> Option<Decimal>,
) -> Outcome {
    let ratio = operand(value);
    if ratio <= Ratio::ZERO {
        return Ok(None);
    } else if let Some(whole) = whole(&ratio) {
        return exact(whole.into(), &[value]);
    }
    let context = working_context(&[&ratio]);
    Value::near(rounded(work(context, decimal(&ratio, context)).ok_or(TooLong)?)).map(Some)
}

/// A long operand may lie very near to 1, where its last digits are the result's first.
fn working_context(operands: &[&Ratio]) -> Context<HalfEven> {
    let bits = operands.iter().map(|ratio| ratio.numerator().bit_len().max(ratio.denominator().bit_len()));
    Context::new(near::DIGITS as usize + SPARE_DIGITS + bits.sum::<usize>() / 3)
}

fn decimal(ratio: &Ratio, context: Context<HalfEven>) -> Decimal {
    let shift = context.precision() as i32 + 2 - rough_magnitude(ratio);
    let (top, bottom) = shifted(ratio, shift);
    let digits = IBig::from(top.div_rem(bottom).0) * ratio.numerator().signum();
    Decimal::from_parts(digits, -shift as isize).with_precision(context.precision()).value()
}

fn rounded(result: Decimal) -> Near {
    let (digits, exponent) = result.into_repr().into_parts();
    Near::of_ratio(&(Ratio::from(digits) * super::number::power_of_ten(exponent as i32)))
}
