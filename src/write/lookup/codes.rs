//! Each entrant's code, kept from one edition to the next.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::seal::random;
use crate::message::{Code, Error, ErrorKind, Fault, Phrase};
use crate::table::Table;
use crate::value::text::{fold, name_key};
use crate::write::delimited::is_formula;

/// Crockford's, which has no letter that could be taken for a digit. Sixteen of them are 80 bits.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 16;
const HEADERS: [&str; 4] = ["name", "group", "number", "code"];
/// A slip of the keys leaves a name at least this like itself.
const ALIKE: f64 = 0.5;

/// The codes of a private look-up. Keep them for the next edition, and away from the page.
#[derive(Clone, Default, PartialEq)]
pub struct Codes(Vec<Holder>);

/// An entrant, and its code.
#[derive(Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Holder {
    pub(super) name: String,
    pub(super) group: String,
    pub(super) number: String,
    /// In four groups of four.
    pub(super) code: String,
}

fn spelled(letters: &[u8]) -> String {
    Vec::from_iter(letters.chunks(4).map(String::from_utf8_lossy)).join("-")
}

fn new_code() -> Result<String, Fault> {
    Ok(spelled(&random::<LENGTH>()?.map(|byte| LETTERS[usize::from(byte) % LETTERS.len()])))
}

fn read_code(typed: &str) -> Option<String> {
    let letters = Vec::from_iter(typed.to_ascii_uppercase().bytes().filter(|it| !b"- ".contains(it)));
    (letters.len() == LENGTH && letters.iter().all(|it| LETTERS.contains(it))).then(|| spelled(&letters))
}

impl Holder {
    /// A spreadsheet takes the zeros off a number.
    fn keys(&self) -> [String; 3] {
        [&*self.name, &self.group, self.number.trim_start_matches('0')].map(|text| fold(text).into_owned())
    }
}

impl Codes {
    pub(crate) fn of_table(file: &str, table: &Table) -> Result<Codes, Fault> {
        let refuse = |message| Fault::table(Code::BadCell, message).with_help(say!("lookup-codes-help")).in_file(file);
        let [name, group, number, code] =
            HEADERS.map(|header| table.headings.position(|it| it.key == name_key(header)));
        if name.is_none() || code.is_none() {
            return Err(refuse(say!("lookup-not-codes")));
        }
        let (mut holders, mut seen) = (Vec::new(), HashSet::new());
        for row in table.rows() {
            let [name, group, number, code] = [name, group, number, code].map(|column| {
                let cell = column.map(|column| table.cell(row, column)).unwrap_or_default();
                cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(&cell).to_owned()
            });
            let line = Phrase::value(table.line(row));
            // To empty a code is to ask for a new one.
            match read_code(&code) {
                None if code.is_empty() => {}
                None => return Err(refuse(say!("lookup-bad-code", line = line))),
                Some(code) if !seen.insert(code.clone()) => return Err(refuse(say!("lookup-same-code", line = line))),
                Some(code) => holders.push(Holder { name, group, number, code }),
            }
        }
        Ok(Codes(holders))
    }

    /// As CSV in the columns `name`, `group`, `number` and `code`, with the mark by which Excel knows UTF-8.
    pub fn to_csv(&self) -> String {
        let cell = |text: &str| format!("\"{}{}\"", if is_formula(text) { "'" } else { "" }, text.replace('"', "\"\""));
        let line =
            |own: &Holder| [&own.name, &own.group, &own.number, &own.code].map(|text| cell(text)).join(",") + "\n";
        format!("\u{FEFF}{}\n{}", HEADERS.join(","), String::from_iter(self.0.iter().map(line)))
    }

    /// Gives a new code to the one entrant who has this name, number or code. The old one opens no later edition.
    pub fn replace(&mut self, who: &str) -> Result<(), Error> {
        let (key, code) = (fold(who), read_code(who));
        let is_meant =
            |own: &&mut Holder| fold(&own.name) == key || fold(&own.number) == key || Some(&own.code) == code.as_ref();
        let message = match &mut Vec::from_iter(self.0.iter_mut().filter(is_meant))[..] {
            [only] => {
                only.code = new_code()?;
                return Ok(());
            }
            all => say!("lookup-who", who = Phrase::entrant(who), count = all.len()),
        };
        Err(Fault::new(ErrorKind::NotFound, Code::UnknownEntrant, message).with_help(say!("lookup-who-help")).into())
    }

