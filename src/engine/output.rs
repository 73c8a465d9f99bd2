//! Which rows and columns are shown, and in what order.

use super::award::{Award, same};
use super::plan::OutputPlan;
use super::ranking::{Ranking, evaluate_all};
use super::{Made, Results, Run, labels};
use crate::error::{Error, Faults};
use crate::expr::{Operand, Source};
use crate::order::{Direction, Groups, Key, sort};
use crate::value::{Column, Kind, Style};
use crate::wording::{or_blank, quoted};
use std::borrow::Cow;
use std::sync::Arc;

pub struct Output {
    pub rows: Arc<Vec<u32>>,
    pub columns: Vec<OutputColumn>,
    /// The rows that `only` lets through, if there is one.
    pub only: Option<Arc<Column>>,
}

pub struct OutputColumn {
    pub source: Source,
    pub values: Values,
}

pub enum Values {
    /// An input column, with its values if the rules use it as numbers.
    Cells(usize, Option<Arc<Column>>),
    ByRow(Arc<Column>, Style),
    /// The rows are shown in this ranking's order, so the n-th row shown is at its n-th position.
    Ranks(Arc<Ranking>),
    Tiers(Arc<Award>),
}

impl Output {
    pub(super) fn decide(plan: OutputPlan, run: &mut Run, faults: &mut Faults) -> Result<Output, Error> {
        let mut keys =
            plan.order.iter().map(|key| Ok(key.evaluate(&mut run.frame)?.key)).collect::<Result<Vec<_>, Error>>()?;
        let only = plan.only.as_ref().map(|only| only.evaluate(&mut run.frame)).transpose()?;
        let mut rows =
            match run.ranking(run.rules.0.first_ranking()).filter(|_| keys.is_empty()) {
                Some(first) if first.teams.is_none() => first.order.clone(),
                first => {
                    keys.extend(first.iter().flat_map(|first| first.group_keys(run)));
                    keys.extend(first.map(|first| {
                        Key::numbers(&first.by_row(|position| first.rank(position)), Direction::Ascending)
                    }));
                    sort(run.frame.rows, &[keys]).order.into()
                }
            };
        if let Some(only) = &only {
            rows = Arc::new(rows.iter().copied().filter(|row| only.is_true(*row as usize)).collect());
        }
        if !plan.each.is_empty() {
            rows = Arc::new(one_of_each(&plan, &rows, run, faults)?);
        }
        let is_shown_order = |ranking: &Ranking| Arc::ptr_eq(&ranking.order, &rows);
        let column = |(source, numbers): (Source, _)| {
            let values = match source {
                Source::Input(column) => Values::Cells(column, numbers),
                Source::New(at) => match run.made[at].as_ref()? {
                    Made::Ranking(ranking) if is_shown_order(ranking) => Values::Ranks(ranking.clone()),
                    Made::Award(award) if is_shown_order(&award.ranking) => Values::Tiers(award.clone()),
                    made => Values::ByRow(made.column(), made.style()),
                },
            };
            Some(OutputColumn { source, values })
        };
        Ok(Output { columns: plan.columns.into_iter().filter_map(column).collect(), rows, only })
    }

    pub fn shows(&self, row: usize) -> bool {
        self.only.as_ref().is_none_or(|only| only.is_true(row))
    }
}

fn one_of_each(plan: &OutputPlan, rows: &[u32], run: &mut Run, faults: &mut Faults) -> Result<Vec<u32>, Error> {
    let columns = evaluate_all(&plan.each, run)?;
    let keys = plan.each.iter().zip(&columns).map(|(each, column)| each.matching(column, &run.frame));
    let groups = Groups::new(run.frame.rows, keys.collect());
    let (group_of, mut firsts, mut noted) = (groups.by_row(), vec![None; groups.len()], vec![false; groups.len()]);
    let mut kept = Vec::new();
    for (row, group) in rows.iter().map(|row| (*row as usize, group_of[*row as usize] as usize)) {
        let Some(first) = firsts[group] else {
            firsts[group] = Some(row);
            kept.push(row as u32);
            continue;
        };
        let differs =
            |shared: &&Operand| !same(run.frame.column(shared.slot), &shared.style.kind, &run.frame.words, row, first);
        if let Some(shared) = plan.shared.iter().find(differs).filter(|_| !std::mem::replace(&mut noted[group], true)) {
            faults.add(|| {
                let [here, there] = [row, first].map(|row| or_blank(run.read(&shared.as_read(), row)));
                let who = quoted(&or_blank(labels::joined(run, &plan.each, &columns, row)));
                let (name, line) = (quoted(&shared.name), run.table.line(first));
                let message =
                    format!("only one row is written for {who}, but {name} is {here} here and {there} on line {line}");
                let help = "correct the rows, take that column out of `columns`, or leave some rows out with `only`, \
                    under [output]";
                run.table.row_fault(row, message).with_help(help)
            });
        }
    }
    faults.stop().map(|()| kept)
}

impl Made {
    pub fn style(&self) -> Style {
        match self {
            Made::Formula(expression, _) => expression.style.clone(),
            Made::Ranking(_) => Style::NUMBER,
            Made::Award(award) => Style::of(Kind::List(award.plan.rule.values.clone())),
        }
    }
}

impl Results {
    /// The text in the `at`-th row shown.
    pub(crate) fn cell<'a>(&'a self, column: &'a OutputColumn, at: usize) -> Cow<'a, str> {
        let (row, words) = (self.output.rows[at] as usize, &self.run.frame.words);
        match &column.values {
            Values::Cells(column, _) => self.run.table.cell(row, *column),
            Values::ByRow(values, style) => style.show(values.get(row).as_ref(), words).into(),
            Values::Ranks(ranking) => Style::NUMBER.show(ranking.rank(at).as_ref(), words).into(),
            Values::Tiers(award) => award.value_name(at).into(),
        }
    }
}
