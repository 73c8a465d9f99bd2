//! Words the events of a run as faults and notices.

use super::award_words::AwardWords;
use super::failures::failed;
use super::repeats::IdWords;
use super::{joins, views, who};
use crate::engine::plan::QuotaProblem;
use crate::engine::record::{Events, Merged, Problem, Record, Remark};
use crate::expr::Term;
use crate::ids::Row;
use crate::message::{Code, Fault, Faults, Fix, KEPT_NOTICES, Notice, Notices, Phrase, Place};

pub fn word(record: &Record, events: Events, faults: &mut Faults, notices: &mut Notices) {
    events.problems.into_iter().for_each(|problem| faults.add(|| fault(record, problem)));
    faults.count_more(events.more_problems);
    events.remarks.into_iter().for_each(|(code, remark)| notices.add(code, || notice(record, remark)));
    for (code, count) in events.counts {
        notices.count_more(code, count.saturating_sub(KEPT_NOTICES));
    }
}

fn fault(record: &Record, problem: Problem) -> Fault {
    let (table, id, words) = (&record.table, &record.resolved.names.id, |award| AwardWords::new(record, award));
    let side = |ranking, row| who::entrant(record, record.ranking_plan(ranking), row);
    match problem {
        Problem::Failed(failure) | Problem::Quota(QuotaProblem::Failed(failure)) => failed(table, failure),
        Problem::Choice(award, problem) => words(award).choice(problem),
        Problem::PlaysItself { ranking, row } => table
            .row_fault(Code::PlaysItself, row, say!("run-plays-itself", side = side(ranking, row)))
            .with_help(say!("run-plays-itself-help")),
        Problem::TooOftenAgain { ranking, row, most } => table
            .row_fault(Code::Limit, row, say!("run-again-limit", side = side(ranking, row), most = most))
            .with_cure(say!("run-cure-once"), Fix::edit("rank", "among_tied"))
            .with_cure(say!("run-cure-earlier-key"), Fix::edit("rank", "by")),
        Problem::Join(join, problem) => joins::fault(record, join, problem),
        Problem::View(view, problem) => views::fault(record, view, problem),
        Problem::QuotaNotShared { award, term, row, first } => words(award).quota_not_shared(&term, row, first),
        Problem::Quota(QuotaProblem::BareFraction { span, value }) => {
            Fault::rules(Code::BadQuota, span, say!("prize-bare-fraction", value = Phrase::value(value)))
                .with_help(say!("prize-bare-fraction-help", field = Phrase::code("n")))
        }
        Problem::Quota(QuotaProblem::Blank { span, field }) => {
            Fault::rules(Code::BadQuota, span, say!("prize-no-number", size = Phrase::value(field)))
                .with_help(say!("prize-no-number-help", call = Phrase::code("if")))
        }
        Problem::Unmet { requirement, row } => unmet(record, requirement, row),
        Problem::NoId { row } => {
            let columns = Phrase::or(id.iter().map(|column| Phrase::column(&table.headings[*column].name)));
            table
                .cell_fault(Code::MissingId, row, id[0], say!("run-id-empty", columns = columns))
                .with_help(say!("run-fill-in"))
                .with_cure(say!("run-cure-skip"), Fix::edit("input", "skip"))
        }
        Problem::RepeatedId { rows } => IdWords::new(table, &record.resolved.names).repeated(&rows),
        Problem::MergedIds { rows } => IdWords::new(table, &record.resolved.names).merged(rows),
        Problem::RowsDisagree { merged, who, term, row, first } => {
            rows_disagree(record, merged, &who, &term, [row, first])
        }
        Problem::CapNotWhole { award, cap, row } => words(award).cap_not_whole(cap, row),
        Problem::UnknownOverride { award, row } => words(award).unknown_override(row),
        Problem::TooManyHolders { at, holders } => words(at.award).too_many_holders(at, &holders),
        Problem::TieAtCutoff { at, tied, places_left } => words(at.award).tie_to_settle(at, &tied, places_left),
        Problem::TieAtCap { at, cap, tied } => words(at.award).tie_at_cap_to_settle(at, cap, &tied),
    }
}

fn unmet(record: &Record, requirement: usize, row: Row) -> Fault {
    let expr = &record.plan.requirements[requirement];
    let value = |read: &Term| {
        say!("run-column-is", column = Phrase::column(&read.label), value = Phrase::value(record.text(read, row)))
    };
    let values = (!expr.reads.is_empty())
        .then(|| say!("run-unmet-values", values = Phrase::and(expr.reads.iter().map(value), 6)));
    let message = say!("run-unmet", requirement = Phrase::code(&expr.term.label));
    record
        .table
        .row_fault(Code::UnmetRequirement, row, Phrase::sentences([message].into_iter().chain(values)))
        .at(Place::in_rules(expr.span))
        .with_help(say!("run-correct-row"))
        .with_cure(say!("run-cure-requirement"), Fix::edit("input", "require"))
}

fn rows_disagree(record: &Record, merged: Merged, who: &[Term], term: &Term, rows: [Row; 2]) -> Fault {
    let (table, who, column) =
        (&record.table, Phrase::whole_cell(record.joined(who, rows[0])), Phrase::column(&term.label));
    let [value, other] = rows.map(|row| Phrase::value(record.key_text(term, row, record.most_values())));
    let row = table.row_named(rows[1]);
    let (message, cures) = match merged {
        Merged::ByRanking => (
            say!("run-entrant-disagrees", who = who, column = column, value = value, other = other, row = row),
            vec![(say!("run-cure-one-value"), Fix::edit("rank", "by"))],
        ),
        Merged::ByOutput => (
            say!("run-list-disagrees", who = who, column = column, value = value, other = other, row = row),
            vec![
                (say!("run-cure-hide-column"), Fix::edit("output", "columns")),
                (say!("run-cure-fewer-rows"), Fix::edit("output", "only")),
            ],
        ),
    };
    let fault = table.row_fault(Code::RowsDisagree, rows[0], message).at(table.row_place(rows[1]));
    fault.with_help(say!("run-entrant-disagrees-help")).with_cures(cures)
}

fn notice(record: &Record, remark: Remark) -> Notice {
    let words = |award| AwardWords::new(record, award);
    match remark {
        Remark::RepeatedKey { join, rows } => joins::repeated_key(record, join, &rows),
        Remark::SpareRows { join, rows } => joins::spare_rows(record, join, &rows),
        Remark::RepeatedChoice { award, row } => words(award).repeated_choice(row),
        Remark::CapsDiffer { award, cap, rows } => words(award).caps_differ(cap, rows),
        Remark::TieAtCutoff { at, tied, places_left, taken } => {
            words(at.award).settled_tie(at, &tied, places_left, taken)
        }
        Remark::SplitAtCap { at, cap, tied } => words(at.award).split_at_cap(at, cap, &tied),
        Remark::OverridesPastPlaces { at, overrides, places } => {
            let (prize, count, places) = (words(at.award).prize(at), overrides as usize, places as usize);
            Notice::new(say!("prize-decisions-past-places", prize = prize, count = count, places = places))
        }
        Remark::LapsedDecision { ranking, decision } => super::ties::lapsed(record, ranking, decision),
        Remark::OverridePastCap { award, cap, row } => words(award).override_past_cap(cap, row),
    }
}
