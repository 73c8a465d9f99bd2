//! Which columns of a published view have a part of their own on a page or a board. Each is counted from the left.

use std::collections::{BTreeSet, HashSet};

use crate::engine::plan::RankingPlan;
use crate::engine::record::{Record, across_heading};
use crate::entrant::guess_header::names_occasion;
use crate::expr::{BoundExpr, Mention, Name, ParsedKey};
use crate::ids::{ColumnRef, InputColumn, NewColumn};
use crate::message::Phrase;
use crate::rules::Part;
use crate::rules::spec::{Definition, Rule};
use crate::table::Reading;
use crate::value::text::{fold, name_key};

/// A published table has its fields in the order of the page.
pub fn place_of(record: &Record, column: ColumnRef) -> Option<usize> {
    Some(record.table.headings[record.knowledge.cells_of(column)?].field)
        .filter(|field| *field < record.output.columns.len())
}

pub fn places_of<'a>(record: &'a Record, exprs: &'a [BoundExpr]) -> impl Iterator<Item = usize> {
    exprs.iter().filter_map(|expr| place_of(record, expr.term.column?))
}

/// The ranking whose places a view is about: the first that it is in the order of, or else the leftmost that it shows.
pub fn main_ranking(record: &Record) -> Option<&RankingPlan> {
    let (names, view) = (&record.resolved.names, &record.spec().outputs[record.output.view]);
    let ordered =
        view.order.iter().flat_map(|key| key.expr.ast.mentions()).flat_map(|it| names.columns(it, Part::Output));
    let usual = record.spec().first_ranking().filter(|_| view.order.is_empty()).map(ColumnRef::New);
    let all = ordered.chain(usual).chain(record.output.columns.iter().map(|shown| shown.column));
    all.filter(|column| place_of(record, *column).is_some()).find_map(|column| record.ranking_plan(column.as_new()?))
}

/// Those with the results that a ranking goes by first: its total; or, where that is not shown, what that is made of.
pub fn results(record: &Record, plan: &RankingPlan) -> Vec<usize> {
    let (spec, names) = (record.spec(), &record.resolved.names);
    let Some(Rule::Ranking(rule)) = spec.columns.get(plan.column).map(|it| &it.rule) else { return Vec::new() };
    let values = |mentions: Vec<Mention>, own: NewColumn| {
        let values = mentions.into_iter().filter(|it| !matches!(it, Mention::Group(_)));
        Vec::from_iter(values.flat_map(|it| names.columns(it, Part::Definition(own))))
    };
    let (labels, groups) = (labels(record), groups(record));
    let of_key = |key: &ParsedKey| {
        let mut pending = values(key.expr.ast.mentions().collect(), plan.column);
        let (mut seen, mut found) = (HashSet::new(), BTreeSet::new());
        while let Some(column) = pending.pop() {
            match (place_of(record, column), column.as_new()) {
                _ if !seen.insert(column) => {}
                (Some(at), _) => found.extend((!labels.contains(&at) && !groups.contains(&at)).then_some(at)),
                (None, Some(new)) => pending.extend(values(spec.columns[new].rule.mentions(), new)),
                (None, None) => {}
            }
        }
        Vec::from_iter(found)
    };
    rule.by.iter().map(of_key).find(|found| !found.is_empty()).unwrap_or_default()
}

/// Those that name an entrant.
pub fn names(record: &Record) -> Vec<usize> {
    let places = |plan| Vec::from_iter(record.naming(plan).columns.iter().filter_map(|it| place_of(record, *it)));
    let mut choices = [None].into_iter().chain(record.ranking_plans().map(Some)).map(places);
    choices.find(|columns| !columns.is_empty()).unwrap_or_default()
}

/// Those that rankings are grouped by.
pub fn groups(record: &Record) -> Vec<usize> {
    BTreeSet::from_iter(record.ranking_plans().flat_map(|plan| places_of(record, &plan.within))).into_iter().collect()
}

