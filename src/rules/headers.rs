//! Finds the columns that a name or a range means among a table's headings.

use std::collections::HashMap;

use typed_index_collections::TiVec;

use super::spec::Columns;
use crate::expr::Name;
use crate::ids::{Id, IdRange, InputColumn};
use crate::message::{Code, Fault};
use crate::table::{Heading, Role};
use crate::wording::{brief, quoted};

pub struct Headers {
    by_key: HashMap<String, InputColumn>,
    /// The columns of each role that has several.
    many: HashMap<String, Vec<InputColumn>>,
    missing: Vec<InputColumn>,
    roles: TiVec<InputColumn, Role>,
    /// With no table the headings are just the names that the rules need, in an order that means nothing.
    pub in_table_order: bool,
}

pub fn runs_backward(first: &Name, last: &Name, among: &str) -> Fault {
    let [a, b] = [first, last].map(|name| brief(&name.text));
    let message = format!("the range {a}..{b} runs backward: in {among} {} comes first", quoted(&b));
    Fault::rules(Code::BadRange, first.span.to(last.span), message).with_help(format!("write {b}..{a}"))
}

impl Headers {
    pub fn new(headings: &[Heading]) -> Headers {
        let all = InputColumn::all(headings.len()).zip(headings).filter(|(_, heading)| heading.role != Role::Gone);
        let mut many = HashMap::<String, Vec<InputColumn>>::new();
        for (column, role) in all.clone().filter_map(|(column, heading)| Some((column, heading.taken_for()?))) {
            many.entry(role.to_owned()).or_default().push(column);
        }
        Headers {
            many,
            missing: all.clone().filter(|(_, heading)| heading.is_missing).map(|(column, _)| column).collect(),
            by_key: all.map(|(column, heading)| (heading.key.clone(), column)).collect(),
            roles: headings.iter().map(|heading| heading.role).collect(),
            in_table_order: true,
        }
    }

    pub fn get(&self, key: &str) -> Option<InputColumn> {
        self.by_key.get(key).copied()
    }

    pub fn is_many(&self, key: &str) -> bool {
        self.many.contains_key(key)
    }

    /// Whether it is the blank column of a missing optional role.
    pub fn is_missing(&self, column: InputColumn) -> bool {
        self.missing.contains(&column)
    }

    pub fn role(&self, column: InputColumn) -> Role {
        self.roles[column]
    }

    /// `None` unless both ends are there.
    pub fn range(&self, first: &Name, last: &Name) -> Option<Result<Vec<InputColumn>, Fault>> {
        if let Some(columns) = self.many.get(&first.key).filter(|_| last.is_open_end()) {
            return Some(Ok(columns.clone()));
        } else if let Some(spelled_so) = self.get(&last.key).filter(|_| last.is_open_end()) {
            return Some(Ok(vec![spelled_so]));
        }
        let from = self.get(&first.key)?;
        let to = if last.is_open_end() {
            self.roles.keys().rfind(|at| self.roles[*at] == self.roles[from])?
        } else {
            self.get(&last.key)?
        };
        // What only a later file has, or what unfolding has used up, lies in no range that it does not end.
        let is_spanned = |column: &InputColumn| [self.roles[from], self.roles[to]].contains(&self.roles[*column]);
        Some(match self.in_table_order {
            false => Ok(vec![from, if last.is_open_end() { from } else { to }]),
            true if from > to => Err(runs_backward(first, last, "the table")),
            true => Ok((from..to.plus(1)).iter().filter(is_spanned).collect()),
        })
    }

    pub fn columns(&self, columns: &Columns) -> Option<Result<Vec<InputColumn>, Fault>> {
        match columns {
            Columns::One(name) => Some(Ok(vec![self.get(&name.key)?])),
            Columns::Range(first, last) => self.range(first, last),
        }
    }
}
