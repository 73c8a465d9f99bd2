//! A language, and the wording of a phrase in it.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use serde::Serialize;

use super::catalogue::{self, LOCALES, MADE_UP, Selector, Step, Template};
use super::lists;
use super::phrase::{Joint, Node, Origin, Phrase, Role};
use crate::wording::capitalised;

const MADE_UP_NAME: &str = "en-XA";

/// One of the languages that placings speaks. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

/// A stretch of a sentence that is all of one role.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Fragment {
    pub role: Role,
    pub text: String,
    #[serde(skip)]
    pub origin: Origin,
}

impl Language {
    /// By its code, such as `zh`, in any letter case. A region may follow it, as in `zh-CN` or `en_GB`.
    pub fn named(name: &str) -> Option<Language> {
        let name = name.trim().replace('_', "-");
        let position = |name: &str| LOCALES.iter().position(|(known, _)| known.eq_ignore_ascii_case(name));
        let made_up = name.eq_ignore_ascii_case(MADE_UP_NAME).then_some(MADE_UP);
        made_up.or_else(|| position(&name)).or_else(|| position(name.split_once('-')?.0)).map(Language)
    }

    /// The code of each language, English first.
    pub fn names() -> impl Iterator<Item = &'static str> {
        LOCALES.iter().map(|(name, _)| *name)
    }

    /// Its code.
    pub fn name(self) -> &'static str {
        LOCALES.get(self.0).map_or(MADE_UP_NAME, |(name, _)| name)
    }

    /// The phrase in this language.
    pub fn word(self, phrase: &Phrase) -> String {
        let mut text = String::new();
        self.write(phrase, &mut |_, _, more| text.push_str(more));
        text
    }

    /// For HTML's `lang`. It has the region, by which a browser picks its fonts.
    pub(crate) fn tag(self) -> String {
        catalogue::setting(self.0, "language-tag")
    }

    /// For HTML's `dir`.
    pub(crate) fn direction(self) -> String {
        catalogue::setting(self.0, "language-direction")
    }

    pub(crate) fn is_right_to_left(self) -> bool {
        self.direction() == "rtl"
    }

    /// What this language has for some text that is not in English's files, such as a preset's heading.
    pub(crate) fn attribute(self, id: &str, attribute: &str) -> Option<String> {
        catalogue::find(self.0, id, Some(attribute), None)
    }

    pub(crate) fn fragments(self, phrase: &Phrase) -> Vec<Fragment> {
        let mut all = Vec::<Fragment>::new();
        self.write(phrase, &mut |role, origin, text| match all.last_mut() {
            Some(last) if role == Role::Words && (last.role, last.origin) == (role, origin) => last.text.push_str(text),
            _ => all.push(Fragment { role, origin, text: text.to_owned() }),
        });
        all
    }

    /// Hands over the phrase a stretch at a time.
    pub(crate) fn write(self, phrase: &Phrase, out: &mut dyn FnMut(Role, Origin, &str)) {
        Writer { language: self, origin: Origin::Common, wants_capital: false, out }.phrase(phrase);
    }

    fn template(self, id: &'static str, arguments: &[(&'static str, Phrase)]) -> Rc<Template> {
        type Shape = (Language, &'static str, Vec<(&'static str, Selector)>);
        /// Each count makes another shape, and a program may run for long.
        const MOST: usize = 10_000;
        thread_local!(static KNOWN: RefCell<HashMap<Shape, Rc<Template>>> = RefCell::default());

        let selector = |argument: &Phrase| match argument.0 {
            Node::Count(count) => Selector::Count(count),
            Node::Case(case) => Selector::Case(case),
            _ => Selector::Other,
        };
        let shape = (self, id, Vec::from_iter(arguments.iter().map(|(name, argument)| (*name, selector(argument)))));
        KNOWN.with_borrow_mut(|known| {
            if known.len() == MOST {
                known.clear();
            }
            known.entry(shape).or_insert_with_key(|(.., all)| catalogue::template(self.0, id, all).into()).clone()
        })
    }
}

struct Writer<'a> {
    language: Language,
    origin: Origin,
    wants_capital: bool,
    out: &'a mut dyn FnMut(Role, Origin, &str),
}

