//! The notice that a page or a workbook shows personal details which nobody asked for.

use std::collections::HashSet;

use crate::engine::plan::AwardPlan;
use crate::engine::record::Record;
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
    let (mut settled, mut personal, mut special) = (HashSet::new(), Vec::<&Heading>::new(), Vec::new());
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
    for View { record, output } in views {
        let exceptional = exceptional(record);
        let shown =
            output.columns.iter().filter_map(|shown| shown.column.as_input()).filter(|it| exceptional.contains(it));
        let headings = shown.map(|column| &record.table.headings[column]);
        special.extend(headings.filter(|heading| !heading.is_hidden && settled.insert(&heading.key)));
    }
    for (all, is_special) in [(personal, false), (special, true)].into_iter().filter(|(all, _)| !all.is_empty()) {
        let (count, columns) = (all.len(), Phrase::and(all.iter().map(|heading| Phrase::column(&heading.name)), 10));
        let names = Vec::from_iter(all.iter().map(|heading| toml_string(heading.name_in_rules())));
        let hide = Fix::AddRule { section: "output", key: "hide".into(), value: format!("[{}]", names.join(", ")) };
        let label = if views.len() > 1 { say!("personal-cure-each") } else { say!("personal-cure") };
        let message = match is_special {
            true => say!("personal-exceptions", count = count, columns = columns),
            false => say!("personal-shown", count = count, columns = columns),
        };
        notices.add(Code::PersonalColumn, || Notice::new(message).with_cure(label, hide));
    }
}

/// The columns that hold overrides, or say who may take a place that is set aside.
pub fn exceptional(record: &Record) -> HashSet<InputColumn> {
    let of_award = |plan: &AwardPlan| {
        let set_aside = plan.whens.iter_enumerated().filter(|(tier, _)| plan.rule.tiers[*tier].quota.is_some());
        let flags = set_aside.filter_map(|(_, when)| when.as_ref()?.term.column);
        Vec::from_iter(flags.chain(plan.fixed.iter().flat_map(|fixed| fixed.columns.iter().copied())))
    };
    let all = record.steps().filter_map(|(column, _)| record.award_plan(column)).flat_map(of_award);
    let naming = record.naming(None);
    all.filter(|it| !naming.columns.contains(it) && !naming.id.contains(it)).filter_map(ColumnRef::as_input).collect()
}

fn sample(view: &View, column: InputColumn) -> Vec<String> {
    let rows = view.output.rows.iter().step_by(view.output.rows.len() / SAMPLE + 1);
    rows.map(|row| view.record.table.cell(*row, column).into_owned()).filter(|cell| !cell.is_empty()).collect()
}
