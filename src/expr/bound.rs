//! Expressions that have been checked and are ready to run. Running one fills its slots of the frame, and leaves the
//! expression as it was.

use std::sync::Arc;

use super::arguments::Cause;
use super::countback::Series;
use super::dropped::Discard;
use super::frame::{Frame, Slot, Term};
use super::node::{Node, Within, groups};
use super::outline::Outline;
use super::step::Step;
use crate::ids::{ColumnRef, NewColumn};
use crate::message::Span;
use crate::order::{Direction, Key};
use crate::value::{Column, Kind, Sets};

/// An expression that could not be worked out.
pub struct Failure {
    pub span: Span,
    pub cause: Cause,
}

impl Failure {
    pub fn in_no_row(self) -> Failure {
        match self.cause {
            Cause::InRow(_, cause) => Failure { cause: *cause, ..self }.in_no_row(),
            _ => self,
        }
    }
}

#[derive(Clone)]
pub struct BoundExpr {
    /// Its text, and where its values go.
    pub term: Term,
    pub span: Span,
    pub outline: Arc<Outline>,
    /// What a message quotes: its columns and the results of its group functions.
    pub reads: Vec<Term>,
    /// Every column that it names, inside group functions too.
    pub columns: Vec<ColumnRef>,
    /// One for each way in which its value for a row depends on other rows: the column, where that is a group function
    /// of just one whose blanks it passes over.
    pub gathered: Vec<Option<ColumnRef>>,
    pub uses_opponent: bool,
    /// For a standing by head to head: the ranking whose matches it goes by.
    pub rivals_in: Option<NewColumn>,
    /// Whether it is measured from another row, as a gap to the leader is.
    pub is_gap: bool,
    /// The rankings whose ties it needs.
    pub rankings: Vec<NewColumn>,
    /// Its calls that leave some results out.
    pub discards: Vec<Discard>,
    /// The groups of its calls of `sum`.
    pub(super) sums: Vec<Within>,
    pub(super) steps: Vec<(Slot, Step)>,

    pub(super) node: Node,
}

/// An expression to sort by.
#[derive(Clone)]
pub struct BoundKey {
    pub expr: BoundExpr,
    pub direction: Direction,
    pub(super) countback: Option<(Vec<Node>, Option<Within>)>,
    /// Where this fails, a countback runs the other way: its values have been given the other sign.
    pub(super) as_written: Option<Node>,
}

impl BoundExpr {
    /// One that is just a term whose values are there already.
    pub fn of_term(term: Term) -> BoundExpr {
        let (node, columns) = (Node::Column(term.slot), Vec::from_iter(term.column));
        let (span, reads, steps, rankings, discards, sums) = Default::default();
        BoundExpr {
            outline: Outline::of_term(&term).into(),
            term,
            span,
            reads,
            columns,
            gathered: Vec::new(),
            uses_opponent: false,
            rivals_in: None,
            is_gap: false,
            rankings,
            discards,
            sums,
            steps,

            node,
        }
    }

    pub fn evaluate(&self, frame: &mut Frame) -> Result<Arc<Column>, Failure> {
        let values =
            self.prepare(frame).and_then(|()| self.node.compute(frame)).map_err(|cause| self.failure(cause))?;
        frame.fill(self.term.slot, values.clone());
        Ok(values)
    }

    /// The groups that it adds up.
    pub fn summed_groups(&self, frame: &Frame) -> impl Iterator<Item = Arc<Sets>> {
        self.sums.iter().filter_map(|within| groups(within, frame).ok())
    }

    fn prepare(&self, frame: &mut Frame) -> Result<(), Cause> {
        for (slot, step) in &self.steps {
            let column = step.run(frame)?;
            frame.fill(*slot, column);
        }
        Ok(())
    }

    fn failure(&self, cause: Cause) -> Failure {
        Failure { span: self.span, cause }
    }
}

impl BoundKey {
    pub fn new(expr: BoundExpr, direction: Direction) -> BoundKey {
        BoundKey { expr, direction, countback: None, as_written: None }
    }

    /// `earlier` are the keys that the rows are sorted by first. A key may depend on who is still tied after those,
    /// and its values then mean something only among rows that are.
    pub fn evaluate(&self, frame: &mut Frame, earlier: &[Key]) -> Result<Key, Failure> {
        let Some((values, within)) = &self.countback else {
            self.expr.evaluate(frame)?;
            return Ok(frame.ordered(&self.expr.term, self.direction));
        };
        let series = self.series(values, within.as_ref(), frame).map_err(|cause| self.expr.failure(cause))?;
        let standings = Arc::new(series.standings(earlier));
        frame.fill(self.expr.term.slot, standings.clone());
        frame.series.insert(self.expr.term.slot, series);
        Ok(Key::numbers(&standings, Direction::Ascending))
    }

    fn series(&self, values: &[Node], within: Option<&Within>, frame: &mut Frame) -> Result<Series, Cause> {
        self.expr.prepare(frame)?;
        let values = values.iter().map(|value| value.compute(frame)).collect::<Result<Vec<_>, _>>()?;
        let groups = within.map(|within| groups(within, frame)).transpose()?;
        let sets = groups.unwrap_or_else(|| Sets::singles(frame.rows).into());
        let as_written = self.as_written.as_ref().map(|condition| condition.compute(frame)).transpose()?;
        Ok(Series::new(&values, sets, self.direction).turned_unless(as_written))
    }

    /// The kind of its values, if they lie on a scale: numbers, times or dates.
    pub fn scale(&self) -> Option<&Kind> {
        Some(&self.expr.term.style.kind).filter(|kind| {
            self.countback.is_none() && self.expr.rivals_in.is_none() && (kind.is_amount() || **kind == Kind::Date)
        })
    }
}
