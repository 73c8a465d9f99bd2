//! A histogram of a group's first key, with the cut-offs marked. Floats place the ink; every label is exact.

use super::escape;
use crate::engine::award::Award;
use crate::engine::ranking::Ranking;
use crate::engine::record::tier_of;
use crate::report::disclosure::Disclosure;
use crate::value::number::{power_of_ten, saturated};
use crate::value::{Kind, Ratio, Style, Value};
use crate::wording::thousands;
use crate::write::palette;
use std::collections::BTreeMap;

const BARS_HEIGHT: usize = 110;
const LINE_HEIGHT: usize = 17;
const MOST_MARKS: usize = 10;
const CLOCK_STEPS: [u32; 16] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 86_400];

/// The least round step that cuts `span` into at most `most` parts.
fn round_step(span: &Ratio, most: usize, kind: &Kind, whole: bool) -> Ratio {
    let least = span / Ratio::from(most);
    let on_clock = CLOCK_STEPS.into_iter().map(Ratio::from).find(|step| *step >= least);
    let unit = Ratio::from(if matches!(kind, Kind::Time | Kind::Date) && on_clock.is_none() { 86_400u32 } else { 1 });
    let decimal = || {
        (if whole { 0 } else { -12 }..)
            .flat_map(|power| [1u8, 2, 5].map(|digit| power_of_ten(power) * Ratio::from(digit) * &unit))
            .find(|step| *step >= least)
    };
    on_clock
        .filter(|_| matches!(kind, Kind::Time | Kind::Date) && (whole || least >= Ratio::ONE))
        .or_else(decimal)
        .unwrap_or(Ratio::ONE)
}

/// Nothing where the key is hidden, or has no scale to draw it on.
pub fn figure(may: &Disclosure, ranking: &Ranking, award: Option<&Award>, group: usize) -> String {
    let run = &may.results.run;
    let has_scale = |key: &&crate::expr::SortKey| {
        key.is_amount() || (key.expression.style.kind == Kind::Date && !key.is_countback())
    };
    let Some(key) = ranking.plan.by.first().filter(has_scale).filter(|key| may.expression(&key.expression)) else {
        return String::new();
    };
    let value = |position: usize| {
        Some(ranking.row(position)).filter(|row| may.row(*row)).and_then(|row| ranking.keys[0].column.get(row))
    };
    let values: Vec<(usize, Ratio)> =
        ranking.groups[group].ranked().filter_map(|position| Some((position, value(position)?.ratio()))).collect();
    let ratios = || values.iter().map(|(_, ratio)| ratio);
    let Some((low, high)) = ratios().min().zip(ratios().max()).filter(|(low, high)| low < high) else {
        return String::new();
    };

    let (kind, whole) = (&key.expression.style.kind, ratios().all(Ratio::is_int));
    let step = round_step(&(high - low), (4 * values.len().isqrt()).clamp(12, 60), kind, whole);
    let start = Ratio::from((low / &step).floor()) * &step;
    let bar_of = |ratio: &Ratio| saturated(&((ratio - &start) / &step).floor());
    let bars = bar_of(high) + 1;
    // A bar of single whole numbers stands over its number, and not to the right of it.
    let shift = if whole && step == Ratio::ONE { 0.5 } else { 0.0 };
    let x = |ratio: &Ratio| 100.0 * (((ratio - &start) / &step).to_f64().value() + shift) / bars as f64;

    let tiers = award.iter().flat_map(|award| award.plan.rule.tiers.iter().zip(award.cutoffs(group)));
    let marks: Vec<_> = tiers
        .filter_map(|(tier, cutoff)| {
            Some((tier, cutoff.last_in? as usize))
                .filter(|_| cutoff.first_out.is_some() || tier.when.is_some() || tier.quota.is_some())
        })
        .filter_map(|(tier, last)| Some((tier, last, value(last)?)))
        .take(MOST_MARKS)
        .collect();
    let floor = marks.len() * LINE_HEIGHT + 6 + BARS_HEIGHT;
    let class = |colour: Option<usize>| colour.map_or(String::new(), |tier| format!("t{}", palette::index(tier)));

    let mut stacks = vec![BTreeMap::new(); bars as usize];
    for (position, ratio) in &values {
        let colour = award.and_then(|award| tier_of(award.outcome.codes[*position]).and(award.value(*position)));
        *stacks[bar_of(ratio) as usize].entry(colour).or_insert(0usize) += 1;
    }
    let tallest = stacks.iter().map(|stack| stack.values().sum::<usize>()).max().unwrap_or(1);
    let mut svg = String::new();
    for (bar, stack) in stacks.iter().enumerate() {
        let mut top = floor as f64;
        for (colour, count) in stack.iter().rev() {
            let (height, width) = (((BARS_HEIGHT * count) as f64 / tallest as f64).max(1.5), 100.0 / bars as f64);
            top -= height;
            let left = (bar as f64 + 0.05) * width;
            svg += &format!(
                "<rect class=\"{}\" x=\"{left:.2}%\" y=\"{top:.1}\" width=\"{:.2}%\" height=\"{height:.1}\"/>",
                class(*colour),
                0.9 * width
            );
        }
    }
    svg += &format!("<line x2=\"100%\" y1=\"{floor}\" y2=\"{floor}\"/>");
    let tick = round_step(&(high - low), if *kind == Kind::Date { 2 } else { 6 }, kind, whole);
    let ticks = std::iter::successors(Some(Ratio::from((&start / &tick).ceil()) * &tick), |at| Some(at + &tick));
    for at in ticks.take_while(|at| x(at) <= 100.0) {
        let label = escape(&Style::of(kind.clone()).show(Some(&Value::from_ratio(at.clone())), &run.frame.words));
        let anchor = if x(&at) < 4.0 {
            "start"
        } else if x(&at) > 96.0 {
            "end"
        } else {
            "middle"
        };
        svg += &format!("<line x1=\"{0:.2}%\" x2=\"{0:.2}%\" y1=\"{floor}\" y2=\"{1}\"/>", x(&at), floor + 4);
        svg += &format!(
            "<text class=tick x=\"{:.2}%\" y=\"{}\" text-anchor=\"{anchor}\">{label}</text>",
            x(&at),
            floor + LINE_HEIGHT
        );
    }
    let mut labels = String::new();
    for (line, (tier, last, value)) in marks.iter().enumerate() {
        let (x, y) = (x(&value.ratio()), line * LINE_HEIGHT);
        let (anchor, nudge) = if x > 50.0 { ("end", -5) } else { ("start", 5) };
        let label = escape(&format!(
            "{}: last in {}",
            crate::wording::or_blank(&tier.name),
            ranking.key(run, 0, ranking.row(*last))
        ));
        svg += &format!(
            "<line class=\"mark {}\" x1=\"{x:.2}%\" x2=\"{x:.2}%\" y1=\"{y}\" y2=\"{floor}\"/>",
            class(tier.value)
        );
        labels +=
            &format!("<text x=\"{x:.2}%\" y=\"{}\" dx=\"{nudge}\" text-anchor=\"{anchor}\">{label}</text>", y + 11);
    }
    let caption =
        escape(&format!("Entrants by {}; the tallest bar holds {}.", key.expression.text, thousands(tallest)));
    format!(
        "<figure><svg role=img aria-label=\"{caption}\" height=\"{}\">{svg}{labels}</svg><figcaption>{caption}</figcaption></figure>",
        floor + LINE_HEIGHT + 5
    )
}
