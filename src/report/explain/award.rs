//! The story of an award: each tier's quota, and what happened to the entrant there.

use super::Verdict;
use super::sentence::Sentence;
use super::teller::{Story, Teller};
use crate::engine::award::Award;
use crate::engine::record::{BARRED, Capped, Cutoff, Tie, tier_of};
use crate::order::TIED;
use crate::rules::spec::Ties;
use crate::value::{Kind, Ratio, Rounding, Style, Value};
use crate::wording::{counted, nth, or_blank, thousands};

/// One entrant at one tier.
#[derive(Clone, Copy)]
struct Case<'a> {
    award: &'a Award,
    column: usize,
    group: usize,
    tier: usize,
    row: usize,
    position: usize,
}

impl<'a> Case<'a> {
    fn cutoff(&self) -> &'a Cutoff {
        &self.award.cutoffs(self.group)[self.tier]
    }

    fn own_tie(&self) -> Option<&'a Tie> {
        self.cutoff().tie.as_deref().filter(|tie| (tie.first..=tie.last).contains(&(self.position as u32)))
    }

    fn capped(&self) -> Option<Capped> {
        let capped = (*self.award.outcome.capped.get(self.position)?)?;
        (usize::from(capped.tier) <= self.tier && self.cutoff().places.is_some()).then_some(capped)
    }

    fn verdict(&self) -> Verdict {
        match &self.award.facts.whens[self.tier] {
            _ if tier_of(self.award.outcome.codes[self.position]) == Some(self.tier) => Verdict::Awarded,
            Some(when) if !when.is_true(self.row) => Verdict::ConditionFailed,
            _ if self.capped().is_some() => Verdict::Capped,
            _ if self.own_tie().is_some() => Verdict::LostTie,
            _ => Verdict::NoPlaceLeft,
        }
    }

    /// `5% of 36 = 1.8, rounded down to 1 place`.
    fn quota(&self) -> Option<String> {
        let (field, cutoff) = (self.award.fields[self.group], self.cutoff());
        let (rule, quota) =
            (self.award.plan.rule.tiers[self.tier].quota.as_ref()?, self.award.plan.quotas.places(self.tier, field)?);
        let (exact, n) = (Value::Ratio(quota.exact.clone()), thousands(field as usize));
        let mut text = match rule.expr.ast.whole_number() {
            Some(_) => exact.to_string(),
            None if rule.is_share => format!("{} of {n} = {exact}", rule.expr.text),
            None => format!("{} for n = {n} is {exact}", rule.expr.text),
        };
        if !quota.exact.is_int() {
            let way = match rule.rounding {
                Rounding::Down => "down ",
                Rounding::Up => "up ",
                Rounding::Nearest => "",
            };
            text += &format!(", rounded {way}to {}", quota.rounded);
        }
        let places = counted(cutoff.places? as usize, "place");
        text += &match (rule.cumulative, cutoff.above, cutoff.handed_down) {
            (true, above @ 1.., _) => {
                format!(", less {} in the tiers above, leaves {places}", thousands(above as usize))
            }
            (false, _, handed @ 1..) => format!(", plus {handed} that a tie left empty above, makes {places}"),
            _ => if quota.rounded == 1 { " place" } else { " places" }.to_owned(),
        };
        let overrides = if cutoff.fixed > 0 { format!("; {} went by override", cutoff.fixed) } else { String::new() };
        Some(format!("{}{text}{overrides}", if rule.cumulative && cutoff.above > 0 { "the top " } else { "" }))
    }

    /// How the tie that did not fit was settled.
    fn tie(&self, tie: &Tie) -> String {
        let quota = self.award.plan.quotas.places(self.tier, self.award.fields[self.group]);
        let quota =
            Value::Ratio(quota.map_or(Ratio::ZERO, |quota| &quota.exact + Ratio::from(self.cutoff().handed_down)));
        let outcome = match (self.award.plan.rule.tiers[self.tier].ties, tie.taken > 0) {
            (Ties::Split, _) => "the order of the table decides".to_owned(),
            (Ties::Nearest, true) => format!("all get it, as that ends at least as near to {quota} as none would"),
            (Ties::Nearest, false) => format!("none gets it, as that ends nearer to {quota} than all would"),
            (Ties::Midrank, true) => format!("all get it, as their average position is within {quota}"),
            (Ties::Midrank, false) => format!("none gets it, as their average position is past {quota}"),
            (_, true) => "the rules give it to them all".to_owned(),
            (_, false) => "the rules give it to none of them".to_owned(),
        };
        let last = if tie.places_left == 1 { "place".to_owned() } else { counted(tie.places_left as usize, "place") };
        format!("{} tied for the last {last}, and {outcome}", thousands(tie.size as usize))
    }
}

impl<'a> Teller<'a> {
    pub(super) fn award(&self, story: &mut Story<'a>, award: &'a Award, row: usize) {
        let (ranking, plan) = (&*award.ranking, &award.plan);
        let position = ranking.position(row);
        let (group, code) = (ranking.group_at(position), award.outcome.codes[position]);
        story.value = award.value_name(position).to_owned();
        story.group = self.group_label(story.column, ranking, group);
        story.out_of = Some(award.fields[group]);
        let text = &mut story.text;
        if let Some(fixed) = plan.fixed.as_ref().filter(|_| award.facts.is_fixed(row)) {
            text.say(format!("Set to {} by an override, whatever the rank", or_blank(&story.value)));
            if self.may.expression(fixed) { self.values(text, ": ", fixed, row) } else { text }.say(".");
        } else if code == BARRED {
            match plan.eligible.as_ref().filter(|_| ranking.rank(position).is_some()) {
                Some(eligible) => self.condition(text.say("Not eligible: "), eligible, false, row).say("."),
                None => text.say("None, as it goes only to those who are ranked."),
            };
        } else {
            let count = tier_of(code).map_or(plan.whens.len(), |own| own + 1);
            let cases = (0..count).map(|tier| Case { award, column: story.column, group, tier, row, position });
            let nearest_miss = cases
                .clone()
                .rev()
                .find(|case| case.verdict() == Verdict::NoPlaceLeft && case.cutoff().last_in.is_some());
            for case in cases {
                let is_nearest_miss = nearest_miss.is_some_and(|miss| miss.tier == case.tier);
                story.tiers.push((&plan.rule.tiers[case.tier].name, case.verdict(), self.tier(case, is_nearest_miss)));
            }
            if tier_of(code).is_none() && !story.value.is_empty() {
                text.say(format!("With none of these, it is {}.", story.value));
            }
        }
    }

