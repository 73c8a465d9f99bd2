//! What a person has typed into a box, as a value of the rules. It is read as a cell is.

use serde_json::{Value as Json, json};

use super::formula::Formula;
use super::outline::to_toml;
use super::text::Draft;
use crate::expr::entry::{Entry, Item};
use crate::message::{Code, Error, ErrorKind, Fault, Fix, Phrase};
use crate::rules::{RuleOptions, Rules};
use crate::value::text::trim;
use crate::value::{Kind, Ratio, Value};

const LONGEST_RUN: usize = 1000;

fn refusal(message: Phrase) -> Fault {
    Fault::new(ErrorKind::Rules, Code::WrongKind, message)
}

fn per_cent(share: &Value) -> String {
    Value::from_ratio(share.ratio() * Ratio::from(100u8)).to_string()
}

/// Spelled so that it has one reading.
fn written(entry: &Entry) -> Json {
    match &entry.item {
        _ if entry.is_label() => entry.typed.as_str().into(),
        // TOML has no longer numbers.
        Item::Number(value) if value.to_string().len() < 19 => json!({ "literal": value.to_string() }),
        Item::Percent(share) => format!("{}%", per_cent(share)).into(),
        Item::Fraction(top, bottom) => format!("{top}/{bottom}").into(),
        Item::Flag(flag) if !entry.is_quoted => (*flag).into(),
        Item::Number(_) | Item::Flag(_) | Item::Quoted(_) => entry.typed.as_str().into(),
    }
}

/// What may have been meant by a share in place of a number, or by a number in place of a share.
fn other_readings(typed: &str) -> Vec<String> {
    match Item::read(typed) {
        Item::Percent(share) => vec![per_cent(&share), share.to_string()],
        Item::Number(share) if share < Value::whole(1) => vec![format!("{}%", per_cent(&share))],
        Item::Number(number) => vec![format!("{number}%")],
        _ => Vec::new(),
    }
}

/// `20 down to 1` or `25, 20, 18, 17 … 1`, written out by ones. Anything else stays as it is.
fn counted_out(typed: &str) -> String {
    let run = |joint: &&str| {
        let (before, after) = typed.split_once(joint)?;
        let (before, after) = (before.trim_end_matches([' ', ',', '，']), after.trim_matches([' ', ',', '，']));
        let start = before.trim_end_matches(|c: char| c.is_ascii_digit());
        let [first, last]: [u16; 2] = [before[start.len()..].parse().ok()?, after.parse().ok()?];
        let previous = start.trim_end_matches([' ', ',', '，']).rsplit([' ', ',', '，']).next()?;
        // After `20, 18`, the step would be a guess.
        let goes_by_ones = start.is_empty() || previous.parse::<u16>().is_ok_and(|it| it.abs_diff(first) == 1);
        let mut all = Vec::from_iter((first.min(last)..=first.max(last)).map(|number| number.to_string()));
        if first > last {
            all.reverse();
        }
        (goes_by_ones && all.len() <= LONGEST_RUN).then(|| format!("{start}{}", all.join(", ")))
    };
    ["down to", " to ", "……", "…", "...", "..", "到", "至"].iter().find_map(run).unwrap_or_else(|| typed.to_owned())
}

impl Draft {
    /// The value to write for what was `typed` in place of the `usual` value of a setting. Both have the form of
    /// [`Draft::outline`]. It must keep its kind. A list may be `20 down to 1`.
    /// Where `85%` may be meant for 85, the fault has a fix for each reading.
    ///
    /// ```
    /// let typed = |text| placings::Draft::value_like(&"60%".into(), text);
    /// assert_eq!(typed("12,5 %")?, "12.5%");
    /// assert_eq!(typed("55").unwrap_err().faults()[0].fixes().len(), 1);
    /// assert_eq!(placings::Draft::value_like(&vec!["8", "6"].into(), "5 down to 1")?.as_array().unwrap().len(), 5);
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn value_like(usual: &Json, typed: &str) -> Result<Json, Error> {
        let typed = &if usual.is_array() { counted_out(trim(typed)) } else { trim(typed).to_owned() };
        if typed.is_empty() {
            return Err(refusal(say!("typed-empty")).into());
        }
        let rules = Rules::parse("rules", &format!("[values]\nx = {}", to_toml(usual)?))?;
        let setting = rules.0.settings.all[0].retyped(typed).map_err(|fault| {
            let is_taken = |other: &String| rules.0.settings.all[0].retyped(other).is_ok();
            let cure =
                |other: String| (say!("typed-cure-use", value = Phrase::value(&other)), Fix::set("values", other));
            fault.with_cures(other_readings(typed).into_iter().filter(is_taken).map(cure))
        })?;
        // In place of no value at all, it is whatever it spells.
        let value = |entry: &Entry| if usual == "" { written(&Entry::read(typed, true)) } else { written(entry) };
        let mut values = Vec::from_iter(setting.entries.iter().map(|entry| value(entry)));
        Ok(if setting.is_list { values.into() } else { values.remove(0) })
    }

    /// The values of a list that was typed on one line, each in the form of [`Draft::outline`].
    pub fn values(typed: &str) -> Result<Vec<Json>, Error> {
        Ok(RuleOptions::list(&counted_out(typed), &[])?.iter().map(|text| written(&Entry::read(text, true))).collect())
    }
}

impl Formula {
    /// What was typed where an amount is wanted: a number, a share, a time or a date.
    pub fn amount(typed: &str) -> Result<Formula, Error> {
        let entry = Entry::read(trim(typed), false);
        match &entry.item {
            Item::Number(value) => Formula::parse(&value.to_string()),
            Item::Percent(share) => Formula::parse(&format!("{}%", per_cent(share))),
            Item::Fraction(top, bottom) => Formula::parse(&format!("{top}/{bottom}")),
            Item::Quoted(Kind::Time | Kind::Date) => Ok(Formula::Text { text: entry.typed }),
            _ if entry.typed.is_empty() => Err(refusal(say!("typed-empty")).into()),
            _ => Err(refusal(say!("typed-not-a-number", typed = Phrase::cell(typed)))
                .with_help(say!("typed-not-a-number-help"))
                .into()),
        }
    }
}
