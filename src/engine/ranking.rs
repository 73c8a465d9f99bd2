//! Ranks the entrants of each group. A *position* is a place in the sorted order of all rows.

use super::plan::RankingPlan;
use super::teams::Teams;
use super::{Messages, Run, numbering};
use crate::error::{Error, Fault};
use crate::expr::{BoundExpr, KeyValues};
use crate::machine;
use crate::order::{Direction, Key, sort};
use crate::rules::spec::Method;
use crate::value::{BLANK, Column, Value, Vector};
use crate::wording::{brief, counted, listed, quoted};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

/// The marks of the sort that start a group, and a standing within it.
pub(super) const NEW_GROUP: u8 = 0;
const NEW_STANDING: u8 = 1;

/// What a row is to a ranking. Within a group the rows are sorted by this first.
pub mod standing {
    pub const RANKED: i64 = 0;
    pub const UNRANKED: i64 = 1;
    /// Under `each`: a row with no team.
    pub const LONE: i64 = 2;
    /// Under `each`: the first of a ranked team's unranked rows.
    pub const REMAINDER: i64 = 3;
    /// Under `each`: a row for which an earlier one stands.
    pub const MEMBER: i64 = 4;
}

/// Where a group's positions start, where its unranked entrants and its members start, and where it ends.
#[derive(Clone, Copy)]
pub struct Group([u32; 4]);

impl Group {
    pub fn ranked(self) -> Range<usize> {
        self.0[0] as usize..self.0[1] as usize
    }

    pub fn entrants(self) -> Range<usize> {
        self.0[0] as usize..self.0[2] as usize
    }

    pub fn all(self) -> Range<usize> {
        self.0[0] as usize..self.0[3] as usize
    }
}

pub struct Ranking {
    pub plan: RankingPlan,
    /// The row at each position.
    pub order: Arc<Vec<u32>>,
    pub marks: Vec<u8>,
    pub groups: Vec<Group>,
    /// By position; 0 for none, and doubled for the fractional method.
    ranks: Vec<u32>,
    pub keys: Vec<KeyValues>,
    pub within: Vec<Arc<Column>>,
    pub only: Option<Arc<Column>>,
    pub teams: Option<Teams>,
    /// `None` when every row is ranked.
    standings: Option<Arc<Column>>,
    positions: OnceLock<Vec<u32>>,
}

pub(super) fn evaluate_all(expressions: &[BoundExpr], run: &mut Run) -> Result<Vec<Arc<Column>>, Fault> {
    expressions.iter().map(|expression| expression.evaluate(&mut run.frame)).collect()
}

impl Ranking {
    pub(super) fn decide(plan: RankingPlan, run: &mut Run, messages: &mut Messages) -> Result<Ranking, Error> {
        let mut ranking = Ranking {
            keys: plan.by.iter().map(|key| key.evaluate(&mut run.frame)).collect::<Result<_, _>>()?,
            within: evaluate_all(&plan.within, run)?,
            only: plan.only.as_ref().map(|only| only.evaluate(&mut run.frame)).transpose()?,
            plan,
            order: Arc::default(),
            marks: Vec::new(),
            groups: Vec::new(),
            ranks: Vec::new(),
            teams: None,
            standings: None,
            positions: OnceLock::new(),
        };
        let group_keys = ranking.group_keys(run);
        ranking.standings = ranking.find_unranked(run, messages);
        if !ranking.plan.each.is_empty() {
            let columns = evaluate_all(&ranking.plan.each, run)?;
            let (teams, standings) = Teams::form(&ranking, columns, group_keys.clone(), run);
            (ranking.teams, ranking.standings) = (Some(teams), Some(standings.into()));
            for (at, key) in ranking.plan.by.iter().enumerate() {
                let differs = |a, b| ranking.keys[at].key.code(a) != ranking.keys[at].key.code(b);
                ranking.check_teams(
                    run,
                    &key.expression,
                    false,
                    differs,
                    |row| ranking.key(run, at, row),
                    &mut messages.faults,
                );
            }
            messages.faults.stop()?;
        }
        let standing_key =
            ranking.standings.iter().map(|standings| Key::numbers(standings, Direction::Ascending)).collect();
        let mut sorted =
            sort(run.frame.rows, &[group_keys, standing_key, ranking.keys.iter().map(|key| key.key.clone()).collect()]);
        ranking.groups = ranking.find_groups(&sorted.order, &sorted.marks);
        // Unranked rows are shown in input order, whatever their later keys say.
        for group in &ranking.groups {
            sorted.order[group.ranked().end..group.entrants().end].sort_unstable();
        }
        (ranking.order, ranking.marks) = (sorted.order.into(), sorted.marks);
        ranking.ranks = numbering::ranks(ranking.plan.method, &ranking.groups, &ranking.marks);
        Ok(ranking)
    }

