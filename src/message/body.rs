//! What a fault and a notice have in common.

use std::sync::OnceLock;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::code::Code;
use super::fix::Fix;
use super::language::{Fragment, Language};
use super::phrase::{Node, Origin, Phrase, Role};
use super::place::Place;
use super::tie::Tie;
use crate::wording::capitalised;

/// How a front end makes a fix, such as by a flag; `None` to leave that to the library.
pub type Terms<'a> = &'a dyn Fn(&Fix) -> Option<String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    pub code: Code,
    pub message: Phrase,
    /// What to do by hand. Unless the fault is in the rules' own text, it names no key and no flag: a cure does that.
    pub help: Option<Phrase>,
    /// The first is where it lies; the others are those that it also speaks of.
    pub places: Vec<Place>,
    pub fixes: Vec<Fix>,
    /// What each fix would do, as a button would say it.
    pub labels: Vec<Phrase>,
    pub tie: Option<Box<Tie>>,
    language: Language,
    worded: Worded,
}

/// The message and the help, once somebody has asked for them.
#[derive(Clone, Debug, Default)]
struct Worded(OnceLock<(String, Option<String>)>);

impl PartialEq for Worded {
    fn eq(&self, _: &Worded) -> bool {
        true
    }
}

impl Eq for Worded {}

impl Body {
    pub fn new(code: Code, message: Phrase) -> Body {
        let (help, places, fixes, labels, tie, language, worded) = Default::default();
        Body { code, message, help, places, fixes, labels, tie, language, worded }
    }

    pub fn main_place(&mut self) -> &mut Place {
        if self.places.is_empty() {
            self.places.push(Place::default());
        }
        &mut self.places[0]
    }

    pub fn add_cure(&mut self, label: Phrase, fix: Fix) {
        self.labels.push(label);
        self.fixes.push(fix);
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn set_language(&mut self, language: Language) {
        (self.language, self.worded) = (language, Worded::default());
    }

    fn worded(&self) -> &(String, Option<String>) {
        let word = |phrase| self.language.word(phrase);
        self.worded.0.get_or_init(|| (word(&self.message), self.help.as_ref().map(word)))
    }

    pub fn message(&self) -> &str {
        &self.worded().0
    }

    pub fn help(&self) -> Option<&str> {
        self.worded().1.as_deref()
    }

    /// The help, and then a sentence for each cure.
    pub fn advice(&self, terms: Terms) -> Vec<Phrase> {
        let how = |fix: &Fix| terms(fix).map(Phrase::from).or_else(|| fix.in_the_rules());
        let cure = |(label, fix): (&Phrase, &Fix)| Some(say!("cure", label = label.clone(), how = how(fix)?));
        self.help.iter().cloned().chain(self.labels.iter().zip(&self.fixes).filter_map(cure)).collect()
    }
}

impl Serialize for Body {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Cure<'a> {
            #[serde(flatten)]
            fix: &'a Fix,
            label: String,
            label_parts: Vec<Fragment>,
        }
        #[derive(Serialize)]
        struct Told<'a> {
            code: Code,
            message: &'a str,
            help: Option<&'a str>,
            places: &'a [Place],
            fixes: Vec<Cure<'a>>,
            phrase: Value,
            message_parts: Vec<Fragment>,
            help_parts: Vec<Fragment>,
            #[serde(skip_serializing_if = "Option::is_none")]
            tie: Option<&'a Tie>,
        }
        let parts = |phrase: &Phrase| parts(self.language, phrase);
        let cure = |(fix, label)| Cure { fix, label: self.language.word(label), label_parts: parts(label) };
        let cures = self.fixes.iter().zip(&self.labels).map(cure);
        let told = Told {
            code: self.code,
            message: self.message(),
            help: self.help(),
            places: &self.places,
            fixes: cures.collect(),
            phrase: self.message.to_json(),
            message_parts: parts(&self.message),
            help_parts: self.help.as_ref().map(parts).unwrap_or_default(),
            tie: self.tie.as_deref(),
        };
        told.serialize(serializer)
    }
}

/// For a screen, which sets names apart by their look and needs no quotes.
fn parts(language: Language, phrase: &Phrase) -> Vec<Fragment> {
    let Node::Text(Role::Words, diagnostic) = &phrase.0 else {
        return language.fragments(phrase).into_iter().filter(|part| part.role != Role::Quote).collect();
    };
    // A diagnostic of the rules' text is English in a compiler's style, with that text between backticks.
    let sentence = capitalised(diagnostic) + if diagnostic.ends_with(['.', '?']) { "" } else { "." };
    let part = |(text, role): (&str, Role)| Fragment { role, text: text.to_owned(), origin: Origin::Common };
    let parts = sentence.split('`').zip([Role::Words, Role::Code].into_iter().cycle());
    parts.filter(|(text, _)| !text.is_empty()).map(part).collect()
}
