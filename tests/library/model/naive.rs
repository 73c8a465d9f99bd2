//! The rules as the manual words them, with no thought for speed and no code in common with the engine.

use super::{Contest, Row, Size};

/// Each row's id, rank and award, in display order.
pub type Outcome = Vec<Vec<String>>;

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
        let mut outcome = Vec::new();
        for group in rows.chunk_by(|a, b| self.group_of(a) == self.group_of(b)) {
            for (at, tier) in self.tiers_of(group)?.into_iter().enumerate() {
                let award = tier.map(|tier| self.tier_name(tier));
                outcome.push(vec![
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

    fn tiers_of(&self, group: &[&Row]) -> Option<Vec<Option<usize>>> {
        let competes = |row: &Row| self.key_of(row).is_some() && (row.eligible || !self.eligible);
        let n = group.iter().filter(|row| if self.field_is_rural { row.rural } else { competes(row) }).count() as i64;
        let mut held: Vec<Option<usize>> = group.iter().map(|row| row.fixed.filter(|_| self.fixed)).collect();
        let mut left_empty = 0;
        for (index, tier) in self.tiers.iter().enumerate() {
            let handed_down = std::mem::take(&mut left_empty);
            let candidates: Vec<usize> = (0..group.len())
                .filter(|at| held[*at].is_none() && competes(group[*at]) && (group[*at].rural || !tier.rural_only))
                .collect();
            let Some((top, size)) = tier.quota else {
                candidates.into_iter().for_each(|at| held[at] = Some(index));
                continue;
            };
            // In hundredths of a place.
            let quota = match size {
                Size::Places(places) => 100 * places,
                Size::Percent(percent) => percent * n,
                Size::AllBut(rest) => 100 * (n - rest).max(0),
            } + if top || tier.rural_only { 0 } else { 100 * handed_down };
            let places = match tier.round.unwrap_or(if ["nearest", "midrank"].contains(&tier.ties) {
                "nearest"
            } else {
                "down"
            }) {
                "down" => quota / 100,
                "up" => (quota + 99) / 100,
                _ => (quota + 50) / 100,
            };
            let used = |held: &[Option<usize>]| {
                held.iter().flatten().filter(|own| **own == index || (top && **own < index)).count() as i64
            };
            let room = |held: &[Option<usize>], at: usize| {
                let counts = |other: &usize| {
                    group[*other].school == group[at].school
                        && held[*other].and_then(|tier| self.tiers.get(tier)?.quota).is_some()
                };
                self.cap
                    .filter(|_| !group[at].school.is_empty())
                    .map_or(usize::MAX, |cap| cap.saturating_sub((0..group.len()).filter(counts).count()))
            };
            for tie in candidates.chunk_by(|a, b| self.key_of(group[*a]) == self.key_of(group[*b])) {
                let before = used(&held);
                if before >= places {
                    break;
                }
                if tier.ties == "split" {
                    for at in tie {
                        held[*at] = (used(&held) < places && room(&held, *at) > 0).then_some(index);
                    }
                    continue;
                }
                let tie: Vec<usize> = tie.iter().copied().filter(|at| room(&held, *at) > 0).collect();
                if tie.iter().any(|at| {
                    tie.iter().filter(|other| group[**other].school == group[*at].school).count() > room(&held, *at)
                }) {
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
                if !all_get_it {
                    left_empty = places - before;
                    break;
                }
                tie.into_iter().for_each(|at| held[at] = Some(index));
            }
        }
        Some(group.iter().zip(held).map(|(row, held)| held.or(competes(row).then_some(self.tiers.len()))).collect())
    }
}
