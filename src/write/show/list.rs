//! A view as a board or a picture has it.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::words::ShowWords;
use crate::engine::plan::{AwardPlan, RankingPlan};
use crate::engine::record::Record;
use crate::entrant::guess_header::Header;
use crate::expr::Name;
use crate::grid::{EachCell, Grid, View};
use crate::ids::{ColumnRef, Id, Row};
use crate::order::Direction;
use crate::publish::Published;
use crate::report::explain::called_in_view;
use crate::report::prizes::{names_places, sex};
use crate::rules::Part;
use crate::value::text::fold;
use crate::value::{Kind, Ratio, Style, Value};
use crate::wording::spaced;
use crate::write::columns;
use crate::write::html::left_to_right_apart;

/// More results than this, such as the marks of many judges, would crowd out the name.
const MOST_RESULTS: usize = 3;
/// Of the cells of a list that has no ranking.
const MOST_NOTED: usize = 4;

/// The lists of some results.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Show {
    title: String,
    words: ShowWords,
    lists: Vec<List>,
}

/// One view.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct List {
    name: String,
    /// What its results are.
    heading: String,
    /// Whether more is better, so that a longer bar is too.
    has_bars: bool,
    /// Of all its rows, of which `lines` may be the first few.
    count: usize,
    lines: Vec<Line>,
}

/// One row. Any of its texts may be empty.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Line {
    /// The same from one result to the next.
    id: String,
    pub(super) section: String,
    pub(super) place: String,
    pub(super) name: String,
    /// Its house, class or club.
    team: String,
    /// Whether it is itself a team or a house, and so has a colour of its own.
    is_team: bool,
    result: String,
    award: String,
    /// In a list with no ranking, its other cells.
    note: String,
}

impl Show {
    /// With at most `most` lines in each list.
    pub(crate) fn new(published: &Published, title: Option<&str>, most: usize) -> Show {
        let spec = published.records[0].spec();
        let list = |record: &Record| {
            let layout = Layout::new(record, columns::main_ranking(record));
            let key = layout.ranking.and_then(|plan| record.known_keys(plan).first());
            let is_more_better =
                key.is_some_and(|key| key.direction == Direction::Descending && key.scale() == Some(&Kind::Number));
            let count = record.output.rows.len();
            let mut lines = Vec::from_iter((0..count.min(most)).map(|at| layout.line(Row::new(at))));
            // Groups that are mixed in one list would each get a heading many times.
            let runs = Vec::from_iter(lines.chunk_by(|a, b| a.section == b.section).map(|run| &run[0].section));
            if HashSet::<_>::from_iter(&runs).len() < runs.len() {
                lines.iter_mut().for_each(|line| line.note = std::mem::take(&mut line.section));
            }
            let mut seen = HashMap::new();
            for line in &mut lines {
                let count = seen.entry(line.id.clone()).and_modify(|count| *count += 1).or_insert(1);
                line.id += &format!("|{count}");
            }
            let heading = if let [only] = layout.results[..] { layout.heading(only) } else { String::new() };
            let has_bars = is_more_better && layout.results.len() == 1;
            List { name: View::first(record).name().to_owned(), heading, has_bars, count, lines }
        };
        let title =
            title.or(spec.title.as_deref()).map_or_else(|| spec.language.word(&say!("view-usual-name")), str::to_owned);
        let lists = published.records[..published.reasons.len()].iter().map(list).collect();
        Show { title, words: ShowWords::new(spec.language), lists }
    }
}

/// A number whose decimals never end is written with ten, and a room needs three.
fn shortened(cell: &str) -> String {
    let is_long = cell.split_once('.').is_some_and(|(_, decimals)| decimals.len() > 7);
    let exact = is_long.then(|| Value::from_scientific(&format!("{cell}e0"))).flatten();
    let thousandths = exact.map(|value| {
        Value::from_ratio(Ratio::from((value.ratio() * Ratio::from(1000u16)).round()) / Ratio::from(1000u16))
    });
    thousandths
        .filter(|it| !it.is_zero())
        .map_or(cell.to_owned(), |it| Style::NUMBER.show(Some(&it), &Default::default()))
}

/// Which cells of a published view make up its lines, for one ranking.
pub(super) struct Layout<'a> {
    record: &'a Record,
    ranking: Option<&'a RankingPlan>,
    groups: Vec<ColumnRef>,
    results: Vec<usize>,
    team: Option<usize>,
    awards: Vec<&'a AwardPlan>,
    noted: Vec<usize>,
    is_of_teams: bool,
}

