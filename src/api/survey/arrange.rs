//! Gives each table its use under some rules.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::keys::{self, KeyMatch, Likeness};
use super::profile::{Profile, Survey};
use crate::ids::Id;
use crate::message::Faults;
use crate::read::roles::{self, Filled, FilledBy};
use crate::rules::Rules;
use crate::rules::spec::{Columns, Join, Rule, Spec};
use crate::table::{Purpose, is_bare_score};
use crate::value::text::name_key;

/// From this many per cent, two tables have the same headers, entrants or rows.
const MOST: usize = 70;

/// What a table of a [`Survey`] is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "use", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum TableUse {
    /// It holds results. If it has further columns for the entrants of another, `merge` is for `input.merge`.
    Results { merge: Vec<String> },
    /// It says more about the same entrants, and needs a new join by this `key`.
    Joined { key: KeyMatch },
    /// It is the `table` of a join that the rules have.
    Asked { table: String },
    /// It is another version of the table at the position `of`.
    Version { of: usize },
    /// It has no part.
    Unused,
}

/// Comparing two tables reads them whole, so it is done once for all the rules that are tried.
#[derive(Default)]
pub struct Compared {
    likenesses: RefCell<HashMap<[usize; 2], Likeness>>,
    keys: RefCell<HashMap<[usize; 2], Option<KeyMatch>>>,
}

pub struct Arranging<'a> {
    tables: &'a [Profile],
    spec: &'a Spec,
    compared: &'a Compared,
    /// For each table, how it fills each role.
    filled: Vec<Vec<Filled>>,
}

impl Survey {
    /// A use for each table, under rules that have had no table yet.
    pub fn arrange(&self, rules: &Rules) -> Vec<TableUse> {
        Arranging::new(self, &rules.0, &Compared::default()).all()
    }

    /// The first tables have the `known` uses. Gives a use to each of the rest, which have just come.
    pub fn place(&self, rules: &Rules, known: &[TableUse]) -> Vec<TableUse> {
        let (compared, mut uses) = (Compared::default(), Vec::from_iter(known.iter().take(self.tables.len()).cloned()));
        let (arranging, count) = (Arranging::new(self, &rules.0, &compared), uses.len());
        // Where one of the new tables is most like an old one, no other takes that one's place.
        let mut versions = Vec::from_iter((count..self.tables.len()).flat_map(|new| arranging.versions(new, &uses)));
        versions.sort_by_key(|(merit, ..)| Reverse(*merit));
        let mut replaced = HashMap::new();
        for (_, new, old) in versions {
            if !replaced.contains_key(&new) && replaced.values().all(|taken| *taken != old) {
                replaced.insert(new, old);
            }
        }
        for new in count..self.tables.len() {
            uses.push(replaced.get(&new).map_or_else(
                || arranging.further(new, &uses, !arranging.was_unused(new, known)),
                |of| TableUse::Version { of: *of },
            ));
        }
        uses.split_off(count)
    }
}

