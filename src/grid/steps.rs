//! Settles once, for each column, where its cells come from and the quickest way to them.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::sink::Sink;
use super::view::View;
use crate::engine::record::{Award, CellRow, Ranking, Record, ShownColumn, Values};
use crate::table::Text;
use crate::value::{Column, Style};

/// Where the cells of one column come from.
pub enum Step<'a> {
    Cell(usize),
    Value(usize, &'a Column),
    Ranks(&'a Ranking),
    Tiers(&'a Award, &'a [String]),
    ByRow(&'a Column, &'a Style),
    /// A column that `across` has made from a new one, and the row that fills it in each row that is shown.
    Across(&'a Column, &'a Style, &'a [Option<CellRow>]),
    /// The bytes of a joined column's cell in each of the rows, and the position of the first of those.
    Joined(Arc<Text>, Vec<Range<usize>>, usize),
    /// A column of any sort, the slow way.
    Any(&'a ShownColumn),
}

/// One for each column, for the rows that are shown `at` some positions.
pub fn steps<'a, S: Sink>(view: View<'a>, at: &Range<usize>) -> Vec<Step<'a>> {
    let (View { record: Record { table, .. }, output }, mut joined_cells) = (view, HashMap::new());
    // For each join: the fields that are shown, each once and in order.
    let mut wanted = HashMap::<_, Vec<usize>>::new();
    for (joined, column) in output.columns.iter().filter_map(|shown| match shown.values {
        Values::Cells(input, _) if shown.cell_rows.is_none() => table.joined(input),
        _ => None,
    }) {
        wanted.entry(joined.step).or_default().push(joined.table.headings[column].field);
    }
    for fields in wanted.values_mut() {
        fields.sort_unstable();
        fields.dedup();
    }
    let step = |shown: &'a ShownColumn| match &shown.values {
        _ if shown.has_marks() => Step::Any(shown),
        Values::ByRow(values, style) => match &shown.cell_rows {
            Some(cell_rows) => Step::Across(values, style, cell_rows),
            None => Step::ByRow(values, style),
        },
        _ if shown.cell_rows.is_some() => Step::Any(shown),
        Values::Cells(input, Some(_)) if S::WANTS_VALUES && table.headings[*input].is_joined() => Step::Any(shown),
        Values::Cells(input, Some(values)) if S::WANTS_VALUES => Step::Value(table.headings[*input].field, values),
        Values::Cells(input, _) => match table.joined(*input) {
            None => Step::Cell(table.headings[*input].field),
            Some((joined, column)) if joined.table.headings[column].typed.is_some() => Step::Any(shown),
            Some((joined, column)) => {
                let (wanted, field) = (&wanted[&joined.step], joined.table.headings[column].field);
                let cells =
                    joined_cells.entry(joined.step).or_insert_with(|| joined.cells(&output.rows[at.clone()], wanted));
                Step::Joined(cells.text.clone(), cells.of(wanted.partition_point(|own| *own < field)), at.start)
            }
        },
        Values::Ranks(ranking) => Step::Ranks(ranking),
        Values::Tiers(award, list) => Step::Tiers(award, list.names()),
    };
    output.columns.iter().map(step).collect()
}

/// Some columns, and their fields if they are neighbouring cells of the input.
pub type Neighbours = (Range<usize>, Option<Range<usize>>);

/// `None` if no two of the columns are neighbours.
pub fn neighbours(steps: &[Step], columns: Range<usize>) -> Option<Vec<Neighbours>> {
    let field = |column: usize| if let Step::Cell(field) = steps[column] { Some(field) } else { None };
    let columns = Vec::from_iter(columns);
    let all = columns.chunk_by(|a, b| field(*a).is_some_and(|own| field(*b) == Some(own + 1)));
    let with_fields =
        |some: &[usize]| (some[0]..some[0] + some.len(), field(some[0]).map(|first| first..first + some.len()));
    Some(Vec::from_iter(all.map(with_fields))).filter(|neighbours| neighbours.len() < columns.len())
}
