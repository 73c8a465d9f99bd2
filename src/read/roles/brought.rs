//! What the roles make of the columns that a join brings in.

use std::collections::{HashMap, HashSet};

use super::parts;
use crate::rules::spec::{Join, Spec};
use crate::table::{Heading, Joined, Table};
use crate::value::text::name_key;

pub struct Brought<'a> {
    spec: &'a Spec,
    join: &'a Join,
    table: &'a Table,
    /// Whether the table is just a header in the rules, for which no other was given.
    is_absent: bool,
    /// The key of the header of each column that is there already, by the column's own key.
    known: HashMap<String, String>,
    /// The roles of several columns that are filled already.
    many: HashSet<String>,
    /// The keys that the rules name, where any other column may be left out.
    needed: Option<HashSet<&'a str>>,
}

impl<'a> Brought<'a> {
    /// `headings` are the input's, and those of earlier joins.
    pub fn new(spec: &'a Spec, join: &'a Join, joined: &'a Joined, headings: &[Heading]) -> Brought<'a> {
        let headings = if spec.expects.is_empty() { &[] } else { headings };
        let lists_all = spec.outputs.iter().all(|view| !view.columns.is_empty() || view.braces.is_some());
        let needed = || spec.needs().into_iter().map(|need| need.name.key.as_str()).collect();
        Brought {
            spec,
            join,
            table: &joined.table,
            is_absent: joined.size() == 0 && joined.table.name() == spec.name,
            known: headings.iter().map(|heading| (heading.key.clone(), name_key(&heading.name))).collect(),
            many: headings.iter().filter_map(Heading::taken_for).map(str::to_owned).collect(),
            needed: (lists_all && spec.has_own_roles(join)).then(needed),
        }
    }

    /// Says whether a column is to be brought in, and takes from it a role that is filled already.
    pub fn admits(&self, heading: &mut Heading) -> bool {
        heading.many.take_if(|mark| self.many.contains(&mark.role));
        match self.spec.role(&heading.key) {
            Some(role) if role.belongs_to(self.join) => {
                heading.is_missing = role.is_optional && self.is_absent;
                return true;
            }
            Some(_)
                if self.known.contains_key(&heading.key) && parts::put_together(self.table, &heading.key).is_some() =>
            {
                return false;
            }
            Some(_) if self.known.get(&heading.key).is_some_and(|header| *header != name_key(&heading.name)) => {
                heading.give_up_role();
            }
            _ => {}
        }
        // A table that is joined for its own roles may be an earlier result, with all our columns over again.
        self.needed.as_ref().is_none_or(|needed| {
            if self.known.contains_key(&heading.key) {
                needed.contains(name_key(&format!("{}_{}", self.join.table.text, heading.key)).as_str())
            } else {
                !self.spec.by_key.contains_key(&heading.key) || needed.contains(heading.key.as_str())
            }
        })
    }
}
