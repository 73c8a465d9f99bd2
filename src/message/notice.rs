//! Things that a run went on from, but that its user should know.

use super::body::Body;
use super::code::Code;
use super::fix::Fix;
use super::place::{Place, Source};
use crate::wording::thousands;
use serde::Serialize;
use std::fmt;

/// How many notices of one code are worded before the rest are only counted.
pub(crate) const KEPT_NOTICES: usize = 5;

/// Something that did not stop the run but is worth a look, such as a tie at a cut-off or a dropped row. It
/// serializes as its `code`, `message`, `help`, `places` and `fixes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Notice(Body);

impl Notice {
    pub(crate) fn new(message: impl Into<String>) -> Notice {
        // `Notices::add` gives it its own code.
        Notice(Body::new(Code::More, message.into()))
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Notice {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn with_fixes(mut self, fixes: impl IntoIterator<Item = Fix>) -> Notice {
        self.0.fixes.extend(fixes);
        self
    }

    pub(crate) fn at(self, place: Place) -> Notice {
        self.at_all([place])
    }

    pub(crate) fn at_all(mut self, places: impl IntoIterator<Item = Place>) -> Notice {
        self.0.places.extend(places);
        self
    }

    /// What sort of notice it is, such as `tie_at_cutoff`. Unlike the wording, this stays from release to release.
    pub fn code(&self) -> &str {
        self.0.code.name()
    }

    /// What happened, in a sentence or two.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do if that is not what was meant.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The places that it speaks of.
    pub fn places(&self) -> &[Place] {
        &self.0.places
    }

    /// The changes that would answer it, where they can be known.
    pub fn fixes(&self) -> &[Fix] {
        &self.0.fixes
    }

    /// The message and the help in one line, with `terms` for a front end's own words for each fix.
    pub fn worded(&self, terms: impl Fn(&Fix) -> Option<String>) -> String {
        self.0.help_in(&terms).map_or_else(|| self.message().to_owned(), |help| format!("{}; {help}", self.message()))
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "notice: {}", self.worded(Fix::in_library_terms))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    kept: Vec<Notice>,
    counts: Vec<(Code, usize)>,
}

impl Notices {
    /// Words the notice only if it will be kept.
    pub fn add(&mut self, code: Code, notice: impl FnOnce() -> Notice) {
        if self.count_more(code, 1) <= KEPT_NOTICES {
            self.kept.push(Notice(Body { code, ..notice().0 }));
        }
    }

    /// Gives how many there now are of that code.
    pub fn count_more(&mut self, code: Code, more: usize) -> usize {
        let at = self.counts.iter().position(|(known, _)| *known == code).unwrap_or_else(|| {
            self.counts.push((code, 0));
            self.counts.len() - 1
        });
        self.counts[at].1 += more;
        self.counts[at].1
    }

    /// Takes in those of another table.
    pub fn absorb(&mut self, other: Notices) {
        for (code, count) in other.counts {
            let kept = other.kept.iter().filter(|notice| notice.0.code == code);

            kept.for_each(|notice| self.add(code, || notice.clone()));
            self.count_more(code, count.saturating_sub(KEPT_NOTICES));
        }
    }

    /// Starts each message with its table, where there are several and `line 3` would not say which.
    pub fn name_source(&mut self, source: &Source) {
        for Notice(body) in self.kept.iter_mut().filter(|notice| !notice.message().starts_with(&source.file)) {
            body.message = format!("{source}: {}", body.message);
        }
    }

    /// Names the file of each place that has none.
    pub fn in_source(&mut self, source: &Source) {
        self.kept.iter_mut().flat_map(|notice| &mut notice.0.places).for_each(|place| place.default_to(source));
    }

    /// `name` and `text` are those of the rules.
    pub fn finish(mut self, name: &str, text: &str) -> Vec<Notice> {
        self.kept.iter_mut().flat_map(|notice| &mut notice.0.places).for_each(|place| place.locate(name, text));
        for (code, count) in self.counts.into_iter().filter(|(_, count)| *count > KEPT_NOTICES) {
            self.kept.push(Notice::new(format!("and {} more about {}", thousands(count - KEPT_NOTICES), code.topic())));
        }
        self.kept
    }
}
