//! From files and their logs to the input of a run.

use std::sync::Arc;

use super::correction::Correction;
use super::original::Original;
use super::sheet::Sheet;
use crate::message::{Error, Faults};
use crate::read::unmatched;
use crate::rules::Rules;
use crate::table::Table;
use crate::value::text::fold;

/// The tables of a file. They serve any log, and any rules with the same [`Rules::reading_key`].
pub struct OriginalFile {
    tables: Vec<Arc<Original>>,
}

impl OriginalFile {
    /// `is_stacked` says whether the run has other files.
    pub fn read(
        name: &str,
        bytes: Vec<u8>,
        is_typed: bool,
        rules: &Rules,
        is_stacked: bool,
    ) -> Result<OriginalFile, Error> {
        let tables =
            unmatched::tables(name, bytes, is_typed, &rules.0, is_stacked).map_err(|error| rules.0.told(error))?;
        Ok(OriginalFile { tables: tables.into_iter().map(|table| Original::new(table, is_typed).into()).collect() })
    }

    /// The table that corrections with this `sheet` are for.
    pub fn table(&self, sheet: Option<&str>) -> Option<&Arc<Original>> {
        self.tables.iter().find(|own| self.is_meant(&own.table, sheet))
    }

    /// With no name, the first table is meant, as it is where a file has just one.
    fn is_meant(&self, table: &Table, sheet: Option<&str>) -> bool {
        match (sheet, &table.sources[0].source.sheet) {
            (Some(wanted), own) => own.as_ref().is_some_and(|own| fold(own) == fold(wanted)),
            (None, own) => self.tables.first().is_some_and(|first| first.table.sources[0].source.sheet == *own),
        }
    }

    fn corrected(&self, original: Arc<Original>, log: &[&Correction], rules: &Rules) -> Result<Table, Error> {
        let own = Vec::from_iter(log.iter().copied().filter(|it| self.is_meant(&original.table, it.sheet.as_deref())));
        let mut table = Sheet::new(original, &own).table(&own)?;
        for given in &mut table.arrival.given {
            let correct = |table| self.corrected(Original::new(table, false).into(), log, rules);
            given.table = given.table.clone().and_then(correct);
        }
        unmatched::matched(table, &rules.0)
    }
}

/// Each file comes with its log.
pub fn corrected_input(files: &[(&OriginalFile, Vec<&Correction>)], rules: &Rules) -> Result<Table, Error> {
    let (mut tables, mut faults) = (Vec::new(), Faults::default());
    for (file, log) in files {
        for original in &file.tables {
            file.corrected(original.clone(), log, rules)
                .map_or_else(|error| faults.absorb(error), |table| tables.push(table));
        }
    }
    let mut table =
        faults.stop().and_then(|()| unmatched::gathered(tables, &rules.0)).map_err(|error| rules.0.told(error))?;
    table.arrival.notices.language = rules.0.language;
    Ok(table)
}
