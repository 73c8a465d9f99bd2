//! Tells each new column's story for one row after another.

use super::Verdict;
use super::sentence::Sentence;
use crate::engine::ranking::Ranking;
use crate::engine::{Made, Run};
use crate::expr::{BoundExpr, Source};
use crate::order::{Groups, tie_starts};
use crate::report::disclosure::Disclosure;
use crate::value::Column;
use crate::wording::{listed, or_blank};
use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

/// The most values that one reason lists.
const MOST_VALUES: usize = 30;

pub struct Story<'a> {
    /// A position among the new columns.
    pub column: usize,
    pub value: String,
    pub group: Option<String>,
    pub out_of: Option<u64>,
    pub text: Sentence,
    pub tiers: Vec<(&'a str, Verdict, Sentence)>,
}

pub struct Teller<'a> {
    pub(super) run: &'a Run,
    pub(super) may: Disclosure<'a>,
    /// By position among the new columns. With these, a row's story takes the same time in any size of table.
    pub(super) indexes: Vec<Index>,
}

/// The group of each row, the groups, and the values that a group function gathered.
type Gathered = (Vec<u32>, Groups, Arc<Column>);

#[derive(Default)]
pub(super) struct Index {
    gathered: OnceCell<Option<Gathered>>,
    tie_starts: OnceCell<Vec<u32>>,
    group_labels: OnceCell<Vec<OnceCell<String>>>,
    /// For an award: which place in its tier each position took.
    pub places: OnceCell<Vec<u32>>,
}

impl Index {
    /// The ranked positions that tie with this one.
    pub fn tie_at(&self, ranking: &Ranking, position: usize) -> Range<usize> {
        let starts = self.tie_starts.get_or_init(|| tie_starts(&ranking.marks));
        let next = starts.partition_point(|start| *start as usize <= position);
        starts[next - 1] as usize..starts[next] as usize
    }
}

impl<'a> Teller<'a> {
    pub fn new(may: Disclosure<'a>) -> Teller<'a> {
        let run = &may.results.run;
        Teller { run, may, indexes: run.made.iter().map(|_| Index::default()).collect() }
    }

    pub fn stories(&self, row: usize) -> impl Iterator<Item = Story<'a>> {
        self.run.made().filter(|(at, _)| self.may.column(Source::New(*at))).filter_map(move |(column, made)| {
            let mut story = Story {
                column,
                value: String::new(),
                group: None,
                out_of: None,
                text: Sentence::default(),
                tiers: Vec::new(),
            };
            match made {
                Made::Formula(expression, _) if !self.may.expression(expression) => return None,
                Made::Formula(expression, values) => {
                    story.value = expression.style.show(values.get(row).as_ref(), &self.run.frame.words);
                    story.text.say(format!("{} gives ", expression.text)).value(
                        row,
                        Some(Source::New(column)),
                        story.value.clone(),
                    );
                    match self.gathered(column, expression, row) {
                        Some(values) => story.text.say(format!(", from {values}")),
                        None => self.values(&mut story.text, ", where ", expression, row),
                    }
                    .say(".");
                }
                Made::Ranking(ranking) => self.rank(&mut story, ranking, row),
                Made::Award(award) => self.award(&mut story, award, row),
            }
            Some(story)
        })
    }

    /// The values of a row's group, for a formula that is one call of a group function.
    fn gathered(&self, column: usize, expression: &BoundExpr, row: usize) -> Option<String> {
        let index = || expression.gathered(&self.run.frame).map(|(groups, values)| (groups.by_row(), groups, values));
        let (group_of, groups, values) = self.indexes[column].gathered.get_or_init(index).as_ref()?;
        let show =
            |row: &u32| or_blank(expression.style.show(values.get(*row as usize).as_ref(), &self.run.frame.words));
        Some(listed(groups.rows(group_of[row] as usize).iter().map(show), MOST_VALUES, "and"))
    }

    pub(super) fn group_label(&self, column: usize, ranking: &Ranking, group: usize) -> Option<String> {
        let labels = self.indexes[column].group_labels.get_or_init(|| vec![OnceCell::new(); ranking.groups.len()]);
        (!ranking.within.is_empty()).then(|| labels[group].get_or_init(|| self.may.group_label(ranking, group)).clone())
    }

    /// `lead` and then `age is 23 and grade is B`, if the expression reads anything.
    pub(super) fn values<'s>(
        &self,
        text: &'s mut Sentence,
        lead: &str,
        expression: &BoundExpr,
        row: usize,
    ) -> &'s mut Sentence {
        // A call of a group function that is the whole expression has been told already.
        let count =
            expression.reads.iter().filter(|read| read.source.is_some() || read.label != expression.text).count();
        for (at, read) in expression.reads.iter().enumerate().take(count.min(MOST_VALUES)) {
            let joint = match at {
                0 => lead,
                _ if at + 1 == count => " and ",
                _ => ", ",
            };
            text.say(format!("{joint}{} is ", read.label)).value(row, read.source, self.run.read(read, row));
        }
        if count > MOST_VALUES { text.say(", and so on") } else { text }
    }

    /// `needs age < 20, but age is 23`, or `meets age < 20, as age is 17`.
    pub(super) fn condition<'s>(
        &self,
        text: &'s mut Sentence,
        condition: &BoundExpr,
        met: bool,
        row: usize,
    ) -> &'s mut Sentence {
        match (self.may.expression(condition), met) {
            (false, true) => text.say("meets a condition on details that are not shown here"),
            (false, false) => text.say("does not meet a condition on details that are not shown here"),
            (true, true) if condition.bare.is_some() => self.values(text, "", condition, row),
            (true, true) => self.values(text.say(format!("meets {}", condition.text)), ", as ", condition, row),
            (true, false) => self.values(text.say(format!("needs {}", condition.text)), ", but ", condition, row),
        }
    }
}
