//! Results for a room, and for each entrant alone.

use super::results::Results;
use crate::message::Error;
use crate::read::ReadOptions;
use crate::rules::{Format, Rules};
use crate::table::Table;
use crate::write::lookup::{Codes, Lookup, LookupOptions, Views};
use crate::write::show::{Ceremony, Show, ceremonies};

impl Results {
    /// A page on which each entrant reads their own results, and nobody else's. Whoever has no code among `codes` is
    /// given one there, so keep those before the page goes out.
    ///
    /// ```
    /// use placings::{Codes, LookupOptions, Rules, Table};
    ///
    /// let table = Table::from_rows(["name", "score"], [["Ada", "91"], ["Bo", "78"]])?;
    /// let results = Rules::parse("rules.toml", "[rank]\nby = 'score desc'")?.apply(&table)?;
    /// let (mut codes, mut page) = (Codes::default(), Vec::new());
    /// results.lookup(&mut codes, &LookupOptions::default())?.write_page(&mut page)?;
    /// assert_eq!(results.lookup(&mut codes, &LookupOptions::default())?.new_codes(), 0);
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn lookup(&self, codes: &mut Codes, options: &LookupOptions) -> Result<Lookup, Error> {
        let all = self.runs()?;
        let runs =
            all.iter().map(|own| Ok(Views { own: own.all_views(Format::Csv)?, published: own.publish(Format::Csv)? }));
        let runs = runs.collect::<Result<Vec<_>, Error>>()?;
        Lookup::new(&runs, codes, options).map_err(|fault| self.told(fault))
    }

    /// For the app's board, picture and text: the first `most` rows of each view.
    #[doc(hidden)]
    pub fn show(&self, most: usize) -> Result<Show, Error> {
        Ok(Show::new(&self.publish(Format::Csv)?, None, most))
    }

    /// For the app's prize-giving.
    #[doc(hidden)]
    pub fn ceremonies(&self) -> Result<Vec<Ceremony>, Error> {
        ceremonies(&self.publish(Format::Csv)?).map_err(|fault| self.told(fault))
    }
}

impl Codes {
    /// Reads what [`Codes::to_csv`] gave, also after a spreadsheet has saved it. `name` is what messages call it.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Codes, Error> {
        let (rules, mut options) = (Rules::parse(name, "")?, ReadOptions::default());
        options.keep_rows = true;
        Ok(Codes::of_table(name, &Table::from_bytes(name, bytes, &rules, &options)?)?)
    }
}
