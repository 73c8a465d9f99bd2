//! Words the events of a run as faults and notices.

use std::collections::HashSet;

use super::award_words::{AwardWords, some_of};
use super::{joins, views};
use crate::engine::plan::{CapPlan, QuotaProblem};
use crate::engine::record::{Events, Merged, Problem, Record, Remark, Sample};
use crate::expr::{Cause, Failure, Term, as_name, not_rising};
use crate::ids::{ColumnRef, InputColumn, Row};
use crate::message::{Code, ErrorKind, Fault, Faults, Fix, KEPT_NOTICES, Notice, Notices, Place};
use crate::table::Table;
use crate::wording::{brief, counted, listed, or_blank, quoted, thousands};

const SETTLE: &str = "add a key to `by` that separates them, such as draw('announced seed', id) asc for a lottery; \
                      or record the decision in a column that `fixed` names";

pub fn word(record: &Record, events: Events, faults: &mut Faults, notices: &mut Notices) {
    events.problems.into_iter().for_each(|problem| faults.add(|| fault(record, problem)));
    faults.count_more(events.more_problems);
    events.remarks.into_iter().for_each(|(code, remark)| notices.add(code, || notice(record, remark)));
    for (code, count) in events.counts {
        notices.count_more(code, count.saturating_sub(KEPT_NOTICES));
    }
    // A call is bound a second time where it is part of a check.
    let mut noted = HashSet::new();
    for (skips, (rows, first)) in record
        .frame
        .skips()
        .iter()
        .filter_map(|skips| Some((skips, skips.found()?)))
        .filter(|(skips, _)| noted.insert((skips.span.start, &skips.call, skips.is_trimming)))
    {
        notices.add(if skips.is_trimming { Code::NoneLeft } else { Code::SkippedBlanks }, || {
            let (call, rows, line) = (quoted(&skips.call), counted(rows, "row"), record.table.line_name(first));
            let did = if skips.is_trimming {
                "has too few values to leave any, and so gives a blank,"
            } else {
                "passed over a blank"
            };
            Notice::new(format!("{call} {did} in {rows}, first on {line}"))
                .at_all([record.table.row_place(first), Place::in_rules(skips.span)])
        });
    }
}

pub fn failed(table: &Table, Failure { span, cause }: Failure) -> Fault {
    let (row, cause) = match cause {
        Cause::InRow(row, cause) => (Some(row), *cause),
        cause => (None, cause),
    };
    let (place, on_line) =
        (row.map(|row| table.row_place(row)), row.map_or(String::new(), |row| format!(" on {}", table.line_name(row))));
    match cause {
        Cause::TooLong => Fault::rules(
            Code::Limit,
            span,
            format!("a number in this calculation passes the limit of 1,000 digits{on_line}"),
        )
        .with_help("round a step of it, as in round(a / b, 6), or take a smaller power"),
        Cause::LongText => Fault::rules(
            Code::Limit,
            span,
            format!("this text passes the limit of 1 MiB a cell, or of 4 GiB in all{on_line}"),
        )
        .with_help("join less of it, or take smaller groups"),
        Cause::NotWhole(k) => Fault::rules(
            Code::NotWhole,
            span,
            format!("a count or a place here is {k}{on_line}, which is not a whole number"),
        )
        .with_help("round it with floor or ceil"),
        Cause::TrimsDiffer => Fault::rules(
            Code::BadCall,
            span,
            format!("the number to trim is not the same{on_line} as in the rest of its group"),
        )
        .with_help("use one number for the whole group"),
        Cause::NotRising([earlier, later]) => not_rising(span, &earlier, &(later + &on_line)),
        Cause::Unreadable { text, kind, is_ambiguous } => {
            let fault = match is_ambiguous {
                true => Fault::table(
                    Code::AmbiguousCell,
                    format!("{} could have three decimal places or be in the thousands", quoted(&text)),
                )
                .with_help("name the decimal mark")
                .with_fixes(['.', ','].map(|mark| Fix::set("decimal", mark))),
                false => Fault::table(
                    Code::BadCell,
                    format!("the rules read {} as {}, and it is not one", quoted(&text), kind.noun()),
                )
                .with_help("correct the cell, or pass such rows by with `if`"),
            };
            return fault.at_all(place).at(Place::in_rules(span));
        }
        Cause::InRow(_, cause) => failed(table, Failure { span, cause: *cause }),
    }
    .at_all(place)
}

fn no_id(table: &Table, row: Row, column: InputColumn) -> Fault {
    table.cell_fault(Code::MissingId, row, column, "this row has no id")
}

