//! A range of values that are worked on together.

use super::number::{MAX_SCALE, TENS, Value};
use super::operator::Operator;

/// A blank among scaled integers.
pub const BLANK: i64 = i64::MIN;

#[derive(Clone, Debug)]
pub enum Vector {
    /// Each value is `units / 10^scale`, or [`BLANK`].
    Scaled { units: Vec<i64>, scale: u32 },
    /// Each value in its own form.
    Wide(Vec<Option<Value>>),
}

impl Vector {
    pub fn with_capacity(capacity: usize) -> Vector {
        Vector::whole(Vec::with_capacity(capacity))
    }

    pub fn whole(units: Vec<i64>) -> Vector {
        Vector::Scaled { units, scale: 0 }
    }

    pub fn flags(flags: impl Iterator<Item = bool>) -> Vector {
        Vector::whole(flags.map(i64::from).collect())
    }

    pub fn repeat(value: Option<&Value>, len: usize) -> Vector {
        match value {
            None => Vector::whole(vec![BLANK; len]),
            Some(Value::Scaled(units, scale)) => Vector::Scaled { units: vec![*units; len], scale: *scale },
            Some(_) => Vector::Wide(vec![value.cloned(); len]),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Vector::Scaled { units, .. } => units.len(),
            Vector::Wide(values) => values.len(),
        }
    }

    pub fn get(&self, at: usize) -> Option<Value> {
        match self {
            Vector::Scaled { units, scale } => (units[at] != BLANK).then(|| Value::Scaled(units[at], *scale)),
            Vector::Wide(values) => values[at].clone(),
        }
    }

    /// Adds a value, moving to a finer scale or to the wide form when it calls for that.
    #[inline]
    pub fn push(&mut self, value: Option<Value>) {
        match (&mut *self, value) {
            (Vector::Scaled { units, .. }, None) => units.push(BLANK),
            (Vector::Scaled { units, scale }, Some(Value::Scaled(new, new_scale))) if new_scale == *scale => {
                units.push(new)
            }
            (Vector::Wide(values), value) => values.push(value),
            (_, Some(value)) => self.push_unlike(value),
        }
    }

    /// Replaces a value, with the same care.
    #[inline]
    pub fn set(&mut self, at: usize, value: Option<Value>) {
        if let (Vector::Scaled { units, scale }, Some(Value::Scaled(new, new_scale))) = (&mut *self, &value)
            && new_scale == scale
        {
            return units[at] = *new;
        }
        self.push(value);
        match self {
            Vector::Scaled { units, .. } => _ = units.swap_remove(at),
            Vector::Wide(values) => drop(values.swap_remove(at)),
        }
    }

    fn push_unlike(&mut self, value: Value) {
        if let (Vector::Scaled { units, scale }, Value::Scaled(new, new_scale)) = (&mut *self, &value) {
            if *new_scale > *scale && rescale(units, new_scale - *scale) {
                *scale = *new_scale;
            }
            if let Some(new) = scale.checked_sub(*new_scale).and_then(|more| new.checked_mul(TENS[more as usize])) {
                return units.push(new);
            }
        }
        let mut values = std::mem::replace(self, Vector::Wide(Vec::new())).into_values();
        values.push(Some(value));
        *self = Vector::Wide(values);
    }

    pub fn into_values(self) -> Vec<Option<Value>> {
        match self {
            Vector::Scaled { units, scale } => {
                units.iter().map(|u| (*u != BLANK).then(|| Value::Scaled(*u, scale))).collect()
            }
            Vector::Wide(values) => values,
        }
    }

    /// Goes back to scaled integers if every value allows it.
    pub fn compact(self) -> Vector {
        let Vector::Wide(values) = self else { return self };
        let mut scaled = Vector::with_capacity(values.len());
        for value in &values {
            scaled.push(value.clone().map(Value::simplified));
            if let Vector::Wide(_) = scaled {
                return Vector::Wide(values);
            }
        }
        scaled
    }

