//! The small tables that an entrant was in, with their matches.

use super::explanation::ReasonTable;
use super::names::name;
use crate::engine::plan::{MiniLeague, RankingPlan};
use crate::engine::record::{Meeting, Ranking, Record, SmallTable};
use crate::expr::{BoundKey, Term};
use crate::ids::Row;
use crate::message::{Origin, Phrase};
use crate::wording::in_full;

/// How many of its last tables are told.
const TABLES: usize = 4;

/// The most matches that one sentence tells.
const MATCHES: usize = 4;

pub fn tables(record: &Record, plan: &RankingPlan, ranking: &Ranking, entrant: Row) -> Vec<ReasonTable> {
    let told = |table| Some(Wording::new(record, plan, ranking, table, entrant)?.table());
    let mut tables = Vec::from_iter(ranking.small_tables.of(entrant).take(TABLES).filter_map(told));
    tables.reverse();
    tables
}

/// The results between two entrants, the entrant's score first, where a table of just those two parted them.
pub fn between(record: &Record, plan: &RankingPlan, ranking: &Ranking, entrant: Row, other: Row) -> Option<Phrase> {
    let is_theirs =
        |table: &&SmallTable| table.has_split && table.entrants.len() == 2 && table.entrants.contains(&other);
    let table = ranking.small_tables.of(entrant).take(TABLES).find(is_theirs)?;
    let wording = Wording::new(record, plan, ranking, table, entrant)?;
    let own = Vec::from_iter(table.meetings.iter().filter(|meeting| meeting.entrant == entrant));
    let score = wording.unfolded_score().filter(|_| own.len() <= MATCHES)?;
    let is_known = |meeting: &&Meeting| {
        record.frame.value(score, meeting.row).is_some() && wording.conceded(score, meeting.row).is_some()
    };
    // In an order that does not depend on that of the rows, which a view may change.
    let mut results = Vec::from_iter(own.iter().map(|meeting| record.word(&wording.result(meeting))));
    results.sort();
    let results = Phrase::and(results.into_iter().map(Phrase::verbatim), MATCHES).with_origin(Origin::Row);
    (!own.is_empty() && own.iter().all(is_known)).then(|| say!("matches-between", count = own.len(), results = results))
}

struct Wording<'a> {
    record: &'a Record,
    plan: &'a RankingPlan,
    ranking: &'a Ranking,
    league: &'a MiniLeague,
    table: &'a SmallTable,
    entrant: Row,
}

