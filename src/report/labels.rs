//! How messages and reports name a row, a group or a key's value.

use crate::engine::plan::RankingPlan;
use crate::engine::record::{Ranking, Record};
use crate::expr::{BoundExpr, Term};
use crate::ids::{ColumnRef, GroupId, NewColumn, Row};
use crate::message::Phrase;
use crate::value::number::power_of_ten;
use crate::value::text::name_key;
use crate::value::{Kind, Ratio, Style, Value};
use crate::wording::{brief, spaced};

impl Record {
    pub fn most_values(&self) -> usize {
        self.knowledge.most_values()
    }

    /// In the language of the rules.
    pub fn word(&self, phrase: &Phrase) -> String {
        self.spec().language.word(phrase)
    }

    /// What the views call a column. A heading that only shortens the name, as `for` does `goals_for`, needs its table.
    pub fn heading(&self, name: &str) -> Option<&str> {
        let headings = Some(&self.spec().headings).filter(|headings| !headings.is_empty())?;
        let heading = headings.get(&name_key(name))?;
        let is_short = heading.is_empty() || name.split(['_', ' ']).any(|word| word == heading && word != name);
        (!is_short).then_some(heading)
    }

    /// What a reason calls a column.
    pub fn noun(&self, name: &str) -> Phrase {
        match (self.heading(name), name) {
            // The names that a ranking and an award have if the rules give none.
            (None, "rank") => say!("name-rank"),
            (None, "award") => say!("name-award"),
            (heading, _) => Phrase::name(spaced(heading.unwrap_or(name))),
        }
    }

    pub fn spoken(&self, name: &str) -> String {
        self.word(&self.noun(name))
    }

    /// A tier's name as it can stand by itself: `Gold`, but `grade A`.
    pub fn tier_noun(&self, award: NewColumn, tier: &str) -> Phrase {
        if tier.is_ascii() && (tier.len() < 3 || !tier.contains(char::is_alphabetic)) {
            let award = self.noun(self.name(ColumnRef::New(award)));
            return say!("name-tier", award = award, tier = Phrase::verbatim(brief(tier)));
        }
        Phrase::name(tier)
    }

    pub fn tier_title(&self, award: NewColumn, tier: &str) -> String {
        self.word(&self.tier_noun(award, tier))
    }

    /// A value along the way, where every digit would be too many.
    pub fn rough_value(&self, style: &Style, value: Option<&Value>) -> Phrase {
        let (Some(value), words) = (value, &self.frame.words) else { return say!("value-none") };
        let exact = style.show(Some(value), words);
        match style.kind {
            Kind::Flag => say!("value-flag", holds = Phrase::flag(!value.is_zero())),
            Kind::Number | Kind::Time if exact.split_once('.').is_some_and(|(_, fraction)| fraction.len() > 6) => {
                let shift = power_of_ten(3);
                let rounded = Value::from_ratio(Ratio::from((value.ratio() * &shift).round()) / shift);
                if rounded.is_zero() {
                    return Phrase::verbatim(exact);
                }
                say!("value-about", value = Phrase::verbatim(Style::of(style.kind.clone()).show(Some(&rounded), words)))
            }
            _ => Phrase::value(exact),
        }
    }

    pub fn joined<'a>(&self, terms: impl IntoIterator<Item = &'a Term>, row: Row) -> String {
        Vec::from_iter(terms.into_iter().map(|term| self.text(term, row))).join(", ")
    }

    /// A name that stands by itself, as a heading does. A row with no team goes by its own, and at last by its line.
    pub fn label(&self, plan: Option<&RankingPlan>, row: Row) -> String {
        match (self.plain_name(plan, row), plan) {
            (name, Some(_)) if name.is_empty() => self.label(None, row),
            (name, None) if name.is_empty() => self.word(&self.table.row_named(row)),
            (name, _) => self.word(&self.told_apart(Phrase::verbatim(name), plan, row)),
        }
    }

    /// What a ranking is grouped by, less the optional roles that the table lacks.
    pub fn within<'a>(&self, plan: &'a RankingPlan) -> Vec<&'a BoundExpr> {
        plan.within.iter().filter(|by| !self.vacant.has(by.term.column)).collect()
    }

    pub fn has_groups(&self, plan: &RankingPlan) -> bool {
        plan.within.iter().any(|by| !self.vacant.has(by.term.column))
    }

    /// The values of a row's group.
    pub fn group_of(&self, plan: &RankingPlan, row: Row) -> String {
        self.joined(self.within(plan).into_iter().map(|within| &within.term), row)
    }

    /// The same as the first of the group's rows spells them.
    pub fn group_label(&self, plan: &RankingPlan, ranking: &Ranking, group: GroupId) -> String {
        let first = self.has_groups(plan).then(|| ranking.first_row(group)).flatten();
        first.map_or(String::new(), |row| self.group_of(plan, row))
    }

    /// A key's value; for a countback, at most `most` of its values.
    pub fn key_text(&self, key: &Term, row: Row, most: usize) -> String {
        let Some(series) = self.frame.series(key) else { return self.text(key, row) };
        let values = series.of(row, 0);
        let more = (values.len() > most).then(|| self.word(&say!("value-more", count = values.len() - most)));
        Vec::from_iter(values.take(most).map(|value| key.style.show(value.as_ref(), &self.frame.words)).chain(more))
            .join(" ")
    }
}
