//! Which columns each part of the rules names, and so which the table must have.

use super::spec::{Columns, Input, Output, Rule, Spec};
use crate::expr::{Mention, Name, ParsedExpr, ParsedKey};
use crate::ids::NewColumn;
use std::collections::HashSet;

/// The part of the rules in which a name stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// Sees only the table's columns.
    Input,
    /// Sees every new column but itself.
    Definition(NewColumn),
    Output,
}

fn all<'a>(
    exprs: impl IntoIterator<Item = &'a ParsedExpr>,
    keys: &'a [ParsedKey],
    groups: impl IntoIterator<Item = &'a Name>,
) -> Vec<Mention<'a>> {
    let exprs = keys.iter().map(|key| &key.expr).chain(exprs);
    exprs.flat_map(|expr| expr.ast.mentions()).chain(groups.into_iter().map(Mention::Group)).collect()
}

impl Columns {
    pub fn mention(&self) -> Mention<'_> {
        match self {
            Columns::One(name) => Mention::Value(name),
            Columns::Range(first, last) => Mention::Range(first, last),
        }
    }
}

impl Rule {
    fn expressions(&self) -> Vec<&ParsedExpr> {
        match self {
            Rule::Formula(expr) => vec![expr],
            Rule::Ranking(ranking) => ranking.by.iter().map(|key| &key.expr).chain(&ranking.only).collect(),
            Rule::Award(award) => {
                award.conditions().chain(&award.fixed).chain(award.caps.iter().map(|(_, cap)| cap)).collect()
            }
        }
    }

    pub fn mentions(&self) -> Vec<Mention<'_>> {
        let groups = match self {
            Rule::Formula(_) => Vec::new(),
            Rule::Ranking(ranking) => ranking.within.iter().chain(&ranking.each).collect(),
            Rule::Award(award) => award.caps.iter().map(|(name, _)| name).collect(),
        };
        all(self.expressions(), &[], groups)
    }
}

impl Input {
    pub fn mentions(&self) -> Vec<Mention<'_>> {
        let mut mentions = all(self.skip.iter().chain(&self.require), &[], &self.id);
        mentions.extend(self.types.iter().map(|(columns, _)| columns.mention()));
        mentions
    }
}

impl Output {
    pub fn mentions(&self) -> Vec<Mention<'_>> {
        let mut mentions = all(&self.only, &self.order, &self.each);
        mentions.extend(self.columns.iter().map(Columns::mention));
        mentions
    }
}

impl Spec {
    /// The new column that a name means in this part, if it means one.
    pub fn new_column(&self, key: &str, part: Part) -> Option<NewColumn> {
        self.by_key.get(key).copied().filter(|at| part != Part::Input && part != Part::Definition(*at))
    }

    /// Every expression but the quotas, with the part that it stands in.
    pub fn expressions(&self) -> impl Iterator<Item = (&ParsedExpr, Part)> {
        let input = self.input.skip.iter().chain(&self.input.require).map(|expr| (expr, Part::Input));
        let output =
            self.output.order.iter().map(|key| &key.expr).chain(&self.output.only).map(|expr| (expr, Part::Output));
        let definitions = self.columns.iter_enumerated().flat_map(|(column, definition)| {
            definition.rule.expressions().into_iter().map(move |expr| (expr, Part::Definition(column)))
        });
        input.chain(definitions).chain(output)
    }

    /// Every mention of a column, with the part that it stands in.
    pub fn mentions(&self) -> impl Iterator<Item = (Mention<'_>, Part)> {
        let definitions =
            self.columns.iter_enumerated().map(|(at, column)| (column.rule.mentions(), Part::Definition(at)));
        let parts = [(self.input.mentions(), Part::Input)]
            .into_iter()
            .chain(definitions)
            .chain([(self.output.mentions(), Part::Output)]);
        parts.flat_map(|(mentions, part)| mentions.into_iter().map(move |mention| (mention, part)))
    }

    /// The columns that the table must have, each once.
    pub fn needed(&self) -> Vec<&Name> {
        let (mut needed, mut seen) = (Vec::new(), HashSet::new());
        for (mention, part) in self.mentions() {
            match mention {
                Mention::Range(first, last) => needed.extend([first, last]),
                Mention::Value(name) | Mention::Group(name) => {
                    needed.extend(self.new_column(&name.key, part).is_none().then_some(name))
                }
            }
        }
        needed.retain(|name| seen.insert(&name.key));
        needed
    }
}
