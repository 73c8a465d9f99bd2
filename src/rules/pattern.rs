//! One entry of a role's `headers`: a header, with `*` for any text, or a range of headers.

use crate::value::text::name_key;

/// It is kept as a `name_key`, and is compared with those.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub key: String,
}

impl Pattern {
    pub fn new(text: &str) -> Pattern {
        Pattern { key: name_key(text) }
    }

    pub fn has_wildcard(&self) -> bool {
        self.key.contains('*')
    }

    /// Whether it is `*` alone.
    pub fn is_anything(&self) -> bool {
        self.key == "*"
    }

    /// A column with no header fits nothing.
    pub fn fits(&self, key: &str) -> bool {
        let Some((first, rest)) = self.key.split_once('*') else { return !key.is_empty() && self.key == key };
        let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
        let between = key.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
        let after_all =
            |between| middle.split('*').try_fold(between, |rest: &str, part| Some(rest.split_once(part)?.1));
        !key.is_empty() && between.and_then(after_all).is_some()
    }

    /// The keys of the first and last columns, if it is written as a range. An open range has no last.
    pub fn ends(&self) -> Option<(&str, Option<&str>)> {
        let (first, last) = self.key.split_once("..")?;
        let [first, last] = [first, last].map(|end| end.trim_matches(['_', '`']));
        (!first.is_empty()).then_some((first, Some(last).filter(|last| !last.is_empty())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_are_compared_as_the_names_of_columns_are() {
        let fits = |pattern, header| Pattern::new(pattern).fits(&name_key(header));
        assert!(fits("student no*", "Student-No."));
        assert!(fits("*志愿*", "第一志愿"));
        assert!(fits("a*b*c", "A x B y C"));
        assert!(!fits("ab*ba", "aba"));
        assert!(!fits("name", "Surname"));
        assert!(!fits("*", ""));
    }

    #[test]
    fn a_range_has_ends() {
        assert_eq!(Pattern::new("Round 1 .. Round 6").ends(), Some(("round_1", Some("round_6"))));
        assert_eq!(Pattern::new("Maths..").ends(), Some(("maths", None)));
        assert_eq!(Pattern::new("No.").ends(), None);
    }
}
