//! `unfold.keep`: rules that work on the whole rows and on their parts too.
//!
//! They are taken apart into two ordinary rules files, which run one after the other on the same table. So nothing
//! else need know of two kinds of row, and a list of pupils does not pay for a row for each of their marks.

use std::collections::HashSet;
use std::sync::Arc;

use super::mentions::Part;
use super::spec::{Columns, Definition, Input, NoticeRule, Rule, Spec, Unfold};
use crate::expr::{Mention, Name};
use crate::ids::NewColumn;
use crate::message::{Code, Fault};
use crate::wording::quoted;

pub struct Stages {
    pub whole: Spec,
    /// Its views follow those of `whole`.
    pub parts: Spec,
    /// `whole` with the outputs of its certificates, if they have any.
    pub slips: Option<Spec>,
}

/// The new columns and joins of one stage.
type Chosen = HashSet<NewColumn>;

fn names<'a>(mentions: impl IntoIterator<Item = Mention<'a>>) -> impl Iterator<Item = &'a Name> {
    mentions.into_iter().flat_map(|mention| match mention {
        Mention::Value(name) | Mention::Group(name) => [name, name],
        Mention::Range(first, last) => [first, last],
    })
}

fn notice_mentions(notice: &NoticeRule) -> Vec<Mention<'_>> {
    notice.expressions().flat_map(|expr| expr.ast.mentions()).collect()
}

struct Split<'a> {
    spec: &'a Spec,
    unfold: &'a Unfold,
    /// Those that rest on a column of `[unfold]`.
    of_parts: Chosen,
}

impl Spec {
    /// `None` for rules without `unfold.keep`.
    pub fn stages(&self) -> Option<Result<Stages, Fault>> {
        let unfold = self.unfold.as_ref().filter(|unfold| unfold.keeps_rows)?;
        Some(Split::new(self, unfold).stages())
    }
}

