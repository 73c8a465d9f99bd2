//! Missing results. One `DNF` may leave an entrant out of three rankings, a sum and a team, and is still one thing to
//! know. So each such effect is followed back to its cause, and the causes that have the same effects share a notice.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::blank_causes::{Cause, Causes, Why, is_not_given, rests_on_not_given};
use super::blank_words::{self, Effect, NAMED, Story, What};
use crate::engine::plan::{RankingPlan, Step};
use crate::engine::record::{Ranking, Record, Standing};
use crate::expr::{BoundExpr, Element, Outline};
use crate::ids::{ColumnRef, InputColumn, NewColumn, Row};
use crate::message::{Code, Notice, Notices, Span, Weight};

/// A column is often empty if it is so in this many rows, and in one row of so many.
const OFTEN: usize = 5;

/// One effect of one cause.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Finding {
    /// That of the cell; with no cell, the one that has the effect.
    row: Row,
    why: Why,
    effect: usize,
    column: Option<InputColumn>,
    /// Who is left unranked, if that is a team or another row.
    other: Option<Row>,
}

struct Search<'a> {
    record: &'a Record,
    causes: Causes<'a>,
    effects: Vec<Effect<'a>>,
    findings: Vec<Finding>,
    /// The first row that was not looked into, as there were too many.
    left_out: Option<Row>,
    often_empty: HashSet<InputColumn>,
}

/// With `has_told_divisions`, a division by zero has its notice already.
pub fn note(record: &Record, has_told_divisions: bool, notices: &mut Notices) {
    let (causes, often_empty) = (Causes::new(record), often_empty(record));
    let mut search = Search { record, causes, effects: Vec::new(), findings: Vec::new(), left_out: None, often_empty };
    for (column, step) in steps(record) {
        if let (Step::Ranking(plan), Some(ranking)) = (step, record.ranking(column)) {
            search.unranked(plan, ranking);
        }
    }
    let skips = Vec::from_iter(record.frame.skips().iter().filter(|it| it.has_happened()).map(|it| it.span));
    let expressions = expressions(record);
    for (column, expr) in &expressions {
        if record.frame.is_filled(expr.term.slot) && skips.iter().any(|span| overlap(*span, expr.span)) {
            search.passed_over(*column, expr, &expr.outline);
        }
    }
    for check in record.plan.fall_throughs.iter().filter(|check| record.frame.is_filled(check.term.slot)) {
        let whole = expressions.iter().find(|(_, expr)| overlap(expr.span, check.span));
        search.falls_through(whole.and_then(|(column, _)| *column), check);
    }

    let (Search { effects, mut findings, left_out, .. }, asked) = (search, asked_about(record));
    let has_findings = !findings.is_empty();
    findings.retain(|finding| {
        let is_asked = |(when, weight, columns): &(&BoundExpr, Weight, HashSet<InputColumn>)| {
            finding.column.is_some_and(|column| columns.contains(&column))
                && record.frame.is_true(&when.term, finding.row)
                && (*weight == Weight::Result || finding.why == Why::Typed)
        };
        let is_told = asked.iter().any(is_asked) || (finding.why == Why::DividedByZero && has_told_divisions);
        // To pass over what the rules themselves left blank is how they pick values, as in `sum(if(won, 3))`.
        !is_told && (finding.why, effects[finding.effect].what) != (Why::ByRules, What::PassedOver)
    });
    for story in stories(findings) {
        blank_words::tell(record, &effects, &story, notices);
    }
    if let Some(row) = left_out.filter(|_| has_findings) {
        let message = say!("blank-too-many", row = record.table.row_named(row));
        notices.add(Code::SkippedBlanks, || Notice::new(message).at(record.table.row_place(row)));
    }
}

/// Among the columns of a role that has several, those that too many leave empty for it to be an oversight.
fn often_empty(record: &Record) -> HashSet<InputColumn> {
    let table = &record.table;
    let least = OFTEN.max(table.row_count().div_ceil(OFTEN));
    let is_often_empty = |column: &InputColumn| {
        let Some(values) = record.numbers[*column].map(|slot| record.frame.column(slot)) else { return false };
        let is_empty = |row: &Row| table.counted_cell(*row, *column).is_empty();
        values.has_blank() && values.blank_rows().filter(is_empty).nth(least - 1).is_some()
    };
    table
        .headings
        .keys()
        .filter(|column| table.headings[*column].taken_for().is_some())
        .filter(is_often_empty)
        .collect()
}

fn overlap(a: Span, b: Span) -> bool {
    a.start <= b.end && b.start <= a.end
}

/// Those that a missing role has not left blank.
fn steps(record: &Record) -> impl Iterator<Item = (NewColumn, &Step)> {
    record.steps().filter(|(column, _)| !record.vacant.has(ColumnRef::New(*column)))
}

