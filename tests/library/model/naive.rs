//! The rules as the manual words them, with no thought for speed and no code in common with the engine.

use super::{Contest, Row, Size};

use placings::Verdict;

#[derive(Default)]
pub struct Outcome {
    /// Each row's id, rank and award, in display order.
    pub rows: Vec<Vec<String>>,
    /// By id: the verdict at each tier that the entrant competed for.
    pub verdicts: std::collections::HashMap<usize, Vec<Verdict>>,
    /// By group, and then by tier.
    pub cutoffs: Vec<Ending>,
}

#[derive(Default)]
pub struct Ending {
    pub field: u64,
    pub places: Option<u64>,
    pub awarded: u64,
    pub last_in: Option<Row>,
    pub first_out: Option<Row>,
    /// The size of a tie that did not fit, and how many held the tier before it.
    pub tie: Option<(u64, u64)>,
}

impl Contest {
    pub fn group_of(&self, row: &Row) -> (bool, String) {
        if self.within { (row.group.is_empty(), row.group.to_lowercase()) } else { (false, String::new()) }
    }

    /// Lower is better; `None` for an unranked row.
    pub fn key_of(&self, row: &Row) -> Option<(i64, i64)> {
        let score = row.score.filter(|_| row.official || !self.only)?;
        Some((
            if self.descending { -score } else { score },
            if self.by_penalty { row.penalty.unwrap_or(i64::MAX) } else { 0 },
        ))
    }

    /// `None` when a tie is left to a person.
    pub fn naive(&self) -> Option<Outcome> {
        let mut rows: Vec<&Row> = self.rows.iter().collect();
        rows.sort_by_key(|row| (self.group_of(row), self.key_of(row).is_none(), self.key_of(row)));
        let mut outcome = Outcome::default();
        for group in rows.chunk_by(|a, b| self.group_of(a) == self.group_of(b)) {
            for (at, tier) in self.tiers_of(group, &mut outcome)?.into_iter().enumerate() {
                let award = tier.map(|tier| self.tier_name(tier));
                outcome.rows.push(vec![
                    format!("e{}", group[at].id),
                    self.rank_of(group, at).unwrap_or_default(),
                    award.unwrap_or_default(),
                ]);
            }
        }
        Some(outcome)
    }

    fn rank_of(&self, group: &[&Row], at: usize) -> Option<String> {
        let own = self.key_of(group[at])?;
        if self.method == "ordinal" {
            return Some((at + 1).to_string());
        }
        let keys = || group.iter().filter_map(|row| self.key_of(row));
        let (first, last) = (keys().filter(|key| *key < own).count() + 1, keys().filter(|key| *key <= own).count());
        Some(match self.method {
            "competition" => first.to_string(),
            "dense" => keys().filter(|key| *key <= own).collect::<std::collections::HashSet<_>>().len().to_string(),
            "modified" => last.to_string(),
            _ => format!("{}{}", (first + last) / 2, if (first + last) % 2 == 1 { ".5" } else { "" }),
        })
    }

    fn tiers_of(&self, group: &[&Row], outcome: &mut Outcome) -> Option<Vec<Option<usize>>> {
        let competes = |row: &Row| self.key_of(row).is_some() && (row.eligible || !self.eligible);
        let n = group.iter().filter(|row| if self.field_is_rural { row.rural } else { competes(row) }).count() as i64;
        let held = group.iter().map(|row| row.fixed.filter(|_| self.fixed)).collect();
        let mut filling = Filling { contest: self, group, held, capped: vec![false; group.len()], left_empty: 0 };
        for (index, tier) in self.tiers.iter().enumerate() {
            let open =
                Vec::from_iter((0..group.len()).filter(|at| filling.held[*at].is_none() && competes(group[*at])));
            let candidates = Vec::from_iter(open.iter().copied().filter(|at| group[*at].rural || !tier.rural_only));
            let (mut ending, lost_tie) = filling.fill(index, &candidates, n)?;
            (ending.field, ending.awarded) = (n as u64, filling.holders(index..=index) as u64);
            ending.last_in = candidates.iter().rfind(|at| filling.held[**at].is_some()).map(|at| group[*at].clone());
            outcome.cutoffs.push(ending);
            for at in open {
                outcome.verdicts.entry(group[at].id).or_default().push(match () {
                    _ if filling.held[at].is_some() => Verdict::Awarded,
                    _ if !candidates.contains(&at) => Verdict::ConditionFailed,
                    _ if filling.capped[at] => Verdict::Capped,
                    _ if lost_tie.contains(&at) => Verdict::LostTie,
                    _ => Verdict::NoPlaceLeft,
                });
            }
        }
        Some(
            group
                .iter()
                .zip(filling.held)
                .map(|(row, held)| held.or(competes(row).then_some(self.tiers.len())))
                .collect(),
        )
    }
}

