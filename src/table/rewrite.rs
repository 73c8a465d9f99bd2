//! Writes the rows of some tables as a new one, on all threads. Stacking, unfolding and their kin all end in plain
//! delimited text, so nothing that reads or writes cells needs to know of them. Each row keeps its source and its line.

use std::ops::Range;
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::data::{Shape, Table};
use super::heading::Heading;
use super::lines::RowLines;
pub use super::new_rows::NewRows;
use super::new_rows::lie_tidily;
use super::source::{SourceRows, Taken};
use super::text::{PADDING, Text};
use super::walk::CutRow;
use crate::ids::{Id, InputColumn, Row};
use crate::message::{Error, Fault};
use crate::value::BLOCK;
use crate::{limits, machine, parallel};

/// The new table, as far as it is written.
pub struct Rewrite {
    /// Its `lines` has only the rows that are not on the line after the one before.
    whole: NewRows,
    starts: Vec<u32>,
    next_line: Option<u32>,
    sources: Vec<SourceRows>,
}

fn room_for<T>(count: usize) -> Result<Vec<T>, Fault> {
    let mut items = Vec::new();
    items.try_reserve(count).map_err(|_| limits::out_of_memory())?;
    Ok(machine::with_huge_pages(items))
}

impl Rewrite {
    /// `bytes` and `rows` are about how large it will be.
    pub fn new(bytes: usize, rows: usize) -> Result<Rewrite, Fault> {
        let rows = rows.min(limits::ROWS);
        let mut whole = NewRows::default();
        whole.content = String::from_utf8(room_for(bytes.min(limits::INPUT_BYTES) + PADDING)?).unwrap_or_default();
        whole.origins = room_for(rows)?;
        Ok(Rewrite { whole, starts: room_for(rows)?, next_line: None, sources: Vec::new() })
    }

    /// Has `write` make any number of new rows for each row of the tables. It is told which table that is. A thread takes
    /// `at_once` rows at a time.
    pub fn rows(
        &mut self,
        tables: &[Table],
        at_once: usize,
        write: impl Fn(usize, &CutRow, &mut NewRows) + Sync,
    ) -> Result<(), Error> {
        self.rows_with_shortcut(tables, at_once, |_, _| None, write)
    }

