//! An entrant's choices in order: each one's cut-off, the entrant's keys there, and what happened.

use super::explanation::ReasonTable;
use super::keys::{Difference, key_name};
use super::row::RowWords;
use super::sentence::{Sentence, words};

use crate::engine::plan::AwardPlan;
use crate::engine::record::{Award, Choices, Record, TierFill, Verdict};
use crate::ids::{Position, Row, TierId};
use crate::wording::{brief, nth, or_blank};

pub fn table(record: &Record, plan: &AwardPlan, award: &Award, choices: &Choices, row: Row) -> ReasonTable {
    let (rows, ranking) = (choices.beside(row), &award.ranking);
    let keys = record.known_keys(&plan.ranking);
    let values = |row: Row| {
        Vec::from_iter(keys.iter().map(|key| or_blank(record.key_text(&key.expr.term, row, record.most_values()))))
            .join(", ")
    };
    let held = rows.iter().take(MOST).position(|row| holds(plan, award, *row));
    // A page that hides the keys has nothing to put under them, or under the cut-off.
    let cells = |[choice, group, key, cut_off, outcome]: [String; 5]| match keys.is_empty() && record.shown.is_some() {
        true => vec![choice, group, outcome],
        false => vec![choice, group, key, cut_off, outcome],
    };
    let line = |(at, row): (usize, &Row)| {
        let cut_off = cut_off(record, plan, award, *row).map_or("none".to_owned(), |last| values(ranking.row(last)));
        cells([
            nth(at + 1),
            record.group_of(&plan.ranking, *row),
            values(*row),
            cut_off,
            outcome(record, plan, award, choices, *row),
        ])
    };
    let group = Vec::from_iter(plan.ranking.within.iter().map(|by| record.spoken(&by.term.label))).join(", ");
    let key = Vec::from_iter(keys.iter().map(|key| key_name(record, key))).join(", ");
    let caption = match held {
        Some(at) if !plan.ranking.within.is_empty() => {
            format!("Got the {} choice, {}:", nth(at + 1), or_blank(record.group_of(&plan.ranking, rows[at])))
        }
        Some(at) => format!("Got the {} choice:", nth(at + 1)),
        None if rows.len() <= MOST => "Got none of these choices:".to_owned(),
        None => format!("Got none of the first {MOST} choices:"),
    };
    let is_turned_down = |row: &Row| choices.put_forward[ranking.position(*row)] && !holds(plan, award, *row);
    let note = if rows.iter().take(MOST).any(is_turned_down) {
        "The cut-off is the last who got in. How high anyone put a choice makes no difference to who gets it."
    } else {
        ""
    };
    ReasonTable {
        caption,
        headings: cells(["choice".to_owned(), group, key, "cut-off".to_owned(), "outcome".to_owned()]),
        rows: rows.iter().take(MOST).enumerate().map(line).collect(),
        note: note.to_owned(),
    }
}

/// For a row that holds a later choice: why the one before it was not had.
pub fn earlier(words: RowWords, plan: &AwardPlan, award: &Award, choices: &Choices) -> Option<Sentence> {
    let (record, rows) = (words.record, choices.beside(words.row));
    let own = rows.iter().take(MOST).position(|row| *row == words.row).filter(|_| holds(plan, award, words.row))?;
    let before = RowWords { row: rows[own.checked_sub(1)?], ..words };
    let group = or_blank(record.group_of(&plan.ranking, before.row));
    let lead = format!("this is the {} choice. The {}, {group},", nth(own + 1), nth(own));
    let last = cut_off(record, plan, award, before.row).filter(|last| *last < award.ranking.position(before.row));
    let shortfall = last
        .filter(|_| {
            choices.put_forward[award.ranking.position(before.row)] && plan.caps.is_empty() && plan.fixed.is_none()
        })
        .and_then(|last| Difference::find(before, &plan.ranking, award.ranking.row(last))?.shortfall());
    Some(match shortfall {
        Some(shortfall) => words![lead, " needed ", shortfall],
        None => words![lead, " was ", outcome(record, plan, award, choices, before.row)],
    })
}

/// How many choices are told.
const MOST: usize = 30;

fn holds(plan: &AwardPlan, award: &Award, row: Row) -> bool {
    award.state(award.ranking.position(row)).tier().is_some_and(|tier| plan.rule.tiers[tier].holds)
}

/// The tiers that hold, and whose condition a row meets.
fn open_to<'a>(record: &'a Record, plan: &'a AwardPlan, row: Row) -> impl Iterator<Item = TierId> + Clone + 'a {
    plan.rule.tiers.keys().filter(move |tier| {
        plan.rule.tiers[*tier].holds
            && plan.whens[*tier].as_ref().is_none_or(|when| record.frame.is_true(&when.term, row))
    })
}

/// The lowest who got in by a tier that was open to this row; `None` if one of those had room for all.
fn cut_off(record: &Record, plan: &AwardPlan, award: &Award, row: Row) -> Option<Position> {
    let fills = award.fills(award.ranking.group_at(award.ranking.position(row)));
    let fills = open_to(record, plan, row).map(|tier| &fills[tier]);
    let is_full =
        |fill: &TierFill| fill.first_out.is_some() || fill.places.is_some_and(|places| places <= fill.awarded.into());
    fills.clone().filter_map(|fill| fill.last_in).max().filter(|_| fills.clone().all(is_full))
}

/// It finishes the sentence "This choice was …".
pub fn outcome(record: &Record, plan: &AwardPlan, award: &Award, choices: &Choices, row: Row) -> String {
    let (ranking, value) = (&award.ranking, record.value_text(plan.column, row));
    let (position, label) =
        (ranking.position(row), if value.is_empty() { String::new() } else { format!(" ({value})") });
    let group = ranking.group_at(position);
    if plan.fixed.as_ref().is_some_and(|fixed| record.frame.value(&fixed.term, row).is_some()) {
        return format!("set by the organisers{label}");
    } else if holds(plan, award, row) {
        return format!("given{label}");
    } else if !choices.put_forward[position] {
        let mut earlier = choices.beside(row).iter().take(MOST).take_while(|other| **other != row);
        return match () {
            _ if position >= ranking.groups[group].ranked_end => "not ranked",
            _ if RowWords { record, row }.failed(&plan.eligible).is_some() => "not eligible",
            _ if earlier.any(|other| ranking.group_at(ranking.position(*other)) == group) => {
                "a repeat of an earlier one"
            }
            _ => "not needed",
        }
        .to_owned();
    }
    let Some(tier) = open_to(record, plan, row).last() else {
        return format!("turned down: its condition is not met{label}");
    };
    let fill = &award.fills(group)[tier];
    let why = match (award.verdict(plan, &record.frame, tier, position), award.capped_at(fill, tier, position)) {
        (Verdict::Capped, Some(capped)) => {
            let by = &plan.caps[capped.cap as usize].by.term;
            format!("{} {} had reached its limit", record.spoken(&by.label), brief(&record.text(by, row)))
        }
        (Verdict::LostTie, _) => "tied for the last place, and the tie did not fit".to_owned(),
        _ if fill.tie.as_ref().is_some_and(|tie| tie.taken == 0) => "closed by a tie further up".to_owned(),
        _ if cut_off(record, plan, award, row).is_some() => "below the cut-off".to_owned(),
        _ => "it had no place to give".to_owned(),
    };
    format!("turned down: {why}{label}")
}
