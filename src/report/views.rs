//! Words the faults of `split` and `across`.

use crate::engine::record::{Record, ViewProblem};
use crate::limits;
use crate::message::{Code, Fault, Place, Span};
use crate::wording::{counted, or_blank, quoted, thousands};

pub fn fault(record: &Record, view: usize, problem: ViewProblem) -> Fault {
    let (rule, plan, table) = (&record.spec().outputs[view], &record.plan.outputs[view], &record.table);
    let across = rule.across.as_ref().map_or(Span::NONE, |across| across.by.span);
    match problem {
        ViewProblem::TooManySections(count) => {
            let message = format!(
                "this would make {}, and pass the limit of {}",
                counted(count, "section"),
                thousands(limits::SECTIONS)
            );
            Fault::rules(Code::Limit, rule.split[0].span, message)
                .with_help("split by a column that has fewer values, or sort by this one with `order`")
        }
        ViewProblem::TooManyCells { rows, columns } => {
            let (size, most) = (
                format!("{} for {}", counted(columns, "column"), counted(rows, "row")),
                [limits::COLUMNS, limits::ACROSS_CELLS].map(thousands),
            );
            Fault::rules(
                Code::Limit,
                across,
                format!("this would make {size}, and pass the limit of {} columns or {} cells", most[0], most[1]),
            )
            .with_help("go across a column that has fewer values, such as the race and not the runner")
        }
        ViewProblem::RepeatedCell([first, row]) => {
            let [who, by] = [
                record.joined(plan.each.iter().map(|each| &each.term), row),
                record.joined(plan.across.iter().map(|(by, _)| &by.term), row),
            ]
            .map(|text| quoted(&or_blank(text)));
            let message =
                format!("{who} has a row for {by} on {} too, and there is one cell for both", table.line_name(first));
            table
                .row_fault(Code::RepeatedCell, row, message)
                .at(table.row_place(first))
                .at(Place::in_rules(across))
                .with_help("remove one; or, if they are two entrants, add the column that tells them apart to `each`")
        }
    }
}
