//! `placings run`.

use crate::failure::{Failure, Outcome};
use crate::input::{self, Job, Reading};
use crate::output::Writing;
use crate::progress::Console;
use crate::watch::{Exposure, Saves};
use placings::{Results, Rules};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  placings run gang roster.txt
  placings run awards marks.xlsx --column score=Points
  placings run rules.toml race.csv -o results.html --watch")]
pub struct Run {
    #[command(flatten)]
    job: Job,
    /// Run again whenever the table or the rules are saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

impl Run {
    pub fn execute(&self, console: &Console) -> Outcome {
        self.writing.check(&self.job.inputs(), console)?;
        match self.watch {
            true => self.keep_running(console),
            false => self.write(&self.apply(console)?.1, console),
        }
    }

    fn apply(&self, console: &Console) -> Outcome<(Rules, Results)> {
        let rules = input::rules(&self.job.rules)?;
        self.reading.results(self.job.file.as_deref(), &rules, console).map(|results| (rules, results))
    }

    fn write(&self, results: &Results, console: &Console) -> Outcome {
        self.writing.write(results.default_format(), self.watch, console, |out, options| results.write(out, options))
    }

    fn keep_running(&self, console: &Console) -> Outcome {
        let [_, table] = self.job.inputs();
        let table =
            table.ok_or_else(|| Failure::usage("`--watch` cannot watch standard input", "name the table's file"))?;
        let rules = Some(self.job.rules.as_path()).filter(|path| path.is_file());
        if rules.is_none() {
            input::rules(&self.job.rules)?;
        }
        let (mut saves, mut exposure) = (Saves::new(table, rules)?, Exposure::default());
        console.remark("press Ctrl-C to stop");
        loop {
            saves.wait(console);
            let applied = saves.check_present().and_then(|()| self.apply(console));
            if saves.were_disturbed() {
                console.finish_work();
                continue;
            }
            let outcome = applied.and_then(|(rules, results)| {
                exposure.allow(rules.text(), &results, &saves)?;
                self.write(&results, console)
            });
            console.finish_work();
            self.report(outcome, console)?;
        }
    }

    fn report(&self, outcome: Outcome, console: &Console) -> Outcome {
        let path = self.writing.path().map(|path| path.display());
        let done = match outcome {
            Ok(()) => path.map(|path| format!("wrote {path}; ")),
            Err(failure) if failure.is_reader_leaving() => return Err(failure),
            Err(failure) => {
                failure.report(console);
                path.map(|path| format!("left {path} as it was; "))
            }
        };
        console.remark(done.unwrap_or_default() + "watching for the next save");
        Ok(())
    }
}
