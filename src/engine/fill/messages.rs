//! The notices and errors of filling tiers.

use super::Filler;
use crate::engine::Messages;
use crate::engine::record::{Cutoff, Tie, code_of};
use crate::error::{ErrorKind, Fault};
use crate::wording::{brief, counted, quoted};

const SETTLE: &str = "add a key to `by` that separates them, such as draw('announced seed', id) asc for a lottery; or record the decision in a column that `fixed` names";

impl Filler<'_> {
    /// Lends the messages out, so that wording one can still look at the filler.
    fn say(&mut self, say: impl FnOnce(&Self, &mut Messages)) {
        let mut messages = std::mem::take(self.messages);
        say(self, &mut messages);
        *self.messages = messages;
    }

    /// ``award `Gold` in group Year 9``.
    fn tier_name(&self) -> String {
        let name =
            if self.rule().name.is_empty() { format!("tier {}", self.tier + 1) } else { quoted(&self.rule().name) };
        format!("{} {name}{}", brief(&self.plan.name), self.ranking.in_group(self.run, self.group))
    }

    fn who_tie(&self, positions: &[u32], lines: bool) -> String {
        let keys = self.ranking.name_keys(self.run, self.ranking.row(positions[0] as usize));
        format!("{} tie on {keys}", self.ranking.name_all(self.run, positions, lines))
    }

    fn cap_name(&self, cap: usize, position: usize) -> String {
        let (by, row) = (&self.plan.caps[cap].0, self.ranking.row(position));
        let value = self.run.show(by, &self.facts.caps[cap].0, row);
        format!("the cap for {} {}", brief(&by.text), quoted(&value))
    }

    pub(super) fn note_tie(&mut self, tie: &Tie) {
        self.say(|this, messages| {
            messages.notices.add("ties at a cut-off", || {
                let outcome = match tie.taken {
                    0 => "none gets it".to_owned(),
                    all if all == tie.size => "all get it".to_owned(),
                    1 => "the first in the table gets it".to_owned(),
                    some => format!("the first {some} in the table get it"),
                };
                let (who, places, policy) = (
                    this.who_tie(&this.tied, false),
                    counted(tie.places_left as usize, "place"),
                    this.rule().ties.name(),
                );
                format!("{}: {who} with {places} left; {outcome} (ties = \"{policy}\")", this.tier_name())
            });
        });
    }

    pub(super) fn note_split_at_cap(&mut self, cap: usize, rivals: &[u32]) {
        self.say(|this, messages| {
            messages.notices.add("ties at a cap", || {
                let (who, cap) = (this.who_tie(rivals, false), this.cap_name(cap, rivals[0] as usize));
                format!(
                    "{}: {who} for the last of {cap}; it goes by the order of the table (ties = \"split\")",
                    this.tier_name()
                )
            });
        });
    }

    pub(super) fn stop_at_tie(&mut self, places_left: usize) {
        self.say(|this, messages| {
            messages.faults.add(|| {
                let message = format!(
                    "{}: {} with {} left",
                    this.tier_name(),
                    this.who_tie(&this.tied, true),
                    counted(places_left, "place")
                );
                Fault::new(ErrorKind::Tie, message)
                    .with_help(format!("{SETTLE}; or set `ties` to \"include\", \"exclude\" or \"split\""))
            });
        });
    }

    pub(super) fn stop_at_cap(&mut self, cap: usize, rivals: &[u32]) {
        self.say(|this, messages| {
            messages.faults.add(|| {
                let message = format!(
                    "{}: {} for the last of {}",
                    this.tier_name(),
                    this.who_tie(rivals, true),
                    this.cap_name(cap, rivals[0] as usize)
                );
                Fault::new(ErrorKind::Tie, message)
                    .with_help(format!("{SETTLE}; or set ties = \"split\" to go by the order of the table"))
            });
        });
    }

    pub(super) fn note_overrides_past_places(&mut self, cutoff: &Cutoff) {
        self.say(|this, messages| {
            messages.notices.add("overrides", || {
                let (fixed, places) =
                    (counted(cutoff.fixed as usize, "override"), counted(cutoff.places.unwrap_or(0) as usize, "place"));
                format!("{} has {fixed}, which is more than its {places}", this.tier_name())
            });
        });
    }

    pub(super) fn note_override_past_cap(&mut self, cap: usize, position: usize) {
        self.say(|this, messages| {
            messages.notices.add("overrides", || {
                format!(
                    "the override for {} passes {}",
                    this.ranking.name_all(this.run, &[position as u32], false),
                    this.cap_name(cap, position)
                )
            });
        });
    }

    pub(super) fn refuse_too_many(&mut self) {
        self.say(|this, messages| {
            messages.faults.add(|| {
                let holders = this.ranking.groups[this.group]
                    .entrants()
                    .filter(|at| this.outcome.codes[*at] == code_of(this.tier));
                let holders: Vec<u32> = holders.map(|at| at as u32).collect();
                let (most, who) =
                    (this.rule().never_over.unwrap_or(0), this.ranking.name_all(this.run, &holders, true));
                Fault::table(format!("{} may have at most {most}, but has {}: {who}", this.tier_name(), holders.len()))
                    .in_file(&this.run.table.name)
                    .with_help("correct those rows, or change the tier's `never_over`")
            });
        });
    }
}
