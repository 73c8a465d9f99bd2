//! The four operations, on one pair of numbers in any form.

use super::number::{MAX_SCALE, Ratio, TENS, TooLong, Value, within_limit};
use dashu_int::IBig;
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
    pub fn apply(self, a: &Value, b: &Value) -> Result<Option<Value>, TooLong> {
        if let Some(result) = self.for_standard_score(a, b) {
            return result.map(Some);
        } else if a.is_near() || b.is_near() {
            let (a, b) = (a.to_near(), b.to_near());
            let result = match self {
                Operator::Add => Some(a.plus(b)),
                Operator::Subtract => Some(a.plus(b.negated())),
                Operator::Multiply => Some(a.times(b)),
                Operator::Divide => a.over(b),
            };
            return result.map(Value::near).transpose();
        } else if let Some(result) = self.on_scaled(a, b) {
            return Ok(Some(result));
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

    /// Shortcuts for the two steps of a standard score, which every row takes: a whole mark less a mean, which needs no
    /// reducing, and that over a deviation, which needs just one division.
    fn for_standard_score(self, a: &Value, b: &Value) -> Option<Result<Value, TooLong>> {
        match (self, a, b) {
            (Operator::Add, Value::Scaled(whole, 0), Value::Ratio(ratio)) => {
                Some(within_limit(ratio + IBig::from(*whole)).map(Value::Ratio))
            }
            (Operator::Divide, Value::Ratio(ratio), Value::Near(near)) => {
                near.divides(ratio.numerator().try_into().ok()?, ratio.denominator().try_into().ok()?).map(Value::near)
            }
            _ => None,
        }
    }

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
