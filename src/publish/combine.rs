//! Puts together what the views of one file show, as a reader could by looking from one to another.
//!
//! The *base* is a view that has every row: as a list, or as the cells of a grid. Each other view is matched to it by the
//! cells that both show, and adds its columns if it has every entrant. Only redacted views come in, so nothing else can
//! have a part in it.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use super::redact::{Field, Redacted};
use crate::engine::record::{Output, ShownColumn, Values};
use crate::ids::{ColumnRef, Id, InputColumn, Row};
use crate::message::Fault;
use crate::rules::{Part, spec};
use crate::table::{Builder, Heading};
use crate::value::Column;
use crate::value::text::fold;

pub struct Combined {
    /// Which of the redacted views it is; past the last, if it has been added.
    pub record: usize,
    /// For each view that can take its reasons from it: its row for each of that view's.
    pub links: Vec<Option<Vec<Row>>>,
}

/// Where a column's cells are.
enum Cells {
    Base(InputColumn),
    /// Under each value of `across`.
    Spread(Vec<InputColumn>),
    /// Those values themselves.
    Under(Vec<String>),
    /// In another view, with its row for each of ours.
    Other(usize, InputColumn, Rc<Vec<Row>>),
}

struct Joint<'a> {
    views: &'a [Redacted],
    base: &'a Redacted,
    /// The base's row, and in a grid which value of `across`.
    rows: Vec<(Row, Option<usize>)>,
    columns: Vec<(ColumnRef, Cells)>,
}

fn rule(view: &Redacted) -> &spec::Output {
    &view.resolved.spec().outputs[view.output.view]
}

/// The base takes the place of its own view if that is a list, and is otherwise added to `views`.
pub fn combine(views: &mut Vec<Redacted>) -> Result<Option<Combined>, Fault> {
    let list = views.iter().position(|view| rule(view).only.is_none() && rule(view).each.is_empty());
    let grid = || views.iter().position(|view| rule(view).only.is_none() && view.across.is_some());
    let Some(base) = list.filter(|_| views.len() > 1).or_else(grid) else { return Ok(None) };
    let mut joint = Joint::new(views, base);
    let own_columns = joint.columns.len();
    (0..views.len()).filter(|view| *view != base).for_each(|view| joint.take_in(view));
    let links = (0..views.len()).map(|view| if list == Some(view) { None } else { joint.link(&views[view]) }).collect();
    let record = list.unwrap_or(views.len());
    if list.is_none() || joint.columns.len() > own_columns {
        let redacted = joint.redacted()?;
        views.splice(record..views.len().min(record + 1), [redacted]);
    }
    Ok(Some(Combined { record, links }))
}