/// Those that stay as they are when a result is corrected: the id, and the text that nothing is worked out from.
pub fn labels(record: &Record) -> Vec<usize> {
    let resolved = &record.resolved;
    let is_label =
        |column: &InputColumn| resolved.typings[*column].reading == Reading::Text || resolved.names.id.contains(column);
    let labels =
        resolved.typings.keys().filter(is_label).filter_map(|column| place_of(record, ColumnRef::Input(column)));
    BTreeSet::from_iter(labels.chain(names(record))).into_iter().collect()
}

/// Those by which a row is known again in a link, or after an update.
pub fn identity(record: &Record) -> Vec<usize> {
    let (names, view) = (&record.resolved.names, &record.spec().outputs[record.output.view]);
    let columns = match &view.each[..] {
        [] if record.spec().unfold.is_some() => Vec::new(),
        [] => names.id.iter().copied().map(ColumnRef::Input).collect(),
        each => Vec::from_iter(each.iter().map(|name| names.column(name, Part::Output))),
    };
    let columns = columns.into_iter().filter(|column| !record.vacant.has(*column));
    let places: Option<Vec<_>> = columns.map(|column| place_of(record, column)).collect();
    places.filter(|places| !places.is_empty()).unwrap_or_else(|| labels(record))
}

/// A heading that the rules left to placings, in their language. A CSV keeps it in English, for the programs that read it.
pub fn worded_heading(record: &Record, at: usize) -> Option<String> {
    let (spec, shown) = (record.spec(), &record.output.columns.raw[at]);
    if shown.under.as_ref().is_some_and(String::is_empty) {
        let own = shown.heading.strip_prefix(&across_heading("", None))?;
        return Some(spec.language.word(&say!("page-blank")) + own);
    }
    let heading = match (&spec.columns[shown.column.as_new()?].rule, &*shown.heading) {
        (Rule::Ranking(_), "rank") => say!("page-heading-rank"),
        (Rule::Award(_), "award") => say!("page-heading-award"),
        _ => return None,
    };
    Some(spec.language.word(&heading))
}

/// `4 entrants`; and where one has several rows, `4 entrants in 14 rows`.
pub fn count(record: &Record) -> Phrase {
    let (rows, view) = (record.output.rows.len(), &record.spec().outputs[record.output.view]);
    let column = |name: &Name| record.resolved.names.column(name, Part::Output);
    let entrant_of = |rule: &Rule| match rule {
        Rule::Ranking(ranking) => Vec::from_iter(ranking.each.iter().map(column)),
        Rule::Award(award) => award.one_per.iter().map(column).collect(),
        Rule::Formula(_) | Rule::Join(_) => Vec::new(),
    };
    let (spec, each) = (record.spec(), Vec::from_iter(view.each.iter().map(column)));
    let is_asked = |(at, definition): &(NewColumn, &Definition)| {
        !each.is_empty() || Some(*at) == spec.first_ranking() || matches!(definition.rule, Rule::Award(_))
    };
    let mut entrants =
        spec.columns.iter_enumerated().filter(is_asked).map(|(_, it)| entrant_of(&it.rule)).filter(|it| !it.is_empty());
    let (as_entrants, as_rows) = (say!("page-entrants", count = rows), say!("page-rows", count = rows));
    if !each.is_empty() {
        return if entrants.any(|columns| columns == each) { as_entrants } else { as_rows };
    }
    let distinct = |columns: Vec<ColumnRef>| {
        let cells =
            |row| Vec::from_iter(columns.iter().map(|column| fold(&record.column_text(*column, row)).into_owned()));
        columns
            .iter()
            .all(|column| record.shows(*column))
            .then(|| HashSet::<_>::from_iter(record.table.rows().map(cells)).len())
    };
    // With nothing in the rules to gather rows by, one name in several events is still one entrant.
    let names = &record.naming(None).columns;
    let has_events = record.output.columns.iter().any(|shown| names_occasion(&name_key(record.name(shown.column))));
    if has_events && !names.is_empty() && entrants.clone().next().is_none() && distinct(names.clone()) != Some(rows) {
        return as_rows;
    }
    match entrants.next().map_or(Some(rows), distinct) {
        Some(entrants) if entrants == rows => as_entrants,
        Some(entrants) => say!("page-entrants-in-rows", entrants = entrants, rows = rows),
        None => as_rows,
    }
}
