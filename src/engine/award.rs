//! An award: works out what its tiers need to know of each row, and has each group filled.

use super::caps::Caps;
use super::fill::Filler;
use super::plan::{AwardPlan, RankingPlan};
use super::ranking::{Group, Ranking, standing};
use super::record::{Capped, Code, Cutoff, FIXED_OTHERWISE, OPEN, code_of, tier_of};
use super::{Messages, Run};
use crate::error::{Error, Faults};
use crate::expr::{BoundExpr, Source};
use crate::machine;
use crate::rules::spec::{
    Field, {self},
};
use crate::value::{BLANK, Column, Kind, Value, Words};
use crate::wording::{choices, did_you_mean, quoted};
use std::sync::Arc;

pub struct Award {
    pub plan: AwardPlan,
    pub ranking: Arc<Ranking>,
    pub facts: Facts,
    /// `n` for each group.
    pub fields: Vec<u64>,
    pub outcome: Outcome,
    /// What each [`Code`] stands for, as a position in the award's list of values.
    values: Vec<Option<usize>>,
}

/// The values of the award's expressions, by row.
pub struct Facts {
    pub eligible: Option<Arc<Column>>,
    pub whens: Vec<Option<Arc<Column>>>,
    /// The [`Code`] that an override gives.
    pub fixed: Option<Column>,
    /// Each cap's column and size.
    pub caps: Vec<(Arc<Column>, Arc<Column>)>,
}

impl Facts {
    pub fn is_fixed(&self, row: usize) -> bool {
        self.fixed.as_ref().is_some_and(|fixed| fixed.is_true(row))
    }
}

#[derive(Default)]
pub struct Outcome {
    /// By position.
    pub codes: Vec<Code>,
    /// By position; empty with no caps.
    pub capped: Vec<Option<Capped>>,
    /// By group, and then by tier.
    pub cutoffs: Vec<Cutoff>,
}

/// The code that an override's text stands for; or what is wrong with it, and the help.
pub(super) fn code_named(rule: &spec::Award, text: &str) -> Result<Code, (String, String)> {
    let Some(value) = rule.values.position(text) else {
        if text.eq_ignore_ascii_case("otherwise") {
            return Ok(FIXED_OTHERWISE);
        }
        let guess = did_you_mean(text, rule.values.names());
        let help = guess
            .unwrap_or("name one of those, write `otherwise` for no tier, or leave it blank to go by rank".to_owned());
        return Err((format!("the override {} is not one of {}", quoted(text), choices(rule.values.names())), help));
    };
    Ok(rule.tiers.iter().position(|tier| tier.value == Some(value)).map_or(FIXED_OTHERWISE, code_of))
}

pub(super) fn same(column: &Column, kind: &Kind, words: &Words, a: usize, b: usize) -> bool {
    match (kind, column.code(a), column.code(b)) {
        (Kind::Text, a, b) if a != BLANK && b != BLANK => words.class(a) == words.class(b),
        (Kind::Flag, a, b) => (a > 0) == (b > 0),
        _ => column.get(a) == column.get(b),
    }
}

