//! What each entrant may read: their own published cells, and what became of their own choices.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::codes::Holder;
use crate::engine::record::{Outcome, Record};
use crate::expr::Form;
use crate::grid::{EachCell, Grid, View};
use crate::ids::{ColumnRef, Row};
use crate::limits;
use crate::message::{Code, Fault, Fix, Phrase};
use crate::publish::Published;
use crate::report::explain::{ReasonTable, own_choices};
use crate::report::people::People;
use crate::report::prizes::names_places;
use crate::rules::Part;
use crate::rules::spec::{Rule, Tier};
use crate::table::Purpose;
use crate::value::Value;
use crate::value::text::{collate, fold};
use crate::wording::spaced;
use crate::write::columns;

/// The organiser's views of the whole rows or of their parts, and what is published of those.
pub struct Views<'a> {
    pub own: Vec<View<'a>>,
    pub published: Published,
}

#[derive(Serialize)]
pub struct Slip {
    name: String,
    tables: Vec<ReasonTable>,
}

/// In the order of their groups, numbers and names, which tells nothing of their results.
pub fn gather(runs: &[Views], has_ranks: bool) -> Result<Vec<(Holder, Slip)>, Fault> {
    let record = runs[0].own[0].record;
    let people = People::of(record);
    check(record, &people)?;
    let is_hidden = |column: &ColumnRef| record.is_hidden(*column);
    let joined = |columns: &[ColumnRef], row: Row, between: &str| {
        let cells = columns.iter().filter(|it| !is_hidden(it)).map(|column| record.column_text(*column, row));
        Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(between)
    };
    let cells = |columns: &[ColumnRef], row: Row| joined(columns, row, " ");
    let holder = |row: &Row| {
        let is_own = people.gathered_by.is_empty() || record.sides().is_none();
        let name = Some(record.plain_name(None, *row)).filter(|name| is_own && !name.is_empty());
        let name = name.filter(|_| !record.naming(None).columns.iter().any(is_hidden));
        let number = cells(&people.numbers, *row);
        let name = name
            .or_else(|| Some(cells(&people.gathered_by, *row)).filter(|it| !it.is_empty()))
            .unwrap_or(number.clone());
        Holder { name, group: joined(&people.groups, *row, " · "), number, code: String::new() }
    };
    let holders = Vec::from_iter(people.rows.iter().map(holder));
    let mut slips = Vec::from_iter(holders.iter().map(|own| Slip { name: own.name.clone(), tables: Vec::new() }));
    let names = HashSet::from_iter(
        holders.iter().map(|own| fold(&own.name).into_owned()).filter(|it| it.contains(char::is_alphabetic)),
    );
    let by_origin = HashMap::<_, _>::from_iter(
        record.table.rows().filter_map(|row| Some((record.table.origin(row)?, people.of_row[row]?))),
    );
    for (run, is_of_parts) in runs.iter().zip([false, true]) {
        for (at, view) in run.own.iter().enumerate().filter(|(_, view)| is_of_entrants(**view, &people, is_of_parts)) {
            let owner = |row: Row| {
                if is_of_parts { by_origin.get(&view.record.table.origin(row)?).copied() } else { people.of_row[row] }
            };
            let owners = Vec::from_iter(view.output.rows.iter().copied().map(owner));
            Source { view: run.published.view(at), names: &names, has_ranks, is_of_parts }.add_to(&mut slips, &owners);
        }
    }
    for (column, _) in record.steps() {
        let (Some(plan), Some(Outcome::Award(award))) = (record.award_plan(column), &record.outcomes[column]) else {
            continue;
        };
        let is_published = runs[0].published.records.iter().any(|own| own.shows(ColumnRef::New(column)));
        for (slip, row) in slips.iter_mut().zip(&people.rows).filter(|_| is_published) {
            slip.tables.splice(..0, own_choices(record, plan, award, *row));
        }
    }
    let mut all = Vec::from_iter(holders.into_iter().zip(slips));
    all.sort_by(|(a, _), (b, _)| {
        collate(&a.group, &b.group).then_with(|| collate(&a.number, &b.number)).then_with(|| collate(&a.name, &b.name))
    });
    Ok(all)
}

fn check(record: &Record, people: &People) -> Result<(), Fault> {
    if people.rows.len() > limits::LOOKUP_ENTRANTS {
        let message = say!("lookup-too-many", limit = limits::LOOKUP_ENTRANTS);
        Err(Fault::table(Code::Limit, message).with_help(say!("lookup-too-many-help")))
    } else if let Some(rows) = people.namesakes {
        let name = Phrase::entrant(record.plain_name(None, rows[0]));
        let message =
            say!("lookup-namesakes", name = name, rows = Phrase::and(rows.map(|row| record.table.row_named(row)), 2));
        Err(Fault::table(Code::RepeatedId, message).with_help(say!("lookup-namesakes-help")))
    } else if people.rows.is_empty() {
        Err(Fault::table(Code::MissingId, say!("lookup-nobody"))
            .with_cure(say!("name-cure-choose"), Fix::edit("input", "name")))
    } else {
        Ok(())
    }
}

