//! `placings init`.

use crate::failure::Outcome;
use crate::input::Reading;
use crate::output::print;
use crate::progress::Console;
use placings::Rules;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  placings init scores.xlsx > rules.toml")]
pub struct Init {
    /// The table; `-` or none for standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

impl Init {
    pub fn execute(&self, console: &Console) -> Outcome {
        let no_rules = Rules::parse("no rules", "")?;
        let table = self.reading.table(self.file.as_deref(), &no_rules, console)?;
        // Applying no rules gives the notices of reading, such as a title that was left out.
        crate::input::apply(&no_rules, &table, console)?;
        print(Rules::starter(&table), console)
    }
}
