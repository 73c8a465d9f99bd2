//! The input columns that the views would write, as things to tick in `publish`.

use serde::Serialize;

use crate::api::results::Results;
use crate::engine::record::Record;
use crate::entrant::personal::looks_personal;
use crate::ids::{ColumnRef, InputColumn};
use crate::message::Error;
use crate::rules::Part;
use crate::rules::spec::{Columns, Rule};

/// How many rows are looked at to tell whether a column is personal.
const SAMPLE: usize = 500;

/// An input column, or several that are published together.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Publishable {
    /// What `publish` must have for it.
    pub entries: Vec<String>,
    /// Its headers.
    pub headers: Vec<String>,
    /// Whether `publish` allows it now.
    pub is_published: bool,
    /// Whether it seems to hold addresses, telephone numbers, dates of birth or the like.
    pub looks_personal: bool,
}

impl Results {
    /// Each input column that some view would write if `publish` allowed it, be it as it is or through a formula.
    pub fn publishable(&self) -> Result<Vec<Publishable>, Error> {
        let mut all = Vec::<Publishable>::new();
        for record in self.records()? {
            for new in written(&record).into_iter().filter_map(|column| publishable(&record, column)) {
                match all.iter_mut().find(|known| known.entries == new.entries) {
                    Some(known) => {
                        known
                            .headers
                            .extend(Vec::from_iter(new.headers.into_iter().filter(|it| !known.headers.contains(it))));
                        known.is_published &= new.is_published;
                        known.looks_personal |= new.looks_personal;
                    }
                    None => all.push(new),
                }
            }
        }
        Ok(all)
    }
}

fn written(record: &Record) -> Vec<InputColumn> {
    let (spec, names) = (record.spec(), &record.resolved.names);
    let mut waiting = Vec::new();
    for view in &spec.outputs {
        let groups = view.split.iter().chain(view.across.iter().map(|across| &across.by));
        waiting.extend(groups.map(|name| names.column(name, Part::Output)));
        waiting.extend(match &view.braces {
            Some(all) => all
                .iter()
                .flat_map(|expr| expr.ast.handed_on())
                .flat_map(|it| names.columns(it, Part::Output))
                .collect(),
            None => names.output(view),
        });
    }
    let (mut seen, mut inputs) = (std::collections::HashSet::new(), Vec::new());
    while let Some(column) = waiting.pop() {
        match column {
            _ if !seen.insert(column) => {}
            ColumnRef::Input(input) => inputs.push(input),
            ColumnRef::New(new) => {
                let Rule::Formula(expr) = &spec.columns[new].rule else { continue };
                waiting
                    .extend(expr.ast.handed_on().into_iter().flat_map(|it| names.columns(it, Part::Definition(new))));
            }
        }
    }
    inputs.sort_unstable();
    inputs
}

/// `None` for a column that needs no leave: a missing role, or the number or the label of a part.
fn publishable(record: &Record, column: InputColumn) -> Option<Publishable> {
    let (spec, table, heading) = (record.spec(), &record.table, &record.table.headings[column]);
    let unfold = spec.unfold.as_ref().filter(|unfold| unfold.new_columns().any(|name| name.key == heading.key));
    let entry = |columns: &Columns| match columns {
        Columns::Range(first, last) if !spec.is_many(&first.key) => format!("{}..{}", first.text, last.text),
        Columns::One(name) | Columns::Range(name, _) => name.text.clone(),
    };
    let (mut entries, headers) = match unfold {
        _ if heading.is_missing || heading.name.is_empty() => return None,
        Some(unfold) => {
            let (_, filling) = unfold.into.iter().find(|(name, _)| name.key == heading.key)?;
            (filling.iter().map(entry).collect(), heading.unfolded_from.clone())
        }
        None => (vec![heading.taken_for().unwrap_or(heading.name_in_rules()).to_owned()], vec![heading.name.clone()]),
    };
    entries.sort();
    let rows = table.rows().step_by(table.row_count() / SAMPLE + 1);
    let cells = Vec::from_iter(rows.map(|row| table.cell(row, column).into_owned()).filter(|cell| !cell.is_empty()));
    Some(Publishable {
        entries,
        headers,
        is_published: !heading.is_private,
        looks_personal: looks_personal(heading, &cells),
    })
}