fn fault(record: &Record, problem: Problem) -> Fault {
    let (table, id) = (&record.table, &record.resolved.names.id);
    match problem {
        Problem::Failed(failure) => failed(table, failure),
        Problem::Choice(award, problem) => AwardWords::new(record, award).choice(problem),
        Problem::PlaysItself { ranking, row } => {
            let side = record.ranking_plan(ranking).map_or(String::new(), |plan| record.entrant(plan, row));
            table
                .row_fault(Code::PlaysItself, row, format!("{} is on both sides of this match", quoted(&side)))
                .with_help("correct one of the two names")
        }
        Problem::TooOftenAgain { ranking, row, most } => {
            let side = record.ranking_plan(ranking).map_or(String::new(), |plan| record.entrant(plan, row));
            let message = format!(
                "doing head to head again for {} and those level with it passes the limit of {} matches",
                quoted(&side),
                thousands(most)
            );
            table
                .row_fault(Code::Limit, row, message)
                .with_help("write among_tied = \"once\", or put a key before head to head that leaves fewer level")
        }
        Problem::Join(join, problem) => joins::fault(record, join, problem),
        Problem::View(view, problem) => views::fault(record, view, problem),
        Problem::QuotaNotShared { award, term, row, first } => {
            AwardWords::new(record, award).quota_not_shared(&term, row, first)
        }
        Problem::Quota(QuotaProblem::Failed(failure)) => failed(table, failure),
        Problem::Quota(QuotaProblem::BareFraction { span, value }) => Fault::rules(
            Code::BadQuota,
            span,
            format!("this gives {value}, which is neither a whole number of places nor a share"),
        )
        .with_help("write a share with %, as in 10%, or multiply it by the size of the field, n"),
        Problem::Quota(QuotaProblem::Blank { span, field }) => {
            Fault::rules(Code::BadQuota, span, format!("this gives no number when n is {field}"))
                .with_help("give the `if` a last value, such as 0, and divide by nothing that is zero")
        }
        Problem::Unmet { requirement, row } => {
            let expr = &record.plan.requirements[requirement];
            let values =
                expr.reads.iter().map(|read| format!("{} is {}", brief(&read.label), or_blank(record.text(read, row))));
            let message = format!("this row does not meet {}: {}", quoted(&expr.term.label), listed(values, 6, "and"));
            table
                .row_fault(Code::UnmetRequirement, row, message)
                .at(Place::in_rules(expr.span))
                .with_help("correct the row, or change `require` under [input]")
        }
        Problem::NoId { row } => {
            no_id(table, row, id[0]).with_help("fill it in, or drop such rows with `skip` under [input]")
        }
        Problem::RepeatedId { rows } => {
            let cells = Vec::from_iter(id.iter().map(|column| table.cell(rows.first[0], *column)));
            let message =
                format!("the id {} is on {}", quoted(&cells.join(", ")), table.line_names(&rows.first, rows.count, 8));
            table.cell_fault(Code::RepeatedId, rows.first[1], id[0], message).at(table.cell_place(rows.first[0], id[0]))
                .with_help("remove the repeat or correct its id; if it takes several columns to tell entrants apart, list them all in `id`")
        }
        Problem::RowsDisagree { merged, who, term, row, first } => {
            rows_disagree(record, merged, &who, &term, [row, first])
        }
        Problem::CapNotWhole { award, cap, row } => {
            let CapPlan { by, size } = &AwardWords::new(record, award).plan.caps[cap];
            let (by, size) = (quoted(&by.term.label), record.text(&size.term, row));
            table
                .row_fault(
                    Code::NotWhole,
                    row,
                    format!("the cap on {by} is {size} here, which is not a whole number of places"),
                )
                .with_help("correct it, or round it with floor or ceil")
        }
        Problem::UnknownOverride { award, row } => AwardWords::new(record, award).unknown_override(row),
        Problem::TooManyHolders { at, holders } => {
            let words = AwardWords::new(record, at.award);
            let (tier, most, who) =
                (words.tier(at), words.plan.rule.tiers[at.tier].never_over.unwrap_or(0), words.names(&holders, true));
            Fault::table(
                Code::TooManyHolders,
                format!("{tier} may have at most {most}, but has {}: {who}", holders.count),
            )
            .in_file(table.name())
            .at_all(places(table, &holders))
            .with_help("correct those rows, or change the tier's `never_over`")
        }
        Problem::TieAtCutoff { at, tied, places_left } => {
            let message = format!(
                "{} with {} left",
                AwardWords::new(record, at.award).tie(at, &tied, true),
                counted(places_left, "place")
            );
            Fault::new(ErrorKind::Tie, Code::Tie, message)
                .at_all(places(table, &tied))
                .with_help(format!("{SETTLE}; or set `ties` to \"include\", \"exclude\" or \"split\""))
        }
        Problem::TieAtCap { at, cap, tied } => {
            let words = AwardWords::new(record, at.award);
            let message = format!("{} for the last of {}", words.tie(at, &tied, true), words.cap(cap, at.row));
            Fault::new(ErrorKind::Tie, Code::Tie, message)
                .at_all(places(table, &tied))
                .with_help(format!("{SETTLE}; or set ties = \"split\" to go by the order of the table"))
        }
    }
}

