//! What each column of a table is for, to somebody who is typing results into it.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use crate::entrant::guess;
use crate::entrant::guess_header::{Header, names_occasion};
use crate::expr::{Mention, Name};
use crate::rules::Rules;
use crate::rules::spec::{Called, Rule, Spec};
use crate::saved::Sheet;
use crate::table::{Expected, Purpose, Reading, Table};
use crate::value::text::{BlankWords, name_key};

/// How many rows are looked at to tell what a column holds.
const SAMPLE: usize = 200;
const TIME_WORDS: [&str; 4] = ["time", "用时", "时间", "计时"];

/// What a column says about a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ColumnPart"))]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// Who it is about, or a part of that name.
    Name,
    /// One of the two who play a match.
    Side,
    /// A bib or the like.
    Number,
    /// What stays with an entrant, as a house does.
    Detail,
    /// The event, the round or the judge. An entrant has a row for each.
    Occasion,
    /// What is on a slip.
    Result,
    /// Anything else, such as a joker or a remark.
    Other,
}

/// One column of a [`Form`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FormColumn {
    /// As the table has it.
    pub header: String,
    /// The key of its role, or else of its header.
    pub key: String,
    /// What it is for.
    pub part: Part,
    /// Whether its role has several columns.
    pub is_many: bool,
    /// Whether its cells must be numbers or times.
    pub holds_amounts: bool,
    #[serde(skip)]
    pub(super) expected: Option<Expected>,
    #[serde(skip)]
    pub(super) sounds_like_time: bool,
}

/// The columns of one table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Form {
    /// In the table's order.
    pub columns: Vec<FormColumn>,
    /// What a table is, where the rules want one for each race or the like.
    pub each_table: Option<String>,
    #[serde(skip)]
    pub(super) blank_words: BlankWords,
}

impl Form {
    /// It goes by the rules and the headers, and by the cells where those say nothing.
    pub fn of(rules: &Rules, sheet: &Sheet) -> Form {
        let headers = sheet.headers();
        let rows =
            sheet.counted_rows().take(SAMPLE).map(|row| (0..headers.len()).map(move |column| sheet.cell(row, column)));
        let sample = Table::from_rows(&headers, rows).ok();
        let roles = sample.as_ref().map(|table| rules.roles(table)).unwrap_or_default();
        let purposes = sample.iter().flat_map(|table| {
            let purposes = table.purposes(&Vec::from_iter(table.headings.keys()), &rules.0.input.blank);
            table.columns().zip(purposes)
        });
        let purposes = HashMap::<_, _>::from_iter(purposes);
        let key = |header: &str| {
            let role = roles.iter().find(|role| role.columns.iter().any(|own| own == header));
            name_key(role.map_or(header, |role| &role.name))
        };
        let purpose = |header: &str| purposes.get(header).copied().unwrap_or(Purpose::Empty);
        Form::of_columns(
            rules,
            headers.iter().map(|header| (header.to_string(), key(header), purpose(header))).collect(),
        )
    }

    /// Each column has its header, its key, and what its cells seem to be.
    pub(super) fn of_columns(rules: &Rules, all: Vec<(String, String, Purpose)>) -> Form {
        let (spec, keys) = (&*rules.0, Vec::from_iter(all.iter().map(|(_, key, _)| key.clone())));
        let headers = Vec::from_iter(all.iter().map(|(header, key, _)| Header::of_column(key, header)).enumerate());
        let (names, uses) = (naming(spec, &keys, &headers), Uses::of(spec));
        let has_many = keys.iter().any(|key| spec.is_many(key));
        let column = |at: usize, (header, key, purpose): (String, String, Purpose), reading: Option<Reading>| {
            let is_many = spec.is_many(&key);
            let part = match names.iter().find(|(own, _)| *own == at) {
                _ if is_many => Part::Result,
                Some((_, part)) => *part,
                None => uses.part(&key, &header, headers[at].1, purpose, has_many),
            };
            let expected = if let Some(Reading::Quantity(expected)) = reading { Some(expected) } else { None };
            let seems_amounts = purpose == Purpose::Results || (part == Part::Result && purpose == Purpose::Empty);
            let holds_amounts = match expected {
                _ if !matches!(part, Part::Result | Part::Other) => false,
                Some(Expected::IfMostFit | Expected::IfAllFit) => seems_amounts,
                Some(_) => true,
                None => reading.is_none() && seems_amounts,
            };
            let sounds_like_time =
                TIME_WORDS.iter().any(|word| [&key, &name_key(&header)].iter().any(|own| own.contains(word)));
            FormColumn { header, key, part, is_many, holds_amounts, expected, sounds_like_time }
        };
        let read = all.into_iter().zip(rules.readings(&keys)).enumerate();
        let mut columns = Vec::from_iter(read.map(|(at, (own, reading))| column(at, own, reading)));
        if columns.iter().any(|column| column.part == Part::Side) {
            // Beside two sides, a group is that of the match.
            columns.iter_mut().filter(|it| it.part == Part::Detail).for_each(|column| column.part = Part::Occasion);
        }
        let source = spec.input.source.as_ref().filter(|name| names_occasion(&name.key) && !keys.contains(&name.key));
        Form { columns, each_table: source.map(|name| name.key.clone()), blank_words: spec.input.blank.clone() }
    }

