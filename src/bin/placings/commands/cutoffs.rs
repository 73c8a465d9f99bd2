//! `placings cutoffs`.

use crate::failure::Outcome;
use crate::input::{Job, Reading, Settings};
use crate::output::Writing;
use crate::progress::Console;
use crate::tables::Tables;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  placings cutoffs rules.toml scores.csv")]
pub struct Cutoffs {
    #[command(flatten)]
    job: Job,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

impl Cutoffs {
    pub fn execute(&self, console: &Console) -> Outcome {
        let rules = self.settings.rules(&self.job.rules, &self.reading, console);
        let tables = Tables::new(self.job.files(), &self.reading, self.writing.path())?;
        self.writing.check(&tables, &[&self.job.rules], console)?;
        let rules = rules?;
        tables.refuse_in_folder(&rules, &["last_in", "first_out"])?;
        let cutoffs = tables.results(&rules, console)?.cutoffs();
        self.writing.write(None, false, console, |out, options| cutoffs.write(out, options))
    }
}
