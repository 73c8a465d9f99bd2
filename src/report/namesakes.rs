//! Tells apart the entrants who share a name: by their id, or else by a number or a group.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;
use std::sync::Arc;

use crate::engine::plan::RankingPlan;
use crate::engine::record::{Apart, Record, Standing};
use crate::entrant::guess_header::{Header, names_occasion};
use crate::expr::BoundExpr;
use crate::ids::{ColumnRef, Id, Row};
use crate::message::Phrase;
use crate::parallel;
use crate::value::text::fold;
use crate::value::{BLOCK, Kind};

/// How many numbers and groups are tried where there is no id, and how many of them follow a name.
const MOST_TRIED: usize = 8;
const MOST_TOLD: usize = 2;

/// The columns in which namesakes may differ.
enum Candidates {
    /// Together they tell every entrant apart.
    Key(Vec<ColumnRef>),
    /// Any one of them might, best first.
    Hints(Vec<ColumnRef>),
}

fn columns(exprs: &[BoundExpr]) -> Vec<ColumnRef> {
    exprs.iter().filter_map(|expr| expr.term.column).collect()
}

impl Record {
    /// A name with whatever tells it from its namesakes: `Li Wei (9B)`. Those of other groups of the ranking do not count.
    pub fn called(&self, plan: Option<&RankingPlan>, row: Row) -> Option<Phrase> {
        Some(self.told_apart(self.name_of(plan, row)?, plan, row))
    }

    /// The same for a row among those that share some columns. It is to stand in brackets, and so has none of its own.
    pub fn called_among(&self, row: Row, shared: &[ColumnRef]) -> Option<Phrase> {
        let (name, apart) = (self.name_of(None, row)?, self.apart(None, row));
        let columns = apart.iter().flat_map(|apart| &apart.columns).filter(|column| !shared.contains(column));
        Some(Phrase::commas([name].into_iter().chain(columns.filter_map(|it| self.cells_as_name(row, [*it])))))
    }

    pub(super) fn told_apart(&self, name: Phrase, plan: Option<&RankingPlan>, row: Row) -> Phrase {
        let Some(apart) = self.apart(plan, row) else { return name };
        let mut details = Vec::from_iter(apart.columns.iter().filter_map(|column| self.cells_as_name(row, [*column])));
        if !apart.is_enough && self.has_lines(plan) {
            details = vec![self.table.row_named(row)];
        }
        with_details(name, details)
    }

    /// `None` for an entrant with no namesake.
    pub fn apart(&self, plan: Option<&RankingPlan>, row: Row) -> Option<&Apart> {
        let plan = plan.filter(|plan| self.takes_part(plan, row));
        self.named(plan).namesakes.get_or_init(|| self.find_namesakes(plan)).get(&row).map(|apart| &**apart)
    }

    /// The columns of the id or of `each` that the name and the group do not say already.
    pub(super) fn rest_of_key(&self, plan: Option<&RankingPlan>) -> Vec<ColumnRef> {
        if let Candidates::Key(columns) = self.candidates(plan) { columns } else { Vec::new() }
    }

    /// A runner's final is no namesake of her heat, in a ranking of the heats.
    fn takes_part(&self, plan: &RankingPlan, row: Row) -> bool {
        let ranking = self.ranking(plan.column).filter(|_| plan.each.is_empty());
        ranking.is_none_or(|ranking| ranking.standing(row) == Standing::Ranked)
    }

    /// Whether a line tells an entrant apart. A published one means nothing to a reader.
    fn has_lines(&self, plan: Option<&RankingPlan>) -> bool {
        !self.knowledge.is_published() && plan.is_some_and(|plan| plan.each.is_empty())
    }

