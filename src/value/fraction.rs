//! A fraction of two machine integers. Nearly every mean, share and mean of means is one.
//!
//! It is not kept in its lowest terms, since finding those costs more than the rest of an operation. Whatever would
//! overflow gives `None`, and is then done in big ratios, which do reduce it.

use std::cmp::Ordering;
use std::num::NonZeroI64;

#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    /// Never `i64::MIN`, so that it can be negated.
    top: i64,
    /// Above zero, which leaves room for an `Option` to say that there is none.
    bottom: NonZeroI64,
}

fn greatest_divisor(mut a: i64, mut b: i64) -> i64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl Fraction {
    #[inline]
    pub fn new(top: i64, bottom: i64) -> Option<Fraction> {
        NonZeroI64::new(bottom).filter(|_| top != i64::MIN && bottom > 0).map(|bottom| Fraction { top, bottom })
    }

    #[inline]
    pub fn top(self) -> i64 {
        self.top
    }

    #[inline]
    pub fn bottom(self) -> i64 {
        self.bottom.get()
    }

    pub fn reduced(self) -> Fraction {
        let divisor = greatest_divisor(self.bottom(), self.top.abs());
        Fraction::new(self.top / divisor, self.bottom() / divisor).unwrap_or(self)
    }

    pub fn negated(self) -> Fraction {
        Fraction { top: -self.top, ..self }
    }

    /// Over the least common denominator, so that a long sum of like fractions stays small.
    #[inline]
    pub fn plus(self, other: Fraction) -> Option<Fraction> {
        let (own_factor, other_factor) = if other.bottom() == 1 {
            (1, self.bottom())
        } else if self.bottom() % other.bottom() == 0 {
            (1, self.bottom() / other.bottom())
        } else {
            let shared = greatest_divisor(other.bottom(), self.bottom() % other.bottom());
            (other.bottom() / shared, self.bottom() / shared)
        };
        let top = self.top.checked_mul(own_factor)?.checked_add(other.top.checked_mul(other_factor)?)?;
        Fraction::new(top, self.bottom().checked_mul(own_factor)?)
    }

    #[inline]
    pub fn times(self, other: Fraction) -> Option<Fraction> {
        Fraction::new(self.top.checked_mul(other.top)?, self.bottom().checked_mul(other.bottom())?)
    }

    /// Also `None` for a division by zero.
    #[inline]
    pub fn over(self, other: Fraction) -> Option<Fraction> {
        self.times(Fraction::new(other.bottom() * other.top.signum(), other.top.abs())?)
    }

    pub fn compare(self, other: Fraction) -> Ordering {
        (i128::from(self.top) * i128::from(other.bottom())).cmp(&(i128::from(other.top) * i128::from(self.bottom())))
    }
}
