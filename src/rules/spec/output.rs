//! What the rules say about views, notices and certificates.

use super::input::Columns;
use crate::expr::{Name, ParsedExpr, ParsedKey};
use crate::message::Weight;
use crate::rules::format::Format;
use crate::value::text::name_key;

#[derive(Clone, Debug, Default)]
pub struct Output {
    pub name: Option<String>,
    /// Where `name` is a translation: what it was, by which the view can still be asked for.
    pub english_name: Option<String>,
    pub columns: Vec<Columns>,
    pub order: Vec<ParsedKey>,
    pub only: Option<ParsedExpr>,
    pub each: Vec<Name>,
    pub format: Option<Format>,
    pub hide: Vec<Columns>,
    pub headings: Vec<(Name, String)>,
    pub split: Vec<Name>,
    pub across: Option<Across>,
    pub marks_dropped: bool,
    /// The columns whose reasons are published; `None` for all.
    pub reasons: Option<Vec<Name>>,
    /// For a certificate, which has no columns: what stands between braces in its text.
    pub braces: Option<Vec<ParsedExpr>>,
}

#[derive(Clone, Debug)]
pub struct NoticeRule {
    pub when: ParsedExpr,
    /// With marks for its braces, as the text of a [`Certificate`] has.
    pub text: String,
    pub braces: Vec<ParsedExpr>,
    pub help: Option<String>,
    pub weight: Weight,
    /// Whether it stops the run.
    pub is_error: bool,
}

/// One kind of certificate or slip.
#[derive(Clone, Debug)]
pub struct Certificate {
    pub name: Option<String>,
    /// Markdown, in which the number of each pair of braces stands between [`Certificate::MARK`]s.
    pub text: Option<String>,
    /// What each of those pairs holds.
    pub gaps: Vec<Gap>,
    /// Whether it has an [`Output`] after the views, for its expressions and its choice of rows.
    pub has_output: bool,
    pub look: Look,
}

#[derive(Clone, Debug)]
pub struct Look {
    pub paper: Paper,
    pub per_page: usize,
    /// Each is as wide as the paper, and as high as it needs.
    pub is_strip: bool,
    pub has_frame: bool,
    /// As CSS writes it.
    pub colour: Option<String>,
    pub signer: Option<String>,
    pub date: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// One of its output's `braces`.
    One(usize),
    /// Likewise, for several columns. The expression is a `list` of those.
    List(usize),
    Usual(Usual),
}

/// The parts of the usual certificate, which any text may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usual {
    Title,
    Occasion,
    Prize,
    To,
    Name,
    Details,
}

impl Usual {
    pub const ALL: [(&str, Usual); 6] = [
        ("@title", Usual::Title),
        ("@occasion", Usual::Occasion),
        ("@prize", Usual::Prize),
        ("@to", Usual::To),
        ("@name", Usual::Name),
        ("@details", Usual::Details),
    ];
}

/// In tenths of a millimetre.
#[derive(Clone, Copy, Debug)]
pub struct Paper {
    pub width: usize,
    pub height: usize,
}

impl Paper {
    pub const A4: Paper = Paper { width: 2100, height: 2970 };
    pub const LETTER: Paper = Paper { width: 2159, height: 2794 };

    pub const fn sideways(self) -> Paper {
        Paper { width: self.height, height: self.width }
    }
}

impl Certificate {
    /// Unicode keeps it for a program's own use, and Markdown takes it for a letter.
    pub const MARK: char = '\u{FDD0}';

    pub fn has(&self, part: Usual) -> bool {
        self.text.is_none() || self.gaps.contains(&Gap::Usual(part))
    }
}

impl Default for Certificate {
    fn default() -> Certificate {
        let (paper, [colour, signer, date]) = (Paper::A4.sideways(), Default::default());
        let look = Look { paper, per_page: 1, is_strip: false, has_frame: true, colour, signer, date };
        Certificate { name: None, text: None, gaps: Vec::new(), has_output: false, look }
    }
}

#[derive(Clone, Debug)]
pub struct Across {
    /// The column that has a value for each new column.
    pub by: Name,
    pub values: Vec<Name>,
    /// Whether each heading also names which of the values it has.
    pub is_list: bool,
}

impl NoticeRule {
    pub fn expressions(&self) -> impl Iterator<Item = &ParsedExpr> {
        [&self.when].into_iter().chain(&self.braces)
    }
}

impl Output {
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("Results")
    }

    pub fn is_called(&self, name: &str) -> bool {
        [self.name()].into_iter().chain(self.english_name.as_deref()).any(|own| name_key(own) == name_key(name))
    }
}
