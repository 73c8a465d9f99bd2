//! What a ranking's keys are to an entrant. One that is the rules' own working goes by the fact behind it, or else by
//! the sort of thing that it is.

use super::facts::is_condition;
use super::names::{plain_name, whole};
use super::row::RowWords;
use crate::engine::plan::{RankingPlan, Step};
use crate::engine::record::Record;
use crate::expr::{BoundKey, Element, Outline, Term};
use crate::ids::ColumnRef;
use crate::message::Phrase;
use crate::order::Direction;
use crate::rules::spec::Method;

/// Columns whose name can follow a figure, as in `12 points`.
const UNITS: [&str; 5] = ["points", "marks", "goals", "strokes", "votes"];

/// How many rankings that go by one another are looked through.
const DEPTH: usize = 3;

#[derive(Clone, Copy)]
pub enum Nature<'a> {
    /// It has a value that is worth telling.
    Figure,
    HeadToHead,
    Countback,
    /// A countback by way of arithmetic, whose values are no results that anyone knows.
    OneByOne,
    Lottery,
    /// It puts some entrants ahead by name.
    Decision,
    /// It sorts the entrants into classes by this column, and its own values only number those.
    Classes(&'a Outline),
    /// The same, by several columns.
    Conditions,
}

#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub bound: &'a BoundKey,
    pub nature: Nature<'a>,
    is_tie_break: bool,
}

pub fn key_name(record: &Record, key: &BoundKey) -> String {
    record.word(&Key::new(record, key, false).name(record))
}

/// A ranking's keys, as far as they are known.
pub fn told_keys<'a>(record: &'a Record, plan: &'a RankingPlan) -> Vec<Key<'a>> {
    let mut keys = Vec::from_iter(record.known_keys(plan));
    for _ in 0..DEPTH {
        let Some(inner) = keys.first().and_then(|first| ranking_behind(record, plan, first)) else { break };
        keys.splice(..1, &inner.by);
    }
    // A tie-break that the table has no column for settles nothing.
    keys.retain(|key| !is_vacant(record, key));
    keys.into_iter().enumerate().map(|(at, key)| Key::new(record, key, at > 0)).collect()
}

/// Whether it rests only on optional roles that the table lacks.
pub fn is_vacant(record: &Record, key: &BoundKey) -> bool {
    !key.expr.columns.is_empty() && key.expr.columns.iter().all(|column| record.vacant.has(*column))
}

/// The ranking that the first key of `plan` is, if that ranking's keys give the same order and the same ties.
fn ranking_behind<'a>(record: &'a Record, plan: &RankingPlan, key: &BoundKey) -> Option<&'a RankingPlan> {
    let inner = record.ranking_plan(key.expr.term.column?.as_new()?)?;
    let is_shared =
        |column: Option<ColumnRef>| column.is_some() && plan.within.iter().any(|by| by.term.column == column);
    let is_alike = key.direction == Direction::Ascending
        && inner.method != Method::Ordinal
        && inner.each.is_empty()
        && inner.within.iter().all(|by| is_shared(by.term.column));
    (is_alike && record.known_keys(inner).len() == inner.by.len()).then_some(inner)
}

impl<'a> Key<'a> {
    fn new(record: &Record, bound: &'a BoundKey, is_tie_break: bool) -> Key<'a> {
        Key { bound, nature: nature(record, bound), is_tie_break }
    }

    pub fn term(self) -> &'a Term {
        &self.bound.expr.term
    }

    pub fn name(self, record: &Record) -> Phrase {
        let outline = &self.bound.expr.outline;
        let name = match self.nature {
            Nature::HeadToHead => Some(say!("key-head-to-head")),
            Nature::Countback => Some(say!("function-countback")),
            Nature::OneByOne => Some(say!("key-one-by-one")),
            Nature::Lottery => Some(say!("key-lottery")),
            Nature::Decision => Some(say!("key-decision")),
            Nature::Classes(column) => plain_name(record, column),
            Nature::Conditions => None,
            Nature::Figure => {
                let from_best = if self.bound.direction == Direction::Ascending { "lowest" } else { "highest" };
                let k = outline.parts.first().filter(|_| outline.calls(from_best)).and_then(|k| whole(record, k));
                k.map(|k| say!("key-nth-best", nth = Phrase::nth(k))).or_else(|| plain_name(record, outline))
            }
        };
        name.unwrap_or_else(|| self.nameless())
    }

    fn nameless(self) -> Phrase {
        if self.is_tie_break { say!("key-tie-break") } else { say!("key-overall") }
    }

