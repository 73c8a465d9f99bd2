//! What all the sheets of an XLSX file share: where they are, the number formats, and the texts.

use super::texts::SharedTexts;
use crate::limits;
use crate::message::Fault;
use crate::read::workbook::archive::{self, Archive};
use crate::read::workbook::book::{Tab, unreadable};
use crate::read::workbook::number_format::{NumberFormat, Styles};
use crate::read::workbook::xml::Xml;
use std::collections::HashMap;

#[derive(Default)]
pub struct Package {
    /// Each worksheet and its part. Sheets of charts and of macros are left out.
    pub sheets: Vec<(Tab, String)>,
    pub styles: Styles,
    pub texts: SharedTexts,
    pub since_1904: bool,
    /// Whether it says that a spreadsheet program has worked its formulas out.
    pub is_calculated: bool,
}

/// A link from one part to another.
struct Link {
    kind: String,
    part: String,
}

/// By their ids. `part` is empty for those of the package itself.
fn links(archive: &mut Archive, part: &str) -> Result<HashMap<String, Link>, Fault> {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |at| at + 1));
    let mut links = HashMap::new();
    Xml::each_tag(archive, &format!("{folder}_rels/{name}.rels"), |tag| {
        if let (Some(id), Some(kind), Some(target)) = (tag.get("Id"), tag.get("Type"), tag.get("Target")) {
            let part = part_at(folder, &target);
            links.insert(id.into_owned(), Link { kind: kind.rsplit('/').next().unwrap_or_default().to_owned(), part });
        }
        limits::few_enough(links.len(), "parts")
    })?;
    Ok(links)
}

/// The name of the part that a link leads to from a folder.
fn part_at(folder: &str, target: &str) -> String {
    let (start, mut steps) = (if target.starts_with(['/', '\\']) { "" } else { folder }, Vec::new());
    for step in start.split('/').chain(target.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

fn part_of_kind(links: &HashMap<String, Link>, kind: &str, usual: &str) -> String {
    links.values().filter(|link| link.kind == kind).map(|link| &*link.part).min().unwrap_or(usual).to_owned()
}

impl Package {
    pub fn read(archive: &mut Archive) -> Result<Package, Fault> {
        let main = part_of_kind(&links(archive, "")?, "officeDocument", "xl/workbook.xml");
        if archive::find(archive, "xl/workbook.bin").is_some() {
            return Err(unreadable(say!("workbook-xlsb"), say!("workbook-xlsb-help")));
        }
        let (links, mut package, mut is_workbook) = (links(archive, &main)?, Package::default(), false);
        Xml::each_tag(archive, &main, |tag| {
            match tag.name() {
                "workbook" => is_workbook = true,
                "workbookPr" => package.since_1904 |= tag.is_set("date1904"),
                // A program that cannot work formulas out asks for that to be done when the file is opened.
                // `forceFullCalc` is no sign of that: Excel saves it as a setting, beside true results.
                "calcPr" => package.is_calculated = !tag.is_set("fullCalcOnLoad"),
                "sheet" => {
                    let (name, hidden) = (
                        tag.get("name").unwrap_or_default().into_owned(),
                        tag.get("state").is_some_and(|state| state != "visible"),
                    );
                    let link = tag.get("id").and_then(|id| links.get(&*id)).filter(|link| link.kind == "worksheet");
                    package.sheets.extend(link.map(|link| (Tab { name, hidden }, link.part.clone())));
                }
                _ => {}
            }
            limits::few_enough(package.sheets.len(), "sheets")
        })?;
        if !is_workbook {
            return Err(unreadable(say!("workbook-archive"), say!("workbook-archive-help")));
        }
        package.styles = styles(archive, &part_of_kind(&links, "styles", "xl/styles.xml"))?;
        package.texts = SharedTexts::read(archive, &part_of_kind(&links, "sharedStrings", "xl/sharedStrings.xml"))?;
        Ok(package)
    }
}

fn styles(archive: &mut Archive, part: &str) -> Result<Styles, Fault> {
    let (mut formats, mut styles, mut list) = (HashMap::new(), Vec::new(), String::new());
    Xml::each_tag(archive, part, |tag| {
        let format = || tag.get("numFmtId").and_then(|id| id.parse::<u16>().ok()).unwrap_or(0);
        match (tag.name(), &*list) {
            // Other lists have entries of the same names.
            (name @ ("numFmts" | "cellXfs" | "cellStyleXfs" | "dxfs"), _) => list = name.to_owned(),
            ("numFmt", "numFmts") => {
                formats.extend(tag.get("formatCode").map(|code| (format(), NumberFormat::of(&code))))
            }
            ("xf", "cellXfs") => styles.push(format()),
            _ => {}
        }
        limits::few_enough(styles.len(), "styles")
    })?;
    Ok(Styles::new(styles, formats))
}
