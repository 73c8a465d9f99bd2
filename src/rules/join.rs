//! Reads a `[[join]]`.

use toml::de::DeValue;

use super::document::{Document, Item, Section, several, span};
use super::spec::{Definition, Join, Repeats, Rule, Spare, Spec};
use crate::expr::Name;
use crate::message::{Code, Span};
use crate::wording::quoted;

const JOIN_KEYS: [&str; 8] = ["table", "about", "rows", "on", "apart", "missing", "spare", "repeats"];
const MISSING: [(&str, bool); 2] = [("error", false), ("blank", true)];
const SPARE: [(&str, Spare); 3] = [("notice", Spare::Tell), ("error", Spare::Error), ("ignore", Spare::Ignore)];
const REPEATS: [(&str, Repeats); 4] =
    [("error", Repeats::Error), ("first", Repeats::First), ("last", Repeats::Last), ("add", Repeats::Add)];

impl Join {
    /// With every default.
    fn new(table: Name, on: Vec<[Name; 2]>, spec: &Spec) -> Join {
        // A list of prizes is rightly longer than the field.
        let is_new = on.iter().any(|[_, ours]| spec.by_key.contains_key(&ours.key));
        let spare = if is_new { Spare::Ignore } else { Spare::Tell };
        Join {
            table,
            about: None,
            rows: None,
            on,
            apart: Vec::new(),
            allows_missing: false,
            spare,
            repeats: Repeats::Error,
        }
    }
}

impl<'a> Document<'a> {
    /// After all new columns have been read.
    pub(super) fn joins(&mut self, item: Option<Item<'a>>, spec: &mut Spec) {
        let mut joins = Vec::from_iter(several(item).into_iter().filter_map(|item| self.join(item, spec)));
        for (table, on) in &spec.options.joins {
            let on = Vec::from_iter(
                on.iter().filter_map(|name| self.name_at(name, Span::NONE)).map(|name| [name.clone(), name]),
            );
            if on.is_empty() {
                self.refuse(
                    Code::BadOption,
                    Span::NONE,
                    format!("the join of {} has no column to match by", quoted(table)),
                    "name one that both tables have",
                );
            }
            joins.extend(self.name_at(table, Span::NONE).map(|table| Join::new(table, on, spec)));
        }
        spec.columns.extend(
            joins.into_iter().map(|join| Definition { name: join.table.clone(), rule: Rule::Join(join.into()) }),
        );
    }

    fn join(&mut self, item: Item<'a>, spec: &Spec) -> Option<Join> {
        let section = self.section(item, "[[join]], and under it table = \"entries\" and on = \"bib\"", &JOIN_KEYS)?;
        let items = self.needed(section, "on", &JOIN_KEYS, "on = \"bib\"");
        let on = items.into_iter().flat_map(|item| self.pairs(item)).collect();
        self.needed(section, "table", &JOIN_KEYS, "table = \"entries\"");
        let usual = Join::new(self.name(section.get("table")?)?, on, spec);
        let rows = section.get("rows").and_then(|item| {
            let rows = self.string(item)?;
            let start = self.anchor(item, rows).span(0..0).start;
            Some((rows.to_owned(), 1 + self.text[..start].matches('\n').count()))
        });
        Some(Join {
            about: section.get("about").and_then(|item| self.string(item)).map(str::to_owned),
            rows,
            apart: self.names(section.get("apart")),
            allows_missing: self.choice(section.get("missing"), &MISSING).unwrap_or(usual.allows_missing),
            spare: self.choice(section.get("spare"), &SPARE).unwrap_or(usual.spare),
            repeats: self.choice(section.get("repeats"), &REPEATS).unwrap_or(usual.repeats),
            ..usual
        })
    }

    fn pairs(&mut self, item: Item<'a>) -> Vec<[Name; 2]> {
        let DeValue::Table(table) = item.get_ref() else {
            return Vec::from_iter(self.name(item).map(|name| [name.clone(), name]));
        };
        if table.is_empty() {
            self.refuse(
                Code::BadValue,
                span(item),
                "this names no column",
                "write its column and then ours: { place = \"rank\" }",
            );
        }
        let entries = Section::new(table, span(item)).entries();
        entries.into_iter().filter_map(|(key, at, ours)| Some([self.name_at(key, at)?, self.name(ours)?])).collect()
    }
}
