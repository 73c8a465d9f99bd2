//! The input columns without which results make no sense: the name, the groups, and what is ranked by.

use std::collections::HashSet;

use super::mentions::Part;
use super::spec::{Columns, Rule, Spec};
use crate::expr::{Mention, Name};

struct Search<'a> {
    spec: &'a Spec,
    seen: HashSet<(&'a str, bool, bool)>,
    waiting: Vec<(Mention<'a>, Part, Depth)>,
    found: Vec<String>,
}

/// How far a formula is followed.
#[derive(Clone, Copy, PartialEq)]
enum Depth {
    /// To all that it uses, as for a score.
    Whole,
    /// To the cells that it hands on as they are, as for a group. An age group needs no date of birth.
    Copied,
}

impl Spec {
    /// Entries for `publish`, in no particular order.
    pub fn usual_publish(&self) -> Vec<String> {
        let mut search = Search { spec: self, seen: HashSet::new(), waiting: Vec::new(), found: Vec::new() };
        search.groups(self.checks().id.iter().chain(&self.input.source).chain(&self.input.heading), Part::Input);
        search.add(self.all_called().flat_map(|(_, called)| called.mentions()), Part::Output, Depth::Copied);
        for (column, definition) in self.columns.iter_enumerated() {
            let part = Part::Definition(column);
            match &definition.rule {
                Rule::Ranking(ranking) => {
                    search.groups(ranking.within.iter().chain(&ranking.each), part);
                    search.add(ranking.by.iter().flat_map(|key| key.expr.ast.mentions()), part, Depth::Whole);
                }
                Rule::Award(award) => {
                    search.groups(award.caps.iter().map(|(name, _)| name).chain(&award.one_per), part);
                    // With no ranking, the marks that its tiers ask for are all that there is to go by.
                    let marks = award.tiers.iter().flat_map(|tier| &tier.when).filter(|_| award.ranking.is_none());
                    search.add(award.quotas().chain(marks).flat_map(|expr| expr.ast.mentions()), part, Depth::Whole);
                }
                Rule::Formula(_) | Rule::Join(_) => {}
            }
        }
        for view in &self.outputs[..self.view_count()] {
            let across = view.across.iter().map(|across| &across.by);
            search.groups(view.each.iter().chain(&view.split).chain(across), Part::Output);
            search.add(view.order.iter().flat_map(|key| key.expr.ast.mentions()), Part::Output, Depth::Copied);
        }
        while let Some((mention, part, depth)) = search.waiting.pop() {
            search.follow(mention, part, depth);
        }
        search.found.reverse();
        search.found
    }
}

impl<'a> Search<'a> {
    fn add(&mut self, mentions: impl IntoIterator<Item = Mention<'a>>, part: Part, depth: Depth) {
        self.waiting.extend(mentions.into_iter().map(|mention| (mention, part, depth)));
    }

    fn groups(&mut self, names: impl IntoIterator<Item = &'a Name>, part: Part) {
        self.add(names.into_iter().map(Mention::Group), part, Depth::Copied);
    }

    fn found(&mut self, entry: String) {
        if !self.found.contains(&entry) {
            self.found.push(entry);
        }
    }

    fn follow(&mut self, mention: Mention<'a>, part: Part, depth: Depth) {
        let spec = self.spec;
        let name = match mention {
            Mention::Range(role, _) if spec.is_many(&role.key) => role,
            Mention::Range(first, last) => {
                return match spec.formula_range(first, last, part) {
                    Some([from, to]) => {
                        let spanned = spec.columns.iter_enumerated().filter(|(at, _)| (from..=to).contains(at));
                        self.add(spanned.map(|(_, column)| Mention::Value(&column.name)), part, depth)
                    }
                    None => self.found(format!("{}..{}", first.text, last.text)),
                };
            }
            Mention::Value(name) | Mention::Group(name) => name,
        };
        let new = spec.new_column(&name.key, part);
        if !self.seen.insert((&name.key, new.is_some(), depth == Depth::Whole)) {
            return;
        }
        let unfold = spec.unfold.as_ref().filter(|unfold| unfold.new_columns().any(|own| own.key == name.key));
        match (new.map(|column| (Part::Definition(column), &spec.columns[column].rule)), unfold) {
            (Some((part, Rule::Formula(expr))), _) => match depth {
                Depth::Whole => self.add(expr.ast.mentions(), part, depth),
                Depth::Copied => self.add(expr.ast.handed_on(), part, depth),
            },
            (Some(_), _) => {}
            (None, Some(unfold)) => {
                let filling = unfold.into.iter().filter(|(own, _)| own.key == name.key).flat_map(|(_, from)| from);
                self.add(filling.map(Columns::mention), Part::Input, depth)
            }
            (None, None) => self.found(name.text.clone()),
        }
    }
}
