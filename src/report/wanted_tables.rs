//! The optional tables that an error of the rules' own rests on, and that nobody gave.

use std::collections::{BTreeSet, HashSet};

use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::expr::BoundExpr;
use crate::ids::{ColumnRef, NewColumn};
use crate::message::{Fix, Phrase};
use crate::table::Role;
use crate::wording::printable;

/// The joins whose columns `expr` uses, also through formulas.
fn joins_behind(record: &Record, expr: &BoundExpr) -> BTreeSet<NewColumn> {
    let (mut pending, mut seen, mut joins) = (expr.columns.clone(), HashSet::new(), BTreeSet::new());
    while let Some(column) = pending.pop() {
        match column {
            ColumnRef::Input(input) => {
                if let Role::Joined(join) = record.table.headings[input].role {
                    joins.insert(join);
                }
            }
            ColumnRef::New(new) => {
                if let Some(Step::Formula(formula)) = record.plan.steps[new].as_ref().filter(|_| seen.insert(new)) {
                    pending.extend(&formula.columns);
                }
            }
        }
    }
    joins
}

/// A cure for each of them that says what it is to hold.
pub fn cures(record: &Record, condition: &BoundExpr) -> Vec<(Phrase, Fix)> {
    let cure = |join: NewColumn| {
        let Some(Step::Join(plan)) = &record.plan.steps[join] else { return None };
        let is_absent = plan.rule.takes_table() && record.table.join(join).size() == 0;
        let (name, about) = (&plan.rule.table.text, plan.rule.about.as_ref().filter(|_| is_absent)?);
        let about = printable(about.trim_end_matches(['.', '。', ' '])).into_owned();
        let label = say!("asked-cure-give-table", name = Phrase::code(name), about = about);
        Some((label, Fix::GiveTable { name: name.clone() }))
    };
    joins_behind(record, condition).into_iter().filter_map(cure).collect()
}