    /// The same where `write` may do no more than copy each row whole, after some cells that are alike for all. `leading`
    /// gives those for a table and one of its sources, if so. Rows that lie tidily are then copied without being cut up.
    pub fn rows_with_shortcut<'a>(
        &mut self,
        tables: &[Table],
        at_once: usize,
        leading: impl Fn(usize, usize) -> Option<Vec<&'a str>> + Sync,
        write: impl Fn(usize, &CutRow, &mut NewRows) + Sync,
    ) -> Result<(), Error> {
        // A table with no rows has a job too, to be listed among the sources.
        let jobs_of = |(at, table): (usize, &Table)| {
            parallel::ranges(table.row_count().max(1), at_once).map(move |rows| (at, rows))
        };
        let jobs = Vec::from_iter(tables.iter().enumerate().flat_map(jobs_of));
        let make = |job: Range<usize>, piece: &mut NewRows| {
            let (at, rows) = jobs[job.start].clone();
            piece.clear();
            let table = &tables[at];
            let Some(first) = table.starts.get(Row::new(rows.start)) else { return };
            let source = table.source_at(*first);
            match leading(at, source).filter(|_| lie_tidily(table, &rows)) {
                Some(cells) => piece.copy_whole(table, source, rows, &cells),
                None => piece.rewrite(table, rows, |row, piece| write(at, row, piece)),
            }
        };
        let (mut done, mut listed) = (0, 0);
        parallel::in_order(jobs.len(), 1, make, |piece| {
            let (at, rows) = &jobs[done];
            let table = &tables[*at];
            (done, listed) = (done + 1, if rows.start == 0 { 0 } else { listed });
            if rows.end >= table.row_count() {
                piece.sources.push((piece.content.len() as u32, table.sources.len() - 1));
            }
            for (start, source) in &piece.sources {
                let start = (self.whole.content.len() as u32).saturating_add(*start);
                for own in table.sources.get(listed..=*source).unwrap_or_default() {
                    let has_stored_fractions = own.has_stored_fractions || !table.text.stored_fractions.is_empty();
                    // A row starts after its line feed, and the last of the source before may be empty.
                    self.sources.push(SourceRows {
                        start: if self.sources.is_empty() { 0 } else { start.saturating_add(1) },
                        has_stored_fractions,
                        ..own.clone()
                    });
                }
                listed = listed.max(source + 1);
            }
            self.append(piece)
        })?;
        self.whole.faults.stop()
    }

    /// Adds `count` rows that no file has.
    pub fn add_rows(&mut self, count: usize, write: impl Fn(usize, &mut NewRows) + Sync) -> Result<(), Fault> {
        let start = self.whole.content.len() as u32 + 1;
        self.sources.extend(
            self.sources
                .first()
                .map(|first| SourceRows { start, taken: Taken::Added, ..first.clone() })
                .filter(|_| count > 0),
        );
        let make = |rows: Range<usize>, piece: &mut NewRows| {
            piece.clear();
            rows.for_each(|row| write(row, piece));
        };
        parallel::in_order(count, BLOCK, make, |piece| self.append(piece))
    }

    /// Adds a row to the last source, as if it stood on `line` there.
    pub fn add_typed_row<'a>(&mut self, line: usize, cells: impl Iterator<Item = &'a str>) -> Result<(), Fault> {
        let mut piece = NewRows::default();
        piece.start_typed_row(line);
        cells.for_each(|cell| piece.text(cell));
        self.append(&mut piece)
    }

    fn append(&mut self, piece: &mut NewRows) -> Result<(), Fault> {
        let (shift, whole) = (self.whole.content.len() as u32, &mut self.whole);
        if whole.content.len() + piece.content.len() > limits::INPUT_BYTES {
            return Err(limits::table_too_large());
        } else if self.starts.len() + piece.lines.len() > limits::ROWS {
            return Err(limits::too_many_rows());
        }
        whole.content.try_reserve(piece.content.len() + PADDING).map_err(|_| limits::out_of_memory())?;
        whole.content.push_str(&piece.content);
        self.starts.extend(piece.lines.iter().map(|(start, _)| start + shift));
        let jumps = piece.lines.iter().filter(|(_, line)| self.next_line.replace(line.wrapping_add(1)) != Some(*line));
        whole.lines.extend(jumps.map(|(start, line)| (start + shift, *line)));
        whole.error_cells.extend(piece.error_cells.iter().map(|(start, field)| (start + shift, *field)));
        whole.origins.extend(&piece.origins);
        whole.parts.extend(&piece.parts);
        piece.faults.stop().unwrap_or_else(|error| whole.faults.absorb(error));
        Ok(())
    }

    /// `like` gives all that is not in the rows. Each heading gets the field of its own place.
    pub fn finish(self, like: Table, headings: Vec<Heading>) -> Table {
        let NewRows { content, lines, error_cells, origins, parts, .. } = self.whole;
        let mut text = Text::delimited(content, b',');
        let starts: Arc<TiVec<Row, u32>> = Arc::new(self.starts.into());
        (text.origin, text.error_cells) = (like.text.origin, error_cells);
        text.lines = Some(RowLines { starts: starts.clone(), jumps: lines });
        Table {
            text: text.into(),
            starts,
            headings: (0..).zip(headings).map(|(field, heading)| Heading { field, ..heading }).collect(),
            sources: self.sources.into(),
            shape: Shape {
                origins: Some(Arc::new(origins.into())),
                parts: (!parts.is_empty()).then(|| Arc::new(parts.into())),
                ..like.shape
            },
            ..like
        }
    }
}

/// Some columns as ranges of neighbours, which can be copied together.
pub fn neighbours(columns: impl IntoIterator<Item = InputColumn>) -> Vec<Range<InputColumn>> {
    let columns = Vec::from_iter(columns);
    columns.chunk_by(|a, b| a.plus(1) == *b).map(|run| run[0]..run[0].plus(run.len())).collect()
}
