//! The four operations, on one pair of numbers in any form.

use super::fraction::Fraction;
use super::near::Near;
use super::number::{MAX_SCALE, Ratio, TENS, TooLong, Value, within_limit};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    /// `None` for a division by zero.
    #[inline]
    pub fn apply(self, a: &Value, b: &Value) -> Result<Option<Value>, TooLong> {
        match self.on_scaled(a, b).or_else(|| self.on_fractions(a, b)) {
            Some(result) => Ok(Some(result)),
            None => self.on_large(a, b),
        }
    }

    fn on_large(self, a: &Value, b: &Value) -> Result<Option<Value>, TooLong> {
        if let Some(result) = self.for_standard_score(a, b) {
            return Value::near(result).map(Some);
        } else if a.is_near() || b.is_near() {
            let (a, b) = (a.to_near(), b.to_near());
            let result = match self {
                Operator::Add => Some(a.plus(b)),
                Operator::Subtract => Some(a.plus(b.negated())),
                Operator::Multiply => Some(a.times(b)),
                Operator::Divide => a.over(b),
            };
            return result.map(Value::near).transpose();
        }
        let (a, b) = (&*ratio(a), &*ratio(b));
        let result = match self {
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::Multiply => a * b,
            Operator::Divide if b.is_zero() => return Ok(None),
            Operator::Divide => a / b,
        };
        Ok(Some(Value::Ratio(within_limit(result)?)))
    }

    /// A mark less a mean, over a deviation: every row takes this step, and it needs just one division.
    fn for_standard_score(self, a: &Value, b: &Value) -> Option<Near> {
        let (Operator::Divide, Value::Fraction(_) | Value::Ratio(_), Value::Near(near)) = (self, a, b) else {
            return None;
        };
        let divides = |it: Fraction| near.divides(it.top(), it.bottom().unsigned_abs());
        a.as_fraction().and_then(|it| divides(it).or_else(|| divides(it.reduced())))
    }

    #[inline]
    fn on_fractions(self, a: &Value, b: &Value) -> Option<Value> {
        let (a, b) = (a.as_fraction()?, b.as_fraction()?);
        let result = match self {
            Operator::Add => a.plus(b),
            Operator::Subtract => a.plus(b.negated()),
            Operator::Multiply => a.times(b),
            Operator::Divide => a.over(b),
        };
        result.map(Value::Fraction)
    }

    #[inline]
    fn on_scaled(self, a: &Value, b: &Value) -> Option<Value> {
        let (&Value::Scaled(a, a_scale), &Value::Scaled(b, b_scale)) = (a, b) else { return None };
        let finest = a_scale.max(b_scale);
        let aligned = |units: i64, scale: u32| units.checked_mul(TENS[(finest - scale) as usize]);
        let (units, scale) = match self {
            Operator::Add => (aligned(a, a_scale)?.checked_add(aligned(b, b_scale)?)?, finest),
            Operator::Subtract => (aligned(a, a_scale)?.checked_sub(aligned(b, b_scale)?)?, finest),
            Operator::Multiply => (a.checked_mul(b)?, a_scale + b_scale),
            Operator::Divide => return None,
        };
        (units != i64::MIN && scale <= MAX_SCALE).then_some(Value::Scaled(units, scale))
    }
}

fn ratio(value: &Value) -> Cow<'_, Ratio> {
    if let Value::Ratio(ratio) = value { Cow::Borrowed(ratio) } else { Cow::Owned(value.ratio()) }
}

pub fn sum<'a>(values: impl IntoIterator<Item = &'a Value>) -> Result<Value, TooLong> {
    values.into_iter().try_fold(Value::whole(0), |sum, value| Ok(Operator::Add.apply(&sum, value)?.unwrap_or(sum)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::prelude::*;
    use proptest::sample::select;

    #[test]
    fn fractions_agree_with_big_ratios() {
        let fraction = || {
            let parts = select(&[1, 12, 1000, 1 << 31, i64::MAX]).prop_flat_map(|size| (-size..=size, 1..=size));
            parts.prop_map(|(top, bottom)| Value::Fraction(Fraction::new(top, bottom).unwrap()))
        };
        for_all(5000, (fraction(), fraction()), |(a, b)| {
            let (x, y) = (a.ratio(), b.ratio());
            let result = |operator: Operator| operator.apply(&a, &b).unwrap().map(Value::into_ratio);
            assert_eq!(result(Operator::Add), Some(&x + &y));
            assert_eq!(result(Operator::Subtract), Some(&x - &y));
            assert_eq!(result(Operator::Multiply), Some(&x * &y));
            assert_eq!(result(Operator::Divide), (!y.is_zero()).then(|| &x / &y));
            assert_eq!(a.cmp(&b), x.cmp(&y));
            assert_eq!(a.as_whole(), Value::Ratio(x.clone()).as_whole());
            assert_eq!(a.simplified().into_ratio(), x);
        });
    }
}
