//! `placings explain`.

use std::path::PathBuf;

use placings::say;

use crate::failure::{Failure, Outcome};
use crate::input::{Reading, Settings, files_for};
use crate::output::print;
use crate::progress::Console;
use crate::tables::Tables;

#[derive(clap::Args)]
#[command(
    override_usage = "placings explain [OPTIONS] <RULES> <FILE>... <WHO>",
    after_help = "\
Examples:
  placings explain rules.toml scores.csv \"Ada Lee\"
  placings explain awards contest.txt 1042 --format json"
)]
pub struct Explain {
    /// A rules file, or the name of a preset
    rules: PathBuf,
    /// The table (files or folders; `-` for standard input), and last the entrant's id; where the rules have no id, any
    /// cell of its row
    // They are one list so that flags may stand between them.
    #[arg(value_name = "FILE… WHO", required = true)]
    rest: Vec<PathBuf>,
    /// How to write the explanation
    #[arg(long, default_value = "text", value_parser = ["text", "json"])]
    format: String,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    reading: Reading,
}

impl Explain {
    pub fn execute(&self, console: &Console) -> Outcome {
        let rules = self.settings.rules(&self.rules, &self.reading, console);
        let parted = self.rest.split_last().map(|(who, files)| (who, files_for(&self.rules, files)));
        let Some((who, files @ [_, ..])) = parted else {
            return Err(Failure::usage(say!("command-explain-whom"), say!("command-explain-whom-help")));
        };
        let rules = rules?;
        let (results, who) =
            (Tables::new(files, &self.reading, None)?.results(&rules, console)?, who.to_string_lossy());
        let text = match &*self.format {
            "json" => {
                let json = serde_json::to_string_pretty(&results.explain(&who)?);
                json.map_err(|error| Failure::writing(say!("command-standard-output"), &error.into()))? + "\n"
            }
            _ => Vec::from_iter(results.explain_entrants(&who)?.iter().map(ToString::to_string)).join("\n"),
        };
        print(text, console)
    }
}
