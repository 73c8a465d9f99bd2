//! Head to head: splits each set of entrants who are level by their matches with one another.
//!
//! All sets go through the league together, as one small table with a row for each of their entrants. The parts that must go
//! through it again make the next round. Each set carries just its own matches, so a round costs what is still level.
//!
//! In a chain of wins each round parts only the two ends from the rest, and every round's table is kept for the reasons.
//! That costs the square of the chain, so the matches that are gone through again have a limit.

use typed_index_collections::TiVec;

use super::each::check_teams;
use super::stop::{Stopped, evaluate_all};
use crate::engine::plan::{LeagueInput, MiniLeague, RankingPlan};
use crate::engine::record::{Events, Meeting, Problem, Ranking, SmallTable, SmallTables, Standing};
use crate::expr::{Failure, Frame};
use crate::ids::{Id, Row};
use crate::limits;
use crate::order::{Direction, Groups, Key, TIED, sort};
use crate::rules::spec::AmongTied;
use crate::value::number::TooLong;
use crate::value::{Column, Value, sum};

/// Entrants who are level so far.
struct Set {
    entrants: Vec<Row>,
    /// In order.
    meetings: Vec<Meeting>,
    /// How many of those who were level before the league are ahead of these.
    ahead: usize,
}

impl Set {
    fn meetings_of(&self, entrant: Row) -> &[Meeting] {
        let start = self.meetings.partition_point(|meeting| meeting.entrant < entrant);
        &self.meetings[start..start + self.meetings[start..].partition_point(|meeting| meeting.entrant == entrant)]
    }

    fn have_all_met(&self, league: &MiniLeague, frame: &Frame) -> bool {
        let is_filled = |row: Row| league.unfolded.iter().all(|term| frame.value(term, row).is_some());
        let is_played = |row: Row| {
            is_filled(row) && frame.opponents.of(row).filter(|_| frame.opponents.is_exact).is_none_or(is_filled)
        };
        let pairs = self.meetings.chunk_by(|a, b| (a.entrant, a.rival) == (b.entrant, b.rival));
        let often_enough =
            |pair: &&[Meeting]| pair.iter().filter(|meeting| is_played(meeting.row)).count() as u64 >= league.meetings;
        league.meetings == 0
            || pairs.filter(often_enough).count() as u64
                == self.entrants.len() as u64 * (self.entrants.len() as u64 - 1)
    }
}

/// Fills the league's standing. `earlier` are the groups and the keys before the league.
pub fn head_to_head(
    plan: &RankingPlan,
    league: &MiniLeague,
    earlier: &[Key],
    ranking: &mut Ranking,
    frame: &mut Frame,
    events: &mut Events,
) -> Result<(), Stopped> {
    evaluate_all(league.inputs.iter().map(|input| &input.expr), frame, events)?;
    for input in league.inputs.iter().filter(|input| !input.is_summed) {
        check_teams(plan, ranking, &input.expr.term, false, frame, events);
    }
    let level = Groups::new(frame.rows, earlier.to_vec());
    let entrants = level
        .iter()
        .map(|rows| Vec::from_iter(rows.iter().copied().filter(|row| ranking.standing(*row) == Standing::Ranked)));
    let meeting =
        |row: Row| Some(Meeting { entrant: ranking.leader(row), rival: ranking.leader(frame.opponents.of(row)?), row });
    let mut meetings =
        Vec::from_iter(Row::all(frame.rows).filter_map(meeting).filter(|meeting| meeting.entrant != meeting.rival));
    meetings.sort_unstable();
    let mut splitter = Splitter {
        league,
        frame,
        ahead: vec![0; frame.rows].into(),
        set_of: vec![None; frame.rows].into(),
        sets: Vec::new(),
    };
    splitter.add_sets(entrants.map(|entrants| (0, entrants)), &meetings);
    let (most, mut again) = (limits::MATCHES_AGAIN.max(limits::TIMES_AGAIN * (frame.rows / 2)), 0);
    while !splitter.sets.is_empty() {
        events.or_stop(splitter.round(&mut ranking.small_tables))?;
        again += splitter.sets.iter().map(|set| set.meetings.len() / 2).sum::<usize>();
        if let Some(set) = splitter.sets.iter().max_by_key(|set| set.meetings.len()).filter(|_| again > most) {
            return Err(events.stop(|| Problem::TooOftenAgain { ranking: plan.column, row: set.entrants[0], most }));
        }
    }
    let ahead = splitter.ahead;
    frame.fill(league.standing, Column::of_codes(frame.rows, |row| i64::from(ahead[ranking.leader(row)]) + 1).into());
    Ok(())
}

struct Splitter<'a> {
    league: &'a MiniLeague,
    frame: &'a Frame,
    /// For each entrant.
    ahead: TiVec<Row, u32>,
    /// Which of `sets` each entrant is in, while they are being added.
    set_of: TiVec<Row, Option<u32>>,
    /// Those of the next round.
    sets: Vec<Set>,
}

