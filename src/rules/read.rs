//! Reads `[[read]]` and `[match]`, which say in the rules what flags would otherwise have to.

use super::document::{Document, Item, several, span};
use super::spec::{Read, Spec, TablePart};
use crate::message::Code;
use crate::value::text::{name_key, trim};
use crate::wording::quoted;

const KEYS: [&str; 11] =
    ["file", "sheet", "table", "used", "called", "header", "format", "encoding", "decimal", "keep_rows", "rename"];
/// The keys that speak of one table, and so need a `file`.
const OF_ONE_TABLE: [&str; 4] = ["table", "used", "called", "header"];
const FORMATS: [&str; 10] = ["counted", "csv", "tsv", "spaced", "xlsx", "xls", "ods", "json", "jsonl", "html"];

impl<'a> Document<'a> {
    pub(super) fn read(&mut self, item: Item<'a>, spec: &Spec) -> Option<Read> {
        let section = self.section(item, "[[read]], and under it file = \"entries.csv\"", &KEYS)?;
        let [file, sheet, called, encoding] =
            ["file", "sheet", "called", "encoding"].map(|key| Some(self.string(section.get(key)?)?.to_owned()));
        if let Some(item) = OF_ONE_TABLE.iter().find_map(|key| section.get(key)).filter(|_| file.is_none()) {
            self.refuse(
                Code::MissingKey,
                span(item),
                "this is for one table, and there is no `file`",
                "add file = \"…\"",
            );
        }
        let is_used = section.get("used").and_then(|item| self.flag(item)).unwrap_or(true);
        let part = match section.get("table") {
            _ if !is_used => TablePart::Unused,
            Some(item) => TablePart::Joined(self.joined_table(item, spec)?),
            None => TablePart::Input,
        };
        let renamed = section.get("rename").and_then(|item| self.table(item, "rename = { Maths = \"Mathematics\" }"));
        let renamed = renamed.map(|section| section.entries()).unwrap_or_default().into_iter();
        let rename = renamed.filter_map(|(old, _, new)| Some((name_key(old), self.name(new)?.text))).collect();
        Some(Read {
            rename,
            file,
            sheet,
            part,
            called,
            header: section.get("header").and_then(|item| self.whole(item)?.try_into().ok()),
            format: self.choice(section.get("format"), &FORMATS.map(|name| (name, name))),
            encoding,
            decimal: self.choice(section.get("decimal"), &[(".", '.'), (",", ',')]),
            keep_rows: section.get("keep_rows").and_then(|item| self.flag(item)),
        })
    }

    fn joined_table(&mut self, item: Item<'a>, spec: &Spec) -> Option<String> {
        let name = self.name(item)?;
        match spec.joins().find(|(_, join)| join.table.key == name.key) {
            Some((_, join)) if join.takes_table() => return Some(join.table.text.clone()),
            Some(_) => {
                let message = format!("the table {} is written in the rules", quoted(&name.text));
                self.refuse(Code::BadValue, name.span, message, "take its `rows` out, or leave only their header")
            }
            None => {
                let message = format!("no [[join]] has the table {}", quoted(&name.text));
                self.refuse(Code::BadValue, name.span, message, "add the join, or write used = false here")
            }
        }
        None
    }

    pub(super) fn matches(&mut self, item: Item<'a>, spec: &mut Spec) {
        let Some(section) = self.table(item, "[match], and under it score = \"Points\"") else { return };
        for (name, _, headers) in section.entries() {
            for item in several(Some(headers)) {
                let Some(header) = self.string(item).map(trim) else { continue };
                if !header.is_empty() {
                    spec.matches.push((name.to_owned(), header.to_owned()));
                    continue;
                }
                match spec.expects.iter_mut().find(|role| role.name.key == name_key(name)) {
                    Some(role) if role.is_optional && !role.is_many => role.is_declined = true,
                    _ => self.refuse(
                        Code::BadValue,
                        span(item),
                        "only an optional role of one column can do without a header",
                        "write the header of its column",
                    ),
                }
            }
        }
    }
}
