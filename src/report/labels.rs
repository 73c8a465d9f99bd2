//! How messages and reports name a row, a group or a key's value.

use crate::engine::plan::RankingPlan;
use crate::engine::record::{Ranking, Record};
use crate::expr::Term;
use crate::ids::{ColumnRef, GroupId, InputColumn, NewColumn, Row};
use crate::value::number::power_of_ten;
use crate::value::text::name_key;
use crate::value::{Kind, Ratio, Style, Value};
use crate::wording::{brief, spaced, thousands};

impl Record {
    /// The most values that one reason lists. A page has a reason for every row, so it lists fewer.
    pub fn most_values(&self) -> usize {
        if self.shown.is_some() { 12 } else { 30 }
    }

    /// What a reason calls a column. A heading that only shortens the name, as `for` does `goals_for`, needs its table.
    pub fn spoken(&self, name: &str) -> String {
        let words = spaced(name);
        let is_short = |heading: &&String| heading.is_empty() || words.split(' ').any(|word| word == *heading);
        brief(
            &self
                .spec()
                .headings
                .get(&name_key(name))
                .filter(|heading| !is_short(heading))
                .map_or(words.clone(), |it| spaced(it)),
        )
    }

    /// A tier's name as it can stand by itself: `Gold`, but `grade A`.
    pub fn tier_title(&self, award: NewColumn, tier: &str) -> String {
        match tier.is_ascii() && (tier.len() < 3 || !tier.contains(char::is_alphabetic)) {
            true => format!("{} {tier}", self.spoken(self.name(ColumnRef::New(award)))),
            false => brief(tier),
        }
    }

    /// A value along the way, where every digit would be too many.
    pub fn rough(&self, style: &Style, value: Option<&Value>) -> String {
        let (Some(value), words) = (value, &self.frame.words) else { return "none".to_owned() };
        let exact = style.show(Some(value), words);
        match style.kind {
            Kind::Flag => if value.is_zero() { "no" } else { "yes" }.to_owned(),
            Kind::Number | Kind::Time if exact.split_once('.').is_some_and(|(_, fraction)| fraction.len() > 6) => {
                let shift = power_of_ten(3);
                let rounded = Value::from_ratio(Ratio::from((value.ratio() * &shift).round()) / shift);
                match rounded.is_zero() {
                    true => exact,
                    false => format!("about {}", Style::of(style.kind.clone()).show(Some(&rounded), words)),
                }
            }
            _ => brief(&exact),
        }
    }

    /// The columns by which entrants know one another: names if there are any, and else what messages go by.
    pub fn names(&self) -> Vec<ColumnRef> {
        let is_name =
            |column: &InputColumn| self.table.headings[*column].holds_names() && self.shows(ColumnRef::Input(*column));
        let names = Vec::from_iter(self.table.headings.keys().filter(is_name).take(2));
        (if names.is_empty() { &self.naming } else { &names }).iter().copied().map(ColumnRef::Input).collect()
    }

    pub fn label(&self, row: Row) -> String {
        let cells = self.naming.iter().map(|column| self.table.cell(row, *column));
        let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()));
        if cells.is_empty() { self.table.line_name(row) } else { cells.join(" ") }
    }

    pub fn joined<'a>(&self, terms: impl IntoIterator<Item = &'a Term>, row: Row) -> String {
        Vec::from_iter(terms.into_iter().map(|term| self.text(term, row))).join(", ")
    }

    /// The entrant that a row belongs to: under `each`, its team.
    pub fn entrant(&self, plan: &RankingPlan, row: Row) -> String {
        let team = self.joined(plan.each.iter().map(|each| &each.term), row);
        if team.is_empty() { self.label(row) } else { team }
    }

    /// The values of a row's group.
    pub fn group_of(&self, plan: &RankingPlan, row: Row) -> String {
        self.joined(plan.within.iter().map(|within| &within.term), row)
    }

    /// The same as the first of the group's rows spells them.
    pub fn group_label(&self, plan: &RankingPlan, ranking: &Ranking, group: GroupId) -> String {
        let first = (!plan.within.is_empty()).then(|| ranking.first_row(group)).flatten();
        first.map_or(String::new(), |row| self.group_of(plan, row))
    }

    /// A key's value; for a countback, at most `most` of its values.
    pub fn key_text(&self, key: &Term, row: Row, most: usize) -> String {
        let Some(series) = self.frame.series(key) else { return self.text(key, row) };
        let values = series.of(row, 0);
        let more = (values.len() > most).then(|| format!("and {} more", thousands(values.len() - most)));
        Vec::from_iter(values.take(most).map(|value| key.style.show(value.as_ref(), &self.frame.words)).chain(more))
            .join(" ")
    }
}