    pub(super) fn with_part<'a>(&'a self, parts: &'a [Part]) -> impl Iterator<Item = usize> + Clone + 'a {
        (0..self.columns.len()).filter(|at| parts.contains(&self.columns[*at].part))
    }

    /// Which column holds what a column of another table does.
    pub(super) fn counterpart(&self, theirs: &Form, at: usize) -> Option<usize> {
        let wanted = &theirs.columns[at];
        let only = |form: &Form| {
            Some(Vec::from_iter(form.with_part(&[wanted.part]))).filter(|all| all.len() == 1).map(|all| all[0])
        };
        let by_header = self.columns.iter().position(|own| name_key(&own.header) == name_key(&wanted.header));
        let by_part = || only(theirs).and(only(self)).filter(|_| matches!(wanted.part, Part::Name | Part::Number));
        by_header
            .or_else(by_part)
            .or_else(|| self.columns.iter().position(|own| own.key == wanted.key && own.part != Part::Name))
    }
}

/// The columns that say who a row is about.
fn naming(spec: &Spec, keys: &[String], headers: &[(usize, Header)]) -> Vec<(usize, Part)> {
    let called = match &spec.input.name {
        Some(Called::Columns(names)) => Vec::from_iter(names),
        Some(Called::Expression(expr)) => expr
            .ast
            .mentions()
            .filter_map(|it| if let Mention::Value(name) = it { Some(name) } else { None })
            .take(1)
            .collect(),
        None => Vec::new(),
    };
    let each = spec
        .columns
        .iter()
        .find_map(|column| if let Rule::Ranking(ranking) = &column.rule { Some(&ranking.each) } else { None });
    let filling = |names: &[&Name]| {
        let part = |key: &str| match () {
            () if names.iter().any(|name| name.key == key) => Some(Part::Name),
            () => spec.unfolded_into(key).any(|own| names.iter().any(|name| name.key == own.key)).then_some(Part::Side),
        };
        Some(Vec::from_iter(keys.iter().enumerate().filter_map(|(at, key)| Some((at, part(key)?)))))
            .filter(|all| !all.is_empty())
    };
    let guessed = || Some(guess::entrant(headers)?.columns.into_iter().map(|at| (at, Part::Name)).collect());
    let numbered = || Some(vec![(guess::number(headers)?, Part::Number)]);
    let found = filling(&called).or_else(guessed).or_else(|| filling(&Vec::from_iter(each?))).or_else(numbered);
    found.unwrap_or_else(|| vec![(0, Part::Name)])
}

/// The keys of the columns that the rules name, by what for.
struct Uses<'a> {
    spec: &'a Spec,
    ids: HashSet<&'a str>,
    groups: HashSet<&'a str>,
    values: HashSet<&'a str>,
}

impl<'a> Uses<'a> {
    fn of(spec: &'a Spec) -> Uses<'a> {
        let ids = spec.checks().id.iter().chain(&spec.input.complete).map(|name| &*name.key).collect();
        let mut uses = Uses { spec, ids, groups: HashSet::new(), values: HashSet::new() };
        for mention in spec.columns.iter().flat_map(|column| column.rule.mentions()) {
            match mention {
                Mention::Group(name) => uses.groups.extend([&*name.key]),
                Mention::Value(name) => uses.values.extend([&*name.key]),
                Mention::Range(first, last) => uses.values.extend([&*first.key, &*last.key]),
            }
        }
        uses
    }

    fn part(&self, key: &str, header: &str, sort: Header, purpose: Purpose, has_many: bool) -> Part {
        let claims = [Purpose::of_header(key), Purpose::of_header(header), Some(purpose)];
        let claims = |wanted: &[Purpose]| claims.iter().flatten().any(|own| wanted.contains(own));
        let describes = sort.is_name() || matches!(sort, Header::Group | Header::Trait | Header::MaybeBody);
        let is_occasion = [key, header].iter().any(|name| names_occasion(name) && !name.contains(char::is_numeric));
        let is_a_value = self.values.contains(key) && !self.groups.contains(key);
        match self.spec.role(key) {
            _ if sort.is_number() => Part::Number,
            None if is_a_value && !describes && purpose != Purpose::Words && !claims(&[Purpose::Age]) => Part::Result,
            Some(role)
                if role.is_optional
                    && !names_occasion(key)
                    && !describes
                    && !self.groups.contains(key)
                    && !claims(&[Purpose::Age]) =>
            {
                Part::Other
            }
            _ if is_occasion || (self.ids.contains(key) && !sort.is_group()) => Part::Occasion,
            _ if self.groups.contains(key)
                || (describes && purpose != Purpose::Results)
                || claims(&[Purpose::Age, Purpose::Class]) =>
            {
                Part::Detail
            }
            Some(_) => Part::Result,
            None if !has_many && matches!(purpose, Purpose::Results | Purpose::Empty) => Part::Result,
            None => Part::Other,
        }
    }
}