impl<'a> Layout<'a> {
    pub fn new(record: &'a Record, ranking: Option<&'a RankingPlan>) -> Layout<'a> {
        let (view, shown) = (&record.spec().outputs[record.output.view], &record.output.columns.raw);
        let named =
            |names: &[Name]| Vec::from_iter(names.iter().map(|name| record.resolved.names.column(name, Part::Output)));
        let within = ranking.iter().flat_map(|plan| &plan.within).filter_map(|by| by.term.column);
        let mut seen = HashSet::new();
        let groups = named(&view.split).into_iter().chain(within).filter(|it| record.shows(*it) && seen.insert(*it));
        let groups = Vec::from_iter(groups);
        let mut names = record.naming(ranking).columns.clone();
        if !view.each.is_empty() && ranking.is_none_or(|plan| plan.each.is_empty()) {
            names = named(&view.each);
        }
        let header = |column: ColumnRef| record.with_namer(|namer| namer.header(column));
        let is_group = |column: ColumnRef| matches!(header(column), Header::Group | Header::Body | Header::MaybeBody);
        let free =
            (0..shown.len()).filter(|at| !names.contains(&shown[*at].column) && !groups.contains(&shown[*at].column));
        let award = |at: usize| record.award_plan(shown[at].column.as_new()?);
        let is_award = |at: &usize| award(*at).is_some();
        let is_the_place = |plan: &&AwardPlan| names_places(plan) && plan.rule.ranking == ranking.map(|own| own.column);
        let labels = columns::labels(record);
        let team = free.clone().find(|at| labels.contains(at) && is_group(shown[*at].column));
        let noted = free.clone().filter(|at| ranking.is_none() && Some(*at) != team && !is_award(at)).take(MOST_NOTED);
        let results = ranking.map(|plan| columns::results(record, plan)).filter(|all| all.len() <= MOST_RESULTS);
        let (awards, noted) =
            (free.clone().filter_map(award).filter(|plan| !is_the_place(plan)).collect(), noted.collect());
        let is_of_teams = team.is_none() && names.iter().any(|column| is_group(*column));
        Layout { record, ranking, results: results.unwrap_or_default(), team, awards, noted, is_of_teams, groups }
    }

    /// A view may be split more finely than the ranking is, and a prize is given once in each of the ranking's groups.
    pub fn in_groups_of_ranking(mut self) -> Layout<'a> {
        let within = Vec::from_iter(self.ranking.iter().flat_map(|plan| &plan.within).map(|by| by.term.column));
        self.groups.retain(|column| within.contains(&Some(*column)));
        self
    }

    fn heading(&self, at: usize) -> String {
        let worded = columns::worded_heading(self.record, at);
        spaced(worded.as_deref().unwrap_or(&self.record.output.columns.raw[at].heading))
    }

    /// A bare number says what it is: `class 3`.
    fn labelled(&self, heading: &str, cell: String) -> String {
        match sex(self.record, heading, &cell) {
            _ if cell.is_empty() || (cell.chars().nth(1).is_some() && cell.contains(char::is_alphabetic)) => cell,
            Some(sex) => sex,
            None if cell.contains(['-', '–', '+']) => cell,
            None => self.record.word(&say!("certificate-detail", heading = heading, value = cell)),
        }
    }

    pub fn line(&self, row: Row) -> Line {
        let (record, mut cells) = (self.record, Vec::new());
        View::first(record)
            .visit(row.index()..row.index() + 1, &mut EachCell(|_, text: &str, _| cells.push(text.to_owned())));
        let joined = |all: &mut dyn Iterator<Item = String>, joint: &str| {
            Vec::from_iter(all.filter(|it| !it.is_empty())).join(joint)
        };
        let between = " · ";
        let group =
            |column: &ColumnRef| self.labelled(&record.spoken(record.name(*column)), record.column_text(*column, row));
        let section = joined(&mut self.groups.iter().map(group), between);
        let is_gathered = self.ranking.is_some_and(|plan| !plan.each.is_empty());
        let name = match called_in_view(record, record.output.view, row).filter(|_| !is_gathered) {
            Some(name) => name,
            None => record.called(self.ranking, row).map(|name| record.word(&name)).unwrap_or_default(),
        };
        let detail = |at: &usize| match &*cells[*at] {
            "" => String::new(),
            cell if cell.contains(char::is_alphabetic) => cell.to_owned(),
            cell => record.word(&say!("certificate-detail", heading = self.heading(*at), value = shortened(cell))),
        };
        // Beside the place in one list, `1st` must say what it is first in.
        let award = |plan: &&AwardPlan| match record.value_text(plan.column, row) {
            tier if tier.is_empty() || !names_places(plan) => tier,
            tier => {
                let groups = plan.ranking.within.iter().filter_map(|by| by.term.column).filter(|it| record.shows(*it));
                joined(&mut [tier].into_iter().chain(groups.map(|column| group(&column))), between)
            }
        };
        let team =
            self.team.filter(|at| cells[*at] != name).map(|at| self.labelled(&self.heading(at), cells[at].clone()));
        let apart =
            |text: String| if record.spec().language.is_right_to_left() { left_to_right_apart(&text) } else { text };
        Line {
            id: format!("{}|{}", fold(&section), fold(&name)),
            place: self.ranking.map(|plan| record.value_text(plan.column, row)).unwrap_or_default(),
            team: team.unwrap_or_default(),
            is_team: self.is_of_teams,
            result: joined(&mut self.results.iter().map(|at| shortened(&cells[*at])), " / "),
            award: apart(joined(&mut self.awards.iter().map(award), between)),
            note: apart(joined(&mut self.noted.iter().map(detail), between)),
            section: apart(section),
            name,
        }
    }
}
