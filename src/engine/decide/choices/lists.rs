//! Each entrant's list: the rows that it may put forward, most wanted first, and how far it has come.

use std::ops::Range;
use std::sync::OnceLock;

use typed_index_collections::TiVec;

use crate::engine::decide::fill::Facts;
use crate::engine::plan::AwardPlan;
use crate::engine::record::{Award, ChoiceProblem, Choices, Events, Problem, Ranking, Remark, Standing};
use crate::expr::Frame;
use crate::ids::{GroupId, IdRange, Position, Row};
use crate::message::Code;
use crate::order::{Key, Sorted, TIED, sort};
use crate::rules::spec::Override;
use crate::value::BLOCK;
use crate::{machine, parallel};

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Choice {
    pub position: Position,
    pub group: GroupId,
}

/// Which of all the choices are one entrant's.
#[derive(Clone, Copy)]
struct List {
    start: u32,
    next: u32,
    end: u32,
}

pub struct Lists {
    choices: Vec<Choice>,
    lists: Vec<List>,
}

/// What some entrants' rows come to.
#[derive(Default)]
struct Part {
    choices: Vec<Choice>,
    lengths: Vec<u32>,
    repeats: Vec<Row>,
    two_overrides: Vec<[Row; 2]>,
}

impl Part {
    fn add(&mut self, facts: &Facts, rows: &[Row], located: &[Choice], seen: &mut Vec<(GroupId, usize)>) {
        let (ranking, known) = (facts.ranking, self.choices.len());
        let fixed = |row: Row| facts.overrides.as_ref().and_then(|overrides| overrides[row]);
        let holds = |row: &&Row| {
            ranking.leader(**row) == **row
                && matches!(fixed(**row), Some(Override::Tier(tier)) if facts.plan.rule.tiers[tier].holds)
        };
        let mut holding = rows.iter().filter(holds);
        match (holding.next(), holding.next()) {
            (Some(first), Some(second)) => self.two_overrides.push([*first, *second]),
            (Some(_), None) => {}
            (None, _) => {
                let is_open = |row: Row| {
                    ranking.standing(row) == Standing::Ranked
                        && facts.eligible.is_none_or(|eligible| eligible.is_true(row))
                };
                seen.clear();
                seen.extend((0..rows.len()).filter(|at| is_open(rows[*at])).map(|at| (located[at].group, at)));
                seen.sort_unstable();
                seen.dedup_by(|later, first| (later.0 == first.0).then(|| self.repeats.push(rows[later.1])).is_some());
                seen.sort_unstable_by_key(|(_, at)| *at);
                self.choices
                    .extend(seen.iter().filter(|(_, at)| fixed(rows[*at]).is_none()).map(|(_, at)| located[*at]));
            }
        }
        self.lengths.push((self.choices.len() - known) as u32);
    }
}

impl Lists {
    /// Also gives the record of the choices, with nothing put forward yet.
    pub fn new(facts: &Facts, prefer: Vec<Key>, frame: &Frame, events: &mut Events) -> (Lists, Choices) {
        let (award, one_per) = (facts.plan.column, &facts.plan.one_per);
        let is_blank = |row: &Row| one_per.iter().all(|by| frame.value(&by.term, *row).is_none());
        for row in frame.column(one_per[0].term.slot).blank_rows().filter(is_blank) {
            events.problem(|| Problem::Choice(award, ChoiceProblem::NoEntrant(row)));
        }
        let Sorted { order: rows, marks } =
            sort(frame.rows, &[one_per.iter().map(|by| frame.matching(&by.term)).collect(), prefer]);
        let starts = memchr::memchr_iter(0, &marks).chain([rows.len()]).map(|at| at as u32).collect();
        let choices = Choices {
            rows,
            starts,
            has_equal_rows: marks.contains(&TIED),
            put_forward: vec![false; frame.rows].into(),
            entrant_of: OnceLock::new(),
        };

        let by_row = locate(facts.ranking, frame.rows);
        let part = |entrants: Range<usize>| {
            let (mut part, mut seen, first) = (Part::default(), Vec::new(), choices.starts[entrants.start] as usize);
            let located = Vec::from_iter(
                choices.rows[first..choices.starts[entrants.end] as usize].iter().map(|row| by_row[*row]),
            );
            entrants.for_each(|entrant| {
                part.add(
                    facts,
                    choices.of_entrant(entrant),
                    &located[choices.starts[entrant] as usize - first..],
                    &mut seen,
                )
            });
            part
        };
        let mut lists = Lists {
            choices: machine::with_huge_pages(Vec::with_capacity(frame.rows)),
            lists: Vec::with_capacity(choices.entrants()),
        };
        let _ = parallel::in_order(
            choices.entrants(),
            BLOCK,
            |entrants, own| *own = part(entrants),
            |part: &mut Part| {
                lists.append(part);
                part.repeats.iter().for_each(|row| {
                    events.remark(Code::RepeatedChoice, || Remark::RepeatedChoice { award, row: *row })
                });
                part.two_overrides
                    .iter()
                    .for_each(|rows| events.problem(|| Problem::Choice(award, ChoiceProblem::TwoOverrides(*rows))));
                Ok::<(), ()>(())
            },
        );
        (lists, choices)
    }

    fn append(&mut self, part: &Part) {
        let mut end = self.choices.len() as u32;
        for length in &part.lengths {
            self.lists.push(List { start: end, next: end, end: end + length });
            end += length;
        }
        self.choices.extend(&part.choices);
    }

    pub fn entrants(&self) -> u32 {
        self.lists.len() as u32
    }

    /// Puts forward an entrant's next row, if it has one.
    #[inline]
    pub fn next(&mut self, entrant: u32) -> Option<Choice> {
        let list = &mut self.lists[entrant as usize];
        (list.next < list.end).then(|| {
            list.next += 1;
            self.choices[list.next as usize - 1]
        })
    }

    pub fn put_forward(&self) -> impl Iterator<Item = &Choice> {
        self.lists.iter().flat_map(|list| &self.choices[list.start as usize..list.next as usize])
    }

    /// Notes each row that holds a place although its entrant was sent on from it. The last on a list cannot be one: its
    /// entrant holds nothing else, and is glad of it.
    pub fn check_stable(&self, plan: &AwardPlan, award: &Award, events: &mut Events) {
        let left_behind = self
            .lists
            .iter()
            .filter_map(|list| self.choices[list.start as usize..list.next as usize].split_last())
            .flat_map(|(_, earlier)| earlier);
        for choice in left_behind
            .filter(|choice| award.state(choice.position).tier().is_some_and(|tier| plan.rule.tiers[tier].holds))
        {
            events
                .problem(|| Problem::Choice(plan.column, ChoiceProblem::TakenBack(award.ranking.row(choice.position))));
        }
    }
}

fn locate(ranking: &Ranking, rows: usize) -> TiVec<Row, Choice> {
    let mut by_row = TiVec::from(machine::zeroed(rows));
    for (group, positions) in ranking.groups.iter_enumerated() {
        positions.entrants().iter().for_each(|position| by_row[ranking.row(position)] = Choice { position, group });
    }
    by_row
}
