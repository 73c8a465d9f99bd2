//! What each certificate says: the rules' own text, or the usual one for each award that is held.

use std::collections::HashSet;

use super::explain::key_name;
use super::typed_result;
use crate::engine::plan::{AwardPlan, RankingPlan};
use crate::engine::record::{Output, Record};
use crate::entrant::guess_header::Header;
use crate::expr::BoundExpr;
use crate::grid::View;
use crate::ids::{ColumnRef, Id, NewColumn, Row};
use crate::limits;
use crate::message::{Code, Fault, Fix, Language, Phrase};
use crate::publish::Published;
use crate::rules::Part;
use crate::rules::spec::{Certificate, Paper, Rule, Spec};
use crate::wording::capitalised;

/// How certificates look. Each language's files choose one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Design {
    Centred,
    /// Addressed to the winner, like a letter.
    Letter,
}

impl Design {
    fn of(language: Language) -> Design {
        if language.word(&say!("certificate-design")) == "letter" { Design::Letter } else { Design::Centred }
    }

    /// The usual text. Each of its marks is a value of [`usual_values`].
    fn text(self, language: Language) -> String {
        let word = |phrase: Phrase| language.word(&phrase);
        let [occasion, award, recipient, details] = [0, 1, 2, 3].map(|at| format!("{0}{at}{0}", Certificate::MARK));
        let heading = word(say!("certificate-heading"));
        match self {
            Design::Centred => {
                let presented = word(say!("certificate-presented"));
                format!("#### {heading}\n\n### {occasion}\n\n# {award}\n\n{presented}\n\n## {recipient}\n\n{details}")
            }
            Design::Letter => {
                let closing = word(say!("certificate-closing"));
                format!("# {heading}\n\n## {recipient}\n\n{occasion}\n\n### {award}\n\n#### {details}\n\n{closing}")
            }
        }
    }
}

pub struct Certificates {
    /// As [`Certificate::text`].
    pub text: String,
    /// For each certificate, a value for each mark.
    pub values: Vec<Vec<String>>,
    /// Whether they have the usual text, which is signed and dated.
    pub are_usual: bool,
    pub paper: Paper,
    pub per_page: usize,
    pub language: Language,
    pub design: Design,
}

impl Certificates {
    /// `chosen` has the rows of `[certificate]`.
    pub fn of_text(record: &Record, chosen: &Output) -> Result<Certificates, Fault> {
        refuse_private(record, chosen.view)?;
        let braces = &record.plan.outputs[chosen.view].braces;
        let value = |at: usize, row: Row| match record.spec().certificate.lists.binary_search(&at) {
            Ok(_) => under_headings(record, &braces[at], row),
            Err(_) => in_braces(record, &braces[at], row),
        };
        let values = |row: &Row| (0..braces.len()).map(|at| value(at, *row)).collect();
        let none = || {
            Fault::table(Code::BadOption, say!("certificate-nobody-chosen"))
                .with_cure(say!("certificate-nobody-chosen-cure"), Fix::edit("certificate", "only"))
        };
        Certificates::new(record.spec(), chosen.rows.iter().map(values), none)
    }

    /// Beside their holder's name, they tell only what some view shows. `published` is made from `views`.
    pub fn of_awards(views: &[View], published: &Published, title: Option<&str>) -> Result<Certificates, Fault> {
        let spec = published.records[0].spec();
        // A preset's title says what sort of contest it is for, and not which.
        let title = title.or(spec.title.as_deref().filter(|_| !spec.is_preset)).unwrap_or_default();
        let is_shown = |column: &NewColumn| {
            let shows = |record: &Record| record.award_plan(*column).is_some() && record.shows(ColumnRef::New(*column));
            published.records.iter().any(shows)
        };
        let has_several = spec.columns.keys().filter(is_shown).nth(1).is_some();
        let of_award = |award: NewColumn| {
            let lists = published.records.iter().zip(views).filter_map(|(record, view)| {
                let plan = record.award_plan(award).filter(|_| record.shows(ColumnRef::New(award)))?;
                Some((record, plan, holders(record, plan, *view)))
            });
            let most = lists.rev().max_by_key(|(.., holders)| holders.len());
            most.into_iter().flat_map(move |(record, plan, holders)| {
                holders.into_iter().map(move |holder| usual_values(record, plan, holder, title, has_several))
            })
        };
        let none = || {
            Fault::table(Code::BadOption, say!("certificate-no-awards"))
                .with_cure(say!("certificate-no-awards-cure"), Fix::edit("certificate", "text"))
        };
        Certificates::new(spec, spec.columns.keys().flat_map(of_award), none)
    }