fn rows_disagree(record: &Record, merged: Merged, who: &[Term], term: &Term, rows: [Row; 2]) -> Fault {
    let (table, name) = (&record.table, quoted(&or_blank(record.joined(who, rows[0]))));
    let [here, there] = rows.map(|row| or_blank(record.key_text(term, row, record.most_values())));
    let (lead, help) = match merged {
        Merged::ByRanking => {
            let by = as_name(&who[0].label);
            let help = format!(
                "correct the rows, or use one value for them all, such as sum(… within {by}) or max(… within {by})"
            );
            (format!("{name} is one entrant"), help)
        }
        Merged::ByOutput => {
            let help = "correct the rows, take that column out of `columns`, or leave some rows out with `only`, under [output]";
            (format!("only one row is written for {name}"), help.to_owned())
        }
    };
    let message =
        format!("{lead}, but {} is {here} here and {there} on {}", quoted(&term.label), table.line_name(rows[1]));
    table.row_fault(Code::RowsDisagree, rows[0], message).at(table.row_place(rows[1])).with_help(help)
}

fn notice(record: &Record, remark: Remark) -> Notice {
    let table = &record.table;
    match remark {
        Remark::RepeatedKey { join, rows } => joins::repeated_key(record, join, &rows),
        Remark::RepeatedChoice { award, row } => {
            let (who, group) = AwardWords::new(record, award).chooser(row);
            Notice::new(format!("{who} chooses {group} again on {}, which counts for nothing", table.line_name(row)))
                .at(table.row_place(row))
        }
        Remark::SpareRows { join, rows } => joins::spare_rows(record, join, &rows),
        Remark::Unranked { ranking, rows } => {
            let key = record.ranking_plan(ranking).map_or(String::new(), |plan| quoted(&plan.by[0].expr.term.label));
            let (count, verb) = (counted(rows.count, "row"), if rows.count == 1 { "has" } else { "have" });
            let (rank, names) =
                (quoted(record.name(ColumnRef::New(ranking))), some_of(&rows, 5, |row| brief(&record.label(row))));
            Notice::new(format!("{count} {verb} no {key}, and so no {rank}: {names}")).at_all(places(table, &rows))
        }
        Remark::CapsDiffer { award, cap, rows } => {
            let words = AwardWords::new(record, award);
            let size = |row| {
                format!("{} on {}", or_blank(record.text(&words.plan.caps[cap].size.term, row)), table.line_name(row))
            };
            Notice::new(format!(
                "{} is {} and {}; each row is held to its own",
                words.cap(cap, rows[0]),
                size(rows[0]),
                size(rows[1])
            ))
            .at_all(rows.map(|row| table.row_place(row)))
        }
        Remark::TieAtCutoff { at, tied, places_left, taken } => {
            let words = AwardWords::new(record, at.award);
            let outcome = match taken {
                0 => "none gets it".to_owned(),
                all if all == tied.count => "all get it".to_owned(),
                1 => "the first in the table gets it".to_owned(),
                some => format!("the first {some} in the table get it"),
            };
            let (tie, left, policy) = (
                words.tie(at, &tied, false),
                counted(places_left, "place"),
                words.plan.rule.tiers[at.tier].ties.name(),
            );
            Notice::new(format!("{tie} with {left} left; {outcome} (ties = \"{policy}\")")).at_all(places(table, &tied))
        }
        Remark::SplitAtCap { at, cap, tied } => {
            let words = AwardWords::new(record, at.award);
            let (tie, cap) = (words.tie(at, &tied, false), words.cap(cap, at.row));
            Notice::new(format!("{tie} for the last of {cap}; it goes by the order of the table (ties = \"split\")"))
                .at_all(places(table, &tied))
        }
        Remark::OverridesPastPlaces { at, overrides, places } => {
            let (tier, overrides) =
                (AwardWords::new(record, at.award).tier(at), counted(overrides as usize, "override"));
            Notice::new(format!("{tier} has {overrides}, which is more than its {}", counted(places as usize, "place")))
        }
        Remark::OverridePastCap { award, cap, row } => {
            let words = AwardWords::new(record, award);
            let who = brief(&record.entrant(&words.plan.ranking, row));
            Notice::new(format!("the override for {who} passes {}", words.cap(cap, row))).at(table.row_place(row))
        }
    }
}

fn places(table: &Table, rows: &Sample) -> Vec<Place> {
    rows.first.iter().map(|row| table.row_place(*row)).collect()
}