impl<'a> Split<'a> {
    fn new(spec: &'a Spec, unfold: &'a Unfold) -> Split<'a> {
        let mut split = Split { spec, unfold, of_parts: Chosen::new() };
        let mut users = vec![Vec::new(); spec.columns.len()];
        for column in spec.columns.keys() {
            split.used_by(column).into_iter().for_each(|used| users[usize::from(used)].push(column));
        }
        let is_first = |column: &NewColumn| split.names_a_part(spec.columns[*column].rule.mentions());
        let first = spec.columns.keys().filter(is_first).collect();
        split.of_parts = reached(first, |column| users[usize::from(column)].clone());
        split
    }

    fn names_a_part(&self, mentions: Vec<Mention>) -> bool {
        names(mentions).any(|name| self.unfold.new_columns().any(|own| own.key == name.key))
    }

    fn named(&self, mentions: Vec<Mention>, part: Part) -> Vec<NewColumn> {
        let mut named = Vec::new();
        for mention in mentions {
            let ends = Vec::from_iter(names([mention]).filter_map(|name| self.spec.new_column(&name.key, part)));
            if let Mention::Range(first, last) = mention
                && let Some([from, to]) = self.spec.formula_range(first, last, part)
            {
                named.extend(self.spec.columns.keys().filter(|column| (from..=to).contains(column)));
            }
            named.extend(ends);
        }
        named
    }

    fn used_by(&self, column: NewColumn) -> Vec<NewColumn> {
        let rule = &self.spec.columns[column].rule;
        let mut used = self.named(rule.mentions(), Part::Definition(column));
        if let Rule::Award(award) = rule {
            used.extend(award.ranking);
        }
        used
    }

    /// For a view or a notice.
    fn is_of_parts(&self, mentions: Vec<Mention>) -> bool {
        self.names_a_part(mentions.clone())
            || self.named(mentions, Part::Output).iter().any(|column| self.of_parts.contains(column))
    }

    /// `first`, what the views and notices of a stage name, and all that those use.
    fn needed(&self, mut first: Vec<NewColumn>, is_of_parts: bool) -> Chosen {
        let views = self.spec.outputs.iter().map(|view| view.mentions());
        for mentions in views.chain(self.spec.notices.iter().map(notice_mentions)) {
            if self.is_of_parts(mentions.clone()) == is_of_parts {
                first.extend(self.named(mentions, Part::Output));
            }
        }
        reached(first, |column| self.used_by(column))
    }

    fn stages(&self) -> Result<Stages, Fault> {
        let spec = self.spec;
        self.check_views()?;
        let of_parts = self.needed(self.of_parts.iter().copied().collect(), true);
        // A formula that only the parts use may rest on a table that is joined to them.
        let is_whole = |column: &NewColumn| match spec.columns[*column].rule {
            Rule::Formula(_) => !of_parts.contains(column),
            _ => !self.of_parts.contains(column),
        };
        let of_whole = self.needed(spec.columns.keys().filter(is_whole).collect(), false);
        let mut shared = spec.columns.keys().filter(|column| of_parts.contains(column) && of_whole.contains(column));
        if let Some(column) = shared.find(|column| !is_of_one_row(&spec.columns[*column].rule)) {
            let name = &spec.columns[column].name;
            let message = format!("{} is worked out on whole rows, so their parts cannot use it", quoted(&name.text));
            return Err(Fault::rules(Code::BadValue, name.span, message)
                .with_help("make a second one under another name, for the parts"));
        }

        let (mut whole, mut parts) = (self.stage(&of_whole, false), self.stage(&of_parts, true));
        whole.unfold = None;
        if let Some(before) = whole.before.take_if(|_| spec.input.complete.is_empty()) {
            let Input { id, repeats, skip, require, .. } = before.input.clone();
            whole.input = Input { id, repeats, skip, require, ..whole.input };
        }
        parts.certificates.clear();
        parts.unfold.iter_mut().for_each(|unfold| unfold.keeps_rows = false);
        let [in_whole, in_parts] = [&whole, &parts].map(keys_named);
        forget_declarations(&mut whole.input, &(&in_parts - &in_whole));
        // The parts take over the types of the columns that fill them.
        let filling = names(self.unfold.into.iter().flat_map(|(_, all)| all).map(Columns::mention));
        let filling = HashSet::from_iter(filling.map(|name| name.key.clone()));
        forget_declarations(&mut parts.input, &(&(&in_whole - &in_parts) - &filling));
        let slips = (whole.view_count() < whole.outputs.len()).then(|| whole.clone());
        whole.outputs.truncate(whole.view_count());
        whole.certificates.iter_mut().for_each(|kind| kind.has_output = false);
        Ok(Stages { whole, parts, slips })
    }

    fn check_views(&self) -> Result<(), Fault> {
        let kinds = Vec::from_iter(self.spec.outputs.iter().map(|view| self.is_of_parts(view.mentions())));
        let (views, certificates) = kinds.split_at(self.spec.view_count());
        let (message, help) = match views {
            [true, ..] => ("the first view shows the parts", "put a view of the whole rows first, or take `keep` out"),
            [.., false] if !views.contains(&true) => {
                ("no view shows the parts", "add one that does, or take [unfold] out")
            }
            _ if !views.is_sorted() => ("a view of the whole rows follows one of the parts", "move it up"),
            _ if certificates.contains(&true) => {
                ("a certificate is for a whole row", "leave the parts out of its text")
            }
            _ => return Ok(()),
        };
        Err(Fault::rules(Code::BadValue, self.unfold.span, format!("[unfold] has `keep`, but {message}"))
            .with_help(help))
    }

    /// The rules with just the columns, views and notices of one stage.
    fn stage(&self, chosen: &Chosen, is_of_parts: bool) -> Spec {
        let mut stage = self.spec.clone();
        let kept = Vec::from_iter(self.spec.columns.keys().filter(|column| chosen.contains(column)));
        let moved = |old: NewColumn| kept.binary_search(&old).ok().map(NewColumn::from);
        let definition = |old: &NewColumn| {
            let mut definition: Definition = self.spec.columns[*old].clone();
            if let Rule::Award(award) = &mut definition.rule {
                Arc::make_mut(award).ranking = award.ranking.and_then(moved);
            }
            definition
        };
        stage.columns = kept.iter().map(definition).collect();
        stage.by_key = self.spec.by_key.iter().filter_map(|(key, old)| Some((key.clone(), moved(*old)?))).collect();
        stage.outputs.retain(|view| self.is_of_parts(view.mentions()) == is_of_parts);
        stage.notices.retain(|notice| self.is_of_parts(notice_mentions(notice)) == is_of_parts);
        stage
    }
}

/// `first`, and all that `next` leads to from those.
fn reached(mut pending: Vec<NewColumn>, next: impl Fn(NewColumn) -> Vec<NewColumn>) -> Chosen {
    let mut all = Chosen::new();
    while let Some(column) = pending.pop() {
        if all.insert(column) {
            pending.extend(next(column));
        }
    }
    all
}

/// Whether each part would get the value that its whole row has.
fn is_of_one_row(rule: &Rule) -> bool {
    matches!(rule, Rule::Formula(expr) if !expr.ast.walk().any(|ast| ast.reads_other_rows()))
}

fn keys_named(spec: &Spec) -> HashSet<String> {
    let made = spec.unfold.iter().flat_map(Unfold::new_columns);
    names(spec.mentions().map(|(mention, _)| mention)).chain(made).map(|name| name.key.clone()).collect()
}

/// A type or a default for a column that only the other stage has would be an error here.
fn forget_declarations(input: &mut Input, keys: &HashSet<String>) {
    let stays = |columns: &Columns| names([columns.mention()]).all(|name| !keys.contains(&name.key));
    input.types.retain(|(columns, _)| stays(columns));
    input.defaults.retain(|(columns, _)| stays(columns));
}