impl Award {
    pub(super) fn decide(mut plan: AwardPlan, run: &mut Run, messages: &mut Messages) -> Result<Award, Error> {
        let ranking = match run.ranking(plan.rule.ranking) {
            Some(ranking) => ranking.clone(),
            None => Ranking::decide(RankingPlan::default(), run, messages)?.into(),
        };
        let mut evaluate = |expression: &BoundExpr, unranked_too| {
            let values = expression.evaluate(&mut run.frame)?;
            let differs = |a, b| !same(&values, &expression.style.kind, &run.frame.words, a, b);
            ranking.check_teams(
                run,
                expression,
                unranked_too,
                differs,
                |row| run.show(expression, &values, row),
                &mut messages.faults,
            );
            Ok::<_, Error>(values)
        };
        let caps = plan
            .caps
            .iter()
            .map(|(column, size)| Ok((evaluate(column, false)?, evaluate(size, false)?)))
            .collect::<Result<_, Error>>()?;
        let mut optional = |expression: &Option<BoundExpr>, unranked_too| {
            expression.as_ref().map(|expression| evaluate(expression, unranked_too)).transpose()
        };
        let whens = plan.whens.iter().map(|when| optional(when, false)).collect::<Result<_, _>>()?;
        let (eligible, field, fixed) =
            (optional(&plan.eligible, false)?, optional(&plan.field, true)?, optional(&plan.fixed, true)?);
        let fixed = plan
            .fixed
            .as_ref()
            .zip(fixed)
            .map(|(expression, values)| overrides(&plan.rule, expression, &values, run, &mut messages.faults));
        let facts = Facts { eligible, whens, fixed, caps };
        let caps = Caps::new(&plan, &facts, run, messages);
        messages.faults.stop()?;

        let size =
            |group: &Group| field_size(&plan.rule.field, field.as_deref(), facts.eligible.as_deref(), &ranking, *group);
        let fields: Vec<u64> = ranking.groups.iter().map(size).collect();
        plan.quotas.work_out(&plan.rule, &fields)?;
        let outcome = Outcome {
            codes: machine::zeroed(ranking.order.len()),
            capped: vec![None; if plan.caps.is_empty() { 0 } else { ranking.order.len() }],
            cutoffs: machine::with_huge_pages(Vec::with_capacity(fields.len() * plan.whens.len())),
        };
        let mut filler = Filler::new(run, &plan, &ranking, &facts, caps, outcome, messages);
        fields.iter().enumerate().for_each(|(group, field)| filler.fill_group(group, *field));
        let outcome = filler.outcome;
        messages.faults.stop()?;
        let values = (0..code_of(plan.rule.tiers.len())).map(|code| value_of(&plan.rule, code)).collect();
        Ok(Award { plan, ranking, facts, fields, outcome, values })
    }

    /// What the entrant at a position holds, as a position in the award's list of values.
    pub fn value(&self, position: usize) -> Option<usize> {
        self.values[usize::from(self.outcome.codes[position])]
    }

    #[inline(always)]
    pub fn values(&self, positions: std::ops::Range<usize>) -> impl Iterator<Item = Option<usize>> {
        let values = &self.values[..];
        self.outcome.codes[positions].iter().map(move |code| values[usize::from(*code)])
    }

    pub fn value_name(&self, position: usize) -> &str {
        self.value(position).map_or("", |at| &self.plan.rule.values.names()[at])
    }

    pub fn cutoffs(&self, group: usize) -> &[Cutoff] {
        let tiers = self.plan.rule.tiers.len();
        &self.outcome.cutoffs[group * tiers..][..tiers]
    }
}

fn value_of(rule: &spec::Award, code: Code) -> Option<usize> {
    match code {
        OPEN | FIXED_OTHERWISE => rule.otherwise,
        code => rule.tiers[tier_of(code)?].value,
    }
}

fn overrides(rule: &spec::Award, expression: &BoundExpr, values: &Column, run: &Run, faults: &mut Faults) -> Column {
    let mut code = |row: usize, value: Value| {
        let named = code_named(rule, &run.show(expression, values, row))
            .or_else(|_| code_named(rule, &expression.style.show(Some(&value), &run.frame.words)));
        named.unwrap_or_else(|(message, help)| {
            faults.add(|| match expression.bare {
                Some(Source::Input(column)) => run.table.cell_fault(row, column, message).with_help(help),
                _ => run.table.row_fault(row, message).with_help(help),
            });
            OPEN
        })
    };
    let codes: Vec<Code> =
        (0..values.len()).map(|row| values.get(row).map_or(OPEN, |value| code(row, value))).collect();
    Column::of_codes(codes.len(), |row| codes[row].into())
}

fn field_size(
    field: &Field,
    condition: Option<&Column>,
    eligible: Option<&Column>,
    ranking: &Ranking,
    group: Group,
) -> u64 {
    let rows = |positions: std::ops::Range<usize>| ranking.order[positions].iter().map(|row| *row as usize);
    match (field, condition, eligible) {
        (Field::Size(size), ..) => *size,
        (_, Some(counts), _) => rows(group.entrants())
            .filter(|row| ranking.standing(*row) <= standing::UNRANKED && counts.is_true(*row))
            .count() as u64,
        (_, _, Some(eligible)) => rows(group.ranked()).filter(|row| eligible.is_true(*row)).count() as u64,
        _ => group.ranked().len() as u64,
    }
}
