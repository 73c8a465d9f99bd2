//! One thing that is wrong.

use super::body::Body;
use super::code::Code;
use super::fix::Fix;
use super::language::Language;
use super::phrase::Phrase;
use super::place::{Place, Source, Span};
use super::tie::Tie;
use crate::wording::{nearest, suggest};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::{Serialize, Serializer};
use std::fmt;
use std::sync::Arc;

/// What has to change for a run to succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The rules are wrong, or do not fit the table.
    Rules,
    /// The table is wrong or past a limit.
    Table,
    /// A file could not be read or written.
    Io(std::io::ErrorKind),
    /// The rules leave a tie for a person to settle.
    Tie,
    /// No entrant or preset has the name that was asked for.
    NotFound,
}

impl Serialize for ErrorKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            ErrorKind::Rules => "rules",
            ErrorKind::Table => "table",
            ErrorKind::Io(_) => "io",
            ErrorKind::Tie => "tie",
            ErrorKind::NotFound => "not_found",
        })
    }
}

/// One thing that is wrong. It prints with its place and its help, and serializes as its `kind`, `code`, `message`,
/// `help`, `places` and `fixes`.
#[derive(Clone, Serialize)]
pub struct Fault(Box<Details>);

#[derive(Clone, PartialEq, Serialize)]
struct Details {
    kind: ErrorKind,
    #[serde(flatten)]
    body: Body,
    /// The text that its span is in.
    #[serde(skip)]
    rules: Option<Arc<str>>,
    /// A word within the span and the one that was meant, until the text is at hand to find it in.
    #[serde(skip)]
    misspelling: Option<(String, String)>,
}

impl Fault {
    pub(crate) fn new(kind: ErrorKind, code: Code, message: impl Into<Phrase>) -> Fault {
        Fault(Box::new(Details { kind, body: Body::new(code, message.into()), rules: None, misspelling: None }))
    }

    /// A diagnostic of the rules' own text may be a plain string of English, and so may its help.
    pub(crate) fn rules(code: Code, span: Span, message: impl Into<Phrase>) -> Fault {
        Fault::new(ErrorKind::Rules, code, message).at(Place::in_rules(span))
    }

    pub(crate) fn table(code: Code, message: Phrase) -> Fault {
        Fault::new(ErrorKind::Table, code, message)
    }

    pub(crate) fn with_help(mut self, help: impl Into<Phrase>) -> Fault {
        self.0.body.help = Some(help.into());
        self
    }

    /// `label` says what the fix would do, as a button would.
    pub(crate) fn with_cure(mut self, label: Phrase, fix: Fix) -> Fault {
        self.0.body.add_cure(label, fix);
        self
    }

    pub(crate) fn with_tie(mut self, tie: Option<Tie>) -> Fault {
        self.0.body.tie = tie.map(Box::new);
        self
    }

    /// The tie that it speaks of, if a `[[decision]]` could settle that.
    pub fn tie(&self) -> Option<&Tie> {
        self.0.body.tie.as_deref()
    }

    pub(crate) fn with_cures(self, cures: impl IntoIterator<Item = (Phrase, Fix)>) -> Fault {
        cures.into_iter().fold(self, |fault, (label, fix)| fault.with_cure(label, fix))
    }

    pub(super) fn of_notice(body: Body) -> Fault {
        Fault(Box::new(Details { kind: ErrorKind::Table, body, rules: None, misspelling: None }))
    }

    pub(super) fn in_language(mut self, language: Language) -> Fault {
        self.0.body.set_language(language);
        self
    }

    pub(super) fn language(&self) -> Language {
        self.0.body.language()
    }

    /// The help and the fix for a word of the rules that is not one of the `known` ones.
    pub(crate) fn with_spelling<S: AsRef<str>>(mut self, typed: &str, known: &[S]) -> Fault {
        // Any other word would need quotes of a kind that depends on where it stands.
        let is_bare = |word: &&str| word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        self.0.misspelling = nearest(typed, known).filter(is_bare).map(|meant| (typed.to_owned(), meant.to_owned()));
        self.with_help(suggest(typed, known))
    }

    /// Adds a place. The first is where the fault lies.
    pub(crate) fn at(mut self, place: Place) -> Fault {
        self.0.body.places.push(place);
        self
    }

    pub(crate) fn at_all(self, places: impl IntoIterator<Item = Place>) -> Fault {
        places.into_iter().fold(self, Fault::at)
    }