impl<'a> Arranging<'a> {
    pub fn new(survey: &'a Survey, spec: &'a Spec, compared: &'a Compared) -> Arranging<'a> {
        let filled = survey.tables.iter().map(|profile| roles::filled(spec, &profile.start)).collect();
        Arranging { tables: &survey.tables, spec, compared, filled }
    }

    pub fn all(&self) -> Vec<TableUse> {
        let mut uses = vec![TableUse::Unused; self.tables.len()];
        let mut order = Vec::from_iter(0..self.tables.len());
        order.sort_by_cached_key(|at| Reverse(self.claim(*at)));
        let Some((lead, others)) = order.split_first() else { return uses };
        uses[*lead] = TableUse::Results { merge: Vec::new() };
        for at in others.iter().copied() {
            let twins = self.versions(at, &uses).filter(|(.., old)| self.likeness(*old, at).rows >= MOST);
            let twin = twins.max().map(|(.., of)| TableUse::Version { of });
            uses[at] = twin.unwrap_or_else(|| self.further(at, &uses, false));
        }
        uses
    }

    /// The greatest holds the results. Its name comes last, only so that the order of arrival has no say.
    fn claim(&self, at: usize) -> impl Ord + use<> {
        let profile = &self.tables[at];
        let roles = self
            .spec
            .expects
            .iter()
            .zip(&self.filled[at])
            .filter(|(role, _)| !role.is_optional && role.table.is_none());
        let columns = Vec::from_iter(
            roles.filter_map(|(_, filled)| filled.columns.first()).map(|it| &profile.columns[it.index()]),
        );
        let results =
            columns.iter().filter(|column| column.is_result || column.is_total || column.kind == "time").count();
        let has_times = profile.columns.iter().any(|column| column.kind == "time");
        let source = &profile.table.sources[0].source;
        let name = (source.file.len(), Reverse(source.file.clone()));
        let has_results = has_times || profile.results().next().is_some();
        (profile.is_a_table(), results, has_results, columns.len(), has_times, self.family(at), name)
    }

    /// The cells of results in it and in the tables that have just its headers, less the odd late entrant.
    fn family(&self, at: usize) -> u32 {
        let is_kin = |other: &&Profile| other.table.columns().eq(self.tables[at].table.columns());
        let cells = |profile: &Profile| profile.table.row_count() * profile.results().count().max(1);
        self.tables.iter().filter(is_kin).map(cells).sum::<usize>().max(1).ilog2()
    }

    fn likeness(&self, one: usize, other: usize) -> Likeness {
        let compare = || keys::likeness(&self.tables[one], &self.tables[other]);
        *self.compared.likenesses.borrow_mut().entry([one, other]).or_insert_with(compare)
    }

    /// Whether an entrant is meant to have several rows, as in a series.
    fn gathers_rows(&self) -> bool {
        let has_each = |rule: &Rule| matches!(rule, Rule::Ranking(ranking) if !ranking.each.is_empty());
        self.spec.columns.iter().any(|column| has_each(&column.rule)) && self.spec.checks().id.len() != 1
    }

    /// The tables of which `new` may be a new version: each with its merit, `new`, and its own position.
    fn versions(&self, new: usize, uses: &[TableUse]) -> impl Iterator<Item = (usize, usize, usize)> {
        let used =
            uses.iter().enumerate().filter(|(_, own)| !matches!(own, TableUse::Unused | TableUse::Version { .. }));
        used.filter_map(move |(old, own)| {
            let Likeness { headers, entrants, rows, has_other_results } = self.likeness(old, new);
            // The same runners with other times are another race.
            let may_differ = !matches!(own, TableUse::Results { .. }) || !self.gathers_rows();
            let is_one = headers >= MOST && !has_other_results && (rows >= 50 || (entrants >= MOST && may_differ));
            is_one.then_some((2 * rows + entrants + headers, new, old))
        })
    }

    /// Whether it has come again with a new version of its workbook, and had no use before.
    fn was_unused(&self, new: usize, known: &[TableUse]) -> bool {
        let is_it = |old: usize| self.likeness(old, new).headers >= MOST && self.likeness(old, new).rows >= 50;
        known.iter().zip(0..new).any(|(own, old)| *own == TableUse::Unused && is_it(old))
    }

    /// Whether `[unfold]` uses a column up, so that nothing can be joined on it.
    fn is_unfolded(&self, at: usize, header: &str) -> bool {
        let mut roles = self.spec.expects.iter().zip(&self.filled[at]);
        let has_it =
            |filled: &Filled| filled.columns.iter().any(|it| self.tables[at].start.headings[*it].name == header);
        let mut sources = self.spec.unfold.iter().flat_map(|unfold| &unfold.into).flat_map(|(_, columns)| columns);
        roles.find(|(_, filled)| has_it(filled)).is_some_and(|(role, _)| {
            sources.any(|columns| matches!(columns, Columns::One(name) if name.key == role.name.key))
        })
    }

    fn has_role(&self, at: usize, role: usize) -> bool {
        !self.filled[at][role].columns.is_empty() || self.filled[at][role].by == Some(FilledBy::Source)
    }

    /// For a table that is no version of another. One that a person has brought by itself `is_wanted` for something.
    fn further(&self, at: usize, uses: &[TableUse], is_wanted: bool) -> TableUse {
        let results = Vec::from_iter((0..uses.len()).filter(|at| matches!(uses[*at], TableUse::Results { .. })));
        let Some(lead) = results.iter().copied().max_by_key(|at| self.claim(*at)) else {
            return TableUse::Results { merge: Vec::new() };
        };
        if !self.tables[at].is_a_table() {
            return TableUse::Unused;
        }
        let (likeness, roles) = (self.likeness(lead, at), || self.spec.expects.iter().enumerate());
        let mut required =
            roles().filter(|(number, role)| !role.is_optional && self.has_role(lead, *number)).peekable();
        let has_same_roles = required.peek().is_some() && required.all(|(number, _)| self.has_role(at, number));
        let is_free = |join: &&Join| {
            !uses.iter().any(|own| matches!(own, TableUse::Asked { table } if *table == join.table.text))
        };
        let asked = self.spec.joins().map(|(_, join)| &**join).filter(is_free).find(|join| self.serves(at, join));
        let has_many =
            roles().any(|(number, role)| role.is_many && self.has_role(lead, number) && self.has_role(at, number));
        let is_alike = !likeness.has_other_results && likeness.headers >= MOST;
        let is_again = results.iter().any(|other| self.likeness(*other, at).entrants >= MOST) && !self.gathers_rows();
        let is_bare = |at: usize| {
            let mut several =
                roles().filter(|(_, role)| role.is_many).flat_map(|(role, _)| &self.filled[at][role].columns);
            several.next().is_some_and(|it| is_bare_score(&self.tables[at].start.headings[*it].name))
                && several.next().is_none()
        };
        if has_same_roles && is_again && is_bare(lead) && is_bare(at) {
            // Each teacher has sent one column of marks.
            TableUse::Results { merge: self.shared_roles(lead, at) }
        } else if let Some(join) = asked.filter(|_| !is_alike || is_again) {
            TableUse::Asked { table: join.table.text.clone() }
        } else if has_same_roles && has_many && likeness.has_other_results && is_again {
            TableUse::Results { merge: self.shared_roles(lead, at) }
        } else if (is_alike || (has_same_roles && (!has_many || likeness.headers >= 50)))
            && (!is_again || self.spec.expects.is_empty())
        {
            TableUse::Results { merge: Vec::new() }
        } else {
            let lacks = |number: usize| {
                (0..uses.len())
                    .all(|other| uses[other] == TableUse::Unused || self.filled[other][number].columns.is_empty())
            };
            let adds_a_role = roles().any(|(number, role)| {
                role.table.is_none() && !self.filled[at][number].columns.is_empty() && lacks(number)
            });
            let is_of_use = is_wanted || adds_a_role || (self.spec.expects.is_empty() && !is_alike);
            let has_times = |at: usize| self.tables[at].columns.iter().any(|column| column.kind == "time");
            // A race whose times have an odd header is still a race, and the rules will ask which column it is.
            if self.gathers_rows() && !adds_a_role && has_times(lead) && has_times(at) && likeness.entrants > 0 {
                return TableUse::Results { merge: Vec::new() };
            }
            let key = self.key(lead, at).filter(|key| is_of_use && !self.is_unfolded(lead, &key.ours));
            key.map_or(TableUse::Unused, |key| TableUse::Joined { key })
        }
    }

    fn key(&self, ours: usize, theirs: usize) -> Option<KeyMatch> {
        let [one, other] = [ours, theirs].map(|at| &self.tables[at]);
        let find = || keys::joining(one, other).map(|pair| keys::counted(one, other, pair));
        self.compared.keys.borrow_mut().entry([ours, theirs]).or_insert_with(find).clone()
    }

    /// Those of one column that say who an entrant is in both tables.
    fn shared_roles(&self, one: usize, other: usize) -> Vec<String> {
        let is_full = |at: usize, role: usize| {
            let (profile, column) = (&self.tables[at], self.filled[at][role].columns.first());
            column.is_some_and(|column| profile.values(column.index()).cells.len() == profile.table.row_count())
        };
        let roles = self.spec.expects.iter().enumerate().filter(|(_, role)| !role.is_many);
        roles
            .filter(|(role, _)| is_full(one, *role) && is_full(other, *role))
            .map(|(_, role)| role.name.text.clone())
            .collect()
    }

    /// Whether a table has all that a join needs.
    fn serves(&self, at: usize, join: &Join) -> bool {
        let (mut table, mut faults) = (self.tables[at].start.clone(), Faults::default());
        if !join.takes_table() || roles::fill(self.spec, &mut table, Some(join)).is_err() {
            return false;
        }
        self.spec.check_columns(
            &self.spec.needs_of_join(join),
            &table.headings.raw,
            table.name(),
            &|_| true,
            &mut faults,
        );
        let source = &table.sources[0].source;
        let is_called_so = name_key(source.sheet.as_ref().unwrap_or(&source.file)).contains(&join.table.key);
        // Last week's standings have teams and points too, and are no deductions.
        let mut own =
            table.headings.iter().filter(|it| self.spec.role(&it.key).is_some_and(|role| role.belongs_to(join)));
        let is_vague = own.any(|it| is_bare_score(&it.name) || Purpose::of_header(&it.name) == Some(Purpose::Total));
        faults.is_empty() && (is_called_so || join.rows.is_none() || !is_vague)
    }
}
