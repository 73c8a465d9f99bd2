//! A checked expression, and how it runs over one block of rows.

use super::arguments::{Arguments, Cause, Scalar};
use super::ast::Comparison;
use super::fold::Fold;
use super::frame::{Frame, Slot};
use crate::order::{Groups, Key};
use crate::value::arithmetic::{self, Operator};
use crate::value::text::collate;
use crate::value::{BLANK, Column, Kind, Style, Value, Vector};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone)]
pub enum Node {
    Constant(Option<Value>),
    Column(Slot),
    Chain(Box<Node>, Vec<(Operator, Node)>),
    Compare(Comparison, Box<[Node; 2]>),
    CompareText(Comparison, Box<[Node; 2]>),
    /// Gives each code its value; one that is not listed becomes a blank.
    Translate(Box<Node>, HashMap<i64, Value>),
    Call(Scalar, Vec<Node>, Vec<Style>),
    AcrossRow(Box<Folding>),
}

/// A fold and what it is given.
#[derive(Clone)]
pub struct Folding {
    pub fold: Fold,
    pub k: Option<Node>,
    pub values: Vec<Node>,
}

/// The columns after `within`.
pub type Within = Vec<(Node, Kind)>;

impl Node {
    /// A call of a function that does not ask how its arguments are written.
    pub fn call(function: Scalar, arguments: Vec<Node>) -> Node {
        let styles = vec![Style::NUMBER; arguments.len()];
        Node::Call(function, arguments, styles)
    }

    pub fn evaluate(&self, frame: &Frame, rows: &Range<usize>) -> Result<Vector, Cause> {
        let run = |node: &Node| node.evaluate(frame, rows);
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
            Node::Compare(comparison, both) => {
                arithmetic::compare(run(&both[0])?, run(&both[1])?, |order| comparison.holds(order))
            }
            Node::CompareText(comparison, both) => compare_text(frame, *comparison, run(&both[0])?, run(&both[1])?),
            Node::Translate(inner, values) => {
                run(inner)?.into_codes().iter().map(|code| values.get(code).cloned()).collect()
            }
            Node::Call(function, arguments, styles) => function(&Arguments {
                rows: rows.len(),
                styles,
                words: &frame.words,
                evaluate: &|at| run(&arguments[at]),
            })?,
            Node::AcrossRow(folding) => {
                let values = folding.values.iter().map(run).collect::<Result<_, _>>()?;
                folding.fold.across_rows(values, folding.k.as_ref().map(run).transpose()?, rows, &frame.skips)?
            }
        })
    }

    /// Runs over all rows.
    pub fn compute(&self, frame: &Frame) -> Result<Arc<Column>, Cause> {
        if let Node::Column(slot) = self {
            return Ok(frame.column(*slot).clone());
        }
        Column::try_build(frame.rows, |rows| self.evaluate(frame, &rows)).map(Arc::new)
    }
}

pub fn groups(within: &Within, frame: &Frame) -> Result<Groups, Cause> {
    let keys = within.iter().map(|(node, kind)| Ok(Key::matching(&node.compute(frame)?, kind, &frame.words)));
    Ok(Groups::new(frame.rows, keys.collect::<Result<_, Cause>>()?))
}

fn compare_text(frame: &Frame, comparison: Comparison, a: Vector, b: Vector) -> Vector {
    let words = &frame.words;
    Vector::flags(a.into_codes().into_iter().zip(b.into_codes()).map(|(a, b)| match comparison {
        _ if a == BLANK || b == BLANK => false,
        Comparison::Equal => words.class(a) == words.class(b),
        _ => comparison.holds(collate(words.folded(a), words.folded(b))),
    }))
}