    /// `12 points`, or `total (82)`.
    fn figure(self, words: RowWords) -> Phrase {
        say!(
            "key-figure",
            name = self.name(words.record),
            value = words.term(self.term()),
            is_unit = self.is_unit(words)
        )
    }

    /// The same, as what an entrant had: `total 82`.
    pub fn figure_had(self, words: RowWords) -> Phrase {
        say!(
            "key-figure-had",
            name = self.name(words.record),
            value = words.term(self.term()),
            is_unit = self.is_unit(words)
        )
    }

    fn is_unit(self, words: RowWords) -> Phrase {
        let (record, term) = (words.record, self.term());
        let name = record.heading(&term.label).unwrap_or(&term.label);
        let is_plural = || record.frame.value(term, words.row).is_some_and(|value| value.as_whole() != Some(1));
        Phrase::flag(term.column.is_some() && UNITS.iter().any(|unit| unit.eq_ignore_ascii_case(name)) && is_plural())
    }
}

/// What some entrants are level on: `12 points and head to head`. `None` if none of the keys is worth a word.
pub fn level_on(words: RowWords, keys: &[Key]) -> Option<Phrase> {
    let told = |key: &Key| match key.nature {
        Nature::Figure => Some(key.figure(words)),
        Nature::HeadToHead | Nature::Countback | Nature::OneByOne => Some(key.name(words.record)),
        // Two of one class may well differ in its column.
        Nature::Classes(_) | Nature::Conditions => key.is_tie_break.then(|| key.nameless()),
        Nature::Lottery | Nature::Decision => None,
    };
    let mut all = Vec::from_iter(keys.iter().filter_map(told));
    all.dedup();
    (!all.is_empty()).then(|| Phrase::and(all, 5))
}

fn nature<'a>(record: &Record, key: &'a BoundKey) -> Nature<'a> {
    let (expr, outline) = (&key.expr, &*key.expr.outline);
    let formula = expr.term.column.and_then(ColumnRef::as_new).and_then(|column| match &record.plan.steps[column] {
        Some(Step::Formula(formula)) => Some(&*formula.outline),
        _ => None,
    });
    if expr.rivals_in.is_some() {
        return Nature::HeadToHead;
    } else if record.frame.series(&expr.term).is_some() {
        let is_worked_out = outline.parts.iter().any(|part| matches!(part.element, Element::Chain(_)));
        return if is_worked_out { Nature::OneByOne } else { Nature::Countback };
    } else if formula.unwrap_or(outline).calls("draw") {
        return Nature::Lottery;
    }
    let Some(conditions) = conditions(outline) else { return Nature::Figure };
    if conditions.iter().all(|condition| names_entrants(record, condition)) {
        return Nature::Decision;
    }
    let is_of_one_column =
        expr.columns.iter().all(|it| *it == expr.columns[0]) && expr.reads.iter().all(|it| it.column.is_some());
    first_column(outline).filter(|_| is_of_one_column).map_or(Nature::Conditions, Nature::Classes)
}

/// Those that settle its value, if it is a condition, or an `if` that only picks among written values.
fn conditions(outline: &Outline) -> Option<Vec<&Outline>> {
    let (pairs, last) = outline.parts.as_chunks::<2>();
    match outline.element {
        Element::If if pairs.iter().map(|[_, value]| value).chain(last).all(|value| value.is_constant) => {
            Some(pairs.iter().map(|[condition, _]| condition).collect())
        }
        _ => is_condition(outline).then(|| vec![outline]),
    }
}

fn first_column(outline: &Outline) -> Option<&Outline> {
    outline.term().map(|_| outline).or_else(|| outline.parts.iter().find_map(first_column))
}

/// Whether it is like `id = 'S105'`.
fn names_entrants(record: &Record, condition: &Outline) -> bool {
    let tells_who = |column: ColumnRef| {
        let is_team = |plan: &RankingPlan| plan.each.iter().any(|each| each.term.column == Some(column));
        let header = record.with_namer(|namer| namer.header(column));
        column.as_input().is_some_and(|input| record.resolved.names.id.contains(&input) || header.is_name())
            || record.naming(None).columns.contains(&column)
            || record.naming(None).id.contains(&column)
            || record.ranking_plans().any(is_team)
    };
    match (&condition.element, &condition.parts[..]) {
        (Element::And | Element::Or | Element::Not, parts) => parts.iter().all(|part| names_entrants(record, part)),
        (Element::Equals, [who, names @ ..]) => {
            names.iter().all(|name| name.is_constant) && who.term().and_then(|term| term.column).is_some_and(tells_who)
        }
        _ => false,
    }
}
