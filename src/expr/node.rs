//! A checked expression, and how it runs over one block of rows.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, PoisonError};

use super::arguments::{Arguments, Cause, Scalar};
use super::ast::Comparison;
use super::fold::Fold;
use super::frame::{Frame, Slot};
use super::statistic::Summary;
use crate::ids::{Id, Row};
use crate::order::{Groups, Key};
use crate::value::text::collate;
use crate::value::{BLANK, Column, Kind, Operator, Style, Value, Vector, arithmetic};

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
    /// A part that an outline holds too.
    Shared(Arc<Node>),
}

/// A function of several values, and what it is given.
#[derive(Clone)]
pub struct Folding {
    pub fold: Gathering,
    pub k: Option<Node>,
    pub values: Vec<Node>,
}

#[derive(Clone, Copy)]
pub enum Gathering {
    Fold(Fold),
    Summary(Summary),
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
            Node::Shared(node) => node.evaluate(frame, rows)?,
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
            Node::Call(function, arguments, styles) => call(*function, arguments, styles, frame, rows)?,
            Node::AcrossRow(folding) => {
                let values = folding.values.iter().map(run).collect::<Result<Vec<_>, _>>()?;
                let k = folding.k.as_ref().map(run).transpose()?;
                match folding.fold {
                    Gathering::Fold(fold) => fold.across_rows(values, k, rows, &frame.skips)?,
                    Gathering::Summary(summary) => summary.across_rows(&values, k, rows, &frame.skips)?,
                }
            }
        })
    }

    /// Runs over all rows.
    pub fn compute(&self, frame: &Frame) -> Result<Arc<Column>, Cause> {
        if let Node::Column(slot) = self {
            return Ok(frame.column(*slot).clone());
        }
        let block = |rows: Range<usize>| {
            self.evaluate(frame, &rows).or_else(|_| row_by_row(rows, |row| Ok(self.evaluate(frame, row)?.get(0))))
        };
        Column::try_build(frame.rows, block).map(Arc::new)
    }
}

pub fn call<T>(
    function: fn(&Arguments) -> T,
    arguments: &[Node],
    styles: &[Style],
    frame: &Frame,
    rows: &Range<usize>,
) -> T {
    function(&Arguments {
        rows: rows.len(),
        styles,
        words: &frame.words,
        decimal_comma: frame.decimal_comma,
        blank_words: &frame.blank_words,
        evaluate: &|at| arguments[at].evaluate(frame, rows),
    })
}

/// The way on when a block fails. A block works out every branch of an `if` for every row, and one row only the branch
/// that it takes. So this either finds that no row fails, or says which does.
pub fn row_by_row<T, C: FromIterator<T>>(
    rows: Range<usize>,
    work: impl Fn(&Range<usize>) -> Result<T, Cause>,
) -> Result<C, Cause> {
    rows.map(|row| work(&(row..row + 1)).map_err(|cause| Cause::InRow(Row::new(row), cause.into()))).collect()
}

pub fn groups(within: &Within, frame: &Frame) -> Result<Arc<Groups>, Cause> {
    let slot = |(node, _): &(Node, Kind)| if let Node::Column(slot) = node { Some(*slot) } else { None };
    let slots: Option<Vec<Slot>> = within.iter().map(slot).collect();
    let known = || frame.groups.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(groups) = slots.as_ref().and_then(|slots| known().get(slots).cloned()) {
        return Ok(groups);
    }
    let keys = within.iter().map(|(node, kind)| Ok(Key::matching(&node.compute(frame)?, kind, &frame.words)));
    let groups = Arc::new(Groups::new(frame.rows, keys.collect::<Result<_, Cause>>()?));
    known().extend(slots.zip(Some(groups.clone())));
    Ok(groups)
}

fn compare_text(frame: &Frame, comparison: Comparison, a: Vector, b: Vector) -> Vector {
    let words = &frame.words;
    Vector::flags(a.into_codes().into_iter().zip(b.into_codes()).map(|(a, b)| match comparison {
        _ if a == BLANK || b == BLANK => false,
        Comparison::Equal => words.class(a) == words.class(b),
        _ => comparison.holds(collate(words.folded(a), words.folded(b))),
    }))
}
