//! Rows that are not entrants: totals, repeats of the header, and a gradebook's own rows.

use super::header::SAMPLE_ROWS;
use crate::message::{Code, Fix, Notice, Notices, Place};
use crate::table::Text;
use crate::table::index::{Remark, Rows};
use crate::value::text::fold;
use crate::wording::quoted;
use std::collections::BTreeSet;

/// The first cells of rows that are not entrants: a gradebook's, under the header, and then those of closing rows.
pub const LABELS: [&str; 13] = [
    "Points Possible",
    "Manual Posting",
    "Total",
    "Grand total",
    "Sum",
    "Average",
    "Class average",
    "Mean",
    "合计",
    "总计",
    "平均",
    "平均分",
    // The end of a table that was copied out of a Markdown code block.
    "```",
];
const OPENING_LABELS: usize = 2;

/// More such cells, which are looked for only at the two ends of a table: as parts of names they are too common to
/// look at in every row. The first are full marks, which may stand at either end.
const FULL_MARKS: &str = "out of|marks out of|points possible|possible points|possible marks|full marks|full mark|max marks|\
    max mark|max points|max score|maximum marks|maximum mark|maximum points|maximum score|marks available|满分|満点";
const SUMMARIES: &str = "totals|subtotal|overall total|class total|averages|avg|overall average|overall avg|class avg|\
    average score|average mark|mean score|overall mean|class mean|median|minimum|maximum|highest|lowest|standard deviation|\
    std dev|stdev|gesamt|summe|durchschnitt|mittelwert|moyenne|promedio|totale|totaal|gemiddelde|合計|平均点|합계|평균";

/// Drops them from the start and the end of the table. Elsewhere a label only gets a notice.
pub fn leave_out(text: &Text, rows: &mut Rows, notices: &mut Notices) {
    let filled = |start: u32| text.row(start as usize).filter(|cell| !cell.is_empty());
    let remark =
        |start: &u32| rows.remarks.binary_search_by_key(start, |(start, _)| *start).ok().map(|at| rows.remarks[at].1);
    let is_among = |start: &u32, labels: &str| {
        let first = filled(*start).next().unwrap_or_default();
        let first = fold(&first).replace('.', "");
        labels.split('|').any(|label| label == first.trim_end_matches(':').trim_end())
    };
    let is_summary = |start: &u32| is_among(start, FULL_MARKS) || is_among(start, SUMMARIES);
    let is_rule = |start: &u32| {
        filled(*start).all(|cell| cell.contains("--") && cell.chars().all(|c| matches!(c, '-' | ':' | '+')))
    };
    let opens = |start: &&u32| {
        matches!(remark(start), Some(Remark::Header | Remark::Label(..OPENING_LABELS)))
            || is_rule(start)
            || is_among(start, FULL_MARKS)
    };
    let opening = rows.starts.iter().take_while(opens).count();
    // A footnote under the totals does not make entrants of them.
    let closes = |start: &&u32| remark(start).is_some() || is_summary(start) || filled(**start).nth(1).is_none();
    let first_closing = rows.starts.iter().rev().take(SAMPLE_ROWS).take_while(closes).last().copied();
    let mut dropped: BTreeSet<u32> = rows.starts[..opening].iter().copied().collect();
    let closing = rows.starts.iter().rev().take_while(|start| first_closing.is_some_and(|first| first <= **start));
    dropped.extend(closing.filter(|start| is_summary(start)));
    let first_cell = |start: u32| quoted(&filled(start).next().unwrap_or_default());
    for (start, remark) in &rows.remarks {
        if *remark == Remark::Header
            || (matches!(remark, Remark::Label(OPENING_LABELS..)) && first_closing.is_some_and(|first| first <= *start))
        {
            dropped.insert(*start);
        } else if !dropped.contains(start) {
            notices.add(Code::DoubtfulRow, || {
                let (line, first) = (text.line_at(*start as usize), first_cell(*start));
                Notice::new(format!("line {line} starts with {first} and counts as an entrant"))
                    .with_help("if it is not one, drop it with `skip` under [input]")
                    .at(Place::on_line(line))
            });
        }
    }
    for start in &dropped {
        notices.add(Code::DroppedRow, || {
            let what = if remark(start) == Some(Remark::Header) {
                "a repeat of the header".to_owned()
            } else {
                first_cell(*start)
            };
            let line = text.line_at(*start as usize);
            Notice::new(format!("left out line {line}, {what}, as not an entrant"))
                .with_help("if it is one, keep such rows")
                .with_fixes([Fix::set("keep_rows", true)])
                .at(Place::on_line(line))
        });
    }
    if !dropped.is_empty() {
        [&mut rows.starts, &mut rows.short]
            .into_iter()
            .for_each(|starts| starts.retain(|start| !dropped.contains(start)));
    }
}
