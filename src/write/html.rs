//! Users' text in HTML. `askama.toml` has every template escape with [`AsText`].

use std::fmt;
use std::io::{self, BufWriter, Write};

use askama::Template;

use super::options::Out;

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

/// Sets each run of right-to-left words apart, so that what follows it keeps its own order: `30-39`, and not `39-30`.
pub fn isolated(text: &str) -> String {
    let is_right_to_left = |c: char| matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' | '\u{1E800}'..='\u{1EFFF}');
    let (mut done, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(is_right_to_left) {
        let is_in_run = |c: char| is_right_to_left(c) || matches!(c, ' ' | '-' | '\u{200C}' | '\u{200D}');
        let run = rest[start..].split(|c| !is_in_run(c)).next().unwrap_or_default().trim_end_matches([' ', '-']);
        done.extend([&rest[..start], "\u{2068}", run, "\u{2069}"]);
        rest = &rest[start + run.len()..];
    }
    done + rest
}