    pub(crate) fn at_line(mut self, line: usize) -> Fault {
        self.0.body.main_place().line = Some(line);
        self
    }

    pub(crate) fn in_column(mut self, column: &str) -> Fault {
        self.0.body.main_place().column = Some(column.to_owned());
        self
    }

    /// Names the file, unless the fault already has one or lies in the rules.
    pub(crate) fn in_source(mut self, source: &Source) -> Fault {
        self.0.body.main_place().default_to(source);
        self
    }

    pub(crate) fn in_file(self, file: &str) -> Fault {
        self.in_source(&Source { file: file.to_owned(), sheet: None })
    }

    pub(super) fn span(&self) -> Option<Span> {
        self.places().first()?.span
    }

    pub(super) fn is_same(&self, other: &Fault) -> bool {
        self.0 == other.0
    }

    /// Finds its spans in the text of the rules.
    pub(super) fn locate(&mut self, name: &str, text: &Arc<str>) {
        self.0.body.places.iter_mut().for_each(|place| place.locate(name, text));
        let Some(span) = self.span() else { return };
        self.0.rules = Some(text.clone());
        if let Some((typed, meant)) = self.0.misspelling.take()
            && let [(offset, _)] = Vec::from_iter(text[span.start..span.end].match_indices(&typed))[..]
        {
            let start = span.start + offset;
            let label = say!("cure-replace", typed = Phrase::code(&typed), meant = Phrase::code(&meant));
            self.0.body.labels.insert(0, label);
            self.0.body.fixes.insert(0, Fix::Replace { span: Span::new(start..start + typed.len()), text: meant });
        }
    }

    /// What has to change.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What sort of fault it is, such as `missing_column`. Unlike the wording, this stays from release to release.
    pub fn code(&self) -> &str {
        self.0.body.code.name()
    }

    /// What is wrong, in one sentence.
    pub fn message(&self) -> &str {
        self.0.body.message()
    }

    /// What to do about it, beside any of its [`fixes`](Fault::fixes).
    pub fn help(&self) -> Option<&str> {
        self.0.body.help()
    }

    /// Where it lies, and then any other places that it speaks of.
    pub fn places(&self) -> &[Place] {
        &self.0.body.places
    }

    /// The changes that would mend it, where they can be known.
    pub fn fixes(&self) -> &[Fix] {
        &self.0.body.fixes
    }

    /// The rules file or table that holds the fault.
    pub fn file(&self) -> Option<&str> {
        self.places().first()?.file.as_deref()
    }

    /// The line of that file as an editor or a spreadsheet shows it, from 1.
    pub fn line(&self) -> Option<usize> {
        self.places().first()?.line
    }

    /// The header of the table's column.
    pub fn column(&self) -> Option<&str> {
        self.places().first()?.column.as_deref()
    }

    /// The fault as it prints, with `terms` for a front end's own words for each fix, such as a flag.
    pub fn worded(&self, terms: impl Fn(&Fix) -> Option<String>) -> String {
        let (language, advice) = (self.language(), self.0.body.advice(&terms));
        if let Some((text, span)) = self.0.rules.as_deref().zip(self.span()) {
            let underlined = AnnotationKind::Primary.span(span.start..span.end);
            let snippet = Snippet::source(text).path(self.file()).annotation(underlined);
            let (error, help) = (language.word(&say!("error-word")), language.word(&say!("help-word")));
            let report = Level::ERROR.with_name(error).primary_title(self.message()).element(snippet);
            let advice = advice.iter().map(|advice| Level::HELP.with_name(&help).message(language.word(advice)));
            return Renderer::plain().render(&[report.elements(advice)]);
        }
        // Nobody's row is at fault in a tie, and its message has the lines of all who are in it.
        let place = self.places().first().filter(|place| self.kind() != ErrorKind::Tie && **place != Place::default());
        let message = self.0.body.message.clone();
        let message = match place {
            Some(place) => say!("at-place", place = place, message = message),
            None => message,
        };
        let advice = advice.into_iter().map(|advice| say!("help", help = advice));
        let lines = [say!("error", message = message)].into_iter().chain(advice);
        Vec::from_iter(lines.map(|line| language.word(&line))).join("\n  ")
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|fix| fix.in_library_terms(self.language())))
    }
}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Fault").field(&self.0.kind).field(&self.0.body).finish()
    }
}
