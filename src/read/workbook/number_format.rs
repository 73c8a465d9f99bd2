//! What the number format of an Excel cell says that its number is: a date, a time, a percentage or just a number.

use crate::value::Value;
use crate::value::text::{is_no_result, trim};
use std::collections::HashMap;

/// Excel allows no longer code. What it shows could be copied into every cell.
const LONGEST_CODE: usize = 255;

/// What a number format makes of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Plain,
    Percent,
    /// With leading zeros up to this many digits, as a start number is.
    Padded(usize),
    Date,
    Duration {
        hours: bool,
    },
}

/// How a format shows one number.
#[derive(Debug, PartialEq)]
pub enum Shown {
    As(Shape),
    /// In a way that the stored number does not tell: `DNF` for 0, or `01:31:07` for 13107.
    Text(String),
}

/// The number format of each cell style of a workbook.
#[derive(Default)]
pub struct Styles {
    /// The number of each style's format.
    styles: Vec<u16>,
    /// By those numbers.
    formats: Vec<NumberFormat>,
}

impl Styles {
    /// `custom` has the formats that the workbook spells out.
    pub fn new(styles: Vec<u16>, mut custom: HashMap<u16, NumberFormat>) -> Styles {
        let numbers = 0..=styles.iter().copied().max().unwrap_or(0);
        let format = |number| custom.remove(&number).unwrap_or_else(|| NumberFormat::built_in(number));
        Styles { formats: numbers.map(format).collect(), styles }
    }

    pub fn format(&self, style: usize) -> &NumberFormat {
        self.styles.get(style).map_or(&PLAIN, |number| &self.formats[usize::from(*number)])
    }
}

pub static PLAIN: NumberFormat = NumberFormat(Vec::new());

/// A format has up to three sections for numbers, and the number says which of them shows it.
#[derive(Default)]
pub struct NumberFormat(Vec<Section>);

struct Section {
    condition: Option<Condition>,
    look: Look,
}

/// As in `[<=5]`: which of `<`, `=` and `>` it has, and its number.
struct Condition([bool; 3], f64);

enum Look {
    Shape(Shape),
    /// It has no place for the number.
    Words(String),
    /// Places for digits with signs between them, which let a time be typed without its colons. Also its decimal places.
    Clock(Vec<Symbol>, usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    /// A letter or a digit that stands for a part of the value, in lower case; or a sign that is not quoted.
    Sign(char),
    Literal(char),
}

impl NumberFormat {
    /// The formats that have a number and no code.
    fn built_in(format: u16) -> NumberFormat {
        let shape = match format {
            9 | 10 => Shape::Percent,
            // Those from 27 on are East Asian and Thai.
            14..=17 | 22 | 27..=31 | 36 | 50..=54 | 57 | 58 | 71..=74 | 77 | 81 => Shape::Date,
            18..=21 | 32..=35 | 46 | 55 | 56 | 75 | 76 | 79 => Shape::Duration { hours: true },
            45 | 47 | 78 | 80 => Shape::Duration { hours: false },
            _ => return NumberFormat::default(),
        };
        NumberFormat(vec![Section { condition: None, look: Look::Shape(shape) }])
    }

    pub fn of(code: &str) -> NumberFormat {
        let (mut sections, mut characters) = (vec![(None, Vec::new())], code.chars().take(LONGEST_CODE));
        while let (Some(c), Some((condition, pieces))) = (characters.next(), sections.last_mut()) {
            match c {
                ';' => sections.push((None, Vec::new())),
                '_' | '*' => drop(characters.next()),
                '\\' => pieces.extend(characters.next().map(Symbol::Literal)),
                '"' => pieces.extend(characters.by_ref().take_while(|c| *c != '"').map(Symbol::Literal)),
                '[' => match String::from_iter(characters.by_ref().take_while(|c| *c != ']')).to_ascii_lowercase() {
                    elapsed if elapsed.chars().all(|c| "hms".contains(c)) => {
                        pieces.extend(elapsed.chars().map(Symbol::Sign))
                    }
                    other => *condition = Condition::read(&other).or(condition.take()),
                },
                _ if c.is_ascii() && !": '".contains(c) => pieces.push(Symbol::Sign(c.to_ascii_lowercase())),
                _ => pieces.push(Symbol::Literal(c)),
            }
        }
        let for_numbers = sections.into_iter().take(3).filter(|(_, pieces)| !pieces.contains(&Symbol::Sign('@')));
        let sections = for_numbers.map(|(condition, pieces)| Section { condition, look: Look::of(pieces) });
        let mut format = NumberFormat(sections.collect());
        if format.0.iter().all(|section| matches!(section.look, Look::Shape(Shape::Plain))) {
            format.0.clear();
        }
        format
    }