impl<'a> Joint<'a> {
    fn new(views: &'a [Redacted], base: usize) -> Joint<'a> {
        let base = &views[base];
        let mut known = Vec::from_iter(base.known.iter().map(|(column, at)| (*column, *at)));
        known.sort_unstable();
        let mut joint = Joint {
            views,
            base,
            rows: base.table.rows().map(|row| (row, None)).collect(),
            columns: known.into_iter().map(|(column, at)| (column, Cells::Base(at))).collect(),
        };
        let Some(by) = base.across else { return joint };
        let made = Vec::from_iter(base.output.columns.iter().filter_map(|shown| {
            if let (Some(under), Values::Cells(at, _)) = (&shown.under, &shown.values) {
                Some((under, shown.column, *at))
            } else {
                None
            }
        }));
        let values = Vec::from_iter(made.chunk_by(|a, b| a.0 == b.0));
        for (at, (_, column, _)) in values.first().into_iter().flat_map(|first| first.iter().enumerate()) {
            joint.columns.push((*column, Cells::Spread(values.iter().map(|value| value[at].2).collect())));
        }
        joint.columns.push((by, Cells::Under(values.iter().map(|value| value[0].0.clone()).collect())));
        let rows_of = |row: Row| {
            let cells = base.table.cells(row);
            let filled = Vec::from_iter(
                (0..values.len())
                    .filter(|value| values[*value].iter().any(|(.., at)| !cells[*at].is_empty()))
                    .map(|value| (row, Some(value))),
            );
            if filled.is_empty() { vec![(row, None)] } else { filled }
        };
        joint.rows = base.table.rows().flat_map(rows_of).collect();
        joint
    }

    fn cells(&self, column: ColumnRef) -> Option<&Cells> {
        self.columns.iter().find(|(own, _)| *own == column).map(|(_, cells)| cells)
    }

    fn text(&self, cells: &'a Cells, at: usize) -> Cow<'a, str> {
        match (cells, self.rows[at]) {
            (Cells::Base(column), (row, _)) => self.base.table.cell(row, *column),
            (Cells::Spread(columns), (row, Some(value))) => self.base.table.cell(row, columns[value]),
            (Cells::Under(values), (_, Some(value))) => values[value].as_str().into(),
            (Cells::Spread(_) | Cells::Under(_), (_, None)) => "".into(),
            (Cells::Other(view, column, rows), _) => self.views[*view].table.cell(rows[at], *column),
        }
    }

    /// The columns that say which entrant a row of a view with `each` is, if both show them all.
    fn each_columns(&self, view: &Redacted) -> Option<Vec<ColumnRef>> {
        let columns =
            rule(view).each.iter().chain(&rule(view).split).map(|name| view.resolved.names.column(name, Part::Output));
        columns
            .map(|column| (view.known.contains_key(&column) && self.cells(column).is_some()).then_some(column))
            .collect()
    }

    fn shared_columns(&self, view: &Redacted) -> Vec<ColumnRef> {
        self.columns.iter().map(|(column, _)| *column).filter(|column| view.known.contains_key(column)).collect()
    }

    /// For each of our rows, and then for each of the view's: what it has in these columns.
    fn keys(&self, view: &Redacted, columns: &[ColumnRef]) -> [Vec<String>; 2] {
        let key = |cells: &mut dyn Iterator<Item = Cow<str>>| {
            String::from_iter(cells.map(|cell| format!("{}:{}", fold(&cell).len(), fold(&cell))))
        };
        let ours = Vec::from_iter(columns.iter().filter_map(|column| self.cells(*column)));
        [
            (0..self.rows.len()).map(|at| key(&mut ours.iter().map(|cells| self.text(cells, at)))).collect(),
            view.table
                .rows()
                .map(|row| key(&mut columns.iter().map(|column| view.table.cell(row, view.known[column]))))
                .collect(),
        ]
    }

    /// Adds the columns of a view that has a row for each of ours.
    fn take_in(&mut self, at: usize) {
        let view = &self.views[at];
        let mut new = Vec::from_iter(
            view.known.iter().map(|(column, at)| (*column, *at)).filter(|(column, _)| self.cells(*column).is_none()),
        );
        let columns =
            if rule(view).each.is_empty() { Some(self.shared_columns(view)) } else { self.each_columns(view) };
        let Some(columns) = columns.filter(|_| rule(view).only.is_none() && !new.is_empty()) else { return };
        let [ours, theirs] = self.keys(view, &columns);
        let Some(rows) = matches(&ours, &theirs, true).map(Rc::new) else { return };
        new.sort_unstable();
        self.columns.extend(new.into_iter().map(|(column, cells)| (column, Cells::Other(at, cells, rows.clone()))));
    }

    /// Our row for each of a view's, if we have every result that it shows and each of its rows can be found.
    fn link(&self, view: &Redacted) -> Option<Vec<Row>> {
        let has_each = !rule(view).each.is_empty();
        let has_all = view.known.keys().all(|column| column.as_input().is_some() || self.cells(*column).is_some());
        (has_all && (!has_each || self.each_columns(view).is_some())).then_some(())?;
        let [ours, theirs] = self.keys(view, &self.shared_columns(view));
        matches(&theirs, &ours, !has_each)
    }

    fn redacted(&self) -> Result<Redacted, Fault> {
        let (base, mut builder) = (self.base, Builder::default());
        // A list keeps its own fields in front, so that it is still written from this.
        let shown = base.output.columns.iter().filter(|_| base.across.is_none());
        let own = Vec::from_iter(shown.filter_map(|shown| {
            if let Values::Cells(at, _) = shown.values { Some((shown.column, Cells::Base(at))) } else { None }
        }));
        let all = Vec::from_iter(own.iter().chain(&self.columns));
        for at in 0..self.rows.len() {
            builder.start_row(at + 1)?;
            all.iter()
                .map(|(_, cells)| self.text(cells, at))
                .chain(["".into()])
                .enumerate()
                .try_for_each(|(field, text)| builder.cell(field, &text))?;
        }
        let field = |(at, (column, cells)): (usize, &&(ColumnRef, Cells))| {
            let heading = match cells {
                Cells::Base(own) => base.table.headings[*own].clone(),
                Cells::Spread(own) => base.table.headings[own[0]].clone(),
                Cells::Under(_) => Heading::new(base.resolved.names.label(*column), 0),
                Cells::Other(view, own, _) => self.views[*view].table.headings[*own].clone(),
            };
            Field {
                column: *column,
                is_known: at >= own.len() || matches!(cells, Cells::Base(own) if base.known.get(column) == Some(own)),
                heading,
            }
        };
        let (mut redacted, places) = Redacted::new(
            &base.resolved,
            all.iter().enumerate().map(field).collect(),
            builder,
            base.table.decimal_comma,
        );
        redacted.vacant.columns = self.views.iter().flat_map(|view| &view.vacant.columns).copied().collect();
        let columns = base
            .output
            .columns
            .iter()
            .zip(places)
            .take(own.len())
            .map(|(shown, at)| ShownColumn { values: Values::Cells(at, None), ..shown.clone() });
        redacted.output = Output {
            view: base.output.view,
            rows: base.output.rows.clone(),
            columns: columns.collect(),
            sections: base.output.sections.clone(),
        };
        for (column, cells) in &self.columns {
            let (view, row): (_, &(dyn Fn(usize) -> Row + Sync)) = match cells {
                Cells::Spread(_) => {
                    redacted.has_all_filled.push(*column);
                    continue;
                }
                Cells::Other(view, _, rows) => (&self.views[*view], &{
                    let rows = &rows[..];
                    move |at| rows[at]
                }),
                Cells::Base(_) | Cells::Under(_) => (base, &{
                    let rows = &self.rows[..];
                    move |at| rows[at].0
                }),
            };
            if let Some((award, fields)) = column.as_new().and_then(|award| view.fields.get_key_value(&award)) {
                redacted.fields.insert(*award, Column::of_codes(self.rows.len(), |at| fields.code(row(at.index()))));
            }
        }
        Ok(redacted)
    }
}

/// The first of `offered` that equals each of `asked`. `None` if one has none, or has several where it `must_be_one`.
fn matches(asked: &[String], offered: &[String], must_be_one: bool) -> Option<Vec<Row>> {
    let mut rows: HashMap<&str, (Row, bool)> = HashMap::new();
    for (row, key) in Row::all(offered.len()).zip(offered) {
        rows.entry(key).and_modify(|(_, is_one)| *is_one = false).or_insert((row, true));
    }
    asked
        .iter()
        .map(|key| rows.get(&**key).filter(|(_, is_one)| *is_one || !must_be_one).map(|(row, _)| *row))
        .collect()
}
