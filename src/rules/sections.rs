//! Reads the top level of a rules file, and its `[input]`, `[columns]`, `[rank]` and `[output]`.

use super::document::{Document, Item, Section, several, span};
use super::format::FORMATS;
use super::spec::{Definition, Input, Method, Output, Ranking, Rule, Spec};
use crate::message::{Code, Error, Fault, Faults, Span};
use crate::order::Direction;
use crate::table::{Reading, TYPES};
use crate::value::List;
use crate::value::text::{BlankWords, trim};
use crate::wording::quoted;
use std::collections::HashSet;
use toml::de::{DeTable, DeValue};

/// The newest version of the format that this release reads.
const VERSION: u64 = 1;

const TOP_KEYS: [&str; 7] = ["title", "version", "input", "columns", "rank", "award", "output"];
const INPUT_KEYS: [&str; 6] = ["columns", "id", "types", "blank", "skip", "require"];
const RANK_KEYS: [&str; 6] = ["name", "by", "within", "only", "each", "method"];
const OUTPUT_KEYS: [&str; 5] = ["columns", "order", "only", "each", "format"];

const METHODS: [(&str, Method); 5] = [
    ("competition", Method::Competition),
    ("dense", Method::Dense),
    ("modified", Method::Modified),
    ("fractional", Method::Fractional),
    ("ordinal", Method::Ordinal),
];

pub fn parse(name: &str, text: &str) -> Result<Spec, Error> {
    let table = DeTable::parse(text).map_err(|error| not_toml(text, &error))?;
    let top = Section::new(table.get_ref(), Span::default());
    let mut document = Document { text, faults: Faults::default() };
    // A later version may have keys that this one does not know, and they would not be the fault.
    document.check_version(top.get("version"));
    document.faults.stop()?;
    document.check_keys(top, &TOP_KEYS);

    let mut spec = Spec { name: name.to_owned(), text: text.to_owned(), ..Spec::default() };
    spec.title = top.get("title").and_then(|item| document.string(item)).map(str::to_owned);
    spec.input = top.get("input").and_then(|item| document.input(item)).unwrap_or_default();
    let formulas =
        top.get("columns").and_then(|item| document.table(item, "[columns], and under it total = \"a + b\""));
    for (key, span, item) in formulas.map(Section::entries).unwrap_or_default() {
        let formula = document.name_at(key, span).zip(document.expression(Some(item)));
        document.define(&mut spec, formula.map(|(name, expr)| Definition { name, rule: Rule::Formula(expr) }));
    }
    for item in several(top.get("rank")) {
        let ranking = document.ranking(item);
        document.define(&mut spec, ranking);
    }
    for item in several(top.get("award")) {
        let award = document.award(item, &spec);
        document.define(&mut spec, award);
    }
    spec.output = top.get("output").and_then(|item| document.output(item)).unwrap_or_default();
    document.faults.sort_by_span();
    document.faults.stop().map(|()| spec)
}

fn not_toml(text: &str, error: &toml::de::Error) -> Fault {
    let span = Span::new(error.span().unwrap_or(0..0));
    let start = text[..text.floor_char_boundary(span.start)].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let help = match line.trim() {
        _ if line.contains(['“', '”', '‘', '’']) => "replace the curly quotes with plain ones",
        _ if line.contains(['\u{A0}', '\u{3000}']) => {
            "replace the no-break or wide spaces on this line with plain ones"
        }
        "[rank]" | "[award]" | "[[rank]]" | "[[award]]" => {
            "for several rankings or awards, head each with [[rank]] or [[award]]"
        }
        _ if error.message().contains("duplicate") => "remove one of the two",
        _ if start == 0 && !line.contains(['=', '[']) => "is this the table? The rules come first, and then the table",
        _ => {
            "a rules file is TOML: key = \"text\", lists in [ ], and a key with spaces or accents between double quotes"
        }
    };
    Fault::rules(Code::NotToml, span, format!("this is not valid TOML: {}", error.message())).with_help(help)
}

impl<'a> Document<'a> {
    fn check_version(&mut self, item: Option<Item<'a>>) {
        match item.and_then(|item| Some((self.whole(item)?, span(item)))) {
            Some((0, span)) => self.refuse(
                Code::Version,
                span,
                "there is no version 0 of the format",
                "write version = 1, or leave it out",
            ),
            Some((version, span)) if version > VERSION => {
                let message = format!(
                    "these rules are in version {version} of the format, and this placings reads up to version {VERSION}"
                );
                self.refuse(Code::Version, span, message, "install a newer placings");
            }
            _ => {}
        }
    }

