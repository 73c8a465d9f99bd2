//! A time of zero or less that comes first.

use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::expr::BoundKey;
use crate::ids::Row;
use crate::message::{Code, Fix, Notice, Notices, Phrase};
use crate::order::Direction;
use crate::report::who;
use crate::value::{Kind, Ratio};
use std::collections::HashSet;

/// Times of these kinds are rightly zero for the best.
const OFTEN_ZERO: [&str; 5] = ["gap", "behind", "diff", "penalt", "abs("];

pub fn note(record: &Record, notices: &mut Notices) {
    let mut noted = HashSet::new();
    for (column, step) in record.steps() {
        let (Step::Ranking(plan), Some(ranking)) = (step, record.ranking(column)) else { continue };
        let is_time = |key: &&BoundKey| {
            key.direction == Direction::Ascending && key.scale() == Some(&Kind::Time) && !key.expr.is_gap
        };
        let Some(key) = plan.by.first().filter(is_time).map(|key| &key.expr.term) else { continue };
        if OFTEN_ZERO.iter().any(|word| key.label.to_lowercase().contains(word)) {
            continue;
        }
        let time =
            |row: &Row| record.frame.value(key, *row).map(|time| time.ratio()).filter(|time| *time <= Ratio::ZERO);
        for group in &ranking.groups {
            let leaders = ranking.rows(group.ranked()).iter().map_while(|row| Some((*row, time(row)?)));
            for (row, time) in leaders.filter(|(row, _)| noted.insert(*row)) {
                notices.add(Code::TimeNotAboveZero, || {
                    let (who, ranking) = (who::on_row(record, Some(plan), row), who::heading(record, column));
                    let message = say!(
                        "doubt-leading-time",
                        who = who,
                        ranking = ranking,
                        time = Phrase::value(record.text(key, row))
                    );
                    let notice = Notice::new(message).at(record.table.row_place(row));
                    match time.is_zero() {
                        true => notice
                            .with_help(say!("doubt-zero-time-help"))
                            .with_cure(say!("doubt-cure-above-zero"), Fix::edit("rank", "only")),
                        false => notice.with_help(say!("doubt-midnight-help")),
                    }
                });
            }
        }
    }
}
