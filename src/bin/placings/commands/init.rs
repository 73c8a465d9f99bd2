//! `placings init`.

use std::path::PathBuf;

use placings::{RuleOptions, Rules, Table, say};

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
        name_the_preset(&table, console)?;
        print(Rules::starter_with(&table, &options), console)
    }
}

/// The rules go to a file, where their comment on the preset may never be seen.
fn name_the_preset(table: &Table, console: &Console) -> Outcome {
    let Some((name, runs)) = table.fitting_presets().first().map(|fit| (fit.preset, fit.runs)) else { return Ok(()) };
    let mut options = RuleOptions::default();
    options.language = console.asked_language;
    let preset = Rules::preset(name)?.with(&options)?;
    let (about, command) = (preset.about().unwrap_or_default(), format!("placings run {name}"));
    if runs {
        console.remark(say!("command-preset-fits", name = name, about = about));
        console.remark(say!("command-preset-fits-help", command = command));
    } else {
        console.remark(say!("command-preset-near", name = name, about = about));
        console.remark(say!("command-preset-near-help", command = command));
    }
    Ok(())
}
