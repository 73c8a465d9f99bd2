//! The names that the rules know a table's columns by, where those are not its headers.

use std::collections::HashSet;

use crate::message::{Code, Error, Fault, Phrase, Source};
use crate::table::matched::Matched;
use crate::table::{Heading, Table};
use crate::value::text::name_key;
use crate::wording::nearest;

impl Table {
    /// Does for a table that came from no file what [`ReadOptions::columns`](crate::ReadOptions::columns) does: each pair
    /// is a name in the rules and the header that the table has for it.
    pub fn with_names(mut self, columns: &[(String, String)]) -> Result<Table, Error> {
        let headers = Vec::from_iter(self.columns().map(str::to_owned));
        for (own, named) in self.headings.iter_mut().zip(headings(columns, &headers)?) {
            own.key = named.key;
        }
        self.arrival.unmet_renames = unmet_renames(columns, &headers, &self.sources[0].source);
        // Any roles must now be matched again, around these.
        self.headings.iter_mut().for_each(|heading| heading.many = None);
        self.arrival.matched = Matched { asked: columns.to_vec(), ..Matched::default() };
        Ok(self)
    }

    /// Which of [`Table::columns`], from 0, a name in the rules stands for. For a role of several columns, the first.
    pub fn column_named(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        let first_of_many = self.headings.iter().position(|heading| heading.taken_for() == Some(&key));
        first_of_many.or_else(|| self.headings.iter().position(|heading| heading.key == key))
    }
}

/// A name with the header that was given for it, and the fault of a table that lacks that header.
pub type Unmet = ((String, String), Fault);

pub fn unmet_renames(columns: &[(String, String)], headers: &[String], source: &Source) -> Vec<Unmet> {
    let unmet = columns.iter().filter(|(_, header)| headers.iter().all(|own| name_key(own) != name_key(header)));
    let fault = |(name, header): &(String, String)| {
        let message = say!("files-no-such-header", header = Phrase::column(header), name = Phrase::column(name));
        let help = match nearest(header, headers) {
            Some(near) => say!("files-did-you-mean", name = Phrase::column(near)),
            None => say!(
                "files-headers",
                count = headers.len(),
                headers = Phrase::and(headers.iter().map(Phrase::column), 50)
            ),
        };
        ((name.clone(), header.clone()), Fault::table(Code::BadOption, message).with_help(help).in_source(source))
    };
    unmet.map(fault).collect()
}

pub fn name_twice(name: &str) -> Fault {
    Fault::table(Code::BadOption, say!("files-name-twice", name = Phrase::column(name)))
        .with_help(say!("files-name-twice-help"))
}

/// A name of one column may be given a header for each of several tables, but no table may have two of those.
pub fn check_one_each(columns: &[(String, String)], headers: &[String]) -> Result<(), Fault> {
    let mut seen = HashSet::new();
    let mut met = columns.iter().filter(|(_, header)| headers.iter().any(|own| name_key(own) == name_key(header)));
    met.find(|(name, _)| !seen.insert(name_key(name))).map_or(Ok(()), |(name, _)| Err(name_twice(name)))
}

pub fn headings(columns: &[(String, String)], headers: &[String]) -> Result<Vec<Heading>, Fault> {
    let keys: Vec<String> = headers.iter().map(|header| name_key(header)).collect();
    let met = Vec::from_iter(columns.iter().filter(|(_, header)| keys.contains(&name_key(header))));
    let renames: Vec<(String, String)> = met.iter().map(|(name, header)| (name_key(name), name_key(header))).collect();
    for ((_, key), (_, header)) in renames.iter().zip(met) {
        if renames.iter().filter(|(_, other)| other == key).count() > 1 {
            return Err(Fault::table(Code::BadOption, say!("files-two-names", header = Phrase::column(header)))
                .with_help(say!("files-two-names-help")));
        }
    }
    let heading = |(field, (name, key)): (usize, (&String, String))| {
        let key = match renames.iter().find(|(_, header)| *header == key) {
            Some((name, _)) => name.clone(),
            // The name now means another column.
            None if renames.iter().any(|(name, _)| *name == key) => String::new(),
            None => key,
        };
        Heading { key, ..Heading::new(name, field) }
    };
    Ok(headers.iter().zip(keys).enumerate().map(heading).collect())
}
