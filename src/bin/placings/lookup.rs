//! The three files of a private look-up. The Python package writes them by this too.

use std::path::{Path, PathBuf};

use placings::{Codes, LookupOptions, Results, say};

use crate::failure::{Failure, Outcome, file};
use crate::output::{in_file, read_whole, refuse_pdf};
use crate::replace::replace;

pub struct LookupFiles {
    pub page: PathBuf,
    pub codes: PathBuf,
    pub cards: Option<PathBuf>,
}

impl LookupFiles {
    pub fn all(&self) -> impl Iterator<Item = &Path> {
        [&self.page, &self.codes].into_iter().chain(&self.cards).map(PathBuf::as_path)
    }

    /// `first` are the codes to start from while there is no file of them. Tells how many are new.
    pub fn write(
        &self,
        results: &Results,
        first: Codes,
        replaced: &[String],
        options: &LookupOptions,
    ) -> Outcome<usize> {
        self.all().try_for_each(refuse_pdf)?;
        let whole =
            Vec::from_iter(self.all().map(|path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok()));
        if (1..whole.len()).any(|at| whole[..at].contains(&whole[at])) {
            return Err(Failure::usage(say!("command-lookup-same"), say!("command-write-elsewhere")));
        }
        let mut codes = match self.codes.exists() {
            true => Codes::from_bytes(&self.codes.display().to_string(), read_whole(&self.codes)?)?,
            false => first,
        };
        replaced.iter().try_for_each(|who| codes.replace(who))?;
        let lookup = results.lookup(&mut codes, options)?;
        // The codes go first. A page without them would be of no use to anyone.
        replace(&self.codes, |out| {
            out.write_all(codes.to_csv().as_bytes()).map_err(|error| Failure::writing(file(&self.codes), &error))
        })?;
        replace(&self.page, |out| lookup.write_page(out).map_err(|error| in_file(&self.page, error)))?;
        if let Some(path) = &self.cards {
            replace(path, |out| lookup.write_cards(out).map_err(|error| in_file(path, error)))?;
        }
        Ok(lookup.new_codes())
    }
}
