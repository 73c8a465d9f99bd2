//! Which columns each part of the rules names, and so which the table must have.

use super::spec::{Columns, Input, Output, Rule, Spec};
use crate::error::{Fault, Faults};
use crate::expr::{Mention, Name, ParsedExpr, ParsedKey};
use crate::table::Heading;
use crate::wording::{brief, listed, nearest, quoted};
use std::collections::{HashMap, HashSet};

/// The part of the rules in which a name stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// Sees only the table's columns.
    Input,
    /// Sees every new column but itself.
    Definition(usize),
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
    pub fn mentions(&self) -> Vec<Mention<'_>> {
        match self {
            Rule::Formula(expr) => expr.ast.mentions().collect(),
            Rule::Ranking(ranking) => all(&ranking.only, &ranking.by, ranking.within.iter().chain(&ranking.each)),
            Rule::Award(award) => {
                let values = award.fixed.iter().chain(award.caps.iter().map(|(_, cap)| cap));
                all(award.conditions().chain(values), &[], award.caps.iter().map(|(name, _)| name))
            }
        }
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
    pub fn new_column(&self, key: &str, part: Part) -> Option<usize> {
        self.positions.get(key).copied().filter(|at| part != Part::Input && part != Part::Definition(*at))
    }

    /// Every mention of a column, with the part that it stands in.
    pub fn mentions(&self) -> impl Iterator<Item = (Mention<'_>, Part)> {
        let definitions =
            self.columns.iter().enumerate().map(|(at, column)| (column.rule.mentions(), Part::Definition(at)));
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

    /// Notes each needed column that the table lacks or has twice.
    pub fn check_columns(&self, headings: &[Heading], file: &str, faults: &mut Faults) {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        headings.iter().for_each(|heading| *counts.entry(&heading.key).or_default() += 1);
        let needed = self.needed();
        for name in &needed {
            match counts.get(&*name.key) {
                None => faults.add(|| self.missing(name, &needed, headings, file)),
                Some(1) => {}
                Some(_) => faults.add(|| {
                    let twins: Vec<_> = headings.iter().filter(|heading| heading.key == name.key).collect();
                    let twins = listed(
                        twins.iter().map(|twin| format!("{} (column {})", quoted(&twin.name), twin.field + 1)),
                        5,
                        "and",
                    );
                    let message =
                        format!("the rules need {}, and the table has it more than once: {twins}", quoted(&name.text));
                    Fault::table(message).in_file(file).with_help("rename or remove all but the one to use")
                }),
            }
        }
    }

    fn missing(&self, name: &Name, needed: &[&Name], headings: &[Heading], file: &str) -> Fault {
        let headers: Vec<&str> =
            headings.iter().map(|heading| &*heading.name).filter(|name| !name.is_empty()).collect();
        let message = format!(
            "{file} has no column {}; it has {}",
            quoted(&name.text),
            listed(headers.iter().map(|h| quoted(h)), 30, "and")
        );
        let others = self.columns.iter().filter(|column| column.name.key != name.key).map(|column| &*column.name.text);
        let known: Vec<&str> = headers.iter().copied().chain(others).collect();
        let spare: Vec<&str> = headings
            .iter()
            .filter(|h| !h.name.is_empty() && needed.iter().all(|n| n.key != h.key))
            .map(|h| &*h.name)
            .collect();
        let containing = spare.iter().copied().find(|header| header.to_lowercase().contains(&name.text.to_lowercase()));
        let header = nearest(&name.text, &spare)
            .or(containing)
            .or(spare.last().copied().filter(|_| spare.len() <= 2))
            .unwrap_or("HEADER");
        let pair = format!("{}={}", brief(&name.text), brief(header));
        let pair =
            if pair.chars().all(|c| c.is_alphanumeric() || "=_-".contains(c)) { pair } else { format!("\"{pair}\"") };
        let flag = format!("if the table calls it something else, say so, as in --column {pair}");
        Fault::rules(name.span, message).with_help(match nearest(&name.text, &known) {
            _ if self.positions.contains_key(&name.key) => {
                "under [input], in a range and in its own definition, a name means the table's column".to_owned()
            }
            Some(near) => format!("did you mean {}? Or, {flag}", quoted(near)),
            None => flag,
        })
    }
}