/// All that the results rest on, each with the column that it is part of.
fn expressions(record: &Record) -> Vec<(Option<NewColumn>, &BoundExpr)> {
    let mut all = Vec::new();
    for (column, step) in steps(record) {
        let own = match step {
            Step::Formula(expr) => vec![&**expr],
            Step::Ranking(plan) => {
                let inputs = plan.leagues.iter().flat_map(|league| &league.inputs).map(|input| &input.expr);
                plan.by.iter().map(|key| &key.expr).chain(&plan.only).chain(inputs).collect()
            }
            Step::Award(plan) => {
                let prefer = plan.prefer.iter().map(|key| &key.expr);
                plan.conditions().chain(&plan.fixed).chain(&plan.field).chain(prefer).collect()
            }
            Step::Join(_) => Vec::new(),
        };
        all.extend(own.into_iter().map(|expr| (Some(column), expr)));
    }
    let views = record.plan.outputs.iter();
    let of_views = views.flat_map(|view| view.order.iter().map(|key| &key.expr).chain(&view.only).chain(&view.braces));
    all.extend(of_views.chain(&record.plan.requirements).map(|expr| (None, expr)));
    all
}

impl<'a> Search<'a> {
    fn effect(&mut self, what: What, column: Option<NewColumn>, expr: &'a BoundExpr) -> usize {
        self.effects.push(Effect { what, column, expr });
        self.effects.len() - 1
    }

    fn may_look_into(&mut self, row: Row) -> bool {
        self.left_out = self.left_out.or(self.causes.is_spent().then_some(row));
        !self.causes.is_spent()
    }

    fn add(&mut self, effect: usize, Cause { why, cell }: Cause, row: Row, other: Option<Row>) {
        if why == Why::NotGiven {
            return;
        }
        let (row, column) = cell.map_or((row, None), |(row, column)| (row, Some(column)));
        let is_usual = why == Why::Empty && column.is_some_and(|column| self.often_empty.contains(&column));
        let why = if is_usual && self.effects[effect].what == What::PassedOver { Why::OftenEmpty } else { why };
        self.findings.push(Finding { row, why, effect, column, other });
    }

    /// Those who have no first key. Whoever fails `only` is left out on purpose.
    fn unranked(&mut self, plan: &'a RankingPlan, ranking: &Ranking) {
        let frame = &self.record.frame;
        let Some(key) = plan.by.first().filter(|key| plan.league(key).is_none()).map(|key| &key.expr) else { return };
        let values = frame.column(key.term.slot);
        if !values.has_blank() {
            return;
        }
        let effect = self.effect(What::Unranked, Some(plan.column), key);
        for row in
            values.blank_rows().filter(|row| plan.only.as_ref().is_none_or(|only| frame.is_true(&only.term, *row)))
        {
            let entrant = match ranking.standing(ranking.leader(row)) {
                Standing::Unranked => ranking.leader(row),
                Standing::Remainder => row,
                _ => continue,
            };
            if !self.may_look_into(row) {
                return;
            }
            let (cause, is_team) = (
                self.causes.of_blank(&key.outline, row),
                ranking.standing(entrant) == Standing::Unranked && !plan.each.is_empty(),
            );
            let is_other = cause.cell.is_some_and(|(own, _)| is_team || own != row);
            for cause in self.with_whole_role(cause) {
                self.add(effect, cause, entrant, is_other.then_some(entrant));
            }
        }
    }

    /// A pupil who sat no paper lacks every subject, and not just the first.
    fn with_whole_role(&self, cause: Cause) -> Vec<Cause> {
        let (record, headings) = (self.record, &self.record.table.headings);
        let Some((row, role)) = cause.cell.and_then(|(row, column)| Some((row, headings[column].taken_for()?))) else {
            return vec![cause];
        };
        let all = headings.keys().filter(|column| headings[*column].taken_for() == Some(role));
        let is_blank = |column: InputColumn| {
            record.numbers[column].is_some_and(|slot| record.frame.column(slot).get(row).is_none())
        };
        if !matches!(cause.why, Why::Empty | Why::Typed) || !all.clone().all(is_blank) {
            return vec![cause];
        }
        let is_empty = |column: InputColumn| record.table.counted_cell(row, column).is_empty();
        // Whoever is marked absent has left nothing out by skipping the options of others.
        let is_marked = !all.clone().all(is_empty);
        let lacking = all.filter(|column| !(is_marked && is_empty(*column) && self.often_empty.contains(column)));
        let why = |column| if is_empty(column) { Why::Empty } else { Why::Typed };
        lacking.map(|column| Cause { why: why(column), cell: Some((row, column)) }).collect()
    }

