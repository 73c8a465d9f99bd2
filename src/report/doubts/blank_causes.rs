//! Follows a value that is missing back to the cell that it comes of.

use std::collections::HashMap;
use std::sync::Arc;

use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::expr::{Element, Grouping, Outline};
use crate::ids::{ColumnRef, InputColumn, Row};
use crate::value::{Kind, Operator, Sets};

/// How many blanks are followed in one run. It keeps the time small beside that of a job with millions of them.
const MOST_STEPS: usize = 200_000;
/// How far one is followed. A chain of formulas can be as long as the rules file.
const DEEPEST: usize = 200;

/// Of several, the last in this order is the one to tell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Why {
    /// The table lacks an optional role, or an optional table was not given. That is never told.
    NotGiven,
    /// The rules give no value on purpose, as to a team with too few finishers.
    ByRules,
    /// The cell says that there is no result, as `DNF` does.
    Typed,
    DividedByZero,
    Unknown,
    /// The row is one that `complete` added.
    NoRow,
    Empty,
    /// So is it for many others in its column, as with a subject that not all pupils take.
    OftenEmpty,
}

#[derive(Clone, Copy)]
pub struct Cause {
    pub why: Why,
    pub cell: Option<(Row, InputColumn)>,
}

impl Cause {
    pub fn of(why: Why) -> Cause {
        Cause { why, cell: None }
    }
}

/// Whether a column is blank throughout for want of something optional.
pub fn is_not_given(record: &Record, column: Option<ColumnRef>) -> bool {
    let joined = column.and_then(ColumnRef::as_input).and_then(|input| record.table.joined(input));
    record.vacant.has(column) || joined.is_some_and(|(joined, _)| joined.size() == 0)
}

/// Whether it names such columns, and no others.
pub fn rests_on_not_given(record: &Record, outline: &Outline) -> bool {
    match outline.term() {
        Some(term) => is_not_given(record, term.column),
        None => {
            let mut parts = outline.parts.iter().filter(|part| !part.is_constant).peekable();
            parts.peek().is_some() && parts.all(|part| rests_on_not_given(record, part))
        }
    }
}

/// The first of the gravest.
fn gravest(causes: impl IntoIterator<Item = Option<Cause>>) -> Option<Cause> {
    causes.into_iter().flatten().reduce(|one, other| if other.why > one.why { other } else { one })
}

pub struct Causes<'a> {
    record: &'a Record,
    steps: usize,
    depth: usize,
    /// For each call of a group function.
    groups: HashMap<*const Outline, Arc<Sets>>,
    of_groups: HashMap<(*const Outline, usize), Option<Cause>>,
}

