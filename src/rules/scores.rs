//! A table that has each score in one cell, for rules that take its two sides from two columns.

use super::spec::{Columns, Spec};
use crate::expr::Name;
use crate::table::Heading;

/// The keys of headers over a whole score, the likeliest first.
pub const WHOLE: [&str; 14] = [
    "score",
    "final_score",
    "ft_score",
    "full_time",
    "ft",
    "scores",
    "goals",
    "result",
    "results",
    "全场比分",
    "比分",
    "赛果",
    "比赛结果",
    "结果",
];
/// Words in the headers of a role that is one side of a score.
const OF_A_SIDE: [&str; 4] = ["score", "goal", "比分", "得分"];

impl Spec {
    /// The two roles that `[unfold]` takes the sides of a score from, if `key` is one of them.
    pub fn sides_of_score(&self, key: &str) -> Option<[&Name; 2]> {
        let patterns = self.role(key)?.patterns();
        patterns.iter().find(|own| OF_A_SIDE.iter().any(|word| own.key.contains(word)))?;
        self.unfold.as_ref()?.into.iter().find_map(|(_, columns)| match &columns[..] {
            [Columns::One(first), Columns::One(second)] if first.key == key || second.key == key => {
                Some([first, second])
            }
            _ => None,
        })
    }

    /// Those two roles, if the table has neither, and the position of the column that holds both.
    pub fn whole_score(&self, key: &str, headings: &[Heading]) -> Option<([&Name; 2], usize)> {
        let whole = WHOLE.iter().find_map(|key| headings.iter().position(|heading| heading.key == *key))?;
        let is_missing = |side: &&Name| headings.iter().all(|heading| heading.key != side.key);
        self.sides_of_score(key).filter(|sides| sides.iter().all(is_missing)).map(|sides| (sides, whole))
    }
}
