//! Binds every expression of the rules before any is run, so that all their faults are found at once.

use super::context::Context;
use super::quotas::Quotas;
use crate::error::Fault;
use crate::expr::{BoundExpr, BoundKey, Name, Operand, ParsedExpr, ParsedKey, Slot, Source};
use crate::rules::Part;
use crate::rules::spec::{
    Method, Rule, {self},
};
use crate::value::{Column, Kind, Style};
use crate::wording::quoted;
use std::sync::Arc;

pub(super) struct Plan {
    /// Each new column's position and plan, in the order to make them.
    pub columns: Vec<(usize, Planned)>,
    /// The slot of each new column that an expression uses.
    pub slots: Vec<Option<Slot>>,
    pub requirements: Vec<BoundExpr>,
    pub output: OutputPlan,
}

pub(super) enum Planned {
    Formula(BoundExpr),
    Ranking(RankingPlan),
    Award(Box<AwardPlan>),
}

/// The default ranks every row, all tied: what an award follows in rules with no ranking.
#[derive(Default)]
pub struct RankingPlan {
    pub name: String,
    pub by: Vec<BoundKey>,
    pub within: Vec<BoundExpr>,
    pub only: Option<BoundExpr>,
    pub each: Vec<BoundExpr>,
    pub method: Method,
}

pub struct AwardPlan {
    pub name: String,
    pub rule: Arc<spec::Award>,
    pub eligible: Option<BoundExpr>,
    pub fixed: Option<BoundExpr>,
    pub field: Option<BoundExpr>,
    /// Each cap's column and size.
    pub caps: Vec<(BoundExpr, BoundExpr)>,
    /// Each tier's condition.
    pub whens: Vec<Option<BoundExpr>>,
    pub quotas: Quotas,
}

pub struct OutputPlan {
    /// Each column, with its values if it is an input column that the rules use as numbers.
    pub columns: Vec<(Source, Option<Arc<Column>>)>,
    pub order: Vec<BoundKey>,
    pub only: Option<BoundExpr>,
    pub each: Vec<BoundExpr>,
    /// Under `each`, the columns that must agree.
    pub shared: Vec<Operand>,
}

impl Plan {
    /// A part that has a fault is left out; the faults stop the run before the plan is used.
    pub fn new(context: &mut Context, order: &[usize]) -> Plan {
        let spec = context.names.spec;
        let requirements = spec.input.require.iter().filter_map(|expr| context.condition(Some(expr))).collect();
        let columns = order.iter().filter_map(|at| Some((*at, context.definition(*at)?))).collect();
        let output = context.output();
        Plan { columns, slots: std::mem::take(&mut context.slots), requirements, output }
    }
}

impl Context<'_> {
    pub fn condition(&mut self, expr: Option<&ParsedExpr>) -> Option<BoundExpr> {
        expr.and_then(|expr| self.bind(|binder| binder.condition(expr)))
    }

    fn keys(&mut self, keys: &[ParsedKey]) -> Vec<BoundKey> {
        keys.iter().filter_map(|key| self.bind(|binder| binder.key(key))).collect()
    }

    fn groups(&mut self, names: &[Name]) -> Vec<BoundExpr> {
        names.iter().filter_map(|name| self.bind(|binder| binder.group(name))).collect()
    }

    fn definition(&mut self, at: usize) -> Option<Planned> {
        let column = &self.names.spec.columns[at];
        self.part = Part::Definition(at);
        self.note_replacement(at);
        let name = column.name.text.clone();
        Some(match &column.rule {
            Rule::Formula(expr) => {
                let (expression, traits) = self.bind(|binder| binder.formula(expr))?;
                self.new_columns[at] = (expression.style.clone(), traits);
                Planned::Formula(expression)
            }
            Rule::Ranking(rule) => {
                self.new_columns[at].0 = Style::NUMBER;
                let (by, within, each) = (self.keys(&rule.by), self.groups(&rule.within), self.groups(&rule.each));
                Planned::Ranking(RankingPlan {
                    name,
                    by,
                    within,
                    only: self.condition(rule.only.as_ref()),
                    each,
                    method: rule.method,
                })
            }
            Rule::Award(rule) => {
                self.new_columns[at].0 = Style::of(Kind::List(rule.values.clone()));
                Planned::Award(self.award(name, rule).into())
            }
        })
    }

    fn note_replacement(&mut self, at: usize) {
        let column = &self.names.spec.columns[at];
        let Some(input) = self.table.headings.iter().position(|heading| heading.key == column.name.key) else { return };
        let mut sources = column.rule.mentions().into_iter().flat_map(|mention| self.names.sources(mention, self.part));
        if !sources.any(|source| source == Source::Input(input)) {
            let (new, old) = (quoted(&column.name.text), quoted(&self.table.headings[input].name));
            self.messages
                .notices
                .add("replaced columns", || format!("the new column {new} replaces the table's column {old}"));
        }
    }

    fn award(&mut self, name: String, rule: &Arc<spec::Award>) -> AwardPlan {
        let cap = |(name, size): &(Name, ParsedExpr)| {
            self.bind(|binder| binder.group(name)).zip(self.bind(|binder| binder.number(size)))
        };
        let caps = rule.caps.iter().filter_map(cap).collect();
        let fixed = rule.fixed.as_ref().and_then(|expr| self.bind(|binder| binder.formula(expr)));
        for (text, span) in fixed.iter().flat_map(|(_, traits)| traits.literals()) {
            if let Err((message, help)) = super::award::code_named(rule, text) {
                self.messages.faults.push(Fault::rules(span, message).with_help(help));
            }
        }
        AwardPlan {
            name,
            rule: rule.clone(),
            eligible: self.condition(rule.eligible.as_ref()),
            fixed: fixed.map(|(expression, _)| expression),
            field: self.condition(rule.field_condition()),
            caps,
            whens: rule.tiers.iter().map(|tier| self.condition(tier.when.as_ref())).collect(),
            quotas: Quotas::bind(rule, &mut self.messages.faults),
        }
    }

    fn output(&mut self) -> OutputPlan {
        let (spec, headings) = (self.names.spec, &self.table.headings);
        self.part = Part::Output;
        let new = |is_kind: fn(&Rule) -> bool| {
            (0..spec.columns.len()).filter(move |at| is_kind(&spec.columns[*at].rule)).map(Source::New)
        };
        let sources: Vec<Source> = if spec.output.columns.is_empty() {
            let inputs = (0..headings.len())
                .filter(|column| !spec.positions.contains_key(&headings[*column].key))
                .map(Source::Input);
            let (formulas, awards) =
                (new(|rule| matches!(rule, Rule::Formula(_))), new(|rule| matches!(rule, Rule::Award(_))));
            new(|rule| matches!(rule, Rule::Ranking(_))).chain(inputs).chain(formulas).chain(awards).collect()
        } else {
            spec.output.columns.iter().flat_map(|columns| self.names.sources(columns.mention(), Part::Output)).collect()
        };
        let numbers = |source| if let Source::Input(column) = source { self.numbers(column) } else { None };
        OutputPlan {
            columns: sources.iter().map(|source| (*source, numbers(*source))).collect(),
            order: self.keys(&spec.output.order),
            only: self.condition(spec.output.only.as_ref()),
            each: self.groups(&spec.output.each),
            shared: sources
                .iter()
                .filter(|_| !spec.output.each.is_empty())
                .map(|source| self.operand(*source))
                .collect(),
        }
    }
}
