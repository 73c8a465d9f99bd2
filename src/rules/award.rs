//! Reads an `[award]` and its tiers.

use toml::de::DeValue;

use super::document::{Document, Item, Section, several, span};
use super::quota;
use super::spec::{Award, Definition, Field, Quota, Rule, Spec, Tier, Ties};
use crate::expr::suggestion::{did_you_mean, one_of};
use crate::expr::{Name, ParsedExpr};
use crate::ids::NewColumn;
use crate::limits;
use crate::message::{Code, Phrase, Span};
use crate::order::Direction;
use crate::value::text::trim;
use crate::value::{List, Rounding};
use crate::wording::{quoted, suggest, thousands};

const AWARD_KEYS: [&str; 13] = [
    "name",
    "rank",
    "eligible",
    "fixed",
    "limit",
    "field",
    "otherwise",
    "round",
    "ties",
    "tiers",
    "one_per",
    "prefer",
    "holds",
];
const TIER_KEYS: [&str; 7] = ["name", "when", "count", "top", "round", "ties", "never_over"];
const TIER: &str = "{ name = \"Gold\", top = \"5%\" }";

const ROUNDINGS: [(&str, Rounding); 3] =
    [("down", Rounding::Down), ("up", Rounding::Up), ("nearest", Rounding::Nearest)];
const POLICIES: [(&str, Ties); 6] = [
    ("include", Ties::Include),
    ("exclude", Ties::Exclude),
    ("split", Ties::Split),
    ("nearest", Ties::Nearest),
    ("midrank", Ties::Midrank),
    ("stop", Ties::Stop),
];

impl Ties {
    /// As a rules file writes it.
    pub fn name(self) -> &'static str {
        POLICIES.into_iter().find(|(_, policy)| *policy == self).map_or("", |(name, _)| name)
    }
}

impl Award {
    /// What is wrong with an override that names nothing, and the help for it.
    pub fn unknown_override(&self, text: &str) -> (Phrase, Phrase) {
        let help = did_you_mean(text, self.values.names())
            .unwrap_or_else(|| say!("prize-unknown-decision-help", none = Phrase::code("otherwise")));
        (say!("prize-unknown-decision", cell = Phrase::cell(text), values = one_of(self.values.names())), help)
    }
}

/// What a tier takes from its award.
#[derive(Clone, Copy)]
struct Defaults {
    rounding: Option<Rounding>,
    ties: Ties,
    has_ranking: bool,
}

impl<'a> Document<'a> {
    pub(super) fn award(&mut self, item: Item<'a>, spec: &Spec) -> Option<Definition> {
        let section = self.section(item, "[award], and under it tiers = […]", &AWARD_KEYS)?;
        let defaults = Defaults {
            rounding: self.choice(section.get("round"), &ROUNDINGS),
            ties: self.choice(section.get("ties"), &POLICIES).unwrap_or(Ties::Include),
            has_ranking: spec.first_ranking().is_some(),
        };
        let items = self.needed(section, "tiers", &AWARD_KEYS, &format!("tiers = [{TIER}]"));
        if items.len() > limits::TIERS {
            self.refuse(
                Code::Limit,
                section.span,
                format!("this award passes the limit of {} tiers", thousands(limits::TIERS)),
                "use a formula",
            );
        }
        let mut values = List::default();
        let tiers =
            items.iter().take(limits::TIERS).filter_map(|item| self.tier(item, defaults, &mut values)).collect();
        let otherwise = section
            .get("otherwise")
            .and_then(|item| self.string(item).and_then(|name| self.value(name, span(item), &mut values)));
        let has_quota = |item: &Item| item.get_ref().get("count").or(item.get_ref().get("top")).is_some();
        if let Some(limit) = section.get("limit").filter(|_| !items.iter().any(has_quota)) {
            let help = "give a tier a quota; top = \"100%\" takes everyone whom the caps allow";
            self.refuse(
                Code::BadQuota,
                span(limit),
                "`limit` holds only in tiers that have `count` or `top`, and there is none",
                help,
            );
        }
        let mut award = Award {
            ranking: section.get("rank").map_or(spec.first_ranking(), |item| self.ranking_named(item, spec)),
            eligible: self.expression(section.get("eligible")),
            fixed: self.expression(section.get("fixed")),
            caps: section.get("limit").and_then(|item| self.caps(item)).unwrap_or_default(),
            field: section.get("field").and_then(|item| self.field(item)).unwrap_or(Field::RankedAndEligible),
            one_per: self.names(section.get("one_per")),
            prefer: self.keys(several(section.get("prefer")), Some(Direction::Ascending)),
            tiers,
            values: values.into(),
            otherwise,
        };
        self.choices(section, &mut award);
        Some(Definition { name: self.column_name(section, "award"), rule: Rule::Award(award.into()) })
    }

