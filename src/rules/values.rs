//! Reads `[values]`, and the changes that one run makes to them.

use std::sync::Arc;

use toml::de::DeValue;

use super::document::{Document, Item, Section, several, span};
use crate::expr::Name;
use crate::expr::entry::{self, Entry, Misfit};
use crate::expr::settings::Setting;
use crate::expr::suggestion::suggestion;
use crate::expr::typed_list;
use crate::message::{Code, ErrorKind, Fault, Phrase};
use crate::value::notation::feature;
use crate::value::text::{name_key, read_flag, trim};
use crate::value::{Kind, Value, date, quantity};
use crate::wording::quoted;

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
        let entry = |item: Item<'a>| Some(Arc::new(Entry::read(&self.cell(item)?, item.get_ref().is_str())));
        let entries = Vec::from_iter(several(Some(item)).into_iter().filter_map(entry));
        if several(Some(item)).is_empty() {
            self.refuse(Code::BadValue, span(item), "this list is empty", "give it at least one value");
        }
        let is_list = item.get_ref().is_array();
        (!entries.is_empty()).then_some(Setting { name, entries, is_list, about, usual: None })
    }

    pub(super) fn set(&mut self, changes: &[(String, String)]) {
        for (at, (name, text)) in changes.iter().enumerate() {
            let known = Vec::from_iter(self.settings.all.iter().map(|setting| setting.name.text.clone()));
            let outcome = match self.settings.get_mut(&name_key(name)) {
                _ if changes[..at].iter().any(|(earlier, _)| name_key(earlier) == name_key(name)) => Err(refusal(
                    Code::BadOption,
                    say!("typed-twice", setting = Phrase::code(name)),
                    say!("typed-twice-help"),
                )),
                Some(setting) => change(setting, trim(text)),
                None => {
                    let help = if known.is_empty() { say!("typed-none-help") } else { suggestion(name, &known) };
                    Err(refusal(Code::UnknownSetting, say!("typed-unknown", setting = Phrase::code(name)), help))
                }
            };
            self.faults.keep(outcome);
        }
    }
}

fn refusal(code: Code, message: Phrase, help: Phrase) -> Fault {
    Fault::new(ErrorKind::Rules, code, message).with_help(help)
}

fn wrong_kind(Misfit { message, help }: Misfit) -> Fault {
    refusal(Code::WrongKind, message, help)
}

impl Setting {
    /// With what was typed into its own box. That is to be written into the rules, where it would no longer be known
    /// for a misfit, so a misfit is refused at once.
    pub(crate) fn retyped(&self, text: &str) -> Result<Setting, Fault> {
        let mut setting = self.clone();
        change_called(&mut setting, text, say!("typed-this-box"))?;
        let misfit = setting.entries.iter().find_map(|entry| entry.misfit.clone());
        misfit.map_or(Ok(setting), |misfit| Err(wrong_kind(misfit)))
    }
}

fn change(setting: &mut Setting, text: &str) -> Result<(), Fault> {
    let name = Phrase::code(&setting.name.text);
    let name = match &setting.about {
        Some(about) => say!("typed-setting", name = name, about = Phrase::name(about)),
        None => name,
    };
    change_called(setting, text, name)
}

/// `name` is what messages call the setting.
fn change_called(setting: &mut Setting, text: &str, name: Phrase) -> Result<(), Fault> {
    let parts = if setting.is_list { typed_list::split(text, &setting.entries) } else { Ok(vec![text.to_owned()]) };
    let parts = parts.map_err(|Misfit { message, help }| {
        refusal(Code::BadValue, Phrase::sentences([say!("typed-not-usable", setting = name.clone()), message]), help)
    })?;
    if parts.is_empty() {
        return Err(refusal(Code::BadValue, say!("typed-empty-list", setting = name), say!("typed-empty-list-help")));
    }
    let replacing = Replacing::new(setting, name);
    let entries = parts.iter().map(|part| replacing.entry(part).map(Arc::new)).collect::<Result<Vec<_>, _>>()?;
    if !parts.iter().eq(setting.entries.iter().map(|entry| &entry.typed)) {
        setting.usual = Some(setting.typed());
        setting.entries = entries;
    }
    Ok(())
}

