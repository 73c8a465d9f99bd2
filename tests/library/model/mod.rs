//! Random contests full of ties, and a naive reading of the rules to check the engine against.

mod naive;
mod random;

pub use naive::Outcome;
pub use random::{contests, rows};

use placings::{Error, Results, Rules, Table};

#[derive(Clone, Debug)]
pub struct Row {
    pub id: usize,
    pub group: String,
    /// In tenths.
    pub score: Option<i64>,
    pub penalty: Option<i64>,
    pub school: &'static str,
    pub official: bool,
    pub eligible: bool,
    pub rural: bool,
    /// A tier, or one past the last for `otherwise`.
    pub fixed: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum Size {
    Places(i64),
    Percent(i64),
    AllBut(i64),
}

#[derive(Clone, Debug)]
pub struct Tier {
    /// Whether it is `top`, and how many.
    pub quota: Option<(bool, Size)>,
    pub rural_only: bool,
    pub ties: &'static str,
    pub round: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub struct Contest {
    pub rows: Vec<Row>,
    /// The first key: the score, in a spelling that keeps its order but takes another kind of arithmetic.
    pub key: &'static str,
    pub descending: bool,
    pub by_penalty: bool,
    pub within: bool,
    pub only: bool,
    /// Every entrant has two rows, which `each` makes one again.
    pub each: bool,
    pub method: &'static str,
    pub eligible: bool,
    pub fixed: bool,
    pub field_is_rural: bool,
    pub cap: Option<usize>,
    pub tiers: Vec<Tier>,
    /// Whether `[output]` shows every column, and not just the id, the rank and the award.
    pub shows_all: bool,
}

pub fn tenths(score: i64) -> String {
    format!("{}{}.{}", if score < 0 { "-" } else { "" }, score.abs() / 10, score.abs() % 10)
}

impl Contest {
    pub fn rules(&self) -> String {
        let line = |wanted: bool, text: &str| if wanted { format!("{text}\n") } else { String::new() };
        let tier = |(at, tier): (usize, &Tier)| {
            let size = |size| match size {
                Size::Places(places) => places.to_string(),
                Size::Percent(percent) => format!("'{percent}%'"),
                Size::AllBut(rest) => format!("'n - {rest}'"),
            };
            let quota = tier.quota.map_or(String::new(), |(top, quota)| {
                format!(", {} = {}", if top { "top" } else { "count" }, size(quota))
            });
            let round = tier.round.map_or(String::new(), |round| format!(", round = '{round}'"));
            format!(
                "{{ name = 'T{at}', ties = '{}'{quota}{round}{} }},\n",
                tier.ties,
                if tier.rural_only { ", when = 'rural'" } else { "" }
            )
        };
        let (direction, second) =
            (if self.descending { "desc" } else { "asc" }, if self.by_penalty { "'penalty asc'" } else { "" });
        [
            format!("[rank]\nby = ['{} {direction}', {second}]\nmethod = '{}'\n", self.key, self.method),
            line(self.within, "within = 'group'"),
            line(self.only, "only = 'official'"),
            line(self.each, "each = 'id'"),
            "[award]\notherwise = 'rest'\n".to_owned(),
            line(self.eligible, "eligible = 'eligible'"),
            line(self.fixed, "fixed = 'fixed'"),
            line(self.field_is_rural, "field = 'rural'"),
            line(self.cap.is_some(), &format!("limit = {{ school = {} }}", self.cap.unwrap_or(0))),
            format!("tiers = [\n{}]\n", self.tiers.iter().enumerate().map(tier).collect::<String>()),
            format!(
                "[output]\ncolumns = ['id', 'rank', 'award', {}]\n",
                if self.shows_all { "'group..fixed'" } else { "" }
            ),
            line(self.each, "each = 'id'"),
        ]
        .concat()
    }

    pub fn tier_name(&self, tier: usize) -> String {
        if tier < self.tiers.len() { format!("T{tier}") } else { "rest".to_owned() }
    }

    pub fn run(&self) -> Result<Results, Error> {
        let cells = |row: &Row| {
            let flags = [row.official, row.eligible, row.rural].map(|flag| flag.to_string());
            let optional = [
                row.score.map(tenths),
                row.penalty.map(|penalty| penalty.to_string()),
                row.fixed.map(|tier| self.tier_name(tier)),
            ];
            [format!("e{}", row.id), row.group.to_owned(), row.school.to_owned()]
                .into_iter()
                .chain(flags)
                .chain(optional.map(Option::unwrap_or_default))
        };
        let rows = self.rows.iter().chain(self.rows.iter().rev().filter(|_| self.each)).map(cells);
        let table = Table::from_rows(
            ["id", "group", "school", "official", "eligible", "rural", "score", "penalty", "fixed"],
            rows,
        )?;
        Rules::parse("rules", &self.rules())?.apply(&table)
    }
}
