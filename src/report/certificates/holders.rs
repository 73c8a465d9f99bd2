//! The winners, and the parts of the usual certificate for each.

use std::collections::HashSet;

use super::details::{each_detail, joined};
use crate::engine::plan::{AwardPlan, RankingPlan};
use crate::engine::record::Record;
use crate::entrant::guess_header::Header;
use crate::grid::View;
use crate::ids::{ColumnRef, Id, NewColumn, Row};
use crate::message::Phrase;
use crate::report::explain::key_name;
use crate::report::{prizes, typed_result};
use crate::wording::capitalised;

/// The usual parts that differ from one certificate to the next.
#[derive(Default)]
pub struct Parts {
    pub prize: String,
    pub name: String,
    pub to: String,
    pub details: String,
}

/// An entrant's name, and the same as a certificate addresses it. One that has none goes by its `line`.
pub fn names(record: &Record, ranking: Option<&RankingPlan>, row: Row, line: Phrase) -> [String; 2] {
    let name = record.name_of(ranking, row).map_or_else(|| capitalised(&record.word(&line)), |name| record.word(&name));
    let naming = record.naming(ranking);
    let has_name = naming.columns.iter().any(|column| !record.column_text(*column, row).is_empty());
    let to = match naming.is_person && has_name {
        true => say!("certificate-to-person", name = name.clone()),
        false => say!("certificate-to-other", name = name.clone()),
    };
    [name, record.word(&to)]
}

/// An entrant that holds a tier.
pub struct Holder<'a> {
    /// In the published record.
    row: Row,
    /// The organiser's own record, and the row there. A certificate goes to its holder, so it takes the name from that.
    pub own: (&'a Record, Row),
}

impl Holder<'_> {
    fn ranking(&self, award: NewColumn) -> Option<&RankingPlan> {
        self.own.0.award_plan(award).map(|plan| &*plan.ranking)
    }

    /// Its name, and the same as a certificate addresses it.
    fn names(&self, published: &Record, award: NewColumn) -> [String; 2] {
        let (record, row) = match is_named_from_hiding(self.own.0, award) {
            true => (published, self.row),
            false => self.own,
        };
        names(record, record.award_plan(award).map(|plan| &*plan.ranking), row, self.own.0.table.row_named(self.own.1))
    }

    /// What it entered, where it is called by a person's name: the title of a pupil's project.
    fn entry(&self, award: NewColumn) -> Vec<ColumnRef> {
        let (record, row) = self.own;
        let naming = record.naming(self.ranking(award));
        let has_name = naming.columns.iter().any(|column| !record.column_text(*column, row).is_empty());
        let is_entry = |column: &ColumnRef| {
            let header = column.as_input().map(|input| Header::of(&record.table.headings[input]));
            matches!(header, Some(Header::Body | Header::MaybeBody)) && !naming.columns.contains(column)
        };
        naming.id.iter().copied().filter(|column| naming.is_person && has_name && is_entry(column)).collect()
    }

    /// The columns that tell it from a namesake.
    fn told_apart_by(&self, award: NewColumn) -> &[ColumnRef] {
        self.own.0.apart(self.ranking(award), self.own.1).map_or(&[], |apart| &apart.columns)
    }
}

/// Whether the name, or the id that stands in for a blank one, is in a column that the workbook hides. A certificate
/// then calls its holder what the lists do, since the organiser may not know that the column is there.
pub fn is_named_from_hiding(record: &Record, award: NewColumn) -> bool {
    let naming = record.naming(record.award_plan(award).map(|plan| &*plan.ranking));
    naming.columns.iter().chain(&naming.id).any(|column| record.is_hidden(*column))
}

/// One for each entrant, however many rows it has. `record` is published from `view`, and has its rows.
pub fn holders<'a>(record: &Record, plan: &AwardPlan, view: View<'a>) -> Vec<Holder<'a>> {
    let (own_ranking, mut seen) = (view.record.ranking(plan.column), HashSet::new());
    let holder = |row: Row| {
        let own = own_ranking?.leader(view.output.rows[row.index()]);
        (prizes::is_prize(record, plan, row) && seen.insert(own)).then_some(Holder { row, own: (view.record, own) })
    };
    let mut holders = Vec::from_iter(record.table.rows().filter_map(holder));
    let ranking = record.ranking(plan.column);
    holders.sort_by_key(|holder| ranking.map(|ranking| ranking.group_at(ranking.position(holder.row)).index()));
    holders
}

/// The heading and the value of each column that a row is grouped by.
fn group(record: &Record, plan: &AwardPlan, row: Row) -> impl Iterator<Item = (String, String)> {
    let shown = plan.ranking.within.iter().filter(move |within| record.knows(within));
    shown.map(move |within| (record.spoken(&within.term.label), record.text(&within.term, row)))
}

/// For a countback of times or lengths that are all shown.
fn best_attempt(record: &Record, plan: &AwardPlan, holder: &Holder) -> Option<(String, String)> {
    let ((own, row), key) = (holder.own, holder.ranking(plan.column)?.by.first()?);
    let mut attempts = key.expr.columns.iter().filter(|column| column.as_input().is_some());
    let column = typed_result::best_of(own, key, row).filter(|_| attempts.all(|column| record.shows(*column)))?;
    Some((record.word(&say!("certificate-result")), own.column_text(ColumnRef::Input(column), row)))
}

/// Its details are its group and its result.
pub fn parts(record: &Record, plan: &AwardPlan, holder: &Holder, has_several: bool) -> Parts {
    let row = holder.row;
    let entry = holder.entry(plan.column);
    let apart = holder.told_apart_by(plan.column).iter().filter(|it| record.shows(**it) && !entry.contains(it));
    let apart = apart.map(|column| (record.spoken(record.name(*column)), record.column_text(*column, row)));
    let key =
        record.known_keys(&plan.ranking).first().filter(|key| key.scale().is_some() && key.expr.term.column.is_some());
    let result = key.map(|key| (key_name(record, key), record.text(&key.expr.term, row)));
    let result = result.or_else(|| best_attempt(record, plan, holder));
    // A title speaks for itself, and its header may be a whole question from a form.
    let titles = entry.iter().filter(|it| record.shows(**it)).map(|it| record.column_text(*it, row));
    let rest = each_detail(record, group(record, plan, row).chain(apart).chain(result));
    let details = joined(record, titles.filter(|text| !text.is_empty()).chain(rest));
    let [name, to] = holder.names(record, plan.column);
    Parts { prize: record.word(&prizes::title(record, plan, row, has_several)), name, to, details }
}
