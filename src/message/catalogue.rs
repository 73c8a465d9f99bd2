//! The Fluent files of `locales/`, which `build.rs` embeds. Those of a language are parsed when it first says something.
//!
//! Fluent never sees users' text. It gets a marker for each argument, and gives a [`Template`] that serves every message of
//! the same shape. That is quicker than formatting each one, and keeps a name apart from the words round it.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The folder and the files of each language. English is the first.
pub const LOCALES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The position after those of [`LOCALES`]: English in letters that no other text has, which shows up any word that
/// did not come from a file.
pub const MADE_UP: usize = LOCALES.len();

// Unicode keeps these for a program's own use.
const THOUSANDS: char = '\u{FDD1}';
const CAPITAL: char = '\u{FDD2}';
const FIRST_ARGUMENT: u32 = 0xFDE0;
const MOST_ARGUMENTS: usize = 16;

/// All that a message can tell of an argument.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Selector {
    Count(u64),
    Case(&'static str),
    Other,
}

pub enum Step {
    Words(String),
    Argument { at: usize, is_capital: bool },
}

pub type Template = Vec<Step>;

fn bundle(language: usize) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; MADE_UP + 1] = [const { OnceLock::new() }; MADE_UP + 1];
    BUNDLES[language].get_or_init(|| {
        let (name, files) = LOCALES[language % MADE_UP];
        let mut bundle = FluentBundle::new_concurrent(vec![name.parse().unwrap_or_default()]);
        for file in files {
            // A test holds the files to be sound. Of one that is not, the rest still serves.
            bundle.add_resource_overriding(FluentResource::try_new((*file).to_owned()).unwrap_or_else(|(it, _)| it));
        }
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(grouped));
        bundle.set_transform((language == MADE_UP).then_some(made_up));
        // Without `NUMBER`, an ordinal silently takes its last variant. These fail only for a name that is taken.
        let _ = (bundle.add_builtins(), bundle.add_function("CAPITAL", capital));
        bundle
    })
}

fn grouped<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = number.options.currency.as_deref().map_or_else(|| number.as_string(), Cow::from);
    Some(in_thousands(&digits, &THOUSANDS.to_string()))
}

/// Fluent's table of plurals looks at the whole of a count, even for a language that goes by its last two digits. Such a
/// language says so, and its variant is then chosen by those. The digits to write ride in an option that has no other use.
fn as_number(language: usize, count: u64) -> FluentValue<'static> {
    // Nothing but 0, 1 and 2 themselves take the forms for none, one and two.
    let has_ending = count > 100 && count % 100 > 2 && setting(language, "language-plurals") == "last two digits";
    let options = FluentNumberOptions { currency: Some(count.to_string()), ..FluentNumberOptions::default() };
    if has_ending { FluentNumber::new((count % 100) as f64, options).into() } else { count.into() }
}

pub fn has(language: usize, id: &str) -> bool {
    language.is_multiple_of(MADE_UP) || bundle(language).has_message(id)
}

pub fn in_thousands(digits: &str, separator: &str) -> String {
    let mut digits = digits.to_owned();
    (1..digits.len().saturating_sub(2)).rev().step_by(3).for_each(|at| digits.insert_str(at, separator));
    digits
}

/// For an argument that starts a sentence.
fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text)] => format!("{CAPITAL}{text}").into(),
        _ => arguments.first().cloned().unwrap_or(FluentValue::Error),
    }
}

pub fn made_up(text: &str) -> Cow<'_, str> {
    let circled = |c: char, plain: char, first: char| char::from_u32(first as u32 + c as u32 - plain as u32);
    let letter = |c: char| match c {
        'a'..='z' => circled(c, 'a', 'ⓐ'),
        'A'..='Z' => circled(c, 'A', 'Ⓐ'),
        _ => Some(c),
    };
    text.chars().filter_map(letter).collect()
}

/// A message, or one of its attributes, in just this language.
pub fn find(language: usize, id: &str, attribute: Option<&str>, arguments: Option<&FluentArgs>) -> Option<String> {
    let bundle = bundle(language);
    let message = bundle.get_message(id)?;
    let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
    Some(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
}

/// A message that the language lacks is in English, and one that English lacks is its id.
fn find_or_english(language: usize, id: &str, arguments: Option<&FluentArgs>) -> String {
    let found = [language, 0].into_iter().find_map(|language| find(language, id, None, arguments));
    found.unwrap_or_else(|| id.to_owned())
}

/// A fact about the language, which the made-up one shares with English.
pub fn setting(language: usize, id: &str) -> String {
    find_or_english(language % MADE_UP, id, None)
}

pub fn template(language: usize, id: &str, arguments: &[(&'static str, Selector)]) -> Template {
    let value = |at: usize, selector: Selector| match selector {
        Selector::Count(count) => as_number(language, count),
        Selector::Case(case) => case.into(),
        Selector::Other => String::from_iter(char::from_u32(FIRST_ARGUMENT + at as u32)).into(),
    };
    let values = arguments.iter().take(MOST_ARGUMENTS).enumerate().map(|(at, (name, it))| (*name, value(at, *it)));
    let (mut steps, mut is_capital) = (Vec::new(), false);
    for c in find_or_english(language, id, Some(&values.collect())).chars() {
        let at = (c as u32).wrapping_sub(FIRST_ARGUMENT) as usize;
        let words = match c {
            CAPITAL => {
                is_capital = true;
                continue;
            }
            _ if at < arguments.len() => {
                steps.push(Step::Argument { at, is_capital: std::mem::take(&mut is_capital) });
                continue;
            }
            THOUSANDS => setting(language, "language-thousands"),
            _ => c.to_string(),
        };
        match steps.last_mut() {
            Some(Step::Words(said)) => said.push_str(&words),
            _ => steps.push(Step::Words(words)),
        }
    }
    steps
}
