//! What a rules file says, with the place of each part.

use super::format::Format;
use crate::expr::{Name, ParsedExpr, ParsedKey};
use crate::ids::{NewColumn, TierId};
use crate::table::Reading;
use crate::value::text::BlankWords;
use crate::value::{List, Rounding};
use std::collections::HashMap;
use std::sync::Arc;
use typed_index_collections::TiVec;

#[derive(Debug, Default)]
pub struct Spec {
    pub name: String,
    pub text: String,
    pub title: Option<String>,
    pub input: Input,
    /// The new columns: formulas, then rankings, then awards, each in the order of the file.
    pub columns: TiVec<NewColumn, Definition>,
    /// The new column for each name's key.
    pub by_key: HashMap<String, NewColumn>,
    pub output: Output,
}

#[derive(Debug, Default)]
pub struct Input {
    pub columns: Vec<Name>,
    pub id: Vec<Name>,
    pub types: Vec<(Columns, Reading)>,
    pub blank: BlankWords,
    pub skip: Option<ParsedExpr>,
    pub require: Vec<ParsedExpr>,
}

/// One column, or those from one to another in the file.
#[derive(Debug)]
pub enum Columns {
    One(Name),
    Range(Name, Name),
}

#[derive(Debug)]
pub struct Definition {
    pub name: Name,
    pub rule: Rule,
}

#[derive(Debug)]
pub enum Rule {
    Formula(ParsedExpr),
    Ranking(Ranking),
    Award(Arc<Award>),
}

#[derive(Debug)]
pub struct Ranking {
    pub by: Vec<ParsedKey>,
    pub within: Vec<Name>,
    pub only: Option<ParsedExpr>,
    pub each: Vec<Name>,
    pub method: Method,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Competition,
    Dense,
    Modified,
    Fractional,
    Ordinal,
}

#[derive(Debug)]
pub struct Award {
    pub ranking: Option<NewColumn>,
    pub eligible: Option<ParsedExpr>,
    pub fixed: Option<ParsedExpr>,
    pub caps: Vec<(Name, ParsedExpr)>,
    pub field: Field,
    pub tiers: TiVec<TierId, Tier>,
    /// The values of the column: tier names by first appearance, then `otherwise`.
    pub values: Arc<List>,
    /// A position in `values`.
    pub otherwise: Option<usize>,
}

#[derive(Debug)]
pub enum Field {
    RankedAndEligible,
    Where(ParsedExpr),
    Size(u64),
}

#[derive(Debug)]
pub struct Tier {
    pub name: String,
    /// A position in the award's `values`; `None` for a blank.
    pub value: Option<usize>,
    pub when: Option<ParsedExpr>,
    pub quota: Option<Quota>,
    pub ties: Ties,
    pub never_over: Option<u64>,
}

#[derive(Debug)]
pub struct Quota {
    /// An expression of `n`, or the share of it.
    pub expr: ParsedExpr,
    pub is_share: bool,
    /// `top`, and not `count`.
    pub cumulative: bool,
    pub rounding: Rounding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    Include,
    Exclude,
    Split,
    Nearest,
    Midrank,
    Stop,
}

#[derive(Debug, Default)]
pub struct Output {
    pub columns: Vec<Columns>,
    pub order: Vec<ParsedKey>,
    pub only: Option<ParsedExpr>,
    pub each: Vec<Name>,
    pub format: Option<Format>,
}

/// What `fixed` gives an entrant.
#[derive(Clone, Copy)]
pub enum Override {
    Tier(TierId),
    Otherwise,
}

impl Award {
    pub fn override_named(&self, text: &str) -> Option<Override> {
        let Some(value) = self.values.position(text) else {
            return text.eq_ignore_ascii_case("otherwise").then_some(Override::Otherwise);
        };
        Some(self.tiers.position(|tier| tier.value == Some(value)).map_or(Override::Otherwise, Override::Tier))
    }

    /// How many of its values are the names of tiers. They come first.
    pub fn tier_values(&self) -> usize {
        self.tiers.iter().filter_map(|tier| tier.value).max().map_or(0, |last| last + 1)
    }

    pub fn field_condition(&self) -> Option<&ParsedExpr> {
        if let Field::Where(condition) = &self.field { Some(condition) } else { None }
    }

    pub fn conditions(&self) -> impl Iterator<Item = &ParsedExpr> {
        self.eligible.iter().chain(self.field_condition()).chain(self.tiers.iter().flat_map(|tier| &tier.when))
    }
}

impl Tier {
    pub fn is_cumulative(&self) -> bool {
        self.quota.as_ref().is_some_and(|quota| quota.cumulative)
    }
}

impl Spec {
    pub fn first_ranking(&self) -> Option<NewColumn> {
        self.columns.position(|column| matches!(column.rule, Rule::Ranking(_)))
    }
}
