//! A number of 40 significant digits, for whatever rests on a root, a power or a logarithm that is no fraction.
//!
//! Each operation is done exactly in wide integers and then rounded, halves to even, so every machine gives the same
//! digits. The integers have a fixed width, since a standard score takes several such operations for every row.

use dashu_int::ops::{BitTest, DivRem, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

pub const DIGITS: i32 = 40;

/// Room for 96 digits: a product, or a sum of two numbers that barely overlap.
type Wide = ruint::Uint<320, 5>;

static TENS: [Wide; 97] = {
    let (mut tens, mut power) = ([Wide::ONE; 97], 1);
    while power < tens.len() {
        tens[power] = tens[power - 1].wrapping_mul(Wide::from_limbs([10, 0, 0, 0, 0]));
        power += 1;
    }
    tens
};

fn ten_to(power: i32) -> Wide {
    TENS[power as usize]
}

fn count_digits(whole: Wide) -> i32 {
    // 1233 / 4096 is just under the logarithm of 2.
    let least = (whole.bit_len() as i32 * 1233) >> 12;
    least + i32::from(whole >= ten_to(least))
}

/// `digits * 10^exponent`, with exactly 40 digits unless it is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Near {
    digits: [u64; 3],
    exponent: i32,
    is_negative: bool,
}

impl Near {
    fn wide(self) -> Wide {
        let [low, middle, high] = self.digits;
        Wide::from_limbs([low, middle, high, 0, 0])
    }

    /// `top / bottom * 10^exponent`, where the whole part of the quotient has 40 digits.
    fn rounding(top: Wide, bottom: Wide, exponent: i32, is_negative: bool) -> Near {
        let (whole, rest) = top.div_rem(bottom);
        let goes_up = rest.cmp(&(bottom - rest)).then(whole.bit(0).cmp(&false)).is_gt();
        Near::of_wide(whole + Wide::from(u8::from(goes_up)), exponent, is_negative)
    }

    fn of_wide(whole: Wide, exponent: i32, is_negative: bool) -> Near {
        let surplus = count_digits(whole) - DIGITS;
        let [low, middle, high, ..] = match surplus {
            _ if whole.bit_len() == 0 => return Near::default(),
            1.. => return Near::rounding(whole, ten_to(surplus), exponent + surplus, is_negative),
            0 => whole.into_limbs(),
            _ => (whole * ten_to(-surplus)).into_limbs(),
        };
        Near { digits: [low, middle, high], exponent: exponent + surplus, is_negative }
    }

    pub fn of_decimal(units: i64, scale: u32) -> Near {
        Near::of_wide(Wide::from(units.unsigned_abs()), -(scale as i32), units < 0)
    }

    /// For a number whose first 41 to 90 digits are `digits`. `has_more` says that any after those is not zero.
    pub fn of_leading(digits: &UBig, has_more: bool, exponent: i32, is_negative: bool) -> Near {
        let digits = Wide::from_le_slice(&digits.to_le_bytes());
        Near::of_wide(digits * ten_to(1) + Wide::from(u8::from(has_more)), exponent - 1, is_negative)
    }

    pub fn of_ratio(ratio: &RBig) -> Near {
        if let (Ok(top), Ok(bottom)) = (i64::try_from(ratio.numerator()), u64::try_from(ratio.denominator())) {
            let (top, is_negative) = (Wide::from(top.unsigned_abs()), top < 0);
            let shift = count_digits(Wide::from(bottom)) - count_digits(top);
            let (top, bottom) = (top * ten_to(shift.max(0)), Wide::from(bottom) * ten_to((-shift).max(0)));
            return Near::quotient(top, bottom, -shift, is_negative);
        }
        let shift = DIGITS + 5 - rough_magnitude(ratio);
        let (top, bottom) = shifted(ratio, shift);
        let (digits, rest) = top.div_rem(bottom);
        Near::of_leading(&digits, !rest.is_zero(), -shift, *ratio.numerator() < IBig::ZERO)
    }

    /// For two numbers that have as many digits as each other.
    fn quotient(top: Wide, bottom: Wide, exponent: i32, is_negative: bool) -> Near {
        let shift = DIGITS - i32::from(top >= bottom);
        Near::rounding(top * ten_to(shift), bottom, exponent - shift, is_negative)
    }

    /// `top / bottom / self`, rounded once. `None` if this is zero, or `bottom` too large for that.
    pub fn divides(self, top: i64, bottom: u64) -> Option<Near> {
        (!self.is_zero() && bottom < 10u64.pow(15)).then_some(())?;
        let (size, bottom) = (Wide::from(top.unsigned_abs()), self.wide() * Wide::from(bottom));
        let shift = count_digits(bottom) - count_digits(size);
        Some(Near::quotient(size * ten_to(shift), bottom, -shift - self.exponent, (top < 0) != self.is_negative))
    }

    pub fn is_zero(self) -> bool {
        self.digits[0] | self.digits[1] | self.digits[2] == 0
    }

    /// How many digits stand before its point; below zero for the zeros after it.
    pub fn magnitude(self) -> i32 {
        if self.is_zero() { 0 } else { self.exponent + DIGITS }
    }

