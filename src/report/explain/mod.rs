//! Why an entrant has this rank and this tier, read from a record.

mod award;
mod choices;
mod draft;
mod explanation;
mod head_to_head;
mod keys;
mod listed;
mod quota;
mod rank;
pub(crate) mod search;
pub(crate) mod sentence;
mod values;

pub(crate) use draft::DraftReason;
pub use explanation::{Explanation, Reason, ReasonTable, TierReason};

use crate::engine::plan::Step;
use crate::engine::record::{Outcome, Record};
use crate::expr::settings::Setting;
use crate::ids::{ColumnRef, NewColumn, Row};
use crate::rules::spec::Rule;
use crate::wording::{or_blank, thousands};

/// One for each new column that is shown and has anything to say.
pub fn reasons(record: &Record, row: Row) -> impl Iterator<Item = DraftReason<'_>> {
    record.steps().filter(|(column, _)| record.shows(ColumnRef::New(*column))).filter_map(move |(column, step)| {
        let mut reason = DraftReason::new(record, column, row);
        match (step, &record.outcomes[column]) {
            (Step::Formula(expr), _) if record.knows(expr) => values::formula(&mut reason, expr),
            (Step::Formula(_) | Step::Join(_), _) => return None,
            (Step::Ranking(plan), _) => rank::explain(&mut reason, plan),
            (Step::Award(plan), Some(Outcome::Award(award))) => award::explain(&mut reason, plan, award),
            (Step::Award(plan), Some(Outcome::Listed(listed))) => listed::explain(&mut reason, plan, Some(listed)),
            (Step::Award(plan), _) => listed::explain(&mut reason, plan, None),
        }
        Some(reason)
    })
}

/// With a reason for each column that `is_wanted`.
pub fn explanation(record: &Record, row: Row, is_wanted: impl Fn(NewColumn) -> bool) -> Explanation {
    let (mut all, mut summary) = (Vec::new(), Vec::new());
    for DraftReason { column, value, group, out_of, text, tiers, tables, .. } in
        reasons(record, row).filter(|reason| is_wanted(reason.column))
    {
        let name = record.name(ColumnRef::New(column));
        summary.extend(match record.spec().columns[column].rule {
            Rule::Formula(_) | Rule::Join(_) => None,
            _ if value.is_empty() => Some(format!("no {name}")),
            Rule::Ranking(_) => {
                let of = out_of.map(|count| format!(" of {}", thousands(count as usize))).unwrap_or_default();
                let in_group = group.as_ref().map(|group| format!(" in {}", or_blank(group))).unwrap_or_default();
                Some(format!("{name} {value}{of}{in_group}"))
            }
            Rule::Award(_) => Some(format!("{name} {value}")),
        });
        let tiers = tiers.into_iter().map(|(tier, verdict, text)| TierReason {
            tier: tier.to_owned(),
            verdict,
            text: text.to_string(),
        });
        all.push(Reason {
            column: name.to_owned(),
            value,
            group,
            out_of,
            text: text.to_string(),
            tiers: tiers.collect(),
            tables,
        });
    }
    let summary = match &record.shown {
        _ if !summary.is_empty() => summary.join(", "),
        Some(_) => "no ranking or award is shown".to_owned(),
        None => "these rules have no ranking and no award".to_owned(),
    };
    let line = if record.table.is_added(row) { 0 } else { record.table.line(row) };
    Explanation {
        entrant: record.label(row),
        line,
        summary,
        reasons: all,
        places: record.table.places_of(row),
        settings: changed_settings(record),
    }
}

/// A sentence for each value that this run has changed.
pub fn changed_settings(record: &Record) -> Vec<String> {
    let sentence = |setting: &Setting| {
        let (usual, name) = (setting.usual.as_ref()?, setting.about.as_ref().unwrap_or(&setting.name.text));
        Some(format!("{}: {} for this run, in place of {usual}.", name.trim_end_matches('.'), setting.typed()))
    };
    record.spec().settings.all.iter().filter_map(sentence).collect()
}