impl Writer<'_> {
    fn text(&mut self, role: Role, text: &str) {
        // An entrant's name or a value stays as it was typed, even at the start of a sentence.
        match !text.is_empty() && std::mem::take(&mut self.wants_capital) {
            true if matches!(role, Role::Words | Role::Name) => (self.out)(role, self.origin, &capitalised(text)),
            _ if text.is_empty() => {}
            _ => (self.out)(role, self.origin, text),
        }
    }

    /// A message that has no arguments.
    fn sign(&mut self, role: Role, sign: &Phrase) {
        let Node::Message(id, _) = sign.0 else { return };
        if let [Step::Words(words)] = &self.language.template(id, &[])[..] {
            self.text(role, words);
        }
    }

    fn phrase(&mut self, phrase: &Phrase) {
        match &phrase.0 {
            // All of it is then English, its lists and quotes too.
            Node::Message(id, _) if !catalogue::has(self.language.0, id) => {
                let own = std::mem::take(&mut self.language);
                self.phrase(phrase);
                self.language = own;
            }
            Node::Message(id, arguments) => {
                for step in self.language.template(id, arguments).iter() {
                    match step {
                        Step::Words(words) => self.text(Role::Words, words),
                        Step::Argument { at, is_capital } => {
                            self.wants_capital |= is_capital;
                            self.phrase(&arguments[*at].1);
                        }
                    }
                }
            }
            Node::Count(count @ ..1000) => self.text(Role::Value, &count.to_string()),
            Node::Count(count) => {
                let separator = self.language.word(&say!("language-thousands"));
                self.text(Role::Value, &catalogue::in_thousands(&count.to_string(), &separator));
            }
            Node::Case(_) => {}
            Node::Text(role @ (Role::Column | Role::Sheet | Role::Cell | Role::Code), text) => {
                self.sign(Role::Quote, &say!("quote-open"));
                self.text(*role, text);
                self.sign(Role::Quote, &say!("quote-close"));
            }
            Node::Text(role, text) => self.text(*role, text),
            Node::List(joint, items) => self.list(*joint, items),
            Node::Own(origin, phrase) => {
                let outer = std::mem::replace(&mut self.origin, *origin);
                self.phrase(phrase);
                self.origin = outer;
            }
        }
    }

    fn list(&mut self, joint: Joint, items: &[Phrase]) {
        let gap = match joint {
            Joint::And | Joint::Or if items.len() > 1 => return self.worded_list(joint == Joint::Or, items),
            Joint::Sentences => say!("between-sentences"),
            _ => say!("between-parts"),
        };
        for (at, item) in items.iter().enumerate() {
            if at > 0 {
                self.phrase(&gap);
            }
            self.phrase(item);
        }
    }

    fn worded_list(&mut self, is_choice: bool, items: &[Phrase]) {
        let Language(at) = self.language;
        let texts = Vec::from_iter(items.iter().map(|item| self.language.word(item)));
        let gaps = lists::between(&catalogue::setting(at, "language-lists"), is_choice, &texts);
        for (gap, item) in gaps.iter().zip(items.iter().map(Some).chain([None])) {
            self.text(Role::Words, &if at == MADE_UP { catalogue::made_up(gap) } else { gap.into() });
            item.into_iter().for_each(|item| self.phrase(item));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_both(phrase: Phrase) -> [String; 2] {
        ["en", "zh-CN"].map(|name| Language::named(name).unwrap().word(&phrase))
    }

    #[test]
    fn ordinals_follow_the_language() {
        let english = [1, 2, 3, 11, 22, 112, 1021, 1_000_013].map(|position| in_both(Phrase::nth(position))[0].clone());
        assert_eq!(english, ["1st", "2nd", "3rd", "11th", "22nd", "112th", "1,021st", "1,000,013th"]);
        assert_eq!(in_both(Phrase::nth(1021))[1], "第1021");
    }

    #[test]
    fn lists_and_quotes_follow_the_language() {
        let columns = || ["a", "b", "c"].map(Phrase::column);
        assert_eq!(in_both(Phrase::and(columns(), 3)), ["`a`, `b` and `c`", "“a”、“b”和“c”"]);
        assert_eq!(in_both(Phrase::or(columns())), ["`a`, `b` or `c`", "“a”、“b”或“c”"]);
        assert_eq!(in_both(Phrase::and(columns(), 1))[0], "`a` and 2 more");
    }

    #[test]
    fn users_text_is_never_taken_for_a_marker_or_a_message() {
        let text = "{ $count } \u{FDE0}\u{FDD1}\u{FDD2}";
        assert_eq!(in_both(say!("place-line", line = Phrase::value(text)))[0], format!("line {text}"));
    }

    #[test]
    fn a_language_goes_by_its_code() {
        let names = ["ZH", "zh_Hans-CN", "en-US", "en-XA", "tlh", ""].map(|name| Some(Language::named(name)?.name()));
        assert_eq!(names, [Some("zh"), Some("zh"), Some("en"), Some("en-XA"), None, None]);
    }
}
