//! The notices that a rules file asks for with `[[notice]]`.

use std::collections::HashMap;

use crate::engine::plan::AskedPlan;
use crate::engine::record::Record;
use crate::ids::{Id, Row};
use crate::message::{Code, KEPT_NOTICES, Notice, Notices, Place};
use crate::rules::spec::{Certificate, NoticeRule};
use crate::wording::{or_blank, printable};

/// How many of its rows a notice has as places.
const PLACES: usize = 20;

pub fn note(record: &Record, notices: &mut Notices) {
    let (mut worded, mut more) = (Vec::new(), 0);
    for (rule, plan) in record.spec().notices.iter().zip(&record.plan.notices) {
        let texts = texts(record, rule, plan);
        more += texts.len().saturating_sub(KEPT_NOTICES);
        let kept = texts.into_iter().take(KEPT_NOTICES);
        worded.extend(kept.map(|(text, rows)| notice(record, rule, plan, text, rows)).enumerate());
    }
    // Only a few are kept, and one `[[notice]]` with many texts must not crowd out the others.
    worded.sort_by_key(|(nth, _)| *nth);
    worded.into_iter().for_each(|(_, notice)| notices.add(Code::FromRules, || notice));
    notices.count_more(Code::FromRules, more);
}

/// Each distinct text with its rows, in the order of the table. One that speaks of settings alone has no rows.
fn texts(record: &Record, rule: &NoticeRule, plan: &AskedPlan) -> Vec<(String, Vec<Row>)> {
    let is_of_rows = [&plan.when].into_iter().chain(&plan.braces).any(|expr| !expr.columns.is_empty());
    let rows = Row::all(record.frame.rows).take(if is_of_rows { usize::MAX } else { 1 });
    let (mut texts, mut known) = (Vec::new(), HashMap::new());
    for row in rows.filter(|row| record.frame.is_true(&plan.when.term, *row)) {
        let values = Vec::from_iter(plan.braces.iter().map(|expr| or_blank(record.text(&expr.term, row))));
        let at = *known.entry(values).or_insert_with_key(|values| {
            texts.push((filled_in(&rule.text, values), Vec::new()));
            texts.len() - 1
        });
        texts[at].1.extend(is_of_rows.then_some(row));
    }
    texts
}

fn filled_in(text: &str, values: &[String]) -> String {
    // Every second piece is the number of a pair of braces, and they come in order.
    let words = text.split(Certificate::MARK).step_by(2);
    let values = values.iter().map(String::as_str).chain([""]);
    one_line(&String::from_iter(words.zip(values).flat_map(<[&str; 2]>::from)))
}

fn one_line(text: &str) -> String {
    printable(&Vec::from_iter(text.split_whitespace()).join(" ")).into_owned()
}

fn notice(record: &Record, rule: &NoticeRule, plan: &AskedPlan, text: String, mut rows: Vec<Row>) -> Notice {
    let table = &record.table;
    // A row that `complete` added is on no line, and the parts of an unfolded row are on one.
    rows.retain(|row| !table.is_added(*row));
    rows.dedup_by_key(|row| table.origin(*row));
    let message = match rows[..] {
        [] => text,
        [row] => format!("{text} ({})", table.line_name(row)),
        _ => format!("{text} ({})", table.line_names(&rows, rows.len(), 3)),
    };
    let places = rows.iter().take(PLACES).map(|row| table.row_place(*row));
    let notice = Notice::new(message).at_all(places).at(Place::in_rules(plan.when.span));
    rule.help.iter().fold(notice, |notice, help| notice.with_help(one_line(help)))
}
