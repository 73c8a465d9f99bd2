//! What a rules file says, with the place of each part.

use std::collections::HashMap;
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::format::Format;
use super::options::RuleOptions;
use crate::expr::settings::Settings;
use crate::expr::{Name, ParsedExpr, ParsedKey};
use crate::ids::{NewColumn, TierId};
use crate::message::{Error, Language, Span, Weight};
use crate::table::{DefaultCell, Reading};
use crate::value::text::{BlankWords, name_key};
use crate::value::{List, Rounding};

#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub name: String,
    pub text: String,
    pub title: Option<String>,
    /// These two describe the file in a list.
    pub topic: Option<String>,
    pub about: Option<String>,
    pub language: Language,
    /// What was changed from outside the text.
    pub options: RuleOptions,
    pub settings: Settings,
    pub expects: Vec<Expected>,
    pub input: Input,
    pub unfold: Option<Unfold>,
    /// Where `[unfold]` or `complete` changes the rows: rules of just `id`, `repeats`, `skip` and `require`, which speak
    /// of the rows as they were read. `input` then lacks those four.
    pub before: Option<Arc<Spec>>,
    /// The new columns: formulas, then rankings, then awards, each in the order of the file. The joins follow
    /// them, since they too take their turn after the columns that they use.
    pub columns: TiVec<NewColumn, Definition>,
    /// The new column for each name's key.
    pub by_key: HashMap<String, NewColumn>,
    pub is_preset: bool,
    pub certificate: Certificate,
    /// The views, of which there is at least one except in `before`; and then who gets a certificate, if that has a text.
    pub outputs: Vec<Output>,
    pub notices: Vec<NoticeRule>,
    /// `[headings]`, by the key of a column's name.
    pub common_headings: HashMap<String, String>,
    /// What reasons call a column, by the key of its name: its common heading, or else the first that a view gives it.
    pub headings: HashMap<String, String>,
}

