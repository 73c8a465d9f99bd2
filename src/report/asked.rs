//! The notices that a rules file asks for with `[[notice]]`.

use std::collections::HashMap;

use super::wanted_tables;
use crate::engine::plan::AskedPlan;
use crate::engine::record::Record;
use crate::expr::Mention;
use crate::ids::Row;
use crate::message::{Code, Faults, Language, Notice, Notices, Phrase, Place, Weight};
use crate::rules::spec::{Certificate, NoticeRule};
use crate::value::text::fold;
use crate::wording::printable;

/// How many of its rows a notice has as places.
const PLACES: usize = 20;

/// Those that stop the run.
pub fn refuse(record: &Record, faults: &mut Faults) {
    for (rule, plan) in record.spec().notices.iter().zip(&record.plan.notices).filter(|(rule, _)| rule.is_error) {
        for (text, rows) in texts(record, rule, plan) {
            faults.add(|| {
                let fault = notice(record, rule, plan, text, rows).into_fault(Code::UnmetRequirement);
                fault.with_cures(wanted_tables::cures(record, &plan.when))
            });
        }
    }
}

/// `notices` have the doubts already.
pub fn note(record: &Record, notices: &mut Notices) {
    let mut all = Vec::new();
    for (rule, plan) in record.spec().notices.iter().zip(&record.plan.notices) {
        let is_of_groups = rule.when.ast.mentions().any(|mention| matches!(mention, Mention::Group(_)));
        let mut texts = texts(record, rule, plan);
        texts.retain(|(_, rows)| !(is_of_groups && are_told_as_copies(record, rows, notices)));
        all.extend(texts.into_iter().map(|(text, rows)| (rule, plan, text, rows)).enumerate());
    }
    // Only a few are kept, and one `[[notice]]` with many texts must not crowd out the others.
    all.sort_by_key(|(nth, _)| *nth);
    for (_, (rule, plan, text, rows)) in all {
        notices.add_as(Code::FromRules, rule.weight, || notice(record, rule, plan, text, rows));
    }
}

/// A row that was typed twice has its own notice. What the rules make of just those rows together has the same cause.
fn are_told_as_copies(record: &Record, rows: &[Row], notices: &Notices) -> bool {
    let places = || Vec::from_iter(rows.iter().map(|row| record.table.row_place(*row)));
    (2..=PLACES).contains(&rows.len()) && notices.tells_of_just((Code::RepeatedRows, Weight::Result), &places())
}

/// Each distinct text with its rows, in the order of the table. One that speaks of settings alone has no rows.
fn texts(record: &Record, rule: &NoticeRule, plan: &AskedPlan) -> Vec<(String, Vec<Row>)> {
    let is_of_rows = [&plan.when].into_iter().chain(&plan.braces).any(|expr| !expr.columns.is_empty());
    let rows = record.frame.column(plan.when.term.slot).rows_where(true);
    let (mut texts, mut known) = (Vec::new(), HashMap::new());
    for row in rows.take(if is_of_rows { usize::MAX } else { 1 }) {
        let values = Vec::from_iter(plan.braces.iter().map(|expr| record.text(&expr.term, row)));
        // `Shot` and `shot` are one event here, as they are everywhere.
        let folded = Vec::from_iter(values.iter().map(|value| fold(value).into_owned()));
        let at = *known.entry(folded).or_insert_with(|| {
            texts.push((filled_in(&rule.text, &values, record.spec().language), Vec::new()));
            texts.len() - 1
        });
        texts[at].1.extend(is_of_rows.then_some(row));
    }
    texts
}

fn filled_in(text: &str, values: &[String], language: Language) -> String {
    // Every second piece is the number of a pair of braces, and they come in order.
    let words = text.split(Certificate::MARK).step_by(2);
    let values = values.iter().map(|value| language.word(&Phrase::entrant(value))).chain([String::new()]);
    one_line(&String::from_iter(words.zip(values).map(|(words, value)| words.to_owned() + &value)))
}

fn one_line(text: &str) -> String {
    printable(&Vec::from_iter(text.split_whitespace()).join(" ")).into_owned()
}

/// Without its full stop, if it has one: the message adds that, after any lines.
fn unfinished(text: &str) -> &str {
    text.strip_suffix(['.', '。']).unwrap_or(text)
}

/// `whole`, which adds a full stop, unless the text ends as a question or an exclamation.
fn finished(text: &str, whole: fn(&str) -> Phrase) -> Phrase {
    if text.ends_with(['?', '!', '？', '！']) { text.into() } else { whole(unfinished(text)) }
}

fn notice(record: &Record, rule: &NoticeRule, plan: &AskedPlan, text: String, mut rows: Vec<Row>) -> Notice {
    let table = &record.table;
    // A row that `complete` added is on no line, and the parts of an unfolded row are on one.
    rows.retain(|row| !table.is_added(*row));
    rows.dedup_by_key(|row| table.origin(*row));
    // An error starts with its first line already.
    let message = match rows.len() <= usize::from(rule.is_error) {
        true => finished(&text, |text| say!("doubt-asked", text = text)),
        false => say!("doubt-asked-on-rows", text = unfinished(&text), rows = table.rows_named(&rows, rows.len(), 3)),
    };
    let places = rows.iter().take(PLACES).map(|row| table.row_place(*row));
    let notice = Notice::new(message).at_all(places).at(Place::in_rules(plan.when.span));
    let help = rule.help.iter().map(|help| finished(&one_line(help), |text| say!("doubt-asked-help", text = text)));
    help.fold(notice, Notice::with_help)
}
