//! Groups that are the same but for a word which says what they are: `1`, `Class 1`, `Y1`, `1班` and `一班`.

use std::collections::HashMap;

use super::parts::{Parts, Word};
use super::search::{MOST_PAIRED, Name};

const WORDS: [&str; 13] =
    ["school", "club", "class", "year", "yr", "grade", "form", "group", "set", "house", "team", "division", "div"];
/// The longer ones come first.
const CHINESE: [&str; 13] =
    ["俱乐部", "学校", "年级", "年級", "班级", "班級", "班", "级", "級", "组", "組", "队", "第"];
const NUMERALS: &str = "一二三四五六七八九";

/// Positions in `names`, the lesser first. Each is paired with the first few of its kind.
pub fn labelled_otherwise(names: &[Name]) -> Vec<[u32; 2]> {
    let (mut firsts, mut pairs, mut parts) = (HashMap::new(), Vec::new(), Parts::default());
    for (at, name) in (0..).zip(names) {
        match name.folded.is_ascii() {
            true => parts.read(&name.folded),
            false => parts.read(&with_digits(
                &CHINESE.iter().fold(name.folded.to_string(), |text, word| text.replace(word, " ")),
            )),
        }
        let bare = bare(&parts);
        if !bare.is_empty() {
            let firsts: &mut Vec<u32> = firsts.entry((name.context, bare)).or_default();
            pairs.extend(firsts.iter().map(|first| [*first, at]));
            firsts.extend((firsts.len() < MOST_PAIRED).then_some(at));
        }
    }
    pairs
}

/// Its numbers, and then its other words.
fn bare(name: &Parts) -> String {
    let is_label = |letters: &[char]| WORDS.iter().any(|word| word.chars().eq(letters.iter().copied()));
    // The `Y` of `Y3` is short for a year, and that of `3Y` names a class.
    let is_short =
        |word: &Word| word.is_in_code && word.chars.start == 0 && matches!(name.letters(word), ['y'] | ['g', 'r']);
    let words = name.words.iter().filter(|word| !is_short(word)).map(|word| name.letters(word));
    let words = words.filter(|letters| !is_label(letters));
    let mut bare = String::from_iter(name.fixed().flat_map(|part| part.iter().chain(&[' '])));
    bare.extend(words.flatten());
    bare
}

/// With each Chinese number up to 99 in digits. `高一三班` has two numbers, and `十三班` one.
fn with_digits(text: &str) -> String {
    let digit = |c: &char| NUMERALS.chars().position(|numeral| numeral == *c).map(|at| at + 1);
    let (mut chars, mut written) = (text.chars().peekable(), String::new());
    while let Some(c) = chars.next() {
        let tens = match digit(&c) {
            None if c == '十' => 1,
            Some(tens) if chars.next_if_eq(&'十').is_some() => tens,
            Some(units) => {
                written += &format!(" {units} ");
                continue;
            }
            None => {
                written.push(c);
                continue;
            }
        };
        let units = chars.next_if(|c| digit(c).is_some()).and_then(|c| digit(&c));
        written += &format!(" {tens}{} ", units.unwrap_or(0));
    }
    written
}
