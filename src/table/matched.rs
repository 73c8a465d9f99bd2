//! What is kept of how a table's columns came to fill the roles of `[expects]`.

use crate::message::{Phrase, Source, Weight};

#[derive(Clone, Default)]
pub struct Matched {
    /// Which roles were looked for, as `Spec::roles_key` gives them. Other rules must match the table afresh.
    pub roles: String,
    /// The key of the join that it was matched for; `None` for the input.
    pub join: Option<String>,
    /// The user's own pairs of a name in the rules and a header.
    pub asked: Vec<(String, String)>,
    pub choices: Vec<Choice>,
    /// For a table that is yet to be matched.
    pub waiting: Option<Waiting>,
}

/// What a table was read as.
#[derive(Clone, Default)]
pub struct Waiting {
    /// The name of its join; `None` for the input.
    pub join: Option<String>,
    pub is_one_of_several: bool,
}

/// A role that several columns of one file have a claim to.
#[derive(Clone)]
pub struct Choice {
    pub role: String,
    pub taken: String,
    pub others: Vec<String>,
    pub source: Source,
    pub how: Choosing,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Choosing {
    /// The `others` would fit too.
    Best,
    /// The `others` are all the parts of a name, and fill the role together.
    Parts { is_asked: bool },
    /// The `others` are all the parts of a name, and only one of them fills the role.
    Half,
}

/// What a role of several columns made of one column.
#[derive(Clone, Debug)]
pub struct Among {
    /// The key of the role's name.
    pub role: String,
    pub how: Taking,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Taking {
    /// The user named it, or both ends of a range that holds it.
    Asked,
    /// The role's `headers` do.
    Header,
    /// It lies in a range with no last column.
    Range,
    /// Its cells look like results.
    Numbers,
    /// It was not taken. The phrase has its header, and the reason. The weight says whether it may well be a result.
    PassedOver(Phrase, Weight),
}

impl Among {
    pub fn is_taken(&self) -> bool {
        !matches!(self.how, Taking::PassedOver(..))
    }
}
