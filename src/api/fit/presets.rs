//! The presets that fit a table, best first.

use std::cmp::Reverse;

use serde::Serialize;

use super::headers::Columns;
use super::roles::{FilledRole, described};
use super::{tables, trial};
use crate::ids::IdRange;
use crate::read::roles::{Filled, FilledBy, filled};
use crate::rules::{RuleOptions, Rules};
use crate::table::Table;

/// How many rows a preset is tried on. They are shared among the files, of which each gives at least a few.
const TRIED_ROWS: usize = 400;
const TRIED_FILES: usize = 20;

/// A preset that fits a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fit {
    /// Its name, for [`Rules::preset`].
    pub preset: &'static str,
    /// How each of its roles would be filled.
    pub roles: Vec<FilledRole>,
    /// Whether it runs on the first rows as they are. If not, it needs another table or setting, or a cell mended.
    pub runs: bool,
}

pub fn all_presets() -> Vec<(&'static str, Rules)> {
    Rules::preset_names().filter_map(|name| Some((name, Rules::preset(name).ok()?))).collect()
}

impl Table {
    /// The presets that fit this table, best first, by its headers and first rows. Read it with rules that expect nothing.
    ///
    /// ```
    /// let table = placings::Table::from_rows(["Team", "Round 1", "Round 2"], [["Owls", "7", "8"], ["Larks", "9", "5"]])?;
    /// let best = &table.fitting_presets()[0];
    /// assert_eq!(best.preset, "quiz");
    /// assert_eq!(best.roles[1].columns, ["Round 1", "Round 2"]);
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn fitting_presets(&self) -> Vec<Fit> {
        self.weighed_presets(&all_presets(), |_| true).into_iter().map(|(_, fit)| fit).collect()
    }

    /// Those of `presets` that are `wanted` and fit, with their points. The others show what each column might be.
    pub(crate) fn weighed_presets(
        &self,
        presets: &[(&'static str, Rules)],
        wanted: impl Fn(&str) -> bool,
    ) -> Vec<(i32, Fit)> {
        let table = self.first_rows();
        let table = tables::joined(&table, &self.arrival.given).unwrap_or(table);
        let files = tables::unlike_files(&table, TRIED_FILES);
        let all = Vec::from_iter(presets.iter().map(|(name, rules)| (*name, rules.clone(), filled(&rules.0, &table))));
        let columns = Columns::new(&table, all.iter().map(|(_, rules, filled)| (&*rules.0, &filled[..])));
        let weighed = |(preset, rules, filled): &(&'static str, Rules, Vec<Filled>)| {
            let roles = described(&rules.0, filled, &table);
            let is_ruled_out = match rules.0.joins().any(|(_, join)| join.rows.is_none()) {
                // A table that is still to be given may have what this one lacks. Until then no run can show that
                // some numbers are not what the rules want, so only headers count.
                true => filled.iter().any(|role| role.by == Some(FilledBy::Numbers)),
                false => roles.iter().any(|role| !role.is_optional && role.columns.is_empty()),
            };
            if is_ruled_out || files.iter().any(|file| tables::lacks_a_role(&rules.0, file, filled)) {
                return None;
            }
            let outcome = rules.apply(&table);
            let points = columns.points(&rules.0, filled) + trial::points(&outcome, table.row_count())?;
            (points > 0).then_some((points, Fit { preset, roles, runs: outcome.is_ok() }))
        };
        let mut fits = Vec::from_iter(all.iter().filter(|(name, ..)| wanted(name)).filter_map(weighed));
        fits.sort_by_key(|(points, _)| Reverse(*points));
        fits
    }

    /// Some of each file, so that a series shows its entrants coming again.
    pub(crate) fn first_rows(&self) -> Table {
        let files = self.sources.len().min(TRIED_FILES);
        let rows = (0..files).flat_map(|source| self.rows_of_source(source).iter().take(TRIED_ROWS / files));
        let mut table = self.clone();
        table.arrival.given.clear();
        if self.row_count() > TRIED_ROWS {
            table.keep_rows(rows.collect());
        }
        table
    }
}

impl Rules {
    /// The text of a commented rules file that works on `table` as it is, and shows what to edit. It names the preset
    /// that fits the table best.
    pub fn starter(table: &Table) -> String {
        Rules::starter_with(table, &RuleOptions::default())
    }

    /// The same with the `sheets`, `source` and `joins` of some options written into it.
    pub fn starter_with(table: &Table, options: &RuleOptions) -> String {
        let fits = table.fitting_presets();
        let best = fits.first().and_then(|fit| Some((fit, Rules::preset(fit.preset).ok()?)));
        table.starter_rules(options, best.as_ref().map(|(fit, rules)| (fit.preset, rules, fit.runs)))
    }
}