    /// The usual text makes a certificate, however small it is.
    pub fn are_slips(&self) -> bool {
        self.per_page > 1 && !self.are_usual
    }

    fn new(
        spec: &Spec,
        values: impl Iterator<Item = Vec<String>>,
        none: impl Fn() -> Fault,
    ) -> Result<Certificates, Fault> {
        let values = Vec::from_iter(values.take(limits::CERTIFICATES + 1));
        if values.len() > limits::CERTIFICATES {
            return Err(Fault::table(Code::Limit, say!("certificate-too-many", limit = limits::CERTIFICATES))
                .with_cure(say!("certificate-too-many-cure"), Fix::edit("certificate", "only")));
        } else if values.is_empty() {
            return Err(none());
        }
        let (rule, language, design) = (&spec.certificate, spec.language, Design::of(spec.language));
        let text = rule.text.clone().unwrap_or_else(|| design.text(language));
        let (are_usual, paper, per_page) = (rule.text.is_none(), rule.paper, rule.per_page);
        Ok(Certificates { text, values, are_usual, paper, per_page, language, design })
    }
}

/// Each heading with its value, but for those that have none.
fn details(record: &Record, all: impl Iterator<Item = (String, String)>) -> String {
    joined(record, each_detail(record, all))
}

fn each_detail(record: &Record, all: impl Iterator<Item = (String, String)>) -> impl Iterator<Item = String> {
    all.filter(|(_, value)| !value.is_empty()).map(|(heading, value)| {
        record.word(&say!("certificate-detail", heading = without_question_number(&heading), value = value))
    })
}

fn joined(record: &Record, details: impl Iterator<Item = String>) -> String {
    Vec::from_iter(details).join(&record.word(&say!("certificate-between-details")))
}

/// An online form numbers its questions, as in `2、参赛组别` and `Q2. Category`. `1.5 km` has no such number.
fn without_question_number(heading: &str) -> &str {
    let numbered = heading.strip_prefix('Q').unwrap_or(heading);
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let words = rest.strip_prefix(['、', '.', '．', ')', '）']).filter(|_| rest.len() < numbered.len());
    words.map(str::trim_start).filter(|words| words.starts_with(char::is_alphabetic)).unwrap_or(heading)
}

/// A certificate goes to its holder, so it may have a name that `publish` leaves out.
fn is_kept_back(record: &Record, column: ColumnRef) -> bool {
    let mut namings = record.steps().filter_map(|(own, _)| record.ranking_plan(own)).map(Some).chain([None]);
    record.resolved.names.is_withheld(column) && !namings.any(|plan| record.naming(plan).columns.contains(&column))
}

fn refuse_private(record: &Record, view: usize) -> Result<(), Fault> {
    let (spec, names) = (record.spec(), &record.resolved.names);
    let braces = spec.outputs[view].braces.iter().flatten().enumerate();
    for (_, expr) in braces.filter(|(at, _)| spec.certificate.lists.binary_search(at).is_err()) {
        let mut handed_on = expr.ast.handed_on().into_iter().flat_map(|mention| names.columns(mention, Part::Output));
        if let Some(column) = handed_on.find(|column| is_kept_back(record, *column)) {
            let message = say!("publish-on-certificate", column = Phrase::column(record.name(column)));
            return Err(
                Fault::rules(Code::NotPublished, expr.ast.span, message).with_help(say!("publish-on-certificate-help"))
            );
        }
    }
    Ok(())
}

/// For braces that hold several columns. One that a workbook hides is given only in braces of its own.
fn under_headings(record: &Record, list: &BoundExpr, row: Row) -> String {
    let is_hidden = |column: &ColumnRef| column.as_input().is_some_and(|input| record.table.headings[input].is_hidden);
    let columns = list.outline.parts.iter().filter_map(|part| part.term()?.column);
    let columns = columns.filter(|it| !is_hidden(it) && !is_kept_back(record, *it));
    let all = columns.map(|column| (record.spoken(record.name(column)), record.column_text(column, row)));
    // A line may end between two subjects, and not between a subject and its mark.
    let unbroken = |detail: String| detail.replace(' ', "\u{A0}").replace('：', "：\u{2060}");
    joined(record, each_detail(record, all).map(unbroken))
}

