//! Gathers the notices of a run.

use super::code::{Code, Weight};
use super::error::{Error, Faults};
use super::fault::Fault;
use super::language::Language;
use super::notice::Notice;
use super::place::{Place, Source};

/// How many notices of one sort are worded before the rest are only counted.
pub(crate) const KEPT_NOTICES: usize = 5;

/// Each near name is a question with an answer of its own, and a club may have dozens.
fn most_kept(code: Code) -> usize {
    if code == Code::SimilarNames { 100 } else { KEPT_NOTICES }
}

/// Those of one code are counted apart by their weight, so that five light ones cannot hide a weighty one.
type Sort = (Code, Weight);

#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    kept: Vec<Notice>,
    counts: Vec<(Sort, usize)>,
    pub language: Language,
}

fn sort_of(notice: &Notice) -> Sort {
    (notice.body.code, notice.weight)
}

impl Notices {
    /// With the usual weight of its code. The notice is made only if it will be kept.
    pub fn add(&mut self, code: Code, notice: impl FnOnce() -> Notice) {
        self.add_as(code, code.weight(), notice);
    }

    pub fn add_as(&mut self, code: Code, weight: Weight, notice: impl FnOnce() -> Notice) {
        if self.count((code, weight), 1) <= most_kept(code) {
            let mut notice = notice();
            (notice.body.code, notice.weight) = (code, weight);
            self.kept.push(notice);
        }
    }

    /// Gives how many there now are of that code.
    pub fn count_more(&mut self, code: Code, more: usize) -> usize {
        self.count((code, code.weight()), more)
    }

    fn count(&mut self, sort: Sort, more: usize) -> usize {
        let at = self.counts.iter().position(|(known, _)| *known == sort).unwrap_or_else(|| {
            self.counts.push((sort, 0));
            self.counts.len() - 1
        });
        self.counts[at].1 += more;
        self.counts[at].1
    }

    /// Whether a notice of this code already lies at that place.
    pub fn tells_of(&self, code: Code, place: &Place) -> bool {
        self.kept.iter().any(|notice| notice.body.code == code && notice.body.places.first() == Some(place))
    }

    /// Whether a notice of this code and weight speaks of just these places.
    pub fn tells_of_just(&self, sort: (Code, Weight), places: &[Place]) -> bool {
        self.kept.iter().any(|notice| sort_of(notice) == sort && notice.body.places == places)
    }

    /// Gathers with `earlier` and then with `later`, which may look at those. The notices of `later` are told first.
    pub fn gather_backward(&mut self, earlier: impl FnOnce(&mut Notices), later: impl FnOnce(&mut Notices)) {
        let start = self.kept.len();
        earlier(self);
        let count = self.kept.len() - start;
        later(self);
        self.kept[start..].rotate_left(count);
    }

    /// Takes in those of another table.
    pub fn absorb(&mut self, other: Notices) {
        for (sort @ (code, weight), count) in other.counts {
            let kept = other.kept.iter().filter(|notice| sort_of(notice) == sort);
            kept.for_each(|notice| self.add_as(code, weight, || notice.clone()));
            self.count(sort, count.saturating_sub(most_kept(code)));
        }
    }

    /// Starts each message with its table, where there are several and `line 3` would not say which.
    pub fn name_source(&mut self, source: &Source) {
        for Notice { body, .. } in self.kept.iter_mut().filter(|it| !it.body.message.names_file(&source.file)) {
            body.message = say!("at-place", place = source, message = std::mem::take(&mut body.message));
        }
    }

    /// Names the file of each place that has none.
    pub fn in_source(&mut self, source: &Source) {
        self.kept.iter_mut().flat_map(|notice| &mut notice.body.places).for_each(|place| place.default_to(source));
    }

    /// Those that may change who wins come first. `name` and `text` are those of the rules.
    pub fn finish(mut self, name: &str, text: &str) -> Vec<Notice> {
        for (sort, count) in self.counts.into_iter().filter(|((code, _), count)| *count > most_kept(*code)) {
            let more =
                Notice { weight: sort.1, ..Notice::new(say!("more-notices", count = count - most_kept(sort.0))) };
            let last = self.kept.iter().rposition(|notice| sort_of(notice) == sort);
            self.kept.insert(last.map_or(self.kept.len(), |last| last + 1), more);
        }
        for Notice { body, .. } in &mut self.kept {
            body.places.iter_mut().for_each(|place| place.locate(name, text));
            body.set_language(self.language);
        }
        self.kept.sort_by_key(|notice| notice.weight != Weight::Result);
        self.kept
    }
}

/// Fails with each notice that may change who wins.
pub(crate) fn refuse_weighty(notices: &[Notice]) -> Result<(), Error> {
    let mut faults = Faults::default();
    let weighty = notices.iter().filter(|notice| notice.weight == Weight::Result);
    weighty.for_each(|notice| faults.add(|| Fault::of_notice(notice.body.clone())));
    faults.stop()
}
