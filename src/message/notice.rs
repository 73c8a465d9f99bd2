//! Things that a run went on from, but that its user should know.

use std::fmt;

use serde::Serialize;

use super::body::Body;
use super::code::{Code, Weight};
use super::fault::Fault;
use super::fix::Fix;
use super::language::Language;
use super::phrase::Phrase;
use super::place::Place;
use super::tie::Tie;

/// Something that did not stop the run but is worth a look, such as a tie at a cut-off or a dropped row. It
/// serializes as a [`Fault`](crate::Fault) does, with its `weight` in the place of a `kind`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Notice {
    pub(super) weight: Weight,
    #[serde(flatten)]
    pub(super) body: Body,
}

impl Notice {
    pub(crate) fn new(message: Phrase) -> Notice {
        // `Notices::add` gives it its own code and weight.
        Notice { weight: Weight::Information, body: Body::new(Code::More, message) }
    }

    pub(crate) fn with_help(mut self, help: Phrase) -> Notice {
        self.body.help = Some(help);
        self
    }

    /// `label` says what the fix would do, as a button would.
    pub(crate) fn with_cure(mut self, label: Phrase, fix: Fix) -> Notice {
        self.body.add_cure(label, fix);
        self
    }

    pub(crate) fn with_tie(mut self, tie: Option<Tie>) -> Notice {
        self.body.tie = tie.map(Box::new);
        self
    }

    /// The tie that it speaks of, if a `[[decision]]` could settle that.
    pub fn tie(&self) -> Option<&Tie> {
        self.body.tie.as_deref()
    }

    pub(crate) fn with_cures(self, cures: impl IntoIterator<Item = (Phrase, Fix)>) -> Notice {
        cures.into_iter().fold(self, |notice, (label, fix)| notice.with_cure(label, fix))
    }

    /// The same words, to stop the run with.
    pub(crate) fn into_fault(mut self, code: Code) -> Fault {
        self.body.code = code;
        Fault::of_notice(self.body)
    }

    pub(crate) fn at(self, place: Place) -> Notice {
        self.at_all([place])
    }

    pub(crate) fn at_all(mut self, places: impl IntoIterator<Item = Place>) -> Notice {
        self.body.places.extend(places);
        self
    }

    /// What sort of notice it is, such as `tie_at_cutoff`. Unlike the wording, this stays from release to release.
    pub fn code(&self) -> &str {
        self.body.code.name()
    }

    /// Whether it may change who wins, or is for information.
    pub fn weight(&self) -> Weight {
        self.weight
    }

    /// The language that it is worded in.
    pub fn language(&self) -> Language {
        self.body.language()
    }

    /// What happened, in a sentence or two.
    pub fn message(&self) -> &str {
        self.body.message()
    }

    /// What to do if that is not what was meant, beside any of its [`fixes`](Notice::fixes).
    pub fn help(&self) -> Option<&str> {
        self.body.help()
    }

    /// The places that it speaks of.
    pub fn places(&self) -> &[Place] {
        &self.body.places
    }

    /// The changes that would answer it, where they can be known.
    pub fn fixes(&self) -> &[Fix] {
        &self.body.fixes
    }

    /// The message, the help and the cures in one line, with `terms` for a front end's own words for each fix.
    pub fn worded(&self, terms: impl Fn(&Fix) -> Option<String>) -> String {
        let sentences = [self.body.message.clone()].into_iter().chain(self.body.advice(&terms));
        self.language().word(&Phrase::sentences(sentences))
    }

    /// The same after the word "notice" and its weight, as it prints.
    pub fn printed(&self, terms: impl Fn(&Fix) -> Option<String>) -> String {
        let may_change_result = Phrase::flag(self.weight == Weight::Result);
        self.language().word(&say!("notice", weighty = may_change_result, message = self.worded(terms)))
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.printed(|fix| fix.in_library_terms(self.language())))
    }
}
