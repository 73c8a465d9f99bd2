//! Where each tier ended, and how close it was. There may be millions, so each is worded only when it is asked for.

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Serialize, Serializer};

use super::explain::is_vacant;
use crate::engine::plan::AwardPlan;
use crate::engine::record::{Award, ListedAward, Outcome, Ranking, Record};
use crate::expr::Element;
use crate::ids::{ColumnRef, GroupId, Id, Position, Row, TierId};
use crate::rules::spec::Ties;
use crate::value::Value;

/// How one tier of one award ended in one group.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cutoff {
    /// The award's column.
    pub award: String,
    /// The group's values, joined by `, `; empty where the ranking has no groups.
    pub group: String,
    /// The tier's name.
    pub tier: String,
    /// The size of the field, `n`.
    pub field: u64,
    /// `count` or `top` before rounding, as a decimal.
    pub quota: Option<String>,
    /// The tier's places after rounding, `top` and places handed down.
    pub places: Option<u64>,
    /// The entrants that hold it, overrides included.
    pub awarded: u64,
    /// The ranking keys of the last entrant that it took by rank, joined by `, `.
    pub last_in: Option<String>,
    /// The ranking keys of the best candidate that it left.
    pub first_out: Option<String>,
    /// The size of a tie that did not fit.
    pub tied: Option<u64>,
    /// What `awarded` is with that tie left out.
    pub if_excluded: Option<u64>,
    /// What `awarded` is with that tie taken in.
    pub if_included: Option<u64>,
}

/// One [`Cutoff`] for each award, group and tier, in that order. It serializes as a list of them.
#[derive(Clone)]
pub struct Cutoffs {
    pub(crate) record: Arc<Record>,
    rows: OnceLock<Vec<Cutoff>>,
}

impl Cutoffs {
    pub(crate) fn new(record: Arc<Record>) -> Cutoffs {
        Cutoffs { record, rows: OnceLock::new() }
    }

    /// The cut-offs.
    pub fn rows(&self) -> &[Cutoff] {
        self.rows.get_or_init(|| self.each().collect())
    }

    fn each(&self) -> impl Iterator<Item = Cutoff> {
        let all = AllCutoffs::new(&self.record);
        (0..all.len()).map(move |at| all.get(at).cutoff)
    }
}

impl PartialEq for Cutoffs {
    fn eq(&self, other: &Cutoffs) -> bool {
        self.each().eq(other.each())
    }
}

impl Eq for Cutoffs {}

impl fmt::Debug for Cutoffs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.each()).finish()
    }
}

impl Serialize for Cutoffs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

/// A cut-off, and what a page needs besides.
pub struct Ending {
    pub cutoff: Cutoff,
    /// False in a published record that may lack some holders.
    pub is_counted: bool,
    /// The tier's position among the award's values.
    pub value: Option<usize>,
    /// The last in, if the tier ends at a line on the first key.
    pub edge: Option<Row>,
}

/// The cut-offs of every award of a record, by number.
pub struct AllCutoffs<'a> {
    /// Each award, and the number of its first cut-off.
    pub awards: Vec<(usize, AwardCutoffs<'a>)>,
    len: usize,
}

impl<'a> AllCutoffs<'a> {
    pub fn new(record: &'a Record) -> AllCutoffs<'a> {
        AllCutoffs::of_views(&[record])
    }

    /// Each award from the first record that has all of it, or else from the first that lists its holders.
    pub fn of_views(records: &[&'a Record]) -> AllCutoffs<'a> {
        let (mut awards, mut len) = (Vec::new(), 0);
        // The views of whole rows and those of their parts have different columns.
        let runs = records.chunk_by(|a, b| std::ptr::eq(a.spec(), b.spec()));
        for (records, column) in runs.flat_map(|run| run[0].outcomes.keys().map(move |column| (run, column))) {
            let in_record = |record: &&'a Record| {
                Some(AwardCutoffs {
                    record,
                    plan: record.award_plan(column).filter(|_| !record.vacant.has(ColumnRef::New(column)))?,
                    ranking: record.ranking(column)?,
                    outcome: record.outcomes[column].as_ref()?,
                })
            };
            let Some(award) =
                records.iter().filter_map(in_record).min_by_key(|award| matches!(award.outcome, Outcome::Listed(_)))
            else {
                continue;
            };
            let count = award.ranking.groups.len() * award.per_group();
            awards.push((len, award));
            len += count;
        }
        AllCutoffs { awards, len }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, at: usize) -> Ending {
        let (first, award) = &self.awards[self.awards.partition_point(|(first, _)| *first <= at) - 1];
        award.get(GroupId::new((at - first) / award.per_group()), (at - first) % award.per_group())
    }
}

pub struct AwardCutoffs<'a> {
    pub record: &'a Record,
    pub plan: &'a AwardPlan,
    pub ranking: &'a Ranking,
    outcome: &'a Outcome,
}

impl AwardCutoffs<'_> {
    /// One for each tier; or, where the holders are only listed, for each name.
    fn per_group(&self) -> usize {
        if let Outcome::Listed(_) = self.outcome { self.plan.tiers_named.len() } else { self.plan.rule.tiers.len() }
    }

