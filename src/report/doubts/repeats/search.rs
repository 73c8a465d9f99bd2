//! Finds the rows that are equal, and the entrants who take two places.

use std::collections::HashSet;

use super::identity::{Identity, Repeat, Sameness};
use super::typed_rows::TypedRows;
use crate::engine::plan::RankingPlan;
use crate::engine::record::{Ranking, Record, Standing};
use crate::entrant::repeats::{Alike, hash_rows, repeated_by};
use crate::ids::{ColumnRef, GroupId, Row};
use crate::parallel;

const SETS_A_JOB: usize = 256;

/// In the order of their first rows. No row is in two.
pub fn repeats(record: &Record, rows: &TypedRows, identity: &Identity) -> Vec<Repeat> {
    if !identity.expects_different_rows(record, rows) {
        return Vec::new();
    }
    // Equal rows are equal in their names too, so one pass over a column or two leaves few rows to look at.
    let alike = Alike::new(rows.count(), |range| match identity.columns.is_empty() {
        true => rows.hashes(&rows.some(range)),
        false => hash_rows(rows.table, &identity.columns, &rows.some(range)),
    });
    if alike.sets.is_empty() {
        return Vec::new();
    }
    let search = Search { record, rows, identity, rankings: rankings(record, rows, identity) };
    let found = parallel::map(alike.sets.chunks(SETS_A_JOB), |sets| search.among(sets));
    let mut repeats = Vec::from_iter(found.into_iter().flatten());
    // Where an entrant has several rows by design, what most of them do is no slip.
    for sameness in [Sameness::Entrant, Sameness::MaybeCopy] {
        let extra_rows =
            Vec::from_iter(repeats.iter().filter(|it| it.sameness == sameness).map(|it| it.rows.len() - 1));
        if identity.is_gathered && extra_rows.len() > 1 && 4 * extra_rows.iter().sum::<usize>() > rows.count() {
            repeats.retain(|repeat| repeat.sameness != sameness);
        }
    }
    repeats.sort_by_key(|repeat| repeat.rows[0]);
    repeats
}

/// The rankings in which an entrant should have only one place a group.
fn rankings<'a>(record: &'a Record, rows: &TypedRows, identity: &Identity) -> Vec<&'a Ranking> {
    let is_identity = |column: Option<ColumnRef>| identity.is_in(record, column);
    // A cap of one prize an entrant, or a list of choices, provides for several places.
    let provides_for_more = |plan: &RankingPlan| {
        let awards = record.plan.steps.keys().filter_map(|column| record.award_plan(column));
        awards.filter(|award| award.ranking.column == plan.column).any(|award| {
            award.caps.iter().map(|cap| &cap.by).chain(&award.one_per).any(|by| is_identity(by.term.column))
        })
    };
    // Under `each`, the entrants are teams, unless it only puts the parts of each row together again.
    let ranks_rows = |plan: &RankingPlan, ranking: &Ranking| {
        let stands_for_itself = |row: Row| rows.table.origin(ranking.leader(row)) == rows.table.origin(row);
        plan.each.is_empty()
            || (rows.is_unfolded()
                && record.sides().is_none()
                && (0..rows.count()).all(|nth| stands_for_itself(rows.nth(nth))))
    };
    let counts = |(plan, ranking): &(&RankingPlan, &Ranking)| {
        let is_of_all_results = identity.is_gathered && plan.within.is_empty();
        let is_of_own_results = plan.within.iter().any(|within| is_identity(within.term.column));
        let expects_several = is_of_all_results || is_of_own_results || provides_for_more(plan);
        !identity.columns.is_empty() && !expects_several && ranks_rows(plan, ranking)
    };
    let all = record.plan.steps.keys().filter_map(|it| Some((record.ranking_plan(it)?, &**record.ranking(it)?)));
    let rankings = Vec::from_iter(all.filter(counts).map(|(_, ranking)| ranking));
    // Each makes its index of positions when first asked, which is better not left to one of many threads.
    rankings.iter().for_each(|ranking| _ = group(ranking, rows.nth(0)));
    rankings
}

