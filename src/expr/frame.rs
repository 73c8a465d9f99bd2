//! The columns of a run, and checked expressions that make more of them.

use super::Source;
use super::fold::Fold;
use super::node::{Failure, Node};
use crate::error::{Fault, Span};
use crate::order::{Groups, Key};
use crate::value::{Column, Kind, Style, Words};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// A column's place in the [`Frame`]. Slots are handed out when expressions are bound, and filled as they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(usize);

#[derive(Default)]
pub struct Frame {
    pub rows: usize,
    pub words: Words,
    slots: Vec<Option<Arc<Column>>>,
    pub(super) skips: Vec<Skips>,
}

/// The rows for which one `sum` or `mean` passed over a blank.
pub struct Skips {
    pub call: String,
    rows: AtomicUsize,
    first: AtomicUsize,
}

impl Skips {
    pub(super) fn new(call: &str) -> Skips {
        Skips { call: call.to_owned(), rows: AtomicUsize::new(0), first: AtomicUsize::new(usize::MAX) }
    }

    pub(super) fn add(&self, rows: usize, first: usize) {
        self.rows.fetch_add(rows, Ordering::Relaxed);
        self.first.fetch_min(first, Ordering::Relaxed);
    }

    /// How many, and the first of them.
    pub fn found(&self) -> Option<(usize, usize)> {
        Some((self.rows.load(Ordering::Relaxed), self.first.load(Ordering::Relaxed))).filter(|(rows, _)| *rows > 0)
    }
}

impl Frame {
    pub fn new(rows: usize) -> Frame {
        Frame { rows, ..Frame::default() }
    }

    pub fn reserve(&mut self) -> Slot {
        self.slots.push(None);
        Slot(self.slots.len() - 1)
    }

    pub fn fill(&mut self, slot: Slot, column: Arc<Column>) {
        self.slots[slot.0] = Some(column);
    }

    pub fn add(&mut self, column: Arc<Column>) -> Slot {
        self.slots.push(Some(column));
        Slot(self.slots.len() - 1)
    }

    pub fn column(&self, slot: Slot) -> &Arc<Column> {
        self.slots[slot.0].as_ref().expect("the plan fills each column before any that uses it")
    }

    pub fn skips(&self) -> &[Skips] {
        &self.skips
    }

    pub(super) fn compute(&self, node: &Node) -> Result<Arc<Column>, Failure> {
        match node {
            Node::Column(slot) => Ok(self.column(*slot).clone()),
            _ => Column::try_build(self.rows, |rows| node.evaluate(self, &rows)).map(Arc::new),
        }
    }

    pub(super) fn groups(&self, by: &[(Node, Kind)]) -> Result<Groups, Failure> {
        let keys = by.iter().map(|(node, kind)| Ok(Key::matching(&self.compute(node)?, kind, &self.words)));
        Ok(Groups::new(self.rows, keys.collect::<Result<_, Failure>>()?))
    }
}

/// A whole column that an expression needs before it can run block by block.
pub(super) enum Step {
    Shared(Node),
    Grouped(Fold, Vec<(Node, Kind)>),
}

/// A value that an expression reads, for explanations.
#[derive(Clone)]
pub struct Read {
    pub label: String,
    pub slot: Slot,
    pub style: Style,
    /// `None` for the result of a group function.
    pub source: Option<Source>,
}

/// An expression that has been checked and is ready to run.
pub struct BoundExpr {
    pub text: String,
    pub span: Span,
    pub style: Style,
    pub reads: Vec<Read>,
    /// Every column that it names, inside group functions too.
    pub sources: Vec<Source>,
    /// The column that it is, if it is just a name.
    pub bare: Option<Source>,
    pub(super) steps: Vec<(Slot, Step)>,
    /// The step that [`BoundExpr::gathered`] looks at.
    pub(super) gathering: Option<usize>,
    pub(super) node: Node,
}

impl BoundExpr {
    pub fn evaluate(&self, frame: &mut Frame) -> Result<Arc<Column>, Fault> {
        self.prepare(frame).and_then(|()| frame.compute(&self.node)).map_err(|failure| self.fault(failure))
    }

    /// A key that brings the rows with equal `values` of this expression together.
    pub fn matching(&self, values: &Arc<Column>, frame: &Frame) -> Key {
        Key::matching(values, &self.style.kind, &frame.words)
    }

    /// For an expression that is one call of a group function: the groups, and the values that it gathered.
    pub fn gathered(&self, frame: &Frame) -> Option<(Groups, Arc<Column>)> {
        let (_, Step::Grouped(fold, by)) = &self.steps[self.gathering?] else { return None };
        frame.groups(by).ok().zip(frame.compute(&fold.values[0]).ok())
    }

    pub(super) fn prepare(&self, frame: &mut Frame) -> Result<(), Failure> {
        for (slot, step) in &self.steps {
            let column = match step {
                Step::Shared(node) => frame.compute(node)?,
                Step::Grouped(fold, by) => Arc::new(fold.down_groups(frame, &frame.groups(by)?)?),
            };
            frame.fill(*slot, column);
        }
        Ok(())
    }

    pub(super) fn fault(&self, failure: Failure) -> Fault {
        match failure {
            Failure::TooLong => {
                Fault::rules(self.span, "a number in this calculation passes the limit of 1,000 digits")
                    .with_help("round a step of it, as in round(a / b, 6)")
            }
            Failure::NotWhole(k) => {
                Fault::rules(self.span, format!("this asks for {k} values, which is not a whole number"))
                    .with_help("round the first argument with floor or ceil")
            }
        }
    }
}
