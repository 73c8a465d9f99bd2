//! A histogram of a group's first key, with the cut-offs marked. Floats place the ink; every label is exact.

use crate::engine::plan::{AwardPlan, RankingPlan};
use crate::engine::record::Record;
use crate::ids::Row;
use crate::message::Phrase;
use crate::report::cutoffs::Ending;
use crate::report::explain::key_name;
use crate::value::number::{power_of_ten, saturated};
use crate::value::{Kind, Ratio, Style, Value};
use crate::write::html::isolated;
use crate::write::palette;
use std::collections::BTreeMap;
use unicode_width::UnicodeWidthStr;

const BARS_HEIGHT: usize = 110;
const LINE_HEIGHT: usize = 17;
/// Of a tier's name, in which a Chinese character counts twice: more would run off a phone.
const LABEL_WIDTH: usize = 12;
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

/// How values lie along the width of the chart.
struct Axis {
    start: Ratio,
    /// What one bar covers, and what lies between two labels.
    step: Ratio,
    tick: Ratio,
    bars: usize,
    /// A bar of single whole numbers stands over its number, and not to the right of it.
    is_centred: bool,
}

impl Axis {
    /// `None` unless there are two values that differ.
    fn new<'a>(values: impl ExactSizeIterator<Item = &'a Ratio> + Clone, kind: &Kind) -> Option<Axis> {
        let (low, high) = values.clone().min().zip(values.clone().max()).filter(|(low, high)| low < high)?;
        let (span, whole) = (high - low, values.clone().all(Ratio::is_int));
        let step = round_step(&span, (4 * values.len().isqrt()).clamp(12, 60), kind, whole);
        let tick = round_step(&span, if *kind == Kind::Date { 2 } else { 6 }, kind, whole);
        let (start, is_centred) = (Ratio::from((low / &step).floor()) * &step, whole && step == Ratio::ONE);
        let axis = Axis { start, step, tick, bars: 0, is_centred };
        Some(Axis { bars: axis.bar(high) + 1, ..axis })
    }

    fn bar(&self, value: &Ratio) -> usize {
        saturated(&((value - &self.start) / &self.step).floor()) as usize
    }

    /// In percent of the width.
    fn x(&self, value: &Ratio) -> f64 {
        let bars = ((value - &self.start) / &self.step).to_f64().value() + if self.is_centred { 0.5 } else { 0.0 };
        100.0 * bars / self.bars as f64
    }

    fn ticks(&self, show: impl Fn(Value) -> String) -> Vec<Tick> {
        let first = Ratio::from((&self.start / &self.tick).ceil()) * &self.tick;
        let all = std::iter::successors(Some(first), |at| Some(at + &self.tick));
        all.map(|at| Tick { x: self.x(&at), label: show(Value::from_ratio(at)) })
            .take_while(|it| it.x <= 100.0)
            .collect()
    }
}

/// How many entrants of one bar have each colour.
type Stack = BTreeMap<Option<usize>, usize>;

/// Widths and `x` are in percent, and heights and `y` in pixels.
pub struct Chart {
    pub caption: String,
    pub floor: usize,
    pub bars: Vec<Bar>,
    pub ticks: Vec<Tick>,
    pub marks: Vec<Mark>,
}

pub struct Bar {
    pub colour: Option<usize>,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

pub struct Tick {
    pub x: f64,
    pub label: String,
}

/// Where a tier ended.
pub struct Mark {
    pub x: f64,
    pub y: usize,
    pub colour: Option<usize>,
    pub label: String,
}

impl Tick {
    pub fn anchor(&self) -> &'static str {
        match self.x {
            ..4.0 => "start",
            ..=96.0 => "middle",
            _ => "end",
        }
    }
}

/// `None` where the key is hidden, or has no scale to draw it on.
pub fn figure(
    record: &Record,
    plan: &RankingPlan,
    rows: &[Row],
    award: Option<&AwardPlan>,
    endings: &[Ending],
) -> Option<Chart> {
    let first = record.known_keys(plan).first()?;
    let (kind, key) = (first.scale()?, &first.expr.term);
    let value = |row: Row| Some(record.frame.value(key, row)?.ratio());
    let values = Vec::from_iter(rows.iter().filter_map(|row| Some((*row, value(*row)?))));
    let axis = Axis::new(values.iter().map(|(_, value)| value), kind)?;

    let mut stacks = vec![Stack::new(); axis.bars];
    for (row, value) in &values {
        let colour = award.and_then(|award| {
            let held = record.value(award.column, *row)?.as_whole()? as usize;
            Some(held).filter(|held| *held < award.tiers_named.len())
        });
        *stacks[axis.bar(value)].entry(colour).or_default() += 1;
    }
    let tallest: usize = stacks.iter().map(|stack| stack.values().sum()).max().unwrap_or(1);
    let language = record.spec().language;
    let mark = |ending: &Ending| {
        let last = ending.edge?;
        let mut tier = language.word(&Phrase::name(&ending.cutoff.tier));
        if let Some((cut, _)) = tier.char_indices().find(|(at, _)| tier[..*at].width() >= LABEL_WIDTH) {
            tier.replace_range(cut.., "…");
        }
        let label =
            isolated(&language.word(&say!("page-chart-mark", tier = tier, value = record.text(key, last))), language);
        Some(Mark { x: axis.x(&value(last)?), y: 0, colour: ending.value.map(palette::index), label })
    };
    let marks = endings.iter().filter_map(mark).take(MOST_MARKS).zip((0..).step_by(LINE_HEIGHT));
    let marks = Vec::from_iter(marks.map(|(mark, y)| Mark { y, ..mark }));
    let floor = marks.len() * LINE_HEIGHT + 6 + BARS_HEIGHT;
    Some(Chart {
        caption: language.word(&say!("page-chart-caption", key = key_name(record, first), count = tallest)),
        floor,
        bars: bars(&stacks, tallest, floor),
        ticks: axis.ticks(|value| Style::of(kind.clone()).show(Some(&value), &record.frame.words)),
        marks,
    })
}

fn bars(stacks: &[Stack], tallest: usize, floor: usize) -> Vec<Bar> {
    let (mut bars, room) = (Vec::new(), 100.0 / stacks.len() as f64);
    for (at, stack) in stacks.iter().enumerate() {
        let (x, mut y, width) = ((at as f64 + 0.05) * room, floor as f64, 0.9 * room);
        for (colour, count) in stack.iter().rev() {
            let height = ((BARS_HEIGHT * count) as f64 / tallest as f64).max(1.5);
            y -= height;
            bars.push(Bar { colour: colour.map(palette::index), x, y, width, height });
        }
    }
    bars
}
