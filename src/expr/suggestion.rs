//! The help for a name that a person typed and that nothing has.

use crate::message::Phrase;
use crate::wording::nearest;

/// How many names or values a sentence offers.
const MOST: usize = 50;

/// `a`, `b` or `c`.
pub fn one_of<S: AsRef<str>>(known: &[S]) -> Phrase {
    let more = (known.len() > MOST).then(|| say!("list-more", count = known.len() - MOST));
    Phrase::or(known.iter().take(MOST).map(Phrase::cell).chain(more))
}

pub fn did_you_mean<S: AsRef<str>>(typed: &str, known: &[S]) -> Option<Phrase> {
    nearest(typed, known).map(|meant| say!("needs-meant", meant = Phrase::cell(meant)))
}

/// The nearest known name, or else all of them.
pub fn suggestion<S: AsRef<str>>(typed: &str, known: &[S]) -> Phrase {
    did_you_mean(typed, known).unwrap_or_else(|| say!("needs-one-of", known = one_of(known)))
}
