//! What the rules say about their tables: roles, `[input]`, `[unfold]` and joins.

use std::sync::Arc;

use crate::expr::{Name, ParsedExpr};
use crate::message::Span;
use crate::table::{DefaultCell, Reading};
use crate::value::text::BlankWords;

/// A role of `[expects]`: a column that the rules need, and how to find it in a table.
#[derive(Clone, Debug)]
pub struct Expected {
    pub name: Name,
    pub about: Option<String>,
    /// Best first, with `*` for any text.
    pub headers: Vec<(String, Span)>,
    pub is_optional: bool,
    pub is_many: bool,
    /// Whether `[match]` says that no column fills it.
    pub is_declined: bool,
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
    /// The columns by which the rows that several tables have for one entrant become one row.
    pub merge: Vec<Name>,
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

impl Columns {
    pub fn first(&self) -> &Name {
        let (Columns::One(name) | Columns::Range(name, _)) = self;
        name
    }
}

impl Join {
    /// Whether its table may come from outside the rules. `rows` with only a header give way to one.
    pub fn takes_table(&self) -> bool {
        self.rows.as_ref().is_none_or(|(rows, _)| rows.lines().filter(|line| !line.trim().is_empty()).count() < 2)
    }
}

impl Unfold {
    /// In the order of the table.
    pub fn new_columns(&self) -> impl Iterator<Item = &Name> {
        self.number.iter().chain(&self.label).chain(self.into.iter().map(|(name, _)| name))
    }
}

/// One `[[read]]`: how a file or a sheet is read, and what it is for.
#[derive(Clone, Debug, Default)]
pub struct Read {
    /// A name without folders, with `*` for any text. With none, it gives the ways of reading every file.
    pub file: Option<String>,
    pub sheet: Option<String>,
    pub part: TablePart,
    /// Its value of `input.source`.
    pub called: Option<String>,
    /// The line of its header.
    pub header: Option<usize>,
    pub format: Option<&'static str>,
    pub encoding: Option<String>,
    pub decimal: Option<char>,
    pub keep_rows: Option<bool>,
    /// The key of a header, and what it is read as.
    pub rename: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum TablePart {
    #[default]
    Input,
    /// The table of the join with this name.
    Joined(String),
    Unused,
}
