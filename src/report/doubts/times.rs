//! A time of zero or less that comes first.

use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::expr::BoundKey;
use crate::ids::{ColumnRef, Row};
use crate::message::{Code, Notice, Notices};
use crate::order::Direction;
use crate::value::{Kind, Ratio};
use crate::wording::{brief, quoted};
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
                    let (who, line, rank) = (brief(&record.label(row)), record.table.line_name(row), quoted(record.name(ColumnRef::New(column))));
                    let who = if who == line { line } else { format!("{who} on {line}") };
                    let help = match time.is_zero() {
                        true => format!("if that means no finish, leave the cell empty, or rank with only = \"{} > 0\"", brief(&key.label)),
                        false => "if the finish was after midnight, give the times with their dates, or write 0:20:00 as 24:20:00".to_owned(),
                    };
                    Notice::new(format!("{who} leads {rank} with {} of {}", quoted(&key.label), brief(&record.text(key, row))))
                        .with_help(help).at(record.table.row_place(row))
                });
            }
        }
    }
}
