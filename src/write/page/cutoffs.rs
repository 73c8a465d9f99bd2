//! The page's section of cut-offs and charts.

use super::chart;
use super::columns::places_of;
use super::html::{badge, escape};
use crate::engine::plan::{AwardPlan, RankingPlan};
use crate::engine::record::{Ranking, Record};
use crate::ids::{ColumnRef, GroupId, Id, IdRange};
use crate::report::cutoffs::{AllCutoffs, AwardCutoffs, Ending};
use crate::wording::{counted, or_blank, thousands};
use crate::write::listing::CUTOFF;

/// Groups past this many get their table but no chart, which would outweigh the results.
const CHARTED_GROUPS: usize = 100;
/// Up to this many groups start unfolded.
const UNFOLDED_GROUPS: usize = 3;

/// The fields of a cut-off that the page shows, and its headings for them.
const HEADINGS: [(&str, &str); 7] = [
    ("places", "Places"),
    ("awarded", "Awarded"),
    ("last_in", "Last in"),
    ("first_out", "First out"),
    ("tied", "Tied at the cut-off"),
    ("if_excluded", "Awarded without them"),
    ("if_included", "Awarded with them"),
];

/// For those of `all` the awards that come from this view. The first view also charts a ranking that no award follows.
pub fn section(record: &Record, all: &AllCutoffs, is_first: bool, suffix: &str) -> String {
    let (awards, mut html) =
        (Vec::from_iter(all.awards.iter().filter(|(_, award)| std::ptr::eq(award.record, record))), String::new());
    if let Some(first) = record.spec().first_ranking().filter(|_| is_first)
        && let Some((plan, ranking)) = record.ranking_plan(first).zip(record.ranking(first))
        && !awards.iter().any(|(_, award)| award.plan.rule.ranking == Some(first))
    {
        html += &groups(record, plan, ranking, None);
    }
    for (_, award) in &awards {
        let (name, groups) = (
            record.name(ColumnRef::New(award.plan.column)),
            groups(record, &award.plan.ranking, award.ranking, Some(award)),
        );
        html += &if groups.is_empty() { groups } else { format!("<h3>{}</h3>{groups}", escape(name)) };
    }
    if html.is_empty() {
        html
    } else {
        format!("<section id=cutoffs{suffix} class=charts><h2>Cut-offs and chart</h2>{html}</section>")
    }
}

/// The chart and the cut-offs of each group.
fn groups(record: &Record, plan: &RankingPlan, ranking: &Ranking, award: Option<&AwardCutoffs>) -> String {
    let content = |group: GroupId| {
        let endings = award.map(|award| award.of_group(group)).unwrap_or_default();
        let rows = ranking.rows(ranking.groups[group].ranked());
        let figure = (group.index() < CHARTED_GROUPS)
            .then(|| chart::figure(record, plan, rows, award.map(|award| award.plan), &endings));
        figure.flatten().into_iter().chain(award.map(|award| table(award.plan, &endings))).collect::<String>()
    };
    let by = Vec::from_iter(places_of(record, &plan.within));
    let open = if ranking.groups.len() <= UNFOLDED_GROUPS { " open" } else { "" };
    let group = |group: GroupId| match (content(group), ranking.first_row(group)) {
        (content, Some(row)) if !content.is_empty() && !plan.within.is_empty() => {
            let (label, row) = (escape(&or_blank(record.group_of(plan, row))), row.index());
            let size = thousands(ranking.groups[group].ranked().size())
                + if ranking.is_partial { " listed" } else { " ranked" };
            format!(
                "\n<details class=group data-by=\"{by:?}\" data-row={row}{open}><summary>{label} · {size}</summary>{content}</details>"
            )
        }
        (content, _) if content.is_empty() => content,
        (content, _) => format!("<div class=group>{content}</div>"),
    };
    ranking.groups.keys().map(group).collect()
}

fn table(plan: &AwardPlan, endings: &[Ending]) -> String {
    let columns =
        HEADINGS.iter().filter_map(|(name, heading)| Some((heading, CUTOFF.iter().find(|field| field.name == *name)?)));
    let columns =
        Vec::from_iter(columns.filter(|(_, field)| endings.iter().any(|ending| (field.cell)(ending).is_some())));
    if columns.is_empty() {
        return String::new();
    }
    let mut html = String::from("<div class=scroll><table class=cutoffs><thead><tr><th scope=col>Tier");
    html.extend(columns.iter().map(|(heading, _)| format!("<th scope=col class=right>{heading}")));
    html += "<tbody>";
    for ending in endings {
        html += &format!("<tr><td>{}", badge(&ending.cutoff.tier, ending.value));
        for (_, field) in &columns {
            let cell = (field.cell)(ending).unwrap_or_default();
            let count = cell.parse().ok().filter(|_| field.is_number);
            html += &format!("<td class=right>{}", count.map_or_else(|| escape(&cell), thousands));
        }
    }
    let uses_field =
        plan.rule.tiers.iter().flat_map(|tier| &tier.quota).any(|quota| quota.is_share || quota.expr.ast.uses_field());
    let field = endings.first().filter(|_| uses_field).map(|ending| counted(ending.cutoff.field as usize, "entrant"));
    html + "</table></div>"
        + &field
            .map_or(String::new(), |field| format!("<p class=note>Places are worked out for a field of {field}.</p>"))
}
