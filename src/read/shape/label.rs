//! `source`, `heading` and `carry`: writes into each row what its file, or the rows above it, say of it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::Path;

use typed_index_collections::TiVec;

use crate::expr::Name;
use crate::ids::{Id, IdRange, InputColumn, Row};
use crate::limits;
use crate::message::{Code, Error, Fault, Notice, Notices, Phrase, Source};
use crate::read::folder::stem;
use crate::rules::Headers;
use crate::rules::spec::{Input, Read, Spec};
use crate::table::rewrite::{Rewrite, neighbours};
use crate::table::{Heading, SourceRows, Table, Taken};
use crate::value::BLOCK;
use crate::value::text::{fold, is_like};

pub fn label(table: Table, spec: &Spec, notices: &mut Notices) -> Result<Table, Error> {
    let input = &spec.input;
    check_patterns(&table, input)?;
    note_sources(&table, notices);
    let headers = Headers::new(&table.headings.raw);
    // A table that has the column of `source` keeps it. Where only some files do, the others' cells are filled in.
    let own_source = input.source.as_ref().and_then(|name| headers.get(&name.key));
    let new_source = input.source.as_ref().filter(|_| own_source.is_none());
    let lacks_source = |rows: &SourceRows| new_source.is_some() || (own_source.is_some() && rows.lacks_source);
    let filled_in = own_source.filter(|_| table.sources.iter().any(lacks_source));
    let added = Vec::from_iter(new_source.into_iter().chain(&input.heading));
    if added.is_empty() && input.carry.is_empty() && filled_in.is_none() {
        return Ok(table);
    }
    let table = table.written_out()?;
    let mut headings =
        Vec::from_iter(added.iter().map(|name| Heading::new(&name.text, 0)).chain(table.headings.iter().cloned()));
    if let Some((_, name)) =
        added.iter().enumerate().find(|(at, name)| headings[at + 1..].iter().any(|heading| heading.key == name.key))
    {
        return Err(column_taken(name).into());
    } else if headings.len() > limits::COLUMNS {
        return Err(limits::too_many_columns().into());
    }
    let names = source_names(&table, &spec.reads, lacks_source)?;
    let carried =
        input.carry.iter().filter_map(|columns| headers.columns(columns)).collect::<Result<Vec<_>, _>>()?.concat();
    let above = Above::find(&table, input.heading.is_some(), carried);
    above.note_headings(&table, notices);
    // Their cells are no longer all the table's own.
    let changed = Vec::from_iter(above.carried.iter().map(|(column, _)| *column).chain(filled_in));
    changed.iter().for_each(|column| headings[added.len() + column.index()].original = None);

    let longest = names.iter().flatten().map(String::len).max().unwrap_or(0);
    let mut rewrite = Rewrite::new(
        table.text.end().saturating_add(table.row_count().saturating_mul(longest + 2)),
        table.row_count(),
    )?;
    let layout = layout(&table, &above.carried, filled_in);
    let only_adds_source = input.heading.is_none() && changed.is_empty() && new_source.is_some();
    let leading = |_, source: usize| names[source].as_deref().filter(|_| only_adds_source).map(|name| vec![name]);
    rewrite.rows_with_shortcut(std::slice::from_ref(&table), BLOCK, leading, |_, row, piece| {
        let heading = above.headings_of.get(row.row).map(|at| &above.headings[*at as usize]);
        if heading.is_some_and(|heading| heading.row == Some(row.row)) {
            return;
        }
        piece.start_row(row, None);
        let name = || names[table.source_at(table.starts[row.row])].as_deref();
        new_source.and_then(|_| name()).inspect(|name| piece.text(name));
        heading.inspect(|heading| piece.text(&heading.text));
        for (columns, carried) in &layout {
            if let Some(name) = filled_in.filter(|column| *column == columns.start).and_then(|_| name()) {
                piece.text(name);
                continue;
            }
            match carried.map(|at| above.carried[at].1[row.row]) {
                Some(from) if from != row.row => piece.text(&table.cell(from, columns.start)),
                _ => piece.copy(row, columns.clone()),
            }
        }
    })?;
    headings.iter_mut().take(added.len()).for_each(|heading| heading.notation = Some(Default::default()));
    Ok(rewrite.finish(table, headings))
}

