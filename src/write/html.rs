//! Users' text in HTML. `askama.toml` has every template escape with [`AsText`].

use std::fmt;
use std::io::{self, BufWriter, Write};

use askama::Template;

use super::options::Out;
use crate::message::Language;

/// Unlike the usual escaper it leaves no line end in a text, since the page's script takes a line for a row.
#[derive(Clone, Copy)]
pub struct AsText;

impl askama::filters::Escaper for AsText {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| match c {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            '"' => out.write_str("&quot;"),
            _ => out.write_char(if c.is_control() { ' ' } else { c }),
        })
    }
}

pub fn render(template: &impl Template, out: Out) -> io::Result<()> {
    let mut buffered = BufWriter::with_capacity(1 << 16, out);
    Template::write_into(template, &mut buffered).and_then(|()| buffered.flush())
}

/// No `<` may stand in a script, or users' text could end it.
pub fn in_script(json: String) -> String {
    json.replace('<', "\\u003c")
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' | '\u{1E800}'..='\u{1EFFF}')
}

/// Sets apart whatever runs the other way from the language, so that each keeps its own order.
pub fn isolated(text: &str, language: Language) -> String {
    if language.is_right_to_left() { left_to_right_apart(text) } else { right_to_left_apart(text) }
}

/// Among Arabic words, `-5` would otherwise show as `5-`, and `30-39` as `39-30`.
pub fn left_to_right_apart(text: &str) -> String {
    let is_ours = |c: char| c.is_alphanumeric() && !is_right_to_left(c);
    let (mut done, mut rest) = (String::new(), text);
    while let Some(first) = rest.find(is_ours) {
        let start = rest[..first].trim_end_matches(['-', '−']).len();
        let stretch = rest[start..].split(|c| !is_ours(c) && !" -−–:/.'’_&%+".contains(c)).next().unwrap_or_default();
        let stretch = stretch.trim_end_matches(|c| !is_ours(c) && !"%+".contains(c));
        done.extend([&rest[..start], "\u{2066}", stretch, "\u{2069}"]);
        rest = &rest[start + stretch.len()..];
    }
    done + rest
}

/// After an Arabic name, `30-39` would otherwise show as `39-30`.
fn right_to_left_apart(text: &str) -> String {
    let (mut done, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(is_right_to_left) {
        let is_in_run = |c: char| is_right_to_left(c) || matches!(c, ' ' | '-' | '\u{200C}' | '\u{200D}');
        let run = rest[start..].split(|c| !is_in_run(c)).next().unwrap_or_default().trim_end_matches([' ', '-']);
        done.extend([&rest[..start], "\u{2068}", run, "\u{2069}"]);
        rest = &rest[start + run.len()..];
    }
    done + rest
}

#[cfg(test)]
mod tests {
    use super::left_to_right_apart;

    #[test]
    fn names_times_and_signs_stay_whole_among_arabic_words() {
        let marked = left_to_right_apart("فرق -5 عن Ann O'Lee (30-39)، 1:02.5 و60%.")
            .replace('\u{2066}', "[")
            .replace('\u{2069}', "]");
        assert_eq!(marked, "فرق [-5] عن [Ann O'Lee] ([30-39])، [1:02.5] و[60%].");
    }
}
