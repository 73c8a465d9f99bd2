//! ODS, straight from its XML: calamine's reader is dense, and gives neither merged cells nor percentages.

use super::archive::Archive;
use super::book::{Tab, damaged, has_password, is_document};
use super::held::Held;
use super::merges::Merge;
use super::number_format::{Shape, parts_a_clock, stands_for_value};
use super::sheet::Sheet;
use super::stored;
use super::xml::{Step, Tag, Xml};
use crate::limits;
use crate::message::Fault;
use crate::read::options::ReadOptions;
use crate::table::{Stored, UNCALCULATED};
use crate::value::date::DAY;
use crate::value::quantity;
use std::borrow::Cow;
use std::collections::HashSet;

pub const CONTENT: &str = "content.xml";

fn times(tag: &Tag, name: &str) -> u32 {
    tag.get(name).map_or(1, |count| count.parse().unwrap_or(u32::MAX))
}

fn is_hidden(tag: &Tag) -> bool {
    tag.get("table:visibility").is_some_and(|visibility| visibility != "visible")
}

pub fn open(mut archive: Archive, options: &ReadOptions) -> Result<Held, Fault> {
    Xml::each_tag(&mut archive, "META-INF/manifest.xml", |tag| {
        if tag.name() == "encryption-data" { Err(has_password()) } else { Ok(()) }
    })?;
    let mut xml = Xml::open(&mut archive, CONTENT)?.ok_or_else(|| damaged(CONTENT))?;
    let (mut sheets, mut style, mut hidden_styles) = (Vec::<(Tab, Sheet)>::new(), None, HashSet::new());
    let (mut rows, mut column) = (0u32..0, 0u32);
    // A sheet describes its columns before its rows.
    let mut described = 0u32..0;
    loop {
        let tag = match xml.step()? {
            Step::Open(tag) => tag.into_owned(),
            Step::End => return Ok(Held::new(sheets)),
            Step::Close(_) | Step::Text(_) | Step::Other => continue,
        };
        match (tag.full_name(), sheets.last_mut()) {
            ("style:style", _) => style = tag.get("style:name").map(Cow::into_owned),
            ("style:table-properties", _) if tag.get("table:display").as_deref() == Some("false") => {
                hidden_styles.extend(style.take())
            }
            ("office:text" | "office:presentation", _) => return Err(is_document()),
            ("table:table", before) => {
                // All sheets are held at once, so they share one limit.
                let mut sheet = Sheet::default();
                sheet.copies = before.map(|(_, before)| before.copies).unwrap_or_default();
                let hidden = tag.get("table:style-name").is_some_and(|style| hidden_styles.contains(&*style));
                sheets.push((Tab { name: tag.get("table:name").unwrap_or_default().into_owned(), hidden }, sheet));
                limits::few_enough(sheets.len(), "sheets")?;
                (rows, described) = (0..0, 0..0);
            }
            ("table:table-column", Some((_, sheet))) => {
                described = described.end..described.end.saturating_add(times(&tag, "table:number-columns-repeated"));
                if is_hidden(&tag) {
                    sheet.hide_columns(described.clone());
                }
            }
            ("table:table-row", Some((_, sheet))) => {
                (rows, column) = (rows.end..rows.end.saturating_add(times(&tag, "table:number-rows-repeated")), 0);
                if is_hidden(&tag) {
                    sheet.hide(rows.clone());
                }
            }
            (name @ ("table:table-cell" | "table:covered-table-cell"), Some((_, sheet))) => {
                let columns = column..column.saturating_add(times(&tag, "table:number-columns-repeated"));
                let shown = shown_text(&mut xml)?;
                if name == "table:table-cell" {
                    let (text, stored) = cell(&tag, shown, options);
                    sheet.fill(rows.clone(), columns.clone(), &text, stored)?;
                    let spans = tag.get_each(["table:number-rows-spanned", "table:number-columns-spanned"]);
                    let [down, across] = spans.map(|span| span.and_then(|span| span.parse().ok()).unwrap_or(1).max(1));
                    if down > 1 || across > 1 {
                        let rows = rows.start..rows.start.saturating_add(down);
                        sheet.merge(Merge { rows, columns: column..column.saturating_add(across) })?;
                    }
                }
                column = columns.end;
            }
            _ => {}
        }
    }
}

/// Reads to the end of a cell, and gives its paragraphs without any comment or drawing. `None` if it has none.
fn shown_text(xml: &mut Xml) -> Result<Option<String>, Fault> {
    let (mut text, mut depth, mut in_paragraph, mut has_any) = (String::new(), 0usize, false, false);
    while text.len() <= 2 * limits::CELL_BYTES {
        match xml.step()? {
            Step::Open(tag) => {
                match tag.full_name() {
                    name if depth == 0 => {
                        in_paragraph = name == "text:p";
                        has_any |= in_paragraph;
                        text.extend((in_paragraph && !text.is_empty()).then_some('\n'));
                    }
                    "text:s" if in_paragraph => text
                        .extend(std::iter::repeat_n(' ', (times(&tag, "text:c") as usize).min(2 * limits::CELL_BYTES))),
                    "text:tab" if in_paragraph => text.push('\t'),
                    "text:line-break" if in_paragraph => text.push('\n'),
                    _ => {}
                }
                depth += 1;
            }
            Step::Close(_) if depth > 0 => depth -= 1,
            Step::Close(_) | Step::End => return Ok(has_any.then_some(text)),
            Step::Text(piece) if in_paragraph && depth > 0 => text.push_str(&piece),
            Step::Text(_) | Step::Other => {}
        }
    }
    Err(limits::long_cell())
}