    /// The units at a scale that is no coarser than its own; `None` if `i64` cannot hold them.
    pub fn into_units(self, wanted: u32) -> Option<Vec<i64>> {
        let Vector::Scaled { mut units, scale } = self else { return None };
        rescale(&mut units, wanted.checked_sub(scale)?).then_some(units)
    }

    /// The values of flags, lists and text, which are always whole.
    pub fn into_codes(self) -> Vec<i64> {
        match self {
            Vector::Scaled { units, scale: 0 } => units,
            other => {
                (0..other.len()).map(|at| other.get(at).and_then(|value| value.as_whole()).unwrap_or(BLANK)).collect()
            }
        }
    }

    #[inline]
    pub fn is_blank(&self, at: usize) -> bool {
        match self {
            Vector::Scaled { units, .. } => units[at] == BLANK,
            Vector::Wide(values) => values[at].is_none(),
        }
    }
}

impl FromIterator<Option<Value>> for Vector {
    fn from_iter<I: IntoIterator<Item = Option<Value>>>(values: I) -> Vector {
        let values = values.into_iter();
        let mut vector = Vector::with_capacity(values.size_hint().0);
        values.for_each(|value| vector.push(value));
        vector
    }
}

/// Adds `more` decimal places, or changes nothing and says so when a value would overflow.
fn rescale(units: &mut [i64], more: u32) -> bool {
    if more == 0 {
        return true;
    }
    let factor = TENS[more as usize];
    let most = i64::MAX / factor;
    let fits = units.iter().fold(true, |fits, u| fits & (*u == BLANK || (-most..=most).contains(u)));
    if fits {
        units.iter_mut().for_each(|u| *u = if *u == BLANK { BLANK } else { *u * factor });
    }
    fits
}

/// Vectors in one form, so that their values can be compared and added.
pub enum Aligned {
    Scaled(Vec<Vec<i64>>, u32),
    Wide(Vec<Vec<Option<Value>>>),
}

impl Aligned {
    pub fn new(mut vectors: Vec<Vector>) -> Aligned {
        let scale_of = |vector: &Vector| if let Vector::Scaled { scale, .. } = vector { *scale } else { MAX_SCALE + 1 };
        let finest = vectors.iter().map(scale_of).max().unwrap_or(0);
        let align = |vector: &mut Vector| match vector {
            Vector::Scaled { units, scale } => rescale(units, finest - *scale).then(|| *scale = finest).is_some(),
            Vector::Wide(_) => false,
        };
        if finest > MAX_SCALE || !vectors.iter_mut().all(align) {
            return Aligned::Wide(vectors.into_iter().map(Vector::into_values).collect());
        }
        let units =
            vectors.into_iter().filter_map(|v| if let Vector::Scaled { units, .. } = v { Some(units) } else { None });
        Aligned::Scaled(units.collect(), finest)
    }

    /// The same values in the wide form: the way on after an overflow.
    pub fn into_values(self) -> Vec<Vec<Option<Value>>> {
        match self {
            Aligned::Scaled(all, scale) => {
                all.into_iter().map(|units| Vector::Scaled { units, scale }.into_values()).collect()
            }
            Aligned::Wide(all) => all,
        }
    }
}

/// A value or a blank in either form of [`Aligned`], so that one routine serves both.
pub trait Exact: Ord + Clone + Send + Sync {
    const BLANK: Self;

    /// The sum of two values that are not blank; `None` when this form cannot hold it.
    fn plus(&self, other: &Self) -> Option<Self>;

    fn is_blank(&self) -> bool;
}

impl Exact for i64 {
    const BLANK: i64 = BLANK;

    fn plus(&self, other: &i64) -> Option<i64> {
        self.checked_add(*other).filter(|sum| *sum != BLANK)
    }

    fn is_blank(&self) -> bool {
        *self == BLANK
    }
}

impl Exact for Option<Value> {
    const BLANK: Self = None;

    fn plus(&self, other: &Self) -> Option<Self> {
        Operator::Add.apply(self.as_ref()?, other.as_ref()?).ok()
    }

    fn is_blank(&self) -> bool {
        self.is_none()
    }
}
