//! The one name of each entrant, for everything that names one.
//!
//! Each function takes a ranking, for the entrant that a row is or belongs to there; or `None`, for the row itself.

use std::sync::OnceLock;

use crate::engine::plan::{Basis, Namer, Naming, RankingPlan};
use crate::engine::record::{Named, Record};
use crate::entrant::name::Joining;
use crate::expr::Term;
use crate::ids::{ColumnRef, NewColumn, Row};
use crate::message::{Origin, Phrase};
use crate::rules::spec::{Ranking, Rule};
use crate::wording::LONGEST_NAME;

/// A name's cells, in the order in which they are spoken.
struct Spoken {
    /// An expression's value is in no column.
    cells: Vec<(Option<ColumnRef>, String)>,
    joint: &'static str,
    /// Whether the rules themselves say that this is the name.
    is_declared: bool,
}

impl Record {
    pub fn with_namer<T>(&self, work: impl FnOnce(Namer) -> T) -> T {
        work(Namer { resolved: &self.resolved, shows: &|column| self.shows(column) })
    }

    /// An award that follows no ranking has a plan of one, and no rule.
    fn ranking_rule(&self, plan: Option<&RankingPlan>) -> Option<(NewColumn, &Ranking)> {
        let column = plan?.column;
        if let Rule::Ranking(rule) = &self.spec().columns.get(column)?.rule { Some((column, rule)) } else { None }
    }

    pub(super) fn named(&self, plan: Option<&RankingPlan>) -> &Named {
        let named = |naming| Named { naming, namesakes: OnceLock::new() };
        let Some((column, rule)) = self.ranking_rule(plan) else {
            return self.namings.rows.get_or_init(|| named(Some(self.with_namer(|namer| namer.of_rows()))));
        };
        let all = self.namings.rankings.get_or_init(|| self.outcomes.iter().map(|_| OnceLock::new()).collect());
        all[column].get_or_init(|| named(self.with_namer(|namer| namer.of_ranking(rule))))
    }

    pub fn naming(&self, plan: Option<&RankingPlan>) -> &Naming {
        self.named(plan).naming.as_ref().unwrap_or_else(|| self.naming(None))
    }

    /// The values of a name that is an expression, if they could be worked out.
    pub fn name_term(&self, plan: Option<&RankingPlan>) -> Option<&Term> {
        if !self.naming(plan).is_expression {
            return None;
        }
        let own = self.ranking_rule(plan).filter(|_| self.named(plan).naming.is_some());
        let term = &self.plan.called.get(&own.map(|(column, _)| column))?.term;
        self.frame.is_filled(term.slot).then_some(term)
    }

    fn spoken_name(&self, plan: Option<&RankingPlan>, row: Row) -> Spoken {
        let naming = self.naming(plan);
        let cells =
            |columns: &[ColumnRef]| Vec::from_iter(columns.iter().map(|it| (Some(*it), self.column_text(*it, row))));
        let mut own = match self.name_term(plan) {
            Some(term) => vec![(None, self.text(term, row))],
            None => cells(&naming.columns),
        };
        let joint = naming.joining.arrange(&mut own);
        if own.is_empty() {
            let mut cells = cells(&naming.id);
            return Spoken { joint: Joining::Listed.arrange(&mut cells), cells, is_declared: false };
        }
        Spoken { cells: own, joint, is_declared: naming.basis == Basis::Rules }
    }

    /// Just the cells. Empty where there is neither a name nor an id.
    pub fn plain_name(&self, plan: Option<&RankingPlan>, row: Row) -> String {
        let Spoken { cells, joint, .. } = self.spoken_name(plan, row);
        Vec::from_iter(cells.into_iter().map(|(_, text)| text)).join(joint)
    }

    /// As a sentence has it, where a bare number says what it is: `bib 12`. Namesakes are not told apart.
    pub fn name_of(&self, plan: Option<&RankingPlan>, row: Row) -> Option<Phrase> {
        let Spoken { cells, joint, is_declared } = self.spoken_name(plan, row);
        let is_a_name = is_declared && cells.iter().any(|(_, text)| text.contains(char::is_alphabetic));
        let part = |(column, text): (Option<ColumnRef>, String)| match column {
            Some(column) if is_a_name => whole_cell(row, column, text),
            Some(column) => self.labelled_cell(row, column, text),
            None => Phrase::entrant(text).with_origin(Origin::Row),
        };
        cells.into_iter().map(part).reduce(|first, second| match joint {
            "" => say!("name-parts-unspaced", first = first, second = second),
            _ => say!("name-parts", first = first, second = second),
        })
    }

    /// A row's cells in any columns, as a name.
    pub fn cells_as_name(&self, row: Row, columns: impl IntoIterator<Item = ColumnRef>) -> Option<Phrase> {
        let cells = columns.into_iter().map(|column| (column, self.column_text(column, row)));
        let parts = cells.filter(|(_, text)| !text.is_empty()).map(|(it, text)| self.labelled_cell(row, it, text));
        parts.reduce(|first, second| say!("name-parts", first = first, second = second))
    }

    fn labelled_cell(&self, row: Row, column: ColumnRef, text: String) -> Phrase {
        if text.contains(char::is_alphabetic) {
            return whole_cell(row, column, text);
        }
        say!("name-numbered", kind = self.noun(self.name(column)), number = whole_cell(row, column, text))
    }
}

/// A cell in full, which a page can take from its table.
pub(super) fn whole_cell(row: Row, column: ColumnRef, text: String) -> Phrase {
    match text.chars().nth(LONGEST_NAME) {
        None => Phrase::verbatim(text).with_origin(Origin::Cell(row, column)),
        Some(_) => Phrase::entrant(text).with_origin(Origin::Row),
    }
}
