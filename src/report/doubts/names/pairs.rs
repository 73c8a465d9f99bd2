//! The near names of a column that may be one entrant or one group, by all that the rows say.

use super::facet::Facet;
use super::ids;
use super::named::{Named, RowsOf};
use super::occasions::{Occasions, SAMPLE, share};
use super::subject::{Subject, key_of};
use crate::engine::plan::Step;
use crate::entrant::near::{Likeness, Name, Parts, candidates, is_cjk, likeness};
use crate::entrant::same::Spellings;
use crate::ids::{Id, Row};
use crate::parallel;
use crate::value::text::fold;

const PAIRS_A_JOB: usize = 4096;
/// A spelling with so many rows in one file is no slip of another that has about as many.
const WELL_USED: usize = 4;

/// One name of a pair.
pub struct Met {
    pub name: u32,
    /// The first few of `count`.
    pub rows: Vec<Row>,
    pub count: usize,
}

type Pair = (Likeness, [u32; 2]);

pub fn near(
    subject: &Subject,
    mut named: Named,
    is_wanted: impl Fn([u32; 2]) -> bool + Sync,
) -> Vec<(Likeness, [Met; 2])> {
    let count = named.names.len();
    let mut pairs = alike(subject, &mut named, is_wanted);
    if pairs.is_empty() {
        return Vec::new();
    }
    let sample = 0..count.min(SAMPLE) as u32;
    let rows = named.rows_of(subject, sample.clone().chain(pairs.iter().flat_map(|(_, names)| *names)));
    let occasions = Occasions::new(subject, &Vec::from_iter(sample.map(|name| rows.rows(name))));
    let kept = |pairs: &[Pair]| {
        Vec::from_iter(pairs.iter().copied().filter(|pair| may_be_one(subject, &rows, &occasions, *pair)))
    };
    pairs = parallel::map(pairs.chunks(PAIRS_A_JOB), kept).concat();
    // Among codes of random letters, so many are one letter apart that it means nothing.
    let is_slip = |(likeness, _): &Pair| matches!(likeness, Likeness::Slip | Likeness::ShortSlip);
    if pairs.iter().filter(|pair| is_slip(pair)).count() > (count / 10).max(200) {
        pairs.retain(|pair| !is_slip(pair));
    }
    let met = |name| Met { name, rows: rows.rows(name).iter().copied().take(2).collect(), count: rows.count(name) };
    pairs.into_iter().map(|(likeness, names)| (likeness, names.map(met))).collect()
}

/// By their text, and their ids.
fn alike(subject: &Subject, named: &mut Named, is_wanted: impl Fn([u32; 2]) -> bool + Sync) -> Vec<Pair> {
    let count = named.names.len();
    let owners = add_other_spellings(subject, &mut named.names);
    let owner = |name: u32| (name as usize).checked_sub(count).map_or(name, |other| owners[other]);
    let names = &named.names;
    let confirmed = |candidates: &[[u32; 2]]| {
        let (mut a, mut b, mut pairs) = (Parts::default(), Parts::default(), Vec::new());
        for both in candidates {
            let ([x, y], mut owners) = (both.map(|name| &names[name as usize]), both.map(owner));
            owners.sort_unstable();
            if owners[0] != owners[1] && x.context == y.context && is_wanted(owners) {
                a.read(&x.folded);
                b.read(&y.folded);
                pairs.extend(likeness(&a, &b).map(|likeness| (likeness, owners)));
            }
        }
        pairs
    };
    let mut pairs = parallel::map(candidates(names).chunks(PAIRS_A_JOB), confirmed).concat();
    let has_characters = || {
        pairs.iter().any(|(likeness, _)| *likeness == Likeness::Character)
            || names.iter().any(|name| !name.folded.is_ascii() && name.folded.contains(is_cjk))
    };
    let agreeing = if subject.is_entrant && has_characters() { ids::agreeing(subject, named) } else { Vec::new() };
    pairs.retain(|(likeness, _)| *likeness != Likeness::Character);
    pairs.extend(confirmed(&agreeing));
    pairs.sort_unstable_by_key(|(likeness, names)| (*names, *likeness));
    pairs.dedup_by_key(|(_, names)| *names);
    pairs
}

/// Those that `same` lists are gone from the table, but a new misspelling may be near just one of them. Gives the name
/// that each stands for.
fn add_other_spellings(subject: &Subject, names: &mut Vec<Name>) -> Vec<u32> {
    let spellings = Spellings::of(subject.record.spec(), &[key_of(subject.record, subject.column)]);
    let mut owners = Vec::new();
    for name in (0..names.len()).take_while(|_| !spellings.is_empty()) {
        for other in spellings.all(&names[name].folded).iter().skip(1) {
            names.push(Name { folded: fold(other).into_owned().into(), context: names[name].context });
            owners.push(name as u32);
        }
    }
    owners
}

fn may_be_one(subject: &Subject, rows: &RowsOf, occasions: &Occasions, (likeness, names): Pair) -> bool {
    let ([a, b], counts) = (names.map(|name| rows.rows(name)), names.map(|name| rows.count(name)));
    let (fewer, more) = (counts[0].min(counts[1]), counts[0].max(counts[1]));
    let is_rare = 3 * fewer <= more;
    let is_likely = match likeness {
        // Only a key of the other table has no typed row of ours.
        _ if fewer == 0 && !subject.is_key => false,
        Likeness::Marks if !subject.is_entrant => return true,
        Likeness::MiddleName => subject.is_entrant,
        Likeness::ShortSlip => is_rare,
        // Iceland and Ireland.
        Likeness::Slip if !subject.is_entrant && fewer >= WELL_USED && !is_rare => {
            !share(&[Facet::Source], subject.record, a, b)
        }
        _ => true,
    };
    is_likely && !occasions.meet(a, b) && (likeness == Likeness::Marks || !are_both_listed(subject, a, b))
}

/// Whether each has a row of its own in a joined table, as two programmes have in the list of their seats.
fn are_both_listed(subject: &Subject, a: &[Row], b: &[Row]) -> bool {
    let (Some(a), Some(b)) = (a.first(), b.first()) else { return false };
    subject.record.steps().any(|(_, step)| {
        let Step::Join(plan) = step else { return false };
        let joined = subject.record.table.join(plan.step);
        let is_key = plan.keys.iter().any(|(ours, _)| *ours == subject.column);
        is_key && [a, b].iter().all(|row| joined.row(**row).index() < joined.size())
    })
}
