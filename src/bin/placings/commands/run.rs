//! `placings run`.

use placings::{Results, Rules};

use crate::failure::{Failure, Outcome};
use crate::input::{self, Job, Reading, Settings};
use crate::output::Writing;
use crate::progress::Console;
use crate::tables::{Tables, new_headings};
use crate::watch::{Exposure, Saves};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  placings run gang roster.txt
  placings run awards marks.xlsx --column score=Points
  placings run race times.csv --join entries.xlsx --on bib --view Prizes
  placings run race-series races --set best=4 -o series.xlsx
  placings run rules.toml race.csv -o results.html --watch")]
pub struct Run {
    #[command(flatten)]
    job: Job,
    /// Write just this one of the rules' views
    #[arg(long, value_name = "NAME")]
    view: Option<String>,
    /// Run again whenever a table or the rules are saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

impl Run {
    pub fn execute(&self, console: &Console) -> Outcome {
        let tables = Tables::new(&self.job.files, &self.reading, self.writing.path())?;
        self.writing.check(&tables, &[&self.job.rules], console)?;
        if self.watch {
            return self.keep_running(&tables, console);
        }
        let (rules, results) = self.apply(&tables, console)?;
        tables.refuse_in_folder(&rules, &new_headings(&results))?;
        self.write(&results, console)
    }

    fn apply(&self, tables: &Tables, console: &Console) -> Outcome<(Rules, Results)> {
        let rules = self.settings.rules(&self.job.rules, &self.reading)?;
        let results = tables.results(&rules, console)?;
        Ok((rules, if let Some(name) = &self.view { results.view(name)? } else { results }))
    }

    fn write(&self, results: &Results, console: &Console) -> Outcome {
        self.writing.write(results.default_format(), self.watch, console, |out, options| results.write(out, options))
    }

    fn keep_running(&self, tables: &Tables, console: &Console) -> Outcome {
        if tables.is_piped() {
            return Err(Failure::usage("`--watch` cannot watch standard input", "name the table's file"));
        }
        let rules = Some(self.job.rules.as_path()).filter(|path| path.is_file());
        if rules.is_none() {
            input::rules(&self.job.rules)?;
        }
        let (mut saves, mut exposure, mut has_written) = (Saves::new(tables, rules)?, Exposure::default(), false);
        console.remark("press Ctrl-C to stop");
        loop {
            saves.wait(console);
            let applied = saves.check_present().and_then(|()| self.apply(tables, console));
            if saves.were_disturbed() {
                console.finish_work();
                continue;
            }
            let outcome = applied.and_then(|(rules, results)| {
                if !has_written {
                    tables.refuse_in_folder(&rules, &new_headings(&results))?;
                }
                exposure.allow(rules.text(), &results, &saves)?;
                self.write(&results, console).inspect(|()| has_written = true)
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
