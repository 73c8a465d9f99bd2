//! A few rows of a large table that stand for all, when their parts are checked.
//!
//! `mark > out_of` comes out alike wherever one subject has one mark, and a million pupils have only a few hundred
//! different marks. So it is enough to unfold rows among which each column has all of its values.

use std::collections::HashSet;

use crate::engine::record::Record;
use crate::expr::{Ast, Form, Param};
use crate::ids::{Id, InputColumn, Row};
use crate::parallel;
use crate::rules::Headers;
use crate::rules::spec::{Rule, Spec};
use crate::table::Table;
use crate::value::{BLANK, BLOCK, Column};

/// How many values of a column are remembered. One that has been forgotten only makes the sample larger.
const REMEMBERED: usize = 4096;

/// `whole` is the run on the whole rows of `table`. `None` where all rows must be unfolded, or may as well be.
pub fn of(parts: &Spec, table: &Table, whole: &Record) -> Option<Table> {
    let [(_, filling)] = &parts.unfold.as_ref()?.into[..] else { return None };
    if whole.table.row_count() <= BLOCK || !checks_only_values(parts, whole) {
        return None;
    }
    let headers = Headers::new(&whole.table.headings.raw);
    let columns = filling.iter().map(|columns| headers.columns(columns)?.ok()).collect::<Option<Vec<_>>>()?.concat();
    let values = |column: &InputColumn| Some(&**whole.frame.column(whole.numbers[*column]?));
    let values: Vec<&Column> = columns.iter().map(values).collect::<Option<_>>()?;
    let rows = parallel::map(values, rows_with_new_values).concat();
    let as_read = |row: Row| table.row_from(whole.table.origin(row)?.index());
    let mut kept: Vec<Row> = rows.into_iter().map(as_read).collect::<Option<_>>()?;
    kept.sort_unstable();
    kept.dedup();
    let mut sample = table.clone();
    sample.keep_rows(kept.into());
    Some(sample)
}

/// Whether all that the rules may have to tell of a part follows from its column and its number there.
fn checks_only_values(parts: &Spec, whole: &Record) -> bool {
    let is_of_row = |key: &str| whole.resolved.names.input(key).is_some();
    let is_plain = |rule: &Rule| match rule {
        Rule::Formula(_) | Rule::Ranking(_) => true,
        Rule::Join(join) => {
            join.on.iter().all(|[_, ours]| !is_of_row(&ours.key) && !parts.by_key.contains_key(&ours.key))
        }
        Rule::Award(_) => false,
    };
    let (mut pending, mut seen) = (Vec::from_iter(parts.notices.iter().map(|notice| &notice.when.ast)), HashSet::new());
    let is_filled = |ast: &Ast| {
        let mut filled = parts.unfold.iter().flat_map(|unfold| &unfold.into);
        matches!(&ast.form, Form::Name(name) if filled.any(|(own, _)| own.key == name.key))
    };
    while let Some(expr) = pending.pop() {
        // A part's label and number are the same in all rows, however they are read.
        let names_cell = expr.walk().any(is_filled);
        for ast in expr.walk() {
            let Form::Name(name) = &ast.form else {
                if ast.reads_other_rows()
                    || matches!(ast.form, Form::Range(..))
                    || (names_cell && may_read_spelling(ast))
                {
                    return false;
                }
                continue;
            };
            match parts.by_key.get(&name.key).map(|column| &parts.columns[*column].rule) {
                Some(Rule::Formula(formula)) => pending.extend(seen.insert(&name.key).then_some(&formula.ast)),
                None if !is_of_row(&name.key) => {}
                _ => return false,
            }
        }
    }
    parts.columns.iter().all(|column| is_plain(&column.rule))
}

/// As `mark = 'absent'` does, to which two blanks may differ.
fn may_read_spelling(ast: &Ast) -> bool {
    match &ast.form {
        Form::Text(_) => true,
        Form::Call(call) => call.params().any(|(param, _)| param == Param::Written),
        _ => false,
    }
}

/// Among them is the first row with each value.
fn rows_with_new_values(column: &Column) -> Vec<Row> {
    let (mut rows, mut remembered) = (Vec::new(), vec![None; REMEMBERED]);
    for (block, own) in column.blocks().iter().zip(parallel::ranges(column.len(), BLOCK)) {
        if !block.is_scaled() {
            rows.extend(own.map(Row::new));
            continue;
        }
        let place = |units: i64| {
            // The scale moves the place, so that 85 and 85.0 do not keep putting each other out.
            let place = (units as usize).wrapping_add(1500 * block.scale as usize) % REMEMBERED;
            // A blank would fall on the place of zero.
            if units < 0 { REMEMBERED - 1 - place } else { place }
        };
        // Soon every mark has been met, and then a block's bounds show that it has no new one.
        let is_known = |units: i64| remembered[place(units)] == Some((units, block.scale));
        if block.bounds.is_none_or(|(low, high)| (low..=high).all(is_known)) && (!block.has_blank || is_known(BLANK)) {
            continue;
        }
        let mut row = Row::new(own.start);
        block.each_unit(|units| {
            let place = place(units);
            if remembered[place] != Some((units, block.scale)) {
                remembered[place] = Some((units, block.scale));
                rows.push(row);
            }
            row = row.plus(1);
        });
    }
    rows
}
