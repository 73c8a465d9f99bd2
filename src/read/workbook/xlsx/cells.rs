//! The cells of one XLSX sheet.

use super::package::Package;
use super::texts::read_text;
use crate::message::Fault;
use crate::read::options::ReadOptions;
use crate::read::workbook::book::damaged;
use crate::read::workbook::merges::Merge;
use crate::read::workbook::sheet::Sheet;
use crate::read::workbook::stored::Converter;
use crate::read::workbook::xml::{Step, Xml};
use crate::table::{Stored, UNCALCULATED};
use std::collections::BTreeMap;

/// The row and the column, from 0.
type At = (u32, u32);

/// `AB12`.
fn address(name: &str) -> Option<At> {
    let (letters, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let letter = |sum: u32, c: char| sum.checked_mul(26)?.checked_add(c.to_digit(36)?.checked_sub(9)?);
    Some((
        digits.parse::<u32>().ok()?.checked_sub(1)?,
        letters.chars().filter(|c| *c != '$').try_fold(0, letter)?.checked_sub(1)?,
    ))
}

/// A cell as the file has it.
#[derive(Default)]
struct Raw {
    at: At,
    /// Its attribute `t`.
    kind: String,
    style: usize,
    has_formula: bool,
    has_value: bool,
    value: String,
}

struct Reader<'a> {
    package: &'a Package,
    converter: Converter<'a>,
    sheet: Sheet,
    /// For each column with formulas: where they are, so long as every one has given 0.
    zeros: BTreeMap<u32, Option<Vec<u32>>>,
}

pub fn read(mut xml: Xml, package: &Package, options: &ReadOptions) -> Result<Sheet, Fault> {
    let converter = Converter { options, since_1904: package.since_1904 };
    let mut reader = Reader { package, converter, sheet: Sheet::default(), zeros: BTreeMap::new() };
    // Rows and cells need not say where they are, and then each follows the last.
    let (mut row, mut next, mut cell) = (0, (0u32, 0u32), Raw::default());
    loop {
        let tag = match xml.step()? {
            Step::Open(tag) => tag,
            Step::Close(tag) if tag.local_name().as_ref() == "c" => {
                reader.store(&cell)?;
                continue;
            }
            Step::End => return reader.finish(),
            Step::Close(_) | Step::Text(_) | Step::Other => continue,
        };
        match tag.name() {
            "row" => {
                row = tag.get("r").and_then(|number| number.parse::<u32>().ok()?.checked_sub(1)).unwrap_or(next.0);
                next = (row.saturating_add(1), 0);
                if tag.is_set("hidden") {
                    reader.sheet.hide(row..next.0);
                }
            }
            "c" => {
                let [name, kind, style] = tag.get_each(["r", "t", "s"]);
                cell.at = name.map_or(Some((row, next.1)), |name| address(&name)).ok_or_else(|| damaged(()))?;
                cell.kind.clear();
                cell.kind.push_str(&kind.unwrap_or_default());
                cell.style = style.and_then(|style| style.parse().ok()).unwrap_or(0);
                (cell.has_formula, cell.has_value, next.1) = (false, false, cell.at.1.saturating_add(1));
            }
            "f" => cell.has_formula = true,
            name @ ("v" | "is") => {
                let is_text = name == "v";
                read_text(&mut xml, is_text, &mut cell.value)?;
                cell.has_value = !cell.value.is_empty() || !is_text || cell.kind == "str";
            }
            "mergeCell" => {
                let corners = tag
                    .get("ref")
                    .and_then(|area| area.split_once(':').and_then(|(first, last)| address(first).zip(address(last))));
                corners.into_iter().try_for_each(|(first, last)| reader.sheet.merge(Merge::between(first, last)))?;
            }
            // A column that is dragged shut is as hidden as any.
            "col" if tag.is_set("hidden") || tag.get("width").is_some_and(|width| width.parse() == Ok(0.0)) => {
                if let [Some(first), last] = tag.get_each(["min", "max"]).map(|end| end?.parse::<u32>().ok()) {
                    reader.sheet.hide_columns(first.saturating_sub(1)..last.unwrap_or(first));
                }
            }
            _ => {}
        }
    }
}

impl Reader<'_> {
    fn store(&mut self, cell: &Raw) -> Result<(), Fault> {
        let Raw { at, ref value, .. } = *cell;
        let format = self.package.styles.format(cell.style);
        if cell.has_formula && !self.package.is_calculated {
            let zeros = self.zeros.entry(at.1).or_insert(Some(Vec::new()));
            match zeros {
                Some(rows) if !cell.has_value || value.parse() == Ok(0.0) => rows.push(at.0),
                _ => *zeros = None,
            }
        }
        match &*cell.kind {
            _ if !cell.has_value && cell.has_formula => self.sheet.set(at, UNCALCULATED, Stored::Error),
            _ if !cell.has_value => Ok(()),
            "s" => {
                let text = value.trim().parse().ok().and_then(|index| self.package.texts.get(index));
                self.sheet.set(at, text.ok_or_else(|| damaged(()))?, Stored::Text)
            }
            "b" => self.sheet.set(at, if matches!(&**value, "0" | "false") { "FALSE" } else { "TRUE" }, Stored::Text),
            "e" => self.sheet.set(at, value, Stored::Error),
            "d" => self.converter.set_iso(&mut self.sheet, at, value, format),
            "" | "n" => match value.trim().parse() {
                Ok(number) => self.converter.set_number(&mut self.sheet, at, number, format),
                Err(_) => self.sheet.set(at, value, Stored::Text),
            },
            _ => self.sheet.set(at, value, Stored::Text),
        }
    }

    /// A program that writes formulas stores 0 for each, unless it is told their results. A whole column of those
    /// would tie everyone.
    fn finish(mut self) -> Result<Sheet, Fault> {
        for (column, rows) in &self.zeros {
            rows.iter().flatten().try_for_each(|row| self.sheet.set((*row, *column), UNCALCULATED, Stored::Error))?;
        }
        Ok(self.sheet)
    }
}
