//! Words the notice for some missing results: what is missing, and then each thing that comes of it.

use std::collections::{BTreeMap, BTreeSet};

use super::blank_causes::Why;
use crate::engine::record::Record;
use crate::expr::{BoundExpr, as_name};
use crate::ids::{InputColumn, NewColumn, Row};
use crate::message::{Code, Notice, Notices, Phrase, Place, Weight};
use crate::report::who;
use crate::table::Reading;

/// How many of its rows a notice has as places.
pub const NAMED: usize = 20;
/// How many rows or columns a sentence names.
const LISTED: usize = 5;

/// A notice takes its code from the first of these that it tells of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum What {
    NoneLeft,
    Unranked,
    FallsThrough,
    PassedOver,
}

pub struct Effect<'a> {
    pub what: What,
    /// The ranking, award or formula in which it happens; `None` in a view.
    pub column: Option<NewColumn>,
    pub expr: &'a BoundExpr,
}

/// Some rows that lack a result in the same way. Effects go by their numbers.
pub struct Story {
    pub why: Why,
    /// The effects that each has on itself.
    pub own: Vec<usize>,
    pub count: usize,
    /// The first of the rows, each with a column in which it lacks one.
    pub first: Vec<(Row, Option<InputColumn>)>,
    pub columns: BTreeSet<InputColumn>,
    /// The teams and the other rows that they leave unranked, by the effect.
    pub others: BTreeMap<usize, BTreeSet<Row>>,
}

struct Telling<'a> {
    record: &'a Record,
    effects: &'a [Effect<'a>],
    story: &'a Story,
}

pub fn tell(record: &Record, effects: &[Effect], story: &Story, notices: &mut Notices) {
    let telling = Telling { record, effects, story };
    let whats = story.own.iter().chain(story.others.keys()).map(|effect| effects[*effect].what);
    let code = match whats.min() {
        Some(What::NoneLeft) => Code::NoneLeft,
        Some(What::Unranked) | None => Code::Unranked,
        Some(What::FallsThrough) => Code::BlankFallsThrough,
        Some(What::PassedOver) => Code::SkippedBlanks,
    };
    // To lack a result on purpose is no mistake. To be given a value for it all the same may well be.
    let is_meant = matches!(story.why, Why::Typed | Why::OftenEmpty | Why::ByRules)
        && telling.own(What::FallsThrough).next().is_none();
    notices.add_as(code, if is_meant { Weight::Information } else { Weight::Result }, || telling.notice());
}