impl Splitter<'_> {
    /// Each of `parts` is how many are ahead of it, and its entrants. It gets its own among `meetings`.
    fn add_sets(&mut self, parts: impl Iterator<Item = (usize, Vec<Row>)>, meetings: &[Meeting]) {
        let known = self.sets.len();
        for (ahead, entrants) in parts.filter(|(_, entrants)| entrants.len() > 1) {
            entrants.iter().for_each(|entrant| self.set_of[*entrant] = Some(self.sets.len() as u32));
            self.sets.push(Set { entrants, meetings: Vec::new(), ahead });
        }
        for meeting in meetings {
            if let Some(set) = self.set_of[meeting.entrant].filter(|set| self.set_of[meeting.rival] == Some(*set)) {
                self.sets[set as usize].meetings.push(*meeting);
            }
        }
        self.sets[known..].iter().flat_map(|set| &set.entrants).for_each(|entrant| self.set_of[*entrant] = None);
    }

    /// A row for each entrant of the sets, with the value of each key.
    fn small_table(&self, sets: &[Set]) -> Result<(Frame, Vec<Key>), Failure> {
        let entrants = Vec::from_iter(
            sets.iter().flat_map(|set| set.entrants.iter().map(|entrant| (*entrant, set.meetings_of(*entrant)))),
        );
        let mut small = self.league.frame.alike(entrants.len());
        for LeagueInput { expr, is_summed, slot } in &self.league.inputs {
            let values = self.frame.column(expr.term.slot);
            let value = |(entrant, meetings): &(Row, &[Meeting])| match is_summed {
                true => sum(&Vec::from_iter(meetings.iter().filter_map(|meeting| values.get(meeting.row)))).map(Some),
                false => Ok(values.get(*entrant)),
            };
            let column = Column::try_build(entrants.len(), |rows| entrants[rows].iter().map(value).collect());
            small
                .fill(*slot, column.map_err(|error: TooLong| Failure { span: expr.span, cause: error.into() })?.into());
        }
        let keys = self
            .league
            .keys
            .iter()
            .map(|key| key.evaluate(&mut small, &[]).map_err(Failure::in_no_row))
            .collect::<Result<_, _>>()?;
        Ok((small, keys))
    }

    fn round(&mut self, tables: &mut SmallTables) -> Result<(), Failure> {
        let (league, frame) = (self.league, self.frame);
        let (sets, unmet): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.sets).into_iter().partition(|set| set.have_all_met(league, frame));
        unmet.into_iter().for_each(|set| record(tables, league, set, Vec::new(), false));
        let (small, keys) = self.small_table(&sets)?;
        let numbers = Vec::from_iter(sets.iter().zip(0..).flat_map(|(set, number)| vec![number; set.entrants.len()]));
        let by_set =
            Key::numbers(&Column::of_codes(small.rows, |row| numbers[row.index()]).into(), Direction::Ascending);
        // With a level for each key, a mark says which key is the first to tell an entrant from the one before.
        let sorted = sort(small.rows, &Vec::from_iter([by_set].into_iter().chain(keys).map(|key| vec![key])));
        let mut start = 0;
        for mut set in sets {
            let (size, rows) = (set.entrants.len(), &sorted.order[start..][..set.entrants.len()]);
            set.entrants = rows.iter().map(|row| set.entrants[row.index() - start]).collect();
            let marks = &sorted.marks[start + 1..start + size];
            let deepest = marks
                .iter()
                .copied()
                .filter(|mark| *mark != TIED)
                .min()
                .filter(|_| league.among_tied == AmongTied::Restart)
                .unwrap_or(TIED - 1);
            let cuts =
                Vec::from_iter([0].into_iter().chain((1..size).filter(|at| marks[at - 1] <= deepest)).chain([size]));
            let parts = cuts.windows(2).map(|cut| (set.ahead + cut[0], &set.entrants[cut[0]..cut[1]]));
            parts
                .clone()
                .for_each(|(ahead, entrants)| entrants.iter().for_each(|entrant| self.ahead[*entrant] = ahead as u32));
            if cuts.len() > 2 && league.among_tied != AmongTied::Once {
                self.add_sets(parts.map(|(ahead, entrants)| (ahead, entrants.to_vec())), &set.meetings);
            }
            let values =
                rows.iter().flat_map(|row| league.keys.iter().map(|key| small.value(&key.expr.term, *row))).collect();
            record(tables, league, set, values, cuts.len() > 2);
            start += size;
        }
        Ok(())
    }
}

fn record(
    tables: &mut SmallTables,
    league: &MiniLeague,
    Set { entrants, meetings, .. }: Set,
    values: Vec<Option<Value>>,
    has_split: bool,
) {
    let parent = tables.last.get(&entrants[0]).copied();
    tables.last.extend(entrants.iter().map(|entrant| (*entrant, tables.all.len())));
    tables.all.push(SmallTable { league: league.standing, parent, entrants, values, has_split, meetings });
}
