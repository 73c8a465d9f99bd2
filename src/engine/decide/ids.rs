//! Finds the rows that have no id, and those that share one. It needs no column to be loaded, so a repeat can be
//! dropped before any of its cells is read.

use crate::engine::plan::Names;
use crate::entrant::repeats::{Alike, equal_in, folded_cells, hash_rows, repeated_by};
use crate::expr::Name;
use crate::ids::{Id, InputColumn, Row};
use crate::parallel;
use crate::rules::spec::{Repeats, Rule, Spec};
use crate::table::Table;

const SETS_A_JOB: usize = 256;

#[derive(Default)]
pub struct IdCheck {
    pub blank: Vec<Row>,
    /// The rows of each id that has several, in the order in which the repeats are met.
    pub repeats: Vec<Vec<Row>>,
    /// Two rows whose ids differ only as equal texts may, and which the rules would then take for one entrant.
    pub merged: Vec<[Row; 2]>,
}

/// An `each` or a `one_per` that goes by a column of the id.
struct Merging {
    /// Its columns of the table, with those of its ranking's groups.
    columns: Vec<InputColumn>,
    /// The columns of the id that it does not go by.
    others: Vec<InputColumn>,
}

impl IdCheck {
    /// `names` are those of the rules that hold the id. Under `[unfold]` or `complete`, `all_rules` has more.
    pub fn new(table: &Table, names: &Names, all_rules: &Spec) -> IdCheck {
        let (input, id) = (&names.spec.input, &names.id);
        if input.id.is_empty() {
            return IdCheck::default();
        }
        let alike = Alike::new(table.row_count(), |rows| hash_rows(table, id, &Vec::from_iter(rows.map(Row::new))));
        let rows_of = |set: &[u32]| Vec::from_iter(set.iter().map(|row| Row::new(*row as usize)));
        // An id of several columns may lack a part, as a name may; it is blank when all of them are. One that is
        // just an invisible sign hashes as a blank does.
        let is_blank = |row: &Row| id.iter().all(|column| table.cell(*row, *column).is_empty());
        let (blank, only_signs): (Vec<Row>, Vec<Row>) = rows_of(&alike.blank).into_iter().partition(is_blank);

        let mergings = mergings(names, all_rules);
        let look_at = |rows: &[Row], found: &mut IdCheck| {
            if input.repeats != Repeats::Error {
                return found.repeats.extend(equal_in(table, id, rows));
            }
            found.repeats.extend(repeated_by(rows, |row| cells(table, id, row)));
            found.merged.extend(mergings.iter().find_map(|merging| merging.first_pair(table, id, rows)));
        };
        let mut found = IdCheck { blank, ..IdCheck::default() };
        look_at(&only_signs, &mut found);
        let look_at_all = |sets: &[Vec<u32>]| {
            let mut found = IdCheck::default();
            sets.iter().for_each(|set| look_at(&rows_of(set), &mut found));
            found
        };
        for more in parallel::map(alike.sets.chunks(SETS_A_JOB), look_at_all) {
            found.repeats.extend(more.repeats);
            found.merged.extend(more.merged);
        }
        found.repeats.sort_unstable_by_key(|rows| rows[1]);
        found
    }

    /// Leaves only the first or the last row of each id in the table.
    pub fn drop_repeats(&mut self, table: &mut Table, keeps_last: bool) {
        if self.repeats.is_empty() {
            return;
        }
        let mut is_dropped = vec![false; table.row_count()];
        for rows in std::mem::take(&mut self.repeats) {
            let dropped = if keeps_last { &rows[..rows.len() - 1] } else { &rows[1..] };
            dropped.iter().for_each(|row| is_dropped[row.index()] = true);
        }
        let kept = Vec::from_iter(table.rows().filter(|row| !is_dropped[row.index()]));
        self.blank.iter_mut().for_each(|row| *row = Row::new(kept.partition_point(|kept| kept < row)));
        table.keep_rows(kept.into());
    }
}

/// As they were typed.
fn cells(table: &Table, columns: &[InputColumn], row: Row) -> Vec<String> {
    columns.iter().map(|column| table.cell(row, *column).into_owned()).collect()
}

impl Merging {
    /// The first two of `rows` that have different ids, and that this takes for one entrant.
    fn first_pair(&self, table: &Table, id: &[InputColumn], rows: &[Row]) -> Option<[Row; 2]> {
        let entrants =
            repeated_by(rows, |row| (folded_cells(table, &self.columns, row), cells(table, &self.others, row)));
        entrants.iter().find_map(|rows| {
            let first = cells(table, id, rows[0]);
            Some([rows[0], *rows.iter().find(|row| cells(table, id, **row) != first)?])
        })
    }
}

fn mergings(names: &Names, rules: &Spec) -> Vec<Merging> {
    let none: &[Name] = &[];
    let of_columns = rules.columns.iter().filter_map(|column| match &column.rule {
        Rule::Ranking(ranking) => Some((&ranking.each[..], &ranking.within[..])),
        Rule::Award(award) => Some((&award.one_per[..], none)),
        Rule::Formula(_) | Rule::Join(_) => None,
    });
    let of_views = rules.outputs.iter().map(|view| (&view.each[..], none));
    let in_table = |all: &[Name]| Vec::from_iter(all.iter().filter_map(|name| names.input(&name.key)));
    let merging = |(each, within): (&[Name], &[Name])| {
        let each = in_table(each);
        let others = Vec::from_iter(names.id.iter().copied().filter(|column| !each.contains(column)));
        (others.len() < names.id.len()).then(|| Merging { columns: [each, in_table(within)].concat(), others })
    };
    of_columns.chain(of_views).filter_map(merging).collect()
}
