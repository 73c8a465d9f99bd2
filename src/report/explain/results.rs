//! The values that a function of several gathered: which count, and which do not.

use super::names::{for_group, grouped_by};
use super::row::RowWords;
use crate::engine::plan::{Basis, RankingPlan};
use crate::entrant::guess_header::Header;
use crate::expr::{BoundExpr, Element, Grouping, Keeps, Outline, Term};
use crate::ids::{ColumnRef, InputColumn, Row};
use crate::message::Phrase;
use crate::value::Kind;

/// Lists of results, in words.
pub struct Results {
    pub counted: Phrase,
    pub count: usize,
    pub dropped: Phrase,
}

impl RowWords<'_> {
    /// This row's group, such as `Harriers`.
    pub fn group(self, grouping: &Grouping) -> Phrase {
        let value = |term: &Term| match self.record.text(term, self.row) {
            text if text.is_empty() => say!("group-blank", name = self.record.noun(&term.label)),
            _ if term.style.kind == Kind::Flag => {
                let holds = Phrase::flag(self.record.frame.is_true(term, self.row));
                say!("group-flag", holds = holds, name = self.record.noun(&term.label))
            }
            text => Phrase::entrant(text),
        };
        let columns = grouped_by(self.record, grouping);
        if let Some(name) = self.as_entrant(&columns) {
            return name;
        }
        match &columns[..] {
            [] => say!("group-all"),
            [outer, inner] if inner.style.kind != Kind::Flag => {
                say!("group-within", inner = value(inner), outer = value(outer))
            }
            all => Phrase::commas(all.iter().copied().map(value)),
        }
    }

    /// Where a ranking's `called` names the entrants that these columns gather.
    fn as_entrant(self, columns: &[&Term]) -> Option<Phrase> {
        let record = self.record;
        let is_ours = |plan: &&RankingPlan| {
            let has = |each: &BoundExpr| columns.iter().any(|term| term.column == each.term.column);
            !columns.is_empty() && plan.each.len() == columns.len() && plan.each.iter().all(has)
        };
        let mut rankings = record.spec().all_called().filter_map(|(ranking, _)| record.ranking_plan(ranking?));
        Some(Phrase::entrant(record.word(&record.called(Some(rankings.find(is_ours)?), self.row)?)))
    }

    /// What tells a row from the others that share `columns`: its event, its subject or its name.
    pub fn among(self, columns: &[ColumnRef]) -> Option<Phrase> {
        let (record, names) = (self.record, &self.record.resolved.names);
        let own = |all: Vec<InputColumn>| {
            let is_own = |column: &ColumnRef| record.shows(*column) && !columns.contains(column);
            Vec::from_iter(all.into_iter().map(ColumnRef::Input).filter(is_own))
        };
        let part = record.spec().unfold.iter().filter_map(|unfold| names.input(&unfold.label.as_ref()?.key));
        let part = record.cells_as_name(self.row, own(part.collect()));
        let who = if self.is_one_entrant(columns) { None } else { record.called_among(self.row, columns) };
        let occasion = || {
            let is_stamp = |it: &InputColumn| matches!(Header::of(&record.table.headings[*it]), Header::Stamp);
            let completed = Vec::from_iter(record.spec().input.complete.iter().filter_map(|it| names.input(&it.key)));
            let labels = [&names.id, &completed].into_iter().find(|it| !it.is_empty()).unwrap_or(&record.labels);
            let labels = own(labels.iter().copied().filter(|column| !is_stamp(column)).collect());
            let naming = record.naming(None);
            let is_name = |column: &ColumnRef| naming.basis != Basis::Id && naming.columns.contains(column);
            record.cells_as_name(self.row, labels.into_iter().filter(|column| !is_name(column)))
        };
        let parts = part.into_iter().chain(who.or_else(occasion));
        parts.reduce(|first, second| say!("name-parts", first = first, second = second))
    }

    /// Whether the rows that share `columns` are all one entrant's, and so have one name.
    fn is_one_entrant(self, columns: &[ColumnRef]) -> bool {
        let (record, naming) = (self.record, self.record.naming(None));
        let is_shared = |column: Option<ColumnRef>| column.is_some_and(|column| columns.contains(&column));
        let id = &record.resolved.names.id;
        let is_in_id =
            |column: Option<ColumnRef>| column.and_then(ColumnRef::as_input).is_some_and(|it| id.contains(&it));
        let rankings = record.ranking_plans();
        let mut entrants = rankings.map(|plan| &plan.each).filter(|each| !each.is_empty());
        naming.columns.iter().any(|column| columns.contains(column))
            || entrants.any(|each| each.iter().all(|it| is_shared(it.term.column) && is_in_id(it.term.column)))
    }

    pub fn results(self, call: &Outline) -> Option<Results> {
        let Element::Call(function, grouping) = &call.element else { return None };
        let (values, most) = (&call.parts[function.before_list()..], self.record.most_values());
        let best_first = |count: usize, tell: &dyn Fn(usize) -> Phrase| {
            let is_reversed = function.keeps() == Some(Keeps::Lowest);
            Phrase::and((0..count).map(|at| tell(if is_reversed { count - 1 - at } else { at })), most)
        };
        let Some(grouping) = grouping else {
            let mut results = Vec::from_iter(values.iter().zip(0..).filter_map(|(it, at)| Some((self.value(it)?, at))));
            let dropped =
                function.keeps().map_or(0, |keeps| keeps.drop_first(self.value(&call.parts[0]), &mut results));
            let (tell, (dropped, counted)) =
                (|(_, at): &(_, usize)| self.named(&values[*at]), results.split_at(dropped));
            return Some(Results {
                counted: best_first(counted.len(), &|at| tell(&counted[at])),
                count: counted.len(),
                dropped: Phrase::and(dropped.iter().map(tell), most),
            });
        };
        let (gathered, columns) = (
            call.gathered(&self.record.frame)?,
            Vec::from_iter(grouping.columns.iter().filter_map(|term| term.column)),
        );
        let tell = |row: &Row| {
            let other = RowWords { row: *row, ..self };
            match other.among(&columns) {
                Some(label) => say!("name-result-in", value = other.shown(&values[0]), label = label),
                None => other.shown(&values[0]),
            }
        };
        let (dropped, counted) = gathered.beside(self.row);
        Some(Results {
            counted: best_first(counted.len(), &|at| tell(&counted[at])).common(),
            count: counted.len(),
            dropped: Phrase::and(dropped.iter().map(tell), most).common(),
        })
    }

    /// For a function that may leave some results out.
    pub fn kept(self, call: &Outline, keeps: Keeps, results: Results) -> Phrase {
        let Results { counted, count, dropped } = results;
        let which = match keeps {
            _ if dropped.is_empty() => say!("kept-all", count = count),
            Keeps::Highest => say!("kept-highest", count = count),
            Keeps::Lowest => say!("kept-lowest", count = count),
            Keeps::Middle => say!("kept-middle", count = count),
        };
        let which = match &call.element {
            Element::Call(_, Some(grouping)) => for_group(which, self.group(grouping)),
            _ => which,
        };
        let counts = match keeps {
            _ if count == 1 => say!("work-one-counts", which = which, result = counted),
            Keeps::Middle => say!("work-averaged", which = which, results = counted, value = self.shown(call)),
            Keeps::Highest | Keeps::Lowest => {
                say!("work-added", which = which, results = counted, value = self.shown(call))
            }
        };
        let dropped = (!dropped.is_empty()).then(|| say!("work-dropped", results = dropped));
        Phrase::sentences([counts].into_iter().chain(dropped))
    }
}
