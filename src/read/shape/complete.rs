//! `complete`: adds a row for each combination of some columns' values that no row has.

use super::carry::carried;
use super::describing::Uses;
use super::distinct::Distinct;
use crate::ids::{Id, InputColumn, Row};
use crate::limits;
use crate::message::{Code, Error, Fault, Faults, Phrase};
use crate::rules::Headers;
use crate::rules::spec::Spec;
use crate::table::rewrite::Rewrite;
use crate::table::{Reading, Table};
use crate::value::BLOCK;

/// `reading` says how the rules read a column.
pub fn complete(
    table: Table,
    spec: &Spec,
    uses: impl FnOnce() -> Uses,
    reading: &dyn Fn(InputColumn) -> Reading,
) -> Result<Table, Error> {
    let input = &spec.input;
    let (Some(first), Some(last)) = (input.complete.first(), input.complete.last()) else { return Ok(table) };
    let (table, headers) = (table.written_out()?, Headers::new(&table.headings.raw));
    let columns = Vec::from_iter(input.complete.iter().filter_map(|name| headers.get(&name.key)));
    let as_group = |column: &InputColumn| (*column, table.headings[*column].declared.clone().unwrap_or(Reading::Text));
    let mut faults = Faults::default();
    let values = Distinct::of_columns(&table, &Vec::from_iter(columns.iter().map(as_group)), &input.blank, &mut faults);
    faults.stop()?;
    let too_many = || {
        let size = |own: &Distinct| {
            say!("rows-values-of", count = own.len(), column = Phrase::column(&table.headings[own.column].name))
        };
        let message =
            say!("rows-too-many-added", values = Phrase::and(values.iter().map(size), 5), most = limits::ADDED_ROWS);
        Fault::rules(Code::Limit, first.span.to(last.span), message).with_help(say!("rows-too-many-added-help"))
    };
    let all = values.iter().map(|own| own.len()).fold(1, usize::saturating_mul);
    if all > table.row_count() + limits::ADDED_ROWS {
        return Err(too_many().into());
    }
    let missing = missing(&table, &values, all);
    if missing.len() > limits::ADDED_ROWS {
        return Err(too_many().into());
    } else if missing.is_empty() {
        return Ok(table);
    }

    let carried = carried(&table, spec, &uses(), reading, &values);
    let weights =
        Vec::from_iter((1..=values.len()).map(|next| values[next..].iter().map(Distinct::len).product::<usize>()));
    let digit = |number: u32, at: usize| number / weights[at] as u32 % values[at].len() as u32;
    // The cells of an added row are those of `complete`, and then the carried ones.
    let text = |number: u32, at: usize| match at.checked_sub(values.len()) {
        None => values[at].text(digit(number, at)),
        Some(at) => carried[at].text(digit(number, carried[at].owner)),
    };
    let filled = Vec::from_iter(columns.iter().copied().chain(carried.iter().map(|own| own.cells.column)));
    let row_bytes =
        |number: &u32| table.headings.len() + (0..filled.len()).map(|at| text(*number, at).len()).sum::<usize>();
    let bytes = missing.iter().map(row_bytes).fold(table.text.end(), usize::saturating_add);
    if bytes > limits::INPUT_BYTES {
        return Err(too_many().into());
    }

    let mut rewrite = Rewrite::new(bytes, table.row_count() + missing.len())?;
    rewrite.rows(std::slice::from_ref(&table), BLOCK, |_, row, piece| {
        piece.start_row(row, None);
        piece.copy(row, InputColumn::new(0)..table.headings.next_key());
    })?;
    let layout = Vec::from_iter(table.headings.keys().map(|column| filled.iter().position(|own| *own == column)));
    rewrite.add_rows(missing.len(), |row, piece| {
        piece.start_added_row();
        layout.iter().for_each(|at| piece.text(at.map_or("", |at| text(missing[row], at))));
    })?;
    let headings = table.headings.raw.clone();
    let mut table = rewrite.finish(table, headings);
    table.shape.completed = columns;
    Ok(table)
}

/// Those of `all` the combinations that no row has, in order. Each is a number whose digits are its values.
fn missing(table: &Table, values: &[Distinct], all: usize) -> Vec<u32> {
    let number = |row: Row| {
        values.iter().try_fold(0, |number, own| {
            (own.of_row[row] != Distinct::BLANK).then(|| number * own.len() + own.of_row[row] as usize)
        })
    };
    // A bit each stays in the cache.
    let mut bits = vec![0u64; all.div_ceil(64)];
    table.rows().filter_map(number).for_each(|number| bits[number / 64] |= 1 << (number % 64));
    (0..all as u32).filter(|number| bits[*number as usize / 64] >> (number % 64) & 1 == 0).collect()
}
