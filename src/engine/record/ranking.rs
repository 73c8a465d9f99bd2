//! Who came where. It is kept in rank order, and put in row order only on demand.

use std::borrow::Cow;
use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use typed_index_collections::TiVec;

use super::small_tables::SmallTables;
use crate::ids::{GroupId, Id, IdRange, Position, Row};
use crate::machine;
use crate::order::{TIED, tie_starts};
use crate::value::{BLANK, Column, Sets, Value, Vector};

/// The marks of the sort that start a group, and a standing within it.
pub const NEW_GROUP: u8 = 0;
pub const NEW_STANDING: u8 = 1;

/// How many positions ahead a writer asks for memory. Among its scattered reads, the processor misses that these are in sequence.
pub const READ_AHEAD: usize = 64;

/// What a row is to a ranking. Within a group the rows are sorted by this first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Ranked,
    Unranked,
    /// Under `each`: a row with no team.
    NoTeam,
    /// Under `each`: the first of a ranked team's unranked rows.
    Remainder,
    /// Under `each`: a row for which an earlier one stands. It has no position.
    Member,
}

impl Standing {
    /// `standings` holds each as its number, or is `None` when every row is ranked.
    pub fn of(standings: Option<&Column>, row: Row) -> Standing {
        use Standing::*;
        standings
            .map_or(Ranked, |standings| [Ranked, Unranked, NoTeam, Remainder, Member][standings.code(row) as usize])
    }
}

/// The positions of one group: its ranked entrants, and then its others.
#[derive(Clone, Copy, Default)]
pub struct Group {
    pub start: Position,
    pub ranked_end: Position,
    pub end: Position,
}

impl Group {
    pub fn ranked(self) -> Range<Position> {
        self.start..self.ranked_end
    }

    pub fn entrants(self) -> Range<Position> {
        self.start..self.end
    }
}

#[derive(Default)]
pub struct Ranking {
    /// The row at each position; under `each`, only those that stand for an entrant. The output shares it when it has the same order.
    pub order: Arc<Vec<Row>>,
    pub marks: TiVec<Position, u8>,
    pub groups: TiVec<GroupId, Group>,
    pub ranks: TiVec<Position, Option<NonZeroU32>>,
    /// Whether `ranks` counts halves, as the fractional method needs.
    pub in_halves: bool,
    pub standings: Option<Arc<Column>>,
    /// Under `each`: the rows of each entrant. The first stands for them all.
    pub entrants: Option<Arc<Sets>>,
    /// In a published record: whether some entrants, or some of their ties, cannot be seen.
    pub is_partial: bool,
    /// The ties whose entrants a person has decided shall all get a prize for which they tie, in order.
    pub shared: Vec<Range<Position>>,
    pub small_tables: SmallTables,
    pub indexes: RankingIndexes,
}

#[derive(Default)]
pub struct RankingIndexes {
    positions: OnceLock<Vec<Position>>,
    ranks_by_row: OnceLock<Arc<Column>>,
    tie_starts: OnceLock<Vec<u32>>,
    first_rows: OnceLock<TiVec<GroupId, Option<Row>>>,
}

impl Ranking {
    #[inline(always)]
    pub fn row(&self, position: Position) -> Row {
        self.order[position.index()]
    }

    pub fn rows(&self, positions: Range<Position>) -> &[Row] {
        &self.order[positions.indexes()]
    }

    pub fn standing(&self, row: Row) -> Standing {
        if self.leader(row) == row { Standing::of(self.standings.as_deref(), row) } else { Standing::Member }
    }

    pub fn rank(&self, position: Position) -> Option<Value> {
        let (mut units, scale) = self.ranks(position..position.plus(1));
        units.find(|units| *units != BLANK).map(|units| Value::Scaled(units, scale))
    }

    /// The ranks at some positions, as units and their scale.
    #[inline(always)]
    pub fn ranks(&self, positions: Range<Position>) -> (impl Iterator<Item = i64>, u32) {
        machine::prefetch(&self.ranks.raw, positions.start.index() + READ_AHEAD);
        self.in_units(&self.ranks.raw[positions.indexes()])
    }

