//! Words the faults of `split` and `across`.

use crate::engine::record::{Record, ViewProblem};
use crate::limits;
use crate::message::{Code, Fault, Fix, Phrase, Place, Span};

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