impl Telling<'_> {
    fn own(&self, what: What) -> impl Iterator<Item = &Effect<'_>> {
        self.story.own.iter().map(|effect| &self.effects[*effect]).filter(move |effect| effect.what == what)
    }

    fn notice(&self) -> Notice {
        let (table, story) = (&self.record.table, self.story);
        let own = [What::NoneLeft, What::PassedOver, What::FallsThrough, What::Unranked].map(|what| self.effect(what));
        let others = story.others.iter().map(|(effect, rows)| self.others(&self.effects[*effect], rows));
        let message = Phrase::sentences([self.cause()].into_iter().chain(own).chain(others));
        let place = |(row, column): &(Row, Option<InputColumn>)| {
            column.map_or_else(|| table.row_place(*row), |column| table.cell_place(*row, column))
        };
        let in_rules = story.own.iter().map(|effect| &self.effects[*effect]).filter(|it| it.what != What::Unranked);
        let notice = Notice::new(message)
            .at_all(story.first.iter().map(place))
            .at_all(in_rules.take(NAMED).map(|effect| Place::in_rules(effect.expr.span)));
        match self.help() {
            help if help.is_empty() => notice,
            help => notice.with_help(help),
        }
    }

    fn cause(&self) -> Phrase {
        let Story { why, count, first, columns, .. } = self.story;
        let who = Phrase::some_of(*count, first.iter().take(LISTED).map(|(row, column)| self.who(*row, *column)));
        let names = columns.iter().map(|column| Phrase::column(self.header(*column)));
        // Of several entrants, each may lack another.
        let is_each = *count == 1 || *why == Why::OftenEmpty;
        let (many, columns) = (columns.len(), if is_each { Phrase::and(names, 2 * LISTED) } else { Phrase::or(names) });
        match why {
            Why::Typed => say!("blank-typed", who = who, count = *count, columns = columns),
            Why::Empty => say!("blank-empty", who = who, count = *count, columns = columns),
            Why::OftenEmpty => say!("blank-often-empty", count = many, columns = columns),
            Why::NoRow => say!("blank-no-row", who = who),
            Why::ByRules => say!("blank-by-rules", who = who, count = *count),
            Why::NotGiven | Why::DividedByZero | Why::Unknown => say!("blank-unknown", who = who),
        }
    }

    /// A column that `[unfold]` made has no header in the table, so it goes by its heading.
    fn header(&self, column: InputColumn) -> &str {
        let own = &self.record.table.headings[column];
        self.record.spec().headings.get(&own.key).filter(|_| !own.unfolded_from.is_empty()).unwrap_or(&own.name)
    }

    fn who(&self, row: Row, column: Option<InputColumn>) -> Phrase {
        let (record, table) = (self.record, &self.record.table);
        match (self.story.why, column) {
            (Why::NoRow, _) => table.added_for(row),
            (Why::Typed, Some(column)) => {
                let (cell, line) = (Phrase::cell(table.counted_cell(row, column)), table.row_named(row));
                match who::name(record, None, row) {
                    Some(name) => say!("who-with-cell", name = name, cell = cell, row = line),
                    None => say!("who-row-with-cell", row = line, cell = cell),
                }
            }
            (_, Some(_)) => who::on_row(record, None, row),
            (_, None) => {
                let ranking = self.own(What::Unranked).find_map(|effect| record.ranking_plan(effect.column?));
                who::on_row(record, ranking, row)
            }
        }
    }

    fn name(&self, effect: &Effect) -> Phrase {
        effect.column.map_or_else(|| Phrase::code(&effect.expr.term.label), |column| who::heading(self.record, column))
    }

    fn effect(&self, what: What) -> Phrase {
        let mut names = Vec::from_iter(self.own(what).map(|effect| self.name(effect)));
        names.dedup();
        let rankings = self.record.steps().filter(|(column, _)| self.record.ranking_plan(*column).is_some());
        let (count, is_all, columns) = (self.story.count, names.len() == rankings.count(), Phrase::and(names, LISTED));
        match what {
            _ if columns.is_empty() => columns,
            What::NoneLeft => say!("blank-none-left", columns = columns),
            What::PassedOver => say!("blank-passed-over", columns = columns),
            What::FallsThrough => say!("blank-falls-through", columns = columns),
            What::Unranked if is_all => say!("blank-unranked", count = count),
            What::Unranked => say!("blank-unranked-in", count = count, columns = columns),
        }
    }

    fn others(&self, effect: &Effect, rows: &BTreeSet<Row>) -> Phrase {
        let plan = effect.column.and_then(|column| self.record.ranking_plan(column));
        let who = Phrase::and(rows.iter().map(|row| who::entrant(self.record, plan, *row)), LISTED);
        say!("blank-others-unranked", who = who, count = rows.len(), column = self.name(effect))
    }

    fn help(&self) -> Phrase {
        let (Record { frame, resolved, .. }, story) = (self.record, self.story);
        // In a column of text, `DNF` would be ranked as any other word.
        let takes_words = story.columns.iter().all(|it| matches!(resolved.typings[*it].reading, Reading::Quantity(_)));
        let by_hand = match story.why {
            Why::Empty if takes_words => vec![say!("blank-fill-in"), say!("blank-type-no-result")],
            Why::Empty => vec![say!("blank-fill-in")],
            Why::OftenEmpty => vec![say!("blank-fill-in-if-due")],
            Why::NoRow => vec![say!("blank-add-rows")],
            _ => Vec::new(),
        };
        let in_rules = self.own(What::FallsThrough).next().map(|effect| {
            let blank = effect.expr.reads.iter().find(|read| frame.value(read, story.first[0].0).is_none());
            let name = blank.map_or("…".to_owned(), |read| {
                if read.column.is_some() { as_name(&read.label) } else { read.label.clone() }
            });
            say!("blank-keep-blank", start = Phrase::code(format!("if({name} is blank, blank, …")))
        });
        Phrase::sentences(by_hand.into_iter().chain(in_rules))
    }
}
