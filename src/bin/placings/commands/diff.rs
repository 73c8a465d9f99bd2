//! `placings diff`.

use crate::failure::{Failure, Outcome};
use crate::input::{self, Reading, STANDARD_INPUT, named};
use crate::output::Writing;
use crate::progress::Console;
use placings::{DiffOptions, Rules, Table};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  placings diff rules.toml before.csv after-appeals.csv
  placings diff rules.toml scores.csv --new-rules proposal.toml --ranks")]
pub struct Diff {
    /// A rules file, or the name of a preset
    rules: PathBuf,
    /// The table as it was
    old: PathBuf,
    /// The table as it is now; by default the old one
    #[arg(required_unless_present = "new_rules")]
    new: Option<PathBuf>,
    /// The rules as they are now; by default the old ones
    #[arg(long, value_name = "RULES")]
    new_rules: Option<PathBuf>,
    /// Match entrants by this column, and not by the rules' id
    #[arg(long, value_name = "COLUMN")]
    id: Vec<String>,
    /// Compare the rankings as well as the awards
    #[arg(long)]
    ranks: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

impl Diff {
    pub fn execute(&self, console: &Console) -> Outcome {
        let (old, new) = (named(Some(&self.old)), named(Some(self.new.as_ref().unwrap_or(&self.old))));
        if old.is_none() && new.is_none() && self.new.is_some() {
            return Err(Failure::usage("standard input cannot be both tables", "name a file for one of them"));
        }
        let new_rules = self.new_rules.as_ref().unwrap_or(&self.rules);
        self.writing.check(&[Some(&self.rules), Some(new_rules), old, new], console)?;
        let (old_rules, new_rules) = (input::rules(&self.rules)?, input::rules(new_rules)?);
        let piped = if old.is_none() || new.is_none() { input::standard_input()? } else { Vec::new() };
        let results = |side: &str, file: Option<&Path>, rules: &Rules| {
            let table = match file {
                Some(_) => self.reading.table(file, rules, console)?,
                None => Table::from_reader(STANDARD_INPUT, &piped[..], rules, &self.reading.options())?,
            };
            let results = rules.apply(&table)?;
            results.notices().iter().for_each(|notice| console.notice(&format!("notice ({side})"), notice));
            Ok::<_, Failure>(results)
        };
        let mut options = DiffOptions::default();
        (options.id, options.ranks) = (self.id.clone(), self.ranks);
        let diff = results("before", old, &old_rules)?.diff(&results("after", new, &new_rules)?, &options)?;
        self.writing.write(None, false, console, |out, options| diff.write(out, options))?;
        console.remark(diff.summary());
        Ok(())
    }
}
