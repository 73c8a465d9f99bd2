//! An open range, as in `sum(maths..)`, that runs on into the table's own total, mean or rank.

use std::collections::HashSet;

use crate::expr::{Mention, Name, as_name};
use crate::ids::InputColumn;
use crate::message::{Code, Fix, Notice, Notices, Phrase, Place, Span};
use crate::rules::spec::{Columns, Spec};
use crate::rules::{Headers, Part};
use crate::table::matched::Taking;
use crate::table::{Purpose, Table};

/// How many columns the notice names.
const LISTED: usize = 10;

/// `table` is not yet unfolded, so it still has the columns that `[unfold]` reads.
pub fn note(spec: &Spec, table: &Table, notices: &mut Notices) {
    let unfolded = spec.unfold.iter().flat_map(|unfold| &unfold.into).flat_map(|(_, from)| from).map(Columns::mention);
    let worked_with = spec.mentions().filter(|(_, part)| matches!(part, Part::Definition(_))).map(|(it, _)| it);
    let open = |mention| match mention {
        Mention::Range(first, last) if last.is_open_end() => Some((first, last)),
        _ => None,
    };
    let mut seen = HashSet::new();
    let ranges = Vec::from_iter(unfolded.chain(worked_with).filter_map(open).filter(|it| seen.insert(&it.0.key)));
    if ranges.is_empty() {
        return;
    }
    let (headers, mut told) = (Headers::new(&table.headings.raw), HashSet::new());
    for (first, last) in ranges {
        let Some(Ok(columns)) = headers.range(first, last).filter(|it| it.as_ref().is_ok_and(|it| it.len() > 1)) else {
            continue;
        };
        // Any other way of filling a role of many has passed such columns over, or was asked for them by name.
        let is_in_range =
            |at: &InputColumn| table.headings[*at].many.as_ref().is_some_and(|it| it.how == Taking::Range);
        let is_role = spec.is_many(&first.key);
        if is_role && !columns.iter().any(is_in_range) {
            continue;
        }
        let all = Vec::from_iter(columns.iter().copied().zip(table.purposes(&columns, &spec.input.blank)));
        // The first column is a result by the rules' own word.
        let odd = Vec::from_iter(all[1..].iter().filter(|(at, purpose)| purpose.is_passed_over() && told.insert(*at)));
        if !odd.is_empty() {
            let cure = if is_role { None } else { closed(spec, table, first, &all) };
            notices.add(Code::DerivedColumn, || notice(table, columns[0], &odd).with_cures(cure));
        }
    }
}

fn notice(table: &Table, first: InputColumn, odd: &[&(InputColumn, Purpose)]) -> Notice {
    let header = |column: InputColumn| &table.headings[column].name;
    let columns = Phrase::and(odd.iter().map(|(column, purpose)| purpose.named(header(*column))), LISTED);
    let first = Phrase::column(header(first));
    let place = |column| Place { column: Some(header(column).clone()), ..table.sources[0].source.place() };
    Notice::new(say!("range-takes-in", first = first.clone(), columns = columns, count = odd.len()))
        .with_help(say!("range-takes-in-help", first = first, count = odd.len()))
        .at_all(odd.iter().take(LISTED).map(|(column, _)| place(*column)))
}

/// Ends the range at its last result, if the other columns all come after that and the rules spell it just once.
fn closed(spec: &Spec, table: &Table, first: &Name, all: &[(InputColumn, Purpose)]) -> Option<(Phrase, Fix)> {
    let last = all[1..].iter().take_while(|(_, purpose)| !purpose.is_passed_over()).count();
    let dots = Span { start: first.span.end, end: first.span.end + "..".len() };
    let (start, end) = (spec.text.get(first.span.start..dots.end)?, as_name(&table.headings[all[last].0].name));
    let is_all_after = all[last + 1..].iter().all(|(_, purpose)| *purpose != Purpose::Results);
    // A quote or a backslash would have to be escaped for the string that it stands in.
    let can_be_written =
        start.ends_with("..") && spec.text.matches(start).count() == 1 && !end.contains(['"', '\'', '\\']);
    let label = say!("range-cure-end", range = Phrase::code(format!("{start}{end}")));
    (is_all_after && can_be_written).then(|| (label, Fix::Replace { span: dots, text: format!("..{end}") }))
}
