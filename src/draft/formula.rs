//! An expression as a tree that an editor can change, and print again.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::expr::{Ast, Call, Comparison, Form, as_name, parse_draft};
use crate::message::Error;
use crate::order::Direction;
use crate::value::Operator;

/// An expression or a key, as it is written: a setting is still a name. It prints as text that means the same.
///
/// ```
/// let formula = placings::Formula::parse("(a+b)*2 DESC")?;
/// assert_eq!(formula.to_string(), "(a + b) * 2 desc");
/// # Ok::<(), placings::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum Formula {
    /// A column or a setting.
    Name { name: String },
    /// The columns from `first` to `last`, or else to the end of the table.
    Range { first: String, last: Option<String> },
    /// A number or a percentage, with its digits.
    Number { text: String },
    /// Text between quotes, which may spell a time or a date.
    Text { text: String },
    /// `true` or `false`.
    Flag { value: bool },
    /// `blank`.
    Blank,
    /// `parts` with one of `operators` between each two. All those bind alike, as `+` and `-` do.
    Operation { operators: Vec<String>, parts: Vec<Formula> },
    /// A function of `parts`, with the columns after `within`, which are none for `within all`. The `function` may also
    /// be `not`, `-`, `is blank`, `is not blank`, `in` or `not in`; or, for a whole key, `asc` or `desc`, whose second
    /// part is the condition after it.
    Call { function: String, parts: Vec<Formula>, within: Option<Vec<String>> },
}

/// How tightly each operator binds.
const LEVELS: [&[&str]; 8] = [
    &["asc", "desc"],
    &["or"],
    &["and"],
    &["not"],
    &["=", "!=", "<", "<=", ">", ">=", "in", "not in", "is blank", "is not blank"],
    &["&"],
    &["+", "-"],
    &["*", "/"],
];

fn call(function: &str, parts: Vec<Formula>) -> Formula {
    Formula::Call { function: function.to_owned(), parts, within: None }
}

fn operation(operator: &str, parts: Vec<Formula>) -> Formula {
    Formula::Operation { operators: vec![operator.to_owned(); parts.len() - 1], parts }
}

impl Formula {
    /// Only a fault of syntax, or an unknown function, is refused.
    pub fn parse(text: &str) -> Result<Formula, Error> {
        let (ast, direction, condition) =
            parse_draft(text).map_err(|fault| Error::from(fault).in_rules("formula", text))?;
        let mut parts = Vec::from_iter([&ast].into_iter().chain(&condition).map(|ast| tree(ast, text)));
        Ok(match direction {
            Some(Direction::Ascending) => call("asc", parts),
            Some(Direction::Descending) => call("desc", parts),
            None => parts.remove(0),
        })
    }

    fn level(&self) -> usize {
        let sign = match self {
            Formula::Operation { parts, .. } if parts.len() == 1 => return parts[0].level(),
            Formula::Operation { operators, .. } => operators.first(),
            Formula::Call { function, .. } => Some(function).filter(|function| *function != "-"),
            _ => None,
        };
        sign.and_then(|sign| LEVELS.iter().position(|all| all.contains(&&**sign))).unwrap_or(LEVELS.len())
    }

    /// As a part of something that binds so tightly.
    fn within(&self, level: usize) -> String {
        if self.level() <= level { format!("({self})") } else { self.to_string() }
    }
}

