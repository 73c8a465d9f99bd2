//! The library's fixes, as the flags that make them.

use placings::Fix;

fn flag(option: &str) -> String {
    format!("--{}", if option == "format" { "from".to_owned() } else { option.replace('_', "-") })
}

/// An argument as a shell takes it, with no control character of a header in it.
fn argument(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "=_-.,".contains(c);
    if text.chars().all(is_plain) { text.to_owned() } else { format!("{text:?}") }
}

/// `None` for a change to the rules, which the library's help has worded.
pub fn for_fix(fix: &Fix) -> Option<String> {
    Some(match fix {
        Fix::SetOption { option, value, .. } => match value.as_deref() {
            None | Some("true") => format!("`{}`", flag(option)),
            Some(value) => format!("`{} {}`", flag(option), argument(value)),
        },
        Fix::ClearOption { option, .. } => format!("leave out `{}`", flag(option)),
        Fix::MapColumn { name, header, .. } => {
            format!("`--column {}`", argument(&format!("{name}={}", header.as_deref().unwrap_or("HEADER"))))
        }
        Fix::GiveTable { name, .. } => format!("`--table {}`", argument(&format!("{name}=FILE"))),
        _ => return None,
    })
}
