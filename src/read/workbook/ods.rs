//! ODS, straight from its XML: calamine's reader is dense, and gives neither merged cells nor percentages.

use super::archive::Archive;
use super::book::{Tab, Workbook, damaged};
use super::sheet::Sheet;
use super::stored::{
    Shape, {self},
};
use crate::limits;
use crate::message::Fault;
use crate::read::options::ReadOptions;
use crate::table::Stored;
use quick_xml::events::{BytesStart, Event};
use std::io::{BufRead, BufReader};

pub const CONTENT: &str = "content.xml";

pub struct Ods(Vec<(Tab, Sheet)>);

impl Workbook for Ods {
    fn tabs(&self) -> Vec<Tab> {
        self.0.iter().map(|(tab, _)| Tab { name: tab.name.clone(), hidden: tab.hidden }).collect()
    }

    fn sheet(&mut self, name: &str) -> Result<Sheet, Fault> {
        Ok(self
            .0
            .iter_mut()
            .find(|(tab, _)| tab.name == name)
            .map(|(_, sheet)| std::mem::take(sheet))
            .unwrap_or_default())
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??;
    value.normalized_value(quick_xml::XmlVersion::Implicit1_0).ok().map(|value| value.into_owned())
}

fn times(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(u32::MAX))
}

pub fn open(mut archive: Archive, options: &ReadOptions) -> Result<Ods, Fault> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(archive.by_name(CONTENT).map_err(damaged)?));
    xml.config_mut().expand_empty_elements = true;
    let (mut sheets, mut buffer) = (Vec::new(), Vec::new());
    let (mut style, mut hidden_styles) = (None, Vec::new());
    let (mut rows, mut column) = (0u32..0, 0u32);
    loop {
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(Ods(sheets)),
            _ => continue,
        };
        match (tag.name().as_ref(), sheets.last_mut()) {
            ("style:style", _) => style = attribute(&tag, "style:name"),
            ("style:table-properties", _) if attribute(&tag, "table:display").as_deref() == Some("false") => {
                hidden_styles.extend(style.take())
            }
            ("table:table", _) => {
                let hidden = attribute(&tag, "table:style-name").is_some_and(|style| hidden_styles.contains(&style));
                sheets
                    .push((Tab { name: attribute(&tag, "table:name").unwrap_or_default(), hidden }, Sheet::default()));
                rows = 0..0;
            }
            ("table:table-row", _) => {
                (rows, column) = (rows.end..rows.end.saturating_add(times(&tag, "table:number-rows-repeated")), 0)
            }
            (name @ ("table:table-cell" | "table:covered-table-cell"), Some((_, sheet))) => {
                let columns = column..column.saturating_add(times(&tag, "table:number-columns-repeated"));
                let shown = shown_text(&mut xml)?;
                if name == "table:table-cell" {
                    let (text, stored) = match value(&tag, &shown, options) {
                        Some(number) if attribute(&tag, "office:value").is_some() => (number, Stored::Number),
                        Some(text) => (text, Stored::Text),
                        None => (if shown.is_empty() { "#VALUE!".to_owned() } else { shown }, Stored::Error),
                    };
                    sheet.fill(rows.clone(), columns.clone(), &text, stored)?;
                    if let spanned @ 2.. = times(&tag, "table:number-rows-spanned") {
                        sheet.merge(column, rows.start..rows.start.saturating_add(spanned));
                    }
                }
                column = columns.end;
            }
            _ => {}
        }
    }
}

/// Reads to the end of a cell, and gives its paragraphs without any comment or drawing.
fn shown_text(xml: &mut quick_xml::Reader<impl BufRead>) -> Result<String, Fault> {
    let (mut text, mut buffer) = (String::new(), Vec::new());
    let (mut depth, mut in_paragraph) = (0usize, false);
    while text.len() <= 2 * limits::CELL_BYTES {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => {
                match tag.name().as_ref() {
                    name if depth == 0 => {
                        in_paragraph = name == "text:p";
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
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => return Ok(text),
            Event::Text(piece) if in_paragraph && depth > 0 => text.push_str(&piece),
            Event::GeneralRef(entity) if in_paragraph => {
                text.push_str(&quick_xml::escape::unescape(&format!("&{};", &*entity)).map_err(damaged)?)
            }
            _ => {}
        }
    }
    Err(limits::long_cell())
}

/// The text of a cell's stored value; `None` for an error.
fn value(tag: &BytesStart, shown: &str, options: &ReadOptions) -> Option<String> {
    let number = |shape| stored::number(attribute(tag, "office:value")?.parse().ok()?, shape, options);
    match attribute(tag, "office:value-type").as_deref() {
        _ if attribute(tag, "calcext:value-type").as_deref() == Some("error") => None,
        Some("float") if shown.starts_with('0') && shown.bytes().all(|byte| byte.is_ascii_digit()) => {
            number(Shape::Padded(shown.len()))
        }
        Some("float") if matches!(shown, "TRUE" | "FALSE") => Some(shown.to_owned()),
        Some("float" | "currency") => number(Shape::Plain),
        Some("percentage") => number(Shape::Percent),
        Some("date") => {
            attribute(tag, "office:date-value").map(|date| date.trim_end_matches("T00:00:00").replace('T', " "))
        }
        Some("time") => {
            let seconds = seconds(&attribute(tag, "office:time-value")?)?;
            let minutes_first = shown
                .split_once(':')
                .is_some_and(|(first, rest)| !rest.contains(':') && first.parse() == Ok((seconds / 60.0) as i64));
            stored::duration(seconds, !minutes_first, options)
        }
        Some("boolean") => attribute(tag, "office:boolean-value").map(|flag| flag.to_ascii_uppercase()),
        _ => Some(
            attribute(tag, "office:string-value").filter(|text| !text.is_empty()).unwrap_or_else(|| shown.to_owned()),
        ),
    }
}

/// An ISO 8601 duration such as `PT25H30M07.5S`.
fn seconds(text: &str) -> Option<f64> {
    let mut seconds = 0.0;
    for part in text.trim_start_matches(['-', 'P']).replace('T', "").split_inclusive(['D', 'H', 'M', 'S']) {
        let units = [('D', 86_400.0), ('H', 3600.0), ('M', 60.0), ('S', 1.0)];
        seconds +=
            units.iter().find_map(|(letter, unit)| Some(part.strip_suffix(*letter)?.parse::<f64>().ok()? * unit))?;
    }
    Some(if text.starts_with('-') { -seconds } else { seconds })
}
