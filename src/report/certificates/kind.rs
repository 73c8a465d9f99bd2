//! Who gets a certificate of one kind, and what fills its gaps.

use std::collections::HashSet;

use super::braces::{in_braces, in_one_line, listed_columns, refuse_private, under_headings};
use super::design::{Design, usual_text};
use super::details::{each_detail, joined};
use super::holders::{self, Parts};
use crate::engine::record::{Output, Record};
use crate::grid::View;
use crate::ids::{ColumnRef, NewColumn, Row};
use crate::limits;
use crate::message::{Code, Fault, Fix, Language};
use crate::publish::Published;
use crate::report::people::People;
use crate::report::prizes;
use crate::rules::spec::{Certificate, Gap, Look, Usual};

pub struct Certificates {
    /// As [`Certificate::text`].
    pub text: String,
    /// For each certificate, one for each mark.
    pub values: Vec<Vec<Filling>>,
    /// Whether they are addressed as the usual ones are, and so laid out and signed like those.
    pub are_usual: bool,
    pub look: Look,
    pub language: Language,
    pub design: Design,
}

pub enum Filling {
    Text(String),
    /// On a strip: each heading, with its cell.
    Table(Vec<(String, String)>),
}

impl Certificates {
    /// The usual text makes a certificate, however small it is.
    pub fn are_slips(&self) -> bool {
        self.look.is_strip || (self.look.per_page > 1 && !self.are_usual)
    }
}

/// One kind in the organiser's own record.
pub struct Kind<'a> {
    record: &'a Record,
    rule: &'a Certificate,
    /// The rows that it chooses, if it has an output.
    chosen: Option<&'a Output>,
    title: &'a str,
    text: String,
    gaps: Vec<Gap>,
    /// For each of its expressions that is a list: the columns to tell.
    lists: Vec<Vec<ColumnRef>>,
}

