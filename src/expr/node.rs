//! A checked expression, and how it runs over one block of rows.

use super::ast::Comparison;
use super::fold::Fold;
use super::frame::{Frame, Slot};
use crate::value::arithmetic::{
    Operator, {self},
};
use crate::value::number::TooLong;
use crate::value::text::{collate, fold, is_no_result};
use crate::value::{BLANK, Kind, Rounding, Style, Value, Vector, date};
use sha2::{Digest, Sha256};
use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

pub enum Failure {
    TooLong,
    NotWhole(Value),
}

impl From<TooLong> for Failure {
    fn from(_: TooLong) -> Failure {
        Failure::TooLong
    }
}

#[derive(Clone)]
pub enum Node {
    Constant(Option<Value>),
    Column(Slot),
    Chain(Box<Node>, Vec<(Operator, Node)>),
    Negate(Box<Node>),
    Magnitude(Box<Node>),
    Round(Box<Node>, Rounding, i32),
    Compare(Comparison, Box<[Node; 2]>),
    CompareText(Comparison, Box<[Node; 2]>),
    Not(Box<Node>),
    All(Vec<Node>),
    Any(Vec<Node>),
    IsBlank(Box<Node>),
    If(Vec<(Node, Node)>, Box<Node>),
    Coalesce(Vec<Node>),
    /// Gives each code its value; one that is not listed becomes a blank.
    Translate(Box<Node>, HashMap<i64, Value>),
    Midnight(Box<Node>),
    Years(Box<[Node; 2]>),
    Fold(Box<Fold>),
    /// Whether text counts for `count`. In a column of flags `n` says no; elsewhere it may be North.
    Counts {
        text: Box<Node>,
        only_flags: bool,
    },
    Contains(Box<[(Node, Style); 2]>),
    Draw(Box<[(Node, Style); 2]>),
}

impl Node {
    pub fn evaluate(&self, frame: &Frame, rows: &Range<usize>) -> Result<Vector, Failure> {
        let run = |node: &Node| node.evaluate(frame, rows);
        let truth = |node: &Node| Ok::<_, Failure>(run(node)?.into_codes().into_iter().map(|code| code > 0));
        Ok(match self {
            Node::Constant(value) => Vector::repeat(value.as_ref(), rows.len()),
            Node::Column(slot) => frame.column(*slot).vector(rows),
            Node::Chain(first, rest) => {
                let mut result = run(first)?;
                for (operator, term) in rest {
                    result = arithmetic::calculate(*operator, result, run(term)?)?;
                }
                result
            }
            Node::Negate(inner) => arithmetic::negate(run(inner)?),
            Node::Magnitude(inner) => arithmetic::magnitude(run(inner)?),
            Node::Round(inner, rounding, places) => arithmetic::round(run(inner)?, *rounding, *places)?,
            Node::Compare(comparison, both) => {
                arithmetic::compare(run(&both[0])?, run(&both[1])?, |order| comparison.holds(order))
            }
            Node::CompareText(comparison, both) => compare_text(frame, *comparison, run(&both[0])?, run(&both[1])?),
            Node::Not(inner) => Vector::flags(truth(inner)?.map(|flag| !flag)),
            Node::All(parts) | Node::Any(parts) => {
                let decisive = matches!(self, Node::Any(_));
                let mut decided = vec![false; rows.len()];
                for part in parts {
                    decided.iter_mut().zip(truth(part)?).for_each(|(decided, flag)| *decided |= flag == decisive);
                }
                Vector::flags(decided.into_iter().map(|decided| decided == decisive))
            }
            Node::IsBlank(inner) => Vector::flags(blanks(&run(inner)?).into_iter()),
            Node::If(branches, otherwise) => {
                let mut result = run(otherwise)?;
                for (condition, value) in branches.iter().rev() {
                    result = arithmetic::select(&truth(condition)?.collect::<Vec<_>>(), run(value)?, result);
                }
                result
            }
            Node::Coalesce(values) => {
                let mut result = Vector::repeat(None, rows.len());
                for value in values {
                    result = arithmetic::select(&blanks(&result), run(value)?, result);
                }
                result
            }
            Node::Translate(inner, values) => {
                run(inner)?.into_codes().iter().map(|code| values.get(code).cloned()).collect()
            }
            Node::Midnight(inner) => {
                let dates = run(inner)?;
                (0..rows.len()).map(|at| Some(date::midnight(&dates.get(at)?))).collect()
            }
            Node::Years(both) => {
                let (from, to) = (run(&both[0])?, run(&both[1])?);
                (0..rows.len()).map(|at| date::years_between(&from.get(at)?, &to.get(at)?).map(Value::whole)).collect()
            }
            Node::Fold(fold) => fold.across_rows(frame, rows)?,
            Node::Counts { text, only_flags } => Vector::flags(run(text)?.into_codes().into_iter().map(|code| {
                let says_no =
                    |word: &str| matches!(word, "no" | "false") || (*only_flags && word == "n") || is_no_result(word);
                code != BLANK && !says_no(frame.words.folded(code))
            })),
            Node::Contains(both) => {
                let found = |text: &str, part: &str| i64::from(fold(text).contains(&*fold(part)));
                on_texts(frame, rows, both, 0, found)?
            }
            Node::Draw(both) => on_texts(frame, rows, both, BLANK, draw)?,
        })
    }
}

fn blanks(vector: &Vector) -> Vec<bool> {
    match vector {
        Vector::Scaled { units, .. } => units.iter().map(|units| *units == BLANK).collect(),
        Vector::Ratios(ratios) => ratios.iter().map(Option::is_none).collect(),
    }
}

fn compare_text(frame: &Frame, comparison: Comparison, a: Vector, b: Vector) -> Vector {
    let words = &frame.words;
    Vector::flags(a.into_codes().into_iter().zip(b.into_codes()).map(|(a, b)| match comparison {
        _ if a == BLANK || b == BLANK => false,
        Comparison::Equal => words.class(a) == words.class(b),
        _ => comparison.holds(collate(words.folded(a), words.folded(b))),
    }))
}

/// Works on two values as they are written.
fn on_texts(
    frame: &Frame,
    rows: &Range<usize>,
    both: &[(Node, Style); 2],
    if_blank: i64,
    work: impl Fn(&str, &str) -> i64,
) -> Result<Vector, Failure> {
    let values = [both[0].0.evaluate(frame, rows)?, both[1].0.evaluate(frame, rows)?];
    let text = |side: usize, at: usize| match (values[side].get(at)?, &both[side].1) {
        (Value::Scaled(code, 0), Style { kind: Kind::Text, .. }) => Some(Cow::Borrowed(frame.words.typed(code))),
        (value, style) => Some(Cow::Owned(style.show(Some(&value), &frame.words))),
    };
    Ok(Vector::whole(
        (0..rows.len()).map(|at| text(0, at).zip(text(1, at)).map_or(if_blank, |(a, b)| work(&a, &b))).collect(),
    ))
}

/// The first 15 hex digits of the SHA-256 of `seed:entrant`.
fn draw(seed: &str, entrant: &str) -> i64 {
    let digest = Sha256::new().chain_update(seed).chain_update(":").chain_update(entrant).finalize();
    (digest.iter().take(8).fold(0u64, |number, byte| number << 8 | u64::from(*byte)) >> 4) as i64
}