fn cell(tag: &Tag, shown: Option<String>, options: &ReadOptions) -> (String, Stored) {
    let has_formula = tag.get("table:formula").is_some();
    let has_no_result =
        tag.get("office:value-type").is_none() || tag.get("office:value").is_some_and(|value| value == "0");
    let Some(shown) = shown.or((!has_formula || !has_no_result).then(String::new)) else {
        return (UNCALCULATED.to_owned(), Stored::Error);
    };
    // Only LibreOffice marks an error. Other programs store 0 for it, and show its name.
    let is_named_error =
        shown.strip_prefix('#').is_some_and(|name| name.starts_with(char::is_uppercase)) || shown.starts_with("Err:");
    let is_error = tag.get("calcext:value-type").as_deref() == Some("error")
        || (is_named_error && (has_formula || tag.get("office:value").is_some()));
    match value(tag, &shown, options).filter(|_| !is_error) {
        Some(text) => (text, if tag.get("office:value").is_some() { Stored::Number } else { Stored::Text }),
        None => (if shown.is_empty() { "#VALUE!".to_owned() } else { shown }, Stored::Error),
    }
}

/// The text of a cell's stored value; `None` if that is missing or is no number.
fn value(tag: &Tag, shown: &str, options: &ReadOptions) -> Option<String> {
    let number = |shape| stored::number(tag.get("office:value")?.parse().ok()?, shape, options);
    match tag.get("office:value-type").as_deref() {
        Some("float") if shown.starts_with('0') && shown.bytes().all(|byte| byte.is_ascii_digit()) => {
            number(Shape::Padded(shown.len()))
        }
        Some("float") if matches!(shown, "TRUE" | "FALSE") => Some(shown.to_owned()),
        Some(kind @ ("float" | "time"))
            if !shown.contains(char::is_numeric) && stands_for_value(shown, kind == "time") =>
        {
            Some(shown.to_owned())
        }
        Some("float") => shown_as_time(tag, shown, options).or_else(|| number(Shape::Plain)),
        Some("currency") => number(Shape::Plain),
        Some("percentage") => number(Shape::Percent),
        Some("date") => {
            let date = tag.get("office:date-value")?.trim_end_matches("T00:00:00").replace('T', " ");
            days_and_hours(&date, shown, options).or(Some(date))
        }
        Some("time") => duration(seconds(&tag.get("office:time-value")?)?, shown, options),
        Some("boolean") => tag.get("office:boolean-value").map(|flag| flag.to_ascii_uppercase()),
        _ => Some(
            tag.get("office:string-value")
                .filter(|text| !text.is_empty())
                .map_or_else(|| shown.to_owned(), Cow::into_owned),
        ),
    }
}

fn seconds(text: &str) -> Option<f64> {
    Some(quantity::read(text, Default::default()).ok()?.0.ratio().to_f64().value())
}

fn duration(seconds: f64, shown: &str, options: &ReadOptions) -> Option<String> {
    let minutes_first = shown
        .split_once(':')
        .is_some_and(|(first, rest)| !rest.contains(':') && first.parse() == Ok((seconds / 60.0) as i64));
    stored::duration(seconds, !minutes_first, options)
}

/// A plain number that its format shows as a time: 13107 as `01:31:07`, or 0.025 as `0:36:00` in a format whose
/// first section is for something else.
fn shown_as_time(tag: &Tag, shown: &str, options: &ReadOptions) -> Option<String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let rest = shown.trim_start_matches('-').trim_start_matches(is_digit);
    let (between, second) = rest.split_at(rest.find(is_digit).filter(|_| rest.len() < shown.len())?);
    if !parts_a_clock(between, second.len() - second.trim_start_matches(is_digit).len()) {
        return None;
    }
    let value: f64 = tag.get("office:value")?.parse().ok()?;
    let spells = |text: &str| text.replace(|c| !is_digit(c), "").parse() == Ok(value.abs().trunc());
    let has_point = between == ".";
    match shown.rsplit_once(['.', ',']) {
        _ if has_point && value.abs() < 1.0 => None,
        _ if spells(shown) => Some(options.with_decimal_mark(shown.to_owned())),
        _ if has_point => None,
        Some((whole, _)) if spells(whole) && value.abs() >= 1.0 => Some(options.with_decimal_mark(shown.to_owned())),
        _ => seconds(shown).filter(|_| between == ":").and_then(|_| duration(value * DAY as f64, shown, options)),
    }
}

/// A duration in the format `d hh:mm:ss` is stored as a date, counted from 30 December 1899. It shows no month.
fn days_and_hours(date: &str, shown: &str, options: &ReadOptions) -> Option<String> {
    let is_near_day_zero = date.starts_with("1899-12-3") || date.starts_with("1900-");
    let numbers = |text: &str| text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
    let (days, _) = shown.split_once(':').filter(|_| is_near_day_zero)?;
    (numbers(days) <= 2).then_some(())?;
    stored::duration(seconds(date)? - seconds("1899-12-30")?, true, options)
}
