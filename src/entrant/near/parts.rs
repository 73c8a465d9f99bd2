//! A name as its words and numbers, without accents or punctuation.

use std::borrow::Cow;
use std::ops::Range;

use icu_normalizer::DecomposingNormalizer;

use crate::value::text::is_cjk;

/// It can be filled again and again, since a million names are read.
#[derive(Default)]
pub struct Parts {
    /// The characters of all parts, end to end.
    pub chars: Vec<char>,
    /// As they are spoken: `Holt, Nia` starts with Nia.
    pub words: Vec<Word>,
    /// Numbers, and signs such as the `+` of `A+`. Names that differ in these differ on purpose.
    pub fixed: Vec<Range<usize>>,
}

pub struct Word {
    pub chars: Range<usize>,
    /// Whether a digit touches it, as in a sail number or a serial number.
    pub is_in_code: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    Digit,
    Sign,
    /// It parts two words.
    Gap,
}

/// Also the points of Hebrew and the vowel marks of Arabic, which are as often left off.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}' | '\u{591}'..='\u{5BD}' | '\u{5C1}'..='\u{5C7}' | '\u{64B}'..='\u{65F}' | '\u{640}')
}

/// What people type for a letter whose accent is no mark of its own, or for the sign in `4×100m`.
fn typed_plainly(c: char) -> Option<&'static str> {
    Some(match c {
        'ø' => "o",
        'ł' => "l",
        'đ' | 'ð' => "d",
        'ı' => "i",
        'æ' => "ae",
        'œ' => "oe",
        'þ' => "th",
        '×' => "x",
        _ => return None,
    })
}

/// Folded text as it is typed on a keyboard with no accents.
pub fn without_accents(folded: &str) -> Cow<'_, str> {
    if folded.chars().all(|c| c.is_ascii() || is_cjk(c)) {
        return folded.into();
    }
    let (decomposer, mut plain) = (DecomposingNormalizer::new_nfd(), String::new());
    for c in decomposer.normalize_iter(folded.chars()).filter(|c| !is_accent(*c)) {
        match typed_plainly(c) {
            Some(letters) => plain += letters,
            None => plain.push(c),
        }
    }
    plain.into()
}

fn is_punctuation(c: char) -> bool {
    !c.is_ascii_alphanumeric() && " .,:;!?'\"-_/\\()[]{}·•‧・、。“”„«»《》〈〉「」『』【】".contains(c)
}

/// For names that have the same [`Parts`]: whether they have the same accents and zeros too.
pub fn differ_in_punctuation_only(a: &str, b: &str) -> bool {
    a.chars().filter(|c| !is_punctuation(*c)).eq(b.chars().filter(|c| !is_punctuation(*c)))
}

impl Parts {
    pub fn of(folded: &str) -> Parts {
        let mut parts = Parts::default();
        parts.read(folded);
        parts
    }

    pub fn read(&mut self, folded: &str) {
        self.chars.clear();
        self.words.clear();
        self.fixed.clear();
        let (mut before, mut spoken_first) = (Class::Gap, 0);
        for (at, c) in folded.char_indices() {
            before = match c {
                'a'..='z' => self.push_letter(c, before),
                ' ' => Class::Gap,
                '0'..='9' => self.push_digit(c, before, &folded[..at]),
                '\'' if before == Class::Letter => before,
                // As in the grade `A-`, or the weight `-60`.
                '-' if is_minus(folded, at) => self.push_sign(c),
                ',' if spoken_first == 0 => {
                    spoken_first = self.words.len();
                    Class::Gap
                }
                '&' => {
                    "and".chars().fold(Class::Gap, |before, c| self.push_letter(c, before));
                    Class::Gap
                }
                _ => self.push_other(c, before),
            };
        }
        self.words.rotate_left(spoken_first);
    }

    fn push_other(&mut self, c: char, before: Class) -> Class {
        if is_punctuation(c) {
            Class::Gap
        } else if is_cjk(c) {
            self.push_letter(c, before)
        } else if c.is_ascii() || c.is_numeric() || (c >= '\u{2000}' && !c.is_alphabetic()) {
            self.push_sign(c)
        } else if let Some(letters) = typed_plainly(c) {
            letters.chars().fold(before, |before, c| self.push_letter(c, before))
        } else {
            let decomposer = DecomposingNormalizer::new_nfd();
            let letters = decomposer.normalize_iter([c].into_iter()).filter(|c| !is_accent(*c));
            letters.fold(before, |before, c| self.push_letter(c, before))
        }
    }

    #[inline]
    fn push_letter(&mut self, c: char, before: Class) -> Class {
        self.chars.push(c);
        let end = self.chars.len();
        match self.words.last_mut() {
            Some(word) if before == Class::Letter => word.chars.end = end,
            _ => self.words.push(Word { chars: end - 1..end, is_in_code: before == Class::Digit }),
        }
        Class::Letter
    }

    /// `earlier` is the text before it.
    fn push_digit(&mut self, c: char, before: Class, earlier: &str) -> Class {
        if let Some(word) = self.words.last_mut().filter(|_| before == Class::Letter) {
            word.is_in_code = true;
        }
        match self.fixed.last_mut() {
            Some(number) if before == Class::Digit => {
                // The zero of `1.05` does not lead.
                let is_fraction = || matches!(earlier.as_bytes(), [.., b'0'..=b'9', b'.' | b',', b'0']);
                if self.chars[number.clone()] == ['0'] && !is_fraction() {
                    self.chars.pop();
                }
                self.chars.push(c);
                number.end = self.chars.len();
            }
            _ => _ = self.push_sign(c),
        }
        Class::Digit
    }

    fn push_sign(&mut self, c: char) -> Class {
        self.chars.push(c);
        self.fixed.push(self.chars.len() - 1..self.chars.len());
        Class::Sign
    }

    pub fn letters(&self, word: &Word) -> &[char] {
        &self.chars[word.chars.clone()]
    }

    pub fn fixed(&self) -> impl Iterator<Item = &[char]> {
        self.fixed.iter().map(|part| &self.chars[part.clone()])
    }

    pub fn letter_count(&self) -> usize {
        self.words.iter().map(|word| word.chars.len()).sum()
    }

    /// Longer text is a sentence, and is near another only by its accents and punctuation.
    pub fn is_short(&self) -> bool {
        self.chars.len() <= 120 && self.words.len() <= 20
    }

    /// Whether one wrong letter in this word could be a slip. In an e-mail address, `jsmith` and `asmith` are two people.
    pub fn may_slip(&self, word: &Word) -> bool {
        let letters = self.letters(word);
        letters.len() >= 2 && !word.is_in_code && !is_cjk(letters[0]) && !self.fixed().any(|sign| sign == ['@'])
    }
}

fn is_minus(text: &str, at: usize) -> bool {
    let (before, after) = (&text[..at], &text[at + 1..]);
    let starts_number = before.ends_with(' ') && after.starts_with(|c: char| c.is_ascii_digit());
    before.is_empty() || after.is_empty() || starts_number
}
