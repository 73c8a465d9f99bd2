//! The notice that a page or a workbook shows personal details which nobody asked for.

use std::collections::HashSet;

use crate::entrant::personal::looks_personal;
use crate::grid::View;
use crate::ids::{ColumnRef, InputColumn};
use crate::message::{Code, Fix, Notice, Notices, Phrase};
use crate::publish::asked_by_name;
use crate::table::Heading;
use crate::wording::toml_string;

/// How many rows of a view are looked at, from all parts of it.
const SAMPLE: usize = 200;

/// `views` are all those of one file.
pub fn note(views: &[View], notices: &mut Notices) {
    // Whoever wrote `publish` has asked for each column by name.
    let views = if views.iter().any(|view| view.record.spec().publish.is_some()) { &[] } else { views };
    let (mut settled, mut personal) = (HashSet::new(), Vec::<&Heading>::new());
    for View { record, output } in views {
        let asked = asked_by_name(record, &record.spec().outputs[output.view]);
        settled.extend(asked.into_iter().filter_map(ColumnRef::as_input).map(|it| &record.table.headings[it].key));
    }
    for view in views {
        for column in view.output.columns.iter().filter_map(|shown| shown.column.as_input()) {
            let heading = &view.record.table.headings[column];
            // What a workbook hides is not published.
            if !heading.is_hidden && !settled.contains(&heading.key) && looks_personal(heading, &sample(view, column)) {
                settled.insert(&heading.key);
                personal.push(heading);
            }
        }
    }
    if personal.is_empty() {
        return;
    }
    let columns = Phrase::and(personal.iter().map(|heading| Phrase::column(&heading.name)), 10);
    let names = Vec::from_iter(personal.iter().map(|heading| toml_string(heading.name_in_rules())));
    let hide = Fix::AddRule { section: "output", key: "hide".into(), value: format!("[{}]", names.join(", ")) };
    let label = if views.len() > 1 { say!("personal-cure-each") } else { say!("personal-cure") };
    notices.add(Code::PersonalColumn, || {
        Notice::new(say!("personal-shown", count = personal.len(), columns = columns)).with_cure(label, hide)
    });
}

fn sample(view: &View, column: InputColumn) -> Vec<String> {
    let rows = view.output.rows.iter().step_by(view.output.rows.len() / SAMPLE + 1);
    rows.map(|row| view.record.table.cell(*row, column).into_owned()).filter(|cell| !cell.is_empty()).collect()
}
