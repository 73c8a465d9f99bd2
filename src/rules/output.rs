//! Reads `[output]`, or each `[[output]]`, and the `[headings]` that they share.

use std::collections::HashSet;

use super::document::{Document, Item, Section, several, span};
use super::format::FORMATS;
use super::spec::{Across, Columns, Output, Rule, Spec};
use crate::expr::Name;
use crate::limits;
use crate::message::{Code, Fault, Language};
use crate::order::Direction;
use crate::value::text::{name_key, trim};
use crate::wording::quoted;

const OUTPUT_KEYS: [&str; 12] = [
    "columns",
    "order",
    "only",
    "each",
    "format",
    "name",
    "hide",
    "headings",
    "split",
    "across",
    "mark_dropped",
    "reasons",
];

impl<'a> Document<'a> {
    pub(super) fn outputs(&mut self, item: Option<Item<'a>>, spec: &Spec) -> Vec<Output> {
        let (items, mut outputs, mut names) = (several(item), Vec::new(), HashSet::new());
        if let Some(extra) = items.get(limits::VIEWS) {
            self.refuse(
                Code::Limit,
                span(extra),
                format!("the rules pass the limit of {} views", limits::VIEWS),
                "use `split` for a sheet a group",
            );
        }
        for item in items.iter().take(limits::VIEWS) {
            let Some(output) = self.output(item, spec) else { continue };
            match &output.name {
                None if items.len() > 1 => self.refuse(
                    Code::MissingKey,
                    span(item),
                    "each of several views needs a `name`",
                    "add name = \"Results\"",
                ),
                Some(name) if !names.insert(name_key(name)) => self.refuse(
                    Code::RepeatedName,
                    span(item),
                    format!("two views are called {}", quoted(name)),
                    "give each its own name",
                ),
                _ => {}
            }
            outputs.push(output);
        }
        if outputs.is_empty() {
            outputs.push(Output::default());
        }
        // English needs no look at the files of `locales/`, and so starts sooner.
        for output in outputs.iter_mut().filter(|output| output.name.is_none() && spec.language != Language::default())
        {
            output.english_name = Some(output.name().to_owned());
            output.name = Some(spec.language.word(&say!("view-usual-name")));
        }
        outputs
    }

    /// Reads `[headings]`, once the views are known.
    pub(super) fn common_headings(&mut self, item: Option<Item<'a>>, spec: &mut Spec) {
        let common = item.and_then(|item| self.headings(item)).unwrap_or_default();
        let by_key = |(name, heading): &(Name, String)| (name.key.clone(), heading.clone());
        spec.common_headings = common.iter().map(by_key).collect();
        // Of two with the same key, the later stays.
        spec.headings = spec.outputs.iter().rev().flat_map(|view| &view.headings).chain(&common).map(by_key).collect();
    }

    fn output(&mut self, item: Item<'a>, spec: &Spec) -> Option<Output> {
        let section = self.section(item, "[output]", &OUTPUT_KEYS)?;
        match (section.get("columns"), section.get("each"), section.get("across")) {
            (Some(columns), ..) if several(Some(columns)).is_empty() => {
                self.refuse(Code::BadValue, span(columns), "`columns` is empty", "list some, or leave it out for all")
            }
            (None, Some(each), _) if section.get("hide").is_none() => self.refuse(
                Code::MissingKey,
                span(each),
                "`each` needs `columns`",
                "list the columns that those rows have in common",
            ),
            (_, None, Some(across)) => self.refuse(
                Code::MissingKey,
                span(across),
                "`across` needs `each`",
                "say what a row is, as in each = \"name\"",
            ),
            _ => {}
        }
        // A new column's own name may end in two dots.
        let as_named = |columns| match columns {
            Columns::Range(first, last) if last.is_open_end() && spec.by_key.contains_key(&last.key) => {
                Columns::One(Name { key: last.key, ..first })
            }
            columns => columns,
        };
        Some(Output {
            name: section
                .get("name")
                .and_then(|item| self.string(item))
                .map(|name| trim(name).to_owned())
                .filter(|name| !name.is_empty()),
            english_name: None,
            columns: self.column_list(section.get("columns")).into_iter().map(as_named).collect(),
            order: self.keys(several(section.get("order")), Some(Direction::Ascending)),
            only: self.expression(section.get("only")),
            each: self.names(section.get("each")),
            format: self.choice(section.get("format"), &FORMATS),
            hide: self.column_list(section.get("hide")),
            headings: section.get("headings").and_then(|item| self.headings(item)).unwrap_or_default(),
            split: self.names(section.get("split")),
            across: section.get("across").and_then(|item| self.across(item)),
            marks_dropped: section.get("mark_dropped").and_then(|item| self.flag(item)).unwrap_or(false),
            reasons: section.get("reasons").and_then(|item| self.reasons(item, spec)),
            braces: None,
        })
    }

    fn reasons(&mut self, item: Item<'a>, spec: &Spec) -> Option<Vec<Name>> {
        if let Some(has_all) = item.get_ref().as_bool() {
            return (!has_all).then(Vec::new);
        }
        let names = self.names(Some(item));
        for name in names.iter().filter(|name| !spec.by_key.contains_key(&name.key)) {
            let known = spec.columns.iter().filter(|column| !matches!(column.rule, Rule::Join(_)));
            let message = format!("{} is no formula, ranking or award, and so has no reason", quoted(&name.text));
            let fault = Fault::rules(Code::BadValue, name.span, message);
            self.faults.push(match &Vec::from_iter(known.map(|column| &*column.name.text))[..] {
                [] => fault.with_help("leave `reasons` out"),
                known => fault.with_spelling(&name.text, known),
            });
        }
        Some(names)
    }

    fn headings(&mut self, item: Item<'a>) -> Option<Vec<(Name, String)>> {
        let entries = self.table(item, "headings = { rank = \"Place\" }")?.entries();
        let heading = |(key, at, item)| self.name_at(key, at).zip(self.string(item).map(|text| trim(text).to_owned()));
        Some(entries.into_iter().filter_map(heading).collect())
    }

    fn across(&mut self, item: Item<'a>) -> Option<Across> {
        const EXAMPLE: &str = "across = { race = \"points\" }";
        match self.table(item, EXAMPLE).map(Section::entries)?[..] {
            [(key, at, values)] if !several(Some(values)).is_empty() => Some(Across {
                by: self.name_at(key, at)?,
                values: self.names(Some(values)),
                is_list: values.get_ref().is_array(),
            }),
            _ => {
                self.refuse(
                    Code::BadValue,
                    span(item),
                    "`across` takes one column, and what goes under each of its values",
                    format!("write it as {EXAMPLE}"),
                );
                None
            }
        }
    }
}