    fn tier(&self, case: Case, is_nearest_miss: bool) -> Sentence {
        let (mut text, verdict, quota) = (Sentence::default(), case.verdict(), case.quota());
        if let Some(when) = &case.award.plan.whens[case.tier] {
            self.condition(&mut text, when, verdict != Verdict::ConditionFailed, case.row);
        }
        match quota {
            _ if verdict == Verdict::ConditionFailed => return text,
            Some(quota) => text.then("; ").say(quota).say("; "),
            None if text.0.is_empty() => text.say("takes everyone who is left"),
            None => return text,
        };
        match (verdict, case.capped(), case.own_tie()) {
            (Verdict::Capped, Some(capped), _) => self.cap(&mut text, case, capped),
            (_, _, Some(tie)) => _ = text.say(case.tie(tie)),
            (Verdict::Awarded, ..) if case.cutoff().places.is_none() => {}
            (Verdict::Awarded, ..) => {
                let is_tied = self.indexes[case.column].tie_at(&case.award.ranking, case.position).len() > 1;
                match case.cutoff().places {
                    Some(1) => text.say("took it"),
                    _ => text
                        .say(if is_tied { "tied for the " } else { "took the " })
                        .fill(nth(self.place_in_tier(case))),
                };
            }
            _ => self.miss(&mut text, case, is_nearest_miss),
        }
        text
    }

    /// Entrants who tie share the first of their places.
    fn place_in_tier(&self, case: Case) -> usize {
        let (award, ranking) = (case.award, &*case.award.ranking);
        let places = self.indexes[case.column].places.get_or_init(|| {
            let mut places = vec![0; ranking.order.len()];
            for (group, positions) in ranking.groups.iter().enumerate() {
                // For each tier: how many hold it, and the start of its latest tie with that tie's place.
                let mut tiers: Vec<(u32, usize, u32)> =
                    award.cutoffs(group).iter().map(|cutoff| (cutoff.fixed, usize::MAX, 0)).collect();
                let mut tie = 0;
                for position in positions.ranked() {
                    tie = if ranking.marks[position] == TIED { tie } else { position };
                    let is_fixed = award.facts.is_fixed(ranking.row(position));
                    if let Some((held, latest, place)) =
                        tier_of(award.outcome.codes[position]).filter(|_| !is_fixed).map(|tier| &mut tiers[tier])
                    {
                        *held += 1;
                        *place = if std::mem::replace(latest, tie) == tie { *place } else { *held };
                        places[position] = *place;
                    }
                }
            }
            places
        });
        places[case.position] as usize
    }

    fn cap(&self, text: &mut Sentence, case: Case, capped: Capped) {
        let ((by, size), (values, sizes)) =
            (&case.award.plan.caps[capped.cap as usize], &case.award.facts.caps[capped.cap as usize]);
        text.say("passed over, as ");
        if self.may.expression(by) {
            text.say(format!("{} ", by.text))
                .value(case.row, by.bare, self.run.show(by, values, case.row))
                .say(" had reached its limit");
            if self.may.expression(size) {
                text.say(" of ").value(case.row, size.bare, self.run.show(size, sizes, case.row));
            }
        } else {
            text.say("a limit had been reached");
        }
        if capped.by_tie {
            text.say("; its last place went to a tied entrant who comes earlier in the table");
        }
    }

    fn miss(&self, text: &mut Sentence, case: Case, with_gap: bool) {
        let (ranking, cutoff) = (&*case.award.ranking, case.cutoff());
        if let Some(tie) = cutoff.tie.as_ref().filter(|tie| tie.taken == 0) {
            text.say(format!("closed further up, where {}", case.tie(tie)));
            return;
        }
        let Some(last) = cutoff.last_in.map(|position| ranking.row(position as usize)) else {
            text.say("none was left to give");
            return;
        };
        let key = Teller::separating_key(ranking, case.row, last);
        if !self.may.row(last) || key >= self.shown_keys(ranking) {
            text.say("all went to entrants who are ranked higher");
            return;
        }
        let (sort_key, value) = (&ranking.plan.by[key], or_blank(ranking.key(self.run, key, last)));
        text.say(format!("last in had {}{} {value}", Teller::same_keys(ranking, key), sort_key.expression.text));
        let [theirs, own] = [last, case.row].map(|row| ranking.keys[key].column.get(row));
        if let Some((theirs, own)) = theirs.zip(own).filter(|_| with_gap && sort_key.is_amount()) {
            let (gap, kind) = (theirs.ratio() - own.ratio(), &sort_key.expression.style.kind);
            let (gap, way) = if gap < Ratio::ZERO { (-gap, " less") } else { (gap, " more") };
            let shown = Style::of(if *kind == Kind::Time { Kind::Time } else { Kind::Number })
                .show(Some(&Value::from_ratio(gap)), &self.run.frame.words);
            text.say(", ").fill(shown).say(way);
        }
    }
}
