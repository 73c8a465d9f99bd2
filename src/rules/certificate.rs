//! Reads `[certificate]`.

use super::document::{Document, Item, several, span};
use super::spec::{Certificate, Output, Paper, Spec};
use crate::expr::{self, Anchor, Ast, Form, ParsedExpr};
use crate::limits;
use crate::message::Code;
use crate::order::Direction;

const KEYS: [&str; 6] = ["text", "only", "each", "order", "paper", "per_page"];
const PAPERS: [(&str, Paper); 6] = [
    ("A4", Paper::A4),
    ("A4 portrait", Paper::A4),
    ("A4 landscape", Paper::A4.sideways()),
    ("Letter", Paper::LETTER),
    ("Letter portrait", Paper::LETTER),
    ("Letter landscape", Paper::LETTER.sideways()),
];

impl<'a> Document<'a> {
    pub(super) fn certificate(&mut self, item: Item<'a>, spec: &mut Spec) {
        let Some(section) = self.section(item, "[certificate]", &KEYS) else { return };
        if let Some((item, count)) = section.get("per_page").and_then(|item| Some((item, self.whole(item)?))) {
            if !(1..=limits::PER_PAGE as u64).contains(&count) {
                let help = format!("write a number from 1 to {}", limits::PER_PAGE);
                self.refuse(Code::BadValue, span(item), "a sheet cannot hold this many", help);
            }
            spec.certificate.per_page = count as usize;
        }
        let usual = if spec.certificate.per_page == 1 { Paper::A4.sideways() } else { Paper::A4 };
        spec.certificate.paper = self.choice(section.get("paper"), &PAPERS).unwrap_or(usual);
        // Without a text there is one for each award, and nobody to choose.
        if ["text", "only", "each", "order"].iter().all(|key| section.get(key).is_none()) {
            return;
        }
        self.needed(section, "text", &KEYS, "text = \"# {name}\"");
        let lists = Some(&mut spec.certificate.lists);
        let Some((text, braces)) = section.get("text").and_then(|item| self.marked_text(item, lists)) else { return };
        spec.certificate.text = Some(text);
        spec.outputs.push(Output {
            name: Some("certificates".to_owned()),
            only: self.expression(section.get("only")),
            each: self.names(section.get("each")),
            order: self.keys(several(section.get("order")), Some(Direction::Ascending)),
            braces: Some(braces),
            ..Output::default()
        });
    }

    /// The text with a mark in place of each pair of braces, and what those held.
    pub(super) fn text_with_braces(&mut self, item: Item<'a>) -> Option<(String, Vec<ParsedExpr>)> {
        self.marked_text(item, None)
    }

    /// The same. With `lists`, a pair may also hold several columns, and its number is then put there.
    fn marked_text(&mut self, item: Item<'a>, mut lists: Option<&mut Vec<usize>>) -> Option<(String, Vec<ParsedExpr>)> {
        let whole = self.string(item)?;
        let (anchor, mut text, mut braces, mut at) = (self.anchor(item, whole), String::new(), Vec::new(), 0);
        while let Some(next) = whole[at..].chars().next() {
            let is_doubled = matches!(next, '{' | '}') && whole[at + 1..].starts_with(next);
            if is_doubled || !matches!(next, '{' | '}') {
                text.push(if next == Certificate::MARK { char::REPLACEMENT_CHARACTER } else { next });
                at += next.len_utf8() + usize::from(is_doubled);
                continue;
            }
            let Some(length) = closing_brace(&whole[at + 1..]).filter(|_| next == '{') else {
                let help = "put a column or an expression between { and }; for a brace itself, write it twice";
                self.refuse(Code::Syntax, anchor.span(at..at + 1), "this brace has no partner", help);
                return None;
            };
            let inner = if let Anchor::From(start) = anchor { Anchor::From(start + at + 1) } else { anchor };
            text += &format!("{0}{1}{0}", Certificate::MARK, braces.len());
            let held = &whole[at + 1..][..length];
            if let Some(lists) = &mut lists
                && let Some(list) = self.list_of_columns(held, inner)
            {
                lists.push(braces.len());
                braces.push(list);
            } else {
                braces.extend(self.faults.keep(expr::parse(held, inner, self.known())));
            }
            at += length + 2;
        }
        if text.trim().is_empty() {
            self.refuse(
                Code::BadValue,
                span(item),
                "`text` is empty",
                "write what it is to say, with any column in braces, as in \"{name}\"",
            );
        }
        Some((text, braces))
    }

    /// For `a, b`, a range, or a role of several columns.
    fn list_of_columns(&self, text: &str, anchor: Anchor) -> Option<ParsedExpr> {
        const OPENING: &str = "list(";
        let anchor = match anchor {
            Anchor::From(start) => Anchor::From(start.checked_sub(OPENING.len())?),
            within => within,
        };
        let list = expr::parse(&format!("{OPENING}{text})"), anchor, self.known()).ok()?;
        let Form::Call(call) = &list.ast.form else { return None };
        let is_one_column = matches!(&call.arguments[..], [Ast { form: Form::Name(_), .. }]);
        let are_columns = call.arguments.iter().all(|ast| matches!(ast.form, Form::Name(_) | Form::Range(..)));
        let is_list = call.function.name() == "list" && call.within.is_none();
        (is_list && are_columns && !is_one_column).then_some(list)
    }
}

/// The first that is not within quotes or backticks.
fn closing_brace(text: &str) -> Option<usize> {
    let mut quote = None;
    text.find(|c| {
        match quote {
            None if matches!(c, '\'' | '"' | '`') => quote = Some(c),
            Some(open) if open == c => quote = None,
            _ => {}
        }
        c == '}' && quote.is_none()
    })
}
