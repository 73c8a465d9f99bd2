//! Chinese names in Latin letters. One letter there makes another character: Zhang Wei, Zhang Lei and Chang Wei are three
//! people.

use super::parts::{Parts, Word};

const LONGEST_WORD: usize = "zhuangzhuang".len();
const ENDS: [&str; 32] = [
    "a", "o", "e", "ai", "ei", "ao", "ou", "an", "en", "ang", "eng", "ong", "i", "ia", "ie", "iao", "iu", "ian", "in",
    "iang", "ing", "iong", "u", "ua", "uo", "uai", "ui", "uan", "un", "uang", "ue", "v",
];

/// Whether it reads as a surname of one syllable, before or after a given name of one or two.
pub fn is_name(name: &Parts) -> bool {
    let count = |word: &Word| syllables(name.letters(word));
    match &name.words[..] {
        [first, last] => count(first).and_then(|first| Some(first + count(last)?)).is_some_and(|all| all <= 3),
        all @ [_, _, _] => all.iter().all(|word| count(word) == Some(1)),
        _ => false,
    }
}

/// One or two, if the word is made of them.
fn syllables(letters: &[char]) -> Option<usize> {
    let could_be = letters.len() <= LONGEST_WORD && letters.last().is_some_and(|last| "aeiouvng".contains(*last));
    let word = could_be.then(|| String::from_iter(letters))?;
    if is_syllable(&word) || matches!(&*word, "an" | "ai" | "ao" | "en" | "ou") {
        return Some(1);
    }
    let mut halves = (2..word.len()).filter_map(|at| word.split_at_checked(at));
    halves.any(|(first, second)| is_syllable(first) && is_syllable(second)).then_some(2)
}

fn is_syllable(text: &str) -> bool {
    let start = if matches!(text.as_bytes(), [b'z' | b'c' | b's', b'h', ..]) { 2 } else { 1 };
    let Some((start, end)) = text.split_at_checked(start) else { return false };
    let fits = match start {
        "l" | "n" => true,
        // The `v` of `Lv` stands for `ü`.
        _ if end == "v" => false,
        "d" | "t" => true,
        "j" | "q" | "x" => end.starts_with('i') || matches!(end, "u" | "ue" | "uan" | "un"),
        "b" | "p" | "m" => end == "u" || !end.starts_with('u'),
        "y" => matches!(end, "i" | "in" | "ing") || !end.starts_with('i'),
        "z" | "c" | "s" | "r" | "zh" | "ch" | "sh" => end == "i" || !end.starts_with('i'),
        "f" | "g" | "k" | "h" | "w" => !end.starts_with('i'),
        _ => false,
    };
    fits && ENDS.contains(&end)
}
