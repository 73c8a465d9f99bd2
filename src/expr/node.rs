//! A checked expression, and how it runs over one block of rows.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::arguments::{Arguments, Cause, Scalar};
use super::ast::Comparison;
use super::fold::Fold;
use super::frame::{Frame, Slot};
use super::statistic::Summary;
use crate::ids::{Id, Row};
use crate::value::text::collate;
use crate::value::{BLANK, Column, Kind, Operator, Sets, Style, Value, Vector, arithmetic};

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

/// Gives a column's values in a block of its rows, or of its sets.
pub type Read<'a> = &'a dyn Fn(&Column, &Range<usize>) -> Vector;

impl Node {
    /// A call of a function that does not ask how its arguments are written.
    pub fn call(function: Scalar, arguments: Vec<Node>) -> Node {
        let styles = vec![Style::NUMBER; arguments.len()];
        Node::Call(function, arguments, styles)
    }

    pub fn evaluate(&self, frame: &Frame, rows: &Range<usize>) -> Result<Vector, Cause> {
        self.run(frame, rows, &Column::vector)
    }

    fn run(&self, frame: &Frame, rows: &Range<usize>, read: Read) -> Result<Vector, Cause> {
        let run = |node: &Node| node.run(frame, rows, read);
        Ok(match self {
            Node::Constant(value) => Vector::repeat(value.as_ref(), rows.len()),
            Node::Column(slot) => read(frame.column(*slot), rows),
            Node::Shared(node) => run(node)?,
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
            Node::Call(function, arguments, styles) => call_with(*function, arguments, styles, frame, rows, read)?,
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

    /// All that it reads.
    fn columns<'a>(&self, frame: &'a Frame) -> Vec<&'a Arc<Column>> {
        let (mut columns, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            match node {
                Node::Constant(_) => {}
                Node::Column(slot) => columns.push(frame.column(*slot)),
                Node::Shared(inner) => waiting.push(inner),
                Node::Translate(inner, _) => waiting.push(inner),
                Node::Chain(first, rest) => waiting.extend(rest.iter().map(|(_, term)| term).chain([&**first])),
                Node::Compare(_, both) | Node::CompareText(_, both) => waiting.extend(both.iter()),
                Node::Call(_, arguments, _) => waiting.extend(arguments),
                Node::AcrossRow(folding) => waiting.extend(folding.values.iter().chain(&folding.k)),
            }
        }
        columns
    }

    /// Runs over all rows; or just once for each set of them, if all that it reads is the same within those.
    pub fn compute(&self, frame: &Frame) -> Result<Arc<Column>, Cause> {
        if let Node::Column(slot) = self {
            return Ok(frame.column(*slot).clone());
        }
        if let Some(Ok(values)) = for_all_rows(frame, |row, read| self.run(frame, row, read)) {
            return Ok(Column::uniform(values.get(0), frame.rows).into());
        }
        // Should it fail, the rows say where.
        if let Some(sets) = Column::common_sets(self.columns(frame))
            && let Ok(values) =
                Column::try_build(sets.len(), |some| self.run(frame, &some, &|it, some| it.kept().vector(some)))
        {
            return Ok(Column::spread(values, sets).into());
        }
        let block = |rows: Range<usize>| {
            self.evaluate(frame, &rows).or_else(|_| row_by_row(rows, |row| Ok(self.evaluate(frame, row)?.get(0))))
        };
        Column::try_build(frame.rows, block).map(Arc::new)
    }
}

/// Tries `work` on the first row. One row takes only its own branches, so if it reads nothing but uniform columns, then
/// every row would go the same way. `None` if it reads any other.
pub fn for_all_rows<T>(frame: &Frame, work: impl FnOnce(&Range<usize>, Read) -> T) -> Option<T> {
    let is_uniform = Cell::new(true);
    let read = |column: &Column, row: &Range<usize>| {
        is_uniform.set(is_uniform.get() && column.is_uniform());
        column.vector(row)
    };
    (frame.rows > 1).then(|| work(&(0..1), &read)).filter(|_| is_uniform.get())
}

pub fn call<T>(
    function: fn(&Arguments) -> T,
    arguments: &[Node],
    styles: &[Style],
    frame: &Frame,
    rows: &Range<usize>,
) -> T {
    call_with(function, arguments, styles, frame, rows, &Column::vector)
}

pub fn call_with<T>(
    function: fn(&Arguments) -> T,
    arguments: &[Node],
    styles: &[Style],
    frame: &Frame,
    rows: &Range<usize>,
    read: Read,
) -> T {
    function(&Arguments {
        rows: rows.len(),
        styles,
        words: &frame.words,
        decimal_comma: frame.decimal_comma,
        blank_words: &frame.blank_words,
        evaluate: &|at| arguments[at].run(frame, rows, read),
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

pub fn groups(within: &Within, frame: &Frame) -> Result<Arc<Sets>, Cause> {
    let columns = within.iter().map(|(node, kind)| Ok((node.compute(frame)?, kind)));
    Ok(frame.known_sets.get(columns.collect::<Result<_, Cause>>()?, frame.rows, &frame.words))
}

fn compare_text(frame: &Frame, comparison: Comparison, a: Vector, b: Vector) -> Vector {
    let words = &frame.words;
    Vector::flags(a.into_codes().into_iter().zip(b.into_codes()).map(|(a, b)| match comparison {
        _ if a == BLANK || b == BLANK => false,
        Comparison::Equal => words.class(a) == words.class(b),
        _ => comparison.holds(collate(words.folded(a), words.folded(b))),
    }))
}
