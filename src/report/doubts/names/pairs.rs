//! The near names of a column that may be one entrant or one group, by all that the rows say.

use super::facet::Facet;
use super::ids;
use super::named::{Named, RowsOf};
use super::occasions::{Occasions, share};
use super::subject::{Subject, key_of};
use crate::engine::plan::Step;
use crate::entrant::near::{
    Candidates, Likeness, Parts, candidates, differ_in_punctuation_only, labelled_otherwise, likeness,
    with_and_without_notes,
};
use crate::entrant::same::Spellings;
use crate::ids::{Id, Row};
use crate::parallel;
use crate::value::text::is_cjk;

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

pub fn near(subject: &Subject, mut named: Named, is_wanted: impl Fn([u32; 2]) -> bool) -> Vec<(Likeness, [Met; 2])> {
    named.add_other_spellings(&Spellings::of(subject.record.spec(), &[key_of(subject.record, subject.column)]));
    let Candidates { mut by_slip, mut others } = candidates(&named.names);
    let has_ids = subject.is_entrant && (!by_slip.is_empty() || named.names.iter().any(|name| has_cjk(&name.folded)));
    let mut by_id = if has_ids { ids::agreeing(subject, &named) } else { Vec::new() };
    let mut by_label = if subject.is_entrant { Vec::new() } else { labelled_otherwise(&named.names[..named.count]) };
    let mut by_note = if subject.is_entrant { with_and_without_notes(&named.names[..named.count]) } else { Vec::new() };
    if [&by_slip, &others, &by_id, &by_label, &by_note].iter().all(|pairs| pairs.is_empty()) {
        return Vec::new();
    }

    let occasions = Occasions::new(subject, &named);
    let bits = (subject.is_entrant && by_slip.len() > PAIRS_A_JOB).then(|| occasions.bits(&named));
    let is_open = |both: &[u32; 2]| {
        let [a, b] = both.map(|spelling| named.owner(spelling));
        let have_met = bits.as_ref().is_some_and(|bits| bits[a as usize] & bits[b as usize] != 0);
        a != b && (!have_met || is_one_anyway(&named, *both)) && is_wanted([a.min(b), a.max(b)])
    };
    [&mut by_slip, &mut others, &mut by_id, &mut by_label, &mut by_note]
        .into_iter()
        .for_each(|pairs| pairs.retain(is_open));
    // Among codes of random letters, or the names of a whole country, so many are one letter apart that it means nothing.
    let most_slips = (named.count / 10).max(200);
    others.extend(Some(by_slip).filter(|by_slip| by_slip.len() <= 2 * most_slips + PAIRS_A_JOB).into_iter().flatten());
    let mut pairs = alike(&named, &others);
    pairs.retain(|(likeness, _)| *likeness != Likeness::Character);
    pairs.extend(alike(&named, &by_id));
    let differ = |both: &[u32; 2]| named.text(both[0]) != named.text(both[1]);
    pairs.extend(by_label.into_iter().filter(differ).map(|both| (Likeness::Label, both)));
    pairs.extend(by_note.into_iter().map(|both| (Likeness::Note, both)));
    pairs.sort_unstable_by_key(|(likeness, names)| (*names, *likeness));
    pairs.dedup_by_key(|(_, names)| *names);
    if pairs.is_empty() {
        return Vec::new();
    }

    let rows = named.rows_of(subject, pairs.iter().flat_map(|(_, names)| *names));
    let kept = |pairs: &[Pair]| {
        Vec::from_iter(pairs.iter().copied().filter(|pair| may_be_one(subject, &named, &rows, &occasions, *pair)))
    };
    pairs = parallel::map(pairs.chunks(PAIRS_A_JOB), kept).concat();
    let is_slip = |(likeness, _): &Pair| matches!(likeness, Likeness::Slip | Likeness::ShortSlip);
    if pairs.iter().filter(|pair| is_slip(pair)).count() > most_slips {
        pairs.retain(|pair| !is_slip(pair));
    }
    let met = |name| Met { name, rows: rows.rows(name).iter().copied().take(2).collect(), count: rows.count(name) };
    pairs.into_iter().map(|(likeness, names)| (likeness, names.map(met))).collect()
}

/// `Ms Ito` and `Ms. Ito` in one race are likelier one entrant who is listed twice than two.
fn is_one_anyway(named: &Named, [a, b]: [u32; 2]) -> bool {
    differ_in_punctuation_only(named.text(a), named.text(b))
}

fn has_cjk(text: &str) -> bool {
    !text.is_ascii() && text.contains(is_cjk)
}

/// The candidates whose texts are near, as the names that they stand for.
fn alike(named: &Named, candidates: &[[u32; 2]]) -> Vec<Pair> {
    let confirmed = |candidates: &[[u32; 2]]| {
        let (mut a, mut b, mut pairs) = (Parts::default(), Parts::default(), Vec::new());
        for both in candidates {
            let [x, y] = both.map(|spelling| &named.names[spelling as usize]);
            // A join may keep namesakes apart.
            if x.folded != y.folded && x.context == y.context {
                a.read(&x.folded);
                b.read(&y.folded);
                let [x, y] = both.map(|spelling| named.owner(spelling));
                pairs.extend(likeness(&a, &b).map(|likeness| (likeness, [x.min(y), x.max(y)])));
            }
        }
        pairs
    };
    parallel::map(candidates.chunks(PAIRS_A_JOB), confirmed).concat()
}

fn may_be_one(subject: &Subject, named: &Named, rows: &RowsOf, occasions: &Occasions, (likeness, names): Pair) -> bool {
    let ([a, b], counts) = (names.map(|name| rows.rows(name)), names.map(|name| rows.count(name)));
    let (fewer, more) = (counts[0].min(counts[1]), counts[0].max(counts[1]));
    let is_rare = 3 * fewer <= more;
    let is_likely = match likeness {
        // Only a key of the other table has no typed row of ours.
        _ if fewer == 0 && !subject.is_key => false,
        Likeness::Marks if !subject.is_entrant || is_one_anyway(named, names) => return true,
        Likeness::Label => return !are_both_listed(subject, a, b),
        Likeness::MiddleName | Likeness::GivenName => subject.is_entrant,
        Likeness::ShortSlip => is_rare,
        // A side may play twice on one day, and a slip of the pen is seldom made again.
        Likeness::Slip if subject.is_unfolded && fewer == 1 && is_rare => {
            return !share(&[Facet::Origin], subject.record, a, b) && !are_both_listed(subject, a, b);
        }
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
