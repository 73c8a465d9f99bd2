//! Puts the rows of several tables one under another, with their columns matched by name.

use std::collections::{BTreeMap, HashMap};
use std::hash::BuildHasher;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::folder::stem;
use super::options::ReadOptions;
use super::roles;
use crate::ids::{Id, InputColumn};
use crate::limits;
use crate::message::{Code, Error, Fault, Faults, Notice, Notices, Phrase};
use crate::rules::spec::Spec;
use crate::rules::{Headers, Need};
use crate::table::rewrite::Rewrite;
use crate::table::{Heading, Role, Table, Taken, is_bare_score};
use crate::value::BLOCK;
use crate::value::text::{fold, name_key};

pub fn stack(mut tables: Vec<Table>, spec: &Spec, options: &ReadOptions) -> Result<Table, Error> {
    match tables.iter().map(|table| table.sources.len()).sum() {
        0 => {
            return Err(Fault::table(Code::EmptyTable, say!("stack-nothing"))
                .with_help(say!("stack-nothing-help"))
                .into());
        }
        _ if tables.len() == 1 => return Ok(tables.remove(0)),
        count if count > limits::TABLES => return Err(limits::too_many_tables().into()),
        _ => {}
    }
    let mut tables = tables.iter().map(Table::written_out).collect::<Result<Vec<_>, _>>()?;
    let join = options.table.as_ref().map(|table| spec.join_named(table)).transpose()?;
    roles::fill_each(spec, &mut tables, join)?;
    if join.is_none() && !spec.input.merge.is_empty() {
        tables.iter_mut().for_each(|table| name_bare_score(table, spec));
    }
    mark_lack_of_source(&mut tables, spec);
    let mut faults = Faults::default();
    check_names(&tables, &mut faults);
    check_columns(&tables, spec, options, &mut faults)?;
    faults.stop().map_err(|error| spec.told(error))?;

    let (headings, layouts) = union(&tables)?;
    // Rules that need columns say themselves which are lacking. Without any, the headers are yet to choose the rules.
    let unlike = spec.needs_of_input().is_empty().then(|| unlike_headers(&tables, &headings)).flatten();
    unlike.iter().for_each(|_| keep_own_keys(&mut tables));
    let rows: usize = tables.iter().map(Table::row_count).sum();
    let padded = |table: &Table| {
        table.text.end().saturating_add(table.row_count().saturating_mul(headings.len() - table.headings.len()))
    };
    let bytes = tables.iter().map(padded).fold(0, usize::saturating_add);
    if rows > limits::ROWS || bytes > limits::INPUT_BYTES {
        return Err(if rows > limits::ROWS { limits::too_many_rows() } else { limits::table_too_large() }.into());
    }
    let mut rewrite = Rewrite::new(bytes, rows)?;
    let is_whole = |at: usize| layouts[at] == [Some(InputColumn::new(0)..InputColumn::new(tables[at].headings.len()))];
    rewrite.rows_with_shortcut(
        &tables,
        BLOCK,
        |at, _| is_whole(at).then(Vec::new),
        |table, row, piece| {
            piece.start_row(row, None);
            for columns in &layouts[table] {
                match columns {
                    Some(columns) => piece.copy(row, columns.clone()),
                    None => piece.text(""),
                }
            }
        },
    )?;
    let mut stacked = rewrite.finish(tables[0].clone(), headings);
    (stacked.shape.origins, stacked.arrival.notices) = (None, notices(&tables));
    unlike.into_iter().for_each(|notice| stacked.arrival.notices.add(Code::Stacked, || notice));
    // Tables that are to be merged are meant to have different columns.
    if spec.input.merge.is_empty() || join.is_some() {
        roles::note_differences(spec, &tables, &stacked.headings.raw, &mut stacked.arrival.notices);
    }
    stacked.arrival.matched.choices = tables.iter().flat_map(|table| table.arrival.matched.choices.clone()).collect();
    stacked.has_only_entrants = tables.iter().all(|table| table.has_only_entrants);
    stacked.arrival.given = tables.iter().flat_map(|table| table.arrival.given.clone()).collect();
    stacked
        .arrival
        .unmet_renames
        .retain(|(name, _)| tables.iter().all(|table| table.arrival.unmet_renames.iter().any(|(own, _)| own == name)));
    Ok(stacked)
}

