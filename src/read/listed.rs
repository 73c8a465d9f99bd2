//! Reads files as `[[read]]` and `[match]` say, and gives each table its part.

use std::path::Path;
use std::sync::Arc;

use super::asked::with_matches;
use super::options::ReadOptions;
use super::{formats, stack};
use crate::message::{Code, Error, Fault};
use crate::rules::spec::{Read, Spec, TablePart};
use crate::table::{Given, Table};
use crate::value::text::{fold_case, is_like, name_key};

/// The entries that name a file, with their positions. One that spells its name out comes before any pattern.
fn entries<'a>(spec: &'a Spec, path: &str) -> Vec<(usize, &'a Read)> {
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    let fitting = |fits: &dyn Fn(&str) -> bool| {
        Vec::from_iter(spec.reads.iter().enumerate().filter(|(_, read)| read.file.as_deref().is_some_and(fits)))
    };
    let exact = fitting(&|file| fold_case(file) == fold_case(&name));
    if exact.is_empty() { fitting(&|file| file.contains('*') && is_like(&name, file)) } else { exact }
}

/// The tables of one file. Those that `[[read]]` names know their entry.
pub fn tables(
    name: &str,
    bytes: Vec<u8>,
    spec: &Spec,
    options: &ReadOptions,
    is_stacked: bool,
) -> Result<Vec<Table>, Error> {
    let mut options = ReadOptions { columns: with_matches(spec, &options.columns), ..options.clone() };
    let mut own = entries(spec, name);
    // What the person who runs the rules has said comes first.
    if let Some(table) = &options.table {
        own.retain(|(_, read)| matches!(&read.part, TablePart::Joined(own) if name_key(own) == name_key(table)));
    }
    own.retain(|(_, read)| read.sheet.is_none() || options.sheet.is_none());
    let whole = own.iter().find(|(_, read)| read.sheet.is_none()).copied();
    options.listed_sheets = own.iter().filter(|(_, read)| read.sheet.is_some()).map(|(at, _)| *at).collect();
    match whole {
        Some((_, read)) if read.part == TablePart::Unused && options.listed_sheets.is_empty() => return Ok(Vec::new()),
        Some((_, read)) if options.listed_sheets.is_empty() => options = options.or(read),
        _ => {}
    }
    // A workbook is opened once for all its sheets, and its stored numbers are written with the mark that it is told then.
    options.decimal = options.decimal.or(own.iter().find_map(|(_, read)| read.decimal));
    for read in spec.reads.iter().filter(|read| read.file.is_none()) {
        options = options.or(read);
        let is_free = options.table.is_none() && options.listed_sheets.is_empty();
        options.sheet = options.sheet.or(read.sheet.clone().filter(|_| is_free));
    }
    let mut tables = formats::tables(name, bytes, spec, &options, is_stacked || own.len() > 1)?;
    for table in tables.iter_mut().filter(|table| table.sources[0].listed.is_none()) {
        Arc::make_mut(&mut table.sources)[0].listed = whole.map(|(at, _)| at);
    }
    Ok(tables)
}

/// Stacks the input in the order of `[[read]]`, and gives it the tables of its joins. Tables with no entry come last.
pub fn gather(mut tables: Vec<Table>, spec: &Spec, options: &ReadOptions) -> Result<Table, Error> {
    let listed = |table: &Table| table.sources.first().and_then(|rows| rows.listed);
    tables.sort_by_key(|table| listed(table).unwrap_or(usize::MAX));
    let (mut input, mut given) = (Vec::new(), Vec::new());
    for table in tables {
        match listed(&table).and_then(|at| spec.reads.get(at)).map(|read| &read.part) {
            Some(TablePart::Joined(name)) if options.table.is_none() => {
                given.push(Given { name: name.clone(), table: Ok(table), is_sheet: true })
            }
            _ => input.push(table),
        }
    }
    if input.is_empty() && !spec.reads.is_empty() {
        return Err(Fault::table(Code::EmptyTable, say!("read-no-results"))
            .with_help(say!("read-no-results-help"))
            .into());
    }
    let mut table = stack::stack(input, spec, options)?;
    // A sheet that only has a join's name gives way to a table that the rules name for it.
    table
        .arrival
        .given
        .retain(|own| !own.is_sheet || given.iter().all(|named| name_key(&named.name) != name_key(&own.name)));
    table.arrival.given.extend(given);
    Ok(table)
}