    /// Fills in the code of each, and tells how many are new. Whoever is absent keeps theirs for next time.
    ///
    /// A code must never pass to another person. So two entries are one only where each has no other match, and a
    /// changed name needs a witness: the same number, or one of the organiser's `corrections`.
    pub(super) fn hand_out(&mut self, wanted: &mut [Holder], corrections: &[(String, String)]) -> Result<usize, Fault> {
        let (old, new) =
            (Vec::from_iter(self.0.iter().map(Holder::keys)), Vec::from_iter(wanted.iter().map(Holder::keys)));
        let (mut found, mut is_taken) = (vec![None; new.len()], vec![false; old.len()]);
        let corrections = Vec::from_iter(corrections.iter().map(|(old, new)| (fold(old), fold(new))));
        let is_near = |a: &[String; 3], b: &[String; 3]| strsim::normalized_levenshtein(&a[0], &b[0]) >= ALIKE;
        let mut pair = |by: &[usize], old: &[[String; 3]], is_same: &dyn Fn(usize, usize) -> bool| {
            let mut sets = HashMap::<Vec<&String>, [Vec<usize>; 2]>::new();
            // Those who have been paired still count: one of two namesakes may have left, and a third come.
            for (side, all) in [old, &new[..]].into_iter().enumerate() {
                for (at, keys) in all.iter().enumerate() {
                    sets.entry(by.iter().map(|part| &keys[*part]).collect()).or_default()[side].push(at);
                }
            }
            for [olds, news] in sets.into_values() {
                if let ([old], [new]) = (&olds[..], &news[..])
                    && !is_taken[*old]
                    && found[*new].is_none()
                    && is_same(*old, *new)
                {
                    (found[*new], is_taken[*old]) = (Some(*old), true);
                }
            }
        };
        let [name, group, number] = [0, 1, 2];
        let agree = |a: usize, b: usize, part: usize| {
            old[a][part].is_empty() || new[b][part].is_empty() || old[a][part] == new[b][part]
        };
        pair(&[name, group, number], &old, &|_, _| true);
        pair(&[name, number], &old, &|a, _| !old[a][number].is_empty());
        pair(&[name, group], &old, &|_, _| true);
        pair(&[name], &old, &|a, b| agree(a, b, group) || agree(a, b, number));
        pair(&[group, number], &old, &|a, b| !old[a][number].is_empty() && is_near(&old[a], &new[b]));
        let corrected = |keys: &[String; 3]| {
            let whole = corrections.iter().fold(keys[name].clone(), |name, (old, new)| {
                let is_in = name == *old || name.split(' ').any(|word| word == old);
                if is_in && new.contains(char::is_alphabetic) { name.replacen(&**old, new, 1) } else { name }
            });
            [whole, keys[group].clone(), keys[number].clone()]
        };
        let names = HashSet::<_>::from_iter(new.iter().map(|keys| &keys[name]));
        let renamed = Vec::from_iter(
            old.iter().map(|keys| if names.contains(&keys[name]) { keys.clone() } else { corrected(keys) }),
        );
        pair(&[name, group], &renamed, &|a, b| is_near(&old[a], &new[b]));

        for (own, found) in wanted.iter_mut().zip(&found) {
            own.code = found.map_or_else(new_code, |at| Ok(self.0[at].code.clone()))?;
        }
        let absent = self.0.iter().zip(is_taken).filter(|(_, is_taken)| !is_taken).map(|(own, _)| own);
        self.0 = wanted.iter().chain(absent).cloned().collect();
        Ok(found.iter().filter(|found| found.is_none()).count())
    }
}

/// It leaves the codes out, since such text ends up in logs.
impl std::fmt::Debug for Codes {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Codes").field("count", &self.0.len()).finish()
    }
}
