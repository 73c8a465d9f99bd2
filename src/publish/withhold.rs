//! Keeps the columns that a workbook hides out of what is published.

use std::collections::HashSet;

use super::redact::Redacted;
use crate::engine::record::{Output, Record, ShownColumn};
use crate::expr::Name;
use crate::grid::View;
use crate::ids::ColumnRef;
use crate::message::{Code, Fault, Fix};
use crate::rules::Part;
use crate::rules::spec::{self, Columns};

/// The cells of a view, less those of each hidden column that it does not name.
pub fn redacted(view: View) -> Result<Redacted, Fault> {
    let View { record, output } = view;
    let named = asked_by_name(record, &record.spec().outputs[output.view]);
    let is_withheld = |shown: &ShownColumn| record.is_hidden(shown.column) && !named.contains(&shown.column);
    if !output.columns.iter().any(is_withheld) {
        return Redacted::of(view);
    } else if output.columns.iter().all(is_withheld) {
        return Err(Fault::table(Code::BadOption, say!("run-all-hidden"))
            .with_help(say!("run-all-hidden-help"))
            .with_cure(say!("run-cure-name-columns"), Fix::edit("output", "columns")));
    }
    let columns = output.columns.iter().filter(|shown| !is_withheld(shown)).cloned().collect();
    let output = Output { view: output.view, rows: output.rows.clone(), columns, sections: output.sections.clone() };
    Redacted::of(View { record, output: &output })
}

/// The columns that a view asks by name to show. A range names only its ends: whoever wrote it did not see what lies
/// hidden between them.
pub fn asked_by_name(record: &Record, view: &spec::Output) -> HashSet<ColumnRef> {
    let mut names: Vec<&Name> = view.headings.iter().map(|(name, _)| name).collect();
    names.extend(view.across.iter().flat_map(|across| &across.values));
    for columns in &view.columns {
        match columns {
            Columns::One(name) => names.push(name),
            Columns::Range(first, last) => names.extend([first, last]),
        }
    }
    let all = &record.resolved.names;
    let is_input = |name: &&Name| record.spec().new_column(&name.key, Part::Output).is_none();
    // A view lists an optional role in case it is there, and not because somebody saw that column and wanted it.
    names.retain(|name| !record.spec().is_optional(&name.key));
    names.into_iter().filter(is_input).filter_map(|name| all.input(&name.key)).map(ColumnRef::Input).collect()
}
