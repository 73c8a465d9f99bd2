//! Every column of a run, shown or not: what it holds, and for which entrants it has one value.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use crate::api::results::Results;
use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::expr::entry::Item;
use crate::ids::{ColumnRef, Id, IdRange, Row};
use crate::message::Error;
use crate::rules::Part;
use crate::rules::spec::Rule;
use crate::table::Role;
use crate::value::Kind;
use crate::value::text::{fold, is_no_result, name_key};

/// How many rows, or entrants, are looked at to tell what a column holds.
const SAMPLE: usize = 300;
/// A column with more values than this is no group.
const MOST_VALUES: usize = 60;

/// All the columns of a run, from [`Results::overview`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Overview {
    /// How many of the table's rows took part.
    pub rows_kept: usize,
    /// How many rows there are once those are unfolded and completed.
    pub rows: usize,
    /// The input's, and then the new ones.
    pub columns: Vec<ColumnFacts>,
    /// One for each `each` of a ranking or a view.
    pub gatherings: Vec<Gathering>,
}

/// One column of an [`Overview`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ColumnFacts {
    /// What the rules call it.
    pub name: String,
    /// Its header.
    pub header: String,
    /// `number`, `time`, `date`, `flag`, `text`, `rank` or `award`.
    pub kind: &'static str,
    /// The role of several columns that it is one of.
    pub role: Option<String>,
    /// Whether the rules made it.
    pub is_new: bool,
    /// Whether a formula, a ranking, an award or a join uses it.
    pub is_used: bool,
    /// Whether a missing optional role leaves it blank.
    pub is_vacant: bool,
    /// Whether, under `unfold.keep`, only the rows' parts have it.
    pub is_of_parts: bool,
    /// For a ranking or an award, how many entrants have a value. For a formula, how many rows do.
    pub filled: usize,
    /// For a ranking, how many ties it has.
    pub ties: usize,
    /// The values that some rows from all over the table have, unless they have very many.
    pub values: Vec<String>,
}

/// The entrants that some columns make of the rows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Gathering {
    /// Those columns.
    pub each: Vec<String>,
    /// How many entrants there are.
    pub count: usize,
    /// The columns in which the rows of one entrant agree, by a sample of the entrants.
    pub agreeing: Vec<String>,
}

impl Results {
    /// Describes every column, whether a view shows it or not.
    pub fn overview(&self) -> Result<Overview, Error> {
        let records = self.records()?;
        let (mut columns, mut gatherings, mut seen) = (Vec::new(), Vec::<Gathering>::new(), HashSet::new());
        for (stage, record) in records.iter().enumerate() {
            let mentions = record.spec().mentions().filter(|(_, part)| matches!(part, Part::Definition(_)));
            let used = HashSet::<ColumnRef>::from_iter(
                mentions.flat_map(|(it, part)| record.resolved.names.columns(it, part)),
            );
            let own = all_columns(record).into_iter().filter(|column| seen.insert(name_key(name(record, *column))));
            columns.extend(own.map(|column| facts(record, column, stage > 0, used.contains(&column))));
            for each in eaches(record) {
                let is_known =
                    gatherings.iter().any(|known| known.each.iter().eq(each.iter().map(|it| name(record, *it))));
                gatherings.extend((!is_known).then(|| gathering(record, &each)));
            }
        }
        let (table, mut last) = (&records[0].table, None);
        let rows_kept =
            table.rows().filter_map(|row| table.origin(row)).filter(|own| last.replace(*own) != Some(*own)).count();
        Ok(Overview { rows_kept, rows: records[records.len() - 1].table.row_count(), columns, gatherings })
    }

    /// The first `count` rows in some columns, which need be in no view. If the last is a ranking or an award, the rows
    /// are its entrants in its order. A name that no column has gives blanks.
    pub fn first_rows(&self, names: &[&str], count: usize) -> Result<Vec<Vec<String>>, Error> {
        let records = self.records()?;
        let find = |record: &Record, name: &str| {
            let key = name_key(name);
            let new = record.spec().by_key.get(&key).copied().map(ColumnRef::New);
            new.or_else(|| record.resolved.names.input(&key).map(ColumnRef::Input))
        };
        let has = |record: &&std::sync::Arc<Record>| names.iter().filter(|name| find(record, name).is_some()).count();
        let record = records.iter().rev().max_by_key(has).unwrap_or(&records[0]);
        let columns = Vec::from_iter(names.iter().map(|name| find(record, name)));
        let rows = match columns.last().and_then(|last| record.ranking(last.as_ref()?.as_new()?)) {
            Some(ranking) => ranking.order.iter().copied().take(count).collect(),
            None => Vec::from_iter(record.table.rows().take(count)),
        };
        let cell = |column: &Option<ColumnRef>, row| column.map(|it| record.column_text(it, row)).unwrap_or_default();
        Ok(rows.into_iter().map(|row| columns.iter().map(|column| cell(column, row)).collect()).collect())
    }
}

fn name(record: &Record, column: ColumnRef) -> &str {
    match column {
        ColumnRef::Input(input) => record.table.headings[input].name_in_rules(),
        ColumnRef::New(new) => &record.spec().columns[new].name.text,
    }
}

