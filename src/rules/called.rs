//! Reads `input.name` and `rank.called`.

use toml::de::DeValue;

use super::document::{Document, Item, several, span};
use super::spec::{Called, Rule, Spec};
use crate::expr::{self, Form, Mention, ParsedExpr};
use crate::ids::NewColumn;
use crate::message::Code;

impl<'a> Document<'a> {
    /// A header such as `Full name` or `Name (in full)` needs no backticks. So a string is an expression only if it
    /// joins something or calls a function, and an item of a list never is.
    pub(super) fn called(&mut self, item: Item<'a>) -> Option<Called> {
        if several(Some(item)).is_empty() {
            self.refuse(Code::BadValue, span(item), "this list is empty", "write the columns that hold the name");
            return None;
        }
        if let DeValue::String(text) = item.get_ref()
            && text.contains(['&', '('])
        {
            match expr::parse(text, self.anchor(item, text), self.known()) {
                Ok(ParsedExpr { ast, text }) => {
                    return Some(match ast.form {
                        Form::Name(name) => Called::Columns(vec![name]),
                        _ => Called::Expression(ParsedExpr { ast, text }),
                    });
                }
                Err(fault) if is_meant_as_expression(text) => {
                    self.faults.push(fault);
                    return None;
                }
                Err(_) => {}
            }
        }
        Some(Called::Columns(self.names(Some(item))))
    }
}

/// Whether it has text between quotes, or arguments hard against a word. `Pupil's name (last, first)` has neither.
fn is_meant_as_expression(text: &str) -> bool {
    let has_quotes = ['\'', '"', '`'].iter().any(|quote| text.matches(*quote).count() > 1);
    let is_call = |(before, after): (&str, &str)| {
        !before.is_empty() && before.chars().all(|c| c.is_ascii_lowercase() || c == '_') && after.contains(',')
    };
    has_quotes || text.trim().split_once('(').is_some_and(is_call)
}

impl Called {
    pub fn expression(&self) -> Option<&ParsedExpr> {
        if let Called::Expression(expr) = self { Some(expr) } else { None }
    }

    pub fn mentions(&self) -> Vec<Mention<'_>> {
        match self {
            Called::Columns(names) => names.iter().map(Mention::Value).collect(),
            Called::Expression(expr) => expr.ast.mentions().collect(),
        }
    }
}

impl Spec {
    /// `input.name`, and then each `called` with its ranking. They see every column, as a view does.
    pub fn all_called(&self) -> impl Iterator<Item = (Option<NewColumn>, &Called)> {
        let of_rankings = self.columns.iter_enumerated().filter_map(|(column, definition)| match &definition.rule {
            Rule::Ranking(ranking) => Some((Some(column), ranking.called.as_deref()?)),
            _ => None,
        });
        self.input.name.iter().map(|called| (None, called)).chain(of_rankings)
    }
}
