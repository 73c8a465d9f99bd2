//! Settles ties that do not fit the places left, or the room under a cap.

use super::{Filler, Stopped};
use crate::engine::quotas::Places;
use crate::engine::record::{Capped, Cutoff, Tie};
use crate::rules::spec::Ties;
use crate::value::Ratio;

impl Filler<'_> {
    /// Deals with tied candidates who cannot all stay within the caps.
    pub(super) fn settle_caps(&mut self, places_left: usize) -> Result<(), Stopped> {
        let (ranking, before) = (self.ranking, self.caps.holders());
        let row = |position: &u32| ranking.row(*position as usize);
        self.tied.iter().for_each(|position| self.caps.hold(row(position)));
        let contested = self.tied.iter().find_map(|position| Some((self.caps.passed(row(position))?, row(position))));
        self.caps.release(before);
        let Some((cap, contender)) = contested else { return Ok(()) };
        let rivals: Vec<u32> = self
            .tied
            .iter()
            .copied()
            .filter(|position| self.caps.share_a_value(cap, row(position), contender))
            .collect();
        if self.rule().ties != Ties::Split {
            self.stop_at_cap(cap, &rivals);
            return Err(Stopped);
        }
        let (mut kept, mut decided_any) = (0, false);
        self.tied.retain(|position| match self.caps.full(row(position)) {
            // Once the places are gone, it is not the cap that leaves anyone out.
            Some(cap) if kept < places_left => {
                self.outcome.capped[*position as usize].get_or_insert(Capped {
                    tier: self.tier as u16,
                    cap: cap as u32,
                    by_tie: true,
                });
                decided_any = true;
                false
            }
            _ => {
                if kept < places_left {
                    self.caps.hold(row(position));
                }
                kept += 1;
                true
            }
        });
        self.caps.release(before);
        if decided_any {
            self.note_split_at_cap(cap, &rivals);
        }
        Ok(())
    }

    /// How many of the tied get the tier, when they do not all fit.
    pub(super) fn settle_tie(
        &mut self,
        quota: &Places,
        places_left: usize,
        cutoff: &mut Cutoff,
    ) -> Result<usize, Stopped> {
        let size = self.tied.len();
        let before = u64::from(cutoff.awarded) + if self.rule().is_cumulative() { cutoff.above.into() } else { 0 };
        // Doubled, so that the middle of a tie is a whole number.
        let within_quota =
            |doubled: u64| Ratio::from(doubled) <= (&quota.exact + Ratio::from(cutoff.handed_down)) * Ratio::from(2u8);
        let taken = match self.rule().ties {
            Ties::Include => size,
            Ties::Split => places_left,
            Ties::Nearest if within_quota(2 * before + size as u64) => size,
            Ties::Midrank if within_quota(2 * before + size as u64 + 1) => size,
            Ties::Exclude | Ties::Nearest | Ties::Midrank => 0,
            Ties::Stop => {
                self.stop_at_tie(places_left);
                return Err(Stopped);
            }
        };
        let (first, last) = (self.tied[0], self.tied[size - 1]);
        let tie = Tie {
            first,
            last,
            size: size as u32,
            places_left: places_left as u32,
            before: cutoff.awarded,
            taken: taken as u32,
        };
        self.note_tie(&tie);
        cutoff.tie = Some(tie.into());
        Ok(taken)
    }
}
