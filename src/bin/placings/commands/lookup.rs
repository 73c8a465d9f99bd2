//! `placings lookup`.

use std::path::PathBuf;

use placings::{Codes, LookupOptions, SavedWork, say};

use crate::failure::{Outcome, file};
use crate::input::{Job, Reading, Settings};
use crate::lookup::LookupFiles;
use crate::output::read_whole;
use crate::progress::Console;
use crate::tables::Tables;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  placings lookup exam marks.xlsx -o results.html --codes codes.csv --cards cards.html
  placings lookup exam marks.xlsx -o results.html --codes codes.csv --replace \"Ada Lee\"")]
pub struct Lookup {
    #[command(flatten)]
    job: Job,
    /// Write the page to this file; anyone may have it
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The table of codes, which is made or added to; keep it private, and use it again next time
    #[arg(long, value_name = "FILE")]
    codes: PathBuf,
    /// Write a card for each entrant to this file, to print and cut apart
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    /// The address that the page will have, for a QR code on each card
    #[arg(long, value_name = "URL")]
    address: Option<String>,
    /// Let each entrant read their places too
    #[arg(long)]
    ranks: bool,
    /// Give a new code to the entrant with this name, number or code
    #[arg(long, value_name = "WHO")]
    replace: Vec<String>,
    /// The heading of the page, in place of the rules' own
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A PNG or JPEG picture for the top of the page
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    reading: Reading,
}

impl Lookup {
    pub fn execute(&self, console: &Console) -> Outcome {
        let rules = self.settings.rules(&self.job.rules, &self.reading, console)?;
        // In a folder of marks, the table of codes is not one of them.
        let tables = Tables::new(self.job.files(), &self.reading, Some(&self.codes))?;
        let files = LookupFiles { page: self.output.clone(), codes: self.codes.clone(), cards: self.cards.clone() };
        let kept = Vec::from_iter([&*self.job.rules].into_iter().chain(self.logo.as_deref()));
        files.all().try_for_each(|path| tables.refuse_as_output(path, &kept))?;
        let results = tables.results(&rules, console)?;
        let work = SavedWork::is_named(&self.job.rules).then(|| SavedWork::from_path(&self.job.rules)).transpose()?;
        let mut options = LookupOptions::default();
        (options.ranks, options.title, options.address) = (self.ranks, self.title.clone(), self.address.clone());
        let saved_logo = work.as_ref().and_then(SavedWork::logo).map(<[u8]>::to_vec);
        options.logo = self.logo.as_deref().map(read_whole).transpose()?.or(saved_logo);
        let first = work.map_or(Ok(Codes::default()), |work| work.codes())?;
        let count = files.write(&results, first, &self.replace, &options)?;
        console.remark(say!("command-lookup-codes", count = count + self.replace.len(), file = file(&self.codes)));
        Ok(())
    }
}