    pub fn negated(self) -> Near {
        Near { is_negative: !self.is_negative && !self.is_zero(), ..self }
    }

    pub fn abs(self) -> Near {
        Near { is_negative: false, ..self }
    }

    pub fn plus(self, other: Near) -> Near {
        let is_larger = other.is_zero() || (!self.is_zero() && self.exponent >= other.exponent);
        let (large, small) = if is_larger { (self, other) } else { (other, self) };
        let gap = large.exponent - small.exponent;
        if small.is_zero() || gap > DIGITS + 2 {
            return large;
        }
        let (a, b) = (large.wide() * ten_to(gap), small.wide());
        let sum = if large.is_negative == small.is_negative { a + b } else { a.abs_diff(b) };
        Near::of_wide(sum, small.exponent, if a >= b { large.is_negative } else { small.is_negative })
    }

    pub fn times(self, other: Near) -> Near {
        Near::of_wide(self.wide() * other.wide(), self.exponent + other.exponent, self.is_negative != other.is_negative)
    }

    pub fn over(self, other: Near) -> Option<Near> {
        let (exponent, is_negative) = (self.exponent - other.exponent, self.is_negative != other.is_negative);
        (!other.is_zero()).then(|| Near::quotient(self.wide(), other.wide(), exponent, is_negative))
    }

    /// With all its digits.
    pub fn ratio(self) -> RBig {
        let digits = IBig::from(UBig::from_le_bytes(&self.wide().to_le_bytes::<40>()));
        let power = UBig::from(10u8).pow(self.exponent.unsigned_abs() as usize);
        let digits = if self.is_negative { -digits } else { digits };
        if self.exponent < 0 { RBig::from_parts(digits, power) } else { RBig::from(digits * power) }
    }

    /// Times `10^places` and rounded, halves away from zero; `None` if that is large.
    pub fn units(self, places: i32) -> Option<i128> {
        let units = match -(self.exponent + places) {
            cut if self.is_zero() || cut > DIGITS => 0,
            cut @ 1.. => i128::try_from((self.wide() + (ten_to(cut) >> 1)) / ten_to(cut)).ok()?,
            _ => return None,
        };
        Some(if self.is_negative { -units } else { units })
    }
}

/// The logarithm of a number's size to base 10, to within 2.
pub fn rough_magnitude(ratio: &RBig) -> i32 {
    let bits = ratio.numerator().unsigned_abs().bit_len() as i64 - ratio.denominator().bit_len() as i64;
    (bits * 30_103 / 100_000) as i32
}

/// The top and bottom of a number's size times `10^shift`.
pub fn shifted(ratio: &RBig, shift: i32) -> (UBig, UBig) {
    let power = |exponent: i32| UBig::from(10u8).pow(exponent.max(0) as usize);
    (ratio.numerator().unsigned_abs() * power(shift), ratio.denominator() * power(-shift))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::prelude::*;

    /// The plain way to round to 40 digits.
    fn rounded(exact: RBig) -> RBig {
        let ten = RBig::from(10u8);
        let size = |ratio: RBig| if ratio < RBig::ZERO { -ratio } else { ratio };
        let (mut unit, least) = (RBig::ONE, RBig::from(UBig::from(10u8).pow(39)));
        while !exact.is_zero() && size(&exact / &unit) < least {
            unit /= &ten;
        }
        while size(&exact / &unit) >= &least * &ten {
            unit *= &ten;
        }
        let (below, twice_rest) = ((&exact / &unit).floor(), RBig::from(2u8) * (&exact / &unit));
        let twice_rest = twice_rest - RBig::from(&below * 2);
        let goes_up = twice_rest > RBig::ONE || (twice_rest == RBig::ONE && &below % 2 != 0);
        RBig::from(below + i32::from(goes_up)) * unit
    }

    #[test]
    fn each_operation_is_the_exact_one_rounded() {
        let whole = || prop_oneof![-12..12i64, any::<i64>(), Just(i64::MAX), Just(999_999_999)];
        let number = || {
            (whole(), whole(), prop_oneof![Just(0), -45..45i32]).prop_map(|(top, bottom, shift)| {
                let ratio = RBig::from_parts(top.into(), bottom.unsigned_abs().max(1).into());
                let (size, bottom) = shifted(&ratio, shift);
                RBig::from_parts(IBig::from(size) * top.signum(), bottom)
            })
        };
        for_all(1500, (number(), number()), |(a, b)| {
            let (x, y) = (Near::of_ratio(&a), Near::of_ratio(&b));
            let (a, b) = (rounded(a), rounded(b));
            assert_eq!((&x.ratio(), &y.ratio()), (&a, &b));
            assert_eq!(x.plus(y).ratio(), rounded(&a + &b));
            assert_eq!(x.plus(y.negated()).ratio(), rounded(&a - &b));
            assert_eq!(x.times(y).ratio(), rounded(&a * &b));
            assert_eq!(x.over(y).map(Near::ratio), (!b.is_zero()).then(|| rounded(&a / &b)));
            if let Some(units) = x.units(30) {
                assert_eq!(IBig::from(units), (a * RBig::from(10u128.pow(30))).round());
            }
        });
    }
}