/// A role of `[expects]`: a column that the rules need, and how to find it in a table.
#[derive(Clone, Debug)]
pub struct Expected {
    pub name: Name,
    pub about: Option<String>,
    /// Best first, with `*` for any text.
    pub headers: Vec<(String, Span)>,
    pub is_optional: bool,
    pub is_many: bool,
    /// For a column of a joined table only: the key of that table's name.
    pub table: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Input {
    pub columns: Vec<Name>,
    pub id: Vec<Name>,
    /// For an id that occurs again. Never `Add`.
    pub repeats: Repeats,
    pub name: Option<Called>,
    pub same: Vec<Same>,
    pub types: Vec<(Columns, Reading)>,
    pub blank: BlankWords,
    pub skip: Option<ParsedExpr>,
    /// Words that stand where a name would, in a row that is to be left out.
    pub nobody: BlankWords,
    pub require: Vec<ParsedExpr>,
    /// Names of sheets, with `*` for any text.
    pub sheets: Vec<(String, Span)>,
    pub source: Option<Name>,
    pub heading: Option<Name>,
    pub carry: Vec<Columns>,
    pub defaults: Vec<(Columns, Arc<DefaultCell>)>,
    pub complete: Vec<Name>,
}

#[derive(Clone, Debug)]
pub struct Unfold {
    /// Each new column, and those that fill it.
    pub into: Vec<(Name, Vec<Columns>)>,
    /// For each of those, whether it names its columns as a list, and so never means a score in one cell.
    pub are_lists: Vec<bool>,
    pub number: Option<Name>,
    pub label: Option<Name>,
    /// A position in `into`.
    pub needs: Option<usize>,
    /// Whether all that needs no part is worked out on the whole rows.
    pub keeps_rows: bool,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Join {
    pub table: Name,
    pub about: Option<String>,
    /// The table itself, and the line of the rules on which it starts.
    pub rows: Option<(String, usize)>,
    /// Each key column of that table, and ours.
    pub on: Vec<[Name; 2]>,
    /// Columns that tell apart the rows with one key, as far as both tables have them.
    pub apart: Vec<Name>,
    pub allows_missing: bool,
    pub spare: Spare,
    pub repeats: Repeats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spare {
    Tell,
    Error,
    Ignore,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeats {
    #[default]
    Error,
    First,
    Last,
    Add,
}

/// What entrants are called.
#[derive(Clone, Debug)]
pub enum Called {
    Columns(Vec<Name>),
    Expression(ParsedExpr),
}

/// One entry of `input.same`.
#[derive(Clone, Debug)]
pub struct Same {
    pub column: Name,
    /// The spellings of each entrant, who is written with the first.
    pub entrants: Vec<Vec<String>>,
}

/// One column, or those from one to another in the file.
#[derive(Clone, Debug)]
pub enum Columns {
    One(Name),
    Range(Name, Name),
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: Name,
    pub rule: Rule,
}

#[derive(Clone, Debug)]
pub enum Rule {
    Formula(ParsedExpr),
    Ranking(Ranking),
    Award(Arc<Award>),
    /// No column of its own: it brings in those of another table.
    Join(Arc<Join>),
}

#[derive(Clone, Debug)]
pub struct Ranking {
    pub by: Vec<ParsedKey>,
    pub within: Vec<Name>,
    pub only: Option<ParsedExpr>,
    pub each: Vec<Name>,
    pub called: Option<Called>,
    pub method: Method,
    pub among_tied: AmongTied,
    /// How often every two of a set must have played for head to head to split it.
    pub meetings: u64,
}

/// What head to head does with those whom it leaves level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AmongTied {
    #[default]
    Once,
    Again,
    Restart,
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

#[derive(Clone, Debug)]
pub struct Award {
    pub ranking: Option<NewColumn>,
    pub eligible: Option<ParsedExpr>,
    pub fixed: Option<ParsedExpr>,
    pub caps: Vec<(Name, ParsedExpr)>,
    pub field: Field,
    /// The columns of an entrant who may hold only one place; none where each row stands by itself.
    pub one_per: Vec<Name>,
    pub prefer: Vec<ParsedKey>,
    pub tiers: TiVec<TierId, Tier>,
    /// The values of the column: tier names by first appearance, then `otherwise`.
    pub values: Arc<List>,
    /// A position in `values`.
    pub otherwise: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Field {
    RankedAndEligible,
    Where(ParsedExpr),
    Size(u64),
}

#[derive(Clone, Debug)]
pub struct Tier {
    pub name: String,
    /// A position in the award's `values`; `None` for a blank.
    pub value: Option<usize>,
    pub when: Option<ParsedExpr>,
    pub quota: Option<Quota>,
    pub ties: Ties,
    pub never_over: Option<u64>,
    /// Under `one_per`: whether it ends an entrant's search.
    pub holds: bool,
}

#[derive(Clone, Debug)]
pub struct Quota {
    /// An expression of `n` and of columns that a whole group shares; or a share of `n`.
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

#[derive(Clone, Debug, Default)]
pub struct Output {
    pub name: Option<String>,
    /// Where `name` is a translation: what it was, by which the view can still be asked for.
    pub english_name: Option<String>,
    pub columns: Vec<Columns>,
    pub order: Vec<ParsedKey>,
    pub only: Option<ParsedExpr>,
    pub each: Vec<Name>,
    pub format: Option<Format>,
    pub hide: Vec<Columns>,
    pub headings: Vec<(Name, String)>,
    pub split: Vec<Name>,
    pub across: Option<Across>,
    pub marks_dropped: bool,
    /// The columns whose reasons are published; `None` for all.
    pub reasons: Option<Vec<Name>>,
    /// For a certificate, which has no columns: what stands between braces in its text.
    pub braces: Option<Vec<ParsedExpr>>,
}

#[derive(Clone, Debug)]
pub struct NoticeRule {
    pub when: ParsedExpr,
    /// With marks for its braces, as the text of a [`Certificate`] has.
    pub text: String,
    pub braces: Vec<ParsedExpr>,
    pub help: Option<String>,
    pub weight: Weight,
    /// Whether it stops the run.
    pub is_error: bool,
}

#[derive(Clone, Debug)]
pub struct Certificate {
    /// Markdown, in which the number of each pair of braces stands between [`Certificate::MARK`]s.
    pub text: Option<String>,
    pub paper: Paper,
    pub per_page: usize,
}

/// In tenths of a millimetre.
#[derive(Clone, Copy, Debug)]
pub struct Paper {
    pub width: usize,
    pub height: usize,
}

impl Paper {
    pub const A4: Paper = Paper { width: 2100, height: 2970 };
    pub const LETTER: Paper = Paper { width: 2159, height: 2794 };

    pub const fn sideways(self) -> Paper {
        Paper { width: self.height, height: self.width }
    }
}

impl Certificate {
    /// Unicode keeps it for a program's own use, and Markdown takes it for a letter.
    pub const MARK: char = '\u{FDD0}';
}

impl Default for Certificate {
    fn default() -> Certificate {
        Certificate { text: None, paper: Paper::A4.sideways(), per_page: 1 }
    }
}

#[derive(Clone, Debug)]
pub struct Across {
    /// The column that has a value for each new column.
    pub by: Name,
    pub values: Vec<Name>,
    /// Whether each heading also names which of the values it has.
    pub is_list: bool,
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

    pub fn quotas(&self) -> impl Iterator<Item = &ParsedExpr> {
        self.tiers.iter().filter_map(|tier| Some(&tier.quota.as_ref()?.expr))
    }

    pub fn conditions(&self) -> impl Iterator<Item = &ParsedExpr> {
        self.eligible.iter().chain(self.field_condition()).chain(self.tiers.iter().flat_map(|tier| &tier.when))
    }
}

impl Quota {
    pub fn uses_columns(&self) -> bool {
        self.expr.ast.mentions().next().is_some()
    }
}

impl NoticeRule {
    pub fn expressions(&self) -> impl Iterator<Item = &ParsedExpr> {
        [&self.when].into_iter().chain(&self.braces)
    }
}

impl Output {
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("Results")
    }

    pub fn is_called(&self, name: &str) -> bool {
        [self.name()].into_iter().chain(self.english_name.as_deref()).any(|own| name_key(own) == name_key(name))
    }
}

impl Join {
    /// Whether its table may come from outside the rules. `rows` with only a header give way to one.
    pub fn takes_table(&self) -> bool {
        self.rows.as_ref().is_none_or(|(rows, _)| rows.lines().filter(|line| !line.trim().is_empty()).count() < 2)
    }
}

impl Tier {
    pub fn is_cumulative(&self) -> bool {
        self.quota.as_ref().is_some_and(|quota| quota.cumulative)
    }
}

impl Unfold {
    /// In the order of the table.
    pub fn new_columns(&self) -> impl Iterator<Item = &Name> {
        self.number.iter().chain(&self.label).chain(self.into.iter().map(|(name, _)| name))
    }
}

impl Spec {
    /// Finds an error's places in this text, and puts it in this language. Whatever leaves the library passes here.
    pub fn told(&self, error: impl Into<Error>) -> Error {
        error.into().in_rules(&self.name, &self.text).in_language(self.language)
    }

    pub fn joins(&self) -> impl Iterator<Item = (NewColumn, &Arc<Join>)> {
        self.columns
            .iter_enumerated()
            .filter_map(|(at, column)| if let Rule::Join(join) = &column.rule { Some((at, join)) } else { None })
    }

    /// The `[input]` that has `id`, `repeats`, `skip` and `require`.
    pub fn checks(&self) -> &Input {
        &self.before.as_deref().unwrap_or(self).input
    }

    pub fn view_count(&self) -> usize {
        self.outputs.len() - usize::from(self.certificate.text.is_some())
    }

    pub fn first_ranking(&self) -> Option<NewColumn> {
        self.columns.position(|column| matches!(column.rule, Rule::Ranking(_)))
    }
}
