//! The sets of rows that have been found so far. Group functions, rankings and views mostly gather by the same columns.
//!
//! Equal sets are kept once, however they were asked for. So a glance tells that two columns are spread over the same.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::order::{self, Key};
use crate::value::{Column, Kind, Sets, Words};

#[derive(Default)]
pub struct KnownSets(Mutex<HashMap<Vec<Identity>, Known>>);

/// A column's address, and whether it is text.
type Identity = (usize, bool);

struct Known {
    sets: Arc<Sets>,
    /// While these last, no other column gets one of the addresses.
    _columns: Vec<Weak<Column>>,
}

impl KnownSets {
    pub fn get(&self, mut columns: Vec<(Arc<Column>, &Kind)>, rows: usize, words: &Words) -> Arc<Sets> {
        columns.retain(|(column, _)| !column.is_uniform());
        let identity = |(column, kind): &(Arc<Column>, &Kind)| (Arc::as_ptr(column).addr(), **kind == Kind::Text);
        let mut identities = Vec::from_iter(columns.iter().map(identity));
        identities.sort_unstable();
        let all = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = all().get(&identities) {
            return known.sets.clone();
        }
        let found =
            order::sets(rows, columns.iter().map(|(column, kind)| Key::matching(column, kind, words)).collect());
        let mut all = all();
        let equal = all.values().find(|known| *known.sets == found).map(|known| known.sets.clone());
        let sets = equal.unwrap_or_else(|| found.into());
        let _columns = columns.iter().map(|(column, _)| Arc::downgrade(column)).collect();
        all.insert(identities, Known { sets: sets.clone(), _columns });
        sets
    }

    /// Frees the sets that no column or ranking has.
    pub fn forget_unused(&mut self) {
        let all = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut entries = HashMap::<*const Sets, usize>::new();
        all.values().for_each(|known| *entries.entry(Arc::as_ptr(&known.sets)).or_default() += 1);
        let is_used = |known: &Known| Arc::strong_count(&known.sets) > entries[&Arc::as_ptr(&known.sets)];
        let unused = Vec::from_iter(all.iter().filter(|(_, known)| !is_used(known)).map(|(key, _)| key.clone()));
        unused.iter().for_each(|key| drop(all.remove(key)));
    }
}
