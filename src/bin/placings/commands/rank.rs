//! `placings rank`: writes its flags as a rules file, and runs that.

use std::path::{Path, PathBuf};

use placings::{RuleOptions, Rules, say};

use crate::failure::{Failure, Outcome, file};
use crate::input::{Reading, pair};
use crate::output::Writing;
use crate::progress::Console;
use crate::replace::replace;
use crate::tables::{Tables, new_headings};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  placings rank scores.csv --by \"score desc\" --by \"penalty asc\"
  placings rank race.csv --by \"time asc\" --within gender --tier Prize=3 --ties stop
  placings rank scores.csv --by \"score desc\" --top --tier Gold=5% --tier Silver=15% --save-rules rules.toml")]
pub struct Rank {
    /// The table: files or folders, whose rows are stacked; `-` or none for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A key and its direction, such as "score desc"; give more to settle ties
    #[arg(long, value_name = "KEY", required = true, allow_hyphen_values = true)]
    by: Vec<String>,
    /// Rank the groups of this column apart
    #[arg(long, value_name = "COLUMN")]
    within: Vec<String>,
    /// How ties are numbered
    #[arg(long, value_parser = ["competition", "dense", "modified", "fractional", "ordinal"])]
    method: Option<String>,
    /// A tier and its places, such as Gold=1 or Gold=5%; best first
    #[arg(long, value_name = "NAME=PLACES", value_parser = pair)]
    tier: Vec<(String, String)>,
    /// Count each tier's places together with those above it
    #[arg(long, requires = "tier")]
    top: bool,
    /// What happens to a tie that does not fit a tier
    #[arg(long, value_name = "POLICY", requires = "tier", value_parser = ["include", "exclude", "split", "nearest", "midrank", "stop"])]
    ties: Option<String>,
    /// How a share becomes whole places
    #[arg(long, value_name = "WAY", requires = "tier", value_parser = ["down", "up", "nearest"])]
    round: Option<String>,
    /// Also write the rules file that does the same
    #[arg(long, value_name = "FILE")]
    save_rules: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

/// A JSON string is a TOML string too.
fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

impl Rank {
    pub fn execute(&self, console: &Console) -> Outcome {
        let tables = Tables::new(&self.files, &self.reading, self.writing.path())?;
        self.writing.check(&tables, &[], console)?;
        if let Some(path) = &self.save_rules {
            tables.refuse_as_output(path, &[])?;
            Tables::new(&self.files, &self.reading, Some(path))?
                .refuse_in_folder(&Rules::parse("no rules", "")?, &[])?;
            let absolute = |path: &Path| std::path::absolute(path).ok();
            if self.writing.path().is_some_and(|output| absolute(output) == absolute(path)) {
                return Err(Failure::usage(say!("command-same-output"), say!("command-same-output-help")));
            }
        }
        let (options, mut strictly) = (self.reading.rule_options(console), RuleOptions::default());
        // Every other option is in the text.
        strictly.strict = options.strict;
        let rules =
            Rules::parse(&console.word(say!("command-rules-of-flags")), &self.rules(&options))?.with(&strictly)?;
        let results = tables.results(&rules, console)?;
        tables.refuse_in_folder(&rules, &new_headings(&results))?;
        let write = || self.writing.write_results(&results, false, None, console);
        let Some(path) = &self.save_rules else { return write() };
        // The rules file is renamed into place last, so a failure of either leaves both as they were.
        replace(path, |out| {
            out.write_all(rules.text().as_bytes()).map_err(|error| Failure::writing(file(path), &error))?;
            write().or_else(|failure| if failure.is_reader_leaving() { Ok(()) } else { Err(failure) })
        })
    }

    fn rules(&self, options: &RuleOptions) -> String {
        let list = |key: &str, items: &[String]| match items {
            [] => String::new(),
            _ => format!("{key} = [{}]\n", items.iter().map(|item| string(item)).collect::<Vec<_>>().join(", ")),
        };
        let word = |key: &str, value: &Option<String>| {
            value.as_ref().map_or(String::new(), |value| format!("{key} = {}\n", string(value)))
        };
        let mut text = options.language.map_or(String::new(), |it| format!("language = {}\n\n", string(it.name())));
        if options.source.is_some() || !options.sheets.is_empty() {
            text += &format!("[input]\n{}{}\n", list("sheets", &options.sheets), word("source", &options.source));
        }
        for (table, on) in &options.joins {
            text += &format!("[[join]]\ntable = {}\n{}\n", string(table), list("on", on));
        }
        text += &format!(
            "[rank]\n{}{}{}",
            list("by", &self.by),
            list("within", &self.within),
            word("method", &self.method)
        );
        if !self.tier.is_empty() {
            text += &format!("\n[award]\n{}{}tiers = [\n", word("ties", &self.ties), word("round", &self.round));
            for (name, places) in &self.tier {
                let places = places.parse::<u32>().map_or_else(|_| string(places), |whole| whole.to_string());
                text += &format!(
                    "  {{ name = {}, {} = {places} }},\n",
                    string(name),
                    if self.top { "top" } else { "count" }
                );
            }
            text += "]\n";
        }
        text
    }
}
