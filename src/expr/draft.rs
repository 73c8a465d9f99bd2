//! A bound expression in the making: what it has read so far, and the steps that it needs.

use std::collections::HashSet;

use super::ast::{Ast, Call, Form, Mention, Name, ParsedExpr};
use super::bound::BoundExpr;
use super::coerce::Typed;
use super::dropped::Discard;
use super::frame::{Slot, Term};
use super::node::{Node, Within};
use super::outline::{Element, Grouping, Outline};
use super::scope::{Operand, Scope};
use super::step::Step;
use crate::ids::{ColumnRef, NewColumn};
use crate::message::Span;
use crate::value::{Kind, Operator, Style};

pub struct Draft<'a> {
    pub scope: &'a mut dyn Scope,
    pub reads: Vec<Term>,
    /// The parts that are bound, and not yet in a larger one.
    pub outlines: Vec<Outline>,
    /// That of the call which is being bound.
    grouping: Option<Grouping>,
    pub discards: Vec<Discard>,
    pub sums: Vec<Within>,
    pub columns: Vec<ColumnRef>,
    rankings: Vec<NewColumn>,
    steps: Vec<(Slot, Step)>,
    pub uses_opponent: bool,
    gathered: Vec<Option<ColumnRef>>,
    is_gap: bool,
}

impl<'a> Draft<'a> {
    pub fn new(scope: &'a mut dyn Scope) -> Draft<'a> {
        let (reads, outlines, steps, columns, discards, sums, rankings) = Default::default();
        Draft {
            scope,
            discards,
            sums,
            rankings,
            reads,
            outlines,
            grouping: None,
            steps,
            columns,
            uses_opponent: false,
            gathered: Vec::new(),
            is_gap: false,
        }
    }

    pub fn read(&mut self, mention: Mention, span: Span) -> Vec<Typed> {
        let operands = self.scope.operands(mention);
        self.columns.extend(operands.iter().filter_map(|operand| operand.term.column));
        self.is_gap |= operands.iter().any(|operand| operand.traits.is_gap);
        self.reads.extend(operands.iter().map(|operand| operand.term.clone()));
        self.outlines.extend(operands.iter().map(|operand| Outline::of_term(&operand.term)));
        let typed = |Operand { term, traits }| Typed { node: Node::Column(term.slot), style: term.style, traits, span };
        operands.into_iter().map(typed).collect()
    }

    pub fn within(&mut self, names: &[Name]) -> Within {
        let known = self.outlines.len();
        let columns = names.iter().flat_map(|name| self.read(Mention::Group(name), name.span));
        let within: Within = columns.map(Typed::comparable).map(|typed| (typed.node, typed.style.kind)).collect();
        let columns = self.outlines.drain(known..).filter_map(|column| column.term().cloned()).collect();
        self.grouping = Some(Grouping { columns, within: within.clone() });
        within
    }

    /// Gives `ast` its outline, whose parts are all but the first `known`.
    pub fn outline(&mut self, ast: &Ast, known: usize, mut typed: Typed) -> Typed {
        if !matches!(typed.node, Node::Constant(_) | Node::Column(_)) {
            typed.node = Node::Shared(typed.node.into());
        }
        let (element, parts) = (Element::of(ast, self.grouping.take()), self.outlines.split_off(known));
        self.outlines.push(Outline::new(element, parts, typed.style.clone(), typed.node.clone()));
        typed
    }

    /// `source` is the one column that the call's value is made from, if the call passes over its blanks.
    pub fn note_gathered(&mut self, call: &Call, source: Option<ColumnRef>) {
        self.gathered
            .push(source.filter(|_| call.arguments.last().is_some_and(|value| matches!(value.form, Form::Name(_)))));
    }

    /// The first place of each row's tie and the size of that tie, if `value` is a ranking.
    pub fn ties(&mut self, value: &Typed) -> Option<[Typed; 2]> {
        let ranking = value.traits.ranking?;
        let slots = self.scope.ties(ranking);
        self.gathered.push(None);
        self.rankings.push(ranking);
        self.reads.push(Term {
            label: "the number who share it".to_owned(),
            slot: slots[1],
            style: Style::NUMBER,
            column: None,
        });
        Some(slots.map(|slot| Typed::new(Node::Column(slot), Kind::Number, value.span)))
    }

    pub fn step(&mut self, step: Step) -> Slot {
        let slot = self.scope.frame().reserve();
        self.steps.push((slot, step));
        slot
    }

    /// A node that can be used many times and is worked out once.
    pub fn shared(&mut self, node: Node) -> Node {
        if matches!(node, Node::Constant(_) | Node::Column(_)) {
            node
        } else {
            Node::Column(self.step(Step::Shared(node)))
        }
    }

    /// An input column's cells as they were typed, if `value` is one.
    pub fn as_typed(&mut self, value: &Typed) -> Option<Typed> {
        Some(Typed::new(Node::Column(self.scope.as_typed(value.traits.input?)), Kind::Text, value.span))
    }

    pub fn finish(self, expr: &ParsedExpr, typed: Typed) -> BoundExpr {
        let Draft {
            scope,
            discards,
            sums,
            rankings,
            mut reads,
            mut outlines,
            grouping: _,
            steps,
            mut columns,
            uses_opponent,
            gathered,
            is_gap,
        } = self;
        let column = columns.first().copied().filter(|_| matches!(expr.ast.form, Form::Name(_)));

        let subtracts = |ast: &Ast| matches!(&ast.form, Form::Chain(_, rest) if rest.iter().any(|(operator, _)| *operator == Operator::Subtract));
        let is_gap = is_gap || (!gathered.is_empty() && expr.ast.walk().any(subtracts));
        let mut seen = HashSet::new();
        reads.retain(|read| seen.insert(read.label.clone()));
        columns.sort_unstable();
        columns.dedup();
        let term = Term { label: expr.text.clone(), slot: scope.frame().reserve(), style: typed.style, column };
        BoundExpr {
            term,
            span: expr.ast.span,
            reads,
            columns,
            gathered,
            uses_opponent,
            rivals_in: None,
            is_gap,
            rankings,
            discards,
            sums,
            steps,
            outline: outlines.remove(0).into(),
            node: typed.node,
        }
    }
}
