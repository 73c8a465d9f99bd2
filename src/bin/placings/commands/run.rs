//! `placings run`.

use super::watch::watch;
use crate::failure::{Failure, Outcome};
use crate::input::{
    Job, Reading, {self},
};
use crate::output::Writing;
use crate::progress::Console;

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
        self.writing.check(&self.job.inputs())?;
        if !self.watch {
            return self.once(console);
        }
        let [_, table] = self.job.inputs();
        let table =
            table.ok_or_else(|| Failure::usage("`--watch` cannot watch standard input", "name the table's file"))?;
        let rules = Some(self.job.rules.as_path()).filter(|path| path.is_file());
        if rules.is_none() {
            input::rules(&self.job.rules)?;
        }
        watch(&Vec::from_iter(rules.into_iter().chain([table])), console, || {
            let outcome = self.once(console);
            console.finish_work();
            let path = self.writing.path().map(|path| path.display());
            match (outcome, path) {
                (Ok(()), Some(path)) => console.remark(format_args!("wrote {path}; watching for the next save")),
                (Ok(()), None) => console.remark("watching for the next save"),
                (Err(failure), _) if failure.is_reader_leaving() => return Err(failure),
                (Err(failure), path) => {
                    failure.report(console);
                    console.remark(
                        path.map_or(String::new(), |path| format!("left {path} as it was; "))
                            + "watching for the next save",
                    );
                }
            }
            Ok(())
        })
    }

    fn once(&self, console: &Console) -> Outcome {
        let results = self.reading.results(self.job.file.as_deref(), &input::rules(&self.job.rules)?, console)?;
        self.writing.write(results.default_format(), self.watch, console, |out, options| results.write(out, options))
    }
}
