//! The page's section of cut-offs and charts.

use super::chart::{self, Chart};
use crate::engine::plan::{AwardPlan, RankingPlan};
use crate::engine::record::{Ranking, Record};
use crate::ids::{ColumnRef, GroupId, Id, IdRange};
use crate::message::{Language, Phrase};
use crate::report::cutoffs::{AllCutoffs, AwardCutoffs, Ending};
use crate::wording::capitalised;
use crate::write::columns::places_of;
use crate::write::html::isolated;
use crate::write::listing::{CUTOFF, Field};
use crate::write::palette;

/// Groups past this many get their table but no chart, which would outweigh the results.
const CHARTED_GROUPS: usize = 100;
/// Up to this many groups start unfolded.
const UNFOLDED_GROUPS: usize = 3;

/// The fields of a cut-off that the page shows, and its headings for them.
fn headings() -> [(&'static str, Phrase); 7] {
    [
        ("places", say!("page-cutoff-places")),
        ("awarded", say!("page-cutoff-awarded")),
        ("last_in", say!("page-cutoff-last-in")),
        ("first_out", say!("page-cutoff-first-out")),
        ("tied", say!("page-cutoff-tied")),
        ("if_excluded", say!("page-cutoff-if-excluded")),
        ("if_included", say!("page-cutoff-if-included")),
    ]
}

/// An award, or a ranking that no award follows.
pub struct CutoffsPart {
    pub award: Option<String>,
    pub groups: Vec<Group>,
}

#[derive(Default)]
pub struct Group {
    pub fold: Option<Fold>,
    pub chart: Option<Chart>,
    pub headings: Vec<String>,
    pub tiers: Vec<Tier>,
    /// A sentence on its size, where the places depend on that.
    pub field: Option<String>,
}

/// What one of several groups folds away under.
pub struct Fold {
    pub name: String,
    pub size: String,
    pub is_open: bool,
    /// The page's columns that it goes by, and one of its rows, so that a filter can hide it.
    pub by: Vec<usize>,
    pub row: usize,
}

pub struct Tier {
    pub name: String,
    pub colour: Option<usize>,
    pub cells: Vec<String>,
}

/// For those of `all` the awards that come from this view. The first view also charts a ranking that no award follows.
pub fn parts(record: &Record, all: &AllCutoffs, is_first: bool) -> Vec<CutoffsPart> {
    let awards = Vec::from_iter(all.awards.iter().map(|(_, award)| award).filter(|it| std::ptr::eq(it.record, record)));
    let mut parts = Vec::new();
    if let Some(first) = record.spec().first_ranking().filter(|_| is_first)
        && let Some((plan, ranking)) = record.ranking_plan(first).zip(record.ranking(first))
        && !awards.iter().any(|award| award.plan.rule.ranking == Some(first))
    {
        parts.push(CutoffsPart { award: None, groups: groups(record, plan, ranking, None) });
    }
    let title = |award: &AwardCutoffs| match record.spoken(record.name(ColumnRef::New(award.plan.column))) {
        name if name == "award" => record.spec().language.word(&say!("page-heading-award")),
        name => name,
    };
    parts.extend(awards.into_iter().map(|award| CutoffsPart {
        award: Some(capitalised(&title(award))),
        groups: groups(record, &award.plan.ranking, award.ranking, Some(award)),
    }));
    parts.retain(|part| !part.groups.is_empty());
    parts
}

fn groups(record: &Record, plan: &RankingPlan, ranking: &Ranking, award: Option<&AwardCutoffs>) -> Vec<Group> {
    let language = record.spec().language;
    let group = |group: GroupId| {
        let (endings, ranked) =
            (award.map(|award| award.of_group(group)).unwrap_or_default(), ranking.groups[group].ranked());
        let chart =
            || chart::figure(record, plan, ranking.rows(ranked.clone()), award.map(|award| award.plan), &endings);
        let fold = |row| Fold {
            name: isolated(&language.word(&Phrase::name(record.group_of(plan, row))), language),
            size: language.word(&match ranking.is_partial {
                true => say!("page-group-listed", count = ranked.size()),
                false => say!("page-group-ranked", count = ranked.size()),
            }),
            is_open: ranking.groups.len() <= UNFOLDED_GROUPS,
            by: places_of(record, &plan.within).collect(),
            row: row.index(),
        };
        Group {
            fold: ranking.first_row(group).filter(|_| record.has_groups(plan)).map(fold),
            chart: (group.index() < CHARTED_GROUPS).then(chart).flatten(),
            ..award.map(|award| table(award.plan, &endings, language)).unwrap_or_default()
        }
    };
    ranking.groups.keys().map(group).filter(|group| group.chart.is_some() || !group.headings.is_empty()).collect()
}

fn table(plan: &AwardPlan, endings: &[Ending], language: Language) -> Group {
    let column = |(name, heading): (&str, Phrase)| {
        let field = CUTOFF.iter().find(|field| field.name == name)?;
        endings.iter().any(|ending| (field.cell)(ending).is_some()).then(|| (language.word(&heading), field))
    };
    let (headings, fields): (Vec<_>, Vec<_>) = headings().into_iter().filter_map(column).unzip();
    let tier = |ending: &Ending| {
        let cell = |field: &&Field<Ending>| {
            let cell = (field.cell)(ending).unwrap_or_default();
            let count = cell.parse::<usize>().ok().filter(|_| field.is_number);
            count.map_or_else(|| isolated(&cell, language), |count| language.word(&count.into()))
        };
        Tier {
            name: ending.cutoff.tier.clone(),
            colour: ending.value.map(palette::index),
            cells: fields.iter().map(cell).collect(),
        }
    };
    let uses_field =
        plan.rule.tiers.iter().flat_map(|tier| &tier.quota).any(|quota| quota.is_share || quota.expr.ast.uses_field());
    let field = endings.first().filter(|_| uses_field && !headings.is_empty());
    let field = field.map(|ending| language.word(&say!("page-cutoff-field", count = ending.cutoff.field as usize)));
    Group { headings, tiers: endings.iter().map(tier).collect(), field, ..Group::default() }
}