struct Filling<'a> {
    contest: &'a Contest,
    group: &'a [&'a Row],
    held: Vec<Option<usize>>,
    /// Whether a cap has cost the entrant a place that was there.
    capped: Vec<bool>,
    left_empty: i64,
}

impl Filling<'_> {
    fn holders(&self, tiers: std::ops::RangeInclusive<usize>) -> i64 {
        self.held.iter().flatten().filter(|own| tiers.contains(own)).count() as i64
    }

    fn room(&self, at: usize) -> usize {
        let (school, tiers) = (self.group[at].school, &self.contest.tiers);
        let counts = |other: &usize| {
            self.group[*other].school == school && self.held[*other].and_then(|tier| tiers.get(tier)?.quota).is_some()
        };
        let cap = self.contest.cap.filter(|_| !school.is_empty());
        cap.map_or(usize::MAX, |cap| cap.saturating_sub((0..self.group.len()).filter(counts).count()))
    }

    /// Gives how the tier ended, and those who were left out of a tie.
    fn fill(&mut self, index: usize, candidates: &[usize], n: i64) -> Option<(Ending, Vec<usize>)> {
        let (contest, group, tier) = (self.contest, self.group, &self.contest.tiers[index]);
        let handed_down = std::mem::take(&mut self.left_empty);
        let Some((top, size)) = tier.quota else {
            candidates.iter().for_each(|at| self.held[*at] = Some(index));
            return Some(Default::default());
        };
        // In hundredths of a place.
        let quota = match size {
            Size::Places(places) => 100 * places,
            Size::Percent(percent) => percent * n,
            Size::AllBut(rest) => 100 * (n - rest).max(0),
        } + if top || tier.rural_only { 0 } else { 100 * handed_down };
        let places =
            match tier.round.unwrap_or(if ["nearest", "midrank"].contains(&tier.ties) { "nearest" } else { "down" }) {
                "down" => quota / 100,
                "up" => (quota + 99) / 100,
                _ => (quota + 50) / 100,
            };
        let counted = if top { 0..=index } else { index..=index };
        let above = self.holders(counted.clone()) - self.holders(index..=index);
        let mut ending = Ending { places: Some((places - above).max(0) as u64), ..Ending::default() };
        for tie in candidates.chunk_by(|a, b| contest.key_of(group[*a]) == contest.key_of(group[*b])) {
            let before = self.holders(counted.clone());
            let (mut tie, barred): (Vec<usize>, Vec<usize>) = tie.iter().partition(|at| self.room(**at) > 0);
            if before < places {
                barred.into_iter().for_each(|at| self.capped[at] = true);
            }
            if before < places && tier.ties == "split" {
                for at in tie.clone() {
                    if self.holders(counted.clone()) < places && self.room(at) == 0 {
                        self.capped[at] = true;
                        tie.retain(|other| *other != at);
                    } else if self.holders(counted.clone()) < places {
                        self.held[at] = Some(index);
                    }
                }
            } else if before < places {
                let schoolmates =
                    |at: usize| tie.iter().filter(|other| group[**other].school == group[at].school).count();
                if tie.iter().any(|at| schoolmates(*at) > self.room(*at)) {
                    return None;
                }
                let (size, after) = (tie.len() as i64, before + tie.len() as i64);
                let all_get_it = match tier.ties {
                    _ if after <= places => true,
                    "include" => true,
                    "exclude" => false,
                    "nearest" => (100 * after - quota).abs() <= (100 * before - quota).abs(),
                    "midrank" => 100 * (before + 1..=after).sum::<i64>() <= quota * size,
                    _ => return None,
                };
                tie.iter().for_each(|at| self.held[*at] = all_get_it.then_some(index));
                self.left_empty = if all_get_it { 0 } else { places - before };
            }
            if before < places && before + tie.len() as i64 > places {
                ending.tie = Some((tie.len() as u64, (before - above) as u64));
            }
            tie.retain(|at| self.held[*at].is_none());
            if let Some(first) = tie.first() {
                ending.first_out = Some(group[*first].clone());
                return Some((ending, if before < places { tie } else { Vec::new() }));
            }
        }
        Some((ending, Vec::new()))
    }
}
