//! `without`, which takes phrases out of a text. In a phrase, `#` stands for a whole number.

use super::arguments::{Arguments, Cause};
use crate::value::text::fold;

/// Whether two neighbours belong to one word or number. Chinese has no spaces, so any of its characters may end a word.
fn run_on(before: Option<char>, after: Option<char>) -> bool {
    let is_letter = |c: char| c.is_lowercase() || c.is_uppercase();
    before.zip(after).is_some_and(|(a, b)| (is_letter(a) && is_letter(b)) || (a.is_ascii_digit() && b.is_ascii_digit()))
}

/// Where a phrase ends, if it stands at `start`. Both are folded. `men` does not stand in `women`.
fn end_of(phrase: &str, text: &str, start: usize) -> Option<usize> {
    let is_within_word = |at: usize| run_on(text[..at].chars().next_back(), text[at..].chars().next());
    if phrase.is_empty() || is_within_word(start) {
        return None;
    }
    let mut rest = &text[start..];
    for c in phrase.chars() {
        rest = match c {
            '#' => rest.strip_prefix(|c: char| c.is_ascii_digit())?.trim_start_matches(|c: char| c.is_ascii_digit()),
            _ => rest.strip_prefix(c)?,
        };
    }
    Some(text.len() - rest.len()).filter(|end| !is_within_word(*end))
}

fn taken_out(text: &str, phrases: &[String]) -> String {
    let (mut kept, mut at) = (String::new(), 0);
    while let Some(next) = text[at..].chars().next() {
        let end = phrases.iter().filter_map(|phrase| end_of(phrase, text, at)).max();
        kept.extend(end.is_none().then_some(next));
        at = end.unwrap_or(at + next.len_utf8());
    }
    kept.trim().to_owned()
}

pub fn without(arguments: &Arguments) -> Result<Vec<String>, Cause> {
    let texts = arguments.texts(0)?;
    let mut all_phrases = vec![Vec::new(); arguments.rows];
    for at in (1..arguments.count()).filter(|_| texts.iter().any(Option::is_some)) {
        for (phrases, phrase) in all_phrases.iter_mut().zip(arguments.texts(at)?) {
            // Folding would make nothing of a space.
            phrases.extend(phrase.map(|it| if it == " " { it.into_owned() } else { fold(&it).into_owned() }));
        }
    }
    let rows = texts.iter().zip(all_phrases);
    Ok(rows.map(|(text, phrases)| taken_out(&fold(text.as_deref().unwrap_or_default()), &phrases)).collect())
}