impl<'a> Wording<'a> {
    fn new(
        record: &'a Record,
        plan: &'a RankingPlan,
        ranking: &'a Ranking,
        table: &'a SmallTable,
        entrant: Row,
    ) -> Option<Wording<'a>> {
        let league = plan.leagues.iter().find(|league| league.standing == table.league)?;
        Some(Wording { record, plan, ranking, league, table, entrant })
    }

    fn name(&self, entrant: Row) -> String {
        in_full(&self.record.label(Some(self.plan), entrant))
    }

    fn table(&self) -> ReasonTable {
        let Wording { record, league, table, .. } = *self;
        let (size, most) = (table.entrants.len(), record.most_values());
        let is_again = table.parent.is_some_and(|parent| self.ranking.small_tables.all[parent].league == table.league);
        let who = say!("matches-these", count = size);
        let mut caption = vec![match (table.values.is_empty() && !table.has_split, is_again) {
            (true, _) => say!("matches-incomplete", who = who, times = league.meetings as usize),
            (false, true) => say!("matches-again", who = who),
            (false, false) => say!("matches-table", who = who),
        }];
        caption.extend((!table.has_split && !table.values.is_empty()).then(|| say!("matches-still-level")));
        // A large table is told from a little above the entrant.
        let own = if size > most { table.entrants.partition_point(|other| self.is_ahead(*other)) } else { 0 };
        let first = own.saturating_sub(most / 2).min(size.saturating_sub(most));
        caption.extend((size > most).then(|| say!("matches-rows", first = first + 1, last = first + most)));
        let keys = if table.values.is_empty() { &[] } else { &league.keys[..] };
        let row = |at: usize| {
            let values = keys.iter().enumerate().map(|(column, key)| {
                key.expr.term.style.show(table.values[at * keys.len() + column].as_ref(), &league.frame.words)
            });
            [self.name(table.entrants[at])].into_iter().chain(values).collect()
        };
        let heading = |key: &BoundKey| {
            let input =
                key.expr.outline.term().and_then(|term| league.inputs.iter().find(|input| input.slot == term.slot));
            record.word(&name(record, input.map_or(&key.expr.outline, |input| &input.expr.outline)))
        };
        let headings =
            [record.spoken(&self.plan.each[0].term.label)].into_iter().chain(keys.iter().map(heading)).collect();
        let note = match self.matches() {
            None => say!("matches-none"),
            Some(results) if self.has_all_matches() => say!("matches-all", results = results),
            Some(results) => say!("matches-own", results = results),
        };
        ReasonTable {
            caption: record.word(&Phrase::sentences(caption)),
            headings,
            rows: (first..size.min(first + most)).map(row).collect(),
            note: record.word(&note),
        }
    }

    fn is_ahead(&self, other: Row) -> bool {
        let standing = |row| self.record.frame.column(self.league.standing).code(row);
        standing(other) < standing(self.entrant)
    }

    fn has_all_matches(&self) -> bool {
        self.table.meetings.len() <= 2 * self.record.most_values()
    }

    /// All of them if they are few, and else the entrant's own.
    fn matches(&self) -> Option<Phrase> {
        let (all, most) = (&self.table.meetings[..], self.record.most_values());
        let own = &all[all.partition_point(|meeting| meeting.entrant < self.entrant)
            ..all.partition_point(|meeting| meeting.entrant <= self.entrant)];
        let position = |entrant| self.ranking.position(entrant);
        let mut meetings = match self.has_all_matches() {
            true => Vec::from_iter(all.iter().filter(|meeting| position(meeting.entrant) < position(meeting.rival))),
            false => Vec::from_iter(own),
        };
        meetings.sort_by_key(|meeting| (position(meeting.entrant), position(meeting.rival)));
        let results = meetings.iter().map(|meeting| self.result(meeting));
        (!meetings.is_empty()).then(|| Phrase::and(results, most))
    }

    /// What each side scored, as the table of matches has it.
    fn unfolded_score(&self) -> Option<&'a Term> {
        let is_shown = |term: &Term| term.column.is_some_and(|column| self.record.shows(column));
        self.league.unfolded.iter().find(|term| term.style.kind.is_amount() && is_shown(term))
    }

    /// The other side's `score` in the match of this row.
    fn conceded(&self, score: &Term, row: Row) -> Option<String> {
        let record = self.record;
        match record.knowledge.is_published() {
            false => record.frame.opponents.of(row).map(|other| record.text(score, other)),
            true => Some(
                record.table.cell(row, record.knowledge.opposite(&record.resolved.names, score.column?)?).into_owned(),
            ),
        }
    }

    /// `Ants 2–1 Bees`, as far as that is known.
    fn result(&self, Meeting { entrant, rival, row }: &Meeting) -> Phrase {
        let (record, [side, rival]) = (self.record, [entrant, rival].map(|side| Phrase::from(self.name(*side))));
        let summed = || self.league.inputs.iter().find(|input| input.is_summed).map(|input| &input.expr.term);
        let Some(score) = self.unfolded_score().or_else(summed) else {
            return say!("match-sides", side = side, rival = rival);
        };
        let own = Phrase::value(record.text(score, *row));
        match self.conceded(score, *row) {
            _ if record.frame.value(score, *row).is_none() => say!("match-unplayed", side = side, rival = rival),
            Some(other) => say!("match-score", side = side, own = own, other = Phrase::value(other), rival = rival),
            None => say!("match-own-score", side = side, rival = rival, own = own),
        }
    }
}