    pub fn is_plain(&self) -> bool {
        self.0.is_empty()
    }

    /// That of the first section which says more than that it has a number.
    fn shape(&self) -> Shape {
        let telling = |section: &Section| match section.look {
            Look::Shape(shape) if shape != Shape::Plain => Some(shape),
            _ => None,
        };
        self.0.iter().find_map(telling).unwrap_or(Shape::Plain)
    }

    pub fn show(&self, value: f64) -> Shown {
        match self.section_for(value).map(|section| &section.look) {
            Some(Look::Shape(shape)) => Shown::As(*shape),
            Some(Look::Clock(pieces, places)) => {
                clock(pieces, *places, value).map_or(Shown::As(Shape::Plain), Shown::Text)
            }
            Some(Look::Words(words)) if stands_for_value(words, self.is_of_times()) => Shown::Text(words.clone()),
            Some(Look::Words(_)) | None => Shown::As(self.shape()),
        }
    }

    fn is_of_times(&self) -> bool {
        self.0.iter().any(|it| matches!(it.look, Look::Clock(..) | Look::Shape(Shape::Date | Shape::Duration { .. })))
    }

    /// With no conditions, the sections are for numbers above zero, below it, and zero.
    fn section_for(&self, value: f64) -> Option<&Section> {
        let has_conditions = self.0.iter().any(|section| section.condition.is_some());
        let takes = |(at, section): &(usize, &Section)| match (&section.condition, at, self.0.len()) {
            (Some(condition), ..) => condition.holds(value),
            (None, 0, 2) if !has_conditions => value >= 0.0,
            (None, 0, 2..) => value > 0.0,
            (None, 1, 3) => value < 0.0,
            _ => true,
        };
        self.0.iter().enumerate().find(takes).map(|(_, section)| section)
    }
}

/// Whether the words that a format shows in place of a number are what the cell means. `DNF` is. A dash for zero is not,
/// nor is `Pass` for a mark.
pub fn stands_for_value(words: &str, is_among_times: bool) -> bool {
    words.contains(char::is_alphabetic) && (is_among_times || is_no_result(words))
}

impl Condition {
    fn read(text: &str) -> Option<Condition> {
        let (signs, number) = text.split_at(text.find(|c| !"<=>".contains(c)).filter(|at| *at > 0)?);
        Some(Condition(['<', '=', '>'].map(|sign| signs.contains(sign)), number.trim().parse().ok()?))
    }

    fn holds(&self, value: f64) -> bool {
        let Condition([below, equal, above], bound) = *self;
        (below && value < bound) || (equal && value == bound) || (above && value > bound)
    }
}

impl Symbol {
    fn is_digit(&self) -> bool {
        matches!(self, Symbol::Sign('0' | '#' | '?'))
    }