    pub fn of_group(&self, group: GroupId) -> Vec<Ending> {
        (0..self.per_group()).map(|at| self.get(group, at)).collect()
    }

    fn get(&self, group: GroupId, at: usize) -> Ending {
        let mut ending = match self.outcome {
            Outcome::Award(award) => self.filled(award, group, TierId::new(at)),
            Outcome::Listed(listed) => self.listed(listed, group, at),
            Outcome::Formula | Outcome::Ranking(_) => unreachable!("an award's plan has an award's outcome"),
        };
        ending.cutoff.award = self.record.name(ColumnRef::New(self.plan.column)).to_owned();
        ending.cutoff.group = self.record.group_label(&self.plan.ranking, self.ranking, group);
        ending
    }

    fn keys(&self, position: Option<Position>) -> Option<String> {
        let (record, row) = (self.record, self.ranking.row(position?));
        let most = if record.knowledge.is_published() { record.most_values() } else { usize::MAX };
        let keys = record.known_keys(&self.plan.ranking).iter().filter(|key| !is_vacant(record, key));
        let keys = keys.map(|key| record.key_text(&key.expr.term, row, most));
        Some(Vec::from_iter(keys)).filter(|keys| !keys.is_empty()).map(|keys| keys.join(", "))
    }

    fn edge(&self, tier: TierId, last_in: Option<Position>) -> Option<Row> {
        let (rule, key) = (&self.plan.rule.tiers[tier], &self.plan.ranking.by.first()?.expr.term);
        let is_line = match self.plan.whens[tier].as_ref().map(|when| (&when.outline.element, &when.outline.parts)) {
            None => rule.quota.is_some(),
            Some((Element::Compare(_), sides)) => sides[0].term().is_some_and(|side| key.column == side.column),
            Some(_) => false,
        };
        last_in.filter(|_| is_line).map(|last| self.ranking.row(last))
    }

    fn filled(&self, award: &Award, group: GroupId, tier: TierId) -> Ending {
        let (rule, fill, field) = (&self.plan.rule.tiers[tier], &award.fills(group)[tier], award.fields[group]);
        let cutoff = Cutoff {
            tier: rule.name.clone(),
            field,
            quota: award.quotas.places(tier, group).map(|quota| Value::Ratio(quota.exact.clone()).to_string()),
            places: fill.places,
            awarded: fill.awarded.into(),
            last_in: self.keys(fill.last_in),
            first_out: self.keys(fill.first_out),
            tied: fill.tie.as_ref().map(|tie| tie.size.into()),
            if_excluded: fill.tie.as_ref().map(|tie| tie.before.into()),
            if_included: fill.tie.as_ref().map(|tie| (tie.before + tie.size).into()),
            ..Cutoff::default()
        };
        Ending { cutoff, is_counted: true, value: rule.value, edge: self.edge(tier, fill.last_in) }
    }

    fn listed(&self, listed: &ListedAward, group: GroupId, value: usize) -> Ending {
        let (tiers, field) = (&self.plan.rule.tiers, listed.fields[group]);
        let (tier, is_only_one) = (self.plan.tiers_named[value][0], self.plan.tiers_named[value].len() == 1);
        let quota = listed.quotas.places(tier, group).filter(|_| is_only_one);
        // Otherwise the places depend on what happened in the tiers above.
        let may_hand_down = |above: TierId| matches!(tiers[above].ties, Ties::Exclude | Ties::Nearest | Ties::Midrank);
        let stands_alone = tier.before().is_none_or(|above| !tiers[tier].is_cumulative() && !may_hand_down(above));
        let has_all_entrants = !self.ranking.is_partial || self.record.knowledge.has_all_rows();
        let holders =
            listed.holders.get(&(group, value)).filter(|_| listed.has_all_holders).copied().unwrap_or_default();
        let is_counted = listed.has_all_values || holders.count > 0;
        let cutoff = Cutoff {
            tier: tiers[tier].name.clone(),
            field,
            quota: quota.map(|quota| Value::Ratio(quota.exact.clone()).to_string()),
            places: quota.filter(|_| stands_alone).map(|quota| quota.rounded),
            awarded: holders.count.into(),
            last_in: self.keys(holders.last),
            first_out: self.keys(holders.first_out.filter(|_| has_all_entrants)),
            ..Cutoff::default()
        };
        Ending { cutoff, is_counted, value: Some(value), edge: self.edge(tier, holders.last) }
    }
}