    #[inline(always)]
    fn in_units(&self, ranks: &[Option<NonZeroU32>]) -> (impl Iterator<Item = i64>, u32) {
        let (factor, scale) = if self.in_halves { (5, 1) } else { (1, 0) };
        let units = move |rank: &Option<NonZeroU32>| rank.map_or(BLANK, |rank| i64::from(rank.get()) * factor);
        (ranks.iter().map(units), scale)
    }

    /// The number of the entrant that a row belongs to. They are counted in the order of the table.
    #[inline]
    fn entrant(&self, row: Row) -> usize {
        self.entrants.as_ref().map_or(row.index(), |entrants| entrants.of(row))
    }

    /// For each entrant.
    pub fn positions(&self) -> &[Position] {
        self.indexes.positions.get_or_init(|| {
            let mut positions = machine::zeroed(self.order.len());
            Position::all(self.order.len()).for_each(|position| positions[self.entrant(self.row(position))] = position);
            positions
        })
    }

    /// A column in row order, from the value at each entrant's position.
    pub fn by_row(&self, value: impl Fn(Position) -> Option<Value> + Sync + Send) -> Arc<Column> {
        let positions = self.positions();
        self.spread(Column::of_values(positions.len(), |entrant| value(positions[entrant.index()])))
    }

    /// The same for the ranks, which need no index of positions.
    pub fn ranks_by_row(&self) -> Arc<Column> {
        // No lock is held while the threads work, since one of them may come here too.
        let ranks = self.indexes.ranks_by_row.get().cloned().unwrap_or_else(|| self.put_ranks_in_row_order());
        self.indexes.ranks_by_row.get_or_init(|| ranks).clone()
    }

    fn put_ranks_in_row_order(&self) -> Arc<Column> {
        if self.groups.iter().all(|group| group.ranked().is_empty()) {
            return self.spread(Column::uniform(None, self.order.len()));
        }
        let mut ranks: Vec<Option<NonZeroU32>> = machine::zeroed(self.order.len());
        for position in self.groups.iter().flat_map(|group| group.ranked().iter()) {
            ranks[self.entrant(self.row(position))] = self.ranks[position];
        }
        self.spread(Column::build(ranks.len(), |some| {
            let (units, scale) = self.in_units(&ranks[some]);
            Vector::Scaled { units: units.collect(), scale }
        }))
    }

    fn spread(&self, of_entrants: Column) -> Arc<Column> {
        Arc::new(match &self.entrants {
            Some(entrants) => Column::spread(of_entrants, entrants),
            None => of_entrants,
        })
    }

    /// The row that stands for the entrant that a row belongs to.
    pub fn leader(&self, row: Row) -> Row {
        self.entrants.as_ref().map_or(row, |entrants| entrants.first(entrants.of(row)))
    }

    /// The position of the entrant that a row belongs to.
    pub fn position(&self, row: Row) -> Position {
        self.positions()[self.entrant(row)]
    }

    /// All the rows of a group's entrants.
    pub fn rows_of_group(&self, group: Group) -> Cow<'_, [Row]> {
        let leaders = self.rows(group.entrants());
        let Some(entrants) = &self.entrants else { return leaders.into() };
        leaders.iter().flat_map(|leader| entrants.rows(entrants.of(*leader))).copied().collect()
    }

    pub fn group_at(&self, position: Position) -> GroupId {
        self.groups.partition_point(|group| group.end <= position)
    }

    /// The first of a group's rows in the table.
    pub fn first_row(&self, group: GroupId) -> Option<Row> {
        let first = |group: &Group| self.rows(group.entrants()).iter().copied().min();
        self.indexes.first_rows.get_or_init(|| self.groups.iter().map(first).collect())[group]
    }

    pub fn is_shared(&self, position: Position) -> bool {
        self.shared
            .get(self.shared.partition_point(|tie| tie.end <= position))
            .is_some_and(|tie| tie.contains(&position))
    }

    pub fn starts_tie(&self, position: Position) -> bool {
        self.marks[position] != TIED
    }

    /// The positions that tie with a ranked one, its own included.
    pub fn tie_at(&self, position: Position) -> Range<Position> {
        let starts = self.indexes.tie_starts.get_or_init(|| tie_starts(&self.marks.raw));
        let next = starts.partition_point(|start| *start as usize <= position.index());
        Position::new(starts[next - 1] as usize)..Position::new(starts[next] as usize)
    }
}
