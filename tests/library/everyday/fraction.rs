//! Exact arithmetic for the models, which shares nothing with the library's.

use std::cmp::Ordering;
use std::fmt;

/// In its lowest terms, with the sign on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction(i128, i128);

impl Fraction {
    pub fn new(top: impl Into<i128>, bottom: impl Into<i128>) -> Fraction {
        let (top, bottom) = (top.into(), bottom.into());
        let (mut a, mut b) = (top.abs(), bottom);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        Fraction(top / a, bottom / a)
    }

    pub fn plus(self, other: Fraction) -> Fraction {
        Fraction::new(self.0 * other.1 + other.0 * self.1, self.1 * other.1)
    }

    pub fn minus(self, other: Fraction) -> Fraction {
        self.plus(Fraction(-other.0, other.1))
    }

    pub fn sum(all: impl IntoIterator<Item = Fraction>) -> Fraction {
        all.into_iter().fold(Fraction(0, 1), Fraction::plus)
    }

    pub fn mean(all: impl IntoIterator<Item = Fraction>) -> Option<Fraction> {
        let all = Vec::from_iter(all);
        let Fraction(top, bottom) = Fraction::sum(all.iter().copied());
        (!all.is_empty()).then(|| Fraction::new(top, bottom * all.len() as i128))
    }

    /// In units of its last place, with halves away from zero.
    pub fn rounded(self, places: u32) -> i128 {
        self.0.signum() * ((2 * self.0.abs() * 10i128.pow(places) + self.1) / (2 * self.1))
    }

    pub fn to_places(self, places: u32) -> String {
        let (units, one, width) = (self.rounded(places), 10i128.pow(places), places as usize);
        format!("{}{}.{:0width$}", if units < 0 { "-" } else { "" }, units.abs() / one, units.abs() % one)
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Fraction) -> Ordering {
        (self.0 * other.1).cmp(&(other.0 * self.1))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Fraction) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As a result that is not rounded is written.
impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.to_places(10);
        let ends = 10i128.pow(10) % self.1 == 0;
        f.write_str(if ends { text.trim_end_matches('0').trim_end_matches('.') } else { &text })
    }
}
