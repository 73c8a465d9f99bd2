//! Under `repeats = "first"` or `"last"`: whether the rows that were left out could have changed anything, and whether
//! a form's timestamps show that one of them is the newer.

use crate::engine::plan::Names;
use crate::entrant::guess_header::Header;
use crate::ids::{InputColumn, Row};
use crate::message::{Code, Notice, Notices, Phrase, Weight};
use crate::parallel;
use crate::report::repeats::IdWords;
use crate::rules::spec::{Repeats, Spec};
use crate::table::{Heading, Table};
use crate::value::notation::{Notation, feature};
use crate::value::quantity;

const SETS_A_JOB: usize = 256;

/// The headers of online forms that have no word for a timestamp in them.
const SENDING_TIMES: [&str; 4] = ["completion_time", "submission_time", "submission_date", "完成时间"];

/// How the rows of one id stand to the one that is kept.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Alike,
    Different,
    /// This row differs, and was sent later.
    Newer(Row),
}

struct Comparison<'a> {
    table: &'a Table,
    keeps_last: bool,
    /// The columns whose cells may change a result.
    used: Vec<InputColumn>,
    stamp: Option<InputColumn>,
}

/// `sets` are the rows of each repeated id. `names` are those of the rules that hold the id, which are part of `all_rules`.
pub fn note(all_rules: &Spec, names: &Names, table: &Table, sets: &[Vec<Row>], notices: &mut Notices) {
    if sets.is_empty() {
        return;
    }
    let (comparison, words) = (Comparison::new(all_rules, names, table), IdWords::new(table, names));
    let of_sets = |sets: &[Vec<Row>]| Vec::from_iter(sets.iter().map(|rows| comparison.standing(rows)));
    let mut all = Vec::from_iter(sets.iter().zip(parallel::map(sets.chunks(SETS_A_JOB), of_sets).concat()));
    // Only a few notices are kept, and these matter most.
    all.sort_by_key(|(_, standing)| !matches!(standing, Standing::Newer(_)));
    for (rows, standing) in all {
        let weight = if standing == Standing::Alike { Weight::Information } else { Weight::Result };
        notices.add_as(Code::RepeatedIds, weight, || comparison.notice(&words, rows, standing));
    }
}

impl<'a> Comparison<'a> {
    fn new(all_rules: &Spec, names: &Names, table: &'a Table) -> Comparison<'a> {
        let own =
            || table.headings.iter_enumerated().filter(|(_, heading)| !heading.is_joined() && !heading.is_missing);
        let is_stamp = |it: &Heading| Header::of(it) == Header::Stamp || SENDING_TIMES.contains(&it.key.as_str());
        let stamp = own().find(|(_, heading)| is_stamp(heading)).map(|(column, _)| column);
        // Where the rules go on in a further stage, these names do not know which columns that uses.
        let knows_uses = all_rules.before.is_none() && all_rules.unfold.is_none();
        let named = Vec::from_iter(names.spec.mentions().flat_map(|(mention, part)| names.inputs(mention, part)));
        let is_used = |column: &InputColumn| !names.id.contains(column) && (!knows_uses || named.contains(column));
        let used = own().map(|(column, _)| column).filter(is_used).collect();
        Comparison { table, keeps_last: names.spec.input.repeats == Repeats::Last, used, stamp }
    }

    fn kept(&self, rows: &[Row]) -> Row {
        if self.keeps_last { rows[rows.len() - 1] } else { rows[0] }
    }

    fn standing(&self, rows: &[Row]) -> Standing {
        let (table, kept) = (self.table, self.kept(rows));
        let differs = |row: &Row| self.used.iter().any(|it| table.cell(*row, *it) != table.cell(kept, *it));
        let mut standing = Standing::Alike;
        for row in rows.iter().copied().filter(|row| *row != kept).filter(differs) {
            // Under `first`, the rules may well want the oldest.
            if self.keeps_last && self.is_newer(row, kept) {
                return Standing::Newer(row);
            }
            standing = Standing::Different;
        }
        standing
    }

    /// Where `3/4` could be either of two days, both readings must say so.
    fn is_newer(&self, row: Row, kept: Row) -> bool {
        let Some(stamp) = self.stamp else { return false };
        let cells = [row, kept].map(|row| self.table.cell(row, stamp));
        let is_newer = |month_first| {
            let read = |cell: &str| quantity::read(cell, Notation { month_first, ..Notation::default() }).ok();
            let date = |cell: &str| read(cell).filter(|(_, features)| features & feature::DATE != 0);
            Some(date(&cells[0])?.0 > date(&cells[1])?.0)
        };
        match is_newer(false) {
            Some(false) => false,
            day_first => is_newer(true).or(day_first).unwrap_or(false),
        }
    }

    fn notice(&self, words: &IdWords, rows: &[Row], standing: Standing) -> Notice {
        match standing {
            Standing::Alike => words.dropped(rows, self.keeps_last, Some(say!("resent-alike"))),
            Standing::Different => words.dropped(rows, self.keeps_last, None),
            Standing::Newer(row) => {
                let column = Phrase::column(self.stamp.map_or("", |stamp| &self.table.headings[stamp].name));
                let newer = say!("resent-newer", row = self.table.row_named(row), column = column.clone());
                words.dropped(rows, self.keeps_last, Some(newer)).with_help(say!("resent-newer-help", column = column))
            }
        }
    }
}
