//! An array of flat objects, or one object a line. Numbers are taken from their digits and never become floats.

use super::body::Body;
use super::job::Job;
use crate::expr::Name;
use crate::limits;
use crate::message::{Code, Fault, Phrase};
use crate::table::cells::line_at;
use crate::table::{Builder, Origin, Stored};
use crate::value::text::trim;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::HashMap;

pub fn looks_like(text: &str) -> bool {
    let mut signs = text.chars().filter(|c| !c.is_whitespace());
    matches!((signs.next(), signs.next()), (Some('['), Some('{' | '[' | ']')) | (Some('{'), Some('"' | '}')))
}

/// An object's keys and values, in order and with any repeats.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

fn not_flat(code: Code, message: Phrase) -> Fault {
    let example = Phrase::code(r#"{"name": "Ada", "score": 9}"#);
    Fault::table(code, message).with_help(say!("files-json-help", example = example))
}

fn invalid(error: serde_json::Error) -> Fault {
    let message = match error.is_eof() {
        true => say!("files-json-cut"),
        false => say!("files-json-invalid", position = Phrase::value(error.column())),
    };
    not_flat(Code::UnreadableFile, message).at_line(error.line())
}

pub fn read(job: &mut Job, text: &str) -> Result<Body, Fault> {
    let objects: Vec<&RawValue> = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::Deserializer::from_str(text).into_iter().collect(),
    }
    .map_err(invalid)?;
    let (mut builder, mut headers, mut fields) = (Builder::default(), Vec::new(), HashMap::new());
    let (mut line, mut counted_to) = (1, 0);
    for object in &objects {
        let start = object.get().as_ptr().addr() - text.as_ptr().addr();
        (line, counted_to) = (line + line_at(&text.as_bytes()[counted_to..], start - counted_to) - 1, start);
        let mut cells = Vec::new();
        for (key, value) in members(object).map_err(|fault| fault.at_line(line))? {
            let cell = cell(job, value).map_err(|fault| fault.at_line(line).in_column(&key))?;
            let field = *fields.entry(key).or_insert_with_key(|key| {
                headers.push(trim(key).to_owned());
                headers.len() - 1
            });
            cells.push((field, cell, if value.get().starts_with('"') { Stored::Text } else { Stored::Number }));
        }
        if headers.len() > limits::COLUMNS {
            return Err(limits::too_many_columns().at_line(line));
        }
        cells.sort_by_key(|(field, ..)| *field);
        if let Some(twins) = cells.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let message = say!("files-json-key-twice", key = Phrase::column(&headers[twins[0].0]));
            return Err(Fault::table(Code::BadRow, message).with_help(say!("files-json-key-twice-help")).at_line(line));
        }
        builder.start_row(line)?;
        cells.iter().try_for_each(|(field, cell, stored)| builder.stored_cell(*field, cell, *stored))?;
    }
    if objects.is_empty() {
        let header = |name: &Name| job.options.header_for(&name.key).unwrap_or(&name.text).to_owned();
        headers = job.matcher.needs.iter().filter(|need| need.is_required).map(|need| header(need.name)).collect();
    }
    Ok(Body::of_entrants(builder.finish(Origin::Stored), headers))
}

fn members(object: &RawValue) -> Result<Vec<(String, &RawValue)>, Fault> {
    match object.get().as_bytes().first() {
        Some(b'{') => Ok(serde_json::from_str::<Members>(object.get()).map_err(invalid)?.0),
        Some(b'[') => Err(not_flat(Code::Limit, say!("files-json-nested-row"))),
        _ => Err(not_flat(Code::BadRow, say!("files-json-not-object", row = Phrase::cell(object.get())))),
    }
}

fn cell<'a>(job: &Job, value: &'a RawValue) -> Result<Cow<'a, str>, Fault> {
    let raw = value.get();
    Ok(match raw.as_bytes().first() {
        Some(b'[' | b'{') => return Err(not_flat(Code::Limit, say!("files-json-nested-value"))),
        Some(b'"') if !raw.contains('\\') => Cow::Borrowed(&raw[1..raw.len() - 1]),
        Some(b'"') => Cow::Owned(serde_json::from_str(raw).map_err(invalid)?),
        Some(b'n') => Cow::Borrowed(""),
        _ => Cow::Owned(job.options.with_decimal_mark(raw.to_owned())),
    })
}
