//! What each certificate says: the rules' own text, or the usual one for each award that is held.

use std::collections::HashSet;

use super::explain::{called, key_name};
use crate::engine::plan::AwardPlan;
use crate::engine::record::{Output, Record};
use crate::ids::{ColumnRef, Id, NewColumn, Row};
use crate::limits;
use crate::message::{Code, Fault};
use crate::publish::Published;
use crate::rules::spec::{Certificate, Paper};
use crate::value::text::fold;
use crate::wording::{capitalised, thousands};

/// Each `@` and number is a value of [`usual_values`].
const USUAL: &str = "#### Certificate\n\n### @0@\n\n# @1@\n\npresented to\n\n## @2@\n\n@3@";

pub struct Certificates {
    /// As [`Certificate::text`].
    pub text: String,
    /// For each certificate, a value for each mark.
    pub values: Vec<Vec<String>>,
    /// Whether they have the usual text, which is signed and dated.
    pub are_usual: bool,
    pub paper: Paper,
    pub per_page: usize,
}

impl Certificates {
    /// `chosen` has the rows of `[certificate]`.
    pub fn of_text(record: &Record, chosen: &Output) -> Result<Certificates, Fault> {
        let (braces, rule) = (&record.plan.outputs[chosen.view].braces, &record.spec().certificate);
        let values = |row: &Row| braces.iter().map(|expr| record.text(&expr.term, *row)).collect();
        let none = || refusal("no entrant is left to get a certificate", "check the `only` of [certificate]");
        Certificates::new(rule, chosen.rows.iter().map(values), none)
    }

    /// They tell only what some view shows. A preset's title describes its rules, and not the contest.
    pub fn of_awards(published: &Published, title: Option<&str>) -> Result<Certificates, Fault> {
        let spec = published.records[0].spec();
        let title = title.or(spec.title.as_deref().filter(|_| !spec.is_preset)).unwrap_or_default();
        let of_award = |award: NewColumn| {
            let views = published.records.iter().filter_map(|record| {
                let plan = record.award_plan(award).filter(|_| record.shows(ColumnRef::New(award)))?;
                Some((record, plan, holders(record, plan)))
            });
            let most = views.rev().max_by_key(|(.., holders)| holders.len());
            most.into_iter().flat_map(move |(record, plan, holders)| {
                holders.into_iter().map(move |(row, name)| usual_values(record, plan, row, title, name))
            })
        };
        let help = "to say who gets one and what it says, add [certificate] to the rules, with text = \"# {name}\"";
        let none = || refusal("the results name nobody with an award, so there is no certificate to write", help);
        Certificates::new(&spec.certificate, spec.columns.keys().flat_map(of_award), none)
    }

    fn new(
        rule: &Certificate,
        values: impl Iterator<Item = Vec<String>>,
        none: impl Fn() -> Fault,
    ) -> Result<Certificates, Fault> {
        let values = Vec::from_iter(values.take(limits::CERTIFICATES + 1));
        if values.len() > limits::CERTIFICATES {
            let message = format!("this passes the limit of {} certificates", thousands(limits::CERTIFICATES));
            return Err(
                Fault::table(Code::Limit, message).with_help("write some at a time, with `only` under [certificate]")
            );
        }
        let text = rule.text.clone().unwrap_or_else(|| USUAL.replace('@', &Certificate::MARK.to_string()));
        let (are_usual, paper, per_page) = (rule.text.is_none(), rule.paper, rule.per_page);
        (!values.is_empty()).then_some(Certificates { text, values, are_usual, paper, per_page }).ok_or_else(none)
    }
}

pub fn refusal(message: &str, help: &str) -> Fault {
    Fault::table(Code::BadOption, message).with_help(help)
}

/// One row for each entrant that holds a tier and has a name, and that name.
fn holders(record: &Record, plan: &AwardPlan) -> Vec<(Row, String)> {
    let (each, mut seen) = (&plan.ranking.each, HashSet::new());
    let columns = match each.is_empty() {
        true => record.names(),
        false => each.iter().filter_map(|each| each.term.column).filter(|column| record.shows(*column)).collect(),
    };
    let holder = |row: Row| {
        let tiers = plan.tiers_named.get(usize::try_from(record.value(plan.column, row)?.as_whole()?).ok()?)?;
        let name = called(record, row, &columns);
        // A place on a waiting list is nothing to frame.
        let is_held = plan.one_per.is_empty() || tiers.iter().any(|tier| plan.rule.tiers[*tier].holds);
        let is_new =
            each.is_empty() || seen.insert((fold(&name).into_owned(), fold(&group(record, plan, row)).into_owned()));
        (is_held && is_new && !name.is_empty()).then_some((row, name))
    };
    let mut holders = Vec::from_iter(record.table.rows().filter_map(holder));
    let ranking = record.ranking(plan.column);
    holders.sort_by_key(|(row, _)| ranking.map(|ranking| ranking.group_at(ranking.position(*row)).index()));
    holders
}

fn group(record: &Record, plan: &AwardPlan, row: Row) -> String {
    let shown = plan.ranking.within.iter().filter(|within| record.knows(within));
    let values = shown.map(|within| (record.spoken(&within.term.label), record.text(&within.term, row)));
    let values =
        values.filter(|(_, value)| !value.is_empty()).map(|(name, value)| format!("{} {value}", capitalised(&name)));
    Vec::from_iter(values).join(" · ")
}

/// The contest, the award, the entrant, and its group and result.
fn usual_values(record: &Record, plan: &AwardPlan, row: Row, title: &str, name: String) -> Vec<String> {
    let (tier, column) = (record.value_text(plan.column, row), record.spoken(record.name(ColumnRef::New(plan.column))));
    let has_several = record.steps().filter(|(column, _)| record.award_plan(*column).is_some()).nth(1).is_some();
    let award = match tier.starts_with(|c: char| c.is_ascii_digit()) && tier.ends_with(char::is_alphabetic) {
        true if has_several => format!("{tier} {column}"),
        false if has_several && record.tier_title(plan.column, &tier) == tier => {
            format!("{}: {tier}", capitalised(&column))
        }
        _ => capitalised(&record.tier_title(plan.column, &tier)),
    };
    let key =
        record.known_keys(&plan.ranking).first().filter(|key| key.scale().is_some() && key.expr.term.column.is_some());
    let result =
        key.map(|key| (key_name(record, key), record.text(&key.expr.term, row))).filter(|(_, it)| !it.is_empty());
    let result = result.map(|(name, value)| format!("{} {value}", capitalised(&name))).unwrap_or_default();
    let line =
        Vec::from_iter([group(record, plan, row), result].into_iter().filter(|part| !part.is_empty())).join(" · ");
    vec![title.to_owned(), award, name, line]
}
