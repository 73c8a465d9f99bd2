//! The results as a grid: gathers each row's cells from the input and from the new columns.

use super::grid::{Grid, Heading, Sink};
use crate::engine::output::{OutputColumn, Values};
use crate::engine::{Made, Results};
use crate::expr::Source;
use crate::machine::{self, Finder, Kernel, prefetch};
use crate::table::scan::Splitter;
use crate::value::{Kind, Style, Value, Vector};
use std::ops::Range;

/// How many rows ahead to ask memory for: enough to cover its delay.
const AHEAD: usize = 16;

impl Grid for Results {
    fn headings(&self) -> Vec<Heading<'_>> {
        let heading = |column: &OutputColumn| {
            let made = if let Source::New(at) = column.source { self.run.made[at].as_ref() } else { None };
            let tiers = match made {
                Some(Made::Award(award)) => {
                    let rule = &award.plan.rule;
                    Some((
                        rule.values.names(),
                        rule.tiers.iter().filter_map(|tier| tier.value).max().map_or(0, |last| last + 1),
                    ))
                }
                _ => None,
            };
            let right = match column.source {
                Source::New(_) => made.is_some_and(|made| made.style().kind.is_amount()),
                Source::Input(column) => self.run.table.looks_like_amounts(column),
            };
            Heading { name: self.run.name(column.source), right, tiers }
        };
        self.output.columns.iter().map(heading).collect()
    }

    fn len(&self) -> usize {
        self.output.rows.len()
    }

    fn visit(&self, rows: Range<usize>, sink: &mut impl Sink) {
        machine::dispatch(Visit { results: self, shown: rows, sink });
    }
}

struct Visit<'a, S> {
    results: &'a Results,
    shown: Range<usize>,
    sink: &'a mut S,
}

impl<S: Sink> Kernel for Visit<'_, S> {
    type Output = ();

    #[inline(always)]
    fn run(self, finder: impl Finder) {
        let Visit { results, shown, sink } = self;
        let (table, words, columns) = (&results.run.table, &results.run.frame.words, &results.output.columns);
        let (text, rows) = (&*table.text, &results.output.rows[shown.clone()]);
        // Rows are scattered in memory. Loops that do nothing but fetch let the processor wait for many at once.
        let starts: Vec<u32> = rows.iter().map(|row| table.starts[*row as usize]).collect();
        let fetch = |column: &OutputColumn| match &column.values {
            Values::ByRow(values, _) => values.gather(rows),
            Values::Cells(_, Some(values)) if S::WANTS_VALUES => values.gather(rows),
            _ => Vector::with_capacity(0),
        };
        let fetched: Vec<Vector> = columns.iter().map(fetch).collect();
        let field = |column: &OutputColumn| {
            if let Values::Cells(input, _) = column.values { table.headings[input].field } else { 0 }
        };
        let fields: Vec<usize> = columns.iter().map(field).collect();
        let (mut splitter, mut written) = (Splitter::new(text, table.fields()), String::new());
        for (at, start) in starts.iter().enumerate() {
            if let Some(ahead) = starts.get(at + AHEAD) {
                prefetch(text.content.as_bytes(), *ahead as usize);
                prefetch(text.content.as_bytes(), *ahead as usize + 63);
            }
            splitter.split(finder, *start);
            for (index, ((column, field), fetched)) in columns.iter().zip(&fields).zip(&fetched).enumerate() {
                let (value, style) = match &column.values {
                    Values::Cells(_, Some(_)) if S::WANTS_VALUES => {
                        sink.value(
                            index,
                            fetched.get(at),
                            &crate::table::cells::decode(&text.content[splitter.cell(*field)]),
                        );
                        continue;
                    }
                    Values::Cells(..) => {
                        sink.raw(index, text, splitter.cell(*field), splitter.regular);
                        continue;
                    }
                    Values::Tiers(award) => {
                        let value = award.value(shown.start + at);
                        sink.tier(index, value, value.map_or("", |at| &award.plan.rule.values.names()[at]));
                        continue;
                    }
                    Values::Ranks(ranking) => (ranking.rank(shown.start + at), const { &Style::NUMBER }),
                    Values::ByRow(_, style) => (fetched.get(at), style),
                };
                match (value, style) {
                    (None, _) => sink.text(index, ""),
                    (Some(Value::Scaled(units, scale)), Style { kind: Kind::Number, places: None }) => {
                        sink.scaled(index, units, scale)
                    }
                    (Some(Value::Scaled(code, 0)), Style { kind: Kind::List(list), .. }) => {
                        sink.tier(index, Some(code as usize), &list.names()[code as usize]);
                    }
                    (Some(value), _) => {
                        written.clear();
                        style.write(&value, words, &mut written);
                        if style.kind == Kind::Number {
                            sink.number(index, &written)
                        } else {
                            sink.text(index, &written)
                        }
                    }
                }
            }
            sink.end_row();
        }
    }
}
