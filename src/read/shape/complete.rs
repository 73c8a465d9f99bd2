//! `complete`: adds a row for each combination of some columns' values that no row has.

use crate::wording::counted;
use typed_index_collections::TiVec;

use crate::ids::{Id, InputColumn, Row};
use crate::limits;
use crate::message::{Code, Error, Fault, Faults, Notices};
use crate::order::{Groups, Key};
use crate::rules::Headers;
use crate::rules::spec::Input;
use crate::table::rewrite::Rewrite;
use crate::table::{Loaded, Loader, Reading, Table};
use crate::value::text::BlankWords;
use crate::value::{BLOCK, Words};
use crate::wording::{listed, quoted, thousands};

/// The distinct values of one column, in the order in which they first appear.
struct Values {
    column: InputColumn,
    texts: Vec<String>,
    /// Which each row has; `None` for a blank.
    of_row: TiVec<Row, Option<u32>>,
}

/// Values are equal as they are in a group.
fn values(table: &Table, columns: &[InputColumn], blank_words: &BlankWords) -> Result<Vec<Values>, Error> {
    let wanted = Vec::from_iter(
        columns.iter().map(|column| (*column, table.headings[*column].declared.clone().unwrap_or(Reading::Text))),
    );
    let (words, faults, notices) = (&mut Words::default(), &mut Faults::default(), &mut Notices::default());
    let loaded = Loader { table, blank_words, words, faults, notices }.load(&wanted);
    faults.stop()?;
    let distinct = |(column, loaded): (&InputColumn, Loaded)| {
        let groups = Groups::new(table.row_count(), vec![Key::matching(&loaded.column, &loaded.kind, words)]);
        let mut filled = Vec::from_iter(groups.iter().filter(|rows| loaded.column.get(rows[0]).is_some()));
        filled.sort_unstable_by_key(|rows| rows[0]);
        let mut of_row = TiVec::from(vec![None; table.row_count()]);
        (0..).zip(&filled).for_each(|(value, rows)| rows.iter().for_each(|row| of_row[*row] = Some(value)));
        Values {
            column: *column,
            texts: filled.iter().map(|rows| table.counted_cell(rows[0], *column).into_owned()).collect(),
            of_row,
        }
    };
    Ok(columns.iter().zip(loaded).map(distinct).collect())
}

pub fn complete(table: Table, input: &Input) -> Result<Table, Error> {
    let (Some(first), Some(last)) = (input.complete.first(), input.complete.last()) else { return Ok(table) };
    let (table, headers) = (table.written_out()?, Headers::new(&table.headings.raw));
    let columns = Vec::from_iter(input.complete.iter().filter_map(|name| headers.get(&name.key)));
    let values = values(&table, &columns, &input.blank)?;
    let too_many = || {
        let sizes = values.iter().map(|own| {
            format!("{} of {}", counted(own.texts.len(), "value"), quoted(&table.headings[own.column].name))
        });
        let message = format!(
            "with {}, this passes the limit of {} added rows or 4 GiB",
            listed(sizes, 5, "and"),
            thousands(limits::ADDED_ROWS)
        );
        Fault::rules(Code::Limit, first.span.to(last.span), message)
            .with_help("name only columns in which every value should meet every other")
    };
    let all = values.iter().map(|own| own.texts.len()).fold(1, usize::saturating_mul);
    if all > table.row_count() + limits::ADDED_ROWS {
        return Err(too_many().into());
    }
    // A combination is a number whose digits are its values.
    let mut is_there = vec![false; all];
    let number =
        |row: Row| values.iter().try_fold(0, |number, own| Some(number * own.texts.len() + own.of_row[row]? as usize));
    table.rows().filter_map(number).for_each(|number| is_there[number] = true);
    let missing = Vec::from_iter((0..all as u32).filter(|number| !is_there[*number as usize]));
    let text = |number: u32, at: usize| {
        let later: usize = values[at + 1..].iter().map(|own| own.texts.len()).product();
        &values[at].texts[number as usize / later % values[at].texts.len()]
    };
    let row_bytes =
        |number: &u32| table.headings.len() + (0..values.len()).map(|at| text(*number, at).len()).sum::<usize>();
    let bytes = missing.iter().map(row_bytes).fold(table.text.end(), usize::saturating_add);
    if missing.len() > limits::ADDED_ROWS || bytes > limits::INPUT_BYTES {
        return Err(too_many().into());
    } else if missing.is_empty() {
        return Ok(table);
    }

    let mut rewrite = Rewrite::new(bytes, table.row_count() + missing.len())?;
    rewrite.rows(std::slice::from_ref(&table), BLOCK, |_, row, piece| {
        piece.start_row(row, None);
        piece.copy(row, InputColumn::new(0)..table.headings.next_key());
    })?;
    let layout = Vec::from_iter(table.headings.keys().map(|column| columns.iter().position(|own| *own == column)));
    rewrite.add_rows(missing.len(), |row, piece| {
        piece.start_added_row();
        layout.iter().for_each(|at| piece.text(at.map_or("", |at| text(missing[row], at))));
    })?;
    let headings = table.headings.raw.clone();
    Ok(Table { completed: columns, ..rewrite.finish(table, headings) })
}
