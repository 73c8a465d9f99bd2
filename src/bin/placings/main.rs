//! The `placings` command: arguments in, library calls, and everything that prints, exits or watches.

pub(crate) mod commands;
pub(crate) mod failure;
pub(crate) mod flags;
pub(crate) mod input;
pub(crate) mod lookup;
pub(crate) mod output;
pub(crate) mod progress;
pub(crate) mod replace;
pub(crate) mod reserving;
pub(crate) mod tables;
pub(crate) mod terminal;
pub(crate) mod watch;

use clap::{CommandFactory, Parser, Subcommand};
use commands::{check, cutoffs, diff, explain, init, manuals, presets, rank, run};
use placings::Language;
use std::process::ExitCode;

/// Exact ranks, awards and a display order from a results table and a short rules file
#[derive(Parser)]
#[command(name = "placings", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print no notices
    #[arg(short, long, global = true)]
    quiet: bool,
    /// The language of messages, reasons, pages and certificates, such as zh; by default that of the rules, or English
    #[arg(long, global = true, value_name = "CODE", value_parser = input::language)]
    language: Option<Language>,
}

const AFTER_HELP: &str = "\
Examples:
  placings rank scores.csv --by \"score desc\" --tier Gold=5% --tier Silver=10%
  placings init scores.xlsx > rules.toml
  placings run rules.toml scores.xlsx -o results.html
  placings explain rules.toml scores.xlsx \"Ada Lee\"

Exit status:
  0 done; 1 bad rules, bad table or I/O; 2 wrong usage; 3 a tie that a person must settle";

#[derive(Subcommand)]
enum Command {
    /// Rank and award a table by a rules file or a preset
    Run(run::Run),
    /// Rank and award a table by flags, with no rules file
    Rank(rank::Rank),
    /// Say why one entrant has this rank and this tier
    Explain(explain::Explain),
    /// Show where each tier ended, and how close it was
    Cutoffs(cutoffs::Cutoffs),
    /// Show who gains and loses when the table or the rules change
    Diff(diff::Diff),
    /// Write a page on which each entrant reads only their own results, with a code
    Lookup(commands::lookup::Lookup),
    /// List every fault of the rules and the table
    Check(check::Check),
    /// Print a starter rules file for a table
    Init(init::Init),
    /// List the presets, or print one to copy and edit
    Presets(presets::Presets),
    /// Print completions for a shell
    Completions(manuals::Completions),
    /// Print the man page
    #[command(after_help = "Example:\n  placings man | man -l -")]
    Man,
    /// Print the JSON Schema of the rules file, for editors
    #[command(after_help = "Example:\n  placings schema > rules.schema.json")]
    Schema,
}

fn main() -> ExitCode {
    execute(std::env::args_os())
}

/// The Python package has this file as a module, and starts here.
pub(crate) fn execute(arguments: impl IntoIterator<Item = std::ffi::OsString>) -> ExitCode {
    let Arguments { command, quiet, language } = Arguments::parse_from(arguments);
    let console = progress::Console::new(quiet, language);
    let outcome = match command {
        Command::Run(command) => command.execute(&console),
        Command::Rank(command) => command.execute(&console),
        Command::Explain(command) => command.execute(&console),
        Command::Cutoffs(command) => command.execute(&console),
        Command::Diff(command) => command.execute(&console),
        Command::Lookup(command) => command.execute(&console),
        Command::Check(command) => command.execute(&console),
        Command::Init(command) => command.execute(&console),
        Command::Presets(command) => command.execute(&console),
        Command::Completions(command) => command.execute(Arguments::command(), &console),
        Command::Man => manuals::man(Arguments::command(), &console),
        Command::Schema => manuals::schema(&console),
    };
    console.finish_work();
    outcome.map_or_else(|failure| failure.report(&console), |()| ExitCode::SUCCESS)
}
