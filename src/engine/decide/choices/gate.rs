//! Something that has room for only so many: the places of a tier, or one school's share under a cap.

use std::collections::{BTreeMap, BTreeSet};

use crate::ids::{Position, TierId};

/// A step of the walk that fills a group: one tie at one tier. Under `split`, each row is a tie by itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    pub tier: TierId,
    pub tie: Position,
}

/// A row that asks for a tier. Bids sort in the order in which the walk meets them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bid {
    pub turn: Turn,
    pub position: Position,
}

/// It lets a whole turn through if there is any room when that turn starts.
#[derive(Default)]
pub struct Gate {
    pub room: usize,
    /// Those that it has stopped, or has yet to look at.
    pub waiting: BTreeSet<Bid>,
    holders: BTreeSet<Bid>,
    /// How many of the holders each turn has.
    sizes: BTreeMap<Turn, usize>,
}

/// Those of `bids` that have this turn.
pub fn in_turn(bids: &BTreeSet<Bid>, turn: Turn) -> impl Iterator<Item = Bid> {
    bids.range(Bid { turn, position: turn.tie }..).copied().take_while(move |bid| bid.turn == turn)
}

impl Gate {
    pub fn with_room(room: usize) -> Gate {
        Gate { room, ..Gate::default() }
    }

    pub fn held(&self) -> usize {
        self.holders.len()
    }

    pub fn room_left(&self) -> usize {
        self.room.saturating_sub(self.held())
    }

    pub fn last_turn(&self) -> Option<Turn> {
        self.holders.last().map(|bid| bid.turn)
    }

    pub fn last_holders(&self) -> Vec<Bid> {
        self.last_turn().into_iter().flat_map(|turn| in_turn(&self.holders, turn)).collect()
    }

    /// Whether the room was gone before the last holders had their turn.
    pub fn is_over(&self) -> bool {
        self.sizes.last_key_value().is_some_and(|(_, size)| self.held() - size >= self.room)
    }

    /// For a gate that is not over.
    pub fn has_room_at(&self, turn: Turn) -> bool {
        self.room_left() > 0 || Some(turn) <= self.last_turn()
    }

    /// The first that waits, if there is room at its turn.
    pub fn next_in(&self) -> Option<Bid> {
        self.waiting.first().copied().filter(|bid| self.has_room_at(bid.turn))
    }

    pub fn hold(&mut self, bid: Bid) {
        self.holders.insert(bid);
        *self.sizes.entry(bid.turn).or_default() += 1;
    }

    pub fn release(&mut self, bid: Bid) {
        self.holders.remove(&bid);
        match self.sizes.get_mut(&bid.turn) {
            Some(size @ 2..) => *size -= 1,
            _ => _ = self.sizes.remove(&bid.turn),
        }
    }
}
