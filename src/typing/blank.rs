//! The empty table that some rules need, with headers in the person's language.

use serde::Serialize;

use super::form::{Form, FormColumn, Part};
use crate::entrant::guess_header::names_occasion;
use crate::message::{Language, Phrase};
use crate::rules::Rules;
use crate::rules::spec::Expected;
use crate::table::Purpose;
use crate::value::text::{is_cjk, name_key};

/// The roles of several columns that have a word for one of them.
const NUMBERED: [&str; 6] = ["rounds", "subjects", "criteria", "judges", "attempts", "choices"];
/// A range such as `p1..p6` is filled in up to this many columns.
const LONGEST_RANGE: usize = 100;

/// A column that the rules can do without.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SpareRole {
    /// What it would be in a table.
    pub column: FormColumn,
    /// What to tell a person about it.
    pub about: String,
}

/// A table before anything is typed into it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Blank {
    /// With one column for each role of several.
    pub form: Form,
    /// Those that could be added.
    pub spare: Vec<SpareRole>,
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn header(role: &Expected, language: Language) -> String {
    if role.is_many {
        return Blank::numbered(&role.name.key, 1, language);
    }
    let is_chinese = |text: &str| text.contains(is_cjk);
    let wants_chinese = is_chinese(&Blank::numbered(NUMBERED[0], 1, language));
    let mut plain = role.headers.iter().map(|(header, _)| header).filter(|header| !header.contains(['*', ',']));
    capitalised(plain.find(|header| wants_chinese && is_chinese(header)).unwrap_or(&role.name.text))
}

/// The text before a header's number, that number, and the text after it.
fn around_number(header: &str) -> Option<(&str, usize, &str)> {
    let start = header.find(|c: char| c.is_ascii_digit())?;
    let end = start + header[start..].bytes().take_while(u8::is_ascii_digit).count();
    Some((&header[..start], header[start..end].parse().ok()?, &header[end..]))
}

impl Blank {
    /// The header of a further column of a role, or the name of a further race. `key` says what it is one of.
    pub fn numbered(key: &str, number: usize, language: Language) -> String {
        let sort = NUMBERED.into_iter().chain(["race"]).find(|own| *own == key).unwrap_or("other");
        language.word(&say!("typing-numbered", sort = Phrase::case(sort), name = capitalised(key), number = number))
    }

    /// Its columns are those of `[expects]`; or, where there is none, those that the rules name.
    pub fn of(rules: &Rules, language: Language) -> Blank {
        let (spec, mut all) = (&*rules.0, Vec::new());
        // A table that the rules join and do not spell out has its key, and then its other roles.
        let keys = Vec::from_iter(spec.joins().filter(|(_, join)| join.rows.is_none()).flat_map(|(_, join)| &join.on));
        let is_made =
            |key: &str| spec.unfold.iter().flat_map(|unfold| unfold.new_columns()).any(|name| name.key == key);
        let joined = spec
            .expects
            .iter()
            .skip_while(|role| !is_made(&role.name.key) || keys.iter().all(|[theirs, _]| theirs.key != role.name.key));
        let is_required = |role: &Expected| {
            !role.is_optional
                && !spec.is_source(&role.name.key)
                && joined.clone().all(|own| own.name.key != role.name.key)
        };
        let roles = spec.roles_of(None);
        for role in roles.iter().filter(|role| !spec.is_source(&role.name.key) || !names_occasion(&role.name.key)) {
            all.push((header(role, language), role.name.key.clone(), is_required(role), role.about.clone()));
        }
        for (name, _) in
            rules.columns().into_iter().filter(|(name, is_needed)| *is_needed && spec.role(&name_key(name)).is_none())
        {
            all.push((capitalised(name), name_key(name), true, None));
        }
        for [first, last] in spec.ranges() {
            let [from, to] = [first, last].map(|end| all.iter().position(|(_, key, ..)| *key == end.key));
            let Some((from, to)) = from.zip(to).filter(|(from, to)| from + 1 == *to) else { continue };
            let Some(((before, low, after), (_, high, _))) = around_number(&all[from].0).zip(around_number(&all[to].0))
            else {
                continue;
            };
            let between = (low + 1..high).take(LONGEST_RANGE).map(|number| format!("{before}{number}{after}"));
            let between = Vec::from_iter(between.map(|header| (header.clone(), name_key(&header), true, None)));
            all.splice(to..to, between);
        }
        let columns = all.iter().map(|(header, key, ..)| (header.clone(), key.clone(), Purpose::Empty));
        let mut form = Form::of_columns(rules, columns.collect());
        let mut spare = Vec::new();
        for (column, (.., is_required, about)) in std::mem::take(&mut form.columns).into_iter().zip(all) {
            match is_required || column.part == Part::Name {
                true => form.columns.push(column),
                false => spare.push(SpareRole { about: about.unwrap_or_default(), column }),
            }
        }
        Blank { form, spare }
    }
}
