//! `placings init`.

use std::path::PathBuf;

use placings::Rules;

use crate::failure::Outcome;
use crate::input::Reading;
use crate::output::print;
use crate::progress::Console;
use crate::tables::{Tables, apply};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  placings init scores.xlsx > rules.toml")]
pub struct Init {
    /// The table: files or folders, whose rows are stacked; `-` or none for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

impl Init {
    pub fn execute(&self, console: &Console) -> Outcome {
        let options = self.reading.rule_options(console);
        let no_rules = Rules::parse("no rules", "")?.with(&options)?;
        let table = Tables::new(&self.files, &self.reading, None)?.read(&no_rules, None, console)?;
        // Applying no rules gives the notices of reading, such as a title that was left out.
        apply(&no_rules, &table, console)?;
        print(Rules::starter_with(&table, &options), console)
    }
}