fn group(ranking: &Ranking, row: Row) -> GroupId {
    if ranking.groups.len() > 1 { ranking.group_at(ranking.position(row)) } else { GroupId::default() }
}

struct Search<'a> {
    record: &'a Record,
    rows: &'a TypedRows<'a>,
    identity: &'a Identity,
    rankings: Vec<&'a Ranking>,
}

impl Search<'_> {
    fn among(&self, sets: &[Vec<u32>]) -> Vec<Repeat> {
        let all = Vec::from_iter(sets.iter().flatten().map(|nth| self.rows.nth(*nth as usize)));
        let (hashes, mut found, mut start) = (self.rows.hashes(&all), Vec::new(), 0);
        for set in sets {
            let (rows, hashes) = (&all[start..][..set.len()], &hashes[start..][..set.len()]);
            start += set.len();
            let alike = repeated_by(rows, |row| hashes[rows.partition_point(|other| *other < row)]);
            let equal = alike.iter().flat_map(|alike| repeated_by(alike, |row| self.rows.folded(row)));
            found.extend(self.told_once(self.with_two_places(rows), equal.collect()));
        }
        found
    }

    /// Equal rows nearly always take two places too, and are then told of as what they are.
    fn told_once(&self, placed: Vec<Vec<Row>>, equal: Vec<Vec<Row>>) -> Vec<Repeat> {
        let (told, copies) = (HashSet::<Row>::from_iter(placed.concat()), HashSet::<&Vec<Row>>::from_iter(&equal));
        let mut all = Vec::from_iter(placed.into_iter().map(|rows| Repeat {
            sameness: if copies.contains(&rows) { Sameness::Copy } else { Sameness::Entrant },
            rows,
        }));
        for rows in equal.iter().filter(|rows| !told.contains(&rows[0])) {
            match self.identity.sameness(self.record, self.rows, rows[0]) {
                Some(Sameness::MaybeCopy) => {
                    // With a file for each day, the same result on another day is nothing odd.
                    let in_one_file = repeated_by(rows, |row| self.rows.source(row));
                    all.extend(in_one_file.into_iter().map(|rows| Repeat { rows, sameness: Sameness::MaybeCopy }));
                }
                sameness => all.extend(sameness.map(|sameness| Repeat { rows: rows.clone(), sameness })),
            }
        }
        all
    }

    /// The rows with which an entrant takes several places, in the first ranking where it does.
    fn with_two_places(&self, rows: &[Row]) -> Vec<Vec<Row>> {
        let first_found = |rows: &[Row]| {
            self.rankings.iter().map(|ranking| self.in_one_group(ranking, rows)).find(|sets| !sets.is_empty())
        };
        // Comparing text takes far longer than this does.
        if first_found(rows).is_none() {
            return Vec::new();
        }
        self.identity.entrants(self.record, rows).iter().filter_map(|rows| first_found(rows)).flatten().collect()
    }

    /// The sets of `rows` that are ranked in one group.
    fn in_one_group(&self, ranking: &Ranking, rows: &[Row]) -> Vec<Vec<Row>> {
        let mut places = Vec::new();
        for row in rows {
            let ranked =
                self.rows.parts(*row).filter(|part| ranking.standing(ranking.leader(*part)) == Standing::Ranked);
            places.extend(ranked.map(|part| (group(ranking, part), *row)));
        }
        places.sort_unstable();
        places.dedup();
        // The parts of two rows may meet in many groups, as a pupil's marks do in each subject.
        let mut told = HashSet::new();
        let sets = places.chunk_by(|a, b| a.0 == b.0).filter(|set| set.len() > 1);
        let sets = sets.map(|set| Vec::from_iter(set.iter().map(|(_, row)| *row).filter(|row| told.insert(*row))));
        sets.filter(|set| set.len() > 1).collect()
    }
}
