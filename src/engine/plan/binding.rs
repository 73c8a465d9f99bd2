//! The third stage: binds the expressions of the rules to the columns, in the order in which they will run.

use std::sync::Arc;

use typed_index_collections::TiVec;

use super::inputs::Inputs;
use super::mini_league::bind_league;
use super::private::withhold;
use super::quotas::{ColumnQuota, QuotaPlan};
use super::resolved::Resolved;
use super::steps::{AskedPlan, AwardPlan, CapPlan, DecisionPlan, JoinPlan, OutputPlan, Plan, RankingPlan, Step};
use crate::expr::{
    Binder, BoundExpr, BoundKey, Frame, Mention, Name, Operand, ParsedExpr, ParsedKey, Scope, Slot, Term, Traits,
    fall_through,
};
use crate::ids::{ColumnRef, InputColumn, NewColumn};
use crate::message::{Code, Fault, Faults};
use crate::rules::Part;
use crate::rules::spec::{self, Columns, Rule};
use crate::table::keys::Matching;
use crate::value::{Column, Kind, Style};
use crate::wording::quoted;

pub struct Binding<'a> {
    pub inputs: Inputs<'a>,
    pub plan: Plan,
    /// What later expressions are told of each new column.
    new_columns: TiVec<NewColumn, (Style, Traits)>,
    part: Part,
    /// The slot of `n`, in the award that is being bound.
    field: Option<Slot>,
}