/// Whether each of its rows is one entrant's, and not that of a class or a house.
fn is_of_entrants(View { record, output }: View, people: &People, is_of_parts: bool) -> bool {
    let each = Vec::from_iter(record.plan.outputs[output.view].each.iter().filter_map(|each| each.term.column));
    let own = if people.gathered_by.is_empty() { &record.naming(None).columns } else { &people.gathered_by };
    // Under `each`, a row may stand for several namesakes unless the rules themselves gather entrants so.
    each.is_empty()
        || (!is_of_parts && !people.gathered_by.is_empty() && own.iter().all(|column| each.contains(column)))
}

/// Whether it is a place, or is worked out from one.
fn tells_rank(record: &Record, column: ColumnRef) -> bool {
    let (mut pending, mut seen) = (vec![column], HashSet::new());
    while let Some(column) = pending.pop() {
        match column.as_new().map(|new| (new, &record.spec().columns[new].rule)) {
            _ if !seen.insert(column) => {}
            Some((_, Rule::Ranking(_))) => return true,
            Some((new, Rule::Award(award))) => {
                // Whoever holds a tier for one entrant knows their place, whatever the tier is called.
                if award.tiers.iter().any(is_for_one) || record.award_plan(new).is_some_and(names_places) {
                    return true;
                }
                let conditions = award.tiers.iter().flat_map(|tier| &tier.when).flat_map(|when| when.ast.mentions());
                pending.extend(conditions.flat_map(|it| record.resolved.names.columns(it, Part::Definition(new))));
            }
            Some((new, rule @ Rule::Formula(_))) => {
                pending.extend(
                    rule.mentions().into_iter().flat_map(|it| record.resolved.names.columns(it, Part::Definition(new))),
                );
            }
            None if Purpose::of_header(record.name(column)) == Some(Purpose::Rank) => return true,
            _ => {}
        }
    }
    false
}

fn is_for_one(tier: &Tier) -> bool {
    let size = tier.quota.as_ref().filter(|quota| !quota.is_share).map(|quota| &quota.expr.ast.form);
    matches!(size, Some(Form::Number { value, percent: false }) if *value == Value::whole(1))
}

/// One published view.
struct Source<'a> {
    view: View<'a>,
    /// Of all the entrants, folded.
    names: &'a HashSet<String>,
    has_ranks: bool,
    is_of_parts: bool,
}

impl Source<'_> {
    /// `owners` has the slip for each of its rows.
    fn add_to(&self, slips: &mut [Slip], owners: &[Option<usize>]) {
        let View { record, output } = self.view;
        let heading =
            |at: usize| spaced(&columns::worded_heading(record, at).unwrap_or(output.columns.raw[at].heading.clone()));
        let is_told = |at: &usize| {
            let shown = &output.columns.raw[*at];
            let is_rival = shown.under.as_ref().is_some_and(|under| self.names.contains(&*fold(under)));
            !is_rival
                && !record.naming(None).columns.contains(&shown.column)
                && (self.has_ranks || !tells_rank(record, shown.column))
        };
        let told = Vec::from_iter((0..output.columns.len()).filter(is_told));
        // The whole rows have the marks already.
        if self.is_of_parts && told.iter().all(|at| output.columns.raw[*at].column.as_input().is_some()) {
            return;
        }
        let mut own = HashMap::<usize, Vec<Vec<String>>>::new();
        for (at, owner) in owners.iter().enumerate().filter_map(|(at, owner)| Some((at, (*owner)?))) {
            let mut cells = Vec::new();
            self.view.visit(at..at + 1, &mut EachCell(|_, text: &str, _| cells.push(text.to_owned())));
            let section = output.sections.get(output.sections.partition_point(|section| section.rows.end <= at));
            let title = section
                .map(|it| Vec::from_iter(it.values.iter().filter(|value| !cells.contains(value)).cloned()).join(" "));
            let all =
                [title.unwrap_or_default()].into_iter().chain(told.iter().map(|at| std::mem::take(&mut cells[*at])));
            let unnamed = |cell: String| if self.names.contains(&*fold(&cell)) { String::new() } else { cell };
            own.entry(owner).or_default().push(all.map(unnamed).collect());
        }
        let headings = Vec::from_iter([String::new()].into_iter().chain(told.iter().copied().map(heading)));
        for (owner, rows) in own {
            let filled = Vec::from_iter((0..headings.len()).filter(|at| rows.iter().any(|row| !row[*at].is_empty())));
            let pick = |all: &Vec<String>| Vec::from_iter(filled.iter().map(|at| all[*at].clone()));
            let (caption, rows) = (self.view.name().to_owned(), rows.iter().map(pick).collect());
            let table = ReasonTable { caption, headings: pick(&headings), rows, note: String::new() };
            // A list of the winners, say, only repeats the full one.
            let known = HashSet::<_>::from_iter(slips[owner].tables.iter().flat_map(facts));
            if facts(&table).any(|fact| !known.contains(&fact)) {
                slips[owner].tables.push(table);
            }
        }
    }
}

fn facts(table: &ReasonTable) -> impl Iterator<Item = (&String, &String)> {
    table.rows.iter().flat_map(|row| table.headings.iter().zip(row)).filter(|(heading, _)| !heading.is_empty())
}