/// Once they are one table, a file that lacks the column cannot be told from one that leaves it blank.
fn mark_lack_of_source(tables: &mut [Table], spec: &Spec) {
    for table in tables.iter_mut().filter(|_| spec.input.source.is_some()) {
        if !table.headings.iter().any(|heading| spec.is_source(&heading.key)) {
            Arc::make_mut(&mut table.sources).iter_mut().for_each(|rows| rows.lacks_source = true);
        }
    }
}

/// Names one header that some of the tables lack. `all` are the headings of the whole.
fn unlike_headers(tables: &[Table], all: &[Heading]) -> Option<Notice> {
    let has = |table: &&Table, key: &str| table.headings.iter().any(|heading| heading.key == key);
    let lacks = tables.iter().find(|table| table.headings.len() < all.len())?;
    let lacked = all.iter().find(|heading| !heading.key.is_empty() && !has(&lacks, &heading.key))?;
    let other = tables.iter().find(|table| has(table, &lacked.key))?;
    let [has, lacks] = [other, lacks].map(|table| &table.sources[0].source);
    let message = say!("stack-headers-differ", has = has, column = Phrase::column(&lacked.name), lacks = lacks);
    Some(Notice::new(message).with_help(say!("stack-headers-differ-help")).at(lacks.place()))
}

/// Each teacher's file may have just a column `Mark`. Beside the others, it takes the name of its file or sheet.
fn name_bare_score(table: &mut Table, spec: &Spec) {
    let rows = &table.sources[0];
    let called = rows.listed.and_then(|at| spec.reads.get(at)?.called.clone());
    let sheet = rows.source.sheet.clone().filter(|_| rows.taken != Taken::File);
    let name = called.or(sheet).unwrap_or_else(|| stem(Path::new(&rows.source.file)).to_string());
    let mut taken = table.headings.iter_mut().filter(|heading| heading.taken_for().is_some());
    if let (Some(only), None) = (taken.next(), taken.next())
        && is_bare_score(&only.name)
    {
        (only.key, only.name) = (name_key(&name), name);
    }
}

fn keep_own_keys(tables: &mut [Table]) {
    for table in tables {
        let keys = Vec::from_iter(table.headings.iter().map(|heading| heading.key.clone()));
        for rows in Arc::make_mut(&mut table.sources).iter_mut().filter(|rows| rows.own_keys.is_none()) {
            rows.own_keys = Some(keys.clone());
        }
    }
}

/// For the columns of the whole: runs of one table's columns, and `None` for each that it lacks.
type Layout = Vec<Option<Range<InputColumn>>>;

fn union(tables: &[Table]) -> Result<(Vec<Heading>, Vec<Layout>), Fault> {
    let (mut headings, mut known, mut places) = (Vec::<Heading>::new(), HashMap::new(), Vec::new());
    for table in tables {
        let (mut seen, mut own) = (HashMap::new(), HashMap::new());
        for (column, heading) in table.headings.iter_enumerated() {
            // Columns of one name, or of none, are matched in their order.
            let name = (&heading.key, if heading.key.is_empty() { &*heading.name } else { "" });
            let nth = *seen.entry(name).and_modify(|count| *count += 1).or_insert(0);
            let at = *known.entry((name, nth)).or_insert_with(|| {
                let role = if places.is_empty() { heading.role } else { Role::Later };
                headings.push(Heading { role, original: Some(headings.len()), ..heading.clone() });
                headings.len() - 1
            });
            headings[at].notation = headings[at].notation.filter(|known| Some(*known) == heading.notation);
            headings[at].is_hidden |= heading.is_hidden;
            own.insert(at, column);
        }
        places.push(own);
        if headings.len() > limits::COLUMNS {
            return Err(limits::too_many_columns());
        }
    }
    let layout = |own: HashMap<usize, InputColumn>| {
        let columns = Vec::from_iter((0..headings.len()).map(|at| own.get(&at).copied()));
        let runs = columns.chunk_by(|a, b| a.is_some_and(|a| Some(a.plus(1)) == *b));
        runs.map(|run| run[0].map(|first| first..first.plus(run.len()))).collect()
    };
    let layouts = places.into_iter().map(layout).collect();
    Ok((headings, layouts))
}

