//! Where each tier ended, and how close it was.

use super::disclosure::Disclosure;
use crate::engine::Results;
use crate::engine::award::Award;
use crate::expr::Source;
use crate::value::Value;

/// How one tier of one award ended in one group.
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// One [`Cutoff`] for each award, group and tier, in that order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cutoffs(pub(crate) Vec<Cutoff>);

impl Cutoffs {
    /// The cut-offs.
    pub fn rows(&self) -> &[Cutoff] {
        &self.0
    }
}

impl Results {
    /// Where each tier ended, and how close it was.
    pub fn cutoffs(&self) -> Cutoffs {
        Disclosure::full(self).cutoffs()
    }
}

impl<'a> Disclosure<'a> {
    /// The awards that are shown.
    pub fn awards(&self) -> impl Iterator<Item = &'a Award> {
        self.results.run.awards().filter(|(at, _)| self.column(Source::New(*at))).map(|(_, award)| award)
    }

    pub fn cutoffs(&self) -> Cutoffs {
        let groups = self.awards().flat_map(|award| (0..award.fields.len()).map(move |group| (award, group)));
        let shown = groups.filter(|(award, group)| self.is_full() || self.row_in(&award.ranking, *group).is_some());
        Cutoffs(shown.flat_map(|(award, group)| self.cutoffs_of(award, group)).collect())
    }

    pub fn cutoffs_of(&self, award: &Award, group: usize) -> Vec<Cutoff> {
        let (ranking, field) = (&*award.ranking, award.fields[group]);
        let label = self.group_label(ranking, group);
        let keys = |position: Option<u32>| {
            let row = Some(ranking.row(position? as usize)).filter(|row| self.row(*row))?;
            let shown = (0..ranking.keys.len()).take_while(|key| self.expression(&ranking.plan.by[*key].expression));
            let keys: Vec<String> = shown.map(|key| ranking.key(&self.results.run, key, row)).collect();
            (!keys.is_empty()).then(|| keys.join(", "))
        };
        let tiers = award.plan.rule.tiers.iter().zip(award.cutoffs(group)).enumerate();
        tiers
            .map(|(at, (tier, record))| Cutoff {
                award: award.plan.name.clone(),
                group: label.clone(),
                tier: tier.name.clone(),
                field,
                quota: award.plan.quotas.places(at, field).map(|quota| Value::Ratio(quota.exact.clone()).to_string()),
                places: record.places,
                awarded: record.awarded.into(),
                last_in: keys(record.last_in),
                first_out: keys(record.first_out),
                tied: record.tie.as_ref().map(|tie| tie.size.into()),
                if_excluded: record.tie.as_ref().map(|tie| tie.before.into()),
                if_included: record.tie.as_ref().map(|tie| (tie.before + tie.size).into()),
            })
            .collect()
    }
}
