//! What a join with `apart` could not be sure of.

use std::collections::HashSet;

use crate::engine::decide::apart_columns;
use crate::engine::plan::{JoinPlan, Step};
use crate::engine::record::Record;
use crate::ids::{Id, InputColumn, Row};
use crate::message::{Code, Notice, Notices, Phrase, Weight};
use crate::table::keys::{JoinKey, Matching};

/// How many rows a notice names.
const NAMED: usize = 10;

pub fn note(record: &Record, notices: &mut Notices) {
    for (_, step) in record.steps() {
        if let Step::Join(plan) = step
            && !plan.rule.apart.is_empty()
            && record.table.join(plan.step).size() > 0
        {
            note_few_matches(record, plan, notices);
            note_unmatched(record, plan, notices);
            note_moved(record, plan, notices);
        }
    }
}

fn key(record: &Record, text: &str) -> JoinKey {
    JoinKey::of(text, Matching::Numbers, &record.frame.blank_words).0
}

fn our_keys(record: &Record, plan: &JoinPlan, row: Row) -> Vec<String> {
    plan.keys.iter().map(|(column, _)| record.column_text(*column, row)).collect()
}

/// With a `message` that takes the rows' keys and the joined table.
fn notice(record: &Record, plan: &JoinPlan, rows: &[Row], message: impl FnOnce(Phrase, Phrase) -> Phrase) -> Notice {
    let named = |row: &Row| {
        let mut parts = our_keys(record, plan, *row);
        parts.retain(|part| !part.is_empty());
        let name = Phrase::entrant(parts.join(" "));
        say!("apart-on-row", name = name, row = record.table.row_named(*row))
    };
    let who = Phrase::some_of(rows.len(), rows.iter().take(NAMED).map(named));
    let places = rows.iter().take(NAMED).map(|row| record.table.row_place(*row));
    Notice::new(message(who, Phrase::file(record.table.join(plan.step).table.name()))).at_all(places)
}

/// Entrants come and go, but a table that lacks most of them is more likely the wrong one, or just a part.
fn note_few_matches(record: &Record, plan: &JoinPlan, notices: &mut Notices) {
    let (joined, all) = (record.table.join(plan.step), record.table.row_count());
    let count = record.table.rows().filter(|row| joined.row(*row).index() == joined.size()).count();
    if 2 * count > all {
        let source = &joined.table.sources[0].source;
        notices.add_as(Code::SpareRows, Weight::Result, || {
            Notice::new(say!("apart-few-matches", table = source, count = count, all = all))
                .with_help(say!("apart-few-matches-help"))
                .at(source.place())
        });
    }
}

/// Our rows that have no match, though a row with their key was left over.
fn note_unmatched(record: &Record, plan: &JoinPlan, notices: &mut Notices) {
    let joined = record.table.join(plan.step);
    let mut is_taken = vec![false; joined.size() + 1];
    joined.rows.iter().for_each(|row| is_taken[*row as usize] = true);
    let their_key =
        |row| Vec::from_iter(joined.keys.iter().map(|column| key(record, &joined.table.cell(row, *column))));
    let left: HashSet<_> = Row::all(joined.size()).filter(|row| !is_taken[row.index()]).map(their_key).collect();
    let has_namesake = |row: &Row| {
        let own = Vec::from_iter(our_keys(record, plan, *row).iter().map(|text| key(record, text)));
        own.iter().any(|key| *key != JoinKey::BLANK) && left.contains(&own)
    };
    let unmatched = record.table.rows().filter(|row| joined.row(*row).index() == joined.size());
    let rows = Vec::from_iter(unmatched.filter(has_namesake));
    if !rows.is_empty() {
        let columns = Phrase::or(plan.rule.apart.iter().map(|name| record.noun(&name.text)));
        notices.add(Code::RepeatedKeys, || {
            notice(record, plan, &rows, |who, table| say!("apart-unmatched", who = who, table = table))
                .with_help(say!("apart-unmatched-help", columns = columns))
        });
    }
}

/// Our rows whose match has their key, and differs in all else that could be compared.
fn note_moved(record: &Record, plan: &JoinPlan, notices: &mut Notices) {
    let (joined, columns) = (record.table.join(plan.step), apart_columns(plan, record));
    let agrees = |row: Row, [theirs, ours]: &[InputColumn; 2]| {
        let cells = [joined.table.cell(joined.row(row), *theirs), record.table.cell(row, *ours)];
        let [theirs, ours] = cells.map(|cell| key(record, &cell));
        (theirs != JoinKey::BLANK && ours != JoinKey::BLANK).then_some(theirs == ours)
    };
    let has_moved = |row: &Row| columns.iter().filter_map(|pair| agrees(*row, pair)).max() == Some(false);
    let rows = Vec::from_iter(record.table.rows().filter(has_moved));
    let Some(first) = rows.first() else { return };
    let differing = Vec::from_iter(columns.iter().filter(|pair| agrees(*first, pair).is_some()));
    let columns =
        Phrase::and(differing.iter().map(|[_, ours]| Phrase::column(&record.table.headings[*ours].name)), NAMED);
    notices.add_as(Code::RepeatedKeys, Weight::Information, || {
        notice(record, plan, &rows, |who, table| say!("apart-moved", who = who, table = table, columns = columns))
    });
}
