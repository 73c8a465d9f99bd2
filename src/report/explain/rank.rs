//! The story of a rank: the entrant's keys, who is tied, and what separates it from its neighbours.

use super::sentence::Sentence;
use super::teller::{Story, Teller};
use crate::engine::ranking::Ranking;
use crate::expr::Source;
use crate::rules::spec::Method;
use crate::wording::{counted, listed, or_blank, thousands};

impl Teller<'_> {
    pub(super) fn rank(&self, story: &mut Story, ranking: &Ranking, row: usize) {
        let position = ranking.position(row);
        let group = ranking.group_at(position);
        let (ranked, text) = (ranking.groups[group].ranked(), &mut story.text);
        story.group = self.group_label(story.column, ranking, group);
        story.out_of = Some(ranked.len() as u64);
        let Some(rank) = ranking.rank(position) else { return self.unranked(text.say("Not ranked: "), ranking, row) };
        story.value = rank.to_string();

        if let Some(label) = &story.group {
            text.say(format!("Among the {} in {}: ", thousands(ranked.len()), or_blank(label)));
        }
        let shown = self.shown_keys(ranking);
        for key in 0..shown {
            self.key(text.say(if key == 0 { "" } else { ", " }), ranking, key, row, true);
        }
        text.say(if shown == 0 { "Ranked by details that are not shown here." } else { "." });
        for expression in ranking.plan.by[..shown]
            .iter()
            .map(|key| &key.expression)
            .filter(|key| key.bare.is_none() && key.reads.len() > 1)
        {
            self.values(text, " Here ", expression, row).say(".");
        }
        if let Some(teams) =
            ranking.teams.as_ref().filter(|_| ranking.plan.each.iter().all(|each| self.may.expression(each)))
        {
            text.say(" The rows of");
            for (each, values) in ranking.plan.each.iter().zip(&teams.columns) {
                text.say(format!(" {} ", each.text)).value(row, each.bare, self.run.show(each, values, row));
            }
            text.say(" count as one entrant.");
        }
        let tie = self.indexes[story.column].tie_at(ranking, position);
        if tie.len() > 1 {
            let mut others =
                tie.clone().filter(|other| *other != position).map(|other| ranking.label(self.run, ranking.row(other)));
            let names = (1..tie.len()).map(|_| others.next().unwrap_or_default());
            text.say(" Tied with ").fill(if self.may.is_full() {
                listed(names, 8, "and")
            } else {
                counted(tie.len() - 1, "other")
            });
            text.say(if ranking.plan.method == Method::Ordinal {
                "; the order of the table numbers them."
            } else {
                "."
            });
        }
        let neighbours = [("above", tie.start.checked_sub(1)), ("below", Some(tie.end))];
        for (side, other) in neighbours
            .into_iter()
            .filter_map(|(side, other)| Some((side, other.filter(|other| ranked.contains(other))?)))
        {
            self.neighbour(text.say(format!(" Next {side}: ")), story.column, ranking, row, other);
        }
    }

    /// How many of the keys, from the first, may be told.
    pub(super) fn shown_keys(&self, ranking: &Ranking) -> usize {
        ranking.plan.by.iter().take_while(|key| self.may.expression(&key.expression)).count()
    }

    /// The first key in which two rows differ.
    pub(super) fn separating_key(ranking: &Ranking, a: usize, b: usize) -> usize {
        ranking.keys.iter().position(|values| values.key.code(a) != values.key.code(b)).unwrap_or(0)
    }

    /// `the same score, but `, for the keys before the one that separates two rows.
    pub(super) fn same_keys(ranking: &Ranking, key: usize) -> String {
        let same = listed(ranking.plan.by[..key].iter().map(|key| key.expression.text.clone()), 4, "and");
        if key == 0 { String::new() } else { format!("the same {same}, but ") }
    }

    fn key(&self, text: &mut Sentence, ranking: &Ranking, key: usize, row: usize, named: bool) {
        let expression = &ranking.plan.by[key].expression;
        text.say(if named { format!("{} ", expression.text) } else { String::new() }).value(
            row,
            expression.bare,
            ranking.key(self.run, key, row),
        );
    }

    fn neighbour(&self, text: &mut Sentence, column: usize, ranking: &Ranking, row: usize, position: usize) {
        let other = ranking.row(position);
        let key = Teller::separating_key(ranking, row, other);
        if !self.may.row(other) {
            text.say("an entrant who is not listed here.");
            return;
        } else if key < self.shown_keys(ranking) {
            self.key(text.say(Teller::same_keys(ranking, key)), ranking, key, other, ranking.keys.len() > 1);
        } else {
            text.say("separated by a detail that is not shown here");
        }
        let rank = ranking.rank(position).map(|rank| rank.to_string()).unwrap_or_default();
        text.say(" (rank ").value(other, Some(Source::New(column)), rank).say(").");
    }

    fn unranked(&self, text: &mut Sentence, ranking: &Ranking, row: usize) {
        let failed = ranking.plan.only.as_ref().zip(ranking.only.as_ref()).filter(|(_, met)| !met.is_true(row));
        let each = ranking.plan.each.iter().zip(ranking.teams.iter().flat_map(|teams| &teams.columns));
        let keys =
            ranking.plan.by.iter().map(|key| &key.expression).zip(ranking.keys.iter().map(|values| &values.column));
        let blank = keys.take(1).chain(each).find(|(_, values)| values.get(row).is_none());
        match (failed, blank.filter(|(expression, _)| self.may.expression(expression))) {
            (Some((only, _)), _) => self.condition(text, only, false, row),
            (None, Some((expression, _))) if expression.bare.is_some() => self.values(text, "", expression, row),
            (None, Some((expression, _))) => {
                self.values(text.say(format!("{} has no value", expression.text)), ", as ", expression, row)
            }
            (None, None) => text.say("there is no result to rank"),
        }
        .say(".");
    }
}
