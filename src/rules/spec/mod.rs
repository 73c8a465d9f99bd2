//! What a rules file says, with the place of each part.

mod award;
mod input;
mod output;

pub use award::{Award, Field, Override, Quota, Tier, Ties};
pub use input::{Called, Columns, Expected, Input, Join, Read, Repeats, Same, Spare, TablePart, Unfold};
pub use output::{Across, Certificate, Gap, Look, NoticeRule, Output, Paper, Usual};

use std::collections::HashMap;
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::options::RuleOptions;
use crate::expr::settings::Settings;
use crate::expr::{Name, ParsedExpr, ParsedKey};
use crate::ids::NewColumn;
use crate::message::{Error, Language, Span};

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
    /// `[match]`: pairs of a name in the rules and the header that a table has for it.
    pub matches: Vec<(String, String)>,
    pub reads: Vec<Read>,
    /// The only input columns that may be written; `None` for all.
    pub publish: Option<Vec<Columns>>,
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
    pub certificates: Vec<Certificate>,
    /// The views, of which there is at least one except in `before`; and then those of the certificates that have one.
    pub outputs: Vec<Output>,
    pub notices: Vec<NoticeRule>,
    /// `[headings]`, by the key of a column's name.
    pub common_headings: HashMap<String, String>,
    /// What reasons call a column, by the key of its name: its common heading, or else the first that a view gives it.
    pub headings: HashMap<String, String>,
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
    pub called: Option<Box<Called>>,
    pub method: Method,
    pub among_tied: AmongTied,
    /// How often every two of a set must have played for head to head to split it.
    pub meetings: u64,
    pub decisions: Vec<Arc<Decision>>,
}

/// What a person has decided about one tie. It holds only while just these entrants are level.
#[derive(Clone, Debug)]
pub struct Decision {
    /// The columns that tell who is meant.
    pub id: Vec<Name>,
    /// Each entrant's cells in those, folded. Unless they share, the first is ahead.
    pub entrants: Vec<Vec<String>>,
    /// Each entrant's last cell, as it was typed.
    pub names: Vec<String>,
    pub settled: Settled,
    pub why: Option<String>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settled {
    InOrder,
    ByLots,
    /// They stay level, and all get a prize for which they tie.
    Shared,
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
        self.output_of_certificate(0)
    }

    /// Where it stands among `outputs`, if it has one.
    pub fn output_of_certificate(&self, at: usize) -> usize {
        self.outputs.len() - self.certificates.iter().skip(at).filter(|kind| kind.has_output).count()
    }

    /// Whether each of several tables of results must have a column that the rules need.
    pub fn is_in_each_table(&self, key: &str) -> bool {
        self.input.merge.is_empty() || self.input.merge.iter().any(|name| name.key == key)
    }

    pub fn first_ranking(&self) -> Option<NewColumn> {
        self.columns.position(|column| matches!(column.rule, Rule::Ranking(_)))
    }
}
