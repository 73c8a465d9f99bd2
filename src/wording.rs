//! Makes users' text fit for a message, and finds what a misspelt word meant. The English here is for diagnostics of the
//! rules' own text; every other sentence is in `locales/`.

use std::borrow::Cow;

/// Shows control characters as escapes, so that a cell cannot move a terminal's cursor or reorder its line.
pub fn printable(text: &str) -> Cow<'_, str> {
    escaping(text, |c| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'))
}

/// The same for just the characters that a terminal takes as commands. Tabs and line ends stay.
pub fn without_escapes(text: &str) -> Cow<'_, str> {
    escaping(text, |c| c.is_control() && !matches!(c, '\t' | '\n' | '\r'))
}

fn escaping(text: &str, hidden: impl Fn(char) -> bool + Copy) -> Cow<'_, str> {
    if !text.contains(hidden) {
        return Cow::Borrowed(text);
    }
    text.chars().map(|c| if hidden(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// In characters. A longer cell is no name, and would swamp every message that had it.
pub const LONGEST_NAME: usize = 1_000;

/// Users' text, cut to a length that suits a message.
pub fn brief(text: &str) -> String {
    at_most(80, text)
}

/// An entrant's name, fit for a message.
pub fn in_full(name: &str) -> String {
    at_most(LONGEST_NAME, name)
}

fn at_most(characters: usize, text: &str) -> String {
    match text.char_indices().nth(characters) {
        Some((cut, _)) => format!("{}…", printable(&text[..cut])),
        None => printable(text).into_owned(),
    }
}

/// A column's name as words.
pub fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

/// With a capital letter, unless its first word has one of its own, as `pH` does.
pub fn capitalised(text: &str) -> String {
    match text.chars().next().filter(|_| !text.split(' ').next().unwrap_or_default().contains(char::is_uppercase)) {
        Some(first) => first.to_uppercase().chain(text.chars().skip(1)).collect(),
        None => text.to_owned(),
    }
}

pub fn quoted(text: &str) -> String {
    format!("`{}`", brief(text))
}

pub fn thousands(count: usize) -> String {
    let mut digits = count.to_string();
    for at in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

pub fn ordinal_ending(position: usize) -> &'static str {
    match (position % 100, position % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    }
}

/// `a, b and c`; past `most` items, `a, b and 7 more`. Only the items shown are worded.
pub fn listed(items: impl ExactSizeIterator<Item = String>, most: usize, joint: &str) -> String {
    let total = items.len();
    let mut shown: Vec<String> = items.take(most).collect();
    if total > most {
        shown.push(format!("{} more", thousands(total - most)));
    }
    match shown.split_last() {
        None => String::new(),
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {joint} {last}", others.join(", ")),
    }
}

/// `` `a`, `b` or `c` ``.
pub fn choices<S: AsRef<str>>(names: &[S]) -> String {
    listed(names.iter().map(|name| quoted(name.as_ref())), 50, "or")
}

/// The number of typos between two spellings, if it is few enough for one to be a misspelling of the other.
pub fn typos(typed: &str, meant: &str) -> Option<usize> {
    let allowed = typed.chars().count().div_ceil(3);
    if typed.len() > 200 || typed.len().abs_diff(meant.len()) > 4 * allowed {
        return None;
    }
    // One character is one typo from any other, and no likelier for that.
    let allowed = allowed.min(typed.chars().count().max(meant.chars().count()).saturating_sub(1));
    Some(strsim::osa_distance(&typed.to_lowercase(), &meant.to_lowercase())).filter(|typos| *typos <= allowed)
}

pub fn nearest<'a, S: AsRef<str>>(typed: &str, known: &'a [S]) -> Option<&'a str> {
    let near = known.iter().filter_map(|name| Some((typos(typed, name.as_ref())?, name.as_ref())));
    near.min_by_key(|(typos, _)| *typos).map(|(_, name)| name)
}

pub fn did_you_mean<S: AsRef<str>>(typed: &str, known: &[S]) -> Option<String> {
    nearest(typed, known).map(|name| format!("did you mean {}?", quoted(name)))
}

/// The help for an unknown word: the nearest known one, or else all of them.
pub fn suggest<S: AsRef<str>>(typed: &str, known: &[S]) -> String {
    did_you_mean(typed, known).unwrap_or_else(|| format!("use {}", choices(known)))
}

/// A name as a key of a TOML file.
pub fn toml_key(name: &str) -> String {
    let bare = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if bare { name.to_owned() } else { toml_string(name) }
}

pub fn toml_string(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, 1_234_567].map(thousands), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!([1, 2, 3, 11, 112, 1021].map(ordinal_ending), ["st", "nd", "rd", "th", "th", "st"]);
    }

    #[test]
    fn a_name_of_one_character_is_near_no_other() {
        assert_eq!(
            [nearest("y", &["班", "x"]), nearest("y", &["Y"]), nearest("班", &["班级"])],
            [None, Some("Y"), Some("班级")]
        );
    }

    #[test]
    fn a_long_list_is_cut() {
        assert_eq!(listed((1..5).map(|n| n.to_string()), 2, "and"), "1, 2 and 2 more");
    }
}
