//! Puts together what the headers say and what the cells show.

use std::collections::HashMap;

use super::headers::{Claim, abbreviates, claim, is_bare_score, series};
use super::kinds::Purpose;
use super::sample::{ONE, Sample};
use super::{derived, facts, numbering};
use crate::ids::{Id, InputColumn};
use crate::table::data::Table;
use crate::value::text::BlankWords;

/// Among more results than this, only the last few are looked into, and only as a summary of all before them.
const MANY_RESULTS: usize = 60;
const LAST_FEW: usize = 4;

struct Survey<'a> {
    table: &'a Table,
    columns: &'a [InputColumn],
    claims: Vec<Option<Claim>>,
    samples: Vec<Sample>,
    purposes: Vec<Purpose>,
}

impl Table {
    /// What each of `columns` is for. They are in the table's order, and a total is sought only among them.
    pub(crate) fn purposes(&self, columns: &[InputColumn], blank: &BlankWords) -> Vec<Purpose> {
        let claims = Vec::from_iter(columns.iter().map(|column| claim(&self.headings[*column].name)));
        let mut samples = self.samples(columns, blank);
        let in_doubt =
            columns.iter().zip(&mut samples).zip(&claims).filter(|(_, it)| !matches!(it, Some(Claim::Sure(_))));
        self.sample_further(in_doubt.map(|((column, sample), _)| (*column, sample)).collect(), blank);
        let purposes = samples.iter().zip(&claims).map(|(sample, claim)| at_first_sight(sample, *claim)).collect();

        let mut survey = Survey { table: self, columns, claims, samples, purposes };
        let open = survey.open_to_doubt();
        survey.settle(&open, Survey::fact);
        survey.settle(&open, Survey::numbering);
        let open = &open[if open.len() > MANY_RESULTS { open.len() - LAST_FEW } else { 0 }..];
        survey.settle(open, Survey::summary);
        if open.iter().any(|at| survey.purposes[*at].is_derived()) {
            // A grand total shows only once the totals of its parts are out of the way.
            survey.settle(open, Survey::summary);
        }
        survey.settle(open, Survey::rank);
        survey.set_shares_aside(open);
        survey.keep_lone_total();
        survey.purposes
    }
}

fn at_first_sight(sample: &Sample, claim: Option<Claim>) -> Purpose {
    match claim {
        _ if sample.words > sample.amounts + sample.dates => Purpose::Words,
        _ if sample.dates > sample.amounts => Purpose::Date,
        Some(Claim::Sure(purpose)) => purpose,
        _ if sample.is_empty() => Purpose::Empty,
        _ => Purpose::Results,
    }
}

