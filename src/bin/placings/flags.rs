//! The library's fixes, as the flags that make them.

use placings::{Fix, Language, say};

fn flag(option: &str) -> String {
    format!("--{}", if option == "format" { "from".to_owned() } else { option.replace('_', "-") })
}

/// An argument as a shell takes it, with no control character of a header in it.
pub fn argument(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "=_-.,".contains(c);
    if text.chars().all(is_plain) { text.to_owned() } else { format!("{text:?}") }
}

pub fn edits_rules(fix: &Fix) -> bool {
    matches!(fix, Fix::AddRule { .. } | Fix::EditRule { .. } | Fix::SetJoin { .. } | Fix::Replace { .. })
}

/// `None` for a change to the rules, which the library words.
pub fn for_fix(fix: &Fix, language: Language) -> Option<String> {
    let typed = match fix {
        Fix::SetOption { option, value, .. } => match value.as_deref() {
            None | Some("true") => flag(option),
            Some(value) => format!("{} {}", flag(option), argument(value)),
        },
        Fix::MapColumn { name, header, .. } => {
            let header = header.clone().unwrap_or_else(|| language.word(&say!("command-any-header")));
            format!("--column {}", argument(&format!("{name}={header}")))
        }
        Fix::GiveTable { name, .. } => {
            format!("--table {}", argument(&format!("{name}={}", language.word(&say!("command-any-file")))))
        }
        Fix::ClearOption { option, .. } => return Some(language.word(&say!("how-leave-out", typed = flag(option)))),
        _ => return None,
    };
    Some(language.word(&say!("how-use", typed = typed)))
}
