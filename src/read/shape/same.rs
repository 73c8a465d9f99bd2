//! `same`: writes each listed entrant with its first spelling. The others are then gone from the table, so nothing that
//! comes later can tell them apart, or publish them.

use crate::entrant::same::Spellings;
use crate::expr::Name;
use crate::ids::{Id, InputColumn};
use crate::message::Error;
use crate::parallel;
use crate::rules::Headers;
use crate::rules::spec::{Join, Rule, Spec};
use crate::table::rewrite::Rewrite;
use crate::table::{Heading, Joined, Table};
use crate::value::BLOCK;
use crate::value::text::name_key;

/// For the input. A column that `[unfold]` will make is respelled in those that fill it.
pub fn respell(table: Table, spec: &Spec) -> Result<Table, Error> {
    if spec.input.same.is_empty() {
        return Ok(table);
    }
    let headers = Headers::new(&table.headings.raw);
    let mut fills = Vec::new();
    for (name, filling) in spec.unfold.iter().flat_map(|unfold| &unfold.into) {
        // Unfolding tells of a range that runs backward.
        let columns = filling.iter().filter_map(|columns| headers.columns(columns)?.ok()).flatten();
        fills.extend(columns.map(|column| (column, &*name.key)));
    }
    rewrite(table, |column, heading| {
        let filled = fills.iter().filter(|(from, _)| *from == column).map(|(_, key)| *key);
        Spellings::of(spec, &Vec::from_iter(filled.chain([&*heading.key])))
    })
}

/// For the column of `unfold.label`, whose cells were headers until now.
pub fn respell_labels(table: Table, spec: &Spec) -> Result<Table, Error> {
    let Some(label) = spec.unfold.as_ref().and_then(|unfold| unfold.label.as_ref()) else { return Ok(table) };
    rewrite(table, |_, heading| match heading.key == label.key {
        true => Spellings::of(spec, &[&label.key]),
        false => Spellings::default(),
    })
}

/// For a joined table, whose columns may be brought in with its name before theirs.
pub fn respell_joined(table: Table, spec: &Spec, join: &Join) -> Result<Table, Error> {
    if spec.input.same.is_empty() {
        return Ok(table);
    }
    rewrite(table, |_, heading| {
        let renamed = name_key(&format!("{}_{}", join.table.text, heading.key));
        Spellings::of(spec, &[&heading.key, &renamed])
    })
}

/// The names under `same` that are no formula, and no column of any table. `headings` are those that the rules see.
pub fn unplaced_spellings<'a>(
    spec: &'a Spec,
    table: &Table,
    joined: &[Joined],
    headings: &[Heading],
) -> impl Iterator<Item = &'a Name> {
    spec.input.same.iter().map(|same| &same.column).filter(move |name| {
        let tables = [table].into_iter().chain(joined.iter().map(|joined| &joined.table));
        let mut all = tables.flat_map(|table| &table.headings.raw).chain(headings);
        let is_formula =
            spec.by_key.get(&name.key).is_some_and(|new| matches!(spec.columns[*new].rule, Rule::Formula(_)));
        !is_formula && !all.any(|heading| heading.key == name.key)
    })
}

fn rewrite<'a>(table: Table, spellings_of: impl Fn(InputColumn, &Heading) -> Spellings<'a>) -> Result<Table, Error> {
    let all = table.headings.iter_enumerated().map(|(column, heading)| (column, spellings_of(column, heading)));
    let changed = Vec::from_iter(all.filter(|(column, spellings)| has_other_spelling(&table, *column, spellings)));
    if changed.is_empty() {
        return Ok(table);
    }
    let table = table.written_out()?;
    let mut rewrite = Rewrite::new(table.text.end(), table.row_count())?;
    rewrite.rows(std::slice::from_ref(&table), BLOCK, |_, row, piece| {
        piece.start_row(row, None);
        let mut copied_to = InputColumn::new(0);
        for (column, spellings) in &changed {
            if let Some(first) = spellings.respelled(&row.cell(*column)) {
                piece.copy(row, copied_to..*column);
                piece.text(first);
                copied_to = column.plus(1);
            }
        }
        piece.copy(row, copied_to..table.headings.next_key());
    })?;
    let mut headings = table.headings.clone();
    // A program that gave the table must not take these cells back from its own copy.
    changed.iter().for_each(|(column, _)| headings[*column].original = None);
    Ok(rewrite.finish(table, headings.raw))
}

fn has_other_spelling(table: &Table, column: InputColumn, spellings: &Spellings) -> bool {
    let has_one = |rows| {
        let mut has_one = false;
        table.each_cell(column, rows, |text| has_one = has_one || spellings.respelled(text).is_some());
        has_one
    };
    !spellings.is_empty() && parallel::map(parallel::ranges(table.row_count(), BLOCK), has_one).contains(&true)
}
