//! In a list of matches, one whose other side was left blank still counts for the side that is there.

use std::collections::HashSet;

use crate::engine::plan::RankingPlan;
use crate::engine::record::Record;
use crate::expr::{Ast, Form, Mention};
use crate::ids::{ColumnRef, InputColumn, Row};
use crate::message::{Code, Fix, Notice, Notices, Phrase};
use crate::rules::Part;
use crate::rules::spec::Rule;
use crate::value::text::name_key;
use crate::wording::toml_string;

pub fn note(record: &Record, notices: &mut Notices) {
    let (table, resolved) = (&record.table, &record.resolved);
    let of_teams = || record.plan.steps.keys().filter_map(|column| record.ranking_plan(column));
    let plans = record.sides().into_iter().chain(of_teams()).filter(|_| resolved.has_matches);
    let Some((plan, side)) = plans.filter_map(|plan| Some((plan, side_column(record, plan)?))).next() else { return };
    let has_blanks = plan.each.iter().any(|each| record.frame.column(each.term.slot).has_blank());
    let is_direct = plan.each.iter().any(|each| each.term.column == Some(ColumnRef::Input(side)));
    if (is_direct && !has_blanks) || provides_for_it(record, side) {
        return;
    }
    // Two parts with no `opponent` in the rules may be a pair of partners, of whom the second is often not there.
    let is_match =
        |row: Row| record.sides().is_some() || resolved.unfolded().any(|column| !table.cell(row, column).is_empty());
    let (mut rows, mut blanks) = (table.rows(), Vec::new());
    // A word such as BYE, which the rules call blank, was typed on purpose.
    table.each_cell(side, 0..table.row_count(), |cell| blanks.extend(rows.next().filter(|_| cell.is_empty())));
    blanks.retain(|row| !table.is_added(*row) && is_match(*row));
    blanks.dedup_by_key(|row| table.origin(*row));
    for row in blanks {
        notices.add(Code::BlankSide, || {
            let place = table.cell_place(row, side);
            let column = Phrase::column(place.column.as_deref().unwrap_or_default());
            let (key, value) = ("needs".to_owned(), toml_string(&table.headings[side].name));
            Notice::new(say!("doubt-blank-side", row = table.row_named(row), column = column))
                .with_help(say!("doubt-blank-side-help"))
                .with_cure(say!("doubt-cure-bye"), Fix::AddRule { section: "unfold", key, value })
                .at(place)
        });
    }
}

/// The unfolded column that names a ranking's entrants, by itself or in a formula.
fn side_column(record: &Record, plan: &RankingPlan) -> Option<InputColumn> {
    let sources = |column: ColumnRef| match column.as_new().map(|new| (new, &record.spec().columns[new].rule)) {
        Some((new, rule @ Rule::Formula(_))) => {
            let columns = |mention| record.resolved.names.columns(mention, Part::Definition(new));
            rule.mentions().into_iter().flat_map(columns).collect()
        }
        _ => vec![column],
    };
    let columns = plan.each.iter().filter_map(|each| each.term.column).flat_map(sources);
    columns.filter_map(ColumnRef::as_input).find(|column| record.resolved.unfolded().any(|own| own == *column))
}

/// Whether the rules ask anywhere if the other side is blank.
fn provides_for_it(record: &Record, side: InputColumn) -> bool {
    let (spec, heading) = (record.spec(), &record.table.headings[side]);
    let is_side = |ast: &Ast| matches!(&ast.form, Form::Name(name) if name.key == heading.key);
    let is_other = |ast: &Ast| ast.as_opponent().is_some_and(is_side);
    let mut others = HashSet::<String>::from_iter(heading.unfolded_from.iter().map(|name| name_key(name)));
    let formulas = spec.columns.iter().filter(|it| matches!(&it.rule, Rule::Formula(expr) if is_other(&expr.ast)));
    others.extend(formulas.map(|formula| formula.name.key.clone()));
    let names_other = |ast: &Ast| {
        is_other(ast) || ast.mentions().any(|it| matches!(it, Mention::Value(name) if others.contains(&name.key)))
    };
    let asks = |ast: &Ast| {
        tested(ast).is_some_and(names_other)
            || ast.as_opponent().is_some_and(|inner| inner.walk().filter_map(tested).any(is_side))
    };
    let before = spec.before.iter().flat_map(|before| before.expressions());
    spec.expressions().chain(before).any(|(expr, _)| expr.ast.walk().any(asks))
}

/// `x`, if this is `x is blank` or `coalesce(x, …)`.
fn tested(ast: &Ast) -> Option<&Ast> {
    let Form::Call(call) = &ast.form else { return None };
    call.arguments.first().filter(|_| matches!(call.function.name(), "is blank" | "coalesce"))
}
