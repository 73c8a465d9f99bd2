//! `placings presets`.

use crate::failure::Outcome;
use crate::output::print;
use crate::progress::Console;
use placings::{RuleOptions, Rules};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  placings presets\n  placings presets race > rules.toml")]
pub struct Presets {
    /// The preset to print
    name: Option<String>,
}

impl Presets {
    pub fn execute(&self, console: &Console) -> Outcome {
        let mut options = RuleOptions::default();
        options.language = console.asked_language;
        let preset = |name: &str| Rules::preset(name)?.with(&options);
        if let Some(name) = &self.name {
            return print(preset(name)?.text(), console);
        }
        let width = Rules::preset_names().map(str::len).max().unwrap_or(0);
        let line = |name| Ok(format!("{name:width$}  {}\n", preset(name)?.about().unwrap_or_default()));
        print(Rules::preset_names().map(line).collect::<Outcome<String>>()?, console)
    }
}
