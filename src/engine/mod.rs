//! Rules and a table in, results out: plans the columns, ranks, awards and orders, and records why as it decides.

pub(crate) mod award;
mod caps;
mod checks;
mod context;
mod fill;
mod labels;
mod names;
mod numbering;
pub(crate) mod output;
mod plan;
mod quotas;
pub(crate) mod ranking;
pub(crate) mod record;
mod teams;
mod uses;

use crate::error::{Error, Faults};
use crate::expr::{BoundExpr, Frame, Source};
use crate::notice::{Notice, Notices};
use crate::rules::Rules;
use crate::table::Table;
use crate::value::Column;
use award::Award;
use context::Context;
use names::Names;
use output::Output;
use plan::{Plan, Planned};
use ranking::Ranking;
use std::sync::Arc;

/// The outcome of [`Rules::apply`]: the table to show, and the record of how each rank and tier was decided.
pub struct Results {
    pub(crate) run: Run,
    pub(crate) output: Output,
    notices: Vec<Notice>,
}

/// Everything that has been worked out.
pub(crate) struct Run {
    pub rules: Rules,
    pub table: Table,
    pub frame: Frame,
    /// By position among the new columns; all are there once the run is over.
    pub made: Vec<Option<Made>>,
    /// The input columns of `input.id`.
    pub id: Vec<usize>,
    /// The input columns that tell people which row is meant.
    pub naming: Vec<usize>,
}

pub(crate) enum Made {
    Formula(Box<BoundExpr>, Arc<Column>),
    Ranking(Arc<Ranking>),
    Award(Arc<Award>),
}

/// What a run has to tell its user.
#[derive(Default)]
struct Messages {
    faults: Faults,
    notices: Notices,
}

impl Rules {
    /// Works out every formula, ranking and award for `table`.
    pub fn apply(&self, table: &Table) -> Result<Results, Error> {
        run(self, table.clone(), false).map_err(|error| error.in_rules(&self.0.name, &self.0.text))
    }

    /// Finds the faults that show without a table, such as a cycle or a misspelt tier in a condition.
    pub fn check(&self) -> Result<(), Error> {
        let stand_in = Table::from_rows(self.0.needed().iter().map(|name| &name.text), [[""; 0]; 0])?;
        run(self, stand_in, true).map(drop).map_err(|error| error.in_rules(&self.0.name, &self.0.text))
    }
}

fn run(rules: &Rules, mut table: Table, is_stand_in: bool) -> Result<Results, Error> {
    let spec = &*rules.0;
    let mut messages = Messages { notices: std::mem::take(&mut table.notices), ..Messages::default() };
    spec.check_columns(&table.headings, &table.name, &mut messages.faults);
    messages.faults.stop()?;
    let names = Names::new(spec, &table.headings, is_stand_in);
    let order = names.order(&mut messages.faults);
    messages.faults.stop()?;
    checks::skip_rows(&mut table, &names, &mut messages)?;

    let mut context = Context::new(&table, &names, &mut messages);
    context.load(&order);
    let Plan { columns, requirements, output, slots } = Plan::new(&mut context, &order);
    let (id, naming, id_hashes) = (context.id(), context.naming(), context.id_hashes());
    let mut run = Run {
        rules: rules.clone(),
        frame: context.frame,
        table,
        made: order.iter().map(|_| None).collect(),
        id,
        naming,
    };
    // A cell that could not be read is blank by now, and would fail a requirement that it may well meet.
    if messages.faults.is_empty() {
        checks::require(&mut run, &requirements, &mut messages.faults);
    }
    checks::distinct_ids(&run, id_hashes, &mut messages.faults);
    messages.faults.stop()?;

    for (at, planned) in columns {
        let made = match planned {
            Planned::Formula(expression) => {
                let column = expression.evaluate(&mut run.frame)?;
                Made::Formula(expression.into(), column)
            }
            Planned::Ranking(plan) => Made::Ranking(Ranking::decide(plan, &mut run, &mut messages)?.into()),
            Planned::Award(plan) => Made::Award(Award::decide(*plan, &mut run, &mut messages)?.into()),
        };
        if let Some(slot) = slots[at] {
            run.frame.fill(slot, made.column());
        }
        run.made[at] = Some(made);
    }
    let output = Output::decide(output, &mut run, &mut messages.faults)?;
    checks::skipped_blanks(&run, &mut messages.notices);
    Ok(Results { run, output, notices: messages.notices.finish() })
}

impl Made {
    /// The value of each row. Ranks and tiers are kept in rank order, and are put in row order only on demand.
    pub fn column(&self) -> Arc<Column> {
        match self {
            Made::Formula(_, column) => column.clone(),
            Made::Ranking(ranking) => ranking.by_row(|position| ranking.rank(position)),
            Made::Award(award) => {
                award.ranking.by_row(|position| award.value(position).map(|at| crate::value::Value::whole(at as i64)))
            }
        }
    }
}

impl Run {
    pub fn made(&self) -> impl Iterator<Item = (usize, &Made)> {
        self.made.iter().enumerate().filter_map(|(at, made)| Some((at, made.as_ref()?)))
    }

    pub fn ranking(&self, at: Option<usize>) -> Option<&Arc<Ranking>> {
        if let Some(Made::Ranking(ranking)) = &self.made[at?] { Some(ranking) } else { None }
    }

    pub fn awards(&self) -> impl Iterator<Item = (usize, &Award)> {
        self.made().filter_map(|(at, made)| if let Made::Award(award) = made { Some((at, &**award)) } else { None })
    }

    pub fn name(&self, source: Source) -> &str {
        match source {
            Source::Input(column) => &self.table.headings[column].name,
            Source::New(at) => &self.rules.0.columns[at].name.text,
        }
    }
}

impl Results {
    /// What the reader and the rules went on from, but a person should know.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The headers of the result.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.output.columns.iter().map(|column| self.run.name(column.source))
    }

    /// The rows in display order, each cell as it would be written. A blank is the empty string.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<String>> {
        (0..self.output.rows.len())
            .map(|at| self.output.columns.iter().map(|column| self.cell(column, at).into_owned()).collect())
    }
}

impl std::fmt::Debug for Results {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Results")
            .field("columns", &self.columns().collect::<Vec<_>>())
            .field("rows", &self.output.rows.len())
            .finish()
    }
}
