//! `placings check`.

use std::io::{IsTerminal, stdin};

use placings::say;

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
        let rules = self.settings.rules(&self.job.rules, &self.reading, console)?;
        let tables = Tables::new(self.job.files(), &self.reading, None)?;
        let piped =
            if self.job.files().is_empty() && !stdin().is_terminal() { input::standard_input()? } else { Vec::new() };
        if self.job.files().is_empty() && piped.is_empty() {
            rules.check()?;
            console.remark(say!("command-rules-sound"));
            return Ok(());
        }
        let table = tables.read(&rules, self.job.files().is_empty().then_some(&piped), console)?;
        let results = apply(&rules, &table, console)?;
        results.views().try_for_each(|name| results.view(name).map(drop))?;
        console.remark(say!("command-all-sound", count = table.row_count()));
        Ok(())
    }
}
