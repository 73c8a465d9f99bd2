//! Settles what is there twice, before any cell is read for its value: the rows of one id, and those of one key of a join.

use crate::engine::decide::{self, IdCheck};
use crate::engine::plan::Resolved;
use crate::ids::{ColumnRef, InputColumn};
use crate::message::{Error, Faults, Notices};
use crate::report;
use crate::rules::Part;
use crate::rules::spec::{Repeats, Spec};
use crate::table::keys::Matching;
use crate::table::{Adding, Reading, Role, Table};
use crate::value::Kind;

/// Under `first` or `last`, drops the other rows of each id. Gives what is still wrong with the ids.
pub fn settle_ids(all_rules: &Spec, resolved: &Resolved, table: &mut Table, notices: &mut Notices) -> IdCheck {
    let (mut ids, repeats) = (IdCheck::new(table, &resolved.names, all_rules), resolved.spec().input.repeats);
    if repeats != Repeats::Error {
        report::resent::note(all_rules, &resolved.names, table, &ids.repeats, notices);
        ids.drop_repeats(table, repeats == Repeats::Last);
    }
    ids
}

/// Under `add`, makes the first row of each key of a joined table stand for all of them.
pub fn add_up_joins(resolved: &Resolved, table: &mut Table) -> Result<(), Error> {
    let (spec, mut faults) = (resolved.spec(), Faults::default());
    for (at, (step, join)) in spec.joins().enumerate().filter(|(_, (_, join))| join.repeats == Repeats::Add) {
        let ours = join.on.iter().map(|[_, ours]| resolved.names.column(ours, Part::Definition(step)));
        let ours = Vec::from_iter(ours.map(|column| (column, matching(resolved, column))));
        let sets = decide::rows_of_repeated_keys(table, step, &ours, &spec.input.blank);
        if sets.is_empty() {
            continue;
        }
        let brought_in =
            Vec::from_iter(table.headings.keys().filter(|it| table.headings[*it].role == Role::Joined(step)));
        let columns = brought_in.iter().filter_map(|ours| Some((table.joined(*ours)?.1, adding(resolved, *ours))));
        let columns = Vec::from_iter(columns);
        let Ok(()) =
            table.shape.joined[at].add_up(&sets, &columns, &spec.input.blank).map_err(|error| faults.absorb(error))
        else {
            continue;
        };
        for (ours, (theirs, _)) in brought_in.into_iter().zip(columns) {
            table.headings[ours].notation = table.shape.joined[at].table.headings[theirs].notation;
        }
    }
    faults.stop()
}

/// As the join will match it. A new column has no kind yet, and nearly always holds numbers or text.
fn matching(resolved: &Resolved, ours: ColumnRef) -> Matching {
    let declared = ours.as_input().map(|column| &resolved.typings[column]).filter(|typing| typing.is_declared);
    match declared.map(|typing| typing.reading.kind_when_empty()) {
        Some(Kind::Text | Kind::List(_)) => Matching::Text,
        Some(Kind::Time | Kind::Date | Kind::Flag) => Matching::Values,
        Some(Kind::Number | Kind::Blank) | None => Matching::Numbers,
    }
}

fn adding(resolved: &Resolved, column: InputColumn) -> Adding {
    let typing = &resolved.typings[column];
    match typing.reading {
        _ if typing.as_group => Adding::Never,
        Reading::Quantity(expected) => Adding::AsRead(expected),
        _ if typing.as_value => Adding::Never,
        _ if typing.is_declared => Adding::AsList,
        _ => Adding::IfNumbers,
    }
}
