//! Parts a list of settings that was typed on one line. A comma may part two values, group thousands or be a decimal
//! mark, so a list that could well be read in two ways is refused. Semicolons leave no doubt.

use std::sync::Arc;

use super::entry::{Entry, Misfit};
use crate::message::Phrase;
use crate::value::notation::feature;
use crate::value::text::trim;
use crate::value::{Value, quantity};

const SEMICOLONS: [char; 2] = [';', '；'];
const COMMAS: [char; 3] = [',', '，', '、'];

/// The values in `text`, which takes the place of the `usual` ones.
pub fn split(text: &str, usual: &[Arc<Entry>]) -> Result<Vec<String>, Misfit> {
    // This is how a program hands in values that may hold any sign.
    if let Ok(values) = serde_json::from_str::<Vec<String>>(text) {
        return Ok(values.iter().map(|value| trim(value).to_owned()).collect());
    }
    let in_brackets = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let text = trim(in_brackets.filter(|inner| !inner.contains(['[', ']'])).unwrap_or(text));
    let has_numbers = usual.iter().any(|entry| entry.number().is_some()) && !usual.iter().any(|entry| entry.is_label());
    let parts = if text.contains(SEMICOLONS) {
        let parts = Vec::from_iter(text.split_terminator(SEMICOLONS).map(trim));
        mixed_marks(&parts).filter(|_| has_numbers).map_or(Ok(parts), Err)?
    } else if has_numbers {
        numbers(text, usual)?
    } else {
        text.split(COMMAS).map(trim).collect()
    };
    Ok(parts.into_iter().map(str::to_owned).collect())
}

fn doubtful(text: &str) -> Misfit {
    Misfit { message: say!("typed-one-or-several", typed = Phrase::cell(text)), help: say!("typed-semicolons-help") }
}

/// Beside `7,5`, nobody can say whether `1,250` or `1.250` is above a thousand.
fn mixed_marks(parts: &[&str]) -> Option<Misfit> {
    let find = |wanted| {
        let has = |part: &&&str| quantity::read(part, Default::default()).is_ok_and(|(_, found)| found & wanted != 0);
        parts.iter().find(has)
    };
    let (decimal, other) = (find(feature::COMMA)?, find(feature::MAYBE_COMMA | feature::MAYBE_POINT)?);
    Some(Misfit {
        message: say!("typed-two-ways-beside", other = Phrase::cell(decimal), typed = Phrase::cell(other)),
        help: say!("typed-marks-help"),
    })
}

/// A list with numbers in it and no semicolon.
fn numbers<'a>(text: &'a str, usual: &[Arc<Entry>]) -> Result<Vec<&'a str>, Misfit> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_tight = |at: usize| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    let (tight, clear): (Vec<_>, Vec<_>) =
        text.match_indices(COMMAS).partition(|(at, comma)| *comma == "," && is_tight(*at));
    let pieces = Vec::from_iter(text.split(COMMAS).map(trim));
    if !tight.is_empty() && clear.iter().any(|(at, comma)| *comma != "," || text[at + 1..].starts_with(' ')) {
        // In `1,000, 500` the two kinds of comma do two jobs. In `10, 7,5` a space may just have been missed.
        if !tight.iter().all(|(at, _)| is_padded_group(&text[at + 1..])) {
            return Err(doubtful(text));
        }
        let starts = std::iter::once(0).chain(clear.iter().map(|(at, comma)| at + comma.len()));
        let ends = clear.iter().map(|(at, _)| *at).chain([text.len()]);
        return Ok(starts.zip(ends).map(|(start, end)| trim(&text[start..end])).collect());
    }
    let is_spaced = pieces.len() == 1 && text.split(' ').filter(|word| word.starts_with(is_digit)).count() > 1;
    let is_doubtful = pieces[1..].iter().any(|piece| is_padded_group(piece))
        || (!tight.is_empty() && (may_have_thousands(&pieces, usual) || may_have_decimals(&pieces, usual)));
    if is_doubtful || is_spaced { Err(doubtful(text)) } else { Ok(pieces) }
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Whether it starts like the `000` of `1,000`, as no number of its own does.
fn is_padded_group(text: &str) -> bool {
    text.starts_with('0') && leading_digits(text) == 3
}

/// As `1,500,750` has. Bounds such as `10,50,100` rise, and are taken as they are unless the rules' own values fall.
fn may_have_thousands(pieces: &[&str], usual: &[Arc<Entry>]) -> bool {
    let is_head = |piece: &str| {
        let digits = piece.trim_start_matches(|c: char| !c.is_alphanumeric());
        matches!(digits.len(), 1 | 2) && leading_digits(digits) == digits.len() && !digits.starts_with('0')
    };
    let typed = Vec::from_iter(pieces.iter().filter_map(|piece| Entry::read(piece, false).number()));
    let usual = Vec::from_iter(usual.iter().filter_map(|entry| entry.number()));
    pieces.windows(2).any(|pair| is_head(pair[0]) && leading_digits(pair[1]) == 3)
        && (!typed.is_sorted() || usual.first() > usual.last())
}

/// As `0,5,0,3` has, in place of values that are all below 1.
fn may_have_decimals(pieces: &[&str], usual: &[Arc<Entry>]) -> bool {
    usual.iter().filter_map(|entry| entry.number()).all(|value| value < Value::whole(1))
        && pieces.windows(2).any(|pair| pair[0] == "0" && pair[1] != "0" && leading_digits(pair[1]) == pair[1].len())
}
