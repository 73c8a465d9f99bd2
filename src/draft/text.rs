//! From the text of a rules file to a draft, and back.

use std::fmt;

use toml_edit::DocumentMut;

use crate::message::{Code, Error, ErrorKind, Fault};
use crate::rules::{Rules, decoded};
use crate::value::text::name_key;

/// A rules file that is being edited. It need only be TOML, so that a rule with a fault can be mended. It prints as
/// the text, in which each comment is still with its line.
///
/// ```
/// let mut draft = placings::Draft::new("[columns]\ntotal = 'a + b' # Both rounds.\n[rank]\nby = 'total desc'\n")?;
/// draft.rename("total", "Final score")?;
/// assert!(draft.to_string().ends_with("# Both rounds.\n[rank]\nby = \"`Final score` desc\"\n"));
/// # Ok::<(), placings::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    pub(super) document: DocumentMut,
    has_crlf: bool,
}

impl Draft {
    /// Refuses a text that is not TOML, as [`Rules::parse`] does.
    pub fn new(text: &str) -> Result<Draft, Error> {
        let plain = text.strip_prefix('\u{FEFF}').unwrap_or(text).replace("\r\n", "\n");
        let refusal =
            |error: toml_edit::TomlError| Rules::parse("rules", text).err().unwrap_or_else(|| misfit(error.message()));
        Ok(Draft { document: plain.parse().map_err(refusal)?, has_crlf: text.contains("\r\n") })
    }

    /// The text of a rules file, from its bytes, as [`Rules::from_path`] takes them. `name` is what messages call it.
    pub fn text_of(name: &str, bytes: &[u8]) -> Result<String, Error> {
        decoded(name, bytes)
    }

    /// Two names mean the same column or setting if their keys are equal.
    pub fn name_key(name: &str) -> String {
        name_key(name)
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.document.to_string();
        f.write_str(&if self.has_crlf { text.replace('\n', "\r\n") } else { text })
    }
}

/// For an edit that does not fit what the rules have.
pub fn misfit(message: &str) -> Error {
    Fault::new(ErrorKind::Rules, Code::BadValue, message.to_owned())
        .with_help("make this change in the rules' text")
        .into()
}
