//! `work.json`, in every format that was released. Its form is a promise: see docs/typing.md.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::correction::Correction;
use super::edits::too_many_corrections;
use crate::limits;
use crate::message::{Code, Error, Fault};

const FORMAT: &str = "placings work";
const VERSION: u64 = 2;

/// All of a saved work but the bytes of its files.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "docs/typing.md has each")]
pub struct Kept {
    pub format: String,
    pub version: u64,
    pub rules: String,
    pub origin: String,
    pub preset: Option<String>,
    pub picked: Vec<String>,
    pub sources: Vec<KeptFile>,
    pub background: Option<KeptFile>,
    #[serde(default)]
    pub accepted: Vec<String>,
    #[serde(default)]
    pub new_columns: Vec<String>,
    pub seed: Option<String>,
    pub date: Option<String>,
    pub logo: Option<KeptFile>,
    #[serde(default)]
    pub lookup: KeptLookup,
    /// Format 1 had this beside the rules.
    #[serde(default, skip_serializing)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    reading: Reading,
}

/// What the private look-up keeps from one edition to the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct KeptLookup {
    /// As CSV; empty before the first edition.
    pub codes: String,
    /// That of the page.
    pub address: String,
    /// Whether entrants read their places.
    pub ranks: bool,
}

/// A table's file, or a picture.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SavedFile"))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "docs/typing.md has each")]
pub struct KeptFile {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub is_example: bool,
    #[serde(default)]
    pub is_typed: bool,
    #[serde(default)]
    pub corrections: Vec<Correction>,
    /// In format 1, the join that it is for.
    #[serde(default, skip_serializing)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    join: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
struct Reading {
    format: Option<String>,
    encoding: Option<String>,
    sheet: Option<String>,
    decimal: Option<String>,
    keep_rows: Option<bool>,
    columns: Vec<(String, String)>,
}

/// What every format has, also one that is yet to come.
#[derive(Deserialize)]
struct Label {
    format: String,
    version: u64,
}

pub(super) fn damaged<Cause>(_: Cause) -> Fault {
    Fault::table(Code::UnreadableFile, say!("saved-damaged")).with_help(say!("saved-damaged-help"))
}

impl Kept {
    /// Reads any format, and gives the present one.
    pub fn parse(json: &[u8]) -> Result<Kept, Error> {
        match serde_json::from_slice(json).map_err(damaged)? {
            Label { format, version } if format != FORMAT || version == 0 => return Err(damaged(()).into()),
            Label { version, .. } if version > VERSION => {
                return Err(Fault::table(Code::Version, say!("saved-newer"))
                    .with_help(say!("saved-newer-help"))
                    .into());
            }
            // Counted before they are read, since each takes far more room than its text.
            _ if memchr::memmem::find_iter(json, b"\"action\"").count() > limits::CORRECTIONS => {
                return Err(too_many_corrections().into());
            }
            _ => {}
        }
        let mut kept: Kept = serde_json::from_slice(json).map_err(damaged)?;
        if kept.sources.len() > limits::TABLES {
            return Err(limits::too_many_tables().into());
        } else if kept.sources.iter().map(|own| own.corrections.len()).sum::<usize>() > limits::CORRECTIONS {
            return Err(too_many_corrections().into());
        } else if !["none", "app", "file"].contains(&&*kept.origin) {
            return Err(damaged(()).into());
        }
        if kept.version == 1 {
            (kept.rules, kept.version) = (kept.rules_of_format_1(), VERSION);
        }
        Ok(kept)
    }

    /// With what `reading` and each `join` say. That is put after the text, and not edited into it, since rules that
    /// are not even TOML may have been saved.
    fn rules_of_format_1(&self) -> String {
        let Reading { format, encoding, sheet, decimal, keep_rows, columns } = &self.reading;
        let section = |title: &str, keys: &[(&str, Json)]| {
            let lines =
                keys.iter().filter(|(_, value)| !value.is_null()).map(|(key, value)| format!("{key} = {value}\n"));
            Some(String::from_iter(lines)).filter(|lines| !lines.is_empty()).map(|lines| format!("\n{title}\n{lines}"))
        };
        let mut headers = std::collections::BTreeMap::<String, Vec<&str>>::new();
        columns.iter().for_each(|(name, header)| headers.entry(json!(name).to_string()).or_default().push(header));
        let matches = section("[match]", &Vec::from_iter(headers.iter().map(|(name, all)| (&**name, json!(all)))));
        let ways = [
            ("encoding", json!(encoding)),
            ("sheet", json!(sheet)),
            ("decimal", json!(decimal)),
            ("keep_rows", json!(keep_rows)),
        ];
        let has_own = format.is_some() || self.sources.iter().any(|own| own.join.is_some());
        let own = self.sources.iter().filter(|_| has_own).filter_map(|KeptFile { name, join, .. }| {
            let format = format.as_ref().filter(|_| join.is_none());
            section("[[read]]", &[("file", json!(name)), ("table", json!(join)), ("format", json!(format))])
        });
        // JSON's strings are TOML's too, but for this one character.
        let more = String::from_iter(matches.into_iter().chain(section("[[read]]", &ways)).chain(own))
            .replace('\x7f', "\\u007f");
        if more.is_empty() { self.rules.clone() } else { format!("{}\n{more}", self.rules.trim_end()) }
    }
}
