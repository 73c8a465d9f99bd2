//! `placings cutoffs`.

use crate::failure::Outcome;
use crate::input::{self, Job, Reading};
use crate::output::Writing;
use crate::progress::Console;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  placings cutoffs rules.toml scores.csv")]
pub struct Cutoffs {
    #[command(flatten)]
    job: Job,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

impl Cutoffs {
    pub fn execute(&self, console: &Console) -> Outcome {
        self.writing.check(&self.job.inputs(), console)?;
        let cutoffs =
            self.reading.results(self.job.file.as_deref(), &input::rules(&self.job.rules)?, console)?.cutoffs();
        self.writing.write(None, false, console, |out, options| cutoffs.write(out, options))
    }
}
