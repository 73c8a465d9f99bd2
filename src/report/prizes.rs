//! Who holds each prize, and what it is called where it stands by itself: on a certificate, or at a prize-giving.

use std::collections::HashSet;

use crate::engine::plan::AwardPlan;
use crate::engine::record::Record;
use crate::ids::{ColumnRef, NewColumn, Row};
use crate::message::Phrase;
use crate::rules::spec::Rule;
use crate::value::text::fold;
use crate::wording::capitalised;

/// Tiers that nobody would want framed or read out.
const NO_PRIZES: [&str; 34] = [
    "fail",
    "failed",
    "f",
    "u",
    "ungraded",
    "unclassified",
    "not passed",
    "did not pass",
    "not achieved",
    "no award",
    "no prize",
    "none",
    "relegated",
    "eliminated",
    "rejected",
    "disqualified",
    "waiting list",
    "reserve",
    "suspenso",
    "reprobado",
    "descenso",
    "eliminado",
    "lista de espera",
    "راسب",
    "不及格",
    "不合格",
    "未通过",
    "不通过",
    "未达标",
    "待合格",
    "未获奖",
    "淘汰",
    "降级",
    "候补",
];

/// Whether a row's tier is one to celebrate. A place on a waiting list is not.
pub fn is_prize(record: &Record, plan: &AwardPlan, row: Row) -> bool {
    let value = record.value(plan.column, row).and_then(|value| usize::try_from(value.as_whole()?).ok());
    value.and_then(|value| plan.tiers_named.get(value)).is_some_and(|tiers| {
        let is_held = plan.one_per.is_empty() || tiers.iter().any(|tier| plan.rule.tiers[*tier].holds);
        is_held && !NO_PRIZES.contains(&&*fold(&record.value_text(plan.column, row)))
    })
}

/// Whether its tiers are only places, as `1st` and `第一名` are.
pub fn names_places(plan: &AwardPlan) -> bool {
    let is_first =
        |name: &str| ["1st", "1.", "第一名", "第1名", "المركز الأول"].iter().any(|start| name.starts_with(start));
    plan.rule.tiers.first().is_some_and(|tier| is_first(&tier.name))
}

/// The awards that some of these published records show.
pub fn shown_awards<'a>(records: impl Iterator<Item = &'a Record>) -> HashSet<NewColumn> {
    let of_record = |record: &'a Record| {
        let columns = record.steps().map(|(column, _)| column);
        columns.filter(|column| record.award_plan(*column).is_some() && record.shows(ColumnRef::New(*column)))
    };
    records.flat_map(of_record).collect()
}

/// The tier, and where that would not be clear, which award it is of.
pub fn title(record: &Record, plan: &AwardPlan, row: Row, has_several: bool) -> Phrase {
    let (tier, award) = (record.value_text(plan.column, row), record.spoken(record.name(ColumnRef::New(plan.column))));
    match tier.starts_with(|c: char| c.is_ascii_digit()) && tier.ends_with(char::is_alphabetic) {
        true if tier.is_ascii() && award.to_lowercase().contains("overall") => {
            say!("certificate-place-overall", tier = tier)
        }
        // Its group is told beside it.
        true if tier.is_ascii() && tier.len() <= "10th".len() && (!has_several || record.has_groups(&plan.ranking)) => {
            say!("certificate-place", tier = tier)
        }
        true if has_several => say!("certificate-tier-of-award", tier = tier, award = award),
        false if is_place_in_group(record, plan, &tier) => tier.into(),
        false if has_several && record.tier_title(plan.column, &tier) == tier => {
            say!("certificate-tier-of-award", tier = tier, award = award)
        }
        _ => capitalised(&record.tier_title(plan.column, &tier)).into(),
    }
}

/// Whether it is a place such as `第一名`, which the group in the details explains, since no other award has such a tier.
fn is_place_in_group(record: &Record, plan: &AwardPlan, tier: &str) -> bool {
    let others = record.spec().columns.iter_enumerated().filter(|(column, _)| *column != plan.column);
    let mut awards =
        others.filter_map(|(_, other)| if let Rule::Award(rule) = &other.rule { Some(rule) } else { None });
    let is_shared = awards.any(|rule| rule.tiers.iter().any(|other| other.name == tier));
    names_places(plan) && !plan.ranking.within.is_empty() && !is_shared
}

/// `Female` for an `F` under `Sex`, which needs no heading. `None` for any other column or cell.
pub fn sex(record: &Record, heading: &str, cell: &str) -> Option<String> {
    ["sex", "gender", "m/f", "性别", "الجنس"].contains(&&*fold(heading)).then(|| match &*fold(cell) {
        "f" | "w" | "female" | "女" => record.word(&say!("certificate-female")),
        "m" | "male" | "男" => record.word(&say!("certificate-male")),
        _ => capitalised(cell),
    })
}
