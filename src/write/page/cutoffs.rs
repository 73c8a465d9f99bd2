//! The page's section of cut-offs and charts.

use super::{badge, chart, column_of, escape};
use crate::engine::award::Award;
use crate::engine::ranking::Ranking;
use crate::report::Cutoff;
use crate::report::disclosure::Disclosure;
use crate::wording::{counted, or_blank, thousands};

/// Groups past this many get their table but no chart, which would outweigh the results.
const CHARTED_GROUPS: usize = 100;
/// Up to this many groups start unfolded.
const UNFOLDED_GROUPS: usize = 3;

pub fn section(may: &Disclosure) -> String {
    let run = &may.results.run;
    let first = run.ranking(run.rules.0.first_ranking());
    let mut html = String::new();
    if let Some(first) = first.filter(|first| !may.awards().any(|award| std::sync::Arc::ptr_eq(&award.ranking, first)))
    {
        html += &groups(may, first, None);
    }
    for award in may.awards() {
        let groups = groups(may, &award.ranking, Some(award));
        html += &if groups.is_empty() { groups } else { format!("<h3>{}</h3>{groups}", escape(&award.plan.name)) };
    }
    if html.is_empty() { html } else { format!("<section id=cutoffs><h2>Cut-offs and chart</h2>{html}</section>") }
}

/// The chart and the cut-offs of each group that has a row on the page.
fn groups(may: &Disclosure, ranking: &Ranking, award: Option<&Award>) -> String {
    let content = |group: usize, charted: bool| {
        let figure = charted.then(|| chart::figure(may, ranking, award, group)).flatten();
        figure.into_iter().chain(award.map(|award| table(award, &may.cutoffs_of(award, group)))).collect::<String>()
    };
    let output = &may.results.output;
    let mut first_shown = vec![None; ranking.groups.len()];
    for (at, row) in output.rows.iter().enumerate() {
        first_shown[ranking.group_at(ranking.position(*row as usize))].get_or_insert(at);
    }
    let shown: Vec<(usize, usize)> =
        first_shown.into_iter().enumerate().filter_map(|(group, at)| Some((group, at?))).collect();
    let by: Vec<usize> = ranking.plan.within.iter().filter_map(|within| column_of(may, within.bare?)).collect();
    let open = if shown.len() <= UNFOLDED_GROUPS { " open" } else { "" };
    let group = |(count, (group, at)): (usize, &(usize, usize))| match content(*group, count < CHARTED_GROUPS) {
        content if content.is_empty() => content,
        content if ranking.within.is_empty() => format!("<div class=group>{content}</div>"),
        content => {
            let (label, size) =
                (escape(&or_blank(may.group_label(ranking, *group))), thousands(ranking.groups[*group].ranked().len()));
            format!(
                "\n<details class=group data-by=\"{by:?}\" data-row={at}{open}><summary>{label} · {size} ranked</summary>{content}</details>"
            )
        }
    };
    shown.iter().enumerate().map(group).collect()
}

fn table(award: &Award, cutoffs: &[Cutoff]) -> String {
    let number = |number: Option<u64>| number.map(|number| thousands(number as usize));
    let tie = |cutoff: &Cutoff| {
        let (tied, left_out, taken_in) =
            (number(cutoff.tied)?, number(cutoff.if_excluded)?, number(cutoff.if_included)?);
        Some(format!("{tied} tied: {left_out} awarded without them, {taken_in} with"))
    };
    type Cell<'a> = &'a dyn Fn(&Cutoff) -> Option<String>;
    let columns: [(&str, Cell); 5] = [
        ("Places", &|cutoff| number(cutoff.places)),
        ("Awarded", &|cutoff| number(Some(cutoff.awarded))),
        ("Last in", &|cutoff| cutoff.last_in.clone()),
        ("First out", &|cutoff| cutoff.first_out.clone()),
        ("Tie", &tie),
    ];
    let columns: Vec<_> =
        columns.iter().filter(|(_, cell)| cutoffs.iter().any(|cutoff| cell(cutoff).is_some())).collect();
    let align = |name: &str| if name == "Tie" { "" } else { " class=right" };
    let mut html = String::from("<div class=scroll><table class=cutoffs><thead><tr><th scope=col>Tier");
    html.extend(columns.iter().map(|(name, _)| format!("<th scope=col{}>{name}", align(name))));
    html += "<tbody>";
    for (cutoff, tier) in cutoffs.iter().zip(&award.plan.rule.tiers) {
        html += &format!("<tr><td>{}", badge(&cutoff.tier, tier.value));
        html.extend(
            columns
                .iter()
                .map(|(name, cell)| format!("<td{}>{}", align(name), escape(&cell(cutoff).unwrap_or_default()))),
        );
    }
    let uses_field =
        award.plan.rule.tiers.iter().flat_map(|tier| &tier.quota).any(|quota| quota.expr.ast.whole_number().is_none());
    let field = cutoffs.first().filter(|_| uses_field).map(|cutoff| counted(cutoff.field as usize, "entrant"));
    html + "</table></div>"
        + &field
            .map_or(String::new(), |field| format!("<p class=note>Places are worked out for a field of {field}.</p>"))
}
