//! Things that a run went on from, but that its user should know.

use crate::wording::thousands;
use std::fmt;

/// How many notices of one topic are worded before the rest are only counted.
const WORDED: usize = 5;

/// Something that did not stop the run but is worth a look, such as a tie at a cut-off or a dropped row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice(String);

impl Notice {
    /// What happened, in a sentence or two.
    pub fn message(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "notice: {}", self.0)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    worded: Vec<Notice>,
    counts: Vec<(&'static str, usize)>,
}

impl Notices {
    /// `topic` finishes the sentence "12 more notices about …".
    pub fn add(&mut self, topic: &'static str, message: impl FnOnce() -> String) {
        let at = self.counts.iter().position(|(known, _)| *known == topic).unwrap_or_else(|| {
            self.counts.push((topic, 0));
            self.counts.len() - 1
        });
        self.counts[at].1 += 1;
        if self.counts[at].1 <= WORDED {
            self.worded.push(Notice(message()));
        }
    }

    pub fn finish(mut self) -> Vec<Notice> {
        for (topic, count) in self.counts.into_iter().filter(|(_, count)| *count > WORDED) {
            self.worded.push(Notice(format!("and {} more about {topic}", thousands(count - WORDED))));
        }
        self.worded
    }
}
