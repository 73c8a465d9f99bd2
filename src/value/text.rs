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

/// The form in which equal texts are identical. Letter case and Unicode form do not count. Nor does the length of a run
/// of spaces, the kind of an apostrophe or a hyphen, or a character that cannot be seen. A space between two Chinese
/// characters is only there to line a short name up with longer ones.
pub fn fold(text: &str) -> Cow<'_, str> {
    let text = trim(text);
    if is_plain(text) || text.chars().all(is_settled) {
        return ascii_lowercase(text);
    }
    // Normalizing would make an accent that stands alone into a space and a mark.
    let text = if text.contains('´') { Cow::Owned(text.replace('´', "'")) } else { Cow::Borrowed(text) };
    let mut folded = String::with_capacity(text.len());
    for c in fold_case(&text).chars() {
        match c {
            '`' | '‘' | '’' | '‛' | '′' | 'ʹ' | 'ʻ' | 'ʼ' => folded.push('\''),
            '\u{2010}'..='\u{2015}' | '\u{2043}' | '\u{2212}' => folded.push('-'),
            '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' => {}
            _ if is_cjk(c) && folded.strip_suffix(' ').is_some_and(|before| before.ends_with(is_cjk)) => {
                folded.pop();
                folded.push(c);
            }
            _ if !c.is_whitespace() => folded.push(c),
            _ if folded.is_empty() || folded.ends_with(' ') => {}
            _ => folded.push(' '),
        }
    }
    folded.truncate(folded.trim_end().len());
    Cow::Owned(folded)
}

/// Whether it is Chinese, Japanese or Korean.
pub fn is_cjk(c: char) -> bool {
    matches!(c, '\u{1100}'..='\u{11FF}' | '\u{3040}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7FF}' | '\u{20000}'..='\u{3FFFF}')
}

/// Whether [`fold`] would do no more to this text than put its ASCII letters in lower case.
#[inline]
pub fn is_plain(text: &str) -> bool {
    let (mut is_plain, mut before) = (true, b' ');
    for byte in text.bytes() {
        is_plain &= (b' '..=b'~').contains(&byte) & (byte != b'`') & ((byte != b' ') | (before != b' '));
        before = byte;
    }
    is_plain && before != b' '
}

/// The narrower form, in which only letter case and Unicode form do not count. It is for what the rules spell out, where
/// `1-0` beside `1–0` is no repeat.
pub fn fold_case(text: &str) -> Cow<'_, str> {
    let text = trim(text);
    if text.chars().all(|c| c.is_ascii() || is_settled(c)) {
        return ascii_lowercase(text);
    }
    let normal = ComposingNormalizer::new_nfkc();
    Cow::Owned(normal.normalize(&CaseMapper::new().fold_string(&normal.normalize(text))).into_owned())
}

/// Common letters that folding leaves as they are, whatever stands beside them: small accented ones, Chinese and Korean.
fn is_settled(c: char) -> bool {
    matches!(c, 'à'..='ÿ' | '\u{4E00}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}')
}

#[inline]
fn ascii_lowercase(text: &str) -> Cow<'_, str> {
    match text.bytes().any(|byte| byte.is_ascii_uppercase()) {
        true => Cow::Owned(text.to_ascii_lowercase()),
        false => Cow::Borrowed(text),
    }
}

/// The form in which equal column names are identical: `Last Name` is `last_name`.
pub fn name_key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for c in fold_case(name).chars() {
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
    /// Just the words that say what `absent`, `DNF` and `DQ` say. Others, such as 免考, may mean a pass.
    const CHINESE: [&str; 21] = [
        "缺考",
        "缺席",
        "缺赛",
        "未考",
        "弃考",
        "弃权",
        "弃赛",
        "退赛",
        "未完赛",
        "未出发",
        "未参赛",
        "未赛",
        "未参加",
        "放弃",
        "取消成绩",
        "未賽",
        "放棄",
        "棄賽",
        "缺賽",
        "棄權",
        "退賽",
    ];
    WORDS.iter().any(|word| word.eq_ignore_ascii_case(text)) || CHINESE.contains(&text)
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
        "yes" | "y" | "true" | "1" | "x" | "是" => Some(true),
        "no" | "n" | "false" | "0" | "否" => Some(false),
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
    fn text_that_looks_the_same_is_the_same() {
        for typed in
            ["Mia  O'Neil-Day", "Mia\tO`Neil‑Day", "mia \u{a0}O’Neil–Day", "Mia\u{3000}O´Neil－Da\u{ad}y\u{200e}"]
        {
            assert_eq!(fold(typed), "mia o'neil-day");
            assert!(!is_plain(typed));
        }
        assert!(is_plain("Mia O'Neil-Day") && !is_plain(" Mia") && !is_plain("Mia "));
        assert_eq!([fold("周  静"), fold("周\u{3000}静"), fold("周 A 静")], ["周静", "周静", "周 a 静"]);
        assert_ne!(fold("Mia Day"), fold("MiaDay"));
        assert_ne!(name_key("a–b"), name_key("a-b"));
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
