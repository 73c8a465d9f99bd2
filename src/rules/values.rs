//! Reads `[values]`, and the changes that one run makes to them.

use toml::de::DeValue;

use super::document::{Document, Item, Section, several, span};
use crate::expr::Name;
use crate::expr::settings::{self, Setting};
use crate::message::{Code, ErrorKind, Fault};
use crate::value::Kind;
use crate::value::text::{name_key, read_flag, trim};
use crate::wording::{brief, quoted, suggest};

const VALUE_KEYS: [&str; 2] = ["value", "about"];

impl<'a> Document<'a> {
    pub(super) fn values(&mut self, item: Item<'a>) {
        let section = self.table(item, "[values], and under it best = 3");
        for (key, at, item) in section.map(Section::entries).unwrap_or_default() {
            let setting = self.name_at(key, at).and_then(|name| self.setting(name, item));
            if setting.is_some_and(|setting| !self.settings.add(setting)) {
                self.refuse(
                    Code::RepeatedName,
                    at,
                    format!("two values are called {}", quoted(key)),
                    "give each its own name",
                );
            }
        }
    }

    fn setting(&mut self, name: Name, mut item: Item<'a>) -> Option<Setting> {
        let mut about = None;
        if let DeValue::Table(_) = item.get_ref() {
            let section = self.section(item, "{ value = 3, about = \"…\" }", &VALUE_KEYS)?;
            about = section.get("about").and_then(|item| self.string(item)).map(str::to_owned);
            self.needed(section, "value", &VALUE_KEYS, "value = 3").first()?;
            item = section.get("value")?;
        }
        let items = Vec::from_iter(several(Some(item)).into_iter().filter_map(|item| self.cell(item)).map(read));
        if several(Some(item)).is_empty() {
            self.refuse(Code::BadValue, span(item), "this list is empty", "give it at least one value");
        }
        let is_list = item.get_ref().is_array();
        (!items.is_empty()).then_some(Setting { name, items, is_list, about, usual: None })
    }

    pub(super) fn set(&mut self, changes: &[(String, String)]) {
        for (at, (name, text)) in changes.iter().enumerate() {
            let known = Vec::from_iter(self.settings.all.iter().map(|setting| setting.name.text.clone()));
            let outcome = match self.settings.get_mut(&name_key(name)) {
                _ if changes[..at].iter().any(|(earlier, _)| name_key(earlier) == name_key(name)) => {
                    Err(refusal(Code::BadOption, format!("{} is set twice", quoted(name)), "set it once"))
                }
                Some(setting) => change(setting, trim(text)),
                None => {
                    let help = if known.is_empty() {
                        "they have none; name it under [values]".to_owned()
                    } else {
                        suggest(name, &known)
                    };
                    Err(refusal(Code::UnknownSetting, format!("the rules have no value {} to set", quoted(name)), help))
                }
            };
            self.faults.keep(outcome);
        }
    }
}

fn refusal(code: Code, message: String, help: impl Into<String>) -> Fault {
    Fault::new(ErrorKind::Rules, code, message).with_help(help)
}

fn read(typed: String) -> (String, settings::Item) {
    let item = settings::Item::read(&typed);
    (typed, item)
}

/// A value keeps its type, since 30 for 30% would give a result that looks right and is not.
fn change(setting: &mut Setting, text: &str) -> Result<(), Fault> {
    let parts = if setting.is_list { Vec::from_iter(text.split(',').map(trim)) } else { vec![text] };
    let like = |noun: &str| setting.items.iter().find(|(_, usual)| usual.noun() == noun);
    let mut items = Vec::new();
    for part in parts {
        let item = match settings::Item::read(part) {
            own if like(own.noun()).is_some() => Some(own),
            _ if like(Kind::Text.noun()).is_some() => Some(settings::Item::Quoted(Kind::Text)),
            _ => like(Kind::Flag.noun()).and(read_flag(part)).map(settings::Item::Flag),
        };
        let item = item.ok_or_else(|| {
            let (name, (usual, kind)) = (quoted(&setting.name.text), &setting.items[0]);
            let about = setting.about.as_deref().map_or(String::new(), |about| format!(" ({})", brief(about)));
            let message = format!("{name}{about} takes {}, and {} is not one", kind.noun(), quoted(part));
            let usual = if setting.is_list { setting.typed() } else { usual.clone() };
            refusal(Code::WrongKind, message, format!("write it as the rules do: {}", brief(&usual)))
        })?;
        items.push((part.to_owned(), item));
    }
    if items != setting.items {
        setting.usual = Some(setting.typed());
        setting.items = items;
    }
    Ok(())
}
