//! Words the faults of `split` and `across`, and of asking for a view that is not there.

use crate::engine::record::{Record, ViewProblem};
use crate::limits;
use crate::message::{Code, ErrorKind, Fault, Fix, Phrase, Place, Span};
use crate::wording::nearest;

pub fn fault(record: &Record, view: usize, problem: ViewProblem) -> Fault {
    let (rule, plan, table) = (&record.spec().outputs[view], &record.plan.outputs[view], &record.table);
    let across = rule.across.as_ref().map_or(Span::NONE, |across| across.by.span);
    match problem {
        ViewProblem::TooManySections(count) => Fault::rules(
            Code::Limit,
            rule.split[0].span,
            say!("run-sections-limit", count = count, most = limits::SECTIONS),
        )
        .with_help(say!("run-sections-limit-help")),
        ViewProblem::TooManyCells { rows, columns } => {
            let message = say!(
                "run-cells-limit",
                columns = columns,
                rows = rows,
                most_columns = limits::COLUMNS,
                most_cells = limits::ACROSS_CELLS
            );
            Fault::rules(Code::Limit, across, message).with_help(say!("run-cells-limit-help"))
        }
        ViewProblem::RepeatedCell([first, row]) => {
            let [who, by] = [
                record.joined(plan.each.iter().map(|each| &each.term), row),
                record.joined(plan.across.iter().map(|(by, _)| &by.term), row),
            ]
            .map(Phrase::cell);
            let message = say!("run-one-cell", who = who, heading = by, row = table.row_named(first));
            table
                .row_fault(Code::RepeatedCell, row, message)
                .at(table.row_place(first))
                .at(Place::in_rules(across))
                .with_help(say!("run-one-cell-help"))
                .with_cure(say!("run-cure-two-entrants"), Fix::edit("output", "each"))
        }
    }
}

/// Why there is no view of that name among the `known` ones.
pub fn not_found(record: &Record, name: &str, known: &[&str]) -> Fault {
    let (asked, others) = (Phrase::code(name), Phrase::or(known.iter().map(Phrase::code)));
    let refuse = |message: Phrase| Fault::new(ErrorKind::NotFound, Code::UnknownView, message);
    let left_empty = record.vacant.views.iter().find(|(view, _)| record.spec().outputs[**view].is_called(name));
    let Some((_, missing)) = left_empty else {
        return refuse(say!("results-no-view", name = asked)).with_help(match nearest(name, known) {
            Some(meant) => say!("results-near-view", name = Phrase::code(meant)),
            None => say!("results-choose-view", names = others),
        });
    };
    let roles = Vec::from_iter(missing.iter().map(|column| &record.table.headings[*column].name));
    let cure = |role: &&String| {
        let fix = Fix::MapColumn { name: role.to_string(), header: None };
        (say!("results-cure-choose-column", role = Phrase::column(role)), fix)
    };
    refuse(say!("results-view-left-empty", name = asked, roles = Phrase::or(roles.iter().map(Phrase::column))))
        .with_help(say!("results-view-left-empty-help", names = others))
        .with_cures(roles.iter().map(cure))
}
