//! When two texts are equal, how they sort, and the words that mean yes, no and "no result".

use icu_casemap::CaseMapper;
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};
use icu_normalizer::ComposingNormalizer;
use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::LazyLock;

/// White space, or the zero-width space and byte-order mark that pasting and joining files leave behind.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\u{200B}' || c == '\u{FEFF}'
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// The form in which equal texts are identical.
pub fn fold(text: &str) -> Cow<'_, str> {
    let text = trim(text);
    if !text.is_ascii() {
        let normal = ComposingNormalizer::new_nfkc();
        Cow::Owned(normal.normalize(&CaseMapper::new().fold_string(&normal.normalize(text))).into_owned())
    } else if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
        Cow::Owned(text.to_ascii_lowercase())
    } else {
        Cow::Borrowed(text)
    }
}

/// The form in which equal column names are identical: `Last Name` is `last_name`.
pub fn name_key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for c in fold(name).chars() {
        if !(c.is_whitespace() || c == '_' || c == '-') {
            key.push(c);
        } else if !key.ends_with('_') {
            key.push('_');
        }
    }
    key
}

static DICTIONARY: LazyLock<CollatorBorrowed<'static>> = LazyLock::new(|| {
    let mut preferences = CollatorPreferences::default();
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    Collator::try_new(preferences, Default::default()).expect("the root collation is compiled in")
});

/// Dictionary order, with digit runs by value; then by code point.
pub fn collate(a: &str, b: &str) -> Ordering {
    DICTIONARY.compare(a, b).then_with(|| a.cmp(b))
}

/// Appends bytes that sort as [`collate`] does.
pub fn write_sort_key(text: &str, key: &mut Vec<u8>) {
    let Ok(()) = DICTIONARY.write_sort_key_to(text, key);
    key.push(0);
    key.extend_from_slice(text.as_bytes());
}

/// Whether a number, time or date column takes `text` for a blank.
pub fn is_no_result(text: &str) -> bool {
    const WORDS: [&str; 12] = ["-", "–", "—", "NA", "N/A", "NaN", "null", "DNF", "DNS", "DQ", "DSQ", "absent"];
    WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// The rules' own words for "no result".
#[derive(Clone, Debug, Default)]
pub struct BlankWords(Vec<String>);

impl BlankWords {
    pub fn new<'a>(words: impl Iterator<Item = &'a str>) -> BlankWords {
        BlankWords(words.map(|word| fold(word).into_owned()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, text: &str) -> bool {
        if self.is_empty() {
            return false;
        }
        let folded = fold(text);
        self.0.iter().any(|word| *word == folded)
    }

    /// Whether one may itself look like a number, such as -1 or 999.
    pub fn has_digits(&self) -> bool {
        self.0.iter().any(|word| word.contains(|c: char| c.is_ascii_digit()))
    }
}

pub fn read_flag(text: &str) -> Option<bool> {
    match &*fold(text) {
        "yes" | "y" | "true" | "1" | "x" => Some(true),
        "no" | "n" | "false" | "0" => Some(false),
        _ => None,
    }
}

/// Whether text fits a pattern in which `*` is any text.
pub fn is_like(text: &str, pattern: &str) -> bool {
    let (text, pattern) = (fold(text), fold(pattern));
    let Some(((first, _), (before_last, last))) = pattern.split_once('*').zip(pattern.rsplit_once('*')) else {
        return text == pattern;
    };
    let between = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    between
        .and_then(|between| {
            before_last.split('*').skip(1).try_fold(between, |rest, part| Some(rest.split_once(part)?.1))
        })
        .is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_after_folding() {
        assert_eq!(fold(" STRAẞE\u{a0}"), fold("strasse"));
        assert_eq!(fold("Zoe\u{308}"), fold("ZOË"));
        assert_ne!(fold("Zoe"), fold("Zoë"));
        assert_eq!(name_key("Last - Name"), name_key("last_name"));
    }

    #[test]
    fn sort_keys_follow_the_dictionary() {
        let sorted = ["1.1", "1.10", "émile", "eve", "year 09", "year 9", "year 10", "zed"];
        let key = |text| {
            let mut key = Vec::new();
            write_sort_key(text, &mut key);
            key
        };
        assert!(sorted.windows(2).all(|pair| collate(pair[0], pair[1]).is_lt() && key(pair[0]) < key(pair[1])));
    }
}
