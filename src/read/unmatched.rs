//! Reading in two halves, so that corrections can come between: first the rows, and then which column is which.
//!
//! The first half is the slow one, and its tables are kept while results are typed. It also settles which rows are
//! totals or titles, so no correction can change that, and a typed row is never taken for one.

use super::asked::with_matches;
use super::job::Job;
use super::listed;
use super::options::{InputFormat, ReadOptions};
use crate::ids::{Id, InputColumn};
use crate::message::Error;
use crate::rules::spec::Spec;
use crate::table::matched::Waiting;
use crate::table::{Heading, Table};

/// A file that `is_typed` was written by the app, so there is nothing to guess about it.
pub fn tables(name: &str, bytes: Vec<u8>, is_typed: bool, spec: &Spec, is_stacked: bool) -> Result<Vec<Table>, Error> {
    let mut options = ReadOptions { leaves_unmatched: true, ..ReadOptions::default() };
    if is_typed {
        (options.format, options.delimiter, options.header) = (Some(InputFormat::Csv), Some(','), Some(1));
        (options.encoding, options.keep_rows) = (Some("utf-8".into()), true);
    }
    listed::tables(name, bytes, spec, &options, is_stacked)
}

pub fn matched(mut table: Table, spec: &Spec) -> Result<Table, Error> {
    let Waiting { join, is_one_of_several } = table.arrival.matched.waiting.take().unwrap_or_default();
    let options = ReadOptions { table: join, columns: with_matches(spec, &[]), ..ReadOptions::default() };
    let mut job = Job::new(table.name(), spec, &options, is_one_of_several)?;
    job.source = table.sources[0].source.clone();
    let finish = || {
        let headers = Vec::from_iter(table.columns().map(str::to_owned));
        let (headings, choices) = job.matcher.headings(&headers, &job.source)?;
        table.arrival.unmet_renames = job.matcher.unmet(&headers, &job.source);
        let holds_values = |heading: &Heading| table.holds_values(&table.headings[InputColumn::new(heading.field)]);
        job.check_single_columns(&headings, &table.arrival.unmet_renames, &holds_values)?;
        table.headings.iter_mut().zip(headings).for_each(|(own, matched)| own.key = matched.key);
        job.match_the_rest(table, choices)
    };
    finish().map_err(|error| error.in_source(&job.source))
}

/// The input of a run, from its matched tables.
pub fn gathered(tables: Vec<Table>, spec: &Spec) -> Result<Table, Error> {
    listed::gather(tables, spec, &ReadOptions::default())
}
