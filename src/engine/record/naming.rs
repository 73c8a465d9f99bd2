//! What a record keeps about its entrants' names. All of it is worked out when a name is first needed.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use typed_index_collections::TiVec;

use crate::engine::plan::Naming;
use crate::ids::{ColumnRef, NewColumn, Row};

#[derive(Default)]
pub struct Namings {
    pub rows: OnceLock<Named>,
    /// For each new column that is a ranking.
    pub rankings: OnceLock<TiVec<NewColumn, OnceLock<Named>>>,
}

/// The rows, or the entrants of one ranking.
pub struct Named {
    /// `None` for a ranking whose entrants are called what the rows are.
    pub naming: Option<Naming>,
    /// Only the rows that share their name with another entrant.
    pub namesakes: OnceLock<HashMap<Row, Arc<Apart>>>,
}

/// What tells some namesakes apart.
pub struct Apart {
    pub columns: Vec<ColumnRef>,
    /// Whether no two of them are equal in those.
    pub is_enough: bool,
}
