//! `placings check`.

use crate::failure::Outcome;
use crate::input::{self, Job, Reading, STANDARD_INPUT};
use crate::progress::Console;
use placings::Table;
use std::io::{IsTerminal, stdin};

#[derive(clap::Args)]
#[command(after_help = "\
With no table named and none piped in, only the rules are checked.

Examples:
  placings check rules.toml scores.csv
  placings check rules.toml")]
pub struct Check {
    #[command(flatten)]
    job: Job,
    #[command(flatten)]
    reading: Reading,
}

impl Check {
    pub fn execute(&self, console: &Console) -> Outcome {
        let rules = input::rules(&self.job.rules)?;
        let piped =
            if self.job.file.is_none() && !stdin().is_terminal() { input::standard_input()? } else { Vec::new() };
        let table = match self.job.file.as_deref() {
            None if piped.is_empty() => {
                rules.check()?;
                console.remark("no faults in the rules; name a table to check that too");
                return Ok(());
            }
            None => Table::from_reader(STANDARD_INPUT, &piped[..], &rules, &self.reading.options())?,
            file => self.reading.table(file, &rules, console)?,
        };
        input::apply(&rules, &table, console)?;
        let (count, plural) = (table.row_count(), if table.row_count() == 1 { "" } else { "s" });
        console.remark(format_args!("no faults in the rules or in the table's {count} row{plural}"));
        Ok(())
    }
}
