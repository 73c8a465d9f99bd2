//! Which columns each part of the rules names.

use super::spec::{Columns, Input, NoticeRule, Output, Rule, Spec};
use crate::expr::{Mention, Name, ParsedExpr, ParsedKey};
use crate::ids::{Id, NewColumn};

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
            Rule::Award(award) => award
                .conditions()
                .chain(&award.fixed)
                .chain(award.caps.iter().map(|(_, cap)| cap))
                .chain(award.prefer.iter().map(|key| &key.expr))
                .collect(),
            Rule::Join(_) => Vec::new(),
        }
    }

    pub fn mentions(&self) -> Vec<Mention<'_>> {
        let (groups, quotas) = match self {
            Rule::Formula(_) => (Vec::new(), Vec::new()),
            Rule::Ranking(ranking) => {
                let decided = ranking.decisions.iter().flat_map(|decision| &decision.id);
                (ranking.within.iter().chain(&ranking.each).chain(decided).collect(), Vec::new())
            }
            Rule::Award(award) => {
                (award.caps.iter().map(|(name, _)| name).chain(&award.one_per).collect(), award.quotas().collect())
            }
            Rule::Join(join) => return join.on.iter().map(|[_, ours]| Mention::Value(ours)).collect(),
        };
        all(self.expressions().into_iter().chain(quotas), &[], groups)
    }
}

impl Input {
    pub fn mentions(&self) -> Vec<Mention<'_>> {
        all(self.skip.iter().chain(&self.require), &[], self.id.iter().chain(&self.complete).chain(&self.merge))
    }

    /// The columns that are given a type or a default. They may be those of any table, and from before unfolding or after.
    pub fn declared(&self) -> impl Iterator<Item = &Columns> {
        self.types.iter().map(|(columns, _)| columns).chain(self.defaults.iter().map(|(columns, _)| columns))
    }
}

impl Output {
    pub fn mentions(&self) -> Vec<Mention<'_>> {
        let groups = self.each.iter().chain(&self.split).chain(self.across.iter().map(|across| &across.by));
        let mut mentions = all(self.only.iter().chain(self.braces.iter().flatten()), &self.order, groups);
        mentions.extend(self.columns.iter().chain(&self.hide).map(Columns::mention));
        let names =
            self.headings.iter().map(|(name, _)| name).chain(self.across.iter().flat_map(|across| &across.values));
        mentions.extend(names.map(Mention::Value));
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
        let output = self
            .outputs
            .iter()
            .flat_map(|output| {
                output.order.iter().map(|key| &key.expr).chain(&output.only).chain(output.braces.iter().flatten())
            })
            .chain(self.notices.iter().flat_map(NoticeRule::expressions))
            .chain(self.all_called().filter_map(|(_, called)| called.expression()))
            .map(|expr| (expr, Part::Output));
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
            .chain(self.outputs.iter().map(|output| (output.mentions(), Part::Output)))
            .chain(self.all_called().map(|(_, called)| (called.mentions(), Part::Output)))
            .chain(self.notices.iter().map(|notice| (all(notice.expressions(), &[], []), Part::Output)));
        parts.flat_map(|(mentions, part)| mentions.into_iter().map(move |mention| (mention, part)))
    }

    /// The formulas that a range spans, if both its ends are formulas. It means them unless the table has its ends.
    pub fn formula_range(&self, first: &Name, last: &Name, part: Part) -> Option<[NewColumn; 2]> {
        let is_formula =
            |column: &NewColumn| part != Part::Input && matches!(self.columns[*column].rule, Rule::Formula(_));
        let formula = |name: &Name| self.by_key.get(&name.key).copied().filter(is_formula);
        let from = formula(first)?;
        // An open range in a formula ends above that formula.
        let last_formula = || {
            self.columns
                .keys()
                .skip(from.index())
                .take_while(|at| is_formula(at) && (*at == from || part != Part::Definition(*at)))
                .last()
        };
        Some([from, if last.is_open_end() { last_formula()? } else { formula(last)? }])
    }
}