impl Survey<'_> {
    fn having(&self, purpose: Purpose) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |at| self.purposes[*at] == purpose)
    }

    fn other_results(&self, at: usize) -> impl Iterator<Item = usize> {
        self.having(Purpose::Results).filter(move |other| *other != at)
    }

    fn samples_of(&self, columns: impl Iterator<Item = usize>) -> Vec<&Sample> {
        columns.map(|at| &self.samples[at]).collect()
    }

    fn hint(&self, at: usize) -> Option<Purpose> {
        if let Some(Claim::Hint(purpose)) = self.claims[at] { Some(purpose) } else { None }
    }

    /// The results whose cells may show them to be something else. `Round 3` beside `Round 2` is a round, whatever it holds.
    fn open_to_doubt(&self) -> Vec<usize> {
        let stems = Vec::from_iter(self.columns.iter().map(|column| series(&self.table.headings[*column].name)));
        let mut counts: HashMap<&str, usize> = HashMap::new();
        stems.iter().flatten().for_each(|stem| *counts.entry(stem).or_default() += 1);
        let is_in_series = |at: usize| stems[at].as_ref().is_some_and(|stem| counts[stem.as_str()] > 1);
        self.having(Purpose::Results).filter(|at| self.hint(*at).is_some() || !is_in_series(*at)).collect()
    }

    fn settle(&mut self, open: &[usize], find: fn(&Self, usize) -> Option<Purpose>) {
        for at in open {
            if self.purposes[*at] == Purpose::Results {
                self.purposes[*at] = find(self, *at).unwrap_or(Purpose::Results);
            }
        }
    }

    fn header(&self, at: usize) -> &str {
        &self.table.headings[self.columns[at]].name
    }

    fn fact(&self, at: usize) -> Option<Purpose> {
        let others = (0..self.columns.len()).take(MANY_RESULTS).map(|other| self.header(other));
        facts::is_fact_about(self.header(at), others).then_some(Purpose::Fact)
    }

    /// Where most results are in per cent, that is just how they are written.
    fn set_shares_aside(&mut self, open: &[usize]) {
        let is_share = |at: &usize| {
            facts::says_per_cent(self.header(*at)) || 2 * self.samples[*at].percentages > self.samples[*at].amounts
        };
        let (shares, plain): (Vec<_>, Vec<_>) = self.having(Purpose::Results).partition(is_share);
        if plain.len() >= shares.len().max(2) {
            shares.into_iter().filter(|at| open.contains(at)).for_each(|at| self.purposes[at] = Purpose::Share);
        }
    }

    fn numbering(&self, at: usize) -> Option<Purpose> {
        let (sample, hint) = (&self.samples[at], self.hint(at));
        // The only results that a table has are no ids.
        let is_first = self.other_results(at).next()? > at;
        let is_leading = self.stands_before_words(at);
        let least_rises = if hint == Some(Purpose::Id) || is_leading { 2 } else { 7 };
        let dwarfs_the_rest =
            || self.other_results(at).all(|other| self.samples[other].filled().all(|it| it < 200 * ONE));
        let is_id = match numbering::width_of_ids(sample) {
            Some(9..) => true,
            Some(3..) if hint == Some(Purpose::Id) => true,
            Some(5..) => dwarfs_the_rest(),
            Some(4) => (is_first || is_leading) && dwarfs_the_rest(),
            _ => false,
        };
        if is_id || (sample.has_leading_zero && sample.is_whole()) {
            Some(Purpose::Id)
        } else if numbering::counts_rows(sample, least_rises) {
            Some(Purpose::Serial)
        } else {
            hint.filter(|hint| *hint == Purpose::Class && numbering::comes_in_runs(sample))
        }
    }

    /// Whether a column of names or the like follows it closely, as it does the number of a row, and the results come later.
    fn stands_before_words(&self, at: usize) -> bool {
        let is_words = |column: &InputColumn| {
            self.columns.binary_search(column).ok().is_none_or(|other| self.purposes[other] == Purpose::Words)
        };
        let words = (1..=2).map(|steps| self.columns[at].plus(steps)).find(is_words);
        let is_first = self.other_results(at).all(|other| other + 1 >= at);
        is_first && words.is_some_and(|words| self.other_results(at).any(|other| self.columns[other] > words))
    }

    /// A total may be of all the results, of the first few, or of those just before or after it.
    fn summary(&self, at: usize) -> Option<Purpose> {
        let others = Vec::from_iter(self.other_results(at));
        let (all, own) = (self.samples_of(others.iter().copied()), others.partition_point(|other| *other < at));
        let (before, after) = all.split_at(own);
        let header = |at: usize| self.header(at);
        if abbreviates(header(at), others.iter().map(|other| header(*other))) {
            return Some(Purpose::Total);
        }
        let is_bare = is_bare_score(header(at));
        if own >= 2 && after.is_empty() && is_bare && derived::is_sum_and_more(&self.samples[at], before) {
            return Some(Purpose::Total);
        }
        let mut runs = vec![before];
        if all.len() <= MANY_RESULTS {
            runs.push(&all);
            runs.extend((1..own).flat_map(|cut| [&before[cut..], &before[..cut]]));
            runs.extend((1..=after.len()).map(|end| &after[..end]));
        }
        let is_hinted = self.hint(at).is_some_and(Purpose::is_derived);
        derived::summary(&self.samples[at], &runs, is_hinted)
    }

    /// A rank goes by a total, whether the table has that or not. One that its header hints at may go by the column before.
    fn rank(&self, at: usize) -> Option<Purpose> {
        let (is_hinted, rows) = (self.hint(at) == Some(Purpose::Rank), self.samples[at].numbers.len());
        if !self.samples[at].is_whole() || self.samples[at].filled().any(|number| number == 0) {
            return None;
        }
        let before = self.samples_of(self.other_results(at).filter(|other| *other < at));
        let all = self.samples_of(self.other_results(at));
        let summaries = self.having(Purpose::Total).chain(self.having(Purpose::Mean)).take(LAST_FEW);
        let mut keys = Vec::from_iter(summaries.map(|other| self.samples[other].numbers.clone()));
        keys.extend([&before, &all].into_iter().filter(|it| it.len() >= 2).map(|terms| derived::sums(terms, rows)));
        keys.extend(before.last().filter(|_| is_hinted).map(|last| last.numbers.clone()));
        let is_whole_table = rows == self.table.row_count();
        let ranks_within = |groups: &Vec<usize>| {
            keys.iter().any(|key| derived::ranks(&self.samples[at], key, groups, is_whole_table, is_hinted))
        };
        self.groupings().iter().any(ranks_within).then_some(Purpose::Rank)
    }

    /// The ways in which the sampled rows may have been ranked: all together, by file or sheet, and by class.
    fn groupings(&self) -> Vec<Vec<usize>> {
        let (table, rows) = (self.table, self.table.sampled_rows());
        let by_source = rows.clone().map(|row| table.source_at(table.starts[row])).collect();
        let mut groupings = vec![vec![0; rows.len()], by_source];
        let is_class = |column: &InputColumn| {
            matches!(
                claim(&table.headings[*column].name),
                Some(Claim::Sure(Purpose::Class) | Claim::Hint(Purpose::Class))
            )
        };
        for column in table.headings.keys().take(MANY_RESULTS).filter(is_class).take(LAST_FEW) {
            let mut firsts = HashMap::new();
            let group = |(at, row)| *firsts.entry(table.cell(row, column)).or_insert(at);
            groupings.push(rows.clone().enumerate().map(group).collect());
        }
        groupings
    }

    /// With nothing that it could be the total of, it is the result. So is a weight where nothing else is measured.
    fn keep_lone_total(&mut self) {
        if self.having(Purpose::Results).chain(self.having(Purpose::Empty)).next().is_some() {
            return;
        }
        let mut summaries = [Purpose::Total, Purpose::Mean, Purpose::Fact].into_iter().flat_map(|it| self.having(it));
        let lone = summaries.find(|at| self.samples[*at].amounts > 0);
        drop(summaries);
        if let Some(lone) = lone {
            self.purposes[lone] = Purpose::Results;
        }
    }
}