    fn character(&self) -> char {
        let (Symbol::Sign(c) | Symbol::Literal(c)) = self;
        *c
    }
}

impl Look {
    fn of(pieces: Vec<Symbol>) -> Look {
        let all = String::from_iter(pieces.iter().filter(|it| matches!(it, Symbol::Sign(_))).map(Symbol::character));
        let signs = all.replace("general", "").replace("am/pm", "");
        Look::Shape(match signs {
            _ if is_date(&signs) => Shape::Date,
            _ if signs.contains(['d', 'h', 'm', 's']) => Shape::Duration { hours: signs.contains(['d', 'h']) },
            _ if signs.contains('%') => Shape::Percent,
            _ if all.contains("general") => Shape::Plain,
            _ if !pieces.iter().any(Symbol::is_digit) => {
                return Look::Words(trim(&String::from_iter(pieces.iter().map(Symbol::character))).to_owned());
            }
            _ => match Look::clock(&pieces) {
                Some(clock) => return clock,
                None if signs.len() > 1 && signs.bytes().all(|sign| sign == b'0') => Shape::Padded(signs.len()),
                None => Shape::Plain,
            },
        })
    }

    fn clock(pieces: &[Symbol]) -> Option<Look> {
        let from_digit = &pieces[pieces.iter().position(Symbol::is_digit)?..];
        let point = from_digit.iter().position(|piece| *piece == Symbol::Sign('.')).unwrap_or(from_digit.len());
        let (whole, fraction) = from_digit.split_at(point);
        let whole = &whole[..=whole.iter().rposition(Symbol::is_digit)?];
        let [_, between, second, ..] = Vec::from_iter(whole.chunk_by(|a, b| a.is_digit() == b.is_digit()))[..] else {
            return None;
        };
        let between = String::from_iter(between.iter().map(Symbol::character));
        // A comma that is not quoted divides the number by a thousand.
        if !parts_a_clock(&between, second.len()) || pieces.contains(&Symbol::Sign(',')) {
            return None;
        }
        // `1分05秒` needs its last unit, and `1:05 min` is better without.
        let unit = from_digit.rsplit(Symbol::is_digit).next().filter(|_| !between.contains([':', '.']));
        let places = fraction.iter().filter(|piece| **piece == Symbol::Sign('0')).count();
        Some(Look::Clock([whole, unit.unwrap_or_default()].concat(), places))
    }
}

/// Whether digits with `between` after the first group of them are a time, by the length of the second group. Thousands
/// and telephone numbers are grouped too.
pub fn parts_a_clock(between: &str, second_group: usize) -> bool {
    second_group == 2 && !trim(between).is_empty() && !between.contains([',', '-', '/', 'e', '(', ')'])
}

/// Days beside hours are those of a duration, unless a month or a year stands with them.
fn is_date(signs: &str) -> bool {
    let mut parts = Vec::from_iter(signs.chars().filter(|c| "ydhms".contains(*c)));
    parts.dedup();
    let is_month = |at: usize| parts[at] == 'm' && !parts[..at].ends_with(&['h']) && parts.get(at + 1) != Some(&'s');
    let is_weekday = signs.contains("ddd") && !signs.contains('h');
    signs.contains('y')
        || signs.contains("mmm")
        || is_weekday
        || (signs.contains('d') && (0..parts.len()).any(is_month))
}

/// Puts the digits of a number into their places, from the right. Its fraction is not rounded.
fn clock(pieces: &[Symbol], places: usize, value: f64) -> Option<String> {
    let number = Value::from_float(value.abs())?.to_string();
    let (whole, fraction) = number.split_once('.').unwrap_or((&number, ""));
    let (pieces, unit) = pieces.split_at(pieces.iter().rposition(Symbol::is_digit)? + 1);
    let (mut digits, mut backward) = (whole.chars().rev(), Vec::new());
    for piece in pieces.iter().rev() {
        backward.extend(match piece {
            Symbol::Sign('0') => digits.next().or(Some('0')),
            _ if piece.is_digit() => digits.next(),
            _ => Some(piece.character()),
        });
    }
    backward.extend(digits);
    let mut text = String::from(if value < 0.0 { "-" } else { "" });
    text.extend(backward.into_iter().rev().skip_while(|c| !c.is_ascii_digit()));
    if places > 0 || !fraction.is_empty() {
        text += &format!(".{fraction:0<places$}");
    }
    text.extend(unit.iter().map(Symbol::character));
    Some(text)
}
