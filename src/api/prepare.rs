//! From a table as it was read to the one that the rules work on: its added columns, its parts, and its joins.
//!
//! Each phase is a type that is made from the one before: [`Labelled`], [`Headed`] and [`Prepared`].
//! All the headings are settled first, and the rules resolved against them. Only then are any rows made, so that a
//! misspelt name costs no time, and the rows are made knowing how their columns will be read.

use std::collections::HashSet;
use std::sync::Arc;

use crate::engine::plan::Resolved;
use crate::expr::Mention;
use crate::ids::InputColumn;
use crate::message::{Error, Faults, Notices, Source};
use crate::read::roles;
use crate::read::shape::{self, Unfolding};
use crate::report::doubts::ranges;
use crate::rules::spec::{Input, Spec};
use crate::rules::{Headers, Part};
use crate::table::{Heading, Joined, Reading, Table};

/// Each column has its role, and the tables to join are found. The rows are still those of the files.
pub struct Labelled {
    /// The rules, with any key of a join that was left to the roles.
    spec: Arc<Spec>,
    table: Table,
    joined: Vec<Joined>,
}

/// Every heading that the run will have is known, and what each name of the rules means. No new row is made yet.
pub struct Headed {
    labelled: Labelled,
    unfolding: Option<Unfolding>,
    /// The headings of the joined columns.
    brought_in: Vec<Heading>,
    resolved: Resolved,
}

/// The table that the rules work on.
pub struct Prepared {
    pub resolved: Resolved,
    pub table: Table,
}

impl Labelled {
    pub fn new(spec: &Arc<Spec>, mut table: Table, notices: &mut Notices) -> Result<Labelled, Error> {
        roles::fill(spec, &mut table, None)?;
        let mut faults = Faults::default();
        spec.check_columns(
            &spec.needs_of_input(),
            &table.headings.raw,
            table.name(),
            &|heading| table.holds_values(heading),
            &mut faults,
        );
        faults.stop()?;
        // The new headings are copied from these, and must not bring along values that belong to the old rows.
        let table = if spec.unfold.is_some() { table.written_out()? } else { table };
        let mut table = shape::label(table, spec, notices)?;
        let joined = shape::joined_tables(spec, &table, notices)?;
        let keyed = roles::keys_by_role(spec, &table, &joined, notices);
        let spec = &keyed;
        roles::prefer_better_headers(spec, &mut table, &joined);
        roles::note(spec, &table, &joined, notices);
        ranges::note(spec, &table, notices);
        let mut table = shape::merge(shape::respell(table, spec)?, spec, notices)?;
        roles::add_missing(spec, &mut table, &joined);
        Ok(Labelled { spec: keyed, table, joined })
    }

    pub fn with_headings(mut self, notices: &mut Notices) -> Result<Headed, Error> {
        let Labelled { spec, table, joined } = &mut self;
        let mut undeclared = Vec::from_iter(0..spec.input.declared().count());
        shape::declare(&spec.input, &mut table.headings.raw, true, &mut undeclared)?;
        shape::keep_private(spec, &mut table.headings.raw);
        table.shape.id = id(spec, &table.headings.raw);

        let mut unfolding = spec.unfold.as_ref().map(|rule| Unfolding::new(rule, table)).transpose()?;
        let mut headings = unfolding.as_ref().map_or(&table.headings.raw, |unfolding| &unfolding.headings).clone();
        let own = headings.len();
        shape::join_headings(spec, joined, &mut headings, notices)?;
        shape::declare(&spec.input, &mut headings, true, &mut undeclared)?;
        shape::keep_private(spec, &mut headings[own..]);
        check_headings(spec, table, joined, &headings, &undeclared)?;
        let id = unfolding.as_ref().map_or(&table.shape.id, |unfolding| &unfolding.id).clone();
        let resolved = Resolved::new(spec, &headings, id, true)?;

        let brought_in = headings.split_off(own);
        *unfolding.as_mut().map_or(&mut table.headings.raw, |unfolding| &mut unfolding.headings) = headings;
        Ok(Headed { labelled: self, unfolding, brought_in, resolved })
    }
}