/// `ordinal` makes English, since a cell is the same in every language. Where it is all that a pair of braces holds, it
/// makes no cell, and so can follow the language.
fn in_braces(record: &Record, expr: &BoundExpr, row: Row) -> String {
    let typed = typed_result::chosen_by(record, expr, row).map(|it| record.column_text(ColumnRef::Input(it), row));
    let text = typed.unwrap_or_else(|| record.text(&expr.term, row));
    if !expr.outline.calls("ordinal") || text.is_empty() {
        return text;
    }
    let number = text.trim_end_matches(char::is_alphabetic);
    // What is not whole ends as 0 does.
    let position = number.trim_start_matches('-').parse::<u128>().map_or(0, |whole| (whole % 1000) as usize);
    record.spec().language.word(&Phrase::nth_as(position, number.into()))
}

/// An entrant that holds a tier.
struct Holder<'a> {
    /// In the published record.
    row: Row,
    /// The organiser's own record, and the row there. A certificate goes to its holder, so it takes the name from that.
    own: (&'a Record, Row),
}

impl Holder<'_> {
    fn ranking(&self, award: NewColumn) -> Option<&RankingPlan> {
        self.own.0.award_plan(award).map(|plan| &*plan.ranking)
    }

    fn addressed(&self, published: &Record, award: NewColumn) -> Phrase {
        let (record, row) = match is_named_from_hiding(self.own.0, award) {
            true => (published, self.row),
            false => self.own,
        };
        let ranking = record.award_plan(award).map(|plan| &*plan.ranking);
        let Some(name) = record.name_of(ranking, row) else {
            let line = self.own.0.table.row_named(self.own.1);
            return say!("certificate-to-other", name = capitalised(&record.word(&line)));
        };
        let (naming, name) = (record.naming(ranking), record.word(&name));
        let has_name = naming.columns.iter().any(|column| !record.column_text(*column, row).is_empty());
        match naming.is_person && has_name {
            true => say!("certificate-to-person", name = name),
            false => say!("certificate-to-other", name = name),
        }
    }

    /// What it entered, where it is called by a person's name: the title of a pupil's project.
    fn entry(&self, award: NewColumn) -> Vec<ColumnRef> {
        let (record, row) = self.own;
        let naming = record.naming(self.ranking(award));
        let has_name = naming.columns.iter().any(|column| !record.column_text(*column, row).is_empty());
        let is_entry = |column: &ColumnRef| {
            let header = column.as_input().map(|input| Header::of(&record.table.headings[input]));
            matches!(header, Some(Header::Body | Header::MaybeBody)) && !naming.columns.contains(column)
        };
        naming.id.iter().copied().filter(|column| naming.is_person && has_name && is_entry(column)).collect()
    }

    /// The columns that tell it from a namesake.
    fn told_apart_by(&self, award: NewColumn) -> &[ColumnRef] {
        self.own.0.apart(self.ranking(award), self.own.1).map_or(&[], |apart| &apart.columns)
    }
}

/// Whether the name, or the id that stands in for a blank one, is in a column that the workbook hides. A certificate
/// then calls its holder what the lists do, since the organiser may not know that the column is there.
pub fn is_named_from_hiding(record: &Record, award: NewColumn) -> bool {
    let naming = record.naming(record.award_plan(award).map(|plan| &*plan.ranking));
    let mut inputs = naming.columns.iter().chain(&naming.id).filter_map(|column| column.as_input());
    inputs.any(|input| record.table.headings[input].is_hidden)
}

/// One for each entrant, however many rows it has. `record` is published from `view`, and has its rows.
fn holders<'a>(record: &Record, plan: &AwardPlan, view: View<'a>) -> Vec<Holder<'a>> {
    let (own_ranking, mut seen) = (view.record.ranking(plan.column), HashSet::new());
    let holder = |row: Row| {
        let tiers = plan.tiers_named.get(usize::try_from(record.value(plan.column, row)?.as_whole()?).ok()?)?;
        // A place on a waiting list is nothing to frame.
        let is_held = plan.one_per.is_empty() || tiers.iter().any(|tier| plan.rule.tiers[*tier].holds);
        let own = own_ranking?.leader(view.output.rows[row.index()]);
        (is_held && seen.insert(own)).then_some(Holder { row, own: (view.record, own) })
    };
    let mut holders = Vec::from_iter(record.table.rows().filter_map(holder));
    let ranking = record.ranking(plan.column);
    holders.sort_by_key(|holder| ranking.map(|ranking| ranking.group_at(ranking.position(holder.row)).index()));
    holders
}

