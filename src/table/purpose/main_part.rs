//! The part of a header that says what its column holds.

use crate::value::text::fold;

/// The header up to what it is out of, or to a remark in brackets. `StudentID` becomes two words.
pub fn main_part(header: &str) -> String {
    let mut spaced = String::new();
    for c in header.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let text = fold(&spaced);
    let out_of = text.match_indices('/').map(|(at, _)| at).find(|at| {
        let after = text[at + 1..].trim_start();
        after.starts_with(|c: char| c.is_ascii_digit())
    });
    let ends = [text.find(['(', '[', '【']), text.find(" out of "), out_of];
    let end = ends.into_iter().flatten().filter(|end| *end > 0).min();
    text[..end.unwrap_or(text.len())].to_owned()
}
