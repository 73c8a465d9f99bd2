//! A table that has each score in one cell, for rules that take its two sides from two columns.

use super::spec::{Columns, Spec};
use crate::expr::Name;
use crate::message::{Code, Fault, Phrase};
use crate::table::Heading;

/// The keys of headers over a whole score.
const WHOLE: [&str; 10] =
    ["score", "result", "final_score", "full_time", "ft", "比分", "全场比分", "赛果", "结果", "比赛结果"];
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

    /// Those two roles, if the table has neither, and the column that seems to hold both.
    pub(super) fn whole_score<'a>(&self, key: &str, headings: &'a [Heading]) -> Option<([&Name; 2], &'a Heading)> {
        let whole = headings.iter().find(|heading| WHOLE.contains(&&*heading.key))?;
        let is_missing = |side: &&Name| headings.iter().all(|heading| heading.key != side.key);
        self.sides_of_score(key).filter(|sides| sides.iter().all(is_missing)).map(|sides| (sides, whole))
    }
}

pub fn in_one_column(code: Code, header: &str, sides: [&Name; 2]) -> Fault {
    let [first, second] = sides.map(|side| Phrase::column(&side.text));
    Fault::table(code, say!("score-in-one-column", column = Phrase::column(header))).with_help(say!(
        "score-in-one-column-help",
        first = first,
        second = second
    ))
}