    fn define(&mut self, spec: &mut Spec, column: Option<Definition>) {
        let Some(column) = column else { return };
        if spec.by_key.insert(column.name.key.clone(), spec.columns.next_key()).is_some() {
            let message = format!("two new columns are called {}", quoted(&column.name.text));
            self.refuse(
                Code::RepeatedName,
                column.name.span,
                message,
                "give each its own name; a ranking or an award takes name = \"…\"",
            );
        }
        spec.columns.push(column);
    }

    fn input(&mut self, item: Item<'a>) -> Option<Input> {
        let section = self.section(item, "[input]", &INPUT_KEYS)?;
        let columns = self.names(section.get("columns"));
        let mut seen = HashSet::new();
        for name in columns.iter().filter(|name| !seen.insert(&name.key)) {
            self.refuse(
                Code::RepeatedName,
                name.span,
                format!("two columns are called {}", quoted(&name.text)),
                "give each its own name",
            );
        }
        let types = section.get("types").and_then(|item| self.table(item, "types.score = \"number\""));
        let declaration = |(key, span, item)| self.columns(key, span).zip(self.reading(item));
        Some(Input {
            types: types.map(Section::entries).unwrap_or_default().into_iter().filter_map(declaration).collect(),
            id: self.names(section.get("id")),
            blank: BlankWords::new(several(section.get("blank")).into_iter().filter_map(|item| self.string(item))),
            skip: self.expression(section.get("skip")),
            require: several(section.get("require"))
                .into_iter()
                .filter_map(|item| self.expression(Some(item)))
                .collect(),
            columns,
        })
    }

    fn reading(&mut self, item: Item<'a>) -> Option<Reading> {
        let DeValue::Array(values) = item.get_ref() else { return self.choice(Some(item), &TYPES).cloned() };
        if values.is_empty() {
            self.refuse(
                Code::BadValue,
                span(item),
                "this list of values is empty",
                "list the allowed values from first to last",
            );
        }
        let mut list = List::default();
        for value in values {
            let text = trim(self.string(value)?);
            if text.is_empty() || list.position(text).is_some() {
                self.refuse(
                    Code::BadValue,
                    span(value),
                    "this value is empty or is in the list already",
                    "remove it; letter case does not tell values apart",
                );
            }
            list.add(text);
        }
        Some(Reading::List(list.into()))
    }

    fn ranking(&mut self, item: Item<'a>) -> Option<Definition> {
        let section = self.section(item, "[rank], and under it by = \"score desc\"", &RANK_KEYS)?;
        let by = self.needed(section, "by", &RANK_KEYS, "by = \"score desc\"");
        let ranking = Ranking {
            by: self.keys(by, None),
            within: self.names(section.get("within")),
            only: self.expression(section.get("only")),
            each: self.names(section.get("each")),
            method: self.choice(section.get("method"), &METHODS).unwrap_or(Method::Competition),
        };
        Some(Definition { name: self.column_name(section, "rank"), rule: Rule::Ranking(ranking) })
    }

    fn output(&mut self, item: Item<'a>) -> Option<Output> {
        let section = self.section(item, "[output]", &OUTPUT_KEYS)?;
        let listed = several(section.get("columns"));
        match (section.get("columns"), section.get("each")) {
            (Some(columns), _) if listed.is_empty() => {
                self.refuse(Code::BadValue, span(columns), "`columns` is empty", "list some, or leave it out for all")
            }
            (None, Some(each)) => self.refuse(
                Code::MissingKey,
                span(each),
                "`each` needs `columns`",
                "list the columns that those rows have in common",
            ),
            _ => {}
        }
        Some(Output {
            columns: listed
                .into_iter()
                .filter_map(|item| self.string(item).and_then(|text| self.columns(text, span(item))))
                .collect(),
            order: self.keys(several(section.get("order")), Some(Direction::Ascending)),
            only: self.expression(section.get("only")),
            each: self.names(section.get("each")),
            format: self.choice(section.get("format"), &FORMATS),
        })
    }
}
