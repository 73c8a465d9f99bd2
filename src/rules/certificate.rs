//! Reads each `[[certificate]]`.

use super::document::{Document, Item, Section, several, span};
use super::spec::{Certificate, Gap, Look, Output, Paper, Spec, Usual};
use crate::expr::{self, Anchor, Ast, Form, ParsedExpr, with_names_ticked};
use crate::limits;
use crate::message::Code;
use crate::order::Direction;
use crate::value::text::name_key;
use crate::wording::suggest;

const KEYS: [&str; 12] =
    ["name", "text", "only", "each", "order", "paper", "per_page", "strip", "frame", "colour", "signer", "date"];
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
        let mut kind = Certificate { look: self.look(section), ..Certificate::default() };
        kind.name = section.get("name").and_then(|item| self.string(item)).map(str::to_owned);
        let key = |kind: &Certificate| kind.name.as_deref().map(name_key);
        if key(&kind).is_some() && spec.certificates.iter().any(|other| key(other) == key(&kind)) {
            let at = span(section.get("name").unwrap_or(item));
            self.refuse(Code::RepeatedName, at, "another certificate has this name", "give each a name of its own");
        }
        // Without a text there is one for each prize, in the order of the prizes.
        if ["each", "order", "strip"].iter().any(|key| section.get(key).is_some()) {
            self.needed(section, "text", &KEYS, "text = \"# {name}\"");
        }
        let (text, braces) = section.get("text").and_then(|item| self.marked_text(item, Some(&mut kind.gaps))).unzip();
        (kind.has_output, kind.text) = (text.is_some() || section.get("only").is_some(), text);
        if kind.has_output {
            spec.outputs.push(Output {
                name: Some("certificates".to_owned()),
                only: self.expression(section.get("only")),
                each: self.names(section.get("each")),
                order: self.keys(several(section.get("order")), Some(Direction::Ascending)),
                braces: Some(braces.unwrap_or_default()),
                ..Output::default()
            });
        }
        spec.certificates.push(kind);
    }

    fn look(&mut self, section: Section<'a>) -> Look {
        let mut per_page = 1;
        if let Some((item, count)) = section.get("per_page").and_then(|item| Some((item, self.whole(item)?))) {
            if !(1..=limits::PER_PAGE as u64).contains(&count) {
                let help = format!("write a number from 1 to {}", limits::PER_PAGE);
                self.refuse(Code::BadValue, span(item), "a sheet cannot hold this many", help);
            }
            per_page = count as usize;
        }
        let [is_strip, has_frame] = ["strip", "frame"].map(|key| self.flag(section.get(key)?));
        let [colour, signer, date] = ["colour", "signer", "date"].map(|key| self.cell(section.get(key)?));
        let is_colour = |text: &String| {
            text.strip_prefix('#')
                .is_some_and(|it| [3, 6].contains(&it.len()) && it.bytes().all(|c| c.is_ascii_hexdigit()))
        };
        if let Some(item) = section.get("colour").filter(|_| colour.as_ref().is_some_and(|text| !is_colour(text))) {
            self.refuse(
                Code::BadValue,
                span(item),
                "this is no colour",
                "write it as a web page does, such as \"#8b0000\"",
            );
        }
        let (is_strip, has_frame) = (is_strip.unwrap_or(false), has_frame.unwrap_or(true));
        let usual = if per_page == 1 && !is_strip { Paper::A4.sideways() } else { Paper::A4 };
        let paper = self.choice(section.get("paper"), &PAPERS).unwrap_or(usual);
        Look { paper, per_page, is_strip, has_frame, colour, signer, date }
    }

    /// The text with a mark in place of each pair of braces, and what those held.
    pub(super) fn text_with_braces(&mut self, item: Item<'a>) -> Option<(String, Vec<ParsedExpr>)> {
        self.marked_text(item, None)
    }

    /// The same. With `gaps`, a pair may also hold several columns or a usual part, and a mark is a position there.
    fn marked_text(&mut self, item: Item<'a>, mut gaps: Option<&mut Vec<Gap>>) -> Option<(String, Vec<ParsedExpr>)> {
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
            text += &format!("{0}{1}{0}", Certificate::MARK, gaps.as_ref().map_or(braces.len(), |gaps| gaps.len()));
            let held = &whole[at + 1..][..length];
            match &mut gaps {
                Some(gaps) => gaps.extend(self.gap(held, inner, &mut braces)),
                None => braces.extend(self.faults.keep(expr::parse(held, inner, self.known()))),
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

    /// Any expression of it goes into `braces`.
    fn gap(&mut self, held: &str, anchor: Anchor, braces: &mut Vec<ParsedExpr>) -> Option<Gap> {
        if held.trim().starts_with('@') {
            let found = Usual::ALL.iter().find(|(name, _)| name.eq_ignore_ascii_case(held.trim()));
            if found.is_none() {
                let help = suggest(held.trim(), &Usual::ALL.map(|(name, _)| name));
                self.refuse(Code::BadValue, anchor.span(0..held.len()), "a certificate has no such part", help);
            }
            return found.map(|(_, part)| Gap::Usual(*part));
        }
        let ticked = with_names_ticked(held);
        let anchor = if ticked == held { anchor } else { Anchor::Within(anchor.span(0..held.len())) };
        let (gap, expr) = match self.list_of_columns(&ticked, anchor) {
            Some(list) => (Gap::List(braces.len()), list),
            None => (Gap::One(braces.len()), self.faults.keep(expr::parse(&ticked, anchor, self.known()))?),
        };
        braces.push(expr);
        Some(gap)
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