    /// In each sum, mean or the like within `outline`.
    fn passed_over(&mut self, column: Option<NewColumn>, expr: &'a BoundExpr, outline: &Outline) {
        outline.parts.iter().for_each(|part| self.passed_over(column, expr, part));
        let frame = &self.record.frame;
        if !outline.passes_over_blanks() {
            return;
        }
        let is_whole = std::ptr::eq(outline, &*expr.outline) && frame.series(&expr.term).is_none();
        let has_value = |row| if is_whole { frame.value(&expr.term, row) } else { outline.value(frame, row) }.is_some();
        let effect = self.effect(What::PassedOver, column, expr);
        let record = self.record;
        for part in outline.parts.iter().filter(|part| !part.is_constant && !rests_on_not_given(record, part)) {
            let Some(values) = part.values(frame).filter(|values| values.has_blank()) else { continue };
            for row in values.blank_rows().filter(|row| has_value(*row)) {
                if !self.may_look_into(row) {
                    return;
                }
                let cause = self.causes.of_blank(part, row);
                self.add(effect, cause, row, None);
            }
        }
        let Some(results) = outline.calls("mean_trimmed").then(|| outline.values(frame)).flatten() else { return };
        let effect = self.effect(What::NoneLeft, column, expr);
        // Its first part is the number to drop.
        let had_some = |row: &Row| outline.parts[1..].iter().any(|part| part.value(frame, *row).is_some());
        for row in results.blank_rows().filter(had_some) {
            if !self.may_look_into(row) {
                return;
            }
            let cause = self.causes.of_blank(outline, row);
            self.add(effect, cause, row, None);
        }
    }

    /// `check` holds where a blank took the last value of an `if`.
    fn falls_through(&mut self, column: Option<NewColumn>, check: &'a BoundExpr) {
        let (frame, effect) = (&self.record.frame, self.effect(What::FallsThrough, column, check));
        let mut with_blanks = check.reads.iter().filter(|read| frame.column(read.slot).has_blank()).peekable();
        if with_blanks.peek().is_some() && with_blanks.all(|read| is_not_given(self.record, read.column)) {
            return;
        }
        for row in self.record.table.rows().filter(|row| frame.is_true(&check.term, *row)) {
            if !self.may_look_into(row) {
                return;
            }
            let cause = self.causes.behind(&check.outline, row).unwrap_or(Cause::of(Why::Unknown));
            self.add(effect, cause, row, None);
        }
    }
}

/// For each `[[notice]]`: its condition, its weight, and the columns whose missing cells it looks for, by `is blank`
/// or by `count`. Where it holds, the rules have told of such a cell in their own words.
fn asked_about(record: &Record) -> Vec<(&BoundExpr, Weight, HashSet<InputColumn>)> {
    let columns = |when: &BoundExpr| {
        let (mut pending, mut seen) = (vec![(&*when.outline, false)], HashSet::new());
        while let Some((outline, is_asked)) = pending.pop() {
            match (&outline.element, outline.term().and_then(|term| term.column)) {
                (_, Some(column)) if is_asked && seen.insert(column) => {
                    if let Some(Step::Formula(expr)) = column.as_new().and_then(|new| record.plan.steps[new].as_ref()) {
                        pending.push((&*expr.outline, true));
                    }
                }
                (Element::Not, _) if !is_asked => {}
                (element, _) => {
                    let is_asked = is_asked || matches!(element, Element::IsBlank) || outline.calls("count");
                    pending.extend(outline.parts.iter().map(|part| (part, is_asked)));
                }
            }
        }
        HashSet::from_iter(seen.into_iter().filter_map(ColumnRef::as_input))
    };
    let all = record.spec().notices.iter().zip(&record.plan.notices);
    all.map(|(rule, plan)| (&plan.when, rule.weight, columns(&plan.when))).collect()
}

/// Puts together the rows that lack a result in the same way and with the same effects, in the order of the table.
fn stories(mut findings: Vec<Finding>) -> Vec<Story> {
    findings.sort_unstable();
    let (mut stories, mut known) = (Vec::<Story>::new(), HashMap::new());
    for of_row in findings.chunk_by(|a, b| (a.row, a.why) == (b.row, b.why)) {
        let Finding { row, why, column, .. } = of_row[0];
        let mut own = Vec::from_iter(of_row.iter().filter(|it| it.other.is_none()).map(|it| it.effect));
        own.dedup();
        let at = *known.entry((why, own)).or_insert_with_key(|(_, own)| {
            let (first, columns, others) = (Vec::new(), BTreeSet::new(), Default::default());
            stories.push(Story { why, own: own.clone(), count: 0, first, columns, others });
            stories.len() - 1
        });
        let story = &mut stories[at];
        story.count += 1;
        story.first.extend((story.count <= NAMED).then_some((row, column)));
        for finding in of_row {
            story.columns.extend(finding.column);
            if let Some(other) = finding.other {
                story.others.entry(finding.effect).or_default().insert(other);
            }
        }
    }
    stories
}