/// What the values of a setting say about those that may take their place.
struct Replacing<'a> {
    /// What messages call the setting.
    name: Phrase,
    /// The first value of each type.
    types: Vec<&'a Entry>,
    help: Phrase,
    /// Whether the quotes around a value may mean that it is text. Those of a percentage are just what TOML asks for.
    may_be_text: bool,
    all_small: bool,
    has_large: bool,
}

impl<'a> Replacing<'a> {
    fn new(setting: &'a Setting, name: Phrase) -> Replacing<'a> {
        let mut types: Vec<&Entry> = Vec::new();
        for entry in &setting.entries {
            if types.iter().all(|known| known.item.variant() != entry.item.variant()) {
                types.push(entry);
            }
        }
        let numbers = || setting.entries.iter().filter_map(|entry| entry.number());
        let like = say!("typed-like-help", usual = Phrase::value(setting.typed()));
        Replacing {
            name,
            help: Phrase::sentences([like].into_iter().chain(setting.is_list.then(|| say!("typed-comma-help")))),
            may_be_text: types.iter().any(|entry| entry.is_quoted && !matches!(entry.item, entry::Item::Percent(_))),
            types,
            all_small: numbers().all(|value| value < Value::whole(10)),
            has_large: numbers().any(|value| value >= Value::whole(1000)),
        }
    }

    /// A value keeps its type, since 30 for 30% would give a result that looks right and is not. But `"2025/26"` may
    /// never be used as a share. So in place of a quoted value any text is taken, and refused where it is not text.
    fn entry(&self, typed: &str) -> Result<Entry, Fault> {
        let like = |variant: &str| self.types.iter().find(|usual| usual.item.variant() == variant);
        let (own, text) = (Entry::read(typed, true), entry::Item::Quoted(Kind::Text));
        let dates = date::readings(typed);
        let misfit = match (like(own.item.variant()), like(Kind::Flag.variant()).zip(read_flag(typed))) {
            _ if !dates.is_empty() && like(Kind::Date.variant()).or(like(Kind::Text.variant())).is_some() => Misfit {
                message: say!("typed-two-ways", setting = self.name.clone(), typed = Phrase::cell(typed)),
                help: say!("typed-date-help", dates = Phrase::or(dates.iter().map(Phrase::code))),
            },
            (Some(usual), _) => match self.doubt(typed) {
                Some(doubt) => doubt,
                None => return Ok(Entry { is_quoted: usual.is_quoted, ..own }),
            },
            _ if like(Kind::Text.variant()).is_some() => return Ok(Entry { item: text, ..own }),
            (_, Some((usual, flag))) => {
                return Ok(Entry { item: entry::Item::Flag(flag), is_quoted: usual.is_quoted, ..own });
            }
            _ => Misfit {
                message: say!(
                    "typed-takes",
                    kind = Phrase::case(self.types[0].item.variant()),
                    setting = self.name.clone(),
                    typed = Phrase::cell(typed)
                ),
                help: self.help.clone(),
            },
        };
        if self.may_be_text { Ok(Entry { item: text, misfit: Some(misfit), ..own }) } else { Err(wrong_kind(misfit)) }
    }

    /// `1,250` is above a thousand and `20.000` is twenty, as everywhere in the rules. That is not what was meant if
    /// it makes a value so unlike the rules' own.
    fn doubt(&self, typed: &str) -> Option<Misfit> {
        let (_, features) = quantity::read(typed, Default::default()).ok()?;
        let is_round = typed.trim_end_matches(|c: char| !c.is_ascii_digit()).ends_with("00");
        let has_thousands = features & feature::MAYBE_COMMA != 0 && self.all_small && !typed.contains(",000");
        let has_decimals = features & feature::MAYBE_POINT != 0 && self.has_large && is_round;
        (has_thousands || has_decimals).then(|| Misfit {
            message: say!("typed-two-ways", setting = self.name.clone(), typed = Phrase::cell(typed)),
            help: say!("typed-marks-help"),
        })
    }
}
