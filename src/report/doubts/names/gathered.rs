//! The sets of columns by which the rules gather rows.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::expr::{BoundExpr, Element, Outline, Term};
use crate::ids::{ColumnRef, InputColumn};
use crate::value::Kind;

#[derive(Default)]
pub struct Gathered<'a> {
    /// Each is in order.
    pub sets: BTreeSet<Vec<ColumnRef>>,
    pub terms: BTreeMap<ColumnRef, &'a Term>,
    /// The columns that are said to make an entrant, by `each` or `one_per`; and those of `one_per`.
    pub each: HashSet<ColumnRef>,
    pub one_per: HashSet<ColumnRef>,
    /// The `within` of each ranking of single rows, which may well be a race.
    pub fields: BTreeSet<Vec<ColumnRef>>,
}

fn terms<'a>(groups: impl IntoIterator<Item = &'a BoundExpr>) -> impl Iterator<Item = &'a Term> {
    groups.into_iter().map(|group| group.reads.first().unwrap_or(&group.term))
}

pub fn columns<'a>(groups: impl IntoIterator<Item = &'a BoundExpr>) -> impl Iterator<Item = ColumnRef> {
    terms(groups).filter_map(|term| term.column)
}

impl<'a> Gathered<'a> {
    pub fn new(record: &'a Record) -> Gathered<'a> {
        let mut all = Gathered::default();
        for (_, step) in record.steps() {
            match step {
                Step::Formula(expr) => all.add_calls([&**expr]),
                Step::Ranking(plan) => {
                    all.add(terms(plan.each.iter().chain(&plan.within)));
                    all.add_calls(plan.by.iter().map(|key| &key.expr).chain(&plan.only));
                    all.each.extend(columns(&plan.each));
                    all.fields.extend(plan.each.is_empty().then(|| columns(&plan.within).collect()));
                }
                Step::Award(plan) => {
                    all.add(terms(&plan.one_per));
                    plan.caps.iter().for_each(|cap| all.add(terms([&cap.by])));
                    all.add_calls(plan.conditions().chain(&plan.fixed).chain(&plan.field));
                    all.each.extend(columns(&plan.one_per));
                    all.one_per.extend(columns(&plan.one_per));
                }
                Step::Join(_) => {}
            }
        }
        for view in record.plan.outputs.iter().filter(|view| !view.each.is_empty()) {
            all.add(terms(view.each.iter().chain(&view.split)));
            all.each.extend(columns(&view.each));
        }
        all.terms.retain(|_, term| record.frame.is_filled(term.slot));
        all
    }

    fn add(&mut self, terms: impl Iterator<Item = &'a Term>) {
        let set = BTreeMap::from_iter(terms.filter_map(|term| Some((term.column?, term))));
        self.sets.insert(set.keys().copied().collect());
        self.terms.extend(set);
    }

    /// The `within` of each group function.
    fn add_calls(&mut self, exprs: impl IntoIterator<Item = &'a BoundExpr>) {
        for part in exprs.into_iter().flat_map(|expr| parts(&expr.outline)) {
            if let Element::Call(_, Some(grouping)) = &part.element {
                self.add(grouping.columns.iter());
            }
        }
    }

    /// The columns that hold typed text, with the table's own first.
    pub fn texts(&self, record: &Record) -> Vec<(ColumnRef, &'a Term)> {
        let texts =
            self.terms.iter().filter(|(column, term)| term.style.kind == Kind::Text && !is_made(record, **column));
        texts.map(|(column, term)| (*column, *term)).collect()
    }
}

/// Whether its cells are the numbers or the headers of an unfolded row's parts, which differ on purpose.
fn is_made(record: &Record, column: ColumnRef) -> bool {
    let mut made = record.spec().unfold.iter().flat_map(|unfold| unfold.number.iter().chain(&unfold.label));
    made.any(|name| record.resolved.names.input(&name.key).map(ColumnRef::Input) == Some(column))
}

fn parts(outline: &Outline) -> Vec<&Outline> {
    let (mut all, mut next) = (vec![outline], 0);
    while let Some(&part) = all.get(next) {
        all.extend(&part.parts);
        next += 1;
    }
    all
}

/// The table's columns from whose values a formula is made, directly or through other formulas.
pub fn inputs_of(record: &Record, formula: ColumnRef) -> Vec<InputColumn> {
    let (mut pending, mut seen) = (Vec::from_iter(formula.as_new()), BTreeSet::new());
    while let Some(formula) = pending.pop() {
        let Some(Step::Formula(expr)) = &record.plan.steps[formula] else { continue };
        for part in parts(&expr.outline) {
            if let Element::Column(Term { column: Some(column), .. }) = &part.element
                && seen.insert(*column)
            {
                pending.extend(column.as_new());
            }
        }
    }
    seen.into_iter().filter_map(ColumnRef::as_input).collect()
}
