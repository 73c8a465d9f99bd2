//! Short cuts into wide rows. A cell is found by reading its row from the left, so asking for each cell of a row in
//! turn would cost the square of its width.

use std::sync::{OnceLock, PoisonError, RwLock};

use foldhash::HashMap;

use super::cells::Cells;

/// The fields before this one are near enough to the start of their row.
const NEAR: usize = 32;
/// The start of one cell in so many is kept.
const STRIDE: usize = 8;
/// Threads that read different rows seldom meet at one lock.
const SHARDS: usize = 61;

/// By the start of a row: where some of its cells start.
type Shard = RwLock<HashMap<usize, Box<[u32]>>>;

/// It knows only the rows in which a far cell has been asked for.
#[derive(Default)]
pub struct WideRows(OnceLock<Vec<Shard>>);

impl WideRows {
    /// Where to start reading for a field of the row at `start`, and how many cells to pass over from there. `cells`
    /// are that row's. `None` if it ends sooner.
    pub fn near(&self, start: usize, field: usize, cells: Cells) -> Option<(usize, usize)> {
        if field < NEAR {
            return Some((start, field));
        }
        let shard = &self.0.get_or_init(|| (0..SHARDS).map(|_| Shard::default()).collect())[start % SHARDS];
        let find = |starts: &[u32]| Some((*starts.get(field / STRIDE)? as usize, field % STRIDE));
        if let Some(starts) = shard.read().unwrap_or_else(PoisonError::into_inner).get(&start) {
            return find(starts);
        }
        let starts = cells.map_while(Result::ok).step_by(STRIDE).map(|cell| cell.start as u32).collect();
        find(shard.write().unwrap_or_else(PoisonError::into_inner).entry(start).or_insert(starts))
    }
}
