//! Which values count in `sum_highest`, `sum_lowest` and `mean_trimmed`.

use super::statistic::to_trim;
use crate::value::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeps {
    Highest,
    Lowest,
    Middle,
}

impl Keeps {
    /// Puts the results that are dropped first and the others after them, highest first. Of equal ones, that with the
    /// least `T` goes. Gives how many are dropped.
    pub fn drop_first<T: Ord>(self, k: Option<Value>, results: &mut [(Value, T)]) -> usize {
        let Some((low, high)) = self.ends(k, results.len()) else { return 0 };
        results.sort_unstable();
        // A stable sort, so that the earliest of equal results leads at this end too.
        results[low..].sort_by(|a, b| b.0.cmp(&a.0));
        low + high
    }

    /// The results that `drop_first` drops, found without putting them all in order.
    pub fn dropped<T: Ord>(self, k: Option<Value>, results: &mut [(Value, T)]) -> &[(Value, T)] {
        let (low, high) = self.ends(k, results.len()).unwrap_or_default();
        if low > 0 {
            results.select_nth_unstable(low - 1);
        }
        if high > 0 {
            results[low..].select_nth_unstable_by(high - 1, |a, b| b.0.cmp(&a.0).then_with(|| a.1.cmp(&b.1)));
        }
        &results[..low + high]
    }

    /// How many of `count` results go at the low end and at the high one. `None` for a `k` that gives no value.
    fn ends(self, k: Option<Value>, count: usize) -> Option<(usize, usize)> {
        Some(match (self, to_trim(k)) {
            (Keeps::Highest, Ok(Some(k @ 1..))) => (count.saturating_sub(k), 0),
            (Keeps::Lowest, Ok(Some(k @ 1..))) => (0, count.saturating_sub(k)),
            (Keeps::Middle, Ok(Some(k))) if k < count.div_ceil(2) => (k, k),
            _ => return None,
        })
    }
}
