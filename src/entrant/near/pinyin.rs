//! Chinese names in Latin letters. One letter there makes another character: Zhang Wei, Zhang Lei and Chang Wei are three
//! people.

use super::parts::Parts;

const STARTS: &str = "b p m f d t n l g k h j q x zh ch sh r z c s y w";
const ENDS: &str =
    "a o e ai ei ao ou an en ang eng ong i ia ie iao iu ian in iang ing iong u ua uo uai ui uan un uang ue";
const ALONE: [&str; 5] = ["an", "ai", "ao", "en", "ou"];

/// Whether it reads as a surname of one syllable, before or after a given name of one or two.
pub fn is_name(name: &Parts) -> bool {
    let syllables = name.words.iter().map(|word| syllables(&String::from_iter(name.letters(word))));
    matches!(Option::<Vec<_>>::from_iter(syllables).as_deref(), Some([1, _] | [_, 1] | [1, 1, 1]))
}

/// One or two, if the word is made of them.
fn syllables(word: &str) -> Option<usize> {
    if is_syllable(word) || ALONE.contains(&word) {
        return Some(1);
    }
    let mut halves = (2..word.len()).filter_map(|at| word.split_at_checked(at));
    halves.any(|(first, second)| is_syllable(first) && is_syllable(second)).then_some(2)
}

fn is_syllable(text: &str) -> bool {
    let fits = |start: &str, end: &str| match start {
        "j" | "q" | "x" => end.starts_with('i') || ["u", "ue", "uan", "un"].contains(&end),
        "b" | "p" | "m" => !end.starts_with('u') || end == "u",
        "d" | "t" | "n" | "l" => true,
        "y" => ["i", "in", "ing"].contains(&end) || !end.starts_with('i'),
        "z" | "c" | "s" | "r" | "zh" | "ch" | "sh" => end == "i" || !end.starts_with('i'),
        _ => !end.starts_with('i'),
    };
    let mut splits = STARTS.split(' ').filter_map(|start| Some((start, text.strip_prefix(start)?)));
    splits.any(|(start, end)| ENDS.split(' ').any(|known| known == end) && fits(start, end))
}