/// `race1.csv` beside `race1.xlsx` is nearly always one table, saved twice.
fn check_names(tables: &[Table], faults: &mut Faults) {
    let mut seen = HashMap::new();
    // One that the rules name is there on purpose.
    let unlisted = tables.iter().flat_map(|table| table.sources.iter()).filter(|rows| rows.listed.is_none());
    for source in unlisted.map(|rows| &rows.source) {
        let path = Path::new(&source.file);
        let earlier: &Path = seen.entry(fold(&stem(path)).into_owned()).or_insert(path);
        if earlier.extension() != path.extension() {
            let message = say!("stack-same-stem", earlier = Phrase::file(earlier.to_string_lossy()));
            faults.push(
                Fault::table(Code::RepeatedFile, message).in_file(&source.file).with_help(say!("stack-same-stem-help")),
            );
        }
    }
}

/// A column that the rules use must be in all the tables or in none, unless it is optional; and a range must span the same in each.
fn check_columns(tables: &[Table], spec: &Spec, options: &ReadOptions, faults: &mut Faults) -> Result<(), Fault> {
    let headers = Vec::from_iter(tables.iter().map(|table| Headers::new(&table.headings.raw)));
    let needs = match &options.table {
        Some(table) => spec.needs_of_join(spec.join_named(table)?),
        None => spec.needs_of_input(),
    };
    let in_any = |need: &Need| {
        let key = &need.name.key;
        let may_lack = (spec.is_optional(key) || spec.is_source(key)) && !need.is_required;
        let is_merged = options.table.is_none() && !spec.is_in_each_table(key);
        !may_lack && !is_merged && headers.iter().any(|headers| headers.get(key).is_some() || headers.is_many(key))
    };
    let needs = Vec::from_iter(needs.into_iter().filter(in_any).map(|need| Need::of(need.name)));
    for table in tables {
        spec.check_columns_in(
            &needs,
            &table.headings.raw,
            std::slice::from_ref(&table.sources[0].source),
            &|heading| table.holds_values(heading),
            faults,
        );
    }
    for [first, last] in spec.ranges().filter(|[first, _]| !spec.is_many(&first.key)) {
        let spanned = |at: usize| {
            let columns = headers[at]
                .range(first, last)?
                .or_else(|fault| headers[at].range(last, first).unwrap_or(Err(fault)))
                .ok()?;
            Some(BTreeMap::from_iter(
                columns
                    .into_iter()
                    .map(|column| &tables[at].headings[column])
                    .map(|heading| (&heading.key, &heading.name)),
            ))
        };
        let Some(usual) = spanned(0) else { continue };
        for (at, own) in (1..tables.len()).filter_map(|at| Some((at, spanned(at)?))) {
            let odd = [(&own, &usual, [at, 0]), (&usual, &own, [0, at])].into_iter().find_map(|(one, other, order)| {
                Some((one.iter().find(|(key, _)| !other.contains_key(*key))?.1, order))
            });
            let Some((name, order)) = odd else { continue };
            let [has, lacks] = order.map(|at| &tables[at].sources[0].source);
            let message = say!(
                "stack-range-differs",
                first = Phrase::column(&first.text),
                last = Phrase::column(&last.text),
                column = Phrase::column(name),
                has = has,
                lacks = lacks
            );
            let fault = Fault::rules(Code::BadRange, first.span.to(last.span), message);
            faults.push(fault.at(tables[at].sources[0].source.place()).with_help(say!("stack-range-differs-help")));
        }
    }
    Ok(())
}

fn notices(tables: &[Table]) -> Notices {
    let (mut all, mut seen, hasher) = (Notices::default(), HashMap::new(), foldhash::fast::FixedState::default());
    for table in tables {
        let (mut own, source) = (table.arrival.notices.clone(), &table.sources[0].source);
        if table.sources.len() == 1 {
            own.name_source(source);
        }
        all.absorb(own);
        let rows = table.starts.first().map(|start| table.text.content[*start as usize..].trim_end());
        if let Some(earlier) = rows.and_then(|rows| seen.insert(hasher.hash_one(rows), source)) {
            all.add(Code::SameRows, || {
                Notice::new(say!("stack-same-rows", table = source, earlier = earlier))
                    .with_help(say!("stack-same-rows-help"))
                    .at_all([source.place(), earlier.place()])
            });
        }
    }
    all
}
