//! Matches one table to the rules: the user's own pairs first, and then the roles.

use super::{keys, many, parts, sides, single};
use crate::message::{Error, Fault, Faults, Source};
use crate::read::asked::with_matches;
use crate::read::rename::{self, Unmet};
use crate::rules::scores::WHOLE;
use crate::rules::spec::{Expected, Join, Spec};
use crate::rules::{Need, Pattern};
use crate::table::matched::{Choice, Choosing, Matched};
use crate::table::{Heading, Table};
use crate::value::text::name_key;

type Pairs = Vec<(String, String)>;

pub struct Matcher<'a> {
    spec: &'a Spec,
    /// `None` for the input.
    join: Option<&'a Join>,
    /// Pairs of a name in the rules and a header.
    asked: &'a [(String, String)],
    pub roles: Vec<&'a Expected>,
    pub needs: Vec<Need<'a>>,
    /// The roles that a given name and a surname fill together.
    pub takers_of_parts: Vec<&'a Expected>,
}

impl<'a> Matcher<'a> {
    pub fn new(spec: &'a Spec, join: Option<&'a Join>, asked: &'a [(String, String)]) -> Matcher<'a> {
        let needs = join.map_or_else(|| spec.needs_when_read(), |join| spec.needs_of_join(join));
        let roles = spec.roles_of(join);
        let takers_of_parts = parts::takers(spec, &roles, &needs, join.is_some());
        Matcher { spec, join, asked, roles, needs, takers_of_parts }
    }

    /// With the key of each role of one column, which the headers alone decide.
    pub fn headings(&self, headers: &[String], source: &Source) -> Result<(Vec<Heading>, Vec<Choice>), Fault> {
        let (mut pairs, lists) = self.single_pairs(headers);
        rename::check_one_each(&pairs, headers)?;
        let mut headings = rename::headings(&pairs, headers)?;
        if self.roles.is_empty() {
            return Ok((headings, Vec::new()));
        }
        for (name, typed) in self.pairs(true) {
            let headers = many::asked_headers(&typed).chain([typed.as_str()]);
            pairs.extend(headers.map(|header| (name.clone(), header.to_owned())));
        }
        pairs.extend(lists.iter().flat_map(|(role, all)| all.iter().map(|part| (role.clone(), part.clone()))));
        // The input's column may be a join's key and fill a role as well.
        let is_reserved = |need: &Need| self.join.is_some() || !self.spec.is_only_a_key(&need.name.key);
        let needs = Vec::from_iter(self.needs.iter().copied().filter(is_reserved));
        let mut choices = single::fill(&self.roles, &needs, &pairs, &mut headings, source);

        let is_given = |heading: &Heading| pairs.iter().any(|(_, header)| name_key(header) == name_key(&heading.name));
        let is_free = |it: &Heading| !is_given(it) && self.needs.iter().all(|need| need.name.key != it.key);
        let is_asked = |role: &Expected| {
            let is_met = |header: &String| headers.iter().any(|own| name_key(own) == name_key(header));
            pairs.iter().any(|(name, header)| name_key(name) == role.name.key && is_met(header))
        };
        let is_listed = |role: &Expected| lists.iter().any(|(name, _)| *name == role.name.text);
        // A joined table's key is kept from the role that its header fits, and is that role's column all the same.
        let is_key = |role: &Expected| {
            let mut keys = self.join.iter().flat_map(|join| &join.on).map(|[theirs, _]| &theirs.key);
            let fits = |key: &str| *key != role.name.key && role.patterns().iter().any(|own| own.fits(key));
            keys.any(|key| fits(key) && headings.iter().any(|heading| heading.key == *key))
        };
        let takers = self.takers_of_parts.iter().copied().filter(|role| !is_listed(role) && !is_key(role));
        let takers = Vec::from_iter(takers);
        choices.extend(parts::find(&takers, is_asked, is_free, &mut headings, source));
        for (role, others) in lists {
            let how = Choosing::Parts { is_asked: true };
            choices.push(Choice { role, taken: others[0].clone(), others, source: source.clone(), how });
        }
        Ok((headings, choices))
    }

    /// The user's pairs for names of one column; and each role that was given the parts of a name, with their headers.
    /// The pair of such a role has just its first part.
    fn single_pairs(&self, headers: &[String]) -> (Pairs, Vec<(String, Vec<String>)>) {
        let (mut pairs, mut lists) = (self.with_whole_score(self.pairs(false)), Vec::new());
        for role in self.roles.iter().filter(|role| !role.is_many) {
            let asked = pairs.iter().position(|(name, _)| name_key(name) == role.name.key);
            let listed = match asked {
                Some(at) => parts::listed(role, &pairs[at].1, headers),
                None => role.headers.iter().find_map(|(entry, _)| parts::listed(role, entry, headers)),
            };
            let Some(listed) = listed else { continue };
            pairs.retain(|(name, _)| name_key(name) != role.name.key);
            pairs.push((role.name.text.clone(), listed[0].clone()));
            lists.push((role.name.text.clone(), listed));
        }
        (pairs, lists)
    }

    /// One header that was given for both sides of a score is over the whole of it.
    fn with_whole_score(&self, mut pairs: Pairs) -> Pairs {
        let is_given = |side: &str, header: &str| pairs.iter().any(|own| name_key(&own.0) == side && own.1 == header);
        let whole = pairs.iter().find(|(name, header)| {
            let sides = self.spec.sides_of_score(&name_key(name));
            sides.is_some_and(|sides| sides.iter().all(|side| is_given(&side.key, header)))
        });
        if let Some((_, header)) = whole.cloned() {
            pairs.retain(|(_, own)| *own != header);
            pairs.push((WHOLE[0].to_owned(), header));
        }
        pairs
    }

    /// The user's pairs for the roles of several columns, or all the others.
    fn pairs(&self, for_many: bool) -> Pairs {
        self.asked.iter().filter(|(name, _)| self.spec.is_many(&name_key(name)) == for_many).cloned().collect()
    }

    /// The headers that the user has given and the table lacks.
    pub fn unmet(&self, headers: &[String], source: &Source) -> Vec<Unmet> {
        let (mut wanted, _) = self.single_pairs(headers);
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
    pub fn finish(&self, table: &mut Table, mut choices: Vec<Choice>) {
        choices.retain_mut(|choice| is_worth_telling(table, choice));
        many::fill(self.spec, &self.roles, self.asked, table);
        table.arrival.matched = Matched {
            roles: self.spec.roles_key(),
            join: self.join.map(|join| join.table.key.clone()),
            asked: self.asked.to_vec(),
            choices,
            waiting: None,
        };
    }

    /// Last of all, takes a whole score apart, and puts together each name that is in several columns. Only then can
    /// that serve as a join's key.
    pub fn join_names(&self, table: Table) -> Result<Table, Error> {
        let table = if self.join.is_none() { sides::split(table, self.spec)? } else { table };
        let mut table = parts::join(table, self.spec.input.heading.is_some() && self.join.is_none())?;
        self.join.inspect(|join| keys::name_theirs(self.spec, join, &mut table.headings.raw));
        Ok(table)
    }

    /// For a table that was read without these roles.
    pub(super) fn match_afresh(&self, table: &mut Table) -> Result<(), Fault> {
        let (headers, source) = (Vec::from_iter(table.columns().map(str::to_owned)), table.sources[0].source.clone());
        let (headings, choices) = self.headings(&headers, &source)?;
        table.headings.iter_mut().zip(headings).for_each(|(own, matched)| own.key = matched.key);
        table.arrival.unmet_renames = self.unmet(&headers, &source);
        self.finish(table, choices);
        Ok(())
    }
}

/// Leaves out of a choice what the cells rule out. A column of numbers is no rival to one of words.
fn is_worth_telling(table: &Table, choice: &mut Choice) -> bool {
    let holds_values = |header: &str| table.headings.iter().any(|it| it.name == header && table.holds_values(it));
    match choice.how {
        Choosing::Best => {
            let has_words = |at| table.rows().next().is_some_and(|first| !table.cell(first, at).is_empty());
            let taken = table.headings.position(|heading| heading.name == choice.taken);
            if taken.is_some_and(has_words) && !holds_values(&choice.taken) {
                choice.others.retain(|other| !holds_values(other));
            }
            !choice.others.is_empty()
        }
        Choosing::Half => parts::is_only_half(table, choice),
        Choosing::Parts { .. } => true,
    }
}

/// Matches a table that was not read for these roles, as one from rows or from columns was not. `join` is `None` for
/// the input.
pub fn fill(spec: &Spec, table: &mut Table, join: Option<&Join>) -> Result<(), Error> {
    let is_for_this_table = table.arrival.matched.join.as_ref() == join.map(|join| &join.table.key);
    if table.arrival.matched.roles == spec.roles_key()
        && (is_for_this_table || (spec.expects.is_empty() && spec.matches.is_empty()))
    {
        return Ok(());
    }
    let asked = with_matches(spec, &table.arrival.matched.asked);
    let (matcher, mut faults) = (Matcher::new(spec, join, &asked), Faults::default());
    matcher.match_afresh(table)?;
    // A header that the user has mistyped is the cause of a role's being missing.
    if let Some((_, fault)) = table.arrival.unmet_renames.first().filter(|_| spec.joins().next().is_none()) {
        return Err(fault.clone().into());
    }
    let holds_values = |heading: &Heading| table.holds_values(heading);
    spec.check_columns(&matcher.needs, &table.headings.raw, table.name(), &holds_values, &mut faults);
    faults.stop()?;
    *table = matcher.join_names(table.clone())?;
    Ok(())
}
