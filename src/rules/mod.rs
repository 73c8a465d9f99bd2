//! The rules file: TOML in, a checked description of the new columns out.

mod award;
mod called;
mod certificate;
mod choices;
mod decision;
mod document;
mod expects;
mod format;
mod headers;
mod input;
mod join;
mod mentions;
mod needs;
mod options;
mod output;
mod pattern;
mod publish;
mod quota;
mod read;
mod reading_key;
mod roles;
mod same;
pub(crate) mod scores;
mod sections;
pub(crate) mod spec;
mod stages;
mod translation;
mod unfold;
mod values;

pub use format::Format;
pub(crate) use headers::{Headers, runs_backward};
pub(crate) use mentions::Part;
pub(crate) use needs::Need;
pub use options::RuleOptions;
pub(crate) use pattern::Pattern;
pub(crate) use stages::Stages;

use crate::limits;
use crate::message::{Code, Error, ErrorKind, Fault, Language};
use crate::unreadable::unreadable;
use crate::wording::{quoted, suggest};
use spec::Spec;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

/// The name and text of each file in `presets/`.
const PRESETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/presets.rs"));

/// Before its name, where a message would have the name of a file.
const PRESET_PREFIX: &str = "preset ";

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
        Ok(Rules(parsed(name, text, RuleOptions::default())?.into()))
    }

    /// The same rules with these options, in place of any that they have. A preset also takes its title, headings,
    /// views and prizes from the options' language, and [`Rules::text`] then has those.
    ///
    /// ```
    /// let mut options = placings::RuleOptions::default();
    /// options.values.push(("best".into(), "4".into()));
    /// let rules = placings::Rules::preset("series")?.with(&options)?;
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn with(&self, options: &RuleOptions) -> Result<Rules, Error> {
        let spec = match self.0.name.strip_prefix(PRESET_PREFIX).filter(|_| self.0.is_preset) {
            Some(name) => preset(name, options.clone()),
            None => parsed(&self.0.name, &self.0.text, options.clone()),
        };
        Ok(Rules(spec?.into()))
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
        read.map_err(|error| unreadable(&error, false).in_file(&name))?;
        Rules::parse(&name, &decoded(&name, &bytes)?)
    }

    /// One of the rules files that come with placings.
    pub fn preset(name: &str) -> Result<Rules, Error> {
        Ok(Rules(preset(name, RuleOptions::default())?.into()))
    }

    /// The names that [`Rules::preset`] takes, in alphabetical order.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|(name, _)| *name)
    }

    /// The `title`, if the rules have one.
    pub fn title(&self) -> Option<&str> {
        self.0.title.as_deref()
    }

    /// The `topic`, by which a list of rules files can be grouped.
    pub fn topic(&self) -> Option<&str> {
        self.0.topic.as_deref()
    }

    /// The `about`, which says in a sentence what the rules do.
    pub fn about(&self) -> Option<&str> {
        self.0.about.as_deref()
    }

    /// The text that was parsed.
    pub fn text(&self) -> &str {
        &self.0.text
    }
}

/// The text of a rules file.
pub(crate) fn decoded(name: &str, bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > limits::RULES_BYTES {
        return Err(too_large(name));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line = 1 + text.split('\u{FFFD}').next().unwrap_or_default().matches('\n').count();
        let fault = Fault::new(ErrorKind::Rules, Code::Encoding, say!("files-rules-not-utf8"))
            .with_help(say!("files-rules-not-utf8-help"));
        return Err(fault.in_file(name).at_line(line).into());
    }
    Ok(text.into_owned())
}

fn parsed(name: &str, text: &str, options: RuleOptions) -> Result<Spec, Error> {
    sections::parse(name, text, options).map_err(|error| error.in_rules(name, text))
}

fn preset(name: &str, options: RuleOptions) -> Result<Spec, Error> {
    let (_, text) = PRESETS.iter().find(|(known, _)| *known == name).ok_or_else(|| {
        Fault::new(ErrorKind::NotFound, Code::UnknownPreset, format!("there is no preset {}", quoted(name)))
            .with_help(suggest(name, &Vec::from_iter(Rules::preset_names())))
    })?;
    let file = format!("{PRESET_PREFIX}{name}");
    let Some(language) = options.language.filter(|language| *language != Language::default()) else {
        return Ok(Spec { is_preset: true, ..parsed(&file, text, options)? });
    };
    let english = parsed(&file, text, RuleOptions::default())?;
    let mut spec = parsed(&file, &translation::text(name, &english, language), options)?;
    translation::keep_english_names(&mut spec, &english);
    Ok(Spec { is_preset: true, ..spec })
}

fn too_large(name: &str) -> Error {
    let fault = Fault::new(ErrorKind::Rules, Code::Limit, "the rules file passes the limit of 1 MiB");
    fault.with_help("is this the table? The rules come first, and then the table").in_file(name).into()
}
