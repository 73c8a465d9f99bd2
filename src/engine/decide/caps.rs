//! Caps: how many entrants of one school, department or the like may hold a tier that has a quota.

use crate::engine::plan::{AwardPlan, CapPlan};
use crate::engine::record::{Events, Problem, Ranking, Remark};
use crate::expr::Frame;
use crate::ids::{Id, Position, Row};
use crate::message::Code;
use crate::order::Groups;
use typed_index_collections::TiVec;

/// One cap, as it holds for each row.
pub struct Cap {
    /// In rank order, since every tier walks down them and would else wait for memory at each step.
    limits: TiVec<Position, Limit>,
    values: usize,
}

#[derive(Clone, Copy)]
pub struct Limit {
    /// The number of the row's school or the like.
    pub value: u32,
    /// `u32::MAX`, which no count reaches, for a row that has no cap.
    pub most: u32,
}

impl Cap {
    /// The `cap`-th of an award.
    pub fn new(plan: &AwardPlan, cap: usize, ranking: &Ranking, frame: &Frame, events: &mut Events) -> Cap {
        let (CapPlan { by, size }, award) = (&plan.caps[cap], plan.column);
        let groups = Groups::new(frame.rows, vec![frame.matching(&by.term)]);
        let mut rows: TiVec<Row, Limit> =
            groups.by_row().into_iter().map(|value| Limit { value, most: u32::MAX }).collect();
        let is_constant = size.columns.is_empty();
        for row in Row::all(frame.rows).filter(|row| frame.value(&by.term, *row).is_some()) {
            match frame.value(&size.term, row).map(|places| places.as_whole()) {
                None => {}
                Some(Some(places)) => rows[row].most = places.clamp(0, i64::from(u32::MAX) - 1) as u32,
                Some(None) => {
                    events.problem(|| Problem::CapNotWhole { award, cap, row });
                    if is_constant {
                        break;
                    }
                }
            }
        }
        // Seats may rightly differ between the groups of a ranking, but then more often one is mistyped.
        for group in groups.iter().filter(|_| !is_constant) {
            if let Some(odd) = group.iter().find(|row| rows[**row].most != rows[group[0]].most) {
                events.remark(Code::CapsDiffer, || Remark::CapsDiffer { award, cap, rows: [group[0], *odd] });
            }
        }
        Cap { limits: ranking.order.iter().map(|row| rows[*row]).collect(), values: groups.len() }
    }

    pub fn limit(&self, position: Position) -> Limit {
        self.limits[position]
    }
}

/// How much of each cap is in use in the group that is being filled.
pub struct CapCounts<'a> {
    caps: &'a [Cap],
    /// By cap, and then by value.
    held: Vec<Vec<u32>>,
    /// The rows that hold a place, so that giving places back costs no more than taking them did.
    holders: Vec<Position>,
}

impl<'a> CapCounts<'a> {
    pub fn new(caps: &'a [Cap]) -> CapCounts<'a> {
        CapCounts { caps, held: caps.iter().map(|cap| vec![0; cap.values]).collect(), holders: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.caps.is_empty()
    }

    /// For each cap, how many of this row's value hold a place, and how many may.
    fn counts(&self, position: Position) -> impl Iterator<Item = (u32, u32)> {
        self.caps
            .iter()
            .zip(&self.held)
            .map(move |(cap, held)| (held[cap.limits[position].value as usize], cap.limits[position].most))
    }

    /// The first cap that has no room for this row.
    pub fn full(&self, position: Position) -> Option<usize> {
        self.counts(position).position(|(held, most)| held >= most)
    }

    /// The first cap that this row, which holds a place, is over.
    pub fn passed(&self, position: Position) -> Option<usize> {
        self.counts(position).position(|(held, most)| held > most)
    }

    pub fn share_a_value(&self, cap: usize, a: Position, b: Position) -> bool {
        self.caps[cap].limits[a].value == self.caps[cap].limits[b].value
    }

    pub fn hold(&mut self, position: Position) {
        self.holders.push(position);
        self.caps.iter().zip(&mut self.held).for_each(|(cap, held)| held[cap.limits[position].value as usize] += 1);
    }

    pub fn holders(&self) -> usize {
        self.holders.len()
    }

    /// Gives back the places of all but the first `kept` holders.
    pub fn release(&mut self, kept: usize) {
        for position in self.holders.drain(kept..) {
            self.caps.iter().zip(&mut self.held).for_each(|(cap, held)| held[cap.limits[position].value as usize] -= 1);
        }
    }
}
