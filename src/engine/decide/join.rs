//! Finds each row's match in a joined table.
//!
//! The keys of both tables go through the one sort, theirs first, so each run of equal keys has the rows that offer
//! that key and then those that ask for it.

use std::ops::Range;
use std::sync::Arc;

use super::stop::Stopped;
use crate::engine::plan::JoinPlan;
use crate::engine::record::{Events, JoinProblem, Problem, Record, Remark, Sample};
use crate::ids::{ColumnRef, Id, Row};
use crate::message::Code;
use crate::order::{Direction, Groups, Key};
use crate::rules::spec::{Repeats, Spare};
use crate::table::keys::{JoinKey, Matching};
use crate::table::{Joined, Table};
use crate::value::text::fold;
use crate::value::{BLANK, BLOCK, Block, Column, Vector};
use crate::{machine, parallel};

/// The keys of their rows and then of ours.
struct Keys {
    /// Two for each column.
    halves: Vec<Arc<Column>>,
    /// Whether any of ours is not spelled in the shortest way.
    has_respelled: bool,
}

impl Keys {
    fn new(plan: &JoinPlan, joined: &Joined, record: &Record) -> Keys {
        let (size, blank_words) = (joined.size(), &record.frame.blank_words);
        let (len, mut keys) = (size + record.table.row_count(), Keys { halves: Vec::new(), has_respelled: false });
        for (theirs, (ours, matching)) in joined.keys.iter().zip(&plan.keys) {
            let block = |rows: Range<usize>| {
                let (mut halves, mut has_respelled) = ([(); 2].map(|()| Vec::with_capacity(rows.len())), false);
                let mut add = |text: &str| {
                    let key = JoinKey::of(text, *matching, blank_words);
                    halves.iter_mut().zip(key.halves).for_each(|(all, half)| all.push(half));
                    key.is_respelled
                };
                joined.table.each_cell(*theirs, rows.start.min(size)..rows.end.min(size), |text| _ = add(text));
                let rows = rows.start.saturating_sub(size)..rows.end.saturating_sub(size);
                match *ours {
                    ColumnRef::Input(column) => record.table.each_cell(column, rows, |text| has_respelled |= add(text)),
                    ColumnRef::New(column) => rows.for_each(|row| _ = add(&record.value_text(column, Row::new(row)))),
                }
                let [first, second] = halves.map(|half| Block::new(Vector::whole(half)));
                (first, second, has_respelled)
            };
            let (first, second, respelled): (_, _, Vec<bool>) =
                parallel::map(parallel::ranges(len, BLOCK), block).into_iter().collect();
            keys.halves.extend([first, second].map(|blocks| Arc::new(Column::new(blocks, len))));
            keys.has_respelled |= respelled.contains(&true);
        }
        keys
    }

    fn is_blank(&self, key: usize, row: Row) -> bool {
        self.halves[2 * key].code(row) == BLANK
    }
}

/// Their row for each of ours; the empty one after their last where there is none.
pub fn matches(plan: &JoinPlan, record: &Record, events: &mut Events) -> Result<Vec<u32>, Stopped> {
    let joined = record.table.join(plan.step);
    let (size, join, keys) = (joined.size(), plan.step, Keys::new(plan, joined, record));
    let (len, ours) = (size + record.table.row_count(), |row: &Row| Row::new(row.index() - size));
    let groups = Groups::new(len, keys.halves.iter().map(|half| Key::numbers(half, Direction::Ascending)).collect());
    // A key of several columns may lack a part, as a name may. But a blank rank or award has nothing to look up.
    let lacks_new_key = |row: Row| {
        plan.keys.iter().enumerate().any(|(key, (ours, _))| ours.as_new().is_some() && keys.is_blank(key, row))
    };
    let has_blank = keys.halves.iter().any(|half| half.has_blank());
    let has_no_key =
        |row: Row| has_blank && (lacks_new_key(row) || (0..plan.keys.len()).all(|key| keys.is_blank(key, row)));
    let (mut matches, mut spare, mut repeats) = (machine::zeroed(len - size), Vec::new(), Vec::new());
    for rows in groups.iter() {
        let (offering, asking) = rows.split_at(rows.partition_point(|row| row.index() < size));
        let offered = if has_no_key(rows[0]) { &[] } else { offering };
        let chosen = if plan.rule.repeats == Repeats::Last { offered.last() } else { offered.first() };
        asking.iter().for_each(|row| matches[row.index() - size] = chosen.map_or(size, |row| row.index()) as u32);
        if offered.len() > 1 {
            repeats.push(offered);
        }
        if asking.is_empty() || offered.is_empty() {
            spare.extend(offering);
        } else if keys.has_respelled && asking.len() > 1 {
            check_spellings(plan, &record.table, asking.iter().map(ours), events);
        }
    }
    repeats.sort_unstable();
    for rows in repeats {
        let rows = || Sample::new(rows.len(), rows.iter().copied());
        match plan.rule.repeats {
            Repeats::Error => events.problem(|| Problem::Join(join, JoinProblem::RepeatedKey(rows()))),
            Repeats::First | Repeats::Last => {
                events.remark(Code::RepeatedKeys, || Remark::RepeatedKey { join, rows: rows() })
            }
        }
    }
    let is_missing = |row: &Row| {
        matches[row.index()] as usize == size && !lacks_new_key(row.plus(size)) && !record.table.is_added(*row)
    };
    for row in record.table.rows().filter(|row| !plan.rule.allows_missing && is_missing(row)) {
        events.problem(|| Problem::Join(join, JoinProblem::NoMatch(row)));
    }
    spare.sort_unstable();
    match plan.rule.spare {
        Spare::Error => {
            spare.into_iter().for_each(|row| events.problem(|| Problem::Join(join, JoinProblem::SpareRow(row))))
        }
        Spare::Tell if !spare.is_empty() => events
            .remark(Code::SpareRows, || Remark::SpareRows { join, rows: Sample::new(spare.len(), spare.into_iter()) }),
        Spare::Tell | Spare::Ignore => {}
    }
    events.stop_if_any().map(|()| matches)
}

/// `007` and `7` in one column may be two entrants, who must not both get one's details.
fn check_spellings(plan: &JoinPlan, table: &Table, rows: impl Iterator<Item = Row> + Clone, events: &mut Events) {
    let as_numbers = plan.keys.iter().filter(|(_, matching)| *matching == Matching::Numbers);
    for column in as_numbers.filter_map(|(ours, _)| ours.as_input()) {
        let differ =
            |(a, b): &(Row, Row)| fold(&table.counted_cell(*a, column)) != fold(&table.counted_cell(*b, column));
        if let Some((first, row)) = rows.clone().zip(rows.clone().skip(1)).find(differ) {
            events.problem(|| Problem::Join(plan.step, JoinProblem::Respelled { column, rows: [first, row] }));
        }
    }
}
