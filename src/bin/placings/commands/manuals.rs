//! `placings completions`, `placings man` and `placings schema`: files for other programs.

use crate::failure::{Failure, Outcome};
use crate::output::print;
use crate::progress::Console;
use clap::Command;
use clap_mangen::Man;
use placings::say;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  placings completions bash > ~/.local/share/bash-completion/completions/placings")]
pub struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn execute(&self, mut command: Command, console: &Console) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "placings", &mut script);
        print(script, console)
    }
}

/// One page, with a section for each command.
pub fn man(command: Command, console: &Console) -> Outcome {
    let description = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut command = command.disable_help_subcommand(true).term_width(72);
    command.build();
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    let sections =
        [Man::render_title, Man::render_name_section, Man::render_synopsis_section, Man::render_options_section];
    sections
        .iter()
        .try_for_each(|render| render(&man, &mut page))
        .map_err(|error| Failure::writing(say!("command-standard-output"), &error))?;
    let verbatim = |text: &str| {
        format!(".nf\n\\&{}\n.fi\n", text.trim_end().replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&"))
    };
    page.extend(format!(".SH DESCRIPTION\n{}.SH COMMANDS\n", verbatim(&description)).bytes());
    for subcommand in command.get_subcommands_mut() {
        let help = subcommand.render_help().to_string();
        page.extend(format!(".SS {}\n{}", subcommand.get_name(), verbatim(&help)).bytes());
    }
    print(page, console)
}

pub fn schema(console: &Console) -> Outcome {
    print(include_str!("../../../../docs/rules.schema.json"), console)
}
