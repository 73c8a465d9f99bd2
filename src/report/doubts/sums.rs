//! A lowest sum that comes first because it has fewer rows: someone who is missing from one file must not win by it.

use std::collections::HashSet;
use std::sync::Arc;

use crate::engine::plan::Step;
use crate::engine::record::{Ranking, Record};
use crate::expr::{Ast, BoundExpr, Form, ParsedExpr};
use crate::ids::Row;
use crate::message::{Code, Fix, Notice, Notices, Place};
use crate::order::Direction;
use crate::report::who;
use crate::rules::spec::Rule;
use crate::value::{Operator, Sets};

pub fn note(record: &Record, notices: &mut Notices) {
    for (column, definition) in record.spec().columns.iter_enumerated() {
        let (Rule::Ranking(rule), Some(plan), Some(ranking)) =
            (&definition.rule, record.ranking_plan(column), record.ranking(column))
        else {
            continue;
        };
        let Some(key) = plan.by.first().filter(|key| key.direction == Direction::Ascending) else { continue };
        let Some([fewest, most]) =
            summed(record, &rule.by[0].expr, &key.expr).find_map(|groups| unequal(ranking, &groups))
        else {
            continue;
        };
        notices.add(Code::UnequalRows, || {
            Notice::new(say!(
                "doubt-fewer-rows",
                ranking = who::heading(record, column),
                who = who::entrant(record, Some(plan), fewest.1),
                fewest = fewest.0,
                other = who::entrant(record, Some(plan), most.1),
                most = most.0,
            ))
            .with_help(say!("doubt-fewer-rows-help"))
            .with_cure(say!("doubt-cure-complete"), Fix::edit("input", "complete"))
            .with_cure(say!("doubt-cure-only-complete"), Fix::edit("rank", "only"))
            .at_all([record.table.row_place(fewest.1), Place::in_rules(key.expr.span)])
        });
    }
}

/// The groups that a key adds up, itself or through formulas. A sum that is divided by a column is taken for a mean.
fn summed<'a>(record: &'a Record, written: &'a ParsedExpr, key: &'a BoundExpr) -> impl Iterator<Item = Arc<Sets>> {
    let divides = |ast: &Ast| matches!(&ast.form, Form::Chain(_, rest) if rest.iter().any(|(operator, by)| *operator == Operator::Divide && by.mentions().next().is_some()));
    let (mut pending, mut seen, mut exprs) = (vec![(written, key)], HashSet::new(), Vec::new());
    while let Some((written, expr)) = pending.pop() {
        if written.ast.walk().any(divides) {
            continue;
        }
        exprs.push(expr);
        for column in expr.columns.iter().filter_map(|column| column.as_new()).filter(|column| seen.insert(*column)) {
            if let (Rule::Formula(written), Some(Step::Formula(expr))) =
                (&record.spec().columns[column].rule, &record.plan.steps[column])
            {
                pending.push((written, expr));
            }
        }
    }
    exprs.into_iter().flat_map(|expr| expr.summed_groups(&record.frame))
}

/// The sizes of the smallest and the largest of `groups` among rivals, each with a row, if they differ.
fn unequal(ranking: &Ranking, groups: &Sets) -> Option<[(usize, Row); 2]> {
    ranking.groups.iter().find_map(|rivals| {
        let sizes = ranking.rows(rivals.ranked()).iter().map(|row| (groups.rows(groups.of(*row)).len(), *row));
        let (fewest, most) = sizes.clone().min_by_key(|(size, _)| *size).zip(sizes.max_by_key(|(size, _)| *size))?;
        (fewest.0 < most.0).then_some([fewest, most])
    })
}
