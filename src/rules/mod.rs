//! The rules file: TOML in, a checked description of the new columns out.

mod award;
mod certificate;
mod choices;
mod document;
mod format;
mod headers;
mod input;
mod join;
mod mentions;
mod needs;
mod options;
mod output;
mod quota;
mod reading_key;
mod sections;
pub(crate) mod spec;
mod unfold;
mod values;

pub use format::Format;
pub(crate) use headers::{Headers, runs_backward};
pub(crate) use mentions::Part;
pub(crate) use needs::Need;
pub use options::RuleOptions;

use crate::limits;
use crate::message::{Code, Error, ErrorKind, Fault};
use crate::wording::{quoted, suggest};
use spec::Spec;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

/// The name and text of each file in `presets/`.
const PRESETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/presets.rs"));

/// A parsed rules file. Clones share the data.
#[derive(Clone, Debug)]
pub struct Rules(pub(crate) Arc<Spec>);

impl Rules {
    /// Parses the text of a rules file. `name` is what messages call it.
    ///
    /// ```
    /// let error = placings::Rules::parse("rules.toml", "[rank]\nby = \"score\"").unwrap_err();
    /// assert_eq!(error.faults()[0].line(), Some(2));
    /// ```
    pub fn parse(name: &str, text: &str) -> Result<Rules, Error> {
        if text.len() > limits::RULES_BYTES {
            return Err(too_large(name));
        }
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        Rules::of(name, text, RuleOptions::default(), false)
    }

    fn of(name: &str, text: &str, options: RuleOptions, is_preset: bool) -> Result<Rules, Error> {
        sections::parse(name, text, options)
            .map(|spec| Rules(Arc::new(Spec { is_preset, ..spec })))
            .map_err(|error| error.in_rules(name, text))
    }

    /// The same text with these options, in place of any that these rules have.
    ///
    /// ```
    /// let mut options = placings::RuleOptions::default();
    /// options.values.push(("best".into(), "4".into()));
    /// let rules = placings::Rules::preset("series")?.with(&options)?;
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn with(&self, options: &RuleOptions) -> Result<Rules, Error> {
        Rules::of(&self.0.name, &self.0.text, options.clone(), self.0.is_preset)
    }

    /// The names of the tables that the rules join and do not hold themselves.
    pub fn tables(&self) -> impl Iterator<Item = &str> {
        self.0.joins().filter(|(_, join)| join.takes_table()).map(|(_, join)| join.table.text.as_str())
    }

    /// Reads a rules file, saved as UTF-8 or with a byte-order mark.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Rules, Error> {
        let (name, mut bytes) = (path.as_ref().display().to_string(), Vec::new());
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(limits::RULES_BYTES as u64 + 1).read_to_end(&mut bytes));
        if read.map_err(|error| Fault::io("read the rules", &error).in_file(&name))? > limits::RULES_BYTES {
            return Err(too_large(&name));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            let line = 1 + text.split('\u{FFFD}').next().unwrap_or_default().matches('\n').count();
            let fault = Fault::new(ErrorKind::Rules, Code::Encoding, "the rules file is not UTF-8 text")
                .with_help("save it with the encoding UTF-8");
            return Err(fault.in_file(&name).at_line(line).into());
        }
        Rules::parse(&name, &text)
    }

    /// One of the rules files that come with placings.
    pub fn preset(name: &str) -> Result<Rules, Error> {
        match PRESETS.iter().find(|(known, _)| *known == name) {
            Some((_, text)) => Rules::of(&format!("preset {name}"), text, RuleOptions::default(), true),
            None => Err(Fault::new(
                ErrorKind::NotFound,
                Code::UnknownPreset,
                format!("there is no preset {}", quoted(name)),
            )
            .with_help(suggest(name, &Rules::preset_names().collect::<Vec<_>>()))
            .into()),
        }
    }

    /// The names that [`Rules::preset`] takes, in alphabetical order.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|(name, _)| *name)
    }

    /// The `title`, if the rules have one.
    pub fn title(&self) -> Option<&str> {
        self.0.title.as_deref()
    }

    /// The text that was parsed.
    pub fn text(&self) -> &str {
        &self.0.text
    }
}

fn too_large(name: &str) -> Error {
    let fault = Fault::new(ErrorKind::Rules, Code::Limit, "the rules file passes the limit of 1 MiB");
    fault.with_help("is this the table? The rules come first, and then the table").in_file(name).into()
}