    pub fn group_keys(&self, run: &Run) -> Vec<Key> {
        let key = |(expression, column): (&BoundExpr, _)| {
            Key::ordered(column, &expression.style.kind, Direction::Ascending, &run.frame.words)
        };
        self.plan.within.iter().zip(&self.within).map(key).collect()
    }

    /// Rows that fail `only` or have no first key; the second kind gets a notice.
    fn find_unranked(&self, run: &Run, messages: &mut Messages) -> Option<Arc<Column>> {
        let first =
            self.keys.first().map(|key| &key.column).filter(|first| self.only.is_some() || first.has_blank())?;
        let keyless = AtomicUsize::new(0);
        let standings = Column::build(run.frame.rows, |rows| {
            let mut codes =
                self.only.as_ref().map_or_else(|| vec![1; rows.len()], |only| only.vector(&rows).into_codes());
            let (keys, mut count) = (first.vector(&rows), 0);
            for (at, code) in codes.iter_mut().enumerate() {
                count += usize::from((*code > 0) & keys.is_blank(at));
                *code = if (*code > 0) & !keys.is_blank(at) { standing::RANKED } else { standing::UNRANKED };
            }
            keyless.fetch_add(count, Ordering::Relaxed);
            Vector::whole(codes)
        });
        let count = keyless.into_inner();
        if count > 0 {
            messages.notices.add("unranked rows", || {
                let mut rows =
                    first.blank_rows().filter(|row| self.only.as_ref().is_none_or(|only| only.is_true(*row)));
                let names = listed((0..count).map(|_| brief(&run.label(rows.next().unwrap_or_default()))), 5, "and");
                let (key, verb) = (quoted(&self.plan.by[0].expression.text), if count == 1 { "has" } else { "have" });
                format!("{} {verb} no {key}, and so no {}: {names}", counted(count, "row"), quoted(&self.plan.name))
            });
        }
        Some(standings.into())
    }

    fn find_groups(&self, order: &[u32], marks: &[u8]) -> Vec<Group> {
        let mut groups = Vec::from_iter((order.is_empty() && self.within.is_empty()).then_some(Group([0; 4])));
        let mut starts = memchr::memchr2_iter(NEW_GROUP, NEW_STANDING, marks).peekable();
        while let Some(start) = starts.next() {
            if marks[start] == NEW_GROUP {
                groups.push(Group([start as u32; 4]));
            }
            let first_bound = match self.standing(order[start] as usize) {
                standing::RANKED => 1,
                standing::MEMBER => 3,
                _ => 2,
            };
            if let Some(Group(bounds)) = groups.last_mut() {
                bounds[first_bound..].fill(starts.peek().map_or(order.len(), |end| *end) as u32);
            }
        }
        groups
    }

    pub fn row(&self, position: usize) -> usize {
        self.order[position] as usize
    }

    pub fn standing(&self, row: usize) -> i64 {
        self.standings.as_ref().map_or(standing::RANKED, |standings| standings.code(row))
    }

    pub fn rank(&self, position: usize) -> Option<Value> {
        let (mut units, scale) = self.ranks(position..position + 1);
        units.find(|units| *units != BLANK).map(|units| Value::Scaled(units, scale))
    }

    /// The ranks at some positions, as units and their scale.
    #[inline(always)]
    pub fn ranks(&self, positions: Range<usize>) -> (impl Iterator<Item = i64>, u32) {
        let (factor, scale) = if self.plan.method == Method::Fractional { (5, 1) } else { (1, 0) };
        let units = move |rank: &u32| if *rank == 0 { BLANK } else { i64::from(*rank) * factor };
        (self.ranks[positions].iter().map(units), scale)
    }

    /// The position of the entrant that a row belongs to.
    pub fn position(&self, row: usize) -> usize {
        let positions = self.positions.get_or_init(|| {
            let mut positions = machine::zeroed(self.order.len());
            self.order.iter().zip(0..).for_each(|(row, position)| positions[*row as usize] = position);
            positions
        });
        positions[self.teams.as_ref().map_or(row, |teams| teams.leader(row))] as usize
    }

    pub fn group_at(&self, position: usize) -> usize {
        self.groups.partition_point(|group| group.all().end <= position)
    }

    pub fn by_row(&self, value: impl Fn(usize) -> Option<Value> + Sync + Send) -> Arc<Column> {
        // The first look-up builds the index, which is better done before the threads start to wait for it.
        self.order.first().map(|row| self.position(*row as usize));
        Column::build(self.order.len(), |rows| rows.map(|row| value(self.position(row))).collect()).into()
    }
}
