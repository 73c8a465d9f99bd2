//! An entrant's choices in order: each one's cut-off, the entrant's keys there, and what happened.

use super::explanation::ReasonTable;
use super::keys::{Key, told_keys};
use super::names::name;
use super::row::RowWords;
use super::standing::Difference;
use crate::engine::plan::AwardPlan;
use crate::engine::record::{Award, Choices, Record, TierFill, Verdict};
use crate::ids::{ColumnRef, Position, Row, TierId};
use crate::message::Phrase;

pub fn table(record: &Record, plan: &AwardPlan, award: &Award, choices: &Choices, row: Row) -> ReasonTable {
    with_keys(record, plan, award, choices, row, &told_keys(record, &plan.ranking))
}

/// For the entrant alone, from the organiser's record. It has the first key, unless that is kept back or is a place.
pub fn own_choices(record: &Record, plan: &AwardPlan, award: &Award, row: Row) -> Option<ReasonTable> {
    let is_open = |column: &ColumnRef| {
        let is_place = column.as_new().is_some_and(|new| record.ranking_plan(new).is_some());
        !record.is_hidden(*column) && !is_place && !record.resolved.names.is_withheld(*column)
    };
    let mut keys = told_keys(record, &plan.ranking);
    keys.truncate(usize::from(keys.first().is_some_and(|key| key.bound.expr.columns.iter().all(is_open))));
    Some(with_keys(record, plan, award, award.choices.as_ref()?, row, &keys))
}

fn with_keys(
    record: &Record,
    plan: &AwardPlan,
    award: &Award,
    choices: &Choices,
    row: Row,
    keys: &[Key],
) -> ReasonTable {
    let (rows, ranking) = (choices.beside(row), &award.ranking);
    let values = |row: Row| {
        Phrase::commas(keys.iter().map(|key| Phrase::value(record.key_text(key.term(), row, record.most_values()))))
    };
    // A page that hides the keys has nothing to put under them, or under the cut-off.
    let cells = |[choice, group, key, cut_off, outcome]: [Phrase; 5]| {
        let figures = (!keys.is_empty()).then_some([key, cut_off]).into_iter().flatten();
        [choice, group].into_iter().chain(figures).chain([outcome]).map(|cell| record.word(&cell)).collect()
    };
    let line = |(at, row): (usize, &Row)| {
        let cut_off =
            cut_off(record, plan, award, *row).map_or_else(|| say!("value-none"), |it| values(ranking.row(it)));
        let (group, fate) = (record.group_of(&plan.ranking, *row), fate(record, plan, award, choices, *row).label());
        let fate = match record.value_text(plan.column, *row) {
            value if value.is_empty() || !choices.put_forward[ranking.position(*row)] => fate,
            value => say!("choice-fate-with-value", fate = fate, value = Phrase::name(value)),
        };
        cells([Phrase::nth(at + 1), group.into(), values(*row), cut_off, fate])
    };
    let caption = match rows.iter().take(MOST).position(|row| holds(plan, award, *row)) {
        Some(at) => say!("choice-got", choice = choice(record, plan, at, rows[at])),
        None if rows.len() <= MOST => say!("choice-got-none"),
        None => say!("choice-got-none-of-first", count = MOST),
    };
    let headings = [
        say!("choice-heading-choice"),
        Phrase::commas(record.within(&plan.ranking).into_iter().map(|by| name(record, &by.outline))),
        Phrase::commas(keys.iter().map(|key| key.name(record))),
        say!("choice-heading-cut-off"),
        say!("choice-heading-outcome"),
    ];
    let is_turned_down = |row: &Row| choices.put_forward[ranking.position(*row)] && !holds(plan, award, *row);
    let note = if rows.iter().take(MOST).any(is_turned_down) { say!("choice-note") } else { Phrase::default() };
    ReasonTable {
        caption: record.word(&caption),
        headings: cells(headings),
        rows: rows.iter().take(MOST).enumerate().map(line).collect(),
        note: record.word(&note),
    }
}

/// `the 2nd choice (Law)`. `at` counts from 0.
fn choice(record: &Record, plan: &AwardPlan, at: usize, row: Row) -> Phrase {
    let nth = Phrase::nth(at + 1);
    if !record.has_groups(&plan.ranking) {
        return say!("choice-nth", nth = nth);
    }
    say!("choice-nth-named", nth = nth, group = Phrase::entrant(record.group_of(&plan.ranking, row)))
}

