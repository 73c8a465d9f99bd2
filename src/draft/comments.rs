//! Keeps each comment with its own line as items come and go.
//!
//! toml_edit gives a comment to the item after it. So the comment at the end of one item's line belongs to the next
//! item, and the notes at the top of a file belong to its first key.

use toml_edit::{Array, Decor, RawString, Value};

/// One item of a list, with the lines above it and the comment after it.
pub struct Line {
    above: String,
    pub value: Value,
    after: String,
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

pub fn prefix(decor: &Decor) -> &str {
    text(decor.prefix())
}

/// The rest of the line before, and all from its end.
fn cut(gap: &str) -> (&str, &str) {
    gap.find('\n').map_or(("", gap), |end| gap.split_at(end))
}

/// Lets `change` add, remove and move the items of a list, each with its comments.
pub fn rearrange(array: &mut Array, change: impl FnOnce(&mut Vec<Line>, &dyn Fn(Value) -> Line)) {
    let last_suffix = array.iter().last().map(|last| text(last.decor().suffix())).unwrap_or_default();
    let trailing = last_suffix.to_owned() + text(Some(array.trailing()));
    let mut gaps = Vec::from_iter(array.iter().map(|value| prefix(value.decor()).to_owned()));
    gaps.push(trailing);
    let line = |(value, gaps): (&Value, &[String])| Line {
        above: cut(&gaps[0]).1.to_owned(),
        value: value.clone(),
        after: cut(&gaps[1]).0.to_owned(),
    };
    let mut lines = Vec::from_iter(array.iter().zip(gaps.windows(2)).map(line));
    let is_tall = lines.first().is_some_and(|first| first.above.contains('\n'));
    let indent = lines.first().and_then(|first| Some(first.above[first.above.rfind('\n')?..].to_owned()));
    let (mut before, end) = (cut(&gaps[0]).0.to_owned(), cut(&gaps[gaps.len() - 1]).1.to_owned());
    change(&mut lines, &|value| {
        let above = indent.clone().filter(|_| value.is_inline_table()).unwrap_or_else(|| " ".to_owned());
        Line { above, value, after: String::new() }
    });
    array.clear();
    for (at, Line { mut above, value, after }) in lines.into_iter().enumerate() {
        // A comment runs to the end of its line, and would swallow an item that followed it.
        if !above.contains('\n') && (before.contains('#') || (at == 0 && is_tall)) {
            above = indent.clone().unwrap_or_else(|| "\n  ".to_owned());
        } else if !above.contains('\n') {
            above = if at == 0 { "" } else { " " }.to_owned();
        }
        array.push_formatted(value.decorated(before + &above, ""));
        before = after;
    }
    let end = if before.contains('#') && !end.contains('\n') { "\n" } else { &end };
    array.set_trailing(before + end);
}

/// Of the lines above a key or a section that is removed, those that are not its own: all that a blank line parts from
/// it. At the top of a file, that is all of them.
pub fn left_behind(above: &str, is_first: bool) -> &str {
    let kept = if is_first { above } else { above.rfind("\n\n").map_or("", |end| &above[..end + 2]) };
    if kept.contains('#') { kept } else { "" }
}