fn tree(ast: &Ast, text: &str) -> Formula {
    let parts = || Vec::from_iter(ast.children().into_iter().map(|part| tree(part, text)));
    match &ast.form {
        Form::Number { .. } => {
            let written = &text[ast.span.start..ast.span.end];
            Formula::Number { text: written.chars().filter(|c| !c.is_whitespace() && !"()".contains(*c)).collect() }
        }
        Form::Text(text) => Formula::Text { text: text.clone() },
        Form::Flag(value) => Formula::Flag { value: *value },
        Form::Blank | Form::Field => Formula::Blank,
        Form::Name(name) => Formula::Name { name: name.text.clone() },
        Form::Range(first, last) => {
            Formula::Range { first: first.text.clone(), last: (!last.is_open_end()).then(|| last.text.clone()) }
        }
        Form::Chain(_, rest) => {
            let sign = |(operator, _): &(Operator, Ast)| match operator {
                Operator::Add => "+",
                Operator::Subtract => "-",
                Operator::Multiply => "*",
                Operator::Divide => "/",
            };
            Formula::Operation { operators: rest.iter().map(sign).map(str::to_owned).collect(), parts: parts() }
        }
        // `a in (b)` is not `a = b`, since `b` may be a list.
        Form::Equals(left, right) if text[left.span.end..right[0].span.start].contains('(') => call("in", parts()),
        Form::Equals(..) | Form::Compare(Comparison::Equal, ..) => operation("=", parts()),
        Form::Compare(Comparison::Less, ..) => operation("<", parts()),
        Form::Compare(Comparison::AtMost, ..) => operation("<=", parts()),
        Form::Compare(Comparison::AtLeast, ..) => operation(">=", parts()),
        Form::Compare(Comparison::Greater, ..) => operation(">", parts()),
        Form::Call(Call { function, within, .. }) => match function.name() {
            joint @ ("and" | "or" | "&") => operation(joint, parts()),
            "not" => negated(parts().remove(0)),
            name => {
                let within = within.as_ref().map(|names| names.iter().map(|name| name.text.clone()).collect());
                Formula::Call { function: name.to_owned(), parts: parts(), within }
            }
        },
    }
}

fn negated(inner: Formula) -> Formula {
    match inner {
        Formula::Operation { operators, parts } if operators == ["="] => operation("!=", parts),
        Formula::Call { function, parts, .. } if function == "in" => call("not in", parts),
        Formula::Call { function, parts, .. } if function == "is blank" => call("is not blank", parts),
        inner => call("not", vec![inner]),
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |parts: &[Formula]| Vec::from_iter(parts.iter().map(Formula::to_string)).join(", ");
        match self {
            Formula::Name { name } => f.write_str(&as_name(name)),
            Formula::Range { first, last } => {
                write!(f, "{}..{}", as_name(first), last.as_deref().map(as_name).unwrap_or_default())
            }
            Formula::Number { text } => f.write_str(text),
            Formula::Text { text } => write!(f, "'{}'", text.replace('\'', "''")),
            Formula::Flag { value } => write!(f, "{value}"),
            Formula::Blank => f.write_str("blank"),
            Formula::Operation { parts, .. } if parts.len() == 1 => write!(f, "{}", parts[0]),
            Formula::Operation { operators, parts } => {
                let signs = [String::new()].into_iter().chain(operators.iter().map(|sign| format!(" {sign} ")));
                signs.zip(parts).try_for_each(|(sign, part)| write!(f, "{sign}{}", part.within(self.level())))
            }
            Formula::Call { function, parts, within } => match (&**function, &parts[..], within.as_deref()) {
                ("asc" | "desc", [key], _) => write!(f, "{key} {function}"),
                ("asc" | "desc", [key, condition], _) => write!(f, "{key} {function} if {condition}"),
                ("not", [inner], _) => write!(f, "not {}", inner.within(self.level() + 1)),
                ("-", [inner], _) => write!(f, "-{}", inner.within(LEVELS.len() - 1)),
                ("is blank" | "is not blank", [tested], _) => write!(f, "{} {function}", tested.within(self.level())),
                ("in" | "not in", [tested, values @ ..], _) => {
                    write!(f, "{} {function} ({})", tested.within(self.level()), listed(values))
                }
                (_, _, None) => write!(f, "{function}({})", listed(parts)),
                (_, _, Some([])) => write!(f, "{function}({} within all)", listed(parts)),
                (_, _, Some(groups)) => {
                    let groups = Vec::from_iter(groups.iter().map(|name| as_name(name))).join(", ");
                    write!(f, "{function}({} within {groups})", listed(parts))
                }
            },
        }
    }
}
