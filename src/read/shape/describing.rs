//! Which columns describe an entrant, such as a class or a mark for guests, and which hold its results.
//!
//! A row that `complete` adds must have the first kind, and must never be given the second. Nothing declares which is
//! which, so it is told from what the rules do with each column, through any formulas and joins.

use std::collections::{BTreeSet, HashSet};

use crate::expr::{Ast, Form, Mention, Name};
use crate::ids::{ColumnRef, Id, InputColumn};
use crate::rules::Part;
use crate::rules::spec::{Rule, Spec};
use crate::table::{Heading, Role};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Use {
    /// A ranking, an award or a view puts rows together by it.
    Group,
    /// It decides something for an entrant of several rows as a whole.
    OfEntrant,
    /// It decides something for one row, or a view shows it.
    OfRow,
    /// It is gathered from an entrant's rows, or single rows are ranked by it.
    Result,
    /// The rules ask whether it is blank, which is how they find an absence.
    Absence,
}

/// What each name in a part of the rules means.
pub type Meaning<'a> = &'a dyn Fn(Mention, Part) -> Vec<ColumnRef>;

pub struct Uses(HashSet<(ColumnRef, Use)>);

impl Uses {
    /// `headings` include the joined ones.
    pub fn new(spec: &Spec, headings: &[Heading], meaning: Meaning) -> Uses {
        let mut walk = Walk { meaning, found: HashSet::new(), pending: Vec::new() };
        walk.rules(spec);
        while let Some((column, how)) = walk.pending.pop() {
            let maker = match column {
                ColumnRef::New(maker) => maker,
                ColumnRef::Input(input) => match headings[input.index()].role {
                    Role::Joined(maker) => maker,
                    Role::Own | Role::Later | Role::Gone => continue,
                },
            };
            let part = Part::Definition(maker);
            match &spec.columns[maker].rule {
                // A formula may make groups of results, such as those who finished.
                Rule::Formula(expr) => walk.expr(&expr.ast, if how == Use::Group { Use::OfEntrant } else { how }, part),
                Rule::Join(join) => walk.names(join.on.iter().map(|[_, ours]| ours), how, part),
                Rule::Ranking(_) | Rule::Award(_) => {}
            }
        }
        Uses(walk.found)
    }

    pub fn has(&self, column: InputColumn, how: Use) -> bool {
        self.0.contains(&(ColumnRef::Input(column), how))
    }

    /// The columns that may describe an entrant.
    pub fn describing(&self) -> BTreeSet<InputColumn> {
        let found = self.0.iter().filter(|(_, how)| matches!(how, Use::Group | Use::OfEntrant | Use::OfRow));
        found.filter_map(|(column, _)| column.as_input()).collect()
    }
}

struct Walk<'a> {
    meaning: Meaning<'a>,
    found: HashSet<(ColumnRef, Use)>,
    /// Those whose own sources are still to be looked at.
    pending: Vec<(ColumnRef, Use)>,
}

impl Walk<'_> {
    fn mention(&mut self, mention: Mention, how: Use, part: Part) {
        let new = (self.meaning)(mention, part).into_iter().map(|column| (column, how));
        self.pending.extend(new.filter(|new| self.found.insert(*new)));
    }

    fn names<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>, how: Use, part: Part) {
        names.into_iter().for_each(|name| self.mention(Mention::Value(name), how, part));
    }

    /// Leaves out what is taken from other rows, which `rules` sees to.
    fn expr(&mut self, ast: &Ast, how: Use, part: Part) {
        match &ast.form {
            Form::Name(_) | Form::Range(..) => ast.mentions().for_each(|mention| self.mention(mention, how, part)),
            _ if takes_other_rows(ast) => {}
            _ => ast.children().into_iter().for_each(|child| self.expr(child, how, part)),
        }
    }

    fn rules(&mut self, spec: &Spec) {
        for (ast, part) in spec.expressions().flat_map(|(expr, part)| expr.ast.walk().map(move |ast| (ast, part))) {
            let Form::Call(call) = &ast.form else { continue };
            if takes_other_rows(ast) {
                call.arguments.iter().for_each(|argument| self.expr(argument, Use::Result, part));
                self.names(call.within.iter().flatten(), Use::OfEntrant, part);
            } else if matches!(call.function.name(), "is blank" | "coalesce") {
                call.arguments.iter().take(1).for_each(|tested| self.expr(tested, Use::Absence, part));
            }
        }
        let level = |each: &[Name]| if each.is_empty() { Use::OfRow } else { Use::OfEntrant };
        for (column, definition) in spec.columns.iter_enumerated() {
            let part = Part::Definition(column);
            match &definition.rule {
                Rule::Ranking(ranking) => {
                    self.names(ranking.within.iter().chain(&ranking.each), Use::Group, part);
                    ranking.only.iter().for_each(|only| self.expr(&only.ast, level(&ranking.each), part));
                    let keys = if ranking.each.is_empty() { Use::Result } else { Use::OfRow };
                    ranking.by.iter().for_each(|key| self.expr(&key.expr.ast, keys, part));
                }
                Rule::Award(award) => {
                    let how = match award.ranking.map(|ranking| &spec.columns[ranking].rule) {
                        Some(Rule::Ranking(ranking)) => level(&ranking.each),
                        _ => Use::OfRow,
                    };
                    self.names(award.caps.iter().map(|(by, _)| by).chain(&award.one_per), Use::Group, part);
                    let sizes = award.caps.iter().map(|(_, size)| size).chain(award.quotas());
                    award.conditions().chain(sizes).for_each(|expr| self.expr(&expr.ast, how, part));
                }
                Rule::Formula(_) | Rule::Join(_) => {}
            }
        }
        for view in &spec.outputs {
            let part = Part::Output;
            self.names(view.each.iter().chain(&view.split), Use::Group, part);
            view.only.iter().for_each(|only| self.expr(&only.ast, level(&view.each), part));
            if let Some(across) = &view.across {
                self.names([&across.by], Use::Group, part);
                self.names(&across.values, Use::Result, part);
            }
            if !view.each.is_empty() {
                view.columns.iter().for_each(|columns| self.mention(columns.mention(), Use::OfRow, part));
            }
        }
    }
}

fn takes_other_rows(ast: &Ast) -> bool {
    ast.has_within() || ast.as_opponent().or(ast.as_head_to_head()).is_some()
}
