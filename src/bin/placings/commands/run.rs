//! `placings run`.

use placings::{Results, Rules, SavedWork, say};

use crate::failure::{Failure, Outcome, file};
use crate::input::{Job, Reading, Settings};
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
  placings run day.placings -o results.xlsx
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
        let rules = self.rules(console);
        let tables = Tables::new(self.job.files(), &self.reading, self.writing.path())?;
        self.writing.check(&tables, &[&self.job.rules], console)?;
        if self.watch {
            return self.keep_running(rules, &tables, console);
        }
        let (rules, results) = self.apply(rules?, &tables, console)?;
        tables.refuse_in_folder(&rules, &new_headings(&results))?;
        self.write(&results, console)
    }

    fn rules(&self, console: &Console) -> Outcome<Rules> {
        self.settings.rules(&self.job.rules, &self.reading, console)
    }

    fn apply(&self, rules: Rules, tables: &Tables, console: &Console) -> Outcome<(Rules, Results)> {
        let results = tables.results(&rules, console)?;
        Ok((rules, if let Some(name) = &self.view { results.view(name)? } else { results }))
    }

    fn write(&self, results: &Results, console: &Console) -> Outcome {
        let saved = Some(&*self.job.rules).filter(|path| SavedWork::is_named(path));
        self.writing.write_results(results, self.watch, saved, console)
    }

    fn keep_running(&self, first_rules: Outcome<Rules>, tables: &Tables, console: &Console) -> Outcome {
        if tables.is_piped() {
            return Err(Failure::usage(say!("command-watch-piped"), say!("command-name-a-file")));
        }
        let rules = Some(self.job.rules.as_path()).filter(|path| path.is_file());
        if rules.is_none() {
            // No save would mend these.
            first_rules?;
        }
        let (mut saves, mut exposure, mut has_written) = (Saves::new(tables, rules)?, Exposure::default(), false);
        console.remark(say!("command-watch-start"));
        loop {
            saves.wait(console);
            let applied = saves.check_present().and_then(|()| self.apply(self.rules(console)?, tables, console));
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
        let path = self.writing.path().map(file);
        let done = match outcome {
            Ok(()) => path.map(|path| say!("command-watch-wrote", file = path)),
            Err(failure) if failure.is_reader_leaving() => return Err(failure),
            Err(failure) => {
                failure.report(console);
                path.map(|path| say!("command-watch-left", file = path))
            }
        };
        console.remark(done.unwrap_or_else(|| say!("command-watching")));
        Ok(())
    }
}
