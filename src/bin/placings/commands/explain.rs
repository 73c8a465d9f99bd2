//! `placings explain`.

use std::path::PathBuf;

use crate::failure::{Failure, Outcome};
use crate::input::{Reading, Settings};
use crate::output::print;
use crate::progress::Console;
use crate::tables::Tables;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  placings explain rules.toml scores.csv \"Ada Lee\"
  placings explain awards contest.txt 1042 --format json")]
pub struct Explain {
    /// A rules file, or the name of a preset
    rules: PathBuf,
    /// The table: files or folders; `-` for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The entrant's id; where the rules have no id, any cell of its row
    who: String,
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
        let rules = self.settings.rules(&self.rules, &self.reading)?;
        let explanations =
            Tables::new(&self.files, &self.reading, None)?.results(&rules, console)?.explain(&self.who)?;
        let text = match &*self.format {
            "json" => {
                serde_json::to_string_pretty(&explanations).map_err(|error| Failure::new(error, "use --format text"))?
                    + "\n"
            }
            _ => explanations.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"),
        };
        print(text, console)
    }
}
