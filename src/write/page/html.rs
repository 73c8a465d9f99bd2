//! Users' text as HTML.

use crate::write::palette;

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            _ if c.is_control() => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// A tier's name on its colour.
pub fn badge(name: &str, colour: Option<usize>) -> String {
    colour.map_or_else(|| escape(name), |tier| format!("<b class=t{}>{}</b>", palette::index(tier), escape(name)))
}
