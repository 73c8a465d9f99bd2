//! The named values of a rules file. The parser puts each in place of its name, so that whatever holds for a value that
//! is written out holds for a setting too.

use std::collections::HashMap;

use super::ast::{Ast, Form, Name};
use crate::limits;
use crate::message::{Code, Fault, Span};
use crate::value::notation::{feature, kind_of};
use crate::value::text::{read_flag, trim};
use crate::value::{Kind, Operator, Value, quantity};

/// One value, as an expression would write it.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Number(Value),
    Percent(Value),
    Fraction(i64, i64),
    Flag(bool),
    /// Text between quotes is read as a time or a date wherever one is needed.
    Quoted(Kind),
}

#[derive(Clone, Debug)]
pub struct Setting {
    pub name: Name,
    /// Each as it was typed, and as it is read.
    pub items: Vec<(String, Item)>,
    pub is_list: bool,
    pub about: Option<String>,
    /// What the rules file says, if this run has another value.
    pub usual: Option<String>,
}

#[derive(Debug, Default)]
pub struct Settings {
    pub all: Vec<Setting>,
    by_key: HashMap<String, usize>,
}

impl Item {
    /// As a cell is read, but for the shares.
    pub fn read(text: &str) -> Item {
        let whole = |digits: &str| trim(digits).parse::<u32>().ok().map(i64::from);
        let fraction =
            text.split_once('/').and_then(|(top, bottom)| whole(top).zip(whole(bottom).filter(|bottom| *bottom > 0)));
        match (fraction, quantity::read(text, Default::default())) {
            (Some((top, bottom)), _) => Item::Fraction(top, bottom),
            (_, Ok((value, features))) if features & feature::PERCENT != 0 => Item::Percent(value),
            (_, Ok((value, features))) if kind_of(features) == Kind::Number => Item::Number(value),
            (_, Ok((_, features))) if features & feature::LENGTH == 0 => Item::Quoted(kind_of(features)),
            // A lone letter is more likely a grade or a class.
            _ => read_flag(text).filter(|_| text.len() > 1).map_or(Item::Quoted(Kind::Text), Item::Flag),
        }
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Item::Number(_) => Kind::Number.noun(),
            Item::Percent(_) | Item::Fraction(..) => "a share",
            Item::Flag(_) => Kind::Flag.noun(),
            Item::Quoted(kind) => kind.noun(),
        }
    }

    fn written(&self, typed: &str) -> String {
        match self {
            Item::Number(value) => value.to_string(),
            Item::Percent(_) | Item::Fraction(..) => typed.to_owned(),
            Item::Flag(flag) => flag.to_string(),
            Item::Quoted(_) => format!("'{}'", typed.replace('\'', "''")),
        }
    }
}

impl Setting {
    /// As a person would type it.
    pub fn typed(&self) -> String {
        Vec::from_iter(self.items.iter().map(|(typed, _)| typed.as_str())).join(", ")
    }

    /// As it stands in the text of an expression that a reason quotes. A long list keeps its name.
    pub(super) fn written(&self, is_alone: bool) -> Option<String> {
        let written = Vec::from_iter(self.items.iter().take(17).map(|(typed, item)| item.written(typed)));
        match &self.items[..] {
            [(_, Item::Fraction(..))] if !is_alone => Some(format!("({})", written[0])),
            _ => Some(written.join(", ")).filter(|text| written.len() < 17 && text.len() < 200),
        }
    }

    pub(super) fn asts(&self, span: Span) -> impl Iterator<Item = Ast> {
        let number = move |value: Value, percent| Ast { form: Form::Number { value, percent }, span };
        self.items.iter().map(move |(typed, item)| match item {
            Item::Number(value) => number(value.clone(), false),
            Item::Percent(value) => number(value.clone(), true),
            Item::Fraction(top, bottom) => {
                let [top, bottom] = [top, bottom].map(|whole| number(Value::whole(*whole), false));
                Ast { form: Form::Chain(top.into(), vec![(Operator::Divide, bottom)]), span }
            }
            Item::Flag(flag) => Ast { form: Form::Flag(*flag), span },
            Item::Quoted(_) => Ast { form: Form::Text(typed.clone()), span },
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

/// What the parser knows of names.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub settings: &'a Settings,
    /// In a quota, `n` is the size of the field whatever `[values]` has.
    pub is_quota: bool,
    /// The bytes that settings have added to the rules so far. A short name can stand for a great many.
    pub added: &'a std::cell::Cell<usize>,
}

impl<'a> Known<'a> {
    pub(super) fn setting(self, name: &Name) -> Result<Option<&'a Setting>, Fault> {
        let setting = self.settings.get(&name.key).filter(|_| !(self.is_quota && name.key == "n"));
        let bytes = setting.iter().flat_map(|setting| &setting.items).map(|(typed, _)| typed.len() + 1);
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
