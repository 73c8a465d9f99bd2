//! Counts how many entrants of each school, department or the like hold a tier that has a quota.

use super::award::Facts;
use super::plan::AwardPlan;
use super::{Messages, Run};
use crate::order::Groups;
use crate::wording::{or_blank, quoted};

/// The room of a row that has no cap.
const UNLIMITED: u32 = u32::MAX;

pub struct Caps {
    caps: Vec<Cap>,
    /// The rows that hold a place in the current group.
    holders: Vec<u32>,
}

struct Cap {
    /// Each row's value and the size of its cap.
    rows: Vec<(u32, u32)>,
    /// By value.
    held: Vec<u32>,
}

impl Caps {
    pub(super) fn new(plan: &AwardPlan, facts: &Facts, run: &Run, messages: &mut Messages) -> Caps {
        let mut caps = Vec::new();
        for ((by, size), (values, sizes)) in plan.caps.iter().zip(&facts.caps) {
            let groups = Groups::new(values.len(), vec![by.matching(values, &run.frame)]);
            let mut rows: Vec<(u32, u32)> = groups.by_row().into_iter().map(|value| (value, UNLIMITED)).collect();
            for (row, places) in
                (0..rows.len()).filter(|row| values.get(*row).is_some()).filter_map(|row| Some((row, sizes.get(row)?)))
            {
                match places.as_whole() {
                    Some(places) => rows[row].1 = places.clamp(0, i64::from(UNLIMITED) - 1) as u32,
                    None => {
                        let message = format!(
                            "the cap on {} is {places} here, which is not a whole number of places",
                            quoted(&by.text)
                        );
                        messages.faults.add(|| {
                            run.table.row_fault(row, message).with_help("correct it, or round it with floor or ceil")
                        });
                        if size.sources.is_empty() {
                            break;
                        }
                    }
                }
            }
            // Seats may rightly differ between the groups of a ranking, but then more often one is mistyped.
            for group in groups.iter().filter(|_| !size.sources.is_empty()) {
                if let Some(odd) = group.iter().find(|row| rows[**row as usize].1 != rows[group[0] as usize].1) {
                    messages.notices.add("caps that differ", || {
                        let [first, odd] = [group[0], *odd].map(|row| {
                            format!(
                                "{} on line {}",
                                or_blank(run.show(size, sizes, row as usize)),
                                run.table.line(row as usize)
                            )
                        });
                        format!(
                            "the cap for {} {} is {first} and {odd}; each row is held to its own",
                            by.text,
                            quoted(&run.show(by, values, group[0] as usize))
                        )
                    });
                }
            }
            caps.push(Cap { rows, held: vec![0; groups.len()] });
        }
        Caps { caps, holders: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.caps.is_empty()
    }

    /// The first cap that has no room for this row.
    pub fn full(&self, row: usize) -> Option<usize> {
        self.caps.iter().position(|cap| cap.held[cap.rows[row].0 as usize] >= cap.rows[row].1)
    }

    /// The first cap that this row, which holds a place, is over.
    pub fn passed(&self, row: usize) -> Option<usize> {
        self.caps.iter().position(|cap| cap.held[cap.rows[row].0 as usize] > cap.rows[row].1)
    }

    pub fn share_a_value(&self, cap: usize, a: usize, b: usize) -> bool {
        self.caps[cap].rows[a].0 == self.caps[cap].rows[b].0
    }

    pub fn hold(&mut self, row: usize) {
        self.holders.push(row as u32);
        self.caps.iter_mut().for_each(|cap| cap.held[cap.rows[row].0 as usize] += 1);
    }

    pub fn holders(&self) -> usize {
        self.holders.len()
    }

    /// Gives back the places of all but the first `kept` holders.
    pub fn release(&mut self, kept: usize) {
        for row in self.holders.drain(kept..) {
            self.caps.iter_mut().for_each(|cap| cap.held[cap.rows[row as usize].0 as usize] -= 1);
        }
    }
}
