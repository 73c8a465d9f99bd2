//! The named values of a rules file. The parser puts each in place of its name, so that whatever holds for a value that
//! is written out holds for a setting too. Where text is wanted, `wanted_text.rs` goes back to what was typed.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::ast::{Ast, Form, Name};
use super::entry::{Entry, Item};
use super::lex::as_name;
use crate::limits;
use crate::message::{Code, Fault, Span};
use crate::value::{Operator, Value};
use crate::wording::{brief, quoted};

#[derive(Clone, Debug)]
pub struct Setting {
    pub name: Name,
    pub entries: Vec<Arc<Entry>>,
    pub is_list: bool,
    pub about: Option<String>,
    /// What the rules file says, if this run has another value.
    pub usual: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub all: Vec<Setting>,
    by_key: HashMap<String, usize>,
}

impl Setting {
    /// As a person would type it.
    pub fn typed(&self) -> String {
        let all = Vec::from_iter(self.entries.iter().map(|entry| entry.typed.as_str()));
        all.join(if all.iter().any(|typed| typed.contains([',', '，', '、'])) { "; " } else { ", " })
    }

    /// As it stands in the text of an expression that a reason quotes. A long list keeps its name.
    pub(super) fn written(&self, is_alone: bool) -> Option<String> {
        let written = Vec::from_iter(self.entries.iter().take(17).map(|entry| entry.written()));
        match &self.entries[..] {
            [only] if matches!(only.item, Item::Fraction(..)) && !only.is_label() && !is_alone => {
                Some(format!("({})", written[0]))
            }
            _ => Some(written.join(", ")).filter(|text| written.len() < 17 && text.len() < 200),
        }
    }

    pub(super) fn asts(&self, span: Span) -> impl Iterator<Item = Ast> {
        let number = |value: Value, percent| Form::Number { value, percent };
        self.entries.iter().map(move |entry| {
            let form = match &entry.item {
                Item::Number(value) => number(value.clone(), false),
                Item::Percent(value) => number(value.clone(), true),
                Item::Fraction(top, bottom) => {
                    let [top, bottom] = [top, bottom].map(|whole| Ast::new(number(Value::whole(*whole), false), span));
                    Form::Chain(top.into(), vec![(Operator::Divide, bottom)])
                }
                Item::Flag(flag) => Form::Flag(*flag),
                Item::Quoted(_) => Form::Text(entry.typed.clone()),
            };
            Ast { form, span, entry: Some(entry.clone()) }
        })
    }
}

impl Settings {
    /// Says whether its name is new.
    pub fn add(&mut self, setting: Setting) -> bool {
        let is_new = self.by_key.insert(setting.name.key.clone(), self.all.len()).is_none();
        self.all.push(setting);
        is_new
    }

    pub fn get(&self, key: &str) -> Option<&Setting> {
        self.by_key.get(key).map(|at| &self.all[*at])
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Setting> {
        self.by_key.get(key).map(|at| &mut self.all[*at])
    }
}

/// For a role of several columns that stands where only one can.
pub fn several_columns(role: &Name) -> Fault {
    let message = format!("{} is several columns, and one is needed here", quoted(&role.text));
    Fault::rules(Code::BadCall, role.span, message)
        .with_help(format!("it stands wherever a range may, as in sum({})", brief(&as_name(&role.text))))
}

/// What the parser knows of names.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub settings: &'a Settings,
    /// The keys of the roles that are several columns, and so stand for a range.
    pub many: &'a HashSet<String>,
    /// In a quota, `n` is the size of the field whatever `[values]` has.
    pub is_quota: bool,
    /// Whether the expression is read for an editor, which knows no settings, and so not how many values a list has.
    pub is_draft: bool,
    /// The bytes that settings have added to the rules so far. A short name can stand for a great many.
    pub added: &'a std::cell::Cell<usize>,
}

impl<'a> Known<'a> {
    pub(super) fn setting(self, name: &Name) -> Result<Option<&'a Setting>, Fault> {
        let setting = self.settings.get(&name.key).filter(|_| !(self.is_quota && name.key == "n"));
        let bytes = setting.iter().flat_map(|setting| &setting.entries).map(|entry| entry.typed.len() + 1);
        self.added.set(self.added.get() + bytes.sum::<usize>());
        match self.added.get() > limits::RULES_BYTES && setting.is_some() {
            true => Err(Fault::rules(
                Code::Limit,
                name.span,
                "with their values written out, the rules pass the limit of 1 MiB",
            )
            .with_help("put a long list in a table, and bring it in with [[join]]")),
            false => Ok(setting),
        }
    }
}