    fn candidates(&self, plan: Option<&RankingPlan>) -> Candidates {
        let within = plan.map(|plan| columns(&plan.within)).unwrap_or_default();
        let name = if self.name_term(plan).is_some() { &[][..] } else { &self.naming(plan).columns };
        let is_new = |column: &ColumnRef| self.shows(*column) && !name.contains(column) && !within.contains(column);
        let key = match plan.filter(|plan| !plan.each.is_empty()) {
            Some(plan) => return Candidates::Key(columns(&plan.each).into_iter().filter(is_new).collect()),
            None => self.with_namer(|namer| namer.id()),
        };
        if !key.is_empty() && key.iter().all(|column| self.shows(*column)) {
            return Candidates::Key(key.into_iter().filter(is_new).collect());
        }
        let headers = self.with_namer(|namer| namer.headers());
        let headed = |wanted: Header| headers.iter().filter(move |(_, header)| *header == wanted).map(|(it, _)| *it);
        let rankings = self.steps().filter_map(|(column, _)| self.ranking_plan(column));
        let source = self.spec().input.source.iter().filter_map(|name| self.resolved.names.input(&name.key));
        let hints = [Header::OwnNumber, Header::Group, Header::Body, Header::MaybeBody].into_iter().flat_map(headed);
        let hints = hints.chain(source.map(ColumnRef::Input)).chain(headed(Header::Number));
        // `true` or `false` would tell a reader nothing.
        let groups = rankings.flat_map(|plan| self.within(plan)).filter(|by| by.term.style.kind != Kind::Flag);
        let hints = key.into_iter().chain(hints).chain(groups.filter_map(|by| by.term.column));
        let occasions = headers.iter().map(|(column, _)| *column).filter(|it| names_occasion(self.name(*it)));
        let hints = hints.chain(occasions);
        Candidates::Hints(hints.filter(is_new).take(MOST_TRIED).collect())
    }

    fn find_namesakes(&self, plan: Option<&RankingPlan>) -> HashMap<Row, Arc<Apart>> {
        let (candidates, mut found) = (self.candidates(plan), HashMap::new());
        let (Candidates::Key(tried) | Candidates::Hints(tried)) = &candidates;
        if tried.is_empty() && !self.has_lines(plan) {
            return found;
        }
        let within = plan.map(|plan| columns(&plan.within)).unwrap_or_default();
        let within = Vec::from_iter(within.into_iter().filter(|column| self.shows(*column)));
        let hasher = foldhash::quality::FixedState::default();
        let hashed = |row: Row| {
            plan.is_none_or(|plan| self.takes_part(plan, row)).then_some(())?;
            let name = Some(self.plain_name(plan, row)).filter(|name| !name.is_empty())?;
            Some((hasher.hash_one((fold(&name), self.folded(&within, row))), row))
        };
        let blocks = parallel::ranges(self.table.row_count(), BLOCK);
        let mut rows = parallel::map(blocks, |rows| Vec::from_iter(rows.map(Row::new).filter_map(hashed))).concat();
        rows.sort_unstable();
        for alike in rows.chunk_by(|a, b| a.0 == b.0).filter(|alike| alike.len() > 1) {
            let rows = Vec::from_iter(alike.iter().map(|(_, row)| *row));
            let apart = Arc::new(self.tell_apart(&candidates, &rows));
            if !apart.columns.is_empty() || self.has_lines(plan) {
                found.extend(rows.into_iter().map(|row| (row, apart.clone())));
            }
        }
        found
    }

    fn tell_apart(&self, candidates: &Candidates, rows: &[Row]) -> Apart {
        let distinct =
            |columns: &[ColumnRef]| HashSet::<_>::from_iter(rows.iter().map(|row| self.folded(columns, *row))).len();
        let columns = match candidates {
            Candidates::Key(key) => Vec::from_iter(key.iter().copied().filter(|column| distinct(&[*column]) > 1)),
            Candidates::Hints(hints) => {
                let mut columns = Vec::new();
                while columns.len() < MOST_TOLD {
                    let with = |hint: &ColumnRef| (distinct(&[&columns[..], &[*hint]].concat()), *hint);
                    match hints.iter().rev().map(with).max_by_key(|(count, _)| *count) {
                        Some((count, best)) if count > distinct(&columns) => columns.push(best),
                        _ => break,
                    }
                }
                columns
            }
        };
        Apart { is_enough: distinct(&columns) == rows.len(), columns }
    }

    fn folded(&self, columns: &[ColumnRef], row: Row) -> Vec<String> {
        columns.iter().map(|column| fold(&self.column_text(*column, row)).into_owned()).collect()
    }
}

pub(super) fn with_details(name: Phrase, details: Vec<Phrase>) -> Phrase {
    if details.is_empty() { name } else { say!("name-told-apart", name = name, details = Phrase::commas(details)) }
}
