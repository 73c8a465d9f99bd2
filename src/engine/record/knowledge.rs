//! How much of a run a record has. Every report asks here what it may say, and nowhere else.

use std::collections::{HashMap, HashSet};

use crate::engine::plan::Names;
use crate::expr::{BoundExpr, Form};
use crate::ids::{ColumnRef, InputColumn, NewColumn};
use crate::rules::Part;
use crate::rules::spec::Rule;

pub enum Knowledge {
    /// The organiser's own record has everything.
    Whole,
    /// One that `publish/deduce.rs` has worked out from shown cells alone.
    Published(Shown),
}

impl Knowledge {
    fn shown(&self) -> Option<&Shown> {
        if let Knowledge::Published(shown) = self { Some(shown) } else { None }
    }

    /// If so it is read by entrants, to whom a line of the table or the text of a rule means nothing.
    pub fn is_published(&self) -> bool {
        self.shown().is_some()
    }

    pub fn shows(&self, column: ColumnRef) -> bool {
        self.shown().is_none_or(|shown| shown.columns.contains_key(&column))
    }

    /// Whether the frame has its true values.
    pub fn knows(&self, expr: &BoundExpr) -> bool {
        self.shown().is_none_or(|shown| shown.knows(expr))
    }

    pub fn has_all_rows(&self) -> bool {
        self.shown().is_none_or(|shown| shown.has_all_rows)
    }

    /// Where a published table has the cells of a column.
    pub fn cells_of(&self, column: ColumnRef) -> Option<InputColumn> {
        self.shown()?.columns.get(&column).copied()
    }

    /// Where it has the same cells of each row's opponent.
    pub fn opposite(&self, names: &Names, column: ColumnRef) -> Option<InputColumn> {
        self.shown()?.opposite(names, column)
    }

    /// The most values that one reason lists. A page has a reason for every row, so it lists fewer.
    pub fn most_values(&self) -> usize {
        if self.is_published() { 12 } else { 30 }
    }

    /// The most tiers that one reason tells. All of a thousand, for every row, would swamp a page.
    pub fn most_tiers(&self) -> usize {
        if self.is_published() { 10 } else { usize::MAX }
    }
}

/// What a published record has. It does not hold the rest, so this guards no secret: it tells a report which
/// expressions would be worked out from blanks, and so say something false.
pub struct Shown {
    /// Each column that is shown, and where its cells are in the record's table.
    pub columns: HashMap<ColumnRef, InputColumn>,
    pub has_all_rows: bool,
    /// Where some rows are missing: the columns in which all of those are blank.
    pub has_all_filled: Vec<ColumnRef>,
    /// The rankings in which it can be seen who played whom.
    pub with_rivals: HashSet<NewColumn>,
    /// The rankings whose ties can all be seen.
    pub with_ties: HashSet<NewColumn>,
}

impl Shown {
    /// The cells of a shown formula that is just `opponent` of this column.
    pub fn opposite(&self, names: &Names, column: ColumnRef) -> Option<InputColumn> {
        names.spec.columns.iter_enumerated().find_map(|(formula, definition)| {
            let Rule::Formula(expr) = &definition.rule else { return None };
            let Form::Name(name) = &expr.ast.as_opponent()?.form else { return None };
            self.columns
                .get(&ColumnRef::New(formula))
                .copied()
                .filter(|_| names.column(name, Part::Definition(formula)) == column)
        })
    }

    pub fn knows(&self, expr: &BoundExpr) -> bool {
        (self.has_all_rows
            || expr.gathered.iter().all(|column| column.is_some_and(|column| self.has_all_filled.contains(&column))))
            && !expr.uses_opponent
            // The rows are in the order of the view, which is not that of the table.
            && !expr.outline.goes_by_row_order
            && expr.rivals_in.is_none_or(|ranking| self.with_rivals.contains(&ranking))
            && expr.rankings.iter().all(|ranking| self.with_ties.contains(ranking))
            && expr.columns.iter().all(|column| self.columns.contains_key(column))
    }
}