/// For a column that the rules would add.
pub fn column_taken(name: &Name) -> Fault {
    Fault::rules(Code::RepeatedName, name.span, say!("rows-column-taken", column = Phrase::column(&name.text)))
        .with_help(say!("rows-column-taken-help"))
}

/// The columns in ranges of neighbours, with each carried one by itself and its position among those. `filled_in` is by itself too.
fn layout(
    table: &Table,
    carried: &[(InputColumn, TiVec<Row, Row>)],
    filled_in: Option<InputColumn>,
) -> Vec<(Range<InputColumn>, Option<usize>)> {
    let is_plain = |column: &InputColumn| carried.binary_search_by_key(column, |(own, _)| *own).is_err();
    let others = table.headings.keys().filter(|column| is_plain(column) && Some(*column) != filled_in);
    let ranges = neighbours(others).into_iter().chain(neighbours(filled_in.filter(is_plain)));
    let mut layout = Vec::from_iter(ranges.map(|range| (range, None)));
    layout.extend(carried.iter().enumerate().map(|(at, (column, _))| (*column..column.plus(1), Some(at))));
    layout.sort_by_key(|(run, _)| run.start);
    layout
}

fn check_patterns(table: &Table, input: &Input) -> Result<(), Fault> {
    let matched = table.sources.iter().filter(|rows| rows.taken == Taken::MatchingSheet);
    let sheets = Vec::from_iter(matched.filter_map(|rows| rows.source.sheet.as_deref()));
    match input
        .sheets
        .iter()
        .find(|(pattern, _)| !sheets.is_empty() && !sheets.iter().any(|sheet| is_like(sheet, pattern)))
    {
        Some((pattern, span)) => Err(Fault::rules(
            Code::BadOption,
            *span,
            say!("workbook-no-matching-sheet", patterns = Phrase::sheet(pattern)),
        )
        .with_help(say!("workbook-no-matching-sheet-help"))),
        None => Ok(()),
    }
}

fn note_sources(table: &Table, notices: &mut Notices) {
    let sources = &table.sources;
    if sources.len() > 1 || sources[0].taken == Taken::MatchingSheet {
        let is_one_file = sources.iter().all(|rows| rows.source.file == table.name() && rows.source.sheet.is_some());
        let folder = Path::new(table.name()).parent().and_then(Path::to_str).filter(|folder| !folder.is_empty());
        let folder = folder.filter(|folder| {
            sources.iter().all(|rows| Path::new(&rows.source.file).parent() == Some(Path::new(folder)))
        });
        let entry = |(at, rows): (usize, &SourceRows)| {
            let name = match rows.source.sheet.as_deref().filter(|_| is_one_file) {
                Some(sheet) => Phrase::sheet(sheet),
                None => {
                    let file = Path::new(&rows.source.file).file_name().filter(|_| folder.is_some());
                    let file = file.map_or(rows.source.file.clone(), |file| file.display().to_string());
                    Phrase::from(&Source { file, ..rows.source.clone() })
                }
            };
            say!("rows-counted", name = name, count = table.rows_of_source(at).size())
        };
        let (count, tables) = (sources.len(), Phrase::and(sources.iter().enumerate().map(entry), 50));
        let message = match folder {
            _ if is_one_file => say!("stack-sheets", count = count, file = Phrase::file(table.name()), tables = tables),
            Some(folder) => say!("stack-folder", count = count, folder = Phrase::file(folder), tables = tables),
            None => say!("stack-tables", count = count, tables = tables),
        };
        notices.add(Code::Stacked, || {
            Notice::new(message).at_all(sources.iter().take(50).map(|rows| rows.source.place()))
        });
    }
}

