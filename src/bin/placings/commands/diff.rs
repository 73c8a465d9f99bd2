//! `placings diff`.

use std::path::PathBuf;

use placings::{DiffOptions, Notice, Phrase, Rules, Weight, say};

use crate::failure::{Failure, Outcome};
use crate::flags;
use crate::input::{self, Reading, Settings, pair};
use crate::output::Writing;
use crate::progress::Console;
use crate::tables::Tables;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  placings diff rules.toml before.csv after-appeals.csv
  placings diff rules.toml scores.csv --new-rules proposal.toml --ranks")]
pub struct Diff {
    /// A rules file, or the name of a preset
    rules: PathBuf,
    /// The table as it was: a file or a folder
    old: PathBuf,
    /// The table as it is now; by default the old one
    #[arg(required_unless_present_any = ["new_rules", "new_set"])]
    new: Option<PathBuf>,
    /// The rules as they are now; by default the old ones
    #[arg(long, value_name = "RULES")]
    new_rules: Option<PathBuf>,
    /// Change one of the rules' [values] for the second run only
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    new_set: Vec<(String, String)>,
    /// Match entrants by this column, and not by the rules' id
    #[arg(long, value_name = "COLUMN")]
    id: Vec<String>,
    /// Compare the rankings as well as the awards
    #[arg(long)]
    ranks: bool,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

impl Diff {
    pub fn execute(&self, console: &Console) -> Outcome {
        let new_name = self.new_rules.as_ref().unwrap_or(&self.rules);
        let old_rules = self.settings.rules(&self.rules, &self.reading, console);
        let new_rules = self.settings.rules_with(new_name, &self.new_set, &self.reading, console);
        let tables = |path| Tables::new(std::slice::from_ref(path), &self.reading, self.writing.path());
        let (old, new) = (tables(&self.old)?, tables(self.new.as_ref().unwrap_or(&self.old))?);
        if old.is_piped() && new.is_piped() && self.new.is_some() {
            return Err(Failure::usage(say!("command-piped-twice"), say!("command-piped-twice-help")));
        }
        self.writing.check(&old, &[&self.rules, new_name], console)?;
        self.writing.path().map_or(Ok(()), |path| new.refuse_as_output(path, &[]))?;
        let (old_rules, new_rules) = (old_rules?, new_rules?);
        let piped = if old.is_piped() || new.is_piped() { input::standard_input()? } else { Vec::new() };
        let results = |side: Phrase, tables: &Tables, rules: &Rules| {
            tables.refuse_in_folder(rules, &["before", "after", "change"])?;
            let results = rules.apply(&tables.read(rules, Some(&piped), console)?)?;
            results.notices().iter().for_each(|notice| console.remark(of_side(side.clone(), notice)));
            Ok::<_, Failure>(results)
        };
        let mut options = DiffOptions::default();
        (options.id, options.ranks) = (self.id.clone(), self.ranks);
        let before = results(say!("command-before"), &old, &old_rules)?;
        let diff = before.diff(&results(say!("command-after"), &new, &new_rules)?, &options)?;
        self.writing.write(None, false, console, |out, options| diff.write(out, options))?;
        console.remark(diff.summary().into());
        Ok(())
    }
}

fn of_side(side: Phrase, notice: &Notice) -> Phrase {
    let message = notice.worded(|fix| flags::for_fix(fix, notice.language()));
    match notice.weight() {
        Weight::Result => say!("command-weighty-side-notice", side = side, message = message),
        _ => say!("command-side-notice", side = side, message = message),
    }
}