impl<'a> Kind<'a> {
    pub fn new(
        record: &'a Record,
        rule: &'a Certificate,
        chosen: Option<&'a Output>,
        title: Option<&'a str>,
    ) -> Result<Kind<'a>, Fault> {
        let spec = record.spec();
        chosen.map_or(Ok(()), |chosen| refuse_private(record, chosen.view, &rule.gaps))?;
        // A preset's title says what sort of contest it is for, and not which.
        let title = title.or(spec.title.as_deref().filter(|_| !spec.is_preset)).unwrap_or_default();
        let (text, gaps) = match &rule.text {
            Some(text) => (text.clone(), rule.gaps.clone()),
            None => {
                let mark = |text: String, at: usize| {
                    text.replace(&format!("{{{}}}", Usual::ALL[at].0), &format!("{0}{at}{0}", Certificate::MARK))
                };
                let text = (0..Usual::ALL.len()).fold(usual_text(spec.language, true), mark);
                (text, Usual::ALL.map(|(_, part)| Gap::Usual(part)).into())
            }
        };
        let is_filled = |column: &ColumnRef| {
            chosen.iter().flat_map(|chosen| chosen.rows.iter()).any(|row| !record.column_text(*column, *row).is_empty())
        };
        let braces = chosen.iter().flat_map(|chosen| &record.plan.outputs[chosen.view].braces);
        let lists = braces.map(|list| listed_columns(record, list).into_iter().filter(is_filled).collect()).collect();
        Ok(Kind { record, rule, chosen, title, text, gaps, lists })
    }

    /// One for each row that is chosen. A text that calls its holder by name goes to each entrant once.
    pub fn for_rows(self) -> Result<Certificates, Fault> {
        let record = self.record;
        let is_named = self.rule.has(Usual::To) || self.rule.has(Usual::Name);
        let each = self.chosen.map_or(&[][..], |chosen| &record.plan.outputs[chosen.view].each);
        let is_ours = |column: &NewColumn| {
            let own = record.ranking_plan(*column).map_or(&[][..], |plan| &plan.each);
            !each.is_empty() && own.iter().map(|it| it.term.column).eq(each.iter().map(|it| it.term.column))
        };
        let ranking = record.spec().columns.keys().find(is_ours).and_then(|column| record.ranking_plan(column));
        let people = (each.is_empty() && (is_named || self.rule.has(Usual::Details))).then(|| People::of(record));
        let mut seen = HashSet::new();
        let is_first = |row: &&Row| {
            let person = people.as_ref().filter(|_| is_named).and_then(|people| people.of_row[**row]);
            person.is_none_or(|person| seen.insert(person))
        };
        let fill = |row: &Row| {
            // The organiser may not know that the workbook has a hidden column of names.
            let is_hidden = |it: &ColumnRef| record.is_hidden(*it);
            let is_told = is_named && !record.naming(ranking).columns.iter().any(is_hidden);
            let line = record.table.row_named(*row);
            let [name, to] = if is_told { holders::names(record, ranking, *row, line) } else { Default::default() };
            let groups = people
                .iter()
                .flat_map(|people| &people.groups)
                .filter(|it| !is_hidden(it) && !record.resolved.names.is_withheld(**it));
            let cells = under_headings(record, &Vec::from_iter(groups.copied()), *row);
            self.fill(
                *row,
                Parts { name, to, details: joined(record, each_detail(record, cells.into_iter())), ..Parts::default() },
            )
        };
        let rows = self.chosen.iter().flat_map(|chosen| chosen.rows.iter());
        self.finish(rows.filter(is_first).map(fill), nobody_chosen)
    }

    /// One for each prize. Its usual parts tell only the holder's name and what some view shows. `published` is made
    /// from `views`.
    pub fn for_prizes(self, views: &[View], published: &Published) -> Result<Certificates, Fault> {
        let has_several = prizes::shown_awards(published.records.iter()).len() > 1;
        let chosen = self.chosen.map(|chosen| HashSet::<_>::from_iter(chosen.rows.iter().copied()));
        let of_award = |award: NewColumn| {
            let lists = published.records.iter().zip(views).filter_map(|(record, view)| {
                let plan = record.award_plan(award).filter(|_| record.shows(ColumnRef::New(award)))?;
                Some((record, plan, holders::holders(record, plan, *view)))
            });
            let most = lists.rev().max_by_key(|(.., holders)| holders.len());
            most.into_iter().flat_map(|(record, plan, all)| all.into_iter().map(move |holder| (record, plan, holder)))
        };
        let all = Vec::from_iter(self.record.spec().columns.keys().flat_map(of_award));
        let wanted = all.iter().filter(|(_, plan, holder)| {
            chosen.as_ref().is_none_or(|rows| rows.contains(&holder.own.1)) && self.is_meant(plan.column, holder.own.1)
        });
        let values = wanted
            .map(|(record, plan, holder)| self.fill(holder.own.1, holders::parts(record, plan, holder, has_several)));
        self.finish(values, if all.is_empty() { no_prizes } else { nobody_chosen })
    }

    /// `only = "medal is not blank"` asks for the medals, and not for the medallists' other prizes too.
    fn is_meant(&self, award: NewColumn, row: Row) -> bool {
        let record = self.record;
        let only = self.chosen.and_then(|chosen| record.plan.outputs[chosen.view].only.as_ref());
        let named = only.iter().flat_map(|only| &only.columns).filter_map(|column| column.as_new());
        let held =
            Vec::from_iter(named.filter(|it| record.award_plan(*it).is_some() && record.value(*it, row).is_some()));
        held.is_empty() || held.contains(&award)
    }

    fn fill(&self, row: Row, parts: Parts) -> Vec<Filling> {
        let record = self.record;
        let braces = self.chosen.map_or(&[][..], |chosen| &record.plan.outputs[chosen.view].braces);
        let filling = |gap: &Gap| {
            Filling::Text(match *gap {
                Gap::One(at) => in_braces(record, &braces[at], row),
                Gap::List(at) if self.rule.look.is_strip => {
                    return Filling::Table(under_headings(record, &self.lists[at], row));
                }
                Gap::List(at) => in_one_line(record, under_headings(record, &self.lists[at], row)),
                Gap::Usual(Usual::Title) => self.title.to_owned(),
                Gap::Usual(Usual::Occasion) if self.title.is_empty() => {
                    record.word(&say!("certificate-occasion-untitled"))
                }
                Gap::Usual(Usual::Occasion) => record.word(&say!("certificate-occasion", title = self.title)),
                Gap::Usual(Usual::Prize) => parts.prize.clone(),
                Gap::Usual(Usual::To) => parts.to.clone(),
                Gap::Usual(Usual::Name) => parts.name.clone(),
                Gap::Usual(Usual::Details) => parts.details.clone(),
            })
        };
        self.gaps.iter().map(filling).collect()
    }

    fn finish(&self, values: impl Iterator<Item = Vec<Filling>>, none: fn() -> Fault) -> Result<Certificates, Fault> {
        let values = Vec::from_iter(values.take(limits::CERTIFICATES + 1));
        if values.len() > limits::CERTIFICATES {
            return Err(Fault::table(Code::Limit, say!("certificate-too-many", limit = limits::CERTIFICATES))
                .with_cure(say!("certificate-too-many-cure"), Fix::edit("certificate", "only")));
        } else if values.is_empty() {
            return Err(none());
        }
        let (language, look) = (self.record.spec().language, self.rule.look.clone());
        let (text, are_usual) = (self.text.clone(), self.rule.has(Usual::To) && !look.is_strip);
        Ok(Certificates { text, values, are_usual, look, language, design: Design::of(language) })
    }
}

fn nobody_chosen() -> Fault {
    Fault::table(Code::BadOption, say!("certificate-nobody-chosen"))
        .with_cure(say!("certificate-nobody-chosen-cure"), Fix::edit("certificate", "only"))
}

fn no_prizes() -> Fault {
    Fault::table(Code::BadOption, say!("certificate-no-awards"))
        .with_cure(say!("certificate-no-awards-cure"), Fix::edit("certificate", "text"))
}