/// The value of `source` for each file or sheet that needs one.
fn source_names(
    table: &Table,
    reads: &[Read],
    needs_one: impl Fn(&SourceRows) -> bool,
) -> Result<Vec<Option<String>>, Fault> {
    let by_sheet = |rows: &&SourceRows| rows.taken != Taken::File;
    let workbooks =
        HashSet::<&String>::from_iter(table.sources.iter().filter(by_sheet).map(|rows| &rows.source.file)).len();
    let name = |rows: &SourceRows| match (
        stem(Path::new(&rows.source.file)),
        rows.source.sheet.as_ref().filter(|_| by_sheet(&rows)),
    ) {
        (file, None) => file.into_owned(),
        (file, Some(sheet)) if workbooks > 1 => format!("{file} {sheet}"),
        (_, Some(sheet)) => sheet.clone(),
    };
    let called = |rows: &SourceRows| reads.get(rows.listed?)?.called.clone();
    let names = Vec::from_iter(
        table.sources.iter().map(|rows| needs_one(rows).then(|| called(rows).unwrap_or_else(|| name(rows)))),
    );
    let mut seen = HashMap::new();
    for (name, rows) in names.iter().zip(table.sources.iter()).filter_map(|(name, rows)| Some((name.as_ref()?, rows))) {
        if let Some(earlier) = seen.insert(fold(name), &rows.source) {
            let message = say!("stack-same-name", earlier = earlier, name = Phrase::cell(name));
            return Err(Fault::table(Code::RepeatedFile, message)
                .in_source(&rows.source)
                .at(earlier.place())
                .with_help(say!("stack-same-name-help")));
        }
    }
    Ok(names)
}

/// What each row takes from those above it.
struct Above {
    headings: Vec<Section>,
    /// Empty without `heading`.
    headings_of: TiVec<Row, u32>,
    /// For each carried column, in their order: the row that has each row's value.
    carried: Vec<(InputColumn, TiVec<Row, Row>)>,
}

/// A heading. Each file starts with one that has no row, and no text unless that stands above the header.
struct Section {
    text: String,
    row: Option<Row>,
    size: usize,
}

impl Above {
    fn find(table: &Table, has_headings: bool, mut carried: Vec<InputColumn>) -> Above {
        carried.sort_unstable();
        carried.dedup();
        let carried = Vec::from_iter(carried.into_iter().map(|column| (column, TiVec::new())));
        let mut above = Above { headings: Vec::new(), headings_of: TiVec::new(), carried };
        for (at, source) in
            table.sources.iter().enumerate().filter(|_| has_headings || !above.carried.is_empty()).collect::<Vec<_>>()
        {
            above.headings.push(Section {
                text: source.above_header.clone().filter(|_| has_headings).unwrap_or_default(),
                row: None,
                size: 0,
            });
            let mut filled = vec![None; above.carried.len()];
            table.walk(table.rows_of_source(at).indexes(), |row| {
                let mut cells = table.headings.keys().map(|column| row.cell(column));
                let heading =
                    cells.next().filter(|first| has_headings && !first.is_empty() && cells.all(|cell| cell.is_empty()));
                for ((column, rows), filled) in above.carried.iter_mut().zip(&mut filled) {
                    *filled = (heading.is_none() && !row.cell(*column).is_empty()).then_some(row.row).or(*filled);
                    rows.push(filled.unwrap_or(row.row));
                }
                match heading {
                    Some(text) => above.headings.push(Section { text: text.into_owned(), row: Some(row.row), size: 0 }),
                    None => above.headings.iter_mut().rev().take(1).for_each(|heading| heading.size += 1),
                }
                above.headings_of.extend(has_headings.then_some(above.headings.len() as u32 - 1));
            });
        }
        above
    }

    fn note_headings(&self, table: &Table, notices: &mut Notices) {
        if self.headings_of.is_empty() {
            return;
        }
        let listable =
            Vec::from_iter(self.headings.iter().filter(|heading| heading.size > 0 || !heading.text.is_empty()));
        let entry = |heading: &&Section| {
            let name = if heading.text.is_empty() { say!("rows-no-heading") } else { Phrase::cell(&heading.text) };
            say!("rows-counted", name = name, count = heading.size)
        };
        notices.add(Code::Headings, || {
            Notice::new(say!("rows-headings", headings = Phrase::and(listable.iter().map(entry), 100)))
                .with_help(say!("rows-headings-help"))
                .at_all(listable.iter().filter_map(|heading| heading.row).take(100).map(|row| table.row_place(row)))
        });
    }
}