impl Headed {
    /// `check_rows` checks `id`, `skip` and `require` on the rows as they were read, and gives those that are left.
    pub fn with_rows(
        self,
        check_rows: impl FnOnce(Prepared) -> Result<Table, Error>,
        notices: &mut Notices,
    ) -> Result<Prepared, Error> {
        let Headed { labelled: Labelled { ref spec, mut table, joined }, unfolding, brought_in, mut resolved } = self;
        if let Some(before) = &spec.before {
            table = check_rows(Prepared {
                resolved: resolve_before(before, &table, unfolding.as_ref(), &resolved)?,
                table,
            })?;
        }
        if let Some(unfolding) = unfolding {
            let needs_quantity = unfolding
                .needed()
                .is_some_and(|column| matches!(resolved.typings[column].reading, Reading::Quantity(_)));
            table = unfolding.unfold(table, &spec.input.blank, needs_quantity, notices)?;
            table = shape::respell_labels(table, spec)?;
        }
        let all_headings = [&table.headings.raw[..], &brought_in].concat();
        let uses = || shape::Uses::new(spec, &all_headings, &|mention, part| resolved.names.columns(mention, part));
        let table = shape::complete(table, spec, uses, &|column| resolved.typings[column].reading.clone())?;
        let table = table.with_joined(joined, brought_in);
        resolved.find_marks(&table);
        Ok(Prepared { resolved, table })
    }
}

/// Less any optional part that is missing.
fn id(spec: &Spec, headings: &[Heading]) -> Vec<InputColumn> {
    let headers = Headers::new(headings);
    spec.checks().id.iter().filter_map(|name| headers.get(&name.key)).filter(|at| !headers.is_missing(*at)).collect()
}

/// `undeclared` are the types and defaults that have found no column.
fn check_headings(
    spec: &Spec,
    table: &Table,
    joined: &[Joined],
    headings: &[Heading],
    undeclared: &[usize],
) -> Result<(), Error> {
    let (declared, mut needs, mut faults) = (Vec::from_iter(spec.input.declared()), spec.needs(), Faults::default());
    needs.extend(undeclared.iter().flat_map(|at| spec.needs_of(declared[*at].mention(), Part::Input)));
    let respelled = shape::unplaced_spellings(spec, table, joined, headings);
    needs.extend(respelled.flat_map(|name| spec.needs_of(Mention::Value(name), Part::Input)));
    let files = [table].into_iter().chain(joined.iter().map(|joined| &joined.table)).map(Table::name);
    let sources = Vec::from_iter(files.map(|file| Source { file: file.to_owned(), sheet: None }));
    let holds_values = |heading: &Heading| heading.original.is_none() || table.holds_values(heading);
    spec.check_columns_in(&needs, headings, &sources, &holds_values, &mut faults);
    faults.stop()
}

/// A requirement reads a column as the rest of the rules will, so that `DNF` is blank to both or to neither.
fn resolve_before(
    before: &Arc<Spec>,
    table: &Table,
    unfolding: Option<&Unfolding>,
    later: &Resolved,
) -> Result<Resolved, Error> {
    let plain = Resolved::new(before, &table.headings.raw, table.shape.id.clone(), true)?;
    let mentions = before.input.require.iter().flat_map(|expr| expr.ast.mentions());
    let required =
        HashSet::<InputColumn>::from_iter(mentions.flat_map(|mention| plain.names.inputs(mention, Part::Input)));
    let mut headings = table.headings.clone();
    for [old, new] in
        unfolding.map_or_else(|| table.headings.keys().map(|column| [column; 2]).collect(), Unfolding::moves)
    {
        let reading = Some(later.typings[new].reading.clone()).filter(|reading| *reading != Reading::Text);
        headings[old].declared = headings[old].declared.take().or(reading);
    }
    headings
        .iter_mut_enumerated()
        .filter(|(column, _)| !required.contains(column))
        .for_each(|(_, heading)| heading.declared = None);
    Resolved::new(before, &headings.raw, table.shape.id.clone(), true)
}

/// With a heading for each name that `spec` needs. `input` has the types.
pub fn without_table(spec: &Arc<Spec>, input: &Input) -> Result<Resolved, Error> {
    let declared = input.declared().flat_map(|columns| spec.needs_of(columns.mention(), Part::Input));
    let (needs, mut seen) = (spec.needs().into_iter().chain(declared), HashSet::new());
    let names = needs.filter(|need| need.is_required && seen.insert(&need.name.key)).map(|need| need.name);
    let mut headings =
        Vec::from_iter(names.map(|name| Heading { key: name.key.clone(), ..Heading::new(&name.text, 0) }));
    shape::declare(input, &mut headings, false, &mut (0..input.declared().count()).collect())?;
    Resolved::new(spec, &headings, id(spec, &headings), false)
}
