//! Matches one table to the rules: the user's own pairs first, and then the roles.

use super::{many, single};
use crate::message::{Error, Fault, Faults, Source};
use crate::read::rename::{self, Unmet};
use crate::rules::spec::{Expected, Join, Spec};
use crate::rules::{Need, Pattern};
use crate::table::matched::{Choice, Matched};
use crate::table::{Heading, Table};
use crate::value::text::name_key;

pub struct Matcher<'a> {
    spec: &'a Spec,
    /// `None` for the input.
    join: Option<&'a Join>,
    /// Pairs of a name in the rules and a header.
    asked: &'a [(String, String)],
    pub roles: Vec<&'a Expected>,
    pub needs: Vec<Need<'a>>,
}

impl<'a> Matcher<'a> {
    pub fn new(spec: &'a Spec, join: Option<&'a Join>, asked: &'a [(String, String)]) -> Matcher<'a> {
        let needs = join.map_or_else(|| spec.needs_when_read(), |join| spec.needs_of_join(join));
        Matcher { spec, join, asked, roles: spec.roles_of(join), needs }
    }

    /// With the key of each role of one column, which the headers alone decide.
    pub fn headings(&self, headers: &[String], source: &Source) -> Result<(Vec<Heading>, Vec<Choice>), Fault> {
        let mut pairs = self.pairs(false);
        let mut headings = rename::headings(&pairs, headers)?;
        if self.roles.is_empty() {
            return Ok((headings, Vec::new()));
        }
        for (name, typed) in self.pairs(true) {
            let headers = many::asked_headers(&typed).chain([typed.as_str()]);
            pairs.extend(headers.map(|header| (name.clone(), header.to_owned())));
        }
        let choices = single::fill(&self.roles, &self.needs, &pairs, &mut headings, source);
        Ok((headings, choices))
    }

    /// The user's pairs for the roles of several columns, or all the others.
    fn pairs(&self, for_many: bool) -> Vec<(String, String)> {
        self.asked.iter().filter(|(name, _)| self.spec.is_many(&name_key(name)) == for_many).cloned().collect()
    }

    /// The headers that the user has given and the table lacks.
    pub fn unmet(&self, headers: &[String], source: &Source) -> Vec<Unmet> {
        let mut wanted = self.pairs(false);
        for (name, typed) in self.pairs(true) {
            let keys = Vec::from_iter(headers.iter().map(|header| name_key(header)));
            let has = |key: &str| keys.iter().any(|own| own == key);
            let is_met = |pattern: &Pattern| {
                keys.iter().any(|key| pattern.fits(key))
                    || pattern.ends().is_some_and(|(first, last)| has(first) && last.is_none_or(has))
            };
            let patterns = many::asked_patterns(&typed, has);
            if patterns.is_empty() || !patterns.iter().all(is_met) {
                // Just the part that is at fault, as it was typed.
                let lacking = many::asked_headers(&typed).find(|part| !is_met(&Pattern::new(part)));
                wanted.push((name, lacking.unwrap_or(&typed).to_owned()));
            }
        }
        rename::unmet_renames(&wanted, headers, source)
    }

    /// The needs that are roles of several columns, or all the others.
    pub fn needs(&self, for_many: bool) -> Vec<Need<'a>> {
        self.needs.iter().copied().filter(|need| self.spec.is_many(&need.name.key) == for_many).collect()
    }

    /// Fills the roles of several columns, for which the rows must be known.
    pub fn finish(&self, table: &mut Table, choices: Vec<Choice>) {
        many::fill(self.spec, &self.roles, self.asked, table);
        table.matched = Matched {
            roles: self.spec.roles_key(),
            join: self.join.map(|join| join.table.key.clone()),
            asked: self.asked.to_vec(),
            choices,
        };
    }

    /// For a table that was read without these roles.
    pub(super) fn match_afresh(&self, table: &mut Table) -> Result<(), Fault> {
        let (headers, source) = (Vec::from_iter(table.columns().map(str::to_owned)), table.sources[0].source.clone());
        let (headings, choices) = self.headings(&headers, &source)?;
        table.headings.iter_mut().zip(headings).for_each(|(own, matched)| own.key = matched.key);
        table.unmet_renames = self.unmet(&headers, &source);
        self.finish(table, choices);
        Ok(())
    }
}

/// Matches a table that was not read for these roles, as one from rows or from columns was not. `join` is `None` for
/// the input.
pub fn fill(spec: &Spec, table: &mut Table, join: Option<&Join>) -> Result<(), Error> {
    let is_for_this_table = table.matched.join.as_ref() == join.map(|join| &join.table.key);
    if table.matched.roles == spec.roles_key() && (is_for_this_table || spec.expects.is_empty()) {
        return Ok(());
    }
    let asked = table.matched.asked.clone();
    let (matcher, mut faults) = (Matcher::new(spec, join, &asked), Faults::default());
    matcher.match_afresh(table)?;
    // A header that the user has mistyped is the cause of a role's being missing.
    if let Some((_, fault)) = table.unmet_renames.first().filter(|_| spec.joins().next().is_none()) {
        return Err(fault.clone().into());
    }
    let holds_values = |heading: &Heading| table.holds_values(heading);
    spec.check_columns(&matcher.needs, &table.headings.raw, table.name(), &holds_values, &mut faults);
    faults.stop()
}
