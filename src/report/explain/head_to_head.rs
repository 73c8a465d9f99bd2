//! The small tables that an entrant was in, with their matches.

use super::explanation::ReasonTable;
use super::phrases::name;
use crate::engine::plan::{RankingPlan, RunPlan};
use crate::engine::record::{Meeting, Ranking, Record, SmallTable};
use crate::expr::BoundKey;
use crate::ids::Row;
use crate::wording::{brief, listed, thousands};

/// How many of its last tables are told.
const TABLES: usize = 4;

pub fn tables(record: &Record, plan: &RankingPlan, ranking: &Ranking, entrant: Row) -> Vec<ReasonTable> {
    let told = |table: &SmallTable| {
        let run = plan.runs.iter().find(|run| run.standing == table.run)?;
        Some(Wording { record, plan, ranking, run, table, entrant }.table())
    };
    let mut tables = Vec::from_iter(ranking.small_tables.of(entrant).take(TABLES).filter_map(told));
    tables.reverse();
    tables
}

struct Wording<'a> {
    record: &'a Record,
    plan: &'a RankingPlan,
    ranking: &'a Ranking,
    run: &'a RunPlan,
    table: &'a SmallTable,
    entrant: Row,
}

impl Wording<'_> {
    fn name(&self, entrant: Row) -> String {
        brief(&self.record.entrant(self.plan, entrant))
    }

    fn table(&self) -> ReasonTable {
        let Wording { record, run, table, .. } = *self;
        let (size, most) = (table.entrants.len(), record.most_values());
        let who = if size == 2 { "these two".to_owned() } else { format!("these {}", thousands(size)) };
        let is_again = table.parent.is_some_and(|parent| self.ranking.small_tables.all[parent].run == table.run);
        let lead = if is_again {
            format!("That left {who} level, so it was done again with just their matches")
        } else {
            format!("Head to head, counting only the matches between {who}")
        };
        let mut caption = match table.has_split {
            true => format!("{lead}:"),
            false if table.values.is_empty() => {
                format!("Head to head does not count, as {who} have not all played each other {}:", times(run.meetings))
            }
            false => format!("{lead}. It does not separate them:"),
        };
        // A large table is told from a little above the entrant.
        let own = if size > most { table.entrants.partition_point(|other| self.is_ahead(*other)) } else { 0 };
        let first = own.saturating_sub(most / 2).min(size.saturating_sub(most));
        if size > most {
            caption += &format!(" (rows {} to {})", first + 1, first + most);
        }
        let keys = if table.values.is_empty() { &[] } else { &run.keys[..] };
        let row = |at: usize| {
            let values = keys.iter().enumerate().map(|(column, key)| {
                key.expr.term.style.show(table.values[at * keys.len() + column].as_ref(), &run.frame.words)
            });
            [self.name(table.entrants[at])].into_iter().chain(values).collect()
        };
        let heading = |key: &BoundKey| {
            let input =
                key.expr.outline.term().and_then(|term| run.inputs.iter().find(|input| input.slot == term.slot));
            name(record, input.map_or(&key.expr.outline, |input| &input.expr.outline))
        };
        let headings =
            [record.spoken(&self.plan.each[0].term.label)].into_iter().chain(keys.iter().map(heading)).collect();
        ReasonTable {
            caption,
            headings,
            rows: (first..size.min(first + most)).map(row).collect(),
            note: self.matches(),
        }
    }

    fn is_ahead(&self, other: Row) -> bool {
        let standing = |row| self.record.frame.column(self.run.standing).code(row);
        standing(other) < standing(self.entrant)
    }

    /// All of them if they are few, and else the entrant's own.
    fn matches(&self) -> String {
        let (all, most) = (&self.table.meetings[..], self.record.most_values());
        let own = &all[all.partition_point(|meeting| meeting.entrant < self.entrant)
            ..all.partition_point(|meeting| meeting.entrant <= self.entrant)];
        let position = |entrant| self.ranking.position(entrant);
        let (lead, mut meetings) = match all.len() <= 2 * most {
            true => (
                "Matches",
                Vec::from_iter(all.iter().filter(|meeting| position(meeting.entrant) < position(meeting.rival))),
            ),
            false => ("Own matches", Vec::from_iter(own)),
        };
        meetings.sort_by_key(|meeting| (position(meeting.entrant), position(meeting.rival)));
        match meetings.len() {
            0 => "They have no match with each other.".to_owned(),
            _ => format!("{lead}: {}.", listed(meetings.into_iter().map(|meeting| self.result(meeting)), most, "and")),
        }
    }

    /// `Ants 2–1 Bees`, as far as that is known.
    fn result(&self, Meeting { entrant, rival, row }: &Meeting) -> String {
        let (record, [own_name, other_name]) = (self.record, [entrant, rival].map(|side| self.name(*side)));
        let unfolded = self
            .run
            .unfolded
            .iter()
            .filter(|term| term.style.kind.is_amount() && term.column.is_some_and(|column| record.shows(column)));
        let Some(score) =
            unfolded.chain(self.run.inputs.iter().filter(|input| input.is_summed).map(|input| &input.expr.term)).next()
        else {
            return String::new();
        };
        let other = match &record.shown {
            None => record.frame.opponents.of(*row).map(|other| record.text(score, other)),
            Some(shown) => score
                .column
                .and_then(|column| shown.opposite(&record.resolved.names, column))
                .map(|cells| record.table.cell(*row, cells).into_owned()),
        };
        let own = brief(&record.text(score, *row));
        match other {
            _ if record.frame.value(score, *row).is_none() => format!("{own_name} v {other_name} (no result)"),
            Some(other) => format!("{own_name} {own}–{} {other_name}", brief(&other)),
            None => format!("{own_name} v {other_name} ({own})"),
        }
    }
}

fn times(count: u64) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}
