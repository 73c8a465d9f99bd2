//! `placings check`.

use std::io::{IsTerminal, stdin};

use crate::failure::Outcome;
use crate::input::{self, Job, Reading, Settings};
use crate::progress::Console;
use crate::tables::{Tables, apply};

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
    settings: Settings,
    #[command(flatten)]
    reading: Reading,
}

impl Check {
    pub fn execute(&self, console: &Console) -> Outcome {
        let (rules, tables) =
            (self.settings.rules(&self.job.rules, &self.reading)?, Tables::new(&self.job.files, &self.reading, None)?);
        let piped =
            if self.job.files.is_empty() && !stdin().is_terminal() { input::standard_input()? } else { Vec::new() };
        if self.job.files.is_empty() && piped.is_empty() {
            rules.check()?;
            console.remark("no faults in the rules; name a table to check that too");
            return Ok(());
        }
        let table = tables.read(&rules, self.job.files.is_empty().then_some(&piped), console)?;
        let results = apply(&rules, &table, console)?;
        results.views().try_for_each(|name| results.view(name).map(drop))?;
        let (count, plural) = (table.row_count(), if table.row_count() == 1 { "" } else { "s" });
        console.remark(format_args!("no faults in the rules or in the table's {count} row{plural}"));
        Ok(())
    }
}