impl<'a> Causes<'a> {
    pub fn new(record: &'a Record) -> Causes<'a> {
        Causes { record, steps: 0, depth: 0, groups: HashMap::new(), of_groups: HashMap::new() }
    }

    pub fn is_spent(&self) -> bool {
        self.steps >= MOST_STEPS
    }

    /// For what is known to be blank in `row`.
    pub fn of_blank(&mut self, outline: &Outline, row: Row) -> Cause {
        if outline.term().is_some_and(|term| is_not_given(self.record, term.column)) {
            return Cause::of(Why::NotGiven);
        } else if self.is_spent() || self.depth == DEEPEST {
            return Cause::of(Why::Unknown);
        }
        (self.steps, self.depth) = (self.steps + 1, self.depth + 1);
        let cause = self.follow(outline, row);
        self.depth -= 1;
        cause
    }

    /// For a condition, which is false and not blank where a value that it looks at is missing.
    pub fn behind(&mut self, outline: &Outline, row: Row) -> Option<Cause> {
        let is_value = outline.term().is_some() || outline.style.kind != Kind::Flag;
        let own = if is_value && !outline.is_constant { self.if_blank(outline, row) } else { None };
        own.or_else(|| match &outline.element {
            Element::Call(_, Some(grouping)) => self.in_group(outline, grouping, row),
            _ => gravest(outline.parts.iter().map(|part| self.behind(part, row))),
        })
    }

    fn if_blank(&mut self, outline: &Outline, row: Row) -> Option<Cause> {
        outline.value(&self.record.frame, row).is_none().then(|| self.of_blank(outline, row))
    }

    fn follow(&mut self, outline: &Outline, row: Row) -> Cause {
        let (record, parts, by_rules) = (self.record, &outline.parts[..], Cause::of(Why::ByRules));
        let of_parts = match &outline.element {
            Element::Blank => return by_rules,
            Element::Column(term) => return term.column.map_or(by_rules, |column| self.of_column(column, row)),
            Element::If => return self.of_choice(parts, row),
            Element::Call(..) if outline.calls("opponent") => {
                return record
                    .frame
                    .opponents
                    .of(row)
                    .and_then(|other| self.if_blank(&parts[0], other))
                    .unwrap_or(by_rules);
            }
            Element::Call(_, Some(grouping)) => self.in_group(outline, grouping, row),
            _ => gravest(parts.iter().map(|part| self.if_blank(part, row))),
        };
        of_parts.unwrap_or(match &outline.element {
            Element::Chain(operators) if operators.contains(&Operator::Divide) => Cause::of(Why::DividedByZero),
            // There are fewer results than must count, or the place is past the last that has points.
            Element::Call(function, _) if function.keeps().is_some() && !outline.calls("mean_trimmed") => by_rules,
            _ if ["highest", "lowest", "choose"].iter().any(|name| outline.calls(name)) => by_rules,
            _ => Cause::of(Why::Unknown),
        })
    }

    fn of_column(&mut self, column: ColumnRef, row: Row) -> Cause {
        let (record, table) = (self.record, &self.record.table);
        let found = match column {
            ColumnRef::Input(column) => {
                let why = match table.counted_cell(row, column).is_empty() {
                    true if table.is_added(row) => Why::NoRow,
                    true => Why::Empty,
                    false => Why::Typed,
                };
                Some(Cause { why, cell: Some((row, column)) })
            }
            ColumnRef::New(column) => match &record.plan.steps[column] {
                Some(Step::Formula(expr)) => Some(self.of_blank(&expr.outline, row)),
                Some(Step::Ranking(plan)) => {
                    let key = plan.by.first().filter(|key| plan.league(key).is_none()).map(|key| &key.expr);
                    match (key, &plan.only) {
                        (Some(key), _) if record.frame.value(&key.term, row).is_none() => {
                            Some(self.of_blank(&key.outline, row))
                        }
                        (_, only) => only.as_ref().and_then(|only| self.behind(&only.outline, row)),
                    }
                }
                _ => None,
            },
        };
        found.unwrap_or(Cause::of(Why::ByRules))
    }

    /// Of an `if`, only the value that the row took counts. If that is blank on purpose, the conditions say why.
    fn of_choice(&mut self, parts: &[Outline], row: Row) -> Cause {
        let (frame, (branches, last)) = (&self.record.frame, parts.as_chunks::<2>());
        let met =
            branches.iter().position(|[condition, _]| condition.value(frame, row).is_some_and(|it| !it.is_zero()));
        let taken = met.map_or(last.first(), |met| Some(&branches[met][1]));
        let cause = taken.map_or(Cause::of(Why::ByRules), |taken| self.of_blank(taken, row));
        let tried =
            branches.iter().take(met.map_or(branches.len(), |met| met + 1)).filter(|_| cause.why == Why::ByRules);
        let behind = gravest(tried.map(|[condition, _]| self.behind(condition, row)));
        // A condition may look at a missing role and still fail for another reason, which is then the one to tell.
        let has_only_not_given = |[condition, _]: &[Outline; 2]| rests_on_not_given(self.record, condition);
        behind.filter(|it| it.why != Why::NotGiven || branches.iter().any(has_only_not_given)).unwrap_or(cause)
    }

    /// Among the values of the row's group. Each group is looked through once, though all its rows will ask.
    fn in_group(&mut self, call: &Outline, grouping: &Grouping, row: Row) -> Option<Cause> {
        let (id, value) = (std::ptr::from_ref(call), call.parts.last()?);
        if !self.groups.contains_key(&id) {
            let groups = grouping.groups(&self.record.frame)?;
            self.groups.insert(id, groups);
        }
        let groups = self.groups[&id].clone();
        if let Some(known) = self.of_groups.get(&(id, groups.of(row))) {
            return *known;
        }
        let cause = gravest(groups.rows(groups.of(row)).iter().map(|row| self.behind(value, *row)));
        self.of_groups.insert((id, groups.of(row)), cause);
        cause
    }
}