/// The heading and the value of each column that a row is grouped by.
fn group(record: &Record, plan: &AwardPlan, row: Row) -> impl Iterator<Item = (String, String)> {
    let shown = plan.ranking.within.iter().filter(move |within| record.knows(within));
    shown.map(move |within| (record.spoken(&within.term.label), record.text(&within.term, row)))
}

/// The tier, and where that would not be clear, which award it is of.
fn award(record: &Record, plan: &AwardPlan, row: Row, has_several: bool) -> Phrase {
    let (tier, award) = (record.value_text(plan.column, row), record.spoken(record.name(ColumnRef::New(plan.column))));
    match tier.starts_with(|c: char| c.is_ascii_digit()) && tier.ends_with(char::is_alphabetic) {
        true if has_several => say!("certificate-place-of-award", tier = tier, award = award),
        false if is_place_in_group(record, plan, &tier) => tier.into(),
        false if has_several && record.tier_title(plan.column, &tier) == tier => {
            say!("certificate-tier-of-award", tier = tier, award = award)
        }
        _ => capitalised(&record.tier_title(plan.column, &tier)).into(),
    }
}

/// Whether it is a place such as `第一名`, which the group in the details explains, since no other award has such a tier.
fn is_place_in_group(record: &Record, plan: &AwardPlan, tier: &str) -> bool {
    let others = record.spec().columns.iter_enumerated().filter(|(column, _)| *column != plan.column);
    let mut awards =
        others.filter_map(|(_, other)| if let Rule::Award(rule) = &other.rule { Some(rule) } else { None });
    let is_shared = awards.any(|rule| rule.tiers.iter().any(|other| other.name == tier));
    tier.starts_with('第') && !plan.ranking.within.is_empty() && !is_shared
}

/// For a countback of times or lengths that are all shown.
fn best_attempt(record: &Record, plan: &AwardPlan, holder: &Holder) -> Option<(String, String)> {
    let ((own, row), key) = (holder.own, holder.ranking(plan.column)?.by.first()?);
    let mut attempts = key.expr.columns.iter().filter(|column| column.as_input().is_some());
    let column = typed_result::best_of(own, key, row).filter(|_| attempts.all(|column| record.shows(*column)))?;
    Some((record.word(&say!("certificate-result")), own.column_text(ColumnRef::Input(column), row)))
}

/// The occasion, the award, the recipient, and the details: its group and its result.
fn usual_values(record: &Record, plan: &AwardPlan, holder: Holder, title: &str, has_several: bool) -> Vec<String> {
    let row = holder.row;
    let word = |phrase: Phrase| record.spec().language.word(&phrase);
    let occasion = match title {
        "" => say!("certificate-occasion-untitled"),
        title => say!("certificate-occasion", title = title),
    };
    let entry = holder.entry(plan.column);
    let apart = holder.told_apart_by(plan.column).iter().filter(|it| record.shows(**it) && !entry.contains(it));
    let apart = apart.map(|column| (record.spoken(record.name(*column)), record.column_text(*column, row)));
    let key =
        record.known_keys(&plan.ranking).first().filter(|key| key.scale().is_some() && key.expr.term.column.is_some());
    let result = key.map(|key| (key_name(record, key), record.text(&key.expr.term, row)));
    let result = result.or_else(|| best_attempt(record, plan, &holder));
    // A title speaks for itself, and its header may be a whole question from a form.
    let titles = entry.iter().filter(|it| record.shows(**it)).map(|it| record.column_text(*it, row));
    let rest = details(record, group(record, plan, row).chain(apart).chain(result));
    let details = Vec::from_iter(titles.chain([rest]).filter(|text| !text.is_empty()));
    let details = details.join(&word(say!("certificate-between-details")));
    vec![
        word(occasion),
        word(award(record, plan, row, has_several)),
        word(holder.addressed(record, plan.column)),
        details,
    ]
}
