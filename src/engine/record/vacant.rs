//! What has left the views, because the table lacks an optional role.

use std::collections::{BTreeMap, BTreeSet};

use crate::ids::{ColumnRef, InputColumn};

/// The blank columns that stand for some missing roles.
pub type MissingRoles = BTreeSet<InputColumn>;

#[derive(Clone, Default)]
pub struct Vacant {
    /// The missing roles, and the new columns that they leave wholly blank.
    pub columns: BTreeSet<ColumnRef>,
    /// The new columns that they make the same in every row, and that no view shows. No reason tells of them.
    pub moot: BTreeSet<ColumnRef>,
    /// The views that they leave empty, each with those that do so. At least one view is never among them.
    pub views: BTreeMap<usize, MissingRoles>,
}

impl Vacant {
    pub fn has(&self, column: impl Into<Option<ColumnRef>>) -> bool {
        column.into().is_some_and(|column| self.columns.contains(&column))
    }

    pub fn is_moot(&self, column: ColumnRef) -> bool {
        self.has(column) || self.moot.contains(&column)
    }

    /// Which of the first `count` views are left.
    pub fn other_views(&self, count: usize) -> impl Iterator<Item = usize> {
        (0..count).filter(|view| !self.views.contains_key(view))
    }
}
