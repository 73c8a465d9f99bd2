//! The text of one cell, as a browser shows it.

use super::tag::Tag;
use crate::limits;
use crate::message::Fault;
use crate::read::options::ReadOptions;
use crate::read::workbook::number_format::Shape;
use crate::read::workbook::stored;

/// The elements that stand on lines of their own.
const BLOCKS: [&str; 14] = ["br", "p", "div", "li", "dt", "dd", "hr", "pre", "h1", "h2", "h3", "h4", "h5", "h6"];
/// The elements that have no end.
const EMPTY: [&str; 8] = ["br", "hr", "img", "input", "wbr", "meta", "link", "embed"];

fn is_among(name: &[u8], names: &[&str]) -> bool {
    names.iter().any(|known| known.as_bytes() == name)
}

#[derive(Default)]
pub struct CellText {
    text: String,
    /// What comes before the next character, if there is one.
    gap: Option<char>,
    /// The element whose text is not shown, and how many of its name are open.
    unseen: Option<(Vec<u8>, usize)>,
}

impl CellText {
    /// Any run of spaces and line ends is one space. So is `&nbsp;`, which pads cells and groups thousands.
    pub fn push(&mut self, text: &str) -> Result<(), Fault> {
        for c in text.chars().filter(|c| *c != '\0' && self.unseen.is_none()) {
            if c.is_ascii_whitespace() || c == '\u{A0}' {
                self.gap = self.gap.filter(|gap| *gap == '\n').or(Some(' '));
                continue;
            }
            self.text
                .extend(self.gap.take().filter(|gap| !self.text.is_empty() && (*gap != '^' || c.is_ascii_digit())));
            self.text.push(c);
            if self.text.len() > limits::CELL_BYTES {
                return Err(limits::long_cell());
            }
        }
        Ok(())
    }

    /// Excel hides the end of a text that is too long for its cell, so where it `is_by_excel` hidden text counts.
    pub fn open(&mut self, tag: &Tag, is_by_excel: bool) -> Result<(), Fault> {
        let (name, is_hidden) = (tag.name(), tag.is_hidden() && !is_by_excel);
        match &mut self.unseen {
            Some((unseen, open)) => *open += usize::from(unseen == name),
            None if is_hidden && is_among(name, &EMPTY) => {}
            // `rt` is the pronunciation that Japanese text carries, and `comment` is LibreOffice's note on a cell.
            None if is_hidden || is_among(name, &["rt", "rp", "comment"]) => self.unseen = Some((name.to_vec(), 1)),
            None if name == b"option" && tag.get("selected").is_none() => self.unseen = Some((name.to_vec(), 1)),
            None if is_among(name, &BLOCKS) => self.gap = Some('\n'),
            // A 9 with the footnote 1 is not 91.
            None if is_among(name, &["sup", "sub"]) && self.text.ends_with(|c: char| c.is_ascii_digit()) => {
                self.gap = self.gap.or(Some('^'))
            }
            None if name == b"input" && is_typed_in(tag) => self.push(tag.get("value").unwrap_or_default())?,
            None => {}
        }
        Ok(())
    }

    pub fn close(&mut self, name: &[u8]) {
        match &mut self.unseen {
            Some((unseen, open)) if unseen == name && *open > 1 => *open -= 1,
            // The parts of these need not be closed.
            Some((unseen, _)) if unseen == name || is_among(name, &["ruby", "select"]) => self.unseen = None,
            None if is_among(name, &BLOCKS) => self.gap = Some('\n'),
            _ => {}
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

/// A page on which marks are entered has them in such fields.
fn is_typed_in(input: &Tag) -> bool {
    input.get("type").is_none_or(|kind| ["text", "number"].iter().any(|typed| kind.eq_ignore_ascii_case(typed)))
}

/// Excel and LibreOffice store a cell's number beside the text that its format has rounded it to. `None` where the text
/// is anything else, such as a time or a date.
pub fn unrounded(shown: &str, value: f64, options: &ReadOptions) -> Option<String> {
    let (number, shape, factor) = match shown.strip_suffix('%') {
        Some(number) => (number.trim_end(), Shape::Percent, 100.0),
        None if shown.starts_with('0') && shown.bytes().all(|byte| byte.is_ascii_digit()) => {
            (shown, Shape::Padded(shown.len()), 1.0)
        }
        None => (shown, Shape::Plain, 1.0),
    };
    let digits = number.trim_start_matches('-').replace(['.', ',', ' ', '\''], "").parse::<u64>().ok();
    let places = number.rfind(['.', ',']).map_or(0, |mark| number.len() - mark - 1);
    let rounds_to = |places: usize| {
        digits.is_some_and(|digits| (value.abs() * factor * 10f64.powi(places as i32) - digits as f64).abs() < 0.51)
    };
    // Three digits after the last mark may be thousands. A number that is too wide for its column shows as `####`.
    let is_rounded = rounds_to(places) || (places == 3 && rounds_to(0)) || shown.starts_with("##");
    // A float holds no more than 15 digits of a long id.
    stored::number(value, shape, options).filter(|_| is_rounded && value.abs() < 1e15)
}