fn all_columns(record: &Record) -> Vec<ColumnRef> {
    let spec = record.spec();
    let inputs = record.table.headings.iter_enumerated().filter(|(_, heading)| {
        heading.role != Role::Gone && !heading.key.is_empty() && !spec.by_key.contains_key(&heading.key)
    });
    let new = spec.columns.iter_enumerated().filter(|(_, column)| !matches!(column.rule, Rule::Join(_)));
    inputs.map(|(at, _)| ColumnRef::Input(at)).chain(new.map(|(at, _)| ColumnRef::New(at))).collect()
}

fn facts(record: &Record, column: ColumnRef, is_of_parts: bool, is_used: bool) -> ColumnFacts {
    let (table, mut seen) = (&record.table, HashSet::new());
    let rows = table.rows().step_by(table.row_count() / SAMPLE + 1);
    let mut values = Vec::from_iter(rows.map(|row| record.column_text(column, row)).filter(|cell| !cell.is_empty()));
    let (step, ranking) =
        column.as_new().map_or((None, None), |new| (record.plan.steps[new].as_ref(), record.ranking(new)));
    let kind = match step {
        Some(Step::Ranking(_)) => "rank",
        Some(Step::Award(_)) => "award",
        Some(step) => kind_name(&step.style().kind),
        None => seeming_kind(&values),
    };
    values.retain(|cell| seen.insert(fold(cell).into_owned()));
    values.truncate(if values.len() > MOST_VALUES { 0 } else { MOST_VALUES });
    let filled = |new| match ranking {
        Some(ranking) => ranking.order.iter().filter(|row| record.value(new, **row).is_some()).count(),
        None => table.rows().filter(|row| record.value(new, *row).is_some()).count(),
    };
    let ties = ranking.filter(|_| kind == "rank").map_or(0, |ranking| {
        let ranked = ranking.groups.iter().flat_map(|group| group.ranked().iter().skip(1));
        ranked
            .filter(|at| !ranking.starts_tie(*at) && at.before().is_some_and(|first| ranking.starts_tie(first)))
            .count()
    });
    let heading = column.as_input().map(|input| &table.headings[input]);
    ColumnFacts {
        name: name(record, column).to_owned(),
        header: heading.map_or_else(|| record.spoken(record.name(column)), |heading| heading.name.clone()),
        kind,
        role: heading.and_then(|heading| Some(record.spec().role(heading.taken_for()?)?.name.text.clone())),
        is_new: heading.is_none(),
        is_vacant: record.vacant.has(column) || heading.is_some_and(|heading| heading.is_missing),
        is_used,
        is_of_parts,
        filled: column.as_new().map_or(0, filled),
        ties,
        values,
    }
}

fn kind_name(kind: &Kind) -> &'static str {
    match kind {
        Kind::Blank | Kind::Number => "number",
        Kind::Time => "time",
        Kind::Date => "date",
        Kind::Flag => "flag",
        Kind::Text | Kind::List(_) => "text",
    }
}

/// What nearly all of some cells are.
pub fn seeming_kind(cells: &[String]) -> &'static str {
    let kind = |cell: &String| match Item::read(cell) {
        Item::Quoted(kind) => kind_name(&kind),
        Item::Flag(_) => "flag",
        Item::Number(_) | Item::Percent(_) | Item::Fraction(..) => "number",
    };
    let all = Vec::from_iter(cells.iter().filter(|cell| !is_no_result(cell)).map(kind));
    let count = |kinds: &[&str]| all.iter().filter(|own| kinds.contains(own)).count();
    let are_most = |kinds: &&[&str]| count(&kinds[..1]) > 0 && 10 * count(kinds) >= 8 * all.len();
    // 58.4 beside 1:01.2 is a time.
    let choices: [&[&str]; 4] = [&["time", "number"], &["number"], &["date"], &["flag"]];
    choices.into_iter().find(are_most).map_or("text", |kinds| kinds[0])
}

fn eaches(record: &Record) -> Vec<Vec<ColumnRef>> {
    let of_rankings = record.ranking_plans().map(|plan| &plan.each);
    let all = of_rankings.chain(record.plan.outputs.iter().map(|view| &view.each)).filter(|each| !each.is_empty());
    all.map(|each| each.iter().filter_map(|by| by.term.column).collect()).collect()
}

fn gathering(record: &Record, each: &[ColumnRef]) -> Gathering {
    let (mut entrants, mut pairs) = (HashMap::<Vec<String>, (usize, Row)>::new(), Vec::new());
    for row in record.table.rows() {
        let (who, next) =
            (each.iter().map(|by| fold(&record.column_text(*by, row)).into_owned()).collect(), entrants.len());
        let (number, first) = *entrants.entry(who).or_insert((next, row));
        pairs.extend((number < SAMPLE && first != row && pairs.len() < 10 * SAMPLE).then_some([first, row]));
    }
    let agrees = |column: &ColumnRef| {
        pairs.iter().all(|[first, row]| match *column {
            ColumnRef::New(new) => record.value(new, *first) == record.value(new, *row),
            ColumnRef::Input(input) => fold(&record.table.cell(*first, input)) == fold(&record.table.cell(*row, input)),
        })
    };
    let names = |columns: &mut dyn Iterator<Item = ColumnRef>| columns.map(|it| name(record, it).to_owned()).collect();
    let agreeing = names(&mut all_columns(record).into_iter().filter(agrees));
    Gathering { each: names(&mut each.iter().copied()), count: entrants.len(), agreeing }
}