impl<'a> Binding<'a> {
    pub fn new(inputs: Inputs<'a>) -> Binding<'a> {
        let columns = &inputs.resolved.spec().columns;
        let (steps, slots) = (columns.iter().map(|_| None).collect(), vec![None; columns.len()].into());
        let new_columns = vec![(Style::of(Kind::Blank), Traits::default()); columns.len()].into();
        Binding { inputs, plan: Plan { steps, slots, ..Plan::default() }, new_columns, part: Part::Input, field: None }
    }

    /// Binds everything. A part that has a fault is left out, and the faults stop the run before the plan is used.
    pub fn plan(mut self, faults: &mut Faults) -> (Plan, Inputs<'a>) {
        let resolved = self.inputs.resolved;
        self.plan.requirements =
            resolved.spec().input.require.iter().filter_map(|expr| self.condition(Some(expr), faults)).collect();
        resolved.order.iter().for_each(|column| self.define(*column, faults));
        self.plan.outputs = resolved.spec().outputs.iter().map(|view| self.output(view, faults)).collect();
        self.names(faults);
        self.plan.notices = resolved.spec().notices.iter().filter_map(|rule| self.notice(rule, faults)).collect();
        for (expr, part) in resolved.spec().expressions().filter(|(_, part)| *part != Part::Input) {
            self.part = part;
            for check in fall_through::conditions(expr) {
                // Any fault of its parts has been found already.
                let check = self.condition(Some(&check), &mut Faults::default());
                self.plan.fall_throughs.extend(check);
            }
        }
        (self.plan, self.inputs)
    }

    /// Binds a new column. All that it uses must have been bound.
    pub fn define(&mut self, column: NewColumn, faults: &mut Faults) {
        self.part = Part::Definition(column);
        let (step, traits) = match &self.inputs.resolved.spec().columns[column].rule {
            Rule::Formula(expr) => match faults.keep(Binder::new(self).formula(expr)) {
                Some((expr, traits)) => (Step::Formula(expr.into()), traits),
                None => return,
            },
            Rule::Ranking(rule) => (
                Step::Ranking(self.ranking(column, rule, faults).into()),
                Traits {
                    ranking: Some(column),
                    has_mean_ranks: rule.method == spec::Method::Fractional,
                    ..Traits::default()
                },
            ),
            Rule::Join(rule) => (Step::Join(self.join(column, rule)), Traits::default()),
            Rule::Award(rule) => (Step::Award(self.award(column, rule, faults).into()), Traits::default()),
        };
        self.new_columns[column] = (step.style(), traits);
        self.plan.steps[column] = Some(step);
    }

    /// Binds the names that are expressions, once every new column has been bound.
    pub fn names(&mut self, faults: &mut Faults) {
        self.part = Part::Output;
        let resolved = self.inputs.resolved;
        for (ranking, called) in resolved.spec().all_called() {
            let bound = called.expression().and_then(|expr| faults.keep(Binder::new(self).text(expr)));
            self.plan.called.extend(bound.map(|(expr, _)| (ranking, expr)));
        }
    }

    /// Gives a new column values that no step worked out. With a `style`, later expressions are bound to that, and not
    /// to what the column's rule would give.
    pub fn assume(&mut self, column: NewColumn, values: Arc<Column>, style: Option<Style>) -> Term {
        if let Some(style) = style {
            let Traits { ranking, has_mean_ranks, .. } = self.new_columns[column].1;
            self.new_columns[column] = (style, Traits { ranking, has_mean_ranks, ..Traits::default() });
        }
        let term = self.operand(ColumnRef::New(column), false).term;
        self.inputs.frame.fill(term.slot, values);
        term
    }

    pub fn condition(&mut self, expr: Option<&ParsedExpr>, faults: &mut Faults) -> Option<BoundExpr> {
        faults.keep(Binder::new(self).of_kind(expr?, Kind::Flag))
    }

    fn keys(&mut self, keys: &[ParsedKey], faults: &mut Faults) -> Vec<BoundKey> {
        keys.iter().filter_map(|key| faults.keep(Binder::new(self).key(key))).collect()
    }

    fn groups(&mut self, names: &[Name]) -> Vec<BoundExpr> {
        names.iter().map(|name| Binder::new(self).group(name)).collect()
    }

    /// The columns that say who an entrant is. A missing optional role says nothing, where a blank would unrank the row.
    fn entrants(&mut self, names: &[Name]) -> Vec<BoundExpr> {
        let is_there = |name: &&Name| !self.inputs.resolved.names.names_missing(name, self.part);
        self.groups(&Vec::from_iter(names.iter().filter(is_there).cloned()))
    }

    fn ranking(&mut self, column: NewColumn, rule: &spec::Ranking, faults: &mut Faults) -> RankingPlan {
        let (mut by, mut leagues) = (Vec::new(), Vec::new());
        for keys in rule.by.chunk_by(|a, b| a.expr.ast.uses_head_to_head() == b.expr.ast.uses_head_to_head()) {
            if !keys[0].expr.ast.uses_head_to_head() {
                by.extend(self.keys(keys, faults));
                continue;
            }
            let unfolded = self
                .inputs
                .resolved
                .unfolded()
                .map(|column| self.operand(ColumnRef::Input(column), false).term)
                .collect();
            if let Some((key, league)) = faults.keep(bind_league(self, column, rule, keys, unfolded)) {
                by.push(key);
                leagues.push(Arc::new(league));
            }
        }
        let only = self.condition(rule.only.as_ref(), faults);
        RankingPlan {
            column,
            by,
            leagues,
            within: self.groups(&rule.within),
            only,
            each: self.entrants(&rule.each),
            method: rule.method,
            decisions: rule
                .decisions
                .iter()
                .map(|rule| DecisionPlan { id: self.groups(&rule.id), rule: rule.clone() })
                .collect(),
        }
    }

    fn award(&mut self, column: NewColumn, rule: &Arc<spec::Award>, faults: &mut Faults) -> AwardPlan {
        let cap = |(name, size): &(Name, ParsedExpr)| {
            let by = Binder::new(self).group(name);
            faults.keep(Binder::new(self).of_kind(size, Kind::Number)).map(|size| CapPlan { by, size })
        };
        let caps = rule.caps.iter().filter_map(cap).collect();
        let fixed = rule.fixed.as_ref().and_then(|expr| faults.keep(Binder::new(self).text(expr)));
        let literals = fixed.iter().flat_map(|(_, traits)| traits.literals.iter().flatten());
        for literal in literals.filter(|literal| rule.override_named(&literal.text).is_none()) {
            let (message, help) = rule.unknown_override(&literal.text);
            faults.push(Fault::rules(Code::UnknownOverride, literal.span, message).with_help(help));
        }
        let ranking = match rule.ranking.and_then(|ranking| self.plan.steps[ranking].as_ref()) {
            Some(Step::Ranking(ranking)) => ranking.clone(),
            Some(Step::Formula(_) | Step::Award(_) | Step::Join(_)) | None => Arc::default(),
        };
        let mut tiers_named = vec![Vec::new(); rule.tier_values()];
        for (id, tier) in rule.tiers.iter_enumerated() {
            tier.value.into_iter().for_each(|value| tiers_named[value].push(id));
        }
        AwardPlan {
            column,
            tiers_named,
            rule: rule.clone(),
            ranking,
            eligible: self.condition(rule.eligible.as_ref(), faults),
            fixed: fixed.map(|(expr, _)| expr),
            field: self.condition(rule.field_condition(), faults),
            caps,
            whens: rule.tiers.iter().map(|tier| self.condition(tier.when.as_ref(), faults)).collect(),
            quotas: self.quotas(rule, faults),
            one_per: self.entrants(&rule.one_per),
            prefer: self.keys(&rule.prefer, faults),
        }
    }

    fn quotas(&mut self, rule: &spec::Award, faults: &mut Faults) -> QuotaPlan {
        let mut plan = QuotaPlan::bind(rule, faults);
        for (id, tier) in rule.tiers.iter_enumerated() {
            let Some(quota) = tier.quota.as_ref().filter(|quota| quota.uses_columns()) else { continue };
            let Some(expr) = faults.keep(Binder::new(self).of_kind(&quota.expr, Kind::Number)) else { continue };
            let is_share = expr.term.column.is_some_and(|column| self.operand(column, false).traits.is_percent);
            plan.from_columns.push(ColumnQuota { tier: id, expr, is_share });
        }
        plan.field = self.field.take();
        plan
    }

    fn join(&mut self, step: NewColumn, rule: &Arc<spec::Join>) -> JoinPlan {
        let Resolved { names, typings, .. } = self.inputs.resolved;
        let key = |[_, ours]: &[Name; 2]| {
            let column = names.column(ours, self.part);
            let kind = match column {
                ColumnRef::Input(input) if typings[input].is_declared => typings[input].reading.kind_when_empty(),
                ColumnRef::Input(_) => Kind::Number,
                // Text that a formula has made, as from a part of a cell, may hold numbers too.
                ColumnRef::New(new) => Some(self.new_columns[new].0.kind.clone())
                    .filter(|kind| *kind != Kind::Text)
                    .unwrap_or(Kind::Number),
            };
            let matching = match kind {
                Kind::Text | Kind::List(_) => Matching::Text,
                Kind::Blank | Kind::Number => Matching::Numbers,
                Kind::Time | Kind::Date | Kind::Flag => Matching::Values,
            };
            (column, matching)
        };
        JoinPlan { step, rule: rule.clone(), keys: rule.on.iter().map(key).collect() }
    }

    fn braces(&mut self, exprs: &[ParsedExpr], faults: &mut Faults) -> Vec<BoundExpr> {
        exprs.iter().filter_map(|expr| Some(faults.keep(Binder::new(self).text(expr))?.0)).collect()
    }

    fn notice(&mut self, rule: &spec::NoticeRule, faults: &mut Faults) -> Option<AskedPlan> {
        self.part = Part::Output;
        let (when, braces) = (self.condition(Some(&rule.when), faults), self.braces(&rule.braces, faults));
        Some(AskedPlan { when: when?, braces })
    }

    fn output(&mut self, rule: &spec::Output, faults: &mut Faults) -> OutputPlan {
        let names = &self.inputs.resolved.names;
        self.part = Part::Output;
        let mut columns = if rule.braces.is_some() { Vec::new() } else { names.output(rule) };
        let braces = self.braces(rule.braces.as_deref().unwrap_or_default(), faults);
        if let Some(hidden) = rule.hide.last().filter(|_| columns.is_empty()) {
            let (Columns::One(name) | Columns::Range(name, _)) = hidden;
            faults.push(
                Fault::rules(Code::BadValue, name.span, "this hides every column")
                    .with_help("leave at least one to show"),
            );
        }
        let spread = Vec::from_iter(
            rule.across.iter().flat_map(|across| &across.values).map(|name| (name, names.column(name, Part::Output))),
        );
        for (name, _) in spread.iter().filter(|(_, column)| !columns.contains(column)) {
            let fault = Fault::rules(
                Code::BadValue,
                name.span,
                format!("`across` spreads {}, which this view does not show", quoted(&name.text)),
            );
            faults.push(fault.with_help("add it to `columns`, at the place where the new ones should stand"));
        }
        let spread = Vec::from_iter(spread.into_iter().map(|(_, column)| column).filter(|it| !names.is_withheld(*it)));
        let across = rule.across.as_ref().filter(|_| !spread.is_empty());
        withhold(names, rule, across, &mut columns, faults);
        let shared = columns.iter().filter(|column| !rule.each.is_empty() && !spread.contains(column));
        OutputPlan {
            order: self.keys(&rule.order, faults),
            only: self.condition(rule.only.as_ref(), faults),
            each: self.groups(&rule.each),
            split: self.groups(&rule.split),
            shared: shared
                .map(|column| self.operand(*column, false).term)
                .chain(braces.iter().map(|expr| expr.term.clone()))
                .collect(),
            braces,
            across: across.map(|across| (Binder::new(self).group(&across.by), spread)),
            columns,
        }
    }

    fn operand(&mut self, column: ColumnRef, as_group: bool) -> Operand {
        match column {
            ColumnRef::Input(input) => self.inputs.operand(input, as_group),
            ColumnRef::New(new) => {
                let slot = *self.plan.slots[new].get_or_insert_with(|| self.inputs.frame.reserve());
                let (label, (style, traits)) =
                    (self.inputs.resolved.names.label(column).to_owned(), self.new_columns[new].clone());
                Operand { term: Term { label, slot, style, column: Some(column) }, traits }
            }
        }
    }
}

impl Scope for Binding<'_> {
    fn frame(&mut self) -> &mut Frame {
        &mut self.inputs.frame
    }

    fn operands(&mut self, mention: Mention) -> Vec<Operand> {
        let columns = self.inputs.resolved.names.columns(mention, self.part);
        columns.into_iter().map(|column| self.operand(column, matches!(mention, Mention::Group(_)))).collect()
    }

    fn as_typed(&mut self, input: InputColumn) -> Slot {
        self.inputs.as_typed(input)
    }

    fn ties(&mut self, ranking: NewColumn) -> [Slot; 2] {
        *self.plan.ties.entry(ranking).or_insert_with(|| [(); 2].map(|()| self.inputs.frame.reserve()))
    }

    fn has_matches(&self) -> bool {
        self.inputs.resolved.has_matches
    }

    fn field(&mut self) -> Slot {
        *self.field.get_or_insert_with(|| self.inputs.frame.reserve())
    }

    fn is_blank_word(&self, text: &str) -> bool {
        self.inputs.resolved.spec().input.blank.contains(text)
    }
}