    fn ranking_named(&mut self, item: Item<'a>, spec: &Spec) -> Option<NewColumn> {
        let name = self.name(item)?;
        let is_ranking = |column: &Definition| matches!(column.rule, Rule::Ranking(_));
        let found = spec.by_key.get(&name.key).copied().filter(|at| is_ranking(&spec.columns[*at]));
        if found.is_none() {
            let known: Vec<&str> =
                spec.columns.iter().filter(|column| is_ranking(column)).map(|column| &*column.name.text).collect();
            let help =
                if known.is_empty() { "add a [rank] with this name".to_owned() } else { suggest(&name.text, &known) };
            self.refuse(Code::BadValue, name.span, format!("there is no ranking called {}", quoted(&name.text)), help);
        }
        found
    }

    fn caps(&mut self, item: Item<'a>) -> Option<Vec<(Name, ParsedExpr)>> {
        let entries = self.table(item, "limit = { school = 2 }")?.entries();
        Some(
            entries
                .into_iter()
                .filter_map(|(key, span, item)| self.name_at(key, span).zip(self.amount(item)))
                .collect(),
        )
    }

    fn field(&mut self, item: Item<'a>) -> Option<Field> {
        let expr = self.amount(item)?;
        Some(expr.ast.whole_number().and_then(|size| size.try_into().ok()).map_or(Field::Where(expr), Field::Size))
    }

    /// The position of a name among the award's values; `None` for a blank.
    fn value(&mut self, name: &str, span: Span, values: &mut List) -> Option<usize> {
        let name = Some(trim(name)).filter(|name| !name.is_empty())?;
        let at = values.add(name);
        if values.names()[at] != name {
            let message = format!("{} and {} would be equal in a condition", quoted(name), quoted(&values.names()[at]));
            self.refuse(
                Code::RepeatedName,
                span,
                message,
                "spell them alike, or make them differ by more than letter case",
            );
        }
        Some(at)
    }

    fn tier(&mut self, item: Item<'a>, defaults: Defaults, values: &mut List) -> Option<Tier> {
        let section = self.section(item, TIER, &TIER_KEYS)?;
        let ties = self.choice(section.get("ties"), &POLICIES).unwrap_or(defaults.ties);
        let usual = if matches!(ties, Ties::Nearest | Ties::Midrank) { Rounding::Nearest } else { Rounding::Down };
        let rounding = self.choice(section.get("round"), &ROUNDINGS).or(defaults.rounding).unwrap_or(usual);
        let quota = self.quota(section, rounding, defaults.has_ranking);
        let when = self.expression(section.get("when"));
        let never_over = section.get("never_over").and_then(|item| self.whole(item));
        self.needed(section, "name", &TIER_KEYS, "name = \"Gold\"");
        let name = section.get("name").and_then(|item| self.string(item))?;
        Some(Tier {
            name: trim(name).to_owned(),
            value: self.value(name, section.span, values),
            when,
            quota,
            ties,
            never_over,
            holds: true,
        })
    }

    fn quota(&mut self, tier: Section<'a>, rounding: Rounding, has_ranking: bool) -> Option<Quota> {
        let item = tier.get("count").or(tier.get("top"))?;
        if let (Some(_), Some(top)) = (tier.get("count"), tier.get("top")) {
            let help = "keep `count` for the places in this tier, or `top` for those in it and all above it";
            self.refuse(Code::BadQuota, span(top), "a tier takes `count` or `top`, and not both", help);
        } else if !has_ranking {
            self.refuse(
                Code::BadQuota,
                span(item),
                "places go by rank, and these rules have no ranking",
                "add [rank] with by = \"score desc\", or use `when`",
            );
        } else if let DeValue::Float(_) = item.get_ref() {
            self.faults.push(quota::not_a_quota(span(item)));
        } else {
            let added = self.added.get();
            self.is_quota = true;
            let expr = self.amount(item);
            self.is_quota = false;
            let expr = expr?;
            let is_share = self.faults.keep(quota::check(&expr.ast, self.added.get() > added))?;
            return Some(Quota { expr, is_share, cumulative: tier.get("top").is_some(), rounding });
        }
        None
    }
}