/// For a row that holds a later choice: why the one before it was not had.
pub fn earlier(words: RowWords, plan: &AwardPlan, keys: &[Key], award: &Award, choices: &Choices) -> Option<Phrase> {
    let (record, rows) = (words.record, choices.beside(words.row));
    let own = rows.iter().take(MOST).position(|row| *row == words.row).filter(|_| holds(plan, award, words.row))?;
    let before = RowWords { row: rows[own.checked_sub(1)?], ..words };
    let (missed, position) = (choice(record, plan, own - 1, before.row), award.ranking.position(before.row));
    let is_by_rank = choices.put_forward[position] && plan.caps.is_empty() && plan.fixed.is_none();
    let last = cut_off(record, plan, award, before.row).filter(|last| *last < position && is_by_rank);
    let line = say!("award-cut-off", tier = missed.clone(), is_plain = Phrase::flag(true));
    let shortfall = last.and_then(|last| Difference::find(before, keys, award.ranking.row(last))?.shortfall(line));
    let why = shortfall.unwrap_or_else(|| fate(record, plan, award, choices, before.row).sentence(missed));
    Some(Phrase::sentences([say!("choice-is-nth", nth = Phrase::nth(own + 1)), why]))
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

/// Whether only a `[[decision]]` has parted two rows.
fn are_level(record: &Record, plan: &AwardPlan, rows: [Row; 2]) -> bool {
    let keys = told_keys(record, &plan.ranking);
    let agree =
        |key: &Key| rows.map(|row| record.key_text(key.term(), row, usize::MAX)).windows(2).all(|it| it[0] == it[1]);
    !plan.ranking.decisions.is_empty() && !keys.is_empty() && keys.iter().all(agree)
}

/// What became of one choice.
pub struct Fate {
    /// A variant of the messages `choice-fate` and `choice-fate-label`.
    case: &'static str,
    /// For `capped`: what had reached its limit, such as `school Northfield`.
    full: Phrase,
}

impl Fate {
    pub fn sentence(self, choice: Phrase) -> Phrase {
        say!("choice-fate", fate = Phrase::case(self.case), choice = choice, full = self.full)
    }

    fn label(self) -> Phrase {
        say!("choice-fate-label", fate = Phrase::case(self.case), full = self.full)
    }
}

pub fn fate(record: &Record, plan: &AwardPlan, award: &Award, choices: &Choices, row: Row) -> Fate {
    let (ranking, words, fate) =
        (&award.ranking, RowWords { record, row }, |case| Fate { case, full: Phrase::default() });
    let position = ranking.position(row);
    let group = ranking.group_at(position);
    if plan.fixed.as_ref().is_some_and(|fixed| record.frame.value(&fixed.term, row).is_some()) {
        return fate("fixed");
    } else if holds(plan, award, row) {
        return fate("given");
    } else if !choices.put_forward[position] {
        let mut earlier = choices.beside(row).iter().take(MOST).take_while(|other| **other != row);
        return fate(match () {
            _ if position >= ranking.groups[group].ranked_end => "unranked",
            _ if words.failed(&plan.eligible).is_some() => "not-eligible",
            _ if earlier.any(|other| ranking.group_at(ranking.position(*other)) == group) => "repeat",
            _ => "not-needed",
        });
    }
    let Some(tier) = open_to(record, plan, row).last() else { return fate("condition") };
    let fill = &award.fills(group)[tier];
    match (award.verdict(plan, &record.frame, tier, position), award.capped_at(fill, tier, position)) {
        (Verdict::Capped, Some(capped)) => {
            let by = &plan.caps[capped.cap as usize].by;
            let full = say!("choice-full", kind = name(record, &by.outline), group = words.term(&by.term));
            Fate { case: "capped", full }
        }
        (Verdict::LostTie, _) => fate("lost-tie"),
        _ if fill.tie.as_ref().is_some_and(|tie| tie.taken == 0) => fate("closed"),
        _ if cut_off(record, plan, award, row)
            .is_some_and(|last| are_level(record, plan, [row, ranking.row(last)])) =>
        {
            fate("lost-tie")
        }
        _ if cut_off(record, plan, award, row).is_some() => fate("below"),
        _ => fate("no-places"),
    }
}
